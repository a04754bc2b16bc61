#include "picture/image/crop.h"

#include <math.h>

static double start_within(double slack, int position)
{
    return fmax(0, slack) * (position + CROP_EDGE) / (2 * CROP_EDGE);
}

struct window crop_window(struct crop crop, struct extent photo, struct extent shape)
{
    double scale = fmin((double)photo.width / shape.width, (double)photo.height / shape.height) *
                   100 / (100 + crop.zoom);
    double width = scale * shape.width;
    double height = scale * shape.height;
    return (struct window){start_within(photo.width - width, crop.across),
                           start_within(photo.height - height, crop.down), width, height};
}

static int position_within(double slack, double start)
{
    const double rounding_error = 1e-6;
    if (slack < rounding_error)
        return 0;
    return (int)lround(CROP_EDGE * fmax(-1, fmin(1, 2 * start / slack - 1)));
}

struct crop crop_centred_on(struct crop crop, struct extent photo, struct extent shape, double x,
                            double y)
{
    struct window window = crop_window(crop, photo, shape);
    crop.across = position_within(photo.width - window.width, x - window.width / 2);
    crop.down = position_within(photo.height - window.height, y - window.height / 2);
    return crop;
}
