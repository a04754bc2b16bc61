/* How a photo gets all its colours. The test says how fast the line is, and when keys rest. */
#include "picture/image/colour.h"
#include "picture/samples.h"
#include "suites.h"
#include "term/graphics/kitty.h"
#include "term/graphics/sixel.h"
#include "terminal/graphics.h"
#include "ui/driver.h"

enum {
    ROOM = 16000,
    MOST_FRAMES = 200
};

static struct {
    struct pty terminal;
    enum protocol protocol;
    struct kitty kitty;
    struct sixel sixel;
    bool is_fast, is_quiet;
    bool has_more; /* after the last frame */
} line;

static uint32_t soft_light(int x, int y, int width, int height)
{
    return rgb_of(40 + 200 * x / width, 40 + 200 * y / height, 240 - 200 * x * y / width / height);
}

static void start(bool is_sixel)
{
    const struct terminal_kind *kind = &terminal_kinds[is_sixel ? KIND_XTERM_VT340 : KIND_KITTY];
    line.protocol = kind->gets.protocol;
    line.is_fast = false;
    line.is_quiet = true;
    ck_assert(pty_start_as(&line.terminal, kind, 80, 24, (const char *[]){"cat", NULL}, NULL));
    write_png("photo.png", (struct png_form){.width = 400, .height = 400}, soft_light);
    drive("slide --seed 1 --no-animation --picture photo.png", NULL);
    use_pixels();
}

static void stop(void)
{
    struct text out = {0};
    kitty_clear(&line.kitty, &out);
    sixel_free(&line.sixel);
    pty_feed(&line.terminal, &out);
    text_free(&out);
    ck_assert_pstr_eq(line.terminal.graphics->fault, NULL);
    ck_assert_int_eq(line.terminal.graphics->image_count, 0);
    pty_close(&line.terminal);
}

/* Returns its bytes. */
static int send_frame(void)
{
    struct pixel_frame frame = {.canvas = &driven.display.canvas,
                                .graphics = {line.protocol, CELL_WIDTH, CELL_HEIGHT, INT_MAX},
                                .room = ROOM,
                                .is_line_fast = line.is_fast,
                                .is_quiet = line.is_quiet};
    press("");
    if (line.protocol == PROTOCOL_KITTY)
        kitty_plan(&line.kitty, &frame);
    else
        sixel_plan(&line.sixel, &frame);
    int bytes = frame.out.length;
    pty_feed(&line.terminal, &frame.out);
    text_free(&frame.out);
    line.has_more = frame.is_unfinished || frame.has_more_colours;
    return bytes;
}

static void send_everything(void)
{
    int frames = 0;
    do {
        ck_assert_int_lt(frames++, MOST_FRAMES);
        send_frame();
    } while (line.has_more);
}

/* How far the middles of the tiles are from the photo, on average. */
static double error_on_screen(void)
{
    const struct slide_board *board = &in_play()->game.board.slide;
    int width = place_of(0).width * CELL_WIDTH;
    int height = place_of(0).height * CELL_HEIGHT;
    struct image whole;
    double total = 0;
    int count = 0;
    ck_assert(artwork_render(&in_view()->slide.picture.artwork, 4 * width, 4 * height, &whole));
    for (int piece = 0; piece < 15; piece++) {
        struct rect place = place_of(slide_cell_of(board, piece + 1));
        for (int y = height / 3; y < height * 3 / 4; y += 3) {
            for (int x = width / 4; x < width * 3 / 4; x += 3, count++) {
                uint32_t rgb;
                graphics_pixel(line.terminal.graphics, place.x * CELL_WIDTH + x,
                               place.y * CELL_HEIGHT + y, &rgb);
                total += rgb_difference(
                    rgb, *image_pixel(&whole, piece % 4 * width + x, piece / 4 * height + y));
            }
        }
    }
    image_free(&whole);
    return total / count;
}

START_TEST(more_colours_follow_only_on_a_fast_line_and_between_keys)
{
    start(_i);
    send_everything();
    double coarse = error_on_screen();
    ck_assert(coarse > 0.004 && coarse < 0.04);
    line.is_fast = true;
    line.is_quiet = false;
    for (int i = 0; i < 20; i++)
        ck_assert_int_eq(send_frame(), 0);
    ck_assert(line.has_more);
    line.is_quiet = true;
    send_everything();
    ck_assert_double_le(error_on_screen(), (_i ? 0.6 : 0) * coarse);
    ck_assert_int_eq(send_frame(), 0);
    stop();
}
END_TEST

static void send_until_colours_are_on_their_way(void)
{
    send_everything();
    line.is_fast = true;
    for (int frames = 0; send_frame() == 0; frames++)
        ck_assert_int_lt(frames, MOST_FRAMES);
    ck_assert(line.has_more);
}

START_TEST(a_move_goes_before_the_rest_of_the_colours)
{
    start(_i);
    send_until_colours_are_on_their_way();
    line.is_quiet = false;
    press(RIGHT);
    assert_shows("Moves 1");
    ck_assert_int_le(send_frame(), _i ? 12000 : 1500);
    double meanwhile = error_on_screen();
    ck_assert_double_lt(meanwhile, 0.04);
    line.is_quiet = true;
    send_everything();
    ck_assert_double_lt(error_on_screen(), meanwhile);
    stop();
}
END_TEST

START_TEST(full_colour_gives_way_to_a_mark_a_pause_and_the_end)
{
    start(false);
    send_until_colours_are_on_their_way();
    int images = line.terminal.graphics->image_count;
    if (_i == 0) {
        click_on(0);
        send_frame();
        ck_assert_int_eq(line.terminal.graphics->image_count, images + 1);
        pass_time(1000);
        send_everything();
        ck_assert_double_eq(error_on_screen(), 0);
    } else if (_i == 1) {
        press("p");
        send_frame();
        ck_assert(!line.has_more);
        ck_assert_int_eq(line.terminal.graphics->arriving_id, 0);
    }
    stop();
}
END_TEST

Suite *terminal_colours_suite(void)
{
    Suite *suite = suite_create("terminal/colours");
    TCase *tests = suite_add_driven_case(suite, "colours");
    tcase_add_loop_test(tests, more_colours_follow_only_on_a_fast_line_and_between_keys, 0, 2);
    tcase_add_loop_test(tests, a_move_goes_before_the_rest_of_the_colours, 0, 2);
    tcase_add_loop_test(tests, full_colour_gives_way_to_a_mark_a_pause_and_the_end, 0, 3);
    return suite;
}
