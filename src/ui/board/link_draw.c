/* Draws a Link-Up view. The cursor and marks use the gaps between tiles, so they come last. Faces
 * have every light colour, so what stands out among them is a bright line on black. */
#include "ui/board/link_view.h"

#include "base/array.h"
#include "ui/board/link_labels.h"
#include "ui/board/link_line.h"
#include "ui/board/link_tile.h"
#include "ui/widgets/theme.h"

#include <assert.h>

/* Each has a sign of its own, so that none is told by colour alone. */
enum mark {
    MARK_NONE,
    MARK_KINDRED,
    MARK_TIPPED,
    MARK_PICKED,
    MARK_REFUSED,
    MARK_BLOCKED,
    MARK_DISPUTED, /* in both the losing pair and the better one */
};

#define HEAVY_LINES L"━┃┏┓┗┛"
#define FIERY COLOUR(0xff3030, 9)
#define HONEY COLOUR(0xffaf00, 11)
#define NEON COLOUR(0x00ff5f, 10)

enum {
    HELD_FRAMES = 2, /* in which the pair still shows at the ends of its link */
    FADE_FRAMES = HELD_FRAMES + BURST_FRAMES,
    BEFORE_SLIDE = -1,
    SLIDE_FRAMES = 4 /* as a frame, this is after the slide */
};

static const struct {
    uint32_t colour;
    const wchar_t *signs;
} marks[] = {
    [MARK_NONE] = {CHALK, L"  "},    [MARK_KINDRED] = {GOLD, L"••"},
    [MARK_TIPPED] = {NEON, L"»«"},   [MARK_PICKED] = {HONEY, L"**"},
    [MARK_REFUSED] = {FIERY, L"××"}, [MARK_DISPUTED] = {NEON, L"»×"},
    [MARK_BLOCKED] = {LILAC, L"##"},
};

/* So many tiles can have one of these that their frames would cover each other's faces. */
static bool marks_a_group(enum mark mark)
{
    return mark == MARK_KINDRED || mark == MARK_BLOCKED;
}

/* A frame takes the gaps round a tile, and so hides no other tile's character. */
static struct rect frame_of(const struct link_layout *layout, struct cell cell)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = link_face_of(layout->set, rect);
    if (layout->set == TILES_DRAWN)
        return (struct rect){face.x - 1, face.y, face.width + 2, face.height};
    return (struct rect){face.x - 1, link_middle_of(layout->set, rect).y - 1, face.width + 2, 3};
}

/* `parts` are a bar, a side and four corners. Only glyph tiles with a gap have room for bars. */
static void draw_surround(struct canvas *canvas, const struct link_layout *layout,
                          struct rect frame, const wchar_t *parts, struct pen pen)
{
    bool has_bars = layout->set != TILES_DRAWN && layout->first.height > 1;
    int right = frame.x + frame.width - 1;
    int bottom = frame.y + frame.height - 1;
    if (has_bars) {
        canvas_fill(canvas, (struct rect){frame.x, frame.y, frame.width, 1}, parts[0], pen);
        canvas_fill(canvas, (struct rect){frame.x, bottom, frame.width, 1}, parts[0], pen);
    }
    canvas_fill(canvas, (struct rect){frame.x, frame.y + 1, 1, frame.height - 2}, parts[1], pen);
    canvas_fill(canvas, (struct rect){right, frame.y + 1, 1, frame.height - 2}, parts[1], pen);
    canvas_put(canvas, frame.x, frame.y, parts[2], pen);
    canvas_put(canvas, right, frame.y, parts[3], pen);
    canvas_put(canvas, frame.x, bottom, parts[4], pen);
    canvas_put(canvas, right, bottom, parts[5], pen);
}

