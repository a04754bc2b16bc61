/* Runs every suite. CK_RUN_SUITE=NAME picks one; CK_VERBOSITY=verbose lists each test. */
#include <stdio.h>
#include <stdlib.h>

#include "suites.h"
#include "support/sandbox.h"

/* Only there to end a hang: a busy machine under sanitizers must never reach it. */
enum {
    TIMEOUT_SECONDS = 180
};

TCase *suite_add_case(Suite *suite, const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, sandbox_enter, NULL);
    suite_add_tcase(suite, tests);
    return tests;
}

int main(void)
{
    if (!sandbox_open())
        return EXIT_FAILURE;

    SRunner *runner = srunner_create(NULL);
#define ADD_SUITE(name) srunner_add_suite(runner, name##_suite());
    EACH_SUITE(ADD_SUITE)
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);

    sandbox_close();
    if (run == 0)
        fputs("run-tests: no test was selected\n", stderr);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
