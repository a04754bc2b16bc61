/* Tells the margins of a board from its tiles. Each judge_ function weighs one kind of margin. The
 * best evidence is that tiles are like each other and come in pairs, and margins are not. */
#include "import/layout.h"

#include "base/numbers.h"

#include <string.h>

#define TIMES_SIGNS "xX*×"

enum verdict {
    IS_BOARD,
    COULD_BE_EITHER,
    IS_MARGIN
};

static enum word_shape shape_in(const struct grid_row *row, int column)
{
    struct word word = row->words[column];
    enum word_shape shape = word_shape(word);
    if (!row->empty)
        return shape;
    if (row_marks_empty(row, word))
        return WORD_EMPTY;
    if (shape != WORD_EMPTY)
        return shape;
    return word_count(word, DIGITS) > 0 ? WORD_NUMBER : WORD_OTHER;
}

static int count_cells_like(struct grid grid, struct word word)
{
    int count = 0;
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++)
        for (int i = 0; i < row->count; i++)
            if (words_mean_the_same(row->words[i], word))
                count++;
    return count;
}

bool grid_has_odd_word(struct grid grid, int first_column)
{
    /* More words than this cannot pair up on any board. */
    struct word unpaired[GRID_MAX_WORDS];
    int count = 0;
    for (int row = 0; row < grid.height; row++) {
        for (int column = first_column; column < grid.rows[row].count; column++) {
            struct word word = grid.rows[row].words[column];
            int i = 0;
            if (shape_in(&grid.rows[row], column) == WORD_EMPTY)
                continue;
            while (i < count && !words_mean_the_same(unpaired[i], word))
                i++;
            if (i < count)
                unpaired[i] = unpaired[--count];
            else if (count == GRID_MAX_WORDS)
                return true;
            else
                unpaired[count++] = word;
        }
    }
    return count > 0;
}

bool grid_is_lone_prose(struct grid grid)
{
    const struct grid_row *row = grid.rows;
    int numbers = 0;
    for (int i = 1; i < grid.height; i++)
        if (grid.rows[i].count > 0)
            return false;
    if (row->is_listed || !word_is_prose(row->text) || word_is_number_or_empty(row->words[0]))
        return false;
    for (int i = 0; i < row->count && !row->is_characters; i++) {
        if (word_shape(row->words[i]) == WORD_NUMBER)
            numbers++;
        if (row->words[i].length > 0 && count_cells_like(grid, row->words[i]) > 1)
            return false;
    }
    return numbers <= 2 && grid_has_odd_word(grid, 0);
}

struct size_line size_line_of(struct word text)
{
    struct size_line size = {0};
    text = word_stripped(text, SEPARATORS "|");
    for (; text.length > 0; size.count++) {
        struct word digits = {text.start, word_span(text, DIGITS)};
        if (size.count == 2 || digits.length > 2 || !word_to_whole(digits, &size.sides[size.count]))
            return (struct size_line){0};
        text = word_after(text, digits.length);
        text = word_after(text, word_span(text, SEPARATORS TIMES_SIGNS));
    }
    return size;
}

bool size_line_fits(struct size_line size, int width, int height)
{
    if (size.count == 0 || width * height <= 1)
        return false;
    int first = size.sides[0];
    int last = size.sides[size.count - 1];
    return (first == width && last == height) || (first == height && last == width);
}

/* Returns a bit for each shape of word in these columns. Empty cells do not count. */
static unsigned shapes_in(struct grid grid, int first_column, int end_column)
{
    unsigned shapes = 0;
    for (int row = 0; row < grid.height; row++)
        for (int i = first_column; i < min_int(end_column, grid.rows[row].count); i++)
            shapes |= 1U << shape_in(&grid.rows[row], i);
    return shapes & ~(1U << WORD_EMPTY);
}

/* This holds for words above numbers, say, or numbers above letters. */
static bool top_row_is_unlike(struct grid grid)
{
    unsigned below = shapes_in(grid_below(grid, 1), 0, GRID_MAX_WORDS);
    return below && !(below & shapes_in(grid_top(grid, 1), 0, GRID_MAX_WORDS));
}

/* The top row is one word, cut into characters. If it is a title, few of them come again below. */
static bool top_word_is_prose(struct grid grid)
{
    const struct grid_row *row = grid.rows;
    bool is_above_words = !grid.rows[grid.height - 1].is_characters;
    bool has_letters = !word_is_number_or_empty(row->text) && word_count(row->text, LETTERS) > 1;
    if (!word_is_prose(row->text) && !(is_above_words && has_letters))
        return false;
    int strangers = 0;
    for (int i = 0; i < row->count; i++)
        if (count_cells_like(grid_below(grid, 1), row->words[i]) == 0)
            strangers++;
    return 2 * strangers > row->count && grid_has_odd_word(grid_top(grid, 1), 0);
}

