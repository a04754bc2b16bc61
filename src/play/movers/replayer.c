#include "play/movers/replayer.h"

enum {
    STALL_MS = 250
};

static const int slowest_speeds[PUZZLE_COUNT] = {[PUZZLE_LINK] = 2, [PUZZLE_SLIDE] = 4};

static void stop(struct replayer *replayer)
{
    replayer->playback.running = false;
    replayer->owed = 0;
}

static bool runs_in_real_time(const struct replayer *replayer)
{
    return replayer->is_in_real_time && replayer->playback.running;
}

/* Returns whether the event is due. After a stall, as under the help, the replay carries on and
 * does not rush to catch up. */
static bool keep_real_time(struct replayer *replayer, const struct game *game, int64_t now,
                           const struct event *event)
{
    struct playback *playback = &replayer->playback;
    if (playback->paced == 0)
        replayer->clock_zero = playback->started - game->time;
    playback->paced = 1;
    if (now > replayer->clock_zero + event->time + STALL_MS)
        replayer->clock_zero = now - event->time;
    replayer->mover.due = replayer->clock_zero + event->time;
    replayer->mover.beat = 0;
    if (now < replayer->mover.due)
        return false;
    if (event->type == EVENT_RESTART)
        replayer->clock_zero += event->time;
    return true;
}

/* Works out how many steps are owed, where `event` is the next. */
static void collect_owed_steps(struct replayer *replayer, const struct game *game, int64_t now,
                               const struct event *event)
{
    struct playback *playback = &replayer->playback;
    if (runs_in_real_time(replayer)) {
        bool is_due = keep_real_time(replayer, game, now, event);
        replayer->owed = is_due ? 1 : 0;
        return;
    }
    if (replayer->owed == 0)
        replayer->owed = playback_take_due(playback, now);
    mover_wait_for(&replayer->mover, playback);
    replayer->mover.beat = playback_beat(playback);
}

static bool next(struct mover *mover, const struct game *game, int64_t now, struct event *event)
{
    struct replayer *replayer = (struct replayer *)mover;
    const struct game *whole = &replayer->whole;
    if (game->event_count == whole->event_count) {
        stop(replayer);
        replayer->has_just_stepped = false;
        mover->due = NEVER;
        return false;
    }
    *event = whole->events[game->event_count];
    if (event_is_note(event->type)) {
        if (!runs_in_real_time(replayer))
            return true;
        return keep_real_time(replayer, game, now, event);
    }
    if (replayer->has_just_stepped && review_blames(&replayer->review, whole, game->event_count))
        stop(replayer);
    collect_owed_steps(replayer, game, now, event);
    replayer->has_just_stepped = replayer->owed > 0;
    if (replayer->owed == 0)
        return false;
    replayer->owed--;
    replayer->step++;
    return true;
}

bool replayer_start(struct replayer *replayer, const struct game *game, int speed,
                    struct game *shown)
{
    *replayer = (struct replayer){.mover.next = next};
    if (!game_copy(&replayer->whole, game))
        return false;
    if (!game_start(shown, &game->rules, &game->dealt))
        return false;
    replayer->step_count = replayer_step_at(replayer, game->event_count);
    if (speed == 0)
        speed = playback_fitting_speed(slowest_speeds[game->rules.puzzle], replayer->step_count);
    replayer->playback.speed = speed;
    return true;
}

void replayer_free(struct replayer *replayer)
{
    review_free(&replayer->review);
    game_free(&replayer->whole);
}

void replayer_step(struct replayer *replayer)
{
    stop(replayer);
    replayer->owed = 1;
}

/* Going back is playing again from the start, which takes no time to speak of. */
void replayer_go_to(struct replayer *replayer, struct game *shown, int step)
{
    const struct game *whole = &replayer->whole;
    stop(replayer);
    if (step < replayer->step) {
        struct game again;
        if (!game_start(&again, &whole->rules, &whole->dealt))
            return;
        game_free(shown);
        *shown = again;
        replayer->step = 0;
    }
    while (shown->event_count < whole->event_count) {
        struct event event = whole->events[shown->event_count];
        bool is_step = !event_is_note(event.type);
        if (is_step && replayer->step >= step)
            return;
        const char *refusal = game_apply(shown, event);
        if (refusal)
            return;
        if (is_step)
            replayer->step++;
    }
}

int replayer_step_at(const struct replayer *replayer, int events)
{
    int step = 0;
    for (int i = 0; i < events; i++)
        if (!event_is_note(replayer->whole.events[i].type))
            step++;
    return step;
}

int64_t replayer_clock(const struct replayer *replayer, const struct game *shown, int64_t now)
{
    if (!runs_in_real_time(replayer) || replayer->playback.paced == 0)
        return shown->time;
    return max_int64(shown->time, now - replayer->clock_zero);
}

int replayer_next_comment(const struct replayer *replayer)
{
    const struct game *whole = &replayer->whole;
    int first = replayer->step;
    for (int event = 0, step = 0; event < whole->event_count; event++) {
        bool has_comment = review_blames(&replayer->review, whole, event);
        if (has_comment && step > replayer->step)
            return step;
        if (has_comment)
            first = min_int(first, step);
        if (!event_is_note(whole->events[event].type))
            step++;
    }
    return first;
}
