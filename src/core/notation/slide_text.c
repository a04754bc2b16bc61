#include "core/notation/slide_text.h"

#include <ctype.h>
#include <string.h>

bool slide_read_move(const char **cursor, enum slide_move *move, int *times)
{
    static const char letters[] = SLIDE_MOVE_LETTERS;
    const char *letter = **cursor ? strchr(letters, toupper((unsigned char)**cursor)) : NULL;
    if (!letter)
        return false;
    (*cursor)++;
    uint64_t count = 1;
    if (isdigit((unsigned char)**cursor) && !text_read_number(cursor, INT16_MAX, &count))
        return false;
    *move = (enum slide_move)(letter - letters);
    *times = (int)count;
    return count > 0;
}

void slide_write_board(struct text *out, const struct slide_board *board)
{
    for (int cell = 0; cell < slide_cells(board); cell++) {
        if (cell > 0)
            text_add_char(out, cell % board->width ? ' ' : '/');
        text_addf(out, "%d", board->tiles[cell]);
    }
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
        text_add_char(out, SLIDE_MOVE_LETTERS[plan->moves[i]]);
}
