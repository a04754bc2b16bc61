/* Finds what separates the cells of a grid. One row alone seldom tells, so all are weighed. */
#include "import/layout.h"

#include "base/numbers.h"

struct style {
    struct cutting cutting;
    bool has_border; /* a bar at both ends of each row */
    int indent;      /* tabs that start every row */
};

static bool cut(struct grid grid, struct style style, struct problem *problem)
{
    for (struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        struct word text = word_after(row->text, style.indent);
        struct cutting cutting = style.cutting;
        if (style.has_border) {
            text = word_after(word_trimmed(text), 1);
            text.length--;
        }
        if (row->is_listed)
            cutting.splits_characters = false;
        if (!row_cut(row, text, cutting, problem))
            return false;
    }
    return true;
}

/* Bars with no border round them may well be tiles, so they are tried: every row has to come out
 * with a cell on both sides of each bar. */
static bool cuts_well_at_bars(struct grid grid, struct style style, int bars, bool has_blanks)
{
    struct problem ignored;
    if (!cut(grid, style, &ignored))
        return false;
    for (int i = 0; i < grid.height; i++) {
        const struct grid_row *row = &grid.rows[i];
        if (row->count + row->padding != bars + 1)
            return false;
        /* A lone row of A|A| is more likely four tiles, and AB|BA|C is seven. */
        if (grid.height == 1 && row->padding > 0)
            return false;
        if (!has_blanks && word_shape(grid_word(grid, i, 0)) == WORD_NAME &&
            !word_is_prose(row->text))
            return false;
    }
    return true;
}

/* Bars separate cells only if every row has as many. If they do, this sets the style. */
static bool find_bars(struct grid grid, struct style *style)
{
    int bars = word_count(grid.rows[0].text, "|");
    bool has_border = bars > 1;
    bool has_blanks = false;
    bool has_tiles = false;
    for (int i = 0; i < grid.height; i++) {
        struct word text = word_trimmed(grid.rows[i].text);
        if (bars == 0 || word_count(text, "|") != bars || word_has_unquoted(text, ",;"))
            return false;
        if (text.start[0] != '|' || !word_ends_in_one_of(text, "|"))
            has_border = false;
        if (word_count(text, BLANKS) > 0)
            has_blanks = true;
        if (!word_has_only(text, BLANKS "|"))
            has_tiles = true;
    }
    int least_unspaced_bars = has_border ? 3 : 2;
    if (!has_tiles || (!has_blanks && bars < least_unspaced_bars))
        return false;
    struct style barred = {style->cutting, has_border, 0};
    barred.cutting.marks = "|";
    if (!has_border && !cuts_well_at_bars(grid, barred, bars, has_blanks))
        return false;
    *style = barred;
    return true;
}

/* Tabs that only indent the rows, or trail after them, separate nothing. If there are others, this
 * sets the style. */
static bool find_tabs(struct grid grid, struct style *style)
{
    int tabs = word_count(grid.rows[0].text, "\t");
    int least_indent = tabs;
    int most_indent = 0;
    bool are_between_words = false;
    bool are_as_many = true;
    for (int i = 0; i < grid.height; i++) {
        struct word text = grid.rows[i].text;
        if (grid.rows[i].is_listed || word_has_unquoted(text, ",;"))
            return false;
        if (word_count(word_trimmed(text), "\t") > 0)
            are_between_words = true;
        if (word_count(text, "\t") != tabs)
            are_as_many = false;
        least_indent = min_int(least_indent, word_span(text, "\t"));
        most_indent = max_int(most_indent, word_span(text, "\t"));
    }
    if (!are_between_words && !(are_as_many && least_indent < most_indent))
        return false;
    style->cutting.marks = "\t";
    style->indent = least_indent;
    return true;
}

/* Finds a cell that has a space in it and no quotes round it: the first that is made of words, or
 * else the first of any kind. */
static struct word find_phrase(struct grid grid, long *line)
{
    struct word found = {"", 0};
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        for (const struct word *word = row->words; word < row->words + row->count; word++) {
            if (word_count(*word, " ") == 0 || row_has_quoted(row, *word))
                continue;
            bool is_name = word_shape(*word) == WORD_PHRASE;
            if (is_name || found.length == 0) {
                found = *word;
                *line = row->line;
            }
            if (is_name)
                return found;
        }
    }
    return found;
}

static bool has_only_phrases(struct grid grid)
{
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++)
        for (int i = 0; i < row->count; i++)
            if (row->words[i].length > 0 && word_count(row->words[i], " ") == 0)
                return false;
    return true;
}

/* A spreadsheet puts no quotes round "red fox", but "1 2" is two tiles. */
static bool cut_with_phrases(struct grid grid, struct style style, struct notes *notes,
                             struct problem *problem)
{
    struct style whole = style;
    long line = 0;
    whole.cutting.keeps_phrases = true;
    if (!cut(grid, whole, problem))
        return false;
    struct word phrase = find_phrase(grid, &line);
    if (phrase.length == 0)
        return true;
    bool is_name = word_shape(phrase) == WORD_PHRASE;
    bool could_be_whole = !grid_is_ragged(grid) && (is_name || has_only_phrases(grid));
    if (!cut(grid, style, problem))
        return false;
    bool is_whole = could_be_whole && is_name;
    if (could_be_whole && !grid_is_ragged(grid))
        notes_add(notes, line, "'%.*s' is read as %s", EXCERPT(phrase),
                  is_whole ? "one cell" : "several cells, in one row");
    if (is_whole)
        return cut(grid, whole, problem);
    return true;
}

static bool has_empty_column(struct grid grid)
{
    for (int column = 0; column < grid.rows[0].count; column++) {
        int row = 0;
        while (row < grid.height && grid_word(grid, row, column).length == 0)
            row++;
        if (row == grid.height)
            return true;
    }
    return false;
}

static bool cut_at_tabs(struct grid grid, struct style style, struct notes *notes,
                        struct problem *problem)
{
    long line = grid.rows[0].line;
    if (!cut_with_phrases(grid, style, notes, problem))
        return false;
    if (!grid_is_ragged(grid)) {
        if (style.indent > 0)
            notes_add(notes, line, "the tab before each row is read as an indent, not a cell");
        if (has_empty_column(grid))
            notes_add(notes, line, "two tabs together in each row are read as an empty column");
        return true;
    }
    if (!grid_cut_plainly(grid, style.cutting.splits_characters, problem))
        return false;
    if (grid_is_ragged(grid))
        return cut_with_phrases(grid, style, NULL, problem);
    notes_add(notes, line, "the rows differ in their tabs, so none is read as an empty cell");
    return true;
}

/* 1,2;2,1 could also be two rows, or two numbers with decimal commas. */
static void note_mixed_marks(struct grid grid, struct notes *notes)
{
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        struct word text = word_without_trailing(row->text, SEPARATORS);
        struct word group = {text.start, word_find_unquoted(text, ";")};
        if (group.length < text.length && word_has_unquoted(group, ",") &&
            word_count(text, ",") == word_count(group, ",") * (word_count(text, ";") + 1))
            notes_add(notes, row->line, "both ',' and ';' are read as the end of a cell");
    }
}

bool table_cut(struct grid grid, bool splits_characters, struct notes *notes,
               struct problem *problem)
{
    struct style style = {.cutting = {.marks = ",;", .splits_characters = splits_characters}};
    bool has_bars = find_bars(grid, &style);
    if (!has_bars && find_tabs(grid, &style))
        return cut_at_tabs(grid, style, notes, problem);
    note_mixed_marks(grid, notes);
    return cut_with_phrases(grid, style, notes, problem);
}
