#include "core/link/searches.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "core/link/path.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MOVES_TRIED = 48, /* from one position */
    SEEN_PER_POSITION = 64,
    /* A kind that is half taken has no choice of partners left, and is worse off still while
     * those two tiles are walled in. */
    OPEN_PAIR_WORTH = 2,
    KIND_GONE_WORTH = 8,
    WALLED_IN_COST = 3,
};

struct candidate {
    uint32_t score;
    int parent;
    struct link_pair move;
};

struct step {
    uint16_t parent;
    struct link_pair move;
};

struct beam {
    enum link_shift shift;
    int width;
    uint64_t salt;
    struct link_board *positions, *next_positions;
    int position_count;
    struct candidate *best; /* a heap, the worst on top */
    int best_count;
    uint64_t *seen;
    struct step *steps; /* `width` for each move */
    bool dropped_some;
};

int link_beam_widest(size_t memory)
{
    size_t each = 2 * sizeof(struct link_board) + sizeof(struct candidate) +
                  SEEN_PER_POSITION * sizeof(uint64_t) + LINK_MAX_MOVES * sizeof(struct step);
    return max_int(1, (int)min_int64((int64_t)(memory / each), UINT16_MAX));
}

static void offer(struct beam *beam, struct candidate candidate)
{
    struct candidate *heap = beam->best;
    int at = 0;
    if (beam->best_count < beam->width) {
        for (at = beam->best_count++; at > 0 && heap[(at - 1) / 2].score > candidate.score;
             at = (at - 1) / 2)
            heap[at] = heap[(at - 1) / 2];
        heap[at] = candidate;
        return;
    }
    beam->dropped_some = true;
    if (candidate.score <= heap[0].score)
        return;
    for (int child = 1; child < beam->width; child = 2 * at + 1) {
        if (child + 1 < beam->width && heap[child + 1].score < heap[child].score)
            child++;
        if (heap[child].score >= candidate.score)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = candidate;
}

static bool first_visit(struct beam *beam, uint64_t hash)
{
    uint64_t slots = (uint64_t)beam->width * SEEN_PER_POSITION;
    uint64_t *slot = &beam->seen[(hash >> 32) * slots >> 32];
    bool first = *slot != hash;
    *slot = hash;
    return first;
}

/* The promise is never negative. */
static int promise_of(const struct link_board *board, int open_pairs, int kinds_gone,
                      const int tiles_of_kind[LINK_LETTERS + 1])
{
    int walled_in = 0;
    for (int row = 2; row < board->height; row++)
        for (uint32_t bits = link_enclosed_in_row(board, row); bits; bits &= bits - 1)
            walled_in += tiles_of_kind[board->kinds[row][lowest_bit(bits)]] == 2;
    return OPEN_PAIR_WORTH * open_pairs + KIND_GONE_WORTH * kinds_gone +
           WALLED_IN_COST * (LINK_MAX_TILES - walled_in);
}

/* Returns how many moves it tried. */
static int expand(struct beam *beam, int parent)
{
    const struct link_board *board = &beam->positions[parent];
    struct link_pair pairs[MOVES_TRIED];
    int count = link_list_pairs(board, pairs, MOVES_TRIED);
    if (count > MOVES_TRIED)
        beam->dropped_some = true;
    count = min_int(count, MOVES_TRIED);
    int tiles_of_kind[LINK_LETTERS + 1] = {0};
    int kinds_gone = 0;
    link_count_kinds(board, tiles_of_kind);
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        kinds_gone += tiles_of_kind[kind] == 0;
    for (int i = 0; i < count; i++) {
        struct link_board child = *board;
        link_take(&child, pairs[i], beam->shift, NULL);
        uint64_t hash = link_hash(&child);
        if (!first_visit(beam, hash))
            continue;
        int open = link_count_pairs(&child);
        if (open == 0 && child.tiles > 0)
            continue;
        int *left = &tiles_of_kind[link_kind_at(board, pairs[i].from)];
        *left -= 2;
        int promise = promise_of(&child, open, kinds_gone + (*left == 0), tiles_of_kind);
        *left += 2;
        uint32_t tie_break = (uint32_t)(rng_mix(hash + beam->salt) >> 52);
        offer(beam, (struct candidate){(uint32_t)promise << 12 | tie_break, parent, pairs[i]});
    }
    return count;
}

static void advance(struct beam *beam, int depth)
{
    struct link_board *next = beam->next_positions;
    for (int i = 0; i < beam->best_count; i++) {
        const struct candidate *chosen = &beam->best[i];
        next[i] = beam->positions[chosen->parent];
        link_take(&next[i], chosen->move, beam->shift, NULL);
        beam->steps[depth * beam->width + i] =
            (struct step){(uint16_t)chosen->parent, chosen->move};
    }
    beam->next_positions = beam->positions;
    beam->positions = next;
    beam->position_count = beam->best_count;
    beam->best_count = 0;
}

static enum link_verdict search(struct beam *beam, struct budget *budget, struct link_plan *plan)
{
    int moves = beam->positions[0].tiles / 2;
    for (int depth = 0; depth < moves; depth++) {
        for (int i = 0; i < beam->position_count; i++)
            if (!budget_spend(budget, (uint64_t)expand(beam, i)))
                return LINK_UNKNOWN;
        if (beam->best_count == 0)
            return beam->dropped_some ? LINK_UNKNOWN : LINK_LOST;
        advance(beam, depth);
    }
    plan->count = moves;
    for (int depth = moves - 1, at = 0; depth >= 0; depth--) {
        plan->moves[depth] = beam->steps[depth * beam->width + at].move;
        at = beam->steps[depth * beam->width + at].parent;
    }
    return LINK_WINNABLE;
}

enum link_verdict link_beam(const struct link_board *board, enum link_shift shift, int width,
                            uint64_t salt, struct budget *budget, struct link_plan *plan)
{
    assert(width >= 1 && width <= UINT16_MAX);
    size_t count = (size_t)width;
    struct beam beam = {
        .shift = shift,
        .width = width,
        .salt = salt,
        .positions = malloc(count * sizeof *beam.positions),
        .next_positions = malloc(count * sizeof *beam.positions),
        .position_count = 1,
        .best = calloc(count, sizeof *beam.best),
        .seen = calloc(count * SEEN_PER_POSITION, sizeof *beam.seen),
        .steps = calloc(count * (size_t)(board->tiles / 2 + 1), sizeof *beam.steps),
    };
    enum link_verdict verdict = LINK_UNKNOWN;
    if (beam.positions && beam.next_positions && beam.best && beam.seen && beam.steps) {
        beam.positions[0] = *board;
        verdict = search(&beam, budget, plan);
    }
    free(beam.positions);
    free(beam.next_positions);
    free(beam.best);
    free(beam.seen);
    free(beam.steps);
    return verdict;
}
