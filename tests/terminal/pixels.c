/* Real pixels, from the real binary, on terminals that are pretended. */
#include "base/array.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "picture/image/colour.h"
#include "picture/picture.h"
#include "picture/samples.h"
#include "suites.h"
#include "support/sandbox.h"
#include "system/clock.h"
#include "terminal/graphics.h"
#include "ui/arguments.h"
#include "ui/live.h"

#include <poll.h>
#include <signal.h>
#include <string.h>

#define SCRAMBLED "8 1 3/4 0 2/7 6 5"
#define FOX "slide --picture fox"

static const int protocols[] = {KIND_KITTY, KIND_XTERM_VT340};
static const int scrambled[] = {8, 1, 3, 4, 0, 2, 7, 6, 5};

static void launch(int kind, const char *command_line, const char *board)
{
    struct arguments arguments;
    arguments_split(&arguments, command_line, board);
    ck_assert(pty_start_as(&live, &terminal_kinds[kind], 80, 24, arguments.words, NULL));
}

static const char *protocol_of(int kind)
{
    return kind == KIND_KITTY ? "kitty" : "sixel";
}

/* Comparing pictures keeps this terminal from answering, which on a busy machine would pass for a
 * slow line. So the protocol is named, except where its choice is what is tested. */
static void start(int kind, const char *command_line, const char *board)
{
    char line[100];
    launch(kind,
           text_format(line, sizeof line, "%s --graphics %s", command_line, protocol_of(kind)),
           board);
    await("q quit");
}

static int picture_cells(const struct pty *pty)
{
    return graphics_count_cells(pty->graphics, (struct rect){0, 0, pty->width, pty->height});
}

static bool has_no_pixels(struct pty *pty, const void *unused)
{
    (void)unused;
    return picture_cells(pty) == 0;
}

static bool has_pixels(struct pty *pty, const void *least)
{
    return picture_cells(pty) >= *(const int *)least;
}

static bool is_picture_cell(int x, int y)
{
    return graphics_count_cells(live.graphics, (struct rect){x, y, 1, 1});
}

/* The mean difference between the middle of a tile on screen and its piece of the picture. */
static double tile_error(struct rect first, int cell, int tile, const struct image *whole)
{
    int width = first.width * CELL_WIDTH;
    int height = first.height * CELL_HEIGHT;
    double total = 0;
    int count = 0;
    for (int y = height / 3; y < height * 7 / 8; y += 2) {
        for (int x = width / 8; x < width * 7 / 8; x += 2, count++) {
            uint32_t rgb;
            total += graphics_pixel(live.graphics, first.x * CELL_WIDTH + cell % 3 * width + x,
                                    first.y * CELL_HEIGHT + cell / 3 * height + y, &rgb)
                         ? rgb_difference(rgb, *image_pixel(whole, (tile - 1) % 3 * width + x,
                                                            (tile - 1) / 3 * height + y))
                         : 1;
        }
    }
    return total / count;
}

struct expected {
    const char *picture;
    const int *tiles;
};

/* Of a 3x3 board, whose first and last cells have tiles. */
static bool shows_board(struct pty *pty, const void *context)
{
    const struct expected *expected = context;
    struct rect first = {0, pty->height / 4, 0, 0};
    while (first.x < pty->width && !is_picture_cell(first.x, first.y))
        first.x++;
    while (first.y > 0 && is_picture_cell(first.x, first.y - 1))
        first.y--;
    first.height =
        graphics_count_cells(pty->graphics, (struct rect){first.x, 0, 1, pty->height}) / 3;
    first.width = 2 * first.height;
    struct picture picture;
    struct problem problem;
    struct image whole = {0};
    ck_assert(picture_open(&picture, expected->picture, &problem));
    bool is_right =
        first.height > 2 && artwork_render(&picture.artwork, 3 * first.width * CELL_WIDTH,
                                           3 * first.height * CELL_HEIGHT, &whole);
    for (int cell = 0; cell < 9 && is_right; cell++)
        is_right = expected->tiles[cell]
                       ? tile_error(first, cell, expected->tiles[cell], &whole) < 0.03
                       : tile_error(first, cell, 1, &whole) == 1;
    image_free(&whole);
    picture_close(&picture);
    return is_right;
}

static void await_board(const char *picture, const int *tiles)
{
    bool is_shown = pty_wait_until(&live, shows_board, &(struct expected){picture, tiles});
    ck_assert_msg(is_shown, "%d cells have pixels in\n%.3500s", picture_cells(&live),
                  pty_screen(&live));
    ck_assert_msg(!live.graphics->fault, "%s", live.graphics->fault);
}

static void assert_exit_leaves_nothing(int status)
{
    ck_assert_int_eq(pty_wait_for_exit(&live), status);
    ck_assert_int_eq(picture_cells(&live), 0);
    ck_assert_int_eq(live.graphics->image_count, 0);
    ck_assert_pstr_eq(pty_left_behind(&live), NULL);
}

