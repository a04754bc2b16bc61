/* Names and leaderboards. */
#include "base/array.h"
#include "core/modes/modes.h"
#include "host/guest.h"
#include "host/script.h"
#include "play/player_names.h"
#include "play/services/services.h"
#include "store/claims.h"
#include "store/host/codes.h"
#include "store/query.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/driver.h"

#include <string.h>
#include <unistd.h>

#define RUB_OUT_ALL "\177\177\177\177\177\177\177\177\177\177\177\177\177\177\177\177"
#define PASTED(text) "\033[200~" text "\033[201~"

static struct pty *arrive_as(const char *name, const char *command)
{
    struct pty *guest = guest_arrives_named(name);
    if (!command)
        return guest;
    guest_quits(guest);
    return guest_arrive(name, command);
}

START_TEST(a_name_stays_with_its_key)
{
    guest_quits(arrive_as("Ann", NULL));
    struct pty *ann = guest_arrive("Ann", NULL);
    guest_sees(ann, "Playing as Ann");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_assert(bob, pty_shows(bob, "Playing as ") && !pty_shows(bob, "Ann"));
}
END_TEST

START_TEST(a_name_is_unique_whatever_its_case)
{
    arrive_as("Ann", NULL);
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "54" RUB_OUT_ALL "aNN\r");
    guest_sees(bob, "Somebody else has that name");
    guest_types(bob, "e\r");
    guest_sees(bob, "Playing as aNNe");
}
END_TEST

static const struct {
    const char *typed, *name;
} names[] = {
    {"quick q", "quick q"},
    {"abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnop"},
    {"a一二三四五六七八九", "a一二三四五六七"},
    {"  a   b ", "a b"},
    {"\r \rz", "z"},
    {"a\001\a\xc2\x9b\033[31mb", "ab"},
    {"a\xe2\x80\xae\xe2\x80\xac\xe2\x81\xa7\xe2\x81\xa9\xe2\x80\x8f\xd8\x9cz", "az"},
    {"a\u200b\u200d\u0301\ufe0f\u00a0\u3164\u2028z", "az"},
    {"a\xff\xc0\x80z", "az"},
    {PASTED("one\r\n\033[2Jtwo\003"), "onetwo"},
    {"%s%n';--", "%s%n';--"},
};

START_TEST(a_name_is_narrow_and_only_what_shows_as_itself)
{
    char expected[100];
    struct pty *guest = guest_arrive("Ann", NULL);
    guest_types(guest, "54" RUB_OUT_ALL);
    guest_types(guest, names[_i].typed);
    guest_types(guest, "\r");
    guest_sees(guest, text_format(expected, sizeof expected, "Playing as %s", names[_i].name));
    ck_assert_int_eq(database_run("SELECT length(CAST(name AS BLOB)) FROM players"),
                     strlen(names[_i].name));
}
END_TEST

START_TEST(a_bad_name_in_the_database_does_not_reach_a_terminal)
{
    arrive_as("Ann", NULL);
    guest_wins_in("Ann", "link --level 1", 30);
    database_run("UPDATE players SET name = 'A' || char(27) || '[5m' || char(8238) || 'Z'");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "53");
    guest_sees(bob, "A?[5m?Z");
}
END_TEST

START_TEST(a_leaderboard_has_ranked_games_only_and_they_can_be_watched)
{
    arrive_as("Ann", NULL);
    guest_wins_in("Ann", "link --level 1", 30);
    guest_wins(arrive_as("Chooser", "link --level 1 --seed 1"), "Chooser");
    struct pty *helped = arrive_as("Helped", "link --level 1 --auto --speed 1000");
    guest_sees(helped, "★ Solved ★");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "53");
    guest_sees(bob, "Enter watch");
    guest_assert(bob, pty_shows(bob, "Ann"));
    guest_assert(bob, !pty_shows(bob, "Chooser") && !pty_shows(bob, "Helped"));
    guest_types(bob, "l");
    guest_sees(bob, "No ranked game yet");
    guest_types(bob, "h\r");
    guest_sees(bob, "Replay");

    struct pty *watcher = guest_arrive("Bob", "replay 1");
    guest_sees(watcher, "Replay");
    guest_is_refused(guest_visit((struct visit){.key = "Bob", .command = "replay 2"}),
                     "can be watched");
    watcher = guest_arrive("Chooser", "replay 2");
    guest_sees(watcher, "Replay");
}
END_TEST

