#include "picture/photo/decoders.h"

#include <setjmp.h>
#include <string.h>

#include <jpeglib.h>
/* After jpeglib.h, whose settings it reads. */
#include <jerror.h>

enum {
    MOST_SCANS = 500, /* a real file has about ten; each costs a pass over the whole picture */
};

struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf way_out;
    struct decoding *decoding;
    bool ran_out; /* and libjpeg has made up an end marker */
};

static void fail(j_common_ptr jpeg)
{
    struct jpeg_reader *reader = jpeg->client_data;
    struct problem *problem = reader->decoding->problem;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (reader->ran_out || jpeg->err->msg_code == JWRN_HIT_MARKER)
        problem_describe(problem, 0, N_("the file is truncated"));
    else
        problem_describe(problem, 0, "damaged or unsupported JPEG: %s", message);
    longjmp(reader->way_out, 1);
}

/* libjpeg only warns of missing data, and paints the rest grey. The end of the file does no harm
 * if nothing but the end marker is missed. */
static void hear_warning(j_common_ptr jpeg, int level)
{
    struct jpeg_reader *reader = jpeg->client_data;
    if (level >= 0)
        return;
    if (jpeg->err->msg_code == JWRN_JPEG_EOF)
        reader->ran_out = true;
    else if (reader->ran_out || jpeg->err->msg_code == JWRN_HIT_MARKER)
        fail(jpeg);
}

/* A file that ends between two scans draws no warning; nor does any with arithmetic coding. */
static bool has_every_scan(const struct jpeg_decompress_struct *jpeg)
{
    for (int i = 0; i < jpeg->num_components; i++) {
        if (!jpeg->comp_info[i].quant_table)
            return false;
        for (int k = 0; k < DCTSIZE2 && jpeg->progressive_mode; k++)
            if (jpeg->coef_bits[i][k] != 0)
                return false;
    }
    return !jpeg->arith_code;
}

static void watch_progress(j_common_ptr jpeg)
{
    struct jpeg_reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS)
        problem_describe(reader->decoding->problem, 0, "damaged JPEG: it has over %d scans",
                         MOST_SCANS);
    else if (decoding_is_wanted(reader->decoding))
        return;
    longjmp(reader->way_out, 1);
}

/* A file with several scans is held whole, as coefficients, whatever the scale. */
static uint64_t memory_needed(struct jpeg_decompress_struct *jpeg)
{
    uint64_t bytes = 0;
    for (int i = 0; i < jpeg->num_components && jpeg_has_multiple_scans(jpeg); i++)
        bytes += (uint64_t)jpeg->comp_info[i].width_in_blocks *
                 jpeg->comp_info[i].height_in_blocks * sizeof(JBLOCK);
    return bytes;
}

/* Adobe, whose marker nearly every such file has, stores the inks inverted. */
static void cmyk_to_rgb(uint8_t *row, int count, bool inverted)
{
    const uint8_t *in = row;
    for (int flip = inverted ? 0 : 255; count > 0; count--, in += 4, row += 3) {
        int light = in[3] ^ flip;
        for (int i = 0; i < 3; i++)
            row[i] = (uint8_t)((in[i] ^ flip) * light / 255);
    }
}

static void read_rows(struct jpeg_decompress_struct *jpeg, struct shrinker *shrinker)
{
    JSAMPARRAY rows =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                jpeg->output_width * (JDIMENSION)jpeg->output_components, 1);
    while (jpeg->output_scanline < jpeg->output_height && jpeg_read_scanlines(jpeg, rows, 1) == 1) {
        if (jpeg->out_color_space == JCS_CMYK)
            cmyk_to_rgb(rows[0], (int)jpeg->output_width, jpeg->saw_Adobe_marker);
        shrinker_add(shrinker, rows[0], 3, 0, 1, (int)jpeg->output_scanline - 1);
    }
}

/* libjpeg saves most of its work when it scales down by a half, a quarter or an eighth. */
static void choose_scale(struct jpeg_decompress_struct *jpeg, const struct shrinker *shrinker)
{
    struct region region =
        shrinker_region(shrinker, (int)jpeg->image_width, (int)jpeg->image_height);
    struct extent wanted = shrinker_extent(shrinker, region);
    int divisor = 1;
    while (divisor < 8 && region.width / (2 * divisor) >= wanted.width &&
           region.height / (2 * divisor) >= wanted.height)
        divisor *= 2;
    jpeg->scale_num = 1;
    jpeg->scale_denom = (unsigned)divisor;
}

static bool read_picture(struct jpeg_reader *reader)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    struct decoding *decoding = reader->decoding;
    if (setjmp(reader->way_out))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_stdio_src(jpeg, decoding->file);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (!decoding_check_size(decoding, jpeg->image_width, jpeg->image_height, memory_needed(jpeg)))
        return false;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > 6 && memcmp(marker->data, "Exif\0", 6) == 0)
            decoding_read_exif(decoding, marker->data, marker->data_length);

    choose_scale(jpeg, &decoding->shrinker);
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);
    struct region region =
        shrinker_region(&decoding->shrinker, (int)jpeg->output_width, (int)jpeg->output_height);
    if (!decoding_start(decoding, region, false))
        return false;
    read_rows(jpeg, &decoding->shrinker);
    if (reader->ran_out && !has_every_scan(jpeg))
        return REFUSE(decoding->problem, 0, N_("the file is truncated"));
    return true;
}

bool decode_jpeg(struct decoding *decoding)
{
    struct jpeg_reader reader = {.progress.progress_monitor = watch_progress, .decoding = decoding};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = fail;
    reader.errors.emit_message = hear_warning;
    bool decoded = read_picture(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    return decoded;
}
