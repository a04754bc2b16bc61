/* What upkeep may remove, and what only one window may begin. */
#include "store/removal.h"

#include "base/array.h"
#include "core/modes/riddle.h"
#include "host/guest.h"
#include "play/opening.h"
#include "store/query.h"
#include "store/results.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/driver.h"

#include <inttypes.h>
#include <string.h>

enum {
    PLAYERS = 2,
    FIRST_DAY = 20000,
    DAYS = 8,
    RIDDLES = 3,
    GAMES = 150,
    HISTORIES = 20,
};

static struct rules riddle_rules(int number)
{
    struct rules rules;
    union board board;
    ck_assert(riddle_set_up(number, &rules, &board));
    return rules;
}

static struct rules any_rules(struct rng *rng)
{
    enum puzzle puzzle = (enum puzzle)rng_below(rng, PUZZLE_COUNT);
    struct rules daily = rules_for_day(puzzle, FIRST_DAY + rng_below(rng, DAYS));
    switch (rng_below(rng, 8)) {
    case 0:
    case 1:
        return arcade_rules();
    case 2:
        return riddle_rules(1 + rng_below(rng, RIDDLES));
    case 3:
    case 4:
        return daily;
    case 5:
        /* As 1.1 stored a race against a daily game's ghost. */
        daily.against.ghost = 1;
        return daily;
    default:
        return rules_for_level(puzzle, 1 + rng_below(rng, 2));
    }
}

/* Only the summary, which is all that results are read from. The figures are few, so many tie. Each
 * game is as long as a player's whole quota, so that the quota takes all that it may. */
static void add_any_game(struct store *store, struct rng *rng)
{
    char category[CATEGORY_BYTES];
    struct rules rules = any_rules(rng);
    bool is_arcade = rules.mode == &arcade_mode;
    bool is_over = rng_below(rng, 4) > 0;
    bool is_ranked = !rules.mode->never_ranked && !rules.against.ghost && rng_below(rng, 3) > 0;
    bool is_auto_solved = !is_ranked && rng_below(rng, 3) == 0;
    int moves = rng_below(rng, is_arcade ? 800 : 12);
    int clock = rng_below(rng, 12);
    int score = is_arcade ? rng_below(rng, 12) : 0;
    int points = is_arcade ? score : rng_below(rng, 12);
    int touched = rng_below(rng, 100);
    int player = 1 + rng_below(rng, PLAYERS);
    int64_t id = query_one(
        store,
        "INSERT INTO games (player, head, picture, game, width, height, shift, category, day,"
        " number, ghost, length) VALUES (?, '', '', ?, ?, ?, 'none', ?, ?, ?, ?, ?) RETURNING id",
        WITH(NUMBER(player), TEXT(rules_game_name(&rules)), NUMBER(rules.width),
             NUMBER(rules.height), TEXT(category_name(category, &rules)), NUMBER(rules.day),
             NUMBER(rules.number), NUMBER(rules.against.ghost), NUMBER(MOST_EVENTS_A_PLAYER)),
        0);
    ck_assert(
        query_run(store,
                  "UPDATE games SET over = ?1, status = iif(?1, 'won', 'playing'),"
                  " ranked = ? AND NOT barred, auto_solved = ?, moves = ?, clock = ?,"
                  " score = ?, points = ?, touched = ? WHERE id = ?",
                  WITH(NUMBER(is_over), NUMBER(is_ranked), NUMBER(is_auto_solved), NUMBER(moves),
                       NUMBER(clock), NUMBER(score), NUMBER(points), NUMBER(touched), NUMBER(id))));
    ck_assert(!is_over || results_enter(store, id));
}

static void describe_bests(struct text *out, struct store *store, struct rules rules)
{
    struct results results = results_for(store, &rules);
    struct game_summary best;
    ck_assert(!results.games || history_find(store, results.best_game, &best));
    text_addf(out, " best %" PRId64 " in %d, %d points;", results.best, results.fewest_moves,
              results_best_score(store, &rules));
}

static void describe_days(struct text *out, struct store *store, enum puzzle puzzle)
{
    enum daily_outcome outcomes[DAYS];
    history_daily_outcomes(store, puzzle, FIRST_DAY, outcomes, DAYS);
    for (int i = 0; i < DAYS; i++) {
        struct rules rules = rules_for_day(puzzle, FIRST_DAY + i);
        text_addf(out, " %d/%d/%" PRId64, history_streak(store, rules.day), outcomes[i],
                  history_attempt_in_hand(store, &rules));
    }
}

/* All that the players have achieved, read as the screens read it. */
static struct text achievements(struct store *store)
{
    struct text out = {0};
    for (store->player = 1; store->player <= PLAYERS; store->player++) {
        int scores[HIGH_SCORES];
        int stars[RIDDLE_COUNT + 1];
        text_addf(&out, "\nlatest %" PRId64 ", stage %d, stars %d, scores", history_last(store),
                  arcade_stages_reached(history_most_moves(store, arcade_mode.game_name)),
                  results_stars(store, stars));
        for (int i = results_high_scores(store, scores, HIGH_SCORES); i > 0; i--)
            text_addf(&out, " %d", scores[i - 1]);
        describe_bests(&out, store, arcade_rules());
        for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
            describe_bests(&out, store, rules_for_level(puzzle, 1));
            describe_bests(&out, store, rules_for_level(puzzle, 2));
            describe_days(&out, store, puzzle);
        }
        for (int number = 1; number <= RIDDLES; number++) {
            struct rules rules = riddle_rules(number);
            text_addf(&out, " riddle %" PRId64, history_attempt_in_hand(store, &rules));
        }
    }
    return out;
}

