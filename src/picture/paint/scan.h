/* Finds how much of each pixel an outline covers, a row at a time, from the top down. */
#ifndef PICTURE_PAINT_SCAN_H
#define PICTURE_PAINT_SCAN_H

#include "picture/paint/outline.h"

enum {
    FULL_COVER = 2048
};

struct crossing {
    float x;
    struct edge edge;
};

struct scan {
    struct outline outline;
    /* From each pixel of the row to the next, how much the cover changes. */
    int *changes;
    struct crossing *crossings;
    int crossed, capacity, next_edge;
};

/* Both are false when out of memory. scan_start follows each tracing of the outline. */
bool scan_create(struct scan *scan, int width);
bool scan_start(struct scan *scan);

/* Sets the changes for the pixels from `left` to before `right`, counting from no cover. */
void scan_row(struct scan *scan, int y, int left, int right);

void scan_free(struct scan *scan);

#endif
