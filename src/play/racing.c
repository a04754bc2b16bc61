#include "play/racing.h"

#include "base/numbers.h"

enum {
    RIVAL_FRAME_MS = 60 /* a quick rival's moves are shown a few at a time */
};

int64_t play_countdown(const struct play *play, int64_t now)
{
    const struct game *game = &play->game;
    if (game->rules.mode->clock != CLOCK_AFTER_COUNTDOWN || game_is_link(game) ||
        game->step_count > 0 || play->clock.elapsed > 0)
        return 0;
    return play->first_shown ? max_int64(0, play->first_shown + RACE_COUNTDOWN_MS - now)
                             : RACE_COUNTDOWN_MS;
}

/* Once the room has gone on to another round, this game keeps the table of its own. */
int64_t racing_read_room(struct play *play, int64_t now)
{
    struct race later = play->race;
    if (!later.room.id || later.refresh_at == NEVER)
        return NEVER;
    race_refresh(&later, play->services, now);
    if (later.room.round == play->race.room.round)
        play->race = later;
    else
        play->race.refresh_at = NEVER;
    return play->race.refresh_at;
}

int64_t racing_run_opponents(struct play *play, int64_t now)
{
    struct race *race = &play->race;
    if (race->room.count == 0)
        return NEVER;
    int64_t time = race->room.id ? race_time(race, play->services, now) : play->clock.elapsed;
    int64_t due = race_advance(race, &play->services->store, &play->game, time);
    play->save.is_outrun = race->room.racers[0].won && race->room.racers[0].player != race->player;
    if (play_countdown(play, now) > 0)
        return now + (play_countdown(play, now) - 1) % 1000 + 1;
    /* A room is read often anyway. */
    bool wakes = due != NEVER && play->clock.runs && !race->room.id;
    return wakes ? now + max_int64(due - time, RIVAL_FRAME_MS) : NEVER;
}
