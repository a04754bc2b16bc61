/* Cropping and resampling. */
#include "base/array.h"
#include "picture/image/colour.h"
#include "picture/picture.h"
#include "picture/samples.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

/* Red tells how far across a pixel is, and green how far down. */
static uint32_t ramps(int x, int y, int width, int height)
{
    return rgb_of(255 * x / width, 255 * y / height, 90);
}

static struct picture open_named(const char *name)
{
    struct picture picture;
    struct problem problem = {0};
    bool opened = picture_open(&picture, name, &problem);
    ck_assert_msg(opened, "%s", problem.message);
    return picture;
}

static void assert_same_view(struct artwork a, struct artwork b, struct extent shape)
{
    const int tolerance = 5;
    struct image first;
    struct image second;
    ck_assert(artwork_render(&a, shape.width, shape.height, &first));
    ck_assert(artwork_render(&b, shape.width, shape.height, &second));
    for (int i = 0; i < shape.width * shape.height; i++)
        for (int channel = 0; channel < 3; channel++)
            ck_assert_msg(abs(rgb_channel(first.pixels[i], channel) -
                              rgb_channel(second.pixels[i], channel)) <= tolerance,
                          "%06x and %06x", first.pixels[i], second.pixels[i]);
    image_free(&first);
    image_free(&second);
}

START_TEST(a_crop_that_is_read_again_shows_what_was_framed)
{
    static const char *const files[] = {"png", "late", "jpeg", "webp"};
    static const struct extent shapes[] = {{6, 6}, {12, 3}, {3, 9}};
    struct png_form png = {.width = 300, .height = 200, .orientation = _i + 1};
    write_png("png", png, ramps);
    png.exif_last = png.interlaced = true;
    write_png("late", png, ramps);
    write_jpeg("jpeg", (struct jpeg_form){.width = 300, .height = 200, .orientation = _i + 1},
               ramps);
    write_webp("webp", (struct webp_form){300, 200, false, _i + 1}, ramps);
    for (int i = 0; i < COUNT_OF(files); i++) {
        char name[40];
        struct picture whole = open_named(files[i]);
        struct picture part =
            open_named(text_format(name, sizeof name, "crop:150,-700,400:%s", files[i]));
        whole.artwork.crop = (struct crop){150, -700, 400};
        for (int shape = 0; shape < COUNT_OF(shapes); shape++)
            assert_same_view(whole.artwork, part.artwork, shapes[shape]);
        picture_close(&whole);
        picture_close(&part);
    }
}
END_TEST

static uint32_t stripes(int x, int y, int width, int height)
{
    (void)y;
    (void)width;
    (void)height;
    return x % 2 ? 0xffffff : 0;
}

START_TEST(zooming_in_brings_back_detail_that_the_whole_photo_loses)
{
    write_png("photo", (struct png_form){.width = 2000, .height = 2000, .colours = SAMPLE_GREY},
              stripes);
    struct picture whole = open_named("photo");
    struct picture part = open_named("crop:100,-1000,0:photo");
    ck_assert_int_eq(whole.artwork.photo.width, PHOTO_SIDE);
    ck_assert_int_eq(part.artwork.photo.width, PHOTO_SIDE);
    ck_assert_uint_eq(whole.artwork.photo.pixels[0], whole.artwork.photo.pixels[1]);
    ck_assert_uint_eq(part.artwork.photo.pixels[0], 0);
    ck_assert_uint_eq(part.artwork.photo.pixels[1], 0xffffff);
    picture_close(&whole);
    picture_close(&part);
}
END_TEST

START_TEST(shrinking_as_it_is_read_agrees_with_shrinking_afterwards)
{
    struct picture small;
    struct problem problem;
    write_png("photo", (struct png_form){.width = 111, .height = 74, .interlaced = _i}, quarters);
    struct picture whole = open_named("photo");
    ck_assert(picture_read(&small, (struct decode_request){.path = "photo", .side = 22}, &problem));
    ck_assert_int_eq(small.artwork.photo.width, 33);
    assert_same_view(whole.artwork, small.artwork, (struct extent){33, 22});
    picture_close(&whole);
    picture_close(&small);
}
END_TEST

START_TEST(a_name_keeps_its_crop_and_a_bad_crop_is_part_of_the_path)
{
    static const char *const paths[] = {"crop:701,0,0:/a", "crop:-1,0,0:/a", "crop:0,-1001,0:/a",
                                        "crop:1,2:/a",     "crop:",          "/crop:1,2,3:/a"};
    struct crop crop;
    write_png("photo", (struct png_form){.width = 2, .height = 2}, quarters);
    struct picture picture = open_named("crop:700,-1000,25:photo");
    ck_assert_int_eq(picture_path(picture.name, &crop)[0], '/');
    ck_assert(crops_equal(crop, (struct crop){700, -1000, 25}));
    picture_close(&picture);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        ck_assert_str_eq(picture_path(paths[i], &crop), paths[i]);
        ck_assert(crops_equal(crop, (struct crop){0}));
    }
}
END_TEST

START_TEST(a_window_is_centred_on_a_point_as_far_as_the_edges_allow)
{
    const struct extent photo = {400, 200};
    const struct extent square = {1, 1};
    struct window window = crop_window(
        crop_centred_on((struct crop){.zoom = 100}, photo, square, 110, 199), photo, square);
    ck_assert_double_eq_tol(window.width, 100, 0.01);
    ck_assert_double_eq_tol(window.left, 60, 0.2);
    ck_assert_double_eq_tol(window.top, 100, 0.01);
}
END_TEST

START_TEST(enlarging_blends_one_pixel_into_the_next)
{
    struct image source = {2, 1, (uint32_t[]){0, 0xffffff}};
    struct image large;
    ck_assert(image_fit_crop(&source, (struct crop){0}, (struct extent){40, 20}, 0, 20, &large));
    ck_assert_uint_eq(large.pixels[0], 0);
    ck_assert_uint_eq(large.pixels[39], 0xffffff);
    for (int x = 10; x < 30; x++)
        ck_assert_uint_gt(large.pixels[x], large.pixels[x - 1]);
    image_free(&large);
}
END_TEST

START_TEST(at_its_own_size_an_image_keeps_every_value)
{
    uint32_t greys[256];
    struct image same;
    for (int i = 0; i < COUNT_OF(greys); i++)
        greys[i] = rgb_of(i, i, i);
    ck_assert(image_fit_crop(&(struct image){16, 16, greys}, (struct crop){0},
                             (struct extent){16, 16}, 0, 16, &same));
    ck_assert_mem_eq(same.pixels, greys, sizeof greys);
    image_free(&same);
}
END_TEST

Suite *picture_crop_suite(void)
{
    Suite *suite = suite_create("picture/crop");
    TCase *tests = suite_add_case(suite, "crop");
    tcase_add_loop_test(tests, a_crop_that_is_read_again_shows_what_was_framed, 0, 8);
    tcase_add_test(tests, zooming_in_brings_back_detail_that_the_whole_photo_loses);
    tcase_add_loop_test(tests, shrinking_as_it_is_read_agrees_with_shrinking_afterwards, 0, 2);
    tcase_add_test(tests, a_name_keeps_its_crop_and_a_bad_crop_is_part_of_the_path);
    tcase_add_test(tests, a_window_is_centred_on_a_point_as_far_as_the_edges_allow);
    tcase_add_test(tests, enlarging_blends_one_pixel_into_the_next);
    tcase_add_test(tests, at_its_own_size_an_image_keeps_every_value);
    return suite;
}
