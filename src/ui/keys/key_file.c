#include "ui/keys/key_file.h"

#include "core/notation/lines.h"
#include "system/language.h"
#include "term/input.h"
#include "ui/keys/key_names.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SPACES " \t"

/* The first three are the terminal's own, and the others arrive as Backspace and Enter. */
static bool is_reserved(uint32_t key)
{
    key &= ~(uint32_t)KEY_WITH_ALT;
    return key == KEY_CTRL_C || key == KEY_CTRL_L || key == KEY_CTRL_Z || key == '\b' ||
           key == '\n';
}

static bool read_keys(char *text, long line, uint32_t keys[KEYS_AN_ACTION], struct problem *problem)
{
    int count = 0;
    char *rest = NULL;
    for (char *name = strtok_r(text, SPACES, &rest); name; name = strtok_r(NULL, SPACES, &rest)) {
        /* As the first key, # is the key itself. */
        if (name[0] == '#' && count > 0)
            break;
        if (count == KEYS_AN_ACTION)
            return REFUSE(problem, line, _("an action takes at most %d keys"), KEYS_AN_ACTION);
        size_t length = strlen(name);
        if (length > 1 && name[length - 1] == ',' && !key_named(name))
            name[length - 1] = '\0';
        keys[count] = key_named(name);
        if (!keys[count])
            return REFUSE(problem, line, _("no key is called '%.20s'"), name);
        if (is_reserved(keys[count++]))
            return REFUSE(problem, line, _("%.20s cannot be rebound"), name);
    }
    return true;
}

static bool read_line(char *text, long line, struct problem *problem)
{
    uint32_t keys[KEYS_AN_ACTION] = {0};
    size_t length = strcspn(text, SPACES "=");
    char *equals = text + length + strspn(text + length, SPACES);
    if (text[0] == '\0' || text[0] == '#')
        return true;
    if (*equals != '=')
        return REFUSE(problem, line, "%s", _("write an action, = and its keys"));
    for (size_t i = 0; i < length; i++)
        text[i] = (char)tolower((unsigned char)text[i]);
    enum action action = action_named(text, length);
    *equals = '\0';
    text[length] = '\0';
    if (action == ACTION_NONE || action == ACTION_MOVE)
        return REFUSE(problem, line, _("no action is called '%.20s'"), text);
    if (!read_keys(equals + 1, line, keys, problem))
        return false;
    memset(keymap[action].keys, 0, sizeof keymap[action].keys);
    for (int i = 0; i < KEYS_AN_ACTION && keys[i] && keymap_bind(action, keys[i]); i++)
        continue;
    return true;
}

static long read_bytes(void *descriptor, char *buffer, size_t size)
{
    return read(*(const int *)descriptor, buffer, size);
}

void key_file_read(const char *path, void (*complain)(void *context, const struct problem *problem),
                   void *context)
{
    struct problem problem;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0 && (errno == ENOENT || errno == ENOTDIR))
        return;
    struct line_reader *reader = descriptor >= 0 ? malloc(sizeof *reader) : NULL;
    enum read_result result = READ_FAILED;
    if (reader) {
        line_reader_start(reader, (struct source){read_bytes, &descriptor});
        while ((result = line_reader_next(reader, &problem)) == READ_OK)
            if (!read_line(reader->line, reader->number, &problem))
                complain(context, &problem);
    } else {
        problem_describe(&problem, 0, "%s", strerror(errno));
    }
    if (result == READ_FAILED)
        complain(context, &problem);
    free(reader);
    if (descriptor >= 0)
        close(descriptor);
}
