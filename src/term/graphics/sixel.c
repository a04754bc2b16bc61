#include "term/graphics/sixel.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "picture/image/colour.h"
#include "picture/image/indexed.h"
#include "term/graphics/marks.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BAND = 6, /* a sixel is a column of six pixels, and a band is a row of sixels */
    LEAST_RUN = 4,
    WIDEST_IMAGE = 1000, /* xterm cuts off the rest */
    PIXELS_A_BYTE = 2,   /* roughly, in a photo */
    LEAST_COLOURS = 24,
    MOST_COLOURS = 128,
    MOST_KEPT_PIXELS = 100000,
};

static void write_run(struct text *out, int bits, int length)
{
    if (length >= LEAST_RUN)
        text_addf(out, "!%d%c", length, '?' + bits);
    else
        for (int i = 0; i < length; i++)
            text_add_char(out, (char)('?' + bits));
}

/* For each column, `wanted` has the pixels of this colour, and `open` those not yet final. A run
 * may spill over open pixels, which a later colour will paint, and that makes for longer runs. */
static void write_colour(struct text *out, const uint8_t *wanted, uint8_t *open, int width)
{
    while (!wanted[width - 1])
        width--;
    for (int x = 0; x < width;) {
        int start = x;
        int bits = 0;
        int allowed = open[x];
        for (; x < width; x++) {
            if ((bits | wanted[x]) & ~(allowed & open[x]))
                break;
            bits |= wanted[x];
            allowed &= open[x];
            open[x] &= (uint8_t)~wanted[x];
        }
        write_run(out, bits, x - start);
    }
}

/* A band is painted a colour at a time, the commonest first. `columns` is room to work in, with a
 * row for each colour and one more. */
static void write_band(struct text *out, const struct indexed_image *image, int top,
                       uint8_t *columns)
{
    size_t width = (size_t)image->width;
    int rows = min_int(BAND, image->height - top);
    int uses[MOST_INDEXED_COLOURS] = {0};
    uint8_t *open = columns + (size_t)image->colour_count * width;
    memset(columns, 0, (size_t)image->colour_count * width);
    memset(open, (1 << rows) - 1, width);
    for (int row = 0; row < rows; row++) {
        for (size_t x = 0; x < width; x++) {
            uint8_t index = image->indices[(size_t)(top + row) * width + x];
            columns[index * width + x] |= (uint8_t)(1 << row);
            uses[index]++;
        }
    }
    /* A - goes down to the next band, and a $ back to the start of this one. */
    for (const char *before = top ? "-" : "";; before = "$") {
        int commonest = 0;
        for (int i = 1; i < image->colour_count; i++)
            if (uses[i] > uses[commonest])
                commonest = i;
        if (uses[commonest] == 0)
            return;
        uses[commonest] = 0;
        text_addf(out, "%s#%d", before, commonest);
        write_colour(out, columns + (size_t)commonest * width, open, image->width);
    }
}

static int percent(uint32_t rgb, int channel)
{
    return (100 * rgb_channel(rgb, channel) + 127) / 255;
}

static void sixel_write(struct text *out, const struct indexed_image *image)
{
    uint8_t *columns = calloc((size_t)image->colour_count + 1, (size_t)image->width);
    if (!columns) {
        out->failed = true;
        return;
    }
    /* The 1 leaves unpainted pixels alone, so the height need not be a multiple of six. */
    text_addf(out, "\033P0;1q\"1;1;%d;%d", image->width, image->height);
    for (int i = 0; i < image->colour_count; i++)
        text_addf(out, "#%d;2;%d;%d;%d", i, percent(image->colours[i], 0),
                  percent(image->colours[i], 1), percent(image->colours[i], 2));
    for (int top = 0; top < image->height; top += BAND)
        write_band(out, image, top, columns);
    text_addf(out, "\033\\");
    free(columns);
}

/* These have an entry for each cell. */
struct plan {
    uint64_t *wanted;
    int *owners; /* the placement that is to be sent there */
    bool *is_stale;
};

/* Every step of an animation would cost the whole sprite, so it has only its ends. */
static struct sprite still_sprite(const struct pixel_frame *frame, int index)
{
    struct sprite sprite = pixels_sprite(frame, index);
    sprite.gap = ceil(sprite.gap);
    sprite.faded = round(2 * sprite.faded) / 2;
    return sprite;
}

static uint64_t key_at(uint64_t sprite_key, struct rect cells, int x, int y)
{
    return (sprite_key + 2 * (uint64_t)((y - cells.y) * cells.width + x - cells.x)) | 1;
}

static int count_stale(const struct sixel *sixel, const struct canvas *canvas, int index,
                       uint64_t key)
{
    struct rect cells = canvas->placements[index].cells;
    int count = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (!canvas_covers(canvas, x, y, index) &&
                sixel->shown[y * canvas->width + x] != key_at(key, cells, x, y))
                count++;
    return count;
}

