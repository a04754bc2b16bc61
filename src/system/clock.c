#include "system/clock.h"

#include "base/rng.h"

#include <stdbool.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

/* A machine that sleeps must not be timed. On macOS, CLOCK_MONOTONIC runs on; this one does not. */
#ifndef __APPLE__
#define CLOCK_UPTIME_RAW CLOCK_MONOTONIC
#endif

static int64_t nanoseconds(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0)
        return 0;
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

double clock_seconds(void)
{
    return (double)nanoseconds(CLOCK_UPTIME_RAW) / 1e9;
}

int64_t clock_milliseconds(void)
{
    return nanoseconds(CLOCK_UPTIME_RAW) / 1000000;
}

double clock_thread_seconds(void)
{
    return (double)nanoseconds(CLOCK_THREAD_CPUTIME_ID) / 1e9;
}

int64_t clock_calendar(void)
{
    return nanoseconds(CLOCK_REALTIME) / 1000000;
}

static bool split_local_time(int64_t calendar, struct tm *parts)
{
    time_t time = (time_t)(calendar / 1000);
    tzset();
    return localtime_r(&time, parts);
}

char *clock_local_time(char buffer[LOCAL_TIME_BYTES], int64_t calendar)
{
    struct tm parts;
    if (!split_local_time(calendar, &parts) ||
        strftime(buffer, LOCAL_TIME_BYTES, "%H:%M %Z", &parts) == 0)
        buffer[0] = '\0';
    return buffer;
}

int clock_zone_offset(int64_t calendar)
{
    struct tm parts;
    if (!split_local_time(calendar, &parts))
        return 0;
    return 1000 * (int)parts.tm_gmtoff;
}

double clock_seconds_until(void *deadline)
{
    return *(const double *)deadline - clock_seconds();
}

uint64_t system_entropy(void)
{
    uint64_t random;
    /* An old kernel or a sandbox may refuse, and a board must still be dealt. */
    if (getentropy(&random, sizeof random) != 0)
        random = rng_mix((uint64_t)nanoseconds(CLOCK_REALTIME)) + (uint64_t)getpid();
    return random;
}
