#include "picture/picture.h"

#include "base/numbers.h"
#include "picture/decode.h"

#include <stdlib.h>
#include <string.h>

static const struct scene *find_scene(const char *name)
{
    for (int i = 0; i < SCENE_COUNT; i++)
        if (strcmp(scenes[i].name, name) == 0)
            return &scenes[i];
    return NULL;
}

bool picture_is_built_in(const char *name)
{
    return find_scene(name) || strcmp(name, PICTURE_NUMBERS) == 0;
}

bool picture_open(struct picture *picture, const char *name, struct problem *problem)
{
    *picture = (struct picture){.name = PICTURE_NUMBERS, .scene = find_scene(name)};
    char path[PATH_MAX];
    bool is_file = !picture_is_built_in(name);
    if (is_file && !decode_file(name, &picture->photo, problem))
        return false;
    text_format(picture->name, sizeof picture->name, "%s",
                is_file && realpath(name, path) ? path : name);
    return true;
}

void picture_close(struct picture *picture)
{
    image_free(&picture->photo);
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

bool picture_render(const struct picture *picture, int width, int height, struct image *image)
{
    if (image->pixels && image->width == width && image->height == height)
        return true;
    image_free(image);
    if (picture->scene)
        return render_scene(picture->scene, width, height, image);
    return picture->photo.pixels && image_fit(&picture->photo, width, height, image);
}
