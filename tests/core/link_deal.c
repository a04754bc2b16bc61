#include "base/array.h"
#include "core/link/deal.h"
#include "core/rules.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

static bool kinds_go_in_turn(const struct link_board *board, int kinds)
{
    int surplus[LINK_LETTERS + 1] = {0};
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++) {
        surplus[link_kind_at(board, tiles[i])]++;
        surplus[i / 2 % kinds + 1]--;
    }
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        if (surplus[kind])
            return false;
    return true;
}

static struct link_board proven_deal(struct rules rules)
{
    struct problem problem;
    REQUIRE(rules_check(&rules, &problem), "%s", problem.message);
    union board board;
    struct link_plan proof;
    rules_deal(&rules, &board, &proof);
    REQUIRE(board.link.width == rules.width && board.link.height == rules.height &&
                board.link.tiles == link_outline(rules.shape, rules.width, rules.height).tiles &&
                kinds_go_in_turn(&board.link,
                                 rules.kinds ? rules.kinds : rules_default_kinds(&rules)) &&
                reference_clears(&board.link, rules.shift, &proof),
            "--size %dx%d --shift %s --shape %s --kinds %d --seed %d", rules.width, rules.height,
            link_shift_names[rules.shift], link_shape_names[rules.shape], rules.kinds,
            (int)rules.seed);
    return board.link;
}

/* The shifts share the sizes between them, so that every size is dealt once. */
START_TEST(every_size_can_be_won)
{
    int number = 0;
    for (int width = 2; width <= LINK_MAX_WIDTH; width++)
        for (int height = 1; height <= LINK_MAX_HEIGHT; height++)
            if (width * height % 2 == 0 && number++ % SHIFT_COUNT == _i)
                proven_deal(
                    (struct rules){.width = width, .height = height, .shift = _i, .seed = number});
}
END_TEST

START_TEST(every_shape_and_extreme_can_be_won)
{
    static const struct rules extremes[] = {
        {.width = 2, .height = 1},
        {.width = 2, .height = 2, .kinds = 2},
        {.width = 30, .height = 1, .kinds = 15},
        {.width = 2, .height = 16, .kinds = 16},
        {.width = 16, .height = 6, .kinds = 48},
        {.width = 30, .height = 16, .kinds = 1},
        {.width = 30, .height = 16, .kinds = 48},
    };
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        struct rules rules = extremes[i];
        rules.shift = _i;
        proven_deal(rules);
    }
    for (int shape = SHAPE_FULL + 1; shape < SHAPE_COUNT; shape++) {
        proven_deal((struct rules){.width = 8, .height = 6, .shift = _i, .shape = shape});
        proven_deal((struct rules){.width = 13, .height = 9, .shift = _i, .shape = shape});
    }
}
END_TEST

START_TEST(every_number_of_kinds_can_be_won)
{
    for (int kinds = 1; kinds <= LINK_MAX_KINDS; kinds++)
        proven_deal(
            (struct rules){.width = 12, .height = 8, .kinds = kinds, .shift = kinds % SHIFT_COUNT});
}
END_TEST

static int count_twins(const struct link_board *board)
{
    int twins = 0;
    for (int row = 1; row <= board->height; row++)
        for (int column = 1; column <= board->width; column++)
            twins += (board->kinds[row][column] == board->kinds[row][column + 1]) +
                     (board->kinds[row][column] == board->kinds[row + 1][column]);
    return twins;
}

/* In a fair shuffle of 18x8, 5.5 of the 72 pairs lie side by side. */
START_TEST(deals_look_shuffled)
{
    enum {
        DEALS = 8,
        MOST_TWINS_A_DEAL = 14
    };
    int twins = 0;
    for (int seed = 0; seed < DEALS; seed++) {
        struct link_board board =
            proven_deal((struct rules){.width = 18, .height = 8, .shift = _i, .seed = seed});
        twins += count_twins(&board);
    }
    ck_assert_int_le(twins, DEALS * MOST_TWINS_A_DEAL);
}
END_TEST

START_TEST(shuffles_keep_the_tiles_and_can_be_won)
{
    enum {
        BOARDS = 8
    };
    struct rng rng = rng_seeded(_i);
    for (int i = 0; i < BOARDS; i++) {
        const struct link_board before = i == 0 ? link_board_of("AB/BA") : any_link_board(&rng);
        struct link_board board = before;
        struct link_plan proof;
        link_shuffle(&board, _i, i, &proof);
        REQUIRE(link_is_rearrangement(&before, &board) && reference_clears(&board, _i, &proof),
                "%s on %s", link_shift_names[_i], link_notation(&before));
    }
}
END_TEST

START_TEST(outlines_are_even_and_differ_at_every_size)
{
    for (int width = SHAPE_MIN_WIDTH; width <= LINK_MAX_WIDTH; width++) {
        for (int height = SHAPE_MIN_HEIGHT; height <= LINK_MAX_HEIGHT; height++) {
            struct link_board outlines[SHAPE_COUNT];
            for (int shape = 0; shape < SHAPE_COUNT; shape++) {
                outlines[shape] = link_outline(shape, width, height);
                int tiles = outlines[shape].tiles;
                REQUIRE(tiles % 2 == 0 && tiles >= width * height / 4, "%s at %dx%d has %d tiles",
                        link_shape_names[shape], width, height, tiles);
                for (int other = 0; other < shape; other++)
                    REQUIRE(!link_boards_equal(&outlines[shape], &outlines[other]),
                            "%s is %s at %dx%d", link_shape_names[shape], link_shape_names[other],
                            width, height);
            }
        }
    }
}
END_TEST

Suite *core_link_deal_suite(void)
{
    Suite *suite = suite_create("core/link_deal");
    TCase *tests = suite_add_case(suite, "deal");
    tcase_add_loop_test(tests, every_size_can_be_won, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, every_shape_and_extreme_can_be_won, 0, SHIFT_COUNT);
    tcase_add_test(tests, every_number_of_kinds_can_be_won);
    tcase_add_loop_test(tests, deals_look_shuffled, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, shuffles_keep_the_tiles_and_can_be_won, 0, SHIFT_COUNT);
    tcase_add_test(tests, outlines_are_even_and_differ_at_every_size);
    return suite;
}
