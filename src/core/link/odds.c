#include "core/link/odds.h"

#include "base/numbers.h"
#include "core/link/path.h"

#include <stdlib.h>

enum {
    USUAL_PAIRS = 128 /* more than a board of a level, or one that a tree can hold, has open */
};

/* Returns the legal pair with this index, on a board with too many to list. */
static struct link_pair pair_among_many(const struct link_board *board, int index)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    struct link_pair pair = {0};
    for (int from = 0; from < count && index >= 0; from++) {
        for (int to = from + 1; to < count && index >= 0; to++) {
            pair = (struct link_pair){tiles[from], tiles[to]};
            if (link_judge(board, pair) == LINK_MATCHES)
                index--;
        }
    }
    return pair;
}

bool link_random_pair(struct rng *rng, const struct link_board *board, struct link_pair *pair)
{
    struct link_pair pairs[USUAL_PAIRS];
    int count = link_list_pairs(board, pairs, USUAL_PAIRS);
    if (count == 0)
        return false;
    int index = rng_below(rng, count);
    *pair = count <= USUAL_PAIRS ? pairs[index] : pair_among_many(board, index);
    return true;
}

int link_random_wins(const struct link_board *board, enum link_shift shift, int games,
                     struct rng *rng)
{
    int wins = 0;
    for (int game = 0; game < games; game++) {
        struct link_board played = *board;
        for (struct link_pair pair; link_random_pair(rng, &played, &pair);)
            link_take(&played, pair, shift, NULL);
        if (played.tiles == 0)
            wins++;
    }
    return wins;
}

struct slot {
    uint64_t hash; /* 0 while it is free */
    struct link_outlook outlook;
};

struct link_tree {
    enum link_shift shift;
    int count, most;
    struct slot slots[]; /* twice the most */
};

struct link_tree *link_tree_new(enum link_shift shift, int most_positions)
{
    struct link_tree *tree =
        calloc(1, sizeof *tree + 2 * (size_t)most_positions * sizeof *tree->slots);
    if (tree) {
        tree->shift = shift;
        tree->most = most_positions;
    }
    return tree;
}

void link_tree_free(struct link_tree *tree)
{
    free(tree);
}

static struct slot *slot_for(struct link_tree *tree, uint64_t hash)
{
    uint64_t size = 2 * (uint64_t)tree->most;
    uint64_t at = (hash >> 32) * size >> 32;
    while (tree->slots[at].hash && tree->slots[at].hash != hash)
        at = (at + 1) % size;
    return &tree->slots[at];
}

static const struct link_outlook *look_after(struct link_tree *tree, struct link_board board,
                                             struct link_pair pair)
{
    link_take(&board, pair, tree->shift, NULL);
    return link_tree_look(tree, &board);
}

const struct link_outlook *link_tree_look(struct link_tree *tree, const struct link_board *board)
{
    uint64_t hash = link_hash(board);
    struct slot *slot = slot_for(tree, hash);
    if (slot->hash)
        return &slot->outlook;
    struct link_pair pairs[USUAL_PAIRS];
    int count = link_list_pairs(board, pairs, USUAL_PAIRS);
    if (count > USUAL_PAIRS)
        return NULL;
    struct link_outlook outlook = {.odds = board->tiles == 0 ? 1 : 0};
    for (int i = 0; i < count; i++) {
        const struct link_outlook *next = look_after(tree, *board, pairs[i]);
        if (!next)
            return NULL;
        outlook.odds += next->odds / count;
        outlook.most_pairs = max_int(outlook.most_pairs, next->most_pairs + 1);
    }
    if (tree->count == tree->most)
        return NULL;
    outlook.number = tree->count++;
    /* A later position may have taken the slot meanwhile. */
    slot = slot_for(tree, hash);
    *slot = (struct slot){hash, outlook};
    return &slot->outlook;
}

bool link_tree_find_stranded(struct link_tree *tree, const struct link_board *board,
                             struct link_trail *trail, struct link_board *stranded)
{
    const struct link_outlook *outlook = link_tree_look(tree, board);
    struct link_board rest = *board;
    if (!outlook)
        return false;
    for (int left = outlook->most_pairs; left > 0; left--) {
        struct link_pair pairs[USUAL_PAIRS];
        int best = link_list_pairs(&rest, pairs, USUAL_PAIRS) - 1;
        while (best > 0 && look_after(tree, rest, pairs[best])->most_pairs < left - 1)
            best--;
        link_take(&rest, pairs[best], tree->shift, trail);
    }
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(&rest, tiles);
    *stranded = link_empty_board(board->width, board->height);
    for (int i = 0; i < count; i++)
        link_put(stranded, trail->origin[tiles[i].row][tiles[i].column],
                 link_kind_at(&rest, tiles[i]));
    return true;
}
