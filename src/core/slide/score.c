#include "core/slide/score.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

enum {
    COST_SCALE = 8 /* costs are whole numbers, in these parts of a weight */
};

struct weights {
    /* A tile costs its distance from home in this norm, to this power. A power above 1 sends the
     * far tiles first, while there are still others to move along with them. */
    double norm, power;
    double astray; /* and this is added, at any distance */
    /* The rim is hardest to put right late, so that cost is multiplied: by `base`, and up to this
     * much more for a home on the rim, a cell on the rim, and a home in the lines due next. */
    double base, rim_home, rim_cell, next_line;
    /* Neighbours cost for each step by which their homes do not lie as they do; and these are added
     * if the homes lie just so, just the other way round, or at all the wrong way. */
    double apart, in_order, swapped, crossed;
    double conflict; /* for two tiles in their home line, in the wrong order */
    /* A tile of the top row: the factor on its powered distance, and the cost of each step and of
     * being astray. */
    double row_factor, row_step, row_astray;
    double blank_step; /* for each of the blank's steps from the nearest such tile */
};

/* Found by an evolution strategy on seeded boards. */
static const struct weights weights_by_aim[] = {
    [AIM_GOAL] = {.norm = 1.46,
                  .power = 1.87,
                  .astray = -0.57,
                  .base = 0.66,
                  .rim_home = 1.36,
                  .rim_cell = 1.13,
                  .apart = 0.86,
                  .crossed = 0.87,
                  .conflict = 7.05},
    [AIM_NEARER] = {.norm = 2.1,
                    .power = 1.83,
                    .astray = -0.7,
                    .base = 1.44,
                    .rim_home = 0.98,
                    .rim_cell = 0.39,
                    .apart = 0.38,
                    .in_order = -0.66,
                    .swapped = 1.6},
    [AIM_TOP_ROW] = {.norm = 1.74,
                     .power = 1.92,
                     .astray = -1.01,
                     .base = 0.81,
                     .next_line = 0.63,
                     .apart = 0.2,
                     .in_order = -1.6,
                     .swapped = 2.79,
                     .row_factor = 2.48,
                     .row_step = 5.23,
                     .row_astray = -2.95,
                     .blank_step = 2.75},
};

/* Each line further in gets this share of the `next_line` of the one before. */
static const double NEXT_LINE_DECAY = 0.55;

static int neighbour(const struct slide_board *board, int cell, enum slide_move side, int otherwise)
{
    int found = slide_source(board, cell, side);
    return found >= 0 ? found : otherwise;
}

static struct slide slide_into(const struct slide_board *board, int to, enum slide_move move)
{
    enum slide_move side = slide_transposed(move);
    const enum slide_move sides[NEIGHBOURS] = {move, side, slide_opposite(side)};
    int from = neighbour(board, to, move, to);
    struct slide slide = {
        .is_possible = from != to, .move = (uint8_t)move, .from = (uint8_t)from, .to = (uint8_t)to};
    for (int i = 0; i < NEIGHBOURS; i++) {
        slide.parted[i] = (uint8_t)neighbour(board, from, sides[i], to);
        slide.met[i] = (uint8_t)neighbour(board, to, i == 0 ? slide_opposite(move) : sides[i], to);
    }
    return slide;
}

static void note_cell(struct line_conflicts *lines, int cell, int tile, int line, int place)
{
    lines->line_of[cell] = (uint8_t)line;
    lines->place_of[cell] = (uint8_t)place;
    lines->address[tile] = (int16_t)(tile ? line * ADDRESS_PITCH + place : BLANK_ADDRESS);
}

static void lay_out(struct scoring *scoring, const struct slide_board *goal)
{
    scoring->cells = slide_cells(goal);
    scoring->rows = (struct line_conflicts){.length = goal->width, .step = 1};
    scoring->columns = (struct line_conflicts){.length = goal->height, .step = goal->width};
    for (int cell = 0; cell < scoring->cells; cell++) {
        int tile = goal->tiles[cell];
        scoring->home_of[tile] = (uint8_t)cell;
        note_cell(&scoring->rows, cell, tile, cell / goal->width, cell % goal->width);
        note_cell(&scoring->columns, cell, tile, cell % goal->width, cell / goal->width);
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++)
            scoring->slides[cell][move] = slide_into(goal, cell, move);
    }
}

