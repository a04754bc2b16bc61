/* Records: round trips, tampering, and the commands that print and check them. */
#include "base/array.h"
#include "base/rng.h"
#include "core/link/path.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "core/ranking.h"
#include "core/recipe.h"
#include "store/saves.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SLIDE_HEAD "lianpin 1\ngame slide\nboard 1 2 3/4 5 6/0 7 8\n"

static struct rules any_rules(struct rng *rng, int round)
{
    struct rules rules =
        rules_for_level(round % 2 ? PUZZLE_SLIDE : PUZZLE_LINK, 1 + rng_below(rng, 2));
    if (round % 10 == 0) {
        rules = arcade_rules();
    } else if (rules.puzzle == PUZZLE_LINK) {
        rules.shift = (enum link_shift)rng_below(rng, SHIFT_COUNT);
        rules.shape = (enum link_shape)rng_below(rng, SHAPE_COUNT);
        rules.kinds = rng_below(rng, 5);
    } else {
        rules.walks = rng_below(rng, 2);
        rules.walk = rules.walks ? 1 + rng_below(rng, 50) : 0;
    }
    rules.seed = rng_next(rng);
    return rules;
}

/* Events that the game refuses are simply passed over. */
static void play_anything(struct rng *rng, struct game *game)
{
    struct link_pair pairs[LINK_MAX_PAIRS];
    struct link_board shuffled;
    struct event event = {.time = game->time + rng_below(rng, 900),
                          .type = rng_below(rng, 4) ? EVENT_MOVE
                                                    : (enum event_type)rng_below(rng, EVENT_STAGE),
                          .slide = (enum slide_move)rng_below(rng, SLIDE_NO_MOVE)};
    if (game->rules.puzzle == PUZZLE_LINK) {
        int count = link_list_pairs(&game->board.link, pairs, COUNT_OF(pairs));
        if (count > 0)
            event.pair = pairs[rng_below(rng, count)];
        if (event.type == EVENT_SHUFFLE && game->board.link.tiles > 0) {
            shuffled = game_shuffled(game);
            event.board = &shuffled;
        }
    }
    game_apply(game, event);
}

static void assert_same_game(const struct game *game, const struct game *other)
{
    char *record = record_of(game);
    char *other_record = record_of(other);
    ck_assert(strcmp(record, other_record) == 0);
    ck_assert(boards_equal(game->rules.puzzle, &game->board, &other->board));
    ck_assert_int_eq(game->moves, other->moves);
    ck_assert_int_eq(game->step_count, other->step_count);
    ck_assert_int_eq(game->score.points, other->score.points);
    ck_assert_pstr_eq(unranked_reason(game), unranked_reason(other));
    free(record);
    free(other_record);
}

START_TEST(random_games_come_back_from_text_and_from_the_database)
{
    struct rng rng = rng_seeded(5);
    struct store store;
    ck_assert(store_open(&store, DATA_FOLDER));
    for (int round = 0; round < 60; round++) {
        struct rules rules = any_rules(&rng, round);
        struct save save = {0};
        struct opened_game loaded;
        struct problem problem;
        struct game game;
        union board board;
        rules_deal(&rules, &board, NULL);
        ck_assert(game_start(&game, &rules, &board));
        for (int i = 0; i < 60; i++) {
            play_anything(&rng, &game);
            if (i % 20 == 19)
                ck_assert(save_game(&store, &save, &game, "", game.time, round));
        }
        ck_assert_int_gt(game.event_count, 0);
        char *record = record_of(&game);
        struct game read = game_of(record);
        assert_same_game(&game, &read);
        ck_assert(load_game(&store, save.id, &loaded, &problem));
        assert_same_game(&game, &loaded.game);
        free(record);
        game_free(&game);
        game_free(&read);
        game_free(&loaded.game);
    }
    store_close(&store);
}
END_TEST

static void assert_illegal(const char *record, const char *cause)
{
    struct command_result result = run_lianpin("verify", record);
    ck_assert_msg(result.status == 1 && strstr(result.err, cause), "exit %d, and no \"%s\" in: %s",
                  result.status, cause, result.err);
    ck_assert_str_eq(result.out, "");
}

START_TEST(each_tampered_move_is_refused_by_its_number_and_line)
{
    char *record = read_format_sample("link-1.record");
    int line = 1;
    int move = 0;
    for (char *at = record; *at; line += *at++ == '\n') {
        if (strncmp(at, " move ", strlen(" move ")) != 0)
            continue;
        char cause[60];
        char *row = at + strlen(" move ");
        char honest = *row;
        *row = '7'; /* on the ring, where no tile is */
        assert_illegal(record,
                       text_format(cause, sizeof cause, "line %d: move %d is", line, ++move));
        *row = honest;
    }
    ck_assert_int_eq(move, 26);
    free(record);
}
END_TEST

static const struct {
    const char *file, *honest, *forged, *cause;
} forgeries[] = {
    {"slide-1.record", "2211 move R", "2211 move D", "move 3 is illegal"},
    {"slide-1.record", "3022 move", "1022 move", "move 4 is illegal: the clock runs backwards"},
    {"slide-1.record", "seed 7", "seed 8", "not the board that the seed deals"},
    {"link-1.record", "shuffle ...G", "shuffle ...A", "'shuffle' after move 6"},
    {"link-1.record", "4425 undo", "4425 redo", "nothing to redo"},
};

