#include "term/graphics/kitty_images.h"

#include "base/numbers.h"
#include "picture/image/png_writer.h"
#include "term/graphics/marks.h"

#include <stdlib.h>

enum {
    PART_BYTES = 3072, /* the protocol's 4096 in base 64 */
    MOST_HELD_PIXELS = 16 << 20,
};

static bool paint_subject(const struct pixel_frame *frame, const struct sprite *sprite, int width,
                          int height, struct image *image)
{
    bool is_clear = artwork_is_blank(&sprite->artwork);
    if (is_clear ? !image_create(image, width, height)
                 : !artwork_render(&sprite->artwork, width, height, image))
        return false;
    for (int i = 0; is_clear && i < width * height; i++)
        image->pixels[i] = 0xff000000 | sprite->backdrop;
    return !marks_key(sprite) || marks_paint(sprite, frame->graphics.cell_width / 2, image);
}

static bool encode(struct text *png, const struct pixel_frame *frame, const struct sprite *sprite,
                   int width, int height)
{
    struct image image;
    struct indexed_image indexed;
    /* The palette would be most of a small image. */
    int colours = artwork_is_blank(&sprite->artwork) ? 16 : 24 + width * height / 700;
    bool is_sound = paint_subject(frame, sprite, width, height, &image) &&
                    quantise(&image, min_int(colours, MOST_INDEXED_COLOURS), &indexed);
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
            oldest = images->held[i].last_wanted < images->held[oldest].last_wanted ? i : oldest;
        }
        bool has_place = images->count < KITTY_MOST_IMAGES;
        if ((has_place && pixels < MOST_HELD_PIXELS) ||
            images->held[oldest].last_wanted >= images->frame_number - 1)
            return has_place;
        delete_image(images, oldest, out);
    }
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
        images->held[images->count++] = images->underway;
        images->png_sent = 0;
        text_free(&images->png);
    }
}

static bool is_wanted_again(struct kitty_image *image, const struct kitty_subject *subject,
                            int64_t frame_number)
{
    const struct kitty_subject *own = &image->subject;
    bool is_same = own->marks == subject->marks && own->width == subject->width &&
                   own->height == subject->height &&
                   artworks_equal(&own->artwork, &subject->artwork);
    image->last_wanted = is_same ? frame_number : image->last_wanted;
    return is_same;
}

int kitty_images_need(struct kitty_images *images, struct pixel_frame *frame,
                      const struct sprite *sprite, int width, int height)
{
    const struct kitty_subject subject = {sprite->artwork, marks_key(sprite), width, height};
    for (int i = 0; i < images->count; i++)
        if (is_wanted_again(&images->held[i], &subject, images->frame_number))
            return images->held[i].id;
    if (images->png.length > 0 || frame->out.length >= frame->room) {
        is_wanted_again(&images->underway, &subject, images->frame_number);
        frame->is_unfinished = true;
        return 0;
    }
    bool is_picture = !artwork_is_blank(&sprite->artwork);
    if ((is_picture && !pixels_have_time(frame, width, height)) || !make_room(images, &frame->out))
        return 0;
    if (!encode(&images->png, frame, sprite, width, height)) {
        text_free(&images->png);
        return 0;
    }
    images->underway = (struct kitty_image){subject, ++images->last_id, images->frame_number};
    if (images->png.length > frame->room / 2) {
        frame->is_unfinished = true;
        return 0;
    }
    send_parts(images, frame, INT_MAX);
    return images->last_id;
}

const struct kitty_image *kitty_images_larger(struct kitty_images *images,
                                              const struct artwork *artwork, int width, int height)
{
    const double most_stretch = 1.08;
    for (struct kitty_image *image = images->held; image < images->held + images->count; image++) {
        double across = (double)image->subject.width / width;
        double down = (double)image->subject.height / height;
        if (artworks_equal(&image->subject.artwork, artwork) && !image->subject.marks &&
            across > 1 && across <= 2 && across <= most_stretch * down &&
            down <= most_stretch * across) {
            image->last_wanted = images->frame_number;
            return image;
        }
    }
    return NULL;
}

void kitty_images_interrupt(struct kitty_images *images, struct text *out)
{
    if (images->png_sent == 0)
        return;
    text_addf(out, "\033_Gq=2,m=0;\033\\\033_Ga=d,d=I,i=%d,q=2\033\\", images->underway.id);
    images->png_sent = 0;
}

void kitty_images_go_on(struct kitty_images *images, struct pixel_frame *frame)
{
    if (images->png.length > 0 && images->underway.last_wanted == images->frame_number) {
        send_parts(images, frame, frame->room);
    } else {
        kitty_images_interrupt(images, &frame->out);
        text_free(&images->png);
    }
    images->frame_number++;
}

void kitty_images_delete_all(struct kitty_images *images, struct text *out)
{
    kitty_images_interrupt(images, out);
    text_free(&images->png);
    while (images->count > 0)
        delete_image(images, 0, out);
}
