/* A speed run: the times beside the board, and no finale between one scramble and the next. */
#include "ui/screens/game/decors/decor.h"

#include "core/notation/boards.h"
#include "core/notation/moves.h"
#include "system/language.h"
#include "ui/screens/game/decors/speed_panel.h"
#include "ui/widgets/names.h"

#include <string.h>

enum {
    LEAST_GAP = 2,
    MOST_GAP = 10,
    MOST_NOTATION_WIDTH = 76
};

/* The scramble on one line, and on the next the moves so far, by runs: R2DL3. */
static void write_notation(struct text *out, const struct game *game)
{
    int times = 0;
    slide_write_board(out, &game->dealt.slide);
    text_add_char(out, '\n');
    for (int step = 0; step < game->steps_played; step++) {
        enum slide_move move = game_step(game, step)->slide;
        times++;
        if (step + 1 == game->steps_played || game_step(game, step + 1)->slide != move) {
            slide_write_move(out, move, times);
            times = 0;
        }
    }
}

static void show_and_copy_notation(struct shown_game *shown)
{
    struct display *display = shown->display;
    text_clear(&display->to_copy);
    write_notation(&display->to_copy, &shown->play.game);
    if (display->to_copy.failed) {
        text_free(&display->to_copy);
        say_out_of_memory(display);
        return;
    }
    shown->shows_notation = true;
    say(display, TONE_GOOD, "%s", _("Copied, if your terminal allows it."));
}

static enum action act(struct shown_game *shown, enum action action)
{
    bool showed_notation = shown->shows_notation;
    shown->shows_notation = false;
    switch (action) {
    case ACTION_SCRAMBLE:
    case ACTION_PICK:
    case ACTION_NEW:
        if (play_is_in_solve(&shown->play))
            say(shown->display, TONE_BAD, "%s",
                _("That solve was left unfinished, and counts as a DNF."));
        return ACTION_NEW;
    case ACTION_COPY:
        if (!showed_notation)
            show_and_copy_notation(shown);
        return ACTION_NONE;
    case ACTION_NEXT:
        shown->shows_other_hands = !shown->shows_other_hands;
        return ACTION_NONE;
    case ACTION_VIEW:
    case ACTION_NUMBERS:
        /* There is no picture. */
        return ACTION_NONE;
    default:
        return action;
    }
}

static enum hands hands_shown(const struct shown_game *shown)
{
    enum hands hands = shown->play.speed_run.hands;
    if (!shown->shows_other_hands)
        return hands;
    return hands == HANDS_ON_KEYBOARD ? HANDS_ON_POINTER : HANDS_ON_KEYBOARD;
}

/* Either has no width if it does not show. */
struct arrangement {
    struct rect board, panel;
};

/* Where both do not fit, the panel takes the place of a solved board. */
static struct arrangement arrange(const struct shown_game *shown)
{
    const struct game *game = &shown->play.game;
    struct rect body = shown->board_area;
    if (body.height < SPEED_PANEL_HEIGHT)
        return (struct arrangement){.board = body};
    struct rect room = {body.x, body.y, body.width - SPEED_PANEL_WIDTH - LEAST_GAP - 1,
                        body.height};
    struct rect board = slide_view_place_alone(&shown->view.slide, &shown->display->canvas,
                                               &game->board.slide, room);
    if (board.width <= room.width) {
        int gap =
            clamp_int((body.width - board.width - SPEED_PANEL_WIDTH) / 3, LEAST_GAP, MOST_GAP);
        board.x = rect_centred(body, board.width + gap + SPEED_PANEL_WIDTH, 1).x;
        return (struct arrangement){
            board, {board.x + board.width + gap, body.y, SPEED_PANEL_WIDTH, body.height}};
    }
    if (game_is_over(game) || shown->shows_other_hands)
        return (struct arrangement){.panel = body};
    return (struct arrangement){.board = body};
}

static int rows_for(const char *text, int width)
{
    return max_int(1, ((int)strlen(text) + width - 1) / width);
}

