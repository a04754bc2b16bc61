/* The guesses that only a Link-Up board needs. Nearly any word can be a tile, so a wrong guess
 * still gives a board, and has to be noted. */
#include "import/layout.h"

static bool has_zero(struct grid grid)
{
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++)
        for (int i = 0; i < row->count && !row->is_characters; i++)
            if (words_mean_the_same(row->words[i], word_of("0")))
                return true;
    return false;
}

static void note_tile(const struct grid_row *row, struct word word, struct notes *notes)
{
    if (word_may_be_empty(word))
        notes_add(notes, row->line, "'%.*s' is read as a tile; write . for an empty cell",
                  word.length, word.start);
    if (!row->is_characters && word.length > 1 &&
        word_count(word, OPENERS) != word_count(word, CLOSERS))
        notes_add(notes, row->line, "'%.*s' is read as a tile, with its bracket",
                  word_excerpt(word), word.start);
}

static void note_doubtful_cells(struct grid grid, const struct link_board *board,
                                struct notes *notes)
{
    bool zero_is_empty_too = has_zero(grid);
    for (int y = 0; y < grid.height; y++) {
        const struct grid_row *row = &grid.rows[y];
        for (int x = 0; x < row->count; x++) {
            struct word word = word_without_selector(row->words[x]);
            if (word.length == 1 && is_one_of(word.start[0], LETTERS))
                continue;
            if (link_has_tile(board, cell_at(y + 1, x + 1)))
                note_tile(row, word, notes);
            else if (zero_is_empty_too && !word_is_plainly_empty(word))
                notes_add(notes, row->line,
                          "both 0 and '%.*s' are read as empty; number tiles from 1", word.length,
                          word.start);
        }
    }
}

/* [AB] over [BA] is four columns, though it may not have been meant so. */
static void note_enclosure(struct grid grid, struct notes *notes)
{
    for (int i = 0; i < grid.height; i++) {
        struct word text = word_trimmed(grid.rows[i].text);
        if (!grid.rows[i].is_characters || text.length < 3 ||
            !is_one_of(text.start[0], OPENERS "|") || !word_ends_in_one_of(text, CLOSERS "|"))
            return;
    }
    notes_add(notes, grid.rows[0].line, "the marks at both ends of each row are read as tiles");
}

bool link_from_cells(struct grid grid, struct link_board *board, struct link_names *names,
                     struct notes *notes, struct problem *problem)
{
    if (!link_from_grid(grid, board, names, problem))
        return false;
    note_doubtful_cells(grid, board, notes);
    note_enclosure(grid, notes);
    return true;
}

static int count_characters(struct word word)
{
    int count = 0;
    for (; word.length > 0; count++)
        word = word_after(word, word_first_character(word).length);
    return count;
}

static bool could_be_a_row(const struct grid_row *row, struct word cell)
{
    if (row->is_characters || count_characters(cell) < 2 || word_count(cell, SEPARATORS "/") > 0)
        return false;
    return row_has_quoted(row, cell) || !word_is_number_or_empty(cell);
}

/* If the grid is a single row or column of strings that all have one length, lists them and
 * returns how many there are. Otherwise it returns 0. */
static int gather_strings(struct grid grid, struct word strings[GRID_MAX_ROWS])
{
    int count = 0;
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        if ((grid.height > 1 && row->count != 1) || count + row->count > GRID_MAX_ROWS)
            return 0;
        for (int i = 0; i < row->count; i++) {
            strings[count++] = row->words[i];
            if (!could_be_a_row(row, row->words[i]) ||
                count_characters(row->words[i]) != count_characters(strings[0]))
                return 0;
        }
    }
    return count;
}

bool link_spread_strings(struct grid *grid, struct notes *notes, struct problem *problem)
{
    struct word strings[GRID_MAX_ROWS] = {0};
    const struct grid_row *first = grid->rows;
    int count = gather_strings(*grid, strings);
    if (count == 0)
        return true;
    bool pair_up = !grid_has_odd_word(*grid, 0);
    bool look_like_rows = first->is_listed && count > 1 && !word_is_prose(strings[0]);
    if (pair_up && !look_like_rows)
        return true;
    bool are_from_a_program = first->is_listed || word_count(first->text, "\"'") > 0;
    if (pair_up || !are_from_a_program) {
        notes_add(notes, first->line, "'%.*s' is read as one tile; put / between rows",
                  word_excerpt(strings[0]), strings[0].start);
        return true;
    }
    if (word_is_prose(strings[0]))
        notes_add(notes, first->line, "'%.*s' is read as a row, not as one tile",
                  word_excerpt(strings[0]), strings[0].start);
    for (int i = 0; i < count; i++) {
        if (grid->height == 1)
            grid->rows[i].line = first->line;
        grid->rows[i].text = strings[i];
        grid->rows[i].is_listed = false;
    }
    grid->height = count;
    return grid_cut_plainly(*grid, true, problem);
}
