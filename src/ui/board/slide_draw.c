#include "ui/board/slide_view.h"

#include "base/numbers.h"
#include "system/language.h"
#include "ui/board/preview.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets/widgets.h"

#include <assert.h>
#include <math.h>

enum {
    GLIDE_FRAMES = 3, /* more would cost too much on a slow line */
    WIN_FRAMES = 6,
    SIDE_WIDTH = 30,
    LEAST_GOAL_WIDTH = 14,
    LEAST_PICTURE_HEIGHT = 3, /* in blocks */
    LEAST_PICTURE_PIXELS = 20,
    LEAST_DOTS_HEIGHT = 4, /* for large numerals in blocks */
    MOST_NUMBER_HEIGHT = 10,
    MOST_PICTURE_HEIGHT = 20,
};

/* The size of the tiles, and what they show. */
struct tiling {
    int width, height; /* gap included */
    bool has_picture;
};

static int least_picture_height(struct look look)
{
    if (!look_has_pixels(look))
        return LEAST_PICTURE_HEIGHT;
    int side = min_int(look.cell_height, 2 * look.cell_width);
    return (LEAST_PICTURE_PIXELS + side - 1) / side;
}

static struct tiling picture_tiling(int height)
{
    return (struct tiling){2 * height, height, true};
}

static struct tiling number_tiling(const struct slide_board *board, int height)
{
    return (struct tiling){
        max_int(2 * height, count_digits(slide_cells(board)) + min_int(height, 3)), height, false};
}

/* The area includes the tray's rim. */
static struct rect area_for(const struct slide_board *board, struct tiling tiling)
{
    return (struct rect){0, 0, board->width * tiling.width + 1, board->height * tiling.height + 1};
}

struct rect slide_least_area(const struct slide_board *board)
{
    return area_for(board, number_tiling(board, 1));
}

static bool fits(const struct slide_board *board, struct tiling tiling, struct rect area)
{
    return area_for(board, tiling).width <= area.width &&
           area_for(board, tiling).height <= area.height;
}

static struct tiling largest_tiling(const struct slide_view *view, struct look look,
                                    const struct slide_board *board, struct rect area)
{
    if (look_has_pictures(look) && !artwork_is_blank(&view->picture.artwork))
        for (int height = MOST_PICTURE_HEIGHT; height >= least_picture_height(look); height--)
            if (fits(board, picture_tiling(height), area))
                return picture_tiling(height);
    int height = MOST_NUMBER_HEIGHT;
    while (height > 1 && !fits(board, number_tiling(board, height), area))
        height--;
    /* In blocks, a tile is made a little wider than tall if that lets it hold large numerals. */
    struct tiling tiling = number_tiling(board, height);
    struct tiling wider = {font_dot_columns(L"00") + 3, height, false};
    bool needs_width = height == LEAST_DOTS_HEIGHT && slide_cells(board) > 10 &&
                       look_has_blocks(look) && !look_has_pixels(look);
    return needs_width && fits(board, wider, area) ? wider : tiling;
}

/* A side may cost the tiles some size, but never their picture or their edges. */
static struct tiling tiling_beside(const struct slide_view *view, struct look look,
                                   const struct slide_board *board, struct rect area)
{
    struct tiling alone = largest_tiling(view, look, board, area);
    area.width -= SIDE_WIDTH + 2;
    struct tiling beside = largest_tiling(view, look, board, area);
    bool will_do = fits(board, beside, area) && beside.has_picture == alone.has_picture &&
                   beside.height >= min_int(alone.height, LEAST_PICTURE_HEIGHT);
    return will_do ? beside : alone;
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
    tile->is_in_step = view->tile_due > 0;
    tile->is_carried = tile->number == view->aim.tile;
    tile->is_target = tile->is_in_step && cell == view->aim.target;
    tile->is_finished = tile->number == cell + 1 && !tile->refused && tile->tip == SLIDE_NO_MOVE &&
                        method_has_finished(board, view->tile_due, cell);
}

