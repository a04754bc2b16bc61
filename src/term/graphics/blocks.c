#include "term/graphics/blocks.h"

#include "base/array.h"
#include "base/numbers.h"

#include "picture/image/colour.h"
#include "term/graphics/marks.h"
#include "term/graphics/slab.h"

#include <stdlib.h>
#include <wchar.h>

enum {
    ACROSS = 4,
    DOWN = 8,
    SAMPLES = ACROSS * DOWN,
    /* A shape has to take this much off the squared error. Plain cells are cheaper to send. */
    LEAST_GAIN = 3000,
    LARGE_BADGE_ROWS = 10, /* of the sprite */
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
    static const wchar_t cursors[3][4] = {L"▛▀▜", L"▌ ▐", L"▙▄▟"};
    enum part across = part_at(x, cells.width);
    enum part down = part_at(y, cells.height);
    /* Two rows would be all rim, so they have only its sides. */
    enum part rim_row = cells.height > 2 ? down : PART_INNER;
    if (sprite->tint)
        block = mixed(block, sprite->tint, MARKS_TINT);
    if (sprite->faded > 0)
        block = mixed(block, sprite->backdrop, sprite->faded);
    if (sprite->window.width > 0 &&
        !rect_contains(marks_window(sprite, cells.width, cells.height), x, y))
        block = mixed(block, sprite->backdrop, MARKS_SHADE);
    bool is_edge = across != PART_INNER || rim_row != PART_INNER;
    /* The cursor takes both colours, or it would not show beside a white face. */
    if (is_edge && sprite->has_cursor)
        return (struct block){(uint32_t)cursors[rim_row][across], MARKS_LIGHT, MARKS_DARK,
                              block.mean};
    if (is_edge && sprite->rim)
        return (struct block){(uint32_t)rims[rim_row][across], block.mean, sprite->rim, block.mean};
    if (sprite->gap == 0 || (across != PART_LAST && down != PART_LAST))
        return block;
    uint32_t gap = rgb_mix(block.mean, sprite->backdrop, sprite->gap);
    if (across == PART_LAST)
        return (struct block){down == PART_LAST ? L'▘' : L'▌', block.mean, gap, block.mean};
    return (struct block){L'▂', gap, block.mean, block.mean};
}

/* The text's dots are `scale` cells wide, and its top is counted in half cells. */
static void put_dots(struct canvas *canvas, const wchar_t *text, int scale, int left, int top,
                     uint32_t ink)
{
    int width = scale * font_dot_columns(text);
    for (int half = -(top % 2); half < scale * FONT_DOT_ROWS; half += 2) {
        for (int x = 0; x < width; x++) {
            bool has_top = half >= 0 && font_has_dot(text, x / scale, half / scale);
            bool has_bottom = font_has_dot(text, x / scale, (half + 1) / scale);
            canvas_put(canvas, left + x, (top + half) / 2, half_block(has_top, has_bottom),
                       (struct pen){ink, COLOUR_KEEP, 0});
        }
    }
}

static void put_characters(struct canvas *canvas, int x, int y, const wchar_t *text, struct pen pen)
{
    for (int i = 0; text[i]; i++)
        canvas_put(canvas, x + i, y, (uint32_t)text[i], pen);
}

static struct pen badge_pen(const struct badge *badge)
{
    if (badge->colour)
        return (struct pen){MARKS_DARK, badge->colour, STYLE_BOLD};
    return (struct pen){MARKS_LIGHT, MARKS_DARK, 0};
}

/* The sign ends just before `right` in row `y`. On a large picture its patch is larger. */
static void put_sign(struct canvas *canvas, const struct sprite *sprite, struct rect cells,
                     int right, int y)
{
    const struct badge *sign = &sprite->sign;
    int length = (int)wcslen(sign->text);
    if (length == 0)
        return;
    int down = cells.height >= LARGE_BADGE_ROWS && !sprite->face ? 1 : 0;
    int across = cells.width >= 8 ? 1 + down : 0;
    struct rect patch = {right - length - 2 * across, y - 2 * down, length + 2 * across,
                         1 + 2 * down};
    canvas_fill(canvas, patch, ' ', badge_pen(sign));
    put_characters(canvas, patch.x + across, patch.y + down, sign->text, badge_pen(sign));
}

static void put_brackets(struct canvas *canvas, struct rect frame, struct pen pen)
{
    int right = frame.x + frame.width - 1;
    for (int row = 0; row < frame.height; row++) {
        static const wchar_t *const sides[] = {L"┏┓", L"┃┃", L"┗┛"};
        const wchar_t *pair = frame.height == 1 ? L"[]" : sides[part_at(row, frame.height)];
        canvas_put(canvas, frame.x, frame.y + row, (uint32_t)pair[0], pen);
        canvas_put(canvas, right, frame.y + row, (uint32_t)pair[1], pen);
    }
}

