#include "core/slide/beam.h"

#include "core/numbers.h"
#include "core/rng.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {

    COST_SCALE = 8,
    RANKS = 4096, /* scores above the lowest possible; worse ones are dropped */
    NO_CHILD = RANKS,
    HOME = 64, /* the place of a row tile that is home: too far to be the nearest */
    ALIKE_PER_POSITION = 8,
    SEEN_PER_POSITION = 16,
};

/* Followed by the tiles, and in a search for the top row by a struct row_places. */
struct position {
    /* Of the blank and the tiles that matter. Positions that agree in it count as one. */
    uint64_t key;
    int cost;
    uint8_t blank, back;
    uint8_t tiles[];
};

struct row_places {
    uint8_t rows[SLIDE_MAX_SIDE], columns[SLIDE_MAX_SIDE];
};

struct beam {
    const struct beam_task *task;
    int cells, row_tiles, blank_weight;
    size_t stride, places_offset;
    int16_t sources[SLIDE_MAX_CELLS][SLIDE_NO_MOVE];
    uint8_t row_of[SLIDE_MAX_CELLS], column_of[SLIDE_MAX_CELLS];
    uint64_t tile_keys[SLIDE_MAX_CELLS], cell_keys[SLIDE_MAX_CELLS], goal_key;
    uint16_t *costs; /* by tile and cell */

    uint8_t *positions, *children;
    int count, lowest_score;
    uint16_t *ranks; /* of each position's children */
    int tally[RANKS + 1];
    uint64_t *alike; /* a tag and a child, for each key met at this depth */
    uint32_t *seen;  /* tags of keys kept lately */
    size_t alike_slots, seen_slots;
    /* For each position of each depth, a bit for each child that was kept. Children keep their
     * parents' order, so this is enough to trace one back. */
    uint8_t *kept;
    size_t *depth_starts;
};

static size_t places_offset(int cells)
{
    return (offsetof(struct position, tiles) + (size_t)cells + 15) / 16 * 16;
}

size_t beam_bytes_a_position(int cells, int longest)
{
    return 2 * (places_offset(cells) + sizeof(struct row_places)) +
           SLIDE_NO_MOVE * sizeof(uint16_t) + ALIKE_PER_POSITION * sizeof(uint64_t) +
           SEEN_PER_POSITION * sizeof(uint32_t) + (size_t)longest;
}

static struct position *position_at(const struct beam *beam, uint8_t *positions, int index)
{
    return (struct position *)(positions + (size_t)index * beam->stride);
}

static struct row_places *places_of(const struct beam *beam, struct position *position)
{
    return (struct row_places *)((uint8_t *)position + beam->places_offset);
}

static double distance_from_home(const struct beam *beam, int tile, int cell, double norm)
{
    int rows = abs(beam->row_of[cell] - beam->row_of[tile - 1]);
    int columns = abs(beam->column_of[cell] - beam->column_of[tile - 1]);
    return pow(pow(rows, norm) + pow(columns, norm), 1 / norm);
}

/* Tiles of the rim weigh more: they are the hardest to put right late. */
static double whole_board_cost(const struct beam *beam, int tile, int cell)
{
    double middle_row = (beam->task->board->height - 1) / 2.0;
    double middle_column = (beam->task->board->width - 1) / 2.0;
    double outness =
        hypot(beam->row_of[tile - 1] - middle_row, beam->column_of[tile - 1] - middle_column) /
        hypot(middle_row, middle_column);
    return (pow(distance_from_home(beam, tile, cell, 2.3), beam->task->power) +
            (cell != tile - 1 ? 0.2 : 0)) *
           (1 + 2 * outness);
}

