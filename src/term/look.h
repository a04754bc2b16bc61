/* What a terminal can show. */
#ifndef TERM_LOOK_H
#define TERM_LOOK_H

#include <stdbool.h>
#include <stdint.h>

enum depth {
    DEPTH_NONE,
    DEPTH_8,
    DEPTH_16,
    DEPTH_256,
    DEPTH_24_BIT
};

enum repertoire {
    REPERTOIRE_ASCII,
    REPERTOIRE_CONSOLE, /* the few lines and blocks of a Linux console font */
    REPERTOIRE_FULL,
};

struct look {
    enum depth depth;
    enum repertoire repertoire;
};

/* Half blocks give two pixels a cell, but only with a colour for each. */
static inline bool look_has_blocks(struct look look)
{
    return look.depth > DEPTH_NONE && look.repertoire > REPERTOIRE_ASCII;
}

static inline bool look_has_pictures(struct look look)
{
    return look.depth >= DEPTH_256 && look.repertoire > REPERTOIRE_ASCII;
}

/* The character itself, or the nearest thing that the terminal has. */
uint32_t look_substitute(struct look look, uint32_t character);

#endif
