#include "ui/keys/key_names.h"

#include "base/array.h"
#include "core/notation/lines.h"
#include "system/language.h"
#include "term/input.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const struct {
    uint32_t key;
    const char *name;
} names[] = {
    {KEY_ARROW_UP, "↑"},
    {KEY_ARROW_DOWN, "↓"},
    {KEY_ARROW_LEFT, "←"},
    {KEY_ARROW_RIGHT, "→"},
    {KEY_RETURN, "Enter"},
    {' ', N_("Space")},
    {KEY_TAB, "Tab"},
    {KEY_BACK_TAB, "S-Tab"},
    {KEY_ESCAPE, "Esc"},
    {KEY_FIRST, "Home"},
    {KEY_LAST, "End"},
    {KEY_PAGE_UP, "PgUp"},
    {KEY_PAGE_DOWN, "PgDn"},
    {KEY_RUB_OUT, "Backspace"},
    {KEY_DELETE, "Delete"},
    /* These are read, but never written. */
    {KEY_ARROW_UP, "Up"},
    {KEY_ARROW_DOWN, "Down"},
    {KEY_ARROW_LEFT, "Left"},
    {KEY_ARROW_RIGHT, "Right"},
    {KEY_RETURN, "Return"},
    {KEY_ESCAPE, "Escape"},
    {KEY_BACK_TAB, "Shift-Tab"},
    {KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, "PageDown"},
};

static void add_key(struct text *text, uint32_t key)
{
    char bytes[UTF8_MAX_BYTES];
    if (key & KEY_WITH_ALT)
        text_addf(text, "Alt-");
    key &= ~(uint32_t)KEY_WITH_ALT;
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            text_addf(text, "%s", _(names[i].name));
            return;
        }
    }
    if (key >= ' ')
        text_add(text, bytes, (size_t)utf8_encode(key, bytes));
    else if (key)
        text_addf(text, "Ctrl-%c", (char)(key + '@'));
}

static bool skip_modifier(const char **name, const char *modifier)
{
    size_t length = strlen(modifier);
    if (strncasecmp(*name, modifier, length) != 0)
        return false;
    const char *rest = *name + length;
    if ((rest[0] != '-' && rest[0] != '+') || !rest[1])
        return false;
    *name = rest + 1;
    return true;
}

/* Returns 0 if there is no such key. */
static uint32_t key_named(const char *name)
{
    uint32_t alt = skip_modifier(&name, "Alt") ? KEY_WITH_ALT : 0;
    if (skip_modifier(&name, "Ctrl")) {
        int letter = toupper((unsigned char)*name);
        return letter >= 'A' && letter <= 'Z' && !name[1] ? alt | (uint32_t)(letter - '@') : 0;
    }
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(names[i].name, name) == 0)
            return alt | names[i].key;
    uint32_t character = utf8_next(&name);
    return text_is_printable(character) && !*name ? alt | key_as_typed_in_ascii(character) : 0;
}

static bool moves_by_arrows(int set)
{
    return keymap[ACTION_UP].keys[set] == KEY_ARROW_UP &&
           keymap[ACTION_DOWN].keys[set] == KEY_ARROW_DOWN &&
           keymap[ACTION_LEFT].keys[set] == KEY_ARROW_LEFT &&
           keymap[ACTION_RIGHT].keys[set] == KEY_ARROW_RIGHT;
}

