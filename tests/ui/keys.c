/* Keys as people really have them: chords, other layouts, and bindings of their own. */
#include "base/array.h"
#include "suites.h"
#include "system/paths.h"
#include "ui/driver.h"
#include "ui/live.h"
#include "ui/screens/game/game.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define NEARLY_SOLVED "1 2 3/4 5 6/0 7 8"

static void write_keys(const char *text)
{
    char path[PATH_MAX];
    key_file_path(path);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void press_with_alt(uint32_t key)
{
    app_input(&driven, (struct input){.type = INPUT_KEY, .key = KEY_WITH_ALT | key},
              driven.display.now);
    resize_to(80, 24);
}

START_TEST(an_alt_chord_does_nothing_unless_it_is_bound)
{
    write_keys("tip = t Alt-i\n");
    drive("link", NULL);
    press(" ");
    for (const char *key = "ftq"; *key; key++)
        press_with_alt((uint32_t)*key);
    ck_assert(in_view()->link.pick.row && !driven.quitting);
    ck_assert_pstr_eq(unranked_reason(&in_play()->game), NULL);
    press_with_alt('i');
    ck_assert_pstr_ne(unranked_reason(&in_play()->game), NULL);
}
END_TEST

START_TEST(full_width_forms_and_chinese_punctuation_act_as_ascii)
{
    drive("slide", NEARLY_SOLVED);
    press("ｈ");
    assert_shows("Moves 1");
    press("？");
    assert_shows("Help");
    press(ESCAPE "。");
    pass_time(1000);
    assert_shows("Solved");
}
END_TEST

START_TEST(a_letter_of_another_layout_says_to_switch)
{
    drive("slide", NEARLY_SOLVED);
    press(_i ? "е" : "他");
    assert_shows("Switch your keyboard");
    press(LEFT);
    assert_shows("Moves 1");
    assert_hides("Switch your keyboard");
}
END_TEST

START_TEST(a_rebound_key_works_and_the_bar_help_and_messages_follow)
{
    write_keys("\xef\xbb\xbf# mine\r\nundo = z Backspace\r\n\r\nView=t\r\n");
    drive("slide", NEARLY_SOLVED);
    assert_shows("z undo");
    assert_hides("t tip");
    press(LEFT "u");
    ck_assert_int_eq(in_play()->game.steps_played, 1);
    press("\177");
    ck_assert_int_eq(in_play()->game.steps_played, 0);
    press("t");
    assert_shows("t goes back to your board");
    press("?");
    assert_shows("Backspace");
}
END_TEST

START_TEST(a_bad_line_is_named_and_the_rest_still_load)
{
    static const char *const lines[][2] = {
        {"unod = x", "line 2: no action is called 'unod'"},
        {"tip = Shift-Lock", "line 2: no key is called 'Shift-Lock'"},
        {"tip x", "line 2: write an action, = and its keys"},
        {"tip = Ctrl-C", "line 2: Ctrl-C cannot be rebound"},
        {"%s%n = x", "line 2: no action is called '%s%n'"},
    };
    char text[100];
    write_keys(text_format(text, sizeof text, "view = i\n%s\nundo = z\n", lines[_i][0]));
    live_start("slide", NEARLY_SOLVED);
    await(lines[_i][1]);
    live_assert(pty_shows(&live, "z undo") && pty_shows(&live, "i view") &&
                pty_shows(&live, "t tip"));
}
END_TEST

static const char *key_of_arrow_shown(void)
{
    static const char *const arrows[][2] = {{"↑", UP}, {"↓", DOWN}, {"←", LEFT}, {"→", RIGHT}};
    const struct slide_board *board = &in_play()->game.board.slide;
    for (int cell = 0; cell < slide_cells(board); cell++)
        for (int i = 0; i < COUNT_OF(arrows); i++)
            if (place_shows(place_of(cell), arrows[i][0]))
                return arrows[i][1];
    ck_abort_msg("no arrow in\n%.3500s", screen_text());
    return "";
}

START_TEST(a_tip_shows_the_arrow_to_press_even_when_they_are_reversed)
{
    drive("slide", "1 2 3/4 5 6/7 0 8");
    turn(SETTING_REVERSE, _i);
    press("t");
    press(key_of_arrow_shown());
    assert_shows("Solved");
}
END_TEST

START_TEST(so_does_the_lesson)
{
    drive("", NULL);
    turn(SETTING_REVERSE, _i);
    ck_assert(show_game(&driven, (struct game_request){FROM_LESSON, .rules.puzzle = PUZZLE_SLIDE}));
    resize_to(80, 24);
    press(key_of_arrow_shown());
    ck_assert_int_eq(in_play()->game.moves, 1);
}
END_TEST

START_TEST(a_rebound_action_moves_no_other_key)
{
    write_keys("restart = z\nfaster = F\nnumbers = N\nauto = A\n");
    drive("speed", NULL);
    ck_assert_int_eq(action_of_key(KEYS_OF_CROPPING, 'r'), ACTION_RESET_CROP);
    ck_assert_int_eq(action_of_key(KEYS_OF_CROPPING, '+'), ACTION_ZOOM_IN);
    ck_assert_int_eq(action_of_key(KEYS_OF_MENUS, 'r'), ACTION_RACE_GHOST);
    ck_assert_int_eq(action_of_key(KEYS_OF_REPLAYS, 'o'), ACTION_PLAY);
    assert_shows("# colours");
    press("#");
    ck_assert_int_eq(display_setting(&driven.display, SETTING_COLOURS), COLOURS_BY_ROWS);
}
END_TEST

START_TEST(an_action_that_keeps_its_key_leaves_it_to_those_that_share_it)
{
    write_keys("restart = r 1\nauto = o 2\nzoom-in = + 3\nundo = -\n");
    drive("", NULL);
    ck_assert_int_eq(action_of_key(KEYS_OF_MENUS, 'r'), ACTION_RACE_GHOST);
    ck_assert_int_eq(action_of_key(KEYS_OF_CROPPING, 'r'), ACTION_RESET_CROP);
    ck_assert_int_eq(action_of_key(KEYS_OF_REPLAYS, 'o'), ACTION_PLAY);
    ck_assert_int_eq(action_of_key(KEYS_EVERYWHERE, '+'), ACTION_FASTER);
    ck_assert_int_eq(action_of_key(KEYS_OF_CROPPING, '-'), ACTION_UNDO);
}
END_TEST

START_TEST(a_hint_is_left_out_if_its_action_has_no_key)
{
    char text[LINE_BYTES];
    write_keys("redo = i t x\nrewind = 1\n");
    drive("slide", NULL);
    assert_shows("Slide tiles into the gap, by arrow or click.");
    assert_hides("lesson");
    assert_hides("New to it");
    assert_hides("tip");
    assert_hides("none");
    press("?");
    assert_hides("none");
    press(ESCAPE ESCAPE);
    assert_hides("none");
    press("\r");
    assert_hides("none");
    ck_assert_str_eq(with_keys(text, sizeof text, "No win: {shuffle} shuffles."), "No win.");
    ck_assert_str_eq(with_keys(text, sizeof text, "Stuck. {tip} tips; {undo} undoes."),
                     "Stuck. u undoes.");
    ck_assert_str_eq(with_keys(text, sizeof text, "输了：按 {shuffle} 洗牌。"), "输了。");
}
END_TEST

Suite *ui_keys_suite(void)
{
    Suite *suite = suite_create("ui/keys");
    TCase *tests = suite_add_driven_case(suite, "keys");
    tcase_add_test(tests, an_alt_chord_does_nothing_unless_it_is_bound);
    tcase_add_test(tests, full_width_forms_and_chinese_punctuation_act_as_ascii);
    tcase_add_loop_test(tests, a_letter_of_another_layout_says_to_switch, 0, 2);
    tcase_add_test(tests, a_rebound_key_works_and_the_bar_help_and_messages_follow);
    tcase_add_loop_test(tests, a_tip_shows_the_arrow_to_press_even_when_they_are_reversed, 0, 2);
    tcase_add_loop_test(tests, so_does_the_lesson, 0, 2);
    tcase_add_loop_test(suite_add_live_case(suite, "file"),
                        a_bad_line_is_named_and_the_rest_still_load, 0, 5);
    tcase_add_test(tests, a_rebound_action_moves_no_other_key);
    tcase_add_test(tests, an_action_that_keeps_its_key_leaves_it_to_those_that_share_it);
    tcase_add_test(tests, a_hint_is_left_out_if_its_action_has_no_key);
    return suite;
}
