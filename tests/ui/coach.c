/* The verdict, tips and going back. Tips are read off the screen, as a player would. */
#include "base/array.h"
#include "core/link/path.h"
#include "suites.h"
#include "ui/driver.h"

/* Taking 1,3-2,3 leaves AB/BA, and the other kinds put off the moment of being stuck. */
#define TRAP "ABA.CD/BAA.CD"

static struct link_pair marked_pair(const char *sign)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(&in_play()->game.board.link, tiles);
    int marked = 0;
    for (int i = 0; i < count; i++)
        if (place_shows(place_of(cell_number(tiles[i])), sign))
            tiles[marked++] = tiles[i];
    ck_assert_msg(marked == 2, "%d tiles have %s in\n%.3500s", marked, sign, screen_text());
    return (struct link_pair){tiles[0], tiles[1]};
}

static struct link_pair ask_for_pair(void)
{
    press("t");
    pass_time(1000);
    return marked_pair("«");
}

static void follow_sliding_tip(void)
{
    static const char *const arrows[] = {"↑", "↓", "←", "→"};
    static const char *const keys[] = {UP, DOWN, LEFT, RIGHT};
    const struct slide_board *board = &in_play()->game.board.slide;
    press("t");
    pass_time(200);
    for (enum slide_move move = SLIDE_UP; move < SLIDE_NO_MOVE; move++) {
        int cell = slide_source(board, board->black_index, move);
        if (cell >= 0 && place_shows(place_of(cell), arrows[move])) {
            press(keys[move]);
            return;
        }
    }
    ck_abort_msg("no tip in\n%.3500s", screen_text());
}

START_TEST(the_verdict_follows_the_board)
{
    drive("link", TRAP);
    assert_shows("winnable");
    take("1,3-2,3");
    assert_shows("lost");
    assert_hides("winnable");
    press("u");
    assert_shows("winnable");
}
END_TEST

START_TEST(with_the_coach_off_nothing_gives_the_verdict_away)
{
    drive("link", TRAP);
    turn(SETTING_COACH, false);
    assert_hides("winnable");
    take("1,3-2,3");
    assert_hides("lost");
    assert_shows("t tip");
}
END_TEST

START_TEST(following_the_tips_wins_under_every_shift)
{
    for (int seed = 1; seed <= 3; seed++) {
        char line[100];
        drive(text_format(line, sizeof line, "link --level 1 --seed %d --shift %s --no-animation",
                          seed, link_shift_names[_i]),
              NULL);
        const struct game *game = &in_play()->game;
        /* Leaving the deal's own proof makes the solver find the way. */
        for (int i = 0; i < seed - 1; i++) {
            struct link_pair any;
            ck_assert_int_gt(link_list_pairs(&game->board.link, &any, 1), 0);
            click_pair(any);
        }
        press("b");
        for (int left = game->board.link.tiles / 2; left > 0; left--) {
            assert_shows("winnable");
            click_pair(ask_for_pair());
        }
        assert_shows("Solved");
    }
}
END_TEST

START_TEST(a_tip_during_a_slide_is_for_where_the_tiles_end_up)
{
    drive("link --tiles letters --shift left", "AA.BCB.C/");
    take("1,1-1,2");
    pass_time(_i * 100);
    struct link_pair tip = ask_for_pair();
    ck_assert_str_eq(link_board_text(), "BCBC..../");
    ck_assert_int_eq(link_judge(&in_play()->game.board.link, tip), LINK_MATCHES);
}
END_TEST

START_TEST(a_lost_board_gets_no_tip_but_a_way_out)
{
    drive("link", TRAP);
    take("1,3-2,3");
    press("t");
    pass_time(1000);
    assert_shows("b goes back");
    assert_hides("«");
}
END_TEST

START_TEST(b_goes_back_and_marks_the_pair_that_lost)
{
    drive("link --tiles emoji", TRAP);
    turn(SETTING_COACH, _i);
    take("1,6-2,6");
    take("1,3-2,3");
    take("1,5-2,5");
    press("b");
    pass_time(1000);
    ck_assert_str_eq(link_board_text(), "ABA.C./BAA.C.");
    assert_shows("lost the game");
    struct link_pair blamed = marked_pair("×");
    ck_assert(link_pair_has(blamed, cell_at(1, 3)) && link_pair_has(blamed, cell_at(2, 3)));
}
END_TEST

START_TEST(b_leaves_a_winnable_board_alone)
{
    drive("link", TRAP);
    take("1,6-2,6");
    press("b");
    assert_shows("can still be won");
    assert_shows("Moves 1");
}
END_TEST

START_TEST(following_the_sliding_tips_wins_despite_detours)
{
    static const char *const games[] = {"slide --size 3x2 --seed 5",
                                        "slide --size 4x3 --seed 5 --picture numbers",
                                        "slide --size 4x4 --seed 5 --walk 40"};
    static const char *const detours[] = {DOWN RIGHT, UP LEFT DOWN, RIGHT RIGHT UP};
    drive(games[_i], NULL);
    const struct game *game = &in_play()->game;
    for (int tips = 0; tips < 1000 && game->status != GAME_WON; tips++) {
        if (tips % 3 == 0 && tips / 3 < COUNT_OF(detours))
            press(detours[tips / 3]);
        if (game->status != GAME_WON)
            follow_sliding_tip();
    }
    assert_shows("Solved");
}
END_TEST

static bool coach_remembers_losses(void)
{
    return driven.services.solvers.link.exhaust != NULL;
}

START_TEST(the_coach_keeps_its_proofs_until_a_win_comes_easily_or_the_game_ends)
{
    drive("link", TRAP);
    assert_shows("winnable");
    ck_assert(!coach_remembers_losses());
    take("1,3-2,3");
    assert_shows("lost");
    ck_assert(coach_remembers_losses());
    press(ESCAPE);
    assert_hides("Open pairs");
    ck_assert(!coach_remembers_losses());
}
END_TEST

Suite *ui_coach_suite(void)
{
    Suite *suite = suite_create("ui/coach");
    TCase *tests = suite_add_driven_case(suite, "coach");
    tcase_add_test(tests, the_verdict_follows_the_board);
    tcase_add_test(tests, with_the_coach_off_nothing_gives_the_verdict_away);
    tcase_add_loop_test(tests, following_the_tips_wins_under_every_shift, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, a_tip_during_a_slide_is_for_where_the_tiles_end_up, 0, 4);
    tcase_add_test(tests, a_lost_board_gets_no_tip_but_a_way_out);
    tcase_add_loop_test(tests, b_goes_back_and_marks_the_pair_that_lost, 0, 2);
    tcase_add_test(tests, b_leaves_a_winnable_board_alone);
    tcase_add_loop_test(tests, following_the_sliding_tips_wins_despite_detours, 0, 3);
    tcase_add_test(tests, the_coach_keeps_its_proofs_until_a_win_comes_easily_or_the_game_ends);
    return suite;
}
