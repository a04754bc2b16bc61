/* Runs the real binary without a terminal. */
#ifndef TESTS_SUPPORT_COMMAND_H
#define TESTS_SUPPORT_COMMAND_H

struct command_result {
    int status;
    const char *out;
    const char *err;
};

/* `arguments` are split at spaces; `input` is the standard input. Death by a signal fails the
 * test. The texts in the result last until the next call. */
struct command_result run_lianpin(const char *arguments, const char *input);

/* The command exits with `status`, prints exactly `out` and nothing on standard error. */
void assert_prints(const char *arguments, const char *input, int status, const char *out);

/* The command exits 2 with one line on standard error, which contains `cause`. */
void assert_refused(const char *arguments, const char *input, const char *cause);

#endif
