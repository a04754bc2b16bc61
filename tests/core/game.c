#include "core/game.h"
#include "core/modes/modes.h"
#include "core/recipe.h"
#include "suites.h"
#include "support/boards.h"
#include "support/reference.h"

static struct game game;

static void start(enum puzzle puzzle, union board board, enum link_shift shift)
{
    struct rules rules = {.mode = &free_play_mode, .puzzle = puzzle, .shift = shift};
    rules_adopt(&rules, &board);
    ck_assert(game_start(&game, &rules, &board));
}

static void start_link(const char *board, enum link_shift shift)
{
    start(PUZZLE_LINK, (union board){.link = link_board_of(board)}, shift);
}

/* Every event comes a second after the last. */
static bool accepts(struct event event)
{
    int events_before = game.event_count;
    event.time = game.time + 1000;
    bool accepted = game_apply(&game, event) == NULL;
    ck_assert_int_eq(game.event_count, events_before + accepted);
    return accepted;
}

static bool send(enum event_type type)
{
    return accepts((struct event){.type = type});
}

static bool take(const char *move)
{
    return accepts((struct event){.type = EVENT_MOVE, .pair = pair_of(move)});
}

static bool slide(enum slide_move move)
{
    return accepts((struct event){.type = EVENT_MOVE, .slide = move});
}

static bool shuffle_to(struct link_board board)
{
    return accepts((struct event){.type = EVENT_SHUFFLE, .board = &board});
}

#define assert_position(text, move_count, expected_status)                                         \
    do {                                                                                           \
        ck_assert_str_eq(link_notation(&game.board.link), text);                                   \
        ck_assert_int_eq(game.moves, move_count);                                                  \
        ck_assert_int_eq(game.status, expected_status);                                            \
    } while (0)

START_TEST(crossed_pairs_are_stuck_from_the_start)
{
    start_link("AB/BA", SHIFT_NONE);
    ck_assert(!take("1,1-2,2"));
    assert_position("AB/BA", 0, GAME_LOST);
    ck_assert(!game_is_over(&game));
}
END_TEST

START_TEST(nothing_shifts_before_the_first_move_and_undo_reverses_a_shift)
{
    start_link(".ABBA/", SHIFT_LEFT);
    ck_assert(!send(EVENT_UNDO));
    ck_assert(take("1,3-1,4"));
    assert_position("AA.../", 1, GAME_PLAYING);
    ck_assert_uint_eq(game.aids, 0);
    ck_assert(send(EVENT_UNDO));
    assert_position(".ABBA/", 0, GAME_PLAYING);
    ck_assert_uint_eq(game.aids, 1U << EVENT_UNDO);
    ck_assert(send(EVENT_REDO));
    assert_position("AA.../", 1, GAME_PLAYING);
    ck_assert(!send(EVENT_REDO));
}
END_TEST

START_TEST(a_new_move_ends_what_could_be_redone)
{
    start_link("AABBCC/", SHIFT_NONE);
    ck_assert(take("1,1-1,2") && take("1,3-1,4") && send(EVENT_UNDO) && send(EVENT_UNDO));
    ck_assert(take("1,5-1,6"));
    ck_assert(!send(EVENT_REDO));
    assert_position("AABB../", 1, GAME_PLAYING);
}
END_TEST

START_TEST(undo_and_redo_cover_a_shuffle_out_of_a_dead_end)
{
    start_link("ABC/BAC", SHIFT_NONE);
    ck_assert(take("1,3-2,3"));
    ck_assert(shuffle_to(link_board_of("AA./BB.")));
    assert_position("AA./BB.", 1, GAME_PLAYING);
    ck_assert(send(EVENT_UNDO));
    assert_position("AB./BA.", 1, GAME_LOST);
    ck_assert(send(EVENT_UNDO));
    assert_position("ABC/BAC", 0, GAME_PLAYING);
    ck_assert(send(EVENT_REDO) && send(EVENT_REDO));
    assert_position("AA./BB.", 1, GAME_PLAYING);
}
END_TEST

START_TEST(a_shuffle_keeps_the_tiles_and_their_cells)
{
    start_link("AB./BA.", SHIFT_NONE);
    ck_assert(!shuffle_to(link_board_of("AA./AA.")));
    ck_assert(!shuffle_to(link_board_of(".AA/.BB")));
    ck_assert(!shuffle_to(link_board_of("AA/BB")));
    game_free(&game);
    start_link("AAB/", SHIFT_NONE);
    ck_assert(!shuffle_to(game_shuffled(&game)));
}
END_TEST

