/* The odds of random play, and the levels that are chosen by them. */
#include "core/fair.h"
#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/modes/modes.h"
#include "core/notation/boards.h"
#include "suites.h"

static struct link_board parsed(const char *text)
{
    union board board;
    struct problem problem;
    ck_assert(board_parse(PUZZLE_LINK, text, 0, &board, &problem));
    return board.link;
}

/* Three pairs are open, and only the right-hand one leaves the crossed square. */
START_TEST(the_odds_of_a_small_board_are_exact)
{
    struct link_tree *tree = link_tree_new(SHIFT_NONE, 100);
    struct link_board board = parsed("ABA/BAA");
    struct link_board stranded;
    struct rng rng = rng_seeded(1);
    ck_assert_double_eq_tol(link_tree_look(tree, &board)->odds, 2.0 / 3, 1e-12);
    ck_assert_double_eq_tol(link_random_wins(&board, SHIFT_NONE, 3000, &rng), 2000, 100);
    board = parsed("ABC/BAC");
    ck_assert(link_tree_look(tree, &board)->odds == 0);
    struct link_trail trail;
    link_trail_start(&trail);
    ck_assert(link_tree_find_stranded(tree, &board, &trail, &stranded));
    board = parsed("AB./BA.");
    ck_assert(link_boards_equal(&stranded, &board));
    link_tree_free(tree);
}
END_TEST

START_TEST(a_tree_that_is_too_small_gives_no_answer)
{
    struct link_tree *tree = link_tree_new(SHIFT_NONE, 7);
    struct link_board board = parsed("AABBCC/");
    ck_assert_ptr_null(link_tree_look(tree, &board));
    link_tree_free(tree);
}
END_TEST

START_TEST(a_random_pair_is_legal_however_many_are_open)
{
    struct rules rules = {.width = 30, .height = 16, .kinds = 1};
    struct rng rng = rng_seeded(1);
    union board board;
    struct link_pair pair;
    rules_deal(&rules, &board, NULL);
    for (int i = 0; i < 20; i++) {
        ck_assert(link_random_pair(&rng, &board.link, &pair));
        ck_assert_int_eq(link_judge(&board.link, pair), LINK_MATCHES);
    }
}
END_TEST

START_TEST(a_fresh_deal_is_in_the_band_of_its_level)
{
    const int games = 300;
    const int slack = 5; /* per cent; about two standard errors */
    struct rules rules = rules_for_level(PUZZLE_LINK, _i + 1);
    struct rng rng = rng_seeded(1);
    for (int deal = 0; deal < 4; deal++) {
        union board board;
        rules.seed = fair_seed(&rules, &rng);
        rules_deal(&rules, &board, NULL);
        int percent = 100 * link_random_wins(&board.link, SHIFT_NONE, games, &rng) / games;
        ck_assert_int_ge(percent, fair_bands[_i].least - slack);
        ck_assert_int_le(percent, fair_bands[_i].most + slack);
    }
}
END_TEST

START_TEST(other_boards_take_the_next_seed)
{
    struct rules rules = rules_for_level(PUZZLE_LINK, 3);
    struct rng seeds = rng_seeded(1);
    struct rng same = seeds;
    rules.shift = SHIFT_DOWN;
    for (int i = 0; i < 10; i++)
        ck_assert_uint_eq(fair_seed(&rules, &seeds), rng_next(&same));
}
END_TEST

Suite *core_link_odds_suite(void)
{
    Suite *suite = suite_create("core/link_odds");
    TCase *tests = suite_add_case(suite, "odds");
    tcase_add_test(tests, the_odds_of_a_small_board_are_exact);
    tcase_add_test(tests, a_tree_that_is_too_small_gives_no_answer);
    tcase_add_test(tests, a_random_pair_is_legal_however_many_are_open);
    tcase_add_loop_test(tests, a_fresh_deal_is_in_the_band_of_its_level, 0, LEVEL_COUNT);
    tcase_add_test(tests, other_boards_take_the_next_seed);
    return suite;
}
