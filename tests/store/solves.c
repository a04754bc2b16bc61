/* Stored speed solves: their averages, those of version 1.1, and a host's limits. */
#include "store/solves.h"
#include "base/array.h"
#include "base/rng.h"
#include "core/modes/modes.h"
#include "store/removal.h"
#include "store/saves.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <string.h>

enum {
    MOST_LISTED = 1100
};

static const struct solve_category two_by_two = {2, 2, HANDS_ON_KEYBOARD};
static struct store store;
static struct solve listed[MOST_LISTED];

/* Returns the id of its game. */
static int64_t add_solve(int64_t time)
{
    struct rules rules = rules_for_speed((struct rules){.width = 2, .height = 2});
    struct game scramble = game_of("1 2/0 3\n");
    struct event move = {.type = EVENT_MOVE, .time = time, .slide = SLIDE_LEFT};
    struct save save = {0};
    struct game game;
    if (time == DID_NOT_FINISH)
        move = (struct event){.type = EVENT_MOVE, .slide = SLIDE_DOWN};
    ck_assert(game_start(&game, &rules, &scramble.dealt));
    ck_assert_ptr_null(game_apply(&game, move));
    ck_assert(save_game(&store, &save, &game, "numbers", game.time, 1000));
    int64_t id = save.id;
    save_release(&store, &save, false);
    game_free(&game);
    game_free(&scramble);
    return id;
}

static int list(void)
{
    return solves_list_in(&store, two_by_two, 0, listed, COUNT_OF(listed));
}

/* Every stored figure is what the singles give when they are counted from the start. */
static void assert_averages_hold(void)
{
    struct solve_times counted = solve_times_empty();
    for (int i = list() - 1; i >= 0; i--) {
        solve_times_add(&counted, listed[i].times[SPAN_SINGLE]);
        for (enum span span = 0; span < SPAN_COUNT; span++)
            ck_assert_int_eq(listed[i].times[span], solve_times_current(&counted, span));
    }
    struct solve_times loaded = solves_load(&store, two_by_two, 0);
    ck_assert_mem_eq(loaded.best, counted.best, sizeof counted.best);
    ck_assert_mem_eq(&loaded.mean, &counted.mean, sizeof counted.mean);
}

START_TEST(averages_hold_whichever_solve_is_deleted)
{
    struct rng rng = rng_seeded(1);
    ck_assert(store_open(&store, DATA_FOLDER));
    for (int i = 0; i < 230; i++)
        add_solve(rng_below(&rng, 20) ? 1000 + rng_below(&rng, 9000) : DID_NOT_FINISH);
    for (int left = 230; left > 215; left--) {
        assert_averages_hold();
        ck_assert_int_eq(list(), left);
        ck_assert_ptr_null(removal_delete_solve(&store, listed[rng_below(&rng, left)].id));
    }
    store_close(&store);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 215);
    ck_assert_int_eq(database_run("SELECT count(*) FROM events"), 215);
}
END_TEST

START_TEST(the_solves_of_version_1_1_stay_in_every_list_best_and_average)
{
    database_from_dump("database-2-home.sql");
    const char *printed = run_lianpin("history --solves", "").out;
    ck_assert(text_starts_with(printed, "id\tsize\tinput\tseconds\tmoves\tdate\n"
                                        "-\t3x3\tpointer\t11.131\t-\t2026-12-24\n"
                                        "-\t2x2\tkeyboard\t1.231\t-\t2026-12-24\n"));
    ck_assert_ptr_nonnull(strstr(printed, "-\t2x2\tkeyboard\tDNF\t-\t2026-12-24\n"));

    ck_assert(store_open(&store, DATA_FOLDER));
    ck_assert_int_eq(list(), 101);
    assert_averages_hold();
    ck_assert_int_eq(add_solve(700), 39);
    ck_assert_ptr_null(removal_delete_solve(&store, 1));
    ck_assert_int_eq(list(), 101);
    assert_averages_hold();
    store_close(&store);

    drive("", NULL);
    press("3\t\t" DOWN "\r");
    assert_shows("single          0.700       0.659");
    assert_shows("Only the time of this solve was kept.");
}
END_TEST

START_TEST(every_older_database_takes_solves)
{
    static const char *const samples[] = {"database-1.sql", "database-2-home.sql",
                                          "database-2-host.sql"};
    database_from_dump(samples[_i]);
    ck_assert(store_open(&store, DATA_FOLDER));
    int64_t game = add_solve(1500);
    /* This is how a 1.1 that is still running writes. */
    database_run("INSERT INTO solves VALUES (NULL, 0, '2x2 keyboard', 5, 900, NULL, NULL, NULL)");
    ck_assert_int_ge(list(), 2);
    ck_assert_int_eq(listed[0].game, 0);
    ck_assert_int_eq(listed[1].game, game);
    store_close(&store);
}
END_TEST

START_TEST(a_host_keeps_a_thousand_solves_and_the_bests)
{
    ck_assert(store_open_hosted(&store, DATA_FOLDER));
    int64_t best = add_solve(500);
    for (int i = 0; i < 1150; i++)
        add_solve(1000 + i);
    struct solve_times times = solves_load(&store, two_by_two, 0);
    ck_assert_int_eq(list(), MOST_SOLVES_A_CATEGORY + SPAN_COUNT);
    ck_assert_int_eq(listed[list() - 1].game, best);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), list());
    ck_assert_int_eq(times.best[SPAN_5], 1001);

    /* The solves that made the best ao12 are forgotten, so it cannot be worked out again. */
    ck_assert_ptr_null(removal_delete_solve(&store, listed[list() - 2].id));
    ck_assert_int_eq(solves_load(&store, two_by_two, 0).best[SPAN_12], times.best[SPAN_12]);
    store_close(&store);
}
END_TEST

START_TEST(pruning_leaves_every_time_and_the_moves_of_the_best)
{
    ck_assert(store_open_hosted(&store, DATA_FOLDER));
    add_solve(2000);
    int64_t best = add_solve(1000);
    add_solve(3000);
    ck_assert_int_eq(removal_prune(&store, 2000), 2);
    ck_assert_int_eq(list(), 3);
    ck_assert_int_eq(listed[1].game, best);
    store_close(&store);
}
END_TEST

Suite *store_solves_suite(void)
{
    Suite *suite = suite_create("store/solves");
    TCase *tests = suite_add_driven_case(suite, "solves");
    tcase_add_test(tests, averages_hold_whichever_solve_is_deleted);
    tcase_add_test(tests, the_solves_of_version_1_1_stay_in_every_list_best_and_average);
    tcase_add_loop_test(tests, every_older_database_takes_solves, 0, 3);
    tcase_add_test(tests, a_host_keeps_a_thousand_solves_and_the_bests);
    tcase_add_test(tests, pruning_leaves_every_time_and_the_moves_of_the_best);
    return suite;
}