START_TEST(a_daily_entry_is_watched_only_after_an_attempt_of_ones_own)
{
    const struct visit to_watch = {.key = "Bob", .command = "replay 1"};
    arrive_as("Ann", NULL);
    guest_wins_in("Ann", "daily link", 60);
    struct pty *bob = arrive_as("Bob", NULL);
    guest_types(bob, "53hhh");
    guest_sees(bob, "Link-Up, today's board");
    guest_sees(bob, "Ann");
    guest_types(bob, "\r");
    guest_sees(bob, "a daily one after you finish it");
    guest_is_refused(guest_visit(to_watch), "after you finish it");
    struct pty *attempt = guest_arrive("Bob", "daily link");
    guest_is_refused(guest_visit(to_watch), "after you finish it");
    guest_wins(attempt, "Bob");
    guest_types(bob, "\r");
    guest_sees(bob, "Replay");
}
END_TEST

START_TEST(settings_are_each_players_own)
{
    struct pty *ann = guest_arrive("Ann", NULL);
    guest_types(ann, "4l");
    guest_quits(ann);
    guest_quits(guest_arrive("Bob", NULL));
    ck_assert_int_eq(database_run("SELECT count(*) FROM settings"), 1);
    ck_assert_int_eq(database_run("SELECT player FROM settings"),
                     database_run("SELECT id FROM players WHERE key LIKE '% Ann'"));
}
END_TEST

static const struct {
    const char *name;
    bool is_allowed;
} lookalikes[] = {
    {"Ann Miller", false},      {"ann miller", false},   {"AnnMi11er", false},
    {"Аnn Мillеr", false},      {"Ａnn Miller", false},  {"Ánn_Miller.", false},
    {"Ann rniller", false},     {"𝐀nn MiIIer", false},   {"Admin", false},
    {"аdm1n 2", false},         {"the admin", false},    {"管理员", false},
    {"Bob (you)", false},       {"Bob （ｙ0u）", false}, {"Bob（你）", false},
    {"Bob [YOU]", false},       {"Anne Miller", true},   {"Badminton", true},
    {"Young Bob", true},        {"Наташа", true},        {"小明", true},
    {"Bob (UK)", true},         {"Your ghost", false},   {"Y0ur gh0st 2", false},
    {"你的影子", false},        {"--help", false},       {"Ghost-1", true},
    {"Badminton admin", false},
};

START_TEST(a_name_that_passes_for_another_is_refused)
{
    struct store store;
    struct rng rng = rng_seeded(1);
    ck_assert(store_open_hosted(&store, DATA_FOLDER) && players_sign_in(&store, "ann", &rng));
    ck_assert_pstr_eq(name_change(&store, "Ann Miller", false), NULL);
    ck_assert(players_sign_in(&store, "bob", &rng));
    ck_assert_int_eq(name_change(&store, lookalikes[_i].name, false) == NULL,
                     lookalikes[_i].is_allowed);
    store_close(&store);
}
END_TEST

START_TEST(a_pasted_solution_is_kept_but_not_ranked)
{
    struct text keys = {0};
    drive_as("Ann", _i ? "slide --level 3" : "link --level 4");
    struct script *script = script_new(&in_play()->game.rules);
    ck_assert_ptr_nonnull(script);
    while (script_moves_left(script) > 0)
        script_next(script, &keys);
    press(text_string(&keys));
    text_free(&keys);
    script_free(script);
    pass_time(5000);
    assert_shows("faster than hands can go");
    ck_assert_int_eq(database_run("SELECT status = 'won' AND NOT ranked FROM games"), 1);
    ck_assert_int_eq(database_run("SELECT count(*) FROM bests"), 0);
}
END_TEST

static int64_t count_with_usual_seed(void)
{
    char sql[100];
    struct rules usual =
        rules_for_day(PUZZLE_LINK, (int)database_run("SELECT max(day) FROM games"));
    return database_run(text_format(sql, sizeof sql,
                                    "SELECT count(*) FROM games WHERE head LIKE '%%seed %llu%%'",
                                    (unsigned long long)usual.seed));
}

START_TEST(a_host_has_daily_boards_of_its_own_unless_the_day_was_begun_without)
{
    bool was_begun = _i;
    struct pty *first =
        was_begun ? guest_run(0, 0, (const char *[]){lianpin_binary(), "daily", "link", NULL}, NULL)
                  : guest_arrive("Cat", "daily link");
    guest_sees(first, "q quit");
    guest_quits(first);
    guest_quits(guest_arrive("Ann", "daily link"));
    guest_quits(guest_arrive("Bob", "daily link"));
    ck_assert_int_eq(database_run("SELECT count(DISTINCT head) FROM games"), 1);
    ck_assert_int_eq(count_with_usual_seed(), was_begun ? 3 : 0);
}
END_TEST