START_TEST(the_board_is_shown_and_quitting_leaves_nothing)
{
    start(protocols[_i], FOX, SCRAMBLED);
    await_board("fox", scrambled);
    live_send("q");
    assert_exit_leaves_nothing(0);
}
END_TEST

static uint32_t rings(int x, int y, int width, int height)
{
    return rgb_of(100 + 150 * x / width, 100 + 150 * y / height, (x * x + y * y) / 9000 % 2 * 200);
}

START_TEST(a_photo_arrives_as_it_is_and_its_tiles_move)
{
    write_png("photo.png", (struct png_form){.width = 600, .height = 600}, rings);
    start(protocols[_i], "slide --picture photo.png", SCRAMBLED);
    await_board("photo.png", scrambled);
    live_send(PTY_LEFT PTY_DOWN);
    await_board("photo.png", (int[]){8, 1, 0, 4, 2, 3, 7, 6, 5});
}
END_TEST

static uint32_t grain(int x, int y, int width, int height)
{
    (void)height;
    return (uint32_t)rng_mix((uint64_t)(y / 4) * (uint64_t)width + (uint64_t)(x / 4)) & 0xffffff;
}

static bool is_in_an_image(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->graphics->arriving_id != 0;
}

static bool has_pixels_or_fault(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->graphics->fault || (pty->graphics->kitty_questions > 0 && picture_cells(pty) > 400);
}

/* The photo takes many frames, and the game gets no further than this terminal reads. */
START_TEST(answers_that_come_in_the_middle_of_an_image_do_not_spoil_it)
{
    write_png("photo.png", (struct png_form){.width = 600, .height = 600}, grain);
    launch(KIND_KITTY, "slide --picture photo.png --graphics kitty", SCRAMBLED);
    live.holds_answers = true;
    live_assert(pty_wait_until(&live, is_in_an_image, NULL));
    live_assert(pty_send_answers(&live, live.answers.length));
    live.holds_answers = false;
    live_assert(pty_wait_until(&live, has_pixels_or_fault, NULL));
    ck_assert_pstr_eq(live.graphics->fault, NULL);
}
END_TEST

START_TEST(the_game_is_played_while_answers_are_late_and_they_count_in_pieces)
{
    launch(protocols[_i], FOX, SCRAMBLED);
    live.holds_answers = true;
    await("q quit");
    live_send(PTY_LEFT PTY_RIGHT);
    await_moves(2);
    ck_assert_int_eq(picture_cells(&live), 0);
    /* Answers lead to more questions, whose answers join the queue. No piece ends in Esc: on a
     * busy machine the pause after it would make it the Esc key. */
    for (; picture_cells(&live) == 0 || live.answers.length > 0; pty_read(&live, 1, INT_MAX))
        if (live.answers.length > 0)
            live_assert(pty_send_answers(&live, live.answers.data[0] == '\033' ? 2 : 1));
    live.holds_answers = false;
    ck_assert_pstr_eq(live.graphics->fault, NULL);
    await_moves(2);
}
END_TEST

START_TEST(a_terminal_that_never_answers_keeps_characters_unless_the_player_says)
{
    launch(KIND_KITTY, _i ? FOX " --graphics kitty" : FOX, SCRAMBLED);
    live.answers_queries = false;
    await("q quit");
    if (_i)
        await_board("fox", scrambled);
    pty_wait_for_silence(&live, 300);
    live_send(PTY_LEFT);
    await_moves(1);
    ck_assert_int_eq(live.graphics->kitty_commands > 0, _i);
}
END_TEST

START_TEST(a_pause_hides_the_pixels)
{
    start(protocols[_i], FOX, SCRAMBLED);
    await_board("fox", scrambled);
    live_send("p");
    await("Paused");
    live_assert(pty_wait_until(&live, has_no_pixels, NULL));
    live_send("p");
    await_board("fox", scrambled);
}
END_TEST

static bool has_no_picture_over_text(struct pty *pty, const void *unused)
{
    (void)unused;
    for (int y = 0; y < pty->height; y++) {
        for (int x = 0; x < pty->width; x++) {
            uint32_t character = pty_cell(pty, x, y).character;
            if (character > ' ' && character < 0x7f && is_picture_cell(x, y))
                return false;
        }
    }
    return true;
}

START_TEST(a_panel_covers_the_pixels)
{
    start(protocols[_i], FOX, "1 2 3/4 5 6/7 0 8");
    /* So narrow that the panel has no room beside the board. */
    ck_assert(pty_resize(&live, 44, 24));
    live_assert(pty_wait_until(&live, has_pixels, &(int){500}));
    live_send(PTY_LEFT);
    await("Time");
    pty_wait_for_silence(&live, 300);
    live_assert(pty_wait_until(&live, has_pixels, &(int){50}));
    live_assert(pty_wait_until(&live, has_no_picture_over_text, NULL));
}
END_TEST

