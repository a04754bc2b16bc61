#include "system/report.h"

#include <stdio.h>

int report(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    text_sanitize(message);
    /* If this fails there is nowhere left to say so. */
    (void)fprintf(stderr, "lianpin: %s\n", message);
    return EXIT_BAD;
}

int report_problem(const char *file, const struct problem *problem)
{
    if (!file)
        return report("%s", problem->message);
    if (problem->line == 0)
        return report("%.500s: %s", file, problem->message);
    return report("%.500s: line %ld: %s", file, problem->line, problem->message);
}
