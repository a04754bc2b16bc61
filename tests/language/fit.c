/* Every screen fits 80x24 with nothing cut short, in English and in Chinese. */
#include "base/array.h"
#include "picture/samples.h"
#include "play/player_names.h"
#include "store/host/rooms.h"
#include "suites.h"
#include "support/require.h"
#include "support/stored.h"
#include "system/language.h"
#include "ui/driver.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    LANGUAGES = 2,
    WAIT_MS = 1000
};

#define WIDEST_NAME "一二三四五六七八"
#define LOSABLE "ABA.CD/BAA.CD"
#define NEARLY_SOLVED "1 2 3/4 5 6/0 7 8"

static const struct host host = {"host", "ssh-ed25519 AAAA", 10, 3600};

static void assert_fits(void)
{
    REQUIRE(driven.display.canvas.overflows == 0 && app_is_showing(app_top_screen(&driven)),
            "this does not fit:\n%.3500s", screen_text());
}

/* Looks at the screen after each key. A ~ lets a second pass. */
static void tour(const char *keys)
{
    for (assert_fits(); *keys; keys++) {
        if (*keys == '~')
            pass_time(WAIT_MS);
        else
            press((const char[]){*keys, '\0'});
        assert_fits();
    }
}

/* Proves where a tour has come, by the first words of a message, up to a conversion. */
static void assert_at(const char *message)
{
    char text[LINE_BYTES];
    const char *shown = _(message);
    shown += strspn(shown, "%d");
    text_format(text, sizeof text, "%.*s", (int)strcspn(shown, "%{"), shown);
    assert_shows(text);
    assert_fits();
}

static void start(int run, const char *command, const char *board, bool is_hosted)
{
    char line[LINE_BYTES];
    text_format(line, sizeof line, "%s --lang %s", command, run % LANGUAGES ? "zh" : "en");
    if (is_hosted)
        drive_hosted(host, line);
    else
        drive(line, board);
    assert_shows(run % LANGUAGES ? "q 退出" : "q quit");
}

static const struct {
    const char *command, *board, *keys, *end;
    bool has_games;
} tours[] = {
    {"", NULL, "jlljhhjll", "Settings", false},
    {"", NULL, "jlljhhjll", "Continue", true},
    {"", NULL, "1~l~j~h~", "Choose a level", true},
    {"", NULL, "2~l~j~h~", "Choose a level", true},
    {"", NULL, "15hjhjhjllllllllllllljlllllllllljllllj", "Custom game", false},
    {"", NULL, "25hjhjlllllllljlllllllllj", "Custom game", false},
    {"", NULL, "25kk\r", "Choose a picture", false},
    {"", NULL, "4lllljljljljljljllljljljljljlj", "Settings", false},
    {"", NULL, "3", "Progress", false},
    {"", NULL, "3jj", "Avg 12", true},
    {"", NULL, "18ljljljljlj\r?", "Help", false},
    {"riddle 1", NULL, "faa2tca1ab1bb1~e~l~", "Review", false},
    {"", NULL, "16kjl\r\033", "Today's board is begun.", false},
    {"", NULL, "10k\r?", "Help", true},
    {"", NULL, "3\t", "No games yet.", false},
    {"", NULL, "3\tjj", "unfinished", true},
    {"", NULL, "1lljjjjjjj", "Choose a level", true},
    {"", NULL, "2lljjjjj7jjjjjjllll", "Race the computer", true},
    {"link --level 4 --rival 1", NULL, "~~~~~~t", "Beginner", false},
    {"slide --level 3 --rival 5", NULL, "~~~~~~", "Expert", false},
    {"slide --level 1 --rival best", NULL, "~~~~~~", "Your ghost", true},
    {"link", NULL, "?", "Help", false},
    {"slide --level 1", NULL, "?", "Help", false},
    {"link --level 1 --seed 1", NULL, "tfaa\177\033+-.~.~onrxxuybp", "Paused", false},
    {"link --size 30x16 --shift middle-column --seed 1", NULL, "o~~", "take over", false},
    {"link", LOSABLE, "ll j ~tbo", "take over", false},
    {"link", "ABA/BAA", "ll j ~", "No pair is left. Undo with {undo}, or shuffle with {shuffle}.",
     false},
    {"link", "AB/BA", "tbo~", "lost", false},
    {"link", "AAA/", "x", "lost", false},
    {"link", LOSABLE, "o~~~~~~~~", "Not ranked:", false},
    {"link", "ABA/BAA", "ll j e~\t", "Review", false},
    {"slide --level 1 --seed 1", NULL, "vvmtjnr.~o~p", "Paused", false},
    {"slide --seed 1", NULL, "ggg>~~~>~~~+~", "whole step", false},
    {"slide --size 16x16 --seed 1 --method", NULL, "mom~", "take over", false},
    {"slide --size 16x16 --seed 1", NULL, "mj", "Moves %d", false},
    {"slide", NEARLY_SOLVED, "~h~h~~", "Not ranked:", false},
    {"slide", NEARLY_SOLVED, "h~jklhh~~e~\t\t\r~\033\to~?\033\033", "Review", false},
    {"speed", NULL, "j~tc\033 \t#e?", "Help", false},
    {"speed --size 16x16", NULL, "jc\t", "Last twelve", false},
    {"daily slide --auto --speed 1000", NULL, "~~~~~", "Next board at %s.", false},
    {"daily link", NULL, "t", "Daily", false},
    {"arcade --seed 1", NULL, "tuxxp", "Paused", false},
    {"replay 1", NULL, "~o.~e~\t", "Review", true},
    {"replay 2", NULL, "~o.~e~\t", "Review", true},
    {"replay 3 --speed 1000", NULL, "~~", "Replay", true},
};

