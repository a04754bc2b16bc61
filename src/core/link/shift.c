#include "core/link/shift.h"

#include "base/numbers.h"
#include "core/link/path.h"

#include <stddef.h>

const char *const link_shift_names[SHIFT_COUNT] = {
    "none",       "down",          "up",
    "left",       "right",         "apart-rows",
    "middle-row", "apart-columns", "middle-column",
    "shear-rows", "shear-columns", "outward",
    "inward",
};

/* How the tiles of one row or column move. Its start is the left or the top. */
enum packing {
    STAY,
    TO_START,
    TO_END,
    APART,
    TOGETHER,
    SHEAR /* to the start in the first half of the lines, to the end in the others */
};

/* Rows are packed first. */
static const struct {
    enum packing in_rows, in_columns;
} rules[SHIFT_COUNT] = {
    [SHIFT_NONE] = {STAY, STAY},
    [SHIFT_DOWN] = {STAY, TO_END},
    [SHIFT_UP] = {STAY, TO_START},
    [SHIFT_LEFT] = {TO_START, STAY},
    [SHIFT_RIGHT] = {TO_END, STAY},
    [SHIFT_APART_ROWS] = {STAY, APART},
    [SHIFT_MIDDLE_ROW] = {STAY, TOGETHER},
    [SHIFT_APART_COLUMNS] = {APART, STAY},
    [SHIFT_MIDDLE_COLUMN] = {TOGETHER, STAY},
    [SHIFT_SHEAR_ROWS] = {SHEAR, STAY},
    [SHIFT_SHEAR_COLUMNS] = {STAY, SHEAR},
    [SHIFT_OUTWARD] = {APART, APART},
    [SHIFT_INWARD] = {TOGETHER, TOGETHER},
};

/* A stretch of every row or of every column, and the end of it that tiles move to. */
struct stretch {
    bool in_rows;
    int first, last;
    bool to_start;
};

static void move_tile(struct link_board *board, struct cell from, struct cell to,
                      struct link_trail *trail)
{
    link_put(board, to, link_kind_at(board, from));
    link_lift(board, from);
    if (trail)
        trail->origin[to.row][to.column] = trail->origin[from.row][from.column];
}

static void close_gaps(struct link_board *board, struct stretch stretch, int line, uint32_t tiles,
                       struct link_trail *trail)
{
    int target = stretch.to_start ? stretch.first : stretch.last;
    for (; tiles; target += stretch.to_start ? 1 : -1) {
        int source = stretch.to_start ? lowest_bit(tiles) : highest_bit(tiles);
        tiles &= ~(1U << source);
        if (source == target)
            continue;
        if (stretch.in_rows)
            move_tile(board, cell_at(line, source), cell_at(line, target), trail);
        else
            move_tile(board, cell_at(source, line), cell_at(target, line), trail);
    }
}

static void pack(struct link_board *board, struct stretch stretch, int first_line, int last_line,
                 struct link_trail *trail)
{
    const uint32_t *lines = stretch.in_rows ? board->row_bits : board->column_bits;
    uint32_t span = (2U << stretch.last) - (1U << stretch.first);
    for (int line = first_line; line <= last_line; line++) {
        uint32_t tiles = lines[line] & span;
        uint32_t gaps = ~tiles & span;
        if (tiles & (stretch.to_start ? gaps << 1 : gaps >> 1))
            close_gaps(board, stretch, line, tiles, trail);
    }
}

static void pack_all(struct link_board *board, bool in_rows, enum packing packing,
                     struct link_trail *trail)
{
    int lines = in_rows ? board->height : board->width;
    int length = in_rows ? board->width : board->height;
    switch (packing) {
    case STAY:
        break;
    case TO_START:
    case TO_END:
        pack(board, (struct stretch){in_rows, 1, length, packing == TO_START}, 1, lines, trail);
        break;
    case APART:
    case TOGETHER:
        pack(board, (struct stretch){in_rows, 1, length / 2, packing == APART}, 1, lines, trail);
        pack(board, (struct stretch){in_rows, length / 2 + 1, length, packing == TOGETHER}, 1,
             lines, trail);
        break;
    case SHEAR:
        pack(board, (struct stretch){in_rows, 1, length, true}, 1, lines / 2, trail);
        pack(board, (struct stretch){in_rows, 1, length, false}, lines / 2 + 1, lines, trail);
        break;
    }
}

void link_trail_start(struct link_trail *trail)
{
    for (int row = 0; row < LINK_ROWS; row++)
        for (int column = 0; column < LINK_COLUMNS; column++)
            trail->origin[row][column] = cell_at(row, column);
}

void link_take(struct link_board *board, struct link_pair pair, enum link_shift shift,
               struct link_trail *trail)
{
    link_lift(board, pair.from);
    link_lift(board, pair.to);
    pack_all(board, true, rules[shift].in_rows, trail);
    pack_all(board, false, rules[shift].in_columns, trail);
}

bool link_plan_wins(const struct link_board *board, enum link_shift shift,
                    const struct link_plan *plan)
{
    struct link_board played = *board;
    for (int i = 0; i < plan->count; i++) {
        if (link_judge(&played, plan->moves[i]) != LINK_MATCHES)
            return false;
        link_take(&played, plan->moves[i], shift, NULL);
    }
    return played.tiles == 0;
}