/* The text is ASCII, and is cut at the edge, so that selecting it by hand adds nothing. */
static void draw_block(struct canvas *canvas, struct rect area, const char *title, const char *text)
{
    canvas_text(canvas, area.x, area.y, title, bold(GOLD));
    for (int i = 0; text[i] && i < area.width * area.height; i++)
        canvas_put(canvas, area.x + i % area.width, area.y + 1 + i / area.width,
                   i == area.width * area.height - 1 && text[i + 1] ? L'…' : (uint32_t)text[i],
                   plain(CHALK));
}

/* What has no room ends in an ellipsis. */
static void draw_notation(struct canvas *canvas, struct rect area, const char *scramble,
                          const char *solution)
{
    int width = min_int(MOST_NOTATION_WIDTH, area.width - 4);
    int room = area.height - 5;
    int first = min_int(rows_for(scramble, width), room - 1);
    int second = min_int(rows_for(solution, width), room - first);
    struct rect box = rect_centred(area, width + 4, first + second + 5);
    canvas_fill(canvas, box, ' ', paper(NIGHT));
    draw_frame(canvas, box, false, plain(GOLD));
    canvas_add_hotspot(canvas, area, ACTION_BACK, -1);
    draw_block(canvas, (struct rect){box.x + 2, box.y + 1, width, first}, _("Scramble"), scramble);
    draw_block(canvas, (struct rect){box.x + 2, box.y + 3 + first, width, second}, _("Solution"),
               solution);
}

static void draw_body(const struct shown_game *shown)
{
    struct canvas *canvas = &shown->display->canvas;
    const struct game *game = &shown->play.game;
    struct arrangement places = arrange(shown);
    if (places.board.width > 0)
        slide_view_draw_alone(&shown->view.slide, shown->display, &game->board.slide, places.board);
    if (places.panel.width > 0)
        draw_speed_panel(canvas, places.panel, &shown->play, hands_shown(shown));
    if (!shown->shows_notation)
        return;
    struct text notation = {0};
    write_notation(&notation, game);
    if (!notation.failed) {
        char *line_end = strchr(notation.data, '\n');
        *line_end = '\0';
        draw_notation(canvas, shown->board_area, notation.data, line_end + 1);
    }
    text_free(&notation);
}

static void draw_top(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    struct lines figures = {0};
    char title[LINE_BYTES];
    char time[TIME_BYTES];
    add_moves_figure(&figures, &play->game);
    if (arrange(shown).panel.width == 0)
        add_average_figures(&figures, &play->speed_run.times[hands_shown(shown)]);
    draw_top_line(&shown->display->canvas, name_board(title, sizeof title, &play->game.rules),
                  &figures, format_time(time, play->clock.elapsed, game_is_over(&play->game)));
    if (play->clock.runs)
        wake_for_clock(shown->display, play->clock.elapsed);
}

static const char *status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    if (shown->play.game.step_count > 0)
        return NULL;
    return text_format(buffer, LINE_BYTES, "%s",
                       _("Look as long as you like. The clock starts with the first move."));
}

static const struct hint hints[] = {HINT(SCRAMBLE), HINT(COPY), HINT(REVIEW),
                                    HINT(COLOURS),  HINT(HELP), {0}};
static const struct hint help_keys[] = {HINT(MOVE),
                                        {ACTION_SCRAMBLE, N_("next scramble")},
                                        HINT(COPY),
                                        {ACTION_COLOURS, N_("colour by rows or by fringe")},
                                        {ACTION_NEXT, N_("keyboard or pointer times")},
                                        HINT(REVIEW),
                                        HINT(HELP),
                                        HINT(BACK),
                                        {ACTION_QUIT, N_("quit")},
                                        {0}};

const struct decor speed_decor = {
    .draw_top_line = draw_top,
    .draw_body = draw_body,
    .status = status,
    .act = act,
    .keys = KEYS_OF_SPEED_RUN,
    .hints = hints,
    .help_keys = help_keys,
    .rules_in_brief =
        N_("The clock runs from the first move, and does not stop. A solve that you leave is "
           "a DNF. The averages ao5 and ao12 leave out the best and the worst solve, and "
           "ao100 five of each."),
    .shows_only_numbers = true,
};
