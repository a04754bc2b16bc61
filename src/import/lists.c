#include "import/lists.h"

#include "base/numbers.h"

#include <string.h>

#define NAME_BYTES LETTERS DIGITS "_.!"

/* What follows "board =" or "int b[2][4] =". */
static struct word after_assignment(struct word line)
{
    int sign = word_find_unquoted(line, "=");
    if (sign == 0 || sign == line.length || word_count((struct word){line.start, sign}, ",") > 0)
        return line;
    struct word rest = word_trimmed(word_after(line, sign + 1));
    return word_count(rest, OPENERS) > 0 ? rest : line;
}

static struct word after_key(struct word line)
{
    int colon = word_find_unquoted(line, ":" OPENERS ",");
    return colon > 0 && colon < line.length && line.start[colon] == ':'
               ? word_trimmed(word_after(line, colon + 1))
               : line;
}

/* Some may stay open, for later lines to close, but not on a line that is a whole board. */
static bool brackets_match(struct word line)
{
    static const char openers[] = OPENERS;
    static const char closers[] = CLOSERS;
    char awaited[LISTS_MAX_DEPTH];
    int depth = 0;
    for (int at = 0; at < line.length; at += max_int(1, word_quoted_length(line, at))) {
        char byte = line.start[at];
        if (is_one_of(byte, OPENERS) && depth == LISTS_MAX_DEPTH)
            return true;
        if (is_one_of(byte, OPENERS))
            awaited[depth++] = closers[strchr(openers, byte) - openers];
        else if (is_one_of(byte, CLOSERS) && (depth == 0 || awaited[--depth] != byte))
            return false;
    }
    return depth == 0 || word_find_unquoted(line, "/") == line.length;
}

bool looks_like_list(struct word line)
{
    struct word list = after_key(after_assignment(line));
    int name = word_span(list, NAME_BYTES);
    struct word head = {line.start, (int)(list.start - line.start) + name};
    list = word_after(list, name);
    int openers = word_span(list, OPENERS);
    if (openers == 0 || !brackets_match(list) ||
        (openers < list.length && is_one_of(list.start[openers], "\t;/")) ||
        (openers == 1 && list.length > 1 && list.start[1] == ',' &&
         !is_one_of(list.start[list.length - 1], CLOSERS)))
        return false;
    if (openers == list.length)
        return line.length == 1 || word_is_prose(head) || word_count(head, " ") > 0;
    if (word_count(list, SEPARATORS) == 0 || (name > 0 && openers == 1 && head.length == name) ||
        word_has_only(list, SEPARATORS OPENERS CLOSERS "/"))
        return openers > 1 && (word_count(list, "\"") > 1 || word_count(list, ",") > 0);
    return list.start[1] != ' ' || is_one_of(list.start[list.length - 1], CLOSERS ",;");
}

void lists_start_line(struct lists *lists, struct word line)
{
    lists->line = lists->depth == 0 ? after_assignment(line) : line;
    lists->at = 0;
    lists->rows_on_line = 0;
}

static void clear_row(struct lists *lists)
{
    text_clear(&lists->row);
    lists->has_key = lists->row_was_taken = false;
}

void lists_reset(struct lists *lists)
{
    clear_row(lists);
    lists->depth = 0;
    lists->owes_edge = false;
}

static struct word row_so_far(const struct lists *lists)
{
    return (struct word){text_string(&lists->row), lists->row.length};
}

/* The innermost level that is a list, from this one outwards; 0 for none. */
static int list_at(const struct lists *lists, int depth)
{
    while (depth > 0 && lists->levels[depth].is_call)
        depth--;
    return depth;
}

/* False if what was gathered is no row. `holder` is the level whose row it is. */
static bool finish_row(struct lists *lists, int holder)
{
    if (!lists->row.failed && (lists->has_key || word_has_only(row_so_far(lists), SEPARATORS))) {
        clear_row(lists);
        return false;
    }
    lists->levels[holder].holds_rows = true;
    lists->rows_on_line += holder == 0;
    lists->row_was_taken = true;
    return true;
}

