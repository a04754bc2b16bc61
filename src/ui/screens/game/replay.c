/* Watching a game again, with or without the solver's comments. */
#include "ui/screens/game/open.h"

#include "core/modes/modes.h"
#include "core/modes/riddle.h"
#include "play/play.h"
#include "play/replayer.h"
#include "system/language.h"
#include "ui/board/view.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/captions.h"
#include "ui/screens/game/decor.h"
#include "ui/screens/game/help.h"
#include "ui/widgets/names.h"

enum {
    FIRST_LOOK_MS = 500,
    PAGE = 10
};

struct replay {
    struct screen screen;
    struct replayer replayer;
    struct play play; /* with the events up to here */
    struct view view;
    bool is_over_review;       /* a sliding game's, to which it goes back */
    const char *title;         /* NULL for the usual one */
    struct method_guide guide; /* explains a better way */
    bool seeks_loss;           /* to open on the pair that lost a riddle, once that is known */
    bool has_blockers;         /* worked out for the position that is shown */
};

static bool is_reviewing(const struct replay *replay)
{
    return replay->replayer.review.remarks != NULL;
}

static bool is_riddle(const struct replay *replay)
{
    return replay->replayer.whole.rules.mode == &riddle_mode;
}

static bool has_comment(const struct replay *replay)
{
    return review_blames(&replay->replayer.review, &replay->replayer.whole,
                         replay->play.game.event_count);
}

static bool explains(const struct replay *replay)
{
    return replay->title && replay->replayer.step < replay->replayer.step_count;
}

static void go_to(struct replay *replay, int step)
{
    replayer_go_to(&replay->replayer, &replay->play.game, step);
    link_view_reset(&replay->view.link);
    replay->has_blockers = false;
    slide_view_reset(&replay->view.slide);
}

static void toggle_review(struct replay *replay)
{
    struct display *display = replay->screen.display;
    struct replayer *replayer = &replay->replayer;
    go_to(replay, replayer->step);
    if (replay->is_over_review)
        replay->screen.closed = true;
    else if (is_reviewing(replay))
        review_free(&replayer->review);
    else if (!game_can_be_reviewed(&replayer->whole))
        say(display, TONE_PLAIN, "%s", _("The review comes after the game."));
    else if (!game_is_link(&replayer->whole))
        slide_review_open(replay->screen.app, &replayer->whole, replay->view.slide.picture.name);
    else if (!review_start(&replayer->review, &replay->screen.app->services.solvers,
                           &replayer->whole))
        say_out_of_memory(display);
}

static void start_or_stop(struct replay *replay)
{
    struct replayer *replayer = &replay->replayer;
    if (replayer->playback.running) {
        replayer->playback.running = false;
        return;
    }
    if (replayer->step == replayer->step_count)
        go_to(replay, 0);
    playback_run(&replayer->playback, replay->screen.display->now);
}

static void set_real_time(struct replay *replay, bool is_on)
{
    struct replayer *replayer = &replay->replayer;
    if (replayer->is_in_real_time != is_on && replayer->playback.running)
        playback_run(&replayer->playback, replay->screen.display->now);
    else if (is_on)
        start_or_stop(replay);
    replayer->is_in_real_time = is_on;
}

static void open_help(struct app *app)
{
    static const struct hint keys[] = {{ACTION_AUTO, N_("play or stop")},
                                       {ACTION_FASTER, N_("faster")},
                                       {ACTION_SLOWER, N_("slower")},
                                       HINT(REAL_TIME),
                                       {ACTION_RIGHT, N_("step")},
                                       {ACTION_LEFT, N_("step back")},
                                       {ACTION_PAGE_DOWN, N_("ten steps on")},
                                       {ACTION_PAGE_UP, N_("ten steps back")},
                                       {ACTION_FIRST, N_("to the start")},
                                       {ACTION_LAST, N_("to the end")},
                                       {ACTION_REVIEW, N_("review on or off")},
                                       {ACTION_NEXT, N_("next comment")},
                                       HINT(HELP),
                                       HINT(BACK),
                                       {ACTION_QUIT, N_("quit")},
                                       {0}};
    help_open(app, _("Replay"), _("A game, move by move. The review adds the solver's comments."),
              keys);
}

