#include "term/graphics/blocks.h"

#include "base/array.h"
#include "base/numbers.h"

#include "picture/image/colour.h"

#include "term/graphics/marks.h"

#include <stdlib.h>
#include <wchar.h>

enum {
    ACROSS = 4,
    DOWN = 8,
    SAMPLES = ACROSS * DOWN,
    /* A shape has to take this much off the squared error. Plain cells are cheaper to send. */
    LEAST_GAIN = 3000,
    LARGE_NUMBER_ROWS = 10, /* of the sprite */
    LARGE_SIGN_ROWS = 7,
};

/* A hexadecimal digit is a row of samples, the top one last, and its lowest bit is on the left. The
 * other block characters are these with their colours exchanged. */
static const struct {
    wchar_t character;
    uint32_t inked;
} shapes[] = {
    {L'▄', 0xffff0000}, {L'▌', 0x33333333}, {L'▁', 0xf0000000}, {L'▂', 0xff000000},
    {L'▃', 0xfff00000}, {L'▅', 0xfffff000}, {L'▆', 0xffffff00}, {L'▇', 0xfffffff0},
    {L'▎', 0x11111111}, {L'▊', 0x77777777}, {L'▖', 0x33330000}, {L'▗', 0xcccc0000},
    {L'▘', 0x00003333}, {L'▝', 0x0000cccc}, {L'▚', 0xcccc3333},
};

struct sum {
    int channels[3];
    int count;
};

/* The three channels are added up side by side in one number. */
static struct sum sum_of(const uint64_t samples[SAMPLES], uint32_t chosen)
{
    uint64_t total = 0;
    for (uint32_t left = chosen; left; left &= left - 1)
        total += samples[lowest_bit(left)];
    return (struct sum){{(int)(total >> 32), (int)(total >> 16 & 0xffff), (int)(total & 0xffff)},
                        count_bits(chosen)};
}

static uint32_t mean_of(struct sum sum)
{
    return rgb_of(sum.channels[0] / sum.count, sum.channels[1] / sum.count,
                  sum.channels[2] / sum.count);
}

/* How much of the squared samples their mean accounts for. */
static int explained(struct sum sum)
{
    const int *channels = sum.channels;
    return (channels[0] * channels[0] + channels[1] * channels[1] + channels[2] * channels[2]) /
           sum.count;
}

static struct block fit_block(const struct image *image, int column, int row)
{
    uint64_t samples[SAMPLES];
    bool is_flat = true;
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t rgb = *image_pixel(image, column * ACROSS + i % ACROSS, row * DOWN + i / ACROSS);
        samples[i] = (rgb & 0xff0000) << 16 | (rgb & 0xff00) << 8 | (rgb & 0xff);
        is_flat = is_flat && samples[i] == samples[0];
    }
    struct sum all = sum_of(samples, UINT32_MAX);
    uint32_t mean = mean_of(all);
    struct block best = {' ', mean, mean, mean};
    int most = explained(all) + LEAST_GAIN;
    for (int i = 0; i < COUNT_OF(shapes) && !is_flat; i++) {
        struct sum ink = sum_of(samples, shapes[i].inked);
        struct sum paper = sum_of(samples, ~shapes[i].inked);
        if (explained(ink) + explained(paper) > most) {
            most = explained(ink) + explained(paper);
            best =
                (struct block){(uint32_t)shapes[i].character, mean_of(ink), mean_of(paper), mean};
        }
    }
    return best;
}

struct block *fit_blocks(const struct artwork *artwork, int columns, int rows)
{
    struct image image;
    if (!artwork_render(artwork, columns * ACROSS, rows * DOWN, &image))
        return NULL;
    struct block *blocks = calloc((size_t)columns * (size_t)rows, sizeof *blocks);
    for (int i = 0; blocks && i < columns * rows; i++)
        blocks[i] = fit_block(&image, i % columns, i / columns);
    image_free(&image);
    return blocks;
}

static void put(struct canvas *canvas, int index, int x, int y, struct block block, uint32_t style)
{
    if (!canvas_covers(canvas, x, y, index))
        canvas_put(canvas, x, y, block.character,
                   (struct pen){COLOUR(block.ink & 0xffffff, 0), COLOUR(block.paper & 0xffffff, 0),
                                style});
}

