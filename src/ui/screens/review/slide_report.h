/* The tables of a sliding game's review. */
#ifndef UI_SCREENS_REVIEW_SLIDE_REPORT_H
#define UI_SCREENS_REVIEW_SLIDE_REPORT_H

#include "core/slide_review.h"
#include "term/canvas/canvas.h"

enum {
    REPORT_WIDTH = 38,
    SETBACK_ROWS = 2 * SETBACKS_OF_A_KIND + 3,
    FIRST_SETBACK_HOTSPOT = SLIDE_MAX_CELLS /* those before are the board's cells */
};

int split_rows(const struct splits *splits, bool with_bars);

/* Both start at the top left of `area`. */
void draw_splits(struct canvas *canvas, struct rect area, const struct splits *splits,
                 bool with_bars);

/* `selected` counts the detours, and then the pauses. */
void draw_setbacks(struct canvas *canvas, struct rect area, const struct setbacks *setbacks,
                   int selected);

#endif
