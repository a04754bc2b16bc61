#include "ui/keys/key_names.h"

#include "base/array.h"
#include "system/language.h"
#include "term/input.h"

#include <string.h>

static const struct {
    uint32_t key;
    const char *name;
} names[] = {
    {KEY_ARROW_UP, "↑"},     {KEY_ARROW_DOWN, "↓"}, {KEY_ARROW_LEFT, "←"}, {KEY_ARROW_RIGHT, "→"},
    {KEY_RETURN, "Enter"},   {' ', N_("Space")},    {KEY_TAB, "Tab"},      {KEY_BACK_TAB, "S-Tab"},
    {KEY_ESCAPE, "Esc"},     {KEY_FIRST, "Home"},   {KEY_LAST, "End"},     {KEY_PAGE_UP, "PgUp"},
    {KEY_PAGE_DOWN, "PgDn"},
};

static void add_key(struct text *text, uint32_t key)
{
    char bytes[UTF8_MAX_BYTES];
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            text_addf(text, "%s", _(names[i].name));
            return;
        }
    }
    if (key)
        text_add(text, bytes, (size_t)utf8_encode(key, bytes));
}

/* One of the sets of four keys that move, in the order in which people say it. */
static void add_moving_keys(struct text *text, int set)
{
    static const enum action as_in_vi[] = {ACTION_LEFT, ACTION_DOWN, ACTION_UP, ACTION_RIGHT};
    static const enum action as_in_games[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    uint32_t up = keymap[ACTION_UP].keys[set];
    for (int i = 0; i < COUNT_OF(as_in_vi) && up != KEY_ARROW_UP; i++)
        add_key(text, keymap[up == 'k' ? as_in_vi[i] : as_in_games[i]].keys[set]);
    if (up == KEY_ARROW_UP)
        text_addf(text, "%s", _("Arrows"));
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

static enum action action_named(const char *id, size_t length)
{
    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (keymap[action].id && strlen(keymap[action].id) == length &&
            strncmp(keymap[action].id, id, length) == 0)
            return action;
    return ACTION_NONE;
}

char *with_keys(char *buffer, size_t size, const char *message)
{
    struct text text = {0};
    for (; *message; message++) {
        size_t length = *message == '{' ? strcspn(message, "}") : 0;
        enum action action =
            length > 0 && message[length] ? action_named(message + 1, length - 1) : ACTION_NONE;
        if (action == ACTION_NONE) {
            text_add_char(&text, *message);
        } else {
            add_keys_of(&text, action, 0);
            message += length;
        }
    }
    return finish(buffer, size, &text);
}

char *key_help(char *buffer, size_t size, enum action action)
{
    struct text others = {0};
    const uint32_t *keys = keymap[action == ACTION_MOVE ? ACTION_UP : action].keys;
    bool lists_others = action == ACTION_MOVE || action == ACTION_PICK;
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
