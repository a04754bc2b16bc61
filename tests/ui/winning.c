/* Whole games on the real binary. Clicks are aimed at what the terminal shows. */
#include "base/array.h"
#include "core/slide/solve.h"
#include "suites.h"
#include "ui/arguments.h"
#include "ui/live.h"

#define LINK_GAME "link --level 1 --seed 7 --tiles letters"
#define SLIDE_GAME "slide --level 1 --seed 7 --picture numbers"

enum {
    /* A move follows as soon as the last is counted, which is during its animation. */
    MOVE_BY_MOVE,
    ALL_AT_ONCE,
    PACE_COUNT
};

/* Where the board's columns and rows are on screen, from 1. */
struct grid_places {
    int xs[LINK_COLUMNS], ys[LINK_ROWS];
};

static union board start_game(const char *command_line, struct link_plan *proof)
{
    struct arguments arguments;
    union board board;
    arguments_split(&arguments, command_line, NULL);
    struct launch launch = arguments_launch(&arguments);
    rules_deal(&launch.rules, &board, proof);
    live_start(command_line, NULL);
    await_moves(0);
    live_assert(!pty_shows(&live, "Solved"));
    return board;
}

static void find_leftmost(char character, int *x, int *y)
{
    for (*x = 0; *x < live.width; ++*x)
        for (*y = 1; *y < live.height - 2; ++*y)
            if (pty_cell(&live, *x, *y).character == (uint32_t)character)
                return;
    ck_abort_msg("no %c in\n%.3500s", character, pty_screen(&live));
}

static struct grid_places find_numbers(const struct slide_board *board)
{
    struct grid_places places = {0};
    for (int cell = 0; cell < slide_cells(board); cell++)
        if (board->tiles[cell])
            find_leftmost((char)('0' + board->tiles[cell]), &places.xs[1 + cell % board->width],
                          &places.ys[1 + cell / board->width]);
    return places;
}

static struct grid_places find_letters(const struct link_board *board)
{
    struct grid_places places = {0};
    int found = 0;
    for (int y = 1; y < live.height - 2; y++) {
        for (int x = 0; x < live.width && found < board->tiles; x++) {
            uint32_t character = pty_cell(&live, x, y).character;
            if (character < 'A' || character > 'Z')
                continue;
            struct cell cell = cell_at(1 + found / board->width, 1 + found % board->width);
            ck_assert_int_eq(character, 'A' - 1 + link_kind_at(board, cell));
            places.xs[cell.column] = x;
            places.ys[cell.row] = y;
            found++;
        }
    }
    ck_assert_int_eq(found, board->tiles);
    return places;
}

static void add_walk_and_pick(struct text *keys, struct cell *cursor, struct cell goal)
{
    for (; cursor->row != goal.row; cursor->row += cursor->row < goal.row ? 1 : -1)
        text_addf(keys, "%s", cursor->row < goal.row ? PTY_DOWN : "k");
    for (; cursor->column != goal.column; cursor->column += cursor->column < goal.column ? 1 : -1)
        text_addf(keys, "%s", cursor->column < goal.column ? "d" : PTY_LEFT);
    text_add_char(keys, goal.column % 2 ? ' ' : '\r');
}

static void finish_move(struct text *bytes, int pace, int moves, int total)
{
    if (pace == ALL_AT_ONCE && moves < total)
        return;
    live_send(text_string(bytes));
    text_free(bytes);
    *bytes = (struct text){0};
    await_moves(moves);
}

static void expect_win(void)
{
    await("Solved");
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
}

/* While tiles slide, a click would take the one that is drawn under it. */
static const char *const link_games[] = {LINK_GAME, LINK_GAME " --shift inward --no-animation"};

START_TEST(link_is_won_by_keys)
{
    struct link_plan plan;
    struct text keys = {0};
    struct cell cursor = cell_at(1, 1);
    start_game(link_games[_i / PACE_COUNT], &plan);
    for (int i = 0; i < plan.count; i++) {
        add_walk_and_pick(&keys, &cursor, plan.moves[i].from);
        add_walk_and_pick(&keys, &cursor, plan.moves[i].to);
        finish_move(&keys, _i % PACE_COUNT, i + 1, plan.count);
    }
    expect_win();
}
END_TEST

START_TEST(link_is_won_by_clicks)
{
    struct link_plan plan;
    struct text clicks = {0};
    union board board = start_game(link_games[_i / PACE_COUNT], &plan);
    struct grid_places places = find_letters(&board.link);
    for (int i = 0; i < plan.count; i++) {
        struct link_pair pair = plan.moves[i];
        pty_add_click(&clicks, places.xs[pair.from.column], places.ys[pair.from.row]);
        pty_add_click(&clicks, places.xs[pair.to.column], places.ys[pair.to.row]);
        finish_move(&clicks, _i % PACE_COUNT, i + 1, plan.count);
    }
    expect_win();
}
END_TEST

