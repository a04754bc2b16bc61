#include "picture/decode.h"

#include "base/numbers.h"
#include "picture/colour.h"

#include <errno.h>
#include <fcntl.h>
#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    KEPT_SIDE = 320,  /* the shorter side keeps between this and twice this many pixels */
    WIDEST_BOARD = 8, /* 16x2: a longer picture is cropped by every board */
    BACKDROP = 0xd8,  /* the grey behind what is transparent */
};

bool decode_check_size(uint64_t width, uint64_t height, uint64_t bytes, struct problem *problem)
{
    if (width * height > DECODE_MAX_MEGAPIXELS * 1000000ULL)
        return REFUSE(problem, 0, N_("too large: over the limit of 200 megapixels"));
    if (bytes > (uint64_t)DECODE_MAX_MEBIBYTES << 20)
        return REFUSE(problem, 0, N_("too large: decoding it would pass the limit of 512 MiB"));
    return true;
}

bool shrinker_start(struct shrinker *shrinker, int width, int height, struct problem *problem)
{
    int shorter = min_int(width, height);
    int factor = max_int(1, shorter / KEPT_SIDE);
    shrinker->factor = factor;
    shrinker->width = min_int(width, WIDEST_BOARD * shorter) / factor * factor;
    shrinker->height = min_int(height, WIDEST_BOARD * shorter) / factor * factor;
    shrinker->left = (width - shrinker->width) / 2;
    shrinker->top = (height - shrinker->height) / 2;
    shrinker->sums =
        calloc((size_t)(shrinker->width / factor) * (size_t)(shrinker->height / factor),
               3 * sizeof(float));
    return shrinker->sums || REFUSE(problem, 0, N_("out of memory"));
}

void shrinker_add(struct shrinker *shrinker, const uint8_t *pixels, int pixel_bytes, int count,
                  int x, int step, int y)
{
    const float *linear = linear_light_table();
    int factor = shrinker->factor;
    y -= shrinker->top;
    if (y < 0 || y >= shrinker->height)
        return;
    float *sums =
        shrinker->sums + (size_t)3 * (size_t)(y / factor) * (size_t)(shrinker->width / factor);
    for (x -= shrinker->left; x < 0 && count > 0; x += step, count--)
        pixels += pixel_bytes;
    for (int end = factor; end <= shrinker->width; end += factor, sums += 3) {
        float red = 0;
        float green = 0;
        float blue = 0;
        for (; x < end && count > 0; x += step, count--, pixels += pixel_bytes) {
            float opacity = pixel_bytes == 4 ? (float)pixels[3] * (1.0F / 255) : 1;
            float behind = linear[BACKDROP] * (1 - opacity);
            red += linear[pixels[0]] * opacity + behind;
            green += linear[pixels[1]] * opacity + behind;
            blue += linear[pixels[2]] * opacity + behind;
        }
        sums[0] += red;
        sums[1] += green;
        sums[2] += blue;
    }
}

void shrinker_read_exif(struct shrinker *shrinker, const uint8_t *exif, size_t size)
{
    ExifData *data = exif_data_new_from_data(exif, (unsigned)size);
    if (!data)
        return;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        shrinker->orientation = exif_get_short(entry->data, exif_data_get_byte_order(data));
    exif_data_unref(data);
}

static bool finish_upright(const struct shrinker *shrinker, struct image *image)
{
    int orientation = shrinker->orientation;
    bool swaps = orientation >= 5 && orientation <= 8;
    bool flips_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    int width = shrinker->width / shrinker->factor;
    int height = shrinker->height / shrinker->factor;
    if (!image_create(image, swaps ? height : width, swaps ? width : height))
        return false;
    const float *sums = shrinker->sums;
    float area = (float)(shrinker->factor * shrinker->factor);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, sums += 3) {
            int across = flips_x ? width - 1 - x : x;
            int down = flips_y ? height - 1 - y : y;
            *image_pixel(image, swaps ? down : across, swaps ? across : down) =
                rgb_from_linear((float[]){sums[0] / area, sums[1] / area, sums[2] / area});
        }
    }
    return true;
}

static bool decode_by_content(FILE *file, struct shrinker *shrinker, struct problem *problem)
{
    unsigned char start[4];
    size_t count = fread(start, 1, sizeof start, file);
    if (ferror(file) || fseek(file, 0, SEEK_SET) != 0)
        return REFUSE(problem, 0, "%s", strerror(errno));
    if (count == 4 && memcmp(start, "\x89PNG", 4) == 0)
        return decode_png(file, shrinker, problem);
    if (count == 4 && memcmp(start, "\xff\xd8\xff", 3) == 0)
        return decode_jpeg(file, shrinker, problem);
    return REFUSE(problem, 0, "%s",
                  count == 0 ? N_("the file is empty")
                             : N_("unsupported format: not a PNG or JPEG file"));
}

static FILE *open_regular_file(const char *path, struct problem *problem)
{
    /* Without O_NONBLOCK, opening a named pipe would hang the game. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool is_known = descriptor >= 0 && fstat(descriptor, &status) == 0;
    FILE *file = is_known && S_ISREG(status.st_mode) ? fdopen(descriptor, "rb") : NULL;
    if (file)
        return file;
    if (is_known && !S_ISREG(status.st_mode))
        problem_describe(problem, 0, "%s",
                         S_ISDIR(status.st_mode) ? strerror(EISDIR) : N_("not a regular file"));
    else
        problem_describe(problem, 0, "%s", strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return NULL;
}

bool decode_file(const char *path, struct image *image, struct problem *problem)
{
    FILE *file = open_regular_file(path, problem);
    if (!file)
        return false;
    struct shrinker shrinker = {.orientation = 1};
    bool decoded = decode_by_content(file, &shrinker, problem) &&
                   (finish_upright(&shrinker, image) || REFUSE(problem, 0, N_("out of memory")));
    free(shrinker.sums);
    /* Nothing was written, so nothing can be lost. */
    (void)fclose(file);
    return decoded;
}
