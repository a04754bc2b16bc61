/* The faces of Link-Up tiles. Kinds run from 1 to FACE_COUNT, in the order of the emoji. */
#ifndef PICTURE_ART_FACES_H
#define PICTURE_ART_FACES_H

#include "picture/art/scenes.h"

enum {
    FACE_COUNT = 52
};

/* As 0xRRGGBB, from xterm's palette, and light enough for dark ink. The first twelve all differ. */
uint32_t face_colour(int kind);

/* The kind's emoji as a painting: whole at any aspect, on its colour to the very edge. */
const struct scene *face_scene(int kind);

#endif
