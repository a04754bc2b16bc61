/* The sliding puzzle: shortest solutions, short ones, and the fixed work of play. */
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "core/modes/modes.h"
#include "core/notation/boards.h"
#include "core/slide/deal.h"
#include "core/slide/method.h"
#include "core/slide/solve.h"
#include "core/slide_review.h"
#include "system/clock.h"

enum {
    MAX_BOARDS = 1000,
    HARDEST_4X4 = 80,
};

/* What `--time 1` leaves for the search. */
static const double SEARCH_SECONDS = 0.97;

struct board_set {
    char name[32];
    int count;
    struct slide_board boards[MAX_BOARDS];
    int shortest[MAX_BOARDS]; /* 0 where it is not known */
};

/* Sums, but for `longest`, `slowest` and `megabytes`. */
struct outcome {
    double moves, shortest, manhattan, nodes, seconds;
    double right, longest, slowest, megabytes;
};

static _Noreturn void fail(const char *subject, const char *why)
{
    fprintf(stderr, "run-bench: %s: %s\n", subject, why);
    exit(EXIT_FAILURE);
}

static const struct board_set *seeded(int width, int height, int count)
{
    static struct board_set set;
    snprintf(set.name, sizeof set.name, "%d random %dx%d", count, width, height);
    set.count = count;
    for (int seed = 0; seed < count; seed++)
        set.boards[seed] = slide_deal_uniform(width, height, (uint64_t)seed);
    return &set;
}

/* False unless every line is a solvable board, a tab and a length. */
static bool read_set(const char *path, struct board_set *set)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    const char *slash = strrchr(path, '/');
    snprintf(set->name, sizeof set->name, "%s", slash ? slash + 1 : path);
    set->count = 0;
    bool is_valid = true;
    for (char line[2048]; set->count < MAX_BOARDS && fgets(line, sizeof line, file);) {
        char *tab = strchr(line, '\t');
        union board board;
        struct problem problem;
        if (tab)
            *tab = '\0';
        is_valid = tab && board_parse(PUZZLE_SLIDE, line, 0, &board, &problem) &&
                   slide_is_solvable(&board.slide);
        if (!is_valid)
            break;
        set->boards[set->count] = board.slide;
        set->shortest[set->count++] = (int)strtol(tab + 1, NULL, 10);
    }
    fclose(file);
    return is_valid && set->count > 0;
}

/* The first file of square boards with this side, that has or has not only the hardest. */
static const struct board_set *published(struct data_files files, int side, bool hardest)
{
    static struct board_set set;
    for (int file = 0; file < files.count; file++) {
        bool fits = read_set(files.paths[file], &set);
        bool all_hardest = true;
        for (int i = 0; fits && i < set.count; i++) {
            fits = set.boards[i].width == side && set.boards[i].height == side;
            all_hardest &= set.shortest[i] == HARDEST_4X4;
        }
        if (fits && all_hardest == hardest)
            return &set;
    }
    return NULL;
}

static struct outcome solve_all(const struct board_set *set, enum slide_effort effort)
{
    static struct slide_plan plan;
    struct slide_solver solver = {0};
    struct outcome outcome = {0};
    for (int i = 0; i < set->count; i++) {
        double start = clock_seconds();
        double deadline = effort == EFFORT_ALL_TIME ? start + SEARCH_SECONDS : INFINITY;
        struct budget budget = {.node_limit = BUDGET_UNLIMITED,
                                .memory = SLIDE_SOLVER_MEMORY,
                                .seconds_left = clock_seconds_until,
                                .context = &deadline};
        bool solved = slide_solve(&solver, &set->boards[i], effort, &budget, &plan);
        double seconds = clock_seconds() - start;
        if (!solved || !slide_plan_wins(&set->boards[i], &plan))
            fail(set->name, "a board was not solved");
        outcome.moves += plan.count;
        outcome.shortest += set->shortest[i];
        outcome.manhattan += slide_manhattan(&set->boards[i]);
        outcome.nodes += (double)budget.nodes;
        outcome.seconds += seconds;
        outcome.right += plan.shortest && (!set->shortest[i] || plan.count == set->shortest[i]);
        outcome.longest = fmax(outcome.longest, plan.count);
        outcome.slowest = fmax(outcome.slowest, seconds);
    }
    slide_solver_free(&solver);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    outcome.megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    return outcome;
}

