#include "picture/image.h"

#include "picture/colour.h"

#include <math.h>
#include <stdlib.h>

bool image_create(struct image *image, int width, int height)
{
    bool has_pixels = width > 0 && height > 0;
    uint32_t *pixels = has_pixels ? calloc((size_t)width * (size_t)height, sizeof *pixels) : NULL;
    *image = pixels ? (struct image){width, height, pixels} : (struct image){0};
    return pixels != NULL;
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

static float overlap(int pixel, double from, double to)
{
    return (float)(fmin(pixel + 1, to) - fmax(pixel, from));
}

/* The mean of a square, in linear light: a mean of sRGB values would darken fine detail. */
static uint32_t average(const struct image *image, double left, double top, double side)
{
    const float *linear = linear_light_table();
    float sums[3] = {0};
    float area = 0;
    for (int y = (int)top; y < top + side && y < image->height; y++) {
        float height = overlap(y, top, top + side);
        for (int x = (int)left; x < left + side && x < image->width; x++) {
            float weight = height * overlap(x, left, left + side);
            for (int i = 0; i < 3; i++)
                sums[i] += weight * linear[rgb_channel(*image_pixel(image, x, y), i)];
            area += weight;
        }
    }
    for (int i = 0; i < 3 && area > 0; i++)
        sums[i] /= area;
    return rgb_from_linear(sums);
}

bool image_fit(const struct image *source, int width, int height, struct image *fitted)
{
    if (!image_create(fitted, width, height))
        return false;
    double scale = fmin((double)source->width / width, (double)source->height / height);
    double left = fmax(0, (source->width - scale * width) / 2);
    double top = fmax(0, (source->height - scale * height) / 2);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            *image_pixel(fitted, x, y) = average(source, left + x * scale, top + y * scale, scale);
    return true;
}
