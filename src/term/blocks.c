#include "term/blocks.h"

#include "base/numbers.h"
#include "picture/colour.h"

/* COLOUR_KEEP where the sprite lets what is beneath show. */
static uint32_t dress(const struct sprite *sprite, uint32_t rgb, int x, int y, int width,
                      int height)
{
    const double tint_strength = 0.7;
    bool is_gap = x == width - 1 || y == height - 1;
    bool is_rim = min_int(x, y) == 0 || x == width - 2 || y == height - 2;
    double shown = (1 - sprite->faded) * (is_gap ? 1 - sprite->gap : 1);
    if (sprite->tint)
        rgb = rgb_mix(rgb, sprite->tint, tint_strength);
    else if (sprite->rim && is_rim)
        rgb = sprite->rim & 0xffffff;
    if (shown <= 0)
        return COLOUR_KEEP;
    return COLOUR(shown < 1 ? rgb_mix(sprite->backdrop, rgb, shown) : rgb, 0);
}

void blocks_paint(struct canvas *canvas, int index)
{
    const struct placed_sprite *placed = &canvas->placements[index];
    const struct sprite *sprite = &placed->sprite;
    int width = placed->cells.width;
    int height = 2 * placed->cells.height;
    const struct image *image = renderings_get(&canvas->renderings, &sprite->artwork,
                                               sprite->columns * width, sprite->rows * height);
    int left = placed->cells.x + width * sprite->shift_x / 100;
    int top = 2 * placed->cells.y + height * sprite->shift_y / 100;
    for (int y = 0; image && y < height; y++) {
        const uint32_t *row = image_pixel(image, sprite->piece % sprite->columns * width,
                                          sprite->piece / sprite->columns * height + y);
        for (int x = 0; x < width; x++) {
            uint32_t colour = dress(sprite, row[x], x, y, width, height);
            if (colour != COLOUR_KEEP && !canvas_covers(canvas, left + x, (top + y) / 2, index))
                canvas_pixel(canvas, left + x, top + y, colour);
        }
    }
}
