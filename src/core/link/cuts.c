#include "core/link/cuts.h"

#include "core/link/path.h"

#include <string.h>

/* The tiles sorted by kind: those of kind k are cells[start[k]] up to cells[start[k + 1]]. */
struct groups {
    struct cell cells[LINK_MAX_TILES];
    int start[LINK_LETTERS + 3];
};

static void group_by_kind(const struct link_board *board, struct groups *groups)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    memset(groups, 0, sizeof *groups);
    for (int i = 0; i < count; i++)
        groups->start[link_kind_at(board, tiles[i]) + 2]++;
    for (int kind = 1; kind < LINK_LETTERS + 3; kind++)
        groups->start[kind] += groups->start[kind - 1];
    for (int i = 0; i < count; i++)
        groups->cells[groups->start[link_kind_at(board, tiles[i]) + 1]++] = tiles[i];
}

static void take_greedily(struct link_board *board, const struct cell *cells, int count,
                          struct link_plan *plan)
{
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && link_kind_at(board, cells[i]); j++) {
            if (link_kind_at(board, cells[j]) && link_joins(board, cells[i], cells[j])) {
                link_lift(board, cells[i]);
                link_lift(board, cells[j]);
                plan->moves[plan->count++] = (struct link_pair){cells[i], cells[j]};
            }
        }
    }
}

static bool clear_kind(struct link_board *board, const struct cell *cells, int count,
                       struct link_plan *plan)
{
    int kind = link_kind_at(board, cells[0]);
    int start = plan->count;
    int before;
    do {
        before = plan->count;
        take_greedily(board, cells, count, plan);
    } while (plan->count > before);
    if (2 * (plan->count - start) == count)
        return true;
    for (; plan->count > start; plan->count--) {
        link_put(board, plan->moves[plan->count - 1].from, kind);
        link_put(board, plan->moves[plan->count - 1].to, kind);
    }
    return false;
}

void link_clear_whole_kinds(struct link_board *board, struct link_plan *plan)
{
    struct groups groups;
    group_by_kind(board, &groups);
    for (bool progress = true; progress;) {
        progress = false;
        for (int kind = 1; kind <= LINK_LETTERS; kind++) {
            const struct cell *cells = &groups.cells[groups.start[kind]];
            int count = groups.start[kind + 1] - groups.start[kind];
            if (count == 0 || !link_kind_at(board, cells[0]))
                continue;
            if (clear_kind(board, cells, count, plan))
                progress = true;
        }
    }
}

static bool reaches_its_kind(const struct link_board *board, const struct groups *groups,
                             const struct link_bans *bans, struct cell tile)
{
    int kind = link_kind_at(board, tile);
    for (int i = groups->start[kind]; i < groups->start[kind + 1]; i++) {
        struct cell other = groups->cells[i];
        if (!cell_equal(tile, other) && !link_is_banned(bans, link_pair_of(tile, other)) &&
            link_joins(board, tile, other))
            return true;
    }
    return false;
}

bool link_is_hopeless(const struct link_board *board, const struct link_bans *bans)
{
    struct groups groups;
    struct link_board rest = *board;
    group_by_kind(board, &groups);
    for (int before = -1; rest.tiles != before;) {
        before = rest.tiles;
        for (int i = 0; i < board->tiles; i++) {
            struct cell tile = groups.cells[i];
            if (link_kind_at(&rest, tile) && reaches_its_kind(&rest, &groups, bans, tile))
                link_lift(&rest, tile);
        }
    }
    return rest.tiles > 0;
}
