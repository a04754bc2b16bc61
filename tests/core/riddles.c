/* Holds the data file to what the manual promises. */
#include "base/numbers.h"
#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/modes/riddle.h"
#include "suites.h"
#include "support/command.h"

#include <string.h>

enum {
    MOST_TILES = 30,
    TURNS = 8 /* four rotations, each also mirrored */
};

static struct link_board board_of(int number, struct rules *rules)
{
    union board board;
    ck_assert(riddle_set_up(number, rules, &board));
    return board.link;
}

START_TEST(every_riddle_has_its_stated_odds_and_they_fall_through_each_chapter)
{
    int hardest = 0;
    for (int number = 1; number <= RIDDLE_COUNT; number++) {
        const struct riddle *riddle = riddle_numbered(number);
        struct rules rules;
        struct link_board board = board_of(number, &rules);
        ck_assert_int_eq(riddle->number, number);
        ck_assert_str_eq(link_shift_names[rules.shift], riddle->shift);
        ck_assert_int_le(board.tiles, MOST_TILES);
        ck_assert_int_ge(link_count_pairs(&board), 3);
        struct link_tree *tree = link_tree_new(rules.shift, RIDDLE_MOST_POSITIONS);
        ck_assert_double_eq_tol(link_tree_look(tree, &board)->odds, riddle->odds, 1e-12);
        link_tree_free(tree);
        ck_assert(riddle->odds > 0 && riddle->odds <= 0.5);
        ck_assert(number % RIDDLES_A_CHAPTER == 1 || riddle->odds < riddle[-1].odds);
        hardest += riddle->odds < 0.01;
    }
    ck_assert_int_ge(hardest, 10);
}
END_TEST

START_TEST(in_every_riddle_the_pair_with_the_plainest_line_loses)
{
    for (int number = 1; number <= RIDDLE_COUNT; number++) {
        struct rules rules;
        struct link_board board = board_of(number, &rules);
        struct link_tree *tree = link_tree_new(rules.shift, RIDDLE_MOST_POSITIONS);
        struct link_pair pairs[MOST_TILES];
        int fewest_points[2] = {5, 5}; /* of a pair that loses, and of one that wins */
        for (int i = link_list_pairs(&board, pairs, MOST_TILES) - 1; i >= 0; i--) {
            struct link_board after = board;
            struct link_path path;
            link_find_path(&board, pairs[i].from, pairs[i].to, &path);
            link_take(&after, pairs[i], rules.shift, NULL);
            int *fewest = &fewest_points[link_tree_look(tree, &after)->odds > 0];
            *fewest = min_int(*fewest, path.count);
        }
        ck_assert_msg(fewest_points[0] <= fewest_points[1], "riddle %d", number);
        link_tree_free(tree);
    }
}
END_TEST

/* With its kinds named in reading order. */
static struct link_board turned(const struct link_board *board, int turn)
{
    bool is_transposed = turn & 4;
    struct link_board result = link_empty_board(is_transposed ? board->height : board->width,
                                                is_transposed ? board->width : board->height);
    int names[LINK_LETTERS + 1] = {0};
    int named = 0;
    for (int row = 1; row <= result.height; row++) {
        for (int column = 1; column <= result.width; column++) {
            int y = turn & 1 ? result.height + 1 - row : row;
            int x = turn & 2 ? result.width + 1 - column : column;
            int kind = link_kind_at(board, is_transposed ? cell_at(x, y) : cell_at(y, x));
            if (kind && !names[kind])
                names[kind] = ++named;
            if (kind)
                link_put(&result, cell_at(row, column), names[kind]);
        }
    }
    return result;
}

START_TEST(no_two_are_the_same_but_for_turning_or_renaming)
{
    static struct link_board earlier[RIDDLE_COUNT + 1];
    for (int number = 1; number <= RIDDLE_COUNT; number++) {
        struct rules rules;
        struct link_board board = board_of(number, &rules);
        earlier[number] = turned(&board, 0);
        for (int turn = 0; turn < TURNS; turn++) {
            struct link_board other = turned(&board, turn);
            for (int i = 1; i < number; i++)
                if (link_boards_equal(&earlier[i], &other))
                    ck_abort_msg("riddles %d and %d", i, number);
        }
    }
}
END_TEST

START_TEST(the_next_riddle_is_unsolved_or_else_lacks_a_star)
{
    int stars[RIDDLE_COUNT + 1] = {0};
    ck_assert_int_eq(riddle_next(stars, 0), 1);
    for (int number = 1; number <= RIDDLE_COUNT; number++)
        stars[number] = RIDDLE_MOST_STARS;
    ck_assert_int_eq(riddle_next(stars, 7), 8);
    stars[9] = 2;
    ck_assert_int_eq(riddle_next(stars, 7), 9);
    stars[3] = 0;
    ck_assert_int_eq(riddle_next(stars, 7), 3);
}
END_TEST

#define FIRST_RIDDLE "game riddle\nnumber 1\nboard ABCA/ADAC/EBDE\n"

START_TEST(the_command_line_lists_riddles_and_holds_records_to_them)
{
    assert_refused("riddle 61", "", "1 to 60");
    assert_refused("deal riddle --count 2", "", "--count does not go with 'deal riddle'");
    assert_refused("solve riddle", "", "link or slide");
    assert_refused("verify", "lianpin 1\n" FIRST_RIDDLE, "version 1 has no game");
    assert_refused("verify", "lianpin 2\ngame riddle\nboard AA/\n", "needs a 'number'");
    assert_refused("verify", "lianpin 2\ngame link\nnumber 1\nboard AA/\n", "not possible");
    assert_prints("verify", "lianpin 2\n" FIRST_RIDDLE "0 move 1,1-2,1\n", 0, "playing\t1\n");
    ck_assert_int_eq(run_lianpin("verify", "lianpin 2\n" FIRST_RIDDLE "0 auto\n").status, 1);
    ck_assert_int_eq(run_lianpin("verify", "lianpin 2\ngame riddle\nnumber 1\nboard AA/\n").status,
                     1);
    const char *list = run_lianpin("deal riddle", "").out;
    ck_assert(text_starts_with(list, "1\tnone\t0.500000000000\tABCA/ADAC/EBDE\n2\t"));
    ck_assert_ptr_nonnull(strstr(list, "\n60\tinward\t"));
}
END_TEST

Suite *core_riddles_suite(void)
{
    Suite *suite = suite_create("core/riddles");
    TCase *tests = suite_add_case(suite, "riddles");
    tcase_add_test(tests, every_riddle_has_its_stated_odds_and_they_fall_through_each_chapter);
    tcase_add_test(tests, in_every_riddle_the_pair_with_the_plainest_line_loses);
    tcase_add_test(tests, no_two_are_the_same_but_for_turning_or_renaming);
    tcase_add_test(tests, the_next_riddle_is_unsolved_or_else_lacks_a_star);
    tcase_add_test(tests, the_command_line_lists_riddles_and_holds_records_to_them);
    return suite;
}
