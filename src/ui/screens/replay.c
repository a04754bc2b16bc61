/* Watching a game again, with or without the solver's comments. */
#include "ui/screens/screens.h"

#include "base/numbers.h"
#include "core/playback.h"
#include "system/language.h"
#include "ui/board/view.h"
#include "ui/names.h"
#include "ui/play/open.h"
#include "ui/play/review.h"
#include "ui/widgets.h"

enum {
    LINK_SPEED = 2,
    SLIDE_SPEED = 4,
    FIRST_LOOK_MS = 500,
    PAGE = 10
};

struct replay {
    struct screen screen;
    struct game whole, shown; /* the second has the events up to here */
    int step, step_count;     /* counting the events that change the board */
    struct view view;
    struct playback playback;
    struct review review;
};

static bool is_reviewing(const struct replay *replay)
{
    return replay->review.remarks != NULL;
}

/* Notes of aids are played with the step before them. */
static void pass_notes(struct replay *replay)
{
    const struct game *whole = &replay->whole;
    struct game *shown = &replay->shown;
    while (shown->event_count < whole->event_count &&
           event_is_note(whole->events[shown->event_count].type) &&
           !game_apply(shown, whole->events[shown->event_count]))
        continue;
}

static bool step_forward(struct replay *replay, int limit)
{
    if (replay->step == replay->step_count ||
        game_apply(&replay->shown, replay->whole.events[replay->shown.event_count]))
        return false;
    replay->step++;
    if (limit > 0)
        view_follow(&replay->view, replay->screen.app, &replay->shown, limit);
    pass_notes(replay);
    return true;
}

/* Going back is playing again from the start, which takes no time to speak of. */
static void go_to(struct replay *replay, int step)
{
    struct game again;
    replay->playback.running = false;
    if (step < replay->step && game_start(&again, &replay->whole.rules, &replay->whole.dealt)) {
        game_free(&replay->shown);
        replay->shown = again;
        replay->step = 0;
        pass_notes(replay);
    }
    link_view_reset(&replay->view.link);
    slide_view_reset(&replay->view.slide);
    while (replay->step < step && step_forward(replay, 0))
        continue;
}

static void go_to_next_comment(struct replay *replay)
{
    const struct game *whole = &replay->whole;
    /* From the one after this, and round to the start. */
    for (int pass = 0; pass < 2; pass++) {
        for (int event = 0, step = 0; event < whole->event_count; event++) {
            if ((pass > 0 || step > replay->step) && review_blames(&replay->review, whole, event)) {
                go_to(replay, step);
                return;
            }
            step += !event_is_note(whole->events[event].type);
        }
    }
}

static void toggle_review(struct replay *replay)
{
    struct app *app = replay->screen.app;
    go_to(replay, replay->step);
    if (is_reviewing(replay))
        review_free(&replay->review);
    else if (!review_is_allowed(&replay->whole))
        app_say(app, TONE_PLAIN, "%s", _("The review comes after the game."));
    else if (!review_is_possible(&replay->whole))
        app_say(app, TONE_BAD, "%s", _("The solver can only comment on boards of up to 16 cells."));
    else if (!review_start(&replay->review, &replay->whole))
        app_say(app, TONE_BAD, "%s", _("Out of memory."));
}

static void run(struct replay *replay)
{
    if (replay->step == replay->step_count)
        go_to(replay, 0);
    playback_run(&replay->playback, replay->screen.app->now);
}

static void act(struct screen *screen, struct command command)
{
    struct replay *replay = (struct replay *)screen;
    switch (command.action) {
    case ACTION_AUTO:
    case ACTION_PAUSE:
    case ACTION_PICK:
        if (replay->playback.running)
            replay->playback.running = false;
        else
            run(replay);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        playback_change_speed(&replay->playback, command.action == ACTION_FASTER, screen->app->now);
        break;
    case ACTION_STEP:
    case ACTION_RIGHT:
    case ACTION_REDO:
        replay->playback.running = false;
        step_forward(replay, VIEW_AT_LEISURE);
        break;
    case ACTION_LEFT:
    case ACTION_UNDO:
        go_to(replay, replay->step - 1);
        break;
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        go_to(replay, replay->step + (command.action == ACTION_PAGE_UP ? -PAGE : PAGE));
        break;
    case ACTION_FIRST:
    case ACTION_RESTART:
    case ACTION_LAST:
        go_to(replay, command.action == ACTION_LAST ? replay->step_count : 0);
        break;
    case ACTION_NEXT:
        go_to_next_comment(replay);
        break;
    case ACTION_HELP:
        help_open(screen->app, replay->whole.rules.puzzle, false);
        break;
    case ACTION_REVIEW:
        toggle_review(replay);
        break;
    default:
        screen->closed = command.action == ACTION_BACK;
    }
}

static void tick(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    struct playback *playback = &replay->playback;
    review_update(&replay->review, screen->app, &replay->whole);
    if (!app_is_showing(screen))
        return;
    /* A review stops where it has something to say. */
    for (int due = playback_take_due(playback, screen->app->now); due > 0 && playback->running;
         due--)
        playback->running =
            step_forward(replay, 1000 / playback->speed) && replay->step < replay->step_count &&
            !review_blames(&replay->review, &replay->whole, replay->shown.event_count);
    if (playback->running)
        app_wake_at(screen->app, playback_next_due(playback));
}