START_TEST(choosing_a_photo_fits)
{
    write_png("photo.png", (struct png_form){.width = 30, .height = 20}, quarters);
    start(_i, "", NULL, false);
    tour("25kk\rphx\177~\r++~");
    assert_at("reset");
    tour("\r");
    assert_at("Move and zoom it…");
}
END_TEST

START_TEST(a_tour_fits)
{
    int index = _i / LANGUAGES;
    if (tours[index].has_games)
        database_from_sample();
    start(_i, tours[index].command, tours[index].board, false);
    tour(tours[index].keys);
    assert_at(tours[index].end);
}
END_TEST

START_TEST(every_lesson_fits)
{
    static const int pairs[][4] = {{2, 1, 2, 4}, {1, 1, 3, 3}, {1, 1, 3, 5}, {1, 1, 1, 4},
                                   {1, 2, 1, 3}, {2, 2, 2, 3}, {1, 1, 2, 4}, {1, 4, 2, 1}};
    start(_i, "", NULL, false);
    tour("1i");
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        click_tile(pairs[i][0], pairs[i][1]);
        click_tile(pairs[i][2], pairs[i][3]);
        tour("~");
    }
    tour("fac1~");
    assert_at("That is all there is to it");
    tour("\033\0332i");
    while (!game_is_over(&in_play()->game))
        tour((const char[]){"kjhl"[in_play()->aids.advisor.guide.step.moves[0]], '~', '\0'});
    assert_at("That is all there is to it");
}
END_TEST

static void clear_board(struct rules rules)
{
    struct link_plan proof;
    union board board;
    rules_deal(&rules, &board, &proof);
    for (int i = 0; i < proof.count; i++) {
        click_pair(proof.moves[i]);
        assert_fits();
    }
    tour("~");
}

START_TEST(a_whole_arcade_run_fits)
{
    start(_i, "arcade --no-animation", NULL, false);
    for (int stage = 0; stage < ARCADE_STAGES; stage++) {
        /* The coach takes the most time, and its mark needs the most room on the last stage. */
        turn(SETTING_COACH, stage == ARCADE_STAGES - 1);
        clear_board(arcade_stage_rules(in_play()->game.rules.seed, stage));
        assert_at(stage < ARCADE_STAGES - 1 ? "Longest combo: %d" : "A new high score!");
        tour("\r");
    }
    tour("n");
    pass_time(arcade_stages[0].bar_ms);
    assert_at("Game over");
    tour("\0333");
    assert_at("High scores:");
}
END_TEST

