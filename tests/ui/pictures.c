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
    resize_to(80, 20);
    ck_assert(place_shows(place_of(3), "3"));
    turn(SETTING_NUMBERS, false);
    ck_assert(place_shows(place_of(0), "1"));
    ck_assert(place_shows(place_of(1), "2"));
    ck_assert(!place_shows(place_of(3), "3"));
}
END_TEST

static bool shows_pieces(void)
{
    const struct canvas *canvas = &driven.display.canvas;
    ck_assert_int_gt(canvas->placement_count, 0);
    return !artwork_is_blank(&canvas->placements[0].sprite.artwork);
}

START_TEST(with_pixels_a_picture_stays_while_a_tile_has_twenty_of_them)
{
    drive("slide --size 7x7", NULL);
    ck_assert(!shows_pieces());
    use_pixels();
    ck_assert(shows_pieces());
    drive("slide --size 16x16", NULL);
    use_pixels();
    ck_assert(!shows_pieces());
    driven.display.canvas.look.cell_height = 20;
    resize_to(80, 24);
    ck_assert(shows_pieces());
}
END_TEST

START_TEST(only_a_picture_has_a_goal_and_in_a_race_it_costs_the_board_nothing)
{
    drive("slide --picture numbers", NULL);
    assert_hides("Goal");
    drive("slide", NULL);
    assert_shows("Goal");
    int height = place_of(0).height;
    drive("slide --rival 1", NULL);
    pass_time(5000);
    ck_assert(shows_pieces());
    ck_assert_int_eq(place_of(0).height, height);
}
END_TEST

START_TEST(a_window_too_small_for_the_picture_names_one_that_will_do)
{
    drive("slide --size 8x8 --seed 1", NULL);
    assert_shows("The picture needs a window of 49x28");
    resize_to(49, 27);
    ck_assert(!shows_pieces());
    resize_to(49, 28);
    ck_assert(shows_pieces());
    assert_hides("The picture needs");
    drive("slide --size 8x8 --picture numbers", NULL);
    assert_hides("The picture needs");
}
END_TEST

START_TEST(a_terminal_that_cannot_show_the_picture_is_told_what_it_lacks)
{
    drive("slide", NULL);
    driven.display.canvas.look.depth = DEPTH_16;
    resize_to(80, 24);
    assert_shows("256 colours");
    driven.display.canvas.look.repertoire = REPERTOIRE_ASCII;
    resize_to(80, 24);
    assert_shows("block characters");
}
END_TEST

Suite *ui_pictures_suite(void)
{
    Suite *suite = suite_create("ui/pictures");
    TCase *tests = suite_add_driven_case(suite, "pictures");
    tcase_add_test(tests, with_numbers_off_only_lookalikes_keep_theirs);
    tcase_add_test(tests, a_window_too_small_for_the_picture_names_one_that_will_do);
    tcase_add_test(tests, a_terminal_that_cannot_show_the_picture_is_told_what_it_lacks);
    tcase_add_test(tests, with_pixels_a_picture_stays_while_a_tile_has_twenty_of_them);
    tcase_add_test(tests, only_a_picture_has_a_goal_and_in_a_race_it_costs_the_board_nothing);
    return suite;
}
