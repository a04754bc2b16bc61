#include "store/preferences.h"

#include "base/array.h"
#include "store/query.h"

#include <assert.h>
#include <string.h>

enum {
    FORM_BYTES = 80 + PATH_MAX,
    MOST_OF_ANYTHING = 100000
};

/* A value is "WIDTH HEIGHT KINDS WALK SHIFT SHAPE PICTURE", where a walk of 0 is none. */
static const char *const form_names[FORM_COUNT][PUZZLE_COUNT] = {{"custom-link", "custom-slide"},
                                                                 {"race-link", "race-slide"}};
static const char any[] = "any";
static const char *const bookmark_names[BOOKMARK_COUNT][PUZZLE_COUNT] = {
    {"level-link", "level-slide"}, {"lesson-link", "lesson-slide"}};

void preferences_load(struct store *store, struct settings *settings)
{
    struct query query = query_start(store, "SELECT name, value FROM settings WHERE player = ?",
                                     WITH(NUMBER(store->player)));
    while (query_step(&query)) {
        for (int i = 0; i < SETTING_COUNT; i++) {
            const struct setting_info *info = &setting_table[i];
            int value = array_find_name(info->choices, info->choice_count, query_text(&query, 1));
            if (strcmp(info->name, query_text(&query, 0)) == 0 && value >= 0)
                settings->values[i] = value;
        }
    }
}

static bool save(struct store *store, const char *name, const char *value)
{
    return query_write(store, "REPLACE INTO settings VALUES (?, ?, ?)",
                       WITH(NUMBER(store->player), TEXT(name), TEXT(value)));
}

bool preferences_save(struct store *store, enum setting setting, int value)
{
    assert(value >= 0 && value < setting_table[setting].choice_count);
    return save(store, setting_table[setting].name, setting_table[setting].choices[value]);
}

bool preferences_note(struct store *store, const char *name, const char *value)
{
    if (query_one(store,
                  "SELECT count(*) FROM settings WHERE player = ? AND name = ? AND value = ?",
                  WITH(NUMBER(store->player), TEXT(name), TEXT(value)), 0))
        return false;
    save(store, name, value);
    return true;
}

int preferences_load_bookmark(struct store *store, enum bookmark bookmark, enum puzzle puzzle)
{
    return (int)query_one(store, "SELECT value FROM settings WHERE player = ? AND name = ?",
                          WITH(NUMBER(store->player), TEXT(bookmark_names[bookmark][puzzle])), 0);
}

bool preferences_save_bookmark(struct store *store, enum bookmark bookmark, enum puzzle puzzle,
                               int number)
{
    char value[sizeof "-2147483648"];
    return save(store, bookmark_names[bookmark][puzzle],
                text_format(value, sizeof value, "%d", number));
}

static const char *next_word(char **cursor)
{
    char *word = *cursor;
    *cursor += strcspn(word, " ");
    if (**cursor)
        *(*cursor)++ = '\0';
    return word;
}

/* Leaves the cursor at the picture. */
static bool read_form(char **cursor, struct rules *rules)
{
    int *const numbers[] = {&rules->width, &rules->height, &rules->kinds, &rules->walk};
    struct problem problem;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (!text_to_int(next_word(cursor), 0, MOST_OF_ANYTHING, numbers[i]))
            return false;
    const char *shift_name = next_word(cursor);
    const char *shape_name = next_word(cursor);
    rules->any_shift = strcmp(shift_name, any) == 0;
    rules->any_shape = strcmp(shape_name, any) == 0;
    int shift =
        rules->any_shift ? SHIFT_NONE : array_find_name(link_shift_names, SHIFT_COUNT, shift_name);
    int shape =
        rules->any_shape ? SHAPE_FULL : array_find_name(link_shape_names, SHAPE_COUNT, shape_name);
    if (shift < 0 || shape < 0)
        return false;
    rules->shift = (enum link_shift)shift;
    rules->shape = (enum link_shape)shape;
    rules->walks = rules->walk > 0;
    return rules_check(rules, &problem);
}

void preferences_load_form(struct store *store, enum form form, struct rules *rules,
                           char picture[PATH_MAX])
{
    char value[FORM_BYTES] = "";
    struct query query =
        query_start(store, "SELECT value FROM settings WHERE player = ? AND name = ?",
                    WITH(NUMBER(store->player), TEXT(form_names[form][rules->puzzle])));
    while (query_step(&query))
        text_format(value, sizeof value, "%s", query_text(&query, 0));
    struct rules stored = *rules;
    char *cursor = value;
    picture[0] = '\0';
    if (read_form(&cursor, &stored)) {
        *rules = stored;
        text_format(picture, PATH_MAX, "%s", cursor);
    }
}

bool preferences_save_form(struct store *store, enum form form, const struct rules *rules,
                           const char *picture)
{
    char value[FORM_BYTES];
    return save(store, form_names[form][rules->puzzle],
                text_format(value, sizeof value, "%d %d %d %d %s %s %s", rules->width,
                            rules->height, rules->kinds, rules->walk,
                            rules->any_shift ? any : link_shift_names[rules->shift],
                            rules->any_shape ? any : link_shape_names[rules->shape],
                            rules->puzzle == PUZZLE_SLIDE ? picture : ""));
}
