#include "play/saving.h"

#include "base/date.h"
#include "store/history.h"

/* How much of a running clock a killed process can lose. */
enum {
    CLOCK_SAVE_MS = 1000,
    HOSTED_CLOCK_SAVE_MS = 10000
};

/* Of several wins on one board, only the first was made without knowing it. */
static void note_daily_win(const struct play *play)
{
    const struct game *game = &play->game;
    struct daily_win *win = &play->services->daily_wins[game->rules.puzzle];
    if (game->status == GAME_WON && game->rules.day > win->day)
        *win = (struct daily_win){game->rules.day, game->time, game->moves, play->streak,
                                  unranked_reason(game)};
}

static struct rival_score score_against(struct store *store, const struct rules *rules)
{
    struct rival_score scores[RIVAL_STRENGTHS];
    if (!rules->rival)
        return (struct rival_score){0};
    results_against_rivals(store, rules->puzzle, scores);
    return scores[rules->rival - 1];
}

void saving_store(struct play *play, int64_t now)
{
    const struct game *game = &play->game;
    struct store *store = &play->services->store;
    int64_t calendar = services_calendar(play->services, now);
    if (game->rules.mode->is_never_stored)
        return;
    play->has_tried_saving = true;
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
        play->streak = game->rules.day ? history_streak(store, day_of(calendar)) : 0;
        note_daily_win(play);
    }
}

void saving_catch_up(struct play *play, int64_t now)
{
    int grain = !play->clock.runs                 ? 1
                : play->services->store.is_shared ? HOSTED_CLOCK_SAVE_MS
                                                  : CLOCK_SAVE_MS;
    if (!play->has_tried_saving || play_clock_to_keep(play) / grain != play->save.clock / grain ||
        play->save.events < play->game.event_count)
        saving_store(play, now);
}

void saving_finish(struct play *play, int64_t now)
{
    struct services *services = play->services;
    if (play->is_unsaved)
        saving_store(play, now);
    else
        saving_catch_up(play, now);
    if (play->is_unsaved)
        text_format(services->lost_save, sizeof services->lost_save, "%s",
                    services->store.error[0] ? services->store.error : N_("out of memory"));
}
