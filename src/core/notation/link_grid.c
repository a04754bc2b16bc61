#include "core/notation/link_grid.h"

#include "core/notation/link_text.h"

#include <ctype.h>

/* Some spellings of an empty cell have relatives that are tiles: -1 and -2, - and +, NA and EU. */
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
    bool has_zero;
};

static enum family family_of(struct word word)
{
    int value;
    if (word_to_whole(word, &value))
        return value < 0 ? FAMILY_NEGATIVE : FAMILY_NONE;
    if (word.length == 1 && ispunct((unsigned char)word.start[0]))
        return FAMILY_SIGN;
    return word.length == 2 && isupper((unsigned char)word.start[0]) &&
                   isupper((unsigned char)word.start[1])
               ? FAMILY_CODE
               : FAMILY_NONE;
}

static void survey(struct grid grid, struct kinds *kinds)
{
    for (const struct grid_row *row = grid.rows; row < grid.rows + grid.height; row++) {
        for (int i = 0; i < row->count && !row->is_characters; i++) {
            enum family family = family_of(row->words[i]);
            kinds->has_zero |= words_mean_the_same(row->words[i], word_of("0"));
            kinds->has_tiles_of[family] |=
                family != FAMILY_NONE && word_shape(row->words[i]) != WORD_EMPTY;
        }
    }
}

static bool is_empty(const struct kinds *kinds, const struct grid_row *row, struct word word,
                     struct notes *notes)
{
    if (word_is_plainly_empty(word))
        return true;
    if (!word_may_be_empty(word))
        return false;
    bool is_tile = row->is_characters || kinds->has_tiles_of[family_of(word)];
    if (is_tile)
        notes_add(notes, row->line, "'%.*s' is read as a tile; write . for an empty cell",
                  word.length, word.start);
    else if (kinds->has_zero)
        notes_add(notes, row->line, "both 0 and '%.*s' are read as empty; number tiles from 1",
                  word.length, word.start);
    return !is_tile;
}

/* 0 when every kind is taken. */
static int kind_of_word(const struct kinds *kinds, struct word word)
{
    int free_kind = 0;
    for (int kind = LINK_LETTERS; kind >= 1; kind--) {
        if (kinds->words[kind].length == 0)
            free_kind = kind;
        else if (words_mean_the_same(kinds->words[kind], word))
            return kind;
    }
    return free_kind;
}

static bool check_tile(const struct grid_row *row, struct word word, struct notes *notes,
                       struct problem *problem)
{
    if (word_count(word, "#") > 0)
        return REFUSE(problem, row->line, "'#' is no kind; a comment needs a space before it");
    if (row->is_listed && word_is(word, "..."))
        return REFUSE(problem, row->line, "'...' stands for cells that were not printed");
    if (!row->is_characters && word.length > 1 &&
        word_count(word, OPENERS) != word_count(word, CLOSERS))
        notes_add(notes, row->line, "'%.*s' is read as a tile, with its bracket",
                  word_excerpt(word), word.start);
    return true;
}

/* Letters are placed in a first pass, so that no other word can take their kinds. */
static bool place_tiles(struct grid grid, bool letter_pass, struct kinds *kinds,
                        struct link_board *board, struct notes *notes, struct problem *problem)
{
    for (int y = 0; y < board->height; y++) {
        const struct grid_row *row = &grid.rows[y];
        for (int x = 0; x < row->count; x++) {
            struct word word = word_without_selector(row->words[x]);
            int kind = word.length == 1 ? link_kind_of_letter(word.start[0]) : -1;
            if ((kind > 0) != letter_pass || (!letter_pass && is_empty(kinds, row, word, notes)))
                continue;
            if (!letter_pass && !check_tile(row, word, notes, problem))
                return false;
            kind = letter_pass ? kind : kind_of_word(kinds, word);
            if (kinds->words[kind].length == 0 && ++kinds->count > LINK_MAX_KINDS)
                return REFUSE(problem, row->line, "a board has at most %d kinds", LINK_MAX_KINDS);
            kinds->words[kind] = word;
            link_put(board, cell_at(y + 1, x + 1), kind);
        }
    }
    return true;
}

