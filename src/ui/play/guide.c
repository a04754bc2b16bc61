#include "ui/play/guide.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

struct guide_job {
    struct job job;
    struct slide_solver *solver;
    struct slide_board board;
    struct budget budget;
    bool is_deal, found;
    struct slide_plan plan;
};

static void run(struct job *base)
{
    struct guide_job *job = (struct guide_job *)base;
    job->found = slide_solve(job->solver, &job->board, EFFORT_PLAY, &job->budget, &job->plan);
}

static void drop_plan(struct guide *guide)
{
    free(guide->way_back);
    guide->way_back = NULL;
}

void guide_free(struct guide *guide)
{
    if (guide->job)
        worker_abandon(&guide->job->job);
    drop_plan(guide);
    *guide = (struct guide){0};
}

static bool same_board(const struct slide_board *a, const struct slide_board *b)
{
    return memcmp(a->tiles, b->tiles, sizeof a->tiles) == 0;
}

static void follow_game(struct guide *guide, const struct slide_board *board)
{
    if (same_board(&guide->board, board))
        return;
    enum slide_move move;
    /* Adding the opposite either cancels the plan's next move, or retraces a detour. */
    if (guide->way_back && slide_run_to(&guide->board, board->black_index, &move) == 1 &&
        slide_apply(&guide->board, move) && same_board(&guide->board, board) &&
        slide_plan_add(guide->way_back, slide_opposite(move)))
        guide->solved_count = min_int(guide->solved_count, guide->way_back->count);
    else
        drop_plan(guide);
    guide->board = *board;
    guide->failed = false;
}

static void adopt(struct guide *guide, const struct slide_plan *plan)
{
    bool is_better = !guide->way_back || plan->count <= guide->way_back->count;
    if (!guide->way_back)
        guide->way_back = malloc(sizeof *guide->way_back);
    guide->failed = !guide->way_back;
    if (guide->failed)
        return;
    if (is_better) {
        guide->way_back->count = plan->count;
        for (int i = 0; i < plan->count; i++)
            guide->way_back->moves[i] = plan->moves[plan->count - 1 - i];
    }
    guide->way_back->shortest = is_better && plan->shortest;
    guide->solved_count = guide->way_back->count;
}

static void finish_job(struct guide *guide)
{
    struct guide_job *job = guide->job;
    if (job->is_deal && job->found && job->plan.shortest)
        guide->par = job->plan.count;
    if (same_board(&job->board, &guide->board) && job->found)
        adopt(guide, &job->plan);
    else if (same_board(&job->board, &guide->board))
        guide->failed = true;
    free(job);
    guide->job = NULL;
}

static void start_job(struct guide *guide, struct app *app, const struct game *game,
                      const struct slide_board *board)
{
    bool is_deal = same_board(board, &game->dealt.slide);
    struct guide_job *job = calloc(1, sizeof *job);
    guide->par_sought |= is_deal;
    guide->failed = !job;
    if (!job)
        return;
    job->solver = &app->slide_solver;
    job->board = *board;
    job->is_deal = is_deal;
    job->budget = job_budget(&app->worker, &job->job, BUDGET_UNLIMITED, SLIDE_SOLVER_MEMORY);
    guide->job = job;
    worker_start(&app->worker, &job->job, run);
}

void guide_update(struct guide *guide, struct app *app, const struct game *game, bool wanted)
{
    bool has_par = slide_cells(&game->dealt.slide) <= SLIDE_PROOF_MAX_CELLS;
    follow_game(guide, &game->board.slide);
    if (guide->job && !(guide->job->is_deal && has_par) &&
        !same_board(&guide->job->board, &guide->board)) {
        worker_abandon(&guide->job->job);
        guide->job = NULL;
    }
    for (;;) {
        bool needs_plan = wanted && guide_advice(guide).type == ADVICE_THINKING;
        if (guide->job && worker_collect(&app->worker, &guide->job->job))
            finish_job(guide);
        else if ((needs_plan || (has_par && !guide->par_sought)) && worker_is_idle(&app->worker))
            start_job(guide, app, game, needs_plan ? &guide->board : &game->dealt.slide);
        else
            return;
    }
}

struct advice guide_advice(const struct guide *guide)
{
    const struct slide_plan *plan = guide->way_back;
    if (guide->failed || slide_is_solved(&guide->board))
        return (struct advice){.type = ADVICE_NONE};
    if (!plan || plan->count > guide->solved_count)
        return (struct advice){.type = ADVICE_THINKING};
    return (struct advice){
        ADVICE_MOVE, {.slide = plan->moves[plan->count - 1]}, plan->count, plan->shortest};
}
