/* A sixel is a column of six pixels. A band of them is painted a colour at a time, and a colour may
 * spill over pixels that a later one will paint, which makes for longer runs. */
#include "term/graphics/sixel_text.h"

#include "base/numbers.h"
#include "picture/image/colour.h"

#include <stdlib.h>
#include <string.h>

enum {
    BAND = 6,
    LEAST_RUN = 4
};

static void write_run(struct text *out, int bits, int length)
{
    if (length >= LEAST_RUN)
        text_addf(out, "!%d", length);
    for (int i = 0; i < (length >= LEAST_RUN ? 1 : length); i++)
        text_add_char(out, (char)('?' + bits));
}

/* For each column, `wanted` has the pixels of this colour, and `open` those not yet final. */
static void write_colour(struct text *out, const uint8_t *wanted, uint8_t *open, int width)
{
    while (!wanted[width - 1])
        width--;
    for (int x = 0, start = 0; x < width; start = x) {
        int bits = 0;
        for (int allowed = open[x]; x < width && !((bits | wanted[x]) & ~(allowed & open[x]));
             x++) {
            bits |= wanted[x];
            allowed &= open[x];
            open[x] &= (uint8_t)~wanted[x];
        }
        write_run(out, bits, x - start);
    }
}

/* `columns` has a row for each colour, and one more. */
static void write_band(struct text *out, const struct indexed_image *image, int top,
                       uint8_t *columns)
{
    size_t width = (size_t)image->width;
    int rows = min_int(BAND, image->height - top);
    int uses[MOST_INDEXED_COLOURS] = {0};
    uint8_t *open = columns + (size_t)image->colour_count * width;
    memset(columns, 0, (size_t)image->colour_count * width);
    memset(open, (1 << rows) - 1, width);
    for (int row = 0; row < rows; row++) {
        for (size_t x = 0; x < width; x++) {
            uint8_t index = image->indices[(size_t)(top + row) * width + x];
            columns[index * width + x] |= (uint8_t)(1 << row);
            uses[index]++;
        }
    }
    for (const char *before = top ? "-" : "";; before = "$") {
        int commonest = 0;
        for (int i = 1; i < image->colour_count; i++)
            commonest = uses[i] > uses[commonest] ? i : commonest;
        if (uses[commonest] == 0)
            return;
        uses[commonest] = 0;
        text_addf(out, "%s#%d", before, commonest);
        write_colour(out, columns + (size_t)commonest * width, open, image->width);
    }
}

static int percent(uint32_t rgb, int channel)
{
    return (100 * rgb_channel(rgb, channel) + 127) / 255;
}

void sixel_write(struct text *out, const struct indexed_image *image)
{
    uint8_t *columns = calloc((size_t)image->colour_count + 1, (size_t)image->width);
    out->failed |= !columns;
    /* The 1 leaves unpainted pixels alone, so the height need not be a multiple of six. */
    text_addf(out, "\033P0;1q\"1;1;%d;%d", image->width, image->height);
    for (int i = 0; i < image->colour_count; i++)
        text_addf(out, "#%d;2;%d;%d;%d", i, percent(image->colours[i], 0),
                  percent(image->colours[i], 1), percent(image->colours[i], 2));
    for (int top = 0; top < image->height && columns; top += BAND)
        write_band(out, image, top, columns);
    text_addf(out, "\033\\");
    free(columns);
}
