/* Colours as 0xRRGGBB in sRGB, and the spaces in which to average and compare them. */
#ifndef PICTURE_IMAGE_COLOUR_H
#define PICTURE_IMAGE_COLOUR_H

#include <stdint.h>

/* Channels are 0 for red, 1 for green and 2 for blue. */
static inline int rgb_channel(uint32_t rgb, int channel)
{
    return (int)(rgb >> (16 - 8 * channel) & 0xff);
}

static inline uint32_t rgb_of(int red, int green, int blue)
{
    return (uint32_t)red << 16 | (uint32_t)green << 8 | (uint32_t)blue;
}

/* `amount` runs from 0, all `from`, to 1, all `to`. */
uint32_t rgb_mix(uint32_t from, uint32_t to, double amount);

/* Linear light, 0 to 1, for each value of a channel. */
const float *linear_light_table(void);

/* How different two colours look: 0.02 is just noticeable, and black to white is 1. */
float rgb_difference(uint32_t a, uint32_t b);

/* The colour from 16 to 255 of xterm's palette that looks most alike. */
int rgb_to_xterm(uint32_t rgb);
uint32_t xterm_to_rgb(int index);

#endif
