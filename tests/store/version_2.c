/* What version 1.1 stored must open for ever. Every expected figure is what 1.1 itself gave,
 * except that it rounded averages down. */
#include "base/array.h"
#include "host/guest.h"
#include "picture/samples.h"
#include "store/query.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/driver.h"
#include "ui/live.h"

#include <stdlib.h>
#include <string.h>

#define HOME_SAMPLE "database-2-home.sql"
#define HOST_SAMPLE "database-2-host.sql"
#define ADMIN "admin " DATA_FOLDER " "
#define HISTORY_HEADER "id\tgame\tsize\tstatus\tmoves\tseconds\taids\tranked\tshift\tscore\tdate\n"

enum {
    HOME_GAMES = 38,
    PHOTO_GAME = 37
};

/* A run of spaces on the screen counts as one, because these tests are not about layout. */
static void assert_shows_words(const char *words)
{
    struct text squeezed = {0};
    for (const char *at = screen_text(); *at; at++)
        if (at[0] != ' ' || at[1] != ' ')
            text_add_char(&squeezed, *at);
    ck_assert_msg(strstr(text_string(&squeezed), words), "no \"%s\" in\n%.3500s", words,
                  text_string(&squeezed));
    text_free(&squeezed);
}

/* Through "Your games", which lists the newest first. */
static void go_on_with(int id)
{
    drive("", NULL);
    press("3\t");
    for (int row = HOME_GAMES; row > id; row--)
        press(DOWN);
    press("\r");
}

START_TEST(a_version_2_record_verifies_and_replays)
{
    static const struct {
        const char *file, *verdict;
    } records[] = {{"riddle-2.record", "won\t8\n"}, {"practice-2.record", "playing\t3\n"}};
    char *record = read_format_sample(records[_i].file);
    assert_prints("verify", record, 0, records[_i].verdict);
    sandbox_write("record", record, strlen(record));
    live_start("replay record", NULL);
    await("Replay");
    free(record);
}
END_TEST

/* Once as it is found, and once after playing has brought it up to date. */
START_TEST(every_game_at_home_is_listed_and_exported_as_it_was)
{
    char *history = read_format_sample("database-2-home.history");
    char *records = read_format_sample("database-2-home.records");
    database_from_dump(HOME_SAMPLE);
    if (_i == 1)
        drive("", NULL);
    drive_stop();
    assert_prints("history", "", 0, history);

    const char *rest = records;
    for (int id = 1; id <= HOME_GAMES; id++) {
        char command[32];
        const char *next = strstr(rest + 1, "lianpin ");
        char *record = strndup(rest, next ? (size_t)(next - rest) : strlen(rest));
        ck_assert_ptr_nonnull(record);
        assert_prints(text_format(command, sizeof command, "export %d", id), "", 0, record);
        ck_assert_int_eq(run_lianpin("verify", record).status, 0);
        rest += strlen(record);
        free(record);
    }
    ck_assert_str_eq(rest, "");
    free(records);
    free(history);
}
END_TEST

