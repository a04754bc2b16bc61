#include "picture/photo/shrinker.h"

#include "base/numbers.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_BOARD = 8,    /* 16x2 */
    BACKDROP = 0xd8d8d8, /* behind what is transparent */
};

/* To stand a picture upright: first the flips, then the swap of rows and columns. */
struct turn {
    bool flips_x, flips_y, swaps;
};

static struct turn turn_for(int orientation)
{
    return (struct turn){
        orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8,
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7,
        orientation >= 5 && orientation <= 8};
}

struct region shrinker_region(const struct shrinker *shrinker, int width, int height)
{
    struct turn turn = turn_for(shrinker->orientation);
    struct crop crop = shrinker->crop;
    if (turn.swaps)
        crop = (struct crop){crop.zoom, crop.down, crop.across};
    if (turn.flips_x)
        crop.across = -crop.across;
    if (turn.flips_y)
        crop.down = -crop.down;
    struct extent whole = {width, height};
    struct window window = crop_window(crop, whole, whole);
    struct region region = {.width = max_int(1, (int)lround(window.width)),
                            .height = max_int(1, (int)lround(window.height))};
    region.left = min_int((int)lround(window.left), width - region.width);
    region.top = min_int((int)lround(window.top), height - region.height);
    return region;
}

struct extent shrinker_extent(const struct shrinker *shrinker, struct region region)
{
    /* Shrinking by less would blur the picture, and save little. */
    const double least_factor = 1.25;
    double factor = fmax(min_int(region.width, region.height),
                         (double)max_int(region.width, region.height) / WIDEST_BOARD) /
                    shrinker->side;
    if (factor < least_factor)
        return (struct extent){region.width, region.height};
    return (struct extent){max_int(1, (int)lround(region.width / factor)),
                           max_int(1, (int)lround(region.height / factor))};
}

bool shrinker_start(struct shrinker *shrinker, struct region region, bool is_interlaced)
{
    struct extent extent = shrinker_extent(shrinker, region);
    shrinker->region = region;
    shrinker->rows_held = is_interlaced ? extent.height : min_int(2, extent.height);
    shrinker->row = calloc((size_t)extent.width, sizeof(struct light));
    shrinker->sums =
        calloc((size_t)extent.width * (size_t)shrinker->rows_held, sizeof(struct light));
    if (!shrinker->row || !shrinker->sums)
        return false;
    return image_create(&shrinker->image, extent.width, extent.height);
}

static inline struct light light_at(const struct light_tables *tables, const uint8_t *pixel,
                                    int pixel_bytes)
{
    struct light light = {tables->linear[pixel[0]], tables->linear[pixel[1]],
                          tables->linear[pixel[2]]};
    if (pixel_bytes == 3 || pixel[3] == 255)
        return light;
    struct light mixed = {0};
    light_add(&mixed, light, (float)pixel[3] / 255);
    light_add(&mixed, light_of(tables, BACKDROP), 1 - (float)pixel[3] / 255);
    return mixed;
}

/* A pixel that lies across the edge between two new ones is shared between them. */
static void narrow_row(const struct shrinker *shrinker, const uint8_t *pixels, int pixel_bytes,
                       int x, int step)
{
    const struct light_tables *tables = light_tables();
    int width = shrinker->image.width;
    int spare = shrinker->region.width % width;
    int whole = shrinker->region.width / width;
    float per_part = 1 / (float)width;
    struct light carried = {0};
    for (x -= shrinker->region.left; x < 0; x += step)
        pixels += pixel_bytes;
    for (int column = 0, edge = 0, parts = 0; column < width; column++) {
        parts += spare;
        edge += whole;
        if (parts >= width) {
            edge++;
            parts -= width;
        }
        struct light sum = carried;
        carried = (struct light){0};
        for (; x < edge; x += step, pixels += pixel_bytes)
            light_add(&sum, light_at(tables, pixels, pixel_bytes), 1);
        if (x == edge && parts > 0) {
            struct light shared = light_at(tables, pixels, pixel_bytes);
            light_add(&sum, shared, (float)parts * per_part);
            light_add(&carried, shared, (float)(width - parts) * per_part);
            x += step;
            pixels += pixel_bytes;
        }
        shrinker->row[column] = sum;
    }
}

static struct light *sums_of(const struct shrinker *shrinker, int row)
{
    return shrinker->sums + (size_t)(row % shrinker->rows_held) * (size_t)shrinker->image.width;
}

static void finish_row(struct shrinker *shrinker)
{
    const struct light_tables *tables = light_tables();
    int width = shrinker->image.width;
    struct light *sums = sums_of(shrinker, shrinker->rows_finished);
    uint32_t *pixels = image_pixel(&shrinker->image, 0, shrinker->rows_finished++);
    for (int x = 0; x < width; x++)
        pixels[x] = light_to_rgb(tables, sums[x]);
    memset(sums, 0, (size_t)width * sizeof *sums);
}

/* The file's row covers `parts` of the image's, which has as many as the region has rows. */
static void add_row(struct shrinker *shrinker, int row, int64_t parts)
{
    int width = shrinker->image.width;
    float weight =
        (float)((double)parts / shrinker->region.height * width / shrinker->region.width);
    if (row == shrinker->rows_finished + shrinker->rows_held)
        finish_row(shrinker);
    struct light *sums = sums_of(shrinker, row);
    for (int x = 0; x < width; x++)
        light_add(&sums[x], shrinker->row[x], weight);
}

void shrinker_add(struct shrinker *shrinker, const uint8_t *pixels, int pixel_bytes, int x,
                  int step, int y)
{
    assert(pixel_bytes == 3 || pixel_bytes == 4);
    y -= shrinker->region.top;
    if (y < 0 || y >= shrinker->region.height)
        return;
    narrow_row(shrinker, pixels, pixel_bytes, x, step);
    int64_t from = (int64_t)y * shrinker->image.height;
    int64_t to = from + shrinker->image.height;
    int row = (int)(from / shrinker->region.height);
    int64_t edge = (int64_t)(row + 1) * shrinker->region.height;
    add_row(shrinker, row, min_int64(to, edge) - from);
    if (to > edge)
        add_row(shrinker, row + 1, to - edge);
}

bool shrinker_finish(struct shrinker *shrinker, struct image *image)
{
    struct turn turn = turn_for(shrinker->orientation);
    int width = shrinker->image.width;
    int height = shrinker->image.height;
    while (shrinker->rows_finished < height)
        finish_row(shrinker);
    if (!turn.flips_x && !turn.flips_y && !turn.swaps) {
        *image = shrinker->image;
        shrinker->image = (struct image){0};
        return true;
    }
    struct extent size =
        turn.swaps ? (struct extent){height, width} : (struct extent){width, height};
    if (!image_create(image, size.width, size.height))
        return false;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int across = turn.flips_x ? width - 1 - x : x;
            int down = turn.flips_y ? height - 1 - y : y;
            if (turn.swaps)
                *image_pixel(image, down, across) = *image_pixel(&shrinker->image, x, y);
            else
                *image_pixel(image, across, down) = *image_pixel(&shrinker->image, x, y);
        }
    }
    return true;
}

void shrinker_free(struct shrinker *shrinker)
{
    image_free(&shrinker->image);
    free(shrinker->row);
    free(shrinker->sums);
    *shrinker = (struct shrinker){0};
}
