#include "ui/play/play.h"

#include "base/numbers.h"
#include "system/language.h"
#include "ui/board/confetti.h"
#include "ui/names.h"
#include "ui/standings.h"

enum {
    METER_WIDTH = 16,
    DOUBLE_CLICK_MS = 500
};

static void add_link_figures(const struct play *play, struct lines *figures)
{
    const struct link_board *board = &play->game.board.link;
    if (play->game.rules.arcade) {
        stage_add_figures(play, figures);
    } else {
        lines_add(figures, TONE_PLAIN, _("Tiles %d"), board->tiles);
        lines_add(figures, TONE_PLAIN, _("Pairs %d"), link_count_pairs(board));
    }
    if (app_setting(play->screen.app, SETTING_COACH) && board->tiles > 0 && !play->race &&
        !game_is_over(&play->game))
        add_verdict(figures, coach_verdict(&play->coach, play->game.steps_played));
}

static void add_slide_figures(const struct play *play, struct lines *figures)
{
    struct advice advice = guide_advice(&play->guide);
    if (play->guide.par > 0)
        lines_add(figures, TONE_QUIET, _("Par %d"), play->guide.par);
    if (play->shows_moves_left && advice.type == ADVICE_MOVE)
        lines_add(figures, TONE_GOOD, advice.shortest ? _("Fewest left %d") : _("At most %d left"),
                  advice.count);
    else if (play->shows_moves_left && advice.type == ADVICE_THINKING)
        lines_add(figures, TONE_QUIET, "%s", _("Counting…"));
}

static void draw_top(const struct play *play, struct canvas *canvas)
{
    const struct game *game = &play->game;
    struct app *app = play->screen.app;
    struct lines figures = {0};
    char title[LINE_BYTES];
    char time[TIME_BYTES];
    lines_add(&figures, TONE_PLAIN, _("Moves %d"), game->moves);
    if (game->status == GAME_WON)
        lines_add(&figures, TONE_BRIGHT, "%s", _("Solved"));
    if (play_is_link(play))
        add_link_figures(play, &figures);
    else
        add_slide_figures(play, &figures);
    if (game->rules.arcade)
        text_format(title, sizeof title, _("Stage %d/%d"), game->arcade.stage + 1, ARCADE_STAGES);
    else
        name_board(title, sizeof title, &game->rules);
    draw_top_line(canvas, title, &figures,
                  game->rules.arcade ? "" : format_time(time, play->clock, false));
    /* The arcade counts down, so its seconds turn at another moment. */
    int64_t to_next_second = game->rules.arcade
                                 ? (game->arcade.deadline - play->clock - 1) % 1000 + 1
                                 : 1000 - play->clock % 1000;
    if (play->clock_runs)
        app_wake_at(app, app->now + to_next_second);
}

static const struct hint *hints_for(const struct play *play)
{
    static const struct hint link[] = {HINT(TIP),  HINT(AUTO),    HINT(UNDO),   HINT(SHUFFLE),
                                       HINT(NEW),  HINT(PAUSE),   HINT(LABELS), HINT(REWIND),
                                       HINT(REDO), HINT(RESTART), HINT(HELP),   {0}};
    static const struct hint lost[] = {HINT(REWIND), HINT(UNDO),    HINT(SHUFFLE), HINT(AUTO),
                                       HINT(NEW),    HINT(RESTART), HINT(HELP),    {0}};
    static const struct hint slide[] = {HINT(TIP),        HINT(AUTO),  HINT(UNDO), HINT(VIEW),
                                        HINT(NEW),        HINT(PAUSE), HINT(REDO), HINT(RESTART),
                                        HINT(MOVES_LEFT), HINT(HELP),  {0}};
    static const struct hint arcade[] = {HINT(TIP),   HINT(SHUFFLE), HINT(LABELS),
                                         HINT(PAUSE), HINT(HELP),    {0}};
    static const struct hint automatic[] = {{ACTION_AUTO, N_("take over")},
                                            HINT(FASTER),
                                            HINT(SLOWER),
                                            HINT(STEP),
                                            HINT(PAUSE),
                                            HINT(HELP),
                                            {0}};
    static const struct hint racing[PUZZLE_COUNT][5] = {
        {HINT(UNDO), HINT(SHUFFLE), HINT(LABELS), HINT(HELP)},
        {HINT(UNDO), HINT(VIEW), HINT(HELP)}};
    static const struct hint raced[] = {{ACTION_PICK, N_("rematch")}, {0}};
    static const struct hint paused[] = {{ACTION_PAUSE, N_("go on")}, HINT(HELP), {0}};
    static const struct hint cleared[] = {{ACTION_PICK, N_("next stage")}, {0}};
    static const struct hint over[] = {
        HINT(NEW), {ACTION_RESTART, N_("play it again")}, HINT(REVIEW), {0}};
    const struct game *game = &play->game;
    bool coach_says_lost = app_setting(play->screen.app, SETTING_COACH) &&
                           coach_verdict(&play->coach, game->steps_played) == LINK_LOST;
    if (play->race)
        return game_is_over(game) ? raced : racing[game->rules.puzzle];
    if (game_is_over(game))
        return over;
    if (play->paused || play->autoplay.on)
        return play->paused ? paused : automatic;
    if (game->rules.arcade)
        return stage_is_cleared(play) ? cleared : arcade;
    if (play_is_link(play))
        return game->status == GAME_LOST || coach_says_lost ? lost : link;
    return slide;
}

