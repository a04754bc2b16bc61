#include "picture/samples.h"

#include "picture/image/colour.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <webp/encode.h>

#include <jpeglib.h>

enum {
    EXIF_HEADER = 6,
    EXIF_ORIENTATION_AT = 25,
    MOST_BYTES_A_PIXEL = 8
};

const uint32_t quarter_colours[4] = {0xff0000, 0x00c000, 0x0040ff, 0xffffff};

/* A big-endian TIFF directory whose one entry is the orientation. */
static uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";

uint32_t quarters(int x, int y, int width, int height)
{
    return quarter_colours[2 * (y >= height / 2) + (x >= width / 2)];
}

static _Noreturn void give_up(void)
{
    perror("writing a sample picture");
    exit(EXIT_FAILURE);
}

static void *needed(void *pointer)
{
    if (!pointer)
        give_up();
    return pointer;
}

static uint8_t *put_png_pixel(uint8_t *out, struct png_form form, uint32_t pixel)
{
    if (form.colours == SAMPLE_PALETTE) {
        for (*out = 0; *out < 4 && quarter_colours[*out] != pixel;)
            ++*out;
        return out + 1;
    }
    int first = form.colours == SAMPLE_GREY ? 1 : 0;
    int last = form.colours == SAMPLE_GREY ? 1 : form.colours == SAMPLE_ALPHA ? 3 : 2;
    for (int channel = first; channel <= last; channel++)
        for (int byte = 0; byte <= form.sixteen_bits; byte++)
            *out++ =
                (uint8_t)(channel == 3 ? 255 - (int)(pixel >> 24) : rgb_channel(pixel, channel));
    return out;
}

static void set_palette(png_structp png, png_infop info)
{
    png_color palette[5] = {{0}};
    for (int i = 0; i < 4; i++)
        palette[i] = (png_color){(png_byte)rgb_channel(quarter_colours[i], 0),
                                 (png_byte)rgb_channel(quarter_colours[i], 1),
                                 (png_byte)rgb_channel(quarter_colours[i], 2)};
    png_set_PLTE(png, info, palette, 5);
    png_set_tRNS(png, info, (png_byte[]){255, 255, 255, 255, 0}, 5, NULL);
}

void write_png(const char *path, struct png_form form, painter *paint_pixel)
{
    static const int types[] = {PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_RGBA,
                                PNG_COLOR_TYPE_PALETTE};
    FILE *file = needed(fopen(path, "wb"));
    uint8_t *row = needed(calloc((size_t)form.width, MOST_BYTES_A_PIXEL));
    png_structp png = needed(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL));
    png_infop info = needed(png_create_info_struct(png));
    png_init_io(png, file);
    png_set_compression_level(png, 1);
    png_set_IHDR(png, info, (png_uint_32)form.width, (png_uint_32)form.height,
                 form.sixteen_bits ? 16 : 8, types[form.colours],
                 form.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (form.colours == SAMPLE_PALETTE)
        set_palette(png, info);
    exif[EXIF_ORIENTATION_AT] = (uint8_t)form.orientation;
    if (form.orientation && !form.exif_last)
        png_set_eXIf_1(png, info, sizeof exif - EXIF_HEADER, exif + EXIF_HEADER);
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (int y = 0; y < form.height; y++) {
            uint8_t *out = row;
            for (int x = 0; x < form.width; x++)
                out = put_png_pixel(out, form, paint_pixel(x, y, form.width, form.height));
            png_write_row(png, row);
        }
    }
    if (form.exif_last)
        png_write_chunk(png, (png_const_bytep) "eXIf", exif + EXIF_HEADER,
                        sizeof exif - EXIF_HEADER);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
    if (fclose(file) != 0)
        give_up();
}

void write_jpeg(const char *path, struct jpeg_form form, painter *paint_pixel)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    FILE *file = needed(fopen(path, "wb"));
    uint8_t *row = needed(calloc((size_t)form.width, MOST_BYTES_A_PIXEL));
    bool has_inks = form.colours >= SAMPLE_CMYK;
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = (JDIMENSION)form.width;
    jpeg.image_height = (JDIMENSION)form.height;
    jpeg.input_components = has_inks ? 4 : form.colours == SAMPLE_GREY ? 1 : 3;
    jpeg.in_color_space = has_inks                      ? JCS_CMYK
                          : form.colours == SAMPLE_GREY ? JCS_GRAYSCALE
                                                        : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 90, TRUE);
    if (form.colours == SAMPLE_YCCK)
        jpeg_set_colorspace(&jpeg, JCS_YCCK);
    if (form.progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    exif[EXIF_ORIENTATION_AT] = (uint8_t)form.orientation;
    if (form.orientation)
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    for (int y = 0; y < form.height; y++) {
        uint8_t *out = row;
        for (int x = 0; x < form.width; x++) {
            uint32_t pixel = paint_pixel(x, y, form.width, form.height);
            /* Adobe's inks are inverted, so with no black they are just red, green and blue. */
            for (int i = 0; i < jpeg.input_components; i++)
                *out++ =
                    (uint8_t)(i == 3 ? 255
                                     : rgb_channel(pixel, form.colours == SAMPLE_GREY ? 1 : i));
        }
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    free(row);
    if (fclose(file) != 0)
        give_up();
}

static void put_number(FILE *file, size_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        if (putc((int)(number >> 8 * i & 0xff), file) == EOF)
            give_up();
}

static void put_bytes(FILE *file, const void *bytes, size_t size)
{
    if (fwrite(bytes, 1, size, file) != size)
        give_up();
}

/* The extended form of the file, which has the same picture between two more chunks. */
static void put_webp_with_exif(FILE *file, struct webp_form form, const uint8_t *simple,
                               size_t size)
{
    const size_t file_header = 12;
    const size_t chunk_header = 8;
    const size_t features = 10;
    const size_t has_exif = 8;
    const size_t exif_size = (sizeof exif - EXIF_HEADER) / 2 * 2;
    exif[EXIF_ORIENTATION_AT] = (uint8_t)form.orientation;
    put_bytes(file, "RIFF", 4);
    put_number(file, size + features + chunk_header + exif_size, 4);
    put_bytes(file, "WEBPVP8X", 8);
    put_number(file, features, 4);
    put_number(file, has_exif, 4);
    put_number(file, (size_t)form.width - 1, 3);
    put_number(file, (size_t)form.height - 1, 3);
    put_bytes(file, simple + file_header, size - file_header);
    put_bytes(file, "EXIF", 4);
    put_number(file, exif_size, 4);
    put_bytes(file, exif + EXIF_HEADER, exif_size);
}

void write_webp(const char *path, struct webp_form form, painter *paint_pixel)
{
    FILE *file = needed(fopen(path, "wb"));
    uint8_t *pixels = needed(calloc((size_t)form.width * (size_t)form.height, 4));
    uint8_t *out = pixels;
    uint8_t *bytes = NULL;
    for (int y = 0; y < form.height; y++)
        for (int x = 0; x < form.width; x++)
            out = put_png_pixel(out, (struct png_form){.colours = SAMPLE_ALPHA},
                                paint_pixel(x, y, form.width, form.height));
    int stride = 4 * form.width;
    size_t size = form.lossless
                      ? WebPEncodeLosslessRGBA(pixels, form.width, form.height, stride, &bytes)
                      : WebPEncodeRGBA(pixels, form.width, form.height, stride, 95, &bytes);
    if (form.orientation)
        put_webp_with_exif(file, form, needed(bytes), size);
    else
        put_bytes(file, needed(bytes), size);
    WebPFree(bytes);
    free(pixels);
    if (fclose(file) != 0)
        give_up();
}