static void take_sprite(const struct sixel *sixel, struct canvas *canvas, int index, uint64_t key,
                        struct plan *plan)
{
    struct rect cells = canvas->placements[index].cells;
    canvas->placements[index].is_in_pixels = true;
    canvas->layer = (uint16_t)index;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int cell = y * canvas->width + x;
            if (canvas_covers(canvas, x, y, index))
                continue;
            canvas_put(canvas, x, y, ' ', canvas->glyphs[cell].pen);
            canvas->glyphs[cell].character = BENEATH_PIXELS;
            plan->wanted[cell] = key_at(key, cells, x, y);
            plan->owners[cell] = index;
            plan->is_stale[cell] = plan->wanted[cell] != sixel->shown[cell];
        }
    }
}

static bool prepare_image(struct pixel_frame *frame, int index, struct rendering *rendering)
{
    int width = rendering->columns * frame->graphics.cell_width;
    int height = rendering->rows * frame->graphics.cell_height;
    if (artwork_is_blank(&rendering->artwork) ||
        (rendering->image.width == width && rendering->image.height == height))
        return true;
    image_free(&rendering->image);
    if (!pixels_have_time(frame, width, height))
        return false;
    return artwork_render(&frame->canvas->placements[index].sprite.artwork, width, height,
                          &rendering->image);
}

static bool is_photo(const struct pixel_frame *frame, int index)
{
    return frame->canvas->placements[index].sprite.artwork.photo.pixels != NULL;
}

/* A photo in many colours has a key of its own. What already shows in few is only replaced when
 * there is time, which is for one row of sprites a frame. */
static uint64_t enriched_key(const struct sixel *sixel, struct pixel_frame *frame, int index,
                             uint64_t key, bool has_time)
{
    if (has_time || count_stale(sixel, frame->canvas, index, key) > 0)
        return rng_mix(key);
    frame->has_more_colours = true;
    return key;
}

static void choose_sprites(const struct sixel *sixel, struct pixel_frame *frame, struct plan *plan)
{
    struct canvas *canvas = frame->canvas;
    int pixels_left = PIXELS_A_BYTE * frame->room;
    int row_begun = -1;
    for (int i = 0; i < canvas->placement_count; i++) {
        if (!pixels_can_show(frame, i))
            continue;
        struct rendering *rendering = canvas_rendering(canvas, i);
        if (!rendering)
            continue;
        struct sprite sprite = still_sprite(frame, i);
        uint64_t key = rng_mix(marks_key(&sprite) ^ (uint64_t)rendering->serial << 32 ^
                               (uint64_t)sprite.piece);
        bool is_row_begun = canvas->placements[i].cells.y == row_begun;
        if (is_photo(frame, i) && sixel->is_rich)
            key = enriched_key(sixel, frame, i, key,
                               frame->is_quiet && (row_begun < 0 || is_row_begun));
        int stale = count_stale(sixel, canvas, i, key);
        if (stale > 0) {
            /* A row of sprites that has been begun is finished, even when the room is used up. */
            if (pixels_left <= 0 && !is_row_begun) {
                frame->is_unfinished = true;
                continue;
            }
            if (!prepare_image(frame, i, rendering))
                continue;
            pixels_left -= stale * frame->graphics.cell_width * frame->graphics.cell_height;
            row_begun = canvas->placements[i].cells.y;
        }
        take_sprite(sixel, canvas, i, key, plan);
    }
}

/* Puts the source's top left corner at x, y, and leaves out what does not fit. */
static void copy_into(struct image *image, int x, int y, const struct image *source)
{
    struct rect shared = rect_overlap((struct rect){0, 0, image->width, image->height},
                                      (struct rect){x, y, source->width, source->height});
    for (int row = shared.y; row < shared.y + shared.height; row++)
        memcpy(image_pixel(image, shared.x, row), image_pixel(source, shared.x - x, row - y),
               (size_t)shared.width * sizeof *image->pixels);
}

/* Adds what the placement has in those cells to their image. */
static bool paint_part(struct pixel_frame *frame, int index, struct rect cells, struct image *image)
{
    const struct rendering *rendering = canvas_rendering(frame->canvas, index);
    struct sprite sprite = still_sprite(frame, index);
    struct rect own = frame->canvas->placements[index].cells;
    struct rect place = pixels_piece(frame, index);
    struct image piece;
    if (!rendering || !image_create(&piece, place.width, place.height))
        return false;
    for (int i = 0; i < piece.width * piece.height; i++)
        piece.pixels[i] = sprite.backdrop & 0xffffff;
    copy_into(&piece, -place.x, -place.y, &rendering->image);
    bool painted = marks_paint(&sprite, frame->graphics.cell_width / 2, &piece);
    copy_into(image, (own.x - cells.x) * frame->graphics.cell_width,
              (own.y - cells.y) * frame->graphics.cell_height, &piece);
    image_free(&piece);
    return painted;
}

