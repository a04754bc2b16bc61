/* A day is a date as a number, counted from 1970-01-01. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DATE_BYTES = 40,
    MS_A_DAY = 86400000
};

/* In UTC. For another zone, add its offset to the time. */
static inline int day_of(int64_t calendar_milliseconds)
{
    return (int)(calendar_milliseconds / MS_A_DAY);
}

/* From 0 for Monday. */
static inline int weekday_of(int day)
{
    return (day + 3) % 7;
}

/* The first day of the month that has `day`. */
int month_start(int day);

/* As 2026-12-25. Returns `buffer`. */
char *date_format(char buffer[DATE_BYTES], int day);

/* Takes only what date_format writes, from day 1 on. */
bool date_parse(const char *text, int *day);

#endif
