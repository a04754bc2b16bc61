#include "core/slide/solve.h"

#include "base/numbers.h"

#include <assert.h>
#include <stdlib.h>

/* A position is its tiles, four bits a cell, with the blank's cell above them. */
enum {
    BLANK_SHIFT = 4 * SLIDE_BFS_MAX_CELLS
};

struct search {
    const struct slide_board *board;
    uint64_t *queue;
    uint8_t *reached_by; /* for each arrangement, the move that led to it plus one, or 0 */
};

static uint64_t pack(const struct slide_board *board)
{
    uint64_t position = (uint64_t)board->black_index << BLANK_SHIFT;
    for (int cell = 0; cell < slide_cells(board); cell++)
        position |= (uint64_t)board->tiles[cell] << 4 * cell;
    return position;
}

/* The place of an arrangement in the sorted list of all of them. */
static size_t rank(const struct search *search, uint64_t position)
{
    int cells = slide_cells(search->board);
    uint32_t unused = (1U << cells) - 1;
    size_t place = 0;
    for (int left = cells; left > 0; left--, position >>= 4) {
        uint32_t tile_bit = 1U << (position & 15);
        place = place * (size_t)left + (size_t)count_bits(unused & (tile_bit - 1));
        unused ^= tile_bit;
    }
    return place;
}

/* Returns 0 if the move is not possible. */
static uint64_t after(const struct search *search, uint64_t position, enum slide_move move)
{
    int blank = (int)(position >> BLANK_SHIFT);
    int source = slide_source(search->board, blank, move);
    if (source < 0)
        return 0;
    uint64_t tile = position >> 4 * source & 15;
    return position ^ tile << 4 * source ^ tile << 4 * blank ^
           (uint64_t)(blank ^ source) << BLANK_SHIFT;
}

static bool spread(struct search *search, uint64_t from, uint64_t to, struct budget *budget)
{
    size_t count = 0;
    search->queue[count++] = from;
    search->reached_by[rank(search, from)] = SLIDE_NO_MOVE + 1;
    for (size_t next = 0; next < count && budget_spend(budget, 1); next++) {
        if (search->queue[next] == to)
            return true;
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++) {
            uint64_t position = after(search, search->queue[next], move);
            if (!position)
                continue;
            uint8_t *mark = &search->reached_by[rank(search, position)];
            if (!*mark) {
                *mark = (uint8_t)(move + 1);
                search->queue[count++] = position;
            }
        }
    }
    return false;
}

bool slide_bfs(const struct slide_board *board, struct budget *budget, struct slide_plan *plan)
{
    assert(slide_cells(board) <= SLIDE_BFS_MAX_CELLS);
    size_t arrangements = 1;
    for (int factor = 2; factor <= slide_cells(board); factor++)
        arrangements *= (size_t)factor;
    struct search search = {board, calloc(arrangements / 2 + 1, sizeof *search.queue),
                            calloc(arrangements, 1)};
    struct slide_board goal = slide_goal(board->width, board->height);
    /* Spreading from the goal leaves a trail that reads forwards from the board. */
    bool found = false;
    if (search.queue && search.reached_by)
        found = spread(&search, pack(&goal), pack(board), budget);
    slide_plan_clear(plan);
    plan->shortest = found;
    for (uint64_t position = pack(board); found && position != pack(&goal);) {
        enum slide_move move = slide_opposite(search.reached_by[rank(&search, position)] - 1);
        plan->moves[plan->count++] = (uint8_t)move;
        position = after(&search, position, move);
    }
    free(search.queue);
    free(search.reached_by);
    return found;
}
