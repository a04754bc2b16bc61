#include "term/graphics/marks.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "picture/image/colour.h"

#include <math.h>
#include <wchar.h>
#include <wctype.h>

/* With round corners. */
struct box {
    double left, top, width, height, radius;
};

static uint64_t mix_text(uint64_t key, const wchar_t *text)
{
    for (; *text; text++)
        key = rng_mix(key) ^ (uint64_t)*text;
    return key;
}

uint64_t marks_key(const struct sprite *sprite)
{
    const uint64_t parts[] = {(uint64_t)lround(100 * sprite->gap),
                              (uint64_t)lround(100 * sprite->faded),
                              mix_text(sprite->ink, sprite->figure),
                              (uint64_t)sprite->figure_room,
                              sprite->face,
                              sprite->tint,
                              sprite->rim,
                              sprite->has_cursor,
                              sprite->has_low_label,
                              sprite->brackets,
                              mix_text(sprite->label.colour, sprite->label.text),
                              mix_text(sprite->sign.colour, sprite->sign.text),
                              (uint64_t)sprite->window.x << 32 | (uint64_t)sprite->window.y,
                              (uint64_t)sprite->window.width << 32 |
                                  (uint64_t)sprite->window.height};
    uint64_t key = sprite->backdrop;
    uint64_t any = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        key = rng_mix(key) ^ parts[i];
        any |= parts[i];
    }
    return any ? rng_mix(key) | 1 : 0;
}

struct rect marks_window(const struct sprite *sprite, int width, int height)
{
    struct rect window = sprite->window;
    int across = max_int(1, (window.width * width + WINDOW_UNITS / 2) / WINDOW_UNITS);
    int down = max_int(1, (window.height * height + WINDOW_UNITS / 2) / WINDOW_UNITS);
    return (struct rect){
        min_int((window.x * width + WINDOW_UNITS / 2) / WINDOW_UNITS, width - across),
        min_int((window.y * height + WINDOW_UNITS / 2) / WINDOW_UNITS, height - down), across,
        down};
}

/* `amount` is cut to lie between 0 and 1. */
static void cover(uint32_t *pixel, uint32_t colour, double amount)
{
    if (amount <= 0)
        return;
    if (amount >= 1) {
        *pixel = colour & 0xffffff;
        return;
    }
    double opacity = amount + (1 - amount) * (255 - (*pixel >> 24)) / 255;
    *pixel =
        (uint32_t)lround(255 * (1 - opacity)) << 24 | rgb_mix(*pixel, colour, amount / opacity);
}

/* How far inside the box the middle of a pixel is; negative outside. */
static double depth_in(const struct box *box, int x, int y)
{
    double across = fabs(x + 0.5 - box->left - box->width / 2) - box->width / 2 + box->radius;
    double down = fabs(y + 0.5 - box->top - box->height / 2) - box->height / 2 + box->radius;
    if (across > 0 && down > 0)
        return box->radius - hypot(across, down);
    return box->radius - (across > down ? across : down);
}

static void fill_box(struct image *image, struct box box, uint32_t colour, double amount)
{
    int right = min_int(image->width, (int)(box.left + box.width) + 1);
    int bottom = min_int(image->height, (int)(box.top + box.height) + 1);
    for (int y = max_int(0, (int)box.top); y < bottom; y++)
        for (int x = max_int(0, (int)box.left); x < right; x++)
            cover(image_pixel(image, x, y), colour, amount * fmin(1, depth_in(&box, x, y) + 0.5));
}

/* Writes the text in the middle of the box, with digits `height` pixels tall. */
static bool letter(struct image *image, struct box box, const wchar_t *text, double height,
                   uint32_t colour)
{
    struct rect place = {(int)box.left, (int)box.top, (int)box.width, (int)box.height};
    struct rect shown = rect_overlap(place, (struct rect){0, 0, image->width, image->height});
    struct image mask;
    if (!image_create(&mask, place.width, place.height))
        return false;
    bool painted = font_paint(&mask, text, height);
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            cover(image_pixel(image, x, y), colour,
                  (*image_pixel(&mask, x - place.x, y - place.y) & 0xff) / 255.0);
    image_free(&mask);
    return painted;
}

static struct box grown(struct box box, double by)
{
    return (struct box){box.left - by, box.top - by, box.width + 2 * by, box.height + 2 * by,
                        fmax(0, box.radius + by)};
}

/* It stands in a corner. `size` is the height of a digit. */
static bool paint_badge(struct image *image, const struct badge *badge, double size, bool is_right,
                        bool is_low)
{
    if (!badge->text[0])
        return true;
    int side = min_int(image->width, image->height);
    int margin = side / 20;
    double height = round(1.35 * size);
    double width = fmax(height, round(size * (font_width(badge->text) + 0.35)));
    struct box patch = {margin + is_right * (image->width - 2 * margin - width),
                        margin + is_low * (image->height - 2 * margin - height), width, height,
                        height / (badge->colour ? 2 : 3)};
    if (!badge->colour) {
        fill_box(image, patch, MARKS_DARK, 0.8);
        return letter(image, patch, badge->text, size, MARKS_LIGHT);
    }
    fill_box(image, grown(patch, 1 + side / 80.0), MARKS_DARK, 1);
    fill_box(image, patch, badge->colour, 1);
    return letter(image, patch, badge->text, 0.95 * size, MARKS_DARK);
}

