/* Measures how wide a terminal really draws characters, by printing some and asking where the
 * cursor then is. */
#ifndef TERM_WIDTHS_H
#define TERM_WIDTHS_H

#include "term/canvas/look.h"

enum {
    WIDTH_SAMPLES = 3,
    WIDTH_SAMPLES_ROOM = 12 /* in a narrower window they could wrap */
};

/* Each is printed at the start of a line. */
extern const char *const width_samples[WIDTH_SAMPLES];

/* The look, less what the column after that sample shows to be unsafe. */
struct look look_after_sample(struct look look, int sample, int column);

#endif
