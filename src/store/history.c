#include "store/history.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/query.h"

#include <string.h>

#define SUMMARY                                                                                    \
    "SELECT id, player, status, over, ranked, moves, aids, score, clock, touched, day, "           \
    "number, " OPPOSITION_COLUMNS ", " CATEGORY_COLUMNS ", picture FROM games"
#define IS_LISTED "player = ? AND solve = 0"
#define IS_BEGUN "(moves > 0 OR EXISTS (SELECT 1 FROM events WHERE events.game = games.id))"
#define LATEST " ORDER BY recency DESC, id DESC LIMIT 1"

/* A name that is not known reads as the first. */
static int read_choice(const struct query *query, int column, const char *const *names, int count)
{
    return max_int(0, array_find_name(names, count, query_text(query, column)));
}

struct opposition history_read_opposition(const struct query *query, int first)
{
    return (struct opposition){.rival = clamp_int(query_int(query, first), 0, RIVAL_STRENGTHS),
                               .ghost = query_number(query, first + 1),
                               .room = query_int(query, first + 2),
                               .clock = query_int(query, first + 3)};
}

struct rules history_read_category(const struct query *query, int first, struct rules known)
{
    known.width = query_int(query, first + 1);
    known.height = query_int(query, first + 2);
    known.shift = (enum link_shift)read_choice(query, first + 3, link_shift_names, SHIFT_COUNT);
    known.shape = (enum link_shape)read_choice(query, first + 4, link_shape_names, SHAPE_COUNT);
    rules_recognise(&known, query_text(query, first));
    return known;
}

static struct game_summary summary_of(const struct query *query)
{
    struct rules known = {.day = query_int(query, 10),
                          .number = query_int(query, 11),
                          .against = history_read_opposition(query, 12)};
    struct game_summary game = {
        .id = query_number(query, 0),
        .player = query_number(query, 1),
        .status = (enum game_status)read_choice(query, 2, game_status_names, GAME_STATUS_COUNT),
        .over = query_int(query, 3),
        .ranked = query_int(query, 4),
        .moves = query_int(query, 5),
        .aids = query_int(query, 6),
        .score = query_int(query, 7),
        .clock = query_number(query, 8),
        .touched = query_number(query, 9),
        .rules = history_read_category(query, 16, known),
    };
    const char *picture = query_text(query, 21);
    text_format(game.picture, sizeof game.picture, "%s", text_or(strrchr(picture, '/'), picture));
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
        query_start(store, SUMMARY " WHERE " IS_LISTED " AND id < ? ORDER BY id DESC LIMIT ?",
                    WITH(NUMBER(store->player), NUMBER(before_id), NUMBER(room))),
        games);
}

int history_list_begun(struct store *store, int skip, struct game_summary *games, int room)
{
    return read_summaries(query_start(store,
                                      SUMMARY " WHERE " IS_LISTED " AND " IS_BEGUN
                                              " ORDER BY id DESC LIMIT ? OFFSET ?",
                                      WITH(NUMBER(store->player), NUMBER(room), NUMBER(skip))),
                          games);
}

int history_count_begun(struct store *store)
{
    return (int)query_one(store, "SELECT count(*) FROM games WHERE " IS_LISTED " AND " IS_BEGUN,
                          WITH(NUMBER(store->player)), 0);
}

int history_count_of(struct store *store, int64_t player)
{
    return (int)query_one(store, "SELECT count(*) FROM games WHERE " IS_LISTED,
                          WITH(NUMBER(player)), 0);
}

bool history_find(struct store *store, int64_t id, struct game_summary *game)
{
    *game = (struct game_summary){0};
    return read_summaries(query_start(store, SUMMARY " WHERE id = ?", WITH(NUMBER(id))), game) == 1;
}

int64_t history_last(struct store *store)
{
    return query_one(store, "SELECT id FROM games WHERE " IS_LISTED LATEST,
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
        enum daily_outcome outcome = DAILY_BEGUN;
        if (query_int(&query, 1))
            outcome = query_int(&query, 2) ? DAILY_AUTO_SOLVED : DAILY_WON;
        if (outcome > *best)
            *best = outcome;
    }
}

