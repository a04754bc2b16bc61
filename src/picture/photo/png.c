/* A PNG is read row by row, so that even a huge interlaced file needs little memory. */
#include "picture/photo/decoders.h"

#include <png.h>
#include <stdlib.h>

enum {
    LONGEST_SIDE = 1 << 24 /* libpng keeps a few rows, of up to 8 bytes a pixel */
};

struct png_reader {
    png_structp png;
    png_infop info;
    uint8_t *row;
    struct decoding *decoding;
};

static void fail(png_structp png, png_const_charp message)
{
    const struct png_reader *reader = png_get_error_ptr(png);
    if (feof(reader->decoding->file))
        problem_describe(reader->decoding->problem, 0, N_("the file is truncated"));
    else
        problem_describe(reader->decoding->problem, 0, "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

/* Warnings concern colour profiles and comments, and must not reach the screen. */
static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void read_orientation(const struct png_reader *reader)
{
    png_uint_32 size = 0;
    png_bytep exif = NULL;
    if (png_get_eXIf_1(reader->png, reader->info, &size, &exif))
        decoding_read_exif(reader->decoding, exif, size);
}

/* A pass has every `step`th pixel of every `row_step`th row. */
static bool read_pass(const struct png_reader *reader, int left, int step, int top, int row_step)
{
    int pixel_bytes = png_get_channels(reader->png, reader->info);
    int width = (int)png_get_image_width(reader->png, reader->info);
    int height = (int)png_get_image_height(reader->png, reader->info);
    for (int y = top; y < height && left < width; y += row_step) {
        if (!decoding_is_wanted(reader->decoding))
            return false;
        png_read_row(reader->png, reader->row, NULL);
        shrinker_add(&reader->decoding->shrinker, reader->row, pixel_bytes, left, step, y);
    }
    return true;
}

static bool read_rows(const struct png_reader *reader, int width, int height)
{
    struct region region = shrinker_region(&reader->decoding->shrinker, width, height);
    bool interlaced = png_get_interlace_type(reader->png, reader->info) != PNG_INTERLACE_NONE;
    if (!decoding_start(reader->decoding, region, interlaced))
        return false;
    if (!interlaced)
        return read_pass(reader, 0, 1, 0, 1);
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        if (!read_pass(reader, PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass),
                       PNG_PASS_START_ROW(pass), PNG_PASS_ROW_OFFSET(pass)))
            return false;
    return true;
}

static bool read_picture(struct png_reader *reader)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return false;
    png_init_io(reader->png, reader->decoding->file);
    png_set_user_limits(reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(reader->png, reader->info);
    png_uint_32 width = png_get_image_width(reader->png, reader->info);
    png_uint_32 height = png_get_image_height(reader->png, reader->info);
    uint64_t row_memory = (uint64_t)width * ((uint64_t)DECODE_MAX_MEBIBYTES << 20) / LONGEST_SIDE;
    if (!decoding_check_size(reader->decoding, width, height, row_memory))
        return false;
    read_orientation(reader);
    png_set_expand(reader->png);
    png_set_scale_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    /* Converts a file that declares another gamma; one that declares none is sRGB at any depth. */
    png_set_alpha_mode(reader->png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_read_update_info(reader->png, reader->info);
    reader->row = malloc(png_get_rowbytes(reader->png, reader->info));
    if (!reader->row)
        return REFUSE(reader->decoding->problem, 0, N_("out of memory"));
    if (!read_rows(reader, (int)width, (int)height))
        return false;
    png_read_end(reader->png, reader->info);
    read_orientation(reader);
    return true;
}

bool decode_png(struct decoding *decoding)
{
    struct png_reader reader = {.decoding = decoding};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, fail, ignore_warning);
    reader.info = png_create_info_struct(reader.png); /* It passes a NULL on. */
    if (!reader.info)
        problem_describe(decoding->problem, 0, N_("out of memory"));
    bool decoded = reader.info && read_picture(&reader);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.row);
    return decoded;
}
