/* The card that ends a game or a stage: its lines, with as much ornament as there is room for. */
#ifndef UI_SCREENS_GAME_DECORS_FINALE_H
#define UI_SCREENS_GAME_DECORS_FINALE_H

#include "ui/screens/game/decors/emblems.h"
#include "ui/widgets/widgets.h"

struct finale {
    struct lines lines; /* a heading, a gap, and the rest */
    enum emblem emblem;
    char figure[TIME_BYTES]; /* shown large; may be empty */
    int stages_cleared, stage_count;
};

/* The cells of `area` that the card takes. */
struct rect finale_place(const struct canvas *canvas, struct rect area,
                         const struct finale *finale);

void draw_finale(struct canvas *canvas, struct rect area, const struct finale *finale);

#endif
