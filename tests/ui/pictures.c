/* The player's picture on screen: choosing a file, and the numbers on its tiles. */
#include "picture/samples.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/driver.h"
#include "ui/screens/menus/menus.h"

#include <string.h>
#include <sys/stat.h>

static void open_chooser(void)
{
    ck_assert_int_eq(mkdir("album", S_IRWXU), 0);
    write_png("album/holiday.png", (struct png_form){.width = 32, .height = 32}, quarters);
    sandbox_write("album/broken\033[2J.png", "text", strlen("text"));
    sandbox_write("album/.hidden", "", 0);
    drive("", NULL);
    custom_open(&driven, rules_for_level(PUZZLE_SLIDE, 1));
    press(DOWN DOWN DOWN DOWN "\r");
    assert_shows("Choose a picture");
    press(DOWN "\r");
    assert_shows("holiday.png");
}

START_TEST(a_chosen_file_is_the_picture_of_the_next_game)
{
    open_chooser();
    assert_hides(".hidden");
    press(DOWN DOWN "\r");
    assert_hides("Choose a picture");
    click_text("Start");
    assert_shows("Moves 0");
    ck_assert_ptr_nonnull(strstr(in_play()->picture, "/album/holiday.png"));
}
END_TEST

START_TEST(a_bad_file_is_explained_and_the_chooser_stays)
{
    open_chooser();
    press(DOWN "\r");
    assert_shows("unsupported format");
    assert_hides("\033");
    ck_assert_str_eq(driven.chosen_picture.name, "");
    press(LEFT);
    assert_shows("album/");
    assert_hides("holiday.png");
}
END_TEST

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
    tcase_add_test(tests, a_chosen_file_is_the_picture_of_the_next_game);
    tcase_add_test(tests, a_bad_file_is_explained_and_the_chooser_stays);
    tcase_add_test(tests, with_numbers_off_only_lookalikes_keep_theirs);
    return suite;
}
