#include "term/pacer.h"

#include "base/numbers.h"

#include <string.h>

enum {
    WINDOW_BYTES = 1200,
    /* A small frame after a pause, such as the clock's, is not worth the wake-up that an answer
     * causes. A stream of them can still fill a line. */
    SMALL_FRAME_BYTES = 150,
    PAUSE_MS = 200,
    /* This only keeps a terminal that never answers from overflowing the count. */
    MOST_UNASKED_BYTES = 1 << 16,
    QUERY_EVERY_BYTES = 500,
    /* While anything is drawn, the terminal is asked at least this often. */
    HEARTBEAT_MS = 2000,
    ROLL_CALL_MS = 1500,
    /* A key that comes so long after a query has overtaken its answer, which is then lost. */
    PATIENCE_MS = 3000,
    /* With the heartbeat and the clock's next frame, this stays under ten seconds. */
    SILENCE_MS = 6000,

    /* In bytes a millisecond. A line has to be well over the limit to count as fast again. */
    SLOW_SPEED = 30,
    FAST_SPEED = 60,
    LEAST_TIMED_BYTES = 2000,
    MOST_TIMED_BYTES = 200000,
    LEAST_SLOW_MS = 500, /* a terminal that is starting up may stall for less */
    ROOM_MS = 20,
    LEAST_ROOM = 16000,
    MOST_ROOM = 128000,
};

static int backlog(const struct pacer *pacer)
{
    int bytes = 0;
    for (int i = 0; i < pacer->queries; i++)
        bytes += pacer->bytes_before[i];
    return bytes;
}

bool pacer_ask(struct pacer *pacer, int64_t now)
{
    if (pacer->queries == PACER_MAX_QUERIES)
        return false;
    if (pacer->queries == 0)
        pacer->waiting_since = now;
    pacer->bytes_before[pacer->queries++] = pacer->unasked_bytes;
    pacer->unasked_bytes = 0;
    return true;
}

bool pacer_sent(struct pacer *pacer, int bytes, int64_t now)
{
    if (bytes <= 0)
        return false;
    bool is_trifle = bytes < SMALL_FRAME_BYTES && now - pacer->last_frame >= PAUSE_MS;
    bool needs_heartbeat = pacer->queries == 0 && now - pacer->last_heard >= HEARTBEAT_MS;
    pacer->last_frame = now;
    if (!is_trifle)
        pacer->unasked_bytes = min_int(pacer->unasked_bytes + bytes, MOST_UNASKED_BYTES);
    if (pacer->unasked_bytes < QUERY_EVERY_BYTES && !needs_heartbeat)
        return false;
    return pacer_ask(pacer, now);
}

static void time_answer(struct line_speed *speed, int bytes, int milliseconds)
{
    if (bytes < LEAST_TIMED_BYTES)
        return;
    speed->bytes += bytes;
    speed->milliseconds += max_int(0, milliseconds - speed->round_trip);
    int least = speed->is_slow ? FAST_SPEED : SLOW_SPEED;
    speed->is_slow =
        speed->milliseconds >= LEAST_SLOW_MS && speed->bytes / speed->milliseconds < least;
    if (speed->bytes > MOST_TIMED_BYTES || speed->milliseconds > 8 * LEAST_SLOW_MS) {
        speed->bytes /= 2;
        speed->milliseconds /= 2;
    }
}

int pacer_room(const struct pacer *pacer)
{
    int bytes_a_millisecond = pacer->speed.bytes / (pacer->speed.milliseconds + 1);
    return clamp_int(ROOM_MS * bytes_a_millisecond, LEAST_ROOM, MOST_ROOM);
}

void pacer_answered(struct pacer *pacer, int64_t now)
{
    pacer->last_heard = now;
    if (pacer->queries == 0)
        return;
    int waited = (int)min_int64(now - pacer->waiting_since, SILENCE_MS);
    if (!pacer->has_answered && pacer->bytes_before[0] < LEAST_TIMED_BYTES)
        pacer->speed.round_trip = waited;
    time_answer(&pacer->speed, pacer->bytes_before[0], waited);
    pacer->queries--;
    if (pacer->queries_before_roll_call > 0)
        pacer->queries_before_roll_call--;
    memmove(pacer->bytes_before, pacer->bytes_before + 1, (size_t)pacer->queries * sizeof(int));
    pacer->has_answered = true;
    pacer->waiting_since = now;
}

int64_t pacer_roll_call_at(const struct pacer *pacer)
{
    bool is_waiting = pacer->has_answered && pacer->queries > 0 && !pacer->has_called_roll;
    return is_waiting ? pacer->waiting_since + ROLL_CALL_MS : NEVER;
}

void pacer_call_roll(struct pacer *pacer)
{
    pacer->has_called_roll = true;
    pacer->queries_before_roll_call = pacer->queries;
}

void pacer_roll_call_answered(struct pacer *pacer, int64_t now)
{
    while (pacer->queries_before_roll_call > 0)
        pacer_answered(pacer, now);
    pacer->has_called_roll = false;
    pacer->last_heard = now;
}

void pacer_heard(struct pacer *pacer, int64_t now)
{
    if (pacer->has_answered && pacer->queries > 0 && now - pacer->waiting_since >= PATIENCE_MS)
        *pacer = (struct pacer){.speed = pacer->speed};
    pacer->last_heard = now;
}

bool pacer_holds(const struct pacer *pacer)
{
    return pacer->has_answered && backlog(pacer) > WINDOW_BYTES;
}

int64_t pacer_silent_at(const struct pacer *pacer)
{
    if (!pacer->has_answered || pacer->queries == 0)
        return NEVER;
    return max_int64(pacer->waiting_since, pacer->last_heard) + SILENCE_MS;
}
