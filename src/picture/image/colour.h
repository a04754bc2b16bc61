/* A colour is 0xRRGGBB in sRGB. Pixels are averaged in linear light, since a mean of sRGB values
 * would darken fine detail, and colours are compared in Oklab. The way to linear light and back is
 * by table, for loops over millions of pixels. */
#ifndef PICTURE_IMAGE_COLOUR_H
#define PICTURE_IMAGE_COLOUR_H

#include "base/numbers.h"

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

/* Says how different two colours look: 0.02 is just noticeable, and black to white is 1. */
float rgb_difference(uint32_t a, uint32_t b);

/* Returns the colour from 16 to 255 of xterm's palette that looks most alike. */
int rgb_to_xterm(uint32_t rgb);
uint32_t xterm_to_rgb(int index);

/* Returns the one of the 16 basic colours that stands in for a light colour. It is never black. */
int rgb_to_basic(uint32_t rgb);

enum {
    LIGHT_STEPS = 8191 /* enough to tell the darkest values apart */
};

struct light {
    float red, green, blue;
};

struct light_tables {
    float linear[256]; /* from 0 to 1, for each value of a channel */
    uint8_t encoded[LIGHT_STEPS + 1];
};

/* The main thread makes the first call, which fills them. After that, any thread may call. */
const struct light_tables *light_tables(void);

static inline struct light light_of(const struct light_tables *tables, uint32_t rgb)
{
    return (struct light){tables->linear[rgb_channel(rgb, 0)], tables->linear[rgb_channel(rgb, 1)],
                          tables->linear[rgb_channel(rgb, 2)]};
}

static inline void light_add(struct light *sum, struct light light, float weight)
{
    sum->red += light.red * weight;
    sum->green += light.green * weight;
    sum->blue += light.blue * weight;
}

static inline int light_encode(const struct light_tables *tables, float linear)
{
    int step = (int)(linear * (2 * LIGHT_STEPS) + 1) / 2;
    return tables->encoded[min_int(step, LIGHT_STEPS)];
}

static inline uint32_t light_to_rgb(const struct light_tables *tables, struct light light)
{
    return rgb_of(light_encode(tables, light.red), light_encode(tables, light.green),
                  light_encode(tables, light.blue));
}

#endif
