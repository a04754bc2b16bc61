#include "bench/watch.h"

#include "base/numbers.h"

#include <ftw.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORDS = 16,
    OPEN_DIRECTORIES = 8
};

static char binary[PATH_MAX];
static char home[PATH_MAX];

void watch_require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "run-bench: %s\n", what);
    watch_close();
    exit(EXIT_FAILURE);
}

void watch_open(void)
{
    const char *name = getenv("LIANPIN");
    const char *parent = getenv("TMPDIR");
    watch_require(name && realpath(name, binary), "LIANPIN must name the binary");
    text_format(home, sizeof home, "%s/lianpin-bench-XXXXXX",
                parent && parent[0] == '/' ? parent : "/tmp");
    watch_require(mkdtemp(home) && setenv("XDG_DATA_HOME", home, 1) == 0 &&
                      setenv("XDG_CACHE_HOME", home, 1) == 0,
                  "no temporary folder");
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void watch_close(void)
{
    if (home[0])
        nftw(home, remove_entry, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
    home[0] = '\0';
}

const char *watch_shell_command(const char *arguments)
{
    static char command[4 * PATH_MAX];
    return text_format(command, sizeof command,
                       "exec env LC_ALL=C.UTF-8 XDG_DATA_HOME='%s' XDG_CACHE_HOME='%s' '%s' %s",
                       home, home, binary, arguments);
}

const char *watch_home(void)
{
    return home;
}

void watch_start(struct pty *pty, const char *arguments)
{
    watch_start_as(pty, NULL, arguments);
}

void watch_start_as(struct pty *pty, const struct terminal_kind *kind, const char *arguments)
{
    char line[2 * PATH_MAX];
    const char *words[MAX_WORDS] = {binary};
    char *rest = text_format(line, sizeof line, "%s", arguments);
    for (int i = 1; i < MAX_WORDS - 1; i++)
        words[i] = strtok_r(i == 1 ? line : NULL, " ", &rest);
    watch_require(pty_start_as(pty, kind, 80, 24, words, NULL) && pty_wait_for(pty, "q quit"),
                  "the game did not start");
}

void watch_log_in(struct pty *pty, const struct terminal_kind *kind, int key, const char *command)
{
    char text[PATH_MAX];
    FILE *login = fopen(text_format(text, sizeof text, "%s/login", home), "w");
    watch_require(login && fprintf(login, "publickey %d\n", key) > 0 && fclose(login) == 0 &&
                      setenv("SSH_USER_AUTH", text, 1) == 0 &&
                      setenv("SSH_ORIGINAL_COMMAND", command, 1) == 0,
                  "no login file");
    watch_start_as(pty, kind, text_format(text, sizeof text, "host %s", home));
}

void watch_quit(struct pty *pty)
{
    watch_require(pty_send(pty, "q") && pty_wait_for_exit(pty) == 0, "the game did not quit");
    pty_close(pty);
}

static bool top_line_has(struct pty *pty, const void *text)
{
    return strstr(pty_row(pty, 0), text) != NULL;
}

void watch_moves(struct pty *pty, int moves)
{
    char text[32];
    text_format(text, sizeof text, "Moves %d ", moves);
    watch_require(pty_wait_until(pty, top_line_has, text), "a move was not shown");
}

int watch_bytes_for_key(struct pty *pty, const char *key)
{
    int before = pty->received.length;
    watch_require(pty_send(pty, key) && pty_read(pty, PTY_PATIENCE_MS, INT_MAX) > 0,
                  "a key changed nothing");
    pty_wait_for_silence(pty, WATCH_SILENCE_MS);
    return pty->received.length - before;
}

int watch_dearest_key(struct pty *pty, const char *keys)
{
    int most = 0;
    for (; *keys; keys++) {
        char top_line[200];
        text_format(top_line, sizeof top_line, "%s", pty_row(pty, 0));
        int bytes = watch_bytes_for_key(pty, (char[]){*keys, '\0'});
        /* A tick of the clock is no part of the key's cost. */
        if (strcmp(top_line, pty_row(pty, 0)) == 0)
            most = max_int(most, bytes);
    }
    return most;
}

const char *watch_slide_key(int step)
{
    /* The blank passes through all sixteen cells and comes home. */
    static const char tour[] = "llljhhjlljhhhkkk";
    static char key[2];
    key[0] = tour[step % (int)strlen(tour)];
    return key;
}

double watch_process_figure(pid_t process, const char *name, const char *label)
{
    char line[256];
    FILE *file = fopen(text_format(line, sizeof line, "/proc/%d/%s", (int)process, name), "r");
    if (!file)
        return NAN;
    double sum = 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            sum += strtod(line + strcspn(line, "0123456789"), NULL);
    fclose(file);
    return sum;
}

double watch_private_megabytes(pid_t process)
{
    return watch_process_figure(process, "smaps_rollup", "Private_") * 1024 / 1e6;
}
