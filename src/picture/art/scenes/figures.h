/* The paintings of the scenes. Large areas have colours from xterm's palette, so that 256 colours
 * lose little. Each piece of a puzzle needs something of its own in it, even at 40 pixels. */
#ifndef PICTURE_ART_SCENES_FIGURES_H
#define PICTURE_ART_SCENES_FIGURES_H

#include "picture/art/faces/figures.h"

/* A file each. */
extern const struct figure panda_scene[], lighthouse_scene[], rocket_scene[], balloons_scene[],
    reef_scene[], pagoda_scene[], fox_scene[], train_scene[];

/* scenes_parts.c: what several scenes show, in the colour of its group. */
extern const struct figure cloud[], sparkle[], gull[], pine[], leafy_tree[], flower[], tuft[];

#endif
