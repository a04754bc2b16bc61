/* The keys that win a board. It does without Check, so that benchmarks can use it. */
#ifndef TESTS_HOST_SCRIPT_H
#define TESTS_HOST_SCRIPT_H

#include "base/text.h"
#include "core/game.h"

struct script {
    struct game game; /* as it stands after the moves given out so far */
    struct link_plan pairs;
    struct slide_plan slides;
    struct cell cursor;
};

/* For the board that `rules` deal. NULL when out of memory. */
struct script *script_new(const struct rules *rules);
void script_free(struct script *script);

int script_moves_left(const struct script *script);

/* Adds the keys of the next move. */
void script_next(struct script *script, struct text *keys);

#endif
