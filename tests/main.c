/* Runs the suites side by side, and prints one total. CK_RUN_SUITE=NAME runs one suite by itself,
 * and CK_VERBOSITY=verbose lists each test. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "suites.h"
#include "support/sandbox.h"

enum {
    /* Only there to end a hang: a busy machine under sanitizers must never reach it. */
    TIMEOUT_SECONDS = 400,
    /* Suites spend much of their time waiting, so even two processors can serve this many. With
     * more, the longest suite would still take as long. */
    SUITES_AT_ONCE = 5
};

#define NAME_SUITE(name) name##_suite,
static Suite *(*const suites[])(void) = {EACH_SUITE(NAME_SUITE)};

/* A process that runs one suite. Its output is held back, so that it is printed in one piece. */
struct child {
    pid_t pid;
    FILE *output;
};

struct total {
    int checks, failures, errors;
};

TCase *suite_add_case(Suite *suite, const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, sandbox_enter, NULL);
    suite_add_tcase(suite, tests);
    return tests;
}

/* Returns whether some test ran, and all passed. */
static bool run_in_turn(int first, int count)
{
    SRunner *runner = srunner_create(NULL);
    for (int i = first; i < first + count; i++)
        srunner_add_suite(runner, suites[i]());
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    if (run == 0)
        fputs("run-tests: no test was selected\n", stderr);
    return run > 0 && failed == 0;
}

static _Noreturn void give_up(const char *what)
{
    perror(what);
    exit(EXIT_FAILURE);
}

static struct child start_child(int suite)
{
    FILE *output = tmpfile();
    if (!output)
        give_up("run-tests: tmpfile");
    fflush(stdout);
    pid_t pid = fork();
    if (pid < 0)
        give_up("run-tests: fork");
    if (pid > 0)
        return (struct child){pid, output};
    if (dup2(fileno(output), STDOUT_FILENO) < 0 || dup2(fileno(output), STDERR_FILENO) < 0)
        give_up("run-tests: dup2");
    exit(run_in_turn(suite, 1) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static int number_after(const char *label, const char *line)
{
    const char *found = strstr(line, label);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : 0;
}

/* Adds the child's total to the whole, and passes on whatever else it printed. */
static void report_child(struct child child, int status, struct total *total)
{
    char *line = NULL;
    size_t capacity = 0;
    struct total own = {0};
    rewind(child.output);
    while (getline(&line, &capacity, child.output) > 0) {
        if (own.checks == 0 && strstr(line, "%: Checks: "))
            own = (struct total){number_after("Checks: ", line), number_after("Failures: ", line),
                                 number_after("Errors: ", line)};
        else
            fputs(line, stdout);
    }
    if (status != 0 && own.failures + own.errors == 0) {
        puts("run-tests: that suite did not end properly");
        own.checks++;
        own.errors++;
    }
    total->checks += own.checks;
    total->failures += own.failures;
    total->errors += own.errors;
    free(line);
    fclose(child.output);
}

static bool run_side_by_side(void)
{
    struct child children[COUNT_OF(suites)];
    struct total total = {0};
    int started = 0;
    for (int ended = 0; ended < COUNT_OF(suites); ended++) {
        for (; started < COUNT_OF(suites) && started - ended < SUITES_AT_ONCE; started++)
            children[started] = start_child(started);
        int status;
        pid_t pid = wait(&status);
        if (pid < 0)
            give_up("run-tests: wait");
        for (int i = 0; i < started; i++) {
            if (children[i].pid == pid) {
                report_child(children[i], status, &total);
                children[i].pid = 0;
            }
        }
    }
    int passed = total.checks - total.failures - total.errors;
    printf("%d%%: Checks: %d, Failures: %d, Errors: %d\n",
           total.checks > 0 ? 100 * passed / total.checks : 0, total.checks, total.failures,
           total.errors);
    return passed == total.checks;
}

int main(void)
{
    if (!sandbox_open())
        return EXIT_FAILURE;
    bool is_selective = getenv("CK_RUN_SUITE") || getenv("CK_RUN_CASE");
    bool passed = is_selective ? run_in_turn(0, COUNT_OF(suites)) : run_side_by_side();
    sandbox_close();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
