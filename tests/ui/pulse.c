/* What keeps Link-Up lively: points and combos, a race's start and end, and boards that vary. */
#include "base/array.h"
#include "core/link/odds.h"
#include "store/history.h"
#include "suites.h"
#include "ui/driver.h"

#include <stdlib.h>

#define FOUR_PAIRS "AABB/CCDD"

static const char *const games_with_a_clock[] = {"link --level 1", "daily link",
                                                 "link --size 10x6 --shift down",
                                                 "link --level 1 --rival 1", "arcade"};

static void take_any_pair(void)
{
    struct rng rng = rng_seeded(1);
    struct link_pair pair;
    ck_assert(link_random_pair(&rng, &in_play()->game.board.link, &pair));
    click_pair(pair);
}

START_TEST(quick_pairs_score_alike_in_every_game_with_a_clock)
{
    drive(games_with_a_clock[_i], NULL);
    pass_time(RACE_COUNTDOWN_MS);
    assert_shows("Score 0");
    assert_hides("Tiles");
    take_any_pair();
    pass_time(COMBO_MS);
    take_any_pair();
    pass_time(700);
    assert_shows("Score 25");
    assert_shows("+15");
    assert_shows("Combo ×2");
    pass_time(COMBO_MS);
    assert_hides("Combo");
    take_any_pair();
    assert_shows("Score 35");
}
END_TEST

START_TEST(a_riddle_has_no_points)
{
    drive("riddle 1", NULL);
    take_any_pair();
    pass_time(700);
    assert_hides("Score");
    assert_hides("+10");
}
END_TEST

START_TEST(a_pair_that_is_undone_earns_nothing)
{
    drive("link", FOUR_PAIRS);
    take("1,1-1,2");
    take("1,3-1,4");
    press("u");
    assert_shows("Score 10");
    assert_hides("+1");
    take("1,3-1,4");
    assert_shows("Score 25");
    press("rr");
    assert_shows("Score 0");
}
END_TEST

START_TEST(nor_does_one_that_the_solver_takes)
{
    drive("link", FOUR_PAIRS);
    take("1,1-1,2");
    press("o");
    watch_to_the_end();
    pass_time(3000);
    assert_shows("Score 10");
    assert_shows("Longest combo: 1");
}
END_TEST

START_TEST(a_dead_end_ends_a_combo_although_it_stops_the_clock)
{
    drive("link", "CC../..AB/..BA");
    take("1,1-1,2");
    press("xx");
    take_any_pair();
    assert_shows("Score 20");
}
END_TEST

START_TEST(the_result_and_progress_show_the_score_and_history_keeps_it_for_the_arcade)
{
    struct game_summary stored;
    drive("link --level 1", NULL);
    win_in(5000);
    /* 24 pairs, of which the last 16 earn the most for their combo. */
    assert_shows("Score 1020");
    assert_shows("Longest combo: 24");
    ck_assert(history_find(&driven.services.store, in_play()->saving.save.id, &stored));
    ck_assert_int_eq(stored.score, 0);
    press(ESCAPE "3");
    assert_shows("Best score: 1020");
}
END_TEST

START_TEST(a_race_hides_its_board_and_takes_no_move_until_the_countdown_ends)
{
    drive(_i ? "slide --rival 3" : "link --rival 3 --tiles letters", _i ? "1 2/0 3" : "ZZ/YY");
    resize_to(120, 40);
    pass_time(RACE_COUNTDOWN_MS - 1);
    assert_shows("Get ready");
    assert_shows("Your opponent: Practised");
    assert_hides("Z");
    press(_i ? LEFT : " " RIGHT " ");
    assert_shows("Moves 0");
    pass_time(1);
    assert_hides("Get ready");
    ck_assert(in_play()->clock.runs && in_play()->clock.elapsed == 0);
    press(_i ? LEFT : " " RIGHT " ");
    assert_shows("Moves 1");
}
END_TEST

static void assert_shows_margin(const char *verdict)
{
    char text[LINE_BYTES];
    const struct game *rival = &in_play()->race.opponents.each[0]->game;
    ck_assert_int_eq(rival->status, GAME_WON);
    double seconds = (double)llabs(rival->time - in_play()->game.time) / 1000;
    assert_shows(text_format(text, sizeof text, "%s by %.1f s", verdict, seconds));
}

START_TEST(the_end_of_a_race_gives_the_margin)
{
    bool wins = _i / 2;
    drive(_i % 2 ? "slide --level 1 --seed 1 --rival 2" : "link --level 1 --seed 1 --rival 2",
          NULL);
    win_in(wins ? 2000 : 600000);
    assert_shows_margin(wins ? "You won" : "You lost");
    assert_hides(wins ? "You lost" : "You won");
}
END_TEST

