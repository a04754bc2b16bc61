#include "play/saving.h"

#include "base/numbers.h"
#include "core/ranking.h"
#include "store/claims.h"

#include <string.h>

enum {
    /* How much of a running clock a killed process can lose. */
    CLOCK_SAVE_MS = 1000,
    HOSTED_CLOCK_SAVE_MS = 10000,

    FIRST_WAIT_MS = 100,
    RETRY_MS = 20,
    CROWDED_RETRY_MS = 250,
    MOST_PUT_OFF_MS = 3000,
};

void saving_begin(struct saving *saving, struct services *services,
                  const struct opened_game *opened)
{
    const struct mode *mode = opened->game.rules.mode;
    *saving = (struct saving){.services = services,
                              .save = opened->save,
                              .is_withheld = mode->is_never_stored || mode->is_timed_solve};
    memcpy(saving->picture, opened->picture, sizeof saving->picture);
}

static bool is_clock_behind(const struct saving *saving, const struct game *game,
                            const struct game_clock *clock)
{
    int64_t time = game_clock_to_keep(clock, game, &saving->services->line);
    int64_t stored = saving->save.clock;
    if (!clock->runs)
        return time != stored;
    if (saving->services->store.is_hosted)
        return time - stored >= HOSTED_CLOCK_SAVE_MS;
    return time / CLOCK_SAVE_MS != stored / CLOCK_SAVE_MS;
}

bool saving_is_behind(const struct saving *saving, const struct game *game,
                      const struct game_clock *clock)
{
    if (saving->is_withheld)
        return false;
    return !saving->has_tried || saving->put_off_since || saving->save.events < game->event_count ||
           is_clock_behind(saving, game, clock);
}

/* Of several wins on one board, only the first was made without knowing it. */
static void note_daily_win(struct services *services, const struct game *game, int streak)
{
    struct daily_win *win = &services->daily_wins[game->rules.puzzle];
    if (game->status == GAME_WON && game->rules.day > win->day)
        *win = (struct daily_win){game->rules.day, game->time, game->moves, streak,
                                  unranked_reason(game)};
}

static void look_up_standing(struct saving *saving, const struct game *game, int64_t now)
{
    struct store *store = &saving->services->store;
    struct standing *standing = &saving->standing;
    const struct rules *rules = &game->rules;
    standing->results = results_for(store, rules);
    if (rules->against.rival) {
        struct rival_score scores[RIVAL_STRENGTHS];
        results_against_rivals(store, rules->puzzle, scores);
        standing->against_rival = scores[rules->against.rival - 1];
    }
    if (rules->mode->has_one_attempt) {
        standing->streak = services_streak(saving->services, now);
        note_daily_win(saving->services, game, standing->streak);
    }
}

static bool store_now(struct saving *saving, const struct game *game,
                      const struct game_clock *clock, int64_t now)
{
    struct services *services = saving->services;
    int64_t calendar = services_calendar(services, now);
    int64_t time = game_clock_to_keep(clock, game, &services->line);
    bool is_saved =
        save_game(&services->store, &saving->save, game, saving->picture, time, calendar);
    saving->has_tried = true;
    saving->put_off_since = 0;
    saving->is_unsaved = !is_saved && !saving->save.is_taken_over;
    if (game_is_over(game))
        look_up_standing(saving, game, now);
    return is_saved;
}

bool saving_store(struct saving *saving, const struct game *game, const struct game_clock *clock,
                  int64_t now)
{
    const struct store *store = &saving->services->store;
    bool is_retry = saving->put_off_since != 0;
    bool is_overdue = is_retry && now - saving->put_off_since >= MOST_PUT_OFF_MS;
    if (saving->is_withheld)
        return false;
    if (!store->is_hosted || game_is_over(game) || is_overdue)
        return store_now(saving, game, clock, now);

    bool may_wait = !is_retry && !saving->services->is_crowded;
    if (!claim_writing_within(store, may_wait ? FIRST_WAIT_MS : 0)) {
        if (!is_retry)
            saving->put_off_since = now;
        return false;
    }
    bool is_saved = store_now(saving, game, clock, now);
    /* A transaction ends the claim, but storing may have failed before it came to one. */
    claim_end_writing(store);
    return is_saved;
}

/* Back off: each retry waits as long as all before it, so that waiting players leave the processor
 * to the writer. */
int64_t saving_retry_at(const struct saving *saving, int64_t now)
{
    if (!saving->put_off_since)
        return NEVER;
    int least = saving->services->is_crowded ? CROWDED_RETRY_MS : RETRY_MS;
    return now + max_int64(least, now - saving->put_off_since);
}

int64_t saving_finish(struct saving *saving, const struct game *game,
                      const struct game_clock *clock, int64_t now)
{
    if (saving->is_unsaved || saving_is_behind(saving, game, clock))
        store_now(saving, game, clock, now);
    if (saving->is_unsaved)
        services_note_lost_save(saving->services);
    int64_t id = saving->save.id;
    save_release(&saving->services->store, &saving->save, false);
    return id;
}

void saving_discard(struct saving *saving)
{
    save_release(&saving->services->store, &saving->save, true);
}
