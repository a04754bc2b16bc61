/* The player's own picture files. Each is called "picture", so only its content can tell. */
#include "base/array.h"
#include "picture/image/colour.h"
#include "picture/picture.h"
#include "picture/samples.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    JPEG_LOSS = 6
};

static uint32_t pixel_at(int width, int height, int x, int y)
{
    struct picture picture;
    struct problem problem = {0};
    struct image image = {0};
    bool opened = picture_open(&picture, "picture", &problem);
    ck_assert_msg(opened, "%s", problem.message);
    ck_assert(artwork_render(&picture.artwork, width, height, &image));
    uint32_t pixel = *image_pixel(&image, x, y);
    image_free(&image);
    picture_close(&picture);
    return pixel;
}

static void assert_near(uint32_t found, uint32_t expected, int tolerance)
{
    for (int i = 0; i < 3; i++)
        ck_assert_msg(abs(rgb_channel(found, i) - rgb_channel(expected, i)) <= tolerance,
                      "%06x in place of %06x", found, expected);
}

/* `order` has the number of the colour in each corner, in reading order. */
static void assert_corners(const char *order, enum sample_colours colours, int tolerance)
{
    for (int i = 0; i < 4; i++) {
        uint32_t colour = quarter_colours[order[i] - '0'];
        assert_near(pixel_at(4, 4, i % 2 * 3, i / 2 * 3),
                    colours == SAMPLE_GREY ? (uint32_t)rgb_channel(colour, 1) * 0x010101 : colour,
                    tolerance);
    }
}

static const struct png_form png_forms[] = {
    {.width = 2, .height = 2},
    {.width = 2, .height = 2, .interlaced = true},
    {.width = 37, .height = 21, .interlaced = true},
    {.width = 1401, .height = 1355, .interlaced = true},
    {.width = 32, .height = 32, .colours = SAMPLE_PALETTE},
    {.width = 32, .height = 32, .colours = SAMPLE_GREY},
    {.width = 32, .height = 32, .colours = SAMPLE_GREY, .sixteen_bits = true},
    {.width = 32, .height = 32, .sixteen_bits = true},
    {.width = 32, .height = 32, .colours = SAMPLE_ALPHA, .sixteen_bits = true, .interlaced = true},
    {.width = 5000, .height = 4},
    {.width = 4, .height = 5000, .interlaced = true},
};

START_TEST(every_form_of_png_gives_the_same_picture)
{
    write_png("picture", png_forms[_i], quarters);
    assert_corners("0123", png_forms[_i].colours, 1);
}
END_TEST

static const struct jpeg_form jpeg_forms[] = {
    {.width = 64, .height = 64},
    {.width = 64, .height = 64, .progressive = true},
    {.width = 64, .height = 64, .colours = SAMPLE_GREY},
    {.width = 64, .height = 64, .colours = SAMPLE_CMYK},
    {.width = 64, .height = 64, .colours = SAMPLE_YCCK, .progressive = true},
    {.width = 1701, .height = 1603},
};

START_TEST(every_form_of_jpeg_gives_the_same_picture)
{
    write_jpeg("picture", jpeg_forms[_i], quarters);
    assert_corners("0123", jpeg_forms[_i].colours, JPEG_LOSS);
}
END_TEST

static const struct webp_form webp_forms[] = {
    {.width = 64, .height = 64},
    {.width = 2, .height = 2, .lossless = true},
    {.width = 1401, .height = 1303},
};

START_TEST(every_form_of_webp_gives_the_same_picture)
{
    write_webp("picture", webp_forms[_i], quarters);
    assert_corners("0123", SAMPLE_RGB, webp_forms[_i].lossless ? 0 : JPEG_LOSS);
}
END_TEST

START_TEST(a_jpeg_may_lack_its_end_marker)
{
    write_jpeg("picture", jpeg_forms[_i], quarters);
    for (int missing = 1; missing <= 2; missing++) {
        ck_assert_int_eq(truncate("picture", (off_t)file_size("picture") - 1), 0);
        assert_corners("0123", jpeg_forms[_i].colours, JPEG_LOSS);
    }
}
END_TEST

START_TEST(a_jpeg_of_2x2_pixels_is_enough)
{
    write_jpeg("picture", (struct jpeg_form){.width = 2, .height = 2, .colours = SAMPLE_GREY},
               quarters);
    assert_corners("0123", SAMPLE_GREY, 2 * JPEG_LOSS);
}
END_TEST

