/* Whatever `deal` and `solve` print must replay to the goal. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "suites.h"
#include "support/boards.h"
#include "support/command.h"
#include "support/reference.h"

/* The caller frees it. */
static char *output_of(const char *arguments, const char *input)
{
    struct command_result result = run_lianpin(arguments, input);
    ck_assert_msg(result.status == 0, "`%s`: %.900s%.900s", arguments, result.err, result.out);
    return strdup(result.out);
}

/* Cuts off the text before the next tab or newline. */
static char *next_field(char **cursor)
{
    char *field = *cursor;
    char *end = strpbrk(field, "\t\n");
    ck_assert_ptr_nonnull(end);
    *end = '\0';
    *cursor = end + 1;
    return field;
}

START_TEST(link_proofs_and_solutions_clear_the_board)
{
    enum {
        BOARDS = 5
    };
    char command[128];
    snprintf(command, sizeof command,
             "deal link --level 1 --seed 1 --count %d --solution --shift %s", BOARDS,
             link_shift_names[_i]);
    char *deals = output_of(command, "");
    char *deal = deals;
    snprintf(command, sizeof command, "solve link --shift %s", link_shift_names[_i]);
    for (int i = 0; i < BOARDS; i++) {
        const char *board_text = next_field(&deal);
        struct link_board board = link_board_of(board_text);
        struct link_plan plan = link_plan_of(next_field(&deal));
        ck_assert(reference_clears(&board, _i, &plan));

        char *answer = output_of(command, board_text);
        char *cursor = answer;
        ck_assert_str_eq(next_field(&cursor), "solved");
        ck_assert_str_eq(next_field(&cursor), "24");
        plan = link_plan_of(next_field(&cursor));
        ck_assert(reference_clears(&board, _i, &plan));
        free(answer);
    }
    ck_assert_str_eq(deal, "");
    free(deals);
}
END_TEST

static const char *const slide_sizes[] = {"2x2", "3x2", "2x4", "3x3",  "4x3",  "4x4",
                                          "5x5", "7x4", "8x8", "2x16", "16x3", "16x16"};

START_TEST(sliding_solutions_reach_the_goal)
{
    char command[128];
    snprintf(command, sizeof command, "deal slide --seed 1 --size %s", slide_sizes[_i]);
    char *deal = output_of(command, "");
    char *answer = output_of("solve slide", deal);
    char *cursor = deal;
    struct slide_board board = slide_board_of(next_field(&cursor));
    cursor = answer;
    const char *status = next_field(&cursor);
    ck_assert(strcmp(status, "optimal") == 0 ||
              (strcmp(status, "solved") == 0 && slide_cells(&board) > 9));
    long length = strtol(next_field(&cursor), NULL, 10);
    const char *moves = next_field(&cursor);
    ck_assert_int_eq(strlen(moves), length);
    ck_assert(reference_solves(&board, moves));
    free(deal);
    free(answer);
}
END_TEST

Suite *cli_solutions_suite(void)
{
    Suite *suite = suite_create("cli/solutions");
    TCase *tests = suite_add_case(suite, "solutions");
    tcase_add_loop_test(tests, link_proofs_and_solutions_clear_the_board, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, sliding_solutions_reach_the_goal, 0, COUNT_OF(slide_sizes));
    return suite;
}
