/* What the two back ends for real pixels share: one frame's work, and how cells are grouped. */
#ifndef TERM_GRAPHICS_PIXELS_H
#define TERM_GRAPHICS_PIXELS_H

#include "base/text.h"
#include "term/canvas/canvas.h"

/* Each is a bit, so that they make sets. */
enum protocol {
    PROTOCOL_NONE = 0,
    PROTOCOL_KITTY = 1 << 0,
    PROTOCOL_SIXEL = 1 << 1
};

struct graphics {
    enum protocol protocol;
    int cell_width, cell_height; /* in pixels */
    int most_pixels;             /* a larger picture stays in characters */
};

/* A back end takes the sprites that it can show now, and leaves the others to characters. */
struct pixel_frame {
    struct canvas *canvas;
    struct graphics graphics;
    int room;          /* about so many bytes may be sent */
    bool is_line_fast; /* enough for photos in all their colours */
    bool is_hurried;   /* the processor is scarcer than the line */
    bool is_quiet;     /* no key is likely to be kept waiting by a large picture */

    struct text out;       /* to send after the characters */
    bool is_unfinished;    /* a later frame will take more */
    bool has_more_colours; /* a later frame will improve on what this one shows */
    bool has_sent_pixels;
};

/* Whether the placement of that index can ever be in pixels. */
bool pixels_can_show(const struct pixel_frame *frame, int index);

/* Whether there is time now to paint a picture of this size. If not, the frame is unfinished. */
bool pixels_have_time(struct pixel_frame *frame, int width, int height);

/* The placement's sprite, with the backdrop exactly as the cells round it show that colour. */
struct sprite pixels_sprite(const struct pixel_frame *frame, int index);

/* Where the piece of that placement lies in its whole picture, in pixels. */
struct rect pixels_piece(const struct pixel_frame *frame, int index);

/* Takes the first rectangle out of the `marked` cells of a grid: as wide as it can be and then as
 * tall, within `most`'s width and height. False when none is marked. */
bool pixels_take_rect(bool *marked, int width, int height, struct rect most, struct rect *rect);

void pixels_move_cursor(struct pixel_frame *frame, int x, int y);

#endif
