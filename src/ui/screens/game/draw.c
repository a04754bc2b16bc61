/* Draws a game: the board, the key bar and the message line here, and the rest by its decor. */
#include "ui/screens/game/screen.h"

#include "play/aids.h"
#include "system/language.h"
#include "ui/board/confetti.h"
#include "ui/board/link_labels.h"
#include "ui/screens/game/captions.h"
#include "ui/screens/game/help.h"
#include "ui/widgets/names.h"

enum {
    METER_WIDTH = 16,
    DOUBLE_CLICK_MS = 500
};

static bool is_known_to_be_lost(const struct play *play, const struct display *display)
{
    return play->game.status == GAME_LOST ||
           (display_setting(display, SETTING_COACH) && game_allows(&play->game, CAN_SEE_ANALYSIS) &&
            advisor_verdict(&play->advisor, &play->game) == LINK_LOST);
}

/* The most useful first. */
static const struct hint *hints_in_play(const struct game_screen *screen)
{
    static const struct hint usual[] = {
        HINT(TIP), HINT(AUTO),  HINT(UNDO), HINT(LABELS), HINT(SHUFFLE), HINT(VIEW), HINT(NUMBERS),
        HINT(NEW), HINT(PAUSE), HINT(HELP), {0}};
    static const struct hint lost[] = {HINT(REWIND), HINT(UNDO),    HINT(SHUFFLE), HINT(AUTO),
                                       HINT(NEW),    HINT(RESTART), HINT(HELP),    {0}};
    static const struct hint stuck[] = {HINT(REVIEW), HINT(UNDO), HINT(RESTART), HINT(HELP), {0}};
    static const struct hint automatic[] = {{ACTION_AUTO, N_("take over")},
                                            HINT(METHOD),
                                            HINT(FASTER),
                                            HINT(SLOWER),
                                            HINT(STEP),
                                            HINT(PAUSE),
                                            HINT(HELP),
                                            {0}};
    static const struct hint by_method[] = {{ACTION_AUTO, N_("take over")},
                                            HINT(WHOLE_STEP),
                                            HINT(STEP),
                                            HINT(METHOD),
                                            HINT(FASTER),
                                            HINT(SLOWER),
                                            HINT(PAUSE),
                                            HINT(HELP),
                                            {0}};
    static const struct hint paused[] = {{ACTION_PAUSE, N_("go on")}, HINT(HELP), {0}};
    static const struct hint over[] = {
        HINT(NEW), {ACTION_RESTART, N_("play it again")}, HINT(REVIEW), {0}};
    const struct play *play = &screen->play;
    if (game_is_over(&play->game))
        return over;
    if (play->is_paused || aids_is_auto_solving(play))
        return play->is_paused ? paused : play->advisor.uses_method ? by_method : automatic;
    if (screen->decor->hints)
        return screen->decor->hints;
    if (play->game.status == GAME_LOST && !game_allows(&play->game, CAN_SHUFFLE))
        return stuck;
    bool is_lost = is_known_to_be_lost(play, screen->screen.display);
    return is_lost && game_allows(&play->game, CAN_REWIND) ? lost : usual;
}

static void drop_keys_that_type(const struct game_screen *screen, struct hint *hints)
{
    struct hint *kept = hints;
    for (; hints->action != ACTION_NONE; hints++)
        if (!link_row_of_key(keymap[hints->action].keys[0]) ||
            !game_screen_labels_take(screen, keymap[hints->action].keys[0]))
            *kept++ = *hints;
    *kept = *hints;
}

static void choose_hints(const struct game_screen *screen, struct hint hints[ACTION_COUNT])
{
    const struct play *play = &screen->play;
    const struct rules *rules = &play->game.rules;
    hints[1] = (struct hint){0};
    if (screen->armed && !game_is_over(&play->game)) {
        /* The question may have come from the help, and the mouse needs a place to answer. */
        hints[0] = (struct hint){screen->armed, NULL};
    } else if (game_is_over(&play->game) && screen->decor->go_on) {
        hints[0] = (struct hint){ACTION_PICK, screen->decor->go_on_word};
        if (game_allows(&play->game, CAN_REVIEW))
            keep_offered(hints + 1, hints_in_play(screen), rules->mode, rules->puzzle);
    } else if (play_waits_to_go_on(play)) {
        hints[0] = (struct hint){ACTION_PICK, N_("next stage")};
    } else {
        bool offers_lesson =
            screen->offers_lesson && play->game.event_count == 0 && !play->is_paused;
        hints[0] = (struct hint)HINT(LESSON);
        keep_offered(hints + offers_lesson, hints_in_play(screen), rules->mode, rules->puzzle);
    }
    drop_keys_that_type(screen, hints);
}

