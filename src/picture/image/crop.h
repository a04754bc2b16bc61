/* Which part of a photo is shown. One crop suits boards of every shape. */
#ifndef PICTURE_IMAGE_CROP_H
#define PICTURE_IMAGE_CROP_H

#include <stdbool.h>

enum {
    CROP_MOST_ZOOM = 700,
    CROP_EDGE = 1000
};

/* {0} is as much of the middle as fits. */
struct crop {
    int zoom;         /* in per cent: 100 halves the width and the height */
    int across, down; /* from -CROP_EDGE, against the left or the top, to CROP_EDGE */
};

struct extent {
    int width, height;
};

/* In a photo's pixels. */
struct window {
    double left, top, width, height;
};

/* What the crop takes from a photo, in the proportions of `shape`. */
struct window crop_window(struct crop crop, struct extent photo, struct extent shape);

/* The crop with the middle of its window as near to the point as the photo's edges allow. */
struct crop crop_centred_on(struct crop crop, struct extent photo, struct extent shape, double x,
                            double y);

static inline bool crops_equal(struct crop a, struct crop b)
{
    return a.zoom == b.zoom && a.across == b.across && a.down == b.down;
}

#endif
