#include "ui/board/link_view.h"

#include "ui/board/link_tile.h"
#include "ui/widgets/theme.h"

enum {
    FADE_FRAMES = 4,
    SLIDE_FRAMES = 4
};

struct drawing {
    const struct link_view *view;
    struct display *display;
    struct link_layout layout;
};

static enum mark mark_of(const struct drawing *drawing, const struct link_board *board,
                         struct cell cell)
{
    const struct link_view *view = drawing->view;
    if (!link_kind_at(board, cell))
        return MARK_NONE;
    if (link_pair_has(view->refused, cell) && is_before(drawing->display, view->refused_until))
        return MARK_REFUSED;
    if (cell_equal(view->pick, cell))
        return MARK_PICKED;
    if (link_pair_has(view->tip, cell))
        return link_pair_has(view->blamed, cell) ? MARK_DISPUTED : MARK_TIPPED;
    if (link_pair_has(view->blamed, cell))
        return MARK_REFUSED;
    bool is_kindred = link_kind_at(board, cell) == link_kind_at(board, view->pick);
    return is_kindred && display_setting(drawing->display, SETTING_HIGHLIGHT) ? MARK_KINDRED
                                                                              : MARK_NONE;
}

static struct link_tile tile_at(const struct link_board *board, struct cell cell)
{
    return (struct link_tile){.kind = link_kind_at(board, cell),
                              .shaded = (cell.row + cell.column) % 2};
}

static void draw_fading(const struct drawing *drawing, int frame)
{
    const struct link_view *view = drawing->view;
    struct canvas *canvas = &drawing->display->canvas;
    struct link_pair pair = {view->path.points[0], view->path.points[view->path.count - 1]};
    draw_link_line(canvas, &drawing->layout, &view->path, GOLD);
    struct cell cells[LINK_MAX_TILES];
    for (int i = link_list_tiles(&view->before, cells) - 1; i >= 0; i--) {
        struct link_tile tile = tile_at(&view->before, cells[i]);
        if (link_pair_has(pair, cells[i])) {
            tile.mark = MARK_PICKED;
            tile.faded = canvas->look.depth >= DEPTH_256 ? (double)frame / FADE_FRAMES : 0;
        }
        draw_link_tile(canvas, drawing->layout.set, link_cell_rect(&drawing->layout, cells[i]),
                       tile);
    }
}

/* Frame SLIDE_FRAMES is the board at rest. */
static void draw_tiles(const struct drawing *drawing, const struct link_board *board, int frame)
{
    struct cell cells[LINK_MAX_TILES];
    int count = link_list_tiles(board, cells);
    for (int i = 0; i < count; i++) {
        struct rect rect = link_cell_rect(&drawing->layout, cells[i]);
        if (frame < SLIDE_FRAMES) {
            struct rect from = link_cell_rect(
                &drawing->layout, drawing->view->trail.origin[cells[i].row][cells[i].column]);
            rect.x = from.x + (rect.x - from.x) * (frame + 1) / (SLIDE_FRAMES + 1);
            rect.y = from.y + (rect.y - from.y) * (frame + 1) / (SLIDE_FRAMES + 1);
        }
        struct link_tile tile = tile_at(board, cells[i]);
        tile.mark = mark_of(drawing, board, cells[i]);
        draw_link_tile(&drawing->display->canvas, drawing->layout.set, rect, tile);
    }
}

static void draw_signs(const struct drawing *drawing, const struct link_board *board)
{
    const struct link_view *view = drawing->view;
    struct canvas *canvas = &drawing->display->canvas;
    struct cell cells[LINK_MAX_TILES];
    int count = link_list_tiles(board, cells);
    for (int i = 0; i < count; i++) {
        char label[3];
        enum mark mark = mark_of(drawing, board, cells[i]);
        if (mark != MARK_NONE)
            draw_link_mark(canvas, &drawing->layout, cells[i], mark);
        link_label(i, count, label);
        if (view->labelling && (!view->typed || view->typed == label[0]))
            draw_link_label(canvas, &drawing->layout, cells[i], label);
    }
}

static void add_hotspots(struct canvas *canvas, const struct link_layout *layout)
{
    for (int row = 1; row <= layout->rows; row++)
        for (int column = 1; column <= layout->columns; column++)
            canvas_add_hotspot(canvas, link_cell_rect(layout, cell_at(row, column)), ACTION_CLICK,
                               cell_number(cell_at(row, column)));
}

void link_view_draw(const struct link_view *view, struct display *display,
                    const struct link_board *board, struct rect area)
{
    enum tile_set set =
        tile_set_for((enum tile_set)display_setting(display, SETTING_TILES), display->canvas.look);
    struct drawing drawing = {view, display, link_lay_out(board, set, area)};
    int fade_frame = motion_frame(display, view->fade, FADE_FRAMES);
    int slide_frame = motion_frame(display, view->slide, SLIDE_FRAMES);
    if (fade_frame < FADE_FRAMES)
        draw_fading(&drawing, fade_frame);
    if (fade_frame == FADE_FRAMES || view->slide.duration == 0)
        draw_tiles(&drawing, board, slide_frame);
    if (slide_frame == SLIDE_FRAMES)
        draw_signs(&drawing, board);
    if (view->cursor.row && board->tiles > 0 && !view->labelling)
        draw_link_cursor(&display->canvas, &drawing.layout, view->cursor,
                         mark_of(&drawing, board, view->cursor));
    add_hotspots(&display->canvas, &drawing.layout);
}
