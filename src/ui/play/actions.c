#include "ui/play/play.h"

#include "system/language.h"
#include "ui/play/open.h"
#include "ui/play/review.h"
#include "ui/screens/screens.h"

static bool is_aid(enum action action)
{
    return action == ACTION_TIP || action == ACTION_UNDO || action == ACTION_REWIND ||
           action == ACTION_SHUFFLE || action == ACTION_AUTO || action == ACTION_STEP ||
           action == ACTION_MOVES_LEFT;
}

static bool belongs_to_game(const struct play *play, enum action action)
{
    unsigned games = key_table[action].games;
    return games == 0 || games & (play_is_link(play) ? IN_LINK : IN_SLIDE);
}

/* Undo and shuffle stay, or a stuck racer could not finish. */
static bool is_barred_by_race(const struct play *play, enum action action)
{
    return play->race && ((is_aid(action) && action != ACTION_UNDO && action != ACTION_SHUFFLE) ||
                          action == ACTION_NEW || action == ACTION_RESTART ||
                          action == ACTION_PAUSE || action == ACTION_REVIEW);
}

/* NULL if the action may go ahead at the first press. */
static const char *question_for(const struct play *play, enum action action)
{
    const struct game *game = &play->game;
    bool has_moved = game->step_count > 0 || game->moves > 0;
    bool turns_off = (play->autoplay.on && (action == ACTION_AUTO || action == ACTION_STEP)) ||
                     (play->shows_moves_left && action == ACTION_MOVES_LEFT);
    if (game_is_over(game))
        return NULL;
    if (game->rules.day && is_aid(action) && !turns_off)
        return _("With an aid, the daily game is not ranked. Press %s again to use it.");
    if (has_moved && action == ACTION_NEW)
        return _("Press %s again for a new board.");
    if ((has_moved || game->rules.day) && action == ACTION_RESTART)
        return game->rules.arcade ? _("Press %s again to start from the first stage.")
                                  : _("Press %s again to restart this board.");
    return has_moved && action == ACTION_SHUFFLE ? _("Press %s again to shuffle.") : NULL;
}

static bool is_confirmed(struct play *play, enum action action)
{
    const char *question = play->armed == action ? NULL : question_for(play, action);
    play->armed = question ? action : ACTION_NONE;
    if (question)
        app_say(play->screen.app, TONE_BRIGHT, question, key_table[action].name);
    return !question;
}

static void deal_new_board(struct play *play)
{
    struct rules rules = play->game.rules;
    struct game game;
    rules.origin = ORIGIN_FRESH;
    rules.day = 0;
    if (deal_game(play->screen.app, rules, &game))
        play_begin(play, &game, NULL);
}

/* A finished game stays as it ended, so its board is played again as a game of its own. */
static void restart(struct play *play)
{
    struct rules rules = play->game.rules;
    struct game game;
    if (!game_is_over(&play->game) && !rules.arcade) {
        play_note(play, EVENT_RESTART);
        return;
    }
    rules.origin = rules.origin == ORIGIN_FILE ? ORIGIN_FILE : ORIGIN_CHOSEN;
    if (start_game(play->screen.app, &rules, &play->game.dealt, &game))
        play_begin(play, &game, NULL);
}

static void review(struct play *play)
{
    if (!review_is_allowed(&play->game))
        app_say(play->screen.app, TONE_PLAIN, "%s", _("The review comes after the game."));
    else
        replay_open(play->screen.app, &play->game, true);
}

static void go_back(struct play *play)
{
    struct view *view = &play->view;
    if (play->paused) {
        play->paused = false;
    } else if (play->autoplay.on) {
        autoplay_stop(play);
    } else if (view->link.labelling || view->slide.shows_goal) {
        view->link.labelling = view->slide.shows_goal = false;
    } else if (view->link.pick.row) {
        view->link.pick = cell_at(0, 0);
    } else {
        play->screen.closed = true;
    }
}

