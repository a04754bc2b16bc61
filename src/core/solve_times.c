#include "core/solve_times.h"

#include "base/numbers.h"

#include <string.h>

const char *const hands_names[HANDS_COUNT] = {"keyboard", "pointer"};
const int span_lengths[SPAN_COUNT] = {1, 5, 12, LONGEST_AVERAGE};

struct solve_times solve_times_empty(void)
{
    struct solve_times times = {0};
    for (enum span span = 0; span < SPAN_COUNT; span++)
        times.best[span] = DID_NOT_FINISH;
    return times;
}

unsigned solve_times_add(struct solve_times *times, int64_t time)
{
    unsigned new_bests = 0;
    memmove(times->recent + 1, times->recent, sizeof times->recent - sizeof *times->recent);
    times->recent[0] = time;
    times->count = min_int(times->count + 1, LONGEST_AVERAGE);
    times->mean.count++;
    if (time != DID_NOT_FINISH) {
        times->mean.finished++;
        times->mean.sum += time;
    }
    for (enum span span = 0; span < SPAN_COUNT; span++) {
        int64_t figure = solve_times_current(times, span);
        if (figure < times->best[span]) {
            times->best[span] = figure;
            new_bests |= 1U << span;
        }
    }
    return new_bests;
}

int64_t solve_times_current(const struct solve_times *times, enum span span)
{
    if (times->count < span_lengths[span])
        return DID_NOT_FINISH;
    if (span == SPAN_SINGLE)
        return times->recent[0];
    return trimmed_average(times->recent, times->count, span_lengths[span]);
}
