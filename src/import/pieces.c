#include "import/pieces.h"

#include "base/numbers.h"
#include "core/notation/grid.h"
#include "import/asides.h"

#include <string.h>

void piece_reader_start(struct piece_reader *reader, enum puzzle puzzle, const char *empty,
                        struct source source)
{
    reader->puzzle = puzzle;
    reader->blanks = blanks_beside(empty);
    reader->has_hash_cells = empty && strchr(empty, '#');
    line_reader_start(&reader->lines, source);
    reader->lines.keeps_blanks = true;
}

/* Takes the quotes off a board or a row, such as "AB/BA" or "ABBA", but not off "red fox". */
static struct word unwrapped(struct word text)
{
    struct word trimmed = word_trimmed(text);
    if (trimmed.length == 0)
        return text;
    int length = word_quoted_length(trimmed, 0);
    if (length < 3 || trimmed.length > length + 1 ||
        !word_has_only(word_after(trimmed, length), ","))
        return text;
    struct word inside = {trimmed.start + 1, length - 2};
    bool is_spaced = word_count(inside, SEPARATORS) > 0;
    bool is_row = is_spaced ? word_has_only(inside, SEPARATORS DIGITS) : trimmed.length == length;
    return is_row || word_count(inside, "/") > 0 ? inside : text;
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

/* Whether the line starts with a size and a colon, as a game ID does. "3: 1 2 ..." is a numbered
 * row instead if the lines before it went on from "1: ...", so this keeps track of those. */
static bool follow_game_ids(struct piece_reader *reader, struct word text)
{
    struct word size = {text.start, word_span(text, DIGITS "xX")};
    bool has_colon = size.length > 0 && size.length < text.length && text.start[size.length] == ':';
    int value;
    if (has_colon && word_to_whole(size, &value) && is_one_of(text.start[size.length + 1], BLANKS))
        reader->follows_index = reader->follows_index || value < 2;
    else
        reader->follows_index = false;
    return has_colon && !reader->follows_index;
}

/* Returns a piece of this type, which ends any lists that are open. */
static struct piece end_lists(struct piece_reader *reader, enum piece_type type)
{
    struct lists *lists = &reader->lists;
    /* A sliding board that is cut short is refused anyway. */
    if (lists->depth > 0 && reader->list_has_rows && reader->puzzle == PUZZLE_LINK)
        notes_add(&reader->notes, reader->lines.number - 1,
                  "the list is not closed, so rows may be missing");
    lists_reset(lists);
    reader->list_has_rows = reader->follows_index = false;
    return (struct piece){type, word_of(reader->lines.line), .line = reader->lines.number};
}

/* `text` is what is left of the line after its label. */
static struct piece classify_cells(struct piece_reader *reader, struct word text)
{
    bool is_sliding = reader->puzzle == PUZZLE_SLIDE;
    bool is_in_list = reader->lists.depth > 0;
    struct word trimmed = word_trimmed(text);
    bool is_list =
        is_in_list || looks_like_list(trimmed) || (is_sliding && has_numbers_in_brackets(trimmed));
    struct piece piece = {PIECE_ROW, is_list ? text : unwrapped(text),
                          .line = reader->lines.number};
    if (word_has_unquoted(piece.text, "/"))
        piece.type = PIECE_BOARD;
    if (is_sliding && !is_in_list && follow_game_ids(reader, trimmed))
        piece.type = PIECE_GAME_ID;
    if (piece.type != PIECE_ROW) {
        if (is_list)
            blank_brackets(reader->lines.line);
        piece.text = word_stripped(piece.text, is_list ? BLANKS : reader->blanks);
    } else if (is_list) {
        lists_start_line(&reader->lists, trimmed);
        reader->is_in_list_line = true;
        piece.type = PIECE_NONE;
    }
    return piece;
}

static struct piece classify(struct piece_reader *reader)
{
    bool is_link = reader->puzzle == PUZZLE_LINK;
    bool is_in_list = reader->lists.depth > 0;
    struct word line = word_of(reader->lines.line);
    struct word text = word_trimmed(line);
    if (is_in_list && text.length == 0)
        return (struct piece){.type = PIECE_NONE};
    if (is_link && line.length > 0 && word_has_only(line, "\t"))
        return end_lists(reader, PIECE_TABS);
    if (word_has_only(line, reader->blanks) ||
        (!is_link && !is_in_list && word_has_only(text, SEPARATORS)))
        return end_lists(reader, PIECE_BLANK);
    if (is_preamble(text))
        return end_lists(reader, PIECE_EDGE);
    if (is_ruled_line(text) || (!is_link && text.length > 2 && word_has_only(text, "-=+")))
        return (struct piece){.type = PIECE_RULE, .text = text};
    int label = label_length(text);
    if (is_in_list || label == 0)
        return classify_cells(reader, line);
    note_title(&reader->notes, reader->lines.number, (struct word){text.start, label});
    text = word_trimmed(word_after(text, label));
    if (text.length == 0)
        return (struct piece){.type = PIECE_EDGE};
    return classify_cells(reader, text);
}

/* A row that the input ends in the middle of is still a row. */
static struct piece from_end(struct piece_reader *reader)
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
    return end_lists(reader, PIECE_END);
}

static struct piece from_next_line(struct piece_reader *reader)
{
    bool is_link = reader->puzzle == PUZZLE_LINK;
    enum read_result result = line_reader_next(&reader->lines, &reader->problem);
    char *line = reader->lines.line;
    if (result == READ_END)
        return from_end(reader);
    if (result == READ_FAILED || !check_for_errors(line, reader->lines.number, &reader->problem))
        return (struct piece){.type = PIECE_BAD};
    if (drop_comment(line, reader->lines.number, reader->has_hash_cells,
                     is_link ? &reader->notes : NULL))
        return (struct piece){.type = PIECE_NONE};
    if (!word_has_only(word_of(line), BLANKS))
        reader->has_text = true;
    if (is_link)
        drop_solution(line);
    if (reader->lists.depth == 0 || strchr(line, '/'))
        respell_table(line);
    return classify(reader);
}

static bool check_list(enum list_find found, const struct text *row, long line,
                       struct problem *problem)
{
    if (found == LIST_TOO_DEEP)
        return REFUSE(problem, line, "the brackets are nested too deeply");
    if (row->failed)
        return REFUSE(problem, line, "out of memory");
    if (row->length > LINE_MAX_BYTES)
        return REFUSE(problem, line, "the row is longer than the limit of 64 KiB");
    return true;
}

static struct piece from_list(struct piece_reader *reader)
{
    const struct text *row = &reader->lists.row;
    enum list_find found = lists_next(&reader->lists);
    if (!check_list(found, row, reader->lines.number, &reader->problem))
        return (struct piece){.type = PIECE_BAD};
    if (found == LIST_NOTHING) {
        reader->is_in_list_line = false;
        return (struct piece){.type = PIECE_NONE};
    }
    reader->list_has_rows = found == LIST_ROW;
    return (struct piece){found == LIST_ROW ? PIECE_ROW : PIECE_EDGE, word_of(text_string(row)),
                          reader->lines.number, .is_listed = true};
}

enum piece_type piece_peek(struct piece_reader *reader)
{
    while (reader->waiting.type == PIECE_NONE)
        reader->waiting = reader->is_in_list_line ? from_list(reader) : from_next_line(reader);
    return reader->waiting.type;
}

struct piece piece_take(struct piece_reader *reader)
{
    struct piece piece = reader->waiting;
    reader->waiting.type = PIECE_NONE;
    return piece;
}