START_TEST(the_player_hears_once_that_the_rival_has_finished)
{
    drive("link --level 1 --seed 1 --rival 5", NULL);
    turn(SETTING_SOUND, true);
    pass_time(RACE_COUNTDOWN_MS + 1000);
    ck_assert(!heard_bell());
    pass_time(60000);
    ck_assert(heard_bell());
    assert_shows("You lost");
    press(RIGHT);
    pass_time(5000);
    ck_assert(!heard_bell());
    assert_shows("You lost: Expert finished in");
}
END_TEST

static void assert_boards_vary(void)
{
    unsigned shifts = 0;
    unsigned shapes = 0;
    for (int i = 0; i < 12; i++) {
        const struct rules *rules = &in_play()->game.rules;
        struct game_summary stored;
        ck_assert(history_find(&driven.services.store, in_play()->saving.save.id, &stored));
        ck_assert(stored.rules.shift == rules->shift && stored.rules.shape == rules->shape);
        assert_hides("a shift of its own");
        shifts |= 1U << rules->shift;
        shapes |= 1U << rules->shape;
        game_screen_go_to((struct game_screen *)app_top_screen(&driven),
                          request_another(&in_play()->game));
        press("");
    }
    ck_assert(__builtin_popcount(shifts) > 3 && __builtin_popcount(shapes) > 3);
}

START_TEST(any_shift_and_shape_are_drawn_for_each_board_and_the_choice_is_remembered)
{
    const char *menu = _i ? "17" : "15";
    drive("", NULL);
    press(menu);
    press(_i ? UP UP LEFT UP LEFT : DOWN DOWN DOWN LEFT DOWN LEFT);
    drive("", NULL);
    press(menu);
    press("\r");
    ck_assert_int_eq(in_play()->game.rules.against.rival, _i);
    assert_boards_vary();
}
END_TEST

START_TEST(any_shape_has_room_for_the_kinds_that_were_chosen)
{
    struct rng rng = rng_seeded(1);
    struct rules rules = rules_for_level(PUZZLE_LINK, 1);
    struct problem problem;
    rules.any_shape = true;
    rules.kinds = 20;
    for (int i = 0; i < 50; i++) {
        rules_draw_any(&rules, &rng);
        ck_assert(rules_check(&rules, &problem));
    }
}
END_TEST

static bool top_line_shows(const char *text)
{
    return place_shows((struct rect){0, 0, driven.display.canvas.width, 1}, text);
}

START_TEST(the_shift_stays_in_sight_beside_labels_and_a_combo)
{
    drive("link --level 3 --seed 1 --shift middle-column", NULL);
    take_any_pair();
    take_any_pair();
    assert_shows("p pause");
    press("f");
    ck_assert(top_line_shows("Link-Up 18x8") && top_line_shows("→←"));
    resize_to(100, 30);
    ck_assert(top_line_shows("→← middle-column"));
}
END_TEST

START_TEST(open_pairs_go_with_the_coach)
{
    drive("link", FOUR_PAIRS);
    assert_shows("Open pairs 4");
    turn(SETTING_COACH, false);
    assert_hides("Open pairs");
}
END_TEST

Suite *ui_pulse_suite(void)
{
    Suite *suite = suite_create("ui/pulse");
    TCase *tests = suite_add_driven_case(suite, "pulse");
    tcase_add_loop_test(tests, quick_pairs_score_alike_in_every_game_with_a_clock, 0,
                        COUNT_OF(games_with_a_clock));
    tcase_add_test(tests, a_riddle_has_no_points);
    tcase_add_test(tests, a_pair_that_is_undone_earns_nothing);
    tcase_add_test(tests, nor_does_one_that_the_solver_takes);
    tcase_add_test(tests, a_dead_end_ends_a_combo_although_it_stops_the_clock);
    tcase_add_test(tests,
                   the_result_and_progress_show_the_score_and_history_keeps_it_for_the_arcade);
    tcase_add_loop_test(tests, a_race_hides_its_board_and_takes_no_move_until_the_countdown_ends, 0,
                        2);
    tcase_add_loop_test(tests, the_end_of_a_race_gives_the_margin, 0, 4);
    tcase_add_test(tests, the_player_hears_once_that_the_rival_has_finished);
    tcase_add_loop_test(
        tests, any_shift_and_shape_are_drawn_for_each_board_and_the_choice_is_remembered, 0, 2);
    tcase_add_test(tests, any_shape_has_room_for_the_kinds_that_were_chosen);
    tcase_add_test(tests, the_shift_stays_in_sight_beside_labels_and_a_combo);
    tcase_add_test(tests, open_pairs_go_with_the_coach);
    return suite;
}
