#include "term/graphics/kitty.h"

#include "base/array.h"
#include "base/numbers.h"
#include "term/graphics/marks.h"

#include <stdlib.h>
#include <string.h>

struct kitty_placement {
    struct {
        int image;
        int layer;
        struct rect source, place; /* in pixels, of the image and of the screen */
    } view;
    int id; /* 0 until it is sent, and again once a newer placement has taken it over */
};

/* What a sprite needs of one image. */
struct layer {
    int image;
    struct rect source;
};

static bool add_placement(struct kitty_placements *list, struct kitty_placement placement)
{
    struct kitty_placement *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = placement;
    return true;
}

/* The part of `source` that falls on `part`, when all of it falls on `whole`. */
static struct rect part_of(struct rect source, struct rect whole, struct rect part)
{
    return (struct rect){source.x + (part.x - whole.x) * source.width / whole.width,
                         source.y + (part.y - whole.y) * source.height / whole.height,
                         part.width * source.width / whole.width,
                         part.height * source.height / whole.height};
}

/* Images lie over text, so they are cut round whatever covers the sprite. */
static bool place_uncovered(const struct pixel_frame *frame, int index,
                            const struct layer layers[2], struct kitty_placements *wanted)
{
    const struct placed_sprite *placed = &frame->canvas->placements[index];
    int across = frame->graphics.cell_width;
    int down = frame->graphics.cell_height;
    struct rect whole = pixels_piece(frame, index);
    whole.x = max_int(0, placed->cells.x * across + whole.width * placed->sprite.shift_x / 100);
    whole.y = max_int(0, placed->cells.y * down + whole.height * placed->sprite.shift_y / 100);
    const struct rect cells = {whole.x / across, whole.y / down,
                               placed->cells.width + (whole.x % across > 0),
                               placed->cells.height + (whole.y % down > 0)};
    bool *is_open = calloc((size_t)cells.width * (size_t)cells.height, sizeof *is_open);
    bool is_sound = is_open != NULL;
    for (int i = 0; is_sound && i < cells.width * cells.height; i++)
        is_open[i] = !canvas_covers(frame->canvas, cells.x + i % cells.width,
                                    cells.y + i / cells.width, index);
    for (struct rect open;
         is_sound && pixels_take_rect(is_open, cells.width, cells.height, cells, &open);) {
        struct rect part = rect_overlap(
            whole, (struct rect){(cells.x + open.x) * across, (cells.y + open.y) * down,
                                 open.width * across, open.height * down});
        for (int i = 0; i < 2 && layers[i].image && is_sound; i++)
            is_sound = add_placement(
                wanted,
                (struct kitty_placement){
                    .view = {layers[i].image, i, part_of(layers[i].source, whole, part), part}});
    }
    free(is_open);
    return is_sound;
}

/* False while an image is missing. */
static bool find_layers(struct kitty_images *images, struct pixel_frame *frame, int index,
                        struct layer layers[2])
{
    struct sprite marks = pixels_sprite(frame, index);
    struct sprite picture = sprite_of(marks.artwork);
    struct rect piece = pixels_piece(frame, index);
    int width = marks.columns * piece.width;
    int height = marks.rows * piece.height;
    bool is_whole = marks.columns * marks.rows == 1;
    const struct kitty_image *larger =
        is_whole && !marks_key(&marks) && !marks.shift_x && !marks.shift_y
            ? kitty_images_larger(images, &marks.artwork, width, height)
            : NULL;
    if (larger) {
        layers[0] =
            (struct layer){larger->id, {0, 0, larger->subject.width, larger->subject.height}};
        return true;
    }
    /* A face has its gap painted in, which saves a placement for each tile of a board. */
    if (is_whole && marks.gap > 0) {
        picture.gap = marks.gap;
        picture.backdrop = marks.backdrop;
    }
    marks.artwork = (struct artwork){0};
    layers[0] = (struct layer){kitty_images_need(images, frame, &picture, width, height), piece};
    if (!layers[0].image || marks_key(&marks) == marks_key(&picture))
        return layers[0].image;
    layers[1] = (struct layer){kitty_images_need(images, frame, &marks, piece.width, piece.height),
                               {0, 0, piece.width, piece.height}};
    return layers[1].image;
}

static void send_placement(struct pixel_frame *frame, const struct kitty_placement *placement)
{
    struct rect source = placement->view.source;
    struct rect place = placement->view.place;
    int across = frame->graphics.cell_width;
    int down = frame->graphics.cell_height;
    bool is_scaled = source.width != place.width || source.height != place.height;
    const int values[] = {source.x,
                          source.y,
                          source.width,
                          source.height,
                          place.x % across,
                          place.y % down,
                          is_scaled * place.width / across,
                          is_scaled * place.height / down,
                          placement->view.layer};
    pixels_move_cursor(frame, place.x / across, place.y / down);
    text_addf(&frame->out, "\033_Ga=p,i=%d,p=%d", placement->view.image, placement->id);
    for (int i = 0; i < COUNT_OF(values); i++)
        if (values[i])
            text_addf(&frame->out, ",%c=%d", "xywhXYcrz"[i], values[i]);
    text_addf(&frame->out, ",C=1,q=2\033\\");
}

/* Takes the id of a shown placement that is the same, or with `may_move`, of the same image. */
static int take_over(struct kitty_placements *shown, const struct kitty_placement *wanted,
                     bool may_move)
{
    for (int i = 0; i < shown->count; i++) {
        struct kitty_placement *old = &shown->items[i];
        int id = old->id;
        if (id && old->view.image == wanted->view.image &&
            (may_move || memcmp(&old->view, &wanted->view, sizeof old->view) == 0)) {
            old->id = 0;
            return id;
        }
    }
    return 0;
}

static void send_changes(struct kitty *kitty, struct pixel_frame *frame,
                         struct kitty_placements *wanted)
{
    for (int i = 0; i < wanted->count; i++)
        wanted->items[i].id = take_over(&kitty->shown, &wanted->items[i], false);
    for (int i = 0; i < wanted->count; i++) {
        struct kitty_placement *placement = &wanted->items[i];
        if (placement->id)
            continue;
        placement->id = take_over(&kitty->shown, placement, true);
        placement->id = placement->id ? placement->id : ++kitty->last_placement_id;
        kitty_images_interrupt(&kitty->images, &frame->out);
        send_placement(frame, placement);
    }
    for (int i = 0; i < kitty->shown.count; i++) {
        const struct kitty_placement *old = &kitty->shown.items[i];
        if (!old->id)
            continue;
        kitty_images_interrupt(&kitty->images, &frame->out);
        text_addf(&frame->out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", old->view.image, old->id);
    }
}

void kitty_plan(struct kitty *kitty, struct pixel_frame *frame)
{
    struct kitty_placements wanted = {0};
    for (int i = 0; i < frame->canvas->placement_count; i++) {
        struct layer layers[2] = {0};
        frame->canvas->placements[i].is_in_pixels = pixels_can_show(frame, i) &&
                                                    find_layers(&kitty->images, frame, i, layers) &&
                                                    place_uncovered(frame, i, layers, &wanted);
    }
    send_changes(kitty, frame, &wanted);
    free(kitty->shown.items);
    kitty->shown = wanted;
    kitty_images_go_on(&kitty->images, frame);
}

void kitty_clear(struct kitty *kitty, struct text *out)
{
    /* An image takes its placements with it. */
    kitty_images_delete_all(&kitty->images, out);
    free(kitty->shown.items);
    kitty->shown = (struct kitty_placements){0};
}