/* A child starts cold, and has a memory peak of its own. */
static struct outcome solve_in_child(const struct board_set *set, enum slide_effort effort)
{
    struct outcome outcome;
    int ends[2];
    fflush(stdout);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        fail(set->name, "cannot start a process");
    if (child == 0) {
        outcome = solve_all(set, effort);
        _exit(write(ends[1], &outcome, sizeof outcome) != sizeof outcome);
    }
    close(ends[1]);
    if (read(ends[0], &outcome, sizeof outcome) != sizeof outcome)
        fail(set->name, "the solver's process failed");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return outcome;
}

static void measure_proofs(struct data_files files)
{
    const struct board_set *korf = published(files, 4, false);
    const struct board_set *set = korf ? korf : seeded(4, 4, 100);
    struct outcome outcome = solve_in_child(set, EFFORT_PROOF);
    bench_row(outcome.right, "", AT_LEAST, set->count, "%s, %s", set->name,
              korf ? "lengths right" : "proven shortest");
    if (korf) {
        bench_row(outcome.nodes / 1e6, "M", AT_MOST, 40, "%s, nodes", set->name);
        bench_row(outcome.seconds, "s", UNDER, 1.5, "%s, from a cold start", set->name);
    } else {
        bench_note(outcome.nodes / 1e6, "M", "%s, nodes", set->name);
        bench_note(outcome.seconds, "s", "%s, from a cold start", set->name);
    }
    bench_row(outcome.megabytes, "MB", UNDER, 64, "%s, memory", set->name);
}

static void measure_against_bfs(void)
{
    static struct slide_plan plan;
    const struct board_set *set = seeded(3, 3, MAX_BOARDS);
    struct outcome outcome = solve_in_child(set, EFFORT_PROOF);
    double moves = 0;
    double start = clock_seconds();
    for (int i = 0; i < set->count; i++) {
        struct budget budget = {.node_limit = BUDGET_UNLIMITED, .memory = SLIDE_SOLVER_MEMORY};
        if (slide_bfs(&set->boards[i], &budget, &plan))
            moves += plan.count;
    }
    double seconds = clock_seconds() - start;
    if (moves != outcome.moves)
        fail(set->name, "the two searches disagree");
    bench_note(1e6 * seconds / set->count, "us", "%s, breadth-first search", set->name);
    bench_note(1e6 * outcome.seconds / set->count, "us", "%s, IDA* with its tables", set->name);
    bench_row(seconds / outcome.seconds, "times", AT_LEAST, 100, "%s, speed-up", set->name);
}

static void report_limits(const struct board_set *set, struct outcome outcome)
{
    bench_row(1000 * outcome.slowest, "ms", AT_MOST, 1000, "%s in 1 s, slowest", set->name);
    bench_row(outcome.megabytes, "MB", UNDER, 256, "%s in 1 s, memory", set->name);
}

static void measure_5x5(struct data_files files)
{
    const struct board_set *korf_felner = published(files, 5, false);
    const struct board_set *set = korf_felner ? korf_felner : seeded(5, 5, 50);
    struct outcome outcome = solve_in_child(set, EFFORT_ALL_TIME);
    if (korf_felner)
        bench_row(outcome.moves / set->count, "moves", AT_MOST, 104,
                  "%s in 1 s, mean (shortest %.2f)", set->name, outcome.shortest / set->count);
    else
        bench_note(outcome.moves / set->count, "moves", "%s in 1 s, mean", set->name);
    report_limits(set, outcome);
}

