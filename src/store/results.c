#include "store/results.h"

#include "store/query.h"

struct results results_for(struct store *store, const struct rules *rules)
{
    char category[CATEGORY_BYTES];
    const struct value *whose =
        WITH(NUMBER(store->player), TEXT(category_name(category, rules)), NUMBER(RECENT_RESULTS));
    struct results results = {0};
    struct query query = query_start(store,
                                     "SELECT games, game, abs(figure), fewest_moves FROM bests "
                                     "WHERE player = ? AND category = ? LIMIT ?",
                                     whose);
    while (query_step(&query)) {
        results.games = query_int(&query, 0);
        results.best_game = query_number(&query, 1);
        results.best = query_number(&query, 2);
        results.fewest_moves = query_int(&query, 3);
    }
    query = query_start(store,
                        "SELECT clock, score FROM games WHERE player = ? AND category = ?"
                        " AND over AND ranked ORDER BY recency DESC, id DESC LIMIT ?",
                        whose);
    while (query_step(&query))
        results.recent[results.recent_count++] =
            query_number(&query, rules->mode->ranked_by == RANKED_BY_SCORE ? 1 : 0);
    return results;
}

int results_best_games(struct store *store, int64_t *ids, int room)
{
    struct query query = query_start(
        store,
        "SELECT id FROM bests JOIN games ON games.id = bests.game WHERE bests.player = ?"
        " AND bests.category = games.category ORDER BY games.game, width * height, width, shift <> "
        "'none', shift LIMIT ?",
        WITH(NUMBER(store->player), NUMBER(room)));
    int count = 0;
    while (query_step(&query))
        ids[count++] = query_number(&query, 0);
    return count;
}

int results_high_scores(struct store *store, int *scores, int room)
{
    struct query query = query_start(store,
                                     "SELECT score FROM games WHERE player = ? AND over AND ranked "
                                     "AND score > 0 ORDER BY score DESC LIMIT ?",
                                     WITH(NUMBER(store->player), NUMBER(room)));
    int count = 0;
    while (query_step(&query))
        scores[count++] = query_int(&query, 0);
    return count;
}

int results_leaderboard(struct store *store, const char *category, struct leader *entries, int room)
{
    struct query query =
        query_start(store,
                    "SELECT name, bests.player, bests.game, abs(figure), moves FROM bests"
                    " JOIN players ON players.id = bests.player JOIN games ON games.id = bests.game"
                    " WHERE bests.category = ? ORDER BY figure, bests.game LIMIT ?",
                    WITH(TEXT(category), NUMBER(room)));
    int count = 0;
    for (; query_step(&query); count++) {
        entries[count] = (struct leader){.player = query_number(&query, 1),
                                         .game = query_number(&query, 2),
                                         .result = query_number(&query, 3),
                                         .moves = query_int(&query, 4)};
        text_format(entries[count].name, NAME_BYTES, "%s", query_text(&query, 0));
    }
    return count;
}

bool results_is_best(struct store *store, int64_t player, int64_t game)
{
    return query_one(store, "SELECT 1 FROM bests WHERE player = ? AND game = ?",
                     WITH(NUMBER(player), NUMBER(game)), 0);
}
