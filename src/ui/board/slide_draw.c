#include "ui/board/slide_view.h"

#include "base/numbers.h"
#include "system/language.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets.h"

enum {
    GLIDE_FRAMES = 3, /* more would cost too much on a slow line */
    WIN_FRAMES = 6,
    SIDE_WIDTH = 30,
    LEAST_PICTURE_HEIGHT = 3,
    MOST_NUMBER_HEIGHT = 7,
    MOST_PICTURE_HEIGHT = 20,
};

struct layout {
    struct rect first; /* the top left cell, gap included */
    struct rect side;
    bool has_picture;
};

static int tile_width(const struct slide_board *board, int height)
{
    int digits = 1 + (slide_cells(board) > 9) + (slide_cells(board) > 99);
    return max_int(2 * height, digits + (height == 1 ? 1 : height == 2 ? 2 : 3));
}

/* With the tray's rim. */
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
    /* With no goal to show there, it would only push the board off centre. */
    has_side = has_side && (needs_side || goal_width <= room);
    int side_width =
        has_side ? clamp_int(max_int(tray.width * 3 / 5, goal_width), SIDE_WIDTH, room) : 0;
    int gap = has_side ? clamp_int((area.width - tray.width - side_width) / 3, 1, 6) : 0;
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

static struct slide_tile tile_on(struct rect rect, int number)
{
    return (struct slide_tile){number,     rect.x,      2 * rect.y,
                               rect.width, rect.height, .tip = SLIDE_NO_MOVE};
}

static bool prepare_image(struct slide_view *view, const struct app *app,
                          const struct slide_board *board, int side)
{
    bool is_new =
        view->image.width != board->width * side || view->image.height != board->height * side;
    if (!picture_render(&app->picture, board->width * side, board->height * side, &view->image))
        return false;
    if (is_new)
        find_lookalikes(&view->image, side, view->looks_alike);
    return true;
}

/* The last gaps are the rim on the right and at the bottom, so the rest of it fades as they close.
 */
static void draw_tray(struct canvas *canvas, const struct slide_board *board, struct rect first,
                      double gap_closed)
{
    uint32_t colour = gap_closed < 1 ? colour_mix(TRAY, NIGHT, gap_closed) : NIGHT;
    for (int y = -1; y < board->height * first.width; y++)
        for (int x = -1; x < board->width * first.width; x++)
            canvas_pixel(canvas, first.x + x, 2 * first.y + y, colour);
}

/* Puts a tile that is still on its way back by the part of the way that is left. */
static void hold_back(const struct slide_view *view, const struct slide_board *board, int cell,
                      int frame, struct slide_tile *tile)
{
    enum slide_move back;
    int distance = slide_run_to(board, cell, &back);
    if (distance == 0 || distance > view->glide_count || back != slide_opposite(view->glide_move))
        return;
    /* Fast at first, so that the key feels instant. */
    static const int percent_left[GLIDE_FRAMES + 1] = {60, 30, 10, 0};
    tile->x +=
        ((back == SLIDE_RIGHT) - (back == SLIDE_LEFT)) * tile->width * percent_left[frame] / 100;
    tile->y +=
        ((back == SLIDE_DOWN) - (back == SLIDE_UP)) * 2 * tile->height * percent_left[frame] / 100;
}

static void draw_tiles(struct slide_view *view, struct app *app, const struct slide_board *board,
                       const struct layout *layout)
{
    int glide_frame = view->shows_goal ? GLIDE_FRAMES : app_frame(app, view->glide, GLIDE_FRAMES);
    bool is_whole = slide_is_solved(board) && glide_frame == GLIDE_FRAMES;
    double finish = is_whole ? 2.0 * app_frame(app, view->win, WIN_FRAMES) / WIN_FRAMES : 0;
    double gap_closed = finish > 1 ? finish - 1 : 0;
    if (layout->has_picture)
        draw_tray(&app->canvas, board, layout->first, gap_closed);
    for (int cell = 0; cell < slide_cells(board); cell++) {
        struct rect rect = cell_rect(board, layout->first, cell);
        struct slide_tile tile = tile_on(rect, board->tiles[cell]);
        canvas_add_hotspot(&app->canvas, rect, ACTION_CLICK, cell);
        if (tile.number == 0 && (finish == 0 || (view->shows_goal && !layout->has_picture)))
            continue;
        if (tile.number == 0) {
            tile.number = slide_cells(board);
            tile.faded = finish < 1 ? 1 - finish : 0;
        } else if (!is_whole) {
            tile.numbered = app_setting(app, SETTING_NUMBERS) || view->looks_alike[tile.number];
            tile.refused = tile.number == view->refused && app_is_before(app, view->refused_until);
            if (tile.number == view->tipped)
                slide_run_to(board, cell, &tile.tip);
            hold_back(view, board, cell, glide_frame, &tile);
        }
        tile.gap_closed = gap_closed;
        if (layout->has_picture)
            draw_picture_tile(&app->canvas, &view->image, tile);
        else
            draw_number_tile(&app->canvas, board, tile);
    }
}

static void draw_goal_beside(struct slide_view *view, struct app *app,
                             const struct slide_board *board, struct rect side, bool as_picture)
{
    struct canvas *canvas = &app->canvas;
    int height = tallest_tile(board, side.width - 2, side.height - 4, 2);
    struct rect goal = area_for(board, height);
    if (as_picture) {
        goal.width = min_int(side.width - 2, 2 * (side.height - 4) * board->width / board->height);
        goal.height = goal.width * board->height / board->width / 2;
    }
    if (goal.width > side.width || goal.height + 2 > side.height ||
        (as_picture && !picture_render(&app->picture, goal.width, 2 * goal.height, &view->preview)))
        return;
    goal = rect_centred(side, goal.width, goal.height);
    draw_centred(canvas, side, goal.y - side.y - 1, _("Goal"), plain(QUIET));
    canvas_add_hotspot(canvas, goal, ACTION_VIEW, -1);
    if (as_picture)
        draw_image(canvas, goal.x, goal.y, &view->preview);
    struct rect first = {goal.x + 1, goal.y + 1, tile_width(board, height), height};
    for (int cell = 0; cell < slide_cells(board) - 1 && !as_picture; cell++)
        draw_number_tile(canvas, board, tile_on(cell_rect(board, first, cell), cell + 1));
}

struct rect slide_view_draw(struct slide_view *view, struct app *app,
                            const struct slide_board *board, struct rect area, bool keep_side_free)
{
    bool wants_picture = look_has_pictures(app->canvas.look) &&
                         !picture_is_numbers(&app->picture) && !view->numbers_only;
    struct layout layout = lay_out(board, area, wants_picture, keep_side_free);
    layout.has_picture = layout.has_picture && prepare_image(view, app, board, layout.first.width);
    struct slide_board goal = slide_goal(board->width, board->height);
    draw_tiles(view, app, view->shows_goal ? &goal : board, &layout);
    if (layout.side.width > 0 && !keep_side_free)
        draw_goal_beside(view, app, board, layout.side, layout.has_picture);
    return layout.side;
}
