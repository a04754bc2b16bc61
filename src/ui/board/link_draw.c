/* Draws a Link-Up view: it decides where each tile is just now, and which marks it has. */
#include "ui/board/link_view.h"

#include "base/array.h"
#include "ui/board/link_labels.h"
#include "ui/board/link_line.h"
#include "ui/board/link_tile.h"
#include "ui/widgets/theme.h"

enum {
    HELD_FRAMES = 2, /* in which the pair still shows at the ends of its link */
    FADE_FRAMES = HELD_FRAMES + BURST_FRAMES,
    BEFORE_SLIDE = -1,
    SLIDE_FRAMES = 4 /* as a frame, this is after the slide */
};

struct drawing {
    const struct link_view *view;
    struct display *display;
    struct link_layout layout;
};

static enum link_mark mark_of(const struct drawing *drawing, const struct link_board *board,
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
    if (link_kind_at(&view->blockers, cell))
        return MARK_BLOCKED;
    bool shows_picked_kind =
        view->labelling || display_setting(drawing->display, SETTING_HIGHLIGHT);
    int kind = view->shown_kind;
    if (!kind && shows_picked_kind)
        kind = link_kind_at(board, view->pick);
    return link_kind_at(board, cell) == kind ? MARK_KINDRED : MARK_NONE;
}

static void draw_going_pair(const struct drawing *drawing, int frame)
{
    const struct link_view *view = drawing->view;
    const struct link_layout *layout = &drawing->layout;
    struct canvas *canvas = &drawing->display->canvas;
    const struct cell ends[] = {link_view_last_pair(view).from, link_view_last_pair(view).to};
    uint32_t colour = tile_colour(layout->set, view->taken_kind);
    bool is_held = frame < HELD_FRAMES && link_line_shows_between(layout, &view->path);
    draw_link_line(canvas, layout, &view->path, frame < FADE_FRAMES - 1);
    for (int i = 0; i < COUNT_OF(ends); i++) {
        struct rect rect = link_cell_rect(layout, ends[i]);
        if (is_held && tile_set_is_painted(layout->set)) {
            draw_link_tile(canvas, layout->set, rect,
                           (struct link_tile){.kind = view->taken_kind, .mark = MARK_PICKED});
            continue;
        }
        draw_link_burst(canvas, layout, ends[i], colour, max_int(0, frame - HELD_FRAMES));
        if (is_held)
            draw_link_character(canvas, layout->set, rect, view->taken_kind, filled(SOOT, colour));
    }
}

/* Finds where the tile that is bound for `cell` is in that frame of the slide. */
static struct rect place_in_slide(const struct drawing *drawing, struct cell cell, int frame)
{
    struct rect rect = link_cell_rect(&drawing->layout, cell);
    if (frame < SLIDE_FRAMES) {
        struct rect from =
            link_cell_rect(&drawing->layout, drawing->view->trail.origin[cell.row][cell.column]);
        rect.x = from.x + (rect.x - from.x) * (frame + 1) / (SLIDE_FRAMES + 1);
        rect.y = from.y + (rect.y - from.y) * (frame + 1) / (SLIDE_FRAMES + 1);
    }
    return rect;
}

static void draw_tile(const struct drawing *drawing, struct rect place, struct link_tile tile)
{
    struct canvas *canvas = &drawing->display->canvas;
    draw_link_tile(canvas, drawing->layout.set, place, tile);
    if (place.height == 1)
        point_to_low_tile(canvas, &drawing->layout, place, tile);
}

/* `cursor` is the cell in which that shows, if any. It stays there while tiles slide past. */
static void draw_tiles(const struct drawing *drawing, const struct link_board *board, int frame,
                       struct cell cursor)
{
    const struct link_view *view = drawing->view;
    const struct link_layout *layout = &drawing->layout;
    struct rect cursor_place = link_cell_rect(layout, cursor);
    bool is_cursor_alone = cursor.row && (frame == BEFORE_SLIDE || frame == SLIDE_FRAMES);
    struct cell partners[LABELLED_PARTNERS];
    int partner_count = view->labelling ? link_list_partners(board, view->pick, partners) : 0;
    struct cell cells[LINK_MAX_TILES];
    int count = link_list_tiles(board, cells);
    for (int i = 0, partner = 0; i < count; i++) {
        struct rect place = place_in_slide(drawing, cells[i], frame);
        struct link_tile tile = {.kind = link_kind_at(board, cells[i]),
                                 .mark = mark_of(drawing, board, cells[i]),
                                 .has_cursor =
                                     place.x == cursor_place.x && place.y == cursor_place.y};
        if (partner < partner_count && cell_equal(partners[partner], cells[i]))
            tile.label = link_partner_label(partner++);
        else if (view->labelling)
            tile.label = link_label_of(cells[i], view->typed_row);
        if (tile.has_cursor)
            is_cursor_alone = false;
        draw_tile(drawing, place, tile);
    }
    if (is_cursor_alone)
        draw_tile(drawing, cursor_place, (struct link_tile){.has_cursor = true});
    if (layout->first.width == tile_set_width(layout->set))
        draw_link_digits(&drawing->display->canvas, layout, partners, partner_count);
}

/* A click means the tile that is drawn under it, even in mid-slide. Cell 0 is the background. */
static void add_hotspots(const struct drawing *drawing, const struct link_board *board,
                         struct rect area, int frame)
{
    struct canvas *canvas = &drawing->display->canvas;
    canvas_add_hotspot(canvas, area, ACTION_CLICK, 0);
    for (int row = 1; row <= board->height; row++) {
        for (int column = 1; column <= board->width; column++) {
            struct cell cell = cell_at(row, column);
            if (frame == SLIDE_FRAMES || link_kind_at(board, cell))
                canvas_add_hotspot(canvas, place_in_slide(drawing, cell, frame), ACTION_CLICK,
                                   cell_number(cell));
        }
    }
}

struct link_layout link_view_layout(const struct display *display, const struct link_board *dealt,
                                    struct rect area)
{
    return link_lay_out(dealt, tile_set_wanted(display, dealt), display->canvas.look, area);
}

static bool shows_cursor(const struct link_view *view, const struct link_board *board,
                         bool is_fading)
{
    bool hides_burst = is_fading && link_pair_has(link_view_last_pair(view), view->cursor);
    return view->cursor.row && board->tiles > 0 && !view->hides_cursor && !hides_burst;
}

void link_view_draw(const struct link_view *view, struct display *display, const struct game *game,
                    struct rect area)
{
    const struct link_board *board = &game->board.link;
    struct drawing drawing = {view, display, link_view_layout(display, &game->positions[0], area)};
    int fade_frame = motion_frame(display, view->fade, FADE_FRAMES);
    int slide_frame = motion_frame(display, view->slide, SLIDE_FRAMES);
    bool is_fading = fade_frame < FADE_FRAMES;
    if (is_fading && slide_frame < SLIDE_FRAMES)
        slide_frame = BEFORE_SLIDE;
    draw_tiles(&drawing, board, slide_frame,
               shows_cursor(view, board, is_fading) ? view->cursor : cell_at(0, 0));
    if (view->labelling)
        draw_link_rulers(&display->canvas, &drawing.layout, view->typed_row);
    if (is_fading)
        draw_going_pair(&drawing, fade_frame);
    add_hotspots(&drawing, board, area,
                 link_view_is_clicked_ahead(view, display->now) ? SLIDE_FRAMES : slide_frame);
}