static void measure_ratio(int side, int count, double target)
{
    const struct board_set *set = seeded(side, side, count);
    struct outcome outcome = solve_in_child(set, EFFORT_ALL_TIME);
    bench_row(outcome.moves / outcome.manhattan, "times", AT_MOST, target,
              "%s in 1 s, moves over Manhattan distance", set->name);
    report_limits(set, outcome);
}

static void measure_hardest(struct data_files files)
{
    const struct board_set *set = published(files, 4, true);
    if (!set)
        set = seeded(4, 4, 100);
    struct outcome outcome = solve_in_child(set, EFFORT_PLAY);
    bench_row(outcome.longest, "moves", AT_MOST, 86, "%s in play, longest", set->name);
    bench_row(outcome.slowest, "s", UNDER, 1, "%s in play, slowest", set->name);
}

static void measure_play(int width, int height)
{
    const struct board_set *set = seeded(width, height, 10);
    struct outcome outcome = solve_in_child(set, EFFORT_PLAY);
    bench_note(outcome.moves / outcome.manhattan, "times",
               "%s in play, moves over Manhattan distance", set->name);
    bench_row(1000 * outcome.seconds / set->count, "ms", UNDER, 200, "%s in play, mean", set->name);
}

static void measure_method(int side, double target)
{
    static struct slide_plan plan;
    const struct board_set *set = seeded(side, side, MAX_BOARDS);
    double moves = 0;
    for (int i = 0; i < set->count; i++) {
        if (!method_solve(&set->boards[i], side * side, &plan) ||
            !slide_plan_wins(&set->boards[i], &plan))
            fail(set->name, "the method does not win");
        moves += plan.count;
    }
    bench_row(moves / set->count, "moves", AT_MOST, target, "%s by the method, mean", set->name);
}

static void measure_review(int side)
{
    static struct slide_plan plan;
    const int wandering = 100000;
    const union board board = {.slide = slide_deal_uniform(side, side, 0)};
    struct rules rules = {.mode = &free_play_mode, .puzzle = PUZZLE_SLIDE};
    struct rng rng = rng_seeded(0);
    struct game game;
    struct game copy;
    struct splits splits;
    struct setbacks setbacks;
    rules_adopt(&rules, &board);
    if (!game_start(&game, &rules, &board))
        fail("review", "out of memory");
    for (int tries = 0; game.moves < wandering && tries < 4 * wandering; tries++)
        game_apply(&game, (struct event){.slide = (enum slide_move)rng_below(&rng, SLIDE_NO_MOVE)});
    method_solve(&game.board.slide, side * side, &plan);
    for (int i = 0; i < plan.count; i++)
        game_apply(&game, (struct event){.slide = plan.moves[i]});
    double start = clock_seconds();
    if (game.status != GAME_WON || game.moves < wandering || !game_copy(&copy, &game))
        fail("review", "no long game to review");
    splits_of(&copy, &splits);
    setbacks_of(&copy, &setbacks);
    bench_row(1000 * (clock_seconds() - start), "ms", UNDER, 200, "Review of 100,000 moves, %dx%d",
              side, side);
    game_free(&copy);
    game_free(&game);
}

void bench_slide(struct data_files files)
{
    static const int play_sizes[][2] = {{5, 5}, {6, 6}, {10, 10}, {16, 16}, {16, 2}, {5, 12}};
    measure_proofs(files);
    measure_hardest(files);
    measure_5x5(files);
    measure_ratio(6, 60, 1.45);
    measure_ratio(10, 30, 1.62);
    measure_ratio(16, 20, 1.65);
    for (int i = 0; i < COUNT_OF(play_sizes); i++)
        measure_play(play_sizes[i][0], play_sizes[i][1]);
    measure_against_bfs();
    measure_method(4, 115);
    measure_method(5, 250);
    measure_review(4);
    measure_review(16);
}
