#include "picture/image/png_writer.h"

#include "picture/image/colour.h"

#include <png.h>
#include <stdlib.h>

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
    bool written =
        bytes && png_image_write_to_memory(&png, bytes, &size, 0, image->indices, 0, palette);
    if (written)
        text_add(out, bytes, size);
    free(bytes);
    return written && !out->failed;
}
