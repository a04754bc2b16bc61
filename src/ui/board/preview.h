/* A small picture of what some rules would deal. */
#ifndef UI_BOARD_PREVIEW_H
#define UI_BOARD_PREVIEW_H

#include "ui/widgets/display.h"

/* `artwork` is for a sliding game. */
void draw_preview(struct canvas *canvas, struct rect area, const struct rules *rules,
                  struct artwork artwork);

/* A tile of each kind that a Link-Up game would have, as large as they fit. */
void draw_kinds(struct display *display, struct rect area, const struct rules *rules);

/* A row of sample tiles. Each is four cells wide and two high. */
void draw_tile_samples(struct canvas *canvas, struct rect area, enum tile_set set);

/* The most of `area` that a picture of these proportions can fill; a cell at least. */
struct rect place_in_proportion(struct rect area, struct extent shape);

#endif