static void tabulate(struct beam *beam)
{
    const struct slide_board *board = beam->task->board;
    struct rng rng = rng_seeded(0);
    /* The row has to compete with the other tiles, which pull harder the further they are from
     * home. */
    double pull = pow((slide_manhattan(board) / (double)beam->cells + 1) / 6, 0.85);
    uint16_t cost_of_offset[2][SLIDE_MAX_SIDE][SLIDE_MAX_SIDE];
    beam->blank_weight = (int)lround(19.5 * pull);
    for (int cell = 0; cell < beam->cells; cell++) {
        int row = beam->row_of[cell] = (uint8_t)(cell / board->width);
        int column = beam->column_of[cell] = (uint8_t)(cell % board->width);
        double cost = pow(hypot(row, column), beam->task->power);
        cost_of_offset[0][row][column] = (uint16_t)lround(COST_SCALE * cost);
        cost_of_offset[1][row][column] = (uint16_t)lround(
            COST_SCALE * (1.7 * cost + pull * (3 * hypot(row, column) + (cell ? 4 : 0))));
        beam->cell_keys[cell] = rng_next(&rng);
        beam->tile_keys[cell] =
            !beam->row_tiles || cell <= beam->row_tiles ? rng_next(&rng) | 1 : 0;
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++)
            beam->sources[cell][move] =
                (int16_t)slide_source(board->width, board->height, cell, move);
    }
    for (int tile = 1; tile < beam->cells; tile++) {
        for (int cell = 0; cell < beam->cells; cell++)
            beam->costs[tile * beam->cells + cell] =
                !beam->row_tiles
                    ? (uint16_t)lround(COST_SCALE * whole_board_cost(beam, tile, cell))
                    : cost_of_offset[tile <= beam->row_tiles]
                                    [abs(beam->row_of[cell] - beam->row_of[tile - 1])]
                                    [abs(beam->column_of[cell] - beam->column_of[tile - 1])];
        beam->goal_key += beam->tile_keys[tile] * beam->cell_keys[tile - 1];
    }
}

static void note_place(const struct beam *beam, struct row_places *places, int tile, int cell)
{
    places->rows[tile - 1] = cell == tile - 1 ? HOME : beam->row_of[cell];
    places->columns[tile - 1] = beam->column_of[cell];
}

static void place_first(struct beam *beam)
{
    const struct slide_board *board = beam->task->board;
    struct position *first = position_at(beam, beam->positions, 0);
    memset(first, 0, beam->stride);
    memcpy(first->tiles, board->tiles, (size_t)beam->cells);
    first->blank = (uint8_t)board->black_index;
    first->back = SLIDE_NO_MOVE;
    if (beam->row_tiles)
        memset(places_of(beam, first), HOME, sizeof(struct row_places));
    for (int cell = 0; cell < beam->cells; cell++) {
        int tile = board->tiles[cell];
        first->key += beam->tile_keys[tile] * beam->cell_keys[cell];
        first->cost += beam->costs[tile * beam->cells + cell];
        if (tile > 0 && tile <= beam->row_tiles)
            note_place(beam, places_of(beam, first), tile, cell);
    }
    beam->count = 1;
    beam->lowest_score = first->cost;
}

static inline uint8_t byte_distance(uint8_t a, uint8_t b)
{
    return (uint8_t)((a > b ? a : b) - (a > b ? b : a));
}

