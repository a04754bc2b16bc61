/* What real pixels cost, on terminals that are pretended. */
#include "bench/bench.h"
#include "bench/watch.h"

#include "base/numbers.h"
#include "picture/image/colour.h"
#include "picture/samples.h"
#include "system/clock.h"
#include "terminal/graphics.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    STARTS = 9,
    MOVES = 32,
    PAIRS = 8,
    SILENCE_MS = 150,
    PHOTO_CELLS = 15 * 10 * 5,
    FACE_CELLS = 18 * 8 * 4 * 2,
};

/* Soft shapes at several scales, with grain. */
static uint32_t landscape(int x, int y, int width, int height)
{
    int grain = (int)(rng_mix((uint64_t)y * (uint64_t)width + (uint64_t)x) % 24);
    double shade = sin(x / 90.0 + 2 * sin(y / 70.0)) + sin(y / 23.0 + 3 * sin(x / 41.0)) / 2;
    int light = (int)(30 * (shade + 1.5)) + grain;
    return rgb_of(light + 130 * x / width, light + 70, light + 130 - 130 * y / height);
}

static int count_picture_cells(const struct pty *pty)
{
    return graphics_count_cells(pty->graphics, (struct rect){0, 0, pty->width, pty->height});
}

static bool has_pixels(struct pty *pty, const void *cells)
{
    return count_picture_cells(pty) >= *(const int *)cells;
}

/* Reads until the line is silent, and returns when the last byte came. */
static double read_to_the_end(struct pty *pty)
{
    double last = clock_seconds();
    while (pty_read(pty, SILENCE_MS, INT_MAX) > 0)
        last = clock_seconds();
    return last;
}

static void weigh_start(struct pty *pty, int kind, const char *name, const char *arguments,
                        int cells, int target)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        if (i > 0)
            watch_quit(pty);
        double start = clock_seconds();
        watch_start_as(pty, &terminal_kinds[kind], arguments);
        watch_require(pty_wait_until(pty, has_pixels, &cells), "no pixels came");
        times[i] = 1000 * (clock_seconds() - start);
    }
    bench_row(bench_percentile(times, STARTS, 50), "ms", UNDER, 150, "Start to pixels, %s", name);
    /* The first frame is whole once every picture shows, in however few colours. */
    read_to_the_end(pty);
    cells = count_picture_cells(pty);
    watch_quit(pty);
    watch_start_as(pty, &terminal_kinds[kind], arguments);
    watch_require(pty_wait_until(pty, has_pixels, &cells), "not all pixels came");
    bench_row(pty->received.length, "bytes", AT_MOST, target, "First frame, %s", name);
    read_to_the_end(pty);
}

/* Every other start is left to finish. In the rest a key comes while the colours are on their way,
 * a little later each time. */
static void time_full_colour(int kind, const char *name, const char *arguments)
{
    double times[STARTS];
    double delays[STARTS];
    int bytes = 0;
    for (int i = 0; i < 2 * STARTS; i++) {
        struct pty pty;
        double start = clock_seconds();
        watch_start_as(&pty, &terminal_kinds[kind], arguments);
        watch_require(pty_wait_until(&pty, has_pixels, &(int){PHOTO_CELLS}), "no pixels came");
        if (i % 2 == 0) {
            int coarse = pty.received.length;
            times[i / 2] = 1000 * (read_to_the_end(&pty) - start);
            bytes = pty.received.length;
            watch_require(bytes > 2 * coarse, "full colour did not come");
        } else {
            for (int64_t end = clock_milliseconds() + 2 * i; clock_milliseconds() < end;)
                pty_read(&pty, 1, INT_MAX);
            start = clock_seconds();
            pty_send(&pty, watch_slide_key(0));
            watch_moves(&pty, 1);
            delays[i / 2] = 1000 * (clock_seconds() - start);
        }
        watch_quit(&pty);
    }
    bench_row(bench_percentile(times, STARTS, 50), "ms", UNDER, 1000, "Start to full colour, %s",
              name);
    bench_note(bytes, "bytes", "All that is sent until then, %s", name);
    bench_row(bench_percentile(delays, STARTS, 50), "ms", UNDER, 10, "Key to screen meanwhile, %s",
              name);
}

/* The first round sends the images of the marks, and the second counts. */
static void weigh_marks(int kind, const char *name, int target)
{
    int most = 0;
    for (int level = 1; level <= 3; level++) {
        static const char round_trip[] = "lj hl kh";
        struct pty pty;
        char arguments[40];
        watch_start_as(&pty, &terminal_kinds[kind],
                       text_format(arguments, sizeof arguments, "link --level %d --seed 1", level));
        watch_require(pty_wait_until(&pty, has_pixels, &(int){FACE_CELLS / 2}), "no pixels came");
        read_to_the_end(&pty);
        watch_dearest_key(&pty, round_trip);
        most = max_int(most, watch_dearest_key(&pty, round_trip));
        watch_quit(&pty);
    }
    bench_row(most, "bytes", AT_MOST, target, "A cursor move or a pick, %s, the dearest", name);
}

