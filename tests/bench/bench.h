/* What the sections of the benchmark share. The method is in README. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "base/rng.h"
#include "base/text.h"
#include "core/link/board.h"

/* The arguments that name no section. */
struct data_files {
    char *const *paths;
    int count;
};

enum bound {
    AT_LEAST,
    AT_MOST,
    UNDER
};

/* Prints one row: what was measured, the figure, the target, and whether it is met. */
void bench_row(double figure, const char *unit, enum bound bound, double target, const char *what,
               ...) PRINTF_LIKE(5, 6);

/* A row without a target. */
void bench_note(double figure, const char *unit, const char *what, ...) PRINTF_LIKE(3, 4);

/* Sorts the values. Infinite if there are none. */
double bench_percentile(double *values, int count, int percent);

void bench_link(struct data_files files);
void bench_slide(struct data_files files);
void bench_arcade(struct data_files files);
void bench_store(struct data_files files);
void bench_terminal(struct data_files files);
void bench_pixels(struct data_files files);
void bench_watchers(struct data_files files);
void bench_host(struct data_files files);

/* The rows of the terminal section that go through ssh. */
void bench_slow_line(void);

#endif
