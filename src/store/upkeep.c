#include "store/upkeep.h"

#include "store/claims.h"
#include "store/query.h"
#include "store/results.h"

#include <assert.h>

enum {
    BATCH = 200 /* games deleted in one transaction, while all players wait */
};

bool upkeep_delete_game(struct store *store, int64_t id)
{
    if (!query_run(store, "DELETE FROM events WHERE game = ?", WITH(NUMBER(id))))
        return false;
    return query_run(store, "DELETE FROM games WHERE id = ?", WITH(NUMBER(id)));
}

/* Deletes the games whose ids the query selects, except those that are open. The ids are read
 * first, because a table must not change under a query. Returns how many it deleted, or -1.
 * `*last` becomes the id after which another batch may follow, or 0 if none can. */
static int delete_selected(struct query query, int64_t *last)
{
    int64_t ids[BATCH];
    int count = 0;
    int deleted = 0;
    while (query_step(&query)) {
        assert(count < BATCH);
        ids[count++] = query_number(&query, 0);
    }
    if (query.failed)
        return -1;
    for (int i = 0; i < count; i++) {
        if (claim_is_held(query.store, CLAIM_GAME, ids[i]))
            continue;
        if (!upkeep_delete_game(query.store, ids[i]))
            return -1;
        deleted++;
    }
    *last = count == BATCH ? ids[count - 1] : 0;
    return deleted;
}

static bool is_at_a_limit(struct store *store)
{
    return query_one(
        store, "SELECT count(*) >= ? OR total(length) >= ? FROM games WHERE player = ?",
        WITH(NUMBER(MOST_GAMES_A_PLAYER), NUMBER(MOST_EVENTS_A_PLAYER), NUMBER(store->player)), 0);
}

bool upkeep_make_room(struct store *store)
{
    int64_t last;
    if (!is_at_a_limit(store))
        return true;
    /* A first attempt at a daily board stays, or the next attempt would count as the first. */
    struct query oldest =
        query_start(store,
                    "SELECT id FROM games WHERE player = ?1"
                    " AND id NOT IN (SELECT game FROM bests WHERE player = ?1) AND id NOT IN ("
                    "  SELECT min(id) FROM games WHERE player = ?1 AND day > 0 GROUP BY day, game)"
                    " ORDER BY over AND ranked, recency, id LIMIT ?2",
                    WITH(NUMBER(store->player), NUMBER(BATCH)));
    if (delete_selected(oldest, &last) < 0)
        return false;
    return results_rebuild(store, store->player);
}

bool upkeep_forget_game(struct store *store, int64_t id)
{
    if (!transaction_begin(store))
        return false;
    if (!upkeep_delete_game(store, id))
        return transaction_end(store, false);
    return transaction_end(store, results_rebuild(store, store->player));
}

bool upkeep_unrank(struct store *store, int64_t id, int64_t player)
{
    if (!transaction_begin(store))
        return false;
    if (!query_run(store, "UPDATE games SET ranked = 0, barred = 1 WHERE id = ?", WITH(NUMBER(id))))
        return transaction_end(store, false);
    return transaction_end(store, results_rebuild(store, player));
}

int upkeep_prune(struct store *store, int64_t before)
{
    int total = 0;
    int64_t last = 0;
    do {
        if (!transaction_begin(store))
            return -1;
        struct query batch =
            query_start(store,
                        "SELECT id FROM games AS old WHERE id > ? AND touched <= ? AND NOT ranked"
                        " AND id <> (SELECT id FROM games WHERE player = old.player"
                        "  ORDER BY recency DESC, id DESC LIMIT 1) ORDER BY id LIMIT ?",
                        WITH(NUMBER(last), NUMBER(before), NUMBER(BATCH)));
        int deleted = delete_selected(batch, &last);
        if (!transaction_end(store, deleted >= 0))
            return -1;
        total += deleted;
        /* The pause lets the players have the lock. */
        query_wait(USUAL_WAIT_MS, 0);
    } while (last != 0);
    return total;
}

bool upkeep_back_up(struct store *store, const char *path)
{
    return query_run(store, "VACUUM INTO ?", WITH(TEXT(path)));
}
