/* The rule of Link-Up is that a line with at most two corners joins a pair. Nothing searches for
 * that line: from the board's bits, each tile's reach along its row and column is a mask, and two
 * tiles are joined if a row or column that both reach is empty between them. */
#ifndef CORE_LINK_PATH_H
#define CORE_LINK_PATH_H

#include "core/link/board.h"

/* The corners of a link, ends included. Cells may lie on the ring. */
struct link_path {
    struct cell points[4];
    int count;
};

enum link_match {
    LINK_MATCHES,
    LINK_NOT_TWO_TILES,
    LINK_DIFFERENT_KINDS,
    LINK_NO_PATH,
};

enum {
    LINK_MAX_PAIRS = LINK_MAX_TILES * (LINK_MAX_TILES - 1) / 2
};

/* Whether a line joins two different cells of the board, whatever is on them. */
bool link_joins(const struct link_board *board, struct cell from, struct cell to);

/* Whether a pair may be taken, or why not. Takes any cells. */
enum link_match link_judge(const struct link_board *board, struct link_pair pair);

/* Finds the link with the fewest corners; of those the shortest; of those the one whose corners
 * come first in reading order. */
bool link_find_path(const struct link_board *board, struct cell from, struct cell to,
                    struct link_path *path);

/* Counts the legal pairs and stores the first `room` of them. The list has no set order, but each
 * pair has its cells in reading order. */
int link_list_pairs(const struct link_board *board, struct link_pair *pairs, int room);

static inline int link_count_pairs(const struct link_board *board)
{
    return link_list_pairs(board, 0, 0);
}

#endif
