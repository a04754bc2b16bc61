#include "base/array.h"
#include "core/link/odds.h"
#include "core/link/solve.h"
#include "core/rules.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

static enum link_verdict solve(const struct link_board *board, enum link_shift shift,
                               struct link_plan *plan)
{
    struct budget budget = {.node_limit = LINK_SOLVER_NODES, .memory = LINK_SOLVER_MEMORY};
    return link_solve(board, shift, &budget, plan);
}

/* Every order of moves, with no pruning and no memory. The moves themselves have their own tests.
 */
static bool brute_force_wins(const struct link_board *board, enum link_shift shift)
{
    struct link_pair pairs[LINK_MAX_MOVES];
    int count = link_list_pairs(board, pairs, COUNT_OF(pairs));
    REQUIRE(count <= COUNT_OF(pairs), "the board is too large for brute force");
    for (int i = 0; i < count; i++) {
        struct link_board after = *board;
        link_take(&after, pairs[i], shift, NULL);
        if (brute_force_wins(&after, shift))
            return true;
    }
    return board->tiles == 0;
}

/* Crowded, or hardly any would be lost; and with kinds of four tiles, where the pairing matters. */
static struct link_board small_board(struct rng *rng)
{
    static const struct {
        int width, height;
    } sizes[] = {{3, 2}, {4, 2}, {2, 5}, {6, 2}, {3, 3}, {4, 3}, {3, 4}, {5, 3}, {4, 4}, {6, 3}};
    int size = rng_below(rng, COUNT_OF(sizes));
    int pairs = sizes[size].width * sizes[size].height / 2 - (rng_below(rng, 4) == 0);
    int kinds = pairs - rng_below(rng, pairs / 2 + 1);
    return scattered_board(rng, sizes[size].width, sizes[size].height, pairs, kinds);
}

START_TEST(verdicts_equal_brute_force)
{
    enum {
        BOARDS = 10000
    };
    struct rng rng = rng_seeded(_i);
    int lost_with_moves_left = 0;
    for (int i = 0; i < BOARDS; i++) {
        struct link_board board = small_board(&rng);
        struct link_plan plan;
        bool winnable = brute_force_wins(&board, _i);
        REQUIRE(solve(&board, _i, &plan) == (winnable ? LINK_WINNABLE : LINK_LOST) &&
                    (!winnable || reference_clears(&board, _i, &plan)),
                "%s on %s", link_shift_names[_i], link_notation(&board));
        lost_with_moves_left += !winnable && link_count_pairs(&board) > 0;
    }
    ck_assert_int_gt(lost_with_moves_left, BOARDS / 100);
}
END_TEST

START_TEST(following_fresh_advice_at_every_move_wins)
{
    for (int seed = 0; seed < 3; seed++) {
        union board board;
        rules_deal(&(struct rules){.width = 8, .height = 6, .shift = _i, .seed = seed}, &board,
                   NULL);
        while (board.link.tiles > 0) {
            struct link_plan plan;
            REQUIRE(solve(&board.link, _i, &plan) == LINK_WINNABLE &&
                        link_judge(&board.link, plan.moves[0]) == LINK_MATCHES,
                    "%s on %s", link_shift_names[_i], link_notation(&board.link));
            board.link = reference_take(&board.link, plan.moves[0], _i);
        }
    }
}
END_TEST

START_TEST(a_starved_solver_never_calls_a_winnable_board_lost)
{
    union board board;
    rules_deal(&(struct rules){.width = 14, .height = 6, .shift = _i}, &board, NULL);
    int unknown = 0;
    for (uint64_t nodes = 0; nodes < 20000; nodes = 3 * nodes + 1) {
        struct budget budget = {.node_limit = nodes, .memory = 256 << 10};
        struct link_plan plan;
        enum link_verdict verdict = link_solve(&board.link, _i, &budget, &plan);
        ck_assert_int_ne(verdict, LINK_LOST);
        ck_assert(verdict == LINK_UNKNOWN || reference_clears(&board.link, _i, &plan));
        unknown += verdict == LINK_UNKNOWN;
    }
    ck_assert_int_gt(unknown, 0);
}
END_TEST

static double no_time_left(void *context)
{
    (void)context;
    return 0;
}

