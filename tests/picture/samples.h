/* Writes picture files. It does without Check, so that benchmarks can use it; a failure ends the
 * process. */
#ifndef TESTS_PICTURE_SAMPLES_H
#define TESTS_PICTURE_SAMPLES_H

#include <stdbool.h>
#include <stdint.h>

/* Gives a pixel as 0xTTRRGGBB, where TT is its transparency. */
typedef uint32_t painter(int x, int y, int width, int height);

/* In reading order: red, green, blue, white. */
extern const uint32_t quarter_colours[4];
painter quarters;

enum sample_colours {
    SAMPLE_RGB,
    SAMPLE_GREY,    /* the green channel */
    SAMPLE_ALPHA,   /* PNG only */
    SAMPLE_PALETTE, /* PNG only: the colours of the quarters, and anything else transparent */
    SAMPLE_CMYK,    /* JPEG only, like the next */
    SAMPLE_YCCK,
};

struct png_form {
    int width, height;
    enum sample_colours colours;
    bool sixteen_bits, interlaced;
    int orientation; /* as in EXIF; 0 for none */
    bool exif_last;  /* after the pixels */
};

struct jpeg_form {
    int width, height;
    enum sample_colours colours;
    bool progressive;
    int orientation;
};

struct webp_form {
    int width, height;
    bool lossless;
    int orientation;
};

void write_webp(const char *path, struct webp_form form, painter *paint_pixel);
void write_png(const char *path, struct png_form form, painter *paint_pixel);
void write_jpeg(const char *path, struct jpeg_form form, painter *paint_pixel);

#endif
