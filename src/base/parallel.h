/* Splits work over two cores, for the solvers that can halve their search. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stdbool.h>

/* Calls `work` on both contexts and waits. Without `two_threads`, or if no thread can be had, one
 * call follows the other. */
void run_both(void (*work)(void *context), void *first, void *second, bool two_threads);

#endif
