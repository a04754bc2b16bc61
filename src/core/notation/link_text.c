#include "core/notation/link_text.h"

#include "core/notation/word.h"

#include <string.h>

static const char letters[] = ".ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

char link_letter(int kind)
{
    return letters[kind];
}

int link_kind_of_letter(char letter)
{
    return is_one_of(letter, letters) ? (int)(strchr(letters, letter) - letters) : -1;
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
