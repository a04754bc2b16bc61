#include "store/solves.h"

#include "base/numbers.h"
#include "store/query.h"

#include <stdlib.h>

#define IN_CATEGORY " FROM solves WHERE player = ?1 AND category = ?2"
/* A category is stored by its name, as in "4x4 keyboard". */
#define CATEGORY_PARTS                                                                             \
    "CAST(own.category AS INTEGER) AS columns,"                                                    \
    " CAST(substr(own.category, instr(own.category, 'x') + 1) AS INTEGER) AS rows,"                \
    " own.category LIKE '%pointer' AS hands"
/* The solves that a query selects, newest first, each with its game. */
#define WITH_GAMES(selection)                                                                      \
    "SELECT own.id, made, games.id, moves, single, ao5, ao12, ao100, " CATEGORY_PARTS              \
    " FROM (" selection ") AS own LEFT JOIN games ON solve = own.id AND solve > 0"                 \
    " ORDER BY own.id DESC"
#define HOLDER_OF_BEST(column)                                                                     \
    "(SELECT id" IN_CATEGORY " ORDER BY " column " NULLS LAST, id LIMIT 1)"

static char *name_category(char buffer[CATEGORY_BYTES], struct solve_category category)
{
    return text_format(buffer, CATEGORY_BYTES, "%dx%d %s", category.width, category.height,
                       hands_names[category.hands]);
}

static struct solve_category read_category(const struct query *query, int first)
{
    return (struct solve_category){query_int(query, first), query_int(query, first + 1),
                                   query_int(query, first + 2) ? HANDS_ON_POINTER
                                                               : HANDS_ON_KEYBOARD};
}

/* NULL reads as empty text. */
static int64_t read_time(const struct query *query, int column)
{
    if (!query_text(query, column)[0])
        return DID_NOT_FINISH;
    int64_t time = query_number(query, column);
    return time >= 0 && time <= GAME_LONGEST_CLOCK ? time : DID_NOT_FINISH;
}

/* Adds the times before that solve, as many as an average can have. */
static bool add_times_before(struct store *store, const char *category, int64_t id,
                             struct solve_times *times)
{
    struct query query = query_start(
        store, "SELECT single" IN_CATEGORY " AND id < ? ORDER BY id DESC LIMIT ?",
        WITH(NUMBER(store->player), TEXT(category), NUMBER(id), NUMBER(LONGEST_AVERAGE)));
    while (query_step(&query))
        times->recent[times->count++] = read_time(&query, 0);
    return !query.failed;
}

struct solve_times solves_load(struct store *store, struct solve_category category, int64_t since)
{
    char name[CATEGORY_BYTES];
    struct solve_times times = solve_times_empty();
    add_times_before(store, name_category(name, category), INT64_MAX, &times);
    struct query query = query_start(
        store,
        "SELECT min(single), min(ao5), min(ao12), min(ao100), count(*) FILTER (WHERE id > ?3),"
        " count(single) FILTER (WHERE id > ?3), total(single) FILTER (WHERE id > ?3)" IN_CATEGORY,
        WITH(NUMBER(store->player), TEXT(name), NUMBER(since)));
    while (query_step(&query)) {
        for (enum span span = 0; span < SPAN_COUNT; span++)
            times.best[span] = read_time(&query, (int)span);
        times.mean =
            (struct mean){query_int(&query, SPAN_COUNT), query_int(&query, SPAN_COUNT + 1),
                          min_int64(query_number(&query, SPAN_COUNT + 2), GAME_LONGEST_CLOCK)};
    }
    return times;
}

static int read_solves(struct query query, struct solve *solves)
{
    int count = 0;
    while (query_step(&query)) {
        struct solve *solve = &solves[count++];
        *solve = (struct solve){.id = query_number(&query, 0),
                                .made = query_number(&query, 1),
                                .game = query_number(&query, 2),
                                .moves = query_int(&query, 3),
                                .category = read_category(&query, 4 + SPAN_COUNT)};
        for (enum span span = 0; span < SPAN_COUNT; span++)
            solve->times[span] = read_time(&query, 4 + (int)span);
    }
    return query.failed ? -1 : count;
}

int solves_list(struct store *store, int64_t before_id, struct solve *solves, int room)
{
    static const char sql[] =
        WITH_GAMES("SELECT * FROM solves WHERE player = ? AND id < ? ORDER BY id DESC LIMIT ?");
    return read_solves(
        query_start(store, sql, WITH(NUMBER(store->player), NUMBER(before_id), NUMBER(room))),
        solves);
}

int solves_list_in(struct store *store, struct solve_category category, int skip,
                   struct solve *solves, int room)
{
    static const char sql[] =
        WITH_GAMES("SELECT *" IN_CATEGORY " ORDER BY id DESC LIMIT ? OFFSET ?");
    char name[CATEGORY_BYTES];
    name_category(name, category);
    return read_solves(
        query_start(store, sql,
                    WITH(NUMBER(store->player), TEXT(name), NUMBER(room), NUMBER(skip))),
        solves);
}

int solves_place_of_best(struct store *store, struct solve_category category)
{
    char name[CATEGORY_BYTES];
    return (int)query_one(store,
                          "SELECT count(*)" IN_CATEGORY " AND id > " HOLDER_OF_BEST("single"),
                          WITH(NUMBER(store->player), TEXT(name_category(name, category))), 0);
}

