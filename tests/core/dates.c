#include "base/array.h"
#include "base/date.h"
#include "suites.h"

#include <time.h>

static const struct {
    const char *text;
    int day;
} dates[] = {{"1970-01-02", 1},     {"2000-02-29", 11016}, {"2026-12-25", 20812},
             {"2038-01-19", 24855}, {"2038-01-20", 24856}, {"9999-12-31", 2932896}};

START_TEST(a_date_is_read_and_written_if_time_t_can_hold_it)
{
    char written[DATE_BYTES];
    int day = 0;
    bool fits = sizeof(time_t) > 4 || dates[_i].day <= 24855;
    ck_assert_int_eq(date_parse(dates[_i].text, &day), fits);
    ck_assert(!fits || day == dates[_i].day);
    ck_assert_str_eq(date_format(written, dates[_i].day), fits ? dates[_i].text : "");
}
END_TEST

static const char *const not_dates[] = {"",           "2026",       "2026-1-5",    "2026-02-30",
                                        "2100-02-29", "2026-13-01", " 2026-12-25", "2026-12-25 ",
                                        "1970-01-01", "1969-12-31", "10000-01-01", "26-12-25"};

START_TEST(anything_else_is_refused)
{
    int day;
    ck_assert_msg(!date_parse(not_dates[_i], &day), "\"%s\" was taken", not_dates[_i]);
}
END_TEST

Suite *core_dates_suite(void)
{
    Suite *suite = suite_create("core/dates");
    TCase *tests = suite_add_case(suite, "dates");
    tcase_add_loop_test(tests, a_date_is_read_and_written_if_time_t_can_hold_it, 0,
                        COUNT_OF(dates));
    tcase_add_loop_test(tests, anything_else_is_refused, 0, COUNT_OF(not_dates));
    return suite;
}
