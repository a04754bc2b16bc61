#include "core/slide_review.h"

#include "base/numbers.h"
#include "core/slide/method.h"

#include <assert.h>

enum {
    SHORTEST_PAUSE_MS = 500,
    /* Bringing the other tiles one cell nearer home is worth so many moves. The shortest solutions
     * do so all along, and are not to be blamed for finishing no tile meanwhile. */
    MOVES_FOR_A_CELL = 2
};

/* Returns 0 unless the plan is ahead of the player's `moves` from `board` to `reached`, even after
 * paying for tiles left further out. */
static int moves_saved_by(const struct slide_plan *plan, struct slide_board board, int moves,
                          const struct slide_board *reached)
{
    for (int i = 0; i < plan->count; i++)
        slide_apply(&board, plan->moves[i]);
    int saved = moves - plan->count;
    int cells_lost = max_int(0, slide_manhattan(&board) - slide_manhattan(reached));
    return saved > MOVES_FOR_A_CELL * cells_lost ? saved : 0;
}

void splits_of(const struct game *game, struct splits *splits)
{
    assert(game->rules.puzzle == PUZZLE_SLIDE);
    struct slide_board board = game->dealt.slide;
    struct slide_plan plan;
    struct split *whole = &splits->whole;
    enum slide_move previous = SLIDE_NO_MOVE;
    *splits = (struct splits){.count = board.height - 1, .whole.last_row = board.height - 1};
    if (method_solve(&board, slide_cells(&board), &plan))
        whole->method_moves = plan.count;
    for (int row = 0; row < splits->count; row++) {
        const struct slide_board start = board;
        struct split *split = &splits->items[row];
        *split = (struct split){.first_row = row, .last_row = row};
        if (row == splits->count - 1)
            split->last_row++;
        int tile_after = min_int((split->last_row + 1) * board.width + 1, slide_cells(&board));
        if (method_solve(&board, tile_after, &plan))
            split->method_moves = plan.count;
        while (whole->moves < game->steps_played && method_tile_due(&board) < tile_after) {
            const struct event *move = game_step(game, whole->moves);
            if (move->slide != previous)
                splits->runs++;
            previous = move->slide;
            slide_apply(&board, move->slide);
            split->moves++;
            split->time = move->time - whole->time;
            whole->moves++;
        }
        whole->time += split->time;
        split->is_behind_method = moves_saved_by(&plan, start, split->moves, &board) > 0;
    }
}

bool split_is_too_long(const struct splits *splits, const struct split *split, int par)
{
    int fewest_known = par > 0 ? par : splits->whole.method_moves;
    return split->is_behind_method && splits->whole.moves > fewest_known;
}

static void consider(struct worst *worst, const struct setback *setback)
{
    int place = worst->count;
    for (; place > 0 && worst->items[place - 1].cost < setback->cost; place--)
        if (place < SETBACKS_OF_A_KIND)
            worst->items[place] = worst->items[place - 1];
    if (place < SETBACKS_OF_A_KIND)
        worst->items[place] = *setback;
    worst->count = min_int(worst->count + 1, SETBACKS_OF_A_KIND);
}

bool setback_better_way(const struct game *game, const struct setback *detour,
                        struct slide_plan *plan)
{
    if (!detour->is_dithering)
        return method_solve(&detour->board, detour->tile_due_after, plan);
    slide_plan_clear(plan);
    for (int i = 0; i < detour->moves; i++)
        if (!slide_plan_add(plan, game_step(game, detour->step + i)->slide))
            return false;
    return true;
}

static int moves_saved(const struct game *game, const struct setback *detour,
                       const struct slide_board *reached)
{
    struct slide_plan plan;
    if (!setback_better_way(game, detour, &plan))
        return 0;
    return moves_saved_by(&plan, detour->board, detour->moves, reached);
}

static void weigh_detour(const struct game *game, struct setback detour,
                         const struct slide_board *reached, struct worst *worst)
{
    struct setback dithering = detour;
    dithering.is_dithering = true;
    detour.cost = moves_saved(game, &detour, reached);
    dithering.cost = moves_saved(game, &dithering, reached);
    if (detour.cost > 0 || dithering.cost > 0)
        consider(worst, detour.cost > dithering.cost ? &detour : &dithering);
}

void setbacks_of(const struct game *game, struct setbacks *setbacks)
{
    struct slide_board board = game->dealt.slide;
    struct setback stretch = {.board = board};
    int tile_due = method_tile_due(&board);
    *setbacks = (struct setbacks){0};
    for (int step = 0; step < game->steps_played; step++) {
        const struct event *move = game_step(game, step);
        int64_t pause = step > 0 ? move->time - game->events[game->steps[step] - 1].time : 0;
        if (pause >= SHORTEST_PAUSE_MS)
            consider(&setbacks->pauses,
                     &(struct setback){.cost = pause, .step = step, .board = board});
        slide_apply(&board, move->slide);
        stretch.moves++;
        stretch.tile_due_after = method_tile_due(&board);
        if (stretch.tile_due_after > tile_due) {
            weigh_detour(game, stretch, &board, &setbacks->detours);
            tile_due = stretch.tile_due_after;
            stretch = (struct setback){.step = step + 1, .board = board};
        }
    }
}

void setbacks_hold_to_par(struct setbacks *setbacks, int moves_over_par)
{
    struct worst *detours = &setbacks->detours;
    int kept = 0;
    for (int i = 0; i < detours->count; i++)
        if (detours->items[i].cost <= moves_over_par)
            detours->items[kept++] = detours->items[i];
    detours->count = kept;
}
