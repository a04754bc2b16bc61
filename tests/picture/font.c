/* The font, and large figures on the canvas. */
#include "picture/paint/font.h"
#include "base/array.h"
#include "suites.h"
#include "term/graphics/blocks.h"
#include "ui/widgets/theme.h"

#include <stdlib.h>

static const wchar_t characters[] = L"0123456789:.abcdefghijklmnopqrstuvwxyz;,/-↑↓←→×";

static int count_different_dots(const wchar_t *a, const wchar_t *b)
{
    int count = 0;
    for (int y = 0; y < FONT_DOT_ROWS; y++)
        for (int x = 0; x < 3; x++)
            count += font_has_dot(a, x, y) != font_has_dot(b, x, y);
    return count;
}

static int count_different_pixels(const wchar_t *a, const wchar_t *b)
{
    const int side = 16;
    struct image first, second;
    ck_assert(image_create(&first, side, side) && font_paint(&first, a, 12));
    ck_assert(image_create(&second, side, side) && font_paint(&second, b, 12));
    int count = 0;
    for (int i = 0; i < side * side; i++)
        count += abs((int)(first.pixels[i] & 0xff) - (int)(second.pixels[i] & 0xff)) > 100;
    image_free(&first);
    image_free(&second);
    return count;
}

START_TEST(small_characters_differ_from_each_other_and_from_a_space)
{
    for (const wchar_t *a = characters; *a; a++) {
        for (const wchar_t *b = a + 1; b[-1]; b++) {
            const wchar_t one[] = {*a, 0};
            const wchar_t other[] = {*b, 0};
            ck_assert_msg(count_different_dots(one, other) > 0, "%x, %x", *a, *b);
            ck_assert_msg(count_different_pixels(one, other) >= 2, "%x, %x", *a, *b);
        }
    }
}
END_TEST

static const struct {
    struct look look;
    const char *figure;
    int width, height;
    const wchar_t *shown;
} figures[] = {
    {{.depth = DEPTH_24_BIT, .repertoire = REPERTOIRE_FULL},
     "1:0",
     10,
     3,
     L" ▄    ▄▄▄ "
     L"▀█  ▀ █ █ "
     L"▄█▄ ▀ █▄█ "},
    {{.depth = DEPTH_NONE, .repertoire = REPERTOIRE_ASCII},
     "7",
     8,
     5,
     L" ###### "
     L"     ## "
     L"     ## "
     L"     ## "
     L"     ## "},
    {{.depth = DEPTH_256, .repertoire = REPERTOIRE_FULL}, "1:05", 6, 1, L" 1:05 "},
};

START_TEST(a_figure_is_as_large_as_fits)
{
    struct canvas canvas = {.look = figures[_i].look};
    struct rect all = {0, 0, figures[_i].width, figures[_i].height};
    ck_assert(canvas_resize(&canvas, all.width, all.height));
    canvas_clear(&canvas, paper(NIGHT));
    canvas_figure(&canvas, all, figures[_i].figure, GOLD);
    blocks_finish_frame(&canvas);
    for (int i = 0; i < all.width * all.height; i++) {
        ck_assert_msg(canvas.glyphs[i].character == (uint32_t)figures[_i].shown[i], "cell %d", i);
        ck_assert_uint_eq(canvas.glyphs[i].pen.paper, NIGHT);
    }
    canvas_free(&canvas);
}
END_TEST

Suite *picture_font_suite(void)
{
    Suite *suite = suite_create("picture/font");
    TCase *tests = suite_add_case(suite, "font");
    tcase_add_test(tests, small_characters_differ_from_each_other_and_from_a_space);
    tcase_add_loop_test(tests, a_figure_is_as_large_as_fits, 0, COUNT_OF(figures));
    return suite;
}
