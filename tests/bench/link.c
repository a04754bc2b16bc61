/* Link-Up: listing pairs, dealing and solving. */
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/array.h"
#include "core/fair.h"
#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/link/solve.h"
#include "core/modes/modes.h"
#include "core/rules.h"
#include "play/advice/advisor.h"
#include "system/clock.h"

enum {
    WIDTH = 18,
    HEIGHT = 8,
    MOVES = WIDTH * HEIGHT / 2
};

#define COACH_SECONDS 0.05

static struct link_board deal(struct rules rules)
{
    union board board;
    rules_deal(&rules, &board, NULL);
    return board.link;
}

static struct link_board deal_usual(enum link_shift shift, int seed)
{
    return deal((struct rules){.width = WIDTH, .height = HEIGHT, .shift = shift, .seed = seed});
}

/* Every position of one game of random moves, up to the win or the dead end. */
static int play_at_random(enum link_shift shift, int seed, struct link_board positions[MOVES])
{
    struct rng rng = rng_seeded(~(uint64_t)seed);
    struct link_board board = deal_usual(shift, seed);
    int count = 0;
    for (struct link_pair pair; link_random_pair(&rng, &board, &pair);) {
        positions[count++] = board;
        link_take(&board, pair, shift, NULL);
    }
    return count;
}

static bool textbook_straight(const struct link_board *board, struct cell a, struct cell b)
{
    if (a.row != b.row && a.column != b.column)
        return false;
    int rows = (b.row > a.row) - (b.row < a.row);
    int columns = (b.column > a.column) - (b.column < a.column);
    for (int row = a.row + rows, column = a.column + columns; row != b.row || column != b.column;
         row += rows, column += columns)
        if (board->kinds[row][column])
            return false;
    return true;
}

static bool textbook_via(const struct link_board *board, struct cell a, struct cell corner,
                         struct cell b)
{
    return !link_kind_at(board, corner) && textbook_straight(board, a, corner) &&
           textbook_straight(board, corner, b);
}

static bool textbook_one_corner(const struct link_board *board, struct cell a, struct cell b)
{
    return textbook_via(board, a, cell_at(a.row, b.column), b) ||
           textbook_via(board, a, cell_at(b.row, a.column), b);
}

static bool textbook_joins(const struct link_board *board, struct cell a, struct cell b)
{
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (textbook_straight(board, a, b) || textbook_one_corner(board, a, b))
        return true;
    for (int i = 0; i < 4; i++)
        for (int row = a.row + steps[i][0], column = a.column + steps[i][1];
             row >= 0 && row <= board->height + 1 && column >= 0 && column <= board->width + 1 &&
             !board->kinds[row][column];
             row += steps[i][0], column += steps[i][1])
            if (textbook_one_corner(board, cell_at(row, column), b))
                return true;
    return false;
}

static int textbook_list_pairs(const struct link_board *board, struct link_pair *pairs, int room)
{
    struct cell of_kind[LINK_LETTERS + 1][2 * MOVES];
    int seen[LINK_LETTERS + 1] = {0};
    int count = 0;
    for (int row = 1; row <= board->height; row++) {
        for (int column = 1; column <= board->width; column++) {
            struct cell tile = cell_at(row, column);
            int kind = link_kind_at(board, tile);
            if (!kind)
                continue;
            for (int i = 0; i < seen[kind]; i++)
                if (textbook_joins(board, of_kind[kind][i], tile) && count < room)
                    pairs[count++] = (struct link_pair){of_kind[kind][i], tile};
            of_kind[kind][seen[kind]++] = tile;
        }
    }
    return count;
}

struct lister {
    int (*list)(const struct link_board *board, struct link_pair *pairs, int room);
    double best_seconds;
    long pairs_found;
};

static void time_lister(struct lister *lister, const struct link_board *positions, int count)
{
    static struct link_pair pairs[LINK_MAX_PAIRS];
    double start = clock_seconds();
    for (int i = 0; i < count; i++)
        lister->pairs_found += lister->list(&positions[i], pairs, LINK_MAX_PAIRS);
    lister->best_seconds = fmin(lister->best_seconds, (clock_seconds() - start) / count);
}

