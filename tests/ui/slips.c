/* A key too many or a click too soon must cost the player nothing. */
#include "base/array.h"
#include "core/ranking.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

START_TEST(auto_solve_keeps_its_pace_after_going_back)
{
    drive("link", "ABA.CD/BAA.CD");
    take("1,6-2,6");
    take("1,3-2,3");
    take("1,5-2,5");
    press("o");
    const struct game *game = &in_play()->game;
    for (int waited = 0; waited < 60000 && !game_is_over(game); waited += 10) {
        int before = game->event_count;
        pass_time(10);
        ck_assert_int_le(game->event_count - before, 1);
    }
    assert_shows("Solved");
}
END_TEST

START_TEST(asking_again_for_the_same_tip_is_free)
{
    drive("arcade --seed 1", NULL);
    int tips = in_play()->game.run.tips;
    press("ttt");
    pass_time(1000);
    press("t");
    pass_time(1000);
    ck_assert_int_eq(in_play()->game.run.tips, tips - 1);
}
END_TEST

START_TEST(any_key_between_two_presses_cancels_the_question)
{
    drive("link", "AABB/");
    take("1,1-1,2");
    press("nzn");
    ck_assert_str_eq(link_board_text(), "..BB/");
    assert_shows("Press n again");
}
END_TEST

START_TEST(a_double_click_on_the_last_pair_keeps_the_tally)
{
    struct link_plan proof;
    union board board;
    drive("arcade --seed 1", NULL);
    struct rules rules = arcade_stage_rules(1, 0);
    rules_deal(&rules, &board, &proof);
    for (int i = 0; i < proof.count - 1; i++)
        click_pair(proof.moves[i]);
    struct link_pair last = proof.moves[proof.count - 1];
    struct rect place = rect_centred(place_of(cell_number(last.to)), 1, 1);
    click_pair(last);
    pass_time(100);
    click_at(place.x, place.y);
    pass_time(2000);
    assert_shows("Stage 1 cleared");
}
END_TEST

START_TEST(escape_at_a_question_stays_in_the_game)
{
    drive("link", "AABB/");
    take("1,1-1,2");
    press("x" ESCAPE);
    assert_shows("Moves 1");
    assert_hides("again");
}
END_TEST

START_TEST(the_mouse_alone_answers_a_question_either_way)
{
    drive("link", "AABB/");
    resize_to(100, 24);
    take("1,1-1,2");
    click_text("n new");
    click_text("Esc back");
    assert_hides("again");
    ck_assert_str_eq(link_board_text(), "..BB/");
    click_text("? help");
    click_text("restart this board");
    click_text("r restart");
    ck_assert_str_eq(link_board_text(), "AABB/");
}
END_TEST

START_TEST(only_the_help_of_a_game_in_play_offers_to_use_its_keys)
{
    drive("", NULL);
    press("?");
    assert_shows("These keys work in a game.");
    drive("slide --method", NULL);
    int speed = in_play()->aids.auto_solver.playback.speed;
    press("?");
    assert_shows("Press or click a key");
    click_text("auto-solve faster");
    ck_assert_int_gt(in_play()->aids.auto_solver.playback.speed, speed);
}
END_TEST

START_TEST(a_stray_restart_does_not_cost_the_daily_attempt)
{
    drive("daily slide", NULL);
    press("r");
    ck_assert(!in_play()->game.restarted);
}
END_TEST

START_TEST(the_mouse_can_still_leave_the_screen_that_turns_it_off)
{
    drive("", NULL);
    click_text("Settings");
    struct rect row = place_of(SETTING_MOUSE);
    click_at(row.x + row.width - 2, row.y);
    click_text("Esc back");
    assert_shows("Two tile puzzles");
    assert_shows("The mouse is off.");
    ck_assert_int_eq(display_setting(&driven.display, SETTING_MOUSE), 0);
}
END_TEST

START_TEST(the_arcade_has_its_own_help)
{
    drive("arcade", NULL);
    press("?");
    assert_shows("time bar");
    assert_hides("undo");
}
END_TEST