/* In dots if they fit `room`, whose rows are half cells, and else in characters. */
static void paint_figure(struct canvas *canvas, const struct sprite *sprite, struct rect cells,
                         struct rect room)
{
    int columns = font_dot_columns(sprite->figure);
    int most_columns = max_int(columns, sprite->figure_room * (font_dot_columns(L"0") + 1) - 1);
    int scale = min_int(room.width / most_columns, room.height / FONT_DOT_ROWS);
    int top_step = look_has_half_blocks(canvas->look) ? 1 : 2;
    scale -= scale % top_step;
    if (scale > 0) {
        int top = room.y + (room.height - scale * FONT_DOT_ROWS + 1) / 2;
        put_dots(canvas, sprite->figure, scale, room.x + (room.width - scale * columns) / 2,
                 top - top % top_step, sprite->ink);
    } else {
        put_characters(canvas, cells.x + (cells.width - (int)wcslen(sprite->figure) + 1) / 2,
                       cells.y + slab_text_row(cells.height), sprite->figure,
                       (struct pen){sprite->ink, COLOUR_KEEP, STYLE_BOLD});
    }
}

/* A plain face needs no pictures, and shows in any terminal. Its marks keep to its lower edge and
 * its gaps. */
static void paint_plain_tile(struct canvas *canvas, const struct sprite *sprite, struct rect cells)
{
    struct rect rect = {cells.x, cells.y, cells.width - 1, cells.height};
    int bottom = rect.y + rect.height - 1;
    uint32_t face = sprite->face;
    /* Rows of one line have no gap between them. */
    if (rect.height == 1 && rect.y % 2)
        face = COLOUR(rgb_mix(face, MARKS_DARK, 0.16), colour_basic(face));
    uint32_t edge = COLOUR(rgb_mix(face, MARKS_DARK, MARKS_EDGE), colour_basic(face));
    /* Without colours, a tile that has faded has no frame. */
    if (canvas->look.depth > DEPTH_NONE || colour_basic(face) != 0)
        draw_slab(canvas, (struct slab){rect, face, sprite->rim ? sprite->rim : edge, false,
                                        sprite->rim != 0});
    int above = rect.height % 2 || canvas->look.depth == DEPTH_NONE ? 2 : 1;
    paint_figure(
        canvas, sprite, rect,
        (struct rect){rect.x + 1, 2 * rect.y + above, rect.width - 2, 2 * rect.height - above - 2});
    if (sprite->brackets)
        put_brackets(canvas, (struct rect){rect.x - 1, rect.y, rect.width + 2, rect.height},
                     (struct pen){sprite->brackets, sprite->backdrop, STYLE_BOLD});
    /* With colours but no half blocks, the last of an even number of rows is all gap. */
    if (canvas->look.depth > DEPTH_NONE && !look_has_half_blocks(canvas->look) &&
        rect.height % 2 == 0 && rect.height > 2)
        bottom--;
    int overhang = rect.height == 1 ? 1 : 0;
    put_characters(canvas, rect.x - overhang, bottom, sprite->label.text,
                   badge_pen(&sprite->label));
    put_sign(canvas, sprite, cells, rect.x + rect.width + overhang, bottom);
}

/* Only digits are easy to read in so few dots, so whatever comes before them stays as it is. */
static void paint_label(struct canvas *canvas, const struct badge *label, struct rect cells)
{
    struct pen pen = badge_pen(label);
    const wchar_t *digits = wcspbrk(label->text, L"0123456789");
    if (cells.height < LARGE_BADGE_ROWS || !digits) {
        put_characters(canvas, cells.x, cells.y, label->text, pen);
        return;
    }
    int indent = digits == label->text ? 1 : 3;
    struct rect patch = {cells.x, cells.y, indent + font_dot_columns(digits) + 1,
                         FONT_DOT_ROWS / 2 + 1};
    canvas_fill(canvas, patch, ' ', pen);
    canvas_fill(canvas, (struct rect){patch.x, patch.y + patch.height, patch.width, 1}, L'▀',
                (struct pen){pen.paper, COLOUR_KEEP, 0});
    put_dots(canvas, digits, 1, cells.x + indent, 2 * cells.y + 1, pen.ink);
    if (digits > label->text)
        canvas_put(canvas, cells.x + 1, cells.y + 1, (uint32_t)label->text[0], pen);
}

