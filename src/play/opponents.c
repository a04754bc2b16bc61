#include "play/opponents.h"

#include "core/ranking.h"

#include <stdlib.h>

static struct opponent *find(const struct opponents *opponents, int64_t player)
{
    for (int i = 0; i < opponents->count; i++)
        if (opponents->each[i]->player == player)
            return opponents->each[i];
    return NULL;
}

const struct opponent *opponents_find(const struct opponents *opponents, int64_t player)
{
    return find(opponents, player);
}

static struct opponent *add(struct opponents *opponents, const struct room *room,
                            const union board *dealt, const struct racer *racer)
{
    union board board;
    struct opponent *opponent =
        opponents->count < ROOM_MOST_RACERS ? calloc(1, sizeof *opponent) : NULL;
    if (opponent && !dealt)
        rules_deal(&room->rules, &board, NULL);
    if (!opponent || !game_start(&opponent->game, &room->rules, dealt ? dealt : &board)) {
        free(opponent);
        return NULL;
    }
    opponent->player = racer->player;
    if (racer->type == RACER_COMPUTER) {
        rival_start(&opponent->rival, room->strength,
                    rng_mix(room->rules.seed) + (uint64_t)racer->player);
        opponent->mover = &opponent->rival.mover;
    }
    return opponents->each[opponents->count++] = opponent;
}

static void follow_store(struct opponent *opponent, struct store *store, const struct racer *racer)
{
    struct ghost *ghost = &opponent->ghost;
    if (ghost->id && racer->event_count > ghost->whole.event_count)
        ghost_read_on(ghost, store);
    if (!ghost->id && racer->game && ghost_start(ghost, store, racer->game, NULL) &&
        (racer->type != RACER_GHOST || ghost_split_times(ghost, opponent->split_times)))
        opponent->mover = &ghost->mover;
}

static int64_t play_up_to(struct opponent *opponent, int64_t time)
{
    struct game *game = &opponent->game;
    for (struct event event; opponent->mover && !game_is_over(game);) {
        if (!opponent->mover->next(opponent->mover, game, time, &event))
            return opponent->mover->due;
        if (game_apply(game, event))
            opponent->mover = NULL;
    }
    return NEVER;
}

int64_t opponents_advance(struct opponents *opponents, struct store *store, const struct room *room,
                          const union board *dealt, struct racer *racer, int64_t time)
{
    bool is_new_round = opponents->round != room->round;
    if (is_new_round)
        opponents_free(opponents);
    opponents->round = room->round;
    struct opponent *opponent = is_new_round ? NULL : find(opponents, racer->player);
    opponent = opponent ? opponent : add(opponents, room, dealt, racer);
    if (!opponent)
        return NEVER;
    follow_store(opponent, store, racer);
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
    int64_t arrived = ghost->split_times[percent];
    int64_t went_on = ghost->split_times[min_int(percent + 1, 100)];
    return time < arrived ? arrived - time : time > went_on ? went_on - time : 0;
}

void opponents_free(struct opponents *opponents)
{
    for (int i = 0; i < opponents->count; i++) {
        game_free(&opponents->each[i]->game);
        ghost_free(&opponents->each[i]->ghost);
        free(opponents->each[i]);
    }
    *opponents = (struct opponents){0};
}
