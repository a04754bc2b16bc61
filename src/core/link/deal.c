#include "core/link/deal.h"

#include "base/rng.h"
#include "core/link/path.h"

#include <assert.h>
#include <stdlib.h>

enum {
    SHUFFLE_TRIES = 24,
    FORWARD_TRIES = 12,
    GAMES_PER_TRY = 24,
    /* Each way of dealing may do this much. A move costs the tiles then on the board. */
    WORK_LIMIT = 1200000,
    /* With more pairs open than this, the prover chooses among all pairs of one tile instead. */
    LISTED_PAIRS = 256,
    /* Playing forward, neighbours are nearly always joinable. Taking them every time would leave
     * the board full of twins. */
    NEIGHBOUR_ODDS = 6,
    PATIENCE = 200,
};

struct dealer {
    struct link_board *board;
    enum link_shift shift;
    struct rng rng;
    long work_left;
    struct cell cells[LINK_MAX_TILES];
    uint8_t pair_kinds[LINK_MAX_MOVES];
    int pairs;
};

static bool were_neighbours(const struct link_trail *trail, struct cell a, struct cell b)
{
    a = trail->origin[a.row][a.column];
    b = trail->origin[b.row][b.column];
    return abs(a.row - b.row) + abs(a.column - b.column) == 1;
}

/* Draws a legal pair, and there has to be one. With a trail, it avoids former neighbours. */
static struct link_pair draw_pair(struct rng *rng, const struct link_board *board,
                                  const struct link_trail *trail)
{
    struct cell tiles[LINK_MAX_TILES];
    struct cell partners[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    bool shun_neighbours = trail && rng_below(rng, NEIGHBOUR_ODDS) != 0;
    for (int attempt = 0;; attempt++) {
        struct cell tile = tiles[rng_below(rng, count)];
        int found = 0;
        for (int i = 0; i < count; i++)
            if (link_judge(board, (struct link_pair){tile, tiles[i]}) == LINK_MATCHES &&
                !(shun_neighbours && attempt < PATIENCE && were_neighbours(trail, tile, tiles[i])))
                partners[found++] = tiles[i];
        if (found > 0)
            return link_pair_of(tile, partners[rng_below(rng, found)]);
    }
}

/* Chooses by a hash of the cells, so that the order of the list cannot affect a deal. */
static struct link_pair choose_pair(struct rng *rng, const struct link_pair *pairs, int count)
{
    uint64_t salt = rng_next(rng);
    uint64_t lowest = UINT64_MAX;
    struct link_pair chosen = pairs[0];
    for (int i = 0; i < count; i++) {
        uint64_t cells = (uint64_t)cell_number(pairs[i].from) << 16 | cell_number(pairs[i].to);
        if (rng_mix(salt + cells) <= lowest) {
            lowest = rng_mix(salt + cells);
            chosen = pairs[i];
        }
    }
    return chosen;
}

static bool win_at_random(struct dealer *dealer, struct link_plan *proof)
{
    struct link_board board = *dealer->board;
    struct link_pair pairs[LISTED_PAIRS];
    for (proof->count = 0; board.tiles > 0; proof->count++) {
        int count = link_list_pairs(&board, pairs, LISTED_PAIRS);
        dealer->work_left -= board.tiles + count;
        if (count == 0)
            return false;
        struct link_pair pair = count > LISTED_PAIRS ? draw_pair(&dealer->rng, &board, NULL)
                                                     : choose_pair(&dealer->rng, pairs, count);
        proof->moves[proof->count] = pair;
        link_take(&board, pair, dealer->shift, NULL);
    }
    return true;
}

/* The prover: a few random games. It leaves `proof` alone unless one of them wins. */
static bool prove(struct dealer *dealer, struct link_plan *proof)
{
    struct link_plan attempt;
    for (int game = 0; game < GAMES_PER_TRY && dealer->work_left > 0; game++) {
        if (win_at_random(dealer, &attempt)) {
            *proof = attempt;
            return true;
        }
    }
    return false;
}

static void label(struct link_board *board, struct cell cell, uint8_t kind)
{
    board->kinds[cell.row][cell.column] = kind;
}

static void deal_shuffled(struct dealer *dealer)
{
    uint8_t kinds[LINK_MAX_TILES];
    int tiles = 2 * dealer->pairs;
    for (int i = 0; i < tiles; i++)
        kinds[i] = dealer->pair_kinds[i / 2];
    rng_shuffle(&dealer->rng, kinds, tiles);
    for (int i = 0; i < tiles; i++)
        label(dealer->board, dealer->cells[i], kinds[i]);
}

/* Clears the board as if all tiles were alike, and gives each pair taken a kind. That cannot get
 * stuck: the top tiles of any two columns join through the ring. */
static void deal_forward(struct dealer *dealer, struct link_plan *proof)
{
    struct link_board alike = *dealer->board;
    struct link_trail trail;
    link_trail_start(&trail);
    for (int i = 0; i < 2 * dealer->pairs; i++)
        label(&alike, dealer->cells[i], 1);
    rng_shuffle(&dealer->rng, dealer->pair_kinds, dealer->pairs);
    for (proof->count = 0; proof->count < dealer->pairs; proof->count++) {
        struct link_pair pair = draw_pair(&dealer->rng, &alike, &trail);
        uint8_t kind = dealer->pair_kinds[proof->count];
        label(dealer->board, trail.origin[pair.from.row][pair.from.column], kind);
        label(dealer->board, trail.origin[pair.to.row][pair.to.column], kind);
        proof->moves[proof->count] = pair;
        dealer->work_left -= 4L * alike.tiles;
        link_take(&alike, pair, dealer->shift, &trail);
    }
}

void link_shuffle(struct link_board *board, enum link_shift shift, uint64_t seed,
                  struct link_plan *proof)
{
    struct dealer dealer = {.board = board, .shift = shift, .rng = rng_seeded(seed)};
    int tiles = link_list_tiles(board, dealer.cells);
    bool awaits_twin[LINK_LETTERS + 1] = {false};
    for (int i = 0; i < tiles; i++) {
        int kind = link_kind_at(board, dealer.cells[i]);
        if (awaits_twin[kind])
            dealer.pair_kinds[dealer.pairs++] = (uint8_t)kind;
        awaits_twin[kind] = !awaits_twin[kind];
    }

    dealer.work_left = WORK_LIMIT;
    for (int try = 0; try < SHUFFLE_TRIES && dealer.work_left > 0; try++) {
        deal_shuffled(&dealer);
        if (prove(&dealer, proof))
            return;
    }
    /* Each of these has a proof, but one that the prover also wins has more ways through. */
    dealer.work_left = WORK_LIMIT;
    for (int try = 0; try < FORWARD_TRIES && dealer.work_left > 0; try++) {
        deal_forward(&dealer, proof);
        if (prove(&dealer, proof))
            return;
    }
}

void link_deal(struct link_board *outline, int kinds, enum link_shift shift, uint64_t seed,
               struct link_plan *proof)
{
    struct cell cells[LINK_MAX_TILES];
    int tiles = link_list_tiles(outline, cells);
    assert(kinds >= 1 && tiles % 2 == 0);
    for (int i = 0; i < tiles; i++)
        label(outline, cells[i], (uint8_t)(i / 2 % kinds + 1));
    link_shuffle(outline, shift, seed, proof);
}
