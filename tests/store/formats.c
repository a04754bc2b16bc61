/* What version 1 wrote must open for ever. */
#include "base/array.h"
#include "suites.h"
#include "support/command.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <stdlib.h>

static const struct {
    const char *file, *verdict, *export;
} samples[] = {
    {"link-1.record", "won\t24\n", "export 1"},
    {"slide-1.record", "won\t22\n", "export 2"},
    {"arcade-1.record", "playing\t75\n", "export 3"},
};

START_TEST(a_version_1_record_verifies)
{
    char *record = read_format_sample(samples[_i].file);
    assert_prints("verify", record, 0, samples[_i].verdict);
    free(record);
}
END_TEST

START_TEST(a_version_1_database_gives_back_each_record)
{
    char *record = read_format_sample(samples[_i].file);
    database_from_sample();
    assert_prints(samples[_i].export, "", 0, record);
    free(record);
}
END_TEST

START_TEST(a_version_1_database_keeps_its_history)
{
    database_from_sample();
    assert_prints("history", "", 0,
                  "id\tgame\tsize\tstatus\tmoves\tseconds\taids\tranked\tshift\tscore\tdate\n"
                  "3\tarcade\t16x9\tplaying\t75\t68.962\t0\tyes\tnone\t4671\t2026-12-23\n"
                  "2\tslide\t3x3\twon\t22\t19.547\t0\tyes\tnone\t0\t2026-12-23\n"
                  "1\tlink\t8x6\twon\t24\t25.094\t3\tno\tdown\t0\t2026-12-23\n");
}
END_TEST

START_TEST(a_version_1_database_keeps_its_run_settings_and_best_times)
{
    database_from_sample();
    drive("resume", NULL);
    assert_shows("Stage 2/11");
    assert_shows("Score 4671");
    ck_assert_int_eq(app_setting(&driven, SETTING_TILES), TILES_HANZI);
    press(ESCAPE);
    press("6");
    assert_shows("19.547");
    assert_hides("Not saving");
}
END_TEST

Suite *store_formats_suite(void)
{
    Suite *suite = suite_create("store/formats");
    TCase *tests = suite_add_driven_case(suite, "formats");
    tcase_add_loop_test(tests, a_version_1_record_verifies, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, a_version_1_database_gives_back_each_record, 0, COUNT_OF(samples));
    tcase_add_test(tests, a_version_1_database_keeps_its_history);
    tcase_add_test(tests, a_version_1_database_keeps_its_run_settings_and_best_times);
    return suite;
}
