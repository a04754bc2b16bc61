#include "play/speed_run.h"

#include "core/modes/modes.h"
#include "core/notation/moves.h"
#include "play/opening.h"
#include "store/solves.h"

bool speed_run_begin(struct speed_run *run, struct services *services, struct rules rules,
                     struct listener listener, struct problem *problem)
{
    struct opened_game opened;
    rules = (struct rules){
        .mode = &speed_mode, .puzzle = PUZZLE_SLIDE, .width = rules.width, .height = rules.height};
    *run = (struct speed_run){.hands = solves_last_hands(&services->store)};
    if (!open_dealt(services, rules, &opened, problem))
        return false;
    for (enum hands hands = 0; hands < HANDS_COUNT; hands++)
        run->times[hands] = solves_load(&services->store, &rules, hands);
    play_begin(&run->play, services, &opened, NULL, listener);
    return true;
}

/* The bottom line shows a failure to store it, and so does the way out. */
static void enter_result(struct speed_run *run, int64_t time, int64_t now)
{
    struct services *services = run->play.services;
    struct solve_times *times = &run->times[run->hands];
    run->new_bests = solve_times_add(times, time);
    run->splits.count = 0;
    if (time != DID_NOT_FINISH)
        splits_of(&run->play.game, &run->splits);
    if (!solves_add(&services->store, &run->play.game.rules, run->hands, times,
                    services_calendar(services, now)))
        text_format(services->lost_save, sizeof services->lost_save, "%s", services->store.error);
}

bool speed_run_has_lost_line(const struct speed_run *run)
{
    return speed_run_is_solving(run) &&
           (run->play.services->line.is_silent || run->play.services->line.is_cut);
}

void speed_run_end(struct speed_run *run, int64_t now)
{
    if (speed_run_is_solving(run) && !speed_run_has_lost_line(run))
        enter_result(run, DID_NOT_FINISH, now);
    play_end(&run->play, now);
}

bool speed_run_go_on(struct speed_run *run, int64_t now, struct problem *problem)
{
    struct services *services = run->play.services;
    struct listener listener = run->play.listener;
    struct opened_game opened;
    if (!open_dealt(services, run->play.game.rules, &opened, problem))
        return false;
    speed_run_end(run, now);
    play_begin(&run->play, services, &opened, NULL, listener);
    return true;
}

bool speed_run_slide(struct speed_run *run, enum slide_move move, int count, enum hands hands,
                     int64_t now)
{
    const struct game *game = &run->play.game;
    if (count == 0 || game_is_over(game))
        return false;
    if (game->step_count == 0 || hands == HANDS_ON_POINTER) {
        /* What is shown of the last solve belongs with the other times. */
        if (hands != run->hands)
            run->splits.count = 0;
        run->hands = hands;
        run->new_bests = 0;
    }
    bool goes_on =
        play_commit_run(&run->play, (struct event){.type = EVENT_MOVE, .slide = move}, count, now);
    if (game->status == GAME_WON)
        enter_result(run, game->time, now);
    return goes_on;
}

void speed_run_write_solution(const struct speed_run *run, struct text *out)
{
    const struct game *game = &run->play.game;
    for (int step = 0, times = 1; step < game->steps_played; step++, times++) {
        enum slide_move move = game_step(game, step)->slide;
        if (step + 1 == game->steps_played || game_step(game, step + 1)->slide != move) {
            slide_write_move(out, move, times);
            times = 0;
        }
    }
}
