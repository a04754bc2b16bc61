#include "import/reader.h"

#include "base/array.h"
#include "core/slide/solve.h"
#include "import/block.h"

#include <stdlib.h>

enum outcome {
    FOUND,
    PASSED_OVER,
    NO_MORE,
    FAILED
};

/* The Link-Up board before this one, in case it was only this one's size or upper half. */
struct earlier_board {
    long line;
    struct size_line size;
    int odd_width; /* 0 if its tiles were in pairs */
};

struct board_reader {
    struct piece_reader pieces;
    struct block block;
    bool found_any;
    struct earlier_board earlier;
    /* A block may turn out to be square sliding boards, one a line. `squares` then has the rows
     * that have been gathered and not yet read. */
    bool in_squares;
    struct grid squares;
    int last_label;
};

struct board_reader *board_reader_new(enum puzzle puzzle, const char *empty, struct source source)
{
    struct board_reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    piece_reader_start(&reader->pieces, puzzle, empty, source);
    for (int i = 0; i < COUNT_OF(reader->block.rows); i++)
        reader->block.rows[i].empty = empty;
    return reader;
}

void board_reader_free(struct board_reader *reader)
{
    text_free(&reader->pieces.lists.row);
    for (int i = 0; i < BLOCK_MAX_ROWS; i++)
        text_free(&reader->block.texts[i]);
    free(reader);
}

/* Passes over what lies between boards, and returns the type of the piece that then waits. */
static enum piece_type skip_gap(struct piece_reader *pieces)
{
    for (;;) {
        enum piece_type type = piece_peek(pieces);
        if (type != PIECE_BLANK && type != PIECE_EDGE && type != PIECE_RULE)
            return type;
        piece_take(pieces);
    }
}

/* This has to read on, so ask it last: whoever types boards would wait for an answer. */
static bool more_follows(struct board_reader *reader)
{
    return skip_gap(&reader->pieces) != PIECE_END;
}

/* Notes whether the board before was this one's size, and remembers this one for the next. `top` is
 * the first row of its block, or NULL for a board on one line. */
static void compare_with_earlier(struct board_reader *reader, const struct read_board *found,
                                 const struct grid_row *top)
{
    const struct link_board *board = &found->board.link;
    if (board->height > 1 && size_line_fits(reader->earlier.size, board->width, board->height))
        note_possible_size(&reader->pieces.notes, reader->earlier.line);
    reader->earlier = (struct earlier_board){.line = found->line};
    if (top && board->height == 1)
        reader->earlier.size = size_line_of(top->text);
    if (top && !top->is_listed && link_odd_kind(board))
        reader->earlier.odd_width = board->width;
}

static bool take_one_line_board(struct board_reader *reader, struct read_board *found)
{
    struct notes *notes = &reader->pieces.notes;
    struct problem *problem = &reader->pieces.problem;
    struct piece piece = piece_take(&reader->pieces);
    struct grid grid = {reader->block.rows, 0};
    found->line = piece.line;
    if (piece.type == PIECE_GAME_ID)
        return slide_from_game_id(piece.text, piece.line, &found->board.slide, problem);
    if (!grid_from_slashes(&grid, piece.text, piece.line, problem))
        return false;
    if (reader->pieces.puzzle == PUZZLE_SLIDE)
        return slide_from_slashes(grid, &found->board.slide, notes, problem);
    if (!table_cut(grid, true, notes, problem))
        return false;
    if (!link_from_cells(grid, &found->board.link, &found->names, notes, problem)) {
        blame_spaces(grid, problem);
        return false;
    }
    compare_with_earlier(reader, found, NULL);
    return true;
}

/* "cat dog" is as likely a board as a title, and "Stage one" is not. */
static bool starts_a_sentence(const struct grid_row *row)
{
    return !row->is_characters && word_span(row->words[0], CAPITALS) > 0 &&
           word_is_prose(row->words[0]);
}

static enum outcome take_link_block(struct board_reader *reader, struct grid grid,
                                    struct read_board *found)
{
    struct notes *notes = &reader->pieces.notes;
    struct problem *problem = &reader->pieces.problem;
    struct link_board *board = &found->board.link;
    struct margin_rules rules = {.splits_characters = true};
    if (!margins_remove_titles(&grid, &rules, notes, problem))
        return FAILED;
    if (!margins_remove_labels(&grid, &rules, notes, problem))
        return FAILED;
    found->line = grid.rows[0].line;
    if (grid_is_lone_prose(grid) && more_follows(reader)) {
        if (starts_a_sentence(grid.rows)) {
            note_title(notes, found->line, grid.rows[0].text);
            return PASSED_OVER;
        }
        note_possible_title(notes, found->line, grid.rows[0].text);
    }
    if (!link_spread_strings(&grid, notes, problem))
        return FAILED;
    if (!link_from_cells(grid, board, &found->names, notes, problem)) {
        blame_layout(PUZZLE_LINK, grid, 0, problem);
        return FAILED;
    }
    if (link_odd_kind(board) && !grid.rows[0].is_listed &&
        board->width == reader->earlier.odd_width)
        notes_add(notes, found->line,
                  "this is read as a new board, but may be the rest of the one on line %ld",
                  reader->earlier.line);
    compare_with_earlier(reader, found, reader->block.rows);
    return FOUND;
}

/* Whether each line of a block that is no board was meant as one, and so is to be blamed. */
static bool looks_like_squares(struct grid grid)
{
    int squares = 0;
    for (int i = 0; i < grid.height; i++) {
        struct slide_board board;
        struct problem ignored;
        int label;
        if (slide_from_square(&grid.rows[i], &board, &label, &ignored))
            squares++;
    }
    bool could_be_a_row = grid.rows[0].count <= 5;
    return grid.height == 1 || 2 * squares > grid.height || (squares > 0 && !could_be_a_row);
}

