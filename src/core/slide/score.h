/* A beam judges a position by its cost: the lower, the nearer the goal. The cost is a sum over
 * tiles and pairs of tiles, so a slide changes only a few terms. */
#ifndef CORE_SLIDE_SCORE_H
#define CORE_SLIDE_SCORE_H

#include "core/slide/board.h"

enum beam_aim {
    AIM_GOAL,
    AIM_NEARER,  /* all tiles towards home, though none need get there */
    AIM_TOP_ROW, /* of the usual goal */
};

enum {
    /* A tile's address is its home row times the pitch, plus its home column. The difference of
     * two addresses then tells how the two homes lie to each other. */
    ADDRESS_PITCH = 2 * SLIDE_MAX_SIDE,
    LAST_ADDRESS = (SLIDE_MAX_SIDE - 1) * (ADDRESS_PITCH + 1),
    BLANK_ADDRESS = 2 * LAST_ADDRESS + 1, /* far from every tile, so that it pairs with none */
    ROW_OF_FINISHED = 4 * SLIDE_MAX_SIDE, /* too far to be the nearest */
    NEIGHBOURS = 3,                       /* of a tile beside the blank */
};

/* One move from one cell of the blank. */
struct slide {
    bool is_possible;
    uint8_t move, from, to;
    /* The cells beside the tile before and after: in line with the move, then on either side. The
     * blank's cell stands in for any that are off the board. */
    uint8_t parted[NEIGHBOURS], met[NEIGHBOURS];
};

/* Where the tiles of the top row are. */
struct row_places {
    uint8_t rows[SLIDE_MAX_SIDE], columns[SLIDE_MAX_SIDE];
};

/* The rows, or the columns. */
struct line_conflicts {
    int length, step;
    uint8_t line_of[SLIDE_MAX_CELLS], place_of[SLIDE_MAX_CELLS]; /* by cell */
    int16_t address[SLIDE_MAX_CELLS];                            /* by tile */
};

struct scoring {
    int cells;
    int row_tiles; /* tiles 1 to this are to be brought home; 0 for the whole board */
    int conflict_cost, blank_step_cost;
    uint8_t home_of[SLIDE_MAX_CELLS];
    struct line_conflicts rows, columns;
    struct slide slides[SLIDE_MAX_CELLS][SLIDE_NO_MOVE]; /* by the blank's cell */
    /* The indices are the neighbour's side, and its address less the tile's plus BLANK_ADDRESS. */
    int16_t pair_costs[SLIDE_NO_MOVE][2 * BLANK_ADDRESS + 1];
    int16_t tile_costs[SLIDE_MAX_CELLS * SLIDE_MAX_CELLS]; /* by tile and cell */
};

/* `scoring` starts as zeros. */
void scoring_start(struct scoring *scoring, const struct slide_board *goal, enum beam_aim aim);

/* The rest is inline because it is the inner loop of the search. */

static inline int tiles_change(const struct scoring *scoring, const uint8_t *tiles,
                               const struct slide *slide)
{
    const int16_t *costs = &scoring->tile_costs[tiles[slide->from] * scoring->cells];
    return costs[slide->to] - costs[slide->from];
}

static inline int pairs_change(const struct scoring *scoring, const uint8_t *tiles,
                               const struct slide *slide)
{
    const int16_t *address = scoring->rows.address;
    int origin = BLANK_ADDRESS - address[tiles[slide->from]];
    enum slide_move side = slide_transposed(slide->move);
    const int16_t *behind = &scoring->pair_costs[slide->move][origin];
    const int16_t *ahead = &scoring->pair_costs[slide_opposite(slide->move)][origin];
    const int16_t *one_side = &scoring->pair_costs[side][origin];
    const int16_t *other_side = &scoring->pair_costs[slide_opposite(side)][origin];
    return ahead[address[tiles[slide->met[0]]]] - behind[address[tiles[slide->parted[0]]]] +
           one_side[address[tiles[slide->met[1]]]] - one_side[address[tiles[slide->parted[1]]]] +
           other_side[address[tiles[slide->met[2]]]] - other_side[address[tiles[slide->parted[2]]]];
}

/* Two tiles conflict when both are in their home line, in the wrong order. */
static inline int conflicts_change(const struct scoring *scoring, const uint8_t *tiles,
                                   const struct slide *slide)
{
    const struct line_conflicts *lines =
        slide->move < SLIDE_LEFT ? &scoring->rows : &scoring->columns;
    int address = lines->address[tiles[slide->from]];
    int home = address / ADDRESS_PITCH;
    int sign = (lines->line_of[slide->to] == home) - (lines->line_of[slide->from] == home);
    if (sign == 0)
        return 0;
    int place = lines->place_of[slide->to];
    const uint8_t *line = &tiles[(sign > 0 ? slide->to : slide->from) - place * lines->step];
    int conflicts = 0;
    for (int i = 0; i < lines->length; i++) {
        int other = lines->address[line[i * lines->step]];
        conflicts += ((other ^ address) < ADDRESS_PITCH) & ((i < place) != (other < address));
    }
    return sign * conflicts * scoring->conflict_cost;
}

static inline int score_change(const struct scoring *scoring, const uint8_t *tiles,
                               const struct slide *slide)
{
    return tiles_change(scoring, tiles, slide) + pairs_change(scoring, tiles, slide) +
           (scoring->conflict_cost ? conflicts_change(scoring, tiles, slide) : 0);
}

static inline void score_note_place(const struct scoring *scoring, struct row_places *places,
                                    int tile, int cell)
{
    places->rows[tile - 1] = cell == tile - 1 ? ROW_OF_FINISHED : scoring->rows.line_of[cell];
    places->columns[tile - 1] = scoring->columns.line_of[cell];
}

static inline uint8_t byte_distance(uint8_t a, uint8_t b)
{
    return (uint8_t)((a > b ? a : b) - (a > b ? b : a));
}

/* Draws the blank to the nearest row tile that is not home. In bytes, so that it vectorises. */
static inline int score_blank(const struct scoring *scoring, const struct row_places *places,
                              int blank)
{
    uint8_t row = scoring->rows.line_of[blank];
    uint8_t column = scoring->columns.line_of[blank];
    uint8_t nearest = UINT8_MAX;
    for (int i = 0; i < SLIDE_MAX_SIDE; i++) {
        uint8_t distance = (uint8_t)(byte_distance(places->rows[i], row) +
                                     byte_distance(places->columns[i], column));
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest < 2 * SLIDE_MAX_SIDE ? scoring->blank_step_cost * nearest : 0;
}

#endif
