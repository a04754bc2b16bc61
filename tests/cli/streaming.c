/* Any number of boards goes through in the same memory. */
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

/* The most that any child has used so far, in KiB. */
static long peak_after(int boards)
{
    struct rusage usage;
    FILE *file = fopen("boards", "w");
    ck_assert_ptr_nonnull(file);
    for (int i = 0; i < boards; i++)
        fputs("AB/BA\n", file);
    ck_assert_int_eq(fclose(file), 0);
    struct command_result result = run_lianpin("moves link boards", "");
    ck_assert_int_eq(result.status, 0);
    ck_assert_uint_eq(strlen(result.out), (size_t)boards);
    ck_assert_int_eq(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return usage.ru_maxrss;
}

START_TEST(a_million_boards_take_no_more_memory_than_a_thousand)
{
    long few = peak_after(1000);
    ck_assert_int_lt(peak_after(1000000), few + 2048);
}
END_TEST

Suite *cli_streaming_suite(void)
{
    Suite *suite = suite_create("cli/streaming");
    TCase *tests = suite_add_case(suite, "streaming");
    tcase_add_test(tests, a_million_boards_take_no_more_memory_than_a_thousand);
    return suite;
}
