/* Turns the bytes of a file, as people really save it, into clean lines of UTF-8. It takes UTF-8 or
 * UTF-16 with any line ending, and refuses whatever a terminal could not safely print, so later
 * steps may quote the text. Bytes come from a `struct source`, because core/ opens no file. */
#ifndef CORE_NOTATION_LINES_H
#define CORE_NOTATION_LINES_H

#include "base/problem.h"

enum {
    LINE_MAX_BYTES = 64 * 1024
};

/* `read` returns how many bytes it stored, 0 at the end, and -1 with errno set on failure. */
struct source {
    long (*read)(void *context, char *buffer, size_t size);
    void *context;
};

enum read_result {
    READ_OK,
    READ_END,
    READ_FAILED
};

enum encoding {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG
};

struct line_reader {
    struct source source;
    size_t byte_limit; /* for the whole input; 0 for none */
    bool keeps_blanks; /* at the ends of a line, which is otherwise trimmed */
    long number;       /* of the line last read */
    /* In this line, unusual spaces and full-width punctuation have become ASCII. */
    char line[LINE_MAX_BYTES + UTF8_MAX_BYTES + 1];

    enum encoding encoding;
    char buffer[8192];
    size_t start, end, bytes_read;
    bool at_end, after_return;
    int error;
};

void line_reader_start(struct line_reader *reader, struct source source);

/* Never waits for more input than the line needs. */
enum read_result line_reader_next(struct line_reader *reader, struct problem *problem);

/* Respells text in place as a line would be, so that the two can be compared. */
void line_make_plain(char *text);

struct bytes {
    const char *data;
    size_t size;
};

/* The source uses up `*rest` as it reads. */
struct source source_from_bytes(struct bytes *rest);

#endif
