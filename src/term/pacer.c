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
    /* On the way out: for a terminal that may never answer, and beyond the lag of one that does. */
    FIRST_ANSWER_MS = 100,
    FIRST_REMOTE_ANSWER_MS = 1500,
    SPARE_MS = 700,

    /* In bytes a millisecond. A line has to be well over the limit to count as fast again. */
    SLOW_SPEED = 30,
    FAST_SPEED = 60,
    FULL_COLOUR_SPEED = 250,
    LEAST_TIMED_BYTES = 2000,
    MOST_TIMED_BYTES = 200000,
    LEAST_SLOW_MS = 500, /* a terminal that is starting up may stall for less */
    ROOM_MS = 20,
    LEAST_ROOM = 16000,
    MOST_ROOM = 128000,
};

bool pacer_ask(struct pacer *pacer, int64_t now)
{
    if (pacer->queries == PACER_MAX_QUERIES)
        return false;
    if (pacer->queries == 0)
        pacer->waiting_since = now;
    pacer->open[pacer->queries++] = (struct open_query){pacer->unasked_bytes, now};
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
    speed->milliseconds += max_int(0, milliseconds);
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

bool pacer_is_fast(const struct pacer *pacer)
{
    return pacer->speed.bytes > FULL_COLOUR_SPEED * pacer->speed.milliseconds;
}

void pacer_answered(struct pacer *pacer, int64_t now)
{
    pacer->last_heard = now;
    if (pacer->queries == 0)
        return;
    struct line_speed *speed = &pacer->speed;
    struct open_query query = pacer->open[0];
    int taken = (int)min_int64(max_int64(1, now - query.asked_at), SILENCE_MS);
    speed->round_trip = speed->round_trip ? min_int(speed->round_trip, taken) : taken;
    if (taken < SILENCE_MS)
        speed->lag = max_int(speed->lag, taken);
    /* With no bytes before it, the answer would have come by then. */
    int64_t earliest = max_int64(query.asked_at + speed->round_trip, pacer->waiting_since);
    time_answer(speed, query.bytes_before, (int)min_int64(now - earliest, SILENCE_MS));
    if (query.asked_at >= pacer->unseen.since)
        pacer->unseen.since = 0;
    pacer->queries--;
    memmove(pacer->open, pacer->open + 1, (size_t)pacer->queries * sizeof *pacer->open);
    pacer->has_answered = true;
    pacer->waiting_since = now;
}

int64_t pacer_roll_call_at(const struct pacer *pacer)
{
    bool is_waiting = pacer->has_answered && pacer->queries > 0 && !pacer->roll_called_at;
    return is_waiting ? pacer->waiting_since + ROLL_CALL_MS : NEVER;
}

void pacer_roll_call_answered(struct pacer *pacer, int64_t now)
{
    while (pacer->queries > 0 && pacer->open[0].asked_at < pacer->roll_called_at)
        pacer_answered(pacer, now);
    pacer->roll_called_at = 0;
    pacer->last_heard = now;
}

void pacer_note_surprise(struct pacer *pacer, int64_t now)
{
    if (pacer->speed.round_trip)
        pacer->unseen = (struct unseen_screen){now, NEVER};
}

bool pacer_wants_marker(const struct pacer *pacer)
{
    int64_t last_asked = pacer->queries > 0 ? pacer->open[pacer->queries - 1].asked_at : 0;
    return last_asked < pacer->unseen.since;
}

bool pacer_heard(struct pacer *pacer, int64_t now)
{
    if (pacer->has_answered && pacer->queries > 0 && now - pacer->waiting_since >= PATIENCE_MS)
        *pacer = (struct pacer){.speed = pacer->speed, .unseen = pacer->unseen};
    pacer->last_heard = now;
    /* An answer that is lost must not lock the player out. */
    pacer->unseen.first_input_at = min_int64(pacer->unseen.first_input_at, now);
    return !pacer->unseen.since || now - pacer->unseen.first_input_at >= PATIENCE_MS;
}

int64_t pacer_gives_up_at(const struct pacer *pacer, int64_t start, bool is_remote)
{
    if (pacer->speed.round_trip)
        return max_int64(start, pacer->waiting_since) + pacer->speed.lag + SPARE_MS;
    return start + (is_remote ? FIRST_REMOTE_ANSWER_MS : FIRST_ANSWER_MS);
}

bool pacer_holds(const struct pacer *pacer)
{
    int backlog = 0;
    for (int i = 0; i < pacer->queries; i++)
        backlog += pacer->open[i].bytes_before;
    return pacer->has_answered && backlog > WINDOW_BYTES;
}

int64_t pacer_silent_at(const struct pacer *pacer)
{
    if (!pacer->has_answered || pacer->queries == 0)
        return NEVER;
    return max_int64(pacer->waiting_since, pacer->last_heard) + SILENCE_MS;
}
