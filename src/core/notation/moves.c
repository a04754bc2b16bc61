#include "core/notation/moves.h"

#include "core/notation/word.h"

#include <ctype.h>
#include <string.h>

static bool read_coordinate(const char **cursor, char terminator, uint8_t *coordinate)
{
    uint64_t value;
    *cursor += strspn(*cursor, " ");
    if (!text_read_number(cursor, UINT8_MAX, &value))
        return false;
    *coordinate = (uint8_t)value;
    *cursor += strspn(*cursor, " ");
    if (**cursor != terminator)
        return false;
    (*cursor)++;
    return true;
}

bool link_parse_pair(const char *text, struct link_pair *pair)
{
    return read_coordinate(&text, ',', &pair->from.row) &&
           read_coordinate(&text, '-', &pair->from.column) &&
           read_coordinate(&text, ',', &pair->to.row) &&
           read_coordinate(&text, '\0', &pair->to.column);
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

bool slide_read_move(const char **cursor, enum slide_move *move, int *times)
{
    static const char letters[] = SLIDE_MOVE_LETTERS;
    char letter = (char)toupper((unsigned char)**cursor);
    if (!is_one_of(letter, letters))
        return false;
    (*cursor)++;
    uint64_t count = 1;
    if (isdigit((unsigned char)**cursor) && !text_read_number(cursor, INT16_MAX, &count))
        return false;
    *move = (enum slide_move)(strchr(letters, letter) - letters);
    *times = (int)count;
    return count > 0;
}

void slide_write_move(struct text *out, enum slide_move move, int times)
{
    text_add_char(out, SLIDE_MOVE_LETTERS[move]);
    if (times > 1)
        text_addf(out, "%d", times);
}

void slide_write_plan(struct text *out, const struct slide_plan *plan)
{
    for (int i = 0; i < plan->count; i++)
        slide_write_move(out, plan->moves[i], 1);
}
