/* Row by row, so that even a huge interlaced file needs little memory. */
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

/* They concern colour profiles and comments, and must not reach the screen. */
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

static bool read_rows(const struct png_reader *reader, int width, int height)
{
    struct shrinker *shrinker = &reader->decoding->shrinker;
    int pixel_bytes = png_get_channels(reader->png, reader->info);
    bool interlaced = png_get_interlace_type(reader->png, reader->info) != PNG_INTERLACE_NONE;
    if (!decoding_start(reader->decoding, shrinker_region(shrinker, width, height), interlaced))
        return false;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        int columns = interlaced ? PNG_PASS_COLS(width, pass) : width;
        int rows = interlaced ? PNG_PASS_ROWS(height, pass) : height;
        for (int row = 0; row < rows && columns > 0; row++) {
            if (!decoding_is_wanted(reader->decoding))
                return false;
            png_read_row(reader->png, reader->row, NULL);
            if (interlaced)
                shrinker_add(shrinker, reader->row, pixel_bytes, PNG_PASS_START_COL(pass),
                             PNG_PASS_COL_OFFSET(pass), PNG_ROW_FROM_PASS_ROW(row, pass));
            else
                shrinker_add(shrinker, reader->row, pixel_bytes, 0, 1, row);
        }
    }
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
    reader.info = reader.png ? png_create_info_struct(reader.png) : NULL;
    bool decoded =
        reader.info ? read_picture(&reader) : REFUSE(decoding->problem, 0, N_("out of memory"));
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.row);
    return decoded;
}
