/* run-bench [SECTION]... [DATA-FILE]...: every section, unless some are named. */
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "core/link/path.h"

static const struct {
    const char *name;
    void (*run)(struct data_files files);
} sections[] = {
    {"link", bench_link},         {"slide", bench_slide},       {"arcade", bench_arcade},
    {"store", bench_store},       {"terminal", bench_terminal}, {"pixels", bench_pixels},
    {"watchers", bench_watchers}, {"host", bench_host},
};

static PRINTF_LIKE(3, 0) void print_figure(double figure, const char *unit, const char *what,
                                           va_list arguments)
{
    char label[128];
    printf("%-58s %10.2f %-5s", text_vformat(label, sizeof label, what, arguments), figure, unit);
}

void bench_row(double figure, const char *unit, enum bound bound, double target, const char *what,
               ...)
{
    va_list arguments;
    va_start(arguments, what);
    print_figure(figure, unit, what, arguments);
    va_end(arguments);
    static const char *const signs[] = {[AT_LEAST] = ">=", [AT_MOST] = "<=", [UNDER] = "<"};
    bool met = figure == target ? bound != UNDER : (figure > target) == (bound == AT_LEAST);
    printf(" %-2s %-6g %s\n", signs[bound], target, met ? "met" : "MISSED");
}

void bench_note(double figure, const char *unit, const char *what, ...)
{
    va_list arguments;
    va_start(arguments, what);
    print_figure(figure, unit, what, arguments);
    va_end(arguments);
    putchar('\n');
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_percentile(double *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return count ? values[(count * percent + 99) / 100 - 1] : INFINITY;
}

static int find_section(const char *name)
{
    for (int i = 0; i < COUNT_OF(sections); i++)
        if (strcmp(sections[i].name, name) == 0)
            return i;
    return -1;
}

static int refuse(const char *argument)
{
    fprintf(stderr, "run-bench: '%s' is no readable file, and none of the sections:", argument);
    for (int i = 0; i < COUNT_OF(sections); i++)
        fprintf(stderr, " %s", sections[i].name);
    fputc('\n', stderr);
    return 2;
}

int main(int argc, char **argv)
{
    struct data_files files = {argv + 1, 0};
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        int section = find_section(argv[i]);
        if (section >= 0)
            chosen |= 1U << section;
        else if (access(argv[i], R_OK) == 0)
            argv[1 + files.count++] = argv[i];
        else
            return refuse(argv[i]);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (!chosen || chosen >> i & 1) {
            printf("\n== %s\n", sections[i].name);
            sections[i].run(files);
        }
    }
    return EXIT_SUCCESS;
}
