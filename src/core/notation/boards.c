#include "core/notation/boards.h"

#include "core/notation/run.h"
#include "core/notation/slide_grid.h"
#include "core/notation/slide_text.h"
#include "core/notation/table.h"
#include "core/slide/solve.h"

#include <stdlib.h>
#include <string.h>

enum outcome {
    FOUND,
    PASSED_OVER,
    FAILED
};

/* The Link-Up board before this one, in case it was only this one's size or upper half. */
struct earlier_board {
    long line; /* 0 if it was neither */
    struct size_line size;
    int odd_width; /* 0 if its tiles were in pairs */
};

struct board_reader {
    enum puzzle puzzle;
    struct run run;
    bool found_any;
    struct earlier_board earlier;
    /* While a run turns out to be square boards, one a line: those in hand. */
    bool in_squares;
    struct grid squares;
    int last_label;
};

struct board_reader *board_reader_new(enum puzzle puzzle, struct source source)
{
    struct board_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->puzzle = puzzle;
        run_start(&reader->run, puzzle, source);
    }
    return reader;
}

void board_reader_free(struct board_reader *reader)
{
    run_finish(&reader->run);
    free(reader);
}

static enum outcome outcome_of(bool is_found)
{
    return is_found ? FOUND : FAILED;
}

static bool more_follows(struct run *run)
{
    return run_skip_gap(run) != PIECE_END;
}

static bool take_whole_board(struct board_reader *reader, struct read_board *found,
                             struct problem *problem)
{
    struct run *run = &reader->run;
    struct piece piece = run_take(run);
    struct grid grid = {run->rows, 0};
    found->line = piece.line;
    if (piece.type == PIECE_GAME_ID)
        return slide_from_game_id(piece.text, piece.line, run->rows, &found->board.slide, problem);
    if (!grid_from_slashes(&grid, piece.text, piece.line, problem))
        return false;
    if (reader->puzzle == PUZZLE_SLIDE)
        return slide_from_slashes(grid, &found->board.slide, &run->notes, problem);
    return table_cut(grid, true, &run->notes, problem) &&
           link_from_grid(grid, &found->board.link, &found->names, &run->notes, problem);
}

/* Words, each there once, with nothing but empty rows under them. */
static bool is_lone_prose(struct grid grid)
{
    const struct grid_row *row = grid.rows;
    int numbers = 0;
    for (int i = 1; i < grid.height; i++)
        if (grid.rows[i].count > 0)
            return false;
    if (row->is_listed || !word_is_prose(row->text) || word_shape(row->words[0]) <= WORD_NUMBER)
        return false;
    for (int i = 0; i < row->count && !row->is_characters; i++) {
        numbers += word_shape(row->words[i]) == WORD_NUMBER;
        if (numbers > 2 || (row->words[i].length > 0 && grid_count(grid, 0, row->words[i]) > 1))
            return false;
    }
    return grid_has_odd_word(grid, 0);
}

/* "cat dog" is as likely a board as a title, and "Stage one" is not. */
static bool starts_a_sentence(const struct grid_row *row)
{
    return !row->is_characters && row->words[0].start[0] >= 'A' && row->words[0].start[0] <= 'Z' &&
           word_is_prose(row->words[0]);
}

/* Blames ragged rows on a size line, if that is all that is wrong with them. */
static void explain_size(struct grid grid, struct problem *problem)
{
    struct word text = word_trimmed(grid.rows[0].text);
    struct grid below = grid_below(grid, 1);
    int width;
    if (below.height > 1 && below.height <= GRID_MAX_ROWS && size_line_of(text).count > 0 &&
        !grid_width(grid, &width, NULL) && grid_width(below, &width, NULL))
        problem_describe(problem, grid.rows[0].line,
                         "ragged rows, or a wrong size: '%.*s' is above %d rows of %d cells",
                         word_excerpt(text), text.start, below.height, width);
}

