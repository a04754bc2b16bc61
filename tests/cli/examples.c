/* What scripts rely on, to the byte. */
#include "suites.h"
#include "support/command.h"

START_TEST(moves_lists_pairs_corners_and_paths)
{
    assert_prints("moves link", "ABA/CBC\n", 0,
                  "1,1-1,3\t2\t1,1 0,1 0,3 1,3\n"
                  "1,2-2,2\t0\t1,2 2,2\n"
                  "2,1-2,3\t2\t2,1 3,1 3,3 2,3\n\n");
}
END_TEST

START_TEST(solve_prints_status_length_and_moves)
{
    assert_prints("solve slide", "1 2 3/4 5 6/0 7 8\n", 0, "optimal\t2\tLL\n");
    assert_prints("solve link", "AB/BA\n", 1,
                  "unsolvable\t-\tno order of moves clears the board\n");
}
END_TEST

Suite *cli_examples_suite(void)
{
    Suite *suite = suite_create("cli_examples");
    TCase *tests = suite_add_case(suite, "examples");
    tcase_add_test(tests, moves_lists_pairs_corners_and_paths);
    tcase_add_test(tests, solve_prints_status_length_and_moves);
    return suite;
}
