#include "picture/photo/decode.h"

#include "base/array.h"
#include "picture/photo/decoders.h"

#include <errno.h>
#include <fcntl.h>
#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SIGNATURE_BYTES = 12,
    MOST_EXIF_BYTES = 0xfffe /* libexif reads no further */
};

bool decoding_check_size(struct decoding *decoding, uint64_t width, uint64_t height, uint64_t bytes)
{
    if (width * height > DECODE_MAX_MEGAPIXELS * 1000000ULL)
        return REFUSE(decoding->problem, 0, N_("too large: over the limit of 200 megapixels"));
    if (bytes > (uint64_t)DECODE_MAX_MEBIBYTES << 20)
        return REFUSE(decoding->problem, 0,
                      N_("too large: decoding it would pass the limit of 512 MiB"));
    return true;
}

bool decoding_start(struct decoding *decoding, struct region region, bool is_interlaced)
{
    if (!shrinker_start(&decoding->shrinker, region, is_interlaced))
        return REFUSE(decoding->problem, 0, N_("out of memory"));
    return true;
}

bool decoding_is_wanted(struct decoding *decoding)
{
    if (decoding->abandoned && *decoding->abandoned)
        return REFUSE(decoding->problem, 0, "no longer wanted");
    return true;
}

static int orientation_in(const uint8_t *exif, size_t size)
{
    ExifData *data = exif_data_new_from_data(exif, (unsigned)size);
    if (!data)
        return 0;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = 0;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        orientation = exif_get_short(entry->data, exif_data_get_byte_order(data));
    exif_data_unref(data);
    return orientation;
}

void decoding_read_exif(struct decoding *decoding, const uint8_t *exif, size_t size)
{
    static const char header[] = "Exif\0";
    struct shrinker *shrinker = &decoding->shrinker;
    if (size > MOST_EXIF_BYTES)
        size = MOST_EXIF_BYTES;
    bool has_header = size >= sizeof header && memcmp(exif, header, sizeof header) == 0;
    size_t lacking = has_header ? 0 : sizeof header;
    uint8_t *whole = malloc(sizeof header + size);
    if (!whole)
        return;
    memcpy(whole, header, sizeof header);
    memcpy(whole + lacking, exif, size);
    int orientation = orientation_in(whole, lacking + size);
    free(whole);
    if (orientation == 0 || orientation == shrinker->orientation)
        return;
    decoding->turned_too_late =
        shrinker->image.pixels && (shrinker->crop.across != 0 || shrinker->crop.down != 0);
    shrinker->orientation = orientation;
}

struct format {
    const char *signatures[4]; /* how a file starts, where '_' is any byte */
    const char *endings[4];
    bool (*decode)(struct decoding *decoding);
    const char *advice; /* if there is no decoder */
};

static const struct format formats[] = {
    {{"\x89PNG"}, {".png"}, decode_png, NULL},
    {{"\xff\xd8\xff"}, {".jpg", ".jpeg", ".jpe", ".jfif"}, decode_jpeg, NULL},
    {{"RIFF____WEBP"}, {".webp"}, decode_webp, NULL},
    {{"____ftyphei", "____ftyphev", "____ftypmif1", "____ftypmsf1"},
     {".heic", ".heif"},
     NULL,
     N_("unsupported format: HEIC; convert it with: heif-convert FILE new.jpg")},
    {{"____ftypavi"},
     {".avif"},
     NULL,
     N_("unsupported format: AVIF; convert it with: avifdec FILE new.png")},
    {{"GIF87a", "GIF89a"},
     {".gif"},
     NULL,
     N_("unsupported format: GIF; with ImageMagick: convert 'FILE[0]' new.png")},
    {{"BM"}, {".bmp"}, NULL, N_("unsupported format: BMP; with ImageMagick: convert FILE new.png")},
};

enum name_promise decode_judge_name(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (const struct format *format = formats; ending && format < formats + COUNT_OF(formats);
         format++)
        for (int i = 0; i < COUNT_OF(format->endings) && format->endings[i]; i++)
            if (strcasecmp(ending, format->endings[i]) == 0)
                return format->decode ? PROMISES_READABLE : PROMISES_CONVERTIBLE;
    return PROMISES_NOTHING;
}

static bool has_signature(const char *start, size_t count, const char *signature)
{
    for (size_t i = 0; signature[i]; i++)
        if (i == count || (signature[i] != '_' && signature[i] != start[i]))
            return false;
    return true;
}

static const struct format *format_of(const char *start, size_t count)
{
    for (const struct format *format = formats; format < formats + COUNT_OF(formats); format++)
        for (int i = 0; i < COUNT_OF(format->signatures) && format->signatures[i]; i++)
            if (has_signature(start, count, format->signatures[i]))
                return format;
    return NULL;
}

static bool rewind_file(const struct decoding *decoding)
{
    if (ferror(decoding->file) || fseek(decoding->file, 0, SEEK_SET) != 0)
        return REFUSE(decoding->problem, 0, "%s", strerror(errno));
    return true;
}

static bool decode_by_content(struct decoding *decoding)
{
    char start[SIGNATURE_BYTES];
    size_t count = fread(start, 1, sizeof start, decoding->file);
    if (!rewind_file(decoding))
        return false;
    const struct format *format = format_of(start, count);
    if (count == 0)
        return REFUSE(decoding->problem, 0, N_("the file is empty"));
    if (!format)
        return REFUSE(decoding->problem, 0, N_("unsupported format: not a PNG, JPEG or WebP file"));
    if (!format->decode)
        return REFUSE(decoding->problem, 0, "%s", format->advice);
    if (!format->decode(decoding))
        return false;
    if (!decoding->turned_too_late)
        return true;
    struct shrinker *shrinker = &decoding->shrinker;
    struct shrinker again = {
        .crop = shrinker->crop, .side = shrinker->side, .orientation = shrinker->orientation};
    shrinker_free(shrinker);
    *shrinker = again;
    if (!rewind_file(decoding))
        return false;
    return format->decode(decoding);
}

static FILE *open_regular_file(const char *path, struct problem *problem)
{
    /* Without O_NONBLOCK, opening a named pipe would hang the game. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    bool is_known = descriptor >= 0 && fstat(descriptor, &status) == 0;
    if (is_known && !S_ISREG(status.st_mode)) {
        problem_describe(problem, 0, "%s",
                         S_ISDIR(status.st_mode) ? strerror(EISDIR) : N_("not a regular file"));
    } else {
        FILE *file = is_known ? fdopen(descriptor, "rb") : NULL;
        if (file)
            return file;
        problem_describe(problem, 0, "%s", strerror(errno));
    }
    if (descriptor >= 0)
        close(descriptor);
    return NULL;
}

bool decode_file(struct decode_request request, struct image *image, struct problem *problem)
{
    struct decoding decoding = {
        .file = open_regular_file(request.path, problem),
        .shrinker = {.crop = request.crop, .side = request.side, .orientation = 1},
        .abandoned = request.abandoned,
        .problem = problem};
    if (!decoding.file)
        return false;
    bool decoded = decode_by_content(&decoding);
    if (decoded && !shrinker_finish(&decoding.shrinker, image))
        decoded = REFUSE(problem, 0, N_("out of memory"));
    shrinker_free(&decoding.shrinker);
    /* Nothing was written, so nothing can be lost. */
    (void)fclose(decoding.file);
    return decoded;
}
