/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "base/problem.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Not assert, which a build flag could switch off. */
#define MUST(condition)                                                                            \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition), abort()))

static inline void must_be_safe_to_print(const struct problem *problem)
{
    MUST(problem->message[0] != '\0');
    for (const char *at = problem->message; *at;)
        MUST(text_is_printable(utf8_next(&at)));
}

#endif
