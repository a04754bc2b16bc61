/* A key too many or a click too soon must cost the player nothing. */
#include "suites.h"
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
    return suite;
}
