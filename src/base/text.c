#include "base/text.h"

#include "base/array.h"
#include "base/numbers.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>

static bool reserve(struct text *text, size_t extra)
{
    if (extra >= (size_t)(INT_MAX - 1 - text->length))
        text->failed = true;
    if (text->failed)
        return false;
    char *data = array_reserve(text->data, &text->capacity, text->length + (int)extra + 1, 1);
    if (!data) {
        text->failed = true;
        return false;
    }
    text->data = data;
    return true;
}

void text_add(struct text *text, const char *bytes, size_t length)
{
    if (!reserve(text, length))
        return;
    memcpy(text->data + text->length, bytes, length);
    text->length += (int)length;
    text->data[text->length] = '\0';
}

void text_add_char(struct text *text, char character)
{
    text_add(text, &character, 1);
}

void text_addf(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        text->failed = true;
    if (!reserve(text, (size_t)length))
        return;
    va_start(arguments, format);
    text->length += vsnprintf(text->data + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void text_add_base64(struct text *text, const uint8_t *bytes, int count)
{
    for (int at = 0; at < count; at += 3) {
        int taken = min_int(3, count - at);
        uint32_t bits = 0;
        char four[] = {'=', '=', '=', '='};
        for (int i = 0; i < taken; i++)
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        for (int i = 0; i <= taken; i++)
            four[i] = BASE64_DIGITS[bits >> (18 - 6 * i) & 63];
        text_add(text, four, sizeof four);
    }
}

const char *text_string(const struct text *text)
{
    return text->length > 0 ? text->data : "";
}

void text_clear(struct text *text)
{
    text->length = 0;
    text->failed = false;
}

void text_free(struct text *text)
{
    free(text->data);
    *text = (struct text){0};
}

char *text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(buffer, size, format, arguments);
    if (length < 0)
        buffer[0] = '\0';
    /* The cut may have split the last character, which is then dropped. */
    for (size_t left = 1; length >= (int)size && left < size && left < UTF8_MAX_BYTES; left++) {
        ucs4_t character;
        char *last = buffer + size - 1 - left;
        if (u8_mbtoucr(&character, (const uint8_t *)last, left) == UTF8_INCOMPLETE)
            *last = '\0';
    }
    return buffer;
}

char *text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(buffer, size, format, arguments);
    va_end(arguments);
    return buffer;
}

uint32_t utf8_next(const char **cursor)
{
    ucs4_t character;
    int length = u8_strmbtouc(&character, (const uint8_t *)*cursor);
    /* The library gives a NUL the length 0, and a bad sequence -1. */
    *cursor += max_int(length, 1);
    return length < 0 ? UTF8_INVALID : character;
}

int utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    int length = u8_uctomb((uint8_t *)bytes, character, UTF8_MAX_BYTES);
    if (length < 0)
        return utf8_encode(0xfffd, bytes);
    return length;
}

void text_rub_out(char *string)
{
    const char *last = string;
    for (const char *next = string; *next; utf8_next(&next))
        last = next;
    string[last - string] = '\0';
}

bool text_is_printable(uint32_t character)
{
    /* The first and last of each range, in rising order. */
    static const uint32_t unprintable[][2] = {
        {0x00, 0x1f},     {0x7f, 0x9f},     {0x61c, 0x61c},
        {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x206f},
    };
    for (int i = 0; i < COUNT_OF(unprintable) && character >= unprintable[i][0]; i++)
        if (character <= unprintable[i][1])
            return false;
    return character < UTF8_INVALID;
}

void text_sanitize(char *string)
{
    const char *cursor = string;
    while (*cursor) {
        const char *start = cursor;
        if (text_is_printable(utf8_next(&cursor))) {
            memmove(string, start, (size_t)(cursor - start));
            string += cursor - start;
        } else {
            *string++ = '?';
        }
    }
    *string = '\0';
}

bool text_read_number(const char **cursor, uint64_t limit, uint64_t *value)
{
    const char *next = *cursor;
    uint64_t number = 0;
    for (; *next >= '0' && *next <= '9'; next++) {
        uint64_t digit = (uint64_t)(*next - '0');
        if (digit > limit || number > (limit - digit) / 10)
            return false;
        number = number * 10 + digit;
    }
    if (next == *cursor)
        return false;
    *cursor = next;
    *value = number;
    return true;
}

int text_read_numbers(const char **cursor, int limit, int *numbers, int most)
{
    for (int count = 0; count < most; count++) {
        uint64_t value;
        if (!text_read_number(cursor, (uint64_t)limit, &value))
            return count;
        numbers[count] = (int)value;
        if (**cursor == ';')
            (*cursor)++;
    }
    return most;
}

bool text_to_u64(const char *string, uint64_t *value)
{
    return text_read_number(&string, UINT64_MAX, value) && *string == '\0';
}

bool text_to_int(const char *string, int low, int high, int *value)
{
    assert(low >= 0);
    uint64_t number;
    if (!text_to_u64(string, &number) || number < (uint64_t)low || number > (uint64_t)high)
        return false;
    *value = (int)number;
    return true;
}

void text_append(char *buffer, size_t size, const char *more)
{
    size_t length = strlen(buffer);
    text_format(buffer + length, size - length, "%s", more);
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}
