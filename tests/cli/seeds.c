/* A seed gives the same board in every release and on every machine. When this fails, mend the
 * dealer: lines may be added to the catalogue, and never changed. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"

START_TEST(the_catalogue_still_holds)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tests/cli/seeds.tsv", source_directory());
    char *catalogue = sandbox_read(path);
    int checked = 0;
    for (char *line = strtok(catalogue, "\n"); line; line = strtok(NULL, "\n"), checked++) {
        char *tab = strchr(line, '\t');
        ck_assert_ptr_nonnull(tab);
        *tab = '\0';
        char board[2048];
        snprintf(board, sizeof board, "%s\n", tab + 1);
        assert_prints(line, "", 0, board);
    }
    ck_assert_int_ge(checked, 50);
    free(catalogue);
}
END_TEST

Suite *cli_seeds_suite(void)
{
    Suite *suite = suite_create("cli/seeds");
    TCase *tests = suite_add_case(suite, "seeds");
    tcase_add_test(tests, the_catalogue_still_holds);
    return suite;
}