static enum outcome take_link_run(struct board_reader *reader, struct grid grid,
                                  struct read_board *found, struct problem *problem)
{
    struct run *run = &reader->run;
    struct margin_rules rules = {.splits_characters = true};
    if (!margins_remove_titles(&grid, &rules, &run->notes, problem) ||
        !margins_remove_labels(&grid, &rules, &run->notes, problem))
        return FAILED;
    found->line = grid.rows[0].line;
    if (is_lone_prose(grid) && more_follows(run)) {
        if (starts_a_sentence(grid.rows)) {
            note_title(&run->notes, found->line, grid.rows[0].text);
            return PASSED_OVER;
        }
        note_possible_title(&run->notes, grid.rows);
    }
    if (!link_spread_strings(&grid, &run->notes, problem))
        return FAILED;
    if (!link_from_grid(grid, &found->board.link, &found->names, &run->notes, problem)) {
        explain_size(grid, problem);
        return FAILED;
    }
    const struct link_board *board = &found->board.link;
    int odd_width = link_odd_kind(board) && !grid.rows[0].is_listed ? board->width : 0;
    if (odd_width && odd_width == reader->earlier.odd_width)
        notes_add(&run->notes, found->line,
                  "this is read as a new board, but may be the rest of the one on line %ld",
                  reader->earlier.line);
    return FOUND;
}

static void compare_with_earlier(struct board_reader *reader, bool was_run,
                                 const struct read_board *found)
{
    const struct link_board *board = &found->board.link;
    const struct grid_row *top = reader->run.rows;
    if (board->height > 1 && size_line_fits(reader->earlier.size, board->width, board->height))
        note_possible_size(&reader->run.notes, reader->earlier.line);
    reader->earlier = (struct earlier_board){.line = found->line};
    if (was_run && board->height == 1)
        reader->earlier.size = size_line_of(top->text);
    if (was_run && !top->is_listed && link_odd_kind(board))
        reader->earlier.odd_width = board->width;
}

/* Of a run that is no grid: were its lines meant as boards? That decides whom an error blames. */
static bool looks_like_squares(struct grid grid)
{
    int squares = 0;
    for (int i = 0; i < grid.height; i++) {
        struct slide_board board;
        struct problem ignored;
        int label;
        squares += slide_from_square(&grid.rows[i], &board, &label, &ignored);
    }
    bool could_be_a_row = grid.rows[0].count <= 5;
    return grid.height == 1 || 2 * squares > grid.height || (squares > 0 && !could_be_a_row);
}

static bool take_square(struct board_reader *reader, struct read_board *found,
                        struct problem *problem)
{
    struct grid_row *row = reader->squares.rows;
    int label;
    found->line = row->line;
    reader->squares = grid_below(reader->squares, 1);
    if (!slide_from_square(row, &found->board.slide, &label, problem))
        return false;
    /* One number too many is an index only beyond doubt if its neighbours have one too. */
    bool has_neighbour =
        reader->last_label >= 0 || (reader->squares.height > 0 && row[1].count == row->count);
    if (label >= 0 && !has_neighbour)
        notes_add(&reader->run.notes, row->line, "the first number is read as a label, not a tile");
    reader->last_label = label;
    return true;
}

static bool is_lone_size(struct grid grid)
{
    struct size_line size = size_line_of(grid.rows[0].text);
    return grid.height == 1 && size.count > 0 && size.sides[0] >= SLIDE_MIN_SIDE &&
           size.sides[size.count - 1] >= SLIDE_MIN_SIDE;
}

/* Too few rows, with more after a blank line, were probably meant as one board. */
static void explain_blank_line(struct run *run, struct grid grid, struct problem *problem)
{
    struct problem cause = *problem;
    long blank_line = run->waiting.line;
    if (run->waiting.type == PIECE_BLANK && grid.height < grid.rows[0].count &&
        grid.rows[0].count <= SLIDE_MAX_SIDE && strstr(cause.message, "too large"))
        problem_describe(problem, cause.line, "%s; the blank line %ld ends it", cause.message,
                         blank_line);
}

static enum outcome take_slide_run(struct board_reader *reader, struct grid grid,
                                   struct read_board *found, struct problem *problem)
{
    struct run *run = &reader->run;
    bool is_read = slide_from_run(&grid, &found->board.slide, &run->notes, problem);
    found->line = grid.rows[0].line;
    if (is_read)
        return FOUND;
    if (!grid_cut_plainly(grid, false, problem))
        return FAILED;
    bool is_size = is_lone_size(grid);
    if ((is_size || is_lone_prose(grid)) && more_follows(run)) {
        note_title(&run->notes, found->line, grid.rows[0].text);
        return PASSED_OVER;
    }
    reader->in_squares = looks_like_squares(grid);
    reader->squares = grid;
    reader->last_label = -1;
    if (reader->in_squares && take_square(reader, found, problem))
        return FOUND;
    if (!reader->in_squares)
        explain_size(grid, problem);
    explain_blank_line(run, grid, problem);
    return FAILED;
}

