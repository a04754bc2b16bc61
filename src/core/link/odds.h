/* How a player fares who takes each legal pair with equal chance: by trial on any board, and
 * exactly on a small one. */
#ifndef CORE_LINK_ODDS_H
#define CORE_LINK_ODDS_H

#include "base/rng.h"
#include "core/link/shift.h"

/* Any legal pair, each as likely as the next. False when there is none. */
bool link_random_pair(struct rng *rng, const struct link_board *board, struct link_pair *pair);

/* Plays so many games, and returns how many of them cleared the board. */
int link_random_wins(const struct link_board *board, enum link_shift shift, int games,
                     struct rng *rng);

/* Every position that can follow from the boards that have been looked at. */
struct link_tree;

struct link_outlook {
    double odds;    /* above 0 just when the position can be won */
    int most_pairs; /* that can still be taken, one after another */
    int number;     /* of the position in its tree, from 0 */
};

/* NULL when out of memory. */
struct link_tree *link_tree_new(enum link_shift shift, int most_positions);
void link_tree_free(struct link_tree *tree);

/* NULL if the tree has no room for all that can follow. */
const struct link_outlook *link_tree_look(struct link_tree *tree, const struct link_board *board);

/* The tiles that are left when as many pairs as possible have been taken, each on the cell that it
 * had when the trail started. False if the tree has no room. */
bool link_tree_find_stranded(struct link_tree *tree, const struct link_board *board,
                             struct link_trail *trail, struct link_board *stranded);

#endif
