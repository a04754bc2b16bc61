/* A Link-Up board is tiles inside a ring of empty cells, through which a line may run. It has a
 * fixed size and no pointers, so a search copies it freely. Beside the kinds it keeps a bit for
 * each tile, by row and by column, which link_put and link_lift keep in step. */
#ifndef CORE_LINK_BOARD_H
#define CORE_LINK_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_MAX_WIDTH = 30,
    LINK_MAX_HEIGHT = 16,
    LINK_COLUMNS = LINK_MAX_WIDTH + 2,
    LINK_ROWS = LINK_MAX_HEIGHT + 2,
    LINK_MAX_TILES = LINK_MAX_WIDTH * LINK_MAX_HEIGHT,
    LINK_MAX_MOVES = LINK_MAX_TILES / 2,
    LINK_MAX_KINDS = 48, /* on one board */
    LINK_LETTERS = 52,   /* a kind is the number of its letter, from 1; 0 is an empty cell */
};

/* Rows and columns count from 1; 0 and one past the end are the ring. */
struct cell {
    uint8_t row, column;
};

struct link_pair {
    struct cell from, to;
};

/* Moves that follow one another, each on the board as it then stands. */
struct link_plan {
    int count;
    struct link_pair moves[LINK_MAX_MOVES];
};

struct link_board {
    uint8_t kinds[LINK_ROWS][LINK_COLUMNS];
    uint32_t row_bits[LINK_ROWS], column_bits[LINK_COLUMNS];
    int width, height, tiles;
};

static inline struct cell cell_at(int row, int column)
{
    return (struct cell){(uint8_t)row, (uint8_t)column};
}

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.row == b.row && a.column == b.column;
}

/* The numbers rise in reading order. */
static inline int cell_number(struct cell cell)
{
    return cell.row * LINK_COLUMNS + cell.column;
}

/* Returns the pair with its cells in reading order. */
static inline struct link_pair link_pair_of(struct cell a, struct cell b)
{
    return cell_number(a) < cell_number(b) ? (struct link_pair){a, b} : (struct link_pair){b, a};
}

static inline bool link_pair_has(struct link_pair pair, struct cell cell)
{
    return cell_equal(pair.from, cell) || cell_equal(pair.to, cell);
}

static inline int link_kind_at(const struct link_board *board, struct cell cell)
{
    return board->kinds[cell.row][cell.column];
}

/* `cell` is empty. */
static inline void link_put(struct link_board *board, struct cell cell, int kind)
{
    board->kinds[cell.row][cell.column] = (uint8_t)kind;
    board->row_bits[cell.row] |= 1U << cell.column;
    board->column_bits[cell.column] |= 1U << cell.row;
    board->tiles++;
}

/* `cell` holds a tile. */
static inline void link_lift(struct link_board *board, struct cell cell)
{
    board->kinds[cell.row][cell.column] = 0;
    board->row_bits[cell.row] &= ~(1U << cell.column);
    board->column_bits[cell.column] &= ~(1U << cell.row);
    board->tiles--;
}

/* Returns a bit for each tile of the row that has tiles on all four sides. */
static inline uint32_t link_enclosed_in_row(const struct link_board *board, int row)
{
    const uint32_t *bits = &board->row_bits[row];
    return bits[0] & bits[0] << 1 & bits[0] >> 1 & bits[-1] & bits[1];
}

struct link_board link_empty_board(int width, int height);

/* Takes any cell, also one far off the board. */
bool link_has_tile(const struct link_board *board, struct cell cell);

/* Lists the tiles in reading order and returns how many there are. */
int link_list_tiles(const struct link_board *board, struct cell tiles[LINK_MAX_TILES]);

/* Adds up the tiles of each kind; entry 0 gets the empty cells. */
void link_count_kinds(const struct link_board *board, int counts[LINK_LETTERS + 1]);

/* Returns the first kind with an odd number of tiles, or 0. */
int link_odd_kind(const struct link_board *board);

bool link_boards_equal(const struct link_board *a, const struct link_board *b);

/* Whether `b` has the tiles of `a` on the same cells, in any order. */
bool link_is_rearrangement(const struct link_board *a, const struct link_board *b);

/* The hash is never 0. It differs between machines, so it is not for storing or for seeds. */
uint64_t link_hash(const struct link_board *board);

#endif
