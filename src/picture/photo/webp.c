/* Of an animated WebP, only the first frame is read. */
#include "picture/photo/decoders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <webp/decode.h>
#include <webp/demux.h>

enum {
    PIXEL_BYTES = 4,
    BYTES_AT_ONCE = 1 << 16, /* between two looks at whether the picture is still wanted */
    LOSSY = 1,               /* as WebPBitstreamFeatures has it */
};

static bool refuse(const struct decoding *decoding, VP8StatusCode status)
{
    if (status == VP8_STATUS_SUSPENDED || status == VP8_STATUS_NOT_ENOUGH_DATA)
        return REFUSE(decoding->problem, 0, N_("the file is truncated"));
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        return REFUSE(decoding->problem, 0, N_("out of memory"));
    return REFUSE(decoding->problem, 0, N_("damaged WebP"));
}

static bool run_decoder(struct decoding *decoding, WebPData frame, WebPDecoderConfig *config)
{
    WebPIDecoder *decoder = WebPIDecode(NULL, 0, config);
    if (!decoder)
        return refuse(decoding, VP8_STATUS_OUT_OF_MEMORY);
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    bool is_wanted = true;
    for (size_t given = 0; status == VP8_STATUS_SUSPENDED && given < frame.size && is_wanted;) {
        given = (size_t)min_int64((int64_t)given + BYTES_AT_ONCE, (int64_t)frame.size);
        status = WebPIUpdate(decoder, frame.bytes, given);
        is_wanted = decoding_is_wanted(decoding);
    }
    WebPIDelete(decoder);
    if (is_wanted && status != VP8_STATUS_OK)
        return refuse(decoding, status);
    return is_wanted;
}

/* libwebp gives a picture only as a whole, so it does the cropping and shrinking itself. */
static bool read_frame(struct decoding *decoding, WebPData frame)
{
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return refuse(decoding, VP8_STATUS_INVALID_PARAM);
    VP8StatusCode status = WebPGetFeatures(frame.bytes, frame.size, &config.input);
    if (status != VP8_STATUS_OK)
        return refuse(decoding, status);
    uint64_t width = (uint64_t)config.input.width;
    uint64_t height = (uint64_t)config.input.height;
    bool is_held_whole = config.input.format != LOSSY || config.input.has_alpha;
    if (!decoding_check_size(decoding, width, height,
                             frame.size + (is_held_whole ? width * height * PIXEL_BYTES : 0)))
        return false;

    struct region region = shrinker_region(&decoding->shrinker, (int)width, (int)height);
    struct extent extent = shrinker_extent(&decoding->shrinker, region);
    config.output.colorspace = MODE_RGBA;
    config.options = (WebPDecoderOptions){.use_cropping = true,
                                          .crop_left = region.left,
                                          .crop_top = region.top,
                                          .crop_width = region.width,
                                          .crop_height = region.height,
                                          .use_scaling = extent.width != region.width ||
                                                         extent.height != region.height,
                                          .scaled_width = extent.width,
                                          .scaled_height = extent.height};
    bool decoded = run_decoder(decoding, frame, &config);
    if (decoded)
        decoded =
            decoding_start(decoding, (struct region){0, 0, extent.width, extent.height}, false);
    const WebPRGBABuffer *buffer = &config.output.u.RGBA;
    for (int y = 0; decoded && y < extent.height; y++)
        shrinker_add(&decoding->shrinker, buffer->rgba + (size_t)y * (size_t)buffer->stride,
                     PIXEL_BYTES, 0, 1, y);
    WebPFreeDecBuffer(&config.output);
    return decoded;
}

static bool read_container(struct decoding *decoding, WebPData data)
{
    WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
    WebPDemuxer *demuxer = WebPDemuxPartial(&data, &state);
    WebPIterator frame;
    WebPChunkIterator exif;
    if (!demuxer || state != WEBP_DEMUX_DONE || !WebPDemuxGetFrame(demuxer, 1, &frame)) {
        WebPDemuxDelete(demuxer);
        bool is_damaged = state == WEBP_DEMUX_PARSE_ERROR || state == WEBP_DEMUX_DONE;
        return refuse(decoding,
                      is_damaged ? VP8_STATUS_BITSTREAM_ERROR : VP8_STATUS_NOT_ENOUGH_DATA);
    }
    if (WebPDemuxGetChunk(demuxer, "EXIF", 1, &exif)) {
        decoding_read_exif(decoding, exif.chunk.bytes, exif.chunk.size);
        WebPDemuxReleaseChunkIterator(&exif);
    }
    bool decoded = read_frame(decoding, frame.fragment);
    WebPDemuxReleaseIterator(&frame);
    WebPDemuxDelete(demuxer);
    return decoded;
}

bool decode_webp(struct decoding *decoding)
{
    struct stat status;
    if (fstat(fileno(decoding->file), &status) != 0)
        return REFUSE(decoding->problem, 0, "%s", strerror(errno));
    if (!decoding_check_size(decoding, 0, 0, (uint64_t)status.st_size))
        return false;
    uint8_t *bytes = malloc((size_t)status.st_size);
    if (!bytes)
        return refuse(decoding, VP8_STATUS_OUT_OF_MEMORY);
    WebPData data = {bytes, fread(bytes, 1, (size_t)status.st_size, decoding->file)};
    bool decoded = false;
    if (ferror(decoding->file))
        problem_describe(decoding->problem, 0, "%s", strerror(errno));
    else
        decoded = read_container(decoding, data);
    free(bytes);
    return decoded;
}
