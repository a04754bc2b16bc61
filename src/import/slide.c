/* The guesses that only a sliding board needs. Each number is there once, so a reading that works
 * is the right one, and any number of readings may be tried. */
#include "import/layout.h"

#include <string.h>

/* 123/405/786 needs no spaces. A single such row among spaced ones is a typing error. */
static bool is_digit_strings(struct grid grid)
{
    const char *const digit_or_blank = DIGITS "_.xX*-";
    struct word last = word_trimmed(grid.rows[grid.height - 1].text);
    if (last.length < 2 || !word_has_only(last, digit_or_blank))
        return false;
    return grid.height == 1 ||
           word_has_only(word_trimmed(grid.rows[grid.height - 2].text), digit_or_blank);
}

static int start_of(const struct grid_row *row, int column)
{
    return (int)(row->words[column].start - row->text.start);
}

static int space_before(const struct grid_row *row, int column)
{
    return start_of(row, column) - start_of(row, column - 1) - row->words[column - 1].length;
}

/* Whether the words of a row stand under those of a full one, with a gap at this column. */
static bool lines_up(const struct grid_row *row, const struct grid_row *full, int gap)
{
    for (int i = 0; i < row->count; i++) {
        int column = i < gap ? i : i + 1;
        int shift = start_of(row, i) - start_of(full, column);
        if (shift != 0 && shift != full->words[column].length - row->words[i].length)
            return false;
    }
    return true;
}

/* Whether a row has no more space before and between its words than a full one. */
static bool is_tight(const struct grid_row *row, const struct grid_row *full)
{
    for (int i = 1; i < row->count; i++)
        if (space_before(row, i) > space_before(full, 1))
            return false;
    return word_span(row->text, BLANKS) <= word_span(full->text, BLANKS);
}

/* Returns the column that a short row lacks, or -1 if its spacing does not tell. */
static int find_gap(const struct grid_row *row, const struct grid_row *full, bool is_last)
{
    for (int gap = row->count; gap >= 0; gap--)
        if (lines_up(row, full, gap))
            return gap;
    if (is_last && is_tight(row, full))
        return row->count;
    return -1;
}

/* People leave the blank out, or draw it as spaces. */
static void supply_blank(struct grid grid, struct notes *notes)
{
    int shortest = 0;
    for (int i = 0; i < grid.height; i++) {
        for (int column = 0; column < grid.rows[i].count; column++)
            if (slide_word_is_blank(grid.rows[i].words[column]))
                return;
        if (grid.rows[i].count < grid.rows[shortest].count)
            shortest = i;
    }
    if (grid.height < 2)
        return;
    struct grid_row *row = &grid.rows[shortest];
    const struct grid_row *full = shortest > 0 ? row - 1 : row + 1;
    bool is_last = shortest == grid.height - 1;
    if (row->count == 0 || row->padding > 0 || row->count + 1 != full->count)
        return;
    int gap = find_gap(row, full, is_last);
    if (gap < 0)
        return;
    if (!is_last || gap < row->count)
        notes_add(notes, row->line, "this row is short, so the blank is read into column %d",
                  gap + 1);
    memmove(row->words + gap + 1, row->words + gap,
            (size_t)(row->count - gap) * sizeof row->words[0]);
    row->words[gap] = word_of("");
    row->count++;
}

static bool read_plainly(struct grid grid, struct slide_board *board)
{
    struct problem ignored;
    return grid_cut_plainly(grid, false, &ignored) && slide_from_grid(grid, board, &ignored);
}

bool slide_from_slashes(struct grid grid, struct slide_board *board, struct notes *notes,
                        struct problem *problem)
{
    if (read_plainly(grid, board))
        return true;
    if (!table_cut(grid, is_digit_strings(grid), NULL, problem))
        return false;
    supply_blank(grid, notes);
    return slide_from_grid(grid, board, problem);
}