static int16_t cost_of(double weight)
{
    return (int16_t)lround(COST_SCALE * weight);
}

/* The neighbour's home lies `along` steps from the tile's in the neighbour's direction. */
static int16_t pair_cost(const struct weights *weights, int along, int across)
{
    double weight = weights->apart * hypot(along - 1, across);
    if (along < 0)
        weight += weights->crossed;
    if (along == 1 && across == 0)
        weight += weights->in_order;
    if (along == -1 && across == 0)
        weight += weights->swapped;
    return cost_of(weight);
}

static void tabulate_pairs(struct scoring *scoring, const struct weights *weights)
{
    for (int down = 1 - scoring->columns.length; down < scoring->columns.length; down++) {
        for (int right = 1 - scoring->rows.length; right < scoring->rows.length; right++) {
            int offset = BLANK_ADDRESS + down * ADDRESS_PITCH + right;
            scoring->pair_costs[SLIDE_UP][offset] = pair_cost(weights, down, right);
            scoring->pair_costs[SLIDE_DOWN][offset] = pair_cost(weights, -down, right);
            scoring->pair_costs[SLIDE_LEFT][offset] = pair_cost(weights, right, down);
            scoring->pair_costs[SLIDE_RIGHT][offset] = pair_cost(weights, -right, down);
        }
    }
}

/* These are the costs of each offset from home, before the factors for the rim. */
struct offset_weights {
    double of_tile[SLIDE_MAX_SIDE][SLIDE_MAX_SIDE], of_row_tile[SLIDE_MAX_SIDE][SLIDE_MAX_SIDE];
};

static void weigh_offset(struct offset_weights *offsets, const struct weights *weights, int rows,
                         int columns)
{
    if (rows == 0 && columns == 0)
        return; /* A tile at home costs nothing. */
    double distance =
        pow(pow(rows, weights->norm) + pow(columns, weights->norm), 1 / weights->norm);
    double powered = pow(distance, weights->power);
    offsets->of_tile[rows][columns] = powered + weights->astray;
    offsets->of_row_tile[rows][columns] =
        weights->row_factor * powered + weights->row_step * distance + weights->row_astray;
}

static void tabulate_tiles(struct scoring *scoring, const struct weights *weights)
{
    const uint8_t *row_of = scoring->rows.line_of;
    const uint8_t *column_of = scoring->columns.line_of;
    double middle_row = (scoring->columns.length - 1) / 2.0;
    double middle_column = (scoring->rows.length - 1) / 2.0;
    double outness[SLIDE_MAX_CELLS] = {0}; /* 0 in the middle, 1 in a corner */
    struct offset_weights offsets = {0};
    for (int cell = 0; cell < scoring->cells; cell++) {
        weigh_offset(&offsets, weights, row_of[cell], column_of[cell]);
        outness[cell] = hypot(row_of[cell] - middle_row, column_of[cell] - middle_column) /
                        hypot(middle_row, middle_column);
    }
    for (int tile = 1; tile < scoring->cells; tile++) {
        int home = scoring->home_of[tile];
        int lines_in = min_int(row_of[home] - 1, column_of[home]);
        double factor = weights->base + weights->rim_home * outness[home] +
                        weights->next_line * pow(NEXT_LINE_DECAY, lines_in);
        for (int cell = 0; cell < scoring->cells; cell++) {
            int rows = abs(row_of[cell] - row_of[home]);
            int columns = abs(column_of[cell] - column_of[home]);
            double weight = offsets.of_row_tile[rows][columns];
            if (tile > scoring->row_tiles)
                weight =
                    offsets.of_tile[rows][columns] * (factor + weights->rim_cell * outness[cell]);
            scoring->tile_costs[tile * scoring->cells + cell] = cost_of(weight);
        }
    }
}

void scoring_start(struct scoring *scoring, const struct slide_board *goal, enum beam_aim aim)
{
    const struct weights *weights = &weights_by_aim[aim];
    scoring->row_tiles = aim == AIM_TOP_ROW ? goal->width : 0;
    scoring->conflict_cost = cost_of(weights->conflict);
    scoring->blank_step_cost = cost_of(weights->blank_step);
    lay_out(scoring, goal);
    tabulate_tiles(scoring, weights);
    tabulate_pairs(scoring, weights);
}
