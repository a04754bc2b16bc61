#include "play/speed_run.h"

#include "store/solves.h"

void speed_run_load(struct speed_run *run, struct store *store, const struct rules *rules)
{
    *run = (struct speed_run){.hands = solves_last_hands(store)};
    for (enum hands hands = 0; hands < HANDS_COUNT; hands++)
        run->times[hands] = solves_load(store, rules, hands);
}

void speed_run_note_hands(struct speed_run *run, const struct game *solve, enum hands hands)
{
    if (solve->step_count > 0 && hands != HANDS_ON_POINTER)
        return;
    /* What is shown of the last solve belongs with the other times. */
    if (hands != run->hands)
        run->splits.count = 0;
    run->hands = hands;
    run->new_bests = 0;
}

void speed_run_enter(struct speed_run *run, struct services *services, const struct game *solve,
                     int64_t now)
{
    struct solve_times *times = &run->times[run->hands];
    bool is_won = solve->status == GAME_WON;
    run->new_bests = solve_times_add(times, is_won ? solve->time : DID_NOT_FINISH);
    run->splits.count = 0;
    if (is_won)
        splits_of(solve, &run->splits);
    if (!solves_add(&services->store, &solve->rules, run->hands, times,
                    services_calendar(services, now)))
        services_note_lost_save(services);
}
