#include "picture/paint/paint.h"

#include "base/array.h"
#include "base/numbers.h"
#include "picture/image/colour.h"
#include "picture/paint/outline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FULL_COVER = 2048,
    LINES_A_ROW = 8, /* A row is measured along this many lines, each exactly. */
    LINE_COVER = FULL_COVER / LINES_A_ROW,
    OPAQUE = 256,
    SHADES = 8
};

struct crossing {
    float x;
    struct edge edge;
};

struct scan {
    struct outline outline;
    /* From each pixel of the row to the next, how much the cover changes. */
    int *changes;
    struct crossing *crossings;
    int crossed, capacity, next_edge;
};

static int compare_tops(const void *a, const void *b)
{
    float first = ((const struct edge *)a)->top;
    float second = ((const struct edge *)b)->top;
    return (first > second) - (first < second);
}

/* Follows each tracing of the outline. Returns false if that failed, or when out of memory. */
static bool scan_start(struct scan *scan)
{
    struct outline *outline = &scan->outline;
    scan->crossed = scan->next_edge = 0;
    if (outline->count == 0)
        return !outline->has_failed;
    struct crossing *crossings =
        array_reserve(scan->crossings, &scan->capacity, outline->count, sizeof *crossings);
    if (!crossings)
        return false;
    scan->crossings = crossings;
    qsort(outline->edges, (size_t)outline->count, sizeof *outline->edges, compare_tops);
    return !outline->has_failed;
}

/* Lists the edges that cross the line, from left to right. They are nearly in order from the line
 * before, which suits an insertion sort. */
