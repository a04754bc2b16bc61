#include "base/date.h"

#include <string.h>
#include <time.h>

char *date_format(char buffer[DATE_BYTES], int day)
{
    time_t time = (time_t)day * 86400;
    struct tm parts;
    if (!gmtime_r(&time, &parts) || strftime(buffer, DATE_BYTES, "%Y-%m-%d", &parts) == 0)
        buffer[0] = '\0';
    return buffer;
}

int month_start(int day)
{
    time_t time = (time_t)day * 86400;
    struct tm parts;
    return gmtime_r(&time, &parts) ? day - (parts.tm_mday - 1) : day;
}

/* Written dates sort as the days do, so the day can be found by halving. */
bool date_parse(const char *text, int *day)
{
    const int last_day_of_9999 = 2932896;
    char written[DATE_BYTES];
    for (int low = 1, high = last_day_of_9999; low <= high;) {
        *day = low + (high - low) / 2;
        int order = strcmp(text, date_format(written, *day));
        if (order == 0)
            return true;
        low = order > 0 ? *day + 1 : low;
        high = order < 0 ? *day - 1 : high;
    }
    return false;
}
