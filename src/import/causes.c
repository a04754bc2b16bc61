/* A block that is no board is refused for the first fault in its cells, and that is often only a
 * symptom. This looks for the cause. It changes what a refusal says, and never what is read. */
#include "import/layout.h"

static bool has_number_from(struct grid grid, int least)
{
    int value;
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++)
        for (int i = 0; i < row->count; i++)
            if (word_to_whole(row->words[i], &value) && value >= least)
                return true;
    return false;
}

/* The top of a nearly solved board is a board too, but then larger numbers follow. */
static bool is_whole_slide(struct grid board, struct grid rest)
{
    struct slide_board read;
    struct problem ignored;
    if (!slide_from_grid(board, &read, &ignored))
        return false;
    return rest.rows[0].count == 1 || !has_number_from(grid_top(rest, 1), slide_cells(&read));
}

/* One row of another width is more likely a slip than the start of something else. */
static bool is_whole_link(struct grid board, struct grid rest, struct size_line size)
{
    int width = grid_width(board);
    bool pairs_up = !grid_has_odd_word(board, 0);
    if (size.count > 0)
        return size_line_fits(size, width, board.height) || (size.count == 1 && pairs_up);
    if (rest.height < 2 || rest.rows[0].count == width)
        return false;
    return size_line_of(rest.rows[0].text).count == 1 || (pairs_up && rest.rows[1].count != width);
}

/* A programming contest's input has counts, boards and queries with no blank line between. */
static bool blame_run_on(enum puzzle puzzle, struct grid grid, struct problem *problem)
{
    struct size_line size = {0};
    while (grid.height > 2 && size_line_of(grid.rows[0].text).count > 0 &&
           grid_is_ragged(grid_top(grid, 2))) {
        size = size_line_of(grid.rows[0].text);
        grid = grid_below(grid, 1);
    }
    for (int height = 2; height < grid.height && height <= GRID_MAX_ROWS; height++) {
        struct grid board = grid_top(grid, height);
        struct grid rest = grid_below(grid, height);
        if (grid_is_ragged(board))
            break;
        if (puzzle == PUZZLE_LINK ? is_whole_link(board, rest, size)
                                  : is_whole_slide(board, rest)) {
            problem_describe(
                problem, grid.rows[height - 1].line,
                "a board seems to end here, but more rows follow; a blank line ends one");
            return true;
        }
    }
    return false;
}

static bool blame_size(struct grid grid, struct problem *problem)
{
    struct word text = word_trimmed(grid.rows[0].text);
    struct grid below = grid_below(grid, 1);
    int numbers = size_line_of(text).count;
    if (below.height < 2 || below.height > GRID_MAX_ROWS || numbers == 0 || !grid_is_ragged(grid) ||
        grid_is_ragged(below))
        return false;
    problem_describe(problem, grid.rows[0].line,
                     "ragged rows, or a wrong size: '%.*s' is above %d rows of %d cells%s",
                     EXCERPT(text), below.height, grid_width(below),
                     numbers == 1 ? "; if it is a count, put # before it" : "");
    return true;
}

void blame_spaces(struct grid grid, struct problem *problem)
{
    bool has_spaces = false;
    bool is_spaced_numbers = true;
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        if (word_has_unquoted(row->text, "\t,;"))
            return;
        has_spaces = has_spaces || word_count(row->text, " ") > 0;
        if ((row->is_characters && row->count > 1) || !word_has_only(row->text, DIGITS " .-"))
            is_spaced_numbers = false;
    }
    if (has_spaces && !is_spaced_numbers && grid_is_ragged(grid))
        text_append(problem->message, sizeof problem->message,
                    "; if spaces are empty cells, give --empty space");
}

void blame_layout(enum puzzle puzzle, struct grid grid, long blank_line, struct problem *problem)
{
    struct problem symptom = *problem;
    int width = grid_width(grid);
    if (blame_run_on(puzzle, grid, problem) || blame_size(grid, problem))
        return;
    if (puzzle == PUZZLE_LINK)
        blame_spaces(grid, problem);
    /* Numbers too large for so few rows show that those after the blank line belong to them. */
    else if (blank_line && grid.height < width && width <= SLIDE_MAX_SIDE &&
             has_number_from(grid, width * grid.height))
        problem_describe(problem, symptom.line, "%s; the blank line %ld ends it", symptom.message,
                         blank_line);
}
