/* The built-in pictures are the scenes of the sliding puzzle and the faces of Link-Up tiles. Each
 * is a list of figures for the painter, so it has no size of its own. The first four scenes belong
 * to the levels. Kinds run from 1 to FACE_COUNT, in the order of the emoji. */
#ifndef PICTURE_ART_GALLERY_H
#define PICTURE_ART_GALLERY_H

#include "picture/paint/paint.h"

enum {
    SCENE_COUNT = 8,
    FACE_COUNT = 52,
    MAHJONG_COUNT = 42
};

struct scene {
    const char *name;
    const struct figure *figures;
    /* With this colour behind them, the figures are shown whole at any aspect. With 0, they fill
     * the image and are cropped. */
    uint32_t backdrop;
};

extern const struct scene scenes[SCENE_COUNT];

/* Each colour is from xterm's palette, and light enough for dark ink. The first twelve differ. */
uint32_t face_colour(int kind);

/* Returns the kind's emoji as a painting, which is whole at any aspect, on the kind's colour. */
const struct scene *face_scene(int kind);

/* Returns the kind as a mahjong tile, on ivory. Kinds run from 1 to MAHJONG_COUNT. */
const struct scene *mahjong_scene(int kind);

#endif
