/* Boards and moves in the plain notation, so that a test can show what it is about. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "base/rng.h"
#include "core/link/board.h"
#include "core/slide/board.h"

/* Text that does not parse fails the test. */
struct link_board link_board_of(const char *text);
struct slide_board slide_board_of(const char *text);
struct link_pair pair_of(const char *text);
struct link_plan link_plan_of(const char *text);

/* The text lasts until the next call of either. */
const char *link_notation(const struct link_board *board);
const char *slide_notation(const struct slide_board *board);

/* Pairs go to the kinds in turn and are scattered, with no promise that the board can be won. */
struct link_board scattered_board(struct rng *rng, int width, int height, int pairs, int kinds);

/* Any size from 2x1 to 30x16, from nearly empty to full, with few kinds or many. */
struct link_board any_link_board(struct rng *rng);

#endif
