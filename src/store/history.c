#include "store/history.h"

#include "base/array.h"
#include "base/numbers.h"
#include "store/query.h"

#include <string.h>

#define SUMMARY                                                                                    \
    "SELECT id, game, width, height, shift, day, status, over, ranked, moves, aids, score, "       \
    "clock, touched FROM games"

static struct game_summary summary_of(const struct query *query)
{
    return (struct game_summary){
        .id = query_number(query, 0),
        .rules = {.puzzle = strcmp(query_text(query, 1), puzzle_names[PUZZLE_SLIDE]) == 0
                                ? PUZZLE_SLIDE
                                : PUZZLE_LINK,
                  .arcade = strcmp(query_text(query, 1), "arcade") == 0,
                  .width = query_int(query, 2),
                  .height = query_int(query, 3),
                  .shift = (enum link_shift)max_int(
                      0, array_find_name(link_shift_names, SHIFT_COUNT, query_text(query, 4))),
                  .day = query_int(query, 5)},
        .status = (enum game_status)max_int(
            0, array_find_name(game_status_names, GAME_STATUS_COUNT, query_text(query, 6))),
        .over = query_int(query, 7),
        .ranked = query_int(query, 8),
        .moves = query_int(query, 9),
        .aids = query_int(query, 10),
        .score = query_int(query, 11),
        .clock = query_number(query, 12),
        .touched = query_number(query, 13),
    };
}

int history_list(struct store *store, int64_t before, int skip, struct game_summary *games,
                 int room)
{
    struct query query =
        query_start(store, SUMMARY " WHERE player = ? AND id < ? ORDER BY id DESC LIMIT ? OFFSET ?",
                    WITH(NUMBER(store->player), NUMBER(before > 0 ? before : INT64_MAX),
                         NUMBER(room), NUMBER(skip)));
    int count = 0;
    while (query_step(&query))
        games[count++] = summary_of(&query);
    return query.failed ? -1 : count;
}

int history_count(struct store *store)
{
    return (int)query_one(store, "SELECT count(*) FROM games WHERE player = ?",
                          WITH(NUMBER(store->player)), 0);
}

bool history_find(struct store *store, int64_t id, struct game_summary *game)
{
    struct query query = query_start(store, SUMMARY " WHERE id = ? AND player = ?",
                                     WITH(NUMBER(id), NUMBER(store->player)));
    *game = (struct game_summary){0};
    while (query_step(&query))
        *game = summary_of(&query);
    return game->id != 0;
}

int64_t history_last(struct store *store)
{
    return query_one(store,
                     "SELECT id FROM games WHERE player = ? ORDER BY touched DESC, id DESC LIMIT 1",
                     WITH(NUMBER(store->player)), 0);
}

int64_t history_last_unfinished(struct store *store)
{
    return query_one(
        store,
        "SELECT id FROM games WHERE player = ? AND NOT over ORDER BY touched DESC, id DESC LIMIT 1",
        WITH(NUMBER(store->player)), 0);
}

int64_t history_daily(struct store *store, enum puzzle puzzle, int day)
{
    return query_one(
        store, "SELECT min(id) FROM games WHERE player = ? AND day > 0 AND day = ? AND game = ?",
        WITH(NUMBER(store->player), NUMBER(day), TEXT(puzzle_names[puzzle])), 0);
}

int history_streak(struct store *store, int today)
{
    struct query query =
        query_start(store,
                    "SELECT DISTINCT day FROM games WHERE player = ? AND day > 0 AND day <= ?"
                    " AND status = 'won' ORDER BY day DESC",
                    WITH(NUMBER(store->player), NUMBER(today)));
    int streak = 0;
    for (int expected = today; query_step(&query);) {
        int day = query_int(&query, 0);
        if (day == expected || (streak == 0 && day == today - 1)) {
            streak++;
            expected = day - 1;
        }
    }
    return streak;
}
