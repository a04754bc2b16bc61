/* The colours and paintings of Link-Up's kinds. */
#include "picture/image/colour.h"
#include "picture/picture.h"
#include "suites.h"

#include <math.h>

static float luminance(uint32_t rgb)
{
    const float *linear = light_tables()->linear;
    return 0.2126F * linear[rgb_channel(rgb, 0)] + 0.7152F * linear[rgb_channel(rgb, 1)] +
           0.0722F * linear[rgb_channel(rgb, 2)];
}

START_TEST(a_colour_is_in_the_palette_and_carries_dark_ink)
{
    for (int kind = 1; kind <= FACE_COUNT; kind++) {
        uint32_t colour = face_colour(kind);
        for (int i = 0; i < 3; i++)
            ck_assert_msg(rgb_channel(colour, i) == 0 ||
                              (rgb_channel(colour, i) >= 95 && rgb_channel(colour, i) % 40 == 15),
                          "kind %d is %06x", kind, colour);
        /* Contrast as WCAG defines it. */
        ck_assert_float_gt((luminance(colour) + 0.05F) / (luminance(0x1c1c1c) + 0.05F), 6);
    }
}
END_TEST

START_TEST(the_first_twelve_colours_differ)
{
    for (int kind = 1; kind <= 12; kind++)
        for (int other = 1; other < kind; other++)
            ck_assert_msg(rgb_difference(face_colour(kind), face_colour(other)) > 0.07F,
                          "kinds %d and %d", other, kind);
}
END_TEST

static struct image painted(int kind, int width, int height)
{
    struct artwork artwork = {.scene = face_scene(kind)};
    struct image image;
    ck_assert_msg(artwork_render(&artwork, width, height, &image), "kind %d", kind);
    return image;
}

START_TEST(a_face_keeps_clear_of_the_edge)
{
    for (int kind = 1; kind <= FACE_COUNT; kind++) {
        struct image image = painted(kind, 100, 100);
        int painted_pixels = 0;
        for (int i = 0; i < 100 * 100; i++) {
            if (image.pixels[i] == face_colour(kind))
                continue;
            painted_pixels++;
            if (i % 100 < 3 || i % 100 >= 97 || i / 100 < 3 || i / 100 >= 97)
                ck_abort_msg("kind %d reaches %d, %d", kind, i % 100, i / 100);
        }
        ck_assert_msg(painted_pixels > 2000, "kind %d is a speck", kind);
        image_free(&image);
    }
}
END_TEST

/* Rounding may move an edge by a shade, but a crop or a stretch would move it by pixels. */
START_TEST(an_oblong_face_is_the_square_one_with_margins)
{
    int left = _i ? 12 : 0;
    int top = _i ? 0 : 12;
    struct image square = painted(2, 40, 40);
    struct image oblong = painted(2, 40 + 2 * left, 40 + 2 * top);
    for (int y = -top; y < 40 + top; y++)
        for (int x = -left; x < 40 + left; x++) {
            bool is_margin = x < 0 || y < 0 || x >= 40 || y >= 40;
            uint32_t found = *image_pixel(&oblong, x + left, y + top);
            if (is_margin ? found != face_colour(2)
                          : rgb_difference(found, *image_pixel(&square, x, y)) > 0.3F)
                ck_abort_msg("%06x at %d, %d", found, x, y);
        }
    image_free(&square);
    image_free(&oblong);
}
END_TEST

/* With no green cones, after Machado, Oliveira and Fernandes. */
static uint32_t colour_blind(uint32_t rgb)
{
    static const float weights[3][3] = {
        {0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}};
    float seen[3] = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++)
            seen[i] += weights[i][j] * light_tables()->linear[rgb_channel(rgb, j)];
        seen[i] = fmaxf(seen[i], 0);
    }
    return light_to_rgb(light_tables(), (struct light){seen[0], seen[1], seen[2]});
}

START_TEST(tiny_faces_differ_plainly_in_a_fifth_of_their_pixels)
{
    int side = _i % 2 ? 10 : 8;
    struct image images[FACE_COUNT];
    for (int a = 0; a < FACE_COUNT; a++) {
        images[a] = painted(a + 1, side, side);
        for (int i = 0; i < side * side && _i >= 2; i++)
            images[a].pixels[i] = colour_blind(images[a].pixels[i]);
        for (int b = 0; b < a; b++) {
            int differing = 0;
            for (int i = 0; i < side * side; i++)
                differing += rgb_difference(images[a].pixels[i], images[b].pixels[i]) > 0.1F;
            ck_assert_msg(5 * differing >= side * side, "kinds %d and %d", b + 1, a + 1);
        }
    }
    for (int a = 0; a < FACE_COUNT; a++)
        image_free(&images[a]);
}
END_TEST

START_TEST(mahjong_tiles_differ_plainly_at_40_pixels)
{
    const int side = 40;
    struct image images[MAHJONG_COUNT];
    for (int a = 0; a < MAHJONG_COUNT; a++) {
        ck_assert(artwork_render(&(struct artwork){.scene = mahjong_scene(a + 1)}, side, side,
                                 &images[a]));
        for (int i = 0; i < side * side && _i; i++)
            images[a].pixels[i] = colour_blind(images[a].pixels[i]);
        for (int b = 0; b < a; b++) {
            int differing = 0;
            for (int i = 0; i < side * side; i++)
                differing += rgb_difference(images[a].pixels[i], images[b].pixels[i]) > 0.2F;
            /* That is one bold stroke across a third of the tile. */
            ck_assert_msg(differing >= side, "%s and %s", mahjong_scene(b + 1)->name,
                          mahjong_scene(a + 1)->name);
        }
    }
    for (int a = 0; a < MAHJONG_COUNT; a++)
        image_free(&images[a]);
}
END_TEST

Suite *picture_faces_suite(void)
{
    Suite *suite = suite_create("picture/faces");
    TCase *tests = suite_add_case(suite, "faces");
    tcase_add_test(tests, a_colour_is_in_the_palette_and_carries_dark_ink);
    tcase_add_test(tests, the_first_twelve_colours_differ);
    tcase_add_test(tests, a_face_keeps_clear_of_the_edge);
    tcase_add_loop_test(tests, an_oblong_face_is_the_square_one_with_margins, 0, 2);
    tcase_add_loop_test(tests, tiny_faces_differ_plainly_in_a_fifth_of_their_pixels, 0, 4);
    tcase_add_loop_test(tests, mahjong_tiles_differ_plainly_at_40_pixels, 0, 2);
    return suite;
}
