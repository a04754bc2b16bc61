/* Asks the terminal what it can show. Nothing waits for the answers: they arrive among the keys. */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include "term/graphics/pixels.h"

#define PROBE_CELL_SIZE "\033[16t"
/* These ask for its name, the size of a cell and its model. Every terminal answers the last one. */
#define PROBE_FIRST_QUESTIONS "\033[>0q" PROBE_CELL_SIZE "\033[>c\033[c"

/* Start from {0}. */
struct probe {
    enum {
        PROBE_UNASKED,
        PROBE_ASKED,
        PROBE_ASKED_AGAIN,
        PROBE_FINISHED
    } stage;
    bool has_name, is_multiplexer, is_konsole;
    bool has_kitty_graphics, has_sixel, has_rgb;
    int cell_width, cell_height; /* 0 unless it has said */
};

/* Takes an INPUT_REPORT. Returns what to ask next, which may be empty. */
const char *probe_hear(struct probe *probe, const char *report);

/* The best that it is known to have. */
enum protocol probe_protocol(const struct probe *probe);

static inline bool probe_awaits_answers(const struct probe *probe)
{
    return probe->stage == PROBE_ASKED || probe->stage == PROBE_ASKED_AGAIN;
}

#endif