static void cross_line(struct scan *scan, float y)
{
    const struct outline *outline = &scan->outline;
    struct crossing *crossings = scan->crossings;
    while (scan->next_edge < outline->count && outline->edges[scan->next_edge].top <= y)
        crossings[scan->crossed++].edge = outline->edges[scan->next_edge++];
    int kept = 0;
    for (int i = 0; i < scan->crossed; i++) {
        struct edge edge = crossings[i].edge;
        if (edge.bottom <= y)
            continue;
        float x = edge.x_at_top + (y - edge.top) * edge.slope;
        int at = kept++;
        for (; at > 0 && crossings[at - 1].x > x; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = (struct crossing){x, edge};
    }
    scan->crossed = kept;
}

static void change_cover(int *changes, float x, int sign)
{
    int pixel = (int)x;
    int before = (int)((x - (float)pixel) * LINE_COVER);
    changes[pixel] += sign * (LINE_COVER - before);
    changes[pixel + 1] += sign * before;
}

/* Sets the changes for the pixels from `left` to before `right`, counting from no cover. */
static void scan_row(struct scan *scan, int y, int left, int right)
{
    memset(scan->changes + left, 0, (size_t)(right - left + 2) * sizeof *scan->changes);
    for (int line = 0; line < LINES_A_ROW; line++) {
        cross_line(scan, (float)y + ((float)line + 0.5F) / LINES_A_ROW);
        int winding = 0;
        for (int i = 0; i < scan->crossed; i++) {
            float x = scan->crossings[i].x;
            bool was_inside = winding != 0;
            winding += scan->crossings[i].edge.winding;
            if (was_inside != (winding != 0) && x < (float)right)
                change_cover(scan->changes, x > (float)left ? x : (float)left, winding ? 1 : -1);
        }
    }
}

static void scan_free(struct scan *scan)
{
    free(scan->outline.edges);
    free(scan->changes);
    free(scan->crossings);
}

/* These are pixels. A thinner line or a smaller dot would only muddy its background. */
#define THINNEST_LINE 0.3F
#define SMALLEST_DOT 0.5F

struct painter {
    struct image *image;
    struct scan figure, mask;
    enum brush brush;
};

/* A list of figures, where it lies. */
struct layer {
    struct transform square;
    uint32_t tint;
    const struct figure *base; /* what an INSIDE figure lies on */
};

/* This blends in sRGB, which keeps a small dark detail darker than linear light would. */
static uint32_t blend(uint32_t behind, uint32_t colour, uint32_t opacity)
{
    uint32_t rest = OPAQUE - opacity;
    uint32_t red_blue = (behind & 0xff00ff) * rest + (colour & 0xff00ff) * opacity + 0x800080;
    uint32_t green = (behind & 0xff00) * rest + (colour & 0xff00) * opacity + 0x8000;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* An edge has only a few shades, since every colour costs bytes to send. */
static int shade_of(enum brush brush, int cover)
{
    if (brush == BRUSH_FINE)
        return (cover * SHADES + FULL_COVER / 2) / FULL_COVER;
    if (cover < FULL_COVER * 3 / 10)
        return 0;
    return cover < FULL_COVER * 7 / 10 ? SHADES / 2 : SHADES;
}

static void paint_run(uint32_t *pixels, int count, uint32_t colour, int opacity)
{
    if (opacity == OPAQUE)
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    else if (opacity > 0)
        for (int i = 0; i < count; i++)
            pixels[i] = blend(pixels[i], colour, (uint32_t)opacity);
}

static void paint_row(struct painter *painter, const struct figure *figure, uint32_t colour, int y,
                      int left, int right)
{
    int strength = (int)(OPAQUE * (1 - figure->sheer));
    const int *changes = painter->figure.changes;
    const int *mask_changes = figure->is_inside ? painter->mask.changes : changes;
    uint32_t *pixels = image_pixel(painter->image, 0, y);
    scan_row(&painter->figure, y, left, right);
    if (figure->is_inside)
        scan_row(&painter->mask, y, left, right);
    for (int x = left, cover = 0, mask = 0; x < right;) {
        int start = x;
        cover += changes[x];
        mask += mask_changes[x];
        do
            x++;
        while (x < right && (changes[x] | mask_changes[x]) == 0);
        paint_run(pixels + start, x - start, colour,
                  shade_of(painter->brush, min_int(cover, mask)) * strength / SHADES);
    }
}

static bool paint_shape(struct painter *painter, const struct layer *layer,
                        const struct figure *figure, uint32_t colour, float margin)
{
    const struct outline *outline = &painter->figure.outline;
    outline_trace(&painter->figure.outline, figure, layer->square, margin);
    if (!scan_start(&painter->figure))
        return false;
    if (figure->is_inside) {
        outline_trace(&painter->mask.outline, layer->base, layer->square, 0);
        if (!scan_start(&painter->mask))
            return false;
    }
    if (outline->count == 0)
        return true;
    int left = max_int((int)outline->left, 0);
    int right = min_int((int)outline->right + 1, painter->image->width);
    int bottom = min_int((int)outline->bottom + 1, painter->image->height);
    if (colour == TINT)
        colour = layer->tint;
    for (int y = max_int((int)outline->top, 0); y < bottom && left < right; y++) {
        float depth = ((float)y + 0.5F - outline->top) / (outline->bottom - outline->top);
        uint32_t shade = colour;
        if (figure->lower_colour && margin == 0)
            shade = rgb_mix(colour, figure->lower_colour, fminf(fmaxf(depth, 0), 1));
        paint_row(painter, figure, shade, y, left, right);
    }
    return true;
}

static bool is_too_small(const struct painter *painter, const struct figure *figure, float unit)
{
    if (figure->is_fine && painter->brush == BRUSH_BROAD)
        return true;
    if (figure->is_hollow)
        return figure->pen * unit < THINNEST_LINE;
    return figure->type == FIGURE_OVAL &&
           2 * fmaxf(figure->across, figure->down) * unit < SMALLEST_DOT;
}

static bool paint_list(struct painter *painter, const struct figure *figures, struct layer layer);

static bool paint_group(struct painter *painter, const struct layer *layer,
                        const struct figure *group)
{
    for (int copy = 0; copy < figure_copies(group); copy++) {
        struct layer inner = {.square = figure_transform(group, copy, layer->square),
                              .tint = group->colour == TINT ? layer->tint : group->colour};
        if (!paint_list(painter, group->parts, inner))
            return false;
    }
    return true;
}

static bool paint_figure(struct painter *painter, const struct layer *layer,
                         const struct figure *figure)
{
    if (is_too_small(painter, figure, cabsf(layer->square.factor)))
        return true;
    if (figure->type == FIGURE_GROUP)
        return paint_group(painter, layer, figure);
    if (figure->rim > 0 && !paint_shape(painter, layer, figure, figure->rim_colour, figure->rim))
        return false;
    return paint_shape(painter, layer, figure, figure->colour, 0);
}

static bool paint_list(struct painter *painter, const struct figure *figures, struct layer layer)
{
    for (; figures->type != FIGURE_END; figures++) {
        if (!figures->is_inside || !layer.base)
            layer.base = figures;
        if (!paint_figure(painter, &layer, figures))
            return false;
    }
    return true;
}

bool paint(struct image *image, const struct figure *figures, int side, enum brush brush)
{
    struct painter painter = {.image = image, .brush = brush};
    painter.figure.changes = calloc((size_t)image->width + 2, sizeof(int));
    painter.mask.changes = calloc((size_t)image->width + 2, sizeof(int));
    struct transform square = {
        .origin = ((float)(image->width - side) + (float)(image->height - side) * I) / 2,
        .factor = (float)side / 100};
    bool painted = false;
    if (painter.figure.changes && painter.mask.changes)
        painted = paint_list(&painter, figures, (struct layer){.square = square});
    scan_free(&painter.figure);
    scan_free(&painter.mask);
    return painted;
}
