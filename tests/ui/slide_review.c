/* The review of a sliding game, and the figures behind it. */
#include "core/slide_review.h"
#include "core/slide/deal.h"
#include "core/slide/method.h"
#include "core/slide/solve.h"
#include "suites.h"
#include "ui/driver.h"

static struct slide_plan plan;
static struct game game;

static void begin(struct slide_board dealt)
{
    const union board board = {.slide = dealt};
    struct rules rules = {.mode = &free_play_mode, .puzzle = PUZZLE_SLIDE};
    rules_adopt(&rules, &board);
    ck_assert(game_start(&game, &rules, &board));
}

static void slide(enum slide_move move)
{
    game_apply(&game, (struct event){.time = game.time + 100, .slide = move});
}

static void follow_plan(void)
{
    for (int i = 0; i < plan.count; i++)
        slide(plan.moves[i]);
}

START_TEST(the_methods_own_game_matches_it_in_every_row)
{
    struct splits splits;
    struct setbacks setbacks;
    begin(slide_deal_uniform(18 - _i, _i, 1));
    ck_assert(method_solve(&game.dealt.slide, slide_cells(&game.dealt.slide), &plan));
    follow_plan();
    splits_of(&game, &splits);
    setbacks_of(&game, &setbacks);
    ck_assert_int_eq(splits.count, _i - 1);
    ck_assert_int_eq(splits.whole.moves, plan.count);
    for (int i = 0; i < splits.count; i++) {
        ck_assert_int_eq(splits.items[i].moves, splits.items[i].method_moves);
        ck_assert_int_eq(splits.items[i].time, 100 * splits.items[i].moves);
    }
    ck_assert_int_eq(setbacks.detours.count + setbacks.pauses.count, 0);
    game_free(&game);
}
END_TEST

START_TEST(a_shortest_solution_is_not_blamed)
{
    char line[LINE_BYTES];
    drive(text_format(line, sizeof line, "slide --level 1 --auto --speed 1000 --seed %d", _i),
          NULL);
    watch_to_the_end();
    press("e");
    assert_shows("None against the method.");
    assert_hides("+");
}
END_TEST

START_TEST(the_methods_total_is_its_own_game_and_no_row_of_a_shortest_one_is_too_long)
{
    struct slide_solver solver = {0};
    int rows_behind = 0;
    for (int seed = 0; seed < 100; seed++) {
        struct budget budget = {.node_limit = BUDGET_UNLIMITED, .memory = SLIDE_SOLVER_MEMORY};
        struct splits splits;
        begin(slide_deal_uniform(3, 3, seed));
        ck_assert(slide_solve(&solver, &game.dealt.slide, EFFORT_PROOF, &budget, &plan));
        follow_plan();
        splits_of(&game, &splits);
        for (const struct split *row = splits.items; row < splits.items + splits.count; row++) {
            rows_behind += row->moves > row->method_moves;
            ck_assert(!split_is_too_long(&splits, row, 0));
            ck_assert(!split_is_too_long(&splits, row, plan.count));
        }
        ck_assert(method_solve(&game.dealt.slide, 9, &plan));
        ck_assert_int_eq(splits.whole.method_moves, plan.count);
        game_free(&game);
    }
    ck_assert_int_gt(rows_behind, 0);
    slide_solver_free(&solver);
}
END_TEST

/* With no par to go by. It brings tile 1 home late, having moved all the others nearer. */
START_TEST(a_solution_that_works_on_all_tiles_at_once_is_not_blamed)
{
    struct slide_solver solver = {0};
    struct setbacks setbacks;
    struct budget budget = {.node_limit = BUDGET_UNLIMITED, .memory = SLIDE_SOLVER_MEMORY};
    begin(slide_deal_uniform(4, 4, 3));
    ck_assert(slide_solve(&solver, &game.dealt.slide, EFFORT_PROOF, &budget, &plan));
    follow_plan();
    setbacks_of(&game, &setbacks);
    ck_assert_int_eq(setbacks.detours.count, 0);
    game_free(&game);
    slide_solver_free(&solver);
}
END_TEST