/* The signs go on the face if there is room beside its character, and else on the frame's sides. */
static void draw_signs(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                       enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = link_face_of(layout->set, rect);
    struct point middle = link_middle_of(layout->set, rect);
    bool is_on_face = layout->set != TILES_DRAWN && rect.height > 1 && middle.x > face.x;
    /* Between two large tiles, a sign without a frame could belong to either. */
    if (link_has_large_tiles(layout) && marks_a_group(mark))
        is_on_face = true;
    struct pen pen = {SOOT, marks[mark].colour, STYLE_FILLED | STYLE_BOLD};
    if (is_on_face && !marks_a_group(mark))
        pen = bold(SOOT);
    struct rect side = {is_on_face ? face.x : face.x - 1, middle.y, 1, 1};
    if (link_has_large_tiles(layout))
        side = (struct rect){side.x, face.y, 1, face.height - 1};
    canvas_fill(canvas, side, marks[mark].signs[0], pen);
    side.x = face.x + face.width;
    if (is_on_face && layout->set != TILES_DRAWN)
        side.x--;
    canvas_fill(canvas, side, marks[mark].signs[1], pen);
}

static bool has_no_gaps(const struct link_layout *layout)
{
    return layout->first.width == 2;
}

static void repaint(struct canvas *canvas, struct rect rect, struct pen pen)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            struct glyph *glyph = canvas_glyph(canvas, x, y);
            if (glyph)
                glyph->pen = pen;
        }
    }
}

/* Tiles with no gap have no room for signs, so these stand in the ring, at the row and column. */
static void point_from_ring(struct canvas *canvas, struct point ring, struct rect cell,
                            const wchar_t *signs, uint32_t colour)
{
    struct pen pen = {SOOT, colour, STYLE_FILLED | STYLE_BOLD};
    canvas_fill(canvas, (struct rect){ring.x, cell.y, RING_WIDTH, 1}, signs[0], pen);
    canvas_fill(canvas, (struct rect){cell.x, ring.y, cell.width, 1}, signs[1], pen);
}

/* Low tiles within `rect` go dark, and keep their characters. */
static void darken(struct canvas *canvas, struct rect rect)
{
    for (int y = rect.y; y < rect.y + rect.height && canvas->look.depth > DEPTH_NONE; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            struct glyph *glyph = canvas_glyph(canvas, x, y);
            if (!glyph || !(glyph->pen.style & STYLE_UNDERLINE))
                continue;
            glyph->pen = (struct pen){glyph->character == L'▕' ? TRAY : QUIET, TRAY, 0};
        }
    }
}

static void spotlight(struct canvas *canvas, struct rect cell, uint32_t colour)
{
    const struct glyph *own = canvas_glyph(canvas, cell.x, cell.y);
    bool is_empty = own && own->character == ' ';
    darken(canvas, (struct rect){cell.x - cell.width, cell.y - 1, 3 * cell.width, 3});
    repaint(canvas, cell, (struct pen){SOOT, colour, STYLE_BOLD | (is_empty ? STYLE_FILLED : 0)});
}

/* A line would be lost among large faces, so they get a thick border. */
static struct rect border_of(const struct link_layout *layout, struct cell cell)
{
    struct rect rect = link_cell_rect(layout, cell);
    return (struct rect){rect.x - 1, rect.y - 1, rect.width + 1, rect.height + 1};
}

static void draw_border(struct canvas *canvas, struct rect border, uint32_t colour)
{
    struct pen pen = {colour, TRAY, 0};
    canvas_fill(canvas, (struct rect){border.x, border.y, 1, border.height}, ' ', paper(colour));
    canvas_fill(canvas, (struct rect){border.x + border.width - 1, border.y, 1, border.height}, ' ',
                paper(colour));
    canvas_fill(canvas, (struct rect){border.x, border.y, border.width, 1}, L'▄', pen);
    canvas_fill(canvas, (struct rect){border.x, border.y + border.height - 1, border.width, 1},
                L'▀', pen);
}

