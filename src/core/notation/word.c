#include "core/notation/word.h"

#include "base/array.h"
#include "base/numbers.h"

#include <string.h>
#include <strings.h>
#include <unictype.h>
#include <unistr.h>

enum {
    ZERO_WIDTH_JOINER = 0x200d,
    EXCERPT_BYTES = 24,
    MOST_EXPONENT_DIGITS = 3,
    LARGE = 1000000,
};

bool is_one_of(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte) != NULL;
}

struct word word_of(const char *string)
{
    return (struct word){string, (int)strlen(string)};
}

struct word word_after(struct word word, int skipped)
{
    return (struct word){word.start + skipped, word.length - skipped};
}

bool word_ends_in_one_of(struct word word, const char *bytes)
{
    return word.length > 0 && is_one_of(word.start[word.length - 1], bytes);
}

struct word word_without_trailing(struct word word, const char *bytes)
{
    while (word_ends_in_one_of(word, bytes))
        word.length--;
    return word;
}

struct word word_stripped(struct word word, const char *bytes)
{
    return word_without_trailing(word_after(word, word_span(word, bytes)), bytes);
}

struct word word_trimmed(struct word word)
{
    return word_stripped(word, BLANKS);
}

static bool are_spelled_alike(struct word a, struct word b)
{
    return a.length == b.length && memcmp(a.start, b.start, (size_t)a.length) == 0;
}

bool word_is(struct word word, const char *string)
{
    return are_spelled_alike(word, word_of(string));
}

int word_count(struct word word, const char *bytes)
{
    int count = 0;
    for (int i = 0; i < word.length; i++)
        count += is_one_of(word.start[i], bytes);
    return count;
}

int word_span(struct word word, const char *bytes)
{
    int length = 0;
    while (length < word.length && is_one_of(word.start[length], bytes))
        length++;
    return length;
}

bool word_has_only(struct word word, const char *bytes)
{
    return word_span(word, bytes) == word.length;
}

/* In ",A,A," the quotes are tiles themselves. */
static bool lies_between_cells(struct word inside)
{
    if (word_has_only(inside, " ") || !is_one_of(inside.start[0], SEPARATORS "/") ||
        !word_ends_in_one_of(inside, SEPARATORS "/"))
        return false;
    return inside.start[0] != ' ' || word_shape(word_trimmed(inside)) == WORD_OTHER;
}

int word_quoted_length(struct word text, int at)
{
    char quote = text.start[at];
    if ((quote != '"' && quote != '\'') ||
        (at > 0 && !is_one_of(text.start[at - 1], SEPARATORS OPENERS "|/:=")))
        return 0;
    for (int i = at + 1; i < text.length; i++) {
        if (text.start[i] != quote)
            continue;
        struct word inside = {text.start + at + 1, i - at - 1};
        if (i + 1 == text.length || is_one_of(text.start[i + 1], SEPARATORS CLOSERS "|/:"))
            return lies_between_cells(inside) ? 0 : inside.length + 2;
        /* Inside a cell, a spreadsheet doubles the quote. */
        i++;
        if (text.start[i] != quote)
            return 0;
    }
    return 0;
}

int word_find_unquoted(struct word text, const char *bytes)
{
    int at = 0;
    while (at < text.length && !is_one_of(text.start[at], bytes))
        at += max_int(1, word_quoted_length(text, at));
    return at;
}

bool word_has_unquoted(struct word text, const char *bytes)
{
    return word_find_unquoted(text, bytes) < text.length;
}

/* Accents, variation selectors, skin tones and tags belong to the character before. */
static bool modifies_previous(uint32_t character)
{
    return (character >= 0x300 && character <= 0x36f) || character == ZERO_WIDTH_JOINER ||
           character == 0x20e3 || (character >= 0xfe00 && character <= 0xfe0f) ||
           (character >= 0x1f3fb && character <= 0x1f3ff) ||
           (character >= 0xe0020 && character <= 0xe007f) ||
           (character >= 0xe0100 && character <= 0xe01ef);
}