static void draw_progress(struct play *play, struct canvas *canvas)
{
    const struct autoplay *autoplay = &play->autoplay;
    struct advice advice =
        play_is_link(play) ? coach_advice(&play->coach, &play->game) : guide_advice(&play->guide);
    char text[LINE_BYTES];
    char speed[LINE_BYTES];
    int total = autoplay->done + advice.count;
    text_format(speed, sizeof speed, _("%d a second"), autoplay->playback.speed);
    text_format(text, sizeof text, _("Auto-solve: move %d of %d · %s"), autoplay->done, total,
                autoplay->playback.running ? speed : _("step by step"));
    struct rect line = {0, canvas->height - 2, canvas->width, 1};
    int width = text_width(text) + 2 + METER_WIDTH;
    if (advice.type != ADVICE_MOVE) {
        draw_centred(canvas, line, 0,
                     advice.type == ADVICE_GO_BACK ? _("Taking moves back…") : _("Thinking…"),
                     plain(SKY));
    } else if (width > canvas->width) {
        draw_centred(canvas, line, 0, text, plain(SKY));
    } else {
        line = rect_centred(line, width, 1);
        draw_meter(canvas, (struct rect){line.x, line.y, METER_WIDTH, 1},
                   (double)autoplay->done / total, SKY);
        canvas_text(canvas, line.x + METER_WIDTH + 2, line.y, text, plain(SKY));
    }
}

/* What to say when there is no message. May be NULL. */
static const char *status_of(const struct play *play, char *buffer, size_t size)
{
    const struct game *game = &play->game;
    if (game_is_over(game) || play->paused || play->autoplay.on || stage_is_cleared(play))
        return NULL;
    if (play->request != ACTION_NONE)
        return _("Thinking…");
    if (play_is_link(play) && link_odd_kind(&game->board.link))
        return _("A kind has an odd number of tiles, so this board cannot be won.");
    if (play->view.link.labelling)
        return _("Type a label to jump to its tile. Esc cancels.");
    if (play->view.slide.shows_goal)
        return _("This is the goal. v goes back to your board.");
    if (game->rules.arcade && game->arcade.combo > 1 &&
        app_is_before(play->screen.app, play->screen.app->now + game->arcade.last_pair +
                                            ARCADE_COMBO_MS - play->clock))
        return text_format(buffer, size, _("Combo ×%d"), game->arcade.combo);
    if (play_is_link(play) && game_shift(game) != SHIFT_NONE)
        return text_format(buffer, size, _("After each pair, %s."),
                           shift_description(game_shift(game)));
    if (game->step_count > 0)
        return NULL;
    return play_is_link(play) ? _("Pick two alike that a line with at most two corners can join.")
                              : _("Slide tiles into the gap with the arrow keys, or click them.");
}

static void draw_board(struct play *play, struct canvas *canvas, struct rect area)
{
    struct app *app = play->screen.app;
    const struct game *game = &play->game;
    struct lines panel = {0};
    if (game_is_over(game))
        play_add_summary(play, &panel);
    else if (stage_is_cleared(play))
        stage_add_tally(play, &panel);
    struct rect place = view_draw(&play->view, app, game, area, panel.count > 0);
    draw_confetti(app, area, play->celebration);
    if (panel.count > 0 && !app_is_before(app, link_view_rests_at(&play->view.link)))
        draw_panel(canvas, place, &panel);
    /* Not at once, or a double click on the last tile would skip the tally. */
    if (stage_is_cleared(play) && app->now >= play->celebration.start + DOUBLE_CLICK_MS)
        canvas_add_hotspot(canvas, area, ACTION_PICK, -1);
    app->wants_hover =
        !play_is_link(play) && app_setting(app, SETTING_HOVER) && !game_is_over(game);
}

static void draw_pause(struct canvas *canvas, struct rect area)
{
    struct lines panel = {0};
    lines_add(&panel, TONE_BRIGHT, "%s", _("Paused"));
    lines_add_gap(&panel);
    lines_add(&panel, TONE_PLAIN, "%s", _("Press p or click to go on."));
    draw_panel(canvas, area, &panel);
    canvas_add_hotspot(canvas, area, ACTION_PAUSE, -1);
}

void play_draw(struct screen *screen, struct canvas *canvas)
{
    struct play *play = (struct play *)screen;
    struct app *app = screen->app;
    const struct game *game = &play->game;
    struct rect area = body_of(canvas);
    area.y += game->rules.arcade;
    area.height -= game->rules.arcade;
    area.width -= play->race ? standings_width(canvas) : 0;
    if (!view_require(canvas, game, area) ||
        (play->race &&
         !canvas_require(canvas, 3 * STANDINGS_LEAST_WIDTH + 9, STANDINGS_HEIGHT + 3)))
        return;
    if (play->race)
        draw_standings(app, (struct rect){area.width, area.y, standings_width(canvas), area.height},
                       play->race);
    if (play->paused)
        draw_pause(canvas, area);
    else
        draw_board(play, canvas, area);
    draw_top(play, canvas);
    if (game->rules.arcade)
        stage_draw_time_bar(play, (struct rect){0, 1, canvas->width, 1});

    char status[LINE_BYTES];
    bool is_stuck = game->status == GAME_LOST && !game->rules.arcade && !play->autoplay.on &&
                    play->request == ACTION_NONE;
    draw_bottom_lines(app, hints_for(play),
                      is_stuck ? NULL : status_of(play, status, sizeof status));
    bool line_is_free = !app->message[0] && !app->store.error[0];
    if (line_is_free && is_stuck)
        draw_centred(canvas, area, area.height,
                     game->steps_played > 0 ? _("No pair is left. Undo with u, or shuffle with x.")
                                            : _("No pair is left. Shuffle with x."),
                     tone_pen(TONE_BAD));
    else if (line_is_free && play->autoplay.on)
        draw_progress(play, canvas);
}
