#include "core/notation/lines.h"

#include "core/notation/word.h"

#include <errno.h>
#include <string.h>
#include <unistr.h>

enum {
    END_OF_INPUT = UTF8_INVALID + 1,
    IGNORED
};

void line_reader_start(struct line_reader *reader, struct source source)
{
    memset(reader, 0, sizeof *reader);
    reader->source = source;
}

/* Returns how many bytes are ready: fewer than `wanted` only at the end of the input. */
static size_t fill(struct line_reader *reader, size_t wanted)
{
    while (reader->end - reader->start < wanted && !reader->at_end) {
        reader->end -= reader->start;
        memmove(reader->buffer, reader->buffer + reader->start, reader->end);
        reader->start = 0;
        long count = reader->source.read(reader->source.context, reader->buffer + reader->end,
                                         sizeof reader->buffer - 1 - reader->end);
        if (count > 0) {
            reader->end += (size_t)count;
            reader->bytes_read += (size_t)count;
        } else {
            reader->at_end = true;
            reader->error = count < 0 ? errno : 0;
        }
    }
    return reader->end - reader->start;
}

static uint32_t byte_at(const struct line_reader *reader, size_t offset)
{
    return (unsigned char)reader->buffer[reader->start + offset];
}

/* Without a byte-order mark, UTF-16 still shows by the zero beside its first ASCII character. */
static enum encoding detect_encoding(struct line_reader *reader)
{
    if (fill(reader, 2) < 2)
        return ENCODING_UTF8;
    uint32_t first = byte_at(reader, 0);
    uint32_t second = byte_at(reader, 1);
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0))
        return ENCODING_UTF16_LITTLE;
    if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

/* Decodes a character from the next `size` bytes. Returns its length, or less than 0. */
static int decode(const struct line_reader *reader, size_t size, uint32_t *character)
{
    if (reader->encoding == ENCODING_UTF8)
        return u8_mbtoucr(character, (const uint8_t *)reader->buffer + reader->start, size);
    size_t high = reader->encoding == ENCODING_UTF16_LITTLE ? 1 : 0;
    uint16_t units[2];
    for (size_t at = 0; at < size; at += 2)
        units[at / 2] =
            (uint16_t)(byte_at(reader, at + high) << 8 | byte_at(reader, at + 1 - high));
    int count = u16_mbtoucr(character, units, size / 2);
    return count > 0 ? 2 * count : count;
}

/* It asks for one more unit at a time, so that it never waits for input beyond the character. */
static uint32_t next_character(struct line_reader *reader)
{
    if (fill(reader, 1) == 0)
        return END_OF_INPUT;
    size_t unit = reader->encoding == ENCODING_UTF8 ? 1 : 2;
    uint32_t character = 0;
    int length = UTF8_INCOMPLETE;
    for (size_t size = unit; length == UTF8_INCOMPLETE && size <= UTF8_MAX_BYTES; size += unit) {
        if (fill(reader, size) < size)
            return UTF8_INVALID;
        length = decode(reader, size, &character);
    }
    if (length < 0)
        return UTF8_INVALID;
    reader->start += (size_t)length;
    return character;
}

/* Undoes what a keyboard in another mode, a word processor or a web page makes of plain text. */
static uint32_t plain_form(uint32_t character)
{
    const uint32_t full_width_offset = 0xfee0;
    if (character == 0xa0 || (character >= 0x2000 && character <= 0x200a) || character == 0x202f ||
        character == 0x205f || character == 0x3000)
        return ' ';
    if (character == 0xfeff || character == 0x200b || character == 0x2060 || character == 0x200e ||
        character == 0x200f || character == 0x1a /* the end of a DOS file */)
        return IGNORED;
    if (character == 0x3001)
        return ',';
    if (character == 0x2013 || character == 0x2212)
        return '-';
    if (character == 0x201c || character == 0x201d)
        return '"';
    if (character > 0xff00 && character < 0xff5f &&
        strchr("0123456789,;:/.-_#[]()", (int)(character - full_width_offset)))
        return character - full_width_offset;
    return character;
}

void line_make_plain(char *text)
{
    for (const char *next = text; *next;) {
        uint32_t character = plain_form(utf8_next(&next));
        if (character < UTF8_INVALID)
            text += utf8_encode(character, text);
    }
    *text = '\0';
}

static bool check_character(const struct line_reader *reader, uint32_t character,
                            struct problem *problem)
{
    if (character == UTF8_INVALID)
        return REFUSE(problem, reader->number, "binary data, or text that is not UTF-8 or UTF-16");
    if (character != '\t' && !text_is_printable(character))
        return REFUSE(problem, reader->number, "binary data: control character U+%04X", character);
    return true;
}

static bool check_input(const struct line_reader *reader, size_t length, struct problem *problem)
{
    if (reader->error)
        return REFUSE(problem, 0, "%s", strerror(reader->error));
    if (length > LINE_MAX_BYTES)
        return REFUSE(problem, reader->number, "the line is longer than the limit of 64 KiB");
    if (reader->byte_limit && reader->bytes_read > reader->byte_limit)
        return REFUSE(problem, reader->number, "the input is larger than the limit of %zu MiB",
                      reader->byte_limit >> 20);
    return true;
}

enum read_result line_reader_next(struct line_reader *reader, struct problem *problem)
{
    if (reader->encoding == ENCODING_UNKNOWN)
        reader->encoding = detect_encoding(reader);
    reader->number++;
    size_t length = 0;
    for (;;) {
        uint32_t character = plain_form(next_character(reader));
        bool completes_return = reader->after_return && character == '\n';
        reader->after_return = character == '\r';
        if (!check_input(reader, length, problem))
            return READ_FAILED;
        if (character == END_OF_INPUT && length == 0)
            return READ_END;
        if (character == IGNORED || completes_return)
            continue;
        if (character == END_OF_INPUT || character == '\n' || character == '\r')
            break;
        if (!check_character(reader, character, problem))
            return READ_FAILED;
        length += (size_t)utf8_encode(character, reader->line + length);
    }
    reader->line[length] = '\0';
    if (!reader->keeps_blanks) {
        struct word text = word_trimmed(word_of(reader->line));
        memmove(reader->line, text.start, (size_t)text.length);
        reader->line[text.length] = '\0';
    }
    return READ_OK;
}

static long read_bytes(void *context, char *buffer, size_t size)
{
    struct bytes *rest = context;
    size_t count = size < rest->size ? size : rest->size;
    if (count > 0) {
        memcpy(buffer, rest->data, count);
        rest->data += count;
        rest->size -= count;
    }
    return (long)count;
}

struct source source_from_bytes(struct bytes *rest)
{
    return (struct source){read_bytes, rest};
}
