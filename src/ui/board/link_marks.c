/* Faces come in every light colour, so what stands out among them is a bright line on black. */
#include "ui/board/link_marks.h"

#include "ui/widgets/theme.h"

#define HEAVY_LINES L"━┃┏┓┗┛"
#define FIERY COLOUR(0xff3030, 9)
#define HONEY COLOUR(0xffaf00, 11)
#define NEON COLOUR(0x00ff5f, 10)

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

/* It takes the gaps round a tile, and hides no character of another. */
static struct rect frame_of(const struct link_layout *layout, struct cell cell)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = link_face_of(layout->set, rect);
    if (layout->set == TILES_DRAWN)
        return (struct rect){face.x - 1, face.y, face.width + 2, face.height};
    return (struct rect){face.x - 1, link_middle_of(layout->set, rect).y - 1, face.width + 2, 3};
}

/* `parts` are a bar, a side and the four corners. Only glyph tiles with a gap have room for bars.
 */
static void draw_surround(struct canvas *canvas, const struct link_layout *layout,
                          struct rect frame, const wchar_t *parts, struct pen pen)
{
    bool has_bars = layout->set != TILES_DRAWN && layout->first.height > 1;
    int right = frame.x + frame.width - 1;
    for (int row = 0; row < frame.height; row++) {
        bool is_end = row == 0 || row == frame.height - 1;
        const wchar_t *corners = row == 0 ? parts + 2 : parts + 4;
        if (is_end && has_bars)
            canvas_fill(canvas, (struct rect){frame.x, frame.y + row, frame.width, 1}, parts[0],
                        pen);
        canvas_put(canvas, frame.x, frame.y + row, is_end ? corners[0] : parts[1], pen);
        canvas_put(canvas, right, frame.y + row, is_end ? corners[1] : parts[1], pen);
    }
}

/* On the face where it has room beside its character, and else in the sides of the frame. */
static void draw_signs(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                       enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = link_face_of(layout->set, rect);
    struct point middle = link_middle_of(layout->set, rect);
    bool is_on_face = layout->set != TILES_DRAWN && rect.height > 1 && middle.x > face.x;
    /* Between two large tiles, a sign without a frame could belong to either. */
    is_on_face |= link_has_large_tiles(layout) && marks_a_group(mark);
    struct pen pen = is_on_face && !marks_a_group(mark)
                         ? bold(SOOT)
                         : (struct pen){SOOT, marks[mark].colour, STYLE_FILLED | STYLE_BOLD};
    struct rect side = {face.x - !is_on_face, middle.y, 1, 1};
    if (link_has_large_tiles(layout))
        side = (struct rect){side.x, face.y, 1, face.height - 1};
    canvas_fill(canvas, side, marks[mark].signs[0], pen);
    side.x = face.x + face.width - (is_on_face && layout->set != TILES_DRAWN);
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
static void point_from_ring(struct canvas *canvas, const struct link_layout *layout,
                            struct rect cell, bool from_start, const wchar_t *signs,
                            uint32_t colour)
{
    struct rect first = layout->first;
    struct pen pen = {SOOT, colour, STYLE_FILLED | STYLE_BOLD};
    int x = from_start ? first.x - RING_WIDTH : first.x + layout->columns * first.width;
    int y = from_start ? first.y - RING_HEIGHT : first.y + layout->rows;
    canvas_fill(canvas, (struct rect){x, cell.y, RING_WIDTH, 1}, signs[0], pen);
    canvas_fill(canvas, (struct rect){cell.x, y, cell.width, 1}, signs[1], pen);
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

/* The cursor on a border that is there already. */
static void draw_corners(struct canvas *canvas, struct rect border)
{
    const int arm = 3;
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 ? border.x + border.width - arm : border.x;
        int y = corner / 2 ? border.y + border.height - 1 : border.y;
        canvas_fill(canvas, (struct rect){x, y, arm, 1}, L'█', plain(CHALK));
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

void draw_link_mark(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                    enum mark mark)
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
        point_from_ring(canvas, layout, rect, false,
                        (wchar_t[]){marks[mark].signs[1], marks[mark].signs[1]}, colour);
    }
}

/* On a mark it has to differ from the mark's own frame in more than colour. */
static const wchar_t *cursor_lines(struct look look, enum mark mark)
{
    if (look.repertoire == REPERTOIRE_ASCII)
        return L"######";
    return mark == MARK_NONE ? HEAVY_LINES : L"██████";
}

void draw_link_cursor(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                      enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    if (has_no_gaps(layout)) {
        spotlight(canvas, rect, marks[mark].colour);
        point_from_ring(canvas, layout, rect, true, L"▸▾", CHALK);
        return;
    }
    draw_frame_round(canvas, layout, cell, cursor_lines(canvas->look, mark), marks[mark].colour);
    if (mark == MARK_NONE)
        return;
    draw_signs(canvas, layout, cell, mark);
    if (link_has_large_tiles(layout))
        draw_corners(canvas, border_of(layout, cell));
}
