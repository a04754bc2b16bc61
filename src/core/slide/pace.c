#include "core/slide/pace.h"

#include "base/numbers.h"

#include <math.h>

enum {
    NARROWEST = 64,
    WIDEST = 1 << 22,
    WORK_BETWEEN_MARKS = 20000,
    /* Moves beyond those expected: a few, and one in so many. */
    SPARE_MOVES = 6,
    MOVES_PER_SPARE = 10,
};

static const double SPEED_TO_START = 5e6;
static const double SPEED_SMOOTHING = 0.25;
/* Time for the narrowest beam to finish in, after a late surprise. */
static const double SHARE_KEPT_BACK = 0.04;
static const double MOST_SECONDS_KEPT_BACK = 0.1;
/* Room for a beam to widen, should the machine turn out faster. */
static const double HEADROOM = 1.25;

struct pace pace_by_work(const struct budget *budget, int work)
{
    return (struct pace){.budget = budget,
                         .work_left = work,
                         .speed = SPEED_TO_START,
                         .seconds_at_mark = budget_seconds_left(budget)};
}

struct pace pace_by_time(const struct pace *earlier)
{
    struct pace pace = pace_by_work(earlier->budget, 0);
    pace.is_timed = true;
    pace.seconds_kept_back = fmin(SHARE_KEPT_BACK * pace.seconds_at_mark, MOST_SECONDS_KEPT_BACK);
    pace.speed = earlier->speed;
    return pace;
}

static void measure_speed(struct pace *pace, int work, double seconds_left)
{
    pace->work_since_mark += work;
    double seconds = pace->seconds_at_mark - seconds_left;
    if (pace->work_since_mark < WORK_BETWEEN_MARKS || !(seconds > 0))
        return;
    pace->speed += SPEED_SMOOTHING * (pace->work_since_mark / seconds - pace->speed);
    pace->seconds_at_mark = seconds_left;
    pace->work_since_mark = 0;
}

static int even_width(const struct pace *pace, double seconds_left, double factor)
{
    double work =
        pace->is_timed ? (seconds_left - pace->seconds_kept_back) * pace->speed : pace->work_left;
    return (int)fmax(NARROWEST,
                     fmin(WIDEST, factor * work / (pace->moves_left + pace->spare_moves)));
}

int pace_expect(struct pace *pace, int moves)
{
    double seconds_left = budget_seconds_left(pace->budget);
    pace->moves_left = moves;
    pace->spare_moves = SPARE_MOVES + moves / MOVES_PER_SPARE;
    return seconds_left > 0 ? even_width(pace, seconds_left, pace->is_timed ? HEADROOM : 1) : 0;
}

int pace_next_width(struct pace *pace, int work)
{
    double seconds_left = budget_seconds_left(pace->budget);
    measure_speed(pace, work, seconds_left);
    pace->work_left -= work;
    pace->moves_left = max_int(pace->moves_left - 1, 0);
    return seconds_left > 0 ? even_width(pace, seconds_left, 1) : 0;
}
