#include "picture/image/image.h"

#include "picture/image/colour.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double start_within(double slack, int position)
{
    return fmax(0, slack) * (position + CROP_EDGE) / (2 * CROP_EDGE);
}

struct window crop_window(struct crop crop, struct extent photo, struct extent shape)
{
    double scale = fmin((double)photo.width / shape.width, (double)photo.height / shape.height) *
                   100 / (100 + crop.zoom);
    double width = scale * shape.width;
    double height = scale * shape.height;
    return (struct window){start_within(photo.width - width, crop.across),
                           start_within(photo.height - height, crop.down), width, height};
}

static int position_within(double slack, double start)
{
    const double rounding_error = 1e-6;
    if (slack < rounding_error)
        return 0;
    return (int)lround(CROP_EDGE * fmax(-1, fmin(1, 2 * start / slack - 1)));
}

struct crop crop_centred_on(struct crop crop, struct extent photo, struct extent shape, double x,
                            double y)
{
    struct window window = crop_window(crop, photo, shape);
    crop.across = position_within(photo.width - window.width, x - window.width / 2);
    crop.down = position_within(photo.height - window.height, y - window.height / 2);
    return crop;
}

bool image_create(struct image *image, int width, int height)
{
    uint32_t *pixels = NULL;
    *image = (struct image){0};
    if (width > 0 && height > 0)
        pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (pixels)
        *image = (struct image){width, height, pixels};
    return pixels != NULL;
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

/* The source's pixels that make one new pixel, along one axis. */
struct span {
    int first, last;
    float first_weight, inner_weight, last_weight; /* if there is only one, it is the first */
};

/* A new pixel is the mean of what it covers. It covers at least the width of one old pixel, so
 * enlarging blends each pixel into the next. */
static struct span span_of(double start, double scale, int index, int limit)
{
    const double rounding_error = 1e-6;
    double middle = start + (index + 0.5) * scale;
    double reach = fmax(scale, 1) / 2;
    double from = fmax(middle - reach, 0);
    double to = fmin(middle + reach, limit);
    int first = (int)(from + rounding_error);
    int last = (int)(to - rounding_error);
    if (last <= first)
        return (struct span){first, first, 1, 0, 0};
    double weight = 1 / (to - from);
    return (struct span){first, last, (float)((first + 1 - from) * weight), (float)weight,
                         (float)((to - last) * weight)};
}

static void blend_rows(const struct image *source, struct span rows, int left, int count,
                       struct light *blend)
{
    const struct light_tables *tables = light_tables();
    memset(blend, 0, (size_t)count * sizeof *blend);
    for (int y = rows.first; y <= rows.last; y++) {
        const uint32_t *pixels = image_pixel(source, left, y);
        float weight = rows.inner_weight;
        if (y == rows.first)
            weight = rows.first_weight;
        else if (y == rows.last)
            weight = rows.last_weight;
        for (int x = 0; x < count; x++)
            light_add(&blend[x], light_of(tables, pixels[x]), weight);
    }
}

static void blend_columns(const struct light *blend, const struct span *columns, int count,
                          uint32_t *pixels)
{
    const struct light_tables *tables = light_tables();
    for (int x = 0; x < count; x++) {
        struct span span = columns[x];
        struct light sum = {0};
        light_add(&sum, blend[span.first], span.first_weight);
        for (int i = span.first + 1; i < span.last; i++)
            light_add(&sum, blend[i], span.inner_weight);
        light_add(&sum, blend[span.last], span.last_weight);
        pixels[x] = light_to_rgb(tables, sum);
    }
}

bool image_fit_crop(const struct image *source, struct crop crop, struct extent size, int first_row,
                    int rows, struct image *fitted)
{
    int width = size.width;
    if (!image_create(fitted, width, rows))
        return false;
    struct window window = crop_window(crop, image_extent(source), size);
    double scale = window.width / width;
    struct span *columns = calloc((size_t)width, sizeof *columns);
    struct light *blend = calloc((size_t)source->width, sizeof *blend);
    if (columns && blend) {
        for (int x = 0; x < width; x++)
            columns[x] = span_of(window.left, scale, x, source->width);
        int left = columns[0].first;
        for (int y = 0; y < rows; y++) {
            blend_rows(source, span_of(window.top, scale, first_row + y, source->height), left,
                       columns[width - 1].last + 1 - left, blend + left);
            blend_columns(blend, columns, width, image_pixel(fitted, 0, y));
        }
    } else {
        image_free(fitted);
    }
    free(columns);
    free(blend);
    return fitted->pixels != NULL;
}