/* The palette for so many pixels of so many sprites, of which `index` is the first. */
static int count_colours(const struct sixel *sixel, const struct pixel_frame *frame, int index,
                         int pixels, int sprites)
{
    if (!sixel->is_rich || !is_photo(frame, index))
        return min_int(LEAST_COLOURS + pixels / 4000 + 2 * sprites, MOST_COLOURS);
    /* What answers a key has to stay small. */
    int pixels_a_colour = frame->is_quiet ? 100 : 400;
    return min_int(LEAST_COLOURS + pixels / pixels_a_colour, MOST_INDEXED_COLOURS);
}

static bool send_cells(const struct sixel *sixel, struct pixel_frame *frame,
                       const struct plan *plan, struct rect cells)
{
    const int *owners = &plan->owners[cells.y * frame->canvas->width + cells.x];
    struct image image;
    struct indexed_image indexed;
    int sprites = 0;
    bool is_sound = image_create(&image, cells.width * frame->graphics.cell_width,
                                 cells.height * frame->graphics.cell_height);
    for (int i = 0; i < frame->canvas->placement_count && is_sound; i++) {
        struct rect shared = rect_overlap(frame->canvas->placements[i].cells, cells);
        if (shared.width > 0 && frame->canvas->placements[i].is_in_pixels &&
            owners[(shared.y - cells.y) * frame->canvas->width + shared.x - cells.x] == i) {
            is_sound = paint_part(frame, i, cells, &image);
            sprites++;
        }
    }
    int colours = count_colours(sixel, frame, owners[0], image.width * image.height, sprites);
    if (is_sound)
        is_sound = quantise(&image, colours, &indexed);
    image_free(&image);
    if (!is_sound)
        return false;
    pixels_move_cursor(frame, cells.x, cells.y);
    sixel_write(&frame->out, &indexed);
    indexed_image_free(&indexed);
    return true;
}

/* A row of sprites goes as one strip, because xterm remembers only sixteen images. */
static void send_stale_cells(const struct sixel *sixel, struct pixel_frame *frame,
                             struct plan *plan)
{
    const struct canvas *canvas = frame->canvas;
    for (int cell = 0; cell < canvas->width * canvas->height; cell++) {
        if (!plan->is_stale[cell])
            continue;
        struct rect own = canvas->placements[plan->owners[cell]].cells;
        int widest = WIDEST_IMAGE / frame->graphics.cell_width;
        struct rect most = {.width = widest < own.width ? widest : widest / own.width * own.width,
                            .height = min_int(own.y + own.height - cell / canvas->width,
                                              WIDEST_IMAGE / frame->graphics.cell_height)};
        struct rect cells;
        pixels_take_rect(plan->is_stale, canvas->width, canvas->height, most, &cells);
        assert(cells.y * canvas->width + cells.x == cell);
        if (!send_cells(sixel, frame, plan, cells))
            frame->out.failed = true;
    }
}

/* A large picture in one piece, such as the goal, is seldom sent again. */
static void free_still_pictures(struct pixel_frame *frame)
{
    for (int i = 0; i < frame->canvas->placement_count; i++) {
        const struct placed_sprite *placed = &frame->canvas->placements[i];
        if (!placed->is_in_pixels || placed->sprite.columns * placed->sprite.rows != 1)
            continue;
        struct rendering *rendering = canvas_rendering(frame->canvas, i);
        if (rendering && rendering->image.width * rendering->image.height > MOST_KEPT_PIXELS)
            image_free(&rendering->image);
    }
}

/* Photos get more colours once they all show, if the line has proved fast. */
static void choose_richness(struct sixel *sixel, struct pixel_frame *frame)
{
    bool shows_photo = false;
    for (int i = 0; i < frame->canvas->placement_count; i++)
        if (is_photo(frame, i) && frame->canvas->placements[i].is_in_pixels)
            shows_photo = true;
    if (!shows_photo) {
        sixel->is_rich = false;
    } else if (!sixel->is_rich && !frame->is_unfinished) {
        sixel->is_rich = frame->is_line_fast;
        frame->has_more_colours = frame->is_line_fast || frame->out.length > 0;
    }
}

void sixel_plan(struct sixel *sixel, struct pixel_frame *frame)
{
    size_t count = (size_t)frame->canvas->width * (size_t)frame->canvas->height;
    struct plan plan = {calloc(count, sizeof *plan.wanted), calloc(count, sizeof *plan.owners),
                        calloc(count, sizeof *plan.is_stale)};
    if (!sixel->shown)
        sixel->shown = calloc(count, sizeof *sixel->shown);
    if (plan.wanted && plan.owners && plan.is_stale && sixel->shown) {
        choose_sprites(sixel, frame, &plan);
        send_stale_cells(sixel, frame, &plan);
    }
    choose_richness(sixel, frame);
    free_still_pictures(frame);
    free(sixel->shown);
    sixel->shown = plan.wanted;
    free(plan.owners);
    free(plan.is_stale);
}

void sixel_free(struct sixel *sixel)
{
    free(sixel->shown);
    *sixel = (struct sixel){0};
}