START_TEST(a_board_with_its_solution_reads_as_the_board)
{
    drive("link", "AB/AB\t1,1-2,1 1,2-2,2");
    ck_assert_str_eq(link_board_text(), "AB/AB");
}
END_TEST

START_TEST(a_tile_in_both_of_a_reviews_pairs_has_both_signs)
{
    drive("link", "AB/BA/AA");
    take("3,1-3,2");
    press("e");
    pass_time(100);
    int blamed = 0;
    for (int column = 1; column <= 2; column++)
        blamed += place_shows(place_of(cell_number(cell_at(3, column))), "×");
    ck_assert_int_eq(blamed, 2);
    assert_shows("»");
}
END_TEST

/* As a keyboard does it: a pause after the first press, and then repeats for a second. */
static void hold(const char *key, int gap_ms)
{
    press_in_haste(key);
    pass_time(500);
    for (int held = 0; held < 1000; held += gap_ms) {
        press_in_haste(key);
        pass_time(gap_ms);
    }
    pass_time(1000);
}

static void make_a_move(void)
{
    struct link_plan proof;
    union board board;
    rules_deal(&in_play()->game.rules, &board, &proof);
    if (game_is_link(&in_play()->game))
        click_pair(proof.moves[0]);
    else
        press(DOWN);
    assert_shows("Moves 1");
}

static const struct {
    const char *command, *key;
} questions[] = {{"link", "r"},   {"link", "n"},       {"link", "x"},
                 {"link", "o"},   {"slide", "."},      {"slide", ">"},
                 {"arcade", "r"}, {"daily link", "t"}, {"speed", "q"}};

static bool is_untouched(uint64_t seed)
{
    const struct game *game = &in_play()->game;
    return !driven.quitting && game->rules.seed == seed && game->event_count == 1;
}

START_TEST(a_held_key_confirms_nothing)
{
    static const int gaps[] = {2, 33, 120};
    const char *key = questions[_i].key;
    drive(questions[_i].command, NULL);
    make_a_move();
    uint64_t seed = in_play()->game.rules.seed;
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        hold(key, gaps[i]);
        assert_shows("A held key confirms nothing.");
        ck_assert(is_untouched(seed));
    }
    press(key);
    assert_shows("again");
    ck_assert(is_untouched(seed));
    press(key);
    ck_assert(!is_untouched(seed));
}
END_TEST

START_TEST(deleting_never_runs_on_to_the_next_row)
{
    for (int i = 0; i < 3; i++) {
        drive("link", "AA");
        take("1,1-1,2");
    }
    press(ESCAPE "3\t");
    hold("\033[3~", 33);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 3);
    press("x");
    hold("x", 33);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 2);
    press("xx");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 1);
}
END_TEST

START_TEST(a_key_that_follows_an_answer_comes_after_it)
{
    drive("link", "AABBCC");
    take("1,1-1,2");
    press_in_haste("rr ");
    assert_shows("Moves 0");
    ck_assert(in_play()->game.restarted && in_view()->link.pick.row);
}
END_TEST

START_TEST(a_column_typed_before_its_row_asks_first)
{
    char key[] = {"qrtux"[_i], '\0'};
    drive("link --level 4", NULL);
    make_a_move();
    press("f");
    press(key);
    assert_shows("The row comes before the column.");
    press("a");
    ck_assert(!driven.quitting && !unranked_reason(&in_play()->game));
    press("b");
    press(key);
    press(key);
    ck_assert(driven.quitting || unranked_reason(&in_play()->game));
}
END_TEST

START_TEST(a_letter_that_is_no_column_of_the_board_asks_nothing)
{
    drive("link --level 1", NULL);
    press("fq");
    ck_assert(driven.quitting);
}
END_TEST