/* On failure, the grid and the notes show only what was done about titles. */
static bool read_within_margins(struct grid *grid, unsigned guesses, struct slide_board *board,
                                struct notes *notes, struct problem *problem)
{
    struct margin_rules rules = {is_digit_strings(*grid), guesses, .is_sliding = true};
    if (!margins_remove_titles(grid, &rules, notes, problem))
        return false;
    struct grid inner = *grid;
    int notes_on_titles = notes->count;
    if (margins_remove_labels(&inner, &rules, notes, problem)) {
        supply_blank(inner, notes);
        if (slide_from_grid(inner, board, problem))
            return true;
    }
    notes->count = notes_on_titles;
    return false;
}

bool slide_from_block(struct grid *grid, struct slide_board *board, struct notes *notes,
                      struct problem *problem)
{
    enum {
        MOST_GUESSES = 3
    };
    const struct grid all = *grid;
    const struct notes notes_before = *notes;
    if (read_plainly(all, board) || read_within_margins(grid, 0, board, notes, problem))
        return true;
    for (unsigned guesses = 1; guesses < 1U << MOST_GUESSES && all.height > 1; guesses++) {
        struct grid guessed = all;
        struct notes guessed_notes = notes_before;
        struct problem ignored;
        if (read_within_margins(&guessed, guesses, board, &guessed_notes, &ignored)) {
            *notes = guessed_notes;
            return true;
        }
    }
    return false;
}

/* Reads the words of one row, from `first` on, as a board of the given size. */
static bool read_as_size(const struct grid_row *row, int first, int width, int height,
                         struct slide_board *board, struct problem *problem)
{
    struct grid_row rows[SLIDE_MAX_SIDE];
    if (!slide_check_size(width, height, row->line, problem))
        return false;
    if (row->count - first != width * height)
        return REFUSE(problem, row->line, "a %dx%d board has %d numbers, not %d", width, height,
                      width * height, row->count - first);
    for (int y = 0; y < height; y++) {
        rows[y] = (struct grid_row){.line = row->line, .count = width};
        memcpy(rows[y].words, &row->words[first + y * width], (size_t)width * sizeof row->words[0]);
    }
    return slide_from_grid((struct grid){rows, height}, board, problem);
}

/* Returns 0 if no square board has so many cells. */
static int side_of_square(int cells)
{
    for (int side = SLIDE_MIN_SIDE; side <= SLIDE_MAX_SIDE; side++)
        if (side * side == cells)
            return side;
    return 0;
}

static bool refuse_as_square(const struct grid_row *row, struct problem *problem)
{
    for (const struct word *word = row->words; word < row->words + row->count; word++)
        if (word_shape(*word) != WORD_NUMBER && !slide_word_is_blank(*word))
            return REFUSE(problem, row->line, "'%.*s' is not a number", EXCERPT(*word));
    return REFUSE(problem, row->line,
                  "%d %s no square board; put / between rows, and no empty line", row->count,
                  row->count == 1 ? "number is" : "numbers are");
}

bool slide_from_square(struct grid_row *row, struct slide_board *board, int *label,
                       struct problem *problem)
{
    struct grid grid = {row, 1};
    *label = -1;
    if (!grid_cut_plainly(grid, is_digit_strings(grid), problem))
        return false;
    int side = side_of_square(row->count);
    if (side)
        return read_as_size(row, 0, side, side, board, problem);
    side = side_of_square(row->count - 1);
    if (!side || label_value(row->words[0]) < 0)
        return refuse_as_square(row, problem);
    *label = label_value(row->words[0]);
    if (read_as_size(row, 1, side, side, board, problem))
        return true;
    /* Five numbers that are no labelled 2x2 board were hardly meant as one. */
    if (side == 2)
        refuse_as_square(row, problem);
    return false;
}

bool slide_from_game_id(struct word id, long line, struct slide_board *board,
                        struct problem *problem)
{
    struct word sides = {id.start, word_span(id, DIGITS "xX")};
    struct size_line size = size_line_of(sides);
    struct grid_row row = {.line = line, .text = word_after(id, sides.length + 1)};
    if (size.count == 0 || word_count(sides, "xX") != size.count - 1)
        return REFUSE(problem, line, "a game ID starts with its size, as in 3x2:1,5,0,4,3,2");
    return grid_cut_plainly((struct grid){&row, 1}, false, problem) &&
           read_as_size(&row, 0, size.sides[0], size.sides[size.count - 1], board, problem);
}
