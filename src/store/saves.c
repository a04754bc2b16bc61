#include "store/saves.h"

#include "core/ranking.h"
#include "core/record/record.h"
#include "store/claims.h"
#include "store/history.h"
#include "store/query.h"
#include "store/removal.h"
#include "store/results.h"
#include "store/solves.h"

#include <inttypes.h>

static bool insert_game(struct store *store, struct save *save, const struct game *game,
                        const char *picture)
{
    const struct rules *rules = &game->rules;
    char category[CATEGORY_BYTES];
    struct text head = {0};
    /* The look is under the write lock, so of two windows only one can pass it. */
    if (save->is_only_attempt && history_attempt_in_hand(store, rules)) {
        save->is_taken_over = true;
        return false;
    }
    record_write_head(&head, game);
    if (!head.failed)
        save->id = query_one(
            store,
            "INSERT INTO games (player, head, picture, game, width, height, shift, category, day,"
            " number, shape, rival, ghost)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            WITH(NUMBER(store->player), TEXT(head.data), TEXT(picture),
                 TEXT(rules_game_name(rules)), NUMBER(rules->width), NUMBER(rules->height),
                 TEXT(link_shift_names[rules->shift]), TEXT(category_name(category, rules)),
                 NUMBER(rules->day), NUMBER(rules->number), TEXT(link_shape_names[rules->shape]),
                 NUMBER(rules->against.rival), NUMBER(rules->against.ghost)),
            0);
    text_free(&head);
    return save->id != 0;
}

static bool insert_event(struct store *store, int64_t id, const struct game *game, int number)
{
    struct text line = {0};
    bool is_stored = false;
    record_write_event(&line, game, number);
    if (!line.failed)
        is_stored = query_run(store, "INSERT INTO events VALUES (?, ?, ?)",
                              WITH(NUMBER(id), NUMBER(number), TEXT(line.data)));
    text_free(&line);
    return is_stored;
}

static bool has_ended(const struct game *game)
{
    return game_is_over(game) || game->rules.mode->is_timed_solve;
}

/* Comes first, so that a window which has lost the game writes nothing. */
static bool update_summary(struct store *store, struct save *save, const struct game *game,
                           const char *picture, int64_t now)
{
    int points = game->score.points;
    bool is_ranked_by_score = game->rules.mode->ranked_by == RANKED_BY_SCORE;
    struct query query = query_start(
        store,
        "UPDATE games SET status = ?, over = ?, ranked = ? AND NOT barred, moves = ?, clock = ?,"
        " aids = ?, points = ?, score = ?, percent = ?, length = ?, auto_solved = ?, touched = ?,"
        " outrun = outrun OR ?, picture = iif(picture = '', ?, picture)"
        " WHERE id = ? AND holder = ?",
        WITH(TEXT(game_status_names[game->status]), NUMBER(has_ended(game)),
             NUMBER(!unranked_reason(game)), NUMBER(game->moves), NUMBER(save->clock),
             NUMBER(game->aid_count), NUMBER(points), NUMBER(is_ranked_by_score ? points : 0),
             NUMBER(percent_done(game)), NUMBER(game->event_count),
             NUMBER(game_has_used(game, EVENT_AUTO)), NUMBER(now), NUMBER(save->is_outrun),
             TEXT(picture), NUMBER(save->id), NUMBER(save->holder)));
    query_step(&query);
    save->is_taken_over = !query.failed && sqlite3_changes(store->database) == 0;
    return !query.failed && !save->is_taken_over;
}

static bool enter_solve(struct store *store, const struct save *save, const struct game *game,
                        int64_t now)
{
    if (!solves_enter(store, save->id, game, save->hands, now))
        return false;
    if (!store->is_hosted)
        return true;
    return removal_trim_solves(store, solve_category_of(&game->rules, save->hands));
}

