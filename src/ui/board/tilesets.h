/* What each kind of Link-Up tile looks like. A kind has a character and a colour in every set. */
#ifndef UI_BOARD_TILESETS_H
#define UI_BOARD_TILESETS_H

#include "core/settings.h"
#include "term/canvas/look.h"

/* The set, or the nearest that the terminal can show. With pixels, auto is the drawn faces. Where
 * they would be in blocks, it is left for the layout to settle. */
enum tile_set tile_set_for(enum tile_set wanted, struct look look);

/* The set of characters that stands in for drawn faces on tiles too small for them. */
enum tile_set glyph_set_for(enum tile_set wanted, struct look look);

/* These two are for sets of characters. The width is in cells. */
int tile_set_width(enum tile_set set);
uint32_t tile_character(enum tile_set set, int kind);

/* Always light, for dark ink: some fonts draw an emoji in the colour of the text. */
uint32_t tile_colour(enum tile_set set, int kind);

#endif
