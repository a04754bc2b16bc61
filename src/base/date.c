#include "base/date.h"

#include <string.h>
#include <time.h>

enum {
    SECONDS_A_DAY = MS_A_DAY / 1000
};

/* False for a day that a 32-bit time_t cannot hold. */
static bool split_day(int day, struct tm *parts)
{
    int64_t seconds = (int64_t)day * SECONDS_A_DAY;
    time_t time = (time_t)seconds;
    return time == seconds && gmtime_r(&time, parts);
}

char *date_format(char buffer[DATE_BYTES], int day)
{
    struct tm parts;
    if (!split_day(day, &parts) || strftime(buffer, DATE_BYTES, "%Y-%m-%d", &parts) == 0)
        buffer[0] = '\0';
    return buffer;
}

int month_start(int day)
{
    struct tm parts;
    if (!split_day(day, &parts))
        return day;
    return day - (parts.tm_mday - 1);
}

bool date_parse(const char *text, int *day)
{
    struct tm parts = {0};
    char written[DATE_BYTES];
    if (!strptime(text, "%Y-%m-%d", &parts))
        return false;
    *day = (int)(timegm(&parts) / SECONDS_A_DAY);
    /* The library also takes 2026-1-5 and 2026-02-30, which do not come back as they were. */
    return *day > 0 && strcmp(text, date_format(written, *day)) == 0;
}
