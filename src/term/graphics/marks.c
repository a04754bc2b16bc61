#include "term/graphics/marks.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/text.h"
#include "picture/image/colour.h"
#include "picture/paint/figures.h"

#include <assert.h>
#include <math.h>
#include <string.h>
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
                              sprite->sign};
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

/* `path` is drawn with a round pen, on the square of that side and middle. */
static bool stroke(struct image *image, const char *path, int x, int y, int side, uint32_t colour)
{
    const struct figure figures[] = {LINE(WHITE, 14, path), END};
    struct image mask;
    if (!image_create(&mask, side, side))
        return false;
    bool painted = paint(&mask, figures, side, BRUSH_FINE);
    for (int row = 0; row < side && painted; row++) {
        for (int column = 0; column < side; column++) {
            int left = x - side / 2 + column;
            int top = y - side / 2 + row;
            if (left >= 0 && left < image->width && top >= 0 && top < image->height)
                cover(image_pixel(image, left, top), colour,
                      (*image_pixel(&mask, column, row) & 0xff) / 255.0);
        }
    }
    image_free(&mask);
    return painted;
}

static bool paint_number(struct image *image, int number, int margin)
{
    static const char *const digits[] = {
        "M 50 14 C 24 14 24 86 50 86 C 76 86 76 14 50 14",
        "M 37 27 L 54 14 L 54 86",
        "M 31 29 C 34 7 72 9 68 35 C 66 50 44 66 31 86 L 70 86",
        "M 32 22 C 50 2 86 30 48 48 C 90 58 60 104 30 78",
        "M 61 86 L 61 14 L 27 66 L 73 66",
        "M 67 14 L 37 14 L 34 46 C 78 30 84 106 31 80",
        "M 63 15 C 22 14 22 86 50 86 C 78 86 76 28 33 54",
        "M 30 14 L 70 14 L 43 86",
        "M 50 47 C 26 42 28 14 50 14 C 72 14 74 42 50 47 C 22 52 24 86 50 86 C 76 86 78 52 50 47",
        "M 37 85 C 78 86 78 14 50 14 C 22 14 24 72 67 46",
    };
    char text[12];
    int side = max_int(11, min_int(image->width, image->height) / 6);
    int pitch = side * 2 / 3;
    int height = side * 4 / 3;
    int length = (int)strlen(text_format(text, sizeof text, "%d", number));
    int width = max_int(height, length * pitch + side / 2);
    fill_box(image, (struct box){margin, margin, width, height, height / 3.0}, MARKS_DARK, 0.7);
    int x = margin + (width - (length - 1) * pitch) / 2;
    for (int i = 0; i < length; i++)
        if (!stroke(image, digits[text[i] - '0'], x + i * pitch, margin + height / 2, side,
                    MARKS_LIGHT))
            return false;
    return true;
}

static bool paint_sign(struct image *image, const struct sprite *sprite, struct box face)
{
    static const wchar_t signs[] = L"↑↓←→×";
    static const char *const paths[] = {
        "M 50 84 L 50 16 M 22 44 L 50 16 L 78 44", "M 50 16 L 50 84 M 22 56 L 50 84 L 78 56",
        "M 84 50 L 16 50 M 44 22 L 16 50 L 44 78", "M 16 50 L 84 50 M 56 22 L 84 50 L 56 78",
        "M 24 24 L 76 76 M 76 24 L 24 76"};
    const wchar_t *sign = wcschr(signs, (wchar_t)sprite->sign);
    assert(sign && *sign);
    int radius = max_int(7, (int)fmin(face.width, face.height) / 5);
    int x = (int)face.width / 2;
    int y = (int)face.height / 2;
    struct box disc = {x - radius, y - radius, 2 * radius, 2 * radius, radius};
    struct box outline = {disc.left - 2, disc.top - 2, disc.width + 4, disc.height + 4, radius + 2};
    fill_box(image, outline, marks_sign_ink(sprite), 1);
    fill_box(image, disc, marks_sign_paper(sprite), 1);
    return stroke(image, paths[sign - signs], x, y, radius * 3 / 4 * 2, marks_sign_ink(sprite));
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
    if (sprite->number && !paint_number(image, sprite->number, max_int(2, side / 24)))
        return false;
    return !sprite->sign || paint_sign(image, sprite, face);
}
