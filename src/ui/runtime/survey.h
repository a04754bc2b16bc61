/* Finds out, while the game runs, what the terminal really shows: widths, colours and pixels. A
 * host sees little of the environment, so it asks. Nothing waits: the answers arrive among the
 * keys. */
#ifndef UI_RUNTIME_SURVEY_H
#define UI_RUNTIME_SURVEY_H

#include "term/pacer.h"
#include "term/term.h"
#include "ui/runtime/app.h"

/* Start with the first three, and the rest zero. */
struct survey {
    struct app *app;
    struct pacer *pacer;
    const struct terminal *terminal;
    struct window_size window;
    int samples_printed, samples_measured;
    bool awaits_answers, asks_no_more;
    char name[40], model[20]; /* empty unless it has said */
    unsigned claims;          /* a set of protocols */
    bool has_rgb;
    int cell_width, cell_height; /* 0 unless it has said */
    bool has_offered_key;
};

/* Asks just before the first frame, which clears the questions away. */
void survey_begin(struct survey *survey, int64_t now);

void survey_measure_window(struct survey *survey);

/* Takes the terminal's answer to any query, and improves the app's look by it. */
void survey_hear(struct survey *survey, struct input input);

/* How to show sprites, given the player's choice and the line. */
struct graphics survey_graphics(const struct survey *survey);

/* Turns pixels off, or on by whatever the terminal claims, and tells the player. */
void survey_switch_pixels(const struct survey *survey);

/* Tells once of the key that ends pixels, unless they are known to work. True if it has just told.
 */
bool survey_offer_key(struct survey *survey);

#endif
