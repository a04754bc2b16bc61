#include "import/block.h"

#include <assert.h>

static bool add_row(struct block *block, struct piece piece, struct grid *grid)
{
    struct text *copy = &block->texts[grid->height];
    text_clear(copy);
    text_add(copy, piece.text.start, (size_t)piece.text.length);
    struct grid_row *row = &grid->rows[grid->height++];
    row->text = word_of(text_string(copy));
    row->line = piece.line;
    row->is_listed = piece.is_listed;
    return !copy->failed;
}

static bool is_only_tabs(const struct grid_row *row)
{
    return word_has_only(row->text, "\t");
}

static bool has_tabs_between_words(struct grid grid)
{
    for (int i = 0; i < grid.height; i++)
        if (word_count(word_trimmed(grid.rows[i].text), "\t") > 0)
            return true;
    return false;
}

static bool could_be_tabbed_row(struct word text)
{
    return word_count(word_trimmed(text), "\t") > 0 || word_count(word_trimmed(text), " ,;") == 0;
}

enum sequel {
    JOINS_BLOCK,
    STARTS_BLOCK_AFRESH,
    ENDS_BLOCK
};

/* A line of tabs is an empty row of a table if the row beside it has as many tabs. Otherwise it is
 * a blank line. */
static enum sequel judge_sequel(struct grid grid, struct piece piece)
{
    if (piece.type != PIECE_ROW && piece.type != PIECE_TABS)
        return ENDS_BLOCK;
    if (grid.height == 0)
        return JOINS_BLOCK;
    const struct grid_row *last = &grid.rows[grid.height - 1];
    bool has_as_many_tabs = word_count(last->text, "\t") == word_count(piece.text, "\t");
    if (is_only_tabs(grid.rows) && is_only_tabs(last))
        return has_as_many_tabs && could_be_tabbed_row(piece.text) ? JOINS_BLOCK
                                                                   : STARTS_BLOCK_AFRESH;
    if (piece.type == PIECE_TABS && !(has_as_many_tabs && has_tabs_between_words(grid)))
        return ENDS_BLOCK;
    return JOINS_BLOCK;
}

/* Markdown wants a header above the ruled line, even an empty one. */
static bool is_empty_header(struct grid grid, struct piece rule)
{
    return grid.height == 1 && word_has_only(grid.rows[0].text, BLANKS "|") &&
           word_count(rule.text, "|") > 0;
}

static void note_empty_rows(struct grid grid, struct notes *notes)
{
    for (int i = 1; i < grid.height - 1; i++)
        if (is_only_tabs(&grid.rows[i]) && !is_only_tabs(&grid.rows[i - 1]) &&
            !is_only_tabs(&grid.rows[grid.height - 1]))
            notes_add(notes, grid.rows[i].line,
                      "a line of tabs is read as an empty row, not as a blank line");
}

bool block_gather(struct block *block, struct piece_reader *reader, int most, struct grid *grid)
{
    assert(most <= BLOCK_MAX_ROWS);
    *grid = (struct grid){block->rows, 0};
    while (grid->height < most) {
        if (piece_peek(reader) == PIECE_RULE) {
            struct piece rule = piece_take(reader);
            if (is_empty_header(*grid, rule))
                grid->height = 0;
            continue;
        }
        enum sequel sequel = judge_sequel(*grid, reader->waiting);
        if (sequel == ENDS_BLOCK)
            break;
        if (sequel == STARTS_BLOCK_AFRESH)
            grid->height = 0;
        if (!add_row(block, piece_take(reader), grid))
            return REFUSE(&reader->problem, reader->lines.number, "out of memory");
    }
    if (reader->waiting.type == PIECE_BAD)
        return false;
    if (!has_tabs_between_words(*grid))
        while (grid->height > 0 && is_only_tabs(grid->rows))
            *grid = grid_below(*grid, 1);
    note_empty_rows(*grid, &reader->notes);
    return true;
}