static void weigh_slides(int kind, const char *name, const char *arguments, int frame_target,
                         int move_target)
{
    struct pty pty;
    double delays[MOVES];
    int most = 0;
    weigh_start(&pty, kind, name, arguments, PHOTO_CELLS, frame_target);
    for (int i = 0; i < MOVES; i++) {
        int before = pty.received.length;
        double start = clock_seconds();
        pty_send(&pty, watch_slide_key(i));
        watch_moves(&pty, i + 1);
        delays[i] = 1000 * (clock_seconds() - start);
        pty_wait_for_silence(&pty, SILENCE_MS);
        most = max_int(most, pty.received.length - before);
    }
    bench_row(most, "bytes", AT_MOST, move_target, "A slide, %s, the dearest", name);
    bench_row(bench_percentile(delays, MOVES, 100), "ms", UNDER, 10, "Key to screen, %s, slowest",
              name);
    watch_quit(&pty);
}

static void weigh_pairs(void)
{
    struct pty pty;
    int most = 0;
    weigh_start(&pty, KIND_KITTY, "drawn 18x8, kitty", "link --level 3 --seed 1 --tiles drawn",
                FACE_CELLS * 9 / 10, 60000);
    for (int i = 0; i <= PAIRS; i++) {
        int before = pty.received.length;
        pty_send(&pty, ".");
        watch_moves(&pty, i + 1);
        pty_wait_for_silence(&pty, 2 * SILENCE_MS);
        /* The first also brings the notice that the game is not ranked. */
        most = i > 0 ? max_int(most, pty.received.length - before) : 0;
    }
    bench_row(most, "bytes", AT_MOST, 3000, "A pair, drawn 18x8, kitty, the dearest");
    watch_quit(&pty);
}

/* All that is sent when the next leaf is chosen on Link-Up's clover. */
static int weigh_leaf(int kind, const char *arguments)
{
    struct pty pty;
    watch_start_as(&pty, &terminal_kinds[kind], arguments);
    pty_send(&pty, "1");
    watch_require(pty_wait_for(&pty, "Play level 1"), "the menu did not open on level 1");
    pty_wait_for_silence(&pty, 4 * SILENCE_MS);
    int before = pty.received.length;
    pty_send(&pty, PTY_RIGHT);
    pty_wait_for_silence(&pty, 4 * SILENCE_MS);
    int bytes = pty.received.length - before;
    pty_send(&pty, PTY_LEFT);
    watch_quit(&pty);
    return bytes;
}

static void weigh_star(int kind, const char *name, int target)
{
    int still = weigh_leaf(kind, "--no-animation");
    bench_row(weigh_leaf(kind, "") - still, "bytes", AT_MOST, target, "The star's turn, %s", name);
}

static void play_on_host(struct pty *pty, int kind, int width, int height)
{
    watch_log_in(pty, &terminal_kinds[kind], 0, "slide --seed 1");
    watch_require(pty_resize(pty, width, height) && pty_wait_for(pty, "Par ") &&
                      pty_wait_until(pty, has_pixels, &(int){width * height / 3}),
                  "no pixels came on a host");
    pty_wait_for_silence(pty, SILENCE_MS);
}

/* Beside another player, or the libraries and the solver's tables would count as private. */
static void weigh_hosted_memory(int kind, int width, int height)
{
    struct pty players[2];
    for (int i = 0; i < 2; i++)
        play_on_host(&players[i], kind, width, height);
    bench_row(watch_private_megabytes(players[1].child), "MB", UNDER, 8,
              "Private memory on a host, %dx%d, %s", width, height, terminal_kinds[kind].name);
    for (int i = 0; i < 2; i++)
        watch_quit(&players[i]);
}

void bench_pixels(struct data_files files)
{
    (void)files;
    char path[PATH_MAX];
    char arguments[2 * PATH_MAX];
    const char *photo = getenv("PHOTO");
    watch_open();
    text_format(path, sizeof path, "%s/photo.jpg", watch_home());
    write_jpeg(path, (struct jpeg_form){.width = 1600, .height = 1200}, landscape);
    text_format(arguments, sizeof arguments, "slide --seed 1 --picture %s",
                photo && photo[0] ? photo : path);
    weigh_slides(KIND_KITTY, "4x4 photo, kitty", arguments, 130000, 1500);
    weigh_slides(KIND_XTERM_VT340, "4x4 photo, sixel", arguments, 160000, 12000);
    time_full_colour(KIND_KITTY, "kitty", arguments);
    time_full_colour(KIND_XTERM_VT340, "sixel", arguments);
    weigh_marks(KIND_KITTY, "drawn, kitty", 1000);
    weigh_marks(KIND_XTERM_VT340, "drawn, sixel", 6000);
    weigh_pairs();
    weigh_star(KIND_VTE, "characters", 8000);
    weigh_star(KIND_KITTY, "kitty", 3000);
    weigh_star(KIND_XTERM_VT340, "sixel", 12000);
    weigh_hosted_memory(KIND_KITTY, 80, 24);
    weigh_hosted_memory(KIND_XTERM_VT340, 80, 24);
    weigh_hosted_memory(KIND_KITTY, 200, 55);
    weigh_hosted_memory(KIND_XTERM_VT340, 200, 55);
    watch_close();
}