/* Tiles come again further on, and the words of a title do not. */
static bool top_row_is_prose(struct grid grid)
{
    const struct grid_row *row = grid.rows;
    if (row->is_characters)
        return top_word_is_prose(grid);
    bool has_names = false;
    for (int i = 0; i < row->count; i++) {
        if (shape_in(row, i) != WORD_NAME && shape_in(row, i) != WORD_PHRASE)
            continue;
        if (count_cells_like(grid, row->words[i]) > 1)
            return false;
        has_names = true;
    }
    return has_names;
}

static enum verdict judge_title(struct grid grid)
{
    if (!top_row_is_prose(grid))
        return IS_BOARD;
    if (grid_is_ragged(grid) || top_row_is_unlike(grid))
        return IS_MARGIN;
    return grid_has_odd_word(grid, 0) ? COULD_BE_EITHER : IS_BOARD;
}

/* Leaves the rows below the first cut as if they were alone. */
static enum verdict judge_size(struct grid grid, struct size_line size, struct margin_rules rules)
{
    struct problem ignored;
    struct grid below = grid_below(grid, 1);
    bool could_be_tiles = !grid_is_ragged(grid) && word_count(grid.rows[0].text, TIMES_SIGNS) == 0;
    bool pairs_up = !grid_has_odd_word(grid, 0);
    if (!table_cut(below, rules.splits_characters, NULL, &ignored))
        return IS_BOARD;
    /* In 1 2/2 1, the first row is needed for the pairs. */
    if (could_be_tiles && pairs_up && grid_has_odd_word(below, 0))
        return IS_BOARD;
    /* A sliding board may lack its blank, so the first of ragged rows speaks for all. */
    int width = grid_is_ragged(below) ? below.rows[0].count : grid_width(below);
    int side = size.sides[0];
    bool fits_square = rules.is_sliding && side * side == width && size_line_fits(size, side, side);
    if (!fits_square && !size_line_fits(size, width, below.height))
        return IS_BOARD;
    return could_be_tiles ? COULD_BE_EITHER : IS_MARGIN;
}

/* On a sliding board, a doubt uses up one of the guesses. */
static enum verdict settle(enum verdict verdict, struct margin_rules *rules)
{
    if (verdict != COULD_BE_EITHER || !rules->is_sliding)
        return verdict;
    bool is_margin = rules->guesses & 1;
    rules->guesses >>= 1;
    return is_margin ? IS_MARGIN : IS_BOARD;
}

bool margins_remove_titles(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem)
{
    bool has_size = false;
    while (grid->height > 1 && !grid->rows[0].is_listed) {
        const struct grid_row *top = grid->rows;
        struct size_line size = size_line_of(top->text);
        bool is_size = size.count > 0 && !has_size;
        if (!is_size && word_count(top->text, LETTERS) == 0 && !word_is_prose(top->text))
            break;
        if (!table_cut(*grid, rules->splits_characters, NULL, problem))
            return false;
        enum verdict verdict =
            settle(is_size ? judge_size(*grid, size, *rules) : judge_title(*grid), rules);
        if (verdict == COULD_BE_EITHER && is_size)
            note_possible_size(notes, top->line);
        else if (verdict == COULD_BE_EITHER)
            note_possible_title(notes, top->line, top->text);
        if (verdict != IS_MARGIN)
            break;
        *grid = grid_below(*grid, 1);
        if (is_size) {
            has_size = true;
            continue;
        }
        note_title(notes, top->line, top->text);
        /* A spreadsheet saves the gap under a title as a row of separators. */
        while (grid->height > 1 && word_has_only(grid->rows[0].text, SEPARATORS))
            *grid = grid_below(*grid, 1);
    }
    return true;
}

int label_value(struct word word)
{
    int value;
    if (word.length > 1 && word_ends_in_one_of(word, ":.)|"))
        word.length--;
    int letters = word_span(word, LETTERS);
    if (letters == 1 && word.length == 1)
        return (int)(strchr(LETTERS, word.start[0]) - LETTERS) % (int)strlen(CAPITALS) + 1;
    word = word_after(word, letters);
    if (!word_has_only(word, DIGITS) || !word_to_whole(word, &value))
        return -1;
    return value;
}

/* Whether the grid's cells in these columns count up from 0 or 1, in reading order. Strings and
 * lists have no labels. */
