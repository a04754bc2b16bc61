#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

START_TEST(a_move_names_the_way_the_tile_goes)
{
    static const char *const after[] = {[SLIDE_UP] = "1 2 3/4 7 5/6 0 8",
                                        [SLIDE_DOWN] = "1 0 3/4 2 5/6 7 8",
                                        [SLIDE_LEFT] = "1 2 3/4 5 0/6 7 8",
                                        [SLIDE_RIGHT] = "1 2 3/0 4 5/6 7 8"};
    for (int move = 0; move < SLIDE_NO_MOVE; move++) {
        struct slide_board board = slide_board_of("1 2 3/4 0 5/6 7 8");
        ck_assert(slide_apply(&board, move));
        ck_assert_str_eq(slide_notation(&board), after[move]);
        ck_assert_int_eq(board.tiles[board.black_index], 0);
    }
}
END_TEST

START_TEST(tiles_do_not_wrap_round_an_edge)
{
    struct slide_board board = slide_board_of("1 2 0/3 4 5");
    ck_assert(!slide_apply(&board, SLIDE_LEFT));
    ck_assert(!slide_apply(&board, SLIDE_DOWN));
    ck_assert_str_eq(slide_notation(&board), "1 2 0/3 4 5");
}
END_TEST

START_TEST(a_run_needs_the_row_or_column_of_the_blank)
{
    struct slide_board board = slide_goal(4, 3);
    enum slide_move move;
    ck_assert_int_eq(slide_run_to(&board, 8, &move), 3);
    ck_assert_int_eq(move, SLIDE_RIGHT);
    ck_assert_int_eq(slide_run_to(&board, 3, &move), 2);
    ck_assert_int_eq(move, SLIDE_DOWN);
    ck_assert_int_eq(slide_run_to(&board, 6, &move), 0);
    ck_assert_int_eq(slide_run_to(&board, board.black_index, &move), 0);
}
END_TEST

START_TEST(solvability_equals_the_count_of_inversions)
{
    struct rng rng = rng_seeded(1);
    for (int width = SLIDE_MIN_SIDE; width <= SLIDE_MAX_SIDE; width++) {
        for (int height = SLIDE_MIN_SIDE; height <= SLIDE_MAX_SIDE; height++) {
            struct slide_board board = slide_goal(width, height);
            for (int i = 0; i < 8; i++) {
                rng_shuffle(&rng, board.tiles, slide_cells(&board));
                board.black_index = slide_cell_of(&board, 0);
                REQUIRE(slide_is_solvable(&board) == reference_is_solvable(&board), "%s",
                        slide_notation(&board));
            }
        }
    }
}
END_TEST

START_TEST(the_blank_first_goal_becomes_the_usual_one)
{
    struct slide_board board = slide_board_of("1 0 2/3 4 5");
    board = slide_from_blank_first(&board);
    ck_assert_str_eq(slide_notation(&board), "1 2 3/4 0 5");
    ck_assert_int_eq(board.black_index, 4);
    ck_assert_int_eq(slide_manhattan(&board), 1);
}
END_TEST

Suite *core_slide_board_suite(void)
{
    Suite *suite = suite_create("core/slide_board");
    TCase *tests = suite_add_case(suite, "board");
    tcase_add_test(tests, a_move_names_the_way_the_tile_goes);
    tcase_add_test(tests, tiles_do_not_wrap_round_an_edge);
    tcase_add_test(tests, a_run_needs_the_row_or_column_of_the_blank);
    tcase_add_test(tests, solvability_equals_the_count_of_inversions);
    tcase_add_test(tests, the_blank_first_goal_becomes_the_usual_one);
    return suite;
}
