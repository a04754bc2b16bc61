#include "core/notation/slide_text.h"

#include <ctype.h>
#include <string.h>

/* A board being filled, cell by cell. */
struct filling {
    struct slide_board *board;
    int filled;
    bool seen[SLIDE_MAX_CELLS];
    int repeated; /* the first number met twice */
    long repeated_line;
};

void slide_drop_brackets(char *line)
{
    static const char openers[] = "[({";
    static const char closers[] = "])}";
    char *out = line;
    for (const char *in = line; *in;) {
        if (strchr(closers, *in)) {
            in += strspn(in, "])}, \t;");
            if (*in && *in != '/')
                *out++ = strchr(openers, *in) ? '/' : ' ';
        } else if (strchr(openers, *in)) {
            in++;
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
}

static bool start_board(struct filling *filling, int width, int height, long line,
                        struct problem *problem)
{
    if (width < SLIDE_MIN_SIDE || width > SLIDE_MAX_SIDE || height < SLIDE_MIN_SIDE ||
        height > SLIDE_MAX_SIDE)
        return REFUSE(problem, line, "a sliding board is 2x2 to 16x16, not %dx%d%s", width, height,
                      width == 1 ? "; put spaces between the numbers" : "");
    *filling->board = (struct slide_board){.width = width, .height = height};
    return true;
}

static bool fill_cell(struct filling *filling, struct word word, long line, struct problem *problem)
{
    struct slide_board *board = filling->board;
    uint64_t tile = 0;
    if (word.length > 1 || (word.length == 1 && !strchr("_.xX", word.start[0]))) {
        const char *cursor = word.start;
        if (strspn(word.start, "0123456789") != (size_t)word.length)
            return REFUSE(problem, line, "'%.*s' is not a number", word_excerpt(word), word.start);
        if (!text_read_number(&cursor, (uint64_t)slide_cells(board) - 1, &tile))
            return REFUSE(problem, line, "%.*s is too large: a %dx%d board has the numbers 0 to %d",
                          word_excerpt(word), word.start, board->width, board->height,
                          slide_cells(board) - 1);
    }
    if (filling->seen[tile] && !filling->repeated_line) {
        filling->repeated = (int)tile;
        filling->repeated_line = line;
    }
    filling->seen[tile] = true;
    if (tile == 0)
        board->black_index = filling->filled;
    board->tiles[filling->filled++] = (uint8_t)tile;
    return true;
}

static bool check_complete(const struct filling *filling, struct problem *problem)
{
    for (int tile = 0; tile < filling->filled; tile++)
        if (!filling->seen[tile])
            return REFUSE(problem, filling->repeated_line, "%d is repeated, and %d is missing",
                          filling->repeated, tile);
    return true;
}

bool slide_from_grid(const struct grid *grid, struct slide_board *board, struct problem *problem)
{
    struct filling filling = {.board = board};
    int width;
    if (!grid_width(grid, &width, problem) ||
        !start_board(&filling, width, grid->height, grid->rows[0].line, problem))
        return false;
    for (int row = 0; row < grid->height; row++)
        for (int column = 0; column < width; column++)
            if (!fill_cell(&filling, grid_word(grid, row, column), grid->rows[row].line, problem))
                return false;
    return check_complete(&filling, problem);
}

static bool from_one_row(const struct grid_row *row, int width, int height,
                         struct slide_board *board, struct problem *problem)
{
    struct filling filling = {.board = board};
    if (!start_board(&filling, width, height, row->line, problem))
        return false;
    if (row->count != width * height)
        return REFUSE(problem, row->line, "a %dx%d board has %d numbers, not %d", width, height,
                      width * height, row->count);
    for (int i = 0; i < row->count; i++)
        if (!fill_cell(&filling, row->words[i], row->line, problem))
            return false;
    return check_complete(&filling, problem);
}

bool slide_from_square(const struct grid_row *row, struct slide_board *board,
                       struct problem *problem)
{
    for (int side = SLIDE_MIN_SIDE; side <= SLIDE_MAX_SIDE; side++)
        if (side * side == row->count)
            return from_one_row(row, side, side, board, problem);
    return REFUSE(problem, row->line, "%d %s no square board; put / between rows", row->count,
                  row->count == 1 ? "word is" : "numbers are");
}

bool slide_is_game_id(const char *text)
{
    return strchr(text, ':') != NULL;
}

bool slide_from_game_id(const char *text, long line, struct grid *scratch,
                        struct slide_board *board, struct problem *problem)
{
    uint64_t width = 0;
    bool has_size = text_read_number(&text, INT16_MAX, &width);
    uint64_t height = width;
    if (has_size && (*text == 'x' || *text == 'X')) {
        text++;
        has_size = text_read_number(&text, INT16_MAX, &height);
    }
    if (!has_size || *text++ != ':')
        return REFUSE(problem, line, "a game ID starts with its size, as in 3x2:1,5,0,4,3,2");
    scratch->height = 0;
    return grid_add_row(scratch, (struct word){text, (int)strlen(text)}, line, false, problem) &&
           from_one_row(&scratch->rows[0], (int)width, (int)height, board, problem);
}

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

void slide_write_plan(struct text *out, const struct slide_plan *plan)
{
    for (int i = 0; i < plan->count; i++)
        text_add_char(out, SLIDE_MOVE_LETTERS[plan->moves[i]]);
}