/* [AB] over [BA] is four columns, though it may not have been meant so. */
static void note_enclosure(struct grid grid, struct notes *notes)
{
    for (int i = 0; i < grid.height; i++) {
        struct word text = word_trimmed(grid.rows[i].text);
        if (!grid.rows[i].is_characters || text.length < 3 ||
            !is_one_of(text.start[0], OPENERS "|") ||
            !is_one_of(text.start[text.length - 1], CLOSERS "|"))
            return;
    }
    notes_add(notes, grid.rows[0].line, "the marks at both ends of each row are read as tiles");
}

bool link_from_grid(struct grid grid, struct link_board *board, struct link_names *names,
                    struct notes *notes, struct problem *problem)
{
    int width;
    if (!grid_check_height(grid, problem) || !grid_width(grid, &width, problem))
        return false;
    if (width < 1 || width > LINK_MAX_WIDTH)
        return REFUSE(problem, grid.rows[0].line, "a Link-Up board has 1 to %d columns, not %d",
                      LINK_MAX_WIDTH, width);
    struct kinds kinds = {0};
    survey(grid, &kinds);
    *board = link_empty_board(width, grid.height);
    if (!place_tiles(grid, true, &kinds, board, notes, problem) ||
        !place_tiles(grid, false, &kinds, board, notes, problem))
        return false;
    note_enclosure(grid, notes);
    for (int kind = 1; kind <= LINK_LETTERS; kind++) {
        struct word word = kinds.words[kind];
        if (word.length == 0)
            continue;
        word = word_after(word, word_has_only(word, DIGITS) ? word_span(word, "0") : 0);
        text_format(names->of_kind[kind], sizeof names->of_kind[kind], "%.*s", word.length,
                    word.start);
    }
    return true;
}

static int count_characters(struct word word)
{
    int count = 0;
    for (; word.length > 0; count++)
        word = word_after(word, word_first_character(word).length);
    return count;
}

/* Gathers the cells of a single row or column, if they are strings of one length. */
static int gather_strings(struct grid grid, struct word strings[GRID_MAX_ROWS])
{
    int count = grid.height == 1 ? grid.rows[0].count : grid.height;
    if (count > GRID_MAX_ROWS)
        return 0;
    for (int i = 0; i < count; i++) {
        const struct grid_row *row = &grid.rows[grid.height == 1 ? 0 : i];
        if (row->is_characters || (grid.height > 1 && row->count != 1))
            return 0;
        struct word word = strings[i] = row->words[grid.height == 1 ? i : 0];
        bool is_quoted =
            word.length > 0 && word.start > row->text.start && is_one_of(word.start[-1], "\"'");
        int length = count_characters(word);
        if (length < 2 || length != count_characters(strings[0]) ||
            word_count(word, SEPARATORS "/") > 0 || (!is_quoted && word_shape(word) <= WORD_NUMBER))
            return 0;
    }
    return count;
}

bool link_spread_strings(struct grid *grid, struct notes *notes, struct problem *problem)
{
    struct word strings[GRID_MAX_ROWS] = {0};
    struct grid_row *first = grid->rows;
    int count = gather_strings(*grid, strings);
    if (count == 0)
        return true;
    bool could_be_tiles = !grid_has_odd_word(*grid, 0);
    if (could_be_tiles && !(first->is_listed && count > 1 && !word_is_prose(strings[0])))
        return true;
    if (could_be_tiles || !(first->is_listed || word_count(first->text, "\"'") > 0)) {
        notes_add(notes, first->line, "'%.*s' is read as one tile; put / between rows",
                  word_excerpt(strings[0]), strings[0].start);
        return true;
    }
    if (word_is_prose(strings[0]))
        notes_add(notes, first->line, "'%.*s' is read as a row, not as one tile",
                  word_excerpt(strings[0]), strings[0].start);
    for (int i = 0; i < count; i++) {
        grid->rows[i].line = grid->height == 1 ? first->line : grid->rows[i].line;
        grid->rows[i].text = strings[i];
        grid->rows[i].is_listed = false;
    }
    grid->height = count;
    return grid_cut_plainly(*grid, true, problem);
}
