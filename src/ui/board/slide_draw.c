#include "ui/board/slide_view.h"

#include "base/numbers.h"
#include "system/language.h"
#include "ui/board/slab.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets/widgets.h"

#include <assert.h>
#include <math.h>

enum {
    GLIDE_FRAMES = 3, /* more would cost too much on a slow line */
    WIN_FRAMES = 6,
    SIDE_WIDTH = 30,
    LEAST_PICTURE_HEIGHT = 3,
    MOST_NUMBER_HEIGHT = 10,
    MOST_PICTURE_HEIGHT = 20,
};

struct layout {
    struct rect first; /* the top left cell, gap included */
    struct rect side;
    bool has_picture;
};

static int tile_width(const struct slide_board *board, int height)
{
    return max_int(2 * height, count_digits(slide_cells(board)) + min_int(height, 3));
}

/* The area includes the tray's rim. */
static struct rect area_for(const struct slide_board *board, int height)
{
    return (struct rect){0, 0, board->width * tile_width(board, height) + 1,
                         board->height * height + 1};
}

struct rect slide_least_area(const struct slide_board *board)
{
    return area_for(board, 1);
}

static int tallest_tile(const struct slide_board *board, int width, int height, int limit)
{
    while (limit > 1 &&
           (area_for(board, limit).width > width || area_for(board, limit).height > height))
        limit--;
    return limit;
}

/* The side panel may cost the tiles some size, but never their picture or their edges. */
static struct layout lay_out(const struct slide_board *board, struct rect area, bool wants_picture,
                             bool needs_side)
{
    int limit = wants_picture ? MOST_PICTURE_HEIGHT : MOST_NUMBER_HEIGHT;
    int alone = tallest_tile(board, area.width, area.height, limit);
    int beside = tallest_tile(board, area.width - SIDE_WIDTH - 2, area.height, limit);
    bool has_side = beside >= min_int(alone, LEAST_PICTURE_HEIGHT) &&
                    area_for(board, beside).width + SIDE_WIDTH + 2 <= area.width;
    int height = has_side ? beside : alone;
    struct rect tray = area_for(board, height);
    bool has_picture = wants_picture && height >= LEAST_PICTURE_HEIGHT;
    int room = area.width - tray.width - 2;
    int goal_width = has_picture ? 0 : area_for(board, 1).width;
    int side_width = 0;
    int gap = 0;
    /* A side with no room for the goal would only push the board off centre. */
    if (has_side && (needs_side || goal_width <= room)) {
        side_width = clamp_int(max_int(tray.width * 3 / 5, goal_width), SIDE_WIDTH, room);
        gap = clamp_int((area.width - tray.width - side_width) / 3, 1, 6);
    }
    struct rect all = rect_centred(area, tray.width + gap + side_width, tray.height);
    return (struct layout){{all.x + 1, all.y + 1, tile_width(board, height), height},
                           {all.x + tray.width + gap, area.y, side_width, area.height},
                           has_picture};
}

static struct rect cell_rect(const struct slide_board *board, struct rect first, int cell)
{
    return (struct rect){first.x + cell % board->width * first.width,
                         first.y + cell / board->width * first.height, first.width, first.height};
}

/* The last gaps are the rim on the right and at the bottom, so the rest of it fades as they close.
 * The blank is hatched, as no piece of a picture is. */
static void draw_tray(struct canvas *canvas, const struct slide_board *board, struct rect first,
                      double gap_closed)
{
    uint32_t colour = colour_mix(SLATE, NIGHT, gap_closed);
    struct rect tray = {first.x, first.y, board->width * first.width, board->height * first.height};
    struct rect blank = cell_rect(board, first, board->black_index);
    canvas_fill(canvas, tray, ' ', paper(colour));
    canvas_fill(canvas, (struct rect){tray.x, tray.y - 1, tray.width, 1}, L'▂', plain(colour));
    canvas_fill(canvas, (struct rect){tray.x - 1, tray.y, 1, tray.height}, L'▐', plain(colour));
    for (int y = 0; y < blank.height; y++)
        for (int x = 0; x < blank.width - 1; x++)
            canvas_put(canvas, blank.x + x, blank.y + y, (x + y) % 2 ? ' ' : L'╱', plain(RULE));
}