static struct block mixed(struct block block, uint32_t colour, double amount)
{
    return (struct block){block.character, rgb_mix(block.ink, colour, amount),
                          rgb_mix(block.paper, colour, amount),
                          rgb_mix(block.mean, colour, amount)};
}

enum part {
    PART_FIRST,
    PART_INNER,
    PART_LAST
};

static enum part part_at(int place, int length)
{
    if (place == length - 1)
        return PART_LAST;
    return place == 0 ? PART_FIRST : PART_INNER;
}

/* A rim or a gap takes one of a cell's two colours, and leaves it its mean for the other. */
static struct block dress(const struct sprite *sprite, struct block block, struct rect cells, int x,
                          int y)
{
    static const wchar_t rims[3][4] = {L"▗▄▖", L"▐ ▌", L"▝▀▘"};
    enum part across = part_at(x, cells.width);
    enum part down = part_at(y, cells.height);
    if (sprite->tint)
        block = mixed(block, sprite->tint, MARKS_TINT);
    if (sprite->rim && (across != PART_INNER || down != PART_INNER)) {
        block = (struct block){(uint32_t)rims[down][across], block.mean, sprite->rim, block.mean};
    } else if (sprite->gap > 0 && (across == PART_LAST || down == PART_LAST)) {
        uint32_t gap = rgb_mix(block.mean, sprite->backdrop, sprite->gap);
        if (across == PART_LAST)
            block = (struct block){down == PART_LAST ? L'▘' : L'▌', block.mean, gap, block.mean};
        else
            block = (struct block){L'▂', gap, block.mean, block.mean};
    }
    if (sprite->faded > 0)
        block = mixed(block, sprite->backdrop, sprite->faded);
    return block;
}

uint32_t blocks_lettering(const wchar_t *text, int scale, int x, int half)
{
    bool has_top = x >= 0 && half >= 0 && font_has_dot(text, x / scale, half / scale);
    bool has_bottom = x >= 0 && half >= -1 && font_has_dot(text, x / scale, (half + 1) / scale);
    return half_block(has_top, has_bottom);
}

static void paint_figure(struct canvas *canvas, int index)
{
    const struct sprite *sprite = &canvas->placements[index].sprite;
    struct rect cells = canvas->placements[index].cells;
    int columns = font_dot_columns(sprite->figure);
    int scale = max_int(1, cells.width / (columns + 1));
    int left = (cells.width - scale * columns) / 2;
    int top = 2 * cells.height - scale * FONT_DOT_ROWS;
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++) {
            uint32_t block = blocks_lettering(sprite->figure, scale, x - left, 2 * y - top);
            if (!canvas_covers(canvas, cells.x + x, cells.y + y, index))
                canvas_put(canvas, cells.x + x, cells.y + y, block,
                           (struct pen){sprite->ink, sprite->backdrop, 0});
        }
    }
}

static void paint_number(struct canvas *canvas, int index, struct rect cells, uint32_t beneath)
{
    int number = canvas->placements[index].sprite.number;
    struct block block = {.ink = MARKS_LIGHT, .paper = rgb_mix(beneath, MARKS_DARK, 0.75)};
    wchar_t text[FONT_MOST_CHARACTERS + 1];
    swprintf(text, COUNT_OF(text), L"%d", number);
    if (cells.height < LARGE_NUMBER_ROWS) {
        for (int x = 0; text[x]; x++) {
            block.character = (uint32_t)text[x];
            put(canvas, index, cells.x + x, cells.y, block, 0);
        }
        return;
    }
    for (int x = 0; x < font_dot_columns(text) + 2; x++) {
        for (int y = 0; y < DIGITS_HEIGHT; y++) {
            block.character = blocks_lettering(text, 1, x - 1, 2 * y - 1);
            put(canvas, index, cells.x + x, cells.y + y, block, 0);
        }
        const struct glyph *below = canvas_glyph(canvas, cells.x + x, cells.y + DIGITS_HEIGHT);
        if (below)
            put(canvas, index, cells.x + x, cells.y + DIGITS_HEIGHT,
                (struct block){L'▀', block.paper, below->pen.paper, 0}, 0);
    }
}

