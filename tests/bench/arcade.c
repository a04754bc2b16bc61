/* Simulated players in the arcade, on the game's real rules and a modelled clock. */
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "core/game.h"
#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/link/solve.h"
#include "core/modes/arcade.h"
#include "core/recipe.h"

enum {
    RUNS = 100,
    CLICKING_MS = 1000,
    WEIGHING_MS = 700, /* what care costs, for each pair */
    SEARCH_MS_A_TILE = 150,
    LONGEST_STARE_MS = 20000, /* then the player takes a tip, if one is left */
};

struct player {
    const char *name;
    bool careful;
    double slowness;
};

static const struct player careless = {"careless", false, 1.0};
static const struct player careful = {"careful", true, 1.0};
static const struct player expert = {"expert", true, 0.6};

struct stage_result {
    double cleared, timed_out, lives_lost, pace; /* each a mean over the runs */
};

static void apply(struct game *game, struct event event)
{
    const char *refusal = game_apply(game, event);
    if (refusal) {
        fprintf(stderr, "run-bench: the arcade refused a %s: %s\n", event_names[event.type],
                refusal);
        exit(EXIT_FAILURE);
    }
}

/* A search that checks tiles at random until one has a partner takes an exponential time. */
static int64_t search_time(const struct player *player, const struct link_board *board,
                           struct rng *rng)
{
    enum {
        STEPS = 1 << 20
    };
    double mean = (double)SEARCH_MS_A_TILE * board->tiles / (link_count_pairs(board) + 1);
    return (int64_t)(player->slowness * mean * -log((rng_below(rng, STEPS) + 0.5) / STEPS));
}

static void take_turn(const struct player *player, struct game *game, struct rng *rng)
{
    const struct link_board *board = &game->board.link;
    int64_t search = search_time(player, board, rng);
    if (search > LONGEST_STARE_MS && game->run.tips > 0 &&
        game->time + LONGEST_STARE_MS < game->run.deadline) {
        apply(game, (struct event){.type = EVENT_TIP, .time = game->time + LONGEST_STARE_MS});
        search = 0;
    }
    int handling = CLICKING_MS + (player->careful ? WEIGHING_MS : 0);
    struct event move = {.type = EVENT_MOVE,
                         .time = game->time + search + (int64_t)(player->slowness * handling)};
    if (player->careful)
        link_likeliest_pair(board, game_shift(game), &move.pair);
    else
        link_random_pair(rng, board, &move.pair);
    if (move.time >= game->run.deadline)
        move = (struct event){.type = EVENT_TIMEOUT, .time = game->run.deadline};
    apply(game, move);
}

/* Returns how many lives the stage cost. */
static int play_stage(const struct player *player, struct game *game, struct rng *rng)
{
    int lives_before = game->run.lives;
    while (!game_is_over(game) && game->board.link.tiles > 0) {
        if (game->run.stuck) {
            struct link_board shuffled = game_shuffled(game);
            apply(game,
                  (struct event){.type = EVENT_SHUFFLE, .time = game->time, .board = &shuffled});
        } else {
            take_turn(player, game, rng);
        }
    }
    int earned = game->board.link.tiles == 0;
    return lives_before + earned - game->run.lives;
}

/* Starts with what a new run has, so that the stages can be compared. */
static void start_at_stage(struct game *game, uint64_t seed, int stage)
{
    struct rules rules = arcade_stage_rules(seed, stage);
    union board board;
    rules_deal(&rules, &board, NULL);
    rules = arcade_rules();
    rules.seed = seed;
    if (!game_start(game, &rules, &board))
        exit(EXIT_FAILURE);
    game->run.stage = stage;
    game->run.deadline = arcade_stages[stage].bar_ms;
}

static struct stage_result try_stage(const struct player *player, int stage)
{
    struct stage_result result = {0};
    struct rng rng = rng_seeded(stage);
    for (int run = 0; run < RUNS; run++) {
        struct game game;
        start_at_stage(&game, (uint64_t)run * ARCADE_STAGES, stage);
        result.lives_lost += (double)play_stage(player, &game, &rng) / RUNS;
        result.pace += (double)game.time / 1000 / max_int(game.moves, 1) / RUNS;
        bool cleared = game.board.link.tiles == 0;
        result.cleared += 100.0 * cleared / RUNS;
        result.timed_out += 100.0 * (!cleared && game.run.lives > 0) / RUNS;
        game_free(&game);
    }
    return result;
}

/* Returns how many stages the player clears in one run from the start. */
static int play_run(const struct player *player, uint64_t seed, struct rng *rng)
{
    struct game game;
    start_at_stage(&game, seed, 0);
    play_stage(player, &game, rng);
    while (!game_is_over(&game)) {
        struct rules rules = arcade_stage_rules(seed, game.run.stage + 1);
        union board board;
        rules_deal(&rules, &board, NULL);
        apply(&game, (struct event){.type = EVENT_STAGE, .time = game.time, .board = &board.link});
        play_stage(player, &game, rng);
    }
    int cleared = game.run.stage + game.run.beaten;
    game_free(&game);
    return cleared;
}

static void report_player(const struct player *player, struct stage_result results[ARCADE_STAGES])
{
    int survivors[ARCADE_STAGES] = {0};
    struct rng rng = rng_seeded(ARCADE_STAGES);
    for (int run = 0; run < RUNS; run++)
        for (int stage = play_run(player, (uint64_t)run * ARCADE_STAGES, &rng); stage > 0; stage--)
            survivors[stage - 1]++;
    printf("%-17s %9s %12s %11s %9s %15s\n", player->name, "clear it", "out of time", "lives lost",
           "s a pair", "in a whole run");
    for (int stage = 0; stage < ARCADE_STAGES; stage++) {
        results[stage] = try_stage(player, stage);
        printf("%2d %-14s %7.0f %% %10.0f %% %11.2f %9.1f %13.0f %%\n", stage + 1,
               link_shift_names[arcade_stages[stage].shift], results[stage].cleared,
               results[stage].timed_out, results[stage].lives_lost, results[stage].pace,
               100.0 * survivors[stage] / RUNS);
    }
    putchar('\n');
}

void bench_arcade(struct data_files files)
{
    (void)files;
    enum {
        LAST = ARCADE_STAGES - 1
    };
    struct stage_result of_careless[ARCADE_STAGES], of_careful[ARCADE_STAGES],
        of_expert[ARCADE_STAGES];
    report_player(&careless, of_careless);
    report_player(&careful, of_careful);
    report_player(&expert, of_expert);
    bench_row(of_careless[0].cleared, "%", AT_LEAST, 99, "careless players clear the first stage");
    bench_row(of_careful[LAST].cleared, "%", UNDER, 50, "careful players clear the last stage");
    bench_row(of_expert[LAST].cleared, "%", AT_LEAST, 50, "experts clear the last stage");
}