START_TEST(each_exif_orientation_is_turned_upright)
{
    static const char *const upright[] = {"0123", "1032", "3210", "2301",
                                          "0213", "2031", "3120", "1302"};
    write_jpeg("picture", (struct jpeg_form){.width = 96, .height = 64, .orientation = _i + 1},
               quarters);
    assert_corners(upright[_i], SAMPLE_RGB, JPEG_LOSS);
    write_png("picture", (struct png_form){.width = 96, .height = 64, .orientation = _i + 1},
              quarters);
    assert_corners(upright[_i], SAMPLE_RGB, 1);
    write_webp("picture", (struct webp_form){96, 64, true, _i + 1}, quarters);
    assert_corners(upright[_i], SAMPLE_RGB, 1);
}
END_TEST

static uint32_t clear_on_the_left(int x, int y, int width, int height)
{
    return x < width / 2 ? 0xff000000 : quarters(x, y, width, height);
}

START_TEST(what_is_transparent_shows_light_grey)
{
    struct png_form png = {.width = 8, .height = 8, .colours = _i ? SAMPLE_PALETTE : SAMPLE_ALPHA};
    if (_i == 2)
        write_webp("picture", (struct webp_form){8, 8, true, 0}, clear_on_the_left);
    else
        write_png("picture", png, clear_on_the_left);
    assert_near(pixel_at(2, 2, 0, 0), 0xd8d8d8, 1);
    assert_near(pixel_at(2, 2, 1, 0), quarter_colours[1], 1);
}
END_TEST

static uint32_t black_outside_the_middle_square(int x, int y, int width, int height)
{
    int side = width < height ? width : height;
    bool inside = abs(2 * x + 1 - width) < side && abs(2 * y + 1 - height) < side;
    return inside ? quarters(x, y, width, height) : 0;
}

START_TEST(an_oblong_picture_is_cropped_and_not_stretched)
{
    write_png("picture", (struct png_form){.width = _i ? 16 : 48, .height = _i ? 48 : 16},
              black_outside_the_middle_square);
    assert_corners("0123", SAMPLE_RGB, 1);
    assert_near(pixel_at(_i ? 4 : 12, _i ? 12 : 4, 0, 0), 0, 0);
}
END_TEST

static uint32_t chequers(int x, int y, int width, int height)
{
    (void)width;
    (void)height;
    return (x + y) % 2 ? 0xffffff : 0;
}

START_TEST(black_and_white_average_in_linear_light)
{
    /* The larger is shrunk as it is read, too. */
    int side = _i ? 1280 : 16;
    write_png("picture", (struct png_form){.width = side, .height = side}, chequers);
    assert_near(pixel_at(2, 2, 1, 1), 0xbcbcbc, 1);
}
END_TEST

START_TEST(a_misleading_name_makes_no_difference)
{
    struct picture picture;
    struct problem problem;
    write_png("really-png.jpg", png_forms[0], quarters);
    ck_assert(picture_open(&picture, "really-png.jpg", &problem));
    picture_close(&picture);
}
END_TEST

static void assert_picture_refused(const char *cause)
{
    char message[100];
    assert_refused("slide --picture picture", "",
                   text_format(message, sizeof message, "picture: %s", cause));
}

START_TEST(what_is_no_picture_is_refused_by_name_and_cause)
{
    assert_picture_refused("No such file");
    ck_assert_int_eq(mkdir("picture", S_IRWXU), 0);
    assert_picture_refused("Is a directory");
    ck_assert_int_eq(rmdir("picture"), 0);
    sandbox_write("picture", "", 0);
    assert_picture_refused("the file is empty");
    sandbox_write("picture", "text", strlen("text"));
    assert_picture_refused("unsupported format: not a PNG, JPEG or WebP file");
}
END_TEST

START_TEST(other_formats_are_named_with_a_way_to_convert_them)
{
    static const char *const files[][2] = {
        {"\0\0\0\30ftypheic", "unsupported format: HEIC; convert it with: heif-convert"},
        {"\0\0\0\34ftypavif", "unsupported format: AVIF; convert it with: avifdec"},
        {"GIF89a\1\0\1\0\0\0", "unsupported format: GIF; with ImageMagick: convert"},
        {"BM\106\0\0\0\0\0\0\0\66\0", "unsupported format: BMP; with ImageMagick: convert"},
    };
    sandbox_write("picture", files[_i][0], 12);
    assert_picture_refused(files[_i][1]);
}
END_TEST

START_TEST(reading_stops_when_it_is_abandoned)
{
    atomic_bool abandoned = false;
    struct decode_request request = {.path = "picture", .side = 8, .abandoned = &abandoned};
    struct image image = {0};
    struct problem problem;
    if (_i == 0)
        write_png("picture", png_forms[2], quarters);
    else if (_i == 1)
        write_jpeg("picture", jpeg_forms[0], quarters);
    else
        write_webp("picture", webp_forms[0], quarters);
    ck_assert(decode_file(request, &image, &problem));
    image_free(&image);
    abandoned = true;
    ck_assert(!decode_file(request, &image, &problem));
}
END_TEST

