#include "term/renderings.h"

#include <string.h>

static bool matches(const struct rendering *rendering, const struct artwork *artwork, int width,
                    int height)
{
    return rendering->image.width == width && rendering->image.height == height &&
           artworks_equal(&rendering->artwork, artwork);
}

const struct image *renderings_get(struct renderings *renderings, const struct artwork *artwork,
                                   int width, int height)
{
    struct rendering *kept = renderings->kept;
    int at = 0;
    while (at < RENDERINGS_KEPT - 1 && !matches(&kept[at], artwork, width, height))
        at++;
    struct rendering found = kept[at];
    if (!matches(&found, artwork, width, height)) {
        image_free(&found.image);
        found.artwork = *artwork;
        artwork_render(artwork, width, height, &found.image);
    }
    memmove(kept + 1, kept, (size_t)at * sizeof *kept);
    kept[0] = found;
    return kept[0].image.pixels ? &kept[0].image : NULL;
}

void renderings_free(struct renderings *renderings)
{
    for (int i = 0; i < RENDERINGS_KEPT; i++)
        image_free(&renderings->kept[i].image);
}
