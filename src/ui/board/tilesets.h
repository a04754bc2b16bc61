/* What each kind of Link-Up tile looks like. */
#ifndef UI_BOARD_TILESETS_H
#define UI_BOARD_TILESETS_H

#include "core/settings.h"
#include "term/look.h"

/* The set, or letters where the terminal cannot show it. */
enum tile_set tile_set_for(enum tile_set wanted, struct look look);

/* In cells. */
int tile_set_width(enum tile_set set);

uint32_t tile_character(enum tile_set set, int kind);

/* Always dark, for a light face: some fonts draw an emoji in the colour of the text. */
uint32_t tile_ink(enum tile_set set, int kind);

#endif