START_TEST(a_forgery_is_named)
{
    char *record = read_format_sample(forgeries[_i].file);
    char *place = strstr(record, forgeries[_i].honest);
    ck_assert_ptr_nonnull(place);
    memcpy(place, forgeries[_i].forged, strlen(forgeries[_i].honest));
    assert_illegal(record, forgeries[_i].cause);
    free(record);
}
END_TEST

START_TEST(nothing_may_follow_the_win)
{
    assert_illegal(SLIDE_HEAD "5 move LL\n6 move R\n", "move 3 is illegal: the game is over");
}
END_TEST

START_TEST(verify_tells_won_playing_and_lost)
{
    assert_prints("verify", SLIDE_HEAD "5 move l2\n", 0, "won\t2\n");
    assert_prints("verify -", SLIDE_HEAD "5 move LD\n6 undo\n", 0, "playing\t1\n");
    assert_prints("verify", "lianpin 1\ngame link\nboard AB/BA\n", 0, "lost\t0\n");
    assert_prints("verify",
                  "\xef\xbb\xbflianpin 1\r\ngame link\r\nboard AA/\r\n0 move 1,1-1,2 \r\n", 0,
                  "won\t1\n");
}
END_TEST

START_TEST(what_is_no_record_is_bad_input)
{
    assert_refused("verify", "", "empty");
    assert_refused("verify", "ABA/CBC\n", "line 1: not a record");
    assert_refused("verify", "lianpin 3\n", "newer");
    assert_refused("verify", "lianpin 1\ngame link\n", "before its board");
    assert_refused("verify", SLIDE_HEAD "5 jump\n", "line 4: 'jump'");
    assert_refused("verify", SLIDE_HEAD "99999999999999999999 move L\n", "line 4");
    assert_refused("verify missing", "", "missing");
    assert_refused("replay missing", "", "missing");
    ck_assert_ptr_null(strchr(run_lianpin("verify", SLIDE_HEAD "5 \033[2J\n").err, '\033'));
}
END_TEST

START_TEST(a_record_over_16_mib_is_refused)
{
    struct text record = {0};
    text_addf(&record, SLIDE_HEAD);
    while (record.length <= 16 << 20)
        text_addf(&record, "#%1000s\n", "padding");
    assert_refused("verify", text_string(&record), "16 MiB");
    text_free(&record);
}
END_TEST

START_TEST(reading_commands_make_no_database)
{
    struct command_result result = run_lianpin("history", "");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(strchr(result.out, '\n'), "\n");
    assert_refused("export", "", "no game");
    assert_refused("export 9", "", "no game 9");
    ck_assert_int_ne(access(DATABASE, F_OK), 0);
}
END_TEST

START_TEST(export_prints_the_last_game_played)
{
    char *record = read_format_sample("slide-1.record");
    database_from_sample();
    database_run("UPDATE games SET touched = touched + 1000000 WHERE id = 2");
    assert_prints("export", "", 0, record);
    free(record);
}
END_TEST

START_TEST(history_goes_on_past_its_first_batch)
{
    database_from_sample();
    database_run(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600)"
        " INSERT INTO games (player, head, picture, game, width, height, shift, category, day)"
        " SELECT 0, '', '', 'link', 8, 6, 'none', '', 0 FROM n");
    const char *line = strchr(run_lianpin("history", "").out, '\n');
    for (int id = 603; id > 0; id--, line = strchr(line + 1, '\n'))
        ck_assert_int_eq(strtol(line + 1, NULL, 10), id);
    ck_assert_str_eq(line, "\n");
}
END_TEST

START_TEST(a_scramble_and_its_solution_are_read_as_a_record)
{
    assert_prints("verify", "1 2 3/4 5 6/0 7 8\nL2", 0, "won\t2\n");
    assert_prints("verify", "0 2 3/1 5 6/4 7 8\r\nU2\r\nl L\r\n", 0, "won\t4\n");
    assert_prints("verify", "1 2 3/4 5 6/0 7 8\nDL\n", 0, "playing\t2\n");
    assert_prints("verify", "1 2 3/4 5 6/0 7 8\n", 0, "playing\t0\n");
    assert_refused("verify", "1 2 3/4 5 6/0 7 8\nLX\n", "line 2: 'X' is no move");
    assert_refused("verify", "1 2 3/4 5 6/0 7 7\nL2\n", "line 1");

    struct command_result result = run_lianpin("verify", "1 2 3/4 5 6/0 7 8\nLU\n");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "line 2: move 2 is illegal"));
    result = run_lianpin("verify", "2 1 3/4 5 6/0 7 8\nL2\n");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "unsolvable"));
}
END_TEST

Suite *store_records_suite(void)
{
    Suite *suite = suite_create("store/records");
    TCase *tests = suite_add_case(suite, "records");
    tcase_add_test(tests, random_games_come_back_from_text_and_from_the_database);
    tcase_add_test(tests, each_tampered_move_is_refused_by_its_number_and_line);
    tcase_add_loop_test(tests, a_forgery_is_named, 0, COUNT_OF(forgeries));
    tcase_add_test(tests, nothing_may_follow_the_win);
    tcase_add_test(tests, verify_tells_won_playing_and_lost);
    tcase_add_test(tests, what_is_no_record_is_bad_input);
    tcase_add_test(tests, a_record_over_16_mib_is_refused);
    tcase_add_test(tests, reading_commands_make_no_database);
    tcase_add_test(tests, export_prints_the_last_game_played);
    tcase_add_test(tests, history_goes_on_past_its_first_batch);
    tcase_add_test(tests, a_scramble_and_its_solution_are_read_as_a_record);
    return suite;
}
