#include "cli/commands.h"

#include "cli/files.h"
#include "core/link/solve.h"
#include "core/notation/slide_text.h"
#include "core/slide/bfs.h"
#include "core/slide/solve.h"
#include "system/clock.h"
#include "system/report.h"

struct solving {
    const struct options *options;
    struct slide_solver slide_solver;
    double deadline;
};

static struct budget start_budget(struct solving *solving, uint64_t fixed_nodes, size_t memory)
{
    if (solving->options->seconds == 0)
        return (struct budget){.node_limit = fixed_nodes, .memory = memory};
    solving->deadline = clock_seconds() + solving->options->seconds;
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

static int solve_slide(void *context, const struct read_board *found, struct text *out,
                       struct problem *problem)
{
    (void)problem;
    struct solving *solving = context;
    const struct slide_board *board = &found->board.slide;
    if (!slide_is_solvable(board))
        return answer_no(out, "unsolvable", "wrong parity: two tiles would have to be swapped");
    struct budget budget = start_budget(solving, BUDGET_UNLIMITED, SLIDE_SOLVER_MEMORY);
    struct slide_plan plan;
    if (!slide_solve(&solving->slide_solver, board, &budget, &plan))
        return answer_no(out, "unknown", "out of time");
    text_addf(out, "%s\t%d\t", plan.shortest ? "optimal" : "solved", plan.count);
    slide_write_plan(out, &plan);
    text_add_char(out, '\n');
    return EXIT_DONE;
}

int command_solve(const struct options *options)
{
    struct solving solving = {.options = options};
    enum puzzle puzzle = options->launch.rules.puzzle;
    int status = for_each_board(options->operand, puzzle,
                                puzzle == PUZZLE_LINK ? solve_link : solve_slide, &solving);
    slide_solver_free(&solving.slide_solver);
    return status;
}