static bool is_half_of_flag(uint32_t character)
{
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

struct word word_first_character(struct word text)
{
    const char *end = text.start;
    bool joins_next = false;
    while (end < text.start + text.length) {
        const char *next = end;
        uint32_t character = utf8_next(&next);
        if (end > text.start && !joins_next && !modifies_previous(character))
            break;
        joins_next = character == ZERO_WIDTH_JOINER || (is_half_of_flag(character) && !joins_next);
        end = next;
    }
    return (struct word){text.start, (int)(end - text.start)};
}

/* A number stays digits, because strtod follows the locale and rounds long numbers alike. */
struct number {
    bool is_negative;
    struct word digits; /* from the first to the last that is not 0; the point may be among them */
    int exponent;       /* of the last */
};

/* Steps past a sign, and returns whether it was a minus. */
static bool take_sign(struct word *word)
{
    bool is_negative = word->length > 0 && word->start[0] == '-';
    *word = word_after(*word, min_int(1, word_span(*word, "+-")));
    return is_negative;
}

static bool read_exponent(struct word word, int *exponent)
{
    *exponent = 0;
    if (word.length == 0)
        return true;
    if (!is_one_of(word.start[0], "eE"))
        return false;
    word = word_after(word, 1);
    int sign = take_sign(&word) ? -1 : 1;
    if (word.length == 0 || word.length > MOST_EXPONENT_DIGITS || !word_has_only(word, DIGITS))
        return false;
    for (int i = 0; i < word.length; i++)
        *exponent = *exponent * 10 + sign * (word.start[i] - '0');
    return true;
}

static bool read_number(struct word word, struct number *number)
{
    number->is_negative = take_sign(&word);
    struct word digits = {word.start, word_span(word, DIGITS ".")};
    int points = word_count(digits, ".");
    if (points > 1 || points == digits.length ||
        !read_exponent(word_after(word, digits.length), &number->exponent))
        return false;
    number->exponent -= digits.length - points - word_span(digits, DIGITS);
    digits = word_after(digits, word_span(digits, "0."));
    number->digits = word_without_trailing(digits, "0.");
    number->exponent += word_count(word_after(digits, number->digits.length), "0");
    if (digits.length == 0)
        *number = (struct number){.digits = digits};
    return true;
}

bool word_to_whole(struct word word, int *value)
{
    struct number number;
    if (!read_number(word, &number) || number.exponent < 0)
        return false;
    int size = 0;
    for (int i = 0; i < number.digits.length && size < LARGE; i++)
        if (number.digits.start[i] != '.')
            size = size * 10 + number.digits.start[i] - '0';
    for (int i = 0; i < number.exponent && size < LARGE; i++)
        size *= 10;
    *value = number.is_negative ? -size : size;
    return true;
}

static bool numbers_equal(struct number a, struct number b)
{
    int i = 0;
    int j = 0;
    for (; i < a.digits.length && j < b.digits.length; i++, j++) {
        i += word_span(word_after(a.digits, i), ".");
        j += word_span(word_after(b.digits, j), ".");
        if (a.digits.start[i] != b.digits.start[j])
            return false;
    }
    return i == a.digits.length && j == b.digits.length && a.exponent == b.exponent &&
           a.is_negative == b.is_negative;
}

struct word word_without_selector(struct word word)
{
    static const char selector[] = "\xef\xb8\x8f";
    const int length = sizeof selector - 1;
    if (word.length > length && word_is(word_after(word, word.length - length), selector))
        word.length -= length;
    return word;
}

bool words_mean_the_same(struct word a, struct word b)
{
    struct number first;
    struct number second;
    if (are_spelled_alike(word_without_selector(a), word_without_selector(b)))
        return true;
    return read_number(a, &first) && read_number(b, &second) && numbers_equal(first, second);
}

bool word_is_plainly_empty(struct word word)
{
    int value;
    return word.length == 0 || word_is(word, ".") || (word_to_whole(word, &value) && value == 0);
}

bool word_may_be_empty(struct word word)
{
    static const char *const in_any_case[] = {"null", "none",  "nil",   "nan",      "n/a",
                                              "<na>", "empty", "blank", "undefined"};
    int value;
    if (word_to_whole(word, &value))
        return value == -1;
    for (int i = 0; i < COUNT_OF(in_any_case) && word.length > 2; i++)
        if ((size_t)word.length == strlen(in_any_case[i]) &&
            strncasecmp(word.start, in_any_case[i], (size_t)word.length) == 0)
            return true;
    return word_is(word, "NA") || word_is(word, "·") || word_is(word, "—") ||
           (word.length > 0 && word.length <= 2 && word_has_only(word, "_-."));
}

struct letters {
    int characters;
    bool ends_in_letter, side_by_side, not_all_capitals;
};

static struct letters letters_in(struct word word)
{
    struct letters found = {0};
    for (const char *cursor = word.start; cursor < word.start + word.length; found.characters++) {
        uint32_t character = utf8_next(&cursor);
        bool is_letter = uc_is_alpha(character) && !is_half_of_flag(character);
        if (is_letter && found.ends_in_letter)
            found.side_by_side = true;
        if (is_letter && !uc_is_upper(character))
            found.not_all_capitals = true;
        found.ends_in_letter = is_letter;
    }
    return found;
}

enum word_shape word_shape(struct word word)
{
    struct number number;
    if (word_is_plainly_empty(word) || word_may_be_empty(word))
        return WORD_EMPTY;
    if (read_number(word, &number))
        return WORD_NUMBER;
    struct letters found = letters_in(word);
    if (found.side_by_side)
        return word_count(word, BLANKS) > 0 ? WORD_PHRASE : WORD_NAME;
    return found.characters == 1 && found.ends_in_letter ? WORD_LETTER : WORD_OTHER;
}

bool word_is_number_or_empty(struct word word)
{
    enum word_shape shape = word_shape(word);
    return shape == WORD_NUMBER || shape == WORD_EMPTY;
}

bool word_is_prose(struct word word)
{
    struct letters found = letters_in(word);
    return found.side_by_side && found.not_all_capitals;
}

int word_excerpt(struct word word)
{
    const uint8_t *start = (const uint8_t *)word.start;
    int length = min_int(word.length, EXCERPT_BYTES);
    const uint8_t *cut_character = u8_check(start, (size_t)length);
    return cut_character ? (int)(cut_character - start) : length;
}
