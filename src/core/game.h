/* One game: the dealt board and everything that has happened since. Undo, saves, replays and
 * races are all this one list of events. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/modes/arcade.h"
#include "core/rules.h"

#define GAME_LONGEST_CLOCK 1000000000000000

enum event_type {
    EVENT_MOVE,
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_SHUFFLE,
    EVENT_RESTART,
    /* These four only note an aid. The undos and moves that follow are events of their own. */
    EVENT_TIP,
    EVENT_AUTO,
    EVENT_BACK,
    EVENT_PEEK, /* at the fewest moves left */
    /* Arcade */
    EVENT_STAGE,
    EVENT_TIMEOUT,
    EVENT_TYPE_COUNT,
};

struct event {
    int64_t time; /* on the game's clock, in milliseconds; a restart sets it back to 0 */
    enum event_type type;
    struct link_pair pair;
    enum slide_move slide;
    const struct link_board *board; /* what a shuffle or a new stage gave */
};

static inline bool event_is_note(enum event_type type)
{
    return type >= EVENT_TIP && type <= EVENT_PEEK;
}

enum game_status {
    GAME_PLAYING,
    GAME_WON,
    GAME_LOST, /* stuck, which undo or a shuffle can mend, or an arcade run that is over */
    GAME_STATUS_COUNT,
};

extern const char *const game_status_names[GAME_STATUS_COUNT];
extern const char *const event_names[EVENT_TYPE_COUNT];

struct game {
    struct rules rules;
    union board dealt, board;
    enum game_status status;
    int moves;     /* pairs taken or tiles slid, less those undone */
    unsigned aids; /* a bit for each type of event that has helped */
    int aid_count;
    bool restarted;
    int64_t time; /* of the last event */
    struct arcade arcade;

    struct event *events;
    int event_count, event_capacity;
    /* The line of play, as indexes of moves and shuffles. Those past `steps_played` can be redone.
     */
    int *steps;
    int steps_played, step_count, step_capacity;
    /* Link-Up only: the board before each step, and after the last. Shifts cannot be reversed. */
    struct link_board *positions;
    int position_capacity;
    int shuffles;
};

/* Both are false when out of memory. */
bool game_start(struct game *game, const struct rules *rules, const union board *dealt);
bool game_copy(struct game *copy, const struct game *game);
void game_free(struct game *game);

/* Returns NULL, or why the event is refused, in which case nothing has changed. */
const char *game_apply(struct game *game, struct event event);

/* Nothing more can happen. */
bool game_is_over(const struct game *game);

enum link_shift game_shift(const struct game *game);

static inline const struct event *game_step(const struct game *game, int step)
{
    return &game->events[game->steps[step]];
}

#endif
