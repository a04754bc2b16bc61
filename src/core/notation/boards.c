#include "core/notation/boards.h"

#include "base/numbers.h"
#include "core/notation/grid.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static const char letters[] = ".ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

char link_letter(int kind)
{
    assert(kind >= 0 && kind <= LINK_LETTERS);
    return letters[kind];
}

/* Returns 0 unless the word is one letter. */
static int kind_of_letter(struct word word)
{
    if (word.length != 1 || !is_one_of(word.start[0], letters))
        return 0;
    return (int)(strchr(letters, word.start[0]) - letters);
}

/* Some spellings of an empty cell have relatives that are tiles: -1 and -2, - and +, NA and EU.
 * On a board that has such a relative, they are tiles too. */
enum family {
    FAMILY_NONE,
    FAMILY_NEGATIVE,
    FAMILY_SIGN,
    FAMILY_CODE,
    FAMILY_COUNT
};

struct kinds {
    struct word words[LINK_LETTERS + 1]; /* empty while the kind is free */
    int count;
    bool has_tiles_of[FAMILY_COUNT];
};

static enum family family_of(struct word word)
{
    int value;
    if (word_to_whole(word, &value) && value < 0)
        return FAMILY_NEGATIVE;
    if (word.length == 1 && ispunct((unsigned char)word.start[0]))
        return FAMILY_SIGN;
    if (word.length == 2 && word_has_only(word, CAPITALS))
        return FAMILY_CODE;
    return FAMILY_NONE;
}

static void find_families(struct grid grid, struct kinds *kinds)
{
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        for (int i = 0; i < row->count && !row->is_characters; i++) {
            enum family family = family_of(row->words[i]);
            if (family != FAMILY_NONE && word_shape(row->words[i]) != WORD_EMPTY)
                kinds->has_tiles_of[family] = true;
        }
    }
}

static bool is_empty_cell(const struct kinds *kinds, const struct grid_row *row, struct word word)
{
    if (row->empty)
        return row_marks_empty(row, word);
    if (word_is_plainly_empty(word))
        return true;
    return word_may_be_empty(word) && !row->is_characters && !kinds->has_tiles_of[family_of(word)];
}

/* Returns the kind that the word has already, or else the first that is free. */
static int kind_of_word(const struct kinds *kinds, struct word word)
{
    int free_kind = 0;
    for (int kind = LINK_LETTERS; kind >= 1; kind--) {
        if (kinds->words[kind].length == 0)
            free_kind = kind;
        else if (words_mean_the_same(kinds->words[kind], word))
            return kind;
    }
    assert(free_kind > 0); /* A board has fewer kinds than there are letters. */
    return free_kind;
}

static bool check_tile(const struct grid_row *row, struct word word, struct problem *problem)
{
    if (word_count(word, "#") > 0)
        return REFUSE(problem, row->line, "'#' is no kind; a comment needs a space before it");
    if (row->is_listed && word_is(word, "..."))
        return REFUSE(problem, row->line, "'...' stands for cells that were not printed");
    return true;
}

/* Places either the tiles that are letters, or all the others. */
static bool place_tiles(struct grid grid, bool wants_letters, struct kinds *kinds,
                        struct link_board *board, struct problem *problem)
{
    for (int y = 0; y < board->height; y++) {
        const struct grid_row *row = &grid.rows[y];
        for (int x = 0; x < row->count; x++) {
            struct word word = word_without_selector(row->words[x]);
            int kind = kind_of_letter(word);
            bool is_letter = kind > 0;
            if (is_letter != wants_letters || is_empty_cell(kinds, row, word))
                continue;
            if (!is_letter && !check_tile(row, word, problem))
                return false;
            if (!is_letter)
                kind = kind_of_word(kinds, word);
            if (kinds->words[kind].length == 0)
                kinds->count++;
            if (kinds->count > LINK_MAX_KINDS)
                return REFUSE(problem, row->line, "a board has at most %d kinds", LINK_MAX_KINDS);
            kinds->words[kind] = word;
            link_put(board, cell_at(y + 1, x + 1), kind);
        }
    }
    return true;
}

static void name_kinds(const struct kinds *kinds, struct link_names *names)
{
    for (int kind = 1; kind <= LINK_LETTERS; kind++) {
        struct word word = kinds->words[kind];
        if (word.length == 0)
            continue;
        if (word_has_only(word, DIGITS))
            word = word_after(word, min_int(word_span(word, "0"), word.length - 1));
        text_format(names->of_kind[kind], sizeof names->of_kind[kind], "%.*s", word.length,
                    word.start);
    }
}

