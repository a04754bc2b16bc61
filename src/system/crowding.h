/* Tells that the machine is short of processors, from how late this process is woken. */
#ifndef SYSTEM_CROWDING_H
#define SYSTEM_CROWDING_H

#include <stdbool.h>

/* Start from {0}. */
struct crowding {
    double lateness; /* a running mean, in seconds */
    bool is_crowded;
};

void crowding_note_wake_up(struct crowding *crowding, double seconds_late);

#endif
