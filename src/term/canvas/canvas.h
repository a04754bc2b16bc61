/* The one surface that every screen draws on: a grid of glyphs, with sprites placed among them and
 * hotspots for clicks. It knows no terminal but by its look. Drawing off its edges is harmless. */
#ifndef TERM_CANVAS_CANVAS_H
#define TERM_CANVAS_CANVAS_H

#include "picture/paint/font.h"
#include "picture/picture.h"
#include "term/canvas/look.h"

/* A colour is its RGB value, with the nearest of the 16 basic colours in the top byte. */
#define COLOUR(rgb, basic) (0x10000000U | (uint32_t)(basic) << 24 | (rgb))
#define BENEATH_PIXELS 0x10fffdU /* as a character: the terminal shows a sixel in this cell */
#define COLOUR_KEEP 0U           /* as a background: leave the one that is there */

static inline int colour_basic(uint32_t colour)
{
    return (int)(colour >> 24 & 15);
}

static inline uint32_t half_block(bool has_top, bool has_bottom)
{
    static const uint32_t blocks[2][2] = {{' ', L'▄'}, {L'▀', L'█'}};
    return blocks[has_top][has_bottom];
}

enum {
    STYLE_BOLD = 1,
    STYLE_UNDERLINE = 2,
    STYLE_FILLED = 4, /* the background means something, so without colours it is reversed */
};

struct pen {
    uint32_t ink, paper, style;
};

struct glyph {
    uint32_t character; /* 0 in the right half of a wide one */
    struct pen pen;
};

struct rect {
    int x, y, width, height;
};

/* A place that can be clicked. */
struct hotspot {
    struct rect rect;
    int action, index;
};

/* A few characters of the font, on a patch of their own. */
struct badge {
    wchar_t text[FONT_MOST_CHARACTERS + 1];
    uint32_t colour; /* a light one, or 0 for light text on a dark patch */
};

enum {
    WINDOW_UNITS = 1000 /* across a sprite, and down it */
};

/* A picture, or a piece of one, as a screen asks for it. The terminal decides how to show it. A
 * colour of 0 means none. */
struct sprite {
    struct artwork artwork; /* its photo has to last until the frame is finished */
    int columns, rows;      /* the picture is cut into so many pieces, */
    int piece;              /* and this one is shown; from 0, in reading order */

    /* In place of a picture it may have a figure, alone or on a tile with a plain face. */
    wchar_t figure[FONT_MOST_CHARACTERS + 1];
    int figure_room; /* it is sized so that this many digits would fit */
    uint32_t ink, face;

    int shift_x, shift_y; /* from its cells, in per cent of its size */
    double gap;           /* how open a thin gap to its neighbours is, from 0 to 1 */
    double faded;         /* from 0 to 1 */
    uint32_t backdrop;    /* the colour of the gap, and the one that it fades into */

    /* Its marks. */
    uint32_t tint, rim;
    bool has_cursor;    /* a white ring, outside any rim */
    uint32_t brackets;  /* round its four corners */
    struct badge label; /* at its top left */
    bool has_low_label; /* in pixels it is then at the bottom left, and the sign at the top */
    struct badge sign;  /* at its bottom right */
    struct rect window; /* unless this has no width, what lies outside it is shaded */
};

static inline struct sprite sprite_of(struct artwork artwork)
{
    return (struct sprite){.artwork = artwork, .columns = 1, .rows = 1};
}

struct placed_sprite {
    struct rect cells;
    struct sprite sprite;
    bool is_in_pixels; /* a back end has taken it, so it needs no characters */
};

/* A back end fills in the blocks or the image when it first needs them. */
struct rendering {
    struct artwork artwork; /* only for comparing: its photo may have gone */
    int columns, rows;      /* in cells */
    uint32_t serial;        /* never the same for two */
    struct block *blocks;
    struct image image;
    bool is_in_use;
};

enum {
    MAX_HOTSPOTS = 600
};

struct canvas {
    int width, height;
    struct look look;
    struct glyph *glyphs;

    struct placed_sprite *placements; /* in the order of drawing */
    int placement_count, placement_capacity;
    uint16_t *layers; /* for each cell, how many sprites had been placed when it was last drawn */
    uint16_t layer;   /* what drawing sets that to; a cell in a higher layer is left alone */

    /* The last frame's pictures are kept at its sizes, so that the next one resamples none. */
    struct rendering *renderings;
    int rendering_count, rendering_capacity;
    uint32_t renderings_made;

    struct hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
    int overflows; /* texts that had to be cut short */
};

bool canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
void canvas_clear(struct canvas *canvas, struct pen pen);

/* NULL off the canvas. */
struct glyph *canvas_glyph(const struct canvas *canvas, int x, int y);

/* These return the width they drew. */
int canvas_put(struct canvas *canvas, int x, int y, uint32_t character, struct pen pen);
int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct pen pen);
int canvas_text_within(struct canvas *canvas, int x, int y, int width, const char *text,
                       struct pen pen);

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t character, struct pen pen);

void draw_frame(struct canvas *canvas, struct rect rect, bool heavy, struct pen pen);

/* Colours half a cell; `y` counts halves. Without colours, all but black is ink. */
void canvas_pixel(struct canvas *canvas, int x, int y, uint32_t colour);

/* Whatever is drawn later covers it. It shows once the frame is finished. */
void canvas_place(struct canvas *canvas, struct rect cells, struct sprite sprite);

/* Writes a figure such as 1:05.250 in the font, as large as fits, in the middle of `area` and on
 * the background that is there. Where it does not fit in three rows, it is plain bold text. */
void canvas_figure(struct canvas *canvas, struct rect area, const char *figure, uint32_t ink);

/* The cells that it then takes up. */
struct rect canvas_figure_place(const struct canvas *canvas, struct rect area, const char *figure);

/* The whole picture that a placement shows a piece of. The pointer is good until the next call, and
 * is NULL when out of memory. */
struct rendering *canvas_rendering(struct canvas *canvas, int index);

/* Frees the renderings that nobody has asked for since the last sweep. */
void canvas_sweep_renderings(struct canvas *canvas);

/* Whether a cell hides the placement of that index, or is off the canvas. */
bool canvas_covers(const struct canvas *canvas, int x, int y, int index);

/* Whether a cell shows nothing but this background. */
bool canvas_is_bare(const struct canvas *canvas, int x, int y, uint32_t paper);

/* In cells. What has no width, or none known, is drawn as one '?'. */
int character_width(uint32_t character);
int text_width(const char *text);

/* The one added last is on top. */
void canvas_add_hotspot(struct canvas *canvas, struct rect rect, int action, int index);
const struct hotspot *canvas_hotspot_at(const struct canvas *canvas, int x, int y);

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* All zero if they share nothing. */
struct rect rect_overlap(struct rect a, struct rect b);

static inline struct rect rect_centred(struct rect area, int width, int height)
{
    return (struct rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                         width, height};
}

#endif
