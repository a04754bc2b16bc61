#include "core/notation/slide_grid.h"

#include "core/notation/margins.h"
#include "core/notation/table.h"

#include <string.h>

/* A board being filled, cell by cell. */
struct filling {
    struct slide_board *board;
    int filled;
    bool seen[SLIDE_MAX_CELLS];
    int repeated; /* the first number met twice */
    long repeated_line;
};

static bool start_board(struct filling *filling, int width, int height, long line,
                        struct problem *problem)
{
    if (width < SLIDE_MIN_SIDE || width > SLIDE_MAX_SIDE || height < SLIDE_MIN_SIDE ||
        height > SLIDE_MAX_SIDE)
        return REFUSE(problem, line, "a sliding board is 2x2 to 16x16, not %dx%d%s", width, height,
                      width == 1 ? "; put spaces between the numbers" : "");
    *filling->board = (struct slide_board){.width = width, .height = height};
    return true;
}

static bool is_blank(struct word word)
{
    return word_shape(word) == WORD_EMPTY || (word.length == 1 && is_one_of(word.start[0], "xX*"));
}

static bool fill_cell(struct filling *filling, struct word word, long line, struct problem *problem)
{
    struct slide_board *board = filling->board;
    int tile = 0;
    if (!is_blank(word)) {
        if (!word_to_whole(word, &tile) || tile < 0)
            return REFUSE(problem, line, "'%.*s' is not a number%s", word_excerpt(word), word.start,
                          word_shape(word) == WORD_NUMBER ? " that a tile can have" : "");
        if (tile >= slide_cells(board))
            return REFUSE(problem, line, "%.*s is too large: a %dx%d board has the numbers 0 to %d",
                          word_excerpt(word), word.start, board->width, board->height,
                          slide_cells(board) - 1);
    }
    if (filling->seen[tile] && !filling->repeated_line) {
        filling->repeated = tile;
        filling->repeated_line = line;
    }
    filling->seen[tile] = true;
    if (tile == 0)
        board->black_index = filling->filled;
    board->tiles[filling->filled++] = (uint8_t)tile;
    return true;
}

static bool check_complete(const struct filling *filling, struct problem *problem)
{
    for (int tile = 0; tile < filling->filled; tile++)
        if (!filling->seen[tile])
            return REFUSE(problem, filling->repeated_line, "%d is repeated, and %d is missing",
                          filling->repeated, tile);
    return true;
}

bool slide_from_grid(struct grid grid, struct slide_board *board, struct problem *problem)
{
    struct filling filling = {.board = board};
    int width;
    if (!grid_check_height(grid, problem) || !grid_width(grid, &width, problem) ||
        !start_board(&filling, width, grid.height, grid.rows[0].line, problem))
        return false;
    for (int row = 0; row < grid.height; row++)
        for (int column = 0; column < width; column++)
            if (!fill_cell(&filling, grid_word(grid, row, column), grid.rows[row].line, problem))
                return false;
    return check_complete(&filling, problem);
}

static bool from_one_row(const struct grid_row *row, int first, int width, int height,
                         struct slide_board *board, struct problem *problem)
{
    struct filling filling = {.board = board};
    if (!start_board(&filling, width, height, row->line, problem))
        return false;
    int count = row->count - first;
    if (count != width * height)
        return REFUSE(problem, row->line, "a %dx%d board has %d numbers, not %d", width, height,
                      width * height, count);
    for (int i = first; i < row->count; i++)
        if (!fill_cell(&filling, row->words[i], row->line, problem))
            return false;
    return check_complete(&filling, problem);
}

/* 123/405/786 needs no spaces. One such row among spaced ones is a slip, not digits. */
static bool is_digit_strings(struct grid grid)
{
    struct word last = word_trimmed(grid.rows[grid.height - 1].text);
    struct word before = word_trimmed(grid.rows[grid.height > 1 ? grid.height - 2 : 0].text);
    return last.length > 1 && word_has_only(last, DIGITS "_.xX*-") &&
           word_has_only(before, DIGITS "_.xX*-");
}

static int start_of(const struct grid_row *row, int column)
{
    return (int)(row->words[column].start - row->text.start);
}

/* Whether the words of a row stand under those of a full one, with a gap at this column. */
static bool lines_up(const struct grid_row *row, const struct grid_row *full, int gap)
{
    for (int i = 0; i < row->count; i++) {
        int column = i + (i >= gap);
        int shift = start_of(row, i) - start_of(full, column);
        if (shift != 0 && shift != full->words[column].length - row->words[i].length)
            return false;
    }
    return true;
}

