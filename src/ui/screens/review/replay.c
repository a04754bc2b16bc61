/* Watching a game again, with or without the solver's comments. */
#include "ui/screens/review/review.h"

#include "core/modes/riddle.h"
#include "play/movers/replayer.h"
#include "play/opening.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/widgets/names.h"

enum {
    FIRST_LOOK_MS = 500,
    PAGE = 10
};

struct replay {
    struct screen screen;
    struct replayer replayer;
    struct game shown; /* with the events up to here */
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

static bool keeps_secret(const struct replay *replay)
{
    return replay->replayer.whole.rules.mode->keeps_its_secret;
}

static bool has_comment(const struct replay *replay)
{
    return review_blames(&replay->replayer.review, &replay->replayer.whole,
                         replay->shown.event_count);
}

static bool explains(const struct replay *replay)
{
    return replay->title && replay->replayer.step < replay->replayer.step_count;
}

static void go_to(struct replay *replay, int step)
{
    replayer_go_to(&replay->replayer, &replay->shown, step);
    link_view_reset(&replay->view.link);
    replay->has_blockers = false;
    slide_view_reset(&replay->view.slide);
}

static bool is_dnf(const struct game *game)
{
    return game->rules.mode->is_timed_solve && game->status != GAME_WON;
}

static bool check_reviewable(struct display *display, const struct game *game)
{
    if (game_can_be_reviewed(game))
        return true;
    say(display, TONE_PLAIN, "%s",
        is_dnf(game) ? _("A DNF has no review, so this is its replay.")
                     : _("The review comes after the game."));
    return false;
}

static void start_review(struct replay *replay)
{
    struct app *app = replay->screen.app;
    struct replayer *replayer = &replay->replayer;
    if (!check_reviewable(&app->display, &replayer->whole))
        return;
    if (!game_is_link(&replayer->whole))
        show_slide_review(app, &replayer->whole, replay->view.slide.picture.name);
    else if (!review_start(&replayer->review, &app->services.solvers, &replayer->whole))
        say_out_of_memory(&app->display);
}

static void toggle_review(struct replay *replay)
{
    go_to(replay, replay->replayer.step);
    if (replay->is_over_review)
        replay->screen.closed = true;
    else if (is_reviewing(replay))
        review_free(&replay->replayer.review);
    else
        start_review(replay);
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
    static const struct hint keys[] = {{ACTION_PLAY, N_("play or stop")},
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
                                       HINT(PIXELS),
                                       HINT(HELP),
                                       HINT(BACK),
                                       {ACTION_QUIT, N_("quit")},
                                       {0}};
    show_help(app,
              (struct help_page){_("Replay"),
                                 _("A game, move by move. The review adds the solver's comments."),
                                 keys, NULL});
}

static void act(struct screen *screen, struct command command)
{
    struct replay *replay = (struct replay *)screen;
    struct replayer *replayer = &replay->replayer;
    replay->seeks_loss = false;
    switch (command.action) {
    case ACTION_PLAY:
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
        go_to(replay, replayer->step - PAGE);
        break;
    case ACTION_PAGE_DOWN:
        go_to(replay, replayer->step + PAGE);
        break;
    case ACTION_FIRST:
    case ACTION_RESTART:
        go_to(replay, 0);
        break;
    case ACTION_LAST:
        go_to(replay, replayer->step_count);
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
        break;
    }
}

static void hear(void *context, struct news news)
{
    struct replay *replay = context;
    replay->has_blockers = false;
    if (news.type == NEWS_EVENT)
        view_follow(&replay->view, replay->screen.display, &replay->shown,
                    replay->replayer.mover.beat);
}

/* The way to win is not shown: that would be a tip for nothing. */
static void show_what_blocks(struct replay *replay)
{
    const struct game *whole = &replay->replayer.whole;
    const struct game *shown = &replay->shown;
    struct link_view *view = &replay->view.link;
    if (replay->replayer.review.count <= whole->event_count)
        return;
    /* Earlier losses were undone, so it goes on to the last comment. */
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
    const struct game *shown = &replay->shown;
    bool has_more_to_review = review_update(&replayer->review, &replayer->whole);
    if (has_more_to_review)
        wake_at(screen->display, screen->display->now + 1);
    if (app_is_showing(screen) && !screen->app->services.line.is_silent)
        wake_at(screen->display, mover_play(&replayer->mover, &replay->shown,
                                            (struct listener){hear, replay}, screen->display->now));
    if (explains(replay))
        method_guide_follow(&replay->guide, &shown->board.slide);
    slide_view_explain(&replay->view.slide, explains(replay) ? &replay->guide : NULL);
    if (keeps_secret(replay)) {
        show_what_blocks(replay);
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
    if (replay->view.link.blockers.tiles > 0 && has_comment(replay))
        return _("The pair marked × lost it. At best, the tiles marked # then block each other.");
    if (replay->view.link.blockers.tiles > 0)
        return _("Even with the best play from here, the tiles marked # block each other.");
    if (has_comment(replay) && !keeps_secret(replay))
        return _("The pair marked × lost the game. The pair marked » would have kept it.");
    int count = 0;
    for (int event = 0; event < review->count; event++)
        if (review_blames(review, whole, event))
            count++;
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
    const struct game *shown = &replay->shown;
    const struct replayer *replayer = &replay->replayer;
    struct lines figures = {0};
    char time[TIME_BYTES];
    add_game_figures(&figures, shown, canvas->width);
    lines_add(&figures, TONE_QUIET, _("Step %d of %d"), replayer->step, replayer->step_count);
    if (shown->event_count < replayer->review.count && shown->board.link.tiles > 0)
        add_verdict(&figures, replayer->review.remarks[shown->event_count].verdict);
    struct display *display = replay->screen.display;
    int64_t clock = replayer_clock(replayer, shown, display->now);
    bool is_exact = shown->rules.mode->is_timed_solve && !replayer->playback.running;
    if (replayer->is_in_real_time && replayer->playback.running)
        wake_for_clock(display, clock);
    if (replay->title)
        draw_top_line(canvas, _(replay->title), &figures, "");
    else
        draw_top_line(canvas, is_reviewing(replay) ? _("Review") : _("Replay"), &figures,
                      format_clock(time, shown->rules.mode, clock, is_exact));
}

static const struct hint *hints_of(const struct replay *replay)
{
    static const struct hint running[] = {
        {ACTION_PLAY, N_("stop")},      HINT(FASTER), HINT(SLOWER), HINT(REAL_TIME), HINT(STEP),
        {ACTION_LEFT, N_("step back")}, HINT(HELP),   {0}};
    static const struct hint stopped[] = {HINT(PLAY),
                                          {ACTION_LEFT, N_("step back")},
                                          {ACTION_RIGHT, N_("step")},
                                          {ACTION_RESTART, N_("to the start")},
                                          HINT(REVIEW),
                                          HINT(HELP),
                                          {0}};
    static const struct hint reviewing[] = {{ACTION_NEXT, N_("next comment")},
                                            {ACTION_LEFT, N_("step back")},
                                            {ACTION_RIGHT, N_("step")},
                                            HINT(PLAY),
                                            HINT(HELP),
                                            {0}};
    if (replay->replayer.playback.running)
        return running;
    return is_reviewing(replay) ? reviewing : stopped;
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    screen->least_window =
        view_least_window(canvas, &((struct replay *)screen)->shown, body_of(canvas));
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct replay *replay = (const struct replay *)screen;
    char buffer[LINE_BYTES];
    view_draw(&replay->view, screen->display, &replay->shown, body_of(canvas), false);
    draw_top(replay, canvas);
    draw_bottom_lines(screen->display, hints_of(replay), status_of(replay, buffer));
}

static void free_replay(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    game_free(&replay->shown);
    replayer_free(&replay->replayer);
    view_free(&replay->view);
}

static struct replay *open_stopped(struct app *app, const struct game *game,
                                   const char *picture_name)
{
    static const struct screen_type type = {.draw = draw,
                                            .lay_out = lay_out,
                                            .act = act,
                                            .tick = tick,
                                            .free = free_replay,
                                            .keys = KEYS_OF_REPLAYS};
    struct replay *replay = app_open(app, &type, sizeof *replay);
    if (!replay)
        return NULL;
    if (!replayer_start(&replay->replayer, game, app->services.speed, &replay->shown)) {
        say_out_of_memory(&app->display);
        replay->screen.closed = true;
        return NULL;
    }
    start_view_with(app, &replay->view, game, picture_name);
    return replay;
}

bool show_replay(struct app *app, const struct game *game, const char *picture_name)
{
    struct replay *replay = open_stopped(app, game, picture_name);
    if (!replay)
        return false;
    replay->replayer.is_in_real_time = game->rules.mode->is_timed_solve && !app->launch->speed;
    playback_run(&replay->replayer.playback, app->display.now + FIRST_LOOK_MS);
    return true;
}

bool show_review(struct app *app, const struct game *game, const char *picture_name)
{
    if (!check_reviewable(&app->display, game))
        return is_dnf(game) ? show_replay(app, game, picture_name) : false;
    if (!game_is_link(game))
        return show_slide_review(app, game, picture_name);
    struct replay *replay = open_stopped(app, game, picture_name);
    if (!replay)
        return false;
    replay->seeks_loss = game->status == GAME_LOST;
    toggle_review(replay);
    return true;
}

bool show_stored(struct app *app, int64_t id,
                 bool (*show)(struct app *app, const struct game *game, const char *picture_name))
{
    struct opened_game opened;
    struct problem problem;
    if (!open_to_watch(&app->services, id, app->display.now, &opened, &problem)) {
        say_problem(&app->display, &problem);
        return false;
    }
    bool is_shown = show(app, &opened.game, picture_name_in_place_of(app, opened.picture));
    game_free(&opened.game);
    return is_shown;
}

void show_excerpt(struct app *app, const struct game *game, const char *picture_name,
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
