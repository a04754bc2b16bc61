#include "store/preferences.h"

#include "base/array.h"
#include "store/query.h"

#include <string.h>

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

bool preferences_save(struct store *store, enum setting setting, int value)
{
    const struct setting_info *info = &setting_table[setting];
    return query_write(store, "REPLACE INTO settings VALUES (?, ?, ?)",
                       WITH(NUMBER(store->player), TEXT(info->name), TEXT(info->choices[value])));
}
