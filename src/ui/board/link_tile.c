#include "ui/board/link_tile.h"

#include "base/array.h"
#include "base/numbers.h"
#include "ui/board/slab.h"
#include "ui/widgets/theme.h"

enum {
    RING_WIDTH = 2,
    RING_HEIGHT = 1
};

static const struct {
    int width, height;
} cell_sizes[] = {{9, 4}, {7, 3}, {5, 3}, {5, 2}, {4, 2}, {3, 1}, {2, 1}};

static const struct {
    uint32_t face, edge;
    const wchar_t *signs;
} marks[] = {
    [MARK_NONE] = {IVORY, JADE, L"  "},    [MARK_KINDRED] = {LILAC, JADE, L"••"},
    [MARK_TIPPED] = {LEAF, JADE, L"»«"},   [MARK_PICKED] = {GOLD, AMBER, L"**"},
    [MARK_REFUSED] = {ROSE, BLOOD, L"××"}, [MARK_DISPUTED] = {LEAF, BLOOD, L"»×"},
};

static struct rect area_for(const struct link_board *board, int size)
{
    return (struct rect){0, 0, board->width * cell_sizes[size].width + 2 * RING_WIDTH,
                         board->height * cell_sizes[size].height + 2 * RING_HEIGHT};
}

struct rect link_least_area(const struct link_board *board)
{
    return area_for(board, COUNT_OF(cell_sizes) - 1);
}

struct link_layout link_lay_out(const struct link_board *board, enum tile_set set, struct rect area)
{
    int size = 0;
    while (size < COUNT_OF(cell_sizes) - 1 &&
           (area_for(board, size).width > area.width || area_for(board, size).height > area.height))
        size++;
    int width = cell_sizes[size].width;
    int height = cell_sizes[size].height;
    struct rect all = rect_centred(area, board->width * width, board->height * height);
    return (struct link_layout){set, board->width, board->height, {all.x, all.y, width, height}};
}

struct rect link_cell_rect(const struct link_layout *layout, struct cell cell)
{
    struct rect rect = layout->first;
    rect.x += (cell.column - 1) * rect.width;
    rect.y += (cell.row - 1) * rect.height;
    return rect;
}

/* The whole cells of a face: as many on each side of its character. What is left over is a gap, or
 * two halves of face and two of gap. */
static struct rect face_of(enum tile_set set, struct rect cell)
{
    if (cell.width == 3)
        cell.width = 2;
    else if (cell.width > 3 && (cell.width - tile_set_width(set)) % 2)
        cell.width -= 1;
    else if (cell.width > 3)
        cell = (struct rect){cell.x + 1, cell.y, cell.width - 2, cell.height};
    return cell;
}

static int character_x(enum tile_set set, struct rect face)
{
    return face.x + (face.width - tile_set_width(set)) / 2;
}

static int character_y(struct rect face)
{
    return face.y + slab_text_row(face.height);
}

void draw_link_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                    struct link_tile tile)
{
    struct rect face = face_of(set, cell);
    bool is_shaded = tile.shaded && tile.mark == MARK_NONE && cell.height == 1;
    uint32_t colour = is_shaded ? CREAM : marks[tile.mark].face;
    /* Ivory and cream are one colour among 16. */
    if (colour == IVORY && cell.height == 1 && canvas->look.depth == DEPTH_16)
        colour = CHALK;
    draw_slab(canvas, (struct slab){face, colour_mix(colour, NIGHT, tile.faded),
                                    colour_mix(marks[tile.mark].edge, NIGHT, tile.faded),
                                    face.x > cell.x, tile.mark > MARK_KINDRED});
    /* A kind's ink may be the very colour of a mark. */
    uint32_t ink = tile.mark == MARK_NONE ? tile_ink(set, tile.kind) : SOOT;
    struct pen pen = set == TILES_LETTERS || set == TILES_HANZI ? bold(ink) : plain(ink);
    if (cell.height == 1 && tile.mark != MARK_NONE)
        pen.style |= STYLE_UNDERLINE;
    canvas_put(canvas, character_x(set, face), character_y(face), tile_character(set, tile.kind),
               pen);
}

/* Tiles with no gap have no room for signs, so these stand in the ring, at the row and column. */
static void point_from_ring(struct canvas *canvas, const struct link_layout *layout,
                            struct rect cell, bool from_start, uint32_t beside, uint32_t above,
                            struct pen pen)
{
    struct rect first = layout->first;
    canvas_put(canvas, from_start ? first.x - 2 : first.x + layout->columns * first.width + 1,
               cell.y, beside, pen);
    canvas_put(canvas, cell.x, from_start ? first.y - 1 : first.y + layout->rows, above, pen);
}

