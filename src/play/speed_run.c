#include "play/speed_run.h"

#include "store/removal.h"
#include "store/solves.h"

static void load_times(struct speed_run *run, struct store *store)
{
    struct solve_category category = run->category;
    for (category.hands = 0; category.hands < HANDS_COUNT; category.hands++)
        run->times[category.hands] = solves_load(store, category, run->sitting_since);
    run->splits.count = 0;
    run->new_bests = 0;
}

void speed_run_begin(struct speed_run *run, struct store *store, const struct rules *rules)
{
    struct solve last;
    solves_last(store, &last);
    *run = (struct speed_run){.category = solve_category_of(rules, last.category.hands),
                              .sitting_since = last.id};
    load_times(run, store);
}

void speed_run_go_on(struct speed_run *run, struct store *store, const struct rules *rules)
{
    if (rules->width == run->category.width && rules->height == run->category.height)
        return;
    run->category = solve_category_of(rules, run->category.hands);
    load_times(run, store);
}

void speed_run_free(struct speed_run *run)
{
    game_free(&run->last);
}

void speed_run_note_hands(struct speed_run *run, const struct game *solve, enum hands hands)
{
    if (solve->step_count > 0 && hands != HANDS_ON_POINTER)
        return;
    /* What is shown of the last solve belongs with the other times. */
    if (hands != run->category.hands)
        run->splits.count = 0;
    run->category.hands = hands;
    run->new_bests = 0;
}

void speed_run_enter(struct speed_run *run, const struct game *solve)
{
    if (!solve_is_practice(solve))
        run->new_bests = solve_times_add(&run->times[run->category.hands], solve_time_of(solve));
    run->splits.count = 0;
    if (solve->status == GAME_WON)
        splits_of(solve, &run->splits);
}

void speed_run_keep(struct speed_run *run, const struct store *store, struct game *solve,
                    int64_t id)
{
    game_free(&run->last);
    run->last = *solve;
    run->last_id = id;
    run->last_generation = store->generation;
    *solve = (struct game){0};
}

const char *speed_run_delete_last(struct speed_run *run, struct store *store)
{
    if (!run->last_id || run->last_generation != store->generation)
        return N_("That solve was not stored, so there is nothing to delete.");
    const char *refusal = removal_delete_solve(store, solves_id_of_game(store, run->last_id));
    if (refusal)
        return refusal;
    speed_run_free(run);
    load_times(run, store);
    return NULL;
}
