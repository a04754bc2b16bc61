/* What the keys that only a speed run has do, and which of its keys ask first. */
#include "ui/screens/game/screen.h"

#include "system/language.h"
#include "ui/screens/review/review.h"
#include "ui/widgets/solves.h"

static const char no_last_solve[] = N_("There is no last solve. Earlier ones are under Progress.");

static bool can_resize(const struct rules *rules, int step)
{
    return min_int(rules->width, rules->height) + step >= SLIDE_MIN_SIDE &&
           max_int(rules->width, rules->height) + step <= SLIDE_MAX_SIDE;
}

static int size_step(enum action action)
{
    return action == ACTION_LARGER ? 1 : -1;
}

static bool would_be_dnf(const struct play *play)
{
    return play_is_in_solve(play) && !solve_is_practice(&play->game);
}

/* Returns NULL, or why the latest solve cannot be deleted. */
static const char *check_deletable(const struct play *play)
{
    const struct game *latest = play_latest_solve(play);
    if (play_is_in_solve(play))
        return N_("A solve can be deleted once it is over.");
    if (latest->step_count == 0)
        return no_last_solve;
    if (solve_is_practice(latest))
        return N_("That was practice, so there is nothing to delete.");
    return NULL;
}

const char *speed_keys_question(const struct play *play, enum action action)
{
    if (action == ACTION_DELETE_SOLVE && !check_deletable(play))
        return N_("Press %s again to delete the last solve for good.");
    if (!would_be_dnf(play))
        return NULL;
    if (action == ACTION_QUIT)
        return N_("Quitting now is a DNF. Press %s again to quit.");
    if (action == ACTION_RESTART)
        return N_("Starting over is a DNF. Press %s again to practise this scramble.");
    bool is_resizing = action == ACTION_LARGER || action == ACTION_SMALLER;
    if (is_resizing && can_resize(&play->game.rules, size_step(action)))
        return N_("Another size now is a DNF. Press %s again to change it.");
    return NULL;
}

static void deal_next(struct game_screen *screen)
{
    const struct play *play = &screen->shown.play;
    if (would_be_dnf(play))
        say_with_keys(screen->screen.display, TONE_BAD,
                      _("That solve was left, and counts as a DNF. {delete-solve} deletes it."));
    game_screen_go_to(screen, request_another(&play->game));
}

static void resize(struct game_screen *screen, int step)
{
    struct game_request request = request_another(&screen->shown.play.game);
    if (!can_resize(&request.rules, step)) {
        say(screen->screen.display, TONE_PLAIN, "%s", _("A side has from 2 to 16 tiles."));
        return;
    }
    request.rules.width += step;
    request.rules.height += step;
    game_screen_go_to(screen, request);
}

static void try_again(struct game_screen *screen)
{
    const struct game *latest = play_latest_solve(&screen->shown.play);
    if (latest->step_count > 0)
        game_screen_go_to(screen, request_again(latest));
    else
        say(screen->screen.display, TONE_PLAIN, "%s", _(no_last_solve));
}

static void review_latest(struct game_screen *screen)
{
    const struct game *latest = play_latest_solve(&screen->shown.play);
    if (play_is_in_solve(&screen->shown.play))
        say(screen->screen.display, TONE_PLAIN, "%s", _("The review comes after the game."));
    else if (latest->step_count > 0)
        show_review(screen->screen.app, latest, PICTURE_NUMBERS);
    else
        say(screen->screen.display, TONE_PLAIN, "%s", _(no_last_solve));
}

static void delete_latest(struct game_screen *screen)
{
    struct display *display = screen->screen.display;
    struct play *play = &screen->shown.play;
    const char *refusal = check_deletable(play);
    if (refusal) {
        say(display, TONE_PLAIN, "%s", _(refusal));
        return;
    }
    /* A solve that is still on the board has to make way, and so becomes the last. */
    if (play->game.step_count > 0)
        deal_next(screen);
    bool has_made_way = play->game.step_count == 0;
    if (has_made_way)
        say_if_deleted(display, speed_run_delete_last(&play->speed_run, &play->services->store));
}

static void switch_hover(struct game_screen *screen)
{
    struct app *app = screen->screen.app;
    struct display *display = &app->display;
    enum pointer_habit habit = (enum pointer_habit)display_setting(display, SETTING_POINTER);
    if (habit == POINTER_HOVER) {
        app_change_setting(app, SETTING_POINTER, (int)screen->habit_without_hover);
        say(display, TONE_PLAIN, "%s", _("Hover is off: a click slides."));
    } else if (display_setting(display, SETTING_MOUSE)) {
        screen->habit_without_hover = habit;
        app_change_setting(app, SETTING_POINTER, POINTER_HOVER);
        say(display, TONE_PLAIN, "%s", _("Hover is on: touch the gap to lead it; Ctrl lets go."));
    } else {
        say(display, TONE_BAD, "%s", _("Hover needs the mouse, which is turned off."));
    }
}

bool speed_keys_act(struct game_screen *screen, enum action action)
{
    switch (action) {
    case ACTION_SCRAMBLE:
    case ACTION_PICK:
    case ACTION_NEW:
        deal_next(screen);
        return true;
    case ACTION_RESTART:
        try_again(screen);
        return true;
    case ACTION_REVIEW:
        review_latest(screen);
        return true;
    case ACTION_DELETE_SOLVE:
        delete_latest(screen);
        return true;
    case ACTION_LARGER:
    case ACTION_SMALLER:
        resize(screen, size_step(action));
        return true;
    case ACTION_SWITCH_HOVER:
        switch_hover(screen);
        return true;
    case ACTION_COPY:
        copy_solve(screen->screen.display, play_latest_solve(&screen->shown.play));
        return true;
    case ACTION_NEXT:
        screen->shown.shows_other_hands = !screen->shown.shows_other_hands;
        return true;
    case ACTION_VIEW:
    case ACTION_NUMBERS:
        /* There is no picture. */
        return true;
    default:
        return false;
    }
}

void speed_keys_paste(struct screen *base, const char *text)
{
    const struct play *play = &((struct game_screen *)base)->shown.play;
    if (!play->game.rules.mode->is_timed_solve)
        return;
    if (would_be_dnf(play))
        say(base->display, TONE_BAD, "%s", _("A scramble can be pasted between solves."));
    else
        show_pasted_board(base->app, play->game.rules, text);
}

void speed_keys_warn_on_leaving(const struct game_screen *screen)
{
    if (would_be_dnf(&screen->shown.play))
        say(screen->screen.display, TONE_BAD, "%s",
            _("That solve is a DNF. It can be deleted under Progress."));
}
