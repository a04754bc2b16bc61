#include "store/history.h"

#include "base/array.h"
#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/query.h"

#define SUMMARY                                                                                    \
    "SELECT id, game, width, height, shift, day, status, over, ranked, moves, aids, score, "       \
    "clock, touched, player, number, shape, rival, ghost FROM games"
#define IS_BEGUN "(moves > 0 OR EXISTS (SELECT 1 FROM events WHERE events.game = games.id))"
#define LATEST " ORDER BY recency DESC, id DESC LIMIT 1"

static struct game_summary summary_of(const struct query *query)
{
    struct game_summary game = {
        .id = query_number(query, 0),
        .rules = {.width = query_int(query, 2),
                  .height = query_int(query, 3),
                  .shift = (enum link_shift)max_int(
                      0, array_find_name(link_shift_names, SHIFT_COUNT, query_text(query, 4))),
                  .day = query_int(query, 5),
                  .number = query_int(query, 15),
                  .rival = query_int(query, 17),
                  .ghost = query_number(query, 18),
                  .shape = (enum link_shape)max_int(
                      0, array_find_name(link_shape_names, SHAPE_COUNT, query_text(query, 16)))},
        .status = (enum game_status)max_int(
            0, array_find_name(game_status_names, GAME_STATUS_COUNT, query_text(query, 6))),
        .over = query_int(query, 7),
        .ranked = query_int(query, 8),
        .moves = query_int(query, 9),
        .aids = query_int(query, 10),
        .score = query_int(query, 11),
        .clock = query_number(query, 12),
        .touched = query_number(query, 13),
        .player = query_number(query, 14),
    };
    rules_recognise(&game.rules, query_text(query, 1));
    return game;
}

static int read_summaries(struct query query, struct game_summary *games)
{
    int count = 0;
    while (query_step(&query))
        games[count++] = summary_of(&query);
    return query.failed ? -1 : count;
}

int history_list(struct store *store, int64_t before_id, struct game_summary *games, int room)
{
    return read_summaries(
        query_start(store, SUMMARY " WHERE player = ? AND id < ? ORDER BY id DESC LIMIT ?",
                    WITH(NUMBER(store->player), NUMBER(before_id), NUMBER(room))),
        games);
}

int history_list_begun(struct store *store, int skip, struct game_summary *games, int room)
{
    return read_summaries(query_start(store,
                                      SUMMARY " WHERE player = ? AND " IS_BEGUN
                                              " ORDER BY id DESC LIMIT ? OFFSET ?",
                                      WITH(NUMBER(store->player), NUMBER(room), NUMBER(skip))),
                          games);
}

int history_count_begun(struct store *store)
{
    return (int)query_one(store, "SELECT count(*) FROM games WHERE player = ? AND " IS_BEGUN,
                          WITH(NUMBER(store->player)), 0);
}

int history_count_of(struct store *store, int64_t player)
{
    return (int)query_one(store, "SELECT count(*) FROM games WHERE player = ?",
                          WITH(NUMBER(player)), 0);
}

bool history_find(struct store *store, int64_t id, struct game_summary *game)
{
    *game = (struct game_summary){0};
    return read_summaries(query_start(store, SUMMARY " WHERE id = ?", WITH(NUMBER(id))), game) == 1;
}

int64_t history_last(struct store *store)
{
    return query_one(store, "SELECT id FROM games WHERE player = ?" LATEST,
                     WITH(NUMBER(store->player)), 0);
}

int64_t history_last_unfinished(struct store *store)
{
    return query_one(store, "SELECT id FROM games WHERE player = ? AND NOT over" LATEST,
                     WITH(NUMBER(store->player)), 0);
}

int64_t history_last_begun(struct store *store, const char *game_name)
{
    return query_one(store,
                     "SELECT id FROM games WHERE player = ? AND NOT over"
                     " AND game = coalesce(?, game) AND " IS_BEGUN LATEST,
                     WITH(NUMBER(store->player), TEXT(game_name)), 0);
}

int64_t history_unfinished_riddle(struct store *store, int number)
{
    return query_one(
        store,
        "SELECT id FROM games WHERE player = ? AND NOT over AND game = ? AND number = ?" LATEST,
        WITH(NUMBER(store->player), TEXT(riddle_mode.game_name), NUMBER(number)), 0);
}

int history_most_moves(struct store *store, const char *category)
{
    return (int)query_one(
        store, "SELECT max(moves) FROM games WHERE player = ? AND category = ? AND length > 0",
        WITH(NUMBER(store->player), TEXT(category)), 0);
}

void history_daily_outcomes(struct store *store, enum puzzle puzzle, int first_day,
                            enum daily_outcome *outcomes, int count)
{
    struct query query =
        query_start(store,
                    "SELECT day, status = 'won', auto_solved FROM games"
                    " WHERE player = ? AND day > 0 AND day >= ? AND day < ? AND game = ?",
                    WITH(NUMBER(store->player), NUMBER(first_day), NUMBER(first_day + count),
                         TEXT(puzzle_names[puzzle])));
    for (int i = 0; i < count; i++)
        outcomes[i] = DAILY_UNPLAYED;
    while (query_step(&query)) {
        enum daily_outcome *best = &outcomes[query_int(&query, 0) - first_day];
        enum daily_outcome outcome = !query_int(&query, 1)  ? DAILY_BEGUN
                                     : query_int(&query, 2) ? DAILY_AUTO_SOLVED
                                                            : DAILY_WON;
        *best = outcome > *best ? outcome : *best;
    }
}

bool history_first_attempt(struct store *store, const struct rules *rules,
                           struct game_summary *game)
{
    return read_summaries(
               query_start(
                   store,
                   SUMMARY
                   " WHERE player = ? AND day > 0 AND day = ? AND game = ? ORDER BY id LIMIT 1",
                   WITH(NUMBER(store->player), NUMBER(rules->day), TEXT(rules_game_name(rules)))),
               game) == 1;
}

static bool read_seed(struct store *store, int day, uint64_t *seed)
{
    struct query query =
        query_start(store, "SELECT seed FROM daily_seeds WHERE day = ?", WITH(NUMBER(day)));
    bool found = false;
    for (; query_step(&query); found = true)
        *seed = (uint64_t)query_number(&query, 0);
    return found;
}

bool history_seed_of_day(struct store *store, int day, uint64_t secret, uint64_t usual,
                         uint64_t *seed)
{
    return read_seed(store, day, seed) ||
           (query_write(store,
                        "INSERT OR IGNORE INTO daily_seeds VALUES (?1, iif(EXISTS ("
                        " SELECT 1 FROM games WHERE day > 0 AND day = ?1), ?2, ?3))",
                        WITH(NUMBER(day), NUMBER(usual), NUMBER(secret))) &&
            read_seed(store, day, seed));
}

int history_streak(struct store *store, int today)
{
    struct query query =
        query_start(store,
                    "SELECT DISTINCT day FROM games WHERE player = ? AND day > 0 AND day <= ?"
                    " AND status = 'won' AND NOT auto_solved ORDER BY day DESC",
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
