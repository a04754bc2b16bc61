#include "import/pieces.h"

#include "base/numbers.h"
#include "import/asides.h"

#include <string.h>

void piece_reader_start(struct piece_reader *reader, enum puzzle puzzle, struct source source)
{
    memset(reader, 0, sizeof *reader);
    reader->puzzle = puzzle;
    line_reader_start(&reader->lines, source);
    reader->lines.keeps_blanks = true;
}

void piece_reader_finish(struct piece_reader *reader)
{
    text_free(&reader->lists.row);
}

/* "AB/BA" and "ABBA", are a board and a row in quotes; "red fox" is a cell. */
static struct word unwrapped(struct word text)
{
    struct word trimmed = word_trimmed(text);
    int length = trimmed.length > 0 ? word_quoted_length(trimmed, 0) : 0;
    if (length < 3 || trimmed.length > length + 1 ||
        !word_has_only(word_after(trimmed, length), ","))
        return text;
    struct word inside = {trimmed.start + 1, length - 2};
    bool is_row = word_count(inside, SEPARATORS) == 0 && trimmed.length == length;
    return is_row || word_count(inside, "/") > 0 ||
                   (word_count(inside, SEPARATORS) > 0 && word_has_only(inside, SEPARATORS DIGITS))
               ? inside
               : text;
}

static void blank_brackets(char *line)
{
    struct word text = word_of(line);
    for (int at = 0; at < text.length; at += max_int(1, word_quoted_length(text, at)))
        if (is_one_of(line[at], OPENERS CLOSERS))
            line[at] = ' ';
}

/* No bracket is a tile of a sliding board, but a title may have some. */
static bool has_numbers_in_brackets(struct word text)
{
    return word_count(text, OPENERS CLOSERS) > 0 && !word_is_prose(text);
}

/* "3: 1 2 ..." is a game ID, unless it goes on from "1: ..." */
static bool is_game_id(struct piece_reader *reader, struct word text)
{
    struct word size = {text.start, word_span(text, DIGITS "xX")};
    bool has_colon = size.length > 0 && size.length < text.length && text.start[size.length] == ':';
    int value;
    reader->follows_index = has_colon && word_to_whole(size, &value) &&
                            (value < 2 || reader->follows_index) &&
                            is_one_of(text.start[size.length + 1], BLANKS);
    return has_colon && !reader->follows_index;
}

static enum piece_type end_lists(struct piece_reader *reader, enum piece_type type,
                                 struct notes *notes)
{
    struct lists *lists = &reader->lists;
    /* A sliding board that is cut short is refused anyway. */
    if (lists->depth > 0 && reader->list_has_rows && reader->puzzle == PUZZLE_LINK)
        notes_add(notes, reader->lines.number - 1,
                  "the list is not closed, so rows may be missing");
    lists_reset(lists);
    reader->list_has_rows = reader->follows_index = false;
    return type;
}

