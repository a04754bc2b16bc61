#include "play/game_clock.h"

#include "base/numbers.h"
#include "play/race/race.h"

int64_t game_clock_countdown(const struct game_clock *clock, const struct game *game, int64_t now)
{
    if (game->rules.mode->clock != CLOCK_AFTER_COUNTDOWN || clock->elapsed > 0)
        return 0;
    if (!clock->first_shown)
        return RACE_COUNTDOWN_MS;
    return max_int64(0, clock->first_shown + RACE_COUNTDOWN_MS - now);
}

static bool should_run(const struct game_clock *clock, const struct game *game, bool is_attended,
                       int64_t now)
{
    if (game_is_over(game))
        return false;
    switch (game->rules.mode->clock) {
    case CLOCK_WHILE_PLAYING:
        if (!is_attended || game->status != GAME_PLAYING || game_is_resting(game))
            return false;
        /* The sliding clock waits for the first move. In Link-Up, looking is part of the game. */
        return game_is_link(game) || game->step_count > 0;
    case CLOCK_AFTER_COUNTDOWN:
        return is_attended && game_clock_countdown(clock, game, now) == 0;
    case CLOCK_FROM_SHARED_START:
        return true;
    case CLOCK_FROM_FIRST_MOVE:
        return game->step_count > 0;
    default:
        return false;
    }
}

void game_clock_update(struct game_clock *clock, const struct game *game, bool is_attended,
                       int64_t race_time, int64_t now)
{
    bool runs = should_run(clock, game, is_attended, now);
    if (runs && game->rules.mode->clock == CLOCK_FROM_SHARED_START)
        clock->elapsed = max_int64(clock->elapsed, race_time);
    else if (clock->runs)
        clock->elapsed += now - clock->read_at;
    clock->read_at = now;
    clock->runs = runs;
}

int64_t game_clock_to_keep(const struct game_clock *clock, const struct game *game,
                           const struct line *line)
{
    int64_t unheard = clock->read_at - line->heard_at;
    bool can_run_out = game_next_due(game).when == DUE_ON_THE_CLOCK;
    if (clock->runs && unheard > 0 && can_run_out)
        return max_int64(game->time, clock->elapsed - unheard);
    return clock->elapsed;
}

void game_clock_stop(struct game_clock *clock, const struct game *game, const struct line *line)
{
    clock->elapsed = game_clock_to_keep(clock, game, line);
    clock->runs = false;
}
