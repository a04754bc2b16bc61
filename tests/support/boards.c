#include "support/boards.h"

#include <stdio.h>
#include <string.h>

#include "core/notation/boards.h"
#include "core/notation/moves.h"
#include "support/require.h"

static union board parse(enum puzzle puzzle, const char *text)
{
    union board board;
    struct problem problem;
    REQUIRE(board_parse(puzzle, text, 1, &board, &problem), "%s: %s", text, problem.message);
    return board;
}

struct link_board link_board_of(const char *text)
{
    return parse(PUZZLE_LINK, text).link;
}

struct slide_board slide_board_of(const char *text)
{
    return parse(PUZZLE_SLIDE, text).slide;
}

struct link_pair pair_of(const char *text)
{
    struct link_pair pair;
    REQUIRE(link_parse_pair(text, &pair), "%s is no move", text);
    return pair;
}

struct link_plan link_plan_of(const char *text)
{
    struct link_plan plan = {0};
    while (*text) {
        char move[32];
        int length = (int)strcspn(text, " ");
        snprintf(move, sizeof move, "%.*s", length, text);
        REQUIRE(plan.count < LINK_MAX_MOVES, "too many moves");
        plan.moves[plan.count++] = pair_of(move);
        text += length + (text[length] == ' ');
    }
    return plan;
}

static const char *text_of(enum puzzle puzzle, const union board *board)
{
    static struct text text;
    text_clear(&text);
    board_write(&text, puzzle, board);
    return text_string(&text);
}

const char *link_notation(const struct link_board *board)
{
    return text_of(PUZZLE_LINK, &(union board){.link = *board});
}

const char *slide_notation(const struct slide_board *board)
{
    return text_of(PUZZLE_SLIDE, &(union board){.slide = *board});
}

struct link_board scattered_board(struct rng *rng, int width, int height, int pairs, int kinds)
{
    uint8_t cells[LINK_MAX_TILES] = {0};
    for (int i = 0; i < 2 * pairs; i++)
        cells[i] = (uint8_t)(i / 2 % kinds + 1);
    rng_shuffle(rng, cells, width * height);
    struct link_board board = link_empty_board(width, height);
    for (int i = 0; i < width * height; i++)
        if (cells[i])
            link_put(&board, cell_at(i / width + 1, i % width + 1), cells[i]);
    return board;
}

struct link_board any_link_board(struct rng *rng)
{
    int width = 2 + rng_below(rng, LINK_MAX_WIDTH - 1);
    int height = 1 + rng_below(rng, LINK_MAX_HEIGHT);
    int pairs = 1 + rng_below(rng, width * height / 2);
    return scattered_board(rng, width, height, pairs, 1 + rng_below(rng, LINK_MAX_KINDS));
}
