#include "term/palette.h"

#include "base/rng.h"
#include "picture/image/colour.h"

#include <stdlib.h>

enum {
    BASIC_BLACK = 0,
    BASIC_RED = 1,
    BASIC_BLUE = 4,
    BASIC_MAGENTA = 5,
    BASIC_WHITE = 15,
    BASIC_BRIGHT = 8
};

static struct pen reduce_to_basic(struct pen pen, enum depth depth, bool is_block)
{
    uint32_t ink = (uint32_t)colour_basic(pen.ink);
    uint32_t paper = (uint32_t)colour_basic(pen.paper) % (depth == DEPTH_16 ? 16 : BASIC_BRIGHT);
    /* These stand in for light faces, but are too dark for black text. */
    if (!is_block && ink == BASIC_BLACK &&
        (paper == BASIC_RED || paper == BASIC_BLUE || paper == BASIC_MAGENTA))
        ink = BASIC_WHITE;
    /* Bold also brightens here, which washes out dark ink on a light face. */
    if (paper != BASIC_BLACK && paper != BASIC_BLUE && ink < BASIC_BRIGHT)
        pen.style &= ~(uint32_t)STYLE_BOLD;
    if (depth == DEPTH_16)
        return (struct pen){ink, paper, pen.style};
    return (struct pen){ink % BASIC_BRIGHT, paper,
                        pen.style | (ink >= BASIC_BRIGHT && !is_block ? STYLE_BOLD : 0)};
}

/* The lowest numbers mean the palette and ANY_INK, so the purest blues get a trace of green. */
static uint32_t direct_colour(uint32_t colour)
{
    return (colour & 0xffffff) | (colour & 0xfffe00 ? 0 : 0x200);
}

struct glyph palette_reduce(struct glyph glyph, enum depth depth)
{
    struct pen pen = glyph.pen;
    bool is_block = glyph.character >= L'▀' && glyph.character <= L'▟';
    /* Curses would erase plain spaces in bulk. This is the same at any depth, so is never redrawn.
     */
    if (glyph.character == BENEATH_PIXELS)
        return (struct glyph){NO_BREAK_SPACE, {BASIC_BLUE, BASIC_BLACK, 0}};
    if (depth == DEPTH_NONE)
        return (struct glyph){glyph.character, {0, 0, pen.style}};
    pen.style &= ~(uint32_t)STYLE_FILLED;
    if (depth == DEPTH_24_BIT)
        pen = (struct pen){direct_colour(pen.ink), direct_colour(pen.paper), pen.style};
    else if (depth == DEPTH_256)
        pen = (struct pen){(uint32_t)rgb_to_xterm(pen.ink), (uint32_t)rgb_to_xterm(pen.paper),
                           pen.style};
    else
        pen = reduce_to_basic(pen, depth, is_block);
    return (struct glyph){is_block && pen.ink == pen.paper ? ' ' : glyph.character, pen};
}

static struct pair_slot *find_slot(const struct pair_table *table, uint32_t ink, uint32_t paper)
{
    for (uint64_t at = rng_mix((uint64_t)ink << 32 | paper);; at++) {
        struct pair_slot *slot = &table->slots[at & (uint64_t)(table->slot_count - 1)];
        if (slot->number == 0 || (slot->ink == ink && slot->paper == paper))
            return slot;
    }
}

static bool grow(struct pair_table *table)
{
    struct pair_table grown = {.slot_count = table->slot_count ? 2 * table->slot_count : 256,
                               .count = table->count};
    grown.slots = calloc((size_t)grown.slot_count, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (int i = 0; i < table->slot_count; i++)
        if (table->slots[i].number)
            *find_slot(&grown, table->slots[i].ink, table->slots[i].paper) = table->slots[i];
    free(table->slots);
    *table = grown;
    return true;
}

int pair_number(struct pair_table *table, struct pen pen, bool *is_new)
{
    *is_new = false;
    if (2 * table->count >= table->slot_count && !grow(table))
        return 0;
    struct pair_slot *slot = find_slot(table, pen.ink, pen.paper);
    *is_new = slot->number == 0;
    if (*is_new)
        *slot = (struct pair_slot){pen.ink, pen.paper, ++table->count};
    return slot->number;
}

void pair_table_free(struct pair_table *table)
{
    free(table->slots);
    *table = (struct pair_table){0};
}
