#include "store/removal.h"

#include "base/array.h"
#include "store/claims.h"
#include "store/history.h"
#include "store/query.h"
#include "store/results.h"
#include "store/solves.h"
#include "system/clock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A step ends after so many rows, or sooner if they prove slow. */
enum {
    STEP_MS = 5,
    ROWS_A_STEP = 4000,
    ROWS_A_LOOK = 40, /* for finding out whether a game must stay */
    SOLVES_A_TRIM = 8,
    PAGES_REBUILT_IN_A_STEP = 500
};

#define IF_GAME(condition) "SELECT 1 FROM games AS own WHERE id = ? AND " condition
#define OTHERS(condition) "FROM games WHERE player = own.player AND id <> own.id AND " condition
#define NO_OTHER(condition) " AND NOT EXISTS (SELECT 1 " OTHERS(condition) ")"
#define SAME_DAILY "day > 0 AND day = own.day AND game = own.game"

/* Each finds a game on which something rests that no other game of its player would uphold. */
static const char *const duties[] = {
    /* It is their latest. */
    IF_GAME("solve = 0" NO_OTHER("solve = 0 AND (recency, id) > (own.recency, own.id)")),
    /* It is a first attempt, without which the next would count as the first. */
    IF_GAME("day > 0" NO_OTHER(SAME_DAILY " AND id < own.id")),
    /* It marks a day as won, in the calendar and in a streak. */
    IF_GAME("day > 0 AND status = 'won'" NO_OTHER(
        SAME_DAILY " AND status = 'won' AND auto_solved <= own.auto_solved")),
    /* It is the attempt at a riddle that goes on, with the help that it has had. */
    IF_GAME("game = 'riddle' AND NOT over" NO_OTHER(
        "game = own.game AND NOT over AND number = own.number"
        " AND (recency, id) > (own.recency, own.id)")),
    /* It is the run that has reached the furthest stage. */
    IF_GAME("category = 'arcade' AND length > 0" NO_OTHER(
        "category = own.category AND length > 0 AND moves >= own.moves")),
    /* It has the moves of a best speed solve. */
    IF_GAME("solve > 0 AND EXISTS (SELECT 1 FROM solves AS this WHERE id = own.solve"
            " AND single IS NOT NULL AND NOT EXISTS (SELECT 1 FROM solves"
            "  WHERE player = this.player AND category = this.category"
            "  AND (single, id) < (this.single, this.id)))"),
    /* It is a best: by its time, its moves or its points, or among the high scores. */
    IF_GAME("over AND ranked AND id IN (SELECT game FROM bests WHERE player = own.player)"),
    IF_GAME("over AND ranked" NO_OTHER(
        "category = own.category AND over AND ranked AND moves <= own.moves")),
    IF_GAME("over AND ranked AND points > 0" NO_OTHER(
        "category = own.category AND over AND ranked AND points > 0 AND points >= own.points")),
    IF_GAME("over AND ranked AND score > 0 AND (SELECT count(*) " OTHERS(
        "over AND ranked AND score > 0 AND score >= own.score") ") < 5"),
};

_Static_assert(HIGH_SCORES == 5, "the last duty keeps as many high scores as are shown");

/* Returns 1 or 0, or -1 if the store fails. */
static int has_duty(struct store *store, int64_t id)
{
    for (int i = 0; i < COUNT_OF(duties); i++) {
        struct query query = query_start(store, duties[i], WITH(NUMBER(id)));
        bool is_found = false;
        while (query_step(&query))
            is_found = true;
        if (query.failed)
            return -1;
        if (is_found)
            return 1;
    }
    return 0;
}

static const char *reason_to_stay(const struct store *store, const struct game_summary *game,
                                  struct removal removal, bool is_needed)
{
    /* Without its first attempt, today's board could be played again as if it were unknown. */
    if (removal.cause == REMOVAL_BY_PLAYER && game->rules.mode->has_one_attempt &&
        game->rules.day >= removal.today)
        return N_("Today's daily game can be deleted from tomorrow on.");
    if (claim_is_held(store, CLAIM_GAME, game->id))
        return N_("That game is open in another window.");
    if (removal.cause != REMOVAL_WITH_PLAYER && game->rules.against.room)
        return N_("That game is part of a race. Leave its room first.");
    if (removal.cause == REMOVAL_BY_UPKEEP && (is_needed || game->touched > removal.before))
        return "That game is still needed.";
    return NULL;
}