static void act(struct screen *screen, struct command command)
{
    struct replay *replay = (struct replay *)screen;
    struct replayer *replayer = &replay->replayer;
    replay->seeks_loss = false;
    switch (command.action) {
    case ACTION_AUTO:
    case ACTION_PAUSE:
    case ACTION_PICK:
        start_or_stop(replay);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        set_real_time(replay, false);
        playback_change_speed(&replayer->playback, command.action == ACTION_FASTER,
                              screen->display->now);
        break;
    case ACTION_REAL_TIME:
        set_real_time(replay, !replayer->is_in_real_time);
        break;
    case ACTION_STEP:
    case ACTION_RIGHT:
    case ACTION_REDO:
        replayer_step(replayer);
        break;
    case ACTION_LEFT:
    case ACTION_UNDO:
        go_to(replay, replayer->step - 1);
        break;
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        go_to(replay, replayer->step + (command.action == ACTION_PAGE_UP ? -PAGE : PAGE));
        break;
    case ACTION_FIRST:
    case ACTION_RESTART:
    case ACTION_LAST:
        go_to(replay, command.action == ACTION_LAST ? replayer->step_count : 0);
        break;
    case ACTION_NEXT:
        go_to(replay, replayer_next_comment(replayer));
        break;
    case ACTION_HELP:
        open_help(screen->app);
        break;
    case ACTION_REVIEW:
        toggle_review(replay);
        break;
    default:
        screen->closed = command.action == ACTION_BACK;
    }
}

static void hear(void *context, struct news news)
{
    struct replay *replay = context;
    replay->has_blockers = false;
    if (news.type == NEWS_EVENT)
        view_follow(&replay->view, replay->screen.display, &replay->play.game,
                    replay->replayer.mover.beat);
}

/* The way to win is not shown: that would be a tip for nothing. */
static void explain_riddle(struct replay *replay)
{
    const struct game *whole = &replay->replayer.whole;
    const struct game *shown = &replay->play.game;
    struct link_view *view = &replay->view.link;
    if (replay->replayer.review.count <= whole->event_count)
        return;
    /* The last comment is about the loss that stands. */
    while (replay->seeks_loss && replayer_next_comment(&replay->replayer) > replay->replayer.step)
        go_to(replay, replayer_next_comment(&replay->replayer));
    replay->seeks_loss = false;
    if (has_comment(replay))
        view->blamed = whole->events[shown->event_count].pair;
    if (!replay->has_blockers)
        replay->has_blockers = riddle_find_blockers(
            shown, has_comment(replay) ? &view->blamed : NULL, &view->blockers);
}

static void tick(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    struct replayer *replayer = &replay->replayer;
    const struct game *shown = &replay->play.game;
    if (review_update(&replayer->review, &replayer->whole))
        wake_at(screen->display, screen->display->now + 1);
    replay->play.is_hidden = !app_is_showing(screen);
    wake_at(screen->display, play_tick(&replay->play, screen->display->now));
    if (explains(replay))
        method_guide_follow(&replay->guide, &shown->board.slide);
    slide_view_explain(&replay->view.slide, explains(replay) ? &replay->guide : NULL);
    if (is_riddle(replay)) {
        explain_riddle(replay);
    } else if (has_comment(replay)) {
        view_show_tip(&replay->view, shown, &replayer->review.remarks[shown->event_count].best);
        replay->view.link.blamed = replayer->whole.events[shown->event_count].pair;
    }
}

static const char *comment(const struct replay *replay, char buffer[LINE_BYTES])
{
    const struct game *whole = &replay->replayer.whole;
    const struct review *review = &replay->replayer.review;
    char text[LINE_BYTES];
    if (replay->view.link.blockers.tiles > 0)
        return has_comment(replay)
                   ? _("The pair marked × lost it. At best, the tiles marked # then block each "
                       "other.")
                   : _("Even with the best play from here, the tiles marked # block each other.");
    if (has_comment(replay) && !is_riddle(replay))
        return _("The pair marked × lost the game. The pair marked » would have kept it.");
    int count = 0;
    for (int event = 0; event < review->count; event++)
        count += review_blames(review, whole, event);
    if (review->count <= whole->event_count)
        return text_format(buffer, LINE_BYTES,
                           _("Looking through the game: %d%%. Comments so far: %d"),
                           100 * review->count / (whole->event_count + 1), count);
    if (count == 0)
        return _("No pair is known to have lost the game.");
    text_format(text, sizeof text, _("Pairs that lost the game: %d. {next} goes to the next."),
                count);
    return with_keys(buffer, LINE_BYTES, text);
}

static const char *status_of(const struct replay *replay, char buffer[LINE_BYTES])
{
    if (is_reviewing(replay))
        return comment(replay, buffer);
    if (explains(replay))
        return caption_of(buffer, &replay->guide);
    if (replay->replayer.is_in_real_time)
        return _("Replay speed: as it was played");
    return text_format(buffer, LINE_BYTES, _("Replay speed: %d a second"),
                       replay->replayer.playback.speed);
}

