#include "store/results.h"

#include "base/numbers.h"
#include "store/history.h"
#include "store/query.h"

#include <stdlib.h>
#include <string.h>

static bool enter_best(struct store *store, const char *category, const struct game_summary *game)
{
    return query_run(store,
                     "INSERT INTO bests VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET"
                     " game = iif(excluded.figure < figure, excluded.game, game),"
                     " figure = min(figure, excluded.figure),"
                     " fewest_moves = min(fewest_moves, excluded.fewest_moves), games = games + 1",
                     WITH(TEXT(category), NUMBER(game->player), NUMBER(game->id),
                          NUMBER(ranking_figure(game->rules.mode, game->clock, game->score)),
                          NUMBER(game->moves)));
}

bool results_enter(struct store *store, int64_t id)
{
    struct game_summary game;
    char category[CATEGORY_BYTES];
    char leaderboard[CATEGORY_BYTES];
    if (!history_find(store, id, &game))
        return false;
    if (!game.ranked)
        return true;
    category_name(category, &game.rules);
    leaderboard_name(leaderboard, &game.rules);
    if (!enter_best(store, category, &game))
        return false;
    if (strcmp(leaderboard, category) == 0)
        return true;
    return enter_best(store, leaderboard, &game);
}

bool results_withdraw(struct store *store, const struct game_summary *game)
{
    char category[CATEGORY_BYTES];
    return query_run(store, "UPDATE bests SET games = games - 1 WHERE player = ? AND category = ?",
                     WITH(NUMBER(game->player), TEXT(category_name(category, &game->rules))));
}

bool results_rebuild(struct store *store, int64_t player)
{
    if (!query_run(store, "DELETE FROM bests WHERE player = ?", WITH(NUMBER(player))))
        return false;
    struct query query = query_start(
        store, "SELECT id FROM games WHERE player = ? AND over AND ranked ORDER BY recency, id",
        WITH(NUMBER(player)));
    bool has_failed = false;
    /* A query has to be stepped to its end, even after a failure. */
    while (query_step(&query))
        if (!has_failed)
            has_failed = !results_enter(store, query_number(&query, 0));
    return !has_failed && !query.failed;
}

bool results_unrank(struct store *store, int64_t id)
{
    if (!transaction_begin(store))
        return false;
    /* The game may have passed to another player since it was looked up. */
    int64_t player =
        query_one(store, "UPDATE games SET ranked = 0, barred = 1 WHERE id = ? RETURNING player",
                  WITH(NUMBER(id)), -1);
    if (player < 0)
        return transaction_end(store, false);
    return transaction_end(store, results_rebuild(store, player));
}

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
            llabs(ranking_figure(rules->mode, query_number(&query, 0), query_int(&query, 1)));
    return results;
}

int results_best_score(struct store *store, const struct rules *rules)
{
    char category[CATEGORY_BYTES];
    return (int)query_one(store,
                          "SELECT max(points) FROM games WHERE player = ? AND category = ?"
                          " AND over AND ranked AND points > 0",
                          WITH(NUMBER(store->player), TEXT(category_name(category, rules))), 0);
}

int results_tally(struct store *store, struct tally *tallies, int room)
{
    struct query query = query_start(
        store,
        "SELECT played, won, " CATEGORY_COLUMNS " FROM games JOIN ("
        " SELECT min(id) AS first, count(*) AS played, sum(status = 'won') AS won FROM games"
        " WHERE player = ? AND length > aids AND solve = 0 GROUP BY category) ON id = first"
        " ORDER BY game, width * height, width, shape <> 'full', shape, shift <> 'none', shift "
        "LIMIT ?",
        WITH(NUMBER(store->player), NUMBER(room)));
    int count = 0;
    while (query_step(&query))
        tallies[count++] = (struct tally){history_read_category(&query, 2, (struct rules){0}),
                                          query_int(&query, 0), query_int(&query, 1)};
    return count;
}

bool results_enter_stars(struct store *store, const struct game *game)
{
    const struct mode *mode = game->rules.mode;
    if (!mode->stars || game->status != GAME_WON)
        return true;
    return query_run(
        store,
        "INSERT INTO stars VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)",
        WITH(NUMBER(store->player), NUMBER(game->rules.number), NUMBER(mode->stars(game))));
}

int results_stars(struct store *store, int stars[RIDDLE_COUNT + 1])
{
    struct query query = query_start(
        store, "SELECT riddle, stars FROM stars WHERE player = ? AND riddle BETWEEN 1 AND ?",
        WITH(NUMBER(store->player), NUMBER(RIDDLE_COUNT)));
    int total = 0;
    memset(stars, 0, (RIDDLE_COUNT + 1) * sizeof *stars);
    while (query_step(&query)) {
        int earned = clamp_int(query_int(&query, 1), 0, RIDDLE_MOST_STARS);
        stars[query_int(&query, 0)] = earned;
        total += earned;
    }
    return total;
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

void results_against_rivals(struct store *store, enum puzzle puzzle,
                            struct rival_score scores[RIVAL_STRENGTHS])
{
    struct query query = query_start(
        store,
        "SELECT rival, sum(over AND NOT outrun), sum(outrun) FROM games"
        " WHERE player = ? AND game = ? AND rival > 0 AND rival <= ? GROUP BY rival",
        WITH(NUMBER(store->player), TEXT(puzzle_names[puzzle]), NUMBER(RIVAL_STRENGTHS)));
    memset(scores, 0, RIVAL_STRENGTHS * sizeof *scores);
    while (query_step(&query))
        scores[query_int(&query, 0) - 1] =
            (struct rival_score){query_int(&query, 1), query_int(&query, 2)};
}
