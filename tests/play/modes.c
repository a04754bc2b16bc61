/* Games of every mode, played with no screen. */
#include "core/modes/modes.h"
#include "base/array.h"
#include "core/modes/arcade.h"
#include "play/opening.h"
#include "play/play.h"
#include "store/history.h"
#include "suites.h"
#include "support/stored.h"

enum {
    START_MS = 1000000,
    HOUR_MS = 3600000,
    SOME_DAY = 20000
};

static const struct {
    const struct mode *mode;
    enum puzzle puzzle;
} games[] = {
    {&free_play_mode, PUZZLE_LINK},     {&free_play_mode, PUZZLE_SLIDE},
    {&daily_mode, PUZZLE_LINK},         {&daily_mode, PUZZLE_SLIDE},
    {&arcade_mode, PUZZLE_LINK},        {&race_mode, PUZZLE_LINK},
    {&race_mode, PUZZLE_SLIDE},         {&link_lesson_mode, PUZZLE_LINK},
    {&slide_lesson_mode, PUZZLE_SLIDE},
};

static struct services services;
static struct race race;
static struct play play;
static int64_t now;
static int heard[NEWS_TYPE_COUNT];

static bool is_lesson(const struct mode *mode)
{
    return mode == &link_lesson_mode || mode == &slide_lesson_mode;
}

static void count_news(void *context, struct news news)
{
    (void)context;
    heard[news.type]++;
}

static void set_up(void)
{
    now = START_MS;
    services_start(&services, 1, -1);
    services.speed = 100;
    race.room.starts = now;
    ck_assert(store_open(&services.store, DATA_FOLDER));
}

static void tear_down(void)
{
    play_end(&play, now);
    services_free(&services);
}

static void begin(const struct opened_game *opened)
{
    play_begin(&play, &services, opened, &race, (struct listener){count_news, NULL});
    play_tick(&play, now);
}

static void begin_new(int index)
{
    const struct mode *mode = games[index].mode;
    enum puzzle puzzle = games[index].puzzle;
    struct rules rules = mode == &daily_mode    ? rules_for_day(puzzle, SOME_DAY)
                         : mode == &arcade_mode ? arcade_rules()
                         : mode == &race_mode   ? rules_for_race(puzzle, 1, 7)
                                                : rules_for_level(puzzle, 1);
    struct opened_game opened;
    struct problem problem;
    struct game_request request = {is_lesson(mode) ? FROM_LESSON : FROM_RULES, rules};
    ck_assert(open_game(&services, &request, now, &opened, &problem));
    begin(&opened);
    ck_assert_ptr_eq(play.game.rules.mode, mode);
}

static void pass_time(int milliseconds)
{
    now += milliseconds;
    play_tick(&play, now);
}

static void make_good_move(void)
{
    advisor_update(&play.aids.advisor, &play.game, true);
    struct advice advice = advisor_advice(&play.aids.advisor, &play.game);
    ck_assert_int_eq(advice.type, ADVICE_MOVE);
    ck_assert_pstr_eq(play_commit(&play, advice.move, now), NULL);
}

/* Whether or not the mode offers the player auto-solve. */
static void let_the_solver_finish(void)
{
    aids_auto_solve(&play.aids, &play.game, AUTO_RUN, now);
    while (!game_is_over(&play.game) && now < START_MS + HOUR_MS) {
        play_go_on(&play, now);
        pass_time(10);
    }
}

/* A lesson has no record, and goes on from a copy of its game. */
static void leave_and_resume(void)
{
    struct opened_game opened = {0};
    struct problem problem;
    bool is_stored = !play.game.rules.mode->is_never_stored;
    bool is_in_room = play.game.rules.against.room;
    ck_assert(is_stored || game_copy(&opened.game, &play.game));
    play_end(&play, now);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), is_stored);
    if (is_in_room)
        database_run("INSERT INTO racers (room, player, round, game) VALUES (1, 0, 1, 1)");
    now += 5000;
    struct game_request request = {FROM_STORE, .id = game_to_resume(&services.store),
                                   .race = &race};
    ck_assert(!is_stored || open_game(&services, &request, now, &opened, &problem));
    begin(&opened);
}

