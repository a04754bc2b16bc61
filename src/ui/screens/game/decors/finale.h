/* What is said at the end of a game or a stage, with as much ornament as there is room for. */
#ifndef UI_SCREENS_GAME_DECORS_FINALE_H
#define UI_SCREENS_GAME_DECORS_FINALE_H

#include "picture/art/emblems.h"
#include "ui/widgets/widgets.h"

struct finale {
    struct lines lines; /* a heading, a gap, and the rest */
    enum emblem emblem;
    char figure[TIME_BYTES]; /* shown large; may be empty */
    int stages_cleared, stage_count;
};

/* Returns the cells of `area` that it takes. */
struct rect draw_finale(struct canvas *canvas, struct rect area, const struct finale *finale);

#endif
