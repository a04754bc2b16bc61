/* Notices a slow line. sshd swallows output at any speed, so frames are followed by a query of the
 * cursor's position: whatever came before an answer has been shown. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stdint.h>

#define PACER_QUERY "\033[6n"

enum {
    PACER_MAX_QUERIES = 16
};

struct pacer {
    int bytes_before[PACER_MAX_QUERIES]; /* each unanswered query, oldest first */
    int queries;
    int unasked_bytes;
    bool has_answered;
    int64_t last_news, last_frame;
};

/* Counts a frame. True if the query must be sent after it. */
bool pacer_sent(struct pacer *pacer, int bytes, int64_t now);
void pacer_answered(struct pacer *pacer, int64_t now);

/* When the next frame may be sent if no answer comes; 0 if it may go at once. */
int64_t pacer_holds_until(const struct pacer *pacer);

#endif