/* The column that a short row lacks, or -1 if its spacing does not tell. */
static int find_gap(const struct grid_row *row, const struct grid_row *full, bool is_last)
{
    for (int gap = row->count; gap >= 0; gap--)
        if (lines_up(row, full, gap))
            return gap;
    bool is_tight = word_span(row->text, BLANKS) <= word_span(full->text, BLANKS);
    for (int i = 1; i < row->count; i++)
        is_tight &= start_of(row, i) - start_of(row, i - 1) - row->words[i - 1].length <=
                    start_of(full, 1) - start_of(full, 0) - full->words[0].length;
    return is_last && is_tight ? row->count : -1;
}

/* People leave the blank out, or draw it as spaces. */
static void supply_blank(struct grid grid, struct notes *notes)
{
    int shortest = 0;
    for (int i = 0; i < grid.height; i++) {
        for (int column = 0; column < grid.rows[i].count; column++)
            if (is_blank(grid.rows[i].words[column]))
                return;
        shortest = grid.rows[i].count < grid.rows[shortest].count ? i : shortest;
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
            (size_t)(row->count++ - gap) * sizeof row->words[0]);
    row->words[gap] = word_of("");
}

bool slide_from_slashes(struct grid grid, struct slide_board *board, struct notes *notes,
                        struct problem *problem)
{
    if (grid_cut_plainly(grid, false, problem) && slide_from_grid(grid, board, problem))
        return true;
    if (!table_cut(grid, is_digit_strings(grid), NULL, problem))
        return false;
    supply_blank(grid, notes);
    return slide_from_grid(grid, board, problem);
}

/* On failure, the grid and the notes show only what was done about titles. */
static bool within_margins(struct grid *grid, unsigned guesses, struct slide_board *board,
                           struct notes *notes, struct problem *problem)
{
    struct margin_rules rules = {is_digit_strings(*grid), guesses, true};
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

/* Each number is there once, so a reading that works is the right one, and any may be tried. */
bool slide_from_run(struct grid *grid, struct slide_board *board, struct notes *notes,
                    struct problem *problem)
{
    enum {
        READINGS = 8
    };
    const struct grid all = *grid;
    if (grid_cut_plainly(all, false, problem) && slide_from_grid(all, board, problem))
        return true;
    const struct notes notes_before = *notes;
    if (within_margins(grid, 0, board, notes, problem))
        return true;
    for (unsigned guesses = 1; guesses < READINGS && all.height > 1; guesses++) {
        struct grid guessed = all;
        struct notes guessed_notes = notes_before;
        struct problem ignored;
        if (within_margins(&guessed, guesses, board, &guessed_notes, &ignored)) {
            *notes = guessed_notes;
            return true;
        }
    }
    return false;
}

static int side_of_square(int cells)
{
    for (int side = SLIDE_MIN_SIDE; side <= SLIDE_MAX_SIDE; side++)
        if (side * side == cells)
            return side;
    return 0;
}

bool slide_from_square(struct grid_row *row, struct slide_board *board, int *label,
                       struct problem *problem)
{
    struct grid grid = {row, 1};
    struct problem ignored;
    *label = -1;
    if (!grid_cut_plainly(grid, is_digit_strings(grid), problem))
        return false;
    int side = side_of_square(row->count);
    if (side)
        return from_one_row(row, 0, side, side, board, problem);
    side = side_of_square(row->count - 1);
    if (side && label_value(row->words[0]) >= 0 &&
        from_one_row(row, 1, side, side, board, side > 2 ? problem : &ignored)) {
        *label = label_value(row->words[0]);
        return true;
    }
    if (side > 2 && label_value(row->words[0]) >= 0)
        return false;
    for (int i = 0; i < row->count; i++)
        if (word_shape(row->words[i]) > WORD_NUMBER && !is_blank(row->words[i]))
            return REFUSE(problem, row->line, "'%.*s' is not a number", word_excerpt(row->words[i]),
                          row->words[i].start);
    return REFUSE(problem, row->line,
                  "%d %s no square board; put / between rows, and no empty line", row->count,
                  row->count == 1 ? "number is" : "numbers are");
}

bool slide_from_game_id(struct word id, long line, struct grid_row *scratch,
                        struct slide_board *board, struct problem *problem)
{
    const char *cursor = id.start;
    uint64_t width = 0;
    bool has_size = text_read_number(&cursor, INT16_MAX, &width);
    uint64_t height = width;
    if (has_size && (*cursor == 'x' || *cursor == 'X')) {
        cursor++;
        has_size = text_read_number(&cursor, INT16_MAX, &height);
    }
    if (!has_size || *cursor++ != ':')
        return REFUSE(problem, line, "a game ID starts with its size, as in 3x2:1,5,0,4,3,2");
    scratch->line = line;
    scratch->is_listed = false;
    scratch->text = word_after(id, (int)(cursor - id.start));
    return grid_cut_plainly((struct grid){scratch, 1}, false, problem) &&
           from_one_row(scratch, 0, (int)width, (int)height, board, problem);
}
