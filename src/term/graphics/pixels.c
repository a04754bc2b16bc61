#include "term/graphics/pixels.h"

#include "picture/image/colour.h"
#include "term/graphics/marks.h"

#include <string.h>

/* A picture that is painted and encoded in about five milliseconds. */
enum {
    QUICK_PIXELS = 40000
};

bool pixels_can_show(const struct pixel_frame *frame, int index)
{
    const struct placed_sprite *placed = &frame->canvas->placements[index];
    struct rect cells = placed->cells;
    struct rect piece = pixels_piece(frame, index);
    int64_t size =
        (int64_t)piece.width * piece.height * placed->sprite.columns * placed->sprite.rows;
    /* In a single row, the terminal's own characters are as large as a figure could be. */
    if (placed->sprite.figure[0] && cells.height == 1)
        return false;
    /* An image on the bottom row would scroll the screen. */
    return cells.x >= 0 && cells.y >= 0 && cells.x + cells.width <= frame->canvas->width &&
           cells.y + cells.height < frame->canvas->height && size > 0 &&
           size <= frame->graphics.most_pixels &&
           (!artwork_is_blank(&placed->sprite.artwork) || marks_key(&placed->sprite));
}

bool pixels_have_time(struct pixel_frame *frame, int width, int height)
{
    if (frame->is_quiet || width * height <= QUICK_PIXELS)
        return true;
    frame->is_unfinished = true;
    return false;
}

struct sprite pixels_sprite(const struct pixel_frame *frame, int index)
{
    struct sprite sprite = frame->canvas->placements[index].sprite;
    if (frame->canvas->look.depth == DEPTH_256)
        sprite.backdrop = xterm_to_rgb(rgb_to_xterm(sprite.backdrop));
    return sprite;
}

struct rect pixels_piece(const struct pixel_frame *frame, int index)
{
    const struct placed_sprite *placed = &frame->canvas->placements[index];
    int width = placed->cells.width * frame->graphics.cell_width;
    int height = placed->cells.height * frame->graphics.cell_height;
    return (struct rect){placed->sprite.piece % placed->sprite.columns * width,
                         placed->sprite.piece / placed->sprite.columns * height, width, height};
}

bool pixels_take_rect(bool *marked, int width, int height, struct rect most, struct rect *rect)
{
    bool *row = memchr(marked, true, (size_t)width * (size_t)height);
    if (!row)
        return false;
    *rect = (struct rect){(int)(row - marked) % width, (int)(row - marked) / width, 1, 0};
    while (rect->width < most.width && rect->x + rect->width < width && row[rect->width])
        rect->width++;
    do {
        memset(row, false, (size_t)rect->width);
        rect->height++;
        if (rect->y + rect->height == height)
            break;
        row += width;
    } while (rect->height < most.height && !memchr(row, false, (size_t)rect->width));
    return true;
}

void pixels_move_cursor(struct pixel_frame *frame, int x, int y)
{
    text_addf(&frame->out, "\033[%d;%dH", y + 1, x + 1);
}
