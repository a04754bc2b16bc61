#include "core/slide/beam.h"

#include "base/numbers.h"
#include "base/rng.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    NARROWEST = 64,
    WIDEST = 1 << 22,
    WORK_BETWEEN_MARKS = 20000,
    /* Moves beyond those expected: a few, and one in so many. */
    SPARE_MOVES = 6,
    MOVES_PER_SPARE = 10,
};

static const double SPEED_TO_START = 5e6;
static const double SPEED_SMOOTHING = 0.25;
/* Time for the narrowest beam to finish in, after a late surprise. */
static const double SHARE_KEPT_BACK = 0.04;
static const double MOST_SECONDS_KEPT_BACK = 0.1;
/* Room for a beam to widen, should the machine turn out faster. */
static const double HEADROOM = 1.25;

struct pace pace_by_work(const struct budget *budget, int work)
{
    return (struct pace){.budget = budget,
                         .work_left = work,
                         .speed = SPEED_TO_START,
                         .seconds_at_mark = budget_seconds_left(budget)};
}

struct pace pace_by_time(const struct pace *earlier)
{
    struct pace pace = pace_by_work(earlier->budget, 0);
    pace.is_timed = true;
    pace.seconds_kept_back = fmin(SHARE_KEPT_BACK * pace.seconds_at_mark, MOST_SECONDS_KEPT_BACK);
    pace.speed = earlier->speed;
    return pace;
}

static void measure_speed(struct pace *pace, int work, double seconds_left)
{
    pace->work_since_mark += work;
    double seconds = pace->seconds_at_mark - seconds_left;
    if (pace->work_since_mark < WORK_BETWEEN_MARKS || !(seconds > 0))
        return;
    pace->speed += SPEED_SMOOTHING * (pace->work_since_mark / seconds - pace->speed);
    pace->seconds_at_mark = seconds_left;
    pace->work_since_mark = 0;
}

/* Shares out what is left evenly. Returns 0 when time is up. */
static int even_width(const struct pace *pace, double seconds_left, double factor)
{
    if (!(seconds_left > 0))
        return 0;
    double work = pace->work_left;
    if (pace->is_timed)
        work = (seconds_left - pace->seconds_kept_back) * pace->speed;
    return (int)fmax(NARROWEST,
                     fmin(WIDEST, factor * work / (pace->moves_left + pace->spare_moves)));
}

/* Starts a beam with `moves` to go, its own and later ones. Returns the most width it will get. */
static int pace_expect(struct pace *pace, int moves)
{
    pace->moves_left = moves;
    pace->spare_moves = SPARE_MOVES + moves / MOVES_PER_SPARE;
    return even_width(pace, budget_seconds_left(pace->budget), pace->is_timed ? HEADROOM : 1);
}

/* Returns the width for the next move, after one that made `work` positions. */
static int pace_next_width(struct pace *pace, int work)
{
    double seconds_left = budget_seconds_left(pace->budget);
    measure_speed(pace, work, seconds_left);
    pace->work_left -= work;
    pace->moves_left = max_int(pace->moves_left - 1, 0);
    return even_width(pace, seconds_left, 1);
}

enum {
    WAYS_ON = SLIDE_NO_MOVE - 1, /* no move undoes the one before */
    RANKS = 1024,                /* scores further above the best are not told apart */
    SEEN_PER_POSITION = 8,
    PREFETCH_AHEAD = 16,
    /* A cell gets this much of an even share, since the blank can only be on half the cells. */
    QUOTA_PERCENT = 220,
    COPY_UNIT = 16,
};

/* Each row is in rising order, which tracing back relies on. */
static const uint8_t moves_after[SLIDE_NO_MOVE + 1][SLIDE_NO_MOVE] = {
    [SLIDE_UP] = {SLIDE_UP, SLIDE_LEFT, SLIDE_RIGHT},
    [SLIDE_DOWN] = {SLIDE_DOWN, SLIDE_LEFT, SLIDE_RIGHT},
    [SLIDE_LEFT] = {SLIDE_UP, SLIDE_DOWN, SLIDE_LEFT},
    [SLIDE_RIGHT] = {SLIDE_UP, SLIDE_DOWN, SLIDE_RIGHT},
    [SLIDE_NO_MOVE] = {SLIDE_UP, SLIDE_DOWN, SLIDE_LEFT, SLIDE_RIGHT},
};