void draw_link_mark(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                    enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = face_of(layout->set, rect);
    const wchar_t *signs = marks[mark].signs;
    int x = character_x(layout->set, face);
    int y = character_y(face);
    int after = x + tile_set_width(layout->set);
    if (x > face.x) {
        canvas_put(canvas, face.x, y, signs[0], bold(SOOT));
        canvas_put(canvas, face.x + face.width - 1, y, signs[1], bold(SOOT));
    } else if (after < face.x + face.width) {
        canvas_put(canvas, after, y, signs[1], bold(SOOT));
    } else if (rect.width > 2) {
        struct pen pen = {SOOT, marks[mark].face, STYLE_BOLD};
        canvas_put(canvas, x - 1, y, signs[0], pen);
        canvas_put(canvas, after, y, signs[1], pen);
    } else if (mark != MARK_KINDRED) {
        point_from_ring(canvas, layout, rect, false, signs[1], signs[1], bold(marks[mark].face));
    }
}

static void light_up(struct canvas *canvas, struct rect face, enum mark mark)
{
    for (int x = face.x; x < face.x + face.width; x++) {
        struct glyph *glyph = canvas_glyph(canvas, x, face.y);
        if (glyph)
            glyph->pen = (struct pen){SOOT, mark == MARK_NONE ? SKY : glyph->pen.paper,
                                      (glyph->pen.style ^ STYLE_FILLED) | STYLE_UNDERLINE};
    }
}

static void draw_tall_brackets(struct canvas *canvas, struct rect face)
{
    bool is_ascii = canvas->look.repertoire == REPERTOIRE_ASCII;
    struct pen pen = filled(SOOT, SKY);
    for (int row = 0; row < face.height; row++) {
        const wchar_t *sides = is_ascii                 ? L"[]"
                               : row == 0               ? L"┏┓"
                               : row == face.height - 1 ? L"┗┛"
                                                        : L"┃┃";
        canvas_put(canvas, face.x - 1, face.y + row, sides[0], pen);
        canvas_put(canvas, face.x + face.width, face.y + row, sides[1], pen);
    }
}

void draw_link_cursor(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                      enum mark mark)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = face_of(layout->set, rect);
    if (rect.width == 2) {
        point_from_ring(canvas, layout, rect, true, L'▸', L'▾', bold(SKY));
        light_up(canvas, face, mark);
    } else if (rect.height < 3) {
        /* Where the mark's signs are in the gaps too, the right one stays. */
        bool shares_gap = mark != MARK_NONE && face.width == tile_set_width(layout->set);
        struct pen pen = {SOOT, SKY, STYLE_BOLD};
        canvas_put(canvas, face.x - 1, rect.y, '[', pen);
        canvas_put(canvas, face.x + face.width, rect.y,
                   shares_gap ? (uint32_t)marks[mark].signs[1] : ']', pen);
    } else {
        draw_tall_brackets(canvas, face);
    }
}

void draw_link_label(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                     const char *label)
{
    struct rect face = face_of(layout->set, link_cell_rect(layout, cell));
    bool is_shaded = face.height == 1 && (cell.row + cell.column) % 2;
    canvas_text(canvas, face.x + (face.width - 2) / 2, face.y + face.height - 1, label,
                (struct pen){is_shaded ? CHALK : GOLD, SOOT, STYLE_BOLD});
}

struct point {
    int x, y;
};

static struct point line_point(const struct link_layout *layout, struct cell cell)
{
    struct rect face = face_of(layout->set, link_cell_rect(layout, cell));
    struct rect first = layout->first;
    return (struct point){
        clamp_int(character_x(layout->set, face), first.x - RING_WIDTH,
                  first.x + layout->columns * first.width + RING_WIDTH - 1),
        clamp_int(character_y(face), first.y - RING_HEIGHT, first.y + layout->rows * first.height)};
}

void draw_link_line(struct canvas *canvas, const struct link_layout *layout,
                    const struct link_path *path, uint32_t colour)
{
    struct point at = line_point(layout, path->points[0]);
    struct point came = {0, 0};
    for (int i = 1; i < path->count; i++) {
        struct point to = line_point(layout, path->points[i]);
        struct point step = {sign_of(to.x - at.x), sign_of(to.y - at.y)};
        bool opens_right = step.x > 0 || came.x < 0;
        bool opens_down = step.y > 0 || came.y < 0;
        uint32_t straight = step.x ? L'─' : L'│';
        uint32_t character = i == 1 ? straight : (uint32_t)L"╯╰╮╭"[2 * opens_down + opens_right];
        for (; at.x != to.x || at.y != to.y; at = (struct point){at.x + step.x, at.y + step.y}) {
            canvas_put(canvas, at.x, at.y, character, bold(colour));
            character = straight;
        }
        came = step;
    }
}
