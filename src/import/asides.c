#include "import/asides.h"

#include "base/array.h"
#include "base/numbers.h"
#include "core/notation/moves.h"

#include <string.h>
#include <strings.h>

bool check_for_errors(const char *line, long number, struct problem *problem)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                         "#NUM!",   "#REF!", "#VALUE!"};
    const char *hash = strchr(line, '#');
    for (int i = 0; hash && i < COUNT_OF(errors); i++)
        if (strncmp(hash, errors[i], strlen(errors[i])) == 0)
            return REFUSE(problem, number, "%s is a spreadsheet's error, not a cell", errors[i]);
    return true;
}

bool drop_comment(char *line, long number, bool has_hash_cells, struct notes *notes)
{
    struct word text = word_of(line);
    int indent = word_span(text, BLANKS);
    for (int at = indent; at < text.length; at += max_int(1, word_quoted_length(text, at))) {
        if ((line[at] != '#' || has_hash_cells) && !text_starts_with(line + at, "//"))
            continue;
        if (at == indent)
            return true;
        if (!is_one_of(line[at - 1], BLANKS CLOSERS))
            continue;
        struct word comment = word_trimmed(word_after(text, at));
        /* Some people draw a wall as #. */
        if (word_shape(comment) == WORD_OTHER && word_count(text, CLOSERS) == 0)
            notes_add(notes, number, "'%.*s' is read as a comment, not as tiles", EXCERPT(comment));
        line[at] = '\0';
        break;
    }
    return false;
}

void drop_solution(char *line)
{
    struct word text = word_trimmed(word_of(line));
    const char *move = text.start + text.length;
    char first_move[16];
    struct link_pair pair;
    while (move > text.start && move[-1] != '\t')
        move--;
    text_format(first_move, sizeof first_move, "%.*s", (int)strcspn(move, BLANKS), move);
    if (move > text.start && !strchr(move, '/') && strchr(line, '/') &&
        link_parse_pair(first_move, &pair))
        line[move - 1 - line] = '\0';
}

static bool is_cell(const char *line, const char *at, size_t length)
{
    static const char edges[] = SEPARATORS OPENERS CLOSERS "|/";
    return (at == line || is_one_of(at[-1], edges)) &&
           (at[length] == '\0' || is_one_of(at[length], edges));
}

static bool is_not_available(const char *line, const char *at)
{
    return strncasecmp(at, "n/a", 3) == 0 && is_cell(line, at, 3);
}

/* Turns N/A into nan, unless an n stands alone: in "a n/a n" the slash ends a row. */
static void respell_not_available(char *line)
{
    if (!strchr(line, '/') || word_count(word_trimmed(word_of(line)), SEPARATORS "|") == 0)
        return;
    for (const char *at = line; *at; at++)
        if (is_one_of(*at, "nN") && is_cell(line, at, 1) && !is_not_available(line, at))
            return;
    for (char *at = line; *at; at++)
        if (is_not_available(line, at))
            memcpy(at, "nan", 3); /* NOLINT(bugprone-not-null-terminated-result) */
}

static bool is_box_drawing(uint32_t character)
{
    return character >= 0x2500 && character <= 0x257f;
}

static bool is_wall(uint32_t character)
{
    return character == 0x2502 || character == 0x2503 || character == 0x2551;
}

static void respell_walls(char *line)
{
    struct word text = word_trimmed(word_of(line));
    const char *in = text.start;
    if (text.length == 0 || !is_wall(utf8_next(&in)) || word_count(text, BLANKS DIGITS) == 0)
        return;
    char *out = line;
    for (in = line; *in;) {
        const char *start = in;
        if (is_wall(utf8_next(&in))) {
            *out++ = '|';
        } else {
            memmove(out, start, (size_t)(in - start));
            out += in - start;
        }
    }
    *out = '\0';
}

