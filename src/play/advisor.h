/* The solver's view of a game of either puzzle, kept up to date in the background. */
#ifndef PLAY_ADVISOR_H
#define PLAY_ADVISOR_H

#include "core/slide/method.h"
#include "play/link_advisor.h"
#include "play/slide_advisor.h"

struct advisor {
    struct link_advisor link;
    struct slide_advisor slide;
    bool uses_method; /* for advice on a sliding board, in place of the solver */
    struct method_guide guide;
};

struct advisor advisor_using(struct solvers *solvers);
void advisor_free(struct advisor *advisor);

/* Catches up with the game and, if `wanted`, has the solver work on it. The queries need it first.
 */
void advisor_update(struct advisor *advisor, const struct game *game, bool wanted);

/* Chooses between the method and the solver, and has the method catch up with the game. */
void advisor_use_method(struct advisor *advisor, const struct game *game, bool uses_method);

struct advice advisor_advice(const struct advisor *advisor, const struct game *game);

/* Of the position in play. A sliding board has no verdict. */
enum link_verdict advisor_verdict(const struct advisor *advisor, const struct game *game);

#endif
