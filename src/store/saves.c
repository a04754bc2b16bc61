#include "store/saves.h"

#include "base/numbers.h"
#include "core/ranking.h"
#include "core/record/record.h"
#include "store/claims.h"
#include "store/query.h"
#include "store/results.h"
#include "store/upkeep.h"

#include <inttypes.h>

static bool insert_game(struct store *store, struct save *save, const struct game *game,
                        const char *picture)
{
    const struct rules *rules = &game->rules;
    char category[CATEGORY_BYTES];
    struct text head = {0};
    record_write_head(&head, game);
    save->id = head.failed || (store->is_hosted && !upkeep_make_room(store))
                   ? 0
                   : query_one(store,
                               "INSERT INTO games (player, head, picture, game, width, height, "
                               "shift, category, day, number, shape, rival, ghost)"
                               " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                               WITH(NUMBER(store->player), TEXT(head.data), TEXT(picture),
                                    TEXT(rules_game_name(rules)), NUMBER(rules->width),
                                    NUMBER(rules->height), TEXT(link_shift_names[rules->shift]),
                                    TEXT(category_name(category, rules)), NUMBER(rules->day),
                                    NUMBER(rules->number), TEXT(link_shape_names[rules->shape]),
                                    NUMBER(rules->rival), NUMBER(rules->ghost)),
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

/* Comes first, so that a window which has lost the game writes nothing. */
static bool update_summary(struct store *store, struct save *save, const struct game *game,
                           int64_t now)
{
    struct query query = query_start(
        store,
        "UPDATE games SET status = ?, over = ?, ranked = ? AND NOT barred, moves = ?, clock = ?,"
        " aids = ?, score = ?, percent = ?, length = ?, auto_solved = ?, touched = ?,"
        " outrun = outrun OR ?"
        " WHERE id = ? AND holder = ?",
        WITH(TEXT(game_status_names[game->status]), NUMBER(game_is_over(game)),
             NUMBER(!unranked_reason(game)), NUMBER(game->moves), NUMBER(save->clock),
             NUMBER(game->aid_count), NUMBER(game->run.score), NUMBER(percent_done(game)),
             NUMBER(game->event_count), NUMBER(game->aids >> EVENT_AUTO & 1), NUMBER(now),
             NUMBER(save->is_outrun), NUMBER(save->id), NUMBER(save->holder)));
    query_step(&query);
    save->is_taken_over = !query.failed && sqlite3_changes(store->database) == 0;
    return !query.failed && !save->is_taken_over;
}

static bool write_game(struct store *store, struct save *save, const struct game *game,
                       const char *picture, int64_t now)
{
    bool has_just_ended = game_is_over(game) && save->events < game->event_count;
    return (save->id || insert_game(store, save, game, picture)) &&
           update_summary(store, save, game, now) && insert_events(store, save, game) &&
           (!has_just_ended ||
            (results_enter(store, save->id) && results_enter_stars(store, game)));
}

bool save_game(struct store *store, struct save *save, const struct game *game, const char *picture,
               int64_t clock, int64_t now)
{
    if (save->is_taken_over)
        return false;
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
    save->is_taken_over = after.is_taken_over;
    if (after.id != save->id)
        claim_release(store, CLAIM_GAME, after.id);
    return store_recover(store) && save_game(store, save, game, picture, clock, now);
}

static int64_t read_holder(struct store *store, int64_t id, int64_t otherwise)
{
    return query_one(store, "SELECT holder FROM games WHERE id = ?", WITH(NUMBER(id)), otherwise);
}

void save_check_holder(struct store *store, struct save *save)
{
    if (save->id && save->generation == store->generation)
        save->is_taken_over = read_holder(store, save->id, save->holder) != save->holder;
}

void save_release(struct store *store, struct save *save, bool discard)
{
    if (save->id && discard && save->generation == store->generation)
        transaction_end(store, transaction_begin(store) &&
                                   read_holder(store, save->id, -1) == save->holder &&
                                   upkeep_delete_game(store, save->id));
    if (save->id)
        claim_release(store, CLAIM_GAME, save->id);
    *save = (struct save){0};
}

/* One statement, so that it sees one moment even while another window is playing. */
static bool fetch_record(struct store *store, int64_t id, struct opened_game *loaded,
                         struct text *record, struct rules *rules)
{
    struct query query = query_start(
        store,
        "SELECT -1, head, picture, clock, holder, rival, ghost FROM games WHERE id = ?1"
        " UNION ALL SELECT number, line, '', 0, 0, 0, 0 FROM events WHERE game = ?1 ORDER BY 1",
        WITH(NUMBER(id)));
    while (query_step(&query)) {
        text_addf(record, "%s", query_text(&query, 1));
        if (query_int(&query, 0) < 0) {
            text_format(loaded->picture, sizeof loaded->picture, "%s", query_text(&query, 2));
            loaded->save.clock = query_number(&query, 3);
            loaded->save.holder = query_number(&query, 4);
            rules->rival = clamp_int(query_int(&query, 5), 0, RIVAL_STRENGTHS);
            rules->ghost = query_number(&query, 6);
        }
    }
    return !query.failed;
}

bool load_game(struct store *store, int64_t id, struct opened_game *loaded, struct problem *problem)
{
    struct text record = {0};
    struct problem cause;
    struct rules unrecorded = {0};
    *loaded = (struct opened_game){.save = {.id = id, .generation = store->generation}};
    bool fetched = fetch_record(store, id, loaded, &record, &unrecorded);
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
    loaded->game.rules.rival = unrecorded.rival;
    loaded->game.rules.ghost = unrecorded.ghost;
    loaded->save.events = loaded->game.event_count;
    if (loaded->save.clock < loaded->game.time || loaded->save.clock > GAME_LONGEST_CLOCK)
        loaded->save.clock = loaded->game.time;
    return is_whole;
}

bool load_new_events(struct store *store, int64_t id, struct game *game)
{
    struct text lines = {0};
    struct problem problem;
    struct query query =
        query_start(store, "SELECT line FROM events WHERE game = ? AND number >= ? ORDER BY number",
                    WITH(NUMBER(id), NUMBER(game->event_count)));
    while (query_step(&query))
        text_addf(&lines, "%s", query_text(&query, 0));
    struct bytes bytes = {lines.data, (size_t)lines.length};
    bool is_read =
        !query.failed && !lines.failed &&
        (lines.length == 0 || record_read_more(source_from_bytes(&bytes), game, &problem));
    text_free(&lines);
    return is_read;
}

bool load_game_to_play(struct store *store, int64_t id, struct opened_game *loaded,
                       struct problem *problem)
{
    /* Version 1.0 claims a game for itself alone, and would go on writing to it. */
    if (!claim_take(store, CLAIM_GAME, id))
        return REFUSE(problem, 0,
                      N_("That game is open in an older lianpin. Close it there first."));
    /* Before loading, so that the last holder's last move is in what is read. A game that nobody
     * has can be played even while the disk is full. */
    bool is_ours =
        query_write(store, "UPDATE games SET holder = holder + 1 WHERE id = ?", WITH(NUMBER(id))) ||
        !claim_is_held(store, CLAIM_GAME, id) || REFUSE(problem, 0, "%s", store->error);
    if (is_ours && load_game(store, id, loaded, problem)) {
        claim_signal(store, CLAIM_GAME, id, CLAIM_NUDGE);
        return true;
    }
    claim_release(store, CLAIM_GAME, id);
    return false;
}