/* `blocks` are those of the whole picture, or NULL for none. */
static void paint_picture(struct canvas *canvas, const struct sprite *sprite, struct rect cells,
                          const struct block *blocks)
{
    const struct block bare = {' ', sprite->backdrop, sprite->backdrop, sprite->backdrop};
    int columns = sprite->columns * cells.width;
    int first = sprite->piece / sprite->columns * cells.height * columns +
                sprite->piece % sprite->columns * cells.width;
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++) {
            struct block block =
                dress(sprite, blocks ? blocks[first + y * columns + x] : bare, cells, x, y);
            canvas_put(canvas, cells.x + x, cells.y + y, block.character,
                       (struct pen){COLOUR(block.ink & 0xffffff, 0),
                                    COLOUR(block.paper & 0xffffff, 0), 0});
        }
    }
    /* A large piece has them twice as thick. */
    for (int i = 0; sprite->brackets && i <= cells.height / LARGE_BADGE_ROWS; i++)
        put_brackets(canvas, (struct rect){cells.x + i, cells.y, cells.width - 2 * i, cells.height},
                     (struct pen){MARKS_DARK, sprite->brackets, STYLE_BOLD});
    paint_label(canvas, &sprite->label, cells);
    put_sign(canvas, sprite, cells, cells.x + cells.width, cells.y + cells.height - 1);
}

/* With too few colours for a picture, only what stands out from the artwork's ground shows. Each
 * cell has two pixels, or without half blocks takes the lower one. A faded shape is shaded. */
static void paint_shape(struct canvas *canvas, const struct sprite *sprite, struct rect cells,
                        struct image *image)
{
    const float least_contrast = 0.2F;
    uint32_t shade = canvas->look.repertoire == REPERTOIRE_ASCII ? ':' : L'░';
    if (!image->pixels && !artwork_render(&sprite->artwork, cells.width, 2 * cells.height, image))
        return;
    for (int i = 0; i < image->width * image->height; i++) {
        int x = cells.x + i % image->width;
        int half = 2 * cells.y + i / image->width;
        uint32_t rgb = image->pixels[i];
        uint32_t colour = COLOUR(rgb, rgb_to_basic(rgb));
        if (rgb_difference(rgb, sprite->artwork.ground) < least_contrast)
            continue;
        if (sprite->faded > 0)
            canvas_put(canvas, x, half / 2, shade, (struct pen){colour, COLOUR_KEEP, 0});
        else if (look_has_half_blocks(canvas->look))
            canvas_pixel(canvas, x, half, colour);
        else if (half % 2)
            canvas_put(canvas, x, half / 2, ' ', (struct pen){COLOUR(0, 0), colour, STYLE_FILLED});
    }
}

static void paint_placement(struct canvas *canvas, int index, struct rendering *rendering)
{
    const struct sprite *sprite = &canvas->placements[index].sprite;
    struct rect cells = canvas->placements[index].cells;
    cells.x += cells.width * sprite->shift_x / 100;
    cells.y += cells.height * sprite->shift_y / 100;
    /* What was drawn after the sprite was placed stays on top of it. */
    canvas->layer = (uint16_t)index;
    if (sprite->face) {
        paint_plain_tile(canvas, sprite, cells);
    } else if (sprite->figure[0]) {
        canvas_fill(canvas, cells, ' ', (struct pen){sprite->ink, sprite->backdrop, 0});
        paint_figure(canvas, sprite, cells,
                     (struct rect){cells.x, 2 * cells.y, cells.width, 2 * cells.height});
    } else if (artwork_is_blank(&sprite->artwork) && sprite->brackets) {
        put_brackets(canvas, (struct rect){cells.x - 1, cells.y, cells.width + 1, cells.height},
                     (struct pen){sprite->brackets, COLOUR_KEEP, STYLE_BOLD});
    } else if (sprite->artwork.ground && !look_has_pictures(canvas->look)) {
        paint_shape(canvas, sprite, cells, &rendering->image);
    } else {
        if (!rendering->blocks)
            rendering->blocks = fit_blocks(&sprite->artwork, rendering->columns, rendering->rows);
        paint_picture(canvas, sprite, cells, rendering->blocks);
    }
}

void blocks_finish_frame(struct canvas *canvas)
{
    for (int i = 0; i < canvas->placement_count; i++) {
        struct rendering *rendering = canvas_rendering(canvas, i);
        if (rendering && !canvas->placements[i].is_in_pixels)
            paint_placement(canvas, i, rendering);
    }
    canvas_sweep_renderings(canvas);
}
