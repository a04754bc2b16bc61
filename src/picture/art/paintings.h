/* The lists of figures that gallery.c names, and that the paintings borrow from one another.
 *
 * A face keeps clear of the edge, where the board draws its marks, and is a few large areas of
 * colour, so that it still shows at 8 pixels. In a scene, large areas have colours from xterm's
 * palette, so that 256 colours lose little, and each piece of a puzzle needs something of its own
 * in it, even at 40 pixels. */
#ifndef PICTURE_ART_PAINTINGS_H
#define PICTURE_ART_PAINTINGS_H

#include "picture/paint/figures.h"

/* faces/creatures.c */
extern const struct figure panda_face[], frog_face[], whale_face[], fox_face[], bee_face[],
    octopus_face[], butterfly_face[], penguin_face[], turtle_face[], ladybird_face[],
    elephant_face[], ghost_face[], snake_face[], crab_face[], pig_face[];

/* faces/food.c */
extern const struct figure apple_face[], grapes_face[], watermelon_face[], burger_face[],
    banana_face[], pizza_face[], ice_cream_face[], carrot_face[], doughnut_face[], aubergine_face[],
    cherries_face[], pineapple_face[];

/* faces/nature.c */
extern const struct figure sunflower_face[], cactus_face[], toadstool_face[], rainbow_face[],
    fire_face[], clover_face[], blossom_face[], moon_face[], drop_face[], gem_face[];

/* faces/things.c */
extern const struct figure rocket_face[], balloon_face[], guitar_face[], top_hat_face[], car_face[],
    gift_face[], key_face[], die_face[], crown_face[], basketball_face[], bell_face[],
    palette_face[], shirt_face[], target_face[], hammer_face[];

/* scenes/ has a file for each of these. */
extern const struct figure panda_scene[], lighthouse_scene[], rocket_scene[], balloons_scene[],
    reef_scene[], pagoda_scene[], fox_scene[], train_scene[];

/* scenes/parts.c has what several scenes show, each in the colour of its group. */
extern const struct figure cloud[], sparkle[], gull[], pine[], leafy_tree[], flower[], tuft[];

#endif
