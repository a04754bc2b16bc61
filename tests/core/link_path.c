#include <string.h>

#include "base/text.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

static void assert_path(const char *board_text, const char *move, const char *expected)
{
    struct link_board board = link_board_of(board_text);
    struct link_pair pair = pair_of(move);
    struct link_path path;
    ck_assert_int_eq(link_judge(&board, pair), LINK_MATCHES);
    ck_assert(link_find_path(&board, pair.from, pair.to, &path));
    struct text text = {0};
    for (int i = 0; i < path.count; i++)
        text_addf(&text, "%s%d,%d", i ? " " : "", path.points[i].row, path.points[i].column);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

static enum link_match judge(const char *board_text, const char *move)
{
    struct link_board board = link_board_of(board_text);
    return link_judge(&board, pair_of(move));
}

START_TEST(fewest_corners_then_shortest_then_reading_order)
{
    assert_path("A..A/", "1,1-1,4", "1,1 1,4");
    assert_path("A./.A", "1,1-2,2", "1,1 1,2 2,2");
    assert_path("AB/.A", "1,1-2,2", "1,1 2,1 2,2");
    assert_path(".../.B./ABA", "3,1-3,3", "3,1 4,1 4,3 3,3");
    assert_path(".../ABA/...", "2,1-2,3", "2,1 1,1 1,3 2,3");
}
END_TEST

/* A well-known search bounds its steps by the number of rows, and so misses all of these. */
START_TEST(long_first_runs_are_found)
{
    assert_path("1x1/", "1,1-1,3", "1,1 0,1 0,3 1,3");
    assert_path("x.1/1y.", "1,3-2,1", "1,3 3,3 3,1 2,1");
    assert_path(".x1/..y/1..", "1,3-3,1", "1,3 0,3 0,1 3,1");
    assert_path("1..wx/yz..1", "1,1-2,5", "1,1 1,3 2,3 2,5");
    assert_path("u1../.vwx/1...", "1,2-3,1", "1,2 1,5 3,5 3,1");
}
END_TEST

START_TEST(the_ring_of_the_largest_board_is_open)
{
    struct link_board board = link_empty_board(LINK_MAX_WIDTH, LINK_MAX_HEIGHT);
    for (int row = 1; row <= LINK_MAX_HEIGHT; row++)
        for (int column = 1; column <= LINK_MAX_WIDTH; column++)
            link_put(&board, cell_at(row, column), 1);
    assert_path(link_notation(&board), "1,30-16,30", "1,30 1,31 16,31 16,30");
    assert_path(link_notation(&board), "16,1-16,30", "16,1 17,1 17,30 16,30");
}
END_TEST

START_TEST(a_refusal_says_why)
{
    ck_assert_int_eq(judge("AB/BA", "1,1-2,2"), LINK_NO_PATH);
    ck_assert_int_eq(judge("AB/BA", "1,1-1,2"), LINK_DIFFERENT_KINDS);
    ck_assert_int_eq(judge("AA/", "1,1-1,1"), LINK_NOT_TWO_TILES);
    ck_assert_int_eq(judge("../AA", "1,1-1,2"), LINK_NOT_TWO_TILES);
    ck_assert_int_eq(judge("AA/", "1,1-255,255"), LINK_NOT_TWO_TILES);
}
END_TEST

static bool compare_with_reference(const struct link_board *board, struct cell from, struct cell to)
{
    struct link_path expected, found;
    bool joined = reference_path(board, from, to, &expected);
    bool agrees = link_joins(board, from, to) == joined &&
                  link_find_path(board, from, to, &found) == joined &&
                  (!joined || (found.count == expected.count &&
                               memcmp(found.points, expected.points,
                                      sizeof(struct cell) * expected.count) == 0));
    REQUIRE(agrees, "%d,%d-%d,%d on %s", from.row, from.column, to.row, to.column,
            link_notation(board));
    return joined;
}

START_TEST(paths_equal_a_search_that_counts_corners)
{
    enum {
        BOARDS = 4000,
        PAIRS_A_BOARD = 30
    };
    struct rng rng = rng_seeded(1);
    int outcomes[2] = {0};
    for (int i = 0; i < BOARDS; i++) {
        struct link_board board = any_link_board(&rng);
        struct cell tiles[LINK_MAX_TILES];
        int count = link_list_tiles(&board, tiles);
        for (int j = 0; j < PAIRS_A_BOARD; j++) {
            int from = rng_below(&rng, count);
            int to = (from + 1 + rng_below(&rng, count - 1)) % count;
            outcomes[compare_with_reference(&board, tiles[from], tiles[to])]++;
        }
    }
    ck_assert_int_gt(outcomes[false], BOARDS * PAIRS_A_BOARD / 5);
    ck_assert_int_gt(outcomes[true], BOARDS * PAIRS_A_BOARD / 5);
}
END_TEST

static int count_by_reference(const struct link_board *board)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    int legal = 0;
    for (int from = 0; from < count; from++)
        for (int to = from + 1; to < count; to++)
            if (link_kind_at(board, tiles[from]) == link_kind_at(board, tiles[to]))
                legal += compare_with_reference(board, tiles[from], tiles[to]);
    return legal;
}

START_TEST(every_legal_pair_is_listed_once)
{
    enum {
        BOARDS = 1000,
        CELLS = LINK_ROWS * LINK_COLUMNS
    };
    static struct link_pair pairs[LINK_MAX_PAIRS];
    static int last_listed_on[CELLS][CELLS];
    struct rng rng = rng_seeded(2);
    for (int number = 1; number <= BOARDS; number++) {
        struct link_board board = any_link_board(&rng);
        int count = link_list_pairs(&board, pairs, LINK_MAX_PAIRS);
        REQUIRE(count == count_by_reference(&board) && count == link_count_pairs(&board),
                "%d pairs on %s", count, link_notation(&board));
        for (int i = 0; i < count; i++) {
            int from = cell_number(pairs[i].from);
            int to = cell_number(pairs[i].to);
            REQUIRE(from < to && link_judge(&board, pairs[i]) == LINK_MATCHES &&
                        last_listed_on[from][to] != number,
                    "pair %d on %s", i, link_notation(&board));
            last_listed_on[from][to] = number;
        }
    }
}
END_TEST

Suite *core_link_path_suite(void)
{
    Suite *suite = suite_create("core/link_path");
    TCase *tests = suite_add_case(suite, "path");
    tcase_add_test(tests, fewest_corners_then_shortest_then_reading_order);
    tcase_add_test(tests, long_first_runs_are_found);
    tcase_add_test(tests, the_ring_of_the_largest_board_is_open);
    tcase_add_test(tests, a_refusal_says_why);
    tcase_add_test(tests, paths_equal_a_search_that_counts_corners);
    tcase_add_test(tests, every_legal_pair_is_listed_once);
    return suite;
}
