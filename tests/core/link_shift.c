#include <string.h>

#include "base/array.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/require.h"

/* Odd sides, so that the halves are unequal. The Zs are taken. */
static const char example_board[] = "Z.A.Z/B..C./.D.../..E.F/.G...";

static const struct {
    const char *name, *after;
} examples[SHIFT_COUNT] = {
    {"none", "..A../B..C./.D.../..E.F/.G..."},
    {"down", "...../...../...../.DA../BGECF"},
    {"up", "BDACF/.GE../...../...../....."},
    {"left", "A..../BC.../D..../EF.../G...."},
    {"right", "....A/...BC/....D/...EF/....G"},
    {"apart-rows", "B.AC./...../...../.D.../.GE.F"},
    {"middle-row", "...../B.AC./.DE.F/.G.../....."},
    {"apart-columns", "....A/B...C/D..../...EF/G...."},
    {"middle-column", "..A../.BC../.D.../..EF./.G..."},
    {"shear-rows", "A..../BC.../....D/...EF/....G"},
    {"shear-columns", "BD.../.G.../...../..A../..ECF"},
    {"outward", "B...A/....C/...../D..../G..EF"},
    {"inward", "..A../.BC../.DEF./.G.../....."},
};

START_TEST(each_name_does_what_the_manual_says)
{
    int shift = array_find_name(link_shift_names, SHIFT_COUNT, examples[_i].name);
    ck_assert_int_ge(shift, 0);
    struct link_board board = link_board_of(example_board);
    link_take(&board, pair_of("1,1-1,5"), shift, NULL);
    ck_assert_str_eq(link_notation(&board), examples[_i].after);
}
END_TEST

static bool same_with_bit_masks(const struct link_board *a, const struct link_board *b)
{
    return memcmp(a->kinds, b->kinds, sizeof a->kinds) == 0 &&
           memcmp(a->row_bits, b->row_bits, sizeof a->row_bits) == 0 &&
           memcmp(a->column_bits, b->column_bits, sizeof a->column_bits) == 0 &&
           a->tiles == b->tiles;
}

static bool trail_leads_back(const struct link_trail *trail, const struct link_board *now,
                             struct link_board start)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(now, tiles);
    for (int i = 0; i < count; i++) {
        struct cell origin = trail->origin[tiles[i].row][tiles[i].column];
        if (link_kind_at(&start, origin) != link_kind_at(now, tiles[i]))
            return false;
        link_lift(&start, origin);
    }
    return true;
}

/* The first move meets scattered tiles, and the later ones tiles that have settled. */
START_TEST(shifts_equal_tiles_creeping_step_by_step)
{
    enum {
        BOARDS = 300,
        MOVES = 4
    };
    struct rng rng = rng_seeded(_i);
    for (int i = 0; i < BOARDS; i++) {
        const struct link_board start = any_link_board(&rng);
        struct link_board plain = start, trailed = start;
        struct link_trail trail;
        link_trail_start(&trail);
        for (int move = 0; move < MOVES && plain.tiles > 0; move++) {
            struct cell tiles[LINK_MAX_TILES];
            int count = link_list_tiles(&plain, tiles);
            int from = rng_below(&rng, count);
            struct link_pair pair = {tiles[from],
                                     tiles[(from + 1 + rng_below(&rng, count - 1)) % count]};
            struct link_board expected = reference_take(&plain, pair, _i);
            link_take(&plain, pair, _i, NULL);
            link_take(&trailed, pair, _i, &trail);
            REQUIRE(same_with_bit_masks(&plain, &expected) &&
                        same_with_bit_masks(&trailed, &expected) &&
                        trail_leads_back(&trail, &trailed, start),
                    "%s on %s", link_shift_names[_i], link_notation(&start));
        }
    }
}
END_TEST

static bool wins(const char *board_text, enum link_shift shift, const char *moves)
{
    struct link_board board = link_board_of(board_text);
    struct link_plan plan = link_plan_of(moves);
    return link_plan_wins(&board, shift, &plan);
}

START_TEST(a_plan_names_cells_as_they_stand_at_each_move)
{
    ck_assert(wins("AABB/", SHIFT_LEFT, "1,1-1,2 1,1-1,2"));
    ck_assert(!wins("AABB/", SHIFT_LEFT, "1,1-1,2 1,3-1,4"));
    ck_assert(!wins("AABB/", SHIFT_NONE, "1,1-1,2"));
    ck_assert(!wins("AB/BA", SHIFT_NONE, "1,1-2,2 1,2-2,1"));
}
END_TEST

Suite *core_link_shift_suite(void)
{
    Suite *suite = suite_create("core/link_shift");
    TCase *tests = suite_add_case(suite, "shift");
    tcase_add_loop_test(tests, each_name_does_what_the_manual_says, 0, SHIFT_COUNT);
    tcase_add_loop_test(tests, shifts_equal_tiles_creeping_step_by_step, 0, SHIFT_COUNT);
    tcase_add_test(tests, a_plan_names_cells_as_they_stand_at_each_move);
    return suite;
}