/* Drops the name of a function or type from the end of the row, and says if there was one. */
static bool drop_name(struct lists *lists)
{
    struct word row = row_so_far(lists);
    int start = row.length;
    while (start > 0 && is_one_of(row.start[start - 1], NAME_BYTES))
        start--;
    if (start == row.length || is_one_of(row.start[start], DIGITS "._"))
        return false;
    lists->row.length = start;
    lists->row.data[start] = '\0';
    return true;
}

/* array([1, 2]) and int64(1) only wrap something, whereas c(1, 2) is a list itself. */
static bool only_wraps(struct word inside)
{
    int end = word_find_unquoted(inside, OPENERS CLOSERS ",");
    return end == inside.length || inside.start[end] != ',';
}

static enum list_find open_list(struct lists *lists, char bracket)
{
    if (lists->depth == LISTS_MAX_DEPTH)
        return LIST_TOO_DEEP;
    int parent = list_at(lists, lists->depth);
    struct list_level *level = &lists->levels[++lists->depth];
    bool is_call =
        drop_name(lists) && bracket == '(' && only_wraps(word_after(lists->line, lists->at));
    *level = (struct list_level){.is_call = is_call, .wraps = parent > 0 && !lists->has_key};
    if (is_call)
        return LIST_NOTHING;
    if (lists->has_key || word_has_only(row_so_far(lists), SEPARATORS))
        clear_row(lists);
    else
        text_add_char(&lists->row, ' ');
    return parent > 0 && !lists->levels[parent].holds_rows ? LIST_EDGE : LIST_NOTHING;
}

static enum list_find close_list(struct lists *lists)
{
    if (lists->depth == 0)
        return finish_row(lists, 0) ? LIST_ROW : LIST_NOTHING;
    struct list_level level = lists->levels[lists->depth--];
    if (level.is_call && list_at(lists, lists->depth) > 0 && !lists->has_key)
        return LIST_NOTHING;
    lists->owes_edge = level.holds_rows;
    /* The last row of a list of lines is that list's own. */
    int holder = level.holds_rows ? lists->depth + 1 : list_at(lists, lists->depth);
    return finish_row(lists, holder) ? LIST_ROW : LIST_NOTHING;
}

/* [1 2; 2 1] has two rows, and [1; 2; 3; 0] one. */
static bool ends_row(const struct lists *lists)
{
    struct word row = word_trimmed(row_so_far(lists));
    return lists->depth > 0 && word_find_unquoted(row, ";") == row.length &&
           word_find_unquoted(row, " ,") < row.length;
}

static enum list_find take_byte(struct lists *lists)
{
    const char *start = lists->line.start + lists->at;
    int length = max_int(1, word_quoted_length(lists->line, lists->at));
    lists->at += length;
    if (is_one_of(*start, OPENERS))
        return open_list(lists, *start);
    if (is_one_of(*start, CLOSERS))
        return close_list(lists);
    if (*start == ';' && ends_row(lists))
        return finish_row(lists, list_at(lists, lists->depth)) ? LIST_ROW : LIST_NOTHING;
    if (is_one_of(*start, ":=") && lists->row.length > 0) {
        struct word before = word_trimmed(row_so_far(lists));
        lists->has_key |=
            before.length > 0 && !is_one_of(before.start[before.length - 1], SEPARATORS ":=");
    }
    text_add(&lists->row, start, (size_t)length);
    return LIST_NOTHING;
}

static enum list_find end_line(struct lists *lists)
{
    int list = list_at(lists, lists->depth);
    lists->at++;
    if (list > 0 && lists->levels[list].wraps && !lists->has_key) {
        text_add_char(&lists->row, ' ');
        return LIST_NOTHING;
    }
    bool is_row = finish_row(lists, list);
    lists->owes_edge = lists->rows_on_line > 1;
    return is_row ? LIST_ROW : LIST_NOTHING;
}

enum list_find lists_next(struct lists *lists)
{
    if (lists->row_was_taken)
        clear_row(lists);
    for (;;) {
        if (lists->owes_edge) {
            lists->owes_edge = false;
            return LIST_EDGE;
        }
        if (lists->at > lists->line.length)
            return LIST_NOTHING;
        enum list_find found = lists->at == lists->line.length ? end_line(lists) : take_byte(lists);
        if (found != LIST_NOTHING)
            return found;
    }
}
