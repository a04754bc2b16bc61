/* sshd's ForceCommand. Everything that reaches it from the player is held against a list. */
#include "cli/commands.h"

#include "base/array.h"
#include "cli/files.h"
#include "system/language.h"
#include "system/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum {
    MAX_VALUE_BYTES = 48,
    MAX_COMMAND_BYTES = 512,
    MAX_KEY_BYTES = 16384,
};

/* Some C libraries declare it, and others leave that to us. */
extern char **environ; /* NOLINT(readability-redundant-declaration) */

static const char *const kept_variables[] = {"TERM",   "COLORTERM", "NO_COLOR",   "LANG",
                                             "LC_ALL", "LC_CTYPE",  "LC_MESSAGES"};

/* Terminals and locales are looked up as files, so a name must not be able to make a path. */
static bool is_plain_name(const char *value)
{
    return value && strlen(value) < MAX_VALUE_BYTES && strspn(value, LETTERS_AND_DIGITS) > 0 &&
           value[strspn(value, LETTERS_AND_DIGITS "._+-@")] == '\0';
}

static bool scrub_environment(void)
{
    static char *nothing[] = {NULL};
    char values[COUNT_OF(kept_variables)][MAX_VALUE_BYTES];
    for (int i = 0; i < COUNT_OF(kept_variables); i++) {
        const char *value = getenv(kept_variables[i]);
        text_format(values[i], MAX_VALUE_BYTES, "%s", is_plain_name(value) ? value : "");
    }
    environ = nothing;
    /* PAM may have put the server's LANG in place of the player's, so it does not decide this. */
    if (setenv("LC_CTYPE", "C.UTF-8", 1) != 0)
        return false;
    for (int i = 0; i < COUNT_OF(kept_variables); i++)
        if (values[i][0] && setenv(kept_variables[i], values[i], 1) != 0)
            return false;
    return true;
}

/* With ExposeAuthInfo, sshd writes a line "publickey TYPE KEY" to a file. */
static bool find_key(struct line_reader *reader, char key[MAX_KEY_BYTES])
{
    static const char method[] = "publickey ";
    struct problem problem;
    while (line_reader_next(reader, &problem) == READ_OK) {
        if (text_starts_with(reader->line, method) && strlen(reader->line) < MAX_KEY_BYTES) {
            text_format(key, MAX_KEY_BYTES, "%s", reader->line + strlen(method));
            return true;
        }
    }
    return false;
}

static bool read_key(const char *path, char key[MAX_KEY_BYTES])
{
    if (!path)
        return false;
    struct input_file file = {path, open(path, O_RDONLY | O_CLOEXEC)};
    if (file.descriptor < 0)
        return false;
    bool is_found = false;
    struct line_reader *reader = malloc(sizeof *reader);
    if (reader) {
        line_reader_start(reader, input_source(&file));
        is_found = find_key(reader, key);
    }
    free(reader);
    close(file.descriptor);
    return is_found;
}

static bool names_a_screen(const char *word)
{
    for (enum command_id command = 0; command_opens_screens(command); command++)
        if (strcmp(command_table[command].name, word) == 0)
            return true;
    return false;
}

/* The options point into `line`. */
static bool parse_request(char *line, struct options *options, struct problem *problem)
{
    static const char allowed[] =
        "this host only plays: link, slide, arcade, speed, riddle [N], daily "
        "link|slide, resume, replay [ID] or watch [NAME]";
    char *words[MAX_COMMAND_BYTES / 2];
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest))
        words[count++] = word;
    struct problem cause;
    bool parsed = options_parse(options, count, words, &cause);
    bool names_other_command = count > 0 && words[0][0] != '-' && !names_a_screen(words[0]);
    if (names_other_command || !command_opens_screens(options->command))
        return REFUSE(problem, 0, "%s", allowed);
    if (!parsed)
        return REFUSE(problem, 0, "%s", cause.message);
    /* A word with a slash is the board itself here, and is never opened. */
    bool names_file = options->board_file && !strchr(options->board_file, '/');
    if (names_file || options->operand)
        return REFUSE(problem, 0, "a file cannot be named on this host");
    return true;
}

int command_host(const struct options *options, int (*run_screens)(const struct launch *))
{
    const char *original = getenv("SSH_ORIGINAL_COMMAND");
    char line[MAX_COMMAND_BYTES];
    char key[MAX_KEY_BYTES];
    struct options request;
    struct problem problem;
    if (original && strlen(original) >= sizeof line)
        return report("the command is too long");
    text_format(line, sizeof line, "%s", original ? original : "");
    bool has_key = read_key(getenv("SSH_USER_AUTH"), key);
    if (!scrub_environment())
        return report("%s", strerror(errno));
    if (!parse_request(line, &request, &problem))
        return report_problem(NULL, &problem);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return report("playing needs a terminal: connect with ssh -t");
    if (!has_key)
        return report("players are known by their SSH key, and sshd passed none on. Make one with "
                      "ssh-keygen; the host needs ExposeAuthInfo yes");
    language_start();
    request.launch.host = options->launch.host;
    request.launch.host.folder = options->operand;
    request.launch.host.key = key;
    return command_play(&request, run_screens);
}
