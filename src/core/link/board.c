#include "core/link/board.h"

#include "base/numbers.h"
#include "base/rng.h"

#include <assert.h>
#include <string.h>

struct link_board link_empty_board(int width, int height)
{
    assert(width <= LINK_MAX_WIDTH && height <= LINK_MAX_HEIGHT);
    return (struct link_board){.width = width, .height = height};
}

bool link_has_tile(const struct link_board *board, struct cell cell)
{
    return cell.row <= board->height && cell.column <= board->width && link_kind_at(board, cell);
}

int link_list_tiles(const struct link_board *board, struct cell tiles[LINK_MAX_TILES])
{
    int count = 0;
    for (int row = 1; row <= board->height; row++)
        for (uint32_t bits = board->row_bits[row]; bits; bits &= bits - 1)
            tiles[count++] = cell_at(row, lowest_bit(bits));
    return count;
}

void link_count_kinds(const struct link_board *board, int counts[LINK_LETTERS + 1])
{
    for (int row = 1; row <= board->height; row++)
        for (int column = 1; column <= board->width; column++)
            counts[board->kinds[row][column]]++;
}

int link_odd_kind(const struct link_board *board)
{
    int counts[LINK_LETTERS + 1] = {0};
    link_count_kinds(board, counts);
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        if (counts[kind] % 2)
            return kind;
    return 0;
}

static bool same_size(const struct link_board *a, const struct link_board *b)
{
    return a->width == b->width && a->height == b->height;
}

bool link_boards_equal(const struct link_board *a, const struct link_board *b)
{
    return same_size(a, b) && memcmp(a->kinds, b->kinds, sizeof a->kinds) == 0;
}

bool link_is_rearrangement(const struct link_board *a, const struct link_board *b)
{
    int counts_a[LINK_LETTERS + 1] = {0};
    int counts_b[LINK_LETTERS + 1] = {0};
    link_count_kinds(a, counts_a);
    link_count_kinds(b, counts_b);
    return same_size(a, b) && memcmp(a->row_bits, b->row_bits, sizeof a->row_bits) == 0 &&
           memcmp(counts_a, counts_b, sizeof counts_a) == 0;
}

uint64_t link_hash(const struct link_board *board)
{
    uint64_t hash = 0;
    for (int row = 1; row <= board->height; row++) {
        for (int column = 0; column <= board->width; column += 8) {
            uint64_t cells;
            memcpy(&cells, &board->kinds[row][column], sizeof cells);
            /* Adding lets the processor mix all the words side by side. */
            hash += rng_mix(cells + 0x9e3779b97f4a7c15U * (uint64_t)(row * LINK_COLUMNS + column));
        }
    }
    return hash | 1;
}
