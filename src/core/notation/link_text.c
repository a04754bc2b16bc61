#include "core/notation/link_text.h"

#include <string.h>

static const char letters[] = ".ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char emoji_selector[] = "\xef\xb8\x8f";

struct kinds {
    struct word words[LINK_LETTERS + 1]; /* empty while the kind is free */
    int count;
};

char link_letter(int kind)
{
    return letters[kind];
}

/* 07 is 7, and an emoji is the same with or without its variation selector. */
static struct word plain_spelling(struct word word)
{
    const int selector_length = sizeof emoji_selector - 1;
    int digits = 0;
    while (digits < word.length && word.start[digits] >= '0' && word.start[digits] <= '9')
        digits++;
    if (digits == word.length)
        for (; word.length > 0 && word.start[0] == '0'; word.length--)
            word.start++;
    if (word.length > selector_length &&
        memcmp(word.start + word.length - selector_length, emoji_selector, selector_length) == 0)
        word.length -= selector_length;
    return word;
}

/* 0 for an empty cell, and -1 for a word that is no letter. */
static int kind_of_letter(struct word word)
{
    if (word.length == 0)
        return 0;
    const char *letter = word.length == 1 ? strchr(letters, word.start[0]) : NULL;
    return letter ? (int)(letter - letters) : -1;
}

/* 0 when every kind is taken. */
static int kind_of_word(const struct kinds *kinds, struct word word)
{
    int free_kind = 0;
    for (int kind = LINK_LETTERS; kind >= 1; kind--) {
        struct word known = kinds->words[kind];
        if (known.length == 0)
            free_kind = kind;
        else if (known.length == word.length && memcmp(known.start, word.start, word.length) == 0)
            return kind;
    }
    return free_kind;
}

/* Letters are placed in a first pass, so that no other word can take their kinds. */
static bool place_tiles(const struct grid *grid, bool letter_pass, struct kinds *kinds,
                        struct link_board *board, struct problem *problem)
{
    for (int row = 0; row < board->height; row++) {
        for (int column = 0; column < board->width; column++) {
            struct word word = plain_spelling(grid_word(grid, row, column));
            int kind = kind_of_letter(word);
            if (kind == 0 || (kind > 0) != letter_pass)
                continue;
            if (memchr(word.start, '#', word.length))
                return REFUSE(problem, grid->rows[row].line,
                              "'#' is no kind; a comment needs a line of its own");
            kind = letter_pass ? kind : kind_of_word(kinds, word);
            if (kinds->words[kind].length == 0 && ++kinds->count > LINK_MAX_KINDS)
                return REFUSE(problem, grid->rows[row].line, "a board has at most %d kinds",
                              LINK_MAX_KINDS);
            kinds->words[kind] = word;
            link_put(board, cell_at(row + 1, column + 1), kind);
        }
    }
    return true;
}

bool link_from_grid(const struct grid *grid, struct link_board *board, struct link_names *names,
                    struct problem *problem)
{
    int width;
    if (!grid_width(grid, &width, problem))
        return false;
    if (width < 1 || width > LINK_MAX_WIDTH)
        return REFUSE(problem, grid->rows[0].line, "a Link-Up board has 1 to %d columns, not %d",
                      LINK_MAX_WIDTH, width);
    struct kinds kinds = {0};
    *board = link_empty_board(width, grid->height);
    if (!place_tiles(grid, true, &kinds, board, problem) ||
        !place_tiles(grid, false, &kinds, board, problem))
        return false;
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        if (kinds.words[kind].length > 0)
            text_format(names->of_kind[kind], sizeof names->of_kind[kind], "%.*s",
                        kinds.words[kind].length, kinds.words[kind].start);
    return true;
}

static bool read_coordinate(const char **cursor, char terminator, uint8_t *coordinate)
{
    uint64_t value;
    *cursor += strspn(*cursor, " ");
    if (!text_read_number(cursor, UINT8_MAX, &value))
        return false;
    *coordinate = (uint8_t)value;
    *cursor += strspn(*cursor, " ");
    return *(*cursor)++ == terminator;
}

bool link_parse_pair(const char *text, struct link_pair *pair)
{
    return read_coordinate(&text, ',', &pair->from.row) &&
           read_coordinate(&text, '-', &pair->from.column) &&
           read_coordinate(&text, ',', &pair->to.row) &&
           read_coordinate(&text, '\0', &pair->to.column);
}

void link_write_board(struct text *out, const struct link_board *board)
{
    for (int row = 1; row <= board->height; row++) {
        for (int column = 1; column <= board->width; column++)
            text_add_char(out, link_letter(board->kinds[row][column]));
        if (row < board->height || board->height == 1)
            text_add_char(out, '/');
    }
}

void link_write_cell(struct text *out, struct cell cell)
{
    text_addf(out, "%d,%d", cell.row, cell.column);
}

void link_write_pair(struct text *out, struct link_pair pair)
{
    link_write_cell(out, pair.from);
    text_add_char(out, '-');
    link_write_cell(out, pair.to);
}

void link_write_plan(struct text *out, const struct link_plan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        if (i > 0)
            text_add_char(out, ' ');
        link_write_pair(out, plan->moves[i]);
    }
}
