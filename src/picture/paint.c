#include "picture/paint.h"

#include "base/numbers.h"
#include "picture/colour.h"

#include <math.h>

struct bounds {
    float left, top, right, bottom;
};

bool polygon_contains(const float *corners, int count, float x, float y)
{
    bool inside = false;
    for (int i = 0, before = count - 2; i < count; before = i, i += 2) {
        const float *a = &corners[before];
        const float *b = &corners[i];
        if ((a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]))
            inside = !inside;
    }
    return inside;
}

static float squared_length(float x, float y)
{
    return x * x + y * y;
}

static bool stroke_contains(const struct figure *figure, float x, float y)
{
    float radius = figure->numbers[0] / 2;
    for (int i = 1; i + 3 < figure->count; i += 2) {
        const float *ends = &figure->numbers[i];
        float across = ends[2] - ends[0];
        float down = ends[3] - ends[1];
        float along =
            ((x - ends[0]) * across + (y - ends[1]) * down) / squared_length(across, down);
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        if (squared_length(ends[0] + along * across - x, ends[1] + along * down - y) <=
            radius * radius)
            return true;
    }
    return false;
}

static bool contains(const struct figure *figure, float x, float y)
{
    const float *numbers = figure->numbers;
    if (figure->type == FIGURE_OVAL)
        return squared_length((x - numbers[0]) / numbers[2], (y - numbers[1]) / numbers[3]) <= 1;
    if (figure->type == FIGURE_STROKE)
        return stroke_contains(figure, x, y);
    return polygon_contains(numbers, figure->count, x, y);
}

static struct bounds bounds_of(const struct figure *figure)
{
    const float *numbers = figure->numbers;
    if (figure->type == FIGURE_OVAL)
        return (struct bounds){numbers[0] - numbers[2], numbers[1] - numbers[3],
                               numbers[0] + numbers[2], numbers[1] + numbers[3]};
    bool is_stroke = figure->type == FIGURE_STROKE;
    float margin = is_stroke ? numbers[0] / 2 : 0;
    struct bounds bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = is_stroke; i + 1 < figure->count; i += 2)
        bounds = (struct bounds){fminf(bounds.left, numbers[i] - margin),
                                 fminf(bounds.top, numbers[i + 1] - margin),
                                 fmaxf(bounds.right, numbers[i] + margin),
                                 fmaxf(bounds.bottom, numbers[i + 1] + margin)};
    return bounds;
}

static void paint_figure(struct image *image, const struct figure *figure)
{
    float unit = 100 / (float)image->width;
    struct bounds bounds = bounds_of(figure);
    int last_x = min_int((int)(bounds.right / unit), image->width - 1);
    int last_y = min_int((int)(bounds.bottom / unit), image->height - 1);
    for (int y = max_int((int)(bounds.top / unit), 0); y <= last_y; y++) {
        float middle = ((float)y + 0.5F) * unit;
        float depth = (middle - bounds.top) / (bounds.bottom - bounds.top);
        uint32_t colour =
            rgb_mix(figure->top_colour, figure->bottom_colour, fminf(fmaxf(depth, 0), 1));
        for (int x = max_int((int)(bounds.left / unit), 0); x <= last_x; x++)
            if (contains(figure, ((float)x + 0.5F) * unit, middle))
                *image_pixel(image, x, y) = colour;
    }
}

void paint(struct image *image, const struct figure *figures)
{
    for (; figures->type != FIGURE_END; figures++)
        paint_figure(image, figures);
}
