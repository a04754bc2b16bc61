#include "picture/picture.h"

#include "base/numbers.h"
#include "picture/decode.h"

#include <stdlib.h>
#include <string.h>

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

bool picture_open(struct picture *picture, const char *name, struct problem *problem)
{
    static uint32_t photos_opened;
    *picture = (struct picture){PICTURE_NUMBERS, artwork_built_in(name)};
    char path[PATH_MAX];
    bool is_file = !picture_is_built_in(name);
    if (is_file && !decode_file(name, &picture->artwork.photo, problem))
        return false;
    picture->artwork.serial = is_file ? ++photos_opened : 0;
    text_format(picture->name, sizeof picture->name, "%s",
                is_file && realpath(name, path) ? path : name);
    return true;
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

static bool render_scene(const struct scene *scene, int width, int height, struct image *image)
{
    /* Few samples a pixel keep edges sharp, and colours few, which is cheaper to send. */
    int side = max_int(width, height) * (max_int(width, height) < 32 ? 3 : 2);
    struct image large;
    if (!image_create(&large, side, side))
        return false;
    paint(&large, scene->figures);
    bool fitted = image_fit(&large, width, height, image);
    image_free(&large);
    return fitted;
}

bool artwork_render(const struct artwork *artwork, int width, int height, struct image *image)
{
    *image = (struct image){0};
    if (artwork->scene)
        return render_scene(artwork->scene, width, height, image);
    return artwork->photo.pixels && image_fit(&artwork->photo, width, height, image);
}
