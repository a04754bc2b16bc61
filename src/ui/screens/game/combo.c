/* The points that a pair has just earned, and the time that is left to keep a combo going. */
#include "ui/screens/game/screen.h"

#include "system/language.h"

enum {
    POINTS_MS = 1200,
    COMBO_STEPS = 12
};

/* How much of the time for the combo's next pair is left, from 0 to COMBO_STEPS. */
static int combo_steps_left(const struct play *play, struct display *display)
{
    const struct score *score = &play->game.score;
    const int step_ms = COMBO_MS / COMBO_STEPS;
    int64_t left = score->last_pair + COMBO_MS - play->clock.elapsed;
    /* A crowded host has no frames to spare for this. */
    if (score->combo == 0 || !play->clock.runs || left <= 0 || display->is_hurried)
        return 0;
    wake_for_countdown(display, left, step_ms);
    return (int)((left - 1) / step_ms) + 1;
}

/* A badge lies in the middle of its cell, unless the link or a tile is in its way. */
static void draw_badge(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                       int rows_down, const char *text, struct pen pen)
{
    char padded[LINE_BYTES];
    struct rect rect = link_cell_rect(layout, cell);
    if (text_width(text) + 2 < rect.width)
        text = text_format(padded, sizeof padded, " %s ", text);
    canvas_text(canvas, rect.x + max_int(0, (rect.width - text_width(text)) / 2),
                link_middle_of(layout->set, rect).y + rows_down, text, pen);
}

/* How many rows a badge at one `end` of the link moves down. The link goes on to `next`. */
static int badge_offset(const struct link_board *board, const struct link_layout *layout,
                        bool is_moving, struct cell end, struct cell next)
{
    if (is_moving)
        return next.row > end.row ? -1 : 1;
    return link_has_tile(board, end) ? layout->first.height / 2 : 0;
}

/* The points are where the second tile was, and the combo where the first was. */
void game_screen_draw_points(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct link_view *view = &shown->view.link;
    struct display *display = shown->display;
    const struct link_board *board = &play->game.board.link;
    const struct score *score = &play->game.score;
    const struct link_path *path = &view->path;
    struct canvas *canvas = &display->canvas;
    int steps = combo_steps_left(play, display);
    if (steps == 0 || path->count == 0)
        return;
    struct link_layout layout =
        link_view_layout(display, &play->game.positions[0], shown->board_area);
    struct link_pair pair = link_view_last_pair(view);
    bool is_fresh =
        is_before(display, display->now + score->last_pair + POINTS_MS - play->clock.elapsed);
    bool is_moving = is_before(display, link_view_rests_at(view));
    bool has_room = !is_moving && !link_has_tile(board, pair.from);
    bool is_low = layout.first.height == 1;
    char text[LINE_BYTES];
    if (has_room || (is_fresh && score->combo > 1 && !is_low))
        draw_badge(canvas, &layout, pair.from,
                   badge_offset(board, &layout, is_moving, pair.from, path->points[1]),
                   text_format(text, sizeof text, "×%d", score->combo),
                   (struct pen){SKY, NIGHT, STYLE_BOLD});
    if (has_room && !is_low) {
        struct rect cell = link_cell_rect(&layout, pair.from);
        int inset = cell.width / 8;
        draw_meter(canvas,
                   (struct rect){cell.x + inset, link_middle_of(layout.set, cell).y + 1,
                                 cell.width - 2 * inset, 1},
                   (double)steps / COMBO_STEPS, SKY);
    }
    if (is_fresh && (!is_low || (!is_moving && !link_has_tile(board, pair.to))))
        draw_badge(canvas, &layout, pair.to,
                   badge_offset(board, &layout, is_moving, pair.to, path->points[path->count - 2]),
                   text_format(text, sizeof text, "+%d", score->pair_points + score->combo_points),
                   (struct pen){SOOT, GOLD, STYLE_FILLED | STYLE_BOLD});
}

/* The combo has a second meter here, because a tile may have slid over the one on the board. */
const char *game_screen_combo_status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    int combo = shown->play.game.score.combo;
    int steps = combo_steps_left(&shown->play, shown->display);
    if (combo < 2 || steps == 0)
        return NULL;
    text_format(buffer, LINE_BYTES, _("Combo ×%d"), combo);
    text_append(buffer, LINE_BYTES, " ");
    for (int step = 0; step < COMBO_STEPS; step++)
        text_append(buffer, LINE_BYTES, step < steps ? "━" : "·");
    return buffer;
}
