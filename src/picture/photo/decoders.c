#include "picture/photo/decoders.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

enum {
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
    return shrinker_start(&decoding->shrinker, region, is_interlaced) ||
           REFUSE(decoding->problem, 0, N_("out of memory"));
}

bool decoding_is_wanted(struct decoding *decoding)
{
    return !decoding->abandoned || !*decoding->abandoned ||
           REFUSE(decoding->problem, 0, "no longer wanted");
}

static int orientation_in(const uint8_t *exif, size_t size)
{
    ExifData *data = exif_data_new_from_data(exif, (unsigned)size);
    if (!data)
        return 0;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(data))
                          : 0;
    exif_data_unref(data);
    return orientation;
}

void decoding_read_exif(struct decoding *decoding, const uint8_t *exif, size_t size)
{
    static const char header[] = "Exif\0";
    struct shrinker *shrinker = &decoding->shrinker;
    size = size < MOST_EXIF_BYTES ? size : MOST_EXIF_BYTES;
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
