#include "core/notation/margins.h"

#include "base/numbers.h"
#include "core/notation/table.h"

#include <string.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LETTERS CAPITALS "abcdefghijklmnopqrstuvwxyz"

enum verdict {
    IS_BOARD,
    COULD_BE_EITHER,
    IS_MARGIN
};

static struct word bare(struct word text)
{
    text = word_after(text, word_span(text, SEPARATORS "|"));
    while (text.length > 0 && is_one_of(text.start[text.length - 1], SEPARATORS "|"))
        text.length--;
    return text;
}

void note_title(struct notes *notes, long line, struct word text)
{
    text = bare(text);
    notes_add(notes, line, "'%.*s' is read as a title, not as tiles", word_excerpt(text),
              text.start);
}

void note_possible_title(struct notes *notes, const struct grid_row *row)
{
    struct word text = bare(row->text);
    notes_add(notes, row->line, "'%.*s' is read as tiles; if it is a title, put # before it",
              word_excerpt(text), text.start);
}

void note_possible_size(struct notes *notes, long line)
{
    notes_add(notes, line, "this may be a size, but is read as tiles; if so, put # before it");
}

struct size_line size_line_of(struct word text)
{
    struct size_line size = {0};
    text = bare(text);
    while (text.length > 0 && size.count < 2) {
        struct word digits = {text.start, word_span(text, DIGITS)};
        if (digits.length > 2 || !word_to_whole(digits, &size.sides[size.count++]))
            return (struct size_line){0};
        text = word_after(text, digits.length);
        text = word_after(text, word_span(text, SEPARATORS "xX*×"));
    }
    return text.length == 0 ? size : (struct size_line){0};
}

bool size_line_fits(struct size_line size, int width, int height)
{
    int first = size.sides[0];
    int second = size.sides[size.count == 2];
    return size.count > 0 && width * height > 1 &&
           ((first == width && second == height) || (first == height && second == width));
}

static unsigned shape_bit(struct word word)
{
    enum word_shape shape = word_shape(word);
    return shape == WORD_EMPTY ? 0 : 1U << shape;
}

static unsigned shapes_in(struct grid grid, int first_column, int end_column)
{
    unsigned shapes = 0;
    for (int row = 0; row < grid.height; row++)
        for (int i = first_column; i < min_int(end_column, grid.rows[row].count); i++)
            shapes |= shape_bit(grid.rows[row].words[i]);
    return shapes;
}

/* Words above numbers, say, or numbers above letters. */
static bool top_row_is_unlike(struct grid grid)
{
    unsigned below = shapes_in(grid_below(grid, 1), 0, GRID_MAX_WORDS);
    return below && !(below & shapes_in((struct grid){grid.rows, 1}, 0, GRID_MAX_WORDS));
}

/* Tiles come again further on, and the words of a title do not. */
static bool top_row_is_prose(struct grid grid)
{
    const struct grid_row *row = grid.rows;
    int strangers = 0;
    if (row->is_characters) {
        bool is_alone = !grid.rows[grid.height - 1].is_characters;
        if (!word_is_prose(row->text) &&
            !(is_alone && word_shape(row->text) >= WORD_NAME && word_count(row->text, LETTERS) > 1))
            return false;
        for (int i = 0; i < row->count; i++)
            strangers += grid_count(grid_below(grid, 1), 0, row->words[i]) == 0;
        return 2 * strangers > row->count && grid_has_odd_word((struct grid){grid.rows, 1}, 0);
    }
    for (int i = 0; i < row->count; i++) {
        enum word_shape shape = word_shape(row->words[i]);
        if (shape != WORD_NAME && shape != WORD_PHRASE)
            continue;
        if (grid_count(grid, 0, row->words[i]) > 1)
            return false;
        strangers++;
    }
    return strangers > 0;
}

static enum verdict judge_title(struct grid grid)
{
    int width;
    if (!top_row_is_prose(grid))
        return IS_BOARD;
    if (!grid_width(grid, &width, NULL) || top_row_is_unlike(grid))
        return IS_MARGIN;
    return grid_has_odd_word(grid, 0) ? COULD_BE_EITHER : IS_BOARD;
}

/* Leaves the rows below the first cut as if they were alone. */
static enum verdict judge_size(struct grid grid, struct size_line size, struct margin_rules rules)
{
    struct problem ignored;
    struct grid below = grid_below(grid, 1);
    int width;
    bool could_be_tiles =
        grid_width(grid, &width, NULL) && word_count(grid.rows[0].text, "xX*×") == 0;
    bool pairs_up = !grid_has_odd_word(grid, 0);
    if (!table_cut(below, rules.splits_characters, NULL, &ignored))
        return IS_BOARD;
    /* A sliding board may lack its blank, so the first row speaks for all. */
    if (!grid_width(below, &width, NULL))
        width = below.rows[0].count;
    int side = size.sides[0];
    bool fits = size_line_fits(size, width, below.height) ||
                (rules.is_sliding && side * side == width && size_line_fits(size, side, side));
    /* In 1 2/2 1, the first row is needed for the pairs. */
    if (could_be_tiles && pairs_up && grid_has_odd_word(below, 0))
        return IS_BOARD;
    return !fits ? IS_BOARD : could_be_tiles ? COULD_BE_EITHER : IS_MARGIN;
}

