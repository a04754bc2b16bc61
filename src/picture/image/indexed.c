#include "picture/image/indexed.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "picture/image/colour.h"

#include <assert.h>
#include <png.h>
#include <stdlib.h>

enum {
    CHANNELS = 4,
    MOST_SAMPLES = 12000,
    /* These are squared distances. A pixel whose own colour is this far off may take a neighbour's
     * that is only a little worse, because runs cost far less to send than grain does. */
    INEXACT = 6,
    A_LITTLE_WORSE = 60,
};

struct node {
    int first, count; /* of the samples */
    uint32_t mean;
    int channel, cut; /* where it varies most: values over `cut` go to the second child */
    double spread;
    int child; /* the first of two; 0 in a leaf */
    uint8_t index;
};

static int channel_of(uint32_t pixel, int channel)
{
    return (int)(pixel >> 8 * channel & 0xff);
}

static struct node describe(const uint32_t *samples, int first, int count)
{
    struct node node = {.first = first, .count = count};
    for (int channel = 0; channel < CHANNELS; channel++) {
        int64_t sum = 0;
        int64_t squares = 0;
        for (int i = first; i < first + count; i++) {
            int64_t value = channel_of(samples[i], channel);
            sum += value;
            squares += value * value;
        }
        double spread = (double)(squares * count - sum * sum) / count;
        node.mean |= (uint32_t)((sum + count / 2) / count) << 8 * channel;
        if (spread > node.spread) {
            node.spread = spread;
            node.channel = channel;
            node.cut = (int)(sum / count);
        }
    }
    return node;
}

static void split(struct node *nodes, int parent, int child, uint32_t *samples)
{
    struct node *node = &nodes[parent];
    int end = node->first + node->count;
    int middle = node->first;
    for (int i = node->first; i < end; i++) {
        uint32_t sample = samples[i];
        if (channel_of(sample, node->channel) <= node->cut) {
            samples[i] = samples[middle];
            samples[middle++] = sample;
        }
    }
    nodes[child] = describe(samples, node->first, middle - node->first);
    nodes[child + 1] = describe(samples, middle, end - middle);
    node->child = child;
    node->spread = 0;
}

/* Returns how many nodes there are. */
static int grow_tree(struct node *nodes, uint32_t *samples, int sample_count, int most_colours)
{
    int count = 1;
    nodes[0] = describe(samples, 0, sample_count);
    for (; count < 2 * most_colours - 1; count += 2) {
        int widest = 0;
        for (int i = 1; i < count; i++)
            if (nodes[i].spread > nodes[widest].spread)
                widest = i;
        if (nodes[widest].spread <= 0)
            break;
        split(nodes, widest, count, samples);
    }
    return count;
}

static int distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int difference = channel_of(a, channel) - channel_of(b, channel);
        sum += difference * difference;
    }
    return sum;
}

static uint8_t choose_index(const struct node *nodes, const struct indexed_image *indexed,
                            uint32_t pixel, int at)
{
    const struct node *node = nodes;
    while (node->child)
        node = &nodes[node->child + (channel_of(pixel, node->channel) > node->cut)];
    int error = distance(pixel, node->mean);
    const int neighbours[] = {at - 1, at - indexed->width};
    for (int i = 0; i < 2 && error >= INEXACT && neighbours[i] >= 0; i++) {
        uint8_t index = indexed->indices[neighbours[i]];
        if (distance(pixel, indexed->colours[index]) <= error + A_LITTLE_WORSE)
            return index;
    }
    return node->index;
}

bool quantise(const struct image *image, int most_colours, struct indexed_image *indexed)
{
    assert(most_colours <= MOST_INDEXED_COLOURS);
    struct node nodes[2 * MOST_INDEXED_COLOURS - 1];
    int size = image->width * image->height;
    int sample_count = min_int(size, MOST_SAMPLES);
    uint32_t *samples = calloc((size_t)sample_count, sizeof *samples);
    *indexed = (struct indexed_image){.width = image->width, .height = image->height};
    indexed->indices = malloc((size_t)size);
    if (!samples || !indexed->indices) {
        indexed_image_free(indexed);
        free(samples);
        return false;
    }
    /* Samples are scattered, because a fixed step could fall in with the rows. */
    for (uint64_t i = 0; i < (uint64_t)sample_count; i++)
        samples[i] = image->pixels[size == sample_count ? i : rng_mix(i) % (uint64_t)size];
    int count = grow_tree(nodes, samples, sample_count, most_colours);
    free(samples);
    for (struct node *node = nodes; node < nodes + count; node++) {
        if (!node->child) {
            node->index = (uint8_t)indexed->colour_count;
            indexed->colours[indexed->colour_count++] = node->mean;
        }
    }
    for (int at = 0; at < size; at++) {
        if (at > 0 && image->pixels[at] == image->pixels[at - 1])
            indexed->indices[at] = indexed->indices[at - 1];
        else
            indexed->indices[at] = choose_index(nodes, indexed, image->pixels[at], at);
    }
    return true;
}

void indexed_image_free(struct indexed_image *indexed)
{
    free(indexed->indices);
    indexed->indices = NULL;
}

bool indexed_image_to_png(struct text *out, const struct indexed_image *image)
{
    uint8_t palette[MOST_INDEXED_COLOURS][4];
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .colormap_entries = (png_uint_32)image->colour_count};
    for (int i = 0; i < image->colour_count; i++) {
        for (int channel = 0; channel < 3; channel++)
            palette[i][channel] = (uint8_t)rgb_channel(image->colours[i], channel);
        palette[i][3] = (uint8_t)(255 - (image->colours[i] >> 24));
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = malloc(size);
    if (!bytes)
        return false;
    bool written = png_image_write_to_memory(&png, bytes, &size, 0, image->indices, 0, palette);
    if (written)
        text_add(out, bytes, size);
    free(bytes);
    return written && !out->failed;
}
