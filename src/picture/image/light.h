/* From sRGB to linear light and back by table, for loops over millions of pixels. Pixels are
 * averaged in linear light, since a mean of sRGB values would darken fine detail. */
#ifndef PICTURE_IMAGE_LIGHT_H
#define PICTURE_IMAGE_LIGHT_H

#include "picture/image/colour.h"

enum {
    LIGHT_STEPS = 8191 /* enough to tell the darkest values apart */
};

struct light {
    float red, green, blue;
};

struct light_tables {
    float linear[256];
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
    return tables->encoded[step < LIGHT_STEPS ? step : LIGHT_STEPS];
}

static inline uint32_t light_to_rgb(const struct light_tables *tables, struct light light)
{
    return rgb_of(light_encode(tables, light.red), light_encode(tables, light.green),
                  light_encode(tables, light.blue));
}

#endif
