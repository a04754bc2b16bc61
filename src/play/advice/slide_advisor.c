/* Keeps a way to the goal of a sliding game, and finds par, in the background. */
#include "play/advice/advisor.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

struct slide_job {
    struct job job;
    struct slide_solver *solver;
    struct slide_board board;
    struct budget budget;
    bool is_deal, found;
    struct slide_plan plan;
};

static void solve(struct job *base)
{
    struct slide_job *job = (struct slide_job *)base;
    job->found = slide_solve(job->solver, &job->board, EFFORT_PLAY, &job->budget, &job->plan);
}

static void drop_plan(struct slide_advisor *advisor)
{
    free(advisor->way_back);
    advisor->way_back = NULL;
}

void slide_advisor_free(struct slide_advisor *advisor)
{
    if (advisor->job)
        worker_abandon(&advisor->solvers->worker, &advisor->job->job);
    drop_plan(advisor);
    *advisor = (struct slide_advisor){.solvers = advisor->solvers};
}

static bool same_board(const struct slide_board *a, const struct slide_board *b)
{
    return memcmp(a->tiles, b->tiles, sizeof a->tiles) == 0;
}

/* False unless one move leads from the advisor's board to this one. */
static bool find_move_to(const struct slide_advisor *advisor, const struct slide_board *board,
                         enum slide_move *move)
{
    struct slide_board moved = advisor->board;
    if (slide_run_to(&moved, board->black_index, move) != 1)
        return false;
    slide_apply(&moved, *move);
    return same_board(&moved, board);
}

/* Adding a move's opposite either cancels the plan's next move, or retraces a detour. */
static bool extend_plan_to(struct slide_advisor *advisor, const struct slide_board *board)
{
    enum slide_move move;
    if (!advisor->way_back || !find_move_to(advisor, board, &move))
        return false;
    return slide_plan_add(advisor->way_back, slide_opposite(move));
}

static void follow_game(struct slide_advisor *advisor, const struct slide_board *board)
{
    if (same_board(&advisor->board, board))
        return;
    if (extend_plan_to(advisor, board))
        advisor->solved_count = min_int(advisor->solved_count, advisor->way_back->count);
    else
        drop_plan(advisor);
    advisor->board = *board;
    advisor->failed = false;
}

static void adopt(struct slide_advisor *advisor, const struct slide_plan *plan)
{
    bool is_better = !advisor->way_back || plan->count <= advisor->way_back->count;
    if (!advisor->way_back)
        advisor->way_back = malloc(sizeof *advisor->way_back);
    advisor->failed = !advisor->way_back;
    if (advisor->failed)
        return;
    if (is_better) {
        advisor->way_back->count = plan->count;
        for (int i = 0; i < plan->count; i++)
            advisor->way_back->moves[i] = plan->moves[plan->count - 1 - i];
    }
    advisor->way_back->shortest = is_better && plan->shortest;
    advisor->solved_count = advisor->way_back->count;
}

static void finish_job(struct slide_advisor *advisor)
{
    struct slide_job *job = advisor->job;
    if (job->is_deal && job->found && job->plan.shortest)
        advisor->par = job->plan.count;
    if (same_board(&job->board, &advisor->board) && job->found)
        adopt(advisor, &job->plan);
    else if (same_board(&job->board, &advisor->board))
        advisor->failed = true;
    free(job);
    advisor->job = NULL;
}

static void start_job(struct slide_advisor *advisor, const struct game *game,
                      const struct slide_board *board)
{
    bool is_deal = same_board(board, &game->dealt.slide);
    struct slide_job *job = calloc(1, sizeof *job);
    if (is_deal)
        advisor->par_sought = true;
    advisor->failed = !job;
    if (!job)
        return;
    job->solver = &advisor->solvers->slide;
    job->board = *board;
    job->is_deal = is_deal;
    job->budget =
        job_budget(&advisor->solvers->worker, &job->job, BUDGET_UNLIMITED, SLIDE_SOLVER_MEMORY);
    advisor->job = job;
    worker_submit(&advisor->solvers->worker, &job->job, solve);
}

void slide_advisor_update(struct slide_advisor *advisor, const struct game *game, bool wanted)
{
    bool has_par = slide_cells(&game->dealt.slide) <= SLIDE_PROOF_MAX_CELLS;
    follow_game(advisor, &game->board.slide);
    /* The search for par goes on wherever the player has moved to. */
    bool seeks_par = advisor->job && advisor->job->is_deal && has_par;
    if (advisor->job && !seeks_par && !same_board(&advisor->job->board, &advisor->board)) {
        worker_abandon(&advisor->solvers->worker, &advisor->job->job);
        advisor->job = NULL;
    }
    for (;;) {
        if (advisor->job) {
            bool is_done = worker_collect(&advisor->solvers->worker, &advisor->job->job);
            if (!is_done)
                return;
            finish_job(advisor);
        } else if (wanted && slide_advisor_advice(advisor).type == ADVICE_THINKING) {
            start_job(advisor, game, &advisor->board);
        } else if (has_par && !advisor->par_sought) {
            start_job(advisor, game, &game->dealt.slide);
        } else {
            return;
        }
    }
}

struct advice slide_advisor_advice(const struct slide_advisor *advisor)
{
    const struct slide_plan *plan = advisor->way_back;
    if (advisor->failed || slide_is_solved(&advisor->board))
        return (struct advice){.type = ADVICE_NONE};
    if (!plan || plan->count > advisor->solved_count)
        return (struct advice){.type = ADVICE_THINKING};
    return (struct advice){
        ADVICE_MOVE, {.slide = plan->moves[plan->count - 1]}, plan->count, plan->shortest};
}
