#include "core/slide/searches.h"

#include "base/parallel.h"

#include <limits.h>
#include <stdatomic.h>
#include <string.h>

enum {
    MAX_DEPTH = 160,  /* the hardest 2x8 board takes 140 moves */
    SPLIT_DEPTH = 10, /* the threads share out the branches that start here */
    NODES_BETWEEN_CHECKS = 1 << 13,
    /* A square board is also looked up mirrored in its diagonal, and the higher bound counts. */
    VIEWS = 2,
};

/* Where one group's tiles are, and how far from home. */
struct standing {
    struct placement placement;
    int16_t distance;
};

struct view {
    uint8_t cell[PLACEMENT_MAX_CELLS];  /* where each cell of the board is in this view */
    uint8_t group[PLACEMENT_MAX_CELLS]; /* of each tile */
    struct standing standings[PATTERN_COUNT];
};

struct round {
    atomic_int next_branch, winning_branch;
    const struct budget *budget;
};

struct searcher {
    const struct patterns *patterns;
    struct round *round;
    int16_t sources[PLACEMENT_MAX_CELLS][SLIDE_NO_MOVE];
    uint8_t tiles[PLACEMENT_MAX_CELLS];
    struct view views[VIEWS];
    bool has_mirror;
    int blank, length, bounds[VIEWS];

    uint8_t moves[MAX_DEPTH];
    int branches_passed, branch; /* the one that this searcher has claimed */
    uint64_t nodes, next_check;
    bool found, timed_out;
};

static int group_of(const struct patterns *patterns, int tile)
{
    int group = 0;
    while (group < PATTERN_COUNT - 1 && !(patterns->groups[group].home >> (tile - 1) & 1))
        group++;
    return group;
}

/* Returns the view's lower bound. */
static int start_view(struct view *view, const struct patterns *patterns,
                      const struct slide_board *board, bool mirrored)
{
    struct slide_board seen = mirrored ? slide_transpose(board) : *board;
    uint8_t members[PATTERN_COUNT][PLACEMENT_MAX_TILES];
    int counts[PATTERN_COUNT] = {0};
    *view = (struct view){0};
    for (int cell = 0; cell < slide_cells(board); cell++)
        view->cell[cell] =
            (uint8_t)(mirrored ? cell % board->width * board->width + cell / board->width : cell);
    for (int cell = 0; cell < slide_cells(board); cell++) {
        if (seen.tiles[cell] == 0)
            continue;
        int group = group_of(patterns, seen.tiles[cell]);
        view->group[board->tiles[view->cell[cell]]] = (uint8_t)group;
        view->standings[group].placement.cells |= (uint16_t)(1U << cell);
        members[group][counts[group]++] = seen.tiles[cell];
    }
    int bound = 0;
    for (int group = 0; group < PATTERN_COUNT && counts[group] > 0; group++) {
        struct standing *standing = &view->standings[group];
        struct placement *placement = &standing->placement;
        placement->order = (uint16_t)placements_order(members[group], counts[group]);
        placement->slot = (uint16_t)placements_slot(patterns->groups[group].placements,
                                                    placement->cells, seen.black_index);
        standing->distance = (int16_t)patterns_distance(patterns, group, *placement);
        bound += standing->distance;
    }
    return bound;
}

static void start_searcher(struct searcher *searcher, const struct patterns *patterns,
                           const struct slide_board *board)
{
    *searcher = (struct searcher){.patterns = patterns,
                                  .has_mirror = board->width == board->height,
                                  .blank = board->black_index,
                                  .branch = -1};
    memcpy(searcher->tiles, board->tiles, sizeof searcher->tiles);
    for (int cell = 0; cell < slide_cells(board); cell++)
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++)
            searcher->sources[cell][move] = (int16_t)slide_source(board, cell, move);
    searcher->bounds[0] = start_view(&searcher->views[0], patterns, board, false);
    searcher->bounds[1] = searcher->bounds[0];
    if (searcher->has_mirror)
        searcher->bounds[1] = start_view(&searcher->views[1], patterns, board, true);
}

int ida_lower_bound(const struct patterns *patterns, const struct slide_board *board)
{
    struct searcher searcher;
    start_searcher(&searcher, patterns, board);
    return max_int(searcher.bounds[0], searcher.bounds[1]);
}

/* What one slide does to one view. */
struct change {
    struct standing *standing;
    struct standing before, after;
};

