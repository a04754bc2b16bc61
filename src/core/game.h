/* One game: the dealt board and everything that has happened since. Undo, saves, replays and
 * races are all this one list of events. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/mode.h"
#include "core/score.h"

#define GAME_LONGEST_CLOCK 1000000000000000

enum game_status {
    GAME_PLAYING,
    GAME_WON,
    GAME_LOST, /* stuck, which undo or a shuffle can mend, or a run that is over */
    GAME_STATUS_COUNT,
};

extern const char *const game_status_names[GAME_STATUS_COUNT];
extern const char *const event_names[EVENT_TYPE_COUNT];

struct stage_tally {
    int pairs, combos, time, best_combo;
};

/* What a game of several stages keeps count of. In any other game it is all zero. Times are
 * milliseconds on the game's clock. */
struct run {
    int stage, stage_count; /* the first is 0 */
    bool over, beaten;

    int lives, tips, shuffles;
    bool stuck;
    int64_t deadline;
    struct stage_tally tally;
};

struct game {
    struct rules rules;
    union board dealt, board;
    enum game_status status;
    int moves;     /* pairs taken or tiles slid, less those undone */
    unsigned aids; /* a bit for each type of event that has helped */
    int aid_count;
    bool restarted;
    bool solver_has_played; /* since the last restart */
    bool is_hosted;         /* on a host, where a pasted solution must not be ranked */
    int64_t time;           /* of the last event */
    struct score score;
    struct run run;

    struct event *events;
    int event_count, event_capacity;
    /* The line of play: the events that are moves and shuffles. Those not played can be redone. */
    int *steps;
    int steps_played, step_count, step_capacity;
    /* Link-Up only: the board and the score before each step, and after the last. Neither a shift
     * nor a combo can be reversed. */
    struct link_board *positions;
    struct score *scores;
    int position_capacity, score_capacity;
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

static inline bool game_is_link(const struct game *game)
{
    return game->rules.puzzle == PUZZLE_LINK;
}

/* Points come from speed, so a game with no clock shows none. */
static inline bool game_has_score(const struct game *game)
{
    return game_is_link(game) && mode_has_clock(game->rules.mode);
}

static inline unsigned game_abilities(const struct game *game)
{
    const struct mode *mode = game->rules.mode;
    return game_is_over(game) ? mode->abilities | mode->abilities_once_over : mode->abilities;
}

static inline bool game_allows(const struct game *game, unsigned abilities)
{
    return (game_abilities(game) & abilities) == abilities;
}

/* The ability that an event needs. A move needs none, nor does what a mode makes by itself. */
unsigned ability_for_event(enum event_type type);

static inline bool game_has_used(const struct game *game, enum event_type aid)
{
    return game->aids & 1U << aid;
}

/* The next event that the mode makes by itself. */
struct due game_next_due(const struct game *game);

/* The mode has an event to make before the player can go on, as between two stages. */
bool game_is_resting(const struct game *game);

/* A review during play would be an aid, so it waits until the game is over or stuck. */
bool game_can_be_reviewed(const struct game *game);

/* The rules of the current stage, or the game's own if it has no stages. */
struct rules game_rules_in_force(const struct game *game);
enum link_shift game_shift(const struct game *game);

/* For modes: starts the line of play afresh from this board. */
void game_lay_board(struct game *game, const union board *board);

static inline const struct event *game_step(const struct game *game, int step)
{
    return &game->events[game->steps[step]];
}

#endif
