/* Finds how a player fares who takes each legal pair with equal chance. On any board that can be
 * estimated by trial. On a small one, a tree of all positions gives it exactly. */
#ifndef CORE_LINK_ODDS_H
#define CORE_LINK_ODDS_H

#include "base/rng.h"
#include "core/link/shift.h"

/* Draws a legal pair, each as likely as the next. Returns false when there is none. */
bool link_random_pair(struct rng *rng, const struct link_board *board, struct link_pair *pair);

/* Plays so many games, and returns how many of them cleared the board. */
int link_random_wins(const struct link_board *board, enum link_shift shift, int games,
                     struct rng *rng);

/* A tree holds every position that can follow from the boards that have been looked at. */
struct link_tree;

struct link_outlook {
    double odds;    /* above 0 just when the position can be won */
    int most_pairs; /* that can still be taken, one after another */
    int number;     /* of the position in its tree, from 0 */
};

/* Returns NULL when out of memory. */
struct link_tree *link_tree_new(enum link_shift shift, int most_positions);
void link_tree_free(struct link_tree *tree);

/* Returns NULL if the tree has no room for all that can follow. */
const struct link_outlook *link_tree_look(struct link_tree *tree, const struct link_board *board);

/* Finds the tiles that are left when as many pairs as possible have been taken, each on the cell
 * that it had when the trail started. Returns false if the tree has no room. */
bool link_tree_find_stranded(struct link_tree *tree, const struct link_board *board,
                             struct link_trail *trail, struct link_board *stranded);

#endif
