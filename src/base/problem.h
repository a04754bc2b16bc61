/* Why something was refused, in words for the player. A function that can refuse takes a problem to
 * fill in and returns false, and its caller decides where the words are shown. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "base/text.h"

struct problem {
    long line; /* from 1; 0 when no line is at fault */
    char message[400];
};

/* The message is made safe to print, whatever it quotes. */
void problem_describe(struct problem *problem, long line, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Describes the problem and is false: `return REFUSE(problem, line, "why");` */
#define REFUSE(...) (problem_describe(__VA_ARGS__), false)

#endif
