/* Time and chance, as the operating system gives them. Waits and games are timed by a clock that
 * never runs backwards; the calendar, which can, only dates what is stored or shared. */
#ifndef SYSTEM_CLOCK_H
#define SYSTEM_CLOCK_H

#include <stdint.h>

/* These count from an arbitrary start. */
double clock_seconds(void);
int64_t clock_milliseconds(void);

/* The processor time that the calling thread has used. */
double clock_thread_seconds(void);

/* Milliseconds since 1970, UTC. */
int64_t clock_calendar(void);

enum {
    LOCAL_TIME_BYTES = 32
};

/* The time of day in the local zone, as "08:00 CST". Returns `buffer`. */
char *clock_local_time(char buffer[LOCAL_TIME_BYTES], int64_t calendar);

/* How many milliseconds the local zone is ahead of UTC at that time. */
int clock_zone_offset(int64_t calendar);

/* A budget's `seconds_left`. `deadline` points to a double, on the scale of clock_seconds. */
double clock_seconds_until(void *deadline);

uint64_t system_entropy(void);

#endif
