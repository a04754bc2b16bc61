/* Fits pens to the colours that a terminal has, and numbers the colour pairs that result. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "term/canvas/canvas.h"

enum {
    ANY_INK = 256 /* for a space, in place of a colour's number */
};

#define NO_BREAK_SPACE 0xa0U

/* The glyph with colour numbers of the terminal, and a style that it shows well. Glyphs that look
 * the same come out equal. */
struct glyph palette_reduce(struct glyph glyph, enum depth depth);

struct pair_table {
    struct pair_slot {
        uint32_t ink, paper;
        int number;
    } * slots;
    int slot_count, count;
};

/* Numbers count from 1; `*is_new` is set on the first use of one. 0 when out of memory. */
int pair_number(struct pair_table *table, struct pen pen, bool *is_new);
void pair_table_free(struct pair_table *table);

#endif
