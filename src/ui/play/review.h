/* Goes through a whole game with the solvers, in the background. */
#ifndef UI_PLAY_REVIEW_H
#define UI_PLAY_REVIEW_H

#include "ui/play/coach.h"
#include "ui/play/guide.h"

/* About the position before one event. */
struct remark {
    enum link_verdict verdict;
    int distance;      /* the fewest moves to the goal; -1 unless proven */
    struct event best; /* where the position is winnable, or the distance is known */
};

/* Start from {0}. */
struct review {
    struct remark *remarks;
    int count;
    struct game probe; /* at the position of the next remark */
    struct coach coach;
    struct guide guide;
};

static inline bool review_is_possible(const struct game *game)
{
    return game->rules.puzzle == PUZZLE_LINK ||
           slide_cells(&game->dealt.slide) <= SLIDE_PROOF_MAX_CELLS;
}

/* During a game it would be an aid. A stuck one cannot go on without an aid anyway, but a race goes
 * on. */
static inline bool review_is_allowed(const struct game *game)
{
    return game->rules.origin == ORIGIN_RACE ? game_is_over(game) : game->status != GAME_PLAYING;
}

/* False when out of memory. */
bool review_start(struct review *review, const struct game *game);
void review_free(struct review *review);
void review_update(struct review *review, struct app *app, const struct game *game);

/* Whether the event is a move that is proven to have lost the game, or led away from the goal. */
bool review_blames(const struct review *review, const struct game *game, int event);

#endif
