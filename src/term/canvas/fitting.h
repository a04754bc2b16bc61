/* Fits a picture to cells: for each, the block character and two colours that are most like it. */
#ifndef TERM_CANVAS_FITTING_H
#define TERM_CANVAS_FITTING_H

#include "picture/picture.h"

struct block {
    uint32_t character;
    uint32_t ink, paper, mean; /* RGB */
};

/* In reading order, for the caller to free. NULL when out of memory. */
struct block *fit_blocks(const struct artwork *artwork, int columns, int rows);

#endif
