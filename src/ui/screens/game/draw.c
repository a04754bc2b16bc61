/* Draws a game: the board, the key bar and the message line here, and the rest by its decor. */
#include "ui/screens/game/screen.h"

#include "core/ranking.h"
#include "system/language.h"
#include "ui/board/confetti.h"
#include "ui/widgets/names.h"

enum {
    METER_WIDTH = 16,
    DOUBLE_CLICK_MS = 500
};

static void draw_progress(const struct play *play, struct canvas *canvas, struct rect line)
{
    const struct auto_solver *solver = &play->aids.auto_solver;
    struct advice advice = advisor_advice(&play->aids.advisor, &play->game);
    char text[LINE_BYTES];
    char speed[LINE_BYTES];
    int total = solver->done + advice.count;
    text_format(text, sizeof text, _("Auto-solve: move %d of %d · %s"), solver->done, total,
                auto_solve_pace(&play->aids, speed));
    int width = text_width(text) + 2 + METER_WIDTH;
    if (advice.type == ADVICE_GO_BACK) {
        draw_centred(canvas, line, 0, _("Taking moves back…"), plain(SKY));
    } else if (advice.type != ADVICE_MOVE) {
        draw_centred(canvas, line, 0, _("Thinking…"), plain(SKY));
    } else if (width > canvas->width) {
        draw_centred(canvas, line, 0, text, plain(SKY));
    } else {
        line = rect_centred(line, width, 1);
        draw_meter(canvas, (struct rect){line.x, line.y, METER_WIDTH, 1},
                   (double)solver->done / total, SKY);
        canvas_text(canvas, line.x + METER_WIDTH + 2, line.y, text, plain(SKY));
    }
}

/* These three return what to say when there is no message. It may name keys, or be NULL. */
static const char *link_status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    const struct game *game = &shown->play.game;
    const struct link_view *view = &shown->view.link;
    struct rules rules = game_rules_in_force(game);
    const char *combo = game_screen_combo_status(shown, buffer);
    if (combo)
        return combo;
    if (view->labelling && view->pick.row)
        return _("Type the digit of its partner. {back} ends the labels.");
    if (view->labelling)
        return _("Type a tile's row, then its column. {back} ends the labels.");
    if (link_odd_kind(&game->board.link))
        return _("A kind has an odd number of tiles, so this board cannot be won.");
    if (rules.shift != SHIFT_NONE)
        return describe_shift(buffer, &rules);
    return NULL;
}

static const char *status_before_first_move(const struct game_screen *screen)
{
    static const struct {
        const char *usual, *for_newcomers;
    } texts[PUZZLE_COUNT] = {
        {N_("Pick two alike that a line with at most two corners can join."),
         N_("Pick two alike, joined by a line of two corners at most. {lesson} opens a lesson.")},
        {N_("Slide tiles into the gap with the arrow keys, or click them."),
         N_("Slide tiles into the gap, by arrow or click. New to it? {lesson} opens a lesson.")},
    };
    const struct game *game = &screen->shown.play.game;
    if (game->step_count > 0)
        return NULL;
    if (screen->offers_lesson)
        return _(texts[game->rules.puzzle].for_newcomers);
    return _(texts[game->rules.puzzle].usual);
}

static const char *status_of(const struct game_screen *screen, char buffer[LINE_BYTES])
{
    const struct shown_game *shown = &screen->shown;
    const struct play *play = &shown->play;
    const struct game *game = &play->game;
    const char *status = NULL;
    if (play->aids.request.waits)
        return _("Thinking…");
    if (game->status != GAME_PLAYING || play->is_paused || play->aids.is_auto_solving ||
        play_waits_to_go_on(play))
        return NULL;
    if (shown->view.slide.shows_goal)
        return _("This is the goal. {view} goes back to your board.");
    if (screen->decor->status)
        status = screen->decor->status(shown, buffer);
    if (status)
        return status;
    if (game_is_link(game))
        status = link_status(shown, buffer);
    else
        status = slide_view_why_no_picture(&shown->view.slide, &shown->display->canvas,
                                           &game->board.slide, shown->board_area, buffer);
    return text_or(status, status_before_first_move(screen));
}

