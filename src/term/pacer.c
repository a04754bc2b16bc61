#include "term/pacer.h"

#include "base/numbers.h"

#include <string.h>

enum {
    WINDOW_BYTES = 1200,
    /* A small frame after a pause, such as the clock's, is not worth the wake-up that an answer
     * causes. A stream of them can still fill a line. */
    SMALL_FRAME_BYTES = 150,
    PAUSE_MS = 200,
    /* Only so that a terminal which never answers cannot overflow the count. */
    MOST_UNASKED_BYTES = 1 << 16,
    QUERY_EVERY_BYTES = 500,
    /* An answer is given up for lost if even a line this slow would have brought it. */
    SLOWEST_BYTES_A_MS = 1,
    PATIENCE_MS = 2000,
};

static int backlog(const struct pacer *pacer)
{
    int bytes = 0;
    for (int i = 0; i < pacer->queries; i++)
        bytes += pacer->bytes_before[i];
    return bytes;
}

bool pacer_sent(struct pacer *pacer, int bytes, int64_t now)
{
    /* A frame that should have been held means that the wait was given up. */
    if (pacer_holds_until(pacer) != 0)
        *pacer = (struct pacer){0};
    if (bytes <= 0)
        return false;
    bool follows_pause = now - pacer->last_frame >= PAUSE_MS;
    pacer->last_frame = now;
    if (bytes < SMALL_FRAME_BYTES && follows_pause)
        return false;
    pacer->unasked_bytes = min_int(pacer->unasked_bytes + bytes, MOST_UNASKED_BYTES);
    if (pacer->unasked_bytes < QUERY_EVERY_BYTES || pacer->queries == PACER_MAX_QUERIES)
        return false;
    pacer->bytes_before[pacer->queries++] = pacer->unasked_bytes;
    pacer->unasked_bytes = 0;
    pacer->last_news = now;
    return true;
}

void pacer_answered(struct pacer *pacer, int64_t now)
{
    if (pacer->queries == 0)
        return;
    pacer->queries--;
    memmove(pacer->bytes_before, pacer->bytes_before + 1, (size_t)pacer->queries * sizeof(int));
    pacer->has_answered = true;
    pacer->last_news = now;
}

int64_t pacer_holds_until(const struct pacer *pacer)
{
    if (!pacer->has_answered || backlog(pacer) <= WINDOW_BYTES)
        return 0;
    return pacer->last_news + PATIENCE_MS + backlog(pacer) / SLOWEST_BYTES_A_MS;
}
