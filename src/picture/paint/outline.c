#include "picture/paint/outline.h"

#include "base/array.h"
#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HALF_TURN ((float)M_PI)
#define MIDDLE (50 + 50 * I)
/* How far, in pixels, an edge may stray from the curve that it stands for. */
#define TOLERANCE 0.04F

/* This is so great that no winding of a filled shape cancels that of the pen round it. */
enum {
    PEN_WINDING = 1024
};

struct tracer {
    struct outline *outline;
    struct transform transform;
    float radius; /* the pen's, in pixels like all below */
    bool fills;
    float complex start, at;
    float complex side; /* from `at` to one edge of the pen's track; 0 until the pen has moved */
};

static float complex mirrored_if(bool is_mirrored, float complex point)
{
    return is_mirrored ? conjf(point) : point;
}

static float complex place(struct transform transform, float complex point)
{
    return transform.origin + mirrored_if(transform.is_mirrored, point) * transform.factor;
}

static float complex direction(float angle)
{
    return cosf(angle) + sinf(angle) * I;
}

/* Takes the middle of a square to `middle`, and then places it as `outer` does. */
static struct transform within(struct transform outer, float complex middle, float complex factor,
                               bool is_mirrored)
{
    float complex origin = middle - mirrored_if(is_mirrored, MIDDLE) * factor;
    return (struct transform){place(outer, origin),
                              mirrored_if(outer.is_mirrored, factor) * outer.factor,
                              outer.is_mirrored != is_mirrored};
}

int figure_copies(const struct figure *figure)
{
    return max_int(figure->copies, 1) * (figure->is_mirrored ? 2 : 1);
}

struct transform figure_transform(const struct figure *figure, int copy, struct transform square)
{
    int around = max_int(figure->copies, 1);
    if (copy >= around)
        square = within(square, MIDDLE, -1, true);
    square = within(square, MIDDLE, direction(2 * HALF_TURN * (float)copy / (float)around), false);
    float scale = figure->type == FIGURE_GROUP ? figure->across / 50 : 1;
    return within(square, figure->type == FIGURE_PATH ? MIDDLE : figure->x + figure->y * I,
                  scale * direction(figure->turn * HALF_TURN / 180), false);
}

static void add_edge(struct outline *outline, float complex from, float complex to, int winding)
{
    if (cimagf(from) == cimagf(to))
        return;
    if (cimagf(from) > cimagf(to)) {
        add_edge(outline, to, from, -winding);
        return;
    }
    struct edge *edges =
        array_reserve(outline->edges, &outline->capacity, outline->count + 1, sizeof *edges);
    if (!edges) {
        outline->has_failed = true;
        return;
    }
    outline->edges = edges;
    edges[outline->count++] = (struct edge){cimagf(from), cimagf(to), crealf(from),
                                            crealf(to - from) / cimagf(to - from), winding};
    outline->left = fminf(outline->left, fminf(crealf(from), crealf(to)));
    outline->right = fmaxf(outline->right, fmaxf(crealf(from), crealf(to)));
    outline->top = fminf(outline->top, cimagf(from));
    outline->bottom = fmaxf(outline->bottom, cimagf(to));
}

static int steps_for_arc(float radius, float angle)
{
    return 1 + (int)(angle * sqrtf(radius / (8 * TOLERANCE)));
}

/* A slice of the pen's disc, clockwise from `spoke`. */
static void add_sector(struct tracer *tracer, float complex spoke, float angle)
{
    int steps = steps_for_arc(tracer->radius, angle);
    float complex step = direction(angle / (float)steps);
    float complex from = tracer->at;
    for (int i = 0; i <= steps; i++) {
        float complex to = tracer->at + spoke;
        add_edge(tracer->outline, from, to, PEN_WINDING);
        from = to;
        spoke *= step;
    }
    add_edge(tracer->outline, from, tracer->at, PEN_WINDING);
}

/* The pen's track is an oblong, clockwise like the sector that joins it to the one before. */
static void add_track(struct tracer *tracer, float complex to)
{
    float complex from = tracer->at;
    float complex side = (to - from) * (tracer->radius / cabsf(to - from)) * -I;
    float bend = cargf(side * conjf(tracer->side));
    if (tracer->side == 0)
        add_sector(tracer, -side, HALF_TURN);
    else
        add_sector(tracer, bend > 0 ? tracer->side : -side, fabsf(bend));
    const float complex corners[] = {from + side, to + side, to - side, from - side};
    for (int i = 0; i < 4; i++)
        add_edge(tracer->outline, corners[i], corners[(i + 1) % 4], PEN_WINDING);
    tracer->side = side;
}

/* A mirror image winds the other way, and would cancel its twin where they overlap. */
static void add_fill(struct tracer *tracer, float complex to)
{
    if (tracer->fills)
        add_edge(tracer->outline, tracer->at, to, tracer->transform.is_mirrored ? -1 : 1);
}

