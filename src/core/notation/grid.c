#include "core/notation/grid.h"

#include "base/numbers.h"

#include <assert.h>
#include <strings.h>

#define LIMITS "the limit is 16x16, or 30x16 in Link-Up"

static const struct word no_word = {"", 0};

const char *blanks_beside(const char *empty)
{
    bool has_space = empty && is_one_of(' ', empty) && !word_is_prose(word_of(empty));
    return has_space ? "\t" : BLANKS;
}

static bool add_word(struct grid_row *row, struct word word, struct problem *problem)
{
    if (row->count == GRID_MAX_WORDS)
        return REFUSE(problem, row->line, "a row has more than %d cells: " LIMITS,
                      GRID_MAX_WORDS - 1);
    row->words[row->count++] = word;
    return true;
}

static bool cut_into_characters(struct grid_row *row, struct word text, struct problem *problem)
{
    while (text.length > 0) {
        struct word character = word_first_character(text);
        if (!add_word(row, character, problem))
            return false;
        text = word_after(text, character.length);
    }
    return true;
}

/* Takes the cell at the start of `*text`. */
static struct word take_cell(struct word *text, const char *marks, bool keeps_phrases,
                             const char *blanks)
{
    struct word cell = {text->start, word_quoted_length(*text, 0)};
    if (cell.length > 0) {
        *text = word_after(*text, cell.length);
        return word_stripped((struct word){cell.start + 1, cell.length - 2}, blanks);
    }
    for (; cell.length < text->length; cell.length++) {
        char byte = text->start[cell.length];
        if (is_one_of(byte, marks) || byte == '\t' || (byte == ' ' && !keeps_phrases))
            break;
    }
    *text = word_after(*text, cell.length);
    return word_trimmed(cell);
}

static bool cut_into_words(struct grid_row *row, struct word text, struct cutting cutting,
                           struct problem *problem)
{
    bool keeps_phrases = cutting.keeps_phrases && word_has_unquoted(text, cutting.marks);
    bool cell_is_open = true;
    while (text.length > 0) {
        bool is_mark = is_one_of(text.start[0], cutting.marks);
        if (is_mark && cell_is_open)
            row->padding++;
        if (is_mark || is_one_of(text.start[0], BLANKS)) {
            cell_is_open = cell_is_open || is_mark;
            text = word_after(text, 1);
            continue;
        }
        for (; row->padding > 0; row->padding--)
            if (!add_word(row, no_word, problem))
                return false;
        if (!add_word(row,
                      take_cell(&text, cutting.marks, keeps_phrases, blanks_beside(row->empty)),
                      problem))
            return false;
        cell_is_open = false;
    }
    if (cell_is_open)
        row->padding++;
    return true;
}

bool row_cut(struct grid_row *row, struct word text, struct cutting cutting,
             struct problem *problem)
{
    const char *blanks = blanks_beside(row->empty);
    struct word trimmed = word_stripped(text, blanks);
    row->count = row->padding = 0;
    row->is_characters = cutting.splits_characters && word_count(text, cutting.marks) == 0 &&
                         word_count(trimmed, blanks) == 0 && word_count(trimmed, ",;") == 0;
    if (!row->is_characters)
        return cut_into_words(row, text, cutting, problem);
    /* Editors take spaces off the end of a line, so any number of those cells may be missing. */
    if (!is_one_of(' ', blanks))
        row->padding = GRID_MAX_WORDS;
    return cut_into_characters(row, trimmed, problem);
}

bool row_marks_empty(const struct grid_row *row, struct word word)
{
    struct word marks = word_of(row->empty);
    if (word.length == 0 || (!row->is_characters && words_mean_the_same(word, marks)))
        return true;
    while (row->is_characters && marks.length > 0) {
        struct word mark = word_first_character(marks);
        if (words_mean_the_same(word, mark))
            return true;
        marks = word_after(marks, mark.length);
    }
    /* That is how N/A is respelled, lest its slash end a row. */
    return word_is(word, "nan") && strcasecmp(row->empty, "n/a") == 0;
}

bool row_has_quoted(const struct grid_row *row, struct word word)
{
    return word.length > 0 && word.start > row->text.start && is_one_of(word.start[-1], "\"'");
}

bool grid_cut_plainly(struct grid grid, bool splits_characters, struct problem *problem)
{
    for (struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        struct cutting cutting = {",;", false, splits_characters && !row->is_listed};
        if (!row_cut(row, row->text, cutting, problem))
            return false;
    }
    return true;
}

static bool refuse_height(long first_line, long line, struct problem *problem)
{
    return REFUSE(problem, line, "a board has at most %d rows: " LIMITS "%s", GRID_MAX_ROWS,
                  line > first_line ? "; a blank line ends one" : "");
}

bool grid_from_slashes(struct grid *grid, struct word text, long line, struct problem *problem)
{
    const char *blanks = blanks_beside(grid->rows[0].empty);
    grid->height = 0;
    for (;;) {
        struct word piece = {text.start, word_find_unquoted(text, "/")};
        bool is_last = piece.length == text.length;
        bool has_cells = !word_has_only(piece, SEPARATORS) ||
                         word_count(piece, BLANKS) > word_count(piece, blanks);
        if (is_last && grid->height > 0 && !has_cells)
            return true;
        if (grid->height == GRID_MAX_ROWS)
            return refuse_height(line, line, problem);
        if (word_has_only(piece, blanks))
            return REFUSE(problem, line, "row %d is empty", grid->height + 1);
        struct grid_row *row = &grid->rows[grid->height++];
        row->line = line;
        row->text = piece;
        row->is_listed = false;
        if (is_last)
            return true;
        text = word_after(text, piece.length + 1);
    }
}

/* Returns how many rows from the top agree on a width, and gives the least such width. A row may be
 * wider than its words by as much as its padding. */
static int count_even_rows(struct grid grid, int *width)
{
    assert(grid.height > 0);
    int most = grid.rows[0].count + grid.rows[0].padding;
    *width = grid.rows[0].count;
    for (int i = 1; i < grid.height; i++) {
        const struct grid_row *row = &grid.rows[i];
        if (row->count > most || row->count + row->padding < *width)
            return i;
        *width = max_int(*width, row->count);
        most = min_int(most, row->count + row->padding);
    }
    return grid.height;
}

int grid_width(struct grid grid)
{
    int width;
    if (count_even_rows(grid, &width) < grid.height)
        return -1;
    return width;
}

bool grid_check_shape(struct grid grid, int *width, struct problem *problem)
{
    if (grid.height > GRID_MAX_ROWS)
        return refuse_height(grid.rows[0].line, grid.rows[GRID_MAX_ROWS].line, problem);
    int row = count_even_rows(grid, width);
    if (row < grid.height)
        return REFUSE(problem, grid.rows[row].line,
                      "ragged rows: row %d has %d cells, but the rows above have %d", row + 1,
                      grid.rows[row].count, *width);
    return true;
}

struct word grid_word(struct grid grid, int row, int column)
{
    return column < grid.rows[row].count ? grid.rows[row].words[column] : no_word;
}