static bool write_game(struct store *store, struct save *save, const struct game *game,
                       const char *picture, int64_t now)
{
    bool has_just_ended = has_ended(game) && save->events < game->event_count;
    if (!save->id && !insert_game(store, save, game, picture))
        return false;
    if (!update_summary(store, save, game, picture, now))
        return false;
    for (; save->events < game->event_count; save->events++)
        if (!insert_event(store, save->id, game, save->events))
            return false;
    if (!has_just_ended)
        return true;
    if (game->rules.mode->is_timed_solve)
        return enter_solve(store, save, game, now);
    if (!results_enter(store, save->id))
        return false;
    return results_enter_stars(store, game);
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
    /* If this fails, the game is still worth saving. */
    if (!save->id && store->is_hosted)
        removal_make_room(store);
    struct save after = *save;
    after.clock = clock;
    bool written = false;
    if (transaction_begin(store))
        written = write_game(store, &after, game, picture, now);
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
    if (!store_recover(store))
        return false;
    return save_game(store, save, game, picture, clock, now);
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

static void discard_game(struct store *store, const struct save *save)
{
    struct removal removal = {.cause = REMOVAL_BY_PLAYER};
    const char *refusal;
    bool is_done = false;
    if (transaction_begin(store) && read_holder(store, save->id, -1) == save->holder)
        is_done = removal_remove(store, save->id, removal, &refusal);
    transaction_end(store, is_done);
}

void save_release(struct store *store, struct save *save, bool discard)
{
    if (save->id && discard && save->generation == store->generation)
        discard_game(store, save);
    if (save->id)
        claim_release(store, CLAIM_GAME, save->id);
    *save = (struct save){0};
}

/* One statement, so that it sees one moment even while another window is playing. */
static bool fetch_record(struct store *store, int64_t id, struct opened_game *loaded,
                         struct text *record, struct opposition *against)
{
    struct query query = query_start(store,
                                     "SELECT -1, head, picture, clock, holder, " OPPOSITION_COLUMNS
                                     " FROM games WHERE id = ?1"
                                     " UNION ALL SELECT number, line, '', 0, 0, 0, 0, 0, 0 FROM "
                                     "events WHERE game = ?1 ORDER BY 1",
                                     WITH(NUMBER(id)));
    while (query_step(&query)) {
        text_addf(record, "%s", query_text(&query, 1));
        if (query_int(&query, 0) < 0) {
            text_format(loaded->picture, sizeof loaded->picture, "%s", query_text(&query, 2));
            loaded->save.clock = query_number(&query, 3);
            loaded->save.holder = query_number(&query, 4);
            *against = history_read_opposition(&query, 5);
        }
    }
    return !query.failed;
}

/* The caller frees `record`. */
static bool read_game(struct store *store, int64_t id, struct opened_game *loaded,
                      struct text *record, struct problem *problem)
{
    struct opposition against = {0};
    struct problem cause;
    if (!fetch_record(store, id, loaded, record, &against))
        return REFUSE(problem, 0, "game %" PRId64 " cannot be read: %s", id, store->error);
    if (record->failed)
        return REFUSE(problem, 0, "game %" PRId64 " cannot be read: out of memory", id);
    if (record->length == 0)
        return REFUSE(problem, 0, "there is no game %" PRId64, id);
    struct bytes bytes = {record->data, (size_t)record->length};
    if (record_read(source_from_bytes(&bytes), &against, &loaded->game, &cause) != RECORD_OK)
        return REFUSE(problem, 0, "game %" PRId64 " is damaged: %s", id, cause.message);
    return true;
}

bool load_game(struct store *store, int64_t id, struct opened_game *loaded, struct problem *problem)
{
    struct text record = {0};
    *loaded = (struct opened_game){.save = {.id = id, .generation = store->generation}};
    bool is_whole = read_game(store, id, loaded, &record, problem);
    text_free(&record);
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
    bool is_read = !query.failed && !lines.failed;
    if (is_read && lines.length > 0)
        is_read = record_read_more(source_from_bytes(&bytes), game, &problem);
    text_free(&lines);
    return is_read;
}

/* The holder rises before loading, so that the last holder's last move is in what is read. */
static bool take_over(struct store *store, int64_t id, struct opened_game *loaded,
                      struct problem *problem)
{
    bool is_raised =
        query_write(store, "UPDATE games SET holder = holder + 1 WHERE id = ?", WITH(NUMBER(id)));
    /* A game that nobody has can be played even while the disk is full. */
    if (!is_raised && claim_is_held(store, CLAIM_GAME, id))
        return REFUSE(problem, 0, "%s", store->error);
    return load_game(store, id, loaded, problem);
}

bool load_game_to_play(struct store *store, int64_t id, struct opened_game *loaded,
                       struct problem *problem)
{
    /* Version 1.0 claims a game for itself alone, and would go on writing to it. */
    if (!claim_take(store, CLAIM_GAME, id))
        return REFUSE(problem, 0,
                      N_("That game is open in an older lianpin. Close it there first."));
    if (!take_over(store, id, loaded, problem)) {
        claim_release(store, CLAIM_GAME, id);
        return false;
    }
    claim_signal(store, CLAIM_GAME, id, CLAIM_NUDGE);
    return true;
}
