/* What the sliding tiles show: a built-in scene, the player's own file, or only numbers. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "base/problem.h"
#include "picture/scenes.h"

#include <limits.h>

#define PICTURE_NUMBERS N_("numbers")

struct picture {
    char name[PATH_MAX]; /* a file's is its absolute path */
    const struct scene *scene;
    struct image photo;
};

bool picture_is_built_in(const char *name);

/* On failure the picture is `numbers`, and `problem` has the cause. */
bool picture_open(struct picture *picture, const char *name, struct problem *problem);
void picture_close(struct picture *picture);

static inline bool picture_is_numbers(const struct picture *picture)
{
    return !picture->scene && !picture->photo.pixels;
}

/* Brings `image` to this size, and does nothing if it has it already. False for `numbers`, or when
 * out of memory. */
bool picture_render(const struct picture *picture, int width, int height, struct image *image);

#endif
