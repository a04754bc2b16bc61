#include "core/slide/solve.h"

#include "base/array.h"
#include "base/text.h"
#include "core/slide/searches.h"

#include <assert.h>
#include <limits.h>
#include <math.h>

enum {
    BFS_CELLS = 8, /* up to here, tables would cost more than they save */
    /* A round takes about six times as long as the one before, and is only started below this. */
    PLAY_NODES = 500000,
    NODES_WORTH_A_THREAD = 5000,
};

struct proof {
    struct slide_solver *solver;
    const struct slide_board *board;
    int least; /* no solution is shorter; 0 until the tables are there */
    uint64_t nodes;
};

void slide_solver_free(struct slide_solver *solver)
{
    patterns_free(solver->patterns);
    solver->patterns = NULL;
}

static bool ready_tables(struct slide_solver *solver, const struct slide_board *board,
                         const struct budget *budget)
{
    if (solver->patterns &&
        (solver->patterns->width != board->width || solver->patterns->height != board->height))
        slide_solver_free(solver);
    if (!solver->patterns)
        solver->patterns = patterns_new(board->width, board->height);
    if (!solver->patterns)
        return false;
    if (solver->patterns->distances)
        return true;
    if (solver->fetch_tables)
        return solver->fetch_tables(solver->context, solver->patterns, budget);
    return patterns_build(solver->patterns, budget, !solver->one_thread);
}

/* Searches on, until a solution is found or `plan`, of `known` moves, is shown to be shortest. */
static bool prove(struct proof *proof, int known, uint64_t node_limit, struct budget *budget,
                  struct slide_plan *plan)
{
    struct slide_solver *solver = proof->solver;
    if (!ready_tables(solver, proof->board, budget))
        return false;
    proof->least = max_int(proof->least, ida_lower_bound(solver->patterns, proof->board));
    /* All solutions of a board are even, or all odd. */
    for (; proof->least < known && proof->nodes < node_limit; proof->least += 2) {
        if (solver->progress)
            solver->progress(solver->context, proof->least, proof->nodes);
        struct budget round = budget_part(budget, BUDGET_UNLIMITED);
        enum ida_result result =
            ida_search(solver->patterns, proof->board, proof->least,
                       !solver->one_thread && proof->nodes >= NODES_WORTH_A_THREAD, &round, plan);
        proof->nodes += round.nodes;
        budget->nodes += round.nodes;
        if (result != IDA_NONE)
            return result == IDA_FOUND;
    }
    return proof->least >= known;
}

/* The first part of another budget's time. */
struct time_share {
    const struct budget *whole;
    double kept_back;
};

static double seconds_left_in_share(void *context)
{
    const struct time_share *share = context;
    return budget_seconds_left(share->whole) - share->kept_back;
}

static bool solve_small(struct slide_solver *solver, const struct slide_board *board,
                        enum slide_effort effort, struct budget *budget, struct slide_plan *plan)
{
    const double seconds_for_beam = 0.1;
    struct proof proof = {.solver = solver, .board = board};
    struct time_share share = {budget, fmin(seconds_for_beam, budget_seconds_left(budget) / 2)};
    struct budget first = {
        .node_limit = BUDGET_UNLIMITED, .seconds_left = seconds_left_in_share, .context = &share};
    bool is_proven = prove(&proof, INT_MAX, PLAY_NODES, &first, plan);
    budget->nodes += first.nodes;
    if (is_proven)
        return true;
    bool is_hurried = budget_seconds_left(budget) < 2 * seconds_for_beam;
    if (!slide_solve_short(board, budget, is_hurried, !solver->one_thread, plan))
        return false;
    if (prove(&proof, plan->count, effort == EFFORT_PLAY ? 0 : BUDGET_UNLIMITED, budget, plan))
        plan->shortest = true;
    return true;
}

bool slide_solve(struct slide_solver *solver, const struct slide_board *board,
                 enum slide_effort effort, struct budget *budget, struct slide_plan *plan)
{
    assert(slide_is_solvable(board));
    int cells = slide_cells(board);
    if (cells <= BFS_CELLS && slide_bfs(board, budget, plan))
        return true;
    if (cells <= BFS_CELLS || cells > SLIDE_PROOF_MAX_CELLS)
        return slide_solve_short(board, budget, effort == EFFORT_ALL_TIME, !solver->one_thread,
                                 plan);
    if (board->width <= board->height)
        return solve_small(solver, board, effort, budget, plan);
    struct slide_board upright = slide_transpose(board);
    bool solved = solve_small(solver, &upright, effort, budget, plan);
    slide_plan_transpose(plan);
    return solved;
}

/* Courses often set this goal, which winds clockwise from the top left to the blank. */
static struct slide_board spiral_goal(int width, int height)
{
    struct slide_board goal = {.width = width, .height = height};
    /* The blank winds inwards, and goes against the way that each move names. */
    static const enum slide_move turns[] = {SLIDE_LEFT, SLIDE_UP, SLIDE_RIGHT, SLIDE_DOWN};
    for (int tile = 1, turn = 0; tile < slide_cells(&goal); turn = (turn + 1) % COUNT_OF(turns)) {
        int next = slide_source(&goal, goal.black_index, turns[turn]);
        for (; next >= 0 && !goal.tiles[next]; next = slide_source(&goal, next, turns[turn])) {
            goal.tiles[goal.black_index] = (uint8_t)tile++;
            goal.black_index = next;
        }
    }
    return goal;
}

char *slide_unsolvable_reason(char buffer[SLIDE_REASON_BYTES], const struct slide_board *board,
                              bool blank_first)
{
    struct slide_board turned = slide_from_blank_first(board);
    struct slide_board spiral = spiral_goal(board->width, board->height);
    const char *reason = "wrong parity for the goal 1 2 ... 0; it is solvable with --blank-first";
    if (!slide_is_solvable(blank_first ? board : &turned))
        reason = "wrong parity: two tiles would have to be swapped";
    else if (blank_first)
        reason = "wrong parity for the goal 0 1 2 ...; it is solvable without --blank-first";
    /* There are only two parities, and boards of the same one reach each other. */
    bool reaches_spiral = slide_is_solvable(board) == slide_is_solvable(&spiral);
    return text_format(
        buffer, SLIDE_REASON_BYTES, "%s%s", reason,
        reaches_spiral ? "; it can reach the spiral goal, which lianpin does not solve" : "");
}
