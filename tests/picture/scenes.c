/* The built-in pictures. */
#include "base/array.h"
#include "picture/image/colour.h"
#include "picture/picture.h"
#include "suites.h"

static struct image painted(int scene, int width, int height)
{
    struct artwork artwork = artwork_built_in(scenes[scene].name);
    struct image image;
    ck_assert_msg(artwork_render(&artwork, width, height, &image), "%s", scenes[scene].name);
    return image;
}

/* Nothing is painted in pure black, so it shows a hole. */
START_TEST(a_scene_fills_an_image_of_any_shape)
{
    static const int sizes[][2] = {{1, 1}, {40, 40}, {48, 12}, {7, 90}, {440, 420}};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        struct image image = painted(_i, sizes[size][0], sizes[size][1]);
        for (int i = 0; i < image.width * image.height; i++)
            if (image.pixels[i] == 0)
                ck_abort_msg("%s has a hole at %d, %d of %dx%d", scenes[_i].name, i % image.width,
                             i / image.width, image.width, image.height);
        image_free(&image);
    }
}
END_TEST

static int differing_pixels(const struct image *image, int pieces, int a, int b)
{
    int side = image->width / pieces;
    int count = 0;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            count += rgb_difference(
                         *image_pixel(image, a % pieces * side + x, a / pieces * side + y),
                         *image_pixel(image, b % pieces * side + x, b / pieces * side + y)) > 0.1F;
    return count;
}

START_TEST(any_two_pieces_differ_plainly_in_a_fifth_of_their_pixels)
{
    /* The smallest tile with a picture is sampled so finely. */
    const int side = 24;
    for (int pieces = 3; pieces <= 5; pieces++) {
        struct image image = painted(_i, pieces * side, pieces * side);
        for (int a = 0; a < pieces * pieces; a++)
            for (int b = 0; b < a; b++)
                ck_assert_msg(5 * differing_pixels(&image, pieces, a, b) >= side * side,
                              "%s at %d pixels: pieces %d and %d", scenes[_i].name, image.width,
                              b + 1, a + 1);
        image_free(&image);
    }
}
END_TEST

Suite *picture_scenes_suite(void)
{
    Suite *suite = suite_create("picture/scenes");
    TCase *tests = suite_add_case(suite, "scenes");
    tcase_add_loop_test(tests, a_scene_fills_an_image_of_any_shape, 0, SCENE_COUNT);
    tcase_add_loop_test(tests, any_two_pieces_differ_plainly_in_a_fifth_of_their_pixels, 0,
                        SCENE_COUNT);
    return suite;
}
