#include "term/graphics/marks.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/rng.h"

#include "picture/image/colour.h"

#include <math.h>

#include <wchar.h>

/* With round corners. */
struct box {
    double left, top, width, height, radius;
};

uint64_t marks_key(const struct sprite *sprite)
{
    const uint64_t parts[] = {(uint64_t)lround(100 * sprite->gap),
                              (uint64_t)lround(100 * sprite->faded),
                              sprite->tint,
                              sprite->rim,
                              (uint64_t)sprite->number,
                              sprite->sign,
                              sprite->ink,
                              (uint64_t)sprite->figure[0] << 32 |
                                  (uint64_t)sprite->figure[1] << 16 | (uint64_t)sprite->figure[2]};
    uint64_t key = sprite->backdrop;
    uint64_t any = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        key = rng_mix(key) ^ parts[i];
        any |= parts[i];
    }
    return any ? rng_mix(key) | 1 : 0;
}

/* `amount` is cut to lie between 0 and 1. */
static void cover(uint32_t *pixel, uint32_t colour, double amount)
{
    if (amount <= 0)
        return;
    if (amount > 1)
        amount = 1;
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

static bool paint_number(struct image *image, int number, int margin)
{
    wchar_t text[FONT_MOST_CHARACTERS + 1];
    swprintf(text, COUNT_OF(text), L"%d", number);
    double size = fmax(10, min_int(image->width, image->height) / 7.0);
    double height = round(1.5 * size);
    struct box badge = {margin, margin, fmax(height, size * (font_width(text) + 0.5)), height,
                        height / 3};
    fill_box(image, badge, MARKS_DARK, 0.7);
    return letter(image, badge, text, size, MARKS_LIGHT);
}

static bool paint_sign(struct image *image, const struct sprite *sprite, struct box face)
{
    int radius = max_int(7, (int)fmin(face.width, face.height) / 5);
    int x = (int)face.width / 2;
    int y = (int)face.height / 2;
    struct box disc = {x - radius, y - radius, 2 * radius, 2 * radius, radius};
    struct box outline = {disc.left - 2, disc.top - 2, disc.width + 4, disc.height + 4, radius + 2};
    fill_box(image, outline, marks_sign_ink(sprite), 1);
    fill_box(image, disc, marks_sign_paper(sprite), 1);
    return letter(image, disc, (wchar_t[]){(wchar_t)sprite->sign, 0}, 1.25 * radius,
                  marks_sign_ink(sprite));
}

bool marks_paint(const struct sprite *sprite, int gap_width, struct image *image)
{
    if (!marks_key(sprite))
        return true;
    int side = min_int(image->width, image->height);
    int gap = (int)lround(sprite->gap * clamp_int(side / 12, 1, gap_width));
    int rim = max_int(3, side / 16);
    const struct box face = {0, 0, image->width - gap, image->height - gap,
                             sprite->gap * fmin(side / 7.0, 2 * gap_width)};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t *pixel = image_pixel(image, x, y);
            double depth = depth_in(&face, x, y);
            if (sprite->tint)
                cover(pixel, sprite->tint, MARKS_TINT);
            if (sprite->rim) {
                /* A dark line inside it keeps the rim plain on a picture of its own colour. */
                cover(pixel, MARKS_DARK, 1.4 * rim + 0.5 - depth);
                cover(pixel, sprite->rim, rim + 0.5 - depth);
            }
            cover(pixel, sprite->backdrop, 0.5 - depth);
            cover(pixel, sprite->backdrop, sprite->faded);
        }
    }
    if (sprite->figure[0]) {
        double height = fmin(0.94 * face.height, face.width / font_width(sprite->figure));
        if (!letter(image, face, sprite->figure, height, sprite->ink))
            return false;
    }
    if (sprite->number && !paint_number(image, sprite->number, max_int(2, side / 24)))
        return false;
    return !sprite->sign || paint_sign(image, sprite, face);
}
