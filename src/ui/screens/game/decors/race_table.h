/* How everyone in a race is doing. */
#ifndef UI_SCREENS_GAME_DECORS_RACE_TABLE_H
#define UI_SCREENS_GAME_DECORS_RACE_TABLE_H

#include "play/race/race.h"
#include "ui/widgets/widgets.h"

enum {
    RACE_TABLE_LEAST_WIDTH = 15,
    RACE_TABLE_HEIGHT = 2 * ROOM_MOST_RACERS,
};

struct race_table {
    int width, count;      /* of those who are in this round */
    struct rect miniature; /* with no width unless the window has room for their boards */
};

struct race_table race_table_for(const struct display *display, const struct room *room);

/* A name and a meter for each, with the player's marked, and the boards of the others. */
void draw_race_table(struct display *display, struct rect area, const struct race *race);

/* Both return `buffer`. The figure is as in "0:41.250", "60%" or "away". */
char *format_racer_name(char buffer[LINE_BYTES], const struct room *room,
                        const struct racer *racer);
char *format_racer_figure(char buffer[TIME_BYTES], const struct racer *racer);

#endif