static const char *show_code(struct pty *guest)
{
    static char code[16];
    int x;
    int y;
    guest_types(guest, "55\r");
    guest_sees(guest, "It works once");
    guest_assert(guest, pty_find(guest, "│ ", &x, &y));
    const char *row = strstr(pty_row(guest, y), "│") + strlen("│");
    return text_format(code, sizeof code, "%.9s", row + strspn(row, " "));
}

static void type_code(struct pty *guest, const char *code)
{
    char keys[64];
    guest_types(guest, text_format(keys, sizeof keys, RUB_OUT_ALL "%s\r", code));
}

START_TEST(a_code_gives_another_key_the_same_name_and_the_games_of_both)
{
    struct pty *ann = arrive_as("Ann", NULL);
    guest_wins_in("Ann", "link --level 1", 50);
    struct pty *laptop = arrive_as("Laptop", NULL);
    struct pty *other_window = guest_wins_in("Laptop", "link --level 1", 30);
    const char *code = show_code(ann);
    guest_types(laptop, "55j\r");
    type_code(laptop, code);
    guest_sees(laptop, "This key now plays as Ann.");
    guest_exits(other_window, 0);
    struct pty *later = guest_arrive("Laptop", NULL);
    guest_sees(later, "Playing as Ann");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games JOIN players ON players.id = player"),
                     2);
    ck_assert_int_eq(database_run("SELECT sum(games = 2 AND game = 2) = count(*) FROM bests"), 1);

    struct pty *thief = guest_arrive("Thief", NULL);
    guest_types(thief, "55j\r");
    type_code(thief, code);
    guest_sees(thief, "That code is wrong");
}
END_TEST

/* The ban comes while the player is at the prompt, and before the signal that ends the window. */
START_TEST(joining_a_fresh_key_sheds_neither_a_fixed_name_nor_a_ban)
{
    struct pty *rude = arrive_as("Rude", NULL);
    struct pty *fresh = arrive_as("Fresh", NULL);
    const char *code = show_code(fresh);
    guest_types(rude, "55j\r");
    database_run(_i ? "UPDATE players SET banned = 1 WHERE id = 1"
                    : "UPDATE players SET name = 'Polite', name_is_fixed = 1 WHERE id = 1");
    type_code(rude, code);
    guest_awaits_store(rude, "SELECT count(*) = 1 FROM players");
    if (_i) {
        guest_is_refused(rude, "banned");
        guest_is_refused(fresh, "banned");
    } else {
        ck_assert(database_run("SELECT name = 'Polite' AND name_is_fixed FROM players"));
    }
}
END_TEST

START_TEST(a_key_that_cannot_be_looked_up_is_told_why_and_is_no_new_player)
{
    guest_quits(guest_arrive("Ann", NULL));
    database_run("INSERT INTO more_keys VALUES ('ssh-ed25519 Laptop', 1)");
    database_damage("more_keys");
    guest_is_refused(guest_visit((struct visit){.key = "Laptop"}),
                     "cannot be used: database disk image is malformed");
    ck_assert_int_eq(database_run("SELECT count(*) FROM players"), 1);
}
END_TEST

START_TEST(a_code_runs_out_and_guessing_is_limited)
{
    const char *code = show_code(arrive_as("Ann", NULL));
    struct pty *guesser = guest_arrive("Guesser", NULL);
    guest_types(guesser, "55j\r");
    for (int i = 0; i < GUESSES_A_PLAYER; i++)
        type_code(guesser, "BBBBBBBB");
    type_code(guesser, code);
    guest_sees(guesser, "Too many wrong codes");
    database_run("UPDATE wrong_guesses SET made = made - 601000;"
                 "UPDATE key_codes SET made = made - 601000");
    type_code(guesser, code);
    guest_sees(guesser, "has run out");
    ck_assert_int_eq(database_run("SELECT count(*) FROM more_keys"), 0);
}
END_TEST

START_TEST(the_other_language_is_one_key_from_home)
{
    struct pty *ann = guest_visit((struct visit){.key = "Ann", .variable = "LANG=C"});
    guest_sees(ann, "t 中文");
    guest_types(ann, "t");
    guest_sees(ann, "t English");
    guest_types(ann, "t");
    guest_sees(ann, "Playing as");
}
END_TEST