START_TEST(auto_solve_asks_only_where_there_is_something_to_lose)
{
    drive("link", NULL);
    press("o");
    ck_assert(in_play()->aids.is_auto_solving);
    drive("link --seed 1", NULL);
    make_a_move();
    press("o");
    ck_assert(in_play()->aids.is_auto_solving);
}
END_TEST

START_TEST(only_ctrl_c_quits_a_speed_solve_at_once)
{
    drive("speed", NULL);
    make_a_move();
    press("?q");
    assert_shows("Quitting now is a DNF.");
    ck_assert(!driven.quitting);
    press("\003");
    ck_assert(driven.quitting);
    drive("speed", NULL);
    press("q");
    ck_assert(driven.quitting);
}
END_TEST

START_TEST(a_host_slows_one_shuffle_after_another)
{
    drive_hosted((struct host){"host", "a key", 10, 3600, 3}, "link");
    press("x");
    press("xx");
    assert_shows("Wait a moment");
    ck_assert_int_eq(in_play()->game.shuffles, 1);
    pass_time(500);
    press("xx");
    ck_assert_int_eq(in_play()->game.shuffles, 2);
}
END_TEST

START_TEST(the_key_that_ends_a_race_starts_no_rematch_until_it_has_rested)
{
    drive("link --rival 1", "AA/");
    pass_time(RACE_COUNTDOWN_MS);
    press("\r" RIGHT "\r");
    pass_time(600);
    for (int i = 0; i < 30; i++) {
        press("\r");
        pass_time(33);
    }
    assert_shows("You won by");
    pass_time(700);
    press("\r");
    assert_shows("Get ready");
}
END_TEST

START_TEST(leaving_in_the_middle_of_a_speed_solve_says_what_came_of_it)
{
    drive("speed --size 3x3", NULL);
    press(DOWN UP ESCAPE);
    assert_shows("That solve is a DNF");
}
END_TEST

Suite *ui_slips_suite(void)
{
    Suite *suite = suite_create("ui/slips");
    TCase *tests = suite_add_driven_case(suite, "slips");
    tcase_add_test(tests, auto_solve_keeps_its_pace_after_going_back);
    tcase_add_test(tests, asking_again_for_the_same_tip_is_free);
    tcase_add_test(tests, any_key_between_two_presses_cancels_the_question);
    tcase_add_test(tests, a_double_click_on_the_last_pair_keeps_the_tally);
    tcase_add_test(tests, escape_at_a_question_stays_in_the_game);
    tcase_add_test(tests, the_mouse_alone_answers_a_question_either_way);
    tcase_add_test(tests, only_the_help_of_a_game_in_play_offers_to_use_its_keys);
    tcase_add_test(tests, a_stray_restart_does_not_cost_the_daily_attempt);
    tcase_add_test(tests, the_mouse_can_still_leave_the_screen_that_turns_it_off);
    tcase_add_test(tests, the_arcade_has_its_own_help);
    tcase_add_test(tests, a_board_with_its_solution_reads_as_the_board);
    tcase_add_test(tests, a_tile_in_both_of_a_reviews_pairs_has_both_signs);
    tcase_add_loop_test(tests, a_held_key_confirms_nothing, 0, COUNT_OF(questions));
    tcase_add_test(tests, deleting_never_runs_on_to_the_next_row);
    tcase_add_test(tests, a_key_that_follows_an_answer_comes_after_it);
    tcase_add_loop_test(tests, a_column_typed_before_its_row_asks_first, 0, 5);
    tcase_add_test(tests, a_letter_that_is_no_column_of_the_board_asks_nothing);
    tcase_add_test(tests, auto_solve_asks_only_where_there_is_something_to_lose);
    tcase_add_test(tests, only_ctrl_c_quits_a_speed_solve_at_once);
    tcase_add_test(tests, a_host_slows_one_shuffle_after_another);
    tcase_add_test(tests, the_key_that_ends_a_race_starts_no_rematch_until_it_has_rested);
    tcase_add_test(tests, leaving_in_the_middle_of_a_speed_solve_says_what_came_of_it);
    return suite;
}
