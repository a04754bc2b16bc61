/* How everyone in a race is doing. */
#ifndef UI_WIDGETS_RACE_TABLE_H
#define UI_WIDGETS_RACE_TABLE_H

#include "store/rooms.h"
#include "ui/widgets/widgets.h"

enum {
    RACE_TABLE_LEAST_WIDTH = 15,
    RACE_TABLE_HEIGHT = 2 * ROOM_MOST_RACERS,
};

int race_table_width(const struct canvas *canvas);

/* A name and a meter for each who is in this round, with `player`'s marked. */
void draw_race_table(struct canvas *canvas, struct rect area, const struct room *room,
                     int64_t player);

/* As in "0:41.250", "60%" or "away". Returns `buffer`. */
char *format_racer_figure(char buffer[TIME_BYTES], const struct racer *racer);

#endif
