/* What keys and clicks do in a game. */
#include "ui/screens/game/screen.h"

#include "core/ranking.h"
#include "system/language.h"
#include "ui/board/link_labels.h"
#include "ui/screens/review/review.h"

enum {
    KEY_REST_MS = 700 /* longer than a held key takes to begin repeating */
};

static bool starts_solver(enum action action)
{
    return action == ACTION_AUTO || action == ACTION_STEP || action == ACTION_WHOLE_STEP;
}

static bool is_aid(enum action action)
{
    return action == ACTION_TIP || action == ACTION_UNDO || action == ACTION_REWIND ||
           action == ACTION_SHUFFLE || action == ACTION_MOVES_LEFT || starts_solver(action);
}

static bool is_at_rest(const struct play *play)
{
    return game_is_over(&play->game) || play->is_paused || game_is_resting(&play->game) ||
           play_countdown(play) > 0;
}

/* Such an action is passed over without a word. */
static bool is_out_of_place(const struct play *play, enum action action)
{
    if (action == ACTION_PICK)
        return false;
    return !action_suits_puzzle(action, play->game.rules.puzzle) ||
           (is_aid(action) && is_at_rest(play));
}

/* While labels show, such a key may well be a column that was typed before its row. */
static bool is_column_letter(const struct game_screen *screen, uint32_t key)
{
    const struct game *game = &screen->shown.play.game;
    int column = link_column_of_key(key);
    return app_is_showing(&screen->screen) && game_screen_labels_take(screen, 'a') && column > 0 &&
           column <= game->board.link.width;
}

const char *game_screen_question(const struct screen *base, struct command command)
{
    const struct game_screen *screen = (const struct game_screen *)base;
    const struct play *play = &screen->shown.play;
    const struct game *game = &play->game;
    enum action action = command.action;
    if (game->rules.mode->is_timed_solve)
        return speed_keys_question(play, action);
    if (game_is_over(game) || !game_allows(game, keymap[action].abilities) ||
        is_out_of_place(play, action))
        return NULL;

    bool has_moved = game->step_count > 0 || game->moves > 0;
    bool is_ranked = !unranked_reason(game);
    bool is_only_chance = is_ranked && game->rules.mode->has_one_attempt;
    bool does_harm =
        action == ACTION_QUIT || (is_ranked && (is_aid(action) || action == ACTION_RESTART));
    if (does_harm && is_column_letter(screen, command.key))
        return N_("The row comes before the column. Press %s again for its usual job.");
    if (is_aid(action) && is_only_chance)
        return N_("With an aid, the daily game is not ranked. Press %s again to use it.");
    if (starts_solver(action) && is_ranked && has_moved)
        return N_("With auto-solve, this game is not ranked. Press %s again to start it.");
    if (action == ACTION_NEW && has_moved)
        return screen->decor->new_game_question;
    if (action == ACTION_RESTART && (has_moved || is_only_chance))
        return screen->decor->restart_question;
    if (action == ACTION_SHUFFLE && has_moved)
        return N_("Press %s again to shuffle.");
    return NULL;
}

/* A finished game stays as it ended, so its board is played again as a game of its own. */
static void restart(struct game_screen *screen)
{
    struct play *play = &screen->shown.play;
    play->aids.is_auto_solving = false;
    play->is_paused = false;
    if (game_is_over(&play->game) || play->game.rules.mode->restarts_as_new_game)
        game_screen_go_to(screen, request_again(&play->game));
    else
        play_do(play, EVENT_RESTART, screen->screen.display->now);
}

