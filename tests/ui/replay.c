/* Watching a game again, and the solver's comments on Link-Up. */
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

static void watch(const char *line)
{
    database_from_sample();
    drive(line, NULL);
}

START_TEST(a_replay_runs_stops_and_changes_pace)
{
    watch("replay 2 --speed 2");
    pass_time(2200);
    press("o");
    assert_shows("Step 4 of 22");
    pass_time(5000);
    assert_shows("Step 4 of 22");
    press("+");
    assert_hides("2 a second");
    press("-");
    assert_shows("2 a second");
    press("o");
    pass_time(20000);
    assert_shows("Step 22 of 22");
    assert_shows("Solved");
}
END_TEST

START_TEST(steps_go_both_ways_and_stop_at_the_ends)
{
    watch("replay 2");
    press(LEFT);
    assert_shows("Step 0 of 22");
    press(".." RIGHT LEFT);
    assert_shows("Moves 2");
    press("\033[F" RIGHT);
    assert_shows("Step 22 of 22");
    press(LEFT);
    assert_shows("Moves 21");
    assert_hides("Solved");
    press("r");
    assert_shows("Moves 0");
}
END_TEST

START_TEST(stepping_back_undoes_restarts_undos_and_shuffles)
{
    static const int moves[] = {0, 1, 2, 0, 1, 2, 3, 4, 3, 4, 4, 5};
    char text[20];
    watch("replay 1 --tiles letters");
    press("...........");
    for (int step = 11; step >= 0; step--) {
        assert_shows(text_format(text, sizeof text, "Moves %d", moves[step]));
        assert_shows(text_format(text, sizeof text, "Step %d", step));
        press(LEFT);
    }
}
END_TEST

START_TEST(an_arcade_replay_crosses_stages)
{
    watch("replay 3 --speed 1000");
    pass_time(2000);
    assert_shows("Step 76 of 76");
    assert_shows("Score 4671");
}
END_TEST

START_TEST(a_link_review_marks_the_losing_pair_and_a_better_one)
{
    drive("link", "ABA.CD/BAA.CD");
    take("1,6-2,6");
    press("e");
    assert_shows("The review comes after the game");
    take("1,3-2,3");
    take("1,5-2,5");
    press("e");
    pass_time(100);
    assert_shows("Pairs that lost the game: 1");
    press("\t");
    assert_shows("Step 1 of 3");
    assert_shows("lost the game");
    ck_assert(place_shows((struct rect){0, 1, 80, 21}, "×"));
    ck_assert(place_shows((struct rect){0, 1, 80, 21}, "»"));
    press(ESCAPE);
    assert_shows("Moves 3");
}
END_TEST

START_TEST(a_replay_has_a_help_of_its_own)
{
    watch("replay 2");
    press("?");
    assert_shows("step back");
    assert_hides("tip");
    assert_hides("undo");
    click_text("to the end");
    assert_shows("Step 22 of 22");
}
END_TEST

START_TEST(a_replay_can_run_in_real_time)
{
    drive("slide", "1 2 3/4 5 6/0 7 8");
    press(DOWN);
    pass_time(700);
    press("rr" DOWN);
    pass_time(3000);
    press("t");
    pass_time(2000);
    press(UP);
    pass_time(100);
    press(LEFT LEFT);
    drive("replay", NULL);
    press("z");
    assert_shows("as it was played");
    pass_time(699);
    assert_shows("Step 1 of 6");
    pass_time(1);
    assert_shows("Step 3 of 6");
    pass_time(4999);
    assert_shows("Step 3 of 6");
    assert_shows("0:04");
    pass_time(1);
    assert_shows("Step 4 of 6");
    pass_time(100);
    assert_shows("Solved");
    press("+");
    assert_hides("as it was played");
}
END_TEST

Suite *ui_replay_suite(void)
{
    Suite *suite = suite_create("ui/replay");
    TCase *tests = suite_add_driven_case(suite, "replay");
    tcase_add_test(tests, a_replay_runs_stops_and_changes_pace);
    tcase_add_test(tests, steps_go_both_ways_and_stop_at_the_ends);
    tcase_add_test(tests, stepping_back_undoes_restarts_undos_and_shuffles);
    tcase_add_test(tests, an_arcade_replay_crosses_stages);
    tcase_add_test(tests, a_link_review_marks_the_losing_pair_and_a_better_one);
    tcase_add_test(tests, a_replay_has_a_help_of_its_own);
    tcase_add_test(tests, a_replay_can_run_in_real_time);
    return suite;
}
