/* A word is a stretch of a line, which it points into and does not own. These functions slice
 * words, and tell from the spelling whether one is a number, an empty cell or a name. None of them
 * depends on the locale, so a record reads the same everywhere. */
#ifndef CORE_NOTATION_WORD_H
#define CORE_NOTATION_WORD_H

#include "base/text.h"

#define BLANKS " \t"
#define SEPARATORS " \t,;"
#define OPENERS "[({"
#define CLOSERS "])}"
#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LETTERS CAPITALS "abcdefghijklmnopqrstuvwxyz"

/* An empty word stands for an empty cell of a spreadsheet. */
struct word {
    const char *start;
    int length;
};

enum word_shape {
    WORD_EMPTY,
    WORD_NUMBER,
    WORD_LETTER,
    WORD_NAME,   /* has letters side by side */
    WORD_PHRASE, /* a name with a space in it */
    WORD_OTHER,
};

/* Unlike strchr, this is false for the end of a string. */
bool is_one_of(char byte, const char *bytes);

struct word word_of(const char *string);
struct word word_after(struct word word, int skipped);

/* These take any of `bytes` off the end, take them off both ends, and take blanks off both ends. */
struct word word_without_trailing(struct word word, const char *bytes);
struct word word_stripped(struct word word, const char *bytes);
struct word word_trimmed(struct word word);

bool word_is(struct word word, const char *string);
bool word_ends_in_one_of(struct word word, const char *bytes);

/* These count the word's bytes that are among `bytes`: all of them, and those at its start. */
int word_count(struct word word, const char *bytes);
int word_span(struct word word, const char *bytes);
bool word_has_only(struct word word, const char *bytes);

/* Returns the length, with both quotes, of a quoted cell that starts `at` bytes in, or else 0. */
int word_quoted_length(struct word text, int at);

/* Returns where the first of `bytes` outside quoted cells is, or else the length of `text`. */
int word_find_unquoted(struct word text, const char *bytes);
bool word_has_unquoted(struct word text, const char *bytes);

/* Returns one character as it is seen, with its accents and joined emoji. This is not Unicode's
 * grapheme, which changes with each version, and would change how a stored board reads. */
struct word word_first_character(struct word text);

/* Reads a whole number however it is written: 07, +7, 7.0, 7e0. Beyond a million it is inexact. */
bool word_to_whole(struct word word, int *value);

/* An emoji is the same with or without its variation selector. */
struct word word_without_selector(struct word word);

/* Numbers are compared by value. */
bool words_mean_the_same(struct word a, struct word b);

/* Nothing, a full stop and zero are always an empty cell. -1, _, null and the like may be one. */
bool word_is_plainly_empty(struct word word);
bool word_may_be_empty(struct word word);

enum word_shape word_shape(struct word word);
bool word_is_number_or_empty(struct word word);

/* Prose has letters side by side, and not only capitals. A row of tiles is seldom so. */
bool word_is_prose(struct word word);

/* Returns how many bytes of a word to quote in a message. EXCERPT gives both arguments of %.*s. */
int word_excerpt(struct word word);
#define EXCERPT(word) word_excerpt(word), (word).start

#endif
