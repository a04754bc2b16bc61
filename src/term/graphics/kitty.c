#include "term/graphics/kitty.h"

#include "base/array.h"
#include "base/numbers.h"
#include "picture/image/indexed.h"
#include "term/graphics/marks.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    PART_BYTES = 3072, /* the protocol's 4096 in base 64 */
    MOST_HELD_PIXELS = 16 << 20,
    BAND_PIXELS = 25000, /* of full colour are scaled and encoded between two looks at the keys */
};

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

static bool paint_subject(const struct pixel_frame *frame, const struct sprite *sprite, int width,
                          int height, struct image *image)
{
    if (artwork_is_blank(&sprite->artwork)) {
        if (!image_create(image, width, height))
            return false;
        for (int i = 0; i < width * height; i++)
            image->pixels[i] = 0xff000000 | sprite->backdrop;
    } else if (!artwork_render(&sprite->artwork, width, height, image)) {
        return false;
    }
    return marks_paint(sprite, frame->graphics.cell_width / 2, image);
}

static bool encode(struct text *png, const struct pixel_frame *frame, const struct sprite *sprite,
                   int width, int height)
{
    struct image image;
    struct indexed_image indexed;
    /* A small image gets few colours, or the palette would be most of it. */
    int colours = artwork_is_blank(&sprite->artwork) ? 16 : 24 + width * height / 700;
    bool is_sound = paint_subject(frame, sprite, width, height, &image);
    if (is_sound)
        is_sound = quantise(&image, min_int(colours, MOST_INDEXED_COLOURS), &indexed);
    image_free(&image);
    if (!is_sound)
        return false;
    is_sound = indexed_image_to_png(png, &indexed);
    indexed_image_free(&indexed);
    return is_sound;
}

static void delete_image(struct kitty_images *images, int at, struct text *out)
{
    text_addf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", images->held[at].id);
    images->held[at] = images->held[--images->count];
}

/* What the last frame wanted may still be placed, and so stays. */
static bool make_room(struct kitty_images *images, struct text *out)
{
    for (;;) {
        int oldest = 0;
        int64_t pixels = 0;
        for (int i = 0; i < images->count; i++) {
            pixels += (int64_t)images->held[i].subject.width * images->held[i].subject.height;
            if (images->held[i].last_wanted < images->held[oldest].last_wanted)
                oldest = i;
        }
        bool has_place = images->count < KITTY_MOST_IMAGES;
        if ((has_place && pixels < MOST_HELD_PIXELS) ||
            images->held[oldest].last_wanted >= images->frame_number - 1)
            return has_place;
        delete_image(images, oldest, out);
    }
}

/* Breaks off the image that is underway, so that other commands can be sent. It starts again. */
static void interrupt_image(struct kitty_images *images, struct text *out)
{
    if (images->png_sent == 0)
        return;
    text_addf(out, "\033_Gq=2,m=0;\033\\\033_Ga=d,d=I,i=%d,q=2\033\\", images->underway.id);
    images->png_sent = 0;
}

static void drop_image(struct kitty_images *images, struct text *out)
{
    interrupt_image(images, out);
    text_free(&images->png);
    png_writer_free(&images->writer);
    images->underway = (struct kitty_image){0};
}

static void send_parts(struct kitty_images *images, struct pixel_frame *frame, int room)
{
    while (images->png_sent < images->png.length && frame->out.length < room) {
        int count = min_int(PART_BYTES, images->png.length - images->png_sent);
        text_addf(&frame->out, "\033_G");
        if (images->png_sent == 0)
            text_addf(&frame->out, "a=t,f=100,i=%d,", images->underway.id);
        text_addf(&frame->out, "q=2,m=%d;", images->png_sent + count < images->png.length);
        text_add_base64(&frame->out, (const uint8_t *)images->png.data + images->png_sent, count);
        text_addf(&frame->out, "\033\\");
        images->png_sent += count;
    }
    if (images->png_sent == images->png.length) {
        assert(images->count < KITTY_MOST_IMAGES);
        images->held[images->count++] = images->underway;
        images->png_sent = 0;
        drop_image(images, &frame->out);
    }
}

static bool same_subject(const struct kitty_subject *a, const struct kitty_subject *b)
{
    return a->marks == b->marks && a->width == b->width && a->height == b->height &&
           a->is_full_colour == b->is_full_colour && artworks_equal(&a->artwork, &b->artwork);
}

/* Returns its id, or 0 if the terminal does not hold it. */
static int find_image(struct kitty_images *images, const struct kitty_subject *subject)
{
    for (int i = 0; i < images->count; i++) {
        if (same_subject(&images->held[i].subject, subject)) {
            images->held[i].last_wanted = images->frame_number;
            return images->held[i].id;
        }
    }
    return 0;
}

