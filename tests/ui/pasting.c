/* A board given as text: pasted on a menu, or as the value of --board. */
#include "base/array.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/driver.h"
#include "ui/screens/menus/menus.h"

#include <sys/stat.h>

#define PASTED(text) "\033[200~" text "\033[201~"

static void open_menu(enum puzzle puzzle, bool is_custom)
{
    struct rules rules = rules_for_level(puzzle, 1);
    rules.shift = puzzle == PUZZLE_LINK ? SHIFT_DOWN : SHIFT_NONE;
    drive("", NULL);
    if (is_custom)
        show_custom(&driven, rules);
    else
        show_levels(&driven, puzzle);
    press("");
}

START_TEST(a_pasted_link_board_is_played_with_the_chosen_shift)
{
    open_menu(PUZZLE_LINK, _i);
    press(PASTED("A\t\tB\r\nB\tA\t\r\n"));
    assert_shows("Moves 0");
    ck_assert_str_eq(link_board_text(), "A.B/BA.");
    ck_assert_int_eq(in_play()->game.rules.origin, ORIGIN_FILE);
    ck_assert_int_eq(in_play()->game.rules.shift, _i ? SHIFT_DOWN : SHIFT_NONE);
}
END_TEST

START_TEST(a_pasted_sliding_board_is_played_and_its_note_shown)
{
    open_menu(PUZZLE_SLIDE, _i);
    press(PASTED("Start:\r[[1, 2, 3],\r [4, 0, 5]]"));
    assert_shows("Line 1: 'Start:' is read as a title");
    press(LEFT);
    assert_shows("Solved");
}
END_TEST

static const struct {
    enum puzzle puzzle;
    const char *paste, *cause;
} refused[] = {
    {PUZZLE_SLIDE, PASTED("2 1/3 0"), "unsolvable"},
    {PUZZLE_SLIDE, PASTED("1 2/%s 0"), "'%s' is not a number"},
    {PUZZLE_LINK, PASTED("../.."), "no tiles"},
    {PUZZLE_LINK, PASTED("ABA\rAB"), "ragged"},
};

START_TEST(a_bad_paste_is_refused_and_the_menu_stays)
{
    open_menu(refused[_i].puzzle, false);
    press(refused[_i].paste);
    assert_shows(refused[_i].cause);
    assert_shows("Choose a level");
}
END_TEST

START_TEST(a_word_with_a_slash_is_a_board_unless_it_names_a_file)
{
    drive("link --board AB/BA", NULL);
    ck_assert_str_eq(link_board_text(), "AB/BA");
    ck_assert_int_eq(mkdir("AB", 0700), 0);
    sandbox_write("AB/BA", "ZZ/", 3);
    drive("link --board AB/BA", NULL);
    ck_assert_str_eq(link_board_text(), "ZZ/");
}
END_TEST

START_TEST(a_note_on_the_board_option_shows_in_the_game)
{
    drive("link --board A-B/B-A", NULL);
    assert_shows("Line 1: '-' is read as a tile; if it is an empty cell, give --empty=-.");
    drive("link --board A-B/B-A --empty=-", NULL);
    ck_assert_str_eq(link_board_text(), "A.B/B.A");
    assert_hides("Line 1");
}
END_TEST

Suite *ui_pasting_suite(void)
{
    Suite *suite = suite_create("ui/pasting");
    TCase *tests = suite_add_driven_case(suite, "pasting");
    tcase_add_loop_test(tests, a_pasted_link_board_is_played_with_the_chosen_shift, 0, 2);
    tcase_add_loop_test(tests, a_pasted_sliding_board_is_played_and_its_note_shown, 0, 2);
    tcase_add_loop_test(tests, a_bad_paste_is_refused_and_the_menu_stays, 0, COUNT_OF(refused));
    tcase_add_test(tests, a_word_with_a_slash_is_a_board_unless_it_names_a_file);
    tcase_add_test(tests, a_note_on_the_board_option_shows_in_the_game);
    return suite;
}
