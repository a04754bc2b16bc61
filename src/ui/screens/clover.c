#include "ui/screens/clover.h"

#include "core/array.h"
#include "picture/paint.h"
#include "ui/theme.h"

#include <math.h>

#define LIT_LEAF COLOUR(0x5fd75f, 10)
#define DIM_LEAF COLOUR(0x008700, 2)

enum part {
    PART_NONE,
    PART_LEAF,
    PART_LIT_LEAF,
    PART_STAR_RIM,
    PART_STAR
};

enum {
    STAR_NUMBERS = 20
};

struct clover {
    int lit;
    float star[STAR_NUMBERS], star_rim[STAR_NUMBERS];
};

static double side_of(int leaf_bit)
{
    return leaf_bit ? 1 : -1;
}

struct star star_on_leaf(int leaf)
{
    return (struct star){0.75 * side_of(leaf % 2), leaf / 2 ? 0.79 : -0.74, 0};
}

static void outline_star(struct star star, double radius, float corners[STAR_NUMBERS])
{
    for (int i = 0; i < STAR_NUMBERS; i += 2) {
        double angle = 2 * M_PI * (star.turn + (double)i / STAR_NUMBERS);
        double reach = i % 4 ? radius * 0.48 : radius;
        corners[i] = (float)(star.x + reach * sin(angle));
        corners[i + 1] = (float)(star.y - reach * cos(angle));
    }
}

/* A heart with its tip at the middle: two round lobes, and a kite from the tip to them. */
static bool leaf_covers(double x, double y)
{
    static const float kite[] = {0.015F, 0.015F, 0.6F, 0.06F, 0.68F, 0.68F, 0.06F, 0.6F};
    return hypot(fmax(x, y) - 0.68, fmin(x, y) - 0.35) <= 0.3 ||
           polygon_contains(kite, COUNT_OF(kite), (float)x, (float)y);
}

static enum part part_at(const struct clover *clover, double x, double y)
{
    if (polygon_contains(clover->star_rim, STAR_NUMBERS, (float)x, (float)y))
        return polygon_contains(clover->star, STAR_NUMBERS, (float)x, (float)y) ? PART_STAR
                                                                                : PART_STAR_RIM;
    if (!leaf_covers(fabs(x), fabs(y)))
        return PART_NONE;
    return 2 * (y > 0) + (x > 0) == clover->lit ? PART_LIT_LEAF : PART_LEAF;
}

static uint32_t colour_at(const struct clover *clover, double x, double y, double pixel,
                          bool smooth)
{
    static const uint32_t colours[] = {NIGHT, DIM_LEAF, LIT_LEAF, AMBER, GOLD};
    uint32_t colour = colours[part_at(clover, x, y)];
    for (int i = 0; i < 4 && smooth; i++)
        colour = colour_mix(colour,
                            colours[part_at(clover, x + side_of(i % 2) * pixel / 4,
                                            y + side_of(i / 2) * pixel / 4)],
                            1.0 / (i + 2));
    return colour;
}

void draw_clover(struct canvas *canvas, struct rect area, int lit, struct star star)
{
    struct clover clover = {.lit = lit};
    outline_star(star, 0.21, clover.star);
    outline_star(star, 0.25, clover.star_rim);
    double pixel = 2.0 / area.width;
    bool has_blocks = look_has_blocks(canvas->look);
    for (int row = 0; row < area.width; row += has_blocks ? 1 : 2) {
        for (int column = 0; column < area.width; column++) {
            double x = (column + 0.5) * pixel - 1;
            double y = (row + (has_blocks ? 0.5 : 1)) * pixel - 1;
            enum part part = part_at(&clover, x, y);
            if (has_blocks)
                canvas_pixel(canvas, area.x + column, 2 * area.y + row,
                             colour_at(&clover, x, y, pixel, canvas->look.depth == DEPTH_24_BIT));
            else
                canvas_put(canvas, area.x + column, area.y + row / 2, (uint32_t) " :#**"[part],
                           plain(part >= PART_STAR_RIM ? GOLD : LIT_LEAF));
        }
    }
}

struct rect clover_label(struct rect area, int leaf)
{
    int x = area.x + (int)lround(area.width * (0.5 + 0.225 * side_of(leaf % 2)));
    int y = area.y + (int)(area.height * (0.5 + 0.2 * side_of(leaf / 2)));
    return (struct rect){x - 6, y - 1, 12, 3};
}

struct pen clover_paper(const struct canvas *canvas, bool lit)
{
    if (!look_has_blocks(canvas->look))
        return lit ? filled(SOOT, LIT_LEAF) : paper(NIGHT);
    return lit ? (struct pen){SOOT, LIT_LEAF, 0} : paper(DIM_LEAF);
}
