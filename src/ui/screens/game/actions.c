/* What keys and clicks do in a game. */
#include "ui/screens/game/screen.h"

#include "play/aids.h"
#include "play/opening.h"
#include "system/language.h"
#include "ui/screens/game/open.h"

static bool is_aid(enum action action)
{
    return action == ACTION_TIP || action == ACTION_UNDO || action == ACTION_REWIND ||
           action == ACTION_SHUFFLE || action == ACTION_AUTO || action == ACTION_STEP ||
           action == ACTION_WHOLE_STEP || action == ACTION_MOVES_LEFT;
}

/* NULL if the action may go ahead at the first press. */
static const char *question_for(const struct game_screen *screen, enum action action)
{
    const struct game *game = &screen->play.game;
    bool has_moved = game->step_count > 0 || game->moves > 0;
    bool is_only_chance = game->rules.mode->has_one_attempt && !unranked_reason(game);
    if (game_is_over(game))
        return NULL;
    if (is_only_chance && is_aid(action))
        return N_("With an aid, the daily game is not ranked. Press %s again to use it.");
    if (has_moved && action == ACTION_NEW)
        return N_("Press %s again for a new game.");
    if ((has_moved || is_only_chance) && action == ACTION_RESTART)
        return screen->decor->restart_question;
    return has_moved && action == ACTION_SHUFFLE ? N_("Press %s again to shuffle.") : NULL;
}

static bool is_confirmed(struct game_screen *screen, enum action action)
{
    char key[KEY_NAME_BYTES];
    const char *question = screen->armed == action ? NULL : question_for(screen, action);
    screen->armed = question ? action : ACTION_NONE;
    if (question)
        say(screen->screen.display, TONE_BRIGHT, _(question), key_name(key, action));
    return !question;
}

static void start_another_game(struct game_screen *screen, bool on_same_board)
{
    const struct game *game = &screen->play.game;
    struct opened_game opened;
    struct problem problem;
    if (on_same_board ? open_again(game, &opened, &problem)
                      : open_another(screen->play.services, game, &opened, &problem))
        game_screen_replace(screen, &opened);
    else
        say(screen->screen.display, TONE_BAD, "%s", problem.message);
}

/* A finished game stays as it ended, so its board is played again as a game of its own. */
static void restart(struct game_screen *screen)
{
    struct play *play = &screen->play;
    aids_stop_auto_solve(play);
    play->is_paused = false;
    if (game_is_over(&play->game) || play->game.rules.mode->restarts_as_new_game)
        start_another_game(screen, true);
    else
        play_do(play, EVENT_RESTART, screen->screen.display->now);
}

static void review(const struct game_screen *screen)
{
    if (game_can_be_reviewed(&screen->play.game))
        replay_open(screen->screen.app, &screen->play.game, screen->view.slide.picture.name, true);
    else
        say(screen->screen.display, TONE_PLAIN, "%s", _("The review comes after the game."));
}

static void switch_watching(struct app *app)
{
    bool allows = !display_setting(&app->display, SETTING_WATCHERS);
    if (!app_is_hosted(app))
        return;
    app_change_setting(app, SETTING_WATCHERS, allows);
    say_with_keys(&app->display, TONE_PLAIN,
                  allows ? _("Others can watch your games.")
                         : _("Nobody can watch your games. {watchers} lets them again."));
}

static void go_back(struct game_screen *screen)
{
    struct view *view = &screen->view;
    if (screen->play.is_paused) {
        screen->play.is_paused = false;
    } else if (aids_is_auto_solving(&screen->play)) {
        aids_stop_auto_solve(&screen->play);
    } else if (view->link.labelling && !game_is_over(&screen->play.game)) {
        view->link.labelling = view->link.hides_cursor = false;
        view->link.typed_row = 0;
    } else if (view->slide.shows_goal) {
        view->slide.shows_goal = false;
    } else if (view->link.pick.row) {
        view->link.pick = cell_at(0, 0);
    } else {
        screen->screen.closed = true;
    }
}

static void act_on_board(struct game_screen *screen, struct command command)
{
    struct display *display = screen->screen.display;
    struct play *play = &screen->play;
    struct event move;
    int count = view_act(&screen->view, display, &play->game, command, &move);
    if (count > 0 || screen->view.link.pick.row)
        aids_stop_auto_solve(play);
    /* Round a corner, the gap follows the pointer in two runs. */
    if (play_commit_run(play, move, count, display->now) && command.action == ACTION_HOVER)
        act_on_board(screen, command);
}

static void change_speed(struct play *play, struct display *display, bool faster)
{
    aids_change_speed(play, faster, display->now);
    if (!aids_is_auto_solving(play))
        say(display, TONE_PLAIN, _("Auto-solve will play %d a second."),
            play->auto_solver.playback.speed);
}

static void use_method(struct game_screen *screen, bool is_on)
{
    struct play *play = &screen->play;
    app_change_setting(screen->screen.app, SETTING_METHOD, is_on);
    play->wants_method = is_on;
    screen->view.slide.tipped = 0;
    if (!aids_is_auto_solving(play))
        say(screen->screen.display, TONE_PLAIN, "%s",
            is_on ? _("Tips and auto-solve now go row by row, and explain themselves.")
                  : _("Tips and auto-solve now take the shortest way they can find."));
}

