#include "base/problem.h"

void problem_describe(struct problem *problem, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    text_sanitize(problem->message);
    problem->line = line;
}
