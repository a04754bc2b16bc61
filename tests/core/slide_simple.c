/* The two solvers that need no heuristic: breadth-first search and row by row. */
#include <string.h>

#include "core/notation/moves.h"
#include "core/slide/deal.h"
#include "core/slide/hand.h"
#include "core/slide/solve.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

enum {
    CELLS = 9,
    SIDE = 3,
    ORDERS = 362880,
    SOLVABLE = ORDERS / 2,
    MEMORY = 64 << 20
};

static struct slide_plan plan;

/* Every 3x3 board that the goal leads to, nearest first. */
static struct position {
    uint8_t tiles[CELLS];
    int distance;
} reached[ORDERS];
static int reached_count;

static void reach(struct position position)
{
    static bool seen[ORDERS];
    int rank = 0;
    for (int i = 0; i < CELLS; i++) {
        rank *= CELLS - i;
        for (int j = i + 1; j < CELLS; j++)
            rank += position.tiles[j] < position.tiles[i];
    }
    if (!seen[rank])
        reached[reached_count++] = position;
    seen[rank] = true;
}

static void reach_every_board(void)
{
    reach((struct position){{1, 2, 3, 4, 5, 6, 7, 8, 0}, 0});
    for (int i = 0; i < reached_count; i++) {
        int blank = 0;
        while (reached[i].tiles[blank])
            blank++;
        for (int cell = 0; cell < CELLS; cell++) {
            int rows = cell / SIDE - blank / SIDE;
            int columns = cell % SIDE - blank % SIDE;
            if (rows * rows + columns * columns != 1)
                continue;
            struct position next = reached[i];
            next.tiles[blank] = next.tiles[cell];
            next.tiles[cell] = 0;
            next.distance++;
            reach(next);
        }
    }
}

static struct slide_board board_reached(int index)
{
    struct slide_board board = slide_goal(SIDE, SIDE);
    memcpy(board.tiles, reached[index].tiles, CELLS);
    board.black_index = slide_cell_of(&board, 0);
    return board;
}

static void require_plan_solves(const struct slide_board *board)
{
    struct text moves = {0};
    slide_write_plan(&moves, &plan);
    REQUIRE(reference_solves(board, text_string(&moves)), "%s", slide_notation(board));
    text_free(&moves);
}

static int solve_by_bfs(struct slide_board board)
{
    struct budget budget = {.node_limit = BUDGET_UNLIMITED, .memory = MEMORY};
    ck_assert(slide_bfs(&board, &budget, &plan));
    ck_assert(plan.shortest);
    require_plan_solves(&board);
    return plan.count;
}

static void solve_row_by_row(const struct slide_board *board)
{
    slide_plan_clear(&plan);
    REQUIRE(slide_row_by_row(board, &plan), "%s", slide_notation(board));
    require_plan_solves(board);
}

START_TEST(bfs_is_shortest_and_the_longest_3x3_takes_31)
{
    enum {
        SAMPLES = 40
    };
    reach_every_board();
    ck_assert_int_eq(reached_count, SOLVABLE);
    ck_assert_int_eq(reached[SOLVABLE - 3].distance, 30);
    for (int index = SOLVABLE - 2; index < SOLVABLE; index++) {
        ck_assert_int_eq(reached[index].distance, 31);
        ck_assert_int_eq(solve_by_bfs(board_reached(index)), 31);
    }
    ck_assert_int_eq(solve_by_bfs(board_reached(0)), 0);
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < SAMPLES; i++) {
        int index = rng_below(&rng, SOLVABLE);
        ck_assert_int_eq(solve_by_bfs(board_reached(index)), reached[index].distance);
    }
}
END_TEST

START_TEST(bfs_solves_oblong_boards)
{
    for (int side = SLIDE_MIN_SIDE; 2 * side <= SLIDE_BFS_MAX_CELLS; side++) {
        solve_by_bfs(slide_deal_uniform(side, 2, side));
        solve_by_bfs(slide_deal_uniform(2, side, side));
    }
    ck_assert_int_eq(solve_by_bfs(slide_board_of("4 5 0/1 2 3")), 21);
}
END_TEST

START_TEST(bfs_stops_when_its_budget_is_spent)
{
    struct slide_board board = slide_board_of("8 6 7/2 5 4/3 0 1");
    ck_assert(!slide_bfs(&board, &(struct budget){.node_limit = 100, .memory = MEMORY}, &plan));
}
END_TEST

START_TEST(row_by_row_solves_every_3x3_board)
{
    reach_every_board();
    ck_assert_int_eq(reached_count, SOLVABLE);
    for (int index = 0; index < SOLVABLE; index++) {
        struct slide_board board = board_reached(index);
        REQUIRE(slide_is_solvable(&board), "%s", slide_notation(&board));
        solve_row_by_row(&board);
    }
}
END_TEST

START_TEST(row_by_row_solves_every_size)
{
    struct rng rng = rng_seeded(1);
    for (int width = SLIDE_MIN_SIDE; width <= SLIDE_MAX_SIDE; width++) {
        for (int height = SLIDE_MIN_SIDE; height <= SLIDE_MAX_SIDE; height++) {
            for (int seed = 0; seed < 4; seed++) {
                struct slide_board board = seed ? slide_deal_uniform(width, height, seed)
                                                : slide_deal_walk(width, height, 10, seed);
                /* In play the blank can be anywhere. */
                for (int i = 0; i < 100 * seed; i++)
                    slide_apply(&board, rng_below(&rng, SLIDE_NO_MOVE));
                solve_row_by_row(&board);
            }
        }
    }
}
END_TEST

START_TEST(row_by_row_turns_the_last_square_the_short_way)
{
    for (int i = 0; i < 2; i++) {
        struct slide_board board = slide_goal(4, 4);
        ck_assert(slide_apply(&board, i ? SLIDE_DOWN : SLIDE_RIGHT));
        solve_row_by_row(&board);
        ck_assert_int_eq(plan.count, 1);
    }
}
END_TEST

Suite *core_slide_simple_suite(void)
{
    Suite *suite = suite_create("core/slide_simple");
    TCase *tests = suite_add_case(suite, "simple");
    tcase_add_test(tests, bfs_is_shortest_and_the_longest_3x3_takes_31);
    tcase_add_test(tests, bfs_solves_oblong_boards);
    tcase_add_test(tests, bfs_stops_when_its_budget_is_spent);
    tcase_add_test(tests, row_by_row_solves_every_3x3_board);
    tcase_add_test(tests, row_by_row_solves_every_size);
    tcase_add_test(tests, row_by_row_turns_the_last_square_the_short_way);
    return suite;
}
