#include "term/graphics/blocks.h"

#include "base/numbers.h"
#include "base/text.h"
#include "picture/image/colour.h"
#include "term/graphics/digits.h"
#include "term/graphics/marks.h"

enum {
    LARGE_NUMBER_ROWS = 10, /* of the sprite */
    LARGE_SIGN_ROWS = 7
};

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

/* A rim or a gap takes one of a cell's two colours, and leaves it its mean for the other. */
static struct block dress(const struct sprite *sprite, struct block block, struct rect cells, int x,
                          int y)
{
    static const wchar_t rims[3][4] = {L"▗▄▖", L"▐ ▌", L"▝▀▘"};
    int across = x == cells.width - 1 ? 2 : x > 0;
    int down = y == cells.height - 1 ? 2 : y > 0;
    if (sprite->tint)
        block = mixed(block, sprite->tint, MARKS_TINT);
    if (sprite->rim && (across != 1 || down != 1)) {
        block = (struct block){(uint32_t)rims[down][across], block.mean, sprite->rim, block.mean};
    } else if (sprite->gap > 0 && (across == 2 || down == 2)) {
        uint32_t gap = rgb_mix(block.mean, sprite->backdrop, sprite->gap);
        block = across == 2 ? (struct block){down == 2 ? L'▘' : L'▌', block.mean, gap, block.mean}
                            : (struct block){L'▂', gap, block.mean, block.mean};
    }
    return sprite->faded > 0 ? mixed(block, sprite->backdrop, sprite->faded) : block;
}

static void paint_number(struct canvas *canvas, int index, struct rect cells, uint32_t beneath)
{
    int number = canvas->placements[index].sprite.number;
    struct block block = {.ink = MARKS_LIGHT, .paper = rgb_mix(beneath, MARKS_DARK, 0.75)};
    char text[12];
    text_format(text, sizeof text, "%d", number);
    for (int x = 0; text[x] && cells.height < LARGE_NUMBER_ROWS; x++) {
        block.character = (uint32_t)text[x];
        put(canvas, index, cells.x + x, cells.y, block, 0);
    }
    for (int y = 0; y <= DIGITS_HEIGHT && cells.height >= LARGE_NUMBER_ROWS; y++) {
        for (int x = 0; x < digits_width(number) + 2; x++) {
            const struct glyph *shown = canvas_glyph(canvas, cells.x + x, cells.y + y);
            block.character = digits_character(number, x - 1, y, true);
            if (shown)
                put(canvas, index, cells.x + x, cells.y + y,
                    y < DIGITS_HEIGHT ? block
                                      : (struct block){L'▀', block.paper, shown->pen.paper, 0},
                    0);
        }
    }
}

static void paint_sign(struct canvas *canvas, int index, struct rect cells)
{
    const struct sprite *sprite = &canvas->placements[index].sprite;
    int reach = cells.height >= LARGE_SIGN_ROWS;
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

void blocks_finish_frame(struct canvas *canvas)
{
    /* What the back end draws covers no sprite. */
    canvas->layer = 0;
    for (int i = 0; i < canvas->placement_count; i++) {
        struct rendering *rendering = canvas_rendering(canvas, i);
        if (rendering && !canvas->placements[i].is_in_pixels)
            paint_placement(canvas, i, rendering);
    }
    renderings_sweep(&canvas->renderings);
}
