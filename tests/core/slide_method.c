/* The method that people are taught, and the guide that follows a player through it. */
#include "base/rng.h"
#include "core/slide/deal.h"
#include "core/slide/method.h"
#include "suites.h"
#include "support/boards.h"
#include "support/require.h"

static struct slide_plan plan;

/* Returns the number of moves. */
static int require_tidy_solution(struct slide_board board)
{
    const struct slide_board start = board;
    struct method_step step;
    int moves = 0;
    int clearings = 0;
    for (int last_tile = 0; method_next_step(&board, &step); last_tile = step.tile) {
        clearings = (step.tile == last_tile ? clearings : 0) + (step.action == METHOD_CLEAR_AWAY);
        REQUIRE(step.tile >= last_tile && clearings <= 1, "%s", slide_notation(&start));
        for (int i = 0; i < step.count; i++, moves++)
            REQUIRE(slide_apply(&board, step.moves[i]) &&
                        !method_has_finished(&board, step.tile, board.black_index),
                    "%s", slide_notation(&start));
    }
    /* The plan would be shorter if a move took back the one before. */
    REQUIRE(slide_is_solved(&board) && method_solve(&start, slide_cells(&start), &plan) &&
                slide_plan_wins(&start, &plan) && plan.count == moves,
            "%s", slide_notation(&start));
    return moves;
}

static void slide_at_random(struct slide_board *board, struct rng *rng)
{
    while (!slide_apply(board, (enum slide_move)rng_below(rng, SLIDE_NO_MOVE)))
        continue;
}

START_TEST(every_size_is_solved_without_touching_what_is_finished)
{
    for (int width = SLIDE_MIN_SIDE; width <= SLIDE_MAX_SIDE; width++)
        for (int height = SLIDE_MIN_SIDE; height <= SLIDE_MAX_SIDE; height++)
            require_tidy_solution(slide_deal_uniform(width, height, (uint64_t)width * height));
}
END_TEST

/* These sizes have every way in which a pair and the blank can lie round a corner. */
START_TEST(the_awkward_cases_are_solved_from_any_position)
{
    static const int sizes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 5}, {5, 2}, {3, 3}, {4, 4}};
    struct rng rng = rng_seeded(1);
    for (int seed = 0; seed < 3000; seed++) {
        struct slide_board board = slide_deal_uniform(sizes[_i][0], sizes[_i][1], seed);
        for (int i = 0; i < seed % 40; i++)
            slide_at_random(&board, &rng);
        require_tidy_solution(board);
    }
}
END_TEST

START_TEST(random_boards_take_at_most_115_and_250_moves_on_average)
{
    const int boards = 500;
    int moves = 0;
    for (int seed = 0; seed < boards; seed++)
        moves += require_tidy_solution(slide_deal_uniform(_i, _i, seed));
    ck_assert_int_le(moves, boards * (_i == 4 ? 115 : 250));
}
END_TEST

START_TEST(each_position_gets_its_standard_step)
{
    static const struct {
        const char *board;
        enum method_action action;
        int tile, partner;
        struct method_aim aim;
    } cases[] = {
        {"2 3 6/1 0 5/4 7 8", METHOD_BRING_HOME, 1, 0, {1, 0}},
        {"1 5 0/4 3 2/7 8 6", METHOD_LINE_UP, 2, 3, {2, 2}},
        {"1 5 2/4 3 6/7 8 0", METHOD_LINE_UP, 2, 3, {3, 5}},
        {"1 5 2/4 0 3/7 8 6", METHOD_TURN_IN, 2, 3, {2, 1}},
        {"1 2 0/4 5 3/7 8 6", METHOD_TURN_IN, 2, 3, {3, 2}},
        {"1 3 2/5 4 6/7 8 0", METHOD_CLEAR_AWAY, 2, 3, {3, 7}},
        {"1 0 2/4 3 5/7 8 6", METHOD_CLEAR_AWAY, 2, 3, {3, 7}},
        {"1 2 3/5 0 6/4 7 8", METHOD_TURN_IN, 4, 7, {4, 3}},
        {"1 2 3/4 0 5/7 8 6", METHOD_LAST_SQUARE, 5, 0, {5, 4}},
    };
    struct slide_board board = slide_board_of(cases[_i].board);
    struct method_step step;
    ck_assert(method_next_step(&board, &step));
    ck_assert_int_eq(step.action, cases[_i].action);
    ck_assert_int_eq(step.tile, cases[_i].tile);
    ck_assert_int_eq(step.partner, cases[_i].partner);
    ck_assert_int_eq(method_aim_of(&board, &step).tile, cases[_i].aim.tile);
    ck_assert_int_eq(method_aim_of(&board, &step).target, cases[_i].aim.target);
}
END_TEST

START_TEST(a_guide_that_is_obeyed_gives_the_same_solution)
{
    for (int seed = 0; seed < 100; seed++) {
        struct slide_board board = slide_deal_uniform(4, 5, seed);
        struct method_guide guide = {0};
        ck_assert(method_solve(&board, slide_cells(&board), &plan));
        for (int i = 0; i < plan.count; i++) {
            method_guide_follow(&guide, &board);
            REQUIRE(guide.step.moves[0] == plan.moves[i], "seed %d, move %d", seed, i);
            slide_apply(&board, plan.moves[i]);
        }
    }
}
END_TEST

/* A stray move may also happen to end the step, but it never leads to an earlier one. */
START_TEST(a_player_who_strays_keeps_the_step_and_still_gets_home)
{
    struct rng rng = rng_seeded(2);
    for (int seed = 0; seed < 300; seed++) {
        struct slide_board board = slide_deal_uniform(4, 4, seed);
        struct method_guide guide = {0};
        method_guide_follow(&guide, &board);
        for (int move = 0; !slide_is_solved(&board); move++) {
            struct method_guide before = guide;
            if (move % 9 < 7)
                slide_apply(&board, guide.step.moves[0]);
            else
                slide_at_random(&board, &rng);
            method_guide_follow(&guide, &board);
            bool is_same =
                guide.step.tile == before.step.tile && guide.step.action == before.step.action;
            bool has_gone_on = guide.step.tile > before.step.tile ||
                               (guide.step.tile == before.step.tile && guide.step.partner &&
                                before.step.action != METHOD_TURN_IN);
            REQUIRE(move < 2000 &&
                        (guide.steps_begun == before.steps_begun ? is_same : has_gone_on),
                    "seed %d, move %d", seed, move);
        }
    }
}
END_TEST

Suite *core_slide_method_suite(void)
{
    Suite *suite = suite_create("core/slide_method");
    TCase *tests = suite_add_case(suite, "method");
    tcase_add_test(tests, every_size_is_solved_without_touching_what_is_finished);
    tcase_add_loop_test(tests, the_awkward_cases_are_solved_from_any_position, 0, 7);
    tcase_add_loop_test(tests, random_boards_take_at_most_115_and_250_moves_on_average, 4, 6);
    tcase_add_loop_test(tests, each_position_gets_its_standard_step, 0, 9);
    tcase_add_test(tests, a_guide_that_is_obeyed_gives_the_same_solution);
    tcase_add_test(tests, a_player_who_strays_keeps_the_step_and_still_gets_home);
    return suite;
}
