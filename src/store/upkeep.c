#include "store/upkeep.h"

#include "store/claims.h"
#include "store/query.h"
#include "store/results.h"

enum {
    BATCH = 200 /* games deleted in one transaction, while all players wait */
};

bool upkeep_delete_game(struct store *store, int64_t id)
{
    return query_run(store, "DELETE FROM events WHERE game = ?", WITH(NUMBER(id))) &&
           query_run(store, "DELETE FROM games WHERE id = ?", WITH(NUMBER(id)));
}

/* Reads ids first, because a table must not change under a query. Returns how many, or -1. */
static int read_ids(struct query query, int64_t ids[BATCH])
{
    int count = 0;
    while (query_step(&query))
        ids[count++] = query_number(&query, 0);
    return query.failed ? -1 : count;
}

static bool is_at_a_limit(struct store *store)
{
    return query_one(
        store, "SELECT count(*) >= ? OR total(length) >= ? FROM games WHERE player = ?",
        WITH(NUMBER(MOST_GAMES_A_PLAYER), NUMBER(MOST_EVENTS_A_PLAYER), NUMBER(store->player)), 0);
}

bool upkeep_make_room(struct store *store)
{
    int64_t ids[BATCH];
    if (!is_at_a_limit(store))
        return true;
    /* A first attempt at a daily board stays, or there could be another. */
    int count = read_ids(
        query_start(store,
                    "SELECT id FROM games WHERE player = ?1"
                    " AND id NOT IN (SELECT game FROM bests WHERE player = ?1) AND id NOT IN ("
                    "  SELECT min(id) FROM games WHERE player = ?1 AND day > 0 GROUP BY day, game)"
                    " ORDER BY over AND ranked, recency, id LIMIT ?2",
                    WITH(NUMBER(store->player), NUMBER(BATCH))),
        ids);
    bool going = count >= 0;
    for (int i = 0; i < count && going; i++)
        going = claim_is_held(store, CLAIM_GAME, ids[i]) || upkeep_delete_game(store, ids[i]);
    return going && results_rebuild(store, store->player);
}

bool upkeep_forget_game(struct store *store, int64_t id)
{
    return transaction_end(store, transaction_begin(store) && upkeep_delete_game(store, id) &&
                                      results_rebuild(store, store->player));
}

bool upkeep_unrank(struct store *store, int64_t id, int64_t player)
{
    return transaction_end(
        store, transaction_begin(store) &&
                   query_run(store, "UPDATE games SET ranked = 0, barred = 1 WHERE id = ?",
                             WITH(NUMBER(id))) &&
                   results_rebuild(store, player));
}

/* Goes on after the id `*last`. Returns how many it deleted, or -1; `*last` is 0 at the end. */
static int prune_batch(struct store *store, int64_t before, int64_t *last)
{
    int64_t ids[BATCH];
    int deleted = 0;
    int count = read_ids(
        query_start(store,
                    "SELECT id FROM games AS old WHERE id > ? AND touched <= ? AND NOT ranked"
                    " AND id <> (SELECT id FROM games WHERE player = old.player"
                    "  ORDER BY recency DESC, id DESC LIMIT 1) ORDER BY id LIMIT ?",
                    WITH(NUMBER(*last), NUMBER(before), NUMBER(BATCH))),
        ids);
    for (int i = 0; i < count; i++) {
        if (claim_is_held(store, CLAIM_GAME, ids[i]))
            continue;
        if (!upkeep_delete_game(store, ids[i]))
            return -1;
        deleted++;
    }
    *last = count == BATCH ? ids[count - 1] : 0;
    return count < 0 ? -1 : deleted;
}

int upkeep_prune(struct store *store, int64_t before)
{
    int total = 0;
    int64_t last = 0;
    do {
        int deleted = transaction_begin(store) ? prune_batch(store, before, &last) : -1;
        if (!transaction_end(store, deleted >= 0))
            return -1;
        total += deleted;
        /* Lets the players have the lock. */
        query_wait(USUAL_WAIT_MS, 0);
    } while (last != 0);
    return total;
}

bool upkeep_back_up(struct store *store, const char *path)
{
    return query_run(store, "VACUUM INTO ?", WITH(TEXT(path)));
}
