/* Builds, decodes and reads UTF-8 strings. A string grows in a `struct text`, which remembers a
 * failure until the end, or lies in a fixed buffer, where it is cut between characters. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Marks a message for translation where it is defined; the screen that shows it translates it. */
#define N_(message) message

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum language {
    LANGUAGE_AUTO,
    LANGUAGE_ENGLISH,
    LANGUAGE_CHINESE,
    LANGUAGE_COUNT
};

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_INCOMPLETE = -2, /* libunistring's length for the first part of a character */
    UTF8_INVALID = 0x110000
};

/* A growing string. Start from {0}; check `failed` once, after the last addition. */
struct text {
    char *data;
    int length, capacity;
    bool failed;
};

void text_add(struct text *text, const char *bytes, size_t length);
void text_add_char(struct text *text, char character);
void text_addf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_base64(struct text *text, const uint8_t *bytes, int count);
const char *text_string(const struct text *text);
void text_clear(struct text *text);
void text_free(struct text *text);

/* snprintf that cuts between characters. Returns `buffer`. */
char *text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
char *text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Adds to the string in `buffer`, as far as there is room. */
void text_append(char *buffer, size_t size, const char *more);

bool text_starts_with(const char *text, const char *start);

/* `text`, unless that is NULL or empty. */
static inline const char *text_or(const char *text, const char *otherwise)
{
    return text && text[0] ? text : otherwise;
}

/* Reads one character and steps past it; a bad sequence is UTF8_INVALID and one byte long. */
uint32_t utf8_next(const char **cursor);

/* Returns how many bytes it wrote, and adds no NUL. What is no character is written as U+FFFD. */
int utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* Takes off the last character, if there is one. */
void text_rub_out(char *string);

/* False for invalid characters, and for those that control a terminal or the direction of text. */
bool text_is_printable(uint32_t character);

/* Replaces whatever is not printable with '?'. */
void text_sanitize(char *string);

/* Reads digits and steps past them. False if there are none, or they exceed `limit`. */
bool text_read_number(const char **cursor, uint64_t limit, uint64_t *value);

/* Reads up to `most` numbers that each may end in a semicolon, as in a terminal's reports, and
 * steps past them. Returns how many there were. */
int text_read_numbers(const char **cursor, int limit, int *numbers, int most);

/* These read the whole string as a number, which has no sign. */
bool text_to_u64(const char *string, uint64_t *value);
bool text_to_int(const char *string, int low, int high, int *value);

#endif
