#include "picture/decode.h"

#include <setjmp.h>
#include <string.h>

#include <jpeglib.h>
/* After jpeglib.h, whose settings it reads. */
#include <jerror.h>

enum {
    DECODED_SIDE = 400, /* libjpeg scales down as far as keeps this much */
    MOST_SCANS = 500,   /* a real file has about ten; each costs a pass over the whole picture */
};

struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf way_out;
    struct problem *problem;
};

static void fail(j_common_ptr jpeg)
{
    struct jpeg_reader *reader = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER)
        problem_describe(reader->problem, 0, N_("the file is truncated"));
    else
        problem_describe(reader->problem, 0, "damaged or unsupported JPEG: %s", message);
    longjmp(reader->way_out, 1);
}

/* libjpeg only warns of missing data, and paints the rest grey. */
static void hear_warning(j_common_ptr jpeg, int level)
{
    if (level < 0 &&
        (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER))
        fail(jpeg);
}

static void count_scans(j_common_ptr jpeg)
{
    struct jpeg_reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS) {
        problem_describe(reader->problem, 0, "damaged JPEG: it has over %d scans", MOST_SCANS);
        longjmp(reader->way_out, 1);
    }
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
        shrinker_add(shrinker, rows[0], 3, (int)jpeg->output_width, 0, 1,
                     (int)jpeg->output_scanline - 1);
    }
}

static bool read_picture(struct jpeg_reader *reader, FILE *file, struct shrinker *shrinker)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->way_out))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_stdio_src(jpeg, file);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (!decode_check_size(jpeg->image_width, jpeg->image_height, memory_needed(jpeg),
                           reader->problem))
        return false;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > 6 && memcmp(marker->data, "Exif\0", 6) == 0)
            shrinker_read_exif(shrinker, marker->data, marker->data_length);

    JDIMENSION shorter =
        jpeg->image_width < jpeg->image_height ? jpeg->image_width : jpeg->image_height;
    jpeg->scale_num = jpeg->scale_denom = 1;
    while (jpeg->scale_denom < 8 && shorter / (2 * jpeg->scale_denom) >= DECODED_SIDE)
        jpeg->scale_denom *= 2;
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);
    if (!shrinker_start(shrinker, (int)jpeg->output_width, (int)jpeg->output_height,
                        reader->problem))
        return false;
    read_rows(jpeg, shrinker);
    return true;
}

bool decode_jpeg(FILE *file, struct shrinker *shrinker, struct problem *problem)
{
    struct jpeg_reader reader = {.progress.progress_monitor = count_scans, .problem = problem};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = fail;
    reader.errors.emit_message = hear_warning;
    bool decoded = read_picture(&reader, file, shrinker);
    jpeg_destroy_decompress(&reader.jpeg);
    return decoded;
}