static bool counts_up(struct grid grid, int first_column, int end_column)
{
    int start = label_value(grid_word(grid, 0, first_column));
    int count = 0;
    for (int row = 0; row < grid.height; row++) {
        if (grid.rows[row].is_characters || grid.rows[row].is_listed)
            return false;
        for (int column = first_column; column < end_column; column++, count++)
            if (label_value(grid_word(grid, row, column)) != start + count)
                return false;
    }
    return count > 1 && (start == 0 || start == 1);
}

/* A data frame is printed with both kinds of label, and nothing in the corner. */
static enum verdict judge_frame(struct grid grid)
{
    const struct grid_row *top = grid.rows;
    struct grid below = grid_below(grid, 1);
    if (grid.height < 3 || grid_is_ragged(below) || !counts_up(below, 0, 1))
        return IS_BOARD;
    bool has_corner_cell = grid_word(grid, 0, 0).length == 0;
    int first_label = has_corner_cell ? 1 : 0;
    if (top->count - first_label + 1 < grid_width(below) ||
        !counts_up(grid_top(grid, 1), first_label, top->count))
        return IS_BOARD;
    if (!has_corner_cell)
        return grid_is_ragged(grid) ? IS_MARGIN : IS_BOARD;
    if (word_is(top->words[1], "0") || grid_has_odd_word(grid, 0))
        return IS_MARGIN;
    return COULD_BE_EITHER;
}

/* Many a board starts 1 2 3, so labels like its tiles are suspected only if they spoil pairs. */
static enum verdict judge_header(struct grid grid, struct margin_rules rules)
{
    int count = grid.rows[0].count;
    if (grid.height < 2 || count + grid.height < 5 || !counts_up(grid_top(grid, 1), 0, count))
        return IS_BOARD;
    if (top_row_is_unlike(grid))
        return IS_MARGIN;
    if (!grid_has_odd_word(grid, 0))
        return IS_BOARD;
    if (rules.is_sliding || count > 3 || !grid_has_odd_word(grid_below(grid, 1), 0))
        return COULD_BE_EITHER;
    return IS_BOARD;
}

static enum verdict judge_index(struct grid grid, struct margin_rules rules)
{
    if (!counts_up(grid, 0, 1))
        return IS_BOARD;
    unsigned beside = shapes_in(grid, 1, GRID_MAX_WORDS);
    if (!beside)
        return IS_BOARD;
    if (!(beside & shapes_in(grid, 0, 1)))
        return IS_MARGIN;
    if (!grid_has_odd_word(grid, 0))
        return IS_BOARD;
    if (rules.is_sliding || grid.height > 2 || !grid_has_odd_word(grid, 1))
        return COULD_BE_EITHER;
    return IS_BOARD;
}

/* If that leaves a single word in each row, as in "1 ABBA", the word is cut into characters. */
static bool remove_index(struct grid grid, bool splits_characters, struct problem *problem)
{
    bool are_strings = splits_characters;
    for (struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        row->count--;
        memmove(row->words, row->words + 1, (size_t)row->count * sizeof row->words[0]);
        if (row->count != 1 || row->padding > 0)
            are_strings = false;
    }
    const struct cutting cutting = {.marks = ",;", .splits_characters = true};
    for (struct grid_row *row = grid.rows; are_strings && row < grid.rows + grid.height; row++)
        if (!row_cut(row, row->words[0], cutting, problem))
            return false;
    return true;
}

static bool settle_labels(enum verdict verdict, struct margin_rules *rules, const char *what,
                          long line, struct notes *notes)
{
    verdict = settle(verdict, rules);
    if (verdict != IS_BOARD)
        notes_add(notes, line, "%s read as %s", what,
                  verdict == IS_MARGIN ? "labels, not as tiles" : "tiles, but may be labels");
    return verdict == IS_MARGIN;
}

bool margins_remove_labels(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem)
{
    if (!table_cut(*grid, rules->splits_characters, rules->is_sliding ? NULL : notes, problem))
        return false;
    long line = grid->rows[0].line;
    enum verdict frame = judge_frame(*grid);
    if (settle_labels(frame, rules, "the first row and column are", line, notes)) {
        *grid = grid_below(*grid, 1);
        return remove_index(*grid, rules->splits_characters, problem);
    }
    if (frame != IS_BOARD)
        return true;
    /* A board that starts 1 2 3 beside an index is not also under a header. */
    if (settle_labels(judge_index(*grid, *rules), rules, "the first column is", line, notes))
        return remove_index(*grid, rules->splits_characters, problem);
    if (settle_labels(judge_header(*grid, *rules), rules, "the first row is", line, notes))
        *grid = grid_below(*grid, 1);
    return true;
}