static bool settles_as_margin(enum verdict verdict, struct margin_rules *rules)
{
    if (verdict != COULD_BE_EITHER)
        return verdict == IS_MARGIN;
    bool guess = rules->guesses & 1;
    rules->guesses >>= 1;
    return guess;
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
        enum verdict verdict = is_size ? judge_size(*grid, size, *rules) : judge_title(*grid);
        if (!settles_as_margin(verdict, rules)) {
            struct notes *doubts = verdict == IS_BOARD || rules->is_sliding ? NULL : notes;
            if (is_size)
                note_possible_size(doubts, top->line);
            else
                note_possible_title(doubts, top);
            break;
        }
        has_size |= is_size;
        if (!is_size)
            note_title(notes, top->line, top->text);
        /* A spreadsheet saves the gap under a title as a row of separators. */
        do
            *grid = grid_below(*grid, 1);
        while (!is_size && grid->height > 1 && word_has_only(grid->rows[0].text, SEPARATORS));
    }
    return true;
}

int label_value(struct word word)
{
    int value;
    if (word.length > 1 && is_one_of(word.start[word.length - 1], ":.)|"))
        word.length--;
    int letters = word_span(word, LETTERS);
    if (letters == 1 && word.length == 1)
        return (int)(strchr(LETTERS, word.start[0]) - LETTERS) % (int)strlen(CAPITALS) + 1;
    word = word_after(word, letters);
    return word_has_only(word, DIGITS) && word_to_whole(word, &value) ? value : -1;
}

/* Whether `count` cells count up from 0 or 1: along the top row, or else down the first column. */
static bool counts_up(struct grid grid, bool along_top, int first, int count)
{
    int start = 0;
    for (int i = 0; i < count; i++) {
        int row = along_top ? 0 : first + i;
        int value = label_value(grid_word(grid, row, along_top ? first + i : 0));
        start = i == 0 ? value : start;
        if (grid.rows[row].is_characters || grid.rows[row].is_listed || start < 0 || start > 1 ||
            value != start + i)
            return false;
    }
    return count > 1;
}

/* Both kinds of label, with nothing in the corner, as a data frame is printed. */
static enum verdict judge_frame(struct grid grid)
{
    const struct grid_row *top = grid.rows;
    int width;
    int corner = grid_word(grid, 0, 0).length == 0;
    if (grid.height < 3 || !grid_width(grid_below(grid, 1), &width, NULL) ||
        top->count - corner + 1 < width || !counts_up(grid, true, corner, top->count - corner) ||
        !counts_up(grid, false, 1, grid.height - 1) || (!corner && grid_width(grid, &width, NULL)))
        return IS_BOARD;
    return corner && !word_is(top->words[1], "0") && !grid_has_odd_word(grid, 0) ? COULD_BE_EITHER
                                                                                 : IS_MARGIN;
}

/* Many a board starts 1 2 3, so labels like its tiles are suspected only if they spoil pairs. */
static enum verdict judge_header(struct grid grid, struct margin_rules rules)
{
    int count = grid.rows[0].count;
    if (grid.height < 2 || count + grid.height < 5 || !counts_up(grid, true, 0, count))
        return IS_BOARD;
    if (top_row_is_unlike(grid))
        return IS_MARGIN;
    return grid_has_odd_word(grid, 0) &&
                   (rules.is_sliding || count > 3 || !grid_has_odd_word(grid_below(grid, 1), 0))
               ? COULD_BE_EITHER
               : IS_BOARD;
}

static enum verdict judge_index(struct grid grid, struct margin_rules rules)
{
    unsigned beside =
        counts_up(grid, false, 0, grid.height) ? shapes_in(grid, 1, GRID_MAX_WORDS) : 0;
    if (!beside)
        return IS_BOARD;
    if (!(beside & shapes_in(grid, 0, 1)))
        return IS_MARGIN;
    return grid_has_odd_word(grid, 0) &&
                   (rules.is_sliding || grid.height > 2 || !grid_has_odd_word(grid, 1))
               ? COULD_BE_EITHER
               : IS_BOARD;
}

static bool remove_index(struct grid grid, bool splits_characters, struct problem *problem)
{
    bool are_strings = splits_characters;
    for (struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        row->count--;
        memmove(row->words, row->words + 1, (size_t)row->count * sizeof row->words[0]);
        are_strings &= row->count == 1 && row->padding == 0;
    }
    for (struct grid_row *row = grid.rows; are_strings && row < grid.rows + grid.height; row++)
        if (!row_cut(row, row->words[0], (struct cutting){",;", false, true}, problem))
            return false;
    return true;
}

static bool settles_as_labels(enum verdict verdict, struct margin_rules *rules, const char *what,
                              long line, struct notes *notes)
{
    bool is_margin = settles_as_margin(verdict, rules);
    if (is_margin)
        notes_add(notes, line, "%s read as labels, not as tiles", what);
    else if (verdict == COULD_BE_EITHER && !rules->is_sliding)
        notes_add(notes, line, "%s read as tiles, but may be labels", what);
    return is_margin;
}

bool margins_remove_labels(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem)
{
    if (!table_cut(*grid, rules->splits_characters, rules->is_sliding ? NULL : notes, problem))
        return false;
    long line = grid->rows[0].line;
    enum verdict frame = judge_frame(*grid);
    if (settles_as_labels(frame, rules, "the first row and column are", line, notes)) {
        *grid = grid_below(*grid, 1);
        return remove_index(*grid, rules->splits_characters, problem);
    }
    if (frame != IS_BOARD)
        return true;
    /* A board that starts 1 2 3 under an index is not also under a header. */
    if (settles_as_labels(judge_index(*grid, *rules), rules, "the first column is", line, notes))
        return remove_index(*grid, rules->splits_characters, problem);
    if (settles_as_labels(judge_header(*grid, *rules), rules, "the first row is", line, notes))
        *grid = grid_below(*grid, 1);
    return true;
}
