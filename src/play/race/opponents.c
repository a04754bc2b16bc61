#include "play/race/opponents.h"

#include "core/ranking.h"

#include <assert.h>
#include <stdlib.h>

struct opponent *opponents_find(const struct opponents *opponents, int64_t player)
{
    for (int i = 0; i < opponents->count; i++)
        if (opponents->each[i]->player == player)
            return opponents->each[i];
    return NULL;
}

/* NULL when out of memory. */
static struct opponent *add(struct opponents *opponents, const struct room *room,
                            const union board *dealt, const struct racer *racer)
{
    union board board;
    if (opponents->count == ROOM_MOST_RACERS)
        return NULL;
    struct opponent *opponent = calloc(1, sizeof *opponent);
    if (!opponent)
        return NULL;
    if (dealt)
        board = *dealt;
    else
        rules_deal(&room->rules, &board, NULL);
    if (!game_start(&opponent->game, &room->rules, &board)) {
        free(opponent);
        return NULL;
    }
    opponent->player = racer->player;
    if (racer->type == RACER_COMPUTER) {
        rival_start(&opponent->rival, room->strength,
                    rng_mix(room->rules.seed) + (uint64_t)racer->player);
        opponent->mover = &opponent->rival.mover;
    }
    opponents->each[opponents->count++] = opponent;
    return opponent;
}

/* A ghost's game is stored, and so is that of another person. Both are played from there. */
static void follow_stored_game(struct opponent *opponent, struct store *store,
                               const struct racer *racer)
{
    struct ghost *ghost = &opponent->ghost;
    if (ghost->id) {
        if (racer->event_count > ghost->whole.event_count)
            ghost_read_on(ghost, store);
        return;
    }
    if (!ghost_start(ghost, store, racer->game, NULL))
        return;
    if (racer->type == RACER_GHOST && !ghost_split_times(ghost, opponent->split_times))
        return;
    opponent->mover = &ghost->mover;
}

static int64_t play_up_to(struct opponent *opponent, int64_t time)
{
    if (!opponent->mover)
        return NEVER;
    return mover_play(opponent->mover, &opponent->game, (struct listener){0}, time);
}

int64_t opponents_advance(struct opponents *opponents, struct store *store, const struct room *room,
                          const union board *dealt, struct racer *racer, int64_t time)
{
    if (opponents->round != room->round)
        opponents_free(opponents);
    opponents->round = room->round;
    struct opponent *opponent = opponents_find(opponents, racer->player);
    if (!opponent)
        opponent = add(opponents, room, dealt, racer);
    if (!opponent)
        return NEVER;
    if (racer->game)
        follow_stored_game(opponent, store, racer);
    if (racer->type == RACER_PERSON)
        return play_up_to(opponent, GHOST_LIVE);
    int64_t due = play_up_to(opponent, time);
    racer->won = opponent->game.status == GAME_WON;
    racer->percent = percent_done(&opponent->game);
    racer->clock = opponent->game.time;
    return due;
}

int64_t opponent_lead_over(const struct opponent *ghost, int percent, int64_t time)
{
    assert(percent >= 0 && percent <= 100);
    int64_t arrived = ghost->split_times[percent];
    int64_t went_on = ghost->split_times[min_int(percent + 1, 100)];
    /* While the ghost had the same percentage, the two are level. */
    return max_int64(arrived, min_int64(time, went_on)) - time;
}

void opponents_free(struct opponents *opponents)
{
    while (opponents->count > 0) {
        struct opponent *last = opponents->each[--opponents->count];
        game_free(&last->game);
        ghost_free(&last->ghost);
        free(last);
    }
}