static const struct {
    const char *command_line, *keys, *rows[16];
} pages[] = {
    {"",
     "3",
     {"Arcade 0/2 0% 4671 - -", "Link-Up 2x2 1/1 100% - - -", "Link-Up 3x2 1/1 100% - - -",
      "Link-Up 6x4 left 1/1 100% - - -", "Link-Up 8x6 3/4 75% 0:20.981 - -",
      "heart 8x6 1/1 100% 0:18.382 - -", "Link-Up 14x6 1/3 33% 0:32.516 - -",
      "heart 15x6 down 0/1 0% - - -", "Practice 0/1 0% - - -", "Riddle 3/4 75% - - -",
      "Sliding puzzle 2x2 12/12 100% 0:01.609 0:02.7 0:02.6",
      "Sliding puzzle 3x3 4/5 80% 0:16.617 - -", "Sliding puzzle 4x4 0/2 0% - - -",
      "High scores: 4671", "Link-Up 1:0 0:0 0:0 0:0 0:0", "Sliding puzzle 0:0 0:0 0:0 0:0 0:1"}},
    {"",
     "3\t",
     {"2026-12-24 Sliding puzzle 3x3 panda won 38 0:37 ★", "2026-12-24 Riddle 35 unfinished 1 -",
      "2026-12-24 Practice 2 unfinished 3 0:07", "2026-12-24 Arcade over 75 5:18 ★",
      "2026-12-24 Daily 4x4 lighthouse unfinished 4 0:05",
      "2026-12-23 Daily 14x6 unfinished 3 0:06", "2026-12-23 Daily 14x6 won 42 0:32 ★"}},
    {"",
     "4",
     {"Tiles ◂ hanzi", "Coach ◂ off", "Highlight the kind ◂ on", "Numbers on pictures ◂ off",
      "Number colours ◂ rows", "Slide by the method ◂ on", "The mouse slides ◂ whole runs",
      "Reverse the arrows ◂ on", "Pixels ◂ off", "Animation ◂ off", "Sound ◂ on", "Mouse ◂ off",
      "Language ◂ English"}},
    {"", "15", {"Columns ◂ 15", "Rows ◂ 6", "Kinds ◂ 16", "Shift ◂ down", "Shape ◂ heart"}},
    {"", "1" RIGHT "7", {"won 1, lost 0", "The ghost of your best 0:32.516"}},
    {"", "18", {"★ 6/180", "★★★ ★★· ★·· ···"}},
    {"", "10", {"2 tiles fall down", "3 not reached yet"}},
    {"speed --size 3x3", "", {"Pointer current best", "single 11.131 11.131"}},
    {"speed --size 2x2",
     "\t",
     {"Keyboard current best", "single 1.231 0.631", "ao5 1.196 1.082", "ao12 1.285 1.206",
      "ao100 1.274 1.269", "DNF"}},
    {"resume", "", {"Link-Up 15x6 Moves 2", "0:06"}},
};

START_TEST(results_and_settings_at_home_show_as_they_did)
{
    database_from_dump(HOME_SAMPLE);
    drive(pages[_i].command_line, NULL);
    resize_to(80, 50);
    press(pages[_i].keys);
    for (int i = 0; i < COUNT_OF(pages[_i].rows) && pages[_i].rows[i]; i++)
        assert_shows_words(pages[_i].rows[i]);
    assert_hides("Not saving");
}
END_TEST

static const struct {
    int id;
    const char *texts[4];
} unfinished[] = {
    {22, {"Daily 14x6 Moves 3", "0:06"}},
    {23, {"Daily 4x4 Moves 4", "0:05"}},
    /* A ghost race on the board of a daily game, which 1.1 stored with that game's day. */
    {24, {"Link-Up 14x6 Moves 3", "0:05", "1 Your ghost", "16%"}},
    {27, {"Practice 2 Moves 3 Score 51 ↓ Lives 3", "3:16", "Tips 4 Shuffles 2"}},
    {28, {"Stage 1/11 Moves 4 Score 70 Lives 3", "3:56", "Tips 4 Shuffles 2"}},
    {32, {"Riddle 35 Moves 1 ↓ Tiles 16 Gravity ★★★"}},
    {35, {"Link-Up 8x6 Moves 5", "0:16", "1 Practised", "54%"}},
    {36, {"Sliding puzzle 3x3 Moves 6 0:13", "1 Casual", "35%"}},
};

START_TEST(an_unfinished_game_goes_on_where_it_was)
{
    database_from_dump(HOME_SAMPLE);
    go_on_with(unfinished[_i].id);
    for (int i = 0; i < COUNT_OF(unfinished[_i].texts) && unfinished[_i].texts[i]; i++)
        assert_shows_words(unfinished[_i].texts[i]);
}
END_TEST

START_TEST(a_photo_keeps_its_crop)
{
    write_png("holiday.png", (struct png_form){.width = 96, .height = 64}, quarters);
    database_from_dump(HOME_SAMPLE);
    database_run("UPDATE games SET picture = replace(picture, '/tmp/', './');"
                 "UPDATE settings SET value = replace(value, '/tmp/', './')");
    go_on_with(PHOTO_GAME);
    assert_shows_words("Sliding puzzle 4x4 Moves 4");
    assert_hides("Showing numbers");

    drive("", NULL);
    press("25");
    assert_shows_words("Picture ◂ holiday.png");
    press(DOWN DOWN DOWN DOWN DOWN "\r");
    assert_shows("Zoom 200%");
    ck_assert(place_shows((struct rect){15, 0, 14, 24}, " ━━━━━━━━━━━━ "));
}
END_TEST