bool removal_remove(struct store *store, int64_t id, struct removal removal, const char **refusal)
{
    struct game_summary game;
    int duty = removal.cause == REMOVAL_WITH_PLAYER ? 0 : has_duty(store, id);
    *refusal = N_("That game has been deleted already.");
    if (duty < 0)
        return false;
    if (!history_find(store, id, &game))
        return query_one(store, "SELECT count(*) FROM games WHERE id = ?", WITH(NUMBER(id)), 1) ==
               0;
    *refusal = reason_to_stay(store, &game, removal, duty);
    if (*refusal)
        return true;

    if (!query_run(store, "DELETE FROM events WHERE game = ?", WITH(NUMBER(id))))
        return false;
    if (!query_run(store, "DELETE FROM games WHERE id = ?", WITH(NUMBER(id))))
        return false;
    if (!game.over || !game.ranked || removal.cause == REMOVAL_WITH_PLAYER)
        return true;
    return duty ? results_rebuild(store, game.player) : results_withdraw(store, &game);
}

const char *removal_delete_own(struct store *store, int64_t id, int today)
{
    struct removal removal = {REMOVAL_BY_PLAYER, .today = today};
    const char *refusal = NULL;
    if (!transaction_begin(store))
        return store->error;
    if (!transaction_end(store, removal_remove(store, id, removal, &refusal)))
        return store->error;
    return refusal;
}

static bool remove_game_of_solve(struct store *store, int64_t solve, struct removal removal,
                                 const char **refusal)
{
    int64_t game = query_one(store, "SELECT max(id) FROM games WHERE solve > 0 AND solve = ?",
                             WITH(NUMBER(solve)), -1);
    *refusal = NULL;
    if (game <= 0)
        return game == 0;
    return removal_remove(store, game, removal, refusal);
}

const char *removal_delete_solve(struct store *store, int64_t id)
{
    const char *refusal;
    if (!transaction_begin(store))
        return store->error;
    bool is_done =
        remove_game_of_solve(store, id, (struct removal){.cause = REMOVAL_BY_PLAYER}, &refusal);
    if (is_done && !refusal)
        is_done = solves_withdraw(store, id);
    if (!transaction_end(store, is_done))
        return store->error;
    return refusal;
}

bool removal_trim_solves(struct store *store, struct solve_category category)
{
    struct removal removal = {REMOVAL_BY_UPKEEP, .before = INT64_MAX};
    /* Each new solve may take a few, so that two players who became one get down to the limit. */
    for (int i = 0; i < SOLVES_A_TRIM; i++) {
        const char *refusal;
        int64_t id = solves_find_surplus(store, category, MOST_SOLVES_A_CATEGORY);
        if (!id)
            break;
        if (!remove_game_of_solve(store, id, removal, &refusal))
            return false;
        if (refusal)
            break;
        if (!solves_forget(store, id))
            return false;
    }
    return true;
}

struct sweep {
    struct removal removal;
    bool ends_below_limits;
    int64_t *ids;
    int count, capacity, next, removed;
};

static bool is_at_a_limit(struct store *store)
{
    return query_one(
        store, "SELECT count(*) >= ? OR total(length) >= ? FROM games WHERE player = ?",
        WITH(NUMBER(MOST_GAMES_A_PLAYER), NUMBER(MOST_EVENTS_A_PLAYER), NUMBER(store->player)), 0);
}

static bool sweep_step(struct store *store, void *context, bool *is_done)
{
    struct sweep *sweep = context;
    int64_t rows = 0;
    int64_t deadline = clock_milliseconds() + STEP_MS;
    for (bool has_time = true; has_time && sweep->next < sweep->count; sweep->next++) {
        const char *refusal;
        int changes_before = sqlite3_total_changes(store->database);
        if (!removal_remove(store, sweep->ids[sweep->next], sweep->removal, &refusal))
            return false;
        if (!refusal)
            sweep->removed++;
        rows += ROWS_A_LOOK + (sqlite3_total_changes(store->database) - changes_before);
        has_time = rows < ROWS_A_STEP && clock_milliseconds() < deadline;
    }
    *is_done = sweep->next == sweep->count || (sweep->ends_below_limits && !is_at_a_limit(store));
    return true;
}