static void assert_achievements(struct store *store, const struct text *expected)
{
    struct text found = achievements(store);
    ck_assert_str_eq(text_string(&found), text_string(expected));
    text_free(&found);
}

START_TEST(upkeep_changes_nothing_that_a_player_has_achieved)
{
    static const char counted[] = "SELECT total(games) FROM bests";
    struct rng rng = rng_seeded((uint64_t)_i);
    struct store store;
    ck_assert(store_open_hosted(&store, DATA_FOLDER) && transaction_begin(&store));
    for (int i = 0; i < GAMES; i++)
        add_any_game(&store, &rng);
    ck_assert(
        transaction_end(&store, query_run(&store, "INSERT INTO stars VALUES (1, 1, 2)", NULL)));
    struct text before = achievements(&store);

    if (_i % 2)
        ck_assert_int_gt(removal_prune(&store, 50 + rng_below(&rng, 100)), 0);
    assert_achievements(&store, &before);
    for (store.player = 1; store.player <= PLAYERS; store.player++)
        ck_assert_int_gt(removal_make_room(&store), 0);
    assert_achievements(&store, &before);

    /* The games that are left bear the bests out. */
    int64_t count = query_one(&store, counted, NULL, -1);
    ck_assert(results_rebuild(&store, 1) && results_rebuild(&store, 2));
    assert_achievements(&store, &before);
    ck_assert_int_eq(query_one(&store, counted, NULL, -2), count);
    text_free(&before);
    store_close(&store);
}
END_TEST

static struct services windows[2];
static struct opened_game games[2];
static struct game_request request;

static void open_in_window(int window)
{
    struct problem problem = {0};
    int64_t now = (int64_t)FIRST_DAY * MS_A_DAY;
    ck_assert_msg(open_game(&windows[window], &request, now, &games[window], &problem), "%s",
                  problem.message);
}

/* The first window has looked, has found no attempt, and is about to write. */
static int let_the_other_window_in(unsigned event, void *context, void *statement, void *sql)
{
    (void)event, (void)context, (void)statement;
    if (strcmp(sql, "BEGIN IMMEDIATE") == 0 && !games[1].save.id)
        open_in_window(1);
    return 0;
}

START_TEST(the_window_that_loses_a_race_for_an_attempt_takes_it_over)
{
    request = (struct game_request){_i ? FROM_RIDDLE : FROM_DAILY, .rules.number = 1};
    for (int i = 0; i < 2; i++) {
        services_start(&windows[i], 1, -1);
        ck_assert(store_open(&windows[i].store, DATA_FOLDER));
    }
    sqlite3_trace_v2(windows[0].store.database, SQLITE_TRACE_STMT, let_the_other_window_in, NULL);
    open_in_window(0);
    ck_assert_int_eq(query_one(&windows[0].store, "SELECT count(*) FROM games", NULL, 0), 1);
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(games[i].save.id, 1);
        save_check_holder(&windows[i].store, &games[i].save);
        ck_assert_int_eq(games[i].save.is_taken_over, i == 1);
        game_free(&games[i].game);
        services_free(&windows[i]);
    }
}
END_TEST

START_TEST(connections_at_the_same_moment_share_one_daily_attempt)
{
    struct pty *guests[3];
    for (int i = 0; i < COUNT_OF(guests); i++)
        guests[i] = guest_visit((struct visit){.key = "Ann", .command = "daily slide"});
    for (int i = 0; i < COUNT_OF(guests); i++)
        guest_sees(guests[i], "q quit");
    guest_awaits_store(guests[0], "SELECT count(*) FROM games WHERE picture <> ''");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 1);
}
END_TEST

#define COPY_OF_THE_DAILY                                                                          \
    "INSERT INTO games (player, head, picture, game, width, height, shift, category, day, ranked)" \
    " SELECT player, head, picture, game, width, height, shift, category, day, 1"                  \
    " FROM games WHERE id = 2"

START_TEST(a_pair_of_first_attempts_upgrades_as_it_is_and_no_new_pair_is_ranked)
{
    database_from_dump(_i ? "database-2-host.sql" : "database-1.sql");
    database_run("UPDATE games SET day = 20000, ranked = 1 WHERE id = 2;" COPY_OF_THE_DAILY);
    int64_t ranked = database_run("SELECT sum(ranked) FROM games");
    drive_as("Ann", "");
    assert_hides("Not saving");
    ck_assert_int_eq(database_run("SELECT sum(ranked AND NOT barred) FROM games"), ranked);
    /* This is how a release that is still running would add one. */
    database_run(COPY_OF_THE_DAILY);
    ck_assert_int_eq(database_run("SELECT barred FROM games ORDER BY id"), 1);
}
END_TEST

Suite *store_removal_suite(void)
{
    Suite *suite = suite_create("store/removal");
    TCase *tests = suite_add_hosted_case(suite, "removal");
    tcase_add_loop_test(tests, upkeep_changes_nothing_that_a_player_has_achieved, 0, HISTORIES);
    tcase_add_loop_test(tests, the_window_that_loses_a_race_for_an_attempt_takes_it_over, 0, 2);
    tcase_add_test(tests, connections_at_the_same_moment_share_one_daily_attempt);
    tcase_add_loop_test(tests, a_pair_of_first_attempts_upgrades_as_it_is_and_no_new_pair_is_ranked,
                        0, 2);
    return suite;
}