static bool take_square(struct board_reader *reader, struct read_board *found)
{
    struct grid_row *row = reader->squares.rows;
    int label;
    found->line = row->line;
    reader->squares = grid_below(reader->squares, 1);
    if (!slide_from_square(row, &found->board.slide, &label, &reader->pieces.problem))
        return false;
    /* One number too many is surely a label only if a line beside it has one too. */
    bool has_neighbour =
        reader->last_label >= 0 || (reader->squares.height > 0 && row[1].count == row->count);
    if (label >= 0 && !has_neighbour)
        notes_add(&reader->pieces.notes, row->line,
                  "the first number is read as a label, not a tile");
    reader->last_label = label;
    return true;
}

/* A size, or a count of boards. */
static bool is_lone_size(struct grid grid)
{
    struct size_line size = size_line_of(grid.rows[0].text);
    int least = size.count == 1 ? 1 : SLIDE_MIN_SIDE;
    return grid.height == 1 && size.count > 0 && size.sides[0] >= least &&
           size.sides[size.count - 1] >= least;
}

static enum outcome take_slide_block(struct board_reader *reader, struct grid grid,
                                     struct read_board *found)
{
    struct notes *notes = &reader->pieces.notes;
    struct problem *problem = &reader->pieces.problem;
    bool is_read = slide_from_block(&grid, &found->board.slide, notes, problem);
    found->line = grid.rows[0].line;
    if (is_read)
        return FOUND;
    if (!grid_cut_plainly(grid, false, problem))
        return FAILED;
    bool is_heading = is_lone_size(grid) || grid_is_lone_prose(grid);
    if (is_heading && more_follows(reader)) {
        note_title(notes, found->line, grid.rows[0].text);
        return PASSED_OVER;
    }
    reader->in_squares = looks_like_squares(grid);
    if (reader->in_squares) {
        reader->squares = grid;
        reader->last_label = -1;
        if (take_square(reader, found))
            return FOUND;
    }
    struct piece next = reader->pieces.waiting;
    blame_layout(PUZZLE_SLIDE, grid, next.type == PIECE_BLANK ? next.line : 0, problem);
    return FAILED;
}

static enum outcome take_block(struct board_reader *reader, struct read_board *found)
{
    struct grid grid;
    if (!block_gather(&reader->block, &reader->pieces, BLOCK_MAX_ROWS, &grid))
        return FAILED;
    if (grid.height == 0)
        return PASSED_OVER;
    if (reader->pieces.puzzle == PUZZLE_LINK)
        return take_link_block(reader, grid, found);
    return take_slide_block(reader, grid, found);
}

static enum outcome take_next_square(struct board_reader *reader, struct read_board *found)
{
    if (reader->squares.height == 0) {
        if (!block_gather(&reader->block, &reader->pieces, 1, &reader->squares))
            return FAILED;
        reader->in_squares = reader->squares.height > 0;
        if (!reader->in_squares)
            return PASSED_OVER;
    }
    return take_square(reader, found) ? FOUND : FAILED;
}

static enum outcome take_next(struct board_reader *reader, struct read_board *found)
{
    if (reader->in_squares)
        return take_next_square(reader, found);
    switch (skip_gap(&reader->pieces)) {
    case PIECE_ROW:
    case PIECE_TABS:
        return take_block(reader, found);
    case PIECE_BAD:
        return FAILED;
    case PIECE_END:
        if (reader->found_any)
            return NO_MORE;
        problem_describe(&reader->pieces.problem, 0, "no board: the input %s",
                         reader->pieces.has_text ? "has no rows" : "is empty");
        return FAILED;
    default:
        return take_one_line_board(reader, found) ? FOUND : FAILED;
    }
}

enum read_result board_reader_next(struct board_reader *reader, struct read_board *found,
                                   struct problem *problem)
{
    enum outcome outcome = PASSED_OVER;
    while (outcome == PASSED_OVER)
        outcome = take_next(reader, found);
    if (outcome == NO_MORE)
        return READ_END;
    if (outcome == FAILED) {
        *problem = reader->pieces.problem;
        return READ_FAILED;
    }
    found->notes = reader->pieces.notes;
    reader->pieces.notes.count = 0;
    reader->found_any = true;
    return READ_OK;
}

static bool read_playable(struct board_reader *reader, struct read_board *found,
                          struct problem *problem)
{
    const union board *board = &found->board;
    if (board_reader_next(reader, found, problem) != READ_OK)
        return false;
    char reason[SLIDE_REASON_BYTES];
    if (reader->pieces.puzzle == PUZZLE_SLIDE && !slide_is_solvable(&board->slide))
        return REFUSE(problem, found->line, "the board is unsolvable: %s",
                      slide_unsolvable_reason(reason, &board->slide, false));
    if (reader->pieces.puzzle == PUZZLE_LINK && board->link.tiles == 0)
        return REFUSE(problem, found->line, "the board has no tiles");
    /* No second board will be read, to show that this was only its size or its upper half. */
    bool may_be_a_part = reader->earlier.odd_width > 0 || reader->earlier.size.count > 0;
    if (may_be_a_part && more_follows(reader))
        notes_add(&found->notes, found->line, "only the rows up to the blank line are played");
    return true;
}

bool board_read_playable(enum puzzle puzzle, const char *empty, struct source source,
                         struct read_board *found, struct problem *problem)
{
    struct board_reader *reader = board_reader_new(puzzle, empty, source);
    if (!reader)
        return REFUSE(problem, 0, "out of memory");
    bool is_playable = read_playable(reader, found, problem);
    board_reader_free(reader);
    return is_playable;
}