/* Puts a tile that is still on its way back by the part of the way that is left. */
static void hold_back(const struct slide_view *view, const struct slide_board *board, int cell,
                      int frame, struct slide_tile *tile)
{
    enum slide_move back;
    int distance = slide_run_to(board, cell, &back);
    if (distance == 0 || distance > view->glide_count || back != slide_opposite(view->glide_move))
        return;
    /* A glide is fast at first, so that the key feels instant. */
    static const int percent_left[GLIDE_FRAMES + 1] = {60, 30, 10, 0};
    static const struct direction ways[] = {[SLIDE_UP] = {0, -1},
                                            [SLIDE_DOWN] = {0, 1},
                                            [SLIDE_LEFT] = {-1, 0},
                                            [SLIDE_RIGHT] = {1, 0}};
    assert(frame <= GLIDE_FRAMES);
    tile->shift_x = ways[back].across * percent_left[frame];
    tile->shift_y = ways[back].down * percent_left[frame];
}

/* The key that slides the tile in that cell. */
static enum slide_move arrow_for(const struct display *display, const struct slide_board *board,
                                 int cell)
{
    enum slide_move move;
    if (!slide_run_to(board, cell, &move))
        return SLIDE_NO_MOVE;
    return display_setting(display, SETTING_REVERSE) ? slide_opposite(move) : move;
}

static void mark_tile(const struct slide_view *view, struct display *display,
                      const struct slide_board *board, int cell, struct slide_tile *tile)
{
    /* The method's captions name tiles by their numbers. */
    tile->numbered = display_setting(display, SETTING_NUMBERS) ||
                     view->pieces.looks_alike[tile->number] || view->tile_due > 0;
    tile->refused = tile->number == view->refused && is_before(display, view->refused_until);
    if (tile->number == view->tipped)
        tile->tip = arrow_for(display, board, cell);
    tile->is_carried = tile->number == view->aim.tile;
    tile->is_finished = tile->number == cell + 1 && !tile->refused && tile->tip == SLIDE_NO_MOVE &&
                        method_has_finished(board, view->tile_due, cell);
}

/* Brackets round the cell that the method is taking a tile to, in the gaps on either side. */
static void draw_target(struct canvas *canvas, struct rect cell)
{
    const struct pen pen = {GOLD, NIGHT, STYLE_BOLD};
    for (int row = 0; row < cell.height; row++) {
        const wchar_t *sides = L"┃┃";
        if (row == slab_text_row(cell.height))
            sides = L"▸◂";
        else if (row == 0)
            sides = L"┏┓";
        else if (row == cell.height - 1)
            sides = L"┗┛";
        canvas_put(canvas, cell.x - 1, cell.y + row, sides[0], pen);
        canvas_put(canvas, cell.x + cell.width - 1, cell.y + row, sides[1], pen);
    }
}

static void draw_tiles(const struct slide_view *view, struct display *display,
                       const struct slide_board *board, const struct layout *layout)
{
    int glide_frame =
        view->shows_goal ? GLIDE_FRAMES : motion_frame(display, view->glide, GLIDE_FRAMES);
    bool is_whole = slide_is_solved(board) && glide_frame == GLIDE_FRAMES;
    /* On a win the last tile fades in as this goes to 1, and the gaps close as it goes on to 2. */
    double finish = is_whole ? 2.0 * motion_frame(display, view->win, WIN_FRAMES) / WIN_FRAMES : 0;
    double gap_closed = fmax(0, finish - 1);
    if (layout->has_picture)
        draw_tray(&display->canvas, board, layout->first, gap_closed);
    for (int cell = 0; cell < slide_cells(board); cell++) {
        struct rect rect = cell_rect(board, layout->first, cell);
        struct slide_tile tile = slide_tile_on(rect, board->tiles[cell]);
        tile.is_coloured_by_row = display_setting(display, SETTING_COLOURS) == COLOURS_BY_ROWS;
        canvas_add_hotspot(&display->canvas, rect, ACTION_CLICK, cell);
        if (tile.number == 0 && (finish == 0 || (view->shows_goal && !layout->has_picture)))
            continue;
        if (tile.number == 0) {
            tile.number = slide_cells(board);
            tile.faded = fmax(0, 1 - finish);
        } else if (!is_whole) {
            mark_tile(view, display, board, cell, &tile);
            hold_back(view, board, cell, glide_frame, &tile);
        }
        tile.gap_closed = gap_closed;
        if (layout->has_picture)
            draw_picture_tile(&display->canvas, &view->pieces, tile);
        else
            draw_number_tile(&display->canvas, board, tile);
    }
    if (view->tile_due > 0 && !view->shows_goal)
        draw_target(&display->canvas, cell_rect(board, layout->first, view->aim.target));
}

