#include "core/notation/run.h"

void run_start(struct run *run, enum puzzle puzzle, struct source source)
{
    piece_reader_start(&run->pieces, puzzle, source);
}

void run_finish(struct run *run)
{
    piece_reader_finish(&run->pieces);
    for (int i = 0; i < RUN_MAX_ROWS; i++)
        text_free(&run->texts[i]);
}

/* Reads no further than it must, so a board is answered before the next is typed. */
static enum piece_type run_peek(struct run *run)
{
    if (run->waiting.type == PIECE_NONE)
        run->waiting = piece_reader_next(&run->pieces, &run->notes, &run->fault);
    return run->waiting.type;
}

struct piece run_take(struct run *run)
{
    struct piece piece = run->waiting;
    run->waiting.type = PIECE_NONE;
    return piece;
}

enum piece_type run_skip_gap(struct run *run)
{
    while (run_peek(run) == PIECE_BLANK || run_peek(run) == PIECE_EDGE ||
           run_peek(run) == PIECE_RULE)
        run_take(run);
    return run_peek(run);
}

static bool add_row(struct run *run, struct grid *grid, struct problem *problem)
{
    struct piece piece = run_take(run);
    struct text *copy = &run->texts[grid->height];
    struct grid_row *row = &grid->rows[grid->height++];
    text_clear(copy);
    text_add(copy, piece.text.start, (size_t)piece.text.length);
    row->text = word_of(text_string(copy));
    row->line = piece.line;
    row->is_listed = piece.is_listed;
    return !copy->failed || REFUSE(problem, piece.line, "out of memory");
}

static bool is_bare(const struct grid_row *row, const char *marks)
{
    return word_has_only(row->text, marks);
}

/* A line of tabs is an empty row beside a row with as many, and else a blank line. */
static bool has_as_many_tabs(struct word a, struct word b)
{
    return word_count(a, "\t") == word_count(b, "\t");
}

static bool is_table_row(struct word text)
{
    return word_count(word_trimmed(text), "\t") > 0 || word_count(word_trimmed(text), " ,;") == 0;
}

static void note_empty_rows(struct run *run, struct grid grid)
{
    for (int i = 1; i < grid.height - 1; i++)
        if (is_bare(&grid.rows[i], "\t") && !is_bare(&grid.rows[i - 1], "\t") &&
            !is_bare(&grid.rows[grid.height - 1], "\t"))
            notes_add(&run->notes, grid.rows[i].line,
                      "a line of tabs is read as an empty row, not as a blank line");
}

static bool has_tabs_between_words(struct grid grid)
{
    for (int i = 0; i < grid.height; i++)
        if (word_count(word_trimmed(grid.rows[i].text), "\t") > 0)
            return true;
    return false;
}

bool run_gather(struct run *run, int most, struct grid *grid, struct problem *problem)
{
    *grid = (struct grid){run->rows, 0};
    while (grid->height < most) {
        enum piece_type type = run_peek(run);
        const struct grid_row *last = grid->height > 0 ? &grid->rows[grid->height - 1] : NULL;
        struct word text = run->waiting.text;
        if (type == PIECE_RULE) {
            /* Markdown wants a header, even an empty one. */
            if (grid->height == 1 && is_bare(last, BLANKS "|") && word_count(text, "|") > 0)
                grid->height = 0;
            run_take(run);
            continue;
        }
        if (type != PIECE_ROW && type != PIECE_TABS)
            break;
        bool only_tabs_so_far = last && is_bare(grid->rows, "\t") && is_bare(last, "\t");
        bool goes_on = last && has_as_many_tabs(last->text, text);
        if (only_tabs_so_far && !(goes_on && is_table_row(text)))
            grid->height = 0;
        else if (type == PIECE_TABS && last && !only_tabs_so_far &&
                 !(goes_on && has_tabs_between_words(*grid)))
            break;
        if (!add_row(run, grid, problem))
            return false;
    }
    if (run->waiting.type == PIECE_BAD) {
        *problem = run->fault;
        return false;
    }
    if (grid->height > 0 && !has_tabs_between_words(*grid))
        while (grid->height > 0 && is_bare(grid->rows, "\t"))
            *grid = grid_below(*grid, 1);
    note_empty_rows(run, *grid);
    return true;
}
