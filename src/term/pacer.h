/* Notices a slow line, and a dead one. sshd swallows output at any speed, and a dropped line goes
 * silent without closing. So frames are followed by a query of the cursor's position: whatever came
 * before an answer has been shown. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stdint.h>

#define PACER_QUERY "\033[6n"
/* Its answer differs, so once that has come, any earlier query that is still open was lost. */
#define PACER_ROLL_CALL "\033[5n"
#define PACER_ROLL_CALL_ANSWER "[0n"

enum {
    PACER_MAX_QUERIES = 128,
    /* Large output is counted in parts of about this size, so that a slow line keeps answering and
     * is not taken for a dead one. It takes a second at 64 kbit/s. */
    PACER_CHUNK_BYTES = 8000,
};

struct pacer {
    struct open_query {
        int bytes_before;
        int64_t asked_at;
    } open[PACER_MAX_QUERIES]; /* oldest first */
    int queries;
    int unasked_bytes;
    bool has_answered;
    int64_t roll_called_at; /* 0 unless its answer is owed */
    int64_t waiting_since;  /* for the oldest query's answer */
    int64_t last_heard, last_frame;

    /* The line's speed, from the time that recent output took beyond a bare round trip. */
    struct line_speed {
        int bytes, milliseconds;
        int round_trip, lag; /* the quickest answer so far and the slowest; 0 before the first */
        bool is_slow;        /* too slow for pixels */
    } speed;

    /* Input and answers keep their order. So whatever comes before the answer to a query was typed
     * before the player could see the frame behind that query. */
    struct unseen_screen {
        int64_t since; /* 0 once it has been seen */
        int64_t first_input_at;
    } unseen;
};

/* Counts a frame. True if the query must be sent after it. */
bool pacer_sent(struct pacer *pacer, int bytes, int64_t now);

/* Counts a query that is wanted whatever has been sent. False if it must not be sent. */
bool pacer_ask(struct pacer *pacer, int64_t now);

void pacer_answered(struct pacer *pacer, int64_t now);

/* When an answer is so late that the roll is to be called, and roll_called_at set; or NEVER. */
int64_t pacer_roll_call_at(const struct pacer *pacer);
void pacer_roll_call_answered(struct pacer *pacer, int64_t now);

/* The screen has changed in a way that the player could not expect. */
void pacer_note_surprise(struct pacer *pacer, int64_t now);
/* Whether a query has to go before the next frame, to tell when that has been seen. */
bool pacer_wants_marker(const struct pacer *pacer);

/* Anything else has come from the terminal. False if it was typed before a surprise was seen. */
bool pacer_heard(struct pacer *pacer, int64_t now);

/* When to stop waiting for the next answer on the way out, having begun to wait at `start`. */
int64_t pacer_gives_up_at(const struct pacer *pacer, int64_t start, bool is_remote);

/* Whether the line is too far behind for another frame. */
bool pacer_holds(const struct pacer *pacer);

/* How many bytes of pictures a frame may add without keeping the next key waiting long. */
int pacer_room(const struct pacer *pacer);

/* Whether the line has been seen to carry about two megabits a second or more. */
bool pacer_is_fast(const struct pacer *pacer);

/* When the line counts as dead if nothing is heard; NEVER unless an answer is owed. */
int64_t pacer_silent_at(const struct pacer *pacer);

#endif
