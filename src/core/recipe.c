#include "core/recipe.h"

#include "base/rng.h"
#include "core/link/deal.h"

#include <assert.h>

/* It follows from the rules and the board alone, so that a recipe can repeat the shuffle. */
static uint64_t shuffle_seed(const struct rules *rules, const struct link_board *board)
{
    uint64_t seed = rules->seed;
    for (int row = 1; row <= board->height; row++)
        for (int column = 1; column <= board->width; column++)
            seed = rng_mix(seed + 1 + board->kinds[row][column]);
    return seed;
}

struct link_board game_shuffled(const struct game *game)
{
    struct rules rules = game_rules_in_force(game);
    struct link_board board = game->board.link;
    struct link_plan proof;
    if (!link_odd_kind(&board))
        link_shuffle(&board, rules.shift, shuffle_seed(&rules, &board), &proof);
    return board;
}

struct link_board game_next_stage(const struct game *game)
{
    assert(game->rules.mode->stage_rules);
    struct rules rules = game->rules.mode->stage_rules(game->rules.seed, game->run.stage + 1);
    union board board;
    rules_deal(&rules, &board, NULL);
    return board.link;
}

struct recipe game_recipe(const struct game *game, int steps)
{
    struct recipe recipe = {.rules = game_rules_in_force(game)};
    if (steps == 0 && game->rules.origin != ORIGIN_FILE) {
        recipe.type = RECIPE_DEAL;
    } else if (steps > 0 && game_step(game, steps - 1)->type == EVENT_SHUFFLE) {
        recipe.type = RECIPE_SHUFFLE;
        recipe.before = game->positions[steps - 1];
    }
    return recipe;
}

bool recipe_proves(const struct recipe *recipe, const struct link_board *position,
                   struct link_plan *proof)
{
    const struct rules *rules = &recipe->rules;
    union board board = {.link = recipe->before};
    if (recipe->type == RECIPE_DEAL)
        rules_deal(rules, &board, proof);
    else if (recipe->type == RECIPE_SHUFFLE)
        link_shuffle(&board.link, rules->shift, shuffle_seed(rules, &board.link), proof);
    return recipe->type != RECIPE_NONE && link_plan_wins(position, rules->shift, proof);
}