static void measure_listing(void)
{
    enum {
        GAMES = 20,
        ROUNDS = 50
    };
    static struct link_board positions[GAMES * MOVES];
    int count = 0;
    for (int seed = 0; seed < GAMES; seed++)
        count += play_at_random(SHIFT_NONE, seed, positions + count);
    struct lister textbook = {textbook_list_pairs, INFINITY, 0};
    struct lister ours = {link_list_pairs, INFINITY, 0};
    for (int round = 0; round < ROUNDS; round++) {
        time_lister(&textbook, positions, count);
        time_lister(&ours, positions, count);
    }
    if (textbook.pairs_found != ours.pairs_found) {
        fputs("run-bench: the two searches disagree\n", stderr);
        exit(EXIT_FAILURE);
    }
    bench_note(1e6 * textbook.best_seconds, "us", "list all pairs, textbook search");
    bench_note(1e6 * ours.best_seconds, "us", "list all pairs");
    bench_row(textbook.best_seconds / ours.best_seconds, "times", AT_LEAST, 8,
              "list all pairs, speed-up");
}

static double milliseconds_to_deal(struct rules rules)
{
    double start = clock_seconds();
    deal(rules);
    return 1000 * (clock_seconds() - start);
}

static void measure_dealing(void)
{
    enum {
        USUAL_DEALS = 1000,
        SEEDS = 3
    };
    static const struct rules hard_cases[] = {
        {.width = 18, .height = 8},
        {.width = 24, .height = 12},
        {.width = 30, .height = 16},
        {.width = 30, .height = 16, .kinds = 1},
        {.width = 30, .height = 16, .kinds = 8},
        {.width = 30, .height = 16, .kinds = 24},
        {.width = 30, .height = 16, .shape = SHAPE_HEART},
        {.width = 30, .height = 4, .kinds = 48},
        {.width = 16, .height = 6, .kinds = 48},
        {.width = 6, .height = 16, .kinds = 48},
    };
    double total = 0;
    for (int seed = 0; seed < USUAL_DEALS; seed++)
        total +=
            milliseconds_to_deal((struct rules){.width = WIDTH, .height = HEIGHT, .seed = seed});
    bench_row(total / USUAL_DEALS, "ms", UNDER, 2, "proven deal, no shift, mean");

    double worst = 0;
    struct rules slowest = {0};
    for (int i = 0; i < COUNT_OF(hard_cases); i++) {
        for (int seed = 0; seed < SEEDS * SHIFT_COUNT; seed++) {
            struct rules rules = hard_cases[i];
            rules.shift = seed % SHIFT_COUNT;
            rules.seed = seed;
            double milliseconds = milliseconds_to_deal(rules);
            if (milliseconds > worst) {
                worst = milliseconds;
                slowest = rules;
            }
        }
    }
    bench_row(worst, "ms", UNDER, 200, "proven deal, worst (%dx%d, %d kinds, %s)", slowest.width,
              slowest.height, slowest.kinds ? slowest.kinds : rules_default_kinds(&slowest),
              link_shift_names[slowest.shift]);
}

static enum link_verdict solve_within(double seconds, const struct link_board *board,
                                      enum link_shift shift)
{
    double deadline = clock_seconds() + seconds;
    struct budget budget = {.node_limit = BUDGET_UNLIMITED,
                            .memory = LINK_SOLVER_MEMORY,
                            .seconds_left = clock_seconds_until,
                            .context = &deadline};
    struct link_plan plan;
    return link_solve(board, shift, &budget, &plan);
}

static void measure_solving(enum link_shift shift)
{
    enum {
        BOARDS = 200
    };
    int solved = 0;
    for (int seed = 0; seed < BOARDS; seed++) {
        struct link_board board = deal_usual(shift, seed);
        solved += solve_within(2, &board, shift) == LINK_WINNABLE;
    }
    bench_row(100.0 * solved / BOARDS, "%", AT_LEAST, 99, "deals solved within 2 s, %s",
              link_shift_names[shift]);
}