START_TEST(a_better_way_does_the_same_work_in_fewer_moves)
{
    struct rng rng = rng_seeded(_i);
    struct setbacks setbacks;
    begin(slide_deal_uniform(_i, _i, 2));
    for (struct method_step step; method_next_step(&game.board.slide, &step);) {
        for (int i = 0; i < step.count; i++)
            slide(step.moves[i]);
        for (int i = rng_below(&rng, 3) ? 0 : 8; i > 0; i--)
            slide((enum slide_move)rng_below(&rng, SLIDE_NO_MOVE));
    }
    setbacks_of(&game, &setbacks);
    ck_assert_int_eq(setbacks.detours.count, 3);
    for (int i = 0; i < 3; i++) {
        const struct setback *detour = &setbacks.detours.items[i];
        struct slide_board board = detour->board;
        ck_assert(i == 0 || detour->cost <= detour[-1].cost);
        ck_assert(setback_better_way(&game, detour, &plan));
        ck_assert_int_eq(plan.count, detour->moves - detour->cost);
        for (int move = 0; move < plan.count; move++)
            ck_assert(slide_apply(&board, plan.moves[move]));
        ck_assert_int_ge(method_tile_due(&board), detour->tile_due_after);
    }
    game_free(&game);
}
END_TEST

/* The first row in 7 moves where 3 would do, with a pause of 2.5 s; then the rest in 1. */
static void review_a_dithering_game(void)
{
    drive("slide", "1 5 2/4 0 3/7 8 6");
    press(RIGHT LEFT UP DOWN);
    pass_time(2500);
    press(DOWN LEFT UP);
    pass_time(400);
    press(UP "e");
}

START_TEST(the_review_sums_up_rows_detours_and_pauses)
{
    review_a_dithering_game();
    assert_shows("Row 1           7       3     2.500");
    assert_shows("Rows 2-3        1       1     0.400");
    assert_shows("In all          8       4     2.900");
    assert_shows("2 and 3         7       3        +4");
    assert_shows("2 and 3                 5     2.500");
    assert_shows("Par 4");
    assert_shows("●+++");
    press(ESCAPE);
    assert_shows("Solved");
}
END_TEST

START_TEST(the_better_way_and_the_players_own_can_be_watched)
{
    review_a_dithering_game();
    press("\r");
    assert_shows("The better way");
    assert_shows("Open the gap left of 2");
    pass_time(5000);
    assert_shows("Step 3 of 3");
    press("e");
    click_text("5     2.500");
    assert_shows("before move 5");
    click_text("replay your way");
    assert_shows("Step 4 of 8");
    pass_time(5000);
    assert_shows("Step 8 of 8");
}
END_TEST

START_TEST(every_size_has_a_review_that_fits)
{
    char line[LINE_BYTES];
    drive(text_format(line, sizeof line,
                      "slide --size %dx%d --method --auto --speed 1000 --seed 1 --lang %s",
                      _i % 2 ? _i : 18 - _i, _i, _i % 3 ? "en" : "zh"),
          NULL);
    watch_to_the_end();
    press("e");
    assert_shows(text_format(line, sizeof line, "%d-%d", _i - 1, _i));
    ck_assert_int_eq(driven.display.canvas.overflows, 0);
}
END_TEST

Suite *ui_slide_review_suite(void)
{
    Suite *suite = suite_create("ui/slide_review");
    TCase *tests = suite_add_driven_case(suite, "review");
    tcase_add_loop_test(tests, the_methods_own_game_matches_it_in_every_row, 2, 17);
    tcase_add_loop_test(tests, a_shortest_solution_is_not_blamed, 0, 6);
    tcase_add_test(tests,
                   the_methods_total_is_its_own_game_and_no_row_of_a_shortest_one_is_too_long);
    tcase_add_test(tests, a_solution_that_works_on_all_tiles_at_once_is_not_blamed);
    tcase_add_loop_test(tests, a_better_way_does_the_same_work_in_fewer_moves, 5, 9);
    tcase_add_test(tests, the_review_sums_up_rows_detours_and_pauses);
    tcase_add_test(tests, the_better_way_and_the_players_own_can_be_watched);
    tcase_add_loop_test(tests, every_size_has_a_review_that_fits, 2, 17);
    return suite;
}