static struct finale finale_of(const struct game_screen *screen)
{
    const struct game *game = &screen->shown.play.game;
    struct finale finale = {.emblem = EMBLEM_CUP};
    format_clock(finale.figure, game->rules.mode, game->time, false);
    screen->decor->fill_finale(&screen->shown.play, &finale);
    if (game->status == GAME_WON && game_has_used(game, EVENT_AUTO))
        finale.emblem = EMBLEM_ROBOT;
    return finale;
}

/* The solver's win, and a place behind another racer, are no cause for confetti. */
static bool is_triumph(const struct finale *finale)
{
    return finale->emblem == EMBLEM_CUP || finale->emblem == EMBLEM_CROWN ||
           finale->emblem == EMBLEM_STAR;
}

/* Where a picture fills the window, the message line has as much of the finale as fits. */
static void draw_finale_in_brief(struct display *display, const struct lines *lines)
{
    struct canvas *canvas = &display->canvas;
    char text[LINE_BYTES] = "";
    if (display->message[0] || display->saving_trouble[0])
        return;
    for (int i = 0; i < lines->count; i++) {
        const char *line = lines->items[i].text;
        if (!line[0] || lines->items[i].tone == TONE_QUIET ||
            text_width(text) + text_width(line) + 3 > canvas->width)
            continue;
        text_append(text, sizeof text, text[0] ? "   " : "");
        text_append(text, sizeof text, line);
    }
    draw_centred(canvas, body_of(canvas), body_of(canvas).height, text, bold(GOLD));
}

/* A finished sliding board stays. A picture is the prize itself, and needs no emblem. */
static void draw_slide_ending(const struct game_screen *screen, struct rect area,
                              struct finale *finale)
{
    struct display *display = screen->screen.display;
    struct canvas *canvas = &display->canvas;
    const struct shown_game *shown = &screen->shown;
    const struct game *game = &shown->play.game;
    char reason[LINE_BYTES];
    bool has_confetti = is_triumph(finale);
    bool has_picture =
        !artwork_is_blank(&shown->view.slide.picture.artwork) &&
        !slide_view_why_no_picture(&shown->view.slide, canvas, &game->board.slide, area, reason);
    struct rect side = view_draw(&shown->view, display, game, area, true);
    if (has_picture)
        finale->emblem = EMBLEM_NONE;
    if (side.width < area.width) {
        struct rect taken = draw_finale(canvas, side, finale);
        if (has_confetti)
            draw_confetti(display, side, taken, screen->celebration);
    } else if (has_picture) {
        draw_finale_in_brief(display, &finale->lines);
    } else {
        draw_panel(canvas, area, &finale->lines);
    }
}

static void draw_ending(const struct game_screen *screen, struct rect area)
{
    struct display *display = screen->screen.display;
    const struct game *game = &screen->shown.play.game;
    struct finale finale = finale_of(screen);
    if (!game_is_link(game) && !screen->decor->hides_board_when_over) {
        draw_slide_ending(screen, area, &finale);
        return;
    }
    struct rect taken = draw_finale(&display->canvas, area, &finale);
    if (!is_triumph(&finale))
        return;
    if (game_is_link(game))
        draw_strewn_tiles(display, area, taken, &game->positions[0], screen->celebration);
    draw_confetti(display, area, taken, screen->celebration);
}

static void draw_board(const struct game_screen *screen, struct rect area)
{
    struct display *display = screen->screen.display;
    const struct play *play = &screen->shown.play;
    const struct game *game = &play->game;
    bool has_ended = game_is_over(game) || play_waits_to_go_on(play);
    /* The last pair is seen to go before the finale covers it. */
    if (has_ended && !is_before(display, link_view_rests_at(&screen->shown.view.link))) {
        draw_ending(screen, area);
    } else {
        view_draw(&screen->shown.view, display, game, area, false);
        game_screen_draw_points(&screen->shown);
    }
    /* A click goes on only after a moment, or a double click on the last tile would skip the tally.
     */
    if (play_waits_to_go_on(play) && display->now >= screen->celebration.start + DOUBLE_CLICK_MS)
        canvas_add_hotspot(&display->canvas, area, ACTION_PICK, -1);
}

