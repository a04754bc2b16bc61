#include "core/link/solve.h"

#include "base/numbers.h"
#include "core/link/path.h"
#include "core/link/searches.h"

#include <stddef.h>

enum {
    FIRST_TURN_NODES = 400,
    CANDIDATE_PAIRS = 64
};

void link_memory_free(struct link_memory *memory)
{
    if (memory->exhaust)
        link_exhaust_free(memory->exhaust);
    *memory = (struct link_memory){0};
}

static bool suits(const struct link_memory *memory, const struct link_board *board,
                  enum link_shift shift)
{
    return memory->exhaust && memory->shift == shift && memory->width == board->width &&
           memory->height == board->height;
}

enum link_verdict link_solve_with(struct link_memory *memory, const struct link_board *board,
                                  enum link_shift shift, struct budget *budget,
                                  struct link_plan *plan)
{
    plan->count = 0;
    if (link_odd_kind(board))
        return LINK_LOST;
    if (!suits(memory, board, shift)) {
        link_memory_free(memory);
        *memory = (struct link_memory){link_exhaust_new(shift, budget->memory / 2), shift,
                                       board->width, board->height};
    }
    if (!memory->exhaust)
        return LINK_UNKNOWN;
    int widest = link_beam_widest(budget->memory / 2);
    int width = 1;
    uint64_t turn_nodes = FIRST_TURN_NODES;
    enum link_verdict verdict = LINK_UNKNOWN;
    for (uint64_t turn = 0; verdict == LINK_UNKNOWN && budget_check(budget); turn++) {
        struct budget part = budget_part(budget, turn_nodes);
        verdict = link_exhaust_run(memory->exhaust, board, &part, plan);
        budget->nodes += part.nodes;
        if (verdict == LINK_UNKNOWN)
            verdict = link_beam(board, shift, width, turn, budget, plan);
        width = min_int(2 * width, widest);
        if (width < widest)
            turn_nodes *= 2;
    }
    return verdict;
}

enum link_verdict link_solve(const struct link_board *board, enum link_shift shift,
                             struct budget *budget, struct link_plan *plan)
{
    struct link_memory memory = {0};
    enum link_verdict verdict = link_solve_with(&memory, board, shift, budget, plan);
    link_memory_free(&memory);
    return verdict;
}

bool link_likeliest_pair(const struct link_board *board, enum link_shift shift,
                         struct link_pair *pair)
{
    struct link_pair pairs[CANDIDATE_PAIRS];
    int count = min_int(link_list_pairs(board, pairs, CANDIDATE_PAIRS), CANDIDATE_PAIRS);
    int most_open = -1;
    for (int i = 0; i < count; i++) {
        struct link_board after = *board;
        link_take(&after, pairs[i], shift, NULL);
        int open = link_count_pairs(&after);
        if (open > most_open) {
            most_open = open;
            *pair = pairs[i];
        }
    }
    return count > 0;
}
