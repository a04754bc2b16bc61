/* The commands that take and print boards as text: deal, moves and solve. */
#include "cli/commands.h"

#include "base/numbers.h"
#include "cli/files.h"
#include "core/link/path.h"
#include "core/link/solve.h"
#include "core/modes/riddle.h"
#include "core/notation/moves.h"
#include "core/slide/method.h"
#include "core/slide/solve.h"
#include "system/clock.h"
#include "system/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

static int list_riddles(void)
{
    struct text out = {0};
    for (int number = 1; number <= RIDDLE_COUNT; number++) {
        const struct riddle *riddle = riddle_numbered(number);
        text_addf(&out, "%d\t%s\t%.12f\t%s\n", number, riddle->shift, riddle->odds, riddle->board);
    }
    return output_finish(&out, EXIT_DONE);
}

int command_deal(const struct options *options)
{
    if (options->lists_riddles)
        return list_riddles();
    struct rules rules = options->launch.rules;
    if (rules.origin == ORIGIN_FRESH)
        rules.seed = system_entropy();
    struct text out = {0};
    for (uint64_t dealt = 0; dealt < options->count; dealt++, rules.seed++) {
        union board board;
        struct link_plan proof;
        rules_deal(&rules, &board, &proof);
        board_write(&out, rules.puzzle, &board);
        if (options->given[OPTION_SOLUTION]) {
            text_add_char(&out, '\t');
            link_write_plan(&out, &proof);
        }
        text_add_char(&out, '\n');
        if (!output_write(&out))
            return output_finish(&out, EXIT_BAD);
    }
    return output_finish(&out, EXIT_DONE);
}

/* Returns an exit status. With EXIT_BAD it fills `problem`, and no more boards are read. */
typedef int board_handler(void *context, const struct read_board *board, struct text *out,
                          struct problem *problem);

static int handle_boards(struct board_reader *reader, const char *name, board_handler *handle,
                         void *context)
{
    struct text out = {0};
    int worst = EXIT_DONE;
    while (worst != EXIT_BAD) {
        struct read_board board;
        struct problem problem;
        enum read_result result = board_reader_next(reader, &board, &problem);
        if (result == READ_END)
            break;
        int status = EXIT_BAD;
        if (result == READ_OK) {
            report_notes(name, &board.notes);
            status = handle(context, &board, &out, &problem);
        }
        if (status == EXIT_BAD)
            report_problem(name, &problem);
        if (!output_write(&out))
            status = EXIT_BAD;
        worst = max_int(worst, status);
    }
    return output_finish(&out, worst);
}

/* Prints what `handle` writes for each board as soon as it is there. Returns the worst status. */
static int for_each_board(const struct options *options, board_handler *handle, void *context)
{
    struct input_file file;
    if (!input_open(&file, options->operand))
        return EXIT_BAD;
    struct board_reader *reader =
        board_reader_new(options->launch.rules.puzzle, options_empty(options), input_source(&file));
    if (!reader) {
        input_close(&file);
        return report("out of memory");
    }
    int status = handle_boards(reader, file.name, handle, context);
    board_reader_free(reader);
    input_close(&file);
    return status;
}

static void write_move(struct text *out, struct link_pair pair, const struct link_path *path)
{
    link_write_pair(out, pair);
    text_addf(out, "\t%d", path->count - 2);
    for (int i = 0; i < path->count; i++) {
        text_add_char(out, i == 0 ? '\t' : ' ');
        link_write_cell(out, path->points[i]);
    }
    text_add_char(out, '\n');
}

static int list_moves(void *context, const struct read_board *found, struct text *out,
                      struct problem *problem)
{
    (void)context;
    (void)problem;
    const struct link_board *board = &found->board.link;
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            struct link_path path;
            if (link_kind_at(board, tiles[i]) == link_kind_at(board, tiles[j]) &&
                link_find_path(board, tiles[i], tiles[j], &path))
                write_move(out, (struct link_pair){tiles[i], tiles[j]}, &path);
        }
    }
    text_add_char(out, '\n');
    return EXIT_DONE;
}

int command_moves(const struct options *options)
{
    return for_each_board(options, list_moves, NULL);
}

enum {
    NODES_WORTH_A_REPORT = 2000000
};

struct solving {
    const struct options *options;
    struct slide_solver slide_solver;
    double deadline;
    bool shows_progress;
};

static struct budget start_budget(struct solving *solving, uint64_t fixed_nodes, size_t memory)
{
    if (solving->options->seconds == 0)
        return (struct budget){.node_limit = fixed_nodes, .memory = memory};
    /* A little is kept back for tracing the answer and giving back the memory. */
    double seconds = solving->options->seconds;
    solving->deadline = clock_seconds() + seconds - fmin(0.03 * seconds, 0.1);
    return (struct budget){.node_limit = BUDGET_UNLIMITED,
                           .memory = memory,
                           .seconds_left = clock_seconds_until,
                           .context = &solving->deadline};
}

