/* Deals the boards that come during a game: shuffles and new stages. Every deal comes with a way to
 * win, which is not stored. A recipe repeats the deal, and so gets that proof without a search. */
#ifndef CORE_RECIPE_H
#define CORE_RECIPE_H

#include "core/game.h"

/* Returns the board that a shuffle would give now. */
struct link_board game_shuffled(const struct game *game);

/* The game's mode has to be one whose stages are dealt. */
struct link_board game_next_stage(const struct game *game);

struct recipe {
    enum {
        RECIPE_NONE,
        RECIPE_DEAL,
        RECIPE_SHUFFLE
    } type;
    struct rules rules;
    struct link_board before;
};

/* Returns how the Link-Up position after `steps` steps was dealt, if it was. */
struct recipe game_recipe(const struct game *game, int steps);
bool recipe_proves(const struct recipe *recipe, const struct link_board *position,
                   struct link_plan *proof);

#endif