static void draw_tiles(const struct slide_view *view, struct display *display,
                       const struct slide_board *board, struct tiling tiling, struct rect tray)
{
    struct rect first = {tray.x + 1, tray.y + 1, tiling.width, tiling.height};
    int glide_frame =
        view->shows_goal ? GLIDE_FRAMES : motion_frame(display, view->glide, GLIDE_FRAMES);
    bool is_whole = slide_is_solved(board) && glide_frame == GLIDE_FRAMES;
    /* On a win the last tile fades in as this goes to 1, and the gaps close as it goes on to 2. */
    double finish = is_whole ? 2.0 * motion_frame(display, view->win, WIN_FRAMES) / WIN_FRAMES : 0;
    double gap_closed = fmax(0, finish - 1);
    if (tiling.has_picture)
        draw_tray(&display->canvas, board, first, gap_closed);
    for (int cell = 0; cell < slide_cells(board); cell++) {
        struct rect rect = cell_rect(board, first, cell);
        struct slide_tile tile = slide_tile_on(rect, board->tiles[cell]);
        tile.is_coloured_by_row =
            view->is_taught || display_setting(display, SETTING_COLOURS) == COLOURS_BY_ROWS;
        canvas_add_hotspot(&display->canvas, rect, ACTION_CLICK, cell);
        if (tile.number == 0 && (finish == 0 || (view->shows_goal && !tiling.has_picture)))
            continue;
        if (tile.number == 0) {
            tile.number = slide_cells(board);
            tile.faded = fmax(0, 1 - finish);
        } else if (!is_whole) {
            mark_tile(view, display, board, cell, &tile);
            hold_back(view, board, cell, glide_frame, &tile);
        }
        tile.gap_closed = gap_closed;
        if (tiling.has_picture)
            draw_picture_tile(&display->canvas, &view->pieces, tile);
        else
            draw_number_tile(&display->canvas, board, tile);
    }
    if (view->tile_due > 0 && !is_whole && view->aim.target == board->black_index &&
        glide_frame == GLIDE_FRAMES)
        draw_target_in_gap(&display->canvas, cell_rect(board, first, board->black_index),
                           tiling.has_picture);
}

static void draw_goal_beside(const struct slide_view *view, struct canvas *canvas,
                             const struct slide_board *board, struct rect side)
{
    struct rect room = rect_centred(side, side.width - 2, side.height - 4);
    struct rect goal = place_in_proportion(room, (struct extent){board->width, board->height});
    draw_centred(canvas, side, goal.y - side.y - 1, _("Goal"), plain(QUIET));
    canvas_add_hotspot(canvas, goal, ACTION_VIEW, -1);
    canvas_place(canvas, goal, sprite_of(view->picture.artwork));
}

const char *slide_view_why_no_picture(const struct slide_view *view, const struct canvas *canvas,
                                      const struct slide_board *board, struct rect area,
                                      char buffer[LINE_BYTES])
{
    struct rect needed = area_for(board, picture_tiling(least_picture_height(canvas->look)));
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

struct rect slide_view_place_alone(const struct slide_view *view, const struct canvas *canvas,
                                   const struct slide_board *board, struct rect area)
{
    struct rect tray = area_for(board, largest_tiling(view, canvas->look, board, area));
    return rect_centred(area, tray.width, tray.height);
}

void slide_view_draw_alone(const struct slide_view *view, struct display *display,
                           const struct slide_board *board, struct rect area)
{
    draw_tiles(view, display, board, largest_tiling(view, display->canvas.look, board, area),
               slide_view_place_alone(view, &display->canvas, board, area));
}

struct rect slide_view_draw(const struct slide_view *view, struct display *display,
                            const struct slide_board *board, struct rect area, bool keep_side_free)
{
    struct look look = display->canvas.look;
    struct tiling tiling = largest_tiling(view, look, board, area);
    /* Numbers need no goal, and in a race the goal has only the room that the board leaves. */
    if (keep_side_free || (tiling.has_picture && !view->is_raced))
        tiling = tiling_beside(view, look, board, area);
    struct rect tray = area_for(board, tiling);
    int room = area.width - tray.width - 2;
    bool has_side =
        keep_side_free ? room >= SIDE_WIDTH : tiling.has_picture && room >= LEAST_GOAL_WIDTH;
    struct rect side = {0, area.y, 0, area.height};
    int gap = 0;
    if (has_side) {
        side.width = min_int(max_int(tray.width * 3 / 5, SIDE_WIDTH), room);
        gap = clamp_int((area.width - tray.width - side.width) / 3, 1, 6);
    }
    struct rect all = rect_centred(area, tray.width + gap + side.width, tray.height);
    side.x = all.x + tray.width + gap;
    struct slide_board goal = slide_goal(board->width, board->height);
    draw_tiles(view, display, view->shows_goal ? &goal : board, tiling, all);
    if (has_side && !keep_side_free)
        draw_goal_beside(view, &display->canvas, board, side);
    return side;
}
