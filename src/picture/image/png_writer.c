#include "picture/image/png_writer.h"

#include "picture/image/colour.h"

#include <png.h>
#include <stdlib.h>

static void take_bytes(png_structp png, png_bytep bytes, size_t count)
{
    text_add(png_get_io_ptr(png), (const char *)bytes, count);
}

/* libpng's own would print on the game's screen. */
static void fail_quietly(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static bool write_rows(struct png_writer *writer, struct text *out, const struct image *band,
                       int height, uint8_t *row)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    if (writer->rows_written == 0) {
        png_set_write_fn(writer->png, out, take_bytes, NULL);
        png_set_IHDR(writer->png, writer->info, (png_uint_32)band->width, (png_uint_32)height, 8,
                     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                     PNG_FILTER_TYPE_DEFAULT);
        /* A photo gains little from more effort. */
        png_set_filter(writer->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_AVG);
        png_set_compression_level(writer->png, 1);
        png_write_info(writer->png, writer->info);
    }
    for (int y = 0; y < band->height; y++) {
        for (int i = 0; i < 3 * band->width; i++)
            row[i] = (uint8_t)rgb_channel(*image_pixel(band, i / 3, y), i % 3);
        png_write_row(writer->png, row);
    }
    writer->rows_written += band->height;
    if (writer->rows_written == height)
        png_write_end(writer->png, NULL);
    return !out->failed;
}

bool png_writer_add(struct png_writer *writer, struct text *out, const struct image *band,
                    int height)
{
    if (!writer->png) {
        writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail_quietly, NULL);
        writer->info = png_create_info_struct(writer->png);
    }
    uint8_t *row = calloc((size_t)band->width, 3);
    bool is_written = writer->info && row && write_rows(writer, out, band, height, row);
    free(row);
    return is_written;
}

void png_writer_free(struct png_writer *writer)
{
    png_destroy_write_struct(&writer->png, &writer->info);
    *writer = (struct png_writer){0};
}
