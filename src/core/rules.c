#include "core/rules.h"

#include "base/numbers.h"
#include "core/link/deal.h"
#include "core/mode.h"
#include "core/slide/deal.h"

#include <assert.h>
#include <string.h>

const char *const puzzle_names[PUZZLE_COUNT] = {"link", "slide"};
const char *const origin_names[ORIGIN_COUNT] = {"fresh", "chosen", "file", "daily", "race", "copy"};

static const struct {
    int width, height;
} level_sizes[PUZZLE_COUNT][LEVEL_COUNT] = {
    [PUZZLE_LINK] = {{8, 6}, {14, 6}, {18, 8}, {24, 12}},
    [PUZZLE_SLIDE] = {{3, 3}, {4, 4}, {5, 5}, {6, 6}},
};

void rules_set_level(struct rules *rules, int level)
{
    assert(level >= 1 && level <= LEVEL_COUNT);
    rules->width = level_sizes[rules->puzzle][level - 1].width;
    rules->height = level_sizes[rules->puzzle][level - 1].height;
}

const char *rules_game_name(const struct rules *rules)
{
    return text_or(rules->mode->game_name, puzzle_names[rules->puzzle]);
}

int rules_level(const struct rules *rules)
{
    for (int level = 1; level <= LEVEL_COUNT; level++)
        if (level_sizes[rules->puzzle][level - 1].width == rules->width &&
            level_sizes[rules->puzzle][level - 1].height == rules->height)
            return level;
    return 0;
}

static int tile_count(const struct rules *rules)
{
    return link_outline(rules->shape, rules->width, rules->height).tiles;
}

int rules_default_kinds(const struct rules *rules)
{
    return min_int((tile_count(rules) + 3) / 4, LINK_MAX_KINDS);
}

int rules_kinds(const struct rules *rules)
{
    return rules->kinds ? rules->kinds : rules_default_kinds(rules);
}

int rules_most_kinds(const struct rules *rules)
{
    return min_int(tile_count(rules) / 2, LINK_MAX_KINDS);
}

static bool check_link(const struct rules *rules, struct problem *problem)
{
    int width = rules->width;
    int height = rules->height;
    if (width < 2 || width > LINK_MAX_WIDTH || height < 1 || height > LINK_MAX_HEIGHT)
        return REFUSE(problem, 0, "the size of a Link-Up board is 2x1 to 30x16, not %dx%d", width,
                      height);
    bool has_shape = rules->shape != SHAPE_FULL || rules->any_shape;
    if (has_shape && (width < SHAPE_MIN_WIDTH || height < SHAPE_MIN_HEIGHT))
        return REFUSE(problem, 0, "a shape needs a size of 8x6 or more, not %dx%d", width, height);
    if (rules->shape == SHAPE_FULL && width * height % 2)
        return REFUSE(problem, 0,
                      "size %dx%d has an odd number of cells; Link-Up needs an even one", width,
                      height);
    if (rules->kinds > rules_most_kinds(rules))
        return REFUSE(problem, 0, "%d kinds are too many: this board has room for %d", rules->kinds,
                      rules_most_kinds(rules));
    return true;
}

bool rules_check(const struct rules *rules, struct problem *problem)
{
    if (rules->puzzle == PUZZLE_LINK)
        return check_link(rules, problem);
    if (min_int(rules->width, rules->height) < SLIDE_MIN_SIDE ||
        max_int(rules->width, rules->height) > SLIDE_MAX_SIDE)
        return REFUSE(problem, 0, "the size of a sliding board is 2x2 to 16x16, not %dx%d",
                      rules->width, rules->height);
    return true;
}

void rules_draw_any(struct rules *rules, struct rng *rng)
{
    struct problem problem;
    if (rules->any_shift)
        rules->shift = (enum link_shift)rng_below(rng, SHIFT_COUNT);
    if (!rules->any_shape)
        return;
    /* A shape may lack room for the kinds. This ends, because the present one has room. */
    do
        rules->shape = (enum link_shape)rng_below(rng, SHAPE_COUNT);
    while (!rules_check(rules, &problem));
}

static void deal_link(const struct rules *rules, struct link_board *board, struct link_plan *proof)
{
    struct link_plan unwanted;
    *board = link_outline(rules->shape, rules->width, rules->height);
    link_deal(board, rules_kinds(rules), rules->shift, rules->seed, proof ? proof : &unwanted);
}

void rules_deal(const struct rules *rules, union board *board, struct link_plan *proof)
{
    if (rules->mode && rules->mode->stage_rules) {
        struct rules first_stage =
            rules->mode->stage_rules(rules->seed, max_int(rules->number - 1, 0));
        deal_link(&first_stage, &board->link, proof);
    } else if (rules->puzzle == PUZZLE_LINK) {
        deal_link(rules, &board->link, proof);
    } else if (rules->walks) {
        board->slide = slide_deal_walk(rules->width, rules->height, rules->walk, rules->seed);
    } else {
        board->slide = slide_deal_uniform(rules->width, rules->height, rules->seed);
    }
}

void rules_adopt(struct rules *rules, const union board *board)
{
    bool is_link = rules->puzzle == PUZZLE_LINK;
    *rules = (struct rules){.mode = rules->mode,
                            .puzzle = rules->puzzle,
                            .width = is_link ? board->link.width : board->slide.width,
                            .height = is_link ? board->link.height : board->slide.height,
                            .origin = ORIGIN_FILE,
                            .number = rules->number,
                            .against = rules->against,
                            .shift = rules->shift};
}

bool boards_equal(enum puzzle puzzle, const union board *a, const union board *b)
{
    if (puzzle == PUZZLE_LINK)
        return link_boards_equal(&a->link, &b->link);
    return a->slide.width == b->slide.width && a->slide.height == b->slide.height &&
           memcmp(a->slide.tiles, b->slide.tiles, (size_t)slide_cells(&a->slide)) == 0;
}
