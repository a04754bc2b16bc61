/* When a host counts as crowded. */
#include "system/crowding.h"
#include "suites.h"

static bool after(struct crowding *crowding, int wake_ups, double seconds_late)
{
    while (wake_ups-- > 0)
        crowding_note_wake_up(crowding, seconds_late);
    return crowding->is_crowded;
}

START_TEST(steady_lateness_is_crowding_and_one_stall_is_not)
{
    struct crowding crowding = {0};
    ck_assert(!after(&crowding, 1, 5));
    ck_assert(!after(&crowding, 50, 0.0002));
    ck_assert(after(&crowding, 10, 0.006));
    ck_assert(after(&crowding, 50, 0.001));
    ck_assert(!after(&crowding, 50, 0.0002));
}
END_TEST

Suite *terminal_crowding_suite(void)
{
    Suite *suite = suite_create("terminal/crowding");
    tcase_add_test(suite_add_case(suite, "crowding"),
                   steady_lateness_is_crowding_and_one_stall_is_not);
    return suite;
}