bool solves_last(struct store *store, struct solve *solve)
{
    *solve = (struct solve){0};
    return solves_list(store, INT64_MAX, solve, 1) == 1;
}

int64_t solves_id_of_game(struct store *store, int64_t game)
{
    return query_one(store, "SELECT solve FROM games WHERE id = ?", WITH(NUMBER(game)), 0);
}

int solves_categories(struct store *store, struct solve_category *categories, int room)
{
    /* It jumps from each name to the next, where DISTINCT would read every solve. */
    struct query query = query_start(
        store,
        "WITH RECURSIVE own(category) AS (SELECT '' UNION ALL SELECT"
        "  (SELECT min(category) FROM solves WHERE player = ? AND category > own.category)"
        "  FROM own WHERE own.category NOT NULL)"
        " SELECT " CATEGORY_PARTS " FROM own WHERE category > ''"
        " ORDER BY columns * rows, columns, hands LIMIT ?",
        WITH(NUMBER(store->player), NUMBER(room)));
    int count = 0;
    while (query_step(&query))
        categories[count++] = read_category(&query, 0);
    return count;
}

static bool write_times(struct store *store, int64_t id, const int64_t times[SPAN_COUNT])
{
    return query_run(store,
                     "UPDATE solves SET single = nullif(?3, ?2), ao5 = nullif(?4, ?2),"
                     " ao12 = nullif(?5, ?2), ao100 = nullif(?6, ?2) WHERE id = ?1",
                     WITH(NUMBER(id), NUMBER(DID_NOT_FINISH), NUMBER(times[SPAN_SINGLE]),
                          NUMBER(times[SPAN_5]), NUMBER(times[SPAN_12]), NUMBER(times[SPAN_100])));
}

bool solves_enter(struct store *store, int64_t id, const struct game *game, enum hands hands,
                  int64_t now)
{
    char category[CATEGORY_BYTES];
    struct solve_times times = solve_times_empty();
    name_category(category, solve_category_of(&game->rules, hands));
    /* They are read again, because another window may have added some. */
    if (!add_times_before(store, category, INT64_MAX, &times))
        return false;
    solve_times_add(&times, solve_time_of(game));
    int64_t ended[SPAN_COUNT];
    for (enum span span = 0; span < SPAN_COUNT; span++)
        ended[span] = solve_times_current(&times, span);

    int64_t solve = query_one(
        store, "INSERT INTO solves (player, category, made) VALUES (?, ?, ?) RETURNING id",
        WITH(NUMBER(store->player), TEXT(category), NUMBER(now)), 0);
    if (!solve || !write_times(store, solve, ended))
        return false;
    return query_run(store, "UPDATE games SET solve = ? WHERE id = ?",
                     WITH(NUMBER(solve), NUMBER(id)));
}

/* An average that these times do not explain was made with solves that a host has forgotten since,
 * and stays. One of version 1.1 may be a millisecond short. */
static bool restate(struct store *store, struct solve *solve, const struct solve_times *with,
                    const struct solve_times *without)
{
    for (enum span span = SPAN_5; span < SPAN_COUNT; span++)
        if (llabs(solve->times[span] - solve_times_current(with, span)) <= 1)
            solve->times[span] = solve_times_current(without, span);
    return write_times(store, solve->id, solve->times);
}

bool solves_withdraw(struct store *store, int64_t id)
{
    static const char sql[] =
        WITH_GAMES("SELECT * FROM solves WHERE id >= ?1 AND (player, category) ="
                   " (SELECT player, category FROM solves WHERE id = ?1) ORDER BY id LIMIT ?");
    struct solve solves[LONGEST_AVERAGE];
    int count =
        read_solves(query_start(store, sql, WITH(NUMBER(id), NUMBER(LONGEST_AVERAGE))), solves);
    if (count <= 0)
        return count == 0;
    const struct solve *withdrawn = &solves[count - 1];
    char category[CATEGORY_BYTES];
    struct solve_times without = solve_times_empty();
    if (!add_times_before(store, name_category(category, withdrawn->category), id, &without))
        return false;

    struct solve_times with = without;
    solve_times_add(&with, withdrawn->times[SPAN_SINGLE]);
    for (int i = count - 2; i >= 0; i--) {
        solve_times_add(&with, solves[i].times[SPAN_SINGLE]);
        solve_times_add(&without, solves[i].times[SPAN_SINGLE]);
        if (!restate(store, &solves[i], &with, &without))
            return false;
    }
    return solves_forget(store, id);
}

int64_t solves_find_surplus(struct store *store, struct solve_category category, int kept)
{
    /* clang-format off */
    static const char sql[] =
        "SELECT min(id) FROM (SELECT id" IN_CATEGORY " ORDER BY id DESC LIMIT -1 OFFSET ?3)"
        " WHERE id <> " HOLDER_OF_BEST("single") " AND id <> " HOLDER_OF_BEST("ao5")
        " AND id <> " HOLDER_OF_BEST("ao12") " AND id <> " HOLDER_OF_BEST("ao100");
    /* clang-format on */
    char name[CATEGORY_BYTES];
    name_category(name, category);
    return query_one(store, sql, WITH(NUMBER(store->player), TEXT(name), NUMBER(kept)), 0);
}

bool solves_forget(struct store *store, int64_t id)
{
    return query_run(store, "DELETE FROM solves WHERE id = ?", WITH(NUMBER(id)));
}
