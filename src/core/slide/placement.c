#include "core/slide/placement.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

int placements_order(const uint8_t *tiles, int count)
{
    int order = 0;
    for (int i = 0; i < count; i++) {
        order *= count - i;
        for (int later = i + 1; later < count; later++)
            order += tiles[later] < tiles[i];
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

struct placements *placements_new(int width, int height, int tiles)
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
        if (count_bits(cells) == tiles && !add_slots(placements, cells, sets++, left_edge)) {
            placements_free(placements);
            return NULL;
        }
    }
    return placements;
}

void placements_free(struct placements *placements)
{
    if (placements)
        free(placements->slots);
    free(placements);
}