static void draw_progress(const struct play *play, struct canvas *canvas)
{
    const struct auto_solver *solver = &play->auto_solver;
    struct advice advice = advisor_advice(&play->advisor, &play->game);
    char text[LINE_BYTES];
    char speed[LINE_BYTES];
    int total = solver->done + advice.count;
    text_format(text, sizeof text, _("Auto-solve: move %d of %d · %s"), solver->done, total,
                auto_solve_pace(play, speed));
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
                   (double)solver->done / total, SKY);
        canvas_text(canvas, line.x + METER_WIDTH + 2, line.y, text, plain(SKY));
    }
}

/* What to say when there is no message. May be NULL. */
static const char *status_of(const struct game_screen *screen, struct rect area,
                             char buffer[LINE_BYTES])
{
    const struct play *play = &screen->play;
    const struct game *game = &play->game;
    if (game->status != GAME_PLAYING || play->is_paused || play->mover || play_waits_to_go_on(play))
        return play->request.waits ? _("Thinking…") : NULL;
    if (play->request.waits)
        return _("Thinking…");
    if (screen->view.slide.shows_goal)
        return with_keys(buffer, LINE_BYTES,
                         _("This is the goal. {view} goes back to your board."));
    const char *special =
        screen->decor->status ? screen->decor->status(play, screen->screen.display, buffer) : NULL;
    if (!special && !game_is_link(game))
        special = slide_view_why_no_picture(&screen->view.slide, &screen->screen.display->canvas,
                                            &game->board.slide, area, buffer);
    if (special)
        return special;
    if (screen->view.link.labelling)
        return with_keys(buffer, LINE_BYTES,
                         screen->view.link.pick.row
                             ? _("Type the digit of its partner. {back} ends the labels.")
                             : _("Type a tile's row, then its column. {back} ends the labels."));
    if (game_is_link(game) && link_odd_kind(&game->board.link))
        return _("A kind has an odd number of tiles, so this board cannot be won.");
    if (game_is_link(game) && game_shift(game) != SHIFT_NONE)
        return text_format(buffer, LINE_BYTES, _("After each pair, %s."),
                           shift_description(game_shift(game)));
    if (game->step_count > 0)
        return NULL;
    if (screen->offers_lesson)
        return with_keys(buffer, LINE_BYTES,
                         game_is_link(game) ? _("Pick two alike, joined by a line of two corners "
                                                "at most. {lesson} opens a lesson.")
                                            : _("Slide tiles into the gap, by arrow or click. New "
                                                "to it? {lesson} opens a lesson."));
    return game_is_link(game) ? _("Pick two alike that a line with at most two corners can join.")
                              : _("Slide tiles into the gap with the arrow keys, or click them.");
}

static struct finale finale_of(const struct game_screen *screen)
{
    const struct game *game = &screen->play.game;
    struct finale finale = {.emblem = game->status == GAME_WON ? EMBLEM_TROPHY : EMBLEM_HOURGLASS};
    if (game->status == GAME_WON)
        format_time(finale.figure, game->time, false);
    screen->decor->add_panel(&screen->play, &finale.lines);
    if (screen->decor->adorn)
        screen->decor->adorn(&screen->play, &finale);
    return finale;
}

/* A finished sliding board is the prize, and stays. What is left of a Link-Up board is not. */
static void draw_ending(const struct game_screen *screen, struct rect area)
{
    struct display *display = screen->screen.display;
    struct canvas *canvas = &display->canvas;
    const struct game *game = &screen->play.game;
    struct finale finale = finale_of(screen);
    bool is_glad = game->status != GAME_LOST;
    bool shows_board = !game_is_link(game) && !screen->decor->hides_board_when_over;
    /* From behind the board, which is on the left, or else from behind the card. */
    draw_rays(canvas, area, area.x + area.width / (shows_board ? 3 : 2), is_glad);
    draw_confetti(display, area, screen->celebration);
    if (game_is_link(game) && is_glad)
        draw_strewn_tiles(display, area, finale_place(canvas, area, &finale), &game->positions[0],
                          screen->celebration);
    if (!shows_board) {
        draw_finale(canvas, area, &finale);
        return;
    }
    struct rect side = view_draw(&screen->view, display, game, area, true);
    if (side.width < area.width)
        draw_finale(canvas, side, &finale);
    else
        draw_panel(canvas, area, &finale.lines);
}

