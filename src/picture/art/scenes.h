/* The built-in pictures. The first four belong to the levels. */
#ifndef PICTURE_ART_SCENES_H
#define PICTURE_ART_SCENES_H

#include "picture/paint/paint.h"

enum {
    SCENE_COUNT = 8
};

struct scene {
    const char *name;
    const struct figure *figures;
    /* With this colour behind them, the figures are shown whole at any aspect. With 0, they fill
     * the image and are cropped. */
    uint32_t backdrop;
};

extern const struct scene scenes[SCENE_COUNT];

#endif