/* In a search for the top row, a struct row_places comes after the tiles. */
struct position {
    /* The key covers only the blank and the tiles that are to go home, and equal keys count as one
     * position. Otherwise the beam fills with ways to tidy the rest, and never does the row. */
    uint32_t key;
    int cost; /* less that of the first position */
    uint8_t blank;
    uint8_t astray; /* tiles that are to go home and are not there */
    uint8_t tiles[];
};

/* A position that has been scored, but not yet made. */
struct child {
    uint32_t key;
    int cost;
    int parent;
    uint8_t move, blank;
};

struct beam {
    const struct beam_task *task;
    struct scoring scoring;
    uint64_t tile_keys[SLIDE_MAX_CELLS], cell_keys[SLIDE_MAX_CELLS];
    uint8_t targets[SLIDE_MAX_CELLS]; /* the tile that each cell is to get; 0 if any will do */
    size_t stride, seen_slots;
    int widest;

    uint8_t *positions, *parents;
    struct child *children, *sorted;
    int *scores; /* of the children */
    int count, child_count;
    uint32_t *seen; /* keys met lately */
    /* For each position of each depth, a bit for each child that was kept. Children keep their
     * parents' order, so this is enough to trace one back. */
    uint8_t *kept;
    size_t *depth_starts;
};

static struct position *position_at(const struct beam *beam, uint8_t *positions, int index)
{
    return (struct position *)(positions + (size_t)index * beam->stride);
}

static struct row_places *places_of(const struct beam *beam, struct position *position)
{
    return (struct row_places *)((uint8_t *)position + beam->stride) - 1;
}

static inline uint32_t key_of(const struct beam *beam, int tile, int cell)
{
    return (uint32_t)(beam->tile_keys[tile] * beam->cell_keys[cell] >> 32);
}

/* Tiles that need not go home share one key. The blank's is 0: it shows as the gap in theirs. */
static void set_keys_and_targets(struct beam *beam)
{
    const struct scoring *scoring = &beam->scoring;
    int last_tile = scoring->row_tiles ? scoring->row_tiles : scoring->cells - 1;
    struct rng rng = rng_seeded(0);
    uint64_t shared_key = rng_next(&rng);
    for (int cell = 0; cell < scoring->cells; cell++)
        beam->cell_keys[cell] = rng_next(&rng);
    for (int tile = 1; tile < scoring->cells; tile++)
        beam->tile_keys[tile] = tile <= last_tile ? rng_next(&rng) : shared_key;
    for (int tile = 1; tile <= last_tile; tile++)
        beam->targets[scoring->home_of[tile]] = (uint8_t)tile;
}

/* An impossible slide is scored too and then overwritten, which is cheaper than a branch. */
static void score_children(struct beam *beam, struct position *position, int index,
                           const uint8_t *moves, int move_count)
{
    const struct scoring *scoring = &beam->scoring;
    const struct row_places *places = scoring->row_tiles ? places_of(beam, position) : NULL;
    const struct slide *slides = scoring->slides[position->blank];
    int count = beam->child_count;
    for (int i = 0; i < move_count; i++) {
        const struct slide *slide = &slides[moves[i]];
        int tile = position->tiles[slide->from];
        int cost = position->cost + score_change(scoring, position->tiles, slide);
        uint32_t key =
            position->key + key_of(beam, tile, slide->to) - key_of(beam, tile, slide->from);
        beam->scores[count] = cost + (places ? score_blank(scoring, places, slide->from) : 0);
        beam->children[count] = (struct child){key, cost, index, slide->move, slide->from};
        count += slide->is_possible;
    }
    beam->child_count = count;
}

static struct position *place_first(struct beam *beam)
{
    const struct slide_board *board = beam->task->board;
    struct position *first = position_at(beam, beam->positions, 0);
    if (beam->scoring.row_tiles)
        memset(places_of(beam, first), ROW_OF_FINISHED, sizeof(struct row_places));
    first->blank = (uint8_t)board->black_index;
    for (int cell = 0; cell < slide_cells(board); cell++) {
        int tile = board->tiles[cell];
        first->tiles[cell] = (uint8_t)tile;
        first->key += key_of(beam, tile, cell);
        if (beam->targets[cell] != 0 && beam->targets[cell] != tile)
            first->astray++;
        if (tile > 0 && tile <= beam->scoring.row_tiles)
            score_note_place(&beam->scoring, places_of(beam, first), tile, cell);
    }
    beam->count = 1;
    score_children(beam, first, 0, moves_after[SLIDE_NO_MOVE], SLIDE_NO_MOVE);
    return first;
}