/* The same for a photo in full colour, which is wished for if it is not there. */
static int find_full_colour(struct kitty_images *images, struct kitty_subject subject)
{
    if (!subject.artwork.photo.pixels || subject.marks)
        return 0;
    subject.is_full_colour = true;
    int id = find_image(images, &subject);
    if (!id && images->wish.width == 0)
        images->wish = subject;
    return id;
}

/* Returns the image's id, having sent it if there was room, or 0 if it is not there yet. */
static int need_image(struct kitty_images *images, struct pixel_frame *frame,
                      const struct sprite *sprite, int width, int height)
{
    const struct kitty_subject subject = {sprite->artwork, marks_key(sprite), width, height, false};
    int id = find_full_colour(images, subject);
    if (!id)
        id = find_image(images, &subject);
    if (id)
        return id;
    /* Full colour gives way to whatever is missing. */
    if (images->underway.subject.is_full_colour)
        drop_image(images, &frame->out);
    if (images->underway.id || frame->out.length >= frame->room) {
        if (same_subject(&images->underway.subject, &subject))
            images->underway.last_wanted = images->frame_number;
        frame->is_unfinished = true;
        return 0;
    }
    if (!artwork_is_blank(&sprite->artwork) && !pixels_have_time(frame, width, height))
        return 0;
    if (!make_room(images, &frame->out))
        return 0;
    if (!encode(&images->png, frame, sprite, width, height)) {
        text_free(&images->png);
        return 0;
    }
    images->last_id++;
    images->underway = (struct kitty_image){subject, images->last_id, images->frame_number};
    if (images->png.length > frame->room / 2) {
        frame->is_unfinished = true;
        return 0;
    }
    send_parts(images, frame, INT_MAX);
    return images->last_id;
}

/* Finds the same picture a little larger, which the terminal can scale down. May return NULL. */
static const struct kitty_image *find_larger_image(const struct kitty_images *images,
                                                   const struct artwork *artwork, int width,
                                                   int height)
{
    const double most_stretch = 1.08;
    for (const struct kitty_image *image = images->held; image < images->held + images->count;
         image++) {
        double across = (double)image->subject.width / width;
        double down = (double)image->subject.height / height;
        if (artworks_equal(&image->subject.artwork, artwork) && !image->subject.marks &&
            across > 1 && across <= 2 && across <= most_stretch * down &&
            down <= most_stretch * across)
            return image;
    }
    return NULL;
}

static bool encode_band(struct kitty_images *images)
{
    const struct kitty_subject *wish = &images->wish;
    int first = images->writer.rows_written;
    int rows = min_int(BAND_PIXELS / wish->width + 1, wish->height - first);
    struct image band;
    if (!image_fit_crop(&wish->artwork.photo, wish->artwork.crop,
                        (struct extent){wish->width, wish->height}, first, rows, &band))
        return false;
    bool is_added = png_writer_add(&images->writer, &images->png, &band, wish->height);
    image_free(&band);
    return is_added;
}

/* Takes one short step: it encodes a band, or else sends some parts. False if it cannot go on. */
static bool go_on_with_wish(struct kitty_images *images, struct pixel_frame *frame)
{
    if (!images->underway.id) {
        if (!make_room(images, &frame->out))
            return false;
        images->underway =
            (struct kitty_image){images->wish, ++images->last_id, images->frame_number};
    }
    if (images->writer.rows_written == images->wish.height) {
        send_parts(images, frame, frame->room / 2);
    } else if (!encode_band(images)) {
        drop_image(images, &frame->out);
        return false;
    }
    return true;
}

