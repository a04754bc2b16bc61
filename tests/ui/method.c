/* The sliding method on screen: tips, auto-solve and the lesson. */
#include "picture/image/colour.h"
#include "store/preferences.h"
#include "suites.h"
#include "support/boards.h"
#include "ui/driver.h"

#define AT_THE_PAIR "1 2 0 6/8 13 4 9/5 12 11 15/7 14 10 3"
#define PARK_3 "Park 3 in the corner, then bring 4 beneath it."

static const struct slide_board *board(void)
{
    return &in_play()->game.board.slide;
}

static uint32_t face_of(int cell)
{
    struct rect place = place_of(cell);
    return canvas_glyph(&driven.display.canvas, place.x + 1, place.y + 1)->pen.paper;
}

static void click_tipped_tile(void)
{
    ck_assert_int_ne(in_view()->slide.tipped, 0);
    click_on(slide_cell_of(board(), in_view()->slide.tipped));
}

START_TEST(a_tip_has_a_caption_and_marks_and_quiets_what_is_finished)
{
    drive("slide --method --picture numbers", AT_THE_PAIR);
    uint32_t finished = face_of(0);
    uint32_t unfinished = face_of(4);
    assert_hides(PARK_3);
    press("t");
    assert_shows(PARK_3);
    ck_assert(place_shows(place_of(15), "◆"));
    ck_assert(place_shows(place_of(3), "┃"));
    ck_assert_float_gt(rgb_difference(face_of(0), finished), 0.25);
    ck_assert_float_lt(rgb_difference(face_of(4), unfinished), 0.15);
}
END_TEST

START_TEST(a_tip_keeps_to_its_step_and_guides_until_it_is_stopped)
{
    drive("slide --method", AT_THE_PAIR);
    press("t" LEFT UP);
    assert_shows(PARK_3);
    while (screen_shows(PARK_3))
        click_tipped_tile();
    assert_shows("Open the gap left of 3");
    if (_i)
        press("g");
    else
        click_text("t stop tips");
    ck_assert_int_eq(in_view()->slide.tipped, 0);
    press(UP);
    ck_assert_int_eq(in_view()->slide.tipped, 0);
    assert_hides("Open the gap");
    assert_hides("stop tips");
}
END_TEST

START_TEST(one_tip_leads_through_a_whole_board)
{
    drive("slide --method --size 4x4 --seed 1", NULL);
    press("t");
    while (!game_is_over(&in_play()->game))
        click_tipped_tile();
    ck_assert_int_eq(in_view()->slide.tipped, 0);
    ck_assert_int_eq(in_play()->game.aid_count, 1);
}
END_TEST

START_TEST(a_slip_that_moves_a_finished_tile_keeps_the_step)
{
    drive("slide --method", AT_THE_PAIR);
    press("t" RIGHT);
    assert_shows("Slide back first. " PARK_3);
    ck_assert_int_eq(in_view()->slide.tipped, 2);
    click_tipped_tile();
    assert_hides("Slide back");
    assert_shows(PARK_3);
}
END_TEST

START_TEST(auto_solve_makes_the_methods_moves)
{
    static struct slide_plan plan;
    drive(_i ? "slide --method --auto --size 7x5 --seed 3" : "slide --method --auto --seed 3",
          NULL);
    watch_to_the_end();
    const struct game *game = &in_play()->game;
    ck_assert(method_solve(&game->dealt.slide, slide_cells(board()), &plan));
    ck_assert_int_eq(game->moves, plan.count);
    for (int i = 0; i < plan.count; i++)
        ck_assert_int_eq(game_step(game, i)->slide, plan.moves[i]);
}
END_TEST

START_TEST(a_key_changes_to_the_method_during_auto_solve_and_back)
{
    drive("slide --seed 3 --auto", NULL);
    assert_shows("Auto-solve: move");
    press("g");
    assert_shows("Bring 1 home");
    pass_time(1000);
    press("g");
    assert_shows("Auto-solve: move");
    watch_to_the_end();
}
END_TEST

START_TEST(stepping_goes_a_whole_step_at_a_time)
{
    drive("slide", AT_THE_PAIR);
    press(">");
    assert_shows(PARK_3);
    pass_time(60000);
    assert_shows("Open the gap left of 3");
    ck_assert(board()->tiles[3] == 3 && board()->tiles[7] == 4);
    press(">>");
    pass_time(60000);
    assert_shows("Bring 6 home");
}
END_TEST

