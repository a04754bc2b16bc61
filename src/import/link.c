/* The guesses that only a Link-Up board needs. Nearly any word can be a tile, so a wrong guess
 * still gives a board, and has to be noted. */
#include "import/layout.h"

#include "base/numbers.h"

static void note_tile(const struct grid_row *row, struct word word, struct notes *notes)
{
    if (!row->empty && word_may_be_empty(word))
        notes_add(notes, row->line,
                  "'%.*s' is read as a tile; if it is an empty cell, give --empty=%.*s",
                  EXCERPT(word), EXCERPT(word));
    if (!row->is_characters && word.length > 1 &&
        word_count(word, OPENERS) != word_count(word, CLOSERS))
        notes_add(notes, row->line, "'%.*s' is read as a tile, with its bracket", EXCERPT(word));
}

/* The 0s could be one more kind if they pair up, and either empty cells have another spelling, or
 * the 0s are not far more than the tiles of any kind. */
static void note_doubtful_cells(struct grid grid, const struct link_board *board,
                                struct notes *notes)
{
    int tiles_of[LINK_LETTERS + 1] = {0};
    int most = 0;
    int zeros = 0;
    long line = 0;
    const struct word *other = NULL;
    for (int y = 0; y < grid.height; y++) {
        const struct grid_row *row = &grid.rows[y];
        for (int x = 0; x < row->count; x++) {
            int kind = link_kind_at(board, cell_at(y + 1, x + 1));
            if (kind) {
                most = max_int(most, ++tiles_of[kind]);
                note_tile(row, word_without_selector(row->words[x]), notes);
            } else if (words_mean_the_same(row->words[x], word_of("0"))) {
                line = line ? line : row->line;
                zeros++;
            } else {
                other = &row->words[x];
            }
        }
    }
    if (grid.rows[0].empty || zeros == 0 || zeros % 2 != 0 || (!other && zeros > 2 * most))
        return;
    struct word advice = other && other->length > 0 ? *other : word_of("none");
    notes_add(notes, line, "0 is read as an empty cell; if it is a kind, give --empty=%.*s",
              EXCERPT(advice));
}

/* A B over BA is two rows of two, though it may have been meant as two of three. */
static void note_spaces(struct grid grid, struct notes *notes)
{
    struct word top = word_without_trailing(grid.rows[0].text, " ");
    bool has_characters = false;
    bool are_spaced_alike = true;
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        struct word text = word_without_trailing(row->text, " ");
        if (row->empty || word_count(text, "\t,;") > 0)
            return;
        has_characters = has_characters || row->is_characters;
        for (int i = 0; i < min_int(text.length, top.length); i++)
            if ((text.start[i] == ' ') != (top.start[i] == ' '))
                are_spaced_alike = false;
    }
    if (has_characters && !are_spaced_alike)
        notes_add(notes, grid.rows[0].line,
                  "spaces are passed over; if they are empty cells, give --empty space");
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
    note_spaces(grid, notes);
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
    if (row->is_characters || count_characters(cell) < 2 || word_count(cell, ",;/") > 0 ||
        word_count(cell, blanks_beside(row->empty)) > 0)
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
                  EXCERPT(strings[0]));
        return true;
    }
    if (word_is_prose(strings[0]))
        notes_add(notes, first->line, "'%.*s' is read as a row, not as one tile",
                  EXCERPT(strings[0]));
    for (int i = 0; i < count; i++) {
        if (grid->height == 1)
            grid->rows[i].line = first->line;
        grid->rows[i].text = strings[i];
        grid->rows[i].is_listed = false;
    }
    grid->height = count;
    return grid_cut_plainly(*grid, true, problem);
}
