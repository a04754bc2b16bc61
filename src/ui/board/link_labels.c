#include "ui/board/link_labels.h"

#include "base/numbers.h"
#include "ui/widgets/theme.h"

#include <assert.h>

enum {
    LARGE_DIGIT_WIDTH = 3
};

/* Rows take the first sixteen. */
static const char letters[LINK_MAX_WIDTH + 1] = "abcdefghijklmnopqrstuvwxyz;,./";

int link_column_of_key(uint32_t key)
{
    if (key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    for (int i = 0; i < LINK_MAX_WIDTH; i++)
        if (key == (uint32_t)letters[i])
            return i + 1;
    return 0;
}

int link_row_of_key(uint32_t key)
{
    return link_column_of_key(key) <= LINK_MAX_HEIGHT ? link_column_of_key(key) : 0;
}

int link_list_partners(const struct link_board *board, struct cell pick,
                       struct cell partners[LABELLED_PARTNERS])
{
    struct cell tiles[LINK_MAX_TILES];
    int tile_count = link_list_tiles(board, tiles);
    int count = 0;
    for (int i = 0; i < tile_count && count < LABELLED_PARTNERS; i++)
        if (link_kind_at(board, tiles[i]) == link_kind_at(board, pick) &&
            !cell_equal(tiles[i], pick))
            partners[count++] = tiles[i];
    return count;
}

static uint32_t letter_of(int line)
{
    assert(line >= 1 && line <= LINK_MAX_WIDTH);
    return (uint32_t)letters[line - 1];
}

void draw_link_rulers(struct canvas *canvas, const struct link_layout *layout, int typed_row)
{
    struct rect first = layout->first;
    struct point past = link_corner_past(layout);
    for (int row = 1; row <= layout->rows; row++) {
        struct pen pen = typed_row ? plain(RULE) : bold(GOLD);
        if (row == typed_row)
            pen = filled(SOOT, GOLD);
        int y = link_middle_of(layout->set, link_cell_rect(layout, cell_at(row, 1))).y;
        canvas_put(canvas, first.x - RING_WIDTH, y, letter_of(row), pen);
        canvas_put(canvas, past.x + RING_WIDTH - 1, y, letter_of(row), pen);
    }
    for (int column = 1; column <= layout->columns; column++) {
        int x = link_middle_of(layout->set, link_cell_rect(layout, cell_at(1, column))).x;
        canvas_put(canvas, x, first.y - 1, letter_of(column), bold(SKY));
        canvas_put(canvas, x, past.y, letter_of(column), bold(SKY));
    }
}

/* Cells of a tile that show no part of its face: none, one, or a row of them. */
static struct rect spare_cells(const struct link_layout *layout, struct cell cell)
{
    struct rect rect = link_cell_rect(layout, cell);
    struct rect face = link_face_of(layout->set, rect);
    int bottom = rect.y + rect.height - 1;
    if (layout->set == TILES_DRAWN && link_has_large_tiles(layout))
        return (struct rect){rect.x, rect.y, rect.height >= 2 * LARGE_TILE_HEIGHT ? 2 : 1, 1};
    if (layout->set != TILES_DRAWN && rect.height > 1)
        return (struct rect){face.x, bottom, face.width, 1};
    bool has_gap = rect.width > 2 || tile_set_width(layout->set) == 1;
    return (struct rect){rect.x + rect.width - 1, bottom, has_gap ? 1 : 0, 1};
}

void draw_link_labels(struct canvas *canvas, const struct link_layout *layout,
                      const struct link_board *board, int typed_row)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++) {
        struct rect spare = spare_cells(layout, tiles[i]);
        bool is_next = tiles[i].row == typed_row;
        uint32_t colour = tile_colour(layout->set, link_kind_at(board, tiles[i]));
        struct pen pen = filled(SOOT, colour);
        if (is_next)
            pen = (struct pen){SKY, SOOT, STYLE_BOLD};
        else if (layout->first.height == 2) /* The label's row is also the gap below the tile. */
            pen = (struct pen){QUIET, NIGHT, 0};
        int x = spare.x + max_int(0, spare.width - 2) / 2;
        if (spare.width >= 2) {
            canvas_put(canvas, x, spare.y, letter_of(tiles[i].row), pen);
            canvas_put(canvas, x + 1, spare.y, letter_of(tiles[i].column), pen);
        } else if (spare.width == 1 && is_next) {
            canvas_put(canvas, x, spare.y, letter_of(tiles[i].column), pen);
        }
    }
}

void draw_link_digits(struct canvas *canvas, const struct link_layout *layout,
                      const struct cell *partners, int count)
{
    struct point past = link_corner_past(layout);
    /* The paper is dark, because every face is light. */
    const struct pen pen = {GOLD, TRAY, STYLE_BOLD};
    for (int i = 0, in_row = 0; i < count; i++) {
        struct rect spare = spare_cells(layout, partners[i]);
        uint32_t digit = (uint32_t)('1' + i);
        if (link_has_large_tiles(layout))
            spare.width = LARGE_DIGIT_WIDTH;
        in_row = i > 0 && partners[i].row == partners[i - 1].row ? in_row + 1 : 0;
        if (spare.width > 0) {
            canvas_fill(canvas, spare, ' ', pen);
            canvas_put(canvas, spare.x + (spare.width - 1) / 2, spare.y, digit, pen);
        } else {
            /* With no cell to spare, it stands at the end of the tile's row. */
            canvas_put(canvas, past.x + RING_WIDTH + in_row, spare.y, digit, pen);
        }
    }
}