static inline __attribute__((always_inline)) struct change
change_of(const struct patterns *patterns, struct view *view, int tile, int from, int to)
{
    int group = view->group[tile];
    struct standing before = view->standings[group];
    struct placement placement = placements_slide(
        patterns->groups[group].placements, before.placement, view->cell[from], view->cell[to]);
    int distance = patterns_distance_beside(patterns, group, placement, before.distance);
    return (struct change){&view->standings[group], before, {placement, (int16_t)distance}};
}

static bool claims_branch(struct searcher *searcher)
{
    int branch = searcher->branches_passed++;
    if (searcher->branch < branch)
        searcher->branch = atomic_fetch_add(&searcher->round->next_branch, 1);
    return searcher->branch == branch;
}

/* A win in a later branch does not stop a searcher, so the first in order is the one found. */
static bool must_stop(struct searcher *searcher)
{
    searcher->next_check = searcher->nodes + NODES_BETWEEN_CHECKS;
    searcher->timed_out = budget_seconds_left(searcher->round->budget) <= 0;
    return searcher->timed_out || searcher->round->winning_branch < searcher->branch;
}

/* Returns true when the search is over, for whatever reason. */
static bool descend(struct searcher *searcher, int blank, int depth, int bound, int mirror_bound,
                    enum slide_move back)
{
    int allowed = searcher->length - depth - 1;
    if (depth == SPLIT_DEPTH && !claims_branch(searcher))
        return false;
    if (allowed < 0) {
        searcher->found = true;
        return true;
    }
    if (searcher->nodes >= searcher->next_check && must_stop(searcher))
        return true;

        /* Unrolled, each move has branches of its own, which are easier to predict. */
#pragma GCC unroll 4
    for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++) {
        int from = searcher->sources[blank][move];
        if (from < 0 || move == back)
            continue;
        int tile = searcher->tiles[from];
        searcher->nodes++;
        struct change direct =
            change_of(searcher->patterns, &searcher->views[0], tile, from, blank);
        int next_bound = bound + direct.after.distance - direct.before.distance;
        if (next_bound > allowed)
            continue;
        struct change mirror =
            searcher->has_mirror
                ? change_of(searcher->patterns, &searcher->views[1], tile, from, blank)
                : direct;
        int next_mirror_bound = mirror_bound + mirror.after.distance - mirror.before.distance;
        if (next_mirror_bound > allowed)
            continue;
        searcher->moves[depth] = (uint8_t)move;
        searcher->tiles[blank] = (uint8_t)tile;
        *direct.standing = direct.after;
        *mirror.standing = mirror.after;
        if (descend(searcher, from, depth + 1, next_bound, next_mirror_bound, slide_opposite(move)))
            return true;
        *mirror.standing = mirror.before;
        *direct.standing = direct.before;
        searcher->tiles[from] = (uint8_t)tile;
    }
    return false;
}

static void search(void *context)
{
    struct searcher *searcher = context;
    descend(searcher, searcher->blank, 0, searcher->bounds[0], searcher->bounds[1], SLIDE_NO_MOVE);
    if (searcher->found && searcher->branch < searcher->round->winning_branch)
        searcher->round->winning_branch = searcher->branch;
}

enum ida_result ida_search(const struct patterns *patterns, const struct slide_board *board,
                           int length, bool two_threads, struct budget *budget,
                           struct slide_plan *plan)
{
    if (length >= MAX_DEPTH)
        return IDA_STOPPED;
    struct round round = {0, INT_MAX, budget};
    /* They lie a cache line apart, or each thread would keep taking the line from the other. */
    struct {
        _Alignas(128) struct searcher searcher;
    } lanes[2];
    struct searcher *first = &lanes[0].searcher;
    struct searcher *second = &lanes[1].searcher;
    start_searcher(first, patterns, board);
    first->round = &round;
    first->length = length;
    *second = *first;
    if (two_threads)
        run_both(search, first, second, true);
    else
        search(first);
    budget->nodes += first->nodes + second->nodes;
    const struct searcher *winner = first;
    if (!first->found || (second->found && second->branch < first->branch))
        winner = second;
    if (!winner->found)
        return first->timed_out || second->timed_out ? IDA_STOPPED : IDA_NONE;
    plan->count = length;
    plan->shortest = true;
    memcpy(plan->moves, winner->moves, (size_t)length);
    return IDA_FOUND;
}
