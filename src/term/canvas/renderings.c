#include "term/canvas/renderings.h"

#include "base/array.h"

#include <stdlib.h>

struct rendering *renderings_get(struct renderings *renderings, const struct artwork *artwork,
                                 int columns, int rows)
{
    for (int i = 0; i < renderings->count; i++) {
        struct rendering *kept = &renderings->kept[i];
        if (kept->columns == columns && kept->rows == rows &&
            artworks_equal(&kept->artwork, artwork)) {
            kept->is_in_use = true;
            return kept;
        }
    }
    struct rendering *kept =
        array_reserve(renderings->kept, &renderings->capacity, renderings->count + 1, sizeof *kept);
    if (!kept)
        return NULL;
    renderings->kept = kept;
    kept[renderings->count] = (struct rendering){.artwork = *artwork,
                                                 .columns = columns,
                                                 .rows = rows,
                                                 .serial = ++renderings->made,
                                                 .is_in_use = true};
    return &kept[renderings->count++];
}

static void free_rendering(struct rendering *rendering)
{
    free(rendering->blocks);
    image_free(&rendering->image);
}

void renderings_sweep(struct renderings *renderings)
{
    int count = 0;
    for (int i = 0; i < renderings->count; i++) {
        if (renderings->kept[i].is_in_use) {
            renderings->kept[count] = renderings->kept[i];
            renderings->kept[count++].is_in_use = false;
        } else {
            free_rendering(&renderings->kept[i]);
        }
    }
    renderings->count = count;
}

void renderings_free(struct renderings *renderings)
{
    for (int i = 0; i < renderings->count; i++)
        free_rendering(&renderings->kept[i]);
    free(renderings->kept);
}