START_TEST(a_host_keeps_its_players_and_their_games)
{
    database_from_dump(HOST_SAMPLE);
    assert_prints(
        ADMIN "players", "", 0,
        "name\tgames\tlast seen\tbanned\tkeys\n"
        "Ann\t5\t2026-12-27\tno\tSHA256:5oJlP7ekvdEnPaVoViY0oZn0LzJ5pDZj3qOSFHYC+HQ,"
        "SHA256:JmBKpMp5/l3s7c6KtKjqlyiHjofWBJ+HFvpBq9knOeA\n"
        "Bob\t4\t2026-12-27\tno\tSHA256:q9eEOAV4UC7nSd4Q0oSEPvxB+AWjOxKttHBDZMLqbxE\n"
        "Dan\t1\t2026-12-23\tyes\tSHA256:XHaDYs6XaekBu4tM8oPje6bWK+MrfIA47S4FTimB/ic\n"
        "Polite\t1\t2026-12-27\tno\tSHA256:nJhVu+HsRENvELzNgOKWpwW3VX35lze7eUC0Az3XtVM\n");
    assert_prints(ADMIN "games Ann", "", 0,
                  HISTORY_HEADER "11\tlink\t8x6\tplaying\t5\t7.625\t0\tyes\tnone\t0\t2026-12-27\n"
                                 "9\tslide\t3x3\twon\t48\t15.468\t0\tyes\tnone\t0\t2026-12-23\n"
                                 "3\triddle\t4x3\twon\t6\t0.000\t0\tno\tnone\t0\t2026-12-23\n"
                                 "2\tlink\t14x6\twon\t42\t41.405\t0\tyes\tnone\t0\t2026-12-23\n"
                                 "1\tlink\t8x6\twon\t24\t23.629\t0\tyes\tnone\t0\t2026-12-23\n");
    assert_prints(ADMIN "games Bob", "", 0,
                  HISTORY_HEADER "10\tlink\t8x6\twon\t24\t7.624\t0\tyes\tnone\t0\t2026-12-27\n"
                                 "6\tlink\t8x6\tplaying\t3\t6.905\t0\tno\tnone\t0\t2026-12-23\n"
                                 "5\tlink\t8x6\twon\t24\t30.918\t0\tyes\tnone\t0\t2026-12-23\n"
                                 "4\tlink\t8x6\twon\t24\t11.629\t0\tno\tnone\t0\t2026-12-23\n");
}
END_TEST

START_TEST(a_host_keeps_its_ban_and_its_fixed_name)
{
    database_from_dump(HOST_SAMPLE);
    guest_is_refused(guest_visit((struct visit){.key = "Dan"}), "banned");
    drive_as("Cat", "");
    press("5");
    assert_shows("Playing as Polite");
    press("4e\r");
    assert_shows("it cannot be changed");
}
END_TEST

START_TEST(a_host_keeps_its_leaderboards)
{
    database_from_dump(HOST_SAMPLE);
    drive_as("Ann", "");
    press("53");
    assert_shows_words("1 Bob 0:07.624 24");
    assert_shows_words("2 Ann (you) 0:23.629 24");
    assert_hides("Dan");
    press(RIGHT);
    assert_shows_words("1 Ann (you) 0:41.405 42");
    press(RIGHT RIGHT RIGHT);
    assert_shows_words("1 Polite 0:08.647 24");
    assert_shows_words("2 Ann (you) 0:15.468 48");
}
END_TEST

START_TEST(a_barred_game_stays_off_the_leaderboard)
{
    database_from_dump(HOST_SAMPLE);
    assert_prints(ADMIN "unrank 10", "", 0, "");
    drive_as("Ann", "");
    press("53");
    assert_shows_words("2 Bob 0:30.918 24");
}
END_TEST

START_TEST(a_joined_key_has_its_players_results_and_settings)
{
    database_from_dump(HOST_SAMPLE);
    drive_as("Laptop", "speed --size 2x2");
    assert_shows_words("single 1.650 1.650");
    drive_as("Laptop", "");
    press("18");
    assert_shows("★ 3/180");
    drive_as("Laptop", "");
    resize_to(80, 50);
    press("4");
    assert_shows_words("Let others watch ◂ off");
}
END_TEST

START_TEST(a_key_code_still_works_within_its_time)
{
    database_from_dump(HOST_SAMPLE);
    database_run("UPDATE key_codes SET made = 1000 * strftime('%s')");
    drive_as("Phone", "");
    press("55j\rVKMJMWRT\r");
    assert_shows("This key now plays as Bob.");
}
END_TEST

