#include "term/canvas/fitting.h"

#include "base/array.h"
#include "base/numbers.h"
#include "picture/image/colour.h"

#include <stdlib.h>
#include <wchar.h>

enum {
    ACROSS = 4,
    DOWN = 8,
    SAMPLES = ACROSS * DOWN,
    /* A shape has to take this much off the squared error. Plain cells are cheaper to send. */
    LEAST_GAIN = 3000,
};

/* A hexadecimal digit is a row of samples, the top one last, and its lowest bit is on the left. The
 * other block characters are these with their colours exchanged. */
static const struct {
    wchar_t character;
    uint32_t inked;
} shapes[] = {
    {L'▄', 0xffff0000}, {L'▌', 0x33333333}, {L'▁', 0xf0000000}, {L'▂', 0xff000000},
    {L'▃', 0xfff00000}, {L'▅', 0xfffff000}, {L'▆', 0xffffff00}, {L'▇', 0xfffffff0},
    {L'▎', 0x11111111}, {L'▊', 0x77777777}, {L'▖', 0x33330000}, {L'▗', 0xcccc0000},
    {L'▘', 0x00003333}, {L'▝', 0x0000cccc}, {L'▚', 0xcccc3333},
};

struct sum {
    int channels[3];
    int count;
};

/* The three channels are added up side by side in one number. */
static struct sum sum_of(const uint64_t samples[SAMPLES], uint32_t chosen)
{
    uint64_t total = 0;
    for (uint32_t left = chosen; left; left &= left - 1)
        total += samples[lowest_bit(left)];
    return (struct sum){{(int)(total >> 32), (int)(total >> 16 & 0xffff), (int)(total & 0xffff)},
                        count_bits(chosen)};
}

static uint32_t mean_of(struct sum sum)
{
    return rgb_of(sum.channels[0] / sum.count, sum.channels[1] / sum.count,
                  sum.channels[2] / sum.count);
}

/* How much of the squared samples their mean accounts for. */
static int explained(struct sum sum)
{
    const int *channels = sum.channels;
    return (channels[0] * channels[0] + channels[1] * channels[1] + channels[2] * channels[2]) /
           sum.count;
}

static struct block fit_block(const struct image *image, int column, int row)
{
    uint64_t samples[SAMPLES];
    bool is_flat = true;
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t rgb = *image_pixel(image, column * ACROSS + i % ACROSS, row * DOWN + i / ACROSS);
        samples[i] = (rgb & 0xff0000) << 16 | (rgb & 0xff00) << 8 | (rgb & 0xff);
        is_flat &= samples[i] == samples[0];
    }
    struct sum all = sum_of(samples, UINT32_MAX);
    uint32_t mean = mean_of(all);
    struct block best = {' ', mean, mean, mean};
    int most = explained(all) + LEAST_GAIN;
    for (int i = 0; i < COUNT_OF(shapes) && !is_flat; i++) {
        struct sum ink = sum_of(samples, shapes[i].inked);
        struct sum paper = sum_of(samples, ~shapes[i].inked);
        if (explained(ink) + explained(paper) > most) {
            most = explained(ink) + explained(paper);
            best =
                (struct block){(uint32_t)shapes[i].character, mean_of(ink), mean_of(paper), mean};
        }
    }
    return best;
}

struct block *fit_blocks(const struct artwork *artwork, int columns, int rows)
{
    struct image image;
    if (!artwork_render(artwork, columns * ACROSS, rows * DOWN, &image))
        return NULL;
    struct block *blocks = calloc((size_t)columns * (size_t)rows, sizeof *blocks);
    for (int i = 0; blocks && i < columns * rows; i++)
        blocks[i] = fit_block(&image, i % columns, i / columns);
    image_free(&image);
    return blocks;
}