static bool paint_figure(struct image *image, const struct sprite *sprite, struct box face)
{
    double height = fmin(0.94 * face.height, face.width / font_width(sprite->figure));
    if (sprite->face) {
        fill_box(image, face, rgb_mix(sprite->face, MARKS_DARK, MARKS_EDGE), 1);
        face.height -= fmax(2, round(face.height / 16));
        fill_box(image, face, sprite->face, 1);
        /* A small tile gives more of itself to its figure. */
        height = fmin(0.4 * face.height + 6,
                      0.74 * face.width / (sprite->figure_room * font_width(L"0")));
    }
    return letter(image, face, sprite->figure, height, sprite->ink);
}

static void paint_window(struct image *image, const struct sprite *sprite)
{
    const double line = 2;
    struct rect window = marks_window(sprite, image->width, image->height);
    struct box box = {window.x, window.y, window.width, window.height, 0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            double depth = depth_in(&box, x, y);
            if (depth < 0)
                cover(image_pixel(image, x, y), sprite->backdrop, MARKS_SHADE);
            else if (depth < line)
                cover(image_pixel(image, x, y), MARKS_LIGHT, 1);
        }
    }
}

/* How far a pixel lies within the reach of the corners' brackets; negative outside it. */
static double depth_in_corner(const struct image *image, int x, int y)
{
    int across = min_int(x, image->width - 1 - x);
    int down = min_int(y, image->height - 1 - y);
    return round(0.3 * min_int(image->width, image->height)) - max_int(across, down) - 0.5;
}

/* Paints a pixel that lies `depth` inside the sprite's outline. A dark line inside each mark keeps
 * it plain on a face of its own colour. */
static void paint_rings(struct image *image, const struct sprite *sprite, int x, int y,
                        double depth)
{
    uint32_t *pixel = image_pixel(image, x, y);
    double rim = round(2 + min_int(image->width, image->height) / 24.0);
    double line = round(0.3 * rim);
    double edge = fmin(1, depth + 0.5);
    if (sprite->rim) {
        double width = sprite->has_cursor ? 2 * rim - line : rim;
        cover(pixel, MARKS_DARK, fmin(edge, width + line + 0.5 - depth));
        cover(pixel, sprite->rim, fmin(edge, width + 0.5 - depth));
    }
    if (sprite->has_cursor) {
        cover(pixel, MARKS_DARK, fmin(edge, (sprite->rim ? rim : 2 * rim - line) + 0.5 - depth));
        cover(pixel, MARKS_LIGHT, fmin(edge, (sprite->rim ? rim - line : rim) + 0.5 - depth));
    }
    if (sprite->brackets) {
        double reach = fmin(rim + line - depth, depth_in_corner(image, x, y)) + 0.5;
        cover(pixel, MARKS_DARK, fmin(edge, reach + line));
        cover(pixel, sprite->brackets, fmin(edge, reach));
    }
}

static void paint_edges(struct image *image, const struct sprite *sprite, struct box face,
                        struct box outer)
{
    bool has_rings = sprite->rim || sprite->has_cursor || sprite->brackets;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t *pixel = image_pixel(image, x, y);
            if (sprite->tint)
                cover(pixel, sprite->tint, MARKS_TINT);
            cover(pixel, sprite->backdrop, sprite->faded);
            cover(pixel, sprite->backdrop, 0.5 - depth_in(&face, x, y));
            if (has_rings)
                paint_rings(image, sprite, x, y, depth_in(&outer, x, y));
        }
    }
}

bool marks_paint(const struct sprite *sprite, int gap_width, struct image *image)
{
    if (!marks_key(sprite))
        return true;
    int side = min_int(image->width, image->height);
    int gap = (int)lround(sprite->gap * clamp_int(side / 12, 1, gap_width));
    struct box face = {0, 0, image->width - gap, image->height - gap,
                       sprite->gap * fmin(side / 7.0, 2 * gap_width)};
    struct box outer = face;
    /* A piece has its gap on the right and below. A whole tile has it all round, and its rim fills
     * that too. */
    if (sprite->columns * sprite->rows == 1) {
        face.left = face.top = floor(gap / 2.0);
        outer = (struct box){0, 0, image->width, image->height, face.radius + face.left};
    }
    /* A tile stands back from its brackets. */
    if (sprite->brackets && !sprite->rim)
        face = grown(outer, -round(side / 7.0));
    if (sprite->figure[0] && !paint_figure(image, sprite, face))
        return false;
    if (sprite->window.width > 0)
        paint_window(image, sprite);
    else
        paint_edges(image, sprite, face, outer);
    double label = fmax(side / 7.0, clamp_int((side + 2) / 4, 8, 12));
    /* Small letters are not as tall as digits, and a coloured label is meant to be seen first. */
    if (sprite->label.colour || iswlower((wint_t)sprite->label.text[0]))
        label *= 1.25;
    return paint_badge(image, &sprite->label, label, false, sprite->has_low_label) &&
           paint_badge(image, &sprite->sign, fmax(side / 5.5, 11), true, !sprite->has_low_label);
}
