#include "ui/board/link_layout.h"

#include "base/array.h"
#include "base/numbers.h"
#include "term/graphics/slab.h"
#include "ui/widgets/widgets.h"

enum {
    MOST_DRAWN_HEIGHT = 10
};

/* On a larger tile a character would be a speck. */
static const struct rect glyph_cells[] = {
    {0, 0, 5, 3}, {0, 0, 5, 2}, {0, 0, 4, 2}, {0, 0, 3, 1}, {0, 0, 2, 1}};

struct rect link_least_area(const struct link_board *board)
{
    struct rect cell = glyph_cells[COUNT_OF(glyph_cells) - 1];
    return (struct rect){0, 0, board->width * cell.width + 2 * RING_WIDTH,
                         board->height * cell.height + 2 * RING_HEIGHT};
}

struct extent link_best_window(const struct canvas *canvas, int columns, int rows)
{
    int bars = canvas->height - body_of(canvas).height;
    return (struct extent){columns * 2 * LEAST_PAINTED_HEIGHT + 2 * RING_WIDTH,
                           rows * LEAST_PAINTED_HEIGHT + 2 * RING_HEIGHT + bars};
}

static struct rect glyph_cell_within(struct rect room)
{
    int size = 0;
    while (size < COUNT_OF(glyph_cells) - 1 &&
           (glyph_cells[size].width > room.width || glyph_cells[size].height > room.height))
        size++;
    return glyph_cells[size];
}

/* A drawn tile is square, or a column narrower if it is large or sharp enough to hide that. */
static struct rect drawn_cell_within(struct rect room, struct look look)
{
    int least_height = look_has_pixels(look) ? LEAST_PAINTED_HEIGHT : LARGE_TILE_HEIGHT;
    int slack = room.width >= 2 * least_height ? 1 : 0;
    int height = min_int(min_int(room.height, (room.width + slack) / 2), MOST_DRAWN_HEIGHT);
    return (struct rect){0, 0, min_int(2 * height, room.width), height};
}

struct link_layout link_lay_out(const struct link_board *board, enum tile_set wanted,
                                struct look look, struct rect area)
{
    struct rect room = {0, 0, (area.width - 2 * RING_WIDTH) / board->width,
                        (area.height - 2 * RING_HEIGHT) / board->height};
    struct rect cell = drawn_cell_within(room, look);
    enum tile_set set = tile_set_for(wanted, look, cell.height);
    if (!tile_set_is_painted(set))
        cell = glyph_cell_within(room);
    struct rect all = rect_centred(area, board->width * cell.width, board->height * cell.height);
    bool has_tall_ring = cell.height >= LARGE_TILE_HEIGHT && all.y - area.y > RING_HEIGHT;
    return (struct link_layout){set,
                                board->width,
                                board->height,
                                {all.x, all.y, cell.width, cell.height},
                                has_tall_ring ? RING_HEIGHT + 1 : RING_HEIGHT};
}

struct rect link_cell_rect(const struct link_layout *layout, struct cell cell)
{
    struct rect rect = layout->first;
    rect.x += (cell.column - 1) * rect.width;
    rect.y += (cell.row - 1) * rect.height;
    return rect;
}

struct point link_corner_past(const struct link_layout *layout)
{
    struct rect past = link_cell_rect(layout, cell_at(layout->rows + 1, layout->columns + 1));
    return (struct point){past.x, past.y};
}

/* A face has as many columns on each side of its character. That leaves one column for a gap, or
 * one on each side that is half face and half gap. */
struct rect link_face_of(enum tile_set set, struct rect cell)
{
    if (cell.width == 2)
        return cell;
    if (tile_set_is_painted(set) || cell.width == 3 || (cell.width - tile_set_width(set)) % 2)
        return (struct rect){cell.x, cell.y, cell.width - 1, cell.height};
    return (struct rect){cell.x + 1, cell.y, cell.width - 2, cell.height};
}

struct point link_middle_of(enum tile_set set, struct rect cell)
{
    struct rect face = link_face_of(set, cell);
    /* The narrow face of a low tile reaches into its gap. */
    int width = cell.width == 3 ? cell.width : face.width;
    return (struct point){face.x + (width - tile_set_width(set)) / 2,
                          face.y + slab_text_row(face.height)};
}
