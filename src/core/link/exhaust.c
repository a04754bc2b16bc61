#include "core/link/searches.h"

#include "base/array.h"
#include "core/link/cuts.h"
#include "core/link/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SLOTS = 1 << 11,
    BUCKET = 4,
    CUT_NODES = 8, /* what the cuts cost, in plain nodes */
};

struct link_exhaust {
    enum link_shift shift;
    size_t memory;
    /* This table has the hashes of lost positions. It starts small, because most are easy. */
    uint64_t *lost;
    size_t slots, stored;
    struct link_bans bans;
    /* The untried moves of every position on the current line. */
    struct link_pair *stack;
    int stack_count, stack_capacity;
    struct budget *budget;
    struct link_plan *plan;
};

struct link_exhaust *link_exhaust_new(enum link_shift shift, size_t memory)
{
    struct link_exhaust *exhaust = calloc(1, sizeof *exhaust);
    uint64_t *lost = calloc(FIRST_SLOTS, sizeof *lost);
    if (!exhaust || !lost) {
        free(exhaust);
        free(lost);
        return NULL;
    }
    exhaust->shift = shift;
    exhaust->memory = memory;
    exhaust->lost = lost;
    exhaust->slots = FIRST_SLOTS;
    return exhaust;
}

void link_exhaust_free(struct link_exhaust *exhaust)
{
    free(exhaust->lost);
    free(exhaust->stack);
    free(exhaust);
}

static uint64_t *bucket_of(const struct link_exhaust *exhaust, uint64_t hash)
{
    return &exhaust->lost[hash >> 8 & (exhaust->slots - BUCKET)];
}

static bool is_known_lost(const struct link_exhaust *exhaust, uint64_t hash)
{
    const uint64_t *bucket = bucket_of(exhaust, hash);
    for (int i = 0; i < BUCKET; i++)
        if (bucket[i] == hash)
            return true;
    return false;
}

/* A full bucket forgets its oldest, which only costs time. */
static void store(struct link_exhaust *exhaust, uint64_t hash)
{
    uint64_t *bucket = bucket_of(exhaust, hash);
    memmove(bucket + 1, bucket, (BUCKET - 1) * sizeof *bucket);
    bucket[0] = hash;
}

static void grow_table(struct link_exhaust *exhaust)
{
    uint64_t *old = exhaust->lost;
    size_t old_slots = exhaust->slots;
    uint64_t *grown = calloc(2 * old_slots, sizeof *grown);
    if (!grown)
        return;
    exhaust->lost = grown;
    exhaust->slots = 2 * old_slots;
    for (size_t i = 0; i < old_slots; i++)
        if (old[i])
            store(exhaust, old[i]);
    free(old);
}

static void remember_lost(struct link_exhaust *exhaust, uint64_t hash)
{
    size_t while_growing = 3 * exhaust->slots * sizeof *exhaust->lost;
    exhaust->stored++;
    if (exhaust->stored > exhaust->slots / 2 && while_growing <= exhaust->memory)
        grow_table(exhaust);
    store(exhaust, hash);
}

/* Returns how many moves there are, or -1 when out of memory. */
static int push_moves(struct link_exhaust *exhaust, const struct link_board *board)
{
    for (int needed = 1;;) {
        int total = exhaust->stack_count + needed;
        if ((size_t)total * sizeof *exhaust->stack > exhaust->memory / 6)
            return -1;
        struct link_pair *stack =
            array_reserve(exhaust->stack, &exhaust->stack_capacity, total, sizeof *stack);
        if (!stack)
            return -1;
        exhaust->stack = stack;
        int room = exhaust->stack_capacity - exhaust->stack_count;
        needed = link_list_pairs(board, stack + exhaust->stack_count, room);
        if (needed <= room) {
            exhaust->stack_count += needed;
            return needed;
        }
    }
}

static enum link_verdict search(struct link_exhaust *exhaust, struct link_board *board);

static enum link_verdict try_moves(struct link_exhaust *exhaust, const struct link_board *board)
{
    int first = exhaust->stack_count;
    int count = push_moves(exhaust, board);
    if (count < 0)
        return LINK_UNKNOWN;
    int depth = exhaust->plan->count;
    int banned = 0;
    enum link_verdict verdict = LINK_LOST;
    for (int i = 0; i < count && verdict == LINK_LOST; i++) {
        struct link_pair pair = exhaust->stack[first + i];
        if (exhaust->shift == SHIFT_NONE && link_is_banned(&exhaust->bans, pair))
            continue;
        struct link_board child = *board;
        link_take(&child, pair, exhaust->shift, NULL);
        exhaust->plan->moves[depth] = pair;
        exhaust->plan->count = depth + 1;
        verdict = search(exhaust, &child);
        if (exhaust->shift == SHIFT_NONE && verdict == LINK_LOST) {
            link_toggle_ban(&exhaust->bans, pair);
            exhaust->stack[first + banned++] = pair;
            if (link_is_hopeless(board, &exhaust->bans))
                break;
        }
    }
    for (int i = 0; i < banned; i++)
        link_toggle_ban(&exhaust->bans, exhaust->stack[first + i]);
    exhaust->stack_count = first;
    return verdict;
}

static enum link_verdict search(struct link_exhaust *exhaust, struct link_board *board)
{
    bool can_cut = exhaust->shift == SHIFT_NONE;
    if (can_cut)
        link_clear_whole_kinds(board, exhaust->plan);
    if (board->tiles == 0)
        return LINK_WINNABLE;
    if (!budget_spend(exhaust->budget, can_cut ? CUT_NODES : 1))
        return LINK_UNKNOWN;
    uint64_t hash = link_hash(board);
    if (is_known_lost(exhaust, hash))
        return LINK_LOST;
    enum link_verdict verdict = LINK_LOST;
    if (!can_cut || !link_is_hopeless(board, &exhaust->bans))
        verdict = try_moves(exhaust, board);
    if (verdict == LINK_LOST)
        remember_lost(exhaust, hash);
    return verdict;
}

enum link_verdict link_exhaust_run(struct link_exhaust *exhaust, const struct link_board *board,
                                   struct budget *budget, struct link_plan *plan)
{
    struct link_board start = *board;
    exhaust->budget = budget;
    exhaust->plan = plan;
    plan->count = 0;
    return search(exhaust, &start);
}
