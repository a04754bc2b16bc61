#include "core/notation/boards.h"

#include "core/notation/slide_text.h"

#include <stdlib.h>
#include <string.h>

enum line_type {
    LINE_NONE,
    LINE_BLANK,
    LINE_ROW,
    LINE_BOARD,
    LINE_END,
    LINE_BAD
};

struct board_reader {
    enum puzzle puzzle;
    struct line_reader lines;
    enum line_type waiting; /* the line that has been read, and not yet used */
    bool found_any;
    /* The run of rows in hand. */
    struct grid grid;
    struct text row_texts[GRID_MAX_ROWS];
    /* Set when a run turns out to be square boards, one a line. */
    bool in_squares;
    int next_square;
};

struct board_reader *board_reader_new(enum puzzle puzzle, struct source source)
{
    struct board_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->puzzle = puzzle;
        line_reader_start(&reader->lines, source);
    }
    return reader;
}

void board_reader_free(struct board_reader *reader)
{
    for (int i = 0; i < GRID_MAX_ROWS; i++)
        text_free(&reader->row_texts[i]);
    free(reader);
}

static bool has_only(const char *line, const char *bytes)
{
    return line[strspn(line, bytes)] == '\0';
}

/* So that what `deal link --solution` prints can be read back. */
static void drop_solution(char *line)
{
    char *tab = strrchr(line, '\t');
    char first_move[16];
    struct link_pair pair;
    if (tab && !strchr(tab, '/') && strchr(line, '/') &&
        link_parse_pair(
            text_format(first_move, sizeof first_move, "%.*s", (int)strcspn(tab + 1, " "), tab + 1),
            &pair))
        *tab = '\0';
}

/* LINE_NONE for a line to pass over. */
static enum line_type classify(enum puzzle puzzle, char *line)
{
    if (line[0] == '#')
        return LINE_NONE;
    if (has_only(line, puzzle == PUZZLE_SLIDE ? " \t,;" : ""))
        return LINE_BLANK;
    if (puzzle == PUZZLE_LINK) {
        drop_solution(line);
    } else {
        slide_drop_brackets(line);
        if (has_only(line, " \t"))
            return LINE_NONE;
        if (slide_is_game_id(line))
            return LINE_BOARD;
    }
    return strchr(line, '/') ? LINE_BOARD : LINE_ROW;
}

static enum line_type peek(struct board_reader *reader, struct problem *problem)
{
    while (reader->waiting == LINE_NONE) {
        enum read_result result = line_reader_next(&reader->lines, problem);
        if (result == READ_OK)
            reader->waiting = classify(reader->puzzle, reader->lines.line);
        else
            reader->waiting = result == READ_END ? LINE_END : LINE_BAD;
    }
    return reader->waiting;
}

static bool from_grid(enum puzzle puzzle, const struct grid *grid, struct read_board *found,
                      struct problem *problem)
{
    found->line = grid->rows[0].line;
    if (puzzle == PUZZLE_LINK)
        return link_from_grid(grid, &found->board.link, &found->names, problem);
    return slide_from_grid(grid, &found->board.slide, problem);
}

static bool take_board_line(struct board_reader *reader, struct read_board *found,
                            struct problem *problem)
{
    const char *line = reader->lines.line;
    found->line = reader->lines.number;
    reader->waiting = LINE_NONE;
    reader->grid.height = 0;
    if (reader->puzzle == PUZZLE_SLIDE && slide_is_game_id(line))
        return slide_from_game_id(line, found->line, &reader->grid, &found->board.slide, problem);
    return grid_add_rows(&reader->grid, line, found->line, reader->puzzle == PUZZLE_LINK,
                         problem) &&
           from_grid(reader->puzzle, &reader->grid, found, problem);
}

static bool take_row(struct board_reader *reader, struct problem *problem)
{
    struct text *copy = &reader->row_texts[reader->grid.height % GRID_MAX_ROWS];
    text_clear(copy);
    text_add(copy, reader->lines.line, strlen(reader->lines.line));
    if (copy->failed)
        return REFUSE(problem, reader->lines.number, "out of memory");
    reader->waiting = LINE_NONE;
    return grid_add_row(&reader->grid, (struct word){copy->data, copy->length},
                        reader->lines.number, reader->puzzle == PUZZLE_LINK, problem);
}

/* Of a run that is no grid: were its lines meant as boards? That decides whom an error blames. */
static bool looks_like_squares(const struct grid *grid)
{
    int squares = 0;
    for (int i = 0; i < grid->height; i++) {
        struct slide_board board;
        struct problem ignored;
        squares += slide_from_square(&grid->rows[i], &board, &ignored);
    }
    bool could_be_a_row = grid->rows[0].count <= 4;
    return grid->height == 1 || 2 * squares > grid->height || (squares > 0 && !could_be_a_row);
}

static bool take_square(struct board_reader *reader, struct read_board *found,
                        struct problem *problem)
{
    const struct grid_row *row = &reader->grid.rows[reader->next_square++];
    found->line = row->line;
    return slide_from_square(row, &found->board.slide, problem);
}

static bool take_run(struct board_reader *reader, struct read_board *found, struct problem *problem)
{
    struct grid *grid = &reader->grid;
    grid->height = 0;
    while (peek(reader, problem) == LINE_ROW && grid->height < GRID_MAX_ROWS)
        if (!take_row(reader, problem))
            return false;
    if (reader->waiting == LINE_BAD)
        return false;
    bool too_long = reader->waiting == LINE_ROW;
    if (!too_long && from_grid(reader->puzzle, grid, found, problem))
        return true;
    if (reader->puzzle == PUZZLE_SLIDE && looks_like_squares(grid)) {
        reader->in_squares = true;
        reader->next_square = 0;
        return take_square(reader, found, problem);
    }
    /* The grid is full, so taking one more row says what is wrong. */
    return too_long && take_row(reader, problem);
}

static enum read_result result_of(struct board_reader *reader, bool found)
{
    reader->found_any |= found;
    return found ? READ_OK : READ_FAILED;
}

enum read_result board_reader_next(struct board_reader *reader, struct read_board *found,
                                   struct problem *problem)
{
    if (reader->in_squares && reader->next_square < reader->grid.height)
        return result_of(reader, take_square(reader, found, problem));
    if (reader->in_squares && peek(reader, problem) == LINE_ROW) {
        reader->grid.height = reader->next_square = 0;
        return result_of(reader, take_row(reader, problem) && take_square(reader, found, problem));
    }
    reader->in_squares = false;
    while (peek(reader, problem) == LINE_BLANK)
        reader->waiting = LINE_NONE;
    if (reader->waiting == LINE_BOARD)
        return result_of(reader, take_board_line(reader, found, problem));
    if (reader->waiting == LINE_ROW)
        return result_of(reader, take_run(reader, found, problem));
    if (reader->waiting == LINE_END && !reader->found_any)
        problem_describe(problem, 0, "no board: the input is empty");
    return reader->waiting == LINE_END && reader->found_any ? READ_END : READ_FAILED;
}

bool board_parse(enum puzzle puzzle, const char *text, long line, union board *board,
                 struct problem *problem)
{
    struct read_board found;
    struct grid grid;
    grid.height = 0;
    if (!grid_add_rows(&grid, text, line, puzzle == PUZZLE_LINK, problem) ||
        !from_grid(puzzle, &grid, &found, problem))
        return false;
    *board = found.board;
    return true;
}

void board_write(struct text *out, enum puzzle puzzle, const union board *board)
{
    if (puzzle == PUZZLE_LINK)
        link_write_board(out, &board->link);
    else
        slide_write_board(out, &board->slide);
}
