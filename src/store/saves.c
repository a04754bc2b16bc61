#include "store/saves.h"

#include "core/ranking.h"
#include "core/record/record.h"
#include "store/claims.h"
#include "store/query.h"

#include <inttypes.h>
#include <string.h>

static bool insert_game(struct store *store, struct save *save, const struct game *game,
                        const char *picture)
{
    const struct rules *rules = &game->rules;
    char category[CATEGORY_BYTES];
    struct text head = {0};
    record_write_head(&head, game);
    save->id = head.failed
                   ? 0
                   : query_one(store,
                               "INSERT INTO games (player, head, picture, game, width, height, "
                               "shift, category, day)"
                               " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                               WITH(NUMBER(store->player), TEXT(head.data), TEXT(picture),
                                    TEXT(rules_game_name(rules)), NUMBER(rules->width),
                                    NUMBER(rules->height), TEXT(link_shift_names[rules->shift]),
                                    TEXT(category_name(category, rules)), NUMBER(rules->day)),
                               0);
    text_free(&head);
    return save->id != 0;
}

static bool insert_events(struct store *store, struct save *save, const struct game *game)
{
    struct text line = {0};
    bool stored = true;
    for (; save->events < game->event_count && stored; save->events++) {
        text_clear(&line);
        record_write_event(&line, game, save->events);
        stored = !line.failed &&
                 query_run(store, "INSERT INTO events VALUES (?, ?, ?)",
                           WITH(NUMBER(save->id), NUMBER(save->events), TEXT(line.data)));
    }
    text_free(&line);
    return stored;
}

static bool enter_best(struct store *store, const char *category, int64_t id,
                       const struct game *game)
{
    return query_run(store,
                     "INSERT INTO bests VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET"
                     " game = iif(excluded.figure < figure, excluded.game, game),"
                     " figure = min(figure, excluded.figure),"
                     " fewest_moves = min(fewest_moves, excluded.fewest_moves), games = games + 1",
                     WITH(TEXT(category), NUMBER(store->player), NUMBER(id),
                          NUMBER(ranking_figure(game)), NUMBER(game->moves)));
}

static bool enter_result(struct store *store, int64_t id, const struct game *game)
{
    char category[CATEGORY_BYTES];
    char leaderboard[CATEGORY_BYTES];
    category_name(category, &game->rules);
    leaderboard_name(leaderboard, &game->rules);
    return enter_best(store, category, id, game) &&
           (strcmp(leaderboard, category) == 0 || enter_best(store, leaderboard, id, game));
}

static bool write_game(struct store *store, struct save *save, const struct game *game,
                       const char *picture, int64_t now)
{
    bool is_ranked = !unranked_reason(game);
    bool has_just_ended = game_is_over(game) && save->events < game->event_count;
    return (save->id || insert_game(store, save, game, picture)) &&
           insert_events(store, save, game) &&
           query_run(
               store,
               "UPDATE games SET status = ?, over = ?, ranked = ?, moves = ?, clock = ?, aids = ?,"
               " score = ?, percent = ?, touched = ? WHERE id = ?",
               WITH(TEXT(game_status_names[game->status]), NUMBER(game_is_over(game)),
                    NUMBER(is_ranked), NUMBER(game->moves), NUMBER(save->clock),
                    NUMBER(game->aid_count), NUMBER(game->run.score), NUMBER(percent_done(game)),
                    NUMBER(now), NUMBER(save->id))) &&
           (!has_just_ended || !is_ranked || enter_result(store, save->id, game));
}

bool save_game(struct store *store, struct save *save, const struct game *game, const char *picture,
               int64_t clock, int64_t now)
{
    store_recover(store);
    if (save->generation != store->generation) {
        save_release(store, save, false);
        save->generation = store->generation;
    }
    struct save after = *save;
    after.clock = clock;
    bool written = transaction_begin(store) && write_game(store, &after, game, picture, now);
    /* Before the commit, so that no other window can see the game unclaimed. */
    if (written && !save->id)
        claim_take(store, CLAIM_GAME, after.id);
    if (transaction_end(store, written)) {
        *save = after;
        return true;
    }
    if (after.id != save->id)
        claim_release(store, CLAIM_GAME, after.id);
    return store_recover(store) && save_game(store, save, game, picture, clock, now);
}

void save_release(struct store *store, struct save *save, bool discard)
{
    if (save->id && discard && save->generation == store->generation)
        transaction_end(
            store,
            transaction_begin(store) &&
                query_run(store, "DELETE FROM events WHERE game = ?", WITH(NUMBER(save->id))) &&
                query_run(store, "DELETE FROM games WHERE id = ?", WITH(NUMBER(save->id))));
    if (save->id)
        claim_release(store, CLAIM_GAME, save->id);
    *save = (struct save){0};
}

/* One statement, so that it sees one moment even while another window is playing. */
static bool fetch_record(struct store *store, int64_t id, struct opened_game *loaded,
                         struct text *record)
{
    struct query query =
        query_start(store,
                    "SELECT -1, head, picture, clock FROM games WHERE id = ?1 UNION ALL"
                    " SELECT number, line, '', 0 FROM events WHERE game = ?1 ORDER BY 1",
                    WITH(NUMBER(id)));
    while (query_step(&query)) {
        text_addf(record, "%s", query_text(&query, 1));
        if (query_int(&query, 0) < 0) {
            text_format(loaded->picture, sizeof loaded->picture, "%s", query_text(&query, 2));
            loaded->save.clock = query_number(&query, 3);
        }
    }
    return !query.failed;
}

bool load_game(struct store *store, int64_t id, struct opened_game *loaded, struct problem *problem)
{
    struct text record = {0};
    struct problem cause;
    *loaded = (struct opened_game){.save = {.id = id, .generation = store->generation}};
    bool fetched = fetch_record(store, id, loaded, &record);
    struct bytes bytes = {record.data, (size_t)record.length};
    bool is_whole =
        fetched && !record.failed &&
        record_read(source_from_bytes(&bytes), false, &loaded->game, &cause) == RECORD_OK;
    if (!fetched || record.failed)
        problem_describe(problem, 0, "game %" PRId64 " cannot be read: %s", id,
                         fetched ? "out of memory" : store->error);
    else if (record.length == 0)
        problem_describe(problem, 0, "there is no game %" PRId64, id);
    else if (!is_whole)
        problem_describe(problem, 0, "game %" PRId64 " is damaged: %s", id, cause.message);
    text_free(&record);
    loaded->save.events = loaded->game.event_count;
    if (loaded->save.clock < loaded->game.time || loaded->save.clock > GAME_LONGEST_CLOCK)
        loaded->save.clock = loaded->game.time;
    return is_whole;
}