/* Steps count from 1 and stages from 0, so a stage's number names the step before it. */
static void go_back_a_step(struct game_screen *screen)
{
    const struct game *game = &screen->shown.play.game;
    int step = game_is_over(game) ? game->run.stage_count : max_int(1, game->run.stage);
    game_screen_go_to(screen, (struct game_request){FROM_LESSON, .rules = game->rules, .id = step});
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

static void flip_setting(struct app *app, enum setting setting)
{
    app_change_setting(app, setting, !display_setting(&app->display, setting));
}

static void act_on_board(struct shown_game *shown, struct command command)
{
    struct display *display = shown->display;
    struct play *play = &shown->play;
    enum hands hands = is_arrow(command.action) ? HANDS_ON_KEYBOARD : HANDS_ON_POINTER;
    struct event move;
    int count = view_act(&shown->view, display, &play->game, command, &move);
    if (count > 0 || shown->view.link.pick.row)
        play->aids.is_auto_solving = false;
    /* A key or a click has cleared the message already. The pointer does so only with a move. */
    if (count > 0)
        display->message[0] = '\0';
    bool goes_on = play_commit_run(play, move, count, hands, display->now);
    /* Round a corner, the gap follows the pointer in two runs. */
    if (goes_on && command.action == ACTION_HOVER)
        act_on_board(shown, command);
}

static void change_speed(struct aids *aids, struct display *display, bool faster)
{
    aids_change_speed(aids, faster, display->now);
    if (!aids->is_auto_solving)
        say(display, TONE_PLAIN, _("Auto-solve will play %d a second."),
            aids->auto_solver.playback.speed);
}

static void use_method(struct game_screen *screen, bool is_on)
{
    struct aids *aids = &screen->shown.play.aids;
    app_change_setting(screen->screen.app, SETTING_METHOD, is_on);
    aids->wants_method = is_on;
    screen->shown.view.slide.tipped = 0;
    if (!aids->is_auto_solving)
        say(screen->screen.display, TONE_PLAIN, "%s",
            is_on ? _("Tips and auto-solve now go row by row, and explain themselves.")
                  : _("Tips and auto-solve now take the shortest way they can find."));
}

static void toggle_moves_left(struct play *play, int64_t now)
{
    if (play->aids.wants_moves_left)
        play->aids.wants_moves_left = false;
    else
        play->aids.wants_moves_left = play_do(play, EVENT_PEEK, now);
}

static void give_or_stop_tips(struct shown_game *shown)
{
    if (shown->play.aids.is_guiding) {
        aids_stop_guiding(&shown->play.aids);
        shown->view.slide.tipped = 0;
    } else if (!shown->view.link.tip.from.row) {
        /* Asking again for a pair that is still showing is free. */
        play_ask_for(&shown->play, EVENT_TIP, shown->display->now);
    }
}

static void act_in_game(struct game_screen *screen, struct command command)
{
    struct display *display = screen->screen.display;
    struct play *play = &screen->shown.play;
    struct aids *aids = &play->aids;
    int64_t now = display->now;
    switch (command.action) {
    case ACTION_TIP:
        give_or_stop_tips(&screen->shown);
        break;
    case ACTION_REWIND:
        play_ask_for(play, EVENT_BACK, now);
        break;
    case ACTION_AUTO:
        if (aids->is_auto_solving)
            aids->is_auto_solving = false;
        else
            play_auto_solve(play, AUTO_RUN, now);
        break;
    case ACTION_STEP:
        play_auto_solve(play, AUTO_ONE_MOVE, now);
        break;
    case ACTION_METHOD:
        use_method(screen, !aids->wants_method);
        break;
    case ACTION_WHOLE_STEP:
        if (!aids->wants_method)
            use_method(screen, true);
        display->message[0] = '\0';
        play_auto_solve(play, AUTO_WHOLE_STEP, now);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        change_speed(aids, display, command.action == ACTION_FASTER);
        break;
    case ACTION_UNDO:
        aids->is_auto_solving = false;
        play_do(play, EVENT_UNDO, now);
        break;
    case ACTION_REDO:
        aids->is_auto_solving = false;
        play_do(play, EVENT_REDO, now);
        break;
    case ACTION_SHUFFLE:
        aids->is_auto_solving = false;
        if (play_do(play, EVENT_SHUFFLE, now))
            say(display, TONE_GOOD, "%s", _("Shuffled. This board can be won."));
        break;
    case ACTION_MOVES_LEFT:
        toggle_moves_left(play, now);
        break;
    case ACTION_NUMBERS:
        flip_setting(screen->screen.app, SETTING_NUMBERS);
        break;
    case ACTION_SKIP:
        play_do(play, EVENT_STAGE, now);
        break;
    case ACTION_PAUSE:
        play->is_paused = true;
        break;
    default:
        screen->board_key = command.key;
        screen->board_key_at = now;
        act_on_board(&screen->shown, command);
    }
}

static void go_on_after_game(struct game_screen *screen, uint32_t key)
{
    struct game_request next;
    int64_t now = screen->screen.display->now;
    /* The key that took the last pair has to rest, or one press too many would skip the result. */
    if (key && key == screen->board_key && now < screen->board_key_at + KEY_REST_MS) {
        screen->board_key_at = now;
        return;
    }
    bool has_next = screen->decor->go_on(&screen->shown, &next);
    if (has_next)
        show_game(screen->screen.app, next);
    else
        screen->screen.closed = true;
}

static void act_at_rest(struct game_screen *screen, struct command command)
{
    enum action action = command.action;
    struct play *play = &screen->shown.play;
    if (play->is_paused)
        play->is_paused = action != ACTION_PAUSE && action != ACTION_PICK;
    else if (action == ACTION_PICK && !game_is_over(&play->game))
        play_go_on(play, screen->screen.display->now);
    else if (action == ACTION_PICK && screen->decor->go_on)
        go_on_after_game(screen, command.key);
}

static void carry_out(struct game_screen *screen, struct command command)
{
    struct app *app = screen->screen.app;
    const struct play *play = &screen->shown.play;
    switch (command.action) {
    case ACTION_HELP:
        game_screen_show_help(screen);
        break;
    case ACTION_LESSON:
        show_game(app, (struct game_request){FROM_LESSON, .rules = play->game.rules});
        break;
    case ACTION_STEP_BACK:
        go_back_a_step(screen);
        break;
    case ACTION_WATCHERS:
        switch_watching(app);
        break;
    case ACTION_COLOURS:
        flip_setting(app, SETTING_COLOURS);
        break;
    case ACTION_REVIEW:
        show_review(app, &play->game, screen->shown.view.slide.picture.name);
        break;
    case ACTION_NEW:
        game_screen_go_to(screen, request_another(&play->game));
        break;
    case ACTION_RESTART:
        restart(screen);
        break;
    default:
        if (is_at_rest(play))
            act_at_rest(screen, command);
        else
            act_in_game(screen, command);
    }
}

void game_screen_act(struct screen *base, struct command command)
{
    struct game_screen *screen = (struct game_screen *)base;
    const struct play *play = &screen->shown.play;
    if (is_scroll(command.action))
        return;
    /* The pointer never takes over from the solver. */
    if (command.action == ACTION_HOVER) {
        if (!play->aids.is_auto_solving)
            carry_out(screen, command);
        return;
    }
    screen->shows_unranked_until = 0;
    if (play->game.rules.mode->is_timed_solve && speed_keys_act(screen, command.action))
        return;
    if (keymap[command.action].abilities == CAN_SKIP_STAGE &&
        !game_allows(&play->game, CAN_SKIP_STAGE))
        return;
    bool ends_pause = play->is_paused && command.action == ACTION_PAUSE;
    if (!ends_pause && !play_permits(play, keymap[command.action].abilities))
        return;
    if (!is_out_of_place(play, command.action))
        carry_out(screen, command);
}

bool game_screen_use_back(struct screen *base)
{
    struct game_screen *screen = (struct game_screen *)base;
    struct play *play = &screen->shown.play;
    struct view *view = &screen->shown.view;
    screen->shows_unranked_until = 0;
    if (play->is_paused) {
        play->is_paused = false;
    } else if (play->aids.is_auto_solving) {
        play->aids.is_auto_solving = false;
    } else if (view->link.labelling && !game_is_over(&play->game)) {
        view->link.labelling = false;
        view->link.hides_cursor = false;
        view->link.typed_row = 0;
    } else if (view->slide.shows_goal) {
        view->slide.shows_goal = false;
    } else if (view->link.pick.row) {
        view->link.pick = cell_at(0, 0);
    } else {
        speed_keys_warn_on_leaving(screen);
        return false;
    }
    return true;
}

/* Whenever no pair can be typed, the letters are commands again. */
bool game_screen_labels_take(const struct game_screen *screen, uint32_t key)
{
    const struct play *play = &screen->shown.play;
    return !is_at_rest(play) && play->game.status == GAME_PLAYING && !play->aids.is_auto_solving &&
           link_view_wants_key(&screen->shown.view.link, key);
}

static void type_label(struct game_screen *screen, uint32_t key)
{
    struct shown_game *shown = &screen->shown;
    struct event move = {.type = EVENT_MOVE};
    screen->shows_unranked_until = 0;
    bool is_whole_pair = link_view_type(&shown->view.link, shown->display,
                                        &shown->play.game.board.link, key, &move.pair);
    if (is_whole_pair)
        play_commit(&shown->play, move, shown->display->now);
}

bool game_screen_use_key(struct screen *base, uint32_t key)
{
    struct game_screen *screen = (struct game_screen *)base;
    if (game_screen_labels_take(screen, key)) {
        type_label(screen, key);
        return true;
    }
    screen->shown.view.link.typed_row = 0;
    return false;
}
