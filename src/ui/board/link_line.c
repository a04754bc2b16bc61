#include "ui/board/link_line.h"

#include "base/numbers.h"
#include "ui/widgets/theme.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    LEAST_SPARKS = 8,
    SPARKS_A_ROW = 8
};

static struct point line_point(const struct link_layout *layout, struct cell cell)
{
    struct point middle = link_middle_of(layout->set, link_cell_rect(layout, cell));
    struct point past = link_corner_past(layout);
    int tall = layout->ring_height;
    return (struct point){
        clamp_int(middle.x, layout->first.x - RING_WIDTH, past.x + RING_WIDTH - 1),
        clamp_int(middle.y, layout->first.y - tall, past.y + tall - 1)};
}

/* A cell is twice as tall as it is wide, so an upright glow takes half a cell more on each side. */
static void widen_uprights(struct canvas *canvas, const struct link_layout *layout,
                           const struct link_path *path)
{
    for (int i = 1; i < path->count; i++) {
        struct point from = line_point(layout, path->points[i - 1]);
        struct point to = line_point(layout, path->points[i]);
        struct rect side = {from.x - 1, min_int(from.y, to.y), 1, abs(from.y - to.y) + 1};
        if (from.x != to.x)
            continue;
        canvas_fill(canvas, side, L'▐', plain(AMBER));
        side.x += 2;
        canvas_fill(canvas, side, L'▌', plain(AMBER));
    }
}

void draw_link_line(struct canvas *canvas, const struct link_layout *layout,
                    const struct link_path *path, bool is_bright)
{
    static const uint32_t corners[2][2] = {{L'┛', L'┗'}, {L'┓', L'┏'}};
    /* Among large tiles a bare line would be a thread. */
    bool glows = is_bright && link_has_large_tiles(layout);
    struct pen pen = bold(is_bright ? GOLD : AMBER);
    if (glows) {
        pen = (struct pen){CHALK, AMBER, STYLE_BOLD};
        widen_uprights(canvas, layout, path);
    }
    struct point at = line_point(layout, path->points[0]);
    struct point came = {0, 0};
    for (int i = 1; i < path->count; i++) {
        struct point to = line_point(layout, path->points[i]);
        struct point step = {sign_of(to.x - at.x), sign_of(to.y - at.y)};
        bool opens_right = step.x > 0 || came.x < 0;
        bool opens_down = step.y > 0 || came.y < 0;
        uint32_t straight = step.x ? L'━' : L'┃';
        uint32_t character = i == 1 ? straight : corners[opens_down][opens_right];
        for (; at.x != to.x || at.y != to.y; at = (struct point){at.x + step.x, at.y + step.y}) {
            canvas_put(canvas, at.x, at.y, character, pen);
            character = straight;
        }
        canvas_put(canvas, at.x, at.y, straight, pen);
        came = step;
    }
}

bool link_line_shows_between(const struct link_layout *layout, const struct link_path *path)
{
    struct cell from = path->points[0];
    struct cell to = path->points[path->count - 1];
    if (path->count > 2 || abs(from.row - to.row) + abs(from.column - to.column) > 1)
        return true;
    if (tile_set_is_painted(layout->set))
        return false;
    if (from.row == to.row)
        return layout->first.width > tile_set_width(layout->set);
    return layout->first.height > 1;
}

static void draw_sparks(struct canvas *canvas, struct rect cell, struct point middle,
                        uint32_t colour, int frame)
{
    static const wchar_t sparks[BURST_FRAMES + 1] = L"✦✦•·";
    bool shatters = cell.height >= LARGE_TILE_HEIGHT;
    int count = shatters ? SPARKS_A_ROW * cell.height : LEAST_SPARKS;
    double reach = (shatters ? 0.4 : 0.45) + 0.17 * frame;
    assert(frame >= 0 && frame < BURST_FRAMES);
    for (int i = 0; i < count; i++) {
        /* A large tile shatters into three rings, with its own pieces in the outer one. */
        int ring = shatters ? i % 3 : 0;
        double angle = 2 * acos(-1) * i / count;
        double distance = reach * (1 - 0.3 * ring);
        int x = middle.x + (int)lround(distance * cell.width * cos(angle));
        int y = middle.y + (int)lround(distance * cell.height * sin(angle));
        if (!canvas_is_bare(canvas, x, y, NIGHT))
            continue;
        if (shatters && ring == 0 && frame < BURST_FRAMES - 1)
            canvas_put(canvas, x, y, sin(angle) < 0 ? L'▄' : L'▀', bold(colour));
        else
            canvas_put(canvas, x, y, sparks[frame], bold(ring == 2 ? CHALK : colour));
    }
}

void draw_link_burst(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                     uint32_t colour, int frame)
{
    struct point middle = line_point(layout, cell);
    draw_sparks(canvas, layout->first, middle, colour, frame);
    /* On a low tile the star stands beside the line, which may be only two cells long. */
    if (layout->first.height > 1)
        canvas_put(canvas, middle.x, middle.y, L'★', bold(colour));
    else if (canvas_is_bare(canvas, middle.x + 1, middle.y, NIGHT))
        canvas_put(canvas, middle.x + 1, middle.y, L'★', bold(colour));
}
