#include "ui/play/play.h"

#include "system/language.h"

enum {
    TIP_PATIENCE_MS = 800
};

void play_request(struct play *play, enum action action)
{
    play->request = action;
    play->requested_at = play->screen.app->now;
    play_answer_request(play);
}

static void show_tip(struct play *play, const struct event *move)
{
    if (play_note(play, EVENT_TIP))
        view_show_tip(&play->view, &play->game, move);
}

static void give_unproven_tip(struct play *play, bool is_lost)
{
    struct app *app = play->screen.app;
    struct event move = {0};
    if (is_lost && !play->game.rules.arcade) {
        app_say(app, TONE_BAD, "%s",
                play->game.steps_played > 0
                    ? _("No pair can win this board any more: b goes back, x shuffles.")
                    : _("No way to win this board is known: x shuffles."));
        play_note(play, EVENT_TIP);
    } else if (link_likeliest_pair(&play->game.board.link, game_shift(&play->game), &move.pair)) {
        app_say(app, TONE_BRIGHT, "%s",
                is_lost ? _("This pair is legal, but the board is lost without a shuffle.")
                        : _("This pair is legal, but unproven: it may not win."));
        show_tip(play, &move);
    }
}

/* False while it is worth waiting for the solver. */
static bool give_tip(struct play *play, struct advice advice)
{
    if (advice.type == ADVICE_MOVE) {
        show_tip(play, &advice.move);
        return true;
    }
    bool is_thinking = advice.type == ADVICE_THINKING;
    if (!play_is_link(play))
        return !is_thinking;
    bool is_lost = coach_verdict(&play->coach, play->game.steps_played) == LINK_LOST;
    if (is_thinking && !is_lost &&
        app_is_before(play->screen.app, play->requested_at + TIP_PATIENCE_MS))
        return false;
    give_unproven_tip(play, is_lost);
    return true;
}

static void go_back(struct play *play, int steps)
{
    struct app *app = play->screen.app;
    const struct game *game = &play->game;
    while (steps-- > 0 && play_note(play, EVENT_UNDO))
        continue;
    bool is_proven = coach_verdict(&play->coach, game->steps_played + 1) == LINK_LOST;
    play->view.link.blamed = game_step(game, game->steps_played)->pair;
    app_say(app, TONE_BRIGHT, "%s",
            is_proven ? _("This board can be won. The marked pair lost the game.")
                      : _("This board can be won. After the marked pair, no win is known."));
}

static bool rewind_game(struct play *play, struct advice advice)
{
    struct app *app = play->screen.app;
    if (advice.type == ADVICE_GO_BACK)
        go_back(play, advice.count);
    else if (advice.type == ADVICE_NONE)
        app_say(app, TONE_BAD, "%s", _("No earlier position is known to be winnable: x shuffles."));
    else if (advice.type == ADVICE_MOVE)
        app_say(app, TONE_GOOD, "%s", _("This board can still be won."));
    return advice.type != ADVICE_THINKING;
}

void play_answer_request(struct play *play)
{
    if (play->request == ACTION_NONE)
        return;
    struct advice advice = play_advice(play);
    if (play->request == ACTION_TIP ? give_tip(play, advice) : rewind_game(play, advice))
        play->request = ACTION_NONE;
}
