#include "core/slide/patterns.h"

#include "base/array.h"
#include "base/parallel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int placements_order(const uint8_t *tiles, int count)
{
    int order = 0;
    for (int i = 0; i < count; i++) {
        order *= count - i;
        for (int later = i + 1; later < count; later++)
            if (tiles[later] < tiles[i])
                order++;
    }
    return order;
}

static void spell_order(int order, int count, uint8_t tiles[PLACEMENT_MAX_TILES])
{
    for (int i = count - 1; i >= 0; i--) {
        tiles[i] = (uint8_t)(order % (count - i));
        order /= count - i;
        for (int later = i + 1; later < count; later++)
            if (tiles[later] >= tiles[i])
                tiles[later]++;
    }
}

static void tabulate_orders(struct placements *placements)
{
    int count = placements->tiles;
    for (int order = 0; order < placements->orders; order++) {
        for (int from = 0; from < count; from++) {
            uint8_t tiles[PLACEMENT_MAX_TILES];
            spell_order(order, count, tiles);
            uint8_t moving = tiles[from];
            memmove(tiles + 1, tiles, (size_t)from);
            for (int to = 0; to < count; to++) {
                if (to > 0)
                    tiles[to - 1] = tiles[to];
                tiles[to] = moving;
                placements->reordered[from][to][order] = (uint16_t)placements_order(tiles, count);
            }
        }
    }
}

static uint32_t beside(uint32_t cells, int width, uint32_t left_edge)
{
    return cells << width | cells >> width | (cells << 1 & ~left_edge) | (cells & ~left_edge) >> 1;
}

static uint32_t region_round(int cell, uint32_t open, int width, uint32_t left_edge)
{
    uint32_t region = 0;
    for (uint32_t grown = 1U << cell; grown != region;) {
        region = grown;
        grown |= beside(region, width, left_edge) & open;
    }
    return region;
}

static bool add_slots(struct placements *placements, uint32_t cells, int set, uint32_t left_edge)
{
    uint32_t open = ~cells & ((1U << placements->width * placements->height) - 1);
    placements->set_of_cells[cells] = (uint16_t)set;
    while (open) {
        struct slot *slots = array_reserve(placements->slots, &placements->slot_capacity,
                                           placements->slot_count + 1, sizeof *slots);
        if (!slots)
            return false;
        uint32_t region = region_round(lowest_bit(open), open, placements->width, left_edge);
        for (uint32_t bits = region; bits; bits &= bits - 1)
            placements->slot_of_set[set][lowest_bit(bits)] = (uint16_t)placements->slot_count;
        placements->slots = slots;
        slots[placements->slot_count++] = (struct slot){(uint16_t)cells, (uint16_t)region};
        open &= ~region;
    }
    return true;
}

static void placements_free(struct placements *placements)
{
    if (placements)
        free(placements->slots);
    free(placements);
}

static struct placements *placements_new(int width, int height, int tiles)
{
    struct placements *placements = calloc(1, sizeof *placements);
    if (!placements)
        return NULL;
    placements->width = width;
    placements->height = height;
    placements->tiles = tiles;
    placements->orders = 1;
    for (int factor = 2; factor <= tiles; factor++)
        placements->orders *= factor;
    tabulate_orders(placements);

    uint32_t left_edge = 0;
    for (int row = 0; row < height; row++)
        left_edge |= 1U << row * width;
    for (int cell = 0; cell < width * height; cell++)
        placements->neighbours[cell] =
            (uint16_t)(beside(1U << cell, width, left_edge) & ((1U << width * height) - 1));
    int sets = 0;
    for (uint32_t cells = 0; cells < 1U << width * height; cells++) {
        if (count_bits(cells) != tiles)
            continue;
        if (!add_slots(placements, cells, sets++, left_edge)) {
            placements_free(placements);
            return NULL;
        }
    }
    return placements;
}

enum {
    ORDER_WORDS = (PLACEMENT_MAX_ORDERS + 63) / 64,
    MAX_DISTANCE = 255, /* ends a walk through damaged tables */
};

struct order_set {
    uint64_t bits[ORDER_WORDS];
};

/* A breadth-first search from the goal, over a set of orders for each slot. */
struct pattern_builder {
    struct order_set *seen, *frontier, *next;
    bool *in_frontier, *in_next;
    int depth;
    bool done;
};

