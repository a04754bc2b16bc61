#include "ui/play/coach.h"

#include "base/array.h"
#include "core/link/path.h"
#include "core/recipe.h"

#include <stdlib.h>

enum {
    /* An earlier position only decides how far back to go, so it gets less. */
    EARLIER_NODES = LINK_SOLVER_NODES / 8
};

struct coach_note {
    uint64_t hash;
    enum link_verdict verdict;
    uint64_t nodes_allowed; /* to the last try; 0 before the first */
    bool plan_offered;
    struct link_plan plan;
};

struct coach_job {
    struct job job;
    int steps;
    struct link_board board;
    struct recipe recipe;
    struct budget budget;
    struct coach_note result;
};

static void run(struct job *base)
{
    struct coach_job *job = (struct coach_job *)base;
    struct coach_note *result = &job->result;
    result->verdict =
        recipe_proves(&job->recipe, &job->board, &result->plan)
            ? LINK_WINNABLE
            : link_solve(&job->board, job->recipe.rules.shift, &job->budget, &result->plan);
}

void coach_free(struct coach *coach)
{
    if (coach->job)
        worker_abandon(&coach->job->job);
    free(coach->notes);
    *coach = (struct coach){0};
}

/* Most moves leave the winning line as good as it was, less that move. */
static void inherit_plan(struct coach_note *note, const struct link_plan *earlier,
                         const struct game *game, int steps)
{
    struct link_pair move = game_step(game, steps - 1)->pair;
    bool dropped = false;
    note->plan_offered = true;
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
static void draw_conclusions(struct coach *coach, const struct game *game)
{
    struct coach_note *notes = coach->notes;
    for (int i = 1; i < coach->count; i++) {
        if (notes[i].verdict != LINK_UNKNOWN || game_step(game, i - 1)->type != EVENT_MOVE)
            continue;
        if (notes[i - 1].verdict == LINK_LOST)
            notes[i].verdict = LINK_LOST;
        else if (notes[i - 1].verdict == LINK_WINNABLE && !notes[i].plan_offered)
            inherit_plan(&notes[i], &notes[i - 1].plan, game, i);
    }
    for (int i = coach->count - 2; i >= 0; i--) {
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

static bool follow_game(struct coach *coach, const struct game *game)
{
    struct coach_note *notes =
        array_reserve(coach->notes, &coach->capacity, game->step_count + 1, sizeof *notes);
    if (!notes)
        return false;
    coach->notes = notes;
    for (int i = 0; i <= game->step_count; i++) {
        const struct link_board *position = &game->positions[i];
        uint64_t hash = link_hash(position);
        if (i >= coach->count || notes[i].hash != hash) {
            bool is_stuck = link_count_pairs(position) == 0;
            notes[i] = (struct coach_note){hash, .verdict = position->tiles == 0 ? LINK_WINNABLE
                                                            : is_stuck           ? LINK_LOST
                                                                                 : LINK_UNKNOWN};
        }
    }
    coach->count = game->step_count + 1;
    return true;
}

static uint64_t nodes_for(const struct game *game, int steps)
{
    return steps == game->steps_played ? LINK_SOLVER_NODES : EARLIER_NODES;
}

/* Going back from the position in play: the first that is winnable or still to be tried, or -1. */
static int first_hope(const struct coach *coach, const struct game *game)
{
    int steps = game->steps_played < coach->count ? game->steps_played : -1;
    while (steps >= 0 && (coach->notes[steps].verdict == LINK_LOST ||
                          (coach->notes[steps].verdict == LINK_UNKNOWN &&
                           coach->notes[steps].nodes_allowed >= nodes_for(game, steps))))
        steps--;
    return steps;
}

static bool job_is_current(const struct coach *coach, const struct game *game)
{
    int steps = coach->job->steps;
    return steps == first_hope(coach, game) && coach->notes[steps].verdict == LINK_UNKNOWN &&
           coach->notes[steps].hash == coach->job->result.hash;
}

static void start_job(struct coach *coach, struct app *app, const struct game *game, int steps)
{
    struct coach_job *job = calloc(1, sizeof *job);
    if (!job) {
        coach->notes[steps].nodes_allowed = nodes_for(game, steps);
        return;
    }
    job->steps = steps;
    job->board = game->positions[steps];
    job->recipe = game_recipe(game, steps);
    job->budget = job_budget(&app->worker, &job->job, nodes_for(game, steps), LINK_SOLVER_MEMORY);
    job->result = (struct coach_note){.hash = coach->notes[steps].hash,
                                      .nodes_allowed = nodes_for(game, steps)};
    coach->job = job;
    worker_start(&app->worker, &job->job, run);
}

void coach_update(struct coach *coach, struct app *app, const struct game *game, bool wanted)
{
    if (!follow_game(coach, game)) {
        coach_free(coach);
        return;
    }
    for (;;) {
        draw_conclusions(coach, game);
        if (coach->job && !job_is_current(coach, game)) {
            worker_abandon(&coach->job->job);
            coach->job = NULL;
        }
        int steps = first_hope(coach, game);
        if (coach->job && worker_collect(&app->worker, &coach->job->job)) {
            coach->notes[coach->job->steps] = coach->job->result;
            free(coach->job);
            coach->job = NULL;
        } else if (wanted && steps >= 0 && coach->notes[steps].verdict == LINK_UNKNOWN &&
                   worker_is_idle(&app->worker)) {
            start_job(coach, app, game, steps);
        } else {
            return;
        }
    }
}

enum link_verdict coach_verdict(const struct coach *coach, int steps)
{
    return steps >= 0 && steps < coach->count ? coach->notes[steps].verdict : LINK_UNKNOWN;
}

struct advice coach_advice(const struct coach *coach, const struct game *game)
{
    int steps = first_hope(coach, game);
    if (steps < 0 || game->board.link.tiles == 0)
        return (struct advice){.type = ADVICE_NONE};
    const struct coach_note *note = &coach->notes[steps];
    if (note->verdict == LINK_UNKNOWN)
        return (struct advice){.type = ADVICE_THINKING};
    if (steps < game->steps_played)
        return (struct advice){.type = ADVICE_GO_BACK, .count = game->steps_played - steps};
    return (struct advice){
        .type = ADVICE_MOVE, .move.pair = note->plan.moves[0], .count = note->plan.count};
}
