/* Finds out, while the game runs, what the terminal really shows: widths, colours and pixels. */
#ifndef UI_RUNTIME_SURVEY_H
#define UI_RUNTIME_SURVEY_H

#include "term/pacer.h"
#include "term/probe.h"
#include "term/term.h"
#include "ui/runtime/app.h"

/* Start from {0}. */
struct survey {
    struct probe probe;
    struct window_size window;
    int samples_printed, samples_measured;
};

/* Asks just before the first frame, which clears the questions away and waits for no answer. */
void survey_begin(struct survey *survey, const struct app *app, struct pacer *pacer, int64_t now);

void survey_measure_window(struct survey *survey);

/* Takes the terminal's answer to any query, and improves the app's look by it. */
void survey_hear(struct survey *survey, struct app *app, struct input input);

/* How to show sprites, given the player's choice and the line. */
struct graphics survey_graphics(const struct survey *survey, const struct app *app,
                                const struct pacer *pacer);

#endif
