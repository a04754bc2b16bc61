/* Works out, in the background, which positions of a Link-Up game can be won. */
#include "play/advice/advisor.h"

#include "base/array.h"
#include "core/link/path.h"
#include "core/recipe.h"

#include <stdlib.h>

enum {
    /* An earlier position only decides how far back to go, so it gets a smaller budget. */
    EARLIER_NODES = LINK_SOLVER_NODES / 8,
    EASY_NODES = 10000
};

struct position_note {
    uint64_t hash;
    enum link_verdict verdict;
    uint64_t nodes_allowed; /* in the last search; 0 before the first */
    bool has_tried_earlier_plan;
    struct link_plan plan;
};

struct link_job {
    struct job job;
    struct link_memory *memory;
    int steps;
    struct link_board board;
    struct recipe recipe;
    struct budget budget;
    struct position_note result;
};

static void solve(struct job *base)
{
    struct link_job *job = (struct link_job *)base;
    struct position_note *result = &job->result;
    if (recipe_proves(&job->recipe, &job->board, &result->plan))
        result->verdict = LINK_WINNABLE;
    else
        result->verdict = link_solve_with(job->memory, &job->board, job->recipe.rules.shift,
                                          &job->budget, &result->plan);
    /* The lost positions that the solver remembers are no longer needed once wins come easily. */
    if (result->verdict == LINK_WINNABLE && job->budget.nodes < EASY_NODES)
        link_memory_free(job->memory);
}

static void forget(struct job *job)
{
    link_memory_free(((struct link_job *)job)->memory);
}

void link_advisor_free(struct link_advisor *advisor)
{
    if (!advisor->notes)
        return;
    struct worker *worker = &advisor->solvers->worker;
    /* The solver's memory goes with the game, but never from under a job that runs. */
    if (!worker->queue)
        link_memory_free(&advisor->solvers->link);
    if (advisor->job) {
        if (worker->queue == &advisor->job->job)
            advisor->job->job.discard = forget;
        worker_abandon(worker, &advisor->job->job);
    }
    free(advisor->notes);
    *advisor = (struct link_advisor){.solvers = advisor->solvers};
}

/* After most moves, the earlier plan still wins once that move is taken out of it. */
static void inherit_plan(struct position_note *note, const struct link_plan *earlier,
                         const struct game *game, int steps)
{
    struct link_pair move = game_step(game, steps - 1)->pair;
    bool dropped = false;
    note->has_tried_earlier_plan = true;
    note->plan.count = 0;
    for (int i = 0; i < earlier->count; i++) {
        if (!dropped && link_pair_has(earlier->moves[i], move.from) &&
            link_pair_has(earlier->moves[i], move.to))
            dropped = true;
        else
            note->plan.moves[note->plan.count++] = earlier->moves[i];
    }
    if (dropped && link_plan_wins(&game->positions[steps], game_shift(game), &note->plan))
        note->verdict = LINK_WINNABLE;
}

/* What follows a loss is lost, and what leads to a win is winnable; but not across a shuffle. */
static void draw_conclusions(struct link_advisor *advisor, const struct game *game)
{
    struct position_note *notes = advisor->notes;
    for (int i = 1; i < advisor->count; i++) {
        if (notes[i].verdict != LINK_UNKNOWN || game_step(game, i - 1)->type != EVENT_MOVE)
            continue;
        if (notes[i - 1].verdict == LINK_LOST)
            notes[i].verdict = LINK_LOST;
        else if (notes[i - 1].verdict == LINK_WINNABLE && !notes[i].has_tried_earlier_plan)
            inherit_plan(&notes[i], &notes[i - 1].plan, game, i);
    }
    for (int i = advisor->count - 2; i >= 0; i--) {
        const struct event *step = game_step(game, i);
        if (notes[i].verdict != LINK_UNKNOWN || notes[i + 1].verdict != LINK_WINNABLE ||
            step->type != EVENT_MOVE)
            continue;
        notes[i].verdict = LINK_WINNABLE;
        notes[i].plan.moves[0] = step->pair;
        notes[i].plan.count = notes[i + 1].plan.count + 1;
        for (int move = 1; move < notes[i].plan.count; move++)
            notes[i].plan.moves[move] = notes[i + 1].plan.moves[move - 1];
    }
}

static enum link_verdict verdict_at_a_glance(const struct link_board *board)
{
    if (board->tiles == 0)
        return LINK_WINNABLE;
    return link_count_pairs(board) == 0 ? LINK_LOST : LINK_UNKNOWN;
}

