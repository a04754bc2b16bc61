#include "core/slide/deal.h"

#include "base/rng.h"

struct slide_board slide_deal_uniform(int width, int height, uint64_t seed)
{
    struct rng rng = rng_seeded(seed);
    struct slide_board board = slide_goal(width, height);
    while (slide_is_solved(&board)) {
        rng_shuffle(&rng, board.tiles, board.black_index);
        /* The swap pairs each unsolvable board with one solvable board, so none is favoured. */
        if (!slide_is_solvable(&board)) {
            uint8_t first = board.tiles[0];
            board.tiles[0] = board.tiles[1];
            board.tiles[1] = first;
        }
    }
    return board;
}

static struct slide_board with_blank_home(struct slide_board board)
{
    while (slide_apply(&board, SLIDE_LEFT) || slide_apply(&board, SLIDE_UP))
        continue;
    return board;
}

static enum slide_move slide_at_random(struct rng *rng, struct slide_board *board,
                                       enum slide_move previous)
{
    for (;;) {
        enum slide_move move = (enum slide_move)rng_below(rng, SLIDE_NO_MOVE);
        if (slide_opposite(move) != previous && slide_apply(board, move))
            return move;
    }
}

struct slide_board slide_deal_walk(int width, int height, int slides, uint64_t seed)
{
    struct rng rng = rng_seeded(seed);
    struct slide_board board = slide_goal(width, height);
    enum slide_move previous = SLIDE_NO_MOVE;
    for (int i = 0; i < slides; i++)
        previous = slide_at_random(&rng, &board, previous);
    for (;;) {
        struct slide_board dealt = with_blank_home(board);
        if (!slide_is_solved(&dealt))
            return dealt;
        previous = slide_at_random(&rng, &board, previous);
    }
}
