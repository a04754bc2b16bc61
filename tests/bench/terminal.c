/* What the screens cost: bytes, delays, wake-ups and memory. The last two need Linux's /proc. */
#include "bench/bench.h"
#include "bench/watch.h"

#include "base/numbers.h"
#include "system/clock.h"

#include <limits.h>
#include <math.h>

#define LINK_18X8 "link --level 3 --seed 1"

enum {
    STARTS = 21,
    SLIDES = 32,
    TIMED_KEYS = 500,
    IDLE_SECONDS = 4,
};

static void time_start(const char *name, const char *arguments)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        struct pty pty;
        double start = clock_seconds();
        watch_start(&pty, arguments);
        times[i] = 1000 * (clock_seconds() - start);
        watch_quit(&pty);
    }
    bench_row(bench_percentile(times, STARTS, 50), "ms", UNDER, 20, "Start to first frame, %s",
              name);
}

static void weigh_first_frame(void)
{
    struct pty pty;
    watch_start(&pty, LINK_18X8);
    pty_wait_for_silence(&pty, WATCH_SILENCE_MS);
    bench_row(pty.received.length, "bytes", AT_MOST, 10000, "First frame of 18x8 Link-Up");
    watch_quit(&pty);
}

static void weigh_cursor_moves(void)
{
    int most = 0;
    for (int level = 1; level <= 4; level++) {
        struct pty pty;
        char arguments[40];
        watch_start(&pty,
                    text_format(arguments, sizeof arguments, "link --level %d --seed 1", level));
        pty_wait_for_silence(&pty, WATCH_SILENCE_MS);
        most = max_int(most, watch_dearest_key(&pty, "lljjhkhk"));
        watch_quit(&pty);
    }
    bench_row(most, "bytes", AT_MOST, 400, "Cursor move, the dearest");
}

static void weigh_slides(const char *name, const char *options, int target)
{
    struct pty pty;
    char arguments[100];
    int most = 0;
    int total = 0;
    watch_start(&pty, text_format(arguments, sizeof arguments, "slide --seed 1 %s", options));
    pty_wait_for_silence(&pty, WATCH_SILENCE_MS);
    for (int i = 0; i < SLIDES; i++) {
        int bytes = watch_bytes_for_key(&pty, watch_slide_key(i));
        watch_moves(&pty, i + 1);
        most = max_int(most, bytes);
        total += bytes;
    }
    watch_quit(&pty);
    bench_row(most, "bytes", AT_MOST, target, "4x4 slide, %s, the dearest", name);
    bench_note((double)total / SLIDES, "bytes", "4x4 slide, %s, mean", name);
}

static double process_field(const struct pty *pty, const char *name)
{
    double value = watch_process_figure(pty->child, "status", name);
    watch_require(!isnan(value), "/proc does not tell of the game");
    return value;
}

/* A move makes the solver's work stale, and the next tip sets it going again. */
static void time_keys_while_solving(void)
{
    static double delays[TIMED_KEYS];
    struct pty pty;
    int timed = 0;
    watch_start(&pty, "slide --level 4 --seed 1");
    for (int moves = 0; timed < TIMED_KEYS; moves++) {
        watch_require(moves < 4 * TIMED_KEYS && pty_send(&pty, "t"), "the solver is seldom busy");
        pty_wait_for_silence(&pty, 5);
        bool is_solving = process_field(&pty, "Threads:") > 1;
        double start = clock_seconds();
        pty_send(&pty, watch_slide_key(moves));
        watch_moves(&pty, moves + 1);
        if (is_solving)
            delays[timed++] = 1000 * (clock_seconds() - start);
    }
    watch_quit(&pty);
    bench_row(bench_percentile(delays, timed, 99), "ms", UNDER, 10,
              "Key to screen while solving, 99th percentile");
    bench_note(bench_percentile(delays, timed, 50), "ms", "Key to screen while solving, median");
}

static void read_for(struct pty *pty, int milliseconds)
{
    int64_t end = clock_milliseconds() + milliseconds;
    for (int64_t left; (left = end - clock_milliseconds()) > 0;)
        pty_read(pty, (int)left, INT_MAX);
}

static void count_wake_ups(const char *name, const char *arguments, const char *keys, int target)
{
    static const char sleeps[] = "voluntary_ctxt_switches:";
    struct pty pty;
    watch_start(&pty, arguments);
    pty_send(&pty, keys);
    /* Half a second off the clock's beat, so that no tick falls on an end of the count. */
    read_for(&pty, 1500);
    watch_require(process_field(&pty, "Threads:") == 1, "a solver is still running");
    double before = process_field(&pty, sleeps);
    read_for(&pty, 1000 * IDLE_SECONDS);
    bench_row((process_field(&pty, sleeps) - before) / IDLE_SECONDS, "/s", AT_MOST, target,
              "Idle wake-ups, %s", name);
    watch_quit(&pty);
}

static void weigh_memory(const char *name, const char *arguments)
{
    struct pty pty;
    watch_start(&pty, arguments);
    watch_require(pty_send(&pty, "to") && pty_wait_for(&pty, "Solved"), "the game was not won");
    bench_row(process_field(&pty, "VmHWM:") * 1024 / 1e6, "MB", AT_MOST, 8,
              "Resident memory in Link-Up, %s", name);
    watch_quit(&pty);
}

static void time_hang_up(void)
{
    struct pty pty;
    watch_start(&pty, "slide --size 16x16 --seed 1 --auto");
    read_for(&pty, 100);
    double start = clock_seconds();
    pty_hang_up(&pty);
    watch_require(pty_wait_for_exit(&pty) == 0, "a hang-up did not end the game");
    bench_row(clock_seconds() - start, "s", UNDER, 1, "Hang-up to exit, while solving 16x16");
    pty_close(&pty);
}

void bench_terminal(struct data_files files)
{
    (void)files;
    watch_open();
    time_start("home", "");
    time_start("18x8 Link-Up", LINK_18X8);
    time_start("4x4 picture", "slide --seed 1");
    weigh_first_frame();
    weigh_cursor_moves();
    weigh_slides("numbers", "--picture numbers --no-animation", 600);
    weigh_slides("picture", "--no-animation", 1800);
    weigh_slides("picture gliding", "", 8000);
    time_keys_while_solving();
    bench_slow_line();
    count_wake_ups("clock running", LINK_18X8, " ", 2);
    count_wake_ups("paused", LINK_18X8, " p", 0);
    count_wake_ups("menu", "", "1", 0);
    weigh_memory("18x8", LINK_18X8 " --speed 100");
    weigh_memory("30x16", "link --size 30x16 --seed 1 --speed 200");
    time_hang_up();
    watch_close();
}