static void blank_row_number(char *line)
{
    char *start = line + strspn(line, BLANKS);
    if (*start != '[')
        return;
    size_t digits = strspn(start + 1, DIGITS);
    if (digits > 0 && strncmp(start + 1 + digits, ",] ", 3) == 0)
        memset(start, ' ', digits + 3);
}

/* [A] [ ] [B] becomes A, ,B, with spaces to spare. */
static void respell_boxed_cells(char *line)
{
    int cells = 0;
    bool has_tile = false;
    for (const char *at = line + strspn(line, BLANKS); *at; at += strspn(at, BLANKS), cells++) {
        if (!is_one_of(*at, "[("))
            return;
        struct word cell = {at + 1, (int)strcspn(at + 1, OPENERS CLOSERS)};
        if (cell.start[cell.length] != (*at == '[' ? ']' : ')') ||
            word_count(word_trimmed(cell), SEPARATORS "/") > 0)
            return;
        has_tile = has_tile || !word_has_only(cell, BLANKS);
        at += cell.length + 2;
    }
    if (cells < 2 || (!has_tile && !strstr(line, "[ ]")))
        return;
    for (char *at = line; *at; at++) {
        if (is_one_of(*at, OPENERS))
            *at = ' ';
        else if (is_one_of(*at, CLOSERS))
            *at = strpbrk(at, OPENERS) ? ',' : ' ';
    }
}

void respell_table(char *line)
{
    respell_not_available(line);
    respell_walls(line);
    blank_row_number(line);
    respell_boxed_cells(line);
}

/* A rule has a stroke, such as --- or -|-, and a joint, such as + or a corner. */
bool is_ruled_line(struct word line)
{
    bool has_joint = false;
    bool has_stroke = false;
    uint32_t last = 0;
    uint32_t before_last = 0;
    for (const char *at = line.start; at < line.start + line.length;) {
        uint32_t character = utf8_next(&at);
        if (!is_box_drawing(character) &&
            (character > '|' || !is_one_of((char)character, "-=+|: ")))
            return false;
        bool is_level = character == '-' || character == '=' || character == 0x2500 ||
                        character == 0x2501 || character == 0x2550;
        bool is_third = character == before_last && (last == character || last == '|');
        if (is_level && (is_third || (is_box_drawing(character) && character == last)))
            has_stroke = true;
        if (!is_level && character != ' ' && character != ':')
            has_joint = true;
        before_last = last;
        last = character;
    }
    return has_joint && has_stroke;
}

bool is_preamble(struct word line)
{
    bool is_fence = word_span(line, "`") == 3 && word_count(line, "`/" SEPARATORS) == 3 &&
                    (line.length == 3 || word_is_prose(line));
    return is_fence || (line.length <= 5 && strncmp(line.start, "sep=", 4) == 0) ||
           strncmp(line.start, "[,1] ", 5) == 0;
}

int label_length(struct word line)
{
    enum {
        SHORTEST = 4,
        SMALLEST_BOARD = 4
    };
    struct word label = {line.start, word_find_unquoted(line, ":=")};
    if (label.length == line.length || label.length < SHORTEST || !word_is_prose(label) ||
        word_count(label, ",;/\t") > 0 || is_one_of(label.start[0], OPENERS))
        return 0;
    struct word rest = word_after(line, label.length + 1);
    if (word_has_only(rest, SEPARATORS))
        return line.start[label.length] == ':' ? line.length : 0;
    /* "row1:" and its like are an index. */
    bool is_numbered = word_count(label, DIGITS) > 0 && word_count(label, " ") == 0;
    bool is_numbers = word_has_only(rest, SEPARATORS DIGITS) &&
                      word_count(rest, DIGITS) >= SMALLEST_BOARD &&
                      word_count(word_trimmed(rest), SEPARATORS) >= SMALLEST_BOARD - 1;
    bool is_board = word_count(rest, "/") > 0 || (is_numbers && !is_numbered);
    return is_board && rest.start[0] == ' ' ? label.length + 1 : 0;
}
