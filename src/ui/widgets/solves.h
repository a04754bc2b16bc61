/* What a speed run and the page of speed solves both show. */
#ifndef UI_WIDGETS_SOLVES_H
#define UI_WIDGETS_SOLVES_H

#include "core/solve_times.h"
#include "ui/widgets/widgets.h"

enum {
    /* The averages have three columns, each with its figures to the right and a place for a star.
     */
    AVERAGES_COLUMN_WIDTH = 12,
    AVERAGES_WIDTH = 3 * AVERAGES_COLUMN_WIDTH,
    AVERAGES_HEIGHT = 1 + SPAN_COUNT
};

static inline int end_of_column(struct rect area, int column)
{
    return area.x + (column + 1) * AVERAGES_COLUMN_WIDTH - 1;
}

/* These two are translated. */
const char *hands_title(enum hands hands);
const char *span_title(enum span span);

/* Each returns `buffer`, "DNF", or "-" while there is no figure. */
const char *format_solve_time(char buffer[TIME_BYTES], int64_t time);
const char *format_current(char buffer[TIME_BYTES], const struct solve_times *times,
                           enum span span);
const char *format_mean(char buffer[TIME_BYTES], struct mean mean);

/* The current and the best of each span. `new_bests` has a bit for each that gets a star. */
void draw_averages(struct canvas *canvas, struct rect area, const char *title,
                   const struct solve_times *times, unsigned new_bests);

/* Sends the scramble and the solution to the clipboard, and says so. */
void copy_solve(struct display *display, const struct game *solve);
/* The same two lines in a box, for terminals that allow no copying. A click on it is Back. */
void draw_copied_solve(struct canvas *canvas, const char *copied);

#endif