START_TEST(a_file_cut_short_anywhere_is_called_truncated)
{
    const off_t signature = _i == 3 ? 12 : 4;
    if (_i == 3)
        write_webp("picture", webp_forms[0], quarters);
    else if (_i == 2)
        write_png("picture", png_forms[2], quarters);
    else
        write_jpeg("picture", jpeg_forms[_i], quarters);
    for (off_t size = (off_t)file_size("picture") - 3; size >= signature; size--) {
        struct picture picture;
        struct problem problem;
        ck_assert_int_eq(truncate("picture", size), 0);
        ck_assert_msg(!picture_open(&picture, "picture", &problem), "%ld bytes pass", (long)size);
        ck_assert_str_eq(problem.message, "the file is truncated");
    }
    assert_picture_refused("the file is truncated");
}
END_TEST

static void claim_jpeg_side(bool progressive, int side)
{
    write_jpeg("picture",
               (struct jpeg_form){
                   .width = 8, .height = 8, .colours = SAMPLE_CMYK, .progressive = progressive},
               quarters);
    size_t size = file_size("picture");
    char *bytes = sandbox_read("picture");
    char *frame = memmem(bytes, size, progressive ? "\xff\xc2" : "\xff\xc0", 2);
    ck_assert_ptr_nonnull(frame);
    frame[5] = frame[7] = (char)(side >> 8);
    frame[6] = frame[8] = (char)side;
    sandbox_write("picture", bytes, size);
    free(bytes);
}

START_TEST(an_oversized_picture_is_refused_from_its_header)
{
    static const char png_of_20000_squared[] =
        "\211PNG\r\n\32\n"
        "\0\0\0\15IHDR\0\0\116\40\0\0\116\40\10\2\0\0\0\154\22\321\156"
        "\0\0\0\1IDAT";
    claim_jpeg_side(false, 15000);
    assert_picture_refused("too large: over the limit of 200 megapixels");
    claim_jpeg_side(true, 10000);
    assert_picture_refused("too large: decoding it would pass the limit of 512 MiB");
    sandbox_write("picture", png_of_20000_squared, sizeof png_of_20000_squared);
    assert_picture_refused("too large: over the limit of 200 megapixels");
}
END_TEST

START_TEST(the_256_colours_are_matched_by_eye)
{
    ck_assert_int_eq(rgb_to_xterm(0xff0000), 196);
    ck_assert_int_eq(rgb_to_xterm(0x5f87af), 67);
    ck_assert_int_eq(rgb_to_xterm(0x777675), 243);
}
END_TEST

Suite *picture_decode_suite(void)
{
    Suite *suite = suite_create("picture/decode");
    TCase *tests = suite_add_case(suite, "decode");
    tcase_add_loop_test(tests, every_form_of_png_gives_the_same_picture, 0, COUNT_OF(png_forms));
    tcase_add_loop_test(tests, every_form_of_jpeg_gives_the_same_picture, 0, COUNT_OF(jpeg_forms));
    tcase_add_loop_test(tests, every_form_of_webp_gives_the_same_picture, 0, COUNT_OF(webp_forms));
    tcase_add_loop_test(tests, a_jpeg_may_lack_its_end_marker, 0, COUNT_OF(jpeg_forms));
    tcase_add_loop_test(tests, other_formats_are_named_with_a_way_to_convert_them, 0, 4);
    tcase_add_loop_test(tests, reading_stops_when_it_is_abandoned, 0, 3);
    tcase_add_test(tests, a_jpeg_of_2x2_pixels_is_enough);
    tcase_add_loop_test(tests, each_exif_orientation_is_turned_upright, 0, 8);
    tcase_add_loop_test(tests, what_is_transparent_shows_light_grey, 0, 3);
    tcase_add_loop_test(tests, an_oblong_picture_is_cropped_and_not_stretched, 0, 2);
    tcase_add_loop_test(tests, black_and_white_average_in_linear_light, 0, 2);
    tcase_add_test(tests, a_misleading_name_makes_no_difference);
    tcase_add_test(tests, what_is_no_picture_is_refused_by_name_and_cause);
    tcase_add_loop_test(tests, a_file_cut_short_anywhere_is_called_truncated, 0, 4);
    tcase_add_test(tests, an_oversized_picture_is_refused_from_its_header);
    tcase_add_test(tests, the_256_colours_are_matched_by_eye);
    return suite;
}
