/* The player's picture on screen: the numbers on its tiles. */
#include "picture/samples.h"
#include "suites.h"
#include "ui/driver.h"

static uint32_t red_on_top(int x, int y, int width, int height)
{
    return quarters(y < height / 2 ? 0 : x, y, width, height);
}

START_TEST(with_numbers_off_only_lookalikes_keep_theirs)
{
    write_png("photo", (struct png_form){.width = 32, .height = 32}, red_on_top);
    drive("slide --picture photo", "1 2/0 3");
    ck_assert(place_shows(place_of(3), "3"));
    turn(SETTING_NUMBERS, false);
    ck_assert(place_shows(place_of(0), "1"));
    ck_assert(place_shows(place_of(1), "2"));
    ck_assert(!place_shows(place_of(3), "3"));
}
END_TEST

Suite *ui_pictures_suite(void)
{
    Suite *suite = suite_create("ui/pictures");
    TCase *tests = suite_add_driven_case(suite, "pictures");
    tcase_add_test(tests, with_numbers_off_only_lookalikes_keep_theirs);
    return suite;
}