static void line_to(struct tracer *tracer, float complex to)
{
    add_fill(tracer, to);
    if (tracer->radius > 0 && to != tracer->at)
        add_track(tracer, to);
    tracer->at = to;
}

/* Ends the stroke before. */
static void move_to(struct tracer *tracer, float complex to)
{
    add_fill(tracer, tracer->start);
    if (tracer->side != 0)
        add_sector(tracer, tracer->side, HALF_TURN);
    tracer->start = tracer->at = to;
    tracer->side = 0;
}

static void curve_to(struct tracer *tracer, float complex b, float complex c, float complex d)
{
    float complex a = tracer->at;
    float bend = fmaxf(cabsf(a - 2 * b + c), cabsf(b - 2 * c + d));
    int steps = 1 + (int)sqrtf(0.75F * bend / TOLERANCE);
    for (int i = 1; i <= steps; i++) {
        float t = (float)i / (float)steps;
        float u = 1 - t;
        line_to(tracer, u * u * u * a + 3 * u * t * (u * b + t * c) + t * t * t * d);
    }
}

/* strtof would want the locale's decimal mark. */
static bool read_number(const char **text, float *number)
{
    char *end;
    const char *start = *text + strspn(*text, " ");
    *number = (float)strtol(start, &end, 10);
    if (end == start)
        return false;
    if (*end == '.') {
        const char *point = end;
        float fraction = (float)strtol(point + 1, &end, 10);
        fraction /= powf(10, (float)(end - point - 1));
        *number += *start == '-' ? -fraction : fraction;
    }
    *text = end;
    return true;
}

static bool read_points(const struct tracer *tracer, const char **text, int count,
                        float complex *points)
{
    for (int i = 0; i < count; i++) {
        float x, y;
        if (!read_number(text, &x) || !read_number(text, &y))
            return false;
        points[i] = place(tracer->transform, x + y * I);
    }
    return true;
}

static bool trace_step(struct tracer *tracer, char command, const char **text)
{
    float complex to[3];
    if (command == 'M' && read_points(tracer, text, 1, to))
        move_to(tracer, to[0]);
    else if (command == 'L' && read_points(tracer, text, 1, to))
        line_to(tracer, to[0]);
    else if (command == 'Q' && read_points(tracer, text, 2, to))
        curve_to(tracer, (tracer->at + 2 * to[0]) / 3, (2 * to[0] + to[1]) / 3, to[1]);
    else if (command == 'C' && read_points(tracer, text, 3, to))
        curve_to(tracer, to[0], to[1], to[2]);
    else
        return false;
    return true;
}

static bool trace_path(struct tracer *tracer, const char *text)
{
    char command = '\0';
    for (; *text; text += strspn(text, " ")) {
        if (strchr("MLQCZ", *text))
            command = *text++;
        if (command == 'Z') {
            line_to(tracer, tracer->start);
            command = '\0';
        } else if (!trace_step(tracer, command, &text)) {
            return false;
        } else if (command == 'M') {
            command = 'L';
        }
    }
    return true;
}

/* Through the corners of a box, or as many points of an oval as make it look round. */
static void trace_round(struct tracer *tracer, const struct figure *figure)
{
    static const float complex corners[] = {1 + I, -1 + I, -1 - I, 1 - I};
    bool is_box = figure->type == FIGURE_BOX;
    float radius = fmaxf(figure->across, figure->down) * cabsf(tracer->transform.factor);
    int steps = is_box ? 4 : 4 * steps_for_arc(radius + tracer->radius, HALF_TURN / 2);
    for (int i = 0; i < steps; i++) {
        float complex unit =
            is_box ? corners[i] : direction(2 * HALF_TURN * (float)i / (float)steps);
        float complex point = crealf(unit) * figure->across + cimagf(unit) * figure->down * I;
        if (i == 0)
            move_to(tracer, place(tracer->transform, MIDDLE + point));
        else
            line_to(tracer, place(tracer->transform, MIDDLE + point));
    }
    line_to(tracer, tracer->start);
}

void outline_trace(struct outline *outline, const struct figure *figure, struct transform square,
                   float margin)
{
    outline->count = 0;
    outline->left = outline->top = INFINITY;
    outline->right = outline->bottom = -INFINITY;
    for (int copy = 0; copy < figure_copies(figure); copy++) {
        struct tracer tracer = {.outline = outline,
                                .transform = figure_transform(figure, copy, square),
                                .radius = (figure->pen / 2 + margin) * cabsf(square.factor),
                                .fills = !figure->is_hollow};
        if (figure->type != FIGURE_PATH)
            trace_round(&tracer, figure);
        else if (!trace_path(&tracer, figure->path))
            outline->has_failed = true;
        move_to(&tracer, 0);
    }
}