/* Shows the cursor on a mark's border, by lighting up the corners. */
static void draw_corners(struct canvas *canvas, struct rect border)
{
    const int arm = 3;
    assert(border.height > 1);
    for (int y = border.y; y < border.y + border.height; y += border.height - 1) {
        canvas_fill(canvas, (struct rect){border.x, y, arm, 1}, L'█', plain(CHALK));
        canvas_fill(canvas, (struct rect){border.x + border.width - arm, y, arm, 1}, L'█',
                    plain(CHALK));
    }
}

static void draw_frame_round(struct canvas *canvas, const struct link_layout *layout,
                             struct cell cell, const wchar_t *parts, uint32_t colour)
{
    struct rect frame = frame_of(layout, cell);
    if (link_has_large_tiles(layout)) {
        draw_border(canvas, border_of(layout, cell), colour);
        return;
    }
    if (layout->first.height == 1) {
        darken(canvas, (struct rect){frame.x + 1, frame.y, frame.width - 2, 1});
        darken(canvas, (struct rect){frame.x + 1, frame.y + 2, frame.width - 2, 1});
    }
    draw_surround(canvas, layout, frame, parts,
                  (struct pen){colour, layout->first.height == 1 ? TRAY : NIGHT, 0});
}

static void draw_link_mark(struct canvas *canvas, const struct link_layout *layout,
                           struct cell cell, enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    uint32_t colour = marks[mark].colour;
    if (!has_no_gaps(layout)) {
        if (!marks_a_group(mark))
            draw_frame_round(canvas, layout, cell, HEAVY_LINES, colour);
        draw_signs(canvas, layout, cell, mark);
    } else if (mark == MARK_KINDRED) {
        repaint(canvas, rect, (struct pen){colour, TRAY, STYLE_BOLD});
    } else {
        spotlight(canvas, rect, colour);
        point_from_ring(canvas, link_corner_past(layout), rect,
                        (wchar_t[]){marks[mark].signs[1], marks[mark].signs[1]}, colour);
    }
}

/* On a mark, the cursor has to differ from the mark's own frame in more than colour. */
static const wchar_t *cursor_lines(struct look look, enum mark mark)
{
    if (look.repertoire == REPERTOIRE_ASCII)
        return L"######";
    return mark == MARK_NONE ? HEAVY_LINES : L"██████";
}

/* `mark` is that of the same cell, and stays in view. */
static void draw_link_cursor(struct canvas *canvas, const struct link_layout *layout,
                             struct cell cell, enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    if (has_no_gaps(layout)) {
        spotlight(canvas, rect, marks[mark].colour);
        point_from_ring(canvas,
                        (struct point){layout->first.x - RING_WIDTH, layout->first.y - RING_HEIGHT},
                        rect, L"▸▾", CHALK);
        return;
    }
    draw_frame_round(canvas, layout, cell, cursor_lines(canvas->look, mark), marks[mark].colour);
    if (mark == MARK_NONE)
        return;
    draw_signs(canvas, layout, cell, mark);
    if (link_has_large_tiles(layout))
        draw_corners(canvas, border_of(layout, cell));
}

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
    if (link_kind_at(&view->blockers, cell))
        return MARK_BLOCKED;
    bool shows_picked_kind =
        view->labelling || display_setting(drawing->display, SETTING_HIGHLIGHT);
    int kind = view->shown_kind;
    if (!kind && shows_picked_kind)
        kind = link_kind_at(board, view->pick);
    return link_kind_at(board, cell) == kind ? MARK_KINDRED : MARK_NONE;
}