/* Compact groups are best, with the smallest furthest from the blank's home. */
static void split_tiles(int width, int height, uint32_t homes[PATTERN_COUNT])
{
    if (width == 4 && height == 4) {
        homes[0] = 0x3330; /* 5 6 9 10 13 14 */
        homes[1] = 0x4cc8; /* 4 7 8 11 12 15 */
        homes[2] = 0x0007;
        return;
    }
    int tiles = width * height - 1;
    for (int from_end = 0; from_end < tiles; from_end++)
        homes[from_end / PLACEMENT_MAX_TILES] |= 1U << (tiles - 1 - from_end);
}

struct patterns *patterns_new(int width, int height)
{
    assert(width * height <= PLACEMENT_MAX_CELLS);
    struct patterns *patterns = calloc(1, sizeof *patterns);
    if (!patterns)
        return NULL;
    uint32_t homes[PATTERN_COUNT] = {0};
    split_tiles(width, height, homes);
    patterns->width = width;
    patterns->height = height;
    for (int i = 0; i < PATTERN_COUNT && homes[i]; i++) {
        struct pattern *group = &patterns->groups[i];
        group->home = homes[i];
        if (i > 0 && count_bits(homes[i]) == count_bits(homes[i - 1]))
            group->placements = group[-1].placements;
        else
            group->placements = placements_new(width, height, count_bits(homes[i]));
        if (!group->placements) {
            patterns_free(patterns);
            return NULL;
        }
        group->offset = patterns->size;
        size_t bits = (size_t)group->placements->slot_count * (size_t)group->placements->orders;
        patterns->size += (bits + 7) / 8;
    }
    return patterns;
}

static void free_builder(struct pattern *group)
{
    struct pattern_builder *builder = group->builder;
    if (builder) {
        free(builder->seen);
        free(builder->frontier);
        free(builder->next);
        free(builder->in_frontier);
        free(builder->in_next);
    }
    free(builder);
    group->builder = NULL;
}

void patterns_free(struct patterns *patterns)
{
    if (!patterns)
        return;
    for (int i = PATTERN_COUNT - 1; i >= 0; i--) {
        free_builder(&patterns->groups[i]);
        /* Groups of one size share their placements. */
        if (i == 0 || patterns->groups[i].placements != patterns->groups[i - 1].placements)
            placements_free(patterns->groups[i].placements);
    }
    free(patterns->own_distances);
    free(patterns);
}

static bool start_builder(struct pattern *group)
{
    const struct placements *placements = group->placements;
    size_t slots = (size_t)placements->slot_count;
    struct pattern_builder *builder = malloc(sizeof *builder);
    group->builder = builder;
    if (!builder)
        return false;
    *builder = (struct pattern_builder){.seen = calloc(slots, sizeof *builder->seen),
                                        .frontier = calloc(slots, sizeof *builder->seen),
                                        .next = calloc(slots, sizeof *builder->seen),
                                        .in_frontier = calloc(slots, sizeof(bool)),
                                        .in_next = calloc(slots, sizeof(bool))};
    if (!builder->seen || !builder->frontier || !builder->next || !builder->in_frontier ||
        !builder->in_next) {
        free_builder(group);
        return false;
    }
    int goal = placements_slot(placements, group->home, placements->width * placements->height - 1);
    builder->frontier[goal].bits[0] = 1;
    builder->in_frontier[goal] = true;
    return true;
}

/* The orders that one slot reaches at this depth, both as a set and as a list. */
struct arrivals {
    struct order_set set;
    uint16_t list[PLACEMENT_MAX_ORDERS];
    int count;
};

static void take_arrivals(struct pattern_builder *builder, int slot, struct arrivals *arrivals)
{
    int count = 0;
    for (int word = 0; word < ORDER_WORDS; word++) {
        uint64_t fresh = builder->frontier[slot].bits[word] & ~builder->seen[slot].bits[word];
        builder->frontier[slot].bits[word] = 0;
        builder->seen[slot].bits[word] |= fresh;
        arrivals->set.bits[word] = fresh;
        for (; fresh; fresh &= fresh - 1)
            arrivals->list[count++] = (uint16_t)(64 * word + lowest_bit(fresh));
    }
    arrivals->count = count;
    builder->in_frontier[slot] = false;
}

static void set_bits(uint8_t *distances, size_t first, const struct arrivals *arrivals)
{
    for (int i = 0; i < arrivals->count; i++) {
        size_t number = first + arrivals->list[i];
        distances[number / 8] |= (uint8_t)(1U << number % 8);
    }
}

