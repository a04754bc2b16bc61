/* The boards that a shuffle and a new stage give, and finding again the proof that came with one.
 */
#ifndef CORE_RECIPE_H
#define CORE_RECIPE_H

#include "core/game.h"

/* The board that a shuffle would give now. */
struct link_board game_shuffled(const struct game *game);

/* In a mode whose stages are dealt. */
struct link_board game_next_stage(const struct game *game);

/* How to deal a position again, to get the proof that came with it. */
struct recipe {
    enum {
        RECIPE_NONE,
        RECIPE_DEAL,
        RECIPE_SHUFFLE
    } type;
    struct rules rules;
    struct link_board before;
};

/* For the Link-Up position after `steps` steps. */
struct recipe game_recipe(const struct game *game, int steps);
bool recipe_proves(const struct recipe *recipe, const struct link_board *position,
                   struct link_plan *proof);

#endif
