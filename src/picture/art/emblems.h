/* The paintings of the menus and the endings. They have no background of their own, and so are
 * painted on an artwork's `ground`. */
#ifndef PICTURE_ART_EMBLEMS_H
#define PICTURE_ART_EMBLEMS_H

#include "picture/art/gallery.h"

enum emblem {
    EMBLEM_NONE,
    EMBLEM_CUP,
    EMBLEM_CROWN,
    EMBLEM_STAR,
    EMBLEM_ROBOT,
    EMBLEM_FLAG,
    EMBLEM_HOURGLASS,
    EMBLEM_BROKEN_HEART,
    EMBLEM_LEAF, /* the top left one of a clover, in the artwork's tint */
    EMBLEM_SMALL_STAR,
    EMBLEM_LOGO,
    EMBLEM_COUNT
};

enum {
    LOGO_ASPECT = 4 /* it is so many times as wide as it is tall; the others are square */
};

/* A fine emblem has rays or facets, which would be noise in characters. */
const struct scene *emblem_scene(enum emblem emblem, bool is_fine);

#endif
