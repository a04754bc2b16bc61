/* The painter, checked against geometry. */
#include "picture/paint/paint.h"
#include "base/array.h"
#include "picture/image/colour.h"
#include "picture/paint/figures.h"
#include "suites.h"

#include <math.h>

#define PI ((float)M_PI)

static const struct figure dot[] = {DISC(TINT, 75, 50, 20), END};

/* Each is white, on black, and covers `area` square units round the point x, y. */
static const struct {
    struct figure figures[3];
    float area, x, y;
} shapes[] = {
    {{DISC(WHITE, 40, 60, 30)}, PI * 900, 40, 60},
    {{OVAL(WHITE, 50, 40, 30, 10, TURN(30))}, PI * 300, 50, 40},
    {{DISC(WHITE, 50, 50, 30, HOLLOW(10))}, 2 * PI * 30 * 10, 50, 50},
    {{BOX(WHITE, 10.3F, 20.6F, 30, 15)}, 450, 25.3F, 28.1F},
    {{BOX(WHITE, 20, 20, 30, 30, SWELL(10))}, 2100 + PI * 100, 35, 35},
    {{BOX(WHITE, 20, 20, 30, 30, RIM(WHITE, 10))}, 2100 + PI * 100, 35, 35},
    {{BOX(WHITE, -50, -50, 200, 70)}, 2000, 50, 10},
    {{BOX(WHITE, 0, 0, 40, 40, SHEER(75))}, 400, 20, 20},
    {{BAND(WHITE, 0x000001, 0, 60)}, 3000, 50, 20},
    {{SHAPE(WHITE, "M10 10 70 10 10 70")}, 1800, 30, 30},
    {{SHAPE(WHITE, "M10 10 70 10 10 70Z", TURN(90))}, 1800, 70, 30},
    {{SHAPE(WHITE, "M-0.5 0 L20.25 0 20.25 40 -0.5 40Z")}, 810, 10.125F, 20},
    {{SHAPE(WHITE, "M20 80 Q50 -10 80 80Z")}, 1800, 50, 62},
    {{SHAPE(WHITE, "M20 80 C40 20 60 20 80 80Z")}, 1800, 50, 62},
    {{SHAPE(WHITE, "M0 0 60 0 60 60 0 60Z M20 20 20 40 40 40 40 20Z")}, 3200, 30, 30},
    {{SHAPE(WHITE, "M20 0 60 0 60 10 20 10Z", TWIN)}, 600, 50, 5},
    {{LINE(WHITE, 10, "M20 20 50 60")}, 500 + PI * 25, 35, 40},
    {{LINE(WHITE, 10, "M20 50 80 50 20 50")}, 600 + PI * 25, 50, 50},
    {{LINE(WHITE, 10, "M20 20 20 80 80 80 80 20Z")}, 2300 + PI * 25, 50, 50},
    {{DISC(WHITE, 50, 20, 10, AROUND(5))}, PI * 500, 50, 50},
    {{BOX(0, 20, 20, 40, 40), BOX(WHITE, 40, 0, 60, 100, INSIDE)}, 800, 50, 40},
    {{GROUP(dot, WHITE, 30, 30, 50, TURN(90))}, PI * 100, 30, 42.5F},
    {{GROUP(dot, WHITE, 20, 30, 50, TURN(90), TWIN)}, PI * 200, 50, 42.5F},
    {{DISC(WHITE, 50, 50, 10), DISC(WHITE, -30, 50, 10, TWIN)}, PI * 100, 50, 50},
};

START_TEST(a_figure_has_its_area_and_its_middle)
{
    const int side = 150;
    const double unit = 100.0 / side;
    struct image image;
    double area = 0, x = 0, y = 0;
    ck_assert(image_create(&image, side, side) &&
              paint(&image, shapes[_i].figures, side, BRUSH_FINE));
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            double part = rgb_channel(*image_pixel(&image, column, row), 0) * unit * unit / 255;
            area += part;
            x += part * (column + 0.5) * unit;
            y += part * (row + 0.5) * unit;
        }
    ck_assert_double_eq_tol(area, shapes[_i].area, shapes[_i].area / 100);
    ck_assert_double_eq_tol(x / area, shapes[_i].x, 0.1);
    ck_assert_double_eq_tol(y / area, shapes[_i].y, 0.1);
    image_free(&image);
}
END_TEST

static uint32_t corner_pixel(struct figure figure, enum brush brush)
{
    struct image image;
    ck_assert(image_create(&image, 100, 100) &&
              paint(&image, (struct figure[]){figure, END}, 100, brush));
    uint32_t pixel = image.pixels[0];
    image_free(&image);
    return pixel;
}

START_TEST(a_pixel_half_covered_is_half_painted)
{
    ck_assert_uint_eq(corner_pixel((struct figure)BOX(0xff8000, 0.5F, 0, 9, 9), BRUSH_FINE),
                      0x804000);
    ck_assert_uint_eq(corner_pixel((struct figure)BOX(0xff8000, 0, 0.5F, 9, 9), BRUSH_FINE),
                      0x804000);
}
END_TEST

START_TEST(the_broad_brush_drops_detail_and_hardens_edges)
{
    ck_assert_uint_eq(corner_pixel((struct figure)BOX(WHITE, 0, 0, 9, 9, FINE), BRUSH_FINE), WHITE);
    ck_assert_uint_eq(corner_pixel((struct figure)BOX(WHITE, 0, 0, 9, 9, FINE), BRUSH_BROAD), 0);
    ck_assert_uint_eq(corner_pixel((struct figure)BOX(WHITE, 0.2F, 0, 9, 9), BRUSH_BROAD), WHITE);
}
END_TEST

static const char *const misspelt[] = {"10 10", "M10", "M0 0 Q1 1", "M0 0 A1 1", "M0 0 9 9Z 1 1"};

START_TEST(a_misspelt_path_fails)
{
    struct image image;
    ck_assert(image_create(&image, 20, 20));
    ck_assert(!paint(&image, (struct figure[]){SHAPE(WHITE, misspelt[_i]), END}, 20, BRUSH_FINE));
    image_free(&image);
}
END_TEST

Suite *picture_paint_suite(void)
{
    Suite *suite = suite_create("picture/paint");
    TCase *tests = suite_add_case(suite, "paint");
    tcase_add_loop_test(tests, a_figure_has_its_area_and_its_middle, 0, COUNT_OF(shapes));
    tcase_add_test(tests, a_pixel_half_covered_is_half_painted);
    tcase_add_test(tests, the_broad_brush_drops_detail_and_hardens_edges);
    tcase_add_loop_test(tests, a_misspelt_path_fails, 0, COUNT_OF(misspelt));
    return suite;
}