static void draw_goal_beside(const struct slide_view *view, struct display *display,
                             const struct slide_board *board, struct rect side, bool as_picture)
{
    struct canvas *canvas = &display->canvas;
    int height = tallest_tile(board, side.width - 2, side.height - 4, 2);
    struct rect goal = area_for(board, height);
    if (as_picture) {
        goal.width = min_int(side.width - 2, 2 * (side.height - 4) * board->width / board->height);
        goal.height = goal.width * board->height / board->width / 2;
    }
    if (goal.width > side.width || goal.height + 2 > side.height)
        return;
    goal = rect_centred(side, goal.width, goal.height);
    draw_centred(canvas, side, goal.y - side.y - 1, _("Goal"), plain(QUIET));
    canvas_add_hotspot(canvas, goal, ACTION_VIEW, -1);
    if (as_picture) {
        canvas_place(canvas, goal, sprite_of(view->picture.artwork));
        return;
    }
    struct rect first = {goal.x + 1, goal.y + 1, tile_width(board, height), height};
    for (int cell = 0; cell < slide_cells(board) - 1; cell++) {
        struct slide_tile tile = slide_tile_on(cell_rect(board, first, cell), cell + 1);
        tile.is_coloured_by_row = display_setting(display, SETTING_COLOURS) == COLOURS_BY_ROWS;
        draw_number_tile(canvas, board, tile);
    }
}

const char *slide_view_why_no_picture(const struct slide_view *view, const struct canvas *canvas,
                                      const struct slide_board *board, struct rect area,
                                      char buffer[LINE_BYTES])
{
    struct rect needed = area_for(board, LEAST_PICTURE_HEIGHT);
    if (artwork_is_blank(&view->picture.artwork))
        return NULL;
    if (canvas->look.keeps_wide_characters)
        return _("The picture needs your terminal's ambiguous-width characters to be narrow.");
    if (!look_has_half_blocks(canvas->look))
        return _("The picture needs block characters: a terminal window, and a UTF-8 locale.");
    if (canvas->look.depth == DEPTH_NONE)
        return _("The picture needs colour, which is off.");
    if (!look_has_pictures(canvas->look))
        return _("The picture needs 256 colours: try TERM=xterm-256color.");
    if (needed.width <= area.width && needed.height <= area.height)
        return NULL;
    return text_format(buffer, LINE_BYTES,
                       _("The picture needs a window of %dx%d: enlarge it, or shrink the font."),
                       needed.width + canvas->width - area.width,
                       needed.height + canvas->height - area.height);
}

static bool can_show_picture(const struct slide_view *view, const struct canvas *canvas)
{
    return look_has_pictures(canvas->look) && !artwork_is_blank(&view->picture.artwork);
}

struct rect slide_view_place_alone(const struct slide_view *view, const struct canvas *canvas,
                                   const struct slide_board *board, struct rect area)
{
    int limit = can_show_picture(view, canvas) ? MOST_PICTURE_HEIGHT : MOST_NUMBER_HEIGHT;
    struct rect tray = area_for(board, tallest_tile(board, area.width, area.height, limit));
    return rect_centred(area, tray.width, tray.height);
}

void slide_view_draw_alone(const struct slide_view *view, struct display *display,
                           const struct slide_board *board, struct rect area)
{
    struct rect tray = slide_view_place_alone(view, &display->canvas, board, area);
    int height = (tray.height - 1) / board->height;
    struct layout layout = {.first = {tray.x + 1, tray.y + 1, tile_width(board, height), height},
                            .has_picture = can_show_picture(view, &display->canvas) &&
                                           height >= LEAST_PICTURE_HEIGHT};
    draw_tiles(view, display, board, &layout);
}

struct rect slide_view_draw(const struct slide_view *view, struct display *display,
                            const struct slide_board *board, struct rect area, bool keep_side_free)
{
    struct layout layout =
        lay_out(board, area, can_show_picture(view, &display->canvas), keep_side_free);
    struct slide_board goal = slide_goal(board->width, board->height);
    draw_tiles(view, display, view->shows_goal ? &goal : board, &layout);
    if (layout.side.width > 0 && !keep_side_free)
        draw_goal_beside(view, display, board, layout.side, layout.has_picture);
    return layout.side;
}
