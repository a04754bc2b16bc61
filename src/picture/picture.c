#include "picture/picture.h"

#include "base/numbers.h"
#include "picture/paint/figures.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define CROP_PREFIX "crop:"

struct artwork artwork_built_in(const char *name)
{
    for (int i = 0; i < SCENE_COUNT; i++)
        if (strcmp(scenes[i].name, name) == 0)
            return (struct artwork){.scene = &scenes[i]};
    return (struct artwork){0};
}

bool picture_is_built_in(const char *name)
{
    return artwork_built_in(name).scene || strcmp(name, PICTURE_NUMBERS) == 0;
}

/* Reads a number that may be negative, and the character that has to follow it. */
static bool read_field(const char **cursor, int low, int high, char end, int *value)
{
    bool is_negative = **cursor == '-';
    uint64_t size;
    if (is_negative)
        (*cursor)++;
    if (!text_read_number(cursor, (uint64_t)high, &size) || **cursor != end)
        return false;
    (*cursor)++;
    *value = is_negative ? -(int)size : (int)size;
    return *value >= low;
}

const char *picture_path(const char *name, struct crop *crop)
{
    if (text_starts_with(name, CROP_PREFIX)) {
        const char *cursor = name + strlen(CROP_PREFIX);
        if (read_field(&cursor, 0, CROP_MOST_ZOOM, ',', &crop->zoom) &&
            read_field(&cursor, -CROP_EDGE, CROP_EDGE, ',', &crop->across) &&
            read_field(&cursor, -CROP_EDGE, CROP_EDGE, ':', &crop->down))
            return cursor;
    }
    *crop = (struct crop){0};
    return name;
}

bool picture_read(struct picture *picture, struct decode_request request, struct problem *problem)
{
    static atomic_uint photos_read;
    struct crop crop = request.crop;
    char resolved[PATH_MAX];
    char prefix[32] = "";
    *picture = (struct picture){.name = PICTURE_NUMBERS};
    const char *path = realpath(request.path, resolved) ? resolved : request.path;
    if (!crops_equal(crop, (struct crop){0}))
        text_format(prefix, sizeof prefix, CROP_PREFIX "%d,%d,%d:", crop.zoom, crop.across,
                    crop.down);
    if (strlen(prefix) + strlen(path) >= sizeof picture->name)
        return REFUSE(problem, 0, "%s", strerror(ENAMETOOLONG));
    if (!decode_file(request, &picture->artwork.photo, problem))
        return false;
    /* The decoder has zoomed in. A board of another shape still has to lean the same way. */
    picture->artwork.crop = (struct crop){0, crop.across, crop.down};
    picture->artwork.serial = ++photos_read;
    text_format(picture->name, sizeof picture->name, "%s%s", prefix, path);
    return true;
}

bool picture_open(struct picture *picture, const char *name, struct problem *problem)
{
    if (picture_is_built_in(name)) {
        *picture = (struct picture){.artwork = artwork_built_in(name)};
        text_format(picture->name, sizeof picture->name, "%s", name);
        return true;
    }
    struct decode_request request = {.side = PHOTO_SIDE};
    request.path = picture_path(name, &request.crop);
    return picture_read(picture, request, problem);
}

bool picture_copy(struct picture *copy, const struct picture *picture)
{
    const struct image *photo = &picture->artwork.photo;
    *copy = *picture;
    if (!photo->pixels)
        return true;
    if (!image_create(&copy->artwork.photo, photo->width, photo->height)) {
        *copy = (struct picture){.name = PICTURE_NUMBERS};
        return false;
    }
    memcpy(copy->artwork.photo.pixels, photo->pixels,
           (size_t)photo->width * (size_t)photo->height * sizeof *photo->pixels);
    return true;
}

void picture_close(struct picture *picture)
{
    image_free(&picture->artwork.photo);
    *picture = (struct picture){0};
}

static bool render_scene(const struct artwork *artwork, int width, int height, struct image *image)
{
    uint32_t tint = artwork->tint ? artwork->tint : artwork->scene->backdrop;
    const struct figure figures[] = {
        GROUP(artwork->scene->figures, tint, 50, 50, 100, TURN((float)artwork->turn)), END};
    uint32_t backdrop = artwork->ground ? artwork->ground : artwork->scene->backdrop;
    if (!image_create(image, width, height))
        return false;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
        image->pixels[i] = backdrop;
    int side = backdrop ? min_int(width, height) : max_int(width, height);
    /* A face has far less in it than a scene, so the fine brush suits it at a smaller size. */
    int least_fine = backdrop ? 24 : 96;
    bool painted = paint(image, figures, side * (100 - artwork->margin) / 100,
                         side < least_fine ? BRUSH_BROAD : BRUSH_FINE);
    if (!painted)
        image_free(image);
    return painted;
}

bool artwork_render(const struct artwork *artwork, int width, int height, struct image *image)
{
    *image = (struct image){0};
    if (artwork->scene)
        return render_scene(artwork, width, height, image);
    if (!artwork->photo.pixels)
        return false;
    return image_fit_crop(&artwork->photo, artwork->crop, (struct extent){width, height}, 0, height,
                          image);
}