/* A counting sort, best first. */
static void sort_children(struct beam *beam)
{
    int *scores = beam->scores;
    int count = beam->child_count;
    int best = INT_MAX;
    for (int i = 0; i < count; i++)
        best = min_int(best, scores[i]);
    int starts[RANKS] = {0};
    for (int i = 0; i < count; i++) {
        scores[i] = min_int(scores[i] - best, RANKS - 1);
        starts[scores[i]]++;
    }
    for (int rank = 0, start = 0; start < count; rank++) {
        int tally = starts[rank];
        starts[rank] = start;
        start += tally;
    }
    for (int i = 0; i < count; i++)
        beam->sorted[starts[scores[i]]++] = beam->children[i];
}

static inline uint32_t *seen_slot(const struct beam *beam, uint32_t key)
{
    return &beam->seen[(uint64_t)key * beam->seen_slots >> 32];
}

/* Marks the best children that have not been seen. Left alone, they would all have the blank in
 * one neighbourhood and polish it while the rest of the board waits; so each cell has a quota. In
 * a search for a row, the key already spreads them. */
static void choose_children(struct beam *beam, int width, uint8_t *kept)
{
    int quota =
        beam->scoring.row_tiles ? width : 1 + width * QUOTA_PERCENT / 100 / beam->scoring.cells;
    int taken[SLIDE_MAX_CELLS] = {0};
    const struct child *end = beam->sorted + beam->child_count;
    memset(kept, 0, (size_t)beam->count);
    for (const struct child *child = beam->sorted; child < end && width > 0; child++) {
        __builtin_prefetch(seen_slot(beam, child[PREFETCH_AHEAD].key));
        uint32_t *seen = seen_slot(beam, child->key);
        uint32_t is_kept = (*seen != child->key) & (taken[child->blank] < quota);
        /* Without branches, which would be mispredicted half the time. */
        *seen ^= (*seen ^ child->key) & -is_kept;
        kept[child->parent] |= (uint8_t)(is_kept << child->move);
        taken[child->blank] += (int)is_kept;
        width -= (int)is_kept;
    }
}

static inline void make_position(const struct beam *beam, const struct position *parent,
                                 const struct child *child, struct position *position)
{
    int from = child->blank;
    int tile = parent->tiles[from];
    for (size_t offset = 0; offset < beam->stride; offset += COPY_UNIT)
        memcpy((uint8_t *)position + offset, (const uint8_t *)parent + offset, COPY_UNIT);
    position->key = child->key;
    position->cost = child->cost;
    position->tiles[parent->blank] = (uint8_t)tile;
    position->tiles[from] = 0;
    position->blank = (uint8_t)from;
    position->astray = (uint8_t)(parent->astray + (beam->targets[from] == tile) -
                                 (beam->targets[parent->blank] == tile));
    if (tile <= beam->scoring.row_tiles)
        score_note_place(&beam->scoring, places_of(beam, position), tile, parent->blank);
}

/* Turns the kept children into the positions. Returns the best that is at the goal, or -1. */
static int advance(struct beam *beam, const uint8_t *kept)
{
    struct child *chosen = beam->sorted;
    int count = 0;
    for (int i = 0; i < beam->child_count; i++) {
        struct child child = beam->children[i];
        chosen[count] = child;
        count += kept[child.parent] >> child.move & 1;
    }
    uint8_t *parents = beam->positions;
    beam->positions = beam->parents;
    beam->parents = parents;
    beam->count = count;
    beam->child_count = 0;
    int winner = -1;
    for (int i = 0; i < count; i++) {
        struct position *position = position_at(beam, beam->positions, i);
        make_position(beam, position_at(beam, parents, chosen[i].parent), &chosen[i], position);
        if (position->astray == 0 &&
            (winner < 0 || position->cost < position_at(beam, beam->positions, winner)->cost))
            winner = i;
        score_children(beam, position, i, moves_after[chosen[i].move], WAYS_ON);
    }
    return winner;
}

