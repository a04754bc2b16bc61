#include "import/lists.h"

#include "base/numbers.h"

#include <string.h>

#define NAME_BYTES LETTERS DIGITS "_.!"

/* Returns what follows "board =" or "int b[2][4] =", or else the whole line. */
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
    if (colon == 0 || colon == line.length || line.start[colon] != ':')
        return line;
    return word_trimmed(word_after(line, colon + 1));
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
        if (is_one_of(byte, OPENERS)) {
            if (depth == LISTS_MAX_DEPTH)
                return true;
            awaited[depth++] = closers[strchr(openers, byte) - openers];
        } else if (is_one_of(byte, CLOSERS)) {
            if (depth == 0 || awaited[depth - 1] != byte)
                return false;
            depth--;
        }
    }
    return depth == 0 || !word_has_unquoted(line, "/");
}

bool looks_like_list(struct word line)
{
    struct word list = after_key(after_assignment(line));
    int name = word_span(list, NAME_BYTES);
    struct word head = {line.start, (int)(list.start - line.start) + name};
    list = word_after(list, name);
    int openers = word_span(list, OPENERS);
    if (openers == 0 || !brackets_match(list))
        return false;
    if (openers == list.length)
        return line.length == 1 || word_is_prose(head) || word_count(head, " ") > 0;
    /* A bracket that a separator follows is a cell itself. */
    if (is_one_of(list.start[openers], "\t;/") ||
        (list.start[1] == ',' && !word_ends_in_one_of(list, CLOSERS)))
        return false;
    bool is_one_call = name > 0 && openers == 1 && head.length == name;
    if (is_one_call || word_count(list, SEPARATORS) == 0 ||
        word_has_only(list, SEPARATORS OPENERS CLOSERS "/"))
        return openers > 1 && (word_count(list, "\"") > 1 || word_count(list, ",") > 0);
    return list.start[1] != ' ' || word_ends_in_one_of(list, CLOSERS ",;");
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

/* Returns the innermost level that is a list, from this one outwards, or 0 if there is none. */
static int list_at(const struct lists *lists, int depth)
{
    while (depth > 0 && lists->levels[depth].is_call)
        depth--;
    return depth;
}

/* What was gathered may turn out to be no row. `holder` is the level whose row it is. */
static enum list_find finish_row(struct lists *lists, int holder)
{
    if (!lists->row.failed && (lists->has_key || word_has_only(row_so_far(lists), SEPARATORS))) {
        clear_row(lists);
        return LIST_NOTHING;
    }
    lists->levels[holder].holds_rows = true;
    if (holder == 0)
        lists->rows_on_line++;
    lists->row_was_taken = true;
    return LIST_ROW;
}

/* Drops the name of a function or type from the end of the row, and says if there was one. */
static bool drop_name(struct lists *lists)
{
    struct word row = row_so_far(lists);
    int start = word_without_trailing(row, NAME_BYTES).length;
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
    bool had_name = drop_name(lists);
    bool is_call = had_name && bracket == '(' && only_wraps(word_after(lists->line, lists->at));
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
        return finish_row(lists, 0);
    struct list_level level = lists->levels[lists->depth--];
    if (level.is_call && list_at(lists, lists->depth) > 0 && !lists->has_key)
        return LIST_NOTHING;
    lists->owes_edge = level.holds_rows;
    /* The last row of a list of lines is that list's own. */
    int holder = level.holds_rows ? lists->depth + 1 : list_at(lists, lists->depth);
    return finish_row(lists, holder);
}

/* [1 2; 2 1] has two rows, and [1; 2; 3; 0] one. */
static bool ends_row(const struct lists *lists)
{
    struct word row = word_trimmed(row_so_far(lists));
    return lists->depth > 0 && !word_has_unquoted(row, ";") && word_has_unquoted(row, " ,");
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
        return finish_row(lists, list_at(lists, lists->depth));
    if (is_one_of(*start, ":=")) {
        struct word before = word_trimmed(row_so_far(lists));
        if (before.length > 0 && !word_ends_in_one_of(before, SEPARATORS ":="))
            lists->has_key = true;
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
    enum list_find found = finish_row(lists, list);
    lists->owes_edge = lists->rows_on_line > 1;
    return found;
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