/* Ends a frame by sending more of the image that is underway, if it is still wanted. */
static void go_on_with_image(struct kitty_images *images, struct pixel_frame *frame)
{
    struct kitty_image *underway = &images->underway;
    if (same_subject(&underway->subject, &images->wish))
        underway->last_wanted = images->frame_number;
    if (underway->last_wanted != images->frame_number)
        drop_image(images, &frame->out);
    if (underway->id && !underway->subject.is_full_colour) {
        send_parts(images, frame, frame->room);
    } else if (images->wish.width > 0) {
        /* What this frame sends may yet show the line to be fast. */
        frame->has_more_colours = frame->is_line_fast || frame->out.length > 0;
        if (frame->is_line_fast && frame->is_quiet && frame->out.length == 0)
            frame->has_more_colours = go_on_with_wish(images, frame);
    }
    images->wish = (struct kitty_subject){0};
    images->frame_number++;
}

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
    /* A sprite that has slid off the grid reaches into one more column or row. */
    const struct rect cells = {whole.x / across, whole.y / down,
                               (whole.x % across + whole.width + across - 1) / across,
                               (whole.y % down + whole.height + down - 1) / down};
    bool *is_open = calloc((size_t)cells.width * (size_t)cells.height, sizeof *is_open);
    if (!is_open)
        return false;
    for (int i = 0; i < cells.width * cells.height; i++)
        is_open[i] = !canvas_covers(frame->canvas, cells.x + i % cells.width,
                                    cells.y + i / cells.width, index);
    bool is_sound = true;
    struct rect open;
    while (is_sound && pixels_take_rect(is_open, cells.width, cells.height, cells, &open)) {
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

/* Finds the picture, and the marks to lay over it if any. Returns false if it cannot be shown. */
static bool find_layers(struct kitty_images *images, struct pixel_frame *frame, int index,
                        struct layer layers[2])
{
    struct sprite marks = pixels_sprite(frame, index);
    struct sprite picture = sprite_of(marks.artwork);
    struct rect piece = pixels_piece(frame, index);
    int width = marks.columns * piece.width;
    int height = marks.rows * piece.height;
    bool is_whole = marks.columns * marks.rows == 1;
    const struct kitty_image *larger = NULL;
    if (is_whole && !marks_key(&marks) && !marks.shift_x && !marks.shift_y)
        larger = find_larger_image(images, &marks.artwork, width, height);
    if (larger) {
        struct rect all = {0, 0, larger->subject.width, larger->subject.height};
        layers[0] = (struct layer){need_image(images, frame, &picture, all.width, all.height), all};
        return layers[0].image != 0;
    }
    if (artwork_is_blank(&marks.artwork))
        picture = marks;
    /* A face has its gap painted in, which saves a placement for each tile of a board. */
    if (is_whole && marks.gap > 0) {
        picture.gap = marks.gap;
        picture.backdrop = marks.backdrop;
    }
    marks.artwork = (struct artwork){0};
    layers[0] = (struct layer){need_image(images, frame, &picture, width, height), piece};
    if (!layers[0].image || marks_key(&marks) == marks_key(&picture))
        return layers[0].image != 0;
    layers[1] = (struct layer){need_image(images, frame, &marks, piece.width, piece.height),
                               {0, 0, piece.width, piece.height}};
    /* Marks that are on their way are not worth showing the picture in blocks meanwhile. */
    return layers[1].image != 0 || frame->is_unfinished;
}

static void send_placement(struct pixel_frame *frame, const struct kitty_placement *placement)
{
    struct rect source = placement->view.source;
    struct rect place = placement->view.place;
    int across = frame->graphics.cell_width;
    int down = frame->graphics.cell_height;
    bool is_scaled = source.width != place.width || source.height != place.height;
    const struct {
        char key;
        int value;
    } controls[] = {
        {'x', source.x},
        {'y', source.y},
        {'w', source.width},
        {'h', source.height},
        {'X', place.x % across},
        {'Y', place.y % down},
        {'c', is_scaled ? place.width / across : 0},
        {'r', is_scaled ? place.height / down : 0},
        {'z', placement->view.layer},
    };
    pixels_move_cursor(frame, place.x / across, place.y / down);
    text_addf(&frame->out, "\033_Ga=p,i=%d,p=%d", placement->view.image, placement->id);
    for (int i = 0; i < COUNT_OF(controls); i++)
        if (controls[i].value)
            text_addf(&frame->out, ",%c=%d", controls[i].key, controls[i].value);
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
        if (!placement->id)
            placement->id = ++kitty->last_placement_id;
        interrupt_image(&kitty->images, &frame->out);
        send_placement(frame, placement);
    }
    for (int i = 0; i < kitty->shown.count; i++) {
        const struct kitty_placement *old = &kitty->shown.items[i];
        if (!old->id)
            continue;
        interrupt_image(&kitty->images, &frame->out);
        text_addf(&frame->out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", old->view.image, old->id);
    }
}

void kitty_plan(struct kitty *kitty, struct pixel_frame *frame)
{
    struct kitty_placements wanted = {0};
    for (int i = 0; i < frame->canvas->placement_count; i++) {
        struct layer layers[2] = {0};
        if (pixels_can_show(frame, i) && find_layers(&kitty->images, frame, i, layers))
            frame->canvas->placements[i].is_in_pixels = place_uncovered(frame, i, layers, &wanted);
    }
    send_changes(kitty, frame, &wanted);
    free(kitty->shown.items);
    kitty->shown = wanted;
    go_on_with_image(&kitty->images, frame);
}

void kitty_make_way(struct kitty *kitty, struct text *out)
{
    interrupt_image(&kitty->images, out);
}

void kitty_clear(struct kitty *kitty, struct text *out)
{
    drop_image(&kitty->images, out);
    /* An image takes its placements with it. */
    while (kitty->images.count > 0)
        delete_image(&kitty->images, 0, out);
    free(kitty->shown.items);
    kitty->shown = (struct kitty_placements){0};
}
