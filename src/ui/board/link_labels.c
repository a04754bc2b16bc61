#include "ui/board/link_labels.h"

#include "base/numbers.h"
#include "ui/widgets/theme.h"

#include <assert.h>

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

struct badge link_label_of(struct cell cell, int typed_row)
{
    return (struct badge){{(wchar_t)letter_of(cell.row), (wchar_t)letter_of(cell.column)},
                          cell.row == typed_row ? SKY : 0};
}

struct badge link_partner_label(int partner)
{
    return (struct badge){{(wchar_t)('1' + partner)}, GOLD};
}

void draw_link_digits(struct canvas *canvas, const struct link_layout *layout,
                      const struct cell *partners, int count)
{
    struct point past = link_corner_past(layout);
    for (int i = 0, in_row = 0; i < count; i++) {
        in_row = i > 0 && partners[i].row == partners[i - 1].row ? in_row + 1 : 0;
        canvas_put(canvas, past.x + RING_WIDTH + in_row, link_cell_rect(layout, partners[i]).y,
                   (uint32_t)link_partner_label(i).text[0], (struct pen){GOLD, TRAY, STYLE_BOLD});
    }
}