static const struct slide_plan *shortest_plan(const struct slide_board *board)
{
    static struct slide_plan plan;
    struct budget budget = {.node_limit = BUDGET_UNLIMITED, .memory = 64 << 20};
    ck_assert(slide_bfs(board, &budget, &plan));
    return &plan;
}

START_TEST(slide_is_won_by_keys)
{
    static const char *const spellings[][SLIDE_NO_MOVE] = {
        {PTY_UP, PTY_DOWN, PTY_LEFT, PTY_RIGHT}, {"k", "j", "h", "l"}, {"w", "s", "a", "d"}};
    struct text keys = {0};
    union board board = start_game(SLIDE_GAME, NULL);
    const struct slide_plan *plan = shortest_plan(&board.slide);
    for (int i = 0; i < plan->count; i++) {
        text_addf(&keys, "%s", spellings[i % COUNT_OF(spellings)][plan->moves[i]]);
        finish_move(&keys, _i, i + 1, plan->count);
    }
    expect_win();
}
END_TEST

START_TEST(slide_is_won_by_clicks)
{
    struct text clicks = {0};
    struct slide_board board = start_game(SLIDE_GAME " --ascii", NULL).slide;
    struct grid_places places = find_numbers(&board);
    const struct slide_plan *plan = shortest_plan(&board);
    for (int i = 0; i < plan->count; i++) {
        ck_assert(slide_apply(&board, (enum slide_move)plan->moves[i]));
        pty_add_click(&clicks, places.xs[1 + board.black_index % board.width],
                      places.ys[1 + board.black_index / board.width]);
        finish_move(&clicks, _i, i + 1, plan->count);
    }
    expect_win();
}
END_TEST

START_TEST(link_is_won_by_auto_solve)
{
    struct link_plan plan;
    start_game(LINK_GAME " --speed 100", &plan);
    live_send("o");
    await_moves(plan.count);
    expect_win();
}
END_TEST

START_TEST(slide_is_won_by_auto_solve_in_the_fewest_moves)
{
    union board board = start_game(SLIDE_GAME " --speed 100", NULL);
    live_send("o");
    await("Solved");
    await_moves(shortest_plan(&board.slide)->count);
    expect_win();
}
END_TEST

START_TEST(auto_solve_starts_from_the_command_line)
{
    static const char *const games[] = {"link --size 30x16 --seed 1 --auto --speed 1000",
                                        "slide --size 7x2 --seed 1 --auto --speed 1000"};
    live_start(games[_i], NULL);
    expect_win();
}
END_TEST

START_TEST(more_keys_than_one_read_holds_all_count)
{
    struct text keys = {0};
    live_start("slide --picture numbers", "2 3 1/4 5 6/7 8 0");
    for (int i = 0; i < 750; i++)
        text_addf(&keys, PTY_RIGHT PTY_LEFT);
    finish_move(&keys, ALL_AT_ONCE, 1500, 1500);
}
END_TEST

START_TEST(quitting_after_a_daily_win_leaves_a_line_to_share)
{
    live_start("daily link --auto --speed 1000", NULL);
    expect_win();
    live_assert(pty_shows(&live, "lianpin daily 20"));
    live_assert(pty_shows(&live, "Link-Up: won in 0:"));
    live_assert(pty_shows(&live, "auto-solve was used, streak 0"));
}
END_TEST

Suite *ui_winning_suite(void)
{
    Suite *suite = suite_create("ui/winning");
    TCase *tests = suite_add_live_case(suite, "winning");
    tcase_add_loop_test(tests, link_is_won_by_keys, 0, COUNT_OF(link_games) * PACE_COUNT);
    tcase_add_loop_test(tests, link_is_won_by_clicks, 0, COUNT_OF(link_games) * PACE_COUNT);
    tcase_add_loop_test(tests, slide_is_won_by_keys, 0, PACE_COUNT);
    tcase_add_loop_test(tests, slide_is_won_by_clicks, 0, PACE_COUNT);
    tcase_add_test(tests, link_is_won_by_auto_solve);
    tcase_add_test(tests, slide_is_won_by_auto_solve_in_the_fewest_moves);
    tcase_add_loop_test(tests, auto_solve_starts_from_the_command_line, 0, PUZZLE_COUNT);
    tcase_add_test(tests, more_keys_than_one_read_holds_all_count);
    tcase_add_test(tests, quitting_after_a_daily_win_leaves_a_line_to_share);
    return suite;
}