struct tally {
    int positions, decided_at_once;
};

/* Jobs run in place, and each is cut off when the player would take the next pair. */
static void follow_random_game(enum link_shift shift, int seed, double seconds_a_pair,
                               struct tally *tally)
{
    struct rules rules = {
        .mode = &free_play_mode, .width = WIDTH, .height = HEIGHT, .shift = shift, .seed = seed};
    struct solvers solvers = {.worker = {.wake_descriptor = -1, .time_limit = seconds_a_pair}};
    struct link_advisor coach = {.solvers = &solvers};
    struct rng rng = rng_seeded(~(uint64_t)seed);
    struct event move = {.type = EVENT_MOVE};
    struct game game;
    bool is_going = game_start(&game, &rules, &(union board){.link = deal(rules)});
    while (is_going && link_random_pair(&rng, &game.board.link, &move.pair)) {
        double start = clock_seconds();
        link_advisor_update(&coach, &game, true);
        tally->positions++;
        tally->decided_at_once += clock_seconds() - start <= COACH_SECONDS &&
                                  link_advisor_verdict(&coach, game.steps_played) != LINK_UNKNOWN;
        is_going = !game_apply(&game, move);
    }
    if (!is_going) {
        fputs("run-bench: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    link_advisor_free(&coach);
    game_free(&game);
}

static void measure_coach(enum link_shift shift, double seconds_a_pair)
{
    enum {
        GAMES = 200
    };
    struct tally tally = {0};
    for (int seed = 0; seed < GAMES; seed++)
        follow_random_game(shift, seed, seconds_a_pair, &tally);
    bench_row(100.0 * tally.decided_at_once / tally.positions, "%", AT_LEAST, 98.5,
              "decided within 50 ms, %g s a pair, %s", seconds_a_pair, link_shift_names[shift]);
}

static void measure_fair_deals(int level)
{
    enum {
        DEALS = 100,
        GAMES = 1000
    };
    struct rules rules = rules_for_level(PUZZLE_LINK, level);
    struct win_band band = fair_bands[level - 1];
    struct rng rng = rng_seeded(1);
    double seconds = 0;
    int in_band = 0;
    for (int i = 0; i < DEALS; i++) {
        double start = clock_seconds();
        rules.seed = fair_seed(&rules, &rng);
        seconds += clock_seconds() - start;
        struct link_board board = deal(rules);
        double percent = 100.0 * link_random_wins(&board, SHIFT_NONE, GAMES, &rng) / GAMES;
        in_band += percent >= band.least && percent <= band.most;
    }
    bench_row(1000 * seconds / DEALS, "ms", UNDER, 50, "fair seed, level %d, mean", level);
    bench_note(100.0 * in_band / DEALS, "%", "fair seed, level %d, deals in the band", level);
}

/* A plain shuffle this wide can hardly be won or proven lost, so the solver fills all it may. */
static void measure_memory(void)
{
    for (int height = HEIGHT; height <= LINK_MAX_HEIGHT; height += HEIGHT) {
        struct link_board board = deal((struct rules){.width = LINK_MAX_WIDTH, .height = height});
        solve_within(5, &board, SHIFT_INWARD);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_row((double)usage.ru_maxrss * 1024 / 1e6, "MB", UNDER, 32,
              "solver memory, peak of the whole process");
}

void bench_link(struct data_files files)
{
    (void)files;
    measure_listing();
    measure_dealing();
    for (int level = 1; level <= LEVEL_COUNT; level++)
        measure_fair_deals(level);
    for (int shift = 0; shift < SHIFT_COUNT; shift++)
        measure_solving(shift);
    for (int shift = 0; shift < SHIFT_COUNT; shift++) {
        measure_coach(shift, COACH_SECONDS);
        measure_coach(shift, 1);
    }
    measure_memory();
}