static void draw_pause(struct canvas *canvas, struct rect area, const struct line *line)
{
    struct lines panel = {0};
    lines_add(&panel, TONE_BRIGHT, "%s", _("Paused"));
    lines_add_gap(&panel);
    lines_add_with_keys(&panel, TONE_PLAIN, _("Press {pause} or click to go on."));
    if (line->is_relayed)
        lines_add(&panel, TONE_QUIET, "%s", _("In tmux and the like, an idle game pauses."));
    draw_panel(canvas, area, &panel);
    canvas_add_hotspot(canvas, area, ACTION_PAUSE, -1);
}

/* It stands under the top line, because an aid often has something to say on the message line. */
static void draw_unranked_notice(const struct game *game, struct canvas *canvas)
{
    char notice[LINE_BYTES];
    char text[LINE_BYTES];
    text_format(notice, sizeof notice, _("No longer ranked: %s."), _(unranked_reason(game)));
    draw_centred(canvas, body_of(canvas), 0, text_format(text, sizeof text, " %s ", notice),
                 filled(SOOT, GOLD));
}

static const char *way_out_of_dead_end(const struct play *play)
{
    const struct game *game = &play->game;
    if (!game_allows(game, CAN_SHUFFLE))
        return N_(
            "No pair is left. {review} shows why; {undo} undoes, and {restart} starts again.");
    if (game->steps_played == 0)
        return N_("No pair is left. Shuffle with {shuffle}.");
    if (game_allows(game, CAN_REWIND) &&
        link_advisor_verdict(&play->aids.advisor.link, game->steps_played - 1) == LINK_LOST)
        return N_("No pair is left, and one undo will not do. Rewind with {rewind}, or shuffle "
                  "with {shuffle}.");
    return N_("No pair is left. Undo with {undo}, or shuffle with {shuffle}.");
}

static void draw_bottom(const struct game_screen *screen)
{
    struct display *display = screen->screen.display;
    struct canvas *canvas = &display->canvas;
    const struct play *play = &screen->shown.play;
    const struct game *game = &play->game;
    const struct method_guide *guide = aids_explanation(&play->aids, game);
    struct hint hints[1 + ACTION_COUNT];
    struct hint *own_hints = hints;
    char watchers[LINE_BYTES];
    char text[LINE_BYTES];
    if (play->services->watchers > 0) {
        text_format(watchers, sizeof watchers, _("%d watching"), play->services->watchers);
        *own_hints++ = (struct hint){ACTION_WATCHERS, watchers};
    }
    game_screen_choose_hints(screen, own_hints);
    bool explains = guide && !play->is_paused && !screen->shown.view.slide.shows_goal;
    char status[LINE_BYTES] = "";
    if (!explains)
        with_keys(status, sizeof status, text_or(status_of(screen, text), ""));
    draw_bottom_lines(display, hints, status);
    if (display->message[0] || display->saving_trouble[0] || play->aids.request.waits)
        return;

    /* These have colours of their own, and so are no status. */
    struct rect line = {0, canvas->height - 2, canvas->width, 1};
    if (explains)
        draw_centred(canvas, line, 0, caption_of(text, guide), bold(GOLD));
    else if (play->aids.is_auto_solving)
        draw_progress(play, canvas, line);
    else if (game->status == GAME_LOST && !game_is_over(game))
        draw_centred(canvas, line, 0, with_keys(text, sizeof text, _(way_out_of_dead_end(play))),
                     tone_pen(TONE_BAD));
}

void game_screen_draw(const struct screen *base, struct canvas *canvas)
{
    const struct game_screen *screen = (const struct game_screen *)base;
    const struct shown_game *shown = &screen->shown;
    const struct decor *decor = screen->decor;
    if (decor->draw_surroundings)
        decor->draw_surroundings(shown);
    if (shown->play.is_paused)
        draw_pause(canvas, shown->board_area, &shown->play.services->line);
    else if (play_countdown(&shown->play) > 0)
        draw_countdown(canvas, body_of(canvas), play_countdown(&shown->play));
    else if (decor->draw_body)
        decor->draw_body(shown);
    else
        draw_board(screen, shown->board_area);
    decor->draw_top_line(shown);
    if (is_before(base->display, screen->shows_unranked_until))
        draw_unranked_notice(&shown->play.game, canvas);
    draw_bottom(screen);
}