/* Removes the games whose ids the query selects, in that order. The ids are all read first, which
 * holds nobody up. */
static int sweep_selected(struct query query, struct sweep sweep)
{
    while (query_step(&query)) {
        int64_t *ids = array_reserve(sweep.ids, &sweep.capacity, sweep.count + 1, sizeof *ids);
        if (ids) {
            sweep.ids = ids;
            sweep.ids[sweep.count++] = query_number(&query, 0);
        } else {
            query.failed = true;
            store_fail(query.store, strerror(ENOMEM));
        }
    }
    bool is_swept = !query.failed && transaction_in_steps(query.store, sweep_step, &sweep);
    free(sweep.ids);
    return is_swept ? sweep.removed : -1;
}

int removal_make_room(struct store *store)
{
    if (!is_at_a_limit(store))
        return 0;
    return sweep_selected(
        query_start(store,
                    "SELECT id FROM games WHERE player = ?"
                    " ORDER BY solve = 0, over AND ranked, recency, id",
                    WITH(NUMBER(store->player))),
        (struct sweep){{REMOVAL_BY_UPKEEP, .before = INT64_MAX}, .ends_below_limits = true});
}

int removal_prune(struct store *store, int64_t before)
{
    return sweep_selected(
        query_start(store, "SELECT id FROM games WHERE touched <= ? AND NOT ranked ORDER BY id",
                    WITH(NUMBER(before))),
        (struct sweep){.removal = {REMOVAL_BY_UPKEEP, .before = before}});
}

int removal_clear_player(struct store *store)
{
    return sweep_selected(
        query_start(store, "SELECT id FROM games WHERE player = ?", WITH(NUMBER(store->player))),
        (struct sweep){.removal.cause = REMOVAL_WITH_PLAYER});
}

static int64_t count_free_pages(struct store *store)
{
    return query_one(store, "PRAGMA freelist_count", NULL, 0);
}

static bool shrink_step(struct store *store, void *context, bool *is_done)
{
    (void)context;
    bool has_shrunk = query_run(store, "PRAGMA incremental_vacuum(100)", NULL);
    *is_done = count_free_pages(store) == 0;
    return has_shrunk;
}

/* For SQL that cannot be part of a transaction. */
static bool run_as_writer(struct store *store, const char *sql, int patience_ms)
{
    if (!claim_writing(store))
        return store_fail(store, sqlite3_errstr(SQLITE_BUSY));
    store->patience_ms = patience_ms;
    bool is_done = sqlite3_exec(store->database, sql, NULL, NULL, NULL) == SQLITE_OK;
    if (!is_done)
        query_fail(store);
    store->patience_ms = USUAL_WAIT_MS;
    claim_end_writing(store);
    return is_done;
}

/* This cannot be done in steps. Whoever connects meanwhile waits at the claim, before any move. */
static bool rebuild(struct store *store, int64_t *bytes_left)
{
    int64_t free_pages = count_free_pages(store);
    int64_t used_pages = query_one(store, "PRAGMA page_count", NULL, 0) - free_pages;
    bool is_done = true;
    claim_in_turn(store, CLAIM_OPENING, 0);
    if (used_pages > PAGES_REBUILT_IN_A_STEP && claim_any_holder(store->lock_file))
        *bytes_left = free_pages * query_one(store, "PRAGMA page_size", NULL, 0);
    else
        is_done = run_as_writer(store, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM", USUAL_WAIT_MS);
    claim_release(store, CLAIM_OPENING, 0);
    return is_done;
}

bool removal_give_space_back(struct store *store, int64_t *bytes_left)
{
    *bytes_left = 0;
    bool has_shrunk;
    if (query_one(store, "PRAGMA auto_vacuum", NULL, 0))
        has_shrunk = transaction_in_steps(store, shrink_step, NULL);
    else
        has_shrunk = rebuild(store, bytes_left);
    /* The file is cut when the log is folded in. If a reader is in the way, the next fold does it.
     */
    return has_shrunk && run_as_writer(store, "PRAGMA wal_checkpoint(TRUNCATE)", READERS_WAIT_MS);
}