static enum outcome take_run(struct board_reader *reader, struct read_board *found,
                             struct problem *problem)
{
    struct grid grid;
    if (!run_gather(&reader->run, RUN_MAX_ROWS, &grid, problem))
        return FAILED;
    if (grid.height == 0)
        return PASSED_OVER;
    return reader->puzzle == PUZZLE_LINK ? take_link_run(reader, grid, found, problem)
                                         : take_slide_run(reader, grid, found, problem);
}

static enum outcome take_next_square(struct board_reader *reader, struct read_board *found,
                                     struct problem *problem)
{
    if (reader->squares.height == 0 && !run_gather(&reader->run, 1, &reader->squares, problem))
        return FAILED;
    reader->in_squares = reader->squares.height > 0;
    return reader->in_squares ? outcome_of(take_square(reader, found, problem)) : PASSED_OVER;
}

static void hand_over_notes(struct board_reader *reader, struct read_board *found)
{
    struct notes *notes = &reader->run.notes;
    found->notes.count = notes->count;
    memcpy(found->notes.list, notes->list, (size_t)notes->count * sizeof notes->list[0]);
    notes->count = 0;
}

enum read_result board_reader_next(struct board_reader *reader, struct read_board *found,
                                   struct problem *problem)
{
    enum outcome outcome = PASSED_OVER;
    bool is_run = false;
    if (reader->in_squares)
        outcome = take_next_square(reader, found, problem);
    while (outcome == PASSED_OVER) {
        enum piece_type type = run_skip_gap(&reader->run);
        if (type == PIECE_END && reader->found_any)
            return READ_END;
        if (type == PIECE_BAD)
            *problem = reader->run.fault;
        if (type == PIECE_END)
            problem_describe(problem, 0, "no board: the input %s",
                             reader->run.pieces.has_text ? "has no rows" : "is empty");
        if (type == PIECE_END || type == PIECE_BAD)
            return READ_FAILED;
        is_run = type == PIECE_ROW || type == PIECE_TABS;
        outcome = is_run ? take_run(reader, found, problem)
                         : outcome_of(take_whole_board(reader, found, problem));
    }
    if (outcome == FAILED)
        return READ_FAILED;
    if (reader->puzzle == PUZZLE_LINK)
        compare_with_earlier(reader, is_run, found);
    hand_over_notes(reader, found);
    reader->found_any = true;
    return READ_OK;
}

static bool check_playable(enum puzzle puzzle, const struct read_board *found,
                           struct problem *problem)
{
    const union board *board = &found->board;
    if (puzzle == PUZZLE_SLIDE && !slide_is_solvable(&board->slide))
        return REFUSE(problem, found->line, "the board is unsolvable: %s",
                      slide_unsolvable_reason(&board->slide, false));
    if (puzzle == PUZZLE_LINK && board->link.tiles == 0)
        return REFUSE(problem, found->line, "the board has no tiles");
    return true;
}

bool board_read_playable(enum puzzle puzzle, struct source source, struct read_board *found,
                         struct problem *problem)
{
    struct board_reader *reader = board_reader_new(puzzle, source);
    if (!reader)
        return REFUSE(problem, 0, "out of memory");
    bool is_playable = board_reader_next(reader, found, problem) == READ_OK &&
                       check_playable(puzzle, found, problem);
    /* No second board will be read, to show that this was only its size or its upper half. */
    if (is_playable && (reader->earlier.odd_width || reader->earlier.size.count) &&
        more_follows(&reader->run))
        notes_add(&found->notes, found->line, "only the rows up to the blank line are played");
    board_reader_free(reader);
    return is_playable;
}

bool board_parse(enum puzzle puzzle, const char *text, long line, union board *board,
                 struct problem *problem)
{
    struct grid_row rows[GRID_MAX_ROWS];
    struct grid grid = {rows, 0};
    struct link_names names;
    if (!grid_from_slashes(&grid, word_of(text), line, problem) ||
        !grid_cut_plainly(grid, puzzle == PUZZLE_LINK, problem))
        return false;
    return puzzle == PUZZLE_LINK ? link_from_grid(grid, &board->link, &names, NULL, problem)
                                 : slide_from_grid(grid, &board->slide, problem);
}

void board_write(struct text *out, enum puzzle puzzle, const union board *board)
{
    if (puzzle == PUZZLE_LINK)
        link_write_board(out, &board->link);
    else
        slide_write_board(out, &board->slide);
}