static bool follow_game(struct link_advisor *advisor, const struct game *game)
{
    struct position_note *notes =
        array_reserve(advisor->notes, &advisor->capacity, game->step_count + 1, sizeof *notes);
    if (!notes)
        return false;
    advisor->notes = notes;
    for (int i = 0; i <= game->step_count; i++) {
        const struct link_board *position = &game->positions[i];
        uint64_t hash = link_hash(position);
        if (i >= advisor->count || notes[i].hash != hash)
            notes[i] =
                (struct position_note){.hash = hash, .verdict = verdict_at_a_glance(position)};
    }
    advisor->count = game->step_count + 1;
    return true;
}

static uint64_t nodes_for(const struct game *game, int steps)
{
    return steps == game->steps_played ? LINK_SOLVER_NODES : EARLIER_NODES;
}

static bool is_given_up(const struct link_advisor *advisor, const struct game *game, int steps)
{
    const struct position_note *note = &advisor->notes[steps];
    if (note->verdict == LINK_UNKNOWN)
        return note->nodes_allowed >= nodes_for(game, steps);
    return note->verdict == LINK_LOST;
}

/* Going back from the position in play: the first that is winnable or still to be tried, or -1. */
static int latest_not_given_up(const struct link_advisor *advisor, const struct game *game)
{
    if (game->steps_played >= advisor->count)
        return -1;
    int steps = game->steps_played;
    while (steps >= 0 && is_given_up(advisor, game, steps))
        steps--;
    return steps;
}

static bool job_is_current(const struct link_advisor *advisor, const struct game *game)
{
    int steps = advisor->job->steps;
    return steps == latest_not_given_up(advisor, game) &&
           advisor->notes[steps].verdict == LINK_UNKNOWN &&
           advisor->notes[steps].hash == advisor->job->result.hash;
}

static void start_job(struct link_advisor *advisor, const struct game *game, int steps)
{
    struct link_job *job = calloc(1, sizeof *job);
    if (!job) {
        advisor->notes[steps].nodes_allowed = nodes_for(game, steps);
        return;
    }
    job->memory = &advisor->solvers->link;
    job->steps = steps;
    job->board = game->positions[steps];
    job->recipe = game_recipe(game, steps);
    job->budget = job_budget(&advisor->solvers->worker, &job->job, nodes_for(game, steps),
                             LINK_SOLVER_MEMORY);
    job->result = (struct position_note){.hash = advisor->notes[steps].hash,
                                         .nodes_allowed = nodes_for(game, steps)};
    advisor->job = job;
    worker_submit(&advisor->solvers->worker, &job->job, solve);
}

void link_advisor_update(struct link_advisor *advisor, const struct game *game, bool wanted)
{
    if (!follow_game(advisor, game)) {
        link_advisor_free(advisor);
        return;
    }
    for (;;) {
        draw_conclusions(advisor, game);
        if (advisor->job && !job_is_current(advisor, game)) {
            worker_abandon(&advisor->solvers->worker, &advisor->job->job);
            advisor->job = NULL;
        }
        if (advisor->job) {
            bool is_done = worker_collect(&advisor->solvers->worker, &advisor->job->job);
            if (!is_done)
                return;
            advisor->notes[advisor->job->steps] = advisor->job->result;
            free(advisor->job);
            advisor->job = NULL;
        } else {
            int steps = latest_not_given_up(advisor, game);
            if (!wanted || steps < 0 || advisor->notes[steps].verdict != LINK_UNKNOWN)
                return;
            start_job(advisor, game, steps);
        }
    }
}

enum link_verdict link_advisor_verdict(const struct link_advisor *advisor, int steps)
{
    if (steps < 0 || steps >= advisor->count)
        return LINK_UNKNOWN;
    return advisor->notes[steps].verdict;
}

struct advice link_advisor_advice(const struct link_advisor *advisor, const struct game *game)
{
    int steps = latest_not_given_up(advisor, game);
    if (steps < 0 || game->board.link.tiles == 0)
        return (struct advice){.type = ADVICE_NONE};
    const struct position_note *note = &advisor->notes[steps];
    if (note->verdict == LINK_UNKNOWN)
        return (struct advice){.type = ADVICE_THINKING};
    if (steps < game->steps_played)
        return (struct advice){.type = ADVICE_GO_BACK, .count = game->steps_played - steps};
    return (struct advice){
        .type = ADVICE_MOVE, .move.pair = note->plan.moves[0], .count = note->plan.count};
}
