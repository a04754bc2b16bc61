#include "core/notation/table.h"

#include "base/numbers.h"

struct style {
    struct cutting cutting;
    bool has_border; /* a bar at both ends of each row */
    int indent;      /* tabs that start every row */
};

static bool is_even(struct grid grid)
{
    int width;
    return grid_width(grid, &width, NULL);
}

static bool cut(struct grid grid, struct style style, struct problem *problem)
{
    for (struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        struct word text = word_after(row->text, style.indent);
        struct cutting cutting = style.cutting;
        if (style.has_border) {
            text = word_after(word_trimmed(text), 1);
            text.length--;
        }
        cutting.splits_characters &= !row->is_listed;
        if (!row_cut(row, text, cutting, problem))
            return false;
    }
    return true;
}

/* A bar that is a tile does not stand alike in every row. */
static bool find_bars(struct grid grid, struct style *style)
{
    int bars = word_count(grid.rows[0].text, "|");
    int bordered = 0;
    bool has_blanks = false;
    bool has_more = false;
    for (int i = 0; i < grid.height; i++) {
        struct word text = word_trimmed(grid.rows[i].text);
        if (bars == 0 || word_count(text, "|") != bars ||
            word_find_unquoted(text, ",;") < text.length)
            return false;
        bordered += bars > 1 && text.start[0] == '|' && text.start[text.length - 1] == '|';
        has_blanks |= word_count(text, BLANKS) > 0;
        has_more |= word_count(text, BLANKS "|") < text.length;
    }
    bool has_border = bordered == grid.height;
    if (!has_more || (!has_blanks && bars < (has_border ? 3 : 2)))
        return false;
    struct style barred = {style->cutting, has_border, 0};
    struct problem ignored;
    barred.cutting.marks = "|";
    if (!has_border && !cut(grid, barred, &ignored))
        return false;
    for (int i = 0; i < grid.height && !has_border; i++) {
        const struct grid_row *row = &grid.rows[i];
        /* Without a border, and unspaced, one row of A|A| is more likely four tiles. */
        if (row->count + row->padding != bars + 1 || (grid.height == 1 && row->padding > 0) ||
            (!has_blanks && word_shape(grid_word(grid, i, 0)) == WORD_NAME &&
             !word_is_prose(row->text)))
            return false;
    }
    *style = barred;
    return true;
}

/* Tabs that only indent the rows, or trail after them, separate nothing. */
static bool find_tabs(struct grid grid, struct style *style)
{
    int tabs = word_count(grid.rows[0].text, "\t");
    int least_indent = tabs;
    int most_indent = 0;
    bool are_between_words = false;
    bool are_as_many = true;
    for (int i = 0; i < grid.height; i++) {
        struct word text = grid.rows[i].text;
        if (grid.rows[i].is_listed || word_find_unquoted(text, ",;") < text.length)
            return false;
        are_between_words |= word_count(word_trimmed(text), "\t") > 0;
        are_as_many &= word_count(text, "\t") == tabs;
        least_indent = min_int(least_indent, word_span(text, "\t"));
        most_indent = max_int(most_indent, word_span(text, "\t"));
    }
    if (!are_between_words && !(are_as_many && least_indent < most_indent))
        return false;
    style->cutting.marks = "\t";
    style->indent = least_indent;
    return true;
}

/* The first cell that has a space in it, and no quotes round it; a name, if there is such. */
static struct word find_phrase(struct grid grid, long *line)
{
    struct word found = {"", 0};
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        for (const struct word *word = row->words; word < row->words + row->count; word++) {
            if (word_count(*word, " ") == 0 ||
                (word->start > row->text.start && is_one_of(word->start[-1], "\"'")))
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
    bool could_be_whole = is_even(grid) && (is_name || has_only_phrases(grid));
    if (!cut(grid, style, problem))
        return false;
    bool is_whole = could_be_whole && is_name;
    if (could_be_whole && is_even(grid))
        notes_add(notes, line, "'%.*s' is read as %s", word_excerpt(phrase), phrase.start,
                  is_whole ? "one cell" : "several cells, in one row");
    return !is_whole || cut(grid, whole, problem);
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
    if (is_even(grid)) {
        if (style.indent > 0)
            notes_add(notes, line, "the tab before each row is read as an indent, not a cell");
        if (has_empty_column(grid))
            notes_add(notes, line, "two tabs together in each row are read as an empty column");
        return true;
    }
    if (!grid_cut_plainly(grid, style.cutting.splits_characters, problem))
        return false;
    if (!is_even(grid))
        return cut_with_phrases(grid, style, NULL, problem);
    notes_add(notes, line, "the rows differ in their tabs, so none is read as an empty cell");
    return true;
}

/* 1,2;2,1 could also be two rows, or two numbers with decimal commas. */
static void note_mixed_marks(struct grid grid, struct notes *notes)
{
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        struct word text = row->text;
        while (text.length > 0 && is_one_of(text.start[text.length - 1], SEPARATORS))
            text.length--;
        struct word group = {text.start, word_find_unquoted(text, ";")};
        if (group.length < text.length && word_find_unquoted(group, ",") < group.length &&
            word_count(text, ",") == word_count(group, ",") * (word_count(text, ";") + 1))
            notes_add(notes, row->line, "both ',' and ';' are read as the end of a cell");
    }
}

bool table_cut(struct grid grid, bool splits_characters, struct notes *notes,
               struct problem *problem)
{
    struct style style = {.cutting = {",;", false, splits_characters}};
    if (!find_bars(grid, &style) && find_tabs(grid, &style))
        return cut_at_tabs(grid, style, notes, problem);
    note_mixed_marks(grid, notes);
    return cut_with_phrases(grid, style, notes, problem);
}
