#include "store/solves.h"

#include "store/query.h"

enum {
    HOSTED_MOST_SOLVES = 1000 /* in a category, besides those that hold a best */
};

static char *name_category(char buffer[CATEGORY_BYTES], const struct rules *rules, enum hands hands)
{
    return text_format(buffer, CATEGORY_BYTES, "%dx%d %s", rules->width, rules->height,
                       hands == HANDS_ON_POINTER ? "pointer" : "keyboard");
}

/* NULL reads as empty text. */
static int64_t read_time(const struct query *query, int column)
{
    if (!query_text(query, column)[0])
        return DID_NOT_FINISH;
    int64_t time = query_number(query, column);
    return time >= 0 && time <= GAME_LONGEST_CLOCK ? time : DID_NOT_FINISH;
}

struct solve_times solves_load(struct store *store, const struct rules *rules, enum hands hands)
{
    char category[CATEGORY_BYTES];
    struct solve_times times = solve_times_empty();
    const struct value *whose =
        WITH(NUMBER(store->player), TEXT(name_category(category, rules, hands)));
    struct query query = query_start(store,
                                     "SELECT min(single), min(ao5), min(ao12), min(ao100), count(*)"
                                     " FROM solves WHERE player = ? AND category = ?",
                                     whose);
    while (query_step(&query)) {
        for (enum span span = 0; span < SPAN_COUNT; span++)
            times.best[span] = read_time(&query, (int)span);
        times.count = query_int(&query, SPAN_COUNT);
    }
    int count = 0;
    query = query_start(
        store,
        "SELECT single FROM solves WHERE player = ? AND category = ? ORDER BY id DESC LIMIT ?",
        WITH(whose[0], whose[1], NUMBER(LONGEST_AVERAGE)));
    while (query_step(&query))
        times.recent[count++] = read_time(&query, 0);
    if (count < LONGEST_AVERAGE || times.count < count)
        times.count = count;
    return times;
}

static bool forget_oldest(struct store *store, const char *category)
{
    return query_run(
        store,
        "WITH own AS (SELECT * FROM solves WHERE player = ? AND category = ?)"
        " DELETE FROM solves WHERE id IN (SELECT id FROM own ORDER BY id DESC LIMIT -1 OFFSET ?)"
        " AND id NOT IN (SELECT id FROM own ORDER BY single NULLS LAST LIMIT 1)"
        " AND id NOT IN (SELECT id FROM own ORDER BY ao5 NULLS LAST LIMIT 1)"
        " AND id NOT IN (SELECT id FROM own ORDER BY ao12 NULLS LAST LIMIT 1)"
        " AND id NOT IN (SELECT id FROM own ORDER BY ao100 NULLS LAST LIMIT 1)",
        WITH(NUMBER(store->player), TEXT(category), NUMBER(HOSTED_MOST_SOLVES)));
}

bool solves_add(struct store *store, const struct rules *rules, enum hands hands,
                const struct solve_times *times, int64_t now)
{
    char category[CATEGORY_BYTES];
    name_category(category, rules, hands);
    store_recover(store);
    if (!transaction_begin(store))
        return false;
    bool is_written =
        query_run(store,
                  "INSERT INTO solves VALUES (NULL, ?1, ?2, ?3, nullif(?5, ?4), nullif(?6, ?4),"
                  " nullif(?7, ?4), nullif(?8, ?4))",
                  WITH(NUMBER(store->player), TEXT(category), NUMBER(now), NUMBER(DID_NOT_FINISH),
                       NUMBER(solve_times_current(times, SPAN_SINGLE)),
                       NUMBER(solve_times_current(times, SPAN_5)),
                       NUMBER(solve_times_current(times, SPAN_12)),
                       NUMBER(solve_times_current(times, SPAN_100))));
    if (is_written && store->is_hosted && times->count > HOSTED_MOST_SOLVES)
        is_written = forget_oldest(store, category);
    return transaction_end(store, is_written);
}

enum hands solves_last_hands(struct store *store)
{
    bool used_pointer =
        query_one(store,
                  "SELECT category LIKE '%pointer' FROM solves WHERE id = (SELECT max(id) FROM "
                  "solves WHERE player = ?)",
                  WITH(NUMBER(store->player)), 0);
    return used_pointer ? HANDS_ON_POINTER : HANDS_ON_KEYBOARD;
}