/* Draws the blank to the nearest row tile that is not home. In bytes, so that it vectorises. */
static inline int blank_cost(const struct beam *beam, const struct row_places *places, int blank)
{
    uint8_t row = beam->row_of[blank];
    uint8_t column = beam->column_of[blank];
    uint8_t nearest = UINT8_MAX;
    for (int i = 0; i < SLIDE_MAX_SIDE; i++) {
        uint8_t distance = (uint8_t)(byte_distance(places->rows[i], row) +
                                     byte_distance(places->columns[i], column));
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest < 2 * SLIDE_MAX_SIDE ? beam->blank_weight * nearest : 0;
}

static inline uint64_t key_after(const struct beam *beam, const struct position *position, int from)
{
    return position->key + (beam->tile_keys[position->tiles[from]] - beam->tile_keys[0]) *
                               (beam->cell_keys[position->blank] - beam->cell_keys[from]);
}

static inline int cost_after(const struct beam *beam, const struct position *position, int from)
{
    const uint16_t *costs = &beam->costs[(size_t)position->tiles[from] * (size_t)beam->cells];
    return position->cost + costs[position->blank] - costs[from];
}

static inline size_t slot_for(uint64_t key, size_t slots)
{
    return (size_t)((key >> 32) * slots >> 32);
}

/* Of children that agree in the row's tiles and the blank, only the best stays. Otherwise the beam
 * fills with ways to tidy the rest of the board, and the row never gets done. */
static inline void keep_best_alike(struct beam *beam, uint64_t key, int depth, uint32_t child)
{
    uint64_t *slot = &beam->alike[slot_for(key, beam->alike_slots)];
    uint64_t tag = (key + (uint64_t)depth) << 32;
    uint32_t rival = (uint32_t)*slot;
    if ((*slot ^ tag) >> 32 == 0 && rival < child) {
        uint32_t loser = beam->ranks[rival] <= beam->ranks[child] ? child : rival;
        beam->tally[beam->ranks[loser]]--;
        beam->ranks[loser] = NO_CHILD;
        child ^= rival ^ loser;
    }
    *slot = tag | child;
}

static void rank_children(struct beam *beam, int depth)
{
    int floor = beam->lowest_score - RANKS / 2;
    memset(beam->tally, 0, sizeof beam->tally);
    for (int i = 0; i < beam->count; i++) {
        struct position *position = position_at(beam, beam->positions, i);
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++) {
            int from = beam->sources[position->blank][move];
            uint32_t child = (uint32_t)i * SLIDE_NO_MOVE + move;
            beam->ranks[child] = NO_CHILD;
            if (from < 0 || move == position->back)
                continue;
            int score = cost_after(beam, position, from);
            if (beam->row_tiles)
                score += blank_cost(beam, places_of(beam, position), from);
            beam->ranks[child] = (uint16_t)clamp_int(score - floor, 0, RANKS - 1);
            beam->tally[beam->ranks[child]]++;
            if (beam->row_tiles)
                keep_best_alike(beam, key_after(beam, position, from), depth, child);
        }
    }
    int best = 0;
    while (best < RANKS && beam->tally[best] == 0)
        best++;
    beam->lowest_score = floor + best;
}

/* False if the position has been met lately. */
static inline bool make_child(struct beam *beam, const struct position *parent,
                              enum slide_move move, struct position *child)
{
    int from = beam->sources[parent->blank][move];
    int tile = parent->tiles[from];
    uint64_t key = key_after(beam, parent, from);
    uint32_t *seen = &beam->seen[slot_for(key, beam->seen_slots)];
    if (*seen == (uint32_t)key)
        return false;
    *seen = (uint32_t)key;
    for (size_t offset = 0; offset < beam->stride; offset += 16)
        memcpy((uint8_t *)child + offset, (const uint8_t *)parent + offset, 16);
    child->key = key;
    child->cost = cost_after(beam, parent, from);
    child->tiles[parent->blank] = (uint8_t)tile;
    child->tiles[from] = 0;
    child->blank = (uint8_t)from;
    child->back = (uint8_t)slide_opposite(move);
    if (tile <= beam->row_tiles)
        note_place(beam, places_of(beam, child), tile, parent->blank);
    return true;
}

static bool is_goal(const struct beam *beam, const struct position *position)
{
    return position->key - beam->tile_keys[0] * beam->cell_keys[position->blank] == beam->goal_key;
}

