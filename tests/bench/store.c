/* Storing moves, starting up with many games or solves stored, and reading large photographs. */
#include "bench/bench.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "core/modes/modes.h"
#include "picture/picture.h"
#include "picture/samples.h"
#include "store/claims.h"
#include "store/query.h"
#include "store/removal.h"
#include "store/saves.h"
#include "system/clock.h"
#include "system/paths.h"
#include "terminal/pty.h"

#include <ftw.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LAST_MOVE = 5000,
    WINDOW = 200, /* moves over which a figure is taken */
    STORED_GAMES = 100000,
    PRUNED_GAMES = 20000, /* and as many games of solves */
    ROUNDS = 9,
    SOLVES_IN_A_RUN = 3,
    MOVES_A_SOLVE = 100,
    MS_A_MOVE = 50,
    PHOTO_WIDTH = 8000,
    PHOTO_HEIGHT = 6000
};

static void need(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "run-bench: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static double milliseconds_since(double start)
{
    return 1000 * (clock_seconds() - start);
}

static int compare_times(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Sorts them. */
static double median(double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return times[count / 2];
}

static void time_moves(struct store *store)
{
    static const enum slide_move circuit[] = {SLIDE_DOWN, SLIDE_RIGHT, SLIDE_UP, SLIDE_LEFT};
    static double times[LAST_MOVE];
    struct rules rules = rules_for_level(PUZZLE_SLIDE, DEFAULT_LEVEL);
    struct save save = {0};
    struct game game;
    union board board;
    double sum = 0;
    rules_deal(&rules, &board, NULL);
    need(game_start(&game, &rules, &board) && save_game(store, &save, &game, "fox", 0, 0),
         "start a game");
    for (int i = 0; i < LAST_MOVE; i++) {
        double start = clock_seconds();
        need(!game_apply(&game,
                         (struct event){.time = i, .slide = circuit[i % COUNT_OF(circuit)]}) &&
                 save_game(store, &save, &game, "fox", i, clock_calendar()),
             "store a move");
        sum += times[i] = milliseconds_since(start);
    }
    bench_row(median(times, WINDOW), "ms", UNDER, 1, "Store a move, from move 1");
    bench_row(median(times + LAST_MOVE - WINDOW, WINDOW), "ms", UNDER, 1,
              "Store a move, up to move 5,000");
    bench_row(sum / LAST_MOVE, "ms", UNDER, 1, "Store a move, mean with checkpoints");
    median(times, LAST_MOVE);
    bench_note(times[LAST_MOVE - 1], "ms", "Store a move, slowest");
    save_release(store, &save, false);
    game_free(&game);
}

/* Copies of the first game's row, in four sizes. One in ten is unfinished, one in a hundred daily.
 */
static void add_games(struct store *store)
{
    need(
        query_run(store,
                  "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)"
                  " INSERT INTO games (player, head, picture, game, width, height, shift, category,"
                  " day, status, over, ranked, moves, length, clock, touched)"
                  " SELECT player, head, picture, game, 3 + i % 4, 3 + i % 4, shift,"
                  " printf('slide %dx%d', 3 + i % 4, 3 + i % 4), iif(i % 100 = 1, ?2 - i / 100, 0),"
                  " iif(i % 10, 'won', 'playing'), i % 10 > 0, 1, 50 + i % 97, 50 + i % 97,"
                  " 20000 + i * 7919 % 60000, i FROM n, games WHERE id = 1",
                  WITH(NUMBER(STORED_GAMES - 1), NUMBER(day_of(clock_calendar())))) &&
            query_run(store,
                      "INSERT INTO bests SELECT category, player, min(id), min(clock), min(moves),"
                      " count(*) FROM games WHERE over GROUP BY category",
                      NULL),
        "add the games");
}

static _Noreturn void prune(const char *folder)
{
    struct store store;
    int64_t bytes_left;
    _exit(!store_open_existing(&store, folder) || removal_prune(&store, PRUNED_GAMES) <= 0 ||
          !removal_give_space_back(&store, &bytes_left));
}

/* A hosted move waits 100 ms for the lock, and is then drawn before it is stored. */
static void time_waits_for_prune(const char *folder)
{
    struct store store;
    double longest = 0;
    int status = 1;
    need(store_open(&store, folder) &&
             query_write(&store, "UPDATE games SET ranked = 0 WHERE id <= ?",
                         WITH(NUMBER(PRUNED_GAMES))) &&
             query_write(&store,
                         "INSERT INTO events SELECT id, events.number, line FROM games, events"
                         " WHERE id BETWEEN 2 AND ? AND events.game = 1 AND events.number < 150",
                         WITH(NUMBER(PRUNED_GAMES))),
         "add games to prune");
    store_close(&store);
    pid_t pruner = fork();
    if (pruner == 0)
        prune(folder);
    need(pruner > 0 && store_open(&store, folder), "start pruning");
    while (waitpid(pruner, &status, WNOHANG) == 0) {
        double start = clock_seconds();
        need(claim_writing(&store), "get a turn to write");
        longest = fmax(longest, milliseconds_since(start));
        claim_end_writing(&store);
        poll(NULL, 0, 10);
    }
    need(status == 0, "prune");
    store_close(&store);
    bench_row(longest, "ms", UNDER, 100, "Prune 40,000 games: longest wait of a move");
}

static double time_until(struct pty *pty, const char *keys, const char *text)
{
    double start = clock_seconds();
    need(pty_send(pty, keys) && pty_wait_for(pty, text), "reach a screen");
    return milliseconds_since(start);
}

/* Copies of the first game's row, each with a solve. The averages are made up. */
static void add_solves(struct store *store)
{
    need(query_run(store,
                   "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                   " INSERT INTO solves SELECT i, 0, '4x4 keyboard', i, 9000 + i * 7919 % 6000,"
                   " 10000 + i * 7 % 4000, 11000 + i * 3 % 2000, 11500 + i % 1000 FROM n",
                   WITH(NUMBER(STORED_GAMES))),
         "add the solves");
    need(query_run(store,
                   "INSERT INTO games (player, head, picture, game, width, height, shift, category,"
                   " day, status, over, moves, length, clock, touched, recency, solve)"
                   " SELECT 0, head, picture, 'speed', 4, 4, shift, 'speed', 0, 'won', 1, 100, 100,"
                   " single, made, 100 + made, solves.id FROM solves, games WHERE games.id = 1",
                   NULL),
         "add their games");
}

static void start_in(struct pty *pty, const char *data_home, const char *const *arguments)
{
    char variable[PATH_MAX + 20];
    const char *const variables[] = {
        text_format(variable, sizeof variable, "XDG_DATA_HOME=%s", data_home), "LC_ALL=C.UTF-8",
        "LANGUAGE", NULL};
    need(arguments[0] != NULL, "find the program: LIANPIN must name it");
    need(pty_start(pty, 80, 24, arguments, variables) && pty_wait_for(pty, "q quit"),
         "start the program");
}

static void quit(struct pty *pty)
{
    need(pty_send(pty, "q") && pty_wait_for_exit(pty) == 0, "quit");
    pty_close(pty);
}

static void time_screens(const char *data_home)
{
    double first[ROUNDS];
    double progress[ROUNDS];
    double games[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        struct pty pty;
        double start = clock_seconds();
        start_in(&pty, data_home, (const char *const[]){getenv("LIANPIN"), NULL});
        first[round] = milliseconds_since(start);
        progress[round] = time_until(&pty, "3", "watch the best");
        games[round] = time_until(&pty, "\t", "unfinished");
        quit(&pty);
    }
    bench_row(median(first, ROUNDS), "ms", UNDER, 50, "100,000 games: first frame");
    bench_row(median(progress, ROUNDS), "ms", UNDER, 50, "100,000 games: progress screen");
    bench_note(median(games, ROUNDS), "ms", "100,000 games: list of games");
}

static void time_page_of_solves(const char *data_home)
{
    double opening[ROUNDS];
    double ending[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        struct pty pty;
        start_in(&pty, data_home, (const char *const[]){getenv("LIANPIN"), NULL});
        opening[round] = time_until(&pty, "3\t\t", "Finished");
        ending[round] = time_until(&pty, "\033[F", " 1  ");
        quit(&pty);
    }
    bench_row(median(opening, ROUNDS), "ms", UNDER, 50, "100,000 solves: their page");
    bench_note(median(ending, ROUNDS), "ms", "100,000 solves: to the oldest");
}

/* Each solve is left after its last move, which stores it as a win would. */
static void time_speed_run(const char *data_home)
{
    static const char *const circuit[] = {PTY_DOWN, PTY_RIGHT, PTY_UP, PTY_LEFT};
    double slowest = 0;
    struct pty pty;
    start_in(&pty, data_home, (const char *const[]){getenv("LIANPIN"), "speed", NULL});
    for (int solve = 0; solve < SOLVES_IN_A_RUN; solve++) {
        for (int move = 1; move <= MOVES_A_SOLVE + 1; move++) {
            char text[32];
            bool is_move = move <= MOVES_A_SOLVE;
            text_format(text, sizeof text, "Moves %d ", is_move ? move : 0);
            double time = time_until(&pty, is_move ? circuit[(move - 1) % 4] : " ", text);
            slowest = fmax(slowest, time);
            poll(NULL, 0, max_int(0, MS_A_MOVE - (int)time));
        }
    }
    quit(&pty);
    bench_row(slowest, "ms", UNDER, MS_A_MOVE, "100,000 solves: slowest key at 20 a second");
}

static void time_solves(const char *home, const char *folder)
{
    struct store store;
    need(store_open(&store, folder) && query_run(&store, "DELETE FROM games WHERE id > 1", NULL),
         "clear the games");
    add_solves(&store);
    store_close(&store);
    time_page_of_solves(home);
    time_speed_run(home);
}

/* Gradients with grain, since flat colour would be far too easy to decode. */
static uint32_t photograph(int x, int y, int width, int height)
{
    uint32_t grain = (uint32_t)rng_mix((uint64_t)y * (uint64_t)width + (uint64_t)x) & 0x070707;
    return grain + (uint32_t)(240 * x / width << 16 | 240 * y / height << 8 | (x + y) / 8 % 240);
}

static double time_picture(const char *path)
{
    double times[3];
    for (int round = 0; round < COUNT_OF(times); round++) {
        struct picture picture;
        struct problem problem;
        struct image image = {0};
        double start = clock_seconds();
        need(picture_open(&picture, path, &problem) &&
                 artwork_render(&picture.artwork, 48, 48, &image),
             "read the picture");
        times[round] = milliseconds_since(start);
        image_free(&image);
        picture_close(&picture);
    }
    return median(times, COUNT_OF(times));
}

static void time_pictures(const char *folder)
{
    char path[PATH_MAX];
    need(join_path(path, folder, "picture"), "name the picture");
    write_jpeg(path, (struct jpeg_form){.width = PHOTO_WIDTH, .height = PHOTO_HEIGHT}, photograph);
    bench_row(time_picture(path), "ms", UNDER, 1000, "48 megapixels: JPEG");
    write_jpeg(
        path, (struct jpeg_form){.width = PHOTO_WIDTH, .height = PHOTO_HEIGHT, .progressive = true},
        photograph);
    bench_row(time_picture(path), "ms", UNDER, 1000, "48 megapixels: progressive JPEG");
    write_png(path, (struct png_form){.width = PHOTO_WIDTH, .height = PHOTO_HEIGHT}, photograph);
    bench_row(time_picture(path), "ms", UNDER, 1000, "48 megapixels: PNG");
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void bench_store(struct data_files files)
{
    (void)files;
    /* Here and not in /tmp, which is often memory and no disk. */
    char name[] = "bench-store-XXXXXX";
    char home[PATH_MAX];
    char folder[PATH_MAX];
    struct store store;
    need(mkdtemp(name) && realpath(name, home) && join_path(folder, home, "lianpin") &&
             store_open(&store, folder),
         "make a database");
    time_moves(&store);
    add_games(&store);
    store_close(&store);
    time_screens(home);
    time_solves(home, folder);
    time_waits_for_prune(folder);
    time_pictures(home);
    need(nftw(home, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0, "clear up");
}
