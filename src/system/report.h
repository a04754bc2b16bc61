/* Exit statuses, and the one line on standard error that goes with a failure. The line is made safe
 * to print, whatever it quotes. */
#ifndef SYSTEM_REPORT_H
#define SYSTEM_REPORT_H

#include "base/problem.h"

enum exit_status {
    EXIT_DONE = 0,
    EXIT_NO = 1,
    EXIT_BAD = 2
};

/* Both return EXIT_BAD. */
int report(const char *format, ...) PRINTF_LIKE(1, 2);
int report_problem(const char *file, const struct problem *problem);

#endif
