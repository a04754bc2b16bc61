#include "term/graphics/slab.h"

#include "base/numbers.h"

#define DARK_INK COLOUR(0x1c1c1c, 0)

static struct pen inked(uint32_t ink)
{
    return (struct pen){ink, COLOUR_KEEP, 0};
}

static struct rect rows_of(struct rect rect, int first, int count)
{
    return (struct rect){rect.x, rect.y + first, rect.width, count};
}

static void draw_half_sides(struct canvas *canvas, struct slab slab)
{
    struct rect rect = slab.rect;
    bool is_odd = rect.height % 2;
    for (int row = 0; row < rect.height; row++) {
        bool is_last = row == rect.height - 1 && row > 0;
        const wchar_t *sides = L"▐▌";
        if (row == 0 && is_odd && rect.height > 1)
            sides = L"▗▖";
        else if (is_last && !is_odd)
            sides = L"▝▘";
        struct pen pen = inked(is_last ? slab.edge : slab.face);
        /* With few colours, inking the gap instead sends a row of tiles without a change of pen.
         * Some fonts then leave a hairline, so it is not done otherwise. */
        const struct glyph *gap = canvas_glyph(canvas, rect.x - 1, rect.y + row);
        if (gap && sides[0] == L'▐' && !is_last && canvas->look.depth < DEPTH_24_BIT) {
            sides = L"▌▐";
            pen = (struct pen){gap->pen.paper, slab.face, 0};
        }
        canvas_put(canvas, rect.x - 1, rect.y + row, sides[0], pen);
        canvas_put(canvas, rect.x + rect.width, rect.y + row, sides[1], pen);
    }
}

/* The face is an odd number of rows, or that and two halves, so that text sits in its middle. */
void draw_slab(struct canvas *canvas, struct slab slab)
{
    struct rect rect = slab.rect;
    int last = rect.height - 1;
    if (canvas->look.depth == DEPTH_NONE && rect.height >= 3 && rect.width >= 3) {
        canvas_fill(canvas, rect, ' ',
                    (struct pen){DARK_INK, slab.face, slab.marked ? STYLE_FILLED : 0});
        draw_frame(canvas, rect, slab.marked, inked(slab.face));
        return;
    }
    struct pen face = {DARK_INK, slab.face, slab.marked ? 0 : STYLE_FILLED};
    bool has_halves = rect.height % 2 && last > 0;
    int first = has_halves ? 1 : 0;
    canvas_fill(canvas, rows_of(rect, first, max_int(1, last - first)), ' ', face);
    if (look_has_blocks(canvas->look) && has_halves) {
        canvas_fill(canvas, rows_of(rect, 0, 1), L'▄', inked(slab.face));
        canvas_fill(canvas, rows_of(rect, last, 1), L'▀', (struct pen){slab.face, slab.edge, 0});
    } else if (look_has_blocks(canvas->look) && last > 0) {
        canvas_fill(canvas, rows_of(rect, last, 1), L'▀', inked(slab.edge));
    } else if (has_halves) {
        canvas_fill(canvas, rows_of(rect, last, 1), '_', (struct pen){slab.edge, slab.face, 0});
    }
    if (slab.half_sides && look_has_blocks(canvas->look))
        draw_half_sides(canvas, slab);
}
