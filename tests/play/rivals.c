/* Races against the computer and against ghosts, on time that is passed in. */
#include "core/modes/modes.h"
#include "core/ranking.h"
#include "core/record/record.h"
#include "play/opening.h"
#include "play/play.h"
#include "suites.h"
#include "support/stored.h"

enum {
    START_MS = 1000000,
    HOUR_MS = 3600000,
    SEEDS = 12,
};

static struct services services;
static struct play play;
static int64_t now;

static void ignore(void *context, struct news news)
{
    (void)context;
    (void)news;
}

static void set_up(void)
{
    now = START_MS;
    services_start(&services, 1, -1);
    ck_assert(store_open(&services.store, DATA_FOLDER));
}

static void tear_down(void)
{
    play_end(&play, now);
    services_free(&services);
}

static void pass_time(int64_t milliseconds)
{
    now += milliseconds;
    play_tick(&play, now);
}

static void begin(const struct opened_game *opened)
{
    play_begin(&play, &services, opened, NULL, (struct listener){ignore, NULL});
    pass_time(0);
    pass_time(play_countdown(&play));
}

static void begin_dealt(struct rules rules)
{
    struct opened_game opened;
    struct problem problem;
    play_end(&play, now);
    ck_assert(
        open_game(&services, &(struct game_request){FROM_RULES, rules}, now, &opened, &problem));
    begin(&opened);
}

static void begin_race(enum puzzle puzzle, int level, int strength)
{
    begin_dealt(rules_with_rival(rules_for_level(puzzle, level), strength));
    pass_time(game_clock_countdown(&play.clock, &play.game, now));
}

static const struct game *other_game(void)
{
    ck_assert_int_eq(play.race.opponents.count, 1);
    return &play.race.opponents.each[0]->game;
}

static void win_at(int milliseconds_a_move)
{
    static struct slide_plan slides;
    struct link_plan pairs = {0};
    union board board;
    rules_deal(&play.game.rules, &board, &pairs);
    slide_plan_clear(&slides);
    if (!game_is_link(&play.game))
        ck_assert(method_solve(&board.slide, slide_cells(&board.slide), &slides));
    for (int i = 0; !game_is_over(&play.game); i++) {
        pass_time(milliseconds_a_move);
        struct event move = {.type = EVENT_MOVE, .slide = slides.moves[i]};
        if (i < pairs.count)
            move.pair = pairs.moves[i];
        ck_assert_pstr_eq(play_commit(&play, move, now), NULL);
    }
    pass_time(0);
}

START_TEST(each_strength_wins_by_legal_moves_and_is_quicker_than_the_last)
{
    int64_t slower = HOUR_MS;
    for (int strength = 1; strength <= RIVAL_STRENGTHS; strength++) {
        int64_t total = 0;
        for (int i = 0; i < SEEDS; i++) {
            struct rules rules = rules_with_rival(rules_for_level(_i, DEFAULT_LEVEL), strength);
            rules.origin = ORIGIN_CHOSEN;
            rules.seed = (uint64_t)i;
            begin_dealt(rules);
            pass_time(RACE_COUNTDOWN_MS);
            pass_time(HOUR_MS);
            ck_assert_int_eq(other_game()->status, GAME_WON);
            ck_assert(boards_equal(_i, &other_game()->dealt, &play.game.dealt));
            total += other_game()->time;
        }
        ck_assert_int_lt(total / SEEDS, slower * 4 / 5);
        slower = total / SEEDS;
    }
    ck_assert_int_gt(slower, 8000);
}
END_TEST

START_TEST(a_beginner_gets_stuck_in_link_up_and_shuffles)
{
    struct rules rules = rules_with_rival(rules_for_level(PUZZLE_LINK, 3), 1);
    int shuffles = 0;
    rules.shift = SHIFT_DOWN;
    for (int i = 0; i < 4; i++) {
        begin_dealt(rules);
        pass_time(HOUR_MS);
        ck_assert_int_eq(other_game()->status, GAME_WON);
        shuffles += other_game()->shuffles;
    }
    ck_assert_int_gt(shuffles, 0);
}
END_TEST

START_TEST(a_beginner_slips_in_sliding_and_pauses_to_think)
{
    int slips = 0;
    int pauses = 0;
    begin_race(PUZZLE_SLIDE, 3, 1);
    pass_time(HOUR_MS);
    const struct event *events = other_game()->events;
    for (int i = 1; i < other_game()->event_count; i++) {
        slips += events[i].slide == slide_opposite(events[i - 1].slide);
        pauses += events[i].time - events[i - 1].time > 3000;
    }
    ck_assert(slips >= 3 && pauses >= 3);
}
END_TEST

