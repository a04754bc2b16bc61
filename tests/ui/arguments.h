/* A command line written as one string. */
#ifndef TESTS_UI_ARGUMENTS_H
#define TESTS_UI_ARGUMENTS_H

#include "core/launch.h"

#include <limits.h>

enum {
    MAX_WORDS = 32
};

struct arguments {
    char text[PATH_MAX];
    const char *words[MAX_WORDS]; /* the real binary first, and NULL last */
    int count;
};

/* Splits at spaces. `board`, unless NULL, is written to a file that --board then names. */
void arguments_split(struct arguments *arguments, const char *line, const char *board);

/* What the program would ask of its screens, but the same on every run. It points into
 * `arguments`. */
struct launch arguments_launch(const struct arguments *arguments);

#endif
