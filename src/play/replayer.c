#include "play/replayer.h"

#include "base/numbers.h"

enum {
    LINK_SPEED = 2,
    SLIDE_SPEED = 4
};

static void stop(struct replayer *replayer)
{
    replayer->playback.running = false;
    replayer->owed = 0;
}

static bool next(struct mover *mover, const struct game *game, int64_t now, struct event *event)
{
    struct replayer *replayer = (struct replayer *)mover;
    const struct game *whole = &replayer->whole;
    struct playback *playback = &replayer->playback;
    bool has_more = game->event_count < whole->event_count;
    if (has_more)
        *event = whole->events[game->event_count];
    if (has_more && event_is_note(event->type))
        return true;
    if (!has_more ||
        (replayer->has_just_stepped && review_blames(&replayer->review, whole, game->event_count)))
        stop(replayer);
    if (replayer->owed == 0)
        replayer->owed = playback_take_due(playback, now);
    mover->due = playback->running ? playback_next_due(playback) : NEVER;
    mover->beat = playback_beat(playback);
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
    if (!game_copy(&replayer->whole, game) || !game_start(shown, &game->rules, &game->dealt))
        return false;
    for (int i = 0; i < game->event_count; i++)
        replayer->step_count += !event_is_note(game->events[i].type);
    int slowest = game_is_link(game) ? LINK_SPEED : SLIDE_SPEED;
    replayer->playback.speed =
        speed ? speed : playback_fitting_speed(slowest, replayer->step_count);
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
    struct game again;
    stop(replayer);
    if (step < replayer->step && game_start(&again, &whole->rules, &whole->dealt)) {
        game_free(shown);
        *shown = again;
        replayer->step = 0;
    }
    while (shown->event_count < whole->event_count) {
        struct event event = whole->events[shown->event_count];
        bool is_step = !event_is_note(event.type);
        if ((is_step && replayer->step >= step) || game_apply(shown, event))
            return;
        replayer->step += is_step;
    }
}

int replayer_next_comment(const struct replayer *replayer)
{
    const struct game *whole = &replayer->whole;
    int first = -1;
    for (int event = 0, step = 0; event < whole->event_count; event++) {
        bool has_comment = review_blames(&replayer->review, whole, event);
        if (has_comment && step > replayer->step)
            return step;
        if (has_comment && first < 0)
            first = step;
        step += !event_is_note(whole->events[event].type);
    }
    return first < 0 ? replayer->step : first;
}
