#include "core/notation/grid.h"

#include "base/numbers.h"

#include <string.h>

enum {
    ZERO_WIDTH_JOINER = 0x200d,
    EXCERPT_BYTES = 24
};

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static bool is_separator(char byte)
{
    return is_blank(byte) || byte == ',' || byte == ';';
}

static struct word trimmed(struct word word)
{
    for (; word.length > 0 && is_blank(word.start[0]); word.length--)
        word.start++;
    while (word.length > 0 && is_blank(word.start[word.length - 1]))
        word.length--;
    return word;
}

static bool contains_any(struct word word, const char *bytes)
{
    for (int i = 0; i < word.length; i++)
        if (strchr(bytes, word.start[i]))
            return true;
    return false;
}

static bool add_word(struct grid_row *row, struct word word, struct problem *problem)
{
    if (row->count == GRID_MAX_WORDS)
        return REFUSE(problem, row->line, "a row has more than %d cells", GRID_MAX_WORDS);
    row->words[row->count++] = word;
    return true;
}

/* Accents, variation selectors, skin tones and the like belong to the character before. */
static bool modifies_previous(uint32_t character)
{
    return (character >= 0x300 && character <= 0x36f) || character == ZERO_WIDTH_JOINER ||
           character == 0x20e3 || (character >= 0xfe00 && character <= 0xfe0f) ||
           (character >= 0x1f3fb && character <= 0x1f3ff) || character >= 0xe0020;
}

static bool is_half_of_flag(uint32_t character)
{
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

static bool split_into_characters(struct grid_row *row, struct word text, struct problem *problem)
{
    bool joins_next = false;
    for (const char *cursor = text.start; cursor < text.start + text.length;) {
        const char *start = cursor;
        uint32_t character = utf8_next(&cursor);
        if (row->count > 0 && (joins_next || modifies_previous(character)))
            row->words[row->count - 1].length += (int)(cursor - start);
        else if (!add_word(row, (struct word){start, (int)(cursor - start)}, problem))
            return false;
        joins_next = character == ZERO_WIDTH_JOINER || (is_half_of_flag(character) && !joins_next);
    }
    return true;
}

static struct word unquoted(struct word word)
{
    bool quoted = word.length >= 2 && word.start[0] == '"' && word.start[word.length - 1] == '"';
    return quoted ? (struct word){word.start + 1, word.length - 2} : word;
}

/* Blanks only separate. A comma or semicolon ends a cell even if that leaves it empty. */
static bool split_into_words(struct grid_row *row, struct word text, struct problem *problem)
{
    bool cell_is_open = true;
    for (int at = 0; at < text.length;) {
        int start = at;
        while (at < text.length && !is_separator(text.start[at]))
            at++;
        if (at > start) {
            for (; row->padding > 0; row->padding--)
                if (!add_word(row, (struct word){"", 0}, problem))
                    return false;
            if (!add_word(row, unquoted((struct word){text.start + start, at - start}), problem))
                return false;
            cell_is_open = false;
        } else if (!is_blank(text.start[at++])) {
            row->padding += cell_is_open;
            cell_is_open = true;
        }
    }
    row->padding += cell_is_open;
    return true;
}

bool grid_add_row(struct grid *grid, struct word text, long line, bool split_characters,
                  struct problem *problem)
{
    if (grid->height == GRID_MAX_ROWS)
        return REFUSE(problem, line, "a board has at most %d rows; a blank line ends one",
                      GRID_MAX_ROWS);
    text = trimmed(text);
    if (text.length == 0)
        return REFUSE(problem, line, "row %d is empty", grid->height + 1);
    struct grid_row *row = &grid->rows[grid->height++];
    row->line = line;
    row->count = 0;
    row->padding = 0;
    if (split_characters && !contains_any(text, " \t,;"))
        return split_into_characters(row, text, problem);
    return split_into_words(row, text, problem);
}

bool grid_add_rows(struct grid *grid, const char *text, long line, bool split_characters,
                   struct problem *problem)
{
    for (;;) {
        struct word row = {text, (int)strcspn(text, "/")};
        bool is_last = text[row.length] == '\0';
        if (is_last && grid->height > 0 && strspn(text, " \t,;") == (size_t)row.length)
            return true;
        if (!grid_add_row(grid, row, line, split_characters, problem))
            return false;
        if (is_last)
            return true;
        text += row.length + 1;
    }
}

bool grid_width(const struct grid *grid, int *width, struct problem *problem)
{
    const struct grid_row *first = &grid->rows[0];
    int most = first->count + first->padding;
    *width = first->count;
    for (int i = 1; i < grid->height; i++) {
        const struct grid_row *row = &grid->rows[i];
        if (row->count > most || row->count + row->padding < *width)
            return REFUSE(problem, row->line,
                          "ragged rows: row %d has %d cells, but the rows above have %d", i + 1,
                          row->count, *width);
        *width = max_int(*width, row->count);
        most = min_int(most, row->count + row->padding);
    }
    return true;
}

struct word grid_word(const struct grid *grid, int row, int column)
{
    return column < grid->rows[row].count ? grid->rows[row].words[column] : (struct word){"", 0};
}

int word_excerpt(struct word word)
{
    return min_int(word.length, EXCERPT_BYTES);
}
