/* What the sliding tiles show: a built-in scene, the player's own file, or only numbers. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "base/problem.h"
#include "picture/scenes.h"

#include <limits.h>

#define PICTURE_NUMBERS N_("numbers")

/* What can be shown at any size. A copy borrows the photo's pixels. */
struct artwork {
    const struct scene *scene;
    struct image photo;
    uint32_t serial; /* tells photos apart */
};

struct picture {
    char name[PATH_MAX]; /* a file's is its absolute path */
    struct artwork artwork;
};

bool picture_is_built_in(const char *name);

/* On failure the picture is `numbers`, and `problem` has the cause. */
bool picture_open(struct picture *picture, const char *name, struct problem *problem);
/* Out of memory, the copy is `numbers`. */
bool picture_copy(struct picture *copy, const struct picture *picture);
void picture_close(struct picture *picture);

/* Blank for `numbers`, and for any name that is not built in. */
struct artwork artwork_built_in(const char *name);

static inline bool artwork_is_blank(const struct artwork *artwork)
{
    return !artwork->scene && !artwork->photo.pixels;
}

static inline bool artworks_equal(const struct artwork *a, const struct artwork *b)
{
    return a->scene == b->scene && a->serial == b->serial;
}

/* Makes a new image. False if the artwork is blank, or when out of memory. */
bool artwork_render(const struct artwork *artwork, int width, int height, struct image *image);

#endif