bool history_first_attempt(struct store *store, const struct rules *rules,
                           struct game_summary *game)
{
    struct query query = query_start(
        store, SUMMARY " WHERE player = ? AND day > 0 AND day = ? AND game = ? ORDER BY id LIMIT 1",
        WITH(NUMBER(store->player), NUMBER(rules->day), TEXT(rules_game_name(rules))));
    return read_summaries(query, game) == 1;
}

int64_t history_attempt_in_hand(struct store *store, const struct rules *rules)
{
    struct game_summary first;
    if (rules->mode->has_one_attempt)
        return history_first_attempt(store, rules, &first) ? first.id : 0;
    return query_one(
        store,
        "SELECT id FROM games WHERE player = ? AND NOT over AND game = ? AND number = ?" LATEST,
        WITH(NUMBER(store->player), TEXT(rules_game_name(rules)), NUMBER(rules->number)), 0);
}

static bool read_seed(struct store *store, int day, uint64_t *seed)
{
    struct query query =
        query_start(store, "SELECT seed FROM daily_seeds WHERE day = ?", WITH(NUMBER(day)));
    bool found = false;
    while (query_step(&query)) {
        *seed = (uint64_t)query_number(&query, 0);
        found = true;
    }
    return found;
}

bool history_seed_of_day(struct store *store, int day, uint64_t secret, uint64_t usual,
                         uint64_t *seed)
{
    if (read_seed(store, day, seed))
        return true;
    if (!query_write(store,
                     "INSERT OR IGNORE INTO daily_seeds VALUES (?1, iif(EXISTS ("
                     " SELECT 1 FROM games WHERE day > 0 AND day = ?1), ?2, ?3))",
                     WITH(NUMBER(day), NUMBER(usual), NUMBER(secret))))
        return false;
    /* Another player may have been first, and then their seed stands. */
    return read_seed(store, day, seed);
}

/* Each skipped date is a setting of its own, which has the day after this prefix of its name. */
#define SKIPPED "'skipped-day-'"
#define DAYS_WON "FROM games WHERE player = ?1 AND day > 0 AND status = 'won' AND NOT auto_solved"

void history_follow_zone(struct store *store, int64_t calendar, int offset)
{
    /* Version 1.1 kept UTC, and stored no zone. */
    int old_offset =
        (int)query_one(store, "SELECT value FROM settings WHERE player = ? AND name = 'zone'",
                       WITH(NUMBER(store->player)), 0);
    if (old_offset == offset)
        return;
    int today = day_of(calendar + offset);
    int old_today = day_of(calendar + clamp_int(old_offset, -MS_A_DAY, MS_A_DAY));
    /* To the east, today ends early. Until it is won, the player may count on the old zone. */
    if (today == old_today && offset > old_offset &&
        !query_one(store, "SELECT 1 " DAYS_WON " AND day = ?2",
                   WITH(NUMBER(store->player), NUMBER(today)), 0))
        return;
    for (int day = old_today; day < today; day++)
        if (!query_write(store, "REPLACE INTO settings VALUES (?1, " SKIPPED " || ?2, ?2)",
                         WITH(NUMBER(store->player), NUMBER(day))))
            return;
    query_write(store, "REPLACE INTO settings VALUES (?, 'zone', ?)",
                WITH(NUMBER(store->player), NUMBER(offset)));
}

/* That day itself may still be waiting for its win. */
static int streak_up_to(struct store *store, int last_day)
{
    struct query query =
        query_start(store,
                    "SELECT day, max(is_won) FROM (SELECT day, 1 AS is_won " DAYS_WON " UNION ALL"
                    " SELECT CAST(value AS INTEGER), 0 FROM settings"
                    " WHERE player = ?1 AND name = " SKIPPED " || value)"
                    " WHERE day <= ?2 GROUP BY day ORDER BY day DESC",
                    WITH(NUMBER(store->player), NUMBER(last_day)));
    int streak = 0;
    for (int reached = last_day; query_step(&query);) {
        int day = query_int(&query, 0);
        if (day >= reached - 1) {
            streak += query_int(&query, 1);
            reached = day;
        }
    }
    return streak;
}

int history_streak(struct store *store, int today)
{
    /* Tomorrow's board may have been won in a zone further east. */
    return max_int(streak_up_to(store, today), streak_up_to(store, today + 1));
}
