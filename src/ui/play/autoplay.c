#include "ui/play/play.h"

#include "system/language.h"

enum {
    LINK_SPEED = 2,
    SLIDE_SPEED = 6,
    TIME_TO_READ_MS = 900
};

void autoplay_start(struct play *play, bool step_by_step)
{
    struct autoplay *autoplay = &play->autoplay;
    if (!play_note(play, EVENT_AUTO))
        return;
    *autoplay = (struct autoplay){.on = true,
                                  .playback.speed = autoplay->playback.speed,
                                  .speed_is_chosen = autoplay->speed_is_chosen};
    if (!step_by_step)
        playback_run(&autoplay->playback, play->screen.app->now);
}

void autoplay_stop(struct play *play)
{
    play->autoplay.on = play->autoplay.playback.running = false;
}

void autoplay_step(struct play *play)
{
    struct autoplay *autoplay = &play->autoplay;
    if (!autoplay->on)
        autoplay_start(play, true);
    autoplay->owed = autoplay->playback.running ? 1 : autoplay->owed + 1;
    autoplay->playback.running = false;
    autoplay->holds_until = 0;
}

void autoplay_change_speed(struct play *play, bool faster)
{
    struct autoplay *autoplay = &play->autoplay;
    struct app *app = play->screen.app;
    playback_change_speed(&autoplay->playback, faster, app->now);
    autoplay->speed_is_chosen = true;
    if (!autoplay->on)
        app_say(app, TONE_PLAIN, _("Auto-solve will play %d a second."), autoplay->playback.speed);
    else if (!autoplay->playback.running)
        playback_run(&autoplay->playback, app->now);
}

static void announce_going_back(struct play *play, int steps)
{
    struct autoplay *autoplay = &play->autoplay;
    struct app *app = play->screen.app;
    bool is_lost = coach_verdict(&play->coach, play->game.steps_played) == LINK_LOST;
    app_say(app, TONE_BRIGHT,
            is_lost ? _("This board is lost. Moves to take back first: %d")
                    : _("No win is known from here. Moves to take back first: %d"),
            steps);
    autoplay->going_back = true;
    autoplay->holds_until = app->now + (autoplay->playback.running ? TIME_TO_READ_MS : 0);
}

static void make_move(struct play *play, struct advice advice)
{
    struct autoplay *autoplay = &play->autoplay;
    if (autoplay->going_back && autoplay->done > 0)
        play->screen.app->message[0] = '\0';
    if (!autoplay->speed_is_chosen && autoplay->done == 0)
        autoplay->playback.speed =
            playback_fitting_speed(play_is_link(play) ? LINK_SPEED : SLIDE_SPEED, advice.count);
    autoplay->done++;
    if (!play_commit(play, advice.move))
        autoplay_stop(play);
}

/* False if it has to wait. */
static bool follow(struct play *play, struct advice advice)
{
    struct autoplay *autoplay = &play->autoplay;
    struct app *app = play->screen.app;
    if (advice.type == ADVICE_GO_BACK && !autoplay->going_back)
        announce_going_back(play, advice.count);
    if (advice.type == ADVICE_THINKING || app_is_before(app, autoplay->holds_until))
        return false;
    if (advice.type == ADVICE_MOVE) {
        make_move(play, advice);
    } else if (advice.type == ADVICE_NONE || !play_note(play, EVENT_UNDO)) {
        app_say(app, TONE_BAD, "%s",
                play_is_link(play) ? _("No way to win this board is known: x shuffles.")
                                   : _("Out of memory."));
        autoplay_stop(play);
    }
    return true;
}

void autoplay_tick(struct play *play)
{
    struct autoplay *autoplay = &play->autoplay;
    struct playback *playback = &autoplay->playback;
    struct app *app = play->screen.app;
    if (!autoplay->on)
        return;
    bool has_waited = autoplay->owed > 0;
    int speed = playback->speed;
    if (!has_waited)
        autoplay->owed = playback_take_due(playback, app->now);
    for (; autoplay->on && autoplay->owed > 0; autoplay->owed--)
        if (!follow(play, play_advice(play)))
            return;
    if (has_waited || speed != playback->speed)
        playback_count_from(playback, app->now);
    if (autoplay->on && playback->running)
        app_wake_at(app, playback_next_due(playback));
}