static void act_on_board(struct play *play, struct command command)
{
    struct event move;
    int count = view_act(&play->view, play->screen.app, &play->game, command, &move);
    if (count > 0 || play->view.link.pick.row)
        autoplay_stop(play);
    while (count-- > 0 && !game_is_over(&play->game) && play_commit(play, move))
        continue;
}

static void act_in_game(struct play *play, struct command command)
{
    switch (command.action) {
    case ACTION_TIP:
        autoplay_stop(play);
        if (!play->view.link.tip.from.row)
            play_request(play, ACTION_TIP);
        break;
    case ACTION_REWIND:
        autoplay_stop(play);
        /* Asking is an aid already, and the arcade refuses it here. */
        if (play_note(play, EVENT_BACK))
            play_request(play, ACTION_REWIND);
        break;
    case ACTION_AUTO:
        if (play->autoplay.on)
            autoplay_stop(play);
        else
            autoplay_start(play, false);
        break;
    case ACTION_STEP:
        autoplay_step(play);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        autoplay_change_speed(play, command.action == ACTION_FASTER);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        autoplay_stop(play);
        play_note(play, command.action == ACTION_UNDO ? EVENT_UNDO : EVENT_REDO);
        break;
    case ACTION_SHUFFLE:
        autoplay_stop(play);
        if (play_shuffle(play))
            app_say(play->screen.app, TONE_GOOD, "%s", _("Shuffled. This board can be won."));
        break;
    case ACTION_MOVES_LEFT:
        play->shows_moves_left = !play->shows_moves_left && play_note(play, EVENT_PEEK);
        break;
    case ACTION_PAUSE:
        play->paused = true;
        break;
    default:
        act_on_board(play, command);
    }
}

/* While the game is paused, over, or between two stages. */
static void act_at_rest(struct play *play, enum action action)
{
    if (play->paused) {
        play->paused = action != ACTION_PAUSE && action != ACTION_PICK;
    } else if (action == ACTION_PICK && play->race) {
        play->screen.closed = true;
        room_set_ready(&play->screen.app->store, play->race->id, true);
    } else if (action == ACTION_PICK && !game_is_over(&play->game)) {
        stage_advance(play);
    }
}

static bool is_at_rest(const struct play *play)
{
    return game_is_over(&play->game) || play->paused || stage_is_cleared(play);
}

static bool is_allowed(struct play *play, enum action action)
{
    if (is_barred_by_race(play, action)) {
        app_say(play->screen.app, TONE_BAD, "%s", _("Not in a race."));
        return false;
    }
    return (belongs_to_game(play, action) || action == ACTION_PICK) &&
           !(is_at_rest(play) && is_aid(action)) && is_confirmed(play, action);
}

void play_act(struct screen *screen, struct command command)
{
    struct play *play = (struct play *)screen;
    if (command.action == ACTION_HOVER ? play->autoplay.on || play->armed
                                       : !is_allowed(play, command.action))
        return;
    switch (command.action) {
    case ACTION_BACK:
        go_back(play);
        break;
    case ACTION_HELP:
        help_open(screen->app, play->game.rules.puzzle, play->game.rules.arcade);
        break;
    case ACTION_REVIEW:
        review(play);
        break;
    case ACTION_NEW:
        deal_new_board(play);
        break;
    case ACTION_RESTART:
        autoplay_stop(play);
        play->paused = false;
        restart(play);
        break;
    default:
        if (is_at_rest(play))
            act_at_rest(play, command.action);
        else
            act_in_game(play, command);
    }
}

bool play_intercept(struct screen *screen, struct input input)
{
    struct play *play = (struct play *)screen;
    bool declines = play->armed && input.type == INPUT_KEY && input.key == KEY_ESCAPE;
    if (input.type == INPUT_KEY && action_of_key(input.key) != play->armed)
        play->armed = ACTION_NONE;
    if (declines)
        return true;
    return input.type == INPUT_KEY && !play->paused && !game_is_over(&play->game) &&
           play_is_link(play) &&
           link_view_type(&play->view.link, &play->game.board.link, input.key);
}
