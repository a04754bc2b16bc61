/* The colours. The game paints its own background, so it looks the same in a light terminal. */
#ifndef UI_WIDGETS_THEME_H
#define UI_WIDGETS_THEME_H

#include "picture/image/colour.h"
#include "term/canvas/canvas.h"

/* A sixel gives its colours in whole per cent, and has to match this one. */
#define NIGHT COLOUR(0x171c21, 0)
#define BAR COLOUR(0x2c313b, 4)
#define TRAY COLOUR(0x080808, 0)
#define SLATE COLOUR(0x3a3e48, 0)
#define RULE COLOUR(0x585c66, 7)
#define QUIET COLOUR(0x9a9ea8, 7)
#define CHALK COLOUR(0xeeeeee, 15)
#define SOOT COLOUR(0x1c1c1c, 0)
#define IVORY COLOUR(0xfffadc, 7)
#define CREAM COLOUR(0xdcd7b4, 7)
#define JADE COLOUR(0x00a078, 2)
#define GOLD COLOUR(0xffd75f, 11)
#define AMBER COLOUR(0xd78700, 3)
#define SKY COLOUR(0x5fd7ff, 14)
#define LEAF COLOUR(0x87e787, 10)
#define ROSE COLOUR(0xff6b6b, 9)
#define LILAC COLOUR(0xd7afff, 5)

static inline struct pen plain(uint32_t ink)
{
    return (struct pen){ink, COLOUR_KEEP, 0};
}

static inline struct pen bold(uint32_t ink)
{
    return (struct pen){ink, COLOUR_KEEP, STYLE_BOLD};
}

/* A plain background; `filled` is one that stands out even without colours. */
static inline struct pen paper(uint32_t colour)
{
    return (struct pen){CHALK, colour, 0};
}

static inline struct pen filled(uint32_t ink, uint32_t colour)
{
    return (struct pen){ink, colour, STYLE_FILLED};
}

static inline uint32_t colour_mix(uint32_t from, uint32_t to, double amount)
{
    return COLOUR(rgb_mix(from, to, amount), colour_basic(amount < 0.5 ? from : to));
}

#endif