static void draw_board(const struct game_screen *screen, struct rect area)
{
    struct display *display = screen->screen.display;
    const struct play *play = &screen->play;
    const struct game *game = &play->game;
    bool is_over = game_is_over(game);
    if ((is_over || play_waits_to_go_on(play)) &&
        !is_before(display, link_view_rests_at(&screen->view.link))) {
        draw_ending(screen, area);
    } else {
        view_draw(&screen->view, display, game, area, false);
        if (screen->decor->draw_over_board)
            screen->decor->draw_over_board(play, display, &screen->view.link, area);
    }
    /* Not at once, or a double click on the last tile would skip the tally. */
    if (play_waits_to_go_on(play) && display->now >= screen->celebration.start + DOUBLE_CLICK_MS)
        canvas_add_hotspot(&display->canvas, area, ACTION_PICK, -1);
    display->wants_hover = !game_is_link(game) &&
                           display_setting(display, SETTING_POINTER) == POINTER_HOVER && !is_over;
}

static void draw_pause(struct canvas *canvas, struct rect area)
{
    struct lines panel = {0};
    char text[LINE_BYTES];
    lines_add(&panel, TONE_BRIGHT, "%s", _("Paused"));
    lines_add_gap(&panel);
    lines_add(&panel, TONE_PLAIN, "%s",
              with_keys(text, sizeof text, _("Press {pause} or click to go on.")));
    draw_panel(canvas, area, &panel);
    canvas_add_hotspot(canvas, area, ACTION_PAUSE, -1);
}

/* Under the top line, because an aid often has something to say on the message line. */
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
        link_advisor_verdict(&play->advisor.link, game->steps_played - 1) == LINK_LOST)
        return N_("No pair is left, and one undo will not do. Rewind with {rewind}, or shuffle "
                  "with {shuffle}.");
    return N_("No pair is left. Undo with {undo}, or shuffle with {shuffle}.");
}

static void draw_bottom(const struct game_screen *screen, struct rect area)
{
    struct display *display = screen->screen.display;
    const struct play *play = &screen->play;
    const struct game *game = &play->game;
    char watchers[LINE_BYTES];
    char text[LINE_BYTES];
    struct hint hints[1 + ACTION_COUNT] = {
        {ACTION_WATCHERS,
         text_format(watchers, sizeof watchers, _("%d watching"), play->services->watchers)}};
    choose_hints(screen, hints + (play->services->watchers > 0));
    bool explains = aids_explanation(play) && !play->is_paused && !screen->view.slide.shows_goal;
    draw_bottom_lines(display, hints, explains ? NULL : status_of(screen, area, text));
    if (display->message[0] || display->saving_trouble[0] || play->request.waits)
        return;
    if (explains)
        draw_centred(&display->canvas, body_of(&display->canvas), body_of(&display->canvas).height,
                     caption_of(text, aids_explanation(play)), bold(GOLD));
    else if (aids_is_auto_solving(play))
        draw_progress(play, &display->canvas);
    else if (game->status == GAME_LOST && !game_is_over(game))
        draw_centred(&display->canvas, area, area.height,
                     with_keys(text, sizeof text, _(way_out_of_dead_end(play))),
                     tone_pen(TONE_BAD));
}

void game_screen_draw(struct screen *base, struct canvas *canvas)
{
    const struct game_screen *screen = (struct game_screen *)base;
    const struct decor *decor = screen->decor;
    const struct play *play = &screen->play;
    struct rect area = body_of(canvas);
    if (decor->draw_surroundings)
        area = decor->draw_surroundings(play, base->display, area);
    if (!view_require(canvas, &play->game, area) || canvas->needed_width)
        return;
    if (play->is_paused)
        draw_pause(canvas, area);
    else
        draw_board(screen, area);
    decor->draw_top_line(play, base->display);
    if (is_before(base->display, screen->shows_unranked_until))
        draw_unranked_notice(&play->game, canvas);
    draw_bottom(screen, area);
}
