/* Everything that decides a deal and how it is played. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "base/problem.h"
#include "base/rng.h"
#include "core/link/shape.h"
#include "core/link/shift.h"
#include "core/slide/board.h"

enum puzzle {
    PUZZLE_LINK,
    PUZZLE_SLIDE,
    PUZZLE_COUNT
};

enum {
    LEVEL_COUNT = 4,
    DEFAULT_LEVEL = 2,
    RIVAL_STRENGTHS = 5,
};

/* Where a board came from. */
enum origin {
    ORIGIN_FRESH,  /* a seed that nobody chose */
    ORIGIN_CHOSEN, /* a seed that the player gave, or has played before */
    ORIGIN_FILE,   /* no seed */
    ORIGIN_DAILY,
    ORIGIN_RACE,
    ORIGIN_COPY, /* of a game that was open in another window */
    ORIGIN_COUNT,
};

extern const char *const puzzle_names[PUZZLE_COUNT];
extern const char *const origin_names[ORIGIN_COUNT];

/* Whom the player races. The database keeps this, and a record does not. */
struct opposition {
    int rival;     /* the computer's strength, from 1; or 0 */
    int64_t ghost; /* a stored game; or 0 */
    bool room;     /* the other members of a host's room, for as long as the player stays in it */
    bool clock;    /* in a speed run */
};

struct rules {
    const struct mode *mode; /* a board can be dealt without one, but not played */
    enum puzzle puzzle;
    int width, height;
    enum origin origin;
    uint64_t seed;
    int day;    /* of a daily board, and else 0 */
    int number; /* from 1, of a riddle or of the stage that is practised, and else 0 */
    struct opposition against;
    /* Link-Up */
    int kinds; /* 0 for the default */
    enum link_shift shift;
    enum link_shape shape;
    bool any_shift, any_shape; /* each fresh board draws its own; no stored game has these */
    /* Sliding */
    bool walks;
    int walk;
};

union board {
    struct link_board link;
    struct slide_board slide;
};

/* Gives the rules the size of a level. */
void rules_set_level(struct rules *rules, int level);

/* As in records: "link", "slide", "arcade" and so on. */
const char *rules_game_name(const struct rules *rules);

/* The level of that size, or 0. */
int rules_level(const struct rules *rules);

/* Whether a board can be dealt. The other functions expect rules that pass. */
bool rules_check(const struct rules *rules, struct problem *problem);

int rules_default_kinds(const struct rules *rules);
/* The number that was chosen, or else the default. */
int rules_kinds(const struct rules *rules);
int rules_most_kinds(const struct rules *rules);

/* Draws a shift and a shape where the rules take any. */
void rules_draw_any(struct rules *rules, struct rng *rng);

/* In Link-Up, `proof` receives the moves that clear the board. It may be NULL. */
void rules_deal(const struct rules *rules, union board *board, struct link_plan *proof);

/* Makes the rules those of a board that came from a file. */
void rules_adopt(struct rules *rules, const union board *board);

bool boards_equal(enum puzzle puzzle, const union board *a, const union board *b);

#endif
