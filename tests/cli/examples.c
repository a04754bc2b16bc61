/* What scripts rely on, to the byte. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"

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

START_TEST(moves_takes_any_board)
{
    assert_prints("moves link", "AB/BA\nAAB/\n../\n", 0, "\n1,1-1,2\t0\t1,1 1,2\n\n\n");
}
END_TEST

START_TEST(answers_keep_the_input_order_and_one_no_sets_the_status)
{
    struct command_result result = run_lianpin("solve slide", "2 1/3 0\n1 2/3 0\n1 2/0 3\n");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_eq(strstr(result.out, "unsolvable\t-\t"), result.out);
    ck_assert_pstr_eq(strchr(result.out, '\n'), "\noptimal\t0\t\noptimal\t1\tL\n");
}
END_TEST

START_TEST(the_hardest_3x3_boards_take_31_moves)
{
    ck_assert(strstr(run_lianpin("solve slide", "8 6 7/2 5 4/3 0 1").out, "optimal\t31\t"));
    ck_assert(strstr(run_lianpin("solve slide --bfs", "6 4 7/8 5 0/3 2 1").out, "optimal\t31\t"));
}
END_TEST

START_TEST(an_odd_kind_is_named_as_the_input_spelled_it)
{
    assert_prints("solve link", "AAq/\n山山🍎/\n12 7 7\n", 1,
                  "unsolvable\t-\tkind q has an odd number of tiles\n"
                  "unsolvable\t-\tkind 🍎 has an odd number of tiles\n"
                  "unsolvable\t-\tkind 12 has an odd number of tiles\n");
}
END_TEST

START_TEST(empty_says_what_marks_an_empty_cell)
{
    assert_prints("solve link --empty=-", "A-A/", 0, "solved\t1\t1,1-1,3\n");
    assert_prints("solve link --empty=－", "A－A/", 0, "solved\t1\t1,1-1,3\n");
    assert_prints("moves link --empty space", " A A\n", 0, "1,2-1,4\t0\t1,2 1,4\n\n");
    assert_prints("solve link --empty none", "00 1 1\n", 1,
                  "unsolvable\t-\tkind 0 has an odd number of tiles\n");
    assert_refused("solve slide --empty x", "", "--empty does not go with 'solve slide'");
    assert_refused("link --empty x", "", "--empty needs --board");
    assert_refused("solve link --empty \033", "", "printable");
}
END_TEST

START_TEST(an_unsolvable_board_is_told_the_goals_that_it_can_reach)
{
    static const struct {
        const char *command, *board;
        bool reaches_spiral, reaches_other_end;
    } cases[] = {
        {"solve slide", "3\n1 2 3\n8 4 0\n7 6 5", true, false},
        {"solve slide --blank-first", "1 2 3/8 0 4/7 6 5", true, false},
        {"solve slide", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 7 8", false, true},
        {"solve slide", "1 2 3/0 5 4", true, false},
        {"solve slide", "0 1/2 3", false, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct command_result result = run_lianpin(cases[i].command, cases[i].board);
        ck_assert_int_eq(result.status, 1);
        ck_assert_int_eq(strstr(result.out, "spiral goal") != NULL, cases[i].reaches_spiral);
        ck_assert_int_eq(strstr(result.out, "--blank-first") != NULL, cases[i].reaches_other_end);
    }
}
END_TEST

START_TEST(input_comes_from_a_file_or_a_dash)
{
    sandbox_write("board.txt", "AA/", 3);
    assert_prints("solve link board.txt", "", 0, "solved\t1\t1,1-1,2\n");
    assert_prints("solve link -", "A/A", 0, "solved\t1\t1,1-2,1\n");
}
END_TEST

START_TEST(a_note_goes_to_standard_error_and_leaves_the_status)
{
    struct command_result result = run_lianpin("solve link", "AA/\nMy board\n7 7 0\n");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.out, "solved\t1\t1,1-1,2\nsolved\t1\t1,1-1,2\n");
    ck_assert_str_eq(result.err, "lianpin: standard input: line 2: note: 'My board' is read as a "
                                 "title, not as tiles\n");
}
END_TEST

START_TEST(count_goes_on_with_the_next_seeds)
{
    char *both = strdup(run_lianpin("deal link --seed 18446744073709551615 --count 2", "").out);
    const char *newline = strchr(both, '\n');
    ck_assert_ptr_nonnull(newline);
    assert_prints("deal link --seed=0", "", 0, newline + 1);
    free(both);
}
END_TEST

START_TEST(deals_without_a_seed_differ)
{
    char *first = strdup(run_lianpin("deal link", "").out);
    ck_assert_str_ne(run_lianpin("deal link", "").out, first);
    free(first);
}
END_TEST

START_TEST(text_commands_need_no_home_and_no_terminal)
{
    unsetenv("HOME");
    unsetenv("TERM");
    assert_prints("deal link --size 2x1", "", 0, "AA/\n");
    ck_assert_int_ne(access("data", F_OK), 0);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CACHE_HOME");
    ck_assert_int_eq(run_lianpin("solve slide", "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12").status, 0);
}
END_TEST

START_TEST(help_and_version_go_to_standard_output)
{
    assert_prints("--version", "", 0, PACKAGE_STRING "\n");
    struct command_result help = run_lianpin("--help", "");
    ck_assert_int_eq(help.status, 0);
    ck_assert(strstr(help.out, "--seed"));
    ck_assert_str_eq(help.err, "");
}
END_TEST

Suite *cli_examples_suite(void)
{
    Suite *suite = suite_create("cli/examples");
    TCase *tests = suite_add_case(suite, "examples");
    tcase_add_test(tests, moves_lists_pairs_corners_and_paths);
    tcase_add_test(tests, solve_prints_status_length_and_moves);
    tcase_add_test(tests, moves_takes_any_board);
    tcase_add_test(tests, answers_keep_the_input_order_and_one_no_sets_the_status);
    tcase_add_test(tests, the_hardest_3x3_boards_take_31_moves);
    tcase_add_test(tests, an_odd_kind_is_named_as_the_input_spelled_it);
    tcase_add_test(tests, empty_says_what_marks_an_empty_cell);
    tcase_add_test(tests, an_unsolvable_board_is_told_the_goals_that_it_can_reach);
    tcase_add_test(tests, input_comes_from_a_file_or_a_dash);
    tcase_add_test(tests, a_note_goes_to_standard_error_and_leaves_the_status);
    tcase_add_test(tests, count_goes_on_with_the_next_seeds);
    tcase_add_test(tests, deals_without_a_seed_differ);
    tcase_add_test(tests, text_commands_need_no_home_and_no_terminal);
    tcase_add_test(tests, help_and_version_go_to_standard_output);
    return suite;
}
