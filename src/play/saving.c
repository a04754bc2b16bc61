#include "play/saving.h"

#include "base/date.h"
#include "base/numbers.h"
#include "store/claims.h"
#include "store/history.h"

/* How much of a running clock a killed process can lose. */
enum {
    CLOCK_SAVE_MS = 1000,
    HOSTED_CLOCK_SAVE_MS = 10000,
    FIRST_WAIT_MS = 100,
    RETRY_MS = 20,
    CROWDED_RETRY_MS = 250,
    MOST_PUT_OFF_MS = 3000,
};

/* Of several wins on one board, only the first was made without knowing it. */
static void note_daily_win(const struct play *play)
{
    const struct game *game = &play->game;
    struct daily_win *win = &play->services->daily_wins[game->rules.puzzle];
    if (game->status == GAME_WON && game->rules.mode->has_one_attempt && game->rules.day > win->day)
        *win = (struct daily_win){game->rules.day, game->time, game->moves, play->streak,
                                  unranked_reason(game)};
}

static struct rival_score score_against(struct store *store, const struct rules *rules)
{
    struct rival_score scores[RIVAL_STRENGTHS];
    if (!rules->against.rival)
        return (struct rival_score){0};
    results_against_rivals(store, rules->puzzle, scores);
    return scores[rules->against.rival - 1];
}

static void store_now(struct play *play, int64_t now)
{
    const struct game *game = &play->game;
    struct store *store = &play->services->store;
    int64_t calendar = services_calendar(play->services, now);
    if (game->rules.mode->is_never_stored)
        return;
    play->has_tried_saving = true;
    play->put_off_since = 0;
    bool is_saved =
        save_game(store, &play->save, game, play->picture, play_clock_to_keep(play), calendar);
    play->is_unsaved = !is_saved && !play->save.is_taken_over;
    if (is_saved && play->race.room.id && !race_own_racer(&play->race)->game) {
        room_set_game(store, &play->race.room, play->save.id);
        play->race.refresh_at = 0;
    }
    if (game_is_over(game)) {
        play->results = results_for(store, &game->rules);
        play->rival_score = score_against(store, &game->rules);
        play->streak =
            game->rules.mode->has_one_attempt ? history_streak(store, day_of(calendar)) : 0;
        note_daily_win(play);
    }
}

void saving_store(struct play *play, int64_t now)
{
    const struct store *store = &play->services->store;
    int64_t since = play->put_off_since ? play->put_off_since : now;
    bool can_wait = store->is_hosted && !game_is_over(&play->game) && now - since < MOST_PUT_OFF_MS;
    int patience = play->put_off_since || play->services->is_crowded ? 0 : FIRST_WAIT_MS;
    if (can_wait && !claim_writing_within(store, patience)) {
        play->put_off_since = since;
        return;
    }
    store_now(play, now);
    /* In case it came to no transaction. */
    if (can_wait)
        claim_end_writing(store);
}

static bool is_clock_behind(const struct play *play)
{
    int64_t clock = play_clock_to_keep(play);
    if (!play->clock.runs)
        return clock != play->save.clock;
    if (play->services->store.is_hosted)
        return clock - play->save.clock >= HOSTED_CLOCK_SAVE_MS;
    return clock / CLOCK_SAVE_MS != play->save.clock / CLOCK_SAVE_MS;
}

static bool is_behind(const struct play *play)
{
    return !play->has_tried_saving || play->put_off_since || is_clock_behind(play) ||
           play->save.events < play->game.event_count;
}

void saving_catch_up(struct play *play, int64_t now)
{
    if (is_behind(play))
        saving_store(play, now);
}

/* Ever later, or those who wait would take the processors from the one who is writing. */
int64_t saving_retry_at(const struct play *play, int64_t now)
{
    int least = play->services->is_crowded ? CROWDED_RETRY_MS : RETRY_MS;
    return play->put_off_since ? now + max_int64(least, now - play->put_off_since) : NEVER;
}

void saving_finish(struct play *play, int64_t now)
{
    struct services *services = play->services;
    if (play->is_unsaved || is_behind(play))
        store_now(play, now);
    if (play->is_unsaved)
        text_format(services->lost_save, sizeof services->lost_save, "%s",
                    services->store.error[0] ? services->store.error : N_("out of memory"));
}