START_TEST(a_resize_leaves_no_pixels_in_the_old_place)
{
    start(protocols[_i], FOX, SCRAMBLED);
    await_board("fox", scrambled);
    ck_assert(pty_resize(&live, 60, 9));
    await("Window too small");
    live_assert(pty_wait_until(&live, has_no_pixels, NULL));
    /* A frame that was already on its way may not fit the smaller window. */
    live.graphics->fault = NULL;
    ck_assert(pty_resize(&live, 120, 36));
    await_board("fox", scrambled);
}
END_TEST

START_TEST(a_suspend_takes_the_pixels_away_and_they_come_back)
{
    /* Without a shell that has job control, the game would not stay stopped. */
    const char *const argv[] = {"sh",
                                "-mc",
                                "\"$0\" " FOX " --board '" SCRAMBLED
                                "' --graphics $1; echo At the shell; read -r line; fg",
                                lianpin_binary(),
                                protocol_of(protocols[_i]),
                                NULL};
    ck_assert(pty_start_as(&live, &terminal_kinds[protocols[_i]], 80, 24, argv, NULL));
    await_board("fox", scrambled);
    live_send("\032");
    await("At the shell");
    ck_assert_int_eq(picture_cells(&live), 0);
    live_send("\n");
    await_board("fox", scrambled);
}
END_TEST

START_TEST(no_way_out_leaves_pixels_behind)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGABRT};
    start(protocols[_i % 2], FOX, SCRAMBLED);
    await_board("fox", scrambled);
    ck_assert_int_eq(kill(live.child, signals[_i / 2]), 0);
    assert_exit_leaves_nothing(signals[_i / 2] == SIGABRT ? 128 + SIGABRT : 0);
}
END_TEST

static bool has_pixels_below_only(struct pty *pty, const void *unused)
{
    (void)unused;
    return graphics_count_cells(pty->graphics, (struct rect){0, 0, 80, 11}) == 0 &&
           graphics_count_cells(pty->graphics, (struct rect){0, 12, 80, 12}) > 50;
}

START_TEST(drawn_faces_go_with_their_pair)
{
    start(protocols[_i], "link --tiles drawn", "AA/BB");
    live_assert(pty_wait_until(&live, has_pixels, &(int){100}));
    live_send(" l ");
    await_moves(1);
    live_assert(pty_wait_until(&live, has_pixels_below_only, NULL));
    ck_assert_pstr_eq(live.graphics->fault, NULL);
}
END_TEST

static bool shows_picture_in_characters(void)
{
    return picture_cells(&live) == 0 && pty_shows(&live, "▄") && pty_shows(&live, "q quit");
}

/* The game discounts the time of its quickest answer, which a busy machine stretches. So the line
 * starts at 12 kB/s, and gets slower with each redraw until that cannot matter. */
START_TEST(a_slow_line_goes_back_to_characters)
{
    const int step_ms = 20;
    const int least_bytes_a_step = 60; /* with much less, the line would count as dead */
    int bytes_a_step = 240;
    launch(protocols[_i], FOX, SCRAMBLED);
    live_assert(pty_wait_until(&live, has_pixels, &(int){100}));
    int64_t deadline = clock_milliseconds() + PTY_PATIENCE_MS;
    for (;;) {
        live_assert(clock_milliseconds() < deadline);
        poll(NULL, 0, step_ms);
        if (pty_read(&live, 10 * step_ms, bytes_a_step) > 0)
            continue;
        /* Only on a quiet line, because any redraw shows characters until its pixels follow. */
        if (shows_picture_in_characters())
            break;
        live_send("\014");
        bytes_a_step = max_int(least_bytes_a_step, bytes_a_step * 3 / 4);
    }
}
END_TEST

Suite *terminal_pixels_suite(void)
{
    Suite *suite = suite_create("terminal/pixels");
    TCase *tests = suite_add_live_case(suite, "pixels");
    int both = COUNT_OF(protocols);
    tcase_add_loop_test(tests, the_board_is_shown_and_quitting_leaves_nothing, 0, both);
    tcase_add_loop_test(tests, a_photo_arrives_as_it_is_and_its_tiles_move, 0, both);
    tcase_add_loop_test(tests, the_game_is_played_while_answers_are_late_and_they_count_in_pieces,
                        0, both);
    tcase_add_loop_test(
        tests, a_terminal_that_never_answers_keeps_characters_unless_the_player_says, 0, 2);
    tcase_add_loop_test(tests, a_pause_hides_the_pixels, 0, both);
    tcase_add_loop_test(tests, a_panel_covers_the_pixels, 0, both);
    tcase_add_loop_test(tests, a_resize_leaves_no_pixels_in_the_old_place, 0, both);
    tcase_add_loop_test(tests, a_suspend_takes_the_pixels_away_and_they_come_back, 0, both);
    tcase_add_loop_test(tests, no_way_out_leaves_pixels_behind, 0, 3 * both);
    tcase_add_loop_test(tests, drawn_faces_go_with_their_pair, 0, both);
    tcase_add_loop_test(tests, a_slow_line_goes_back_to_characters, 0, both);
    tcase_add_test(tests, answers_that_come_in_the_middle_of_an_image_do_not_spoil_it);
    return suite;
}
