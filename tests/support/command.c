#include "support/command.h"

#include <check.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/sandbox.h"

enum {
    MAX_ARGUMENTS = 32,
    MAX_COMMAND = 1024,
    CANNOT_RUN = 127
};

/* Files in place of pipes: no amount of output can then block the child. */
static const char input_file[] = ".stdin", output_file[] = ".stdout", error_file[] = ".stderr";

static void redirect(int target, const char *name, int flags)
{
    int opened = open(name, flags, 0600);
    if (opened < 0 || dup2(opened, target) < 0)
        _exit(CANNOT_RUN);
    close(opened);
}

static _Noreturn void become_lianpin(const char *arguments)
{
    char words[MAX_COMMAND];
    snprintf(words, sizeof words, "lianpin %s", arguments);
    char *argv[MAX_ARGUMENTS + 1] = {0};
    int count = 0;
    for (char *word = strtok(words, " "); word && count < MAX_ARGUMENTS; word = strtok(NULL, " "))
        argv[count++] = word;

    redirect(STDIN_FILENO, input_file, O_RDONLY);
    redirect(STDOUT_FILENO, output_file, O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, error_file, O_WRONLY | O_CREAT | O_TRUNC);
    execv(lianpin_binary(), argv);
    _exit(CANNOT_RUN);
}

struct command_result run_lianpin(const char *arguments, const char *input)
{
    static char *out, *err;

    sandbox_write(input_file, input, strlen(input));
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0)
        become_lianpin(arguments);
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);

    free(out);
    free(err);
    out = sandbox_read(output_file);
    err = sandbox_read(error_file);
    ck_assert_msg(WIFEXITED(status), "`%s` died of signal %d: %.900s", arguments, WTERMSIG(status),
                  err);
    return (struct command_result){WEXITSTATUS(status), out, err};
}

void assert_prints(const char *arguments, const char *input, int status, const char *out)
{
    struct command_result result = run_lianpin(arguments, input);
    ck_assert_msg(result.err[0] == '\0', "`%s` complained: %.900s", arguments, result.err);
    ck_assert_msg(strcmp(result.out, out) == 0, "`%s` printed\n%.900s\nin place of\n%.900s",
                  arguments, result.out, out);
    ck_assert_msg(result.status == status, "`%s` exited %d", arguments, result.status);
}

void assert_refused(const char *arguments, const char *input, const char *cause)
{
    struct command_result result = run_lianpin(arguments, input);
    ck_assert_msg(result.status == 2, "`%s` exited %d", arguments, result.status);
    const char *newline = strchr(result.err, '\n');
    ck_assert_msg(newline && newline[1] == '\0', "`%s` must say one line, not: %.900s", arguments,
                  result.err);
    ck_assert_msg(strstr(result.err, cause), "`%s` does not name \"%s\": %.900s", arguments, cause,
                  result.err);
}