static int answer_no(struct text *out, const char *status, const char *reason)
{
    text_addf(out, "%s\t-\t%s\n", status, reason);
    return EXIT_NO;
}

static int solve_link(void *context, const struct read_board *found, struct text *out,
                      struct problem *problem)
{
    (void)problem;
    struct solving *solving = context;
    const struct link_board *board = &found->board.link;
    int odd_kind = link_odd_kind(board);
    if (odd_kind) {
        char reason[80];
        return answer_no(out, "unsolvable",
                         text_format(reason, sizeof reason, "kind %s has an odd number of tiles",
                                     found->names.of_kind[odd_kind]));
    }
    struct budget budget = start_budget(solving, LINK_SOLVER_NODES, LINK_SOLVER_MEMORY);
    struct link_plan plan;
    switch (link_solve(board, solving->options->launch.rules.shift, &budget, &plan)) {
    case LINK_LOST:
        return answer_no(out, "unsolvable", "no order of moves clears the board");
    case LINK_UNKNOWN:
        return answer_no(out, "unknown", "out of time; a longer --time may decide it");
    default:
        text_addf(out, "solved\t%d\t", plan.count);
        link_write_plan(out, &plan);
        text_add_char(out, '\n');
        return EXIT_DONE;
    }
}

/* The progress is only a courtesy, so a failure to write it is let pass. */
static void show_progress(void *context, int length, uint64_t nodes)
{
    struct solving *solving = context;
    if (nodes < NODES_WORTH_A_REPORT)
        return;
    (void)fprintf(stderr, "\rtrying %d moves, after %" PRIu64 " million positions", length,
                  nodes / 1000000);
    solving->shows_progress = true;
}

static void wipe_progress(struct solving *solving)
{
    if (solving->shows_progress)
        (void)fprintf(stderr, "\r%60s\r", "");
    solving->shows_progress = false;
}

static bool check_size(const struct options *options, const struct read_board *found,
                       struct problem *problem)
{
    int cells = slide_cells(&found->board.slide);
    bool is_bfs = options->given[OPTION_BFS];
    int limit = is_bfs ? SLIDE_BFS_MAX_CELLS : SLIDE_PROOF_MAX_CELLS;
    if ((is_bfs || options->given[OPTION_OPTIMAL]) && cells > limit)
        return REFUSE(problem, found->line,
                      "%s takes boards of up to %d cells, and this one has %d",
                      is_bfs ? "--bfs" : "--optimal", limit, cells);
    return true;
}

static bool find_slide_plan(struct solving *solving, const struct slide_board *board,
                            struct budget *budget, struct slide_plan *plan)
{
    const struct options *options = solving->options;
    if (options->given[OPTION_METHOD])
        return method_solve(board, slide_cells(board), plan);
    if (options->given[OPTION_BFS])
        return slide_bfs(board, budget, plan);
    enum slide_effort effort = EFFORT_PLAY;
    if (options->given[OPTION_OPTIMAL])
        effort = EFFORT_PROOF;
    else if (options->seconds > 0)
        effort = EFFORT_ALL_TIME;
    return slide_solve(&solving->slide_solver, board, effort, budget, plan);
}

static int solve_slide(void *context, const struct read_board *found, struct text *out,
                       struct problem *problem)
{
    struct solving *solving = context;
    const struct options *options = solving->options;
    bool is_blank_first = options->given[OPTION_BLANK_FIRST];
    struct slide_board board = found->board.slide;
    if (is_blank_first)
        board = slide_from_blank_first(&found->board.slide);
    if (!check_size(options, found, problem))
        return EXIT_BAD;
    char reason[SLIDE_REASON_BYTES];
    if (!slide_is_solvable(&board))
        return answer_no(out, "unsolvable",
                         slide_unsolvable_reason(reason, &found->board.slide, is_blank_first));
    struct budget budget = start_budget(solving, BUDGET_UNLIMITED, SLIDE_SOLVER_MEMORY);
    struct slide_plan plan;
    bool solved = find_slide_plan(solving, &board, &budget, &plan);
    wipe_progress(solving);
    if (!solved)
        return answer_no(out, "unknown", budget.spent ? "out of time" : "out of memory");
    if (is_blank_first)
        for (int i = 0; i < plan.count; i++)
            plan.moves[i] = (uint8_t)slide_opposite(plan.moves[i]);
    text_addf(out, "%s\t%d\t", plan.shortest ? "optimal" : "solved", plan.count);
    slide_write_plan(out, &plan);
    text_add_char(out, '\n');
    return EXIT_DONE;
}

int command_solve(const struct options *options)
{
    struct solving solving = {.options = options};
    if (options->given[OPTION_OPTIMAL] && isatty(STDERR_FILENO))
        solving.slide_solver =
            (struct slide_solver){.progress = show_progress, .context = &solving};
    bool is_link = options->launch.rules.puzzle == PUZZLE_LINK;
    int status = for_each_board(options, is_link ? solve_link : solve_slide, &solving);
    slide_solver_free(&solving.slide_solver);
    return status;
}