static void paint_sign(struct canvas *canvas, int index, struct rect cells)
{
    const struct sprite *sprite = &canvas->placements[index].sprite;
    int reach = cells.height >= LARGE_SIGN_ROWS ? 1 : 0;
    struct block block = {.ink = marks_sign_ink(sprite), .paper = marks_sign_paper(sprite)};
    for (int y = -reach; y <= reach; y++) {
        for (int x = -1 - 2 * reach; x <= 1 + 2 * reach; x++) {
            block.character = x == 0 && y == 0 ? sprite->sign : ' ';
            put(canvas, index, cells.x + (cells.width - 1) / 2 + x,
                cells.y + (cells.height - 1) / 2 + y, block, STYLE_BOLD);
        }
    }
}

static void paint_placement(struct canvas *canvas, int index, struct rendering *rendering)
{
    const struct sprite *sprite = &canvas->placements[index].sprite;
    struct rect cells = canvas->placements[index].cells;
    if (!rendering->blocks)
        rendering->blocks = fit_blocks(&sprite->artwork, rendering->columns, rendering->rows);
    if (!rendering->blocks)
        return;
    int first = sprite->piece / sprite->columns * cells.height * rendering->columns +
                sprite->piece % sprite->columns * cells.width;
    cells.x += cells.width * sprite->shift_x / 100;
    cells.y += cells.height * sprite->shift_y / 100;
    for (int y = 0; y < cells.height; y++)
        for (int x = 0; x < cells.width; x++)
            put(canvas, index, cells.x + x, cells.y + y,
                dress(sprite, rendering->blocks[first + y * rendering->columns + x], cells, x, y),
                0);
    if (sprite->number)
        paint_number(canvas, index, cells, rendering->blocks[first].mean);
    if (sprite->sign)
        paint_sign(canvas, index, cells);
}

/* With too few colours for a picture, only what stands out from the artwork's ground shows. Each
 * cell has two pixels, or without half blocks takes the lower one. A faded shape is shaded. */
static void paint_shape(struct canvas *canvas, int index, struct image *image)
{
    const float least_contrast = 0.2F;
    const struct sprite *sprite = &canvas->placements[index].sprite;
    struct rect cells = canvas->placements[index].cells;
    uint32_t shade = canvas->look.repertoire == REPERTOIRE_ASCII ? ':' : L'░';
    if (!image->pixels && !artwork_render(&sprite->artwork, cells.width, 2 * cells.height, image))
        return;
    for (int i = 0; i < image->width * image->height; i++) {
        int x = cells.x + i % image->width;
        int half = 2 * cells.y + i / image->width;
        uint32_t rgb = image->pixels[i];
        uint32_t colour = COLOUR(rgb, rgb_to_basic(rgb));
        if (canvas_covers(canvas, x, half / 2, index) ||
            rgb_difference(rgb, sprite->artwork.ground) < least_contrast)
            continue;
        if (sprite->faded > 0)
            canvas_put(canvas, x, half / 2, shade, (struct pen){colour, COLOUR_KEEP, 0});
        else if (look_has_half_blocks(canvas->look))
            canvas_pixel(canvas, x, half, colour);
        else if (half % 2)
            canvas_put(canvas, x, half / 2, ' ', (struct pen){COLOUR(0, 0), colour, STYLE_FILLED});
    }
}

void blocks_finish_frame(struct canvas *canvas)
{
    /* What the back end draws covers no sprite. */
    canvas->layer = 0;
    for (int i = 0; i < canvas->placement_count; i++) {
        struct rendering *rendering = canvas_rendering(canvas, i);
        if (!rendering || canvas->placements[i].is_in_pixels)
            continue;
        if (canvas->placements[i].sprite.figure[0])
            paint_figure(canvas, i);
        else if (canvas->placements[i].sprite.artwork.ground && !look_has_pictures(canvas->look))
            paint_shape(canvas, i, &rendering->image);
        else
            paint_placement(canvas, i, rendering);
    }
    canvas_sweep_renderings(canvas);
}
