#include "play/movers/auto_solver.h"

enum {
    METHOD_SPEED = 4,
    TIME_TO_READ_MS = 900
};

static const int slowest_speeds[PUZZLE_COUNT] = {[PUZZLE_LINK] = 2, [PUZZLE_SLIDE] = 6};

static void announce_going_back(struct auto_solver *solver, const struct game *game, int steps,
                                int64_t now)
{
    bool is_lost = advisor_verdict(solver->advisor, game) == LINK_LOST;
    tell(solver->listener,
         (struct news){is_lost ? NEWS_GOING_BACK_FROM_LOSS : NEWS_GOING_BACK_FROM_DOUBT,
                       .count = steps});
    solver->is_going_back = true;
    if (solver->playback.running)
        solver->holds_until = now + TIME_TO_READ_MS;
}

/* The method is there to be followed, so it may take longer than other solutions. */
static int fitting_speed(const struct auto_solver *solver, const struct game *game, int moves_left)
{
    const struct slide_board *board = &game->board.slide;
    if (solver->advisor->uses_method)
        return playback_fitting_speed(METHOD_SPEED, slide_manhattan(board));
    return playback_fitting_speed(slowest_speeds[game->rules.puzzle], moves_left);
}

/* When a new step of the method begins, it stops if it was asked for whole steps only. Otherwise it
 * leaves time to read the caption, unless the moves are too fast to follow anyway. */
static void notice_new_step(struct auto_solver *solver, int64_t now)
{
    int step = solver->advisor->guide.steps_begun;
    if (!solver->advisor->uses_method) {
        solver->last_step = 0;
        return;
    }
    if (step == solver->step_in_hand)
        return;
    solver->step_in_hand = step;
    if (solver->last_step > 0 && step > solver->last_step) {
        solver->playback.running = false;
        solver->owed = 0;
        solver->last_step = 0;
    } else if (solver->playback.running && solver->last_step == 0 && solver->done > 0 &&
               solver->playback.speed <= slowest_speeds[PUZZLE_SLIDE]) {
        solver->holds_until = now + TIME_TO_READ_MS;
    }
}

static void count_move(struct auto_solver *solver, const struct game *game, int moves_left)
{
    if (solver->is_going_back && solver->done == 1)
        tell(solver->listener, (struct news){.type = NEWS_GONE_BACK});
    if (!solver->speed_is_chosen && solver->done == 0) {
        solver->playback.speed = fitting_speed(solver, game, moves_left);
        solver->is_off_beat = true;
    }
    solver->done++;
}

/* Takes from the playback what has come due. False if there is no move to make yet. */
static bool collect_owed_moves(struct auto_solver *solver, int64_t now)
{
    if (solver->owed > 0)
        return true;
    if (solver->is_off_beat)
        playback_count_from(&solver->playback, now);
    solver->is_off_beat = false;
    solver->owed = playback_take_due(&solver->playback, now);
    mover_wait_for(&solver->mover, &solver->playback);
    return solver->owed > 0;
}

static bool next(struct mover *mover, const struct game *game, int64_t now, struct event *event)
{
    struct auto_solver *solver = (struct auto_solver *)mover;
    notice_new_step(solver, now);
    if (!collect_owed_moves(solver, now))
        return false;
    advisor_update(solver->advisor, game, true);
    struct advice advice = advisor_advice(solver->advisor, game);
    if (advice.type == ADVICE_GO_BACK && !solver->is_going_back)
        announce_going_back(solver, game, advice.count, now);
    if (advice.type == ADVICE_THINKING || now < solver->holds_until) {
        mover->due = now < solver->holds_until ? solver->holds_until : NEVER;
        solver->is_off_beat = true;
        return false;
    }
    if (advice.type == ADVICE_NONE) {
        tell(solver->listener,
             (struct news){.type = game_is_link(game) ? NEWS_NO_WIN_KNOWN : NEWS_OUT_OF_MEMORY});
        mover->has_given_up = true;
        return false;
    }
    if (advice.type == ADVICE_MOVE) {
        count_move(solver, game, advice.count);
        *event = advice.move;
    } else {
        *event = (struct event){.type = EVENT_UNDO};
    }
    mover->beat = playback_beat(&solver->playback);
    solver->owed--;
    return true;
}

struct auto_solver auto_solver_using(struct advisor *advisor, struct listener listener, int speed)
{
    return (struct auto_solver){.mover.next = next,
                                .advisor = advisor,
                                .listener = listener,
                                .playback.speed = max_int(speed, 1),
                                .speed_is_chosen = speed != 0};
}

void auto_solver_reset(struct auto_solver *solver)
{
    int speed = solver->speed_is_chosen ? solver->playback.speed : 0;
    *solver = auto_solver_using(solver->advisor, solver->listener, speed);
}

void auto_solver_step(struct auto_solver *solver)
{
    if (solver->playback.running)
        solver->owed = 0;
    solver->owed++;
    solver->playback.running = false;
    solver->holds_until = 0;
    solver->last_step = 0;
}

void auto_solver_finish_step(struct auto_solver *solver, int64_t now)
{
    if (solver->last_step == 0)
        playback_run(&solver->playback, now);
    solver->last_step = max_int(solver->last_step + 1, solver->advisor->guide.steps_begun);
    solver->holds_until = 0;
}

void auto_solver_change_speed(struct auto_solver *solver, bool faster, int64_t now)
{
    playback_change_speed(&solver->playback, faster, now);
    solver->speed_is_chosen = true;
    solver->last_step = 0;
}