START_TEST(the_fewest_moves_left_are_still_the_solvers)
{
    drive("slide --method", "1 3 2/5 4 6/7 8 0");
    press("tm");
    assert_shows("3 is stuck beside 2");
    assert_shows("Fewest left 18");
}
END_TEST

START_TEST(the_lesson_teaches_every_step_and_ends_with_a_whole_board)
{
    unsigned taught = 0;
    drive("", NULL);
    press("2i");
    while (!screen_shows("Step 7 of 7")) {
        const struct method_step *step = &in_play()->aids.advisor.guide.step;
        taught |= 1U << (2 * step->action + step->is_column);
        click_tipped_tile();
        pass_time(1000);
    }
    /* All but single tiles and the last square come as a row and as a column. */
    ck_assert_int_eq(count_bits(taught), 8);
    ck_assert_int_eq(slide_cells(board()), 16);
    assert_shows("Bring 1 home");
    ck_assert_int_eq(in_view()->slide.tipped, 0);
    press("t");
    while (!game_is_over(&in_play()->game)) {
        click_tipped_tile();
        pass_time(1000);
    }
    assert_shows("That is all there is to it");
}
END_TEST

START_TEST(the_lesson_lets_a_player_stray)
{
    drive("", NULL);
    press("2i" RIGHT);
    ck_assert_str_eq(slide_notation(board()), "1 2 3/0 4 5/7 8 6");
    press(LEFT LEFT UP);
    assert_shows("Well done.");
}
END_TEST

START_TEST(tips_follow_the_method_after_the_lesson_but_not_after_a_look_at_it)
{
    drive("slide", AT_THE_PAIR);
    press("i" ESCAPE "t");
    assert_hides(PARK_3);
    press("i]]]]]]]" ESCAPE "t");
    assert_shows(PARK_3);
    drive("slide", AT_THE_PAIR);
    press("t");
    assert_shows(PARK_3);
}
END_TEST

START_TEST(each_lesson_opens_where_it_was_left_and_goes_back)
{
    const char *opens = _i == PUZZLE_LINK ? "1i" : "2i";
    drive("", NULL);
    press(opens);
    press("[]]]");
    assert_shows("Step 4 of");
    click_text("[ previous step");
    drive("", NULL);
    press(_i == PUZZLE_LINK ? "2i" : "1i");
    assert_shows("Step 1 of");
    drive("", NULL);
    press(opens);
    assert_shows("Step 3 of");
    ck_assert(in_view()->slide.tipped || in_view()->link.tip.from.row);
    while (!game_is_over(&in_play()->game))
        press("]");
    press(ESCAPE "i");
    assert_shows("Step 1 of");
}
END_TEST

START_TEST(a_stored_step_that_the_lesson_lacks_is_the_first)
{
    drive("", NULL);
    ck_assert(preferences_save_bookmark(&driven.services.store, BOOKMARK_LESSON_STAGE, PUZZLE_SLIDE,
                                        _i ? 7 : -1));
    press("2i");
    assert_shows("Step 1 of 7");
}
END_TEST

Suite *ui_method_suite(void)
{
    Suite *suite = suite_create("ui/method");
    TCase *tests = suite_add_driven_case(suite, "method");
    tcase_add_test(tests, a_tip_has_a_caption_and_marks_and_quiets_what_is_finished);
    tcase_add_loop_test(tests, a_tip_keeps_to_its_step_and_guides_until_it_is_stopped, 0, 2);
    tcase_add_test(tests, one_tip_leads_through_a_whole_board);
    tcase_add_test(tests, a_slip_that_moves_a_finished_tile_keeps_the_step);
    tcase_add_loop_test(tests, auto_solve_makes_the_methods_moves, 0, 2);
    tcase_add_test(tests, a_key_changes_to_the_method_during_auto_solve_and_back);
    tcase_add_test(tests, stepping_goes_a_whole_step_at_a_time);
    tcase_add_test(tests, the_fewest_moves_left_are_still_the_solvers);
    tcase_add_test(tests, the_lesson_teaches_every_step_and_ends_with_a_whole_board);
    tcase_add_test(tests, the_lesson_lets_a_player_stray);
    tcase_add_test(tests, tips_follow_the_method_after_the_lesson_but_not_after_a_look_at_it);
    tcase_add_loop_test(tests, each_lesson_opens_where_it_was_left_and_goes_back, 0, PUZZLE_COUNT);
    tcase_add_loop_test(tests, a_stored_step_that_the_lesson_lacks_is_the_first, 0, 2);
    return suite;
}