START_TEST(progress_and_the_list_of_games_fit_the_longest_names)
{
    start(_i, "link --size 10x10 --shift middle-column --no-animation", NULL, false);
    clear_board(in_play()->game.rules);
    assert_at("A new best time!");
    tour("\0333");
    assert_at("middle-column");
    tour("\0333\t");
    assert_at("won");
}
END_TEST

START_TEST(a_hosts_menus_fit)
{
    start(_i, "link --level 1 --no-animation", NULL, true);
    pass_time(30000);
    ck_assert(!name_change(&driven.services.store, WIDEST_NAME, false));
    clear_board(in_play()->game.rules);
    tour("\03354");
    assert_at("Your name");
    tour("\r5\r");
    assert_at("It works once, within %d minutes.");
    tour("j\rx\r");
    assert_at("That code is wrong, or has run out.");
    tour("\033\0333");
    assert_shows(WIDEST_NAME);
    tour("llllllllll");
    assert_at("No ranked game yet. Be the first.");
    tour("\0332");
    assert_at("Nobody else is playing just now.");
    tour("\0331khkljjj\rx\r");
    assert_at("No room has that code.");
    tour("\033k\r\r");
    assert_at("Waiting for a second player.");
}
END_TEST

/* Presence is a lock, which only another process can see. Returns a pipe: closing it ends the
 * rival. */
static int start_ready_rival(enum puzzle puzzle, int level)
{
    int ready[2];
    int stay[2];
    char byte = 0;
    ck_assert(pipe(ready) == 0 && pipe(stay) == 0);
    if (fork() == 0) {
        struct store store = NO_STORE;
        struct rng rng = rng_seeded(2);
        close(stay[1]);
        bool is_in = store_open_hosted(&store, host.folder) &&
                     players_sign_in(&store, "rival", &rng) &&
                     !name_change(&store, WIDEST_NAME, false);
        int64_t room =
            is_in ? room_create(&store, puzzle, level, false, &rng, 1000LL * time(NULL)) : 0;
        _exit(!room_join(&store, room) || !room_set_ready(&store, room, 1000LL * time(NULL)) ||
              write(ready[1], &byte, 1) != 1 || read(stay[0], &byte, 1) != 0);
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    close(stay[0]);
    return stay[1];
}

START_TEST(a_race_fits_on_every_level)
{
    enum puzzle puzzle = (enum puzzle)(_i / LANGUAGES / LEVEL_COUNT);
    int rival = start_ready_rival(puzzle, _i / LANGUAGES % LEVEL_COUNT + 1);
    start(_i, "--no-animation", NULL, true);
    tour("51");
    assert_at("Open rooms");
    tour("jj\r");
    assert_at("ready");
    tour("\r");
    assert_at("Get ready");
    tour("~~~~t");
    assert_shows(_i % LANGUAGES ? _("that key does not work in a race")
                                : "That key does not work in a race.");
    tour("\033");
    assert_at("Back to the race");
    tour("\r");
    if (puzzle == PUZZLE_LINK) {
        clear_board(in_play()->game.rules);
        assert_at("rematch");
        tour("\r");
        assert_at("Finishing order");
    }
    close(rival);
}
END_TEST

Suite *language_fit_suite(void)
{
    Suite *suite = suite_create("language/fit");
    TCase *tests = suite_add_driven_case(suite, "fit");
    tcase_add_loop_test(tests, choosing_a_photo_fits, 0, LANGUAGES);
    tcase_add_loop_test(tests, a_tour_fits, 0, LANGUAGES * COUNT_OF(tours));
    tcase_add_loop_test(tests, every_lesson_fits, 0, LANGUAGES);
    tcase_add_loop_test(tests, a_whole_arcade_run_fits, 0, LANGUAGES);
    tcase_add_loop_test(tests, progress_and_the_list_of_games_fit_the_longest_names, 0, LANGUAGES);
    tcase_add_loop_test(tests, a_hosts_menus_fit, 0, LANGUAGES);
    tcase_add_loop_test(tests, a_race_fits_on_every_level, 0,
                        LANGUAGES * LEVEL_COUNT * PUZZLE_COUNT);
    return suite;
}
