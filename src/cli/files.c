#include "cli/files.h"

#include "core/record/record.h"
#include "system/report.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool input_open(struct input_file *file, const char *path)
{
    if (!path || strcmp(path, "-") == 0)
        *file = (struct input_file){"standard input", STDIN_FILENO};
    else
        *file = (struct input_file){path, open(path, O_RDONLY | O_CLOEXEC)};
    if (file->descriptor < 0)
        report("%.500s: %s", file->name, strerror(errno));
    return file->descriptor >= 0;
}

void input_close(struct input_file *file)
{
    if (file->descriptor != STDIN_FILENO)
        close(file->descriptor);
}

static long read_file(void *context, char *buffer, size_t size)
{
    const struct input_file *file = context;
    ssize_t count;
    do {
        count = read(file->descriptor, buffer, size);
    } while (count < 0 && errno == EINTR);
    return count;
}

struct source input_source(struct input_file *file)
{
    return (struct source){read_file, file};
}

void report_notes(const char *name, const struct notes *notes)
{
    for (int i = 0; i < notes->count; i++)
        report("%.500s: line %ld: note: %s", name, notes->list[i].line, notes->list[i].message);
}

int read_record_file(const char *path, struct game *game)
{
    struct input_file file;
    struct problem problem;
    if (!input_open(&file, path))
        return EXIT_BAD;
    enum record_result result = record_read(input_source(&file), NULL, game, &problem);
    input_close(&file);
    if (result == RECORD_OK)
        return EXIT_DONE;
    report_problem(file.name, &problem);
    return result == RECORD_ILLEGAL ? EXIT_NO : EXIT_BAD;
}

bool output_write(struct text *out)
{
    int error = out->failed ? ENOMEM : 0;
    for (int written = 0; written < out->length && !error;) {
        ssize_t count = write(STDOUT_FILENO, out->data + written, (size_t)(out->length - written));
        if (count >= 0)
            written += (int)count;
        else if (errno != EINTR)
            error = errno;
    }
    if (error)
        report("cannot write the output: %s", strerror(error));
    text_clear(out);
    return !error;
}

int output_finish(struct text *out, int status)
{
    bool written = output_write(out);
    text_free(out);
    return written ? status : EXIT_BAD;
}