START_TEST(a_key_does_not_wait_for_another_writer_and_its_move_is_stored_after)
{
    struct store store;
    struct pty *ann = guest_arrive("Ann", "slide --level 1");
    guest_sees(ann, "Par ");
    ck_assert(store_open_hosted(&store, DATA_FOLDER) && claim_writing(&store));
    guest_types(ann, "j");
    guest_sees(ann, "Moves 1 ");
    guest_assert(ann, !pty_shows(ann, "Not saving"));
    ck_assert_int_eq(query_one(&store, "SELECT count(*) FROM events", NULL, -1), 0);
    claim_end_writing(&store);
    if (_i)
        guest_loses_the_line(ann);
    else
        guest_awaits_store(ann, "SELECT count(*) FROM events");
    ck_assert_int_eq(query_one(&store, "SELECT count(*) FROM events", NULL, -1), 1);
    store_close(&store);
}
END_TEST

/* With more active players than the processors can animate for. */
static void fill_seats(int lock_file, int64_t last_input)
{
    const struct seat seat = {.activity.last_input = last_input};
    int many = 200 * (int)sysconf(_SC_NPROCESSORS_ONLN);
    ck_assert_int_ge(lseek(lock_file, 0, SEEK_END), 0);
    for (int i = 0; i < many; i++)
        ck_assert_int_eq(write(lock_file, &seat, sizeof seat), sizeof seat);
}

START_TEST(a_host_is_crowded_by_its_active_players_alone)
{
    struct services services;
    services_start(&services, 1, -1);
    ck_assert(store_open_hosted(&services.store, DATA_FOLDER));
    fill_seats(services.store.lock_file, 1000000);
    services_look_round(&services, 1001000);
    ck_assert(services.is_crowded);
    services_look_round(&services, 1100000);
    ck_assert(!services.is_crowded);
    services_free(&services);
}
END_TEST

START_TEST(speed_results_follow_a_key_that_is_joined)
{
    char keys[64];
    const char *code = show_code(guest_arrives_named("Ann"));
    drive_as("Laptop", "");
    database_run("INSERT INTO solves (player, category, made, single)"
                 " SELECT id, '2x2 keyboard', 0, 1650 FROM players WHERE key LIKE '% Laptop'");
    press(text_format(keys, sizeof keys, "55j\r%s\r", code));
    assert_shows("This key now plays as Ann.");
    drive_as("Ann", "speed --size 2x2");
    assert_shows("1.650");
}
END_TEST

START_TEST(a_crowded_host_gives_up_animation)
{
    bool is_crowded = _i;
    drive_as("Ann", "link --board AABB/");
    if (is_crowded)
        fill_seats(driven.services.store.lock_file, app_calendar(&driven));
    pass_time(10000);
    take("1,1-1,2");
    int64_t now = driven.display.now;
    bool wants_frame_soon = app_tick(&driven, now) < now + 100;
    ck_assert_int_eq(wants_frame_soon, !is_crowded);
}
END_TEST

Suite *host_players_suite(void)
{
    Suite *suite = suite_create("host/players");
    TCase *tests = suite_add_hosted_case(suite, "players");
    tcase_add_test(tests, a_name_stays_with_its_key);
    tcase_add_test(tests, a_name_is_unique_whatever_its_case);
    tcase_add_loop_test(tests, a_name_is_narrow_and_only_what_shows_as_itself, 0, COUNT_OF(names));
    tcase_add_test(tests, a_bad_name_in_the_database_does_not_reach_a_terminal);
    tcase_add_test(tests, a_leaderboard_has_ranked_games_only_and_they_can_be_watched);
    tcase_add_test(tests, a_daily_entry_is_watched_only_after_an_attempt_of_ones_own);
    tcase_add_test(tests, settings_are_each_players_own);
    tcase_add_loop_test(tests, a_name_that_passes_for_another_is_refused, 0, COUNT_OF(lookalikes));
    tcase_add_loop_test(tests, a_pasted_solution_is_kept_but_not_ranked, 0, 2);
    tcase_add_loop_test(tests, a_host_has_daily_boards_of_its_own_unless_the_day_was_begun_without,
                        0, 2);
    tcase_add_test(tests, a_code_gives_another_key_the_same_name_and_the_games_of_both);
    tcase_add_loop_test(tests, joining_a_fresh_key_sheds_neither_a_fixed_name_nor_a_ban, 0, 2);
    tcase_add_test(tests, a_key_that_cannot_be_looked_up_is_told_why_and_is_no_new_player);
    tcase_add_test(tests, a_code_runs_out_and_guessing_is_limited);
    tcase_add_test(tests, the_other_language_is_one_key_from_home);
    tcase_add_loop_test(tests, a_key_does_not_wait_for_another_writer_and_its_move_is_stored_after,
                        0, 2);
    tcase_add_test(tests, a_host_is_crowded_by_its_active_players_alone);
    tcase_add_test(tests, speed_results_follow_a_key_that_is_joined);
    tcase_add_loop_test(tests, a_crowded_host_gives_up_animation, 0, 2);
    return suite;
}
