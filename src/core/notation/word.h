/* Pieces of a line, and what their spelling shows: a number, an empty cell, a name. */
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

/* Part of a longer string. An empty word is an empty cell of a spreadsheet. */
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

/* Unlike strchr, false for the end of a string. */
bool is_one_of(char byte, const char *bytes);

struct word word_of(const char *string);
struct word word_after(struct word word, int skipped);

/* These take any of `bytes` off the end, take them off both ends, and take blanks off both ends. */
struct word word_without_trailing(struct word word, const char *bytes);
struct word word_stripped(struct word word, const char *bytes);
struct word word_trimmed(struct word word);

bool word_is(struct word word, const char *string);
bool word_ends_in_one_of(struct word word, const char *bytes);

/* How many of its bytes are among `bytes`: in all, and in a run from its start. */
int word_count(struct word word, const char *bytes);
int word_span(struct word word, const char *bytes);
bool word_has_only(struct word word, const char *bytes);

/* The length, with both quotes, of a quoted cell that starts `at` bytes into `text`; or 0. */
int word_quoted_length(struct word text, int at);

/* Where the first of `bytes` outside quoted cells is, or the length of `text`. */
int word_find_unquoted(struct word text, const char *bytes);
bool word_has_unquoted(struct word text, const char *bytes);

/* One character as it is seen, with its accents and joined emoji. */
struct word word_first_character(struct word text);

/* For a whole number however it is written: 07, +7, 7.0, 7e0. Beyond a million it is inexact. */
bool word_to_whole(struct word word, int *value);

/* An emoji is the same with or without its variation selector. */
struct word word_without_selector(struct word word);

/* Numbers are compared by value. */
bool words_mean_the_same(struct word a, struct word b);

/* Nothing, a full stop or zero. */
bool word_is_plainly_empty(struct word word);
/* What programs and people also write for no tile: -1, _, null and the like. */
bool word_may_be_empty(struct word word);

enum word_shape word_shape(struct word word);
bool word_is_number_or_empty(struct word word);

/* Has letters side by side, and one of them is no capital. A row of tiles is seldom so. */
bool word_is_prose(struct word word);

/* How much of a word to quote in a message. */
int word_excerpt(struct word word);

#endif