/* One of the sets of four keys that move, in the order in which people say it. */
static void add_moving_keys(struct text *text, int set)
{
    static const enum action as_in_vi[] = {ACTION_LEFT, ACTION_DOWN, ACTION_UP, ACTION_RIGHT};
    static const enum action as_in_games[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    const enum action *order = keymap[ACTION_UP].keys[set] == 'k' ? as_in_vi : as_in_games;
    if (moves_by_arrows(set)) {
        text_addf(text, "%s", _("Arrows"));
        return;
    }
    for (int i = 0; i < COUNT_OF(as_in_vi); i++)
        if (keymap[order[i]].keys[set])
            add_key(text, keymap[order[i]].keys[set]);
}

static void add_keys_of(struct text *text, enum action action, int which)
{
    if (action == ACTION_MOVE)
        add_moving_keys(text, which);
    else
        add_key(text, keymap[action].keys[which]);
}

static char *finish(char *buffer, size_t size, struct text *text)
{
    text_format(buffer, size, "%s", text_string(text));
    text_free(text);
    return buffer;
}

char *key_name(char buffer[KEY_NAME_BYTES], enum action action)
{
    struct text text = {0};
    add_keys_of(&text, action, 0);
    return finish(buffer, KEY_NAME_BYTES, &text);
}

/* The length of the mark that ends a clause here, or 0. A question goes with its answer, so a
 * question mark ends none. */
static size_t length_of_mark(const char *text)
{
    static const char *const marks[] = {". ", ": ", "; ", "。", "：", "；"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (text_starts_with(text, marks[i]))
            return strlen(marks[i]);
    return strcmp(text, ".") == 0 ? 1 : 0;
}

/* Adds the clause that `*message` starts with, without its mark, and steps past it. False if it
 * names an action that has no key. */
static bool add_clause(struct text *text, const char **message)
{
    const char *next = *message;
    bool has_keys = true;
    for (; *next && length_of_mark(next) == 0; next++) {
        size_t length = strcspn(next, "}");
        enum action action = ACTION_NONE;
        if (*next == '{' && next[length])
            action = action_named(next + 1, length - 1);
        if (action == ACTION_NONE) {
            text_add_char(text, *next);
            continue;
        }
        if (!action_has_key(action))
            has_keys = false;
        add_keys_of(text, action, 0);
        next += length;
    }
    *message = next;
    return has_keys;
}

char *with_keys(char *buffer, size_t size, const char *message)
{
    char mark[8] = "";     /* that followed the last clause */
    char mark_due[8] = ""; /* and that followed the last one that was kept */
    buffer[0] = '\0';
    while (*message) {
        struct text clause = {0};
        bool is_kept = add_clause(&clause, &message);
        size_t length = length_of_mark(message);
        text_format(mark, sizeof mark, "%.*s", (int)length, message);
        message += length;
        if (is_kept) {
            text_append(buffer, size, mark_due);
            text_append(buffer, size, text_string(&clause));
            memcpy(mark_due, mark, sizeof mark);
        }
        text_free(&clause);
    }
    /* What is left ends as the whole would have. */
    if (buffer[0])
        text_append(buffer, size, mark);
    return buffer;
}

char *key_help(char *buffer, size_t size, enum action action)
{
    struct text others = {0};
    const uint32_t *keys = keymap[action == ACTION_MOVE ? ACTION_UP : action].keys;
    /* = is only + without Shift, and not worth a mention. */
    bool lists_others = keys[1] != '=';
    for (int i = 1; lists_others && i < KEYS_AN_ACTION && keys[i]; i++) {
        text_addf(&others, "%s", others.length > 0 ? _(", ") : "");
        add_keys_of(&others, action, i);
    }
    if (action == ACTION_PICK)
        text_addf(&others, "%s%s", others.length > 0 ? _(", ") : "", _("click"));
    if (others.length > 0)
        text_format(buffer, size, _("%s; also %s"), _(keymap[action].help), text_string(&others));
    else
        text_format(buffer, size, "%s", _(keymap[action].help));
    text_free(&others);
    return buffer;
}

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
        if (is_reserved(keys[count]))
            return REFUSE(problem, line, _("%.20s cannot be rebound"), name);
        count++;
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
    for (int i = 0; i < KEYS_AN_ACTION && keys[i]; i++)
        if (!keymap_bind(action, keys[i]))
            break;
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
        result = line_reader_next(reader, &problem);
    } else {
        problem_describe(&problem, 0, "%s", strerror(errno));
    }
    for (; result == READ_OK; result = line_reader_next(reader, &problem))
        if (!read_line(reader->line, reader->number, &problem))
            complain(context, &problem);
    if (result == READ_FAILED)
        complain(context, &problem);
    free(reader);
    if (descriptor >= 0)
        close(descriptor);
}
