#include "play/movers/rival.h"

#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/recipe.h"

#include <assert.h>

/* Times are means in milliseconds, and chances are in a thousand. */
struct skill {
    /* Link-Up: a search takes longer the more tiles there are to each open pair. */
    int pair, search, stare_chance, pairs_weighed;
    /* Sliding: it plans each step of the method, and then slides. */
    int plan, slide, slip_chance;
};

static const struct skill skills[RIVAL_STRENGTHS] = {
    {2000, 280, 90, 1, 3000, 620, 80}, {1500, 190, 50, 1, 1700, 420, 50},
    {1050, 120, 25, 2, 900, 280, 30},  {720, 65, 10, 4, 400, 175, 15},
    {460, 32, 0, 8, 150, 105, 5},
};

enum {
    STARE_PAIRS = 3, /* how long it may fail to see any pair, or take to admit that none is left */
    SLIP_SLIDES = 3, /* how long it takes to notice a slip */
};

/* The time of a hand, which stays within a third of the mean. */
static int steady(struct rng *rng, int mean)
{
    return mean * (67 + rng_below(rng, 67)) / 100;
}

/* The time of a search by eye, which is often short and sometimes long. */
static int uneven(struct rng *rng, int mean)
{
    int first = rng_below(rng, 101);
    return (int)((int64_t)mean * first * rng_below(rng, 101) / 2500);
}

static bool happens(struct rng *rng, int chance)
{
    return rng_below(rng, 1000) < chance;
}

/* Of a few pairs, the one that leaves most pairs open. */
static struct link_pair choose_pair(struct rival *rival, const struct game *game)
{
    struct link_pair best = {0};
    struct link_pair pair;
    int most_open = -1;
    for (int i = 0; i < rival->skill->pairs_weighed; i++) {
        struct link_board after = game->board.link;
        link_random_pair(&rival->rng, &after, &pair);
        link_take(&after, pair, game_shift(game), NULL);
        int open = link_count_pairs(&after);
        if (open > most_open) {
            best = pair;
            most_open = open;
        }
    }
    return best;
}

/* These two fill in `decided`, and return how long it takes. */
static int decide_in_link(struct rival *rival, const struct game *game)
{
    const struct skill *skill = rival->skill;
    int pairs = link_count_pairs(&game->board.link);
    int delay = steady(&rival->rng, skill->pair);
    delay += uneven(&rival->rng, skill->search * game->board.link.tiles / (pairs + 1));
    if (pairs == 0 || happens(&rival->rng, skill->stare_chance))
        delay += steady(&rival->rng, STARE_PAIRS * skill->pair);
    if (pairs == 0) {
        rival->shuffled = game_shuffled(game);
        rival->decided = (struct event){.type = EVENT_SHUFFLE, .board = &rival->shuffled};
    } else {
        rival->decided = (struct event){.type = EVENT_MOVE, .pair = choose_pair(rival, game)};
    }
    return delay;
}

static int decide_in_slide(struct rival *rival, const struct slide_board *board)
{
    const struct skill *skill = rival->skill;
    int delay = steady(&rival->rng, skill->slide);
    rival->decided = (struct event){.type = EVENT_MOVE, .slide = rival->mending};
    if (rival->mending != SLIDE_NO_MOVE) {
        rival->mending = SLIDE_NO_MOVE;
        return SLIP_SLIDES * delay;
    }
    if (rival->moves_made == rival->step.count) {
        method_next_step(board, &rival->step);
        rival->moves_made = 0;
        delay += uneven(&rival->rng, skill->plan);
    }
    enum slide_move right = rival->step.moves[rival->moves_made];
    enum slide_move wrong = (enum slide_move)rng_below(&rival->rng, SLIDE_NO_MOVE);
    bool is_careless = happens(&rival->rng, skill->slip_chance);
    bool is_possible = slide_source(board, board->black_index, wrong) >= 0;
    if (is_careless && is_possible && wrong != right) {
        rival->decided.slide = wrong;
        rival->mending = slide_opposite(wrong);
    } else {
        rival->decided.slide = right;
        rival->moves_made++;
    }
    return delay;
}

static void decide(struct rival *rival, const struct game *game)
{
    int delay;
    if (game_is_link(game))
        delay = decide_in_link(rival, game);
    else
        delay = decide_in_slide(rival, &game->board.slide);
    rival->decided.time = game->time + delay;
    rival->has_decided = true;
}

static bool next_event(struct mover *mover, const struct game *game, int64_t now,
                       struct event *event)
{
    struct rival *rival = (struct rival *)mover;
    mover->due = NEVER;
    if (game_is_over(game))
        return false;
    if (!rival->has_decided)
        decide(rival, game);
    mover->due = rival->decided.time;
    if (now < mover->due)
        return false;
    *event = rival->decided;
    rival->has_decided = false;
    return true;
}

void rival_start(struct rival *rival, int strength, uint64_t seed)
{
    assert(strength >= 1 && strength <= RIVAL_STRENGTHS);
    *rival = (struct rival){.mover.next = next_event,
                            .skill = &skills[strength - 1],
                            .rng = rng_seeded(seed),
                            .mending = SLIDE_NO_MOVE};
}