START_TEST(a_game_is_played_saved_resumed_and_auto_solved)
{
    const struct mode *mode = games[_i].mode;
    begin_new(_i);
    make_good_move();
    pass_time(500);
    union board left = play.game.board;
    leave_and_resume();
    ck_assert_ptr_eq(play.game.rules.mode, mode);
    ck_assert(boards_equal(games[_i].puzzle, &play.game.board, &left));
    ck_assert_int_eq(play.clock.elapsed, is_lesson(mode) ? 0 : mode == &race_mode ? 5500 : 500);
    let_the_solver_finish();
    ck_assert_int_eq(play.game.status, GAME_WON);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE status = 'won'"),
                     !is_lesson(mode));
}
END_TEST

START_TEST(what_a_mode_lacks_is_refused_and_changes_nothing)
{
    static const enum event_type events[] = {EVENT_TIP,  EVENT_AUTO, EVENT_BACK,
                                             EVENT_PEEK, EVENT_UNDO, EVENT_RESTART};
    const struct mode *mode = games[_i].mode;
    begin_new(_i);
    make_good_move();
    for (int i = 0; i < COUNT_OF(events); i++) {
        int before = play.game.event_count;
        bool is_allowed = mode->abilities & ability_for_event(events[i]) &&
                          !(events[i] == EVENT_RESTART && mode->restarts_as_new_game);
        ck_assert_pstr_eq(play_commit(&play, (struct event){.type = events[i]}, now),
                          is_allowed ? NULL : mode->refusal);
        ck_assert_int_eq(play.game.event_count, before + is_allowed);
    }
}
END_TEST

START_TEST(losing_the_rank_is_told_once)
{
    const struct mode *mode = games[_i].mode;
    begin_new(_i);
    for (int i = 0; i < 2 && !is_lesson(mode); i++) {
        make_good_move();
        ck_assert(play_do(&play, mode == &arcade_mode ? EVENT_TIP : EVENT_UNDO, now));
    }
    ck_assert_int_eq(heard[NEWS_UNRANKED], mode != &arcade_mode && !is_lesson(mode));
}
END_TEST

START_TEST(only_a_races_clock_runs_while_the_board_is_hidden)
{
    begin_new(_i);
    make_good_move();
    play.is_hidden = true;
    pass_time(0);
    pass_time(9000);
    ck_assert_int_eq(play.clock.elapsed, games[_i].mode == &race_mode ? 9000 : 0);
}
END_TEST

START_TEST(a_silent_line_pauses_every_game_with_a_clock_but_a_race)
{
    const struct mode *mode = games[_i].mode;
    begin_new(_i);
    make_good_move();
    services.line.heard_at = now;
    pass_time(8000);
    services.line.is_silent = true;
    pass_time(0);
    pass_time(60000);
    ck_assert_int_eq(play.is_paused, mode != &race_mode && !is_lesson(mode));
    ck_assert_int_eq(play.clock.elapsed, mode == &race_mode                        ? 68000
                                         : mode == &arcade_mode || is_lesson(mode) ? 0
                                                                                   : 8000);
}
END_TEST

START_TEST(the_arcade_times_out_only_once_the_line_has_been_heard_since)
{
    int arcade = 0;
    while (games[arcade].mode != &arcade_mode)
        arcade++;
    begin_new(arcade);
    services.line.heard_at = now + arcade_stages[0].bar_ms - 1000;
    pass_time(arcade_stages[0].bar_ms + 2000);
    ck_assert(services.line.wants_proof && !game_is_over(&play.game));
    ck_assert_int_eq(database_run("SELECT clock FROM games"), arcade_stages[0].bar_ms - 1000);
    services.line.heard_at = now;
    pass_time(0);
    ck_assert(game_is_over(&play.game));
    ck_assert_int_eq(play.game.time, arcade_stages[0].bar_ms);
}
END_TEST

Suite *play_modes_suite(void)
{
    Suite *suite = suite_create("play/modes");
    TCase *tests = suite_add_case(suite, "modes");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_game_is_played_saved_resumed_and_auto_solved, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, what_a_mode_lacks_is_refused_and_changes_nothing, 0,
                        COUNT_OF(games));
    tcase_add_loop_test(tests, losing_the_rank_is_told_once, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, only_a_races_clock_runs_while_the_board_is_hidden, 0,
                        COUNT_OF(games));
    tcase_add_loop_test(tests, a_silent_line_pauses_every_game_with_a_clock_but_a_race, 0,
                        COUNT_OF(games));
    tcase_add_test(tests, the_arcade_times_out_only_once_the_line_has_been_heard_since);
    return suite;
}