static struct piece classify(struct piece_reader *reader, char *line, struct notes *notes)
{
    bool is_link = reader->puzzle == PUZZLE_LINK;
    bool is_in_list = reader->lists.depth > 0;
    struct piece piece = {PIECE_NONE, word_of(line), reader->lines.number, false};
    struct word text = word_trimmed(piece.text);
    if (is_in_list && text.length == 0)
        return piece;
    if (word_has_only(text, is_link || is_in_list ? "" : SEPARATORS)) {
        bool is_tabs = is_link && piece.text.length > 0 && word_has_only(piece.text, "\t");
        piece.type = end_lists(reader, is_tabs ? PIECE_TABS : PIECE_BLANK, notes);
        return piece;
    }
    if (is_preamble(text))
        return (struct piece){.type = end_lists(reader, PIECE_EDGE, notes)};
    if (is_ruled_line(text) || (!is_link && text.length > 2 && word_has_only(text, "-=+")))
        return (struct piece){.type = PIECE_RULE, .text = text};
    int label = is_in_list ? 0 : label_length(text);
    if (label > 0) {
        note_title(notes, piece.line, (struct word){text.start, label});
        piece.text = text = word_trimmed(word_after(text, label));
        if (text.length == 0)
            return (struct piece){.type = PIECE_EDGE};
    }
    bool is_list =
        is_in_list || looks_like_list(text) || (!is_link && has_numbers_in_brackets(text));
    bool is_id = !is_link && !is_in_list && is_game_id(reader, text);
    piece.text = is_list ? piece.text : unwrapped(piece.text);
    bool has_slash = word_find_unquoted(piece.text, "/") < piece.text.length;
    if (is_list && !is_id && !has_slash) {
        lists_start_line(&reader->lists, text);
        reader->is_in_list_line = true;
        return piece;
    }
    if (is_list)
        blank_brackets(line);
    piece.type = is_id ? PIECE_GAME_ID : has_slash ? PIECE_BOARD : PIECE_ROW;
    if (piece.type != PIECE_ROW)
        piece.text = word_trimmed(piece.text);
    return piece;
}

/* A row that the input ends in the middle of is still a row. */
static struct piece from_end(struct piece_reader *reader, struct notes *notes)
{
    struct lists *lists = &reader->lists;
    if (lists->depth > 0 && !word_has_only(word_of(text_string(&lists->row)), SEPARATORS)) {
        reader->list_has_rows = true;
        lists->levels[lists->depth] = (struct list_level){0};
        lists_start_line(lists, word_of(""));
        reader->is_in_list_line = true;
        reader->lines.number--;
        return (struct piece){.type = PIECE_NONE};
    }
    return (struct piece){.type = end_lists(reader, PIECE_END, notes)};
}

static struct piece from_next_line(struct piece_reader *reader, struct notes *notes,
                                   struct problem *problem)
{
    bool is_link = reader->puzzle == PUZZLE_LINK;
    enum read_result result = line_reader_next(&reader->lines, problem);
    char *line = reader->lines.line;
    if (result == READ_END)
        return from_end(reader, notes);
    if (result == READ_FAILED || !check_for_errors(line, reader->lines.number, problem))
        return (struct piece){.type = PIECE_BAD};
    if (drop_comment(line, reader->lines.number, is_link ? notes : NULL))
        return (struct piece){.type = PIECE_NONE};
    reader->has_text |= !word_has_only(word_of(line), BLANKS);
    if (is_link)
        drop_solution(line);
    if (reader->lists.depth == 0 || strchr(line, '/'))
        respell_table(line);
    return classify(reader, line, notes);
}

static struct piece from_list(struct piece_reader *reader, struct problem *problem)
{
    const struct text *row = &reader->lists.row;
    struct piece piece = {.line = reader->lines.number, .is_listed = true};
    enum list_find found = lists_next(&reader->lists);
    const char *trouble = found == LIST_TOO_DEEP ? "the brackets are nested too deeply"
                          : row->failed          ? "out of memory"
                          : row->length > LINE_MAX_BYTES
                              ? "the row is longer than the limit of 64 KiB"
                              : NULL;
    if (trouble) {
        problem_describe(problem, piece.line, "%s", trouble);
        piece.type = PIECE_BAD;
    } else if (found == LIST_NOTHING) {
        reader->is_in_list_line = false;
    } else {
        piece.type = found == LIST_ROW ? PIECE_ROW : PIECE_EDGE;
        piece.text = word_of(text_string(row));
        reader->list_has_rows = found == LIST_ROW;
    }
    return piece;
}

struct piece piece_reader_next(struct piece_reader *reader, struct notes *notes,
                               struct problem *problem)
{
    struct piece piece = {.type = PIECE_NONE};
    while (piece.type == PIECE_NONE)
        piece = reader->is_in_list_line ? from_list(reader, problem)
                                        : from_next_line(reader, notes, problem);
    return piece;
}
