/* The faces of Link-Up tiles. Kinds run from 1 to FACE_COUNT, in the order of the emoji. */
#ifndef PICTURE_FACES_H
#define PICTURE_FACES_H

#include <stdint.h>

enum {
    FACE_COUNT = 52
};

/* As 0xRRGGBB, from xterm's palette, and light enough for dark ink. The first twelve all differ. */
uint32_t face_colour(int kind);

#endif
