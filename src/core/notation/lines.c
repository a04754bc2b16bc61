#include "core/notation/lines.h"

#include <errno.h>
#include <string.h>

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
        reader->error = count < 0 ? errno : 0;
        reader->at_end = count <= 0;
        reader->end += count > 0 ? (size_t)count : 0;
        reader->bytes_read += count > 0 ? (size_t)count : 0;
        reader->buffer[reader->end] = '\0';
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

static uint32_t next_utf16_unit(struct line_reader *reader)
{
    if (fill(reader, 2) < 2)
        return UTF8_INVALID;
    size_t high = reader->encoding == ENCODING_UTF16_LITTLE;
    uint32_t unit = byte_at(reader, high) << 8 | byte_at(reader, 1 - high);
    reader->start += 2;
    return unit;
}

static uint32_t next_utf16(struct line_reader *reader)
{
    uint32_t first = next_utf16_unit(reader);
    if (first < 0xd800 || first > 0xdfff)
        return first;
    uint32_t second = next_utf16_unit(reader);
    if (first > 0xdbff || second < 0xdc00 || second > 0xdfff)
        return UTF8_INVALID;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

static uint32_t next_character(struct line_reader *reader)
{
    if (fill(reader, 1) == 0)
        return END_OF_INPUT;
    if (reader->encoding != ENCODING_UTF8)
        return next_utf16(reader);
    uint32_t lead = byte_at(reader, 0);
    fill(reader, 1U + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0));
    const char *cursor = reader->buffer + reader->start;
    uint32_t character = utf8_next(&cursor);
    reader->start = (size_t)(cursor - reader->buffer);
    return character;
}

/* What a keyboard in another mode, a word processor or a web page makes of plain text. */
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

static void trim(char *line, size_t length)
{
    size_t indent = 0;
    while (length > 0 && (line[length - 1] == ' ' || line[length - 1] == '\t'))
        length--;
    while (indent < length && (line[indent] == ' ' || line[indent] == '\t'))
        indent++;
    memmove(line, line + indent, length - indent);
    line[length - indent] = '\0';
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
    if (!reader->keeps_blanks)
        trim(reader->line, length);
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