static void draw_top(const struct replay *replay, struct canvas *canvas)
{
    const struct game *shown = &replay->play.game;
    const struct replayer *replayer = &replay->replayer;
    const struct remark *remark = shown->event_count < replayer->review.count
                                      ? &replayer->review.remarks[shown->event_count]
                                      : NULL;
    struct lines figures = {0};
    char time[TIME_BYTES];
    add_moves_figure(shown, &figures);
    lines_add(&figures, TONE_QUIET, _("Step %d of %d"), replayer->step, replayer->step_count);
    if (shown->rules.mode->ranked_by == RANKED_BY_SCORE)
        lines_add(&figures, TONE_PLAIN, _("Score %d"), shown->run.score);
    if (remark && shown->board.link.tiles > 0)
        add_verdict(&figures, remark->verdict);
    struct display *display = replay->screen.display;
    int64_t clock = replayer_clock(replayer, shown, display->now);
    if (replayer->is_in_real_time && replayer->playback.running)
        wake_at(display, display->now + 1000 - clock % 1000);
    bool has_clock = !replay->title && shown->rules.mode->clock != CLOCK_NONE;
    draw_top_line(canvas,
                  replay->title          ? _(replay->title)
                  : is_reviewing(replay) ? _("Review")
                                         : _("Replay"),
                  &figures, has_clock ? format_time(time, clock, false) : "");
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint running[] = {
        {ACTION_AUTO, N_("stop")},      HINT(FASTER), HINT(SLOWER), HINT(REAL_TIME), HINT(STEP),
        {ACTION_LEFT, N_("step back")}, HINT(HELP),   {0}};
    static const struct hint stopped[] = {{ACTION_AUTO, N_("play")},
                                          {ACTION_LEFT, N_("step back")},
                                          {ACTION_RIGHT, N_("step")},
                                          {ACTION_RESTART, N_("to the start")},
                                          HINT(REVIEW),
                                          HINT(HELP),
                                          {0}};
    static const struct hint reviewing[] = {{ACTION_NEXT, N_("next comment")},
                                            {ACTION_LEFT, N_("step back")},
                                            {ACTION_RIGHT, N_("step")},
                                            {ACTION_AUTO, N_("play")},
                                            HINT(HELP),
                                            {0}};
    const struct replay *replay = (struct replay *)screen;
    char buffer[LINE_BYTES];
    if (!view_require(canvas, &replay->play.game, body_of(canvas)))
        return;
    view_draw(&replay->view, screen->display, &replay->play.game, body_of(canvas), false);
    draw_top(replay, canvas);
    draw_bottom_lines(screen->display,
                      replay->replayer.playback.running ? running
                      : is_reviewing(replay)            ? reviewing
                                                        : stopped,
                      status_of(replay, buffer));
}

static void free_replay(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    play_end(&replay->play, screen->display->now);
    replayer_free(&replay->replayer);
    view_free(&replay->view);
}

static struct replay *open_stopped(struct app *app, const struct game *game,
                                   const char *picture_name)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .tick = tick, .free = free_replay};
    struct replay *replay = app_open(app, &type, sizeof *replay);
    struct picture picture = {0};
    struct game shown;
    if (!replay)
        return NULL;
    if (!replayer_start(&replay->replayer, game, app->services.speed, &shown)) {
        say_out_of_memory(&app->display);
        replay->screen.closed = true;
        return NULL;
    }
    play_watch(&replay->play, &shown, &replay->replayer.mover, (struct listener){hear, replay});
    if (!game_is_link(game))
        fetch_picture(app, picture_name, &picture);
    view_start(&replay->view, game, &picture);
    return replay;
}

bool replay_open(struct app *app, const struct game *game, const char *picture_name, bool as_review)
{
    if (as_review && !game_is_link(game) && game_can_be_reviewed(game))
        return slide_review_open(app, game, picture_name);
    struct replay *replay = open_stopped(app, game, picture_name);
    if (!replay)
        return false;
    replay->seeks_loss = as_review && game->status == GAME_LOST;
    if (as_review)
        toggle_review(replay);
    else
        playback_run(&replay->replayer.playback, app->display.now + FIRST_LOOK_MS);
    return true;
}

void replay_open_excerpt(struct app *app, const struct game *game, const char *picture_name,
                         struct excerpt excerpt)
{
    struct replay *replay = open_stopped(app, game, picture_name);
    if (!replay)
        return;
    replay->is_over_review = true;
    replay->title = excerpt.title;
    go_to(replay, replayer_step_at(&replay->replayer, excerpt.first_event));
    replay->replayer.is_in_real_time = !excerpt.title;
    playback_run(&replay->replayer.playback, app->display.now + FIRST_LOOK_MS);
}
