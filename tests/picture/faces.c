/* The colours and paintings of Link-Up's kinds. */
#include "picture/faces.h"
#include "picture/colour.h"
#include "suites.h"

static float luminance(uint32_t rgb)
{
    const float *linear = linear_light_table();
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

Suite *picture_faces_suite(void)
{
    Suite *suite = suite_create("picture/faces");
    TCase *tests = suite_add_case(suite, "faces");
    tcase_add_test(tests, a_colour_is_in_the_palette_and_carries_dark_ink);
    tcase_add_test(tests, the_first_twelve_colours_differ);
    return suite;
}