START_TEST(a_rival_is_back_where_it_was_after_a_resume)
{
    struct opened_game opened;
    struct problem problem;
    begin_dealt(rules_for_level(PUZZLE_SLIDE, 1));
    play_commit(&play, (struct event){.type = EVENT_MOVE, .slide = SLIDE_DOWN}, now);
    begin_race(_i, DEFAULT_LEVEL, 3);
    for (int i = 0; i < 200; i++)
        pass_time(97);
    union board board = other_game()->board;
    int moves = other_game()->moves;
    int64_t id = play.saving.save.id;
    play_end(&play, now);
    now += HOUR_MS;
    ck_assert_int_eq(game_to_resume(&services.store), id);
    ck_assert(
        open_game(&services, &(struct game_request){FROM_STORE, .id = id}, now, &opened, &problem));
    begin(&opened);
    ck_assert_int_gt(moves, 5);
    ck_assert_int_eq(other_game()->moves, moves);
    ck_assert(boards_equal(_i, &other_game()->board, &board));
    ck_assert(!play_permits(&play, CAN_TIP));
}
END_TEST

START_TEST(a_rival_waits_for_the_countdown_and_for_a_dropped_line)
{
    begin_dealt(rules_with_rival(rules_for_level(PUZZLE_SLIDE, DEFAULT_LEVEL), RIVAL_STRENGTHS));
    ck_assert_int_eq(other_game()->moves, 0);
    pass_time(2000);
    services.line.is_silent = true;
    pass_time(0);
    int moves = other_game()->moves;
    pass_time(HOUR_MS);
    ck_assert_int_gt(moves, 0);
    ck_assert_int_eq(other_game()->moves, moves);
}
END_TEST

START_TEST(the_score_is_kept_against_each_strength)
{
    struct rival_score scores[RIVAL_STRENGTHS];
    begin_race(_i, 1, 1);
    win_at(250);
    ck_assert_int_eq(play.race.room.racers[0].type, RACER_PERSON);
    begin_race(_i, 1, 5);
    win_at(5000);
    ck_assert_int_eq(play.race.room.racers[0].type, RACER_COMPUTER);
    /* One is left when it is lost, and one while it is open. */
    begin_race(_i, 1, 5);
    pass_time(HOUR_MS);
    begin_race(_i, 1, 1);
    pass_time(1000);
    results_against_rivals(&services.store, _i, scores);
    const struct rival_score expected[RIVAL_STRENGTHS] = {{1, 0}, [4] = {0, 2}};
    ck_assert_mem_eq(scores, expected, sizeof expected);
}
END_TEST

START_TEST(a_race_against_the_computer_is_exported_as_record_1)
{
    struct text record = {0};
    begin_race(_i, 1, 2);
    win_at(250);
    record_write(&record, &play.game);
    ck_assert(text_starts_with(text_string(&record), "lianpin 1\n"));
    text_free(&record);
}
END_TEST

START_TEST(a_ghost_plays_as_the_game_was_played_and_the_race_is_not_ranked)
{
    struct opened_game opened;
    struct problem problem;
    struct game best;
    begin_dealt(rules_for_level(_i, 1));
    win_at(1000);
    ck_assert(game_copy(&best, &play.game));
    int64_t id = play.saving.save.id;
    play_end(&play, now);
    ck_assert(
        open_game(&services, &(struct game_request){FROM_GHOST, .id = id}, now, &opened, &problem));
    begin(&opened);
    pass_time(game_clock_countdown(&play.clock, &play.game, now));
    pass_time(best.events[4].time - 1);
    ck_assert_int_eq(other_game()->moves, 4);
    pass_time(1);
    ck_assert_int_eq(other_game()->moves, 5);
    const struct opponent *ghost = play.race.opponents.each[0];
    ck_assert_int_lt(opponent_lead_over(ghost, 0, best.time), 0);
    win_at(100);
    ck_assert(boards_equal(_i, &play.game.dealt, &best.dealt));
    ck_assert_int_eq(opponent_lead_over(ghost, 100, play.game.time), best.time - play.game.time);
    ck_assert_pstr_ne(unranked_reason(&play.game), NULL);
    ck_assert_int_eq(results_for(&services.store, &best.rules).best_game, id);
    game_free(&best);
}
END_TEST

Suite *play_rivals_suite(void)
{
    Suite *suite = suite_create("play/rivals");
    TCase *tests = suite_add_case(suite, "rivals");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, each_strength_wins_by_legal_moves_and_is_quicker_than_the_last, 0,
                        PUZZLE_COUNT);
    tcase_add_test(tests, a_beginner_gets_stuck_in_link_up_and_shuffles);
    tcase_add_test(tests, a_beginner_slips_in_sliding_and_pauses_to_think);
    tcase_add_loop_test(tests, a_rival_is_back_where_it_was_after_a_resume, 0, PUZZLE_COUNT);
    tcase_add_test(tests, a_rival_waits_for_the_countdown_and_for_a_dropped_line);
    tcase_add_loop_test(tests, the_score_is_kept_against_each_strength, 0, PUZZLE_COUNT);
    tcase_add_loop_test(tests, a_race_against_the_computer_is_exported_as_record_1, 0,
                        PUZZLE_COUNT);
    tcase_add_loop_test(tests, a_ghost_plays_as_the_game_was_played_and_the_race_is_not_ranked, 0,
                        PUZZLE_COUNT);
    return suite;
}
