/* A way to play: what the player may do, how the clock runs and how games are compared. The modes
 * are in modes/. Other code reads these fields, and never asks which mode it has. */
#ifndef CORE_MODE_H
#define CORE_MODE_H

#include "core/event.h"

struct game;

/* What a player may do besides moving. Refusals, the help and the key bar all follow from it. */
enum ability {
    CAN_UNDO = 1 << 0, /* and redo */
    CAN_SHUFFLE = 1 << 1,
    CAN_TIP = 1 << 2,
    CAN_REWIND = 1 << 3,
    CAN_AUTO_SOLVE = 1 << 4,
    CAN_PEEK = 1 << 5,
    CAN_RESTART = 1 << 6,
    CAN_DEAL_AGAIN = 1 << 7,
    CAN_PAUSE = 1 << 8,
    CAN_REVIEW = 1 << 9,
    CAN_SEE_ANALYSIS = 1 << 10,      /* the coach's verdict, and par */
    CAN_DO_ANYTHING = (1 << 11) - 1, /* that makes sense on one board */
    CAN_SKIP_STAGE = 1 << 11,
};

enum clock_rule {
    CLOCK_WHILE_PLAYING,     /* stops while the board is hidden, or the player cannot move */
    CLOCK_FROM_SHARED_START, /* counts from a start that several players share, and never stops */
    CLOCK_FROM_FIRST_MOVE,   /* and never stops */
    CLOCK_AFTER_COUNTDOWN,   /* and then stops only while the board is hidden */
    CLOCK_NONE,
};

enum ranked_by {
    RANKED_BY_TIME,
    RANKED_BY_SCORE,
};

/* What is shown of the sliding method without being asked for. */
enum guidance {
    GUIDE_WITH_STEPS = 1 << 0,
    GUIDE_WITH_MOVES = 1 << 1,
};

/* An event that the mode makes by itself. Unless it is due on the clock, play rests until then. */
struct due {
    enum event_type type;
    enum {
        DUE_NEVER,
        DUE_ON_THE_CLOCK,  /* when the game's clock reaches `milliseconds` */
        DUE_AFTER_A_PAUSE, /* of `milliseconds` */
        DUE_WHEN_ASKED,
    } when;
    int64_t milliseconds;
    const char *notice; /* said as a pause begins; may be NULL */
};

/* Texts are marked with N_. A reason is a phrase, with no capital and no full stop. */
struct mode {
    const char *game_name; /* in records and the database; NULL for the puzzle's name */
    const char *title;     /* NULL for the puzzle's title */

    unsigned abilities;
    unsigned abilities_once_over; /* besides those */
    const char *refusal;          /* the reason for anything else */
    enum clock_rule clock;
    enum ranked_by ranked_by;
    bool aids_are_rationed;    /* and so do not unrank a game */
    bool restarts_as_new_game; /* in place of a restart event */
    bool has_one_attempt;      /* everyone gets this board, and only their first try is ranked */
    bool pauses_when_left;     /* although the player has no key for it */
    bool is_never_stored;
    bool is_timed_solve;      /* one of a run; it is stored once it is won, or left as a DNF */
    bool keeps_its_secret;    /* a review shows what blocks the way to a win, and never the way */
    const char *never_ranked; /* the reason, or NULL */
    int last_number;          /* of a mode whose games are numbered, and else 0 */

    /* Any function may be NULL. The first four are rules of the game, so they judge records too. */
    void (*begin)(struct game *game);
    const char *(*check_deal)(const struct rules *rules, const union board *board);
    const char *(*check)(const struct game *game, const struct event *event);
    /* After the board has changed. */
    void (*follow)(struct game *game, const struct event *event);

    /* The rules that deal a stage. */
    struct rules (*stage_rules)(uint64_t seed, int stage);
    /* The next event that the mode makes by itself, such as the arcade's timeout. */
    struct due (*next_due)(const struct game *game);
    /* What a win would earn now, where wins earn stars. */
    int (*stars)(const struct game *game);
    /* The move that the player is asked to make. */
    bool (*points_out)(const struct game *game, struct event *move);
    /* A mode that has this teaches the sliding method, and its tips follow that. */
    unsigned (*guidance)(const struct game *game);
};

/* For the checks, which return NULL or the reason for a refusal. */
static inline const char *refuse_unless(bool is_allowed, const char *reason)
{
    return is_allowed ? NULL : reason;
}

static inline bool mode_has_clock(const struct mode *mode)
{
    return mode->clock != CLOCK_NONE;
}

#endif