bool link_from_grid(struct grid grid, struct link_board *board, struct link_names *names,
                    struct problem *problem)
{
    int width;
    if (!grid_check_shape(grid, &width, problem))
        return false;
    if (width < 1 || width > LINK_MAX_WIDTH)
        return REFUSE(problem, grid.rows[0].line, "a Link-Up board has 1 to %d columns, not %d",
                      LINK_MAX_WIDTH, width);
    struct kinds kinds = {0};
    find_families(grid, &kinds);
    *board = link_empty_board(width, grid.height);
    /* Letters go first, so that no other word can take their kinds. */
    if (!place_tiles(grid, true, &kinds, board, problem) ||
        !place_tiles(grid, false, &kinds, board, problem))
        return false;
    name_kinds(&kinds, names);
    return true;
}

bool slide_check_size(int width, int height, long line, struct problem *problem)
{
    if (width < SLIDE_MIN_SIDE || width > SLIDE_MAX_SIDE || height < SLIDE_MIN_SIDE ||
        height > SLIDE_MAX_SIDE)
        return REFUSE(problem, line, "a sliding board is 2x2 to 16x16, not %dx%d%s", width, height,
                      width == 1 ? "; put spaces between the numbers" : "");
    return true;
}

bool slide_word_is_blank(struct word word)
{
    return word_shape(word) == WORD_EMPTY || (word.length == 1 && is_one_of(word.start[0], "xX*"));
}

static bool fill_cell(struct slide_board *board, int cell, struct word word, long line,
                      struct problem *problem)
{
    int tile = 0;
    if (slide_word_is_blank(word))
        board->black_index = cell;
    else if (!word_to_whole(word, &tile) || tile < 0)
        return REFUSE(problem, line, "'%.*s' is not a number%s", EXCERPT(word),
                      word_shape(word) == WORD_NUMBER ? " that a tile can have" : "");
    if (tile >= slide_cells(board))
        return REFUSE(problem, line, "%.*s is too large: a %dx%d board has the numbers 0 to %d",
                      EXCERPT(word), board->width, board->height, slide_cells(board) - 1);
    board->tiles[cell] = (uint8_t)tile;
    return true;
}

/* There are as many numbers as cells, so one is missing exactly when another is repeated. */
static bool check_each_once(struct grid grid, const struct slide_board *board,
                            struct problem *problem)
{
    size_t cells = (size_t)slide_cells(board);
    for (size_t cell = 1; cell < cells; cell++) {
        if (!memchr(board->tiles, board->tiles[cell], cell))
            continue;
        int missing = 0;
        while (memchr(board->tiles, missing, cells))
            missing++;
        return REFUSE(problem, grid.rows[cell / (size_t)board->width].line,
                      "%d is repeated, and %d is missing", board->tiles[cell], missing);
    }
    return true;
}

bool slide_from_grid(struct grid grid, struct slide_board *board, struct problem *problem)
{
    int width;
    if (!grid_check_shape(grid, &width, problem) ||
        !slide_check_size(width, grid.height, grid.rows[0].line, problem))
        return false;
    *board = (struct slide_board){.width = width, .height = grid.height};
    for (int cell = 0; cell < slide_cells(board); cell++) {
        int row = cell / width;
        if (!fill_cell(board, cell, grid_word(grid, row, cell % width), grid.rows[row].line,
                       problem))
            return false;
    }
    return check_each_once(grid, board, problem);
}

bool board_parse(enum puzzle puzzle, const char *text, long line, union board *board,
                 struct problem *problem)
{
    struct grid_row rows[GRID_MAX_ROWS] = {0};
    struct grid grid = {rows, 0};
    struct link_names names;
    if (!grid_from_slashes(&grid, word_of(text), line, problem))
        return false;
    if (!grid_cut_plainly(grid, puzzle == PUZZLE_LINK, problem))
        return false;
    if (puzzle == PUZZLE_LINK)
        return link_from_grid(grid, &board->link, &names, problem);
    return slide_from_grid(grid, &board->slide, problem);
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

void slide_write_board(struct text *out, const struct slide_board *board)
{
    for (int cell = 0; cell < slide_cells(board); cell++) {
        if (cell > 0)
            text_add_char(out, cell % board->width ? ' ' : '/');
        text_addf(out, "%d", board->tiles[cell]);
    }
}

void board_write(struct text *out, enum puzzle puzzle, const union board *board)
{
    if (puzzle == PUZZLE_LINK)
        link_write_board(out, &board->link);
    else
        slide_write_board(out, &board->slide);
}