static int cheapest(const struct beam *beam)
{
    int best = 0;
    for (int i = 1; i < beam->count; i++)
        if (position_at(beam, beam->positions, i)->cost <
            position_at(beam, beam->positions, best)->cost)
            best = i;
    return best;
}

static void trace_back(const struct beam *beam, int length, int index, struct slide_plan *plan)
{
    for (int depth = length - 1; depth >= 0; depth--) {
        const uint8_t *kept = beam->kept + beam->depth_starts[depth];
        int parent = 0;
        while (index >= count_bits(kept[parent]))
            index -= count_bits(kept[parent++]);
        uint32_t moves = kept[parent];
        for (; index > 0; index--)
            moves &= moves - 1;
        plan->moves[depth] = (uint8_t)lowest_bit(moves);
        index = parent;
    }
    plan->count = length;
}

static bool search(struct beam *beam, struct slide_plan *plan)
{
    const struct beam_task *task = beam->task;
    scoring_start(&beam->scoring, task->goal, task->aim);
    set_keys_and_targets(beam);
    const struct position *first = place_first(beam);
    int winner = first->astray == 0 ? 0 : -1;
    int depth = 0;
    for (; winner < 0 && depth < task->longest; depth++) {
        int width = min_int(pace_next_width(task->pace, beam->count), beam->widest);
        if (width == 0 || beam->count == 0)
            return false;
        uint8_t *kept = beam->kept + beam->depth_starts[depth];
        beam->depth_starts[depth + 1] = beam->depth_starts[depth] + (size_t)beam->count;
        sort_children(beam);
        choose_children(beam, width, kept);
        winner = advance(beam, kept);
    }
    if (winner < 0 && task->aim == AIM_NEARER && beam->count > 0)
        winner = cheapest(beam);
    if (winner >= 0)
        trace_back(beam, depth, winner, plan);
    return winner >= 0;
}

static bool allocate(struct beam *beam)
{
    const struct beam_task *task = beam->task;
    size_t bytes = offsetof(struct position, tiles) + (size_t)slide_cells(task->board) +
                   (task->aim == AIM_TOP_ROW ? sizeof(struct row_places) : 0);
    beam->stride = (bytes + COPY_UNIT - 1) / COPY_UNIT * COPY_UNIT;
    size_t bytes_a_position = 2 * beam->stride +
                              WAYS_ON * (2 * sizeof(struct child) + sizeof *beam->scores) +
                              SEEN_PER_POSITION * sizeof *beam->seen + (size_t)task->longest;
    int64_t affordable = (int64_t)(task->memory / bytes_a_position);
    size_t widest = (size_t)min_int64(affordable, pace_expect(task->pace, task->expected));
    if (widest == 0)
        return false;
    size_t children = widest * WAYS_ON + WAYS_ON + PREFETCH_AHEAD;
    beam->widest = (int)widest;
    beam->seen_slots = widest * SEEN_PER_POSITION;
    beam->positions = calloc(widest, beam->stride);
    beam->parents = calloc(widest, beam->stride);
    beam->children = calloc(children, sizeof *beam->children);
    beam->sorted = calloc(children, sizeof *beam->sorted);
    beam->scores = calloc(children, sizeof *beam->scores);
    beam->seen = calloc(beam->seen_slots, sizeof *beam->seen);
    beam->kept = malloc(widest * (size_t)task->longest);
    beam->depth_starts = calloc((size_t)task->longest + 1, sizeof *beam->depth_starts);
    return beam->positions && beam->parents && beam->children && beam->sorted && beam->scores &&
           beam->seen && beam->kept && beam->depth_starts;
}

bool slide_beam(const struct beam_task *task, struct slide_plan *plan)
{
    if (task->longest <= 0)
        return false;
    struct beam *beam = calloc(1, sizeof *beam);
    if (!beam)
        return false;
    beam->task = task;
    bool found = allocate(beam) && search(beam, plan);
    free(beam->positions);
    free(beam->parents);
    free(beam->children);
    free(beam->sorted);
    free(beam->scores);
    free(beam->seen);
    free(beam->kept);
    free(beam->depth_starts);
    free(beam);
    return found;
}