static void assert_recipe_proves_position(void)
{
    struct recipe recipe = game_recipe(&game, game.steps_played);
    struct link_plan proof;
    ck_assert(recipe_proves(&recipe, &game.board.link, &proof));
    ck_assert(reference_clears(&game.board.link, game_shift(&game), &proof));
}

START_TEST(the_proof_of_a_deal_or_shuffle_can_be_found_again)
{
    struct rules rules = {.mode = &free_play_mode, .width = 8, .height = 6, .shift = _i, .seed = 5};
    union board board;
    struct link_plan proof;
    rules_deal(&rules, &board, &proof);
    ck_assert(game_start(&game, &rules, &board));
    assert_recipe_proves_position();
    ck_assert(accepts((struct event){.type = EVENT_MOVE, .pair = proof.moves[0]}));
    ck_assert_int_eq(game_recipe(&game, 1).type, RECIPE_NONE);
    ck_assert(shuffle_to(game_shuffled(&game)));
    assert_recipe_proves_position();
}
END_TEST

START_TEST(restart_zeroes_the_clock_and_remembers_aids)
{
    start_link("AABB/", SHIFT_NONE);
    ck_assert(send(EVENT_TIP) && take("1,1-1,2") && shuffle_to(game_shuffled(&game)));
    ck_assert(send(EVENT_RESTART));
    assert_position("AABB/", 0, GAME_PLAYING);
    ck_assert_int_eq(game.time, 0);
    ck_assert(game.restarted);
    ck_assert_uint_eq(game.aids, 1U << EVENT_TIP | 1U << EVENT_SHUFFLE);
    ck_assert(!send(EVENT_UNDO) && !send(EVENT_REDO));
}
END_TEST

START_TEST(a_won_game_takes_no_more_events)
{
    start_link("AA/", SHIFT_NONE);
    ck_assert(take("1,2-1,1"));
    assert_position("../", 1, GAME_WON);
    ck_assert(game_is_over(&game));
    ck_assert(!send(EVENT_UNDO) && !send(EVENT_RESTART));
}
END_TEST

START_TEST(events_out_of_place_are_refused)
{
    start_link("AABB/", SHIFT_NONE);
    ck_assert(take("1,1-1,2"));
    ck_assert_ptr_nonnull(
        game_apply(&game, (struct event){.type = EVENT_UNDO, .time = game.time - 1}));
    ck_assert(!send(EVENT_TIMEOUT));
    assert_position("..BB/", 1, GAME_PLAYING);
}
END_TEST

START_TEST(sliding_moves_undo_redo_and_win)
{
    start(PUZZLE_SLIDE, (union board){.slide = slide_board_of("1 2 3/0 4 5")}, SHIFT_NONE);
    ck_assert(!slide(SLIDE_RIGHT));
    ck_assert(!shuffle_to(link_board_of("AA/")));
    ck_assert(slide(SLIDE_LEFT) && slide(SLIDE_DOWN) && send(EVENT_UNDO) && send(EVENT_UNDO));
    ck_assert_str_eq(slide_notation(&game.board.slide), "1 2 3/0 4 5");
    ck_assert(send(EVENT_REDO) && slide(SLIDE_LEFT));
    ck_assert_int_eq(game.status, GAME_WON);
    ck_assert_int_eq(game.moves, 2);
}
END_TEST

Suite *core_game_suite(void)
{
    Suite *suite = suite_create("core/game");
    TCase *tests = suite_add_case(suite, "game");
    tcase_add_test(tests, crossed_pairs_are_stuck_from_the_start);
    tcase_add_test(tests, nothing_shifts_before_the_first_move_and_undo_reverses_a_shift);
    tcase_add_test(tests, a_new_move_ends_what_could_be_redone);
    tcase_add_test(tests, undo_and_redo_cover_a_shuffle_out_of_a_dead_end);
    tcase_add_test(tests, a_shuffle_keeps_the_tiles_and_their_cells);
    tcase_add_loop_test(tests, the_proof_of_a_deal_or_shuffle_can_be_found_again, 0, SHIFT_COUNT);
    tcase_add_test(tests, restart_zeroes_the_clock_and_remembers_aids);
    tcase_add_test(tests, a_won_game_takes_no_more_events);
    tcase_add_test(tests, events_out_of_place_are_refused);
    tcase_add_test(tests, sliding_moves_undo_redo_and_win);
    return suite;
}
