/* Auto-solve, as the player steers it. */
#include "base/array.h"
#include "suites.h"
#include "ui/driver.h"

static const char *const games[] = {"link --level 1 --seed 7 --speed 2",
                                    "slide --level 1 --seed 7 --speed 2"};

static int moves_in(int milliseconds)
{
    int before = in_play()->game.moves;
    pass_time(milliseconds);
    return in_play()->game.moves - before;
}

START_TEST(it_keeps_its_pace_and_shows_its_progress)
{
    char progress[40];
    drive(games[_i], NULL);
    press("o");
    ck_assert_int_eq(moves_in(2000), 4);
    int total = 5 + advisor_advice(&in_play()->aids.advisor, &in_play()->game).count;
    assert_shows(text_format(progress, sizeof progress, "move 5 of %d", total));
    watch_to_the_end();
    assert_shows("Solved");
    ck_assert_int_eq(in_play()->game.moves, total);
}
END_TEST

START_TEST(plus_and_minus_change_the_pace)
{
    drive(games[_i], NULL);
    press("o+");
    ck_assert_int_gt(moves_in(2000), 4);
    press("--");
    int slowly = moves_in(2000);
    ck_assert_int_gt(slowly, 0);
    ck_assert_int_lt(slowly, 4);
}
END_TEST

START_TEST(a_step_is_one_move_and_then_it_waits)
{
    drive(games[_i], NULL);
    press("...");
    assert_shows("Moves 3");
    ck_assert_int_eq(moves_in(10000), 0);
    press("+");
    ck_assert_int_gt(moves_in(1000), 0);
    int before = in_play()->game.moves;
    press(".");
    pass_time(10000);
    ck_assert_int_eq(in_play()->game.moves, before + 1);
}
END_TEST

START_TEST(the_player_can_take_over_and_hand_back)
{
    drive(games[_i / 2], NULL);
    press("o");
    pass_time(1000);
    press(_i % 2 ? ESCAPE : "o");
    assert_hides("Auto-solve");
    ck_assert_int_eq(moves_in(10000), 0);
    press("uu");
    assert_shows("Moves 1");
    press("o");
    watch_to_the_end();
    assert_shows("Solved");
}
END_TEST

START_TEST(a_move_of_the_player_takes_over)
{
    drive("slide --level 1 --seed 7 --auto", NULL);
    press(UP DOWN);
    assert_hides("Auto-solve");
    ck_assert_int_eq(moves_in(10000), 0);
}
END_TEST

START_TEST(it_waits_while_the_board_is_hidden)
{
    drive(games[_i], NULL);
    press("op");
    ck_assert_int_eq(moves_in(10000), 0);
    press("p");
    resize_to(10, 3);
    ck_assert_int_eq(moves_in(10000), 0);
    resize_to(80, 24);
    /* It does not rush through the moves that it missed. */
    ck_assert_int_le(in_play()->game.moves, 4);
    watch_to_the_end();
    assert_shows("Solved");
}
END_TEST

START_TEST(from_a_lost_position_it_says_so_and_first_goes_back)
{
    drive("link", "ABA.CD/BAA.CD");
    take("1,6-2,6");
    take("1,3-2,3");
    take("1,5-2,5");
    press("o");
    assert_shows("lost. Moves to take back first: 2");
    assert_shows("Moves 3");
    watch_to_the_end();
    const struct game *game = &in_play()->game;
    int undos = 0;
    for (int i = 0; i < game->event_count; i++)
        undos += game->events[i].type == EVENT_UNDO;
    ck_assert_int_eq(undos, 2);
    assert_shows("Solved");
}
END_TEST

START_TEST(on_a_board_that_was_never_winnable_it_gives_up)
{
    drive("link --auto", "AB.C/BA.C");
    pass_time(10000);
    assert_shows("No way to win");
    assert_shows("Moves 0");
    press("xo");
    watch_to_the_end();
    assert_shows("Solved");
}
END_TEST

START_TEST(it_solves_oblong_sliding_boards)
{
    static const char *const oblongs[] = {"slide --size 2x2 --auto", "slide --size 2x5 --auto",
                                          "slide --size 16x2 --auto --speed 1000"};
    drive(oblongs[_i], NULL);
    watch_to_the_end();
    ck_assert(slide_is_solved(&in_play()->game.board.slide));
}
END_TEST

Suite *ui_autoplay_suite(void)
{
    Suite *suite = suite_create("ui/autoplay");
    TCase *tests = suite_add_driven_case(suite, "autoplay");
    tcase_add_loop_test(tests, it_keeps_its_pace_and_shows_its_progress, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, plus_and_minus_change_the_pace, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, a_step_is_one_move_and_then_it_waits, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, the_player_can_take_over_and_hand_back, 0, 2 * COUNT_OF(games));
    tcase_add_test(tests, a_move_of_the_player_takes_over);
    tcase_add_loop_test(tests, it_waits_while_the_board_is_hidden, 0, COUNT_OF(games));
    tcase_add_test(tests, from_a_lost_position_it_says_so_and_first_goes_back);
    tcase_add_test(tests, on_a_board_that_was_never_winnable_it_gives_up);
    tcase_add_loop_test(tests, it_solves_oblong_sliding_boards, 0, 3);
    return suite;
}
