#include "core/slide/deal.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

static void require_fair_deal(struct slide_board board)
{
    int last = slide_cells(&board) - 1;
    bool seen[SLIDE_MAX_CELLS] = {false};
    int distinct = 0;
    for (int cell = 0; cell <= last; cell++) {
        distinct += board.tiles[cell] <= last && !seen[board.tiles[cell]];
        seen[board.tiles[cell]] = true;
    }
    REQUIRE(distinct == last + 1 && board.black_index == last && board.tiles[last] == 0 &&
                reference_is_solvable(&board) && !reference_solves(&board, ""),
            "%s", slide_notation(&board));
}

START_TEST(deals_are_solvable_and_unsolved_at_every_size)
{
    for (int width = SLIDE_MIN_SIDE; width <= SLIDE_MAX_SIDE; width++) {
        for (int height = SLIDE_MIN_SIDE; height <= SLIDE_MAX_SIDE; height++) {
            for (int seed = 0; seed < 8; seed++) {
                require_fair_deal(slide_deal_uniform(width, height, seed));
                require_fair_deal(slide_deal_walk(width, height, seed * seed * seed, seed));
            }
        }
    }
}
END_TEST

/* On 2x2 a walk can only go round, and is back at the goal after 12 slides. */
START_TEST(a_walk_that_ends_solved_goes_on)
{
    for (int slides = 0; slides <= 24; slides++)
        require_fair_deal(slide_deal_walk(2, 2, slides, slides));
}
END_TEST

START_TEST(every_board_is_equally_likely)
{
    /* Half of the 5! orders, less the goal. */
    enum {
        BOARDS = 59,
        EACH = 1000,
        CODES = 6 * 6 * 6 * 6 * 6
    };
    /* The 99.9th percentile of chi-squared with 58 degrees of freedom. */
    const double limit = 97.0;
    static int counts[CODES];
    for (int seed = 0; seed < BOARDS * EACH; seed++) {
        struct slide_board board = slide_deal_uniform(2, 3, seed);
        int code = 0;
        for (int cell = 0; cell < 5; cell++)
            code = 6 * code + board.tiles[cell];
        counts[code]++;
    }
    int distinct = 0;
    double chi_squared = 0;
    for (int code = 0; code < CODES; code++) {
        if (counts[code] > 0) {
            distinct++;
            chi_squared += (double)(counts[code] - EACH) * (counts[code] - EACH) / EACH;
        }
    }
    ck_assert_int_eq(distinct, BOARDS);
    ck_assert_double_lt(chi_squared, limit);
}
END_TEST

Suite *core_slide_deal_suite(void)
{
    Suite *suite = suite_create("core/slide_deal");
    TCase *tests = suite_add_case(suite, "deal");
    tcase_add_test(tests, deals_are_solvable_and_unsolved_at_every_size);
    tcase_add_test(tests, a_walk_that_ends_solved_goes_on);
    tcase_add_test(tests, every_board_is_equally_likely);
    return suite;
}
