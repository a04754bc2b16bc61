/* A screen on which nothing moves costs nothing: it asks for no frame, and drawing it again reads
 * nothing from the database. */
#include "base/array.h"
#include "host/guest.h"
#include "suites.h"
#include "ui/driver.h"

#include <sqlite3.h>

enum {
    SETTLED_MS = 20000 /* by then every message and animation is over */
};

static const struct {
    bool is_hosted;
    const char *command_line, *keys, *sign;
} places[] = {
    {false, "", "1", "Level 4"},
    {false, "", "15", "Columns"},
    {false, "", "17", "Beginner"},
    {false, "", "18", "The wrong partner"},
    {false, "", "10", "not reached yet"},
    {false, "", "3", "Avg 12"},
    {false, "", "3\t", "Ranked"},
    {false, "", "4", "Coach"},
    {false, "slide --level 1", "", "Moves 0"},
    {false, "link", "p", "Paused"},
    {false, "link", "?", "Help"},
    {false, "riddle 4", "", "Riddle 4"},
    {false, "speed", "", "ao100"},
    {true, "", "5", "Playing as"},
    {true, "", "53", "Leaderboards"},
};

static void settle_at(int place)
{
    if (places[place].is_hosted) {
        database_from_dump("database-2-host.sql");
        drive_as("Ann", places[place].command_line);
    } else {
        database_from_dump("database-2-home.sql");
        database_run("DELETE FROM settings");
        drive(places[place].command_line, NULL);
    }
    press(places[place].keys);
    pass_time(SETTLED_MS);
    assert_shows(places[place].sign);
}

static int count_statement(unsigned event, void *count, void *statement, void *sql)
{
    (void)event;
    (void)statement;
    (void)sql;
    ++*(int *)count;
    return 0;
}

START_TEST(drawing_reads_no_database)
{
    static int statements;
    settle_at(_i);
    ck_assert_int_eq(sqlite3_trace_v2(driven.services.store.database, SQLITE_TRACE_STMT,
                                      count_statement, &statements),
                     SQLITE_OK);
    resize_to(100, 30);
    assert_shows(places[_i].sign);
    ck_assert_int_eq(statements, 0);
}
END_TEST

/* A host still has to wake when its player has been idle for too long. */
START_TEST(a_still_screen_never_wakes)
{
    settle_at(_i);
    int64_t idle_at = driven.display.now - SETTLED_MS + 1000LL * HOSTED_IDLE_SECONDS;
    ck_assert_int_eq(app_tick(&driven, driven.display.now), places[_i].is_hosted ? idle_at : NEVER);
}
END_TEST

Suite *ui_still_suite(void)
{
    Suite *suite = suite_create("ui/still");
    TCase *tests = suite_add_driven_case(suite, "still");
    tcase_add_loop_test(tests, drawing_reads_no_database, 0, COUNT_OF(places));
    tcase_add_loop_test(tests, a_still_screen_never_wakes, 0, COUNT_OF(places));
    return suite;
}
