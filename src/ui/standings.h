/* How everyone in a race is doing. */
#ifndef UI_STANDINGS_H
#define UI_STANDINGS_H

#include "store/rooms.h"
#include "ui/widgets.h"

enum {
    STANDINGS_LEAST_WIDTH = 15,
    STANDINGS_HEIGHT = 2 * ROOM_MOST_RACERS,
};

int standings_width(const struct canvas *canvas);

/* A name and a meter for each who is in this round. */
void draw_standings(struct app *app, struct rect area, const struct room *room);

/* As in "0:41.250", "60%" or "away". Returns `buffer`. */
char *format_standing(char buffer[TIME_BYTES], const struct racer *racer);

#endif
