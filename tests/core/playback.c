#include "core/playback.h"
#include "base/array.h"
#include "suites.h"
#include "support/require.h"

static const int speeds[] = {1, 3, 7, 250, 999, PLAYBACK_MAX_SPEED};

static struct playback running_at(int speed)
{
    struct playback playback = {.speed = speed};
    playback_run(&playback, 0);
    return playback;
}

START_TEST(the_pace_does_not_drift_with_the_frame_rate)
{
    struct playback playback = running_at(speeds[_i]);
    int moves = 0;
    for (int64_t now = 0; now <= 10000; now += 16)
        moves += playback_take_due(&playback, now);
    ck_assert_int_eq(moves, 1 + 10 * speeds[_i]);
}
END_TEST

START_TEST(a_move_is_due_exactly_when_promised)
{
    struct playback playback = running_at(speeds[_i]);
    for (int move = 0; move < 100; move++) {
        int64_t due = playback_next_due(&playback);
        REQUIRE(playback_take_due(&playback, due - 1) == 0, "move %d came early", move);
        REQUIRE(playback_take_due(&playback, due) == 1, "move %d did not come alone", move);
    }
}
END_TEST

START_TEST(nothing_is_due_while_stopped)
{
    ck_assert_int_eq(playback_take_due(&(struct playback){.speed = 10}, 5000), 0);
}
END_TEST

START_TEST(a_stall_causes_no_rush)
{
    struct playback playback = running_at(100);
    ck_assert_int_eq(playback_take_due(&playback, 60000), 1);
    ck_assert_int_eq(playback_next_due(&playback), 60010);
}
END_TEST

START_TEST(speed_stops_at_both_ends_and_a_change_delays_no_move)
{
    struct playback playback = running_at(5);
    playback_take_due(&playback, 0);
    for (int press = 0; press < 20; press++)
        playback_change_speed(&playback, false, press);
    ck_assert_int_eq(playback.speed, 1);
    ck_assert_int_eq(playback_next_due(&playback), 200);
    for (int press = 0; press < 20; press++)
        playback_change_speed(&playback, true, 20);
    ck_assert_int_eq(playback.speed, PLAYBACK_MAX_SPEED);
    ck_assert_int_eq(playback_next_due(&playback), 21);
}
END_TEST

START_TEST(a_long_plan_is_shown_within_a_minute)
{
    ck_assert_int_eq(playback_fitting_speed(4, 10), 4);
    for (int moves = 10; moves < 20000; moves *= 2)
        ck_assert_int_le(moves / playback_fitting_speed(4, moves), 60);
}
END_TEST

Suite *core_playback_suite(void)
{
    Suite *suite = suite_create("core/playback");
    TCase *tests = suite_add_case(suite, "playback");
    tcase_add_loop_test(tests, the_pace_does_not_drift_with_the_frame_rate, 0, COUNT_OF(speeds));
    tcase_add_loop_test(tests, a_move_is_due_exactly_when_promised, 0, COUNT_OF(speeds));
    tcase_add_test(tests, nothing_is_due_while_stopped);
    tcase_add_test(tests, a_stall_causes_no_rush);
    tcase_add_test(tests, speed_stops_at_both_ends_and_a_change_delays_no_move);
    tcase_add_test(tests, a_long_plan_is_shown_within_a_minute);
    return suite;
}