/* Of two neighbours in one colour with no gap between them, the one on an odd square is shaded. */
static bool needs_shade(const struct drawing *drawing, const struct link_board *board,
                        struct cell cell)
{
    if (drawing->layout.first.width > 2 || (cell.row + cell.column) % 2 == 0)
        return false;
    uint32_t colour = tile_colour(drawing->layout.set, link_kind_at(board, cell));
    int left = link_kind_at(board, cell_at(cell.row, cell.column - 1));
    int right = link_kind_at(board, cell_at(cell.row, cell.column + 1));
    return (left && tile_colour(drawing->layout.set, left) == colour) ||
           (right && tile_colour(drawing->layout.set, right) == colour);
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
        if (is_held && layout->set == TILES_DRAWN) {
            draw_link_tile(canvas, layout->set, rect, (struct link_tile){.kind = view->taken_kind});
            if (link_has_large_tiles(layout))
                draw_link_mark(canvas, layout, ends[i], MARK_PICKED);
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

static void draw_tiles(const struct drawing *drawing, const struct link_board *board, int frame)
{
    struct cell cells[LINK_MAX_TILES];
    int count = link_list_tiles(board, cells);
    for (int i = 0; i < count; i++) {
        struct rect rect = place_in_slide(drawing, cells[i], frame);
        struct link_tile tile = {link_kind_at(board, cells[i]),
                                 needs_shade(drawing, board, cells[i])};
        draw_link_tile(&drawing->display->canvas, drawing->layout.set, rect, tile);
    }
}

/* The tiles are at rest, either before their slide or after it. */
static void draw_marks(const struct drawing *drawing, const struct link_board *board, int frame)
{
    const struct link_view *view = drawing->view;
    struct canvas *canvas = &drawing->display->canvas;
    struct cell cells[LINK_MAX_TILES];
    int count = link_list_tiles(board, cells);
    for (int i = 0; i < count; i++) {
        enum mark mark = mark_of(drawing, board, cells[i]);
        struct cell place =
            frame == BEFORE_SLIDE ? view->trail.origin[cells[i].row][cells[i].column] : cells[i];
        if (mark != MARK_NONE)
            draw_link_mark(canvas, &drawing->layout, place, mark);
    }
    if (view->labelling && frame == SLIDE_FRAMES)
        draw_link_digits(canvas, &drawing->layout, cells,
                         link_list_partners(board, view->pick, cells));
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

struct link_layout link_view_layout(const struct display *display, const struct link_board *board,
                                    struct rect area)
{
    return link_lay_out(board, (enum tile_set)display_setting(display, SETTING_TILES),
                        display->canvas.look, area);
}

static bool shows_cursor(const struct link_view *view, const struct link_board *board,
                         bool is_fading)
{
    bool hides_burst = is_fading && link_pair_has(link_view_last_pair(view), view->cursor);
    return view->cursor.row && board->tiles > 0 && !view->hides_cursor && !hides_burst;
}

void link_view_draw(const struct link_view *view, struct display *display,
                    const struct link_board *board, struct rect area)
{
    struct drawing drawing = {view, display, link_view_layout(display, board, area)};
    int fade_frame = motion_frame(display, view->fade, FADE_FRAMES);
    int slide_frame = motion_frame(display, view->slide, SLIDE_FRAMES);
    bool is_fading = fade_frame < FADE_FRAMES;
    if (is_fading && slide_frame < SLIDE_FRAMES)
        slide_frame = BEFORE_SLIDE;
    bool tiles_rest = slide_frame == BEFORE_SLIDE || slide_frame == SLIDE_FRAMES;
    const struct link_board *shown = is_fading ? &view->unshifted : board;
    if (view->labelling)
        draw_link_rulers(&display->canvas, &drawing.layout, view->typed_row);
    draw_tiles(&drawing, shown, is_fading ? SLIDE_FRAMES : slide_frame);
    if (view->labelling && tiles_rest)
        draw_link_labels(&display->canvas, &drawing.layout, shown, view->typed_row);
    if (is_fading)
        draw_going_pair(&drawing, fade_frame);
    if (tiles_rest)
        draw_marks(&drawing, board, slide_frame);
    if (shows_cursor(view, board, is_fading))
        draw_link_cursor(&display->canvas, &drawing.layout, view->cursor,
                         mark_of(&drawing, board, view->cursor));
    add_hotspots(&drawing, board, area,
                 link_view_is_clicked_ahead(view, display->now) ? SLIDE_FRAMES : slide_frame);
}