/* Returns the best child that has reached the goal, or -1. */
static int keep_best_children(struct beam *beam, int depth, int width)
{
    int last_rank = 0;
    while (last_rank < RANKS - 1 && beam->tally[last_rank] < width)
        width -= beam->tally[last_rank++];
    uint8_t *kept = beam->kept + beam->depth_starts[depth];
    beam->depth_starts[depth + 1] = beam->depth_starts[depth] + (size_t)beam->count;
    int count = 0;
    int winner = -1;
    for (int i = 0; i < beam->count; i++) {
        const uint16_t *ranks = &beam->ranks[(size_t)i * SLIDE_NO_MOVE];
        uint32_t wanted = 0;
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++)
            wanted |= (uint32_t)(ranks[move] <= last_rank) << move;
        kept[i] = 0;
        for (; wanted; wanted &= wanted - 1) {
            enum slide_move move = (enum slide_move)lowest_bit(wanted);
            struct position *child = position_at(beam, beam->children, count);
            if ((ranks[move] == last_rank && width-- <= 0) ||
                !make_child(beam, position_at(beam, beam->positions, i), move, child))
                continue;
            if (is_goal(beam, child) &&
                (winner < 0 || child->cost < position_at(beam, beam->children, winner)->cost))
                winner = count;
            kept[i] |= (uint8_t)(1U << move);
            count++;
        }
    }
    uint8_t *parents = beam->positions;
    beam->positions = beam->children;
    beam->children = parents;
    beam->count = count;
    return winner;
}

static bool trace_back(const struct beam *beam, int length, int index, struct slide_plan *plan)
{
    if (plan->count + length > SLIDE_MAX_PLAN)
        return false;
    for (int depth = length - 1; depth >= 0; depth--) {
        const uint8_t *kept = beam->kept + beam->depth_starts[depth];
        int parent = 0;
        while (index >= count_bits(kept[parent]))
            index -= count_bits(kept[parent++]);
        uint32_t moves = kept[parent];
        for (; index > 0; index--)
            moves &= moves - 1;
        plan->moves[plan->count + depth] = (uint8_t)lowest_bit(moves);
        index = parent;
    }
    plan->count += length;
    return true;
}

static bool search(struct beam *beam, struct slide_plan *plan)
{
    const struct beam_task *task = beam->task;
    tabulate(beam);
    place_first(beam);
    if (is_goal(beam, position_at(beam, beam->positions, 0)))
        return true;
    for (int depth = 0; depth < task->longest && beam->count > 0; depth++) {
        int width = min_int(task->width(task->context, depth, beam->count), task->widest);
        if (width <= 0)
            return false;

        rank_children(beam, depth);
        int winner = keep_best_children(beam, depth, width);
        if (winner >= 0)
            return trace_back(beam, depth + 1, winner, plan);
    }
    return false;
}

bool slide_beam(const struct beam_task *task, struct slide_plan *plan)
{
    size_t widest = (size_t)task->widest;
    int cells = slide_cells(task->board);
    struct beam beam = {.task = task,
                        .cells = cells,
                        .row_tiles = task->top_row_only ? task->board->width : 0,
                        .places_offset = places_offset(cells)};
    beam.stride = beam.places_offset + (task->top_row_only ? sizeof(struct row_places) : 0);
    beam.costs = calloc((size_t)cells * (size_t)cells, sizeof *beam.costs);
    beam.positions = calloc(widest, beam.stride);
    beam.children = calloc(widest, beam.stride);
    beam.ranks = calloc(widest * SLIDE_NO_MOVE, sizeof *beam.ranks);
    beam.alike_slots = task->top_row_only ? widest * ALIKE_PER_POSITION : 1;
    beam.alike = calloc(beam.alike_slots, sizeof *beam.alike);
    beam.seen_slots = widest * SEEN_PER_POSITION;
    beam.seen = calloc(beam.seen_slots, sizeof *beam.seen);
    beam.kept = malloc(widest * (size_t)task->longest);
    beam.depth_starts = calloc((size_t)task->longest + 1, sizeof *beam.depth_starts);
    bool found = beam.costs && beam.positions && beam.children && beam.ranks && beam.alike &&
                 beam.seen && beam.kept && beam.depth_starts && search(&beam, plan);
    free(beam.costs);
    free(beam.positions);
    free(beam.children);
    free(beam.ranks);
    free(beam.alike);
    free(beam.seen);
    free(beam.kept);
    free(beam.depth_starts);
    return found;
}