/* Marks the move that is blamed here, if any, and says why. */
static const char *comment(struct replay *replay, char buffer[LINE_BYTES])
{
    const struct game *whole = &replay->whole;
    int next = replay->shown.event_count;
    bool is_link = whole->rules.puzzle == PUZZLE_LINK;
    if (review_blames(&replay->review, whole, next)) {
        view_show_tip(&replay->view, &replay->shown, &replay->review.remarks[next].best);
        replay->view.link.blamed = whole->events[next].pair;
        return is_link ? _("The pair marked × lost the game. The pair marked » would have kept it.")
                       : _("The next move led away from the goal. The marked tile was the way.");
    }
    int count = 0;
    for (int event = 0; event < replay->review.count; event++)
        count += review_blames(&replay->review, whole, event);
    if (replay->review.count <= whole->event_count)
        return text_format(buffer, LINE_BYTES,
                           _("Looking through the game: %d%%. Comments so far: %d"),
                           100 * replay->review.count / (whole->event_count + 1), count);
    if (count == 0)
        return is_link ? _("No pair is known to have lost the game.")
                       : _("No move is known to have led away from the goal.");
    return text_format(buffer, LINE_BYTES,
                       is_link ? _("Pairs that lost the game: %d. Tab goes to the next.")
                               : _("Moves that led away from the goal: %d. Tab goes to the next."),
                       count);
}

static void draw_top(const struct replay *replay, struct canvas *canvas)
{
    const struct game *shown = &replay->shown;
    const struct remark *remark = shown->event_count < replay->review.count
                                      ? &replay->review.remarks[shown->event_count]
                                      : NULL;
    struct lines figures = {0};
    char time[TIME_BYTES];
    lines_add(&figures, TONE_PLAIN, _("Moves %d"), shown->moves);
    if (shown->status == GAME_WON)
        lines_add(&figures, TONE_BRIGHT, "%s", _("Solved"));
    lines_add(&figures, TONE_QUIET, _("Step %d of %d"), replay->step, replay->step_count);
    if (shown->rules.arcade)
        lines_add(&figures, TONE_PLAIN, _("Score %d"), shown->arcade.score);
    if (remark && remark->distance > 0)
        lines_add(&figures, TONE_GOOD, _("Fewest left %d"), remark->distance);
    else if (remark && shown->rules.puzzle == PUZZLE_LINK && shown->board.link.tiles > 0)
        add_verdict(&figures, remark->verdict);
    draw_top_line(canvas, is_reviewing(replay) ? _("Review") : _("Replay"), &figures,
                  format_time(time, shown->time, false));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint running[] = {
        {ACTION_AUTO, N_("stop")},      HINT(FASTER), HINT(SLOWER), HINT(STEP),
        {ACTION_LEFT, N_("step back")}, {0}};
    static const struct hint stopped[] = {{ACTION_AUTO, N_("play")},
                                          {ACTION_LEFT, N_("step back")},
                                          {ACTION_RIGHT, N_("step")},
                                          {ACTION_RESTART, N_("to the start")},
                                          HINT(REVIEW),
                                          {0}};
    static const struct hint reviewing[] = {{ACTION_NEXT, N_("next comment")},
                                            {ACTION_LEFT, N_("step back")},
                                            {ACTION_RIGHT, N_("step")},
                                            {ACTION_AUTO, N_("play")},
                                            {0}};
    struct replay *replay = (struct replay *)screen;
    char buffer[LINE_BYTES];
    if (!view_require(canvas, &replay->shown, body_of(canvas)))
        return;
    const char *status = is_reviewing(replay)
                             ? comment(replay, buffer)
                             : text_format(buffer, sizeof buffer, _("Replay speed: %d a second"),
                                           replay->playback.speed);
    view_draw(&replay->view, screen->app, &replay->shown, body_of(canvas), false);
    draw_top(replay, canvas);
    draw_bottom_lines(screen->app,
                      replay->playback.running ? running
                      : is_reviewing(replay)   ? reviewing
                                               : stopped,
                      status);
}

static void free_replay(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    review_free(&replay->review);
    view_free(&replay->view);
    game_free(&replay->whole);
    game_free(&replay->shown);
}

bool replay_open(struct app *app, const struct game *game, bool as_review)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .tick = tick, .free = free_replay};
    struct replay *replay = app_open(app, &type, sizeof *replay);
    if (!replay)
        return false;
    if (!game_copy(&replay->whole, game) ||
        !game_start(&replay->shown, &game->rules, &game->dealt)) {
        app_say(app, TONE_BAD, "%s", _("Out of memory."));
        replay->screen.closed = true;
        return false;
    }
    for (int i = 0; i < game->event_count; i++)
        replay->step_count += !event_is_note(game->events[i].type);
    pass_notes(replay);
    int slowest = game->rules.puzzle == PUZZLE_LINK ? LINK_SPEED : SLIDE_SPEED;
    replay->playback.speed = app->launch->speed
                                 ? app->launch->speed
                                 : playback_fitting_speed(slowest, replay->step_count);
    if (as_review)
        toggle_review(replay);
    else
        playback_run(&replay->playback, app->now + FIRST_LOOK_MS);
    return true;
}
