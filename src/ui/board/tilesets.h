/* What each kind of Link-Up tile looks like. A set is painted faces or characters, and a kind has a
 * colour in every set. */
#ifndef UI_BOARD_TILESETS_H
#define UI_BOARD_TILESETS_H

#include "core/link/board.h"
#include "ui/widgets/display.h"

enum {
    LEAST_PAINTED_HEIGHT = 2,
    /* Even in blocks, auto has drawn faces on tiles of this height or more. */
    LARGE_TILE_HEIGHT = 4
};

static inline bool tile_set_is_painted(enum tile_set set)
{
    return set == TILES_DRAWN || set == TILES_MAHJONG;
}

/* The player's set, unless it has too few kinds for the board. Give the board as it was dealt, or
 * the faces would change in the middle of a game. */
enum tile_set tile_set_wanted(const struct display *display, const struct link_board *dealt);

/* The set, or the nearest that the terminal can show on tiles of that height. It is never auto. */
enum tile_set tile_set_for(enum tile_set wanted, struct look look, int height);

/* The width of a tile's characters, in cells. */
int tile_set_width(enum tile_set set);

/* For a set that is not painted. It returns one character, or two narrow ones. */
const wchar_t *tile_text(wchar_t text[3], enum tile_set set, struct look look, int kind);

/* For a set that is painted. */
struct artwork tile_artwork(enum tile_set set, int kind);

/* Always light, for dark ink: some fonts draw an emoji in the colour of the text. */
uint32_t tile_colour(enum tile_set set, int kind);

#endif
