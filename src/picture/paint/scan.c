#include "picture/paint/scan.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* A row is measured along this many lines, each exactly. */
enum {
    LINES_A_ROW = 8,
    LINE_COVER = FULL_COVER / LINES_A_ROW
};

bool scan_create(struct scan *scan, int width)
{
    *scan = (struct scan){.changes = calloc((size_t)width + 2, sizeof(int))};
    return scan->changes != NULL;
}

static int compare_tops(const void *a, const void *b)
{
    float first = ((const struct edge *)a)->top;
    float second = ((const struct edge *)b)->top;
    return (first > second) - (first < second);
}

bool scan_start(struct scan *scan)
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

void scan_row(struct scan *scan, int y, int left, int right)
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

void scan_free(struct scan *scan)
{
    outline_free(&scan->outline);
    free(scan->changes);
    free(scan->crossings);
    *scan = (struct scan){0};
}
