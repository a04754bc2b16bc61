/* The colours and characters that a terminal can show. Drawing asks this, and never TERM. */
#ifndef TERM_CANVAS_LOOK_H
#define TERM_CANVAS_LOOK_H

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
    REPERTOIRE_CONSOLE, /* the few lines of a Linux console font, which has no half blocks */
    REPERTOIRE_FULL,
};

struct look {
    enum depth depth;
    enum repertoire repertoire;
    /* Where lines and blocks are drawn two cells wide, the repertoire is ASCII; but characters that
     * are two cells wide everywhere still work. */
    bool keeps_wide_characters;
    bool has_narrow_emoji;
    int cell_width, cell_height; /* in pixels while sprites are shown in them, and else 0 */
};

static inline bool look_has_pixels(struct look look)
{
    return look.cell_width > 0;
}

static inline bool look_has_half_blocks(struct look look)
{
    return look.repertoire == REPERTOIRE_FULL;
}

/* Half blocks give two pixels a cell, but only with a colour for each. */
static inline bool look_has_blocks(struct look look)
{
    return look.depth > DEPTH_NONE && look_has_half_blocks(look);
}

static inline bool look_has_pictures(struct look look)
{
    return look.depth >= DEPTH_256 && look_has_half_blocks(look);
}

static inline bool look_has_hanzi(struct look look)
{
    return look.repertoire == REPERTOIRE_FULL || look.keeps_wide_characters;
}

static inline bool look_has_emoji(struct look look)
{
    return look_has_hanzi(look) && !look.has_narrow_emoji;
}

#endif