START_TEST(a_cancelled_search_is_unknown)
{
    struct link_board board = link_board_of("ABBA/");
    struct budget budget = {
        .node_limit = BUDGET_UNLIMITED, .memory = LINK_SOLVER_MEMORY, .seconds_left = no_time_left};
    struct link_plan plan;
    ck_assert_int_eq(link_solve(&board, SHIFT_NONE, &budget, &plan), LINK_UNKNOWN);
}
END_TEST

START_TEST(the_likeliest_pair_leaves_the_most_open)
{
    struct link_board board = link_board_of("AAB/CBC/DEE");
    struct link_pair pair;
    ck_assert(link_likeliest_pair(&board, SHIFT_NONE, &pair));
    ck_assert_int_eq(link_kind_at(&board, pair.from), 1);
    board = link_board_of("AB/BA");
    ck_assert(!link_likeliest_pair(&board, SHIFT_NONE, &pair));
}
END_TEST

START_TEST(what_a_search_proved_lost_is_kept_for_boards_with_the_same_rules)
{
    struct rules rules = {.width = 8, .height = 6, .shift = SHIFT_INWARD};
    struct link_memory memory = {0};
    struct link_plan plan;
    int remembered = 0;
    for (rules.seed = 0; rules.seed < 40; rules.seed++) {
        union board board;
        struct rng rng = rng_seeded(rules.seed);
        rules_deal(&rules, &board, NULL);
        for (struct link_pair pair; link_random_pair(&rng, &board.link, &pair);) {
            /* The same tiles under another shift must not be judged by what was kept. */
            enum link_shift shift = board.link.tiles % 12 ? SHIFT_INWARD : SHIFT_DOWN;
            struct budget fresh = {.node_limit = LINK_SOLVER_NODES, .memory = LINK_SOLVER_MEMORY};
            struct budget kept = fresh;
            enum link_verdict verdict = link_solve(&board.link, shift, &fresh, &plan);
            ck_assert_int_eq(link_solve_with(&memory, &board.link, shift, &kept, &plan), verdict);
            remembered += verdict == LINK_LOST && kept.nodes == 1 && fresh.nodes > 1;
            link_take(&board.link, pair, SHIFT_INWARD, NULL);
        }
    }
    ck_assert_int_gt(remembered, 0);
    link_memory_free(&memory);
}
END_TEST

/* A collision would make the coach call a position lost wrongly. The lowest bit is always set, so
 * that 0 can mean an empty slot. */
START_TEST(a_pair_taken_changes_each_bit_of_a_positions_hash_half_the_time)
{
    enum {
        TRIALS = 2000
    };
    struct rng rng = rng_seeded(1);
    int changes[64] = {0};
    for (int trial = 0; trial < TRIALS;) {
        struct link_board board = any_link_board(&rng);
        struct link_pair pair;
        if (!link_random_pair(&rng, &board, &pair))
            continue;
        uint64_t before = link_hash(&board);
        link_take(&board, pair, SHIFT_NONE, NULL);
        uint64_t changed = before ^ link_hash(&board);
        for (int bit = 0; bit < COUNT_OF(changes); bit++)
            changes[bit] += (int)(changed >> bit & 1);
        trial++;
    }
    for (int bit = 1; bit < COUNT_OF(changes); bit++)
        ck_assert_msg(changes[bit] > TRIALS * 2 / 5 && changes[bit] < TRIALS * 3 / 5,
                      "bit %d changed %d times in %d", bit, changes[bit], TRIALS);
}
END_TEST

Suite *core_link_solve_suite(void)
{
    Suite *suite = suite_create("core/link_solve");
    TCase *tests = suite_add_case(suite, "solve");
    tcase_add_loop_test(tests, verdicts_equal_brute_force, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, following_fresh_advice_at_every_move_wins, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, a_starved_solver_never_calls_a_winnable_board_lost, 0, SHIFT_COUNT);
    tcase_add_test(tests, a_cancelled_search_is_unknown);
    tcase_add_test(tests, the_likeliest_pair_leaves_the_most_open);
    tcase_add_test(tests, what_a_search_proved_lost_is_kept_for_boards_with_the_same_rules);
    tcase_add_test(tests, a_pair_taken_changes_each_bit_of_a_positions_hash_half_the_time);
    return suite;
}
