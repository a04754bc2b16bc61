/* The built-in pictures. The first four belong to the levels. */
#ifndef PICTURE_ART_GALLERY_H
#define PICTURE_ART_GALLERY_H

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

/* The faces of Link-Up tiles. Kinds run from 1 to FACE_COUNT, in the order of the emoji. */
enum {
    FACE_COUNT = 52
};

/* As 0xRRGGBB, from xterm's palette, and light enough for dark ink. The first twelve all differ. */
uint32_t face_colour(int kind);

/* The kind's emoji as a painting: whole at any aspect, on its colour to the very edge. */
const struct scene *face_scene(int kind);

#endif