/* The computers' times also hold a room to the seeds that it derives for them. */
START_TEST(a_racer_whose_line_dropped_resumes_into_the_same_race)
{
    database_from_dump(HOST_SAMPLE);
    database_run("UPDATE rooms SET starts = 1000 * strftime('%s', 'now', '-10 minutes')"
                 " WHERE round > 0");
    drive_as("Ann", "resume");
    assert_shows_words("Link-Up 8x6 Moves 5");
    press(ESCAPE);
    assert_shows("Room PHNH");
    assert_shows_words("1. Bob 0:07.624");
    assert_shows_words("2. Computer A 0:52.463");
    assert_shows_words("3. Computer B 0:54.236");
    assert_shows_words("4. Computer C 0:58.803");
    assert_shows_words("5. Computer D 1:01.084");
    assert_shows_words("Ann (you) 20%");
    assert_shows("Computer in the free places: Casual");
}
END_TEST

START_TEST(a_private_room_stays_private)
{
    database_from_dump(HOST_SAMPLE);
    drive_as("Phone", "");
    press("51j\rSVZR\r");
    assert_shows("A private room");
    assert_shows("Sliding puzzle 3x3");
    assert_shows("Polite");
}
END_TEST

START_TEST(a_host_keeps_the_seed_of_its_day)
{
    database_from_dump(HOST_SAMPLE);
    /* Tomorrow as well, in case midnight passes. */
    database_run("REPLACE INTO daily_seeds SELECT strftime('%s') / 86400 + later, seed"
                 " FROM daily_seeds, (SELECT 0 AS later UNION SELECT 1)");
    drive_as("Bob", "daily link");
    ck_assert_str_eq(link_board_text(), "LQUSTTPEBNOTFQ/CCMECPUJADKDUS/MPHLOEJBLCQSGM/"
                                        "JRANGOQRSHRLUT/DIKPBFIKDEBRFO/AKNAGHMNHJIFIG");
}
END_TEST

START_TEST(ranked_wins_get_the_scores_that_their_events_earn)
{
    database_from_dump(HOME_SAMPLE);
    drive("", NULL);
    struct store *store = &driven.services.store;
    int scored = 0;
    for (int id = 1; id <= HOME_GAMES; id++) {
        struct opened_game opened;
        struct problem problem;
        int64_t points = query_one(
            store, "SELECT points FROM games WHERE id = ? AND game = 'link' AND over AND ranked",
            WITH(NUMBER(id)), -1);
        if (points < 0)
            continue;
        ck_assert(load_game(store, id, &opened, &problem));
        ck_assert_int_eq(points, opened.game.score.points);
        game_free(&opened.game);
        scored++;
    }
    ck_assert_int_ge(scored, 3);
}
END_TEST

Suite *store_version_2_suite(void)
{
    Suite *suite = suite_create("store/version_2");
    TCase *records = suite_add_live_case(suite, "records");
    tcase_add_loop_test(records, a_version_2_record_verifies_and_replays, 0, 2);

    TCase *home = suite_add_driven_case(suite, "home");
    tcase_add_loop_test(home, every_game_at_home_is_listed_and_exported_as_it_was, 0, 2);
    tcase_add_loop_test(home, results_and_settings_at_home_show_as_they_did, 0, COUNT_OF(pages));
    tcase_add_loop_test(home, an_unfinished_game_goes_on_where_it_was, 0, COUNT_OF(unfinished));
    tcase_add_test(home, a_photo_keeps_its_crop);
    tcase_add_test(home, ranked_wins_get_the_scores_that_their_events_earn);

    TCase *host = suite_add_hosted_case(suite, "host");
    tcase_add_test(host, a_host_keeps_its_players_and_their_games);
    tcase_add_test(host, a_host_keeps_its_ban_and_its_fixed_name);
    tcase_add_test(host, a_host_keeps_its_leaderboards);
    tcase_add_test(host, a_barred_game_stays_off_the_leaderboard);
    tcase_add_test(host, a_joined_key_has_its_players_results_and_settings);
    tcase_add_test(host, a_key_code_still_works_within_its_time);
    tcase_add_test(host, a_racer_whose_line_dropped_resumes_into_the_same_race);
    tcase_add_test(host, a_private_room_stays_private);
    tcase_add_test(host, a_host_keeps_the_seed_of_its_day);
    return suite;
}