static void act_in_game(struct game_screen *screen, struct command command)
{
    struct display *display = screen->screen.display;
    struct play *play = &screen->play;
    int64_t now = display->now;
    switch (command.action) {
    case ACTION_TIP:
        /* Asking again for a tip that is still showing is free. */
        if (!screen->view.link.tip.from.row)
            aids_ask_for_tip(play, now);
        break;
    case ACTION_REWIND:
        aids_ask_to_rewind(play, now);
        break;
    case ACTION_AUTO:
        if (aids_is_auto_solving(play))
            aids_stop_auto_solve(play);
        else
            aids_start_auto_solve(play, now);
        break;
    case ACTION_STEP:
        aids_auto_solve_one_step(play, now);
        break;
    case ACTION_METHOD:
        use_method(screen, !play->wants_method);
        break;
    case ACTION_WHOLE_STEP:
        if (!play->wants_method)
            use_method(screen, true);
        display->message[0] = '\0';
        aids_auto_solve_whole_step(play, now);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        change_speed(play, display, command.action == ACTION_FASTER);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        aids_stop_auto_solve(play);
        play_do(play, command.action == ACTION_UNDO ? EVENT_UNDO : EVENT_REDO, now);
        break;
    case ACTION_SHUFFLE:
        aids_stop_auto_solve(play);
        if (play_do(play, EVENT_SHUFFLE, now))
            say(display, TONE_GOOD, "%s", _("Shuffled. This board can be won."));
        break;
    case ACTION_MOVES_LEFT:
        play->wants_moves_left = !play->wants_moves_left && play_do(play, EVENT_PEEK, now);
        break;
    case ACTION_NUMBERS:
        app_change_setting(screen->screen.app, SETTING_NUMBERS,
                           !display_setting(display, SETTING_NUMBERS));
        break;
    case ACTION_SKIP:
        play_do(play, EVENT_STAGE, now);
        break;
    case ACTION_PAUSE:
        play->is_paused = true;
        break;
    default:
        act_on_board(screen, command);
    }
}

static bool is_at_rest(const struct play *play)
{
    return game_is_over(&play->game) || play->is_paused || game_is_resting(&play->game);
}

static void act_at_rest(struct game_screen *screen, enum action action)
{
    struct play *play = &screen->play;
    if (play->is_paused)
        play->is_paused = action != ACTION_PAUSE && action != ACTION_PICK;
    else if (action == ACTION_PICK && !game_is_over(&play->game))
        play_go_on(play, screen->screen.display->now);
    else if (action == ACTION_PICK && screen->decor->go_on)
        screen->screen.closed = screen->decor->go_on(screen->screen.app, play);
}

static bool is_allowed(struct game_screen *screen, enum action action)
{
    const struct play *play = &screen->play;
    if (action == ACTION_SKIP && !game_allows(&play->game, CAN_SKIP_STAGE))
        return false;
    return play_permits(play, keymap[action].abilities) &&
           (action == ACTION_PICK || action_suits_puzzle(action, play->game.rules.puzzle)) &&
           !(is_at_rest(play) && is_aid(action)) && is_confirmed(screen, action);
}

void game_screen_act(struct screen *base, struct command command)
{
    struct game_screen *screen = (struct game_screen *)base;
    const struct rules *rules = &screen->play.game.rules;
    if (command.action != ACTION_HOVER)
        screen->shows_unranked_until = 0;
    if (command.action == ACTION_BACK && screen->armed) {
        screen->armed = ACTION_NONE;
        return;
    }
    if (command.action == ACTION_HOVER ? screen->play.mover || screen->armed
                                       : !is_allowed(screen, command.action))
        return;
    switch (command.action) {
    case ACTION_BACK:
        go_back(screen);
        break;
    case ACTION_HELP:
        help_open_for_game(base->app, rules->mode, rules->puzzle);
        break;
    case ACTION_LESSON:
        play_lesson(base->app, rules->puzzle);
        break;
    case ACTION_WATCHERS:
        switch_watching(base->app);
        break;
    case ACTION_REVIEW:
        review(screen);
        break;
    case ACTION_NEW:
        start_another_game(screen, false);
        break;
    case ACTION_RESTART:
        restart(screen);
        break;
    default:
        if (is_at_rest(&screen->play))
            act_at_rest(screen, command.action);
        else
            act_in_game(screen, command);
    }
}

/* With no pair to type, the letters are keys again. */
bool game_screen_labels_take(const struct game_screen *screen, uint32_t key)
{
    const struct play *play = &screen->play;
    return !is_at_rest(play) && play->game.status == GAME_PLAYING && !aids_is_auto_solving(play) &&
           link_view_wants_key(&screen->view.link, key);
}

static void type_label(struct game_screen *screen, uint32_t key)
{
    struct display *display = screen->screen.display;
    struct event move = {.type = EVENT_MOVE};
    screen->armed = ACTION_NONE;
    screen->shows_unranked_until = 0;
    if (link_view_type(&screen->view.link, display, &screen->play.game.board.link, key, &move.pair))
        play_commit(&screen->play, move, display->now);
}

bool game_screen_intercept(struct screen *base, struct input input)
{
    struct game_screen *screen = (struct game_screen *)base;
    if (input.type != INPUT_KEY)
        return false;
    if (game_screen_labels_take(screen, input.key)) {
        type_label(screen, input.key);
        return true;
    }
    screen->view.link.typed_row = 0;
    enum action action = action_of_key(base->type->keys, input.key);
    if (action != screen->armed && action != ACTION_BACK)
        screen->armed = ACTION_NONE;
    return false;
}