static void slide_tile(const struct pattern *group, uint32_t cells, int from, int to,
                       const struct arrivals *arrivals)
{
    uint32_t moved = cells ^ 1U << from ^ 1U << to;
    int slot = placements_slot(group->placements, moved, from);
    uint64_t *bits = group->builder->next[slot].bits;
    int old_place = place_among(cells, from);
    int new_place = place_among(moved, to);
    group->builder->in_next[slot] = true;
    if (old_place == new_place) {
        for (int word = 0; word < ORDER_WORDS; word++)
            bits[word] |= arrivals->set.bits[word];
        return;
    }
    const uint16_t *reordered = group->placements->reordered[old_place][new_place];
    for (int i = 0; i < arrivals->count; i++)
        bits[reordered[arrivals->list[i]] / 64] |= (uint64_t)1 << reordered[arrivals->list[i]] % 64;
}

static void build_one_depth(const struct pattern *group, uint8_t *distances)
{
    const struct placements *placements = group->placements;
    struct pattern_builder *builder = group->builder;
    builder->done = true;
    for (int slot = 0; slot < placements->slot_count; slot++) {
        if (!builder->in_frontier[slot])
            continue;
        struct arrivals arrivals;
        uint32_t cells = placements->slots[slot].cells;
        take_arrivals(builder, slot, &arrivals);
        if (arrivals.count == 0)
            continue;
        builder->done = false;
        if (builder->depth & 2)
            set_bits(distances, (size_t)slot * (size_t)placements->orders, &arrivals);
        for (uint32_t region = placements->slots[slot].region; region; region &= region - 1) {
            int to = lowest_bit(region);
            for (uint32_t tiles = placements->neighbours[to] & cells; tiles; tiles &= tiles - 1)
                slide_tile(group, cells, lowest_bit(tiles), to, &arrivals);
        }
    }
    *builder = (struct pattern_builder){builder->seen,    builder->next,        builder->frontier,
                                        builder->in_next, builder->in_frontier, builder->depth + 1,
                                        builder->done};
}

/* Each of two threads builds every other group. */
struct share {
    const struct patterns *patterns;
    const struct budget *budget;
    int first;
};

static void build_share(void *context)
{
    const struct share *share = context;
    for (int i = share->first; i < PATTERN_COUNT; i += 2) {
        const struct pattern *group = &share->patterns->groups[i];
        while (group->builder && !group->builder->done && budget_seconds_left(share->budget) > 0)
            build_one_depth(group, share->patterns->own_distances + group->offset);
    }
}

bool patterns_build(struct patterns *patterns, const struct budget *budget, bool two_threads)
{
    if (patterns->distances)
        return true;
    if (!patterns->own_distances)
        patterns->own_distances = calloc(patterns->size, 1);
    if (!patterns->own_distances)
        return false;
    for (int i = 0; i < PATTERN_COUNT && patterns->groups[i].home; i++)
        if (!patterns->groups[i].builder && !start_builder(&patterns->groups[i]))
            return false;
    run_both(build_share, &(struct share){patterns, budget, 0},
             &(struct share){patterns, budget, 1}, two_threads);
    for (int i = 0; i < PATTERN_COUNT && patterns->groups[i].home; i++)
        if (!patterns->groups[i].builder->done)
            return false;
    for (int i = 0; i < PATTERN_COUNT; i++)
        free_builder(&patterns->groups[i]);
    patterns->distances = patterns->own_distances;
    return true;
}

/* The tables have one of the distance's two low bits, and a chessboard's colours give the other. */
static int distance_modulo_4(const struct patterns *patterns, int group, struct placement placement)
{
    int steps = 0;
    for (uint32_t cells = placement.cells ^ patterns->groups[group].home; cells; cells &= cells - 1)
        steps += lowest_bit(cells) / patterns->width + lowest_bit(cells) % patterns->width;
    return patterns_distance_beside(patterns, group, placement, steps + 3) % 4;
}

/* Returns false if there is no nearer placement, which is so only at home. */
static bool step_nearer(const struct patterns *patterns, int group, struct placement *placement,
                        int distance)
{
    const struct placements *placements = patterns->groups[group].placements;
    for (uint32_t region = placements->slots[placement->slot].region; region;
         region &= region - 1) {
        int to = lowest_bit(region);
        for (uint32_t tiles = placements->neighbours[to] & placement->cells; tiles;
             tiles &= tiles - 1) {
            struct placement next = placements_slide(placements, *placement, lowest_bit(tiles), to);
            if (patterns_distance_beside(patterns, group, next, distance) < distance) {
                *placement = next;
                return true;
            }
        }
    }
    return false;
}

int patterns_distance(const struct patterns *patterns, int group, struct placement placement)
{
    assert(patterns->distances);
    int low_bits = distance_modulo_4(patterns, group, placement);
    int steps = 0;
    while (steps < MAX_DISTANCE &&
           step_nearer(patterns, group, &placement, wrap_int(low_bits - steps, 4)))
        steps++;
    return steps;
}
