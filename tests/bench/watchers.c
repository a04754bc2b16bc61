/* What being watched costs a player, and how far behind the watchers are. */
#include "bench/bench.h"
#include "bench/watch.h"

#include "system/clock.h"

#include <limits.h>

enum {
    WATCHERS = 20,
    MOVES = 100,
    MOVE_MS = 330,
};

/* Returns the 99th percentile of the player's delays. */
static double time_moves(struct pty *player, struct pty *watchers, int count, int moves_before)
{
    double delays[MOVES];
    double latest = 0;
    for (int move = 0; move < MOVES; move++) {
        double start = clock_seconds();
        pty_send(player, watch_slide_key(moves_before + move));
        watch_moves(player, moves_before + move + 1);
        delays[move] = 1000 * (clock_seconds() - start);
        for (int i = 0; i < count; i++)
            watch_moves(&watchers[i], moves_before + move + 1);
        latest = clock_seconds() - start > latest ? clock_seconds() - start : latest;
        while (clock_seconds() < start + MOVE_MS / 1000.0) {
            pty_read(player, 5, INT_MAX);
            for (int i = 0; i < count; i++)
                pty_read(&watchers[i], 0, INT_MAX);
        }
    }
    if (count > 0)
        bench_row(1000 * latest, "ms", AT_MOST, 300, "Key to the last of %d watchers, slowest",
                  count);
    bench_note(bench_percentile(delays, MOVES, 50), "ms", "Key to screen with %d watchers, median",
               count);
    return bench_percentile(delays, MOVES, 99);
}

void bench_watchers(struct data_files files)
{
    (void)files;
    static struct pty player;
    static struct pty watchers[WATCHERS];
    watch_open();
    /* Seeded, as par cannot be proven in play for every board. */
    watch_log_in(&player, NULL, 0, "slide --seed 1");
    watch_require(pty_wait_for(&player, "Par "), "the solver did not finish");
    bench_note(time_moves(&player, NULL, 0, 0), "ms",
               "Key to screen with 0 watchers, 99th percentile");
    for (int i = 0; i < WATCHERS; i++) {
        watch_log_in(&watchers[i], NULL, 1 + i, "watch");
        watch_require(pty_send(&watchers[i], "\r"), "a watcher has gone");
        watch_moves(&watchers[i], MOVES);
    }
    watch_require(pty_wait_for(&player, "20 watching"), "the player is not told of the watchers");
    bench_row(time_moves(&player, watchers, WATCHERS, MOVES), "ms", UNDER, 10,
              "Key to screen with %d watchers, 99th percentile", WATCHERS);
    for (int i = 0; i < WATCHERS; i++)
        watch_quit(&watchers[i]);
    watch_quit(&player);
    watch_close();
}
