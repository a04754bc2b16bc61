/* Input and output for the text commands. Output is gathered in a text and written unbuffered, so
 * that a pipe gets each answer at once. These functions report their own failures. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "core/game.h"
#include "import/reader.h"

struct input_file {
    const char *name; /* for messages */
    int descriptor;
};

/* NULL and "-" are standard input. */
bool input_open(struct input_file *file, const char *path);
void input_close(struct input_file *file);
struct source input_source(struct input_file *file);

void report_notes(const char *name, const struct notes *notes);

/* Returns an exit status; with EXIT_DONE, `game` needs freeing. */
int read_record_file(const char *path, struct game *game);

/* Prints the text and clears it. */
bool output_write(struct text *out);

/* Prints what is left and frees the text. Returns `status`, or EXIT_BAD if output was lost. */
int output_finish(struct text *out, int status);

#endif
