/* Few colours for many: xterm's 256, a palette of an image's own, and two to a cell. */
#include "picture/image/colour.h"
#include "picture/image/indexed.h"
#include "picture/samples.h"
#include "suites.h"
#include "term/graphics/blocks.h"

#include <stdlib.h>

START_TEST(a_muted_brown_stays_brown_in_256_colours)
{
    static const uint32_t browns[] = {0x8b6b4a, 0xa08060, 0x7a5c40, 0xb59470, 0x966f50, 0xc0a080};
    uint32_t shown = xterm_to_rgb(rgb_to_xterm(browns[_i]));
    ck_assert_int_gt(rgb_channel(shown, 0), rgb_channel(shown, 1));
    ck_assert_int_ge(rgb_channel(shown, 1), rgb_channel(shown, 2));
}
END_TEST

START_TEST(each_of_the_256_colours_is_its_own_nearest)
{
    for (int index = 16; index < 256; index++)
        ck_assert_uint_eq(xterm_to_rgb(rgb_to_xterm(xterm_to_rgb(index))), xterm_to_rgb(index));
}
END_TEST

static struct image image_of(int width, int height, painter *paint_pixel)
{
    struct image image;
    ck_assert(image_create(&image, width, height));
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = paint_pixel(i % width, i / width, width, height);
    return image;
}

START_TEST(flat_colours_come_through_a_palette_exactly)
{
    struct image image = image_of(30, 20, quarters);
    struct indexed_image indexed;
    ck_assert(quantise(&image, 16, &indexed));
    ck_assert_int_eq(indexed.colour_count, 4);
    for (int i = 0; i < 30 * 20; i++)
        ck_assert_uint_eq(indexed.colours[indexed.indices[i]], image.pixels[i]);
    indexed_image_free(&indexed);
    image_free(&image);
}
END_TEST

static uint32_t lit_from_the_third_row(int x, int y, int width, int height)
{
    (void)height;
    return x < width / 2 ? (y >= 2 ? 0xffffff : 0) : (x >= 6 && y < 4 ? 0xffffff : 0);
}

START_TEST(a_cell_takes_the_eighth_or_quadrant_that_fits)
{
    struct artwork artwork = {.photo = image_of(8, 8, lit_from_the_third_row), .serial = 1};
    struct block *blocks = fit_blocks(&artwork, 2, 1);
    ck_assert_ptr_nonnull(blocks);
    ck_assert_uint_eq(blocks[0].character, L'▆');
    ck_assert_uint_eq(blocks[1].character, L'▝');
    for (int i = 0; i < 2; i++)
        ck_assert(blocks[i].ink == 0xffffff && blocks[i].paper == 0);
    free(blocks);
    image_free(&artwork.photo);
}
END_TEST

Suite *picture_palettes_suite(void)
{
    Suite *suite = suite_create("picture/palettes");
    TCase *tests = suite_add_case(suite, "palettes");
    tcase_add_loop_test(tests, a_muted_brown_stays_brown_in_256_colours, 0, 6);
    tcase_add_test(tests, each_of_the_256_colours_is_its_own_nearest);
    tcase_add_test(tests, flat_colours_come_through_a_palette_exactly);
    tcase_add_test(tests, a_cell_takes_the_eighth_or_quadrant_that_fits);
    return suite;
}
