#include "ui/screens/menus/clover.h"

#include "base/array.h"
#include "ui/widgets/theme.h"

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
    double pixel; /* its width, where the clover's is 2 */
    bool is_outlined;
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

/* `corners` holds x and y in turn, `count` numbers in all. */
static bool polygon_contains(const float *corners, int count, float x, float y)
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

/* A heart with its tip at the middle: two round lobes, and a kite from the tip to them. */
static bool leaf_covers(double x, double y)
{
    static const float kite[] = {0.015F, 0.015F, 0.6F, 0.06F, 0.68F, 0.68F, 0.06F, 0.6F};
    return hypot(fmax(x, y) - 0.68, fmin(x, y) - 0.35) <= 0.3 ||
           polygon_contains(kite, COUNT_OF(kite), (float)x, (float)y);
}

static bool is_deep_in_leaf(double x, double y, double depth)
{
    return leaf_covers(x - depth, y) && leaf_covers(x + depth, y) && leaf_covers(x, y - depth) &&
           leaf_covers(x, y + depth);
}

/* Without two greens to tell them by, the lit leaf is solid and the others are outlines. */
static bool has_outlines(struct look look)
{
    return look.depth < DEPTH_256 && look_has_half_blocks(look);
}

static enum part part_at(const struct clover *clover, double x, double y)
{
    if (polygon_contains(clover->star, STAR_NUMBERS, (float)x, (float)y))
        return PART_STAR;
    if (polygon_contains(clover->star_rim, STAR_NUMBERS, (float)x, (float)y))
        return clover->is_outlined ? PART_NONE : PART_STAR_RIM;
    if (!leaf_covers(fabs(x), fabs(y)))
        return PART_NONE;
    if (2 * (y > 0) + (x > 0) == clover->lit)
        return PART_LIT_LEAF;
    bool is_hollow = clover->is_outlined && is_deep_in_leaf(fabs(x), fabs(y), clover->pixel);
    return is_hollow ? PART_NONE : PART_LEAF;
}

static uint32_t colour_at(const struct clover *clover, double x, double y, bool smooth)
{
    static const uint32_t colours[] = {NIGHT, DIM_LEAF, LIT_LEAF, AMBER, GOLD};
    uint32_t colour = colours[part_at(clover, x, y)];
    for (int i = 0; i < 4 && smooth; i++)
        colour = colour_mix(colour,
                            colours[part_at(clover, x + side_of(i % 2) * clover->pixel / 4,
                                            y + side_of(i / 2) * clover->pixel / 4)],
                            1.0 / (i + 2));
    return colour;
}

static void draw_in_ascii(struct canvas *canvas, int x, int y, enum part part)
{
    static const char characters[] = " : **";
    struct pen pen = part == PART_LIT_LEAF ? filled(SOOT, LIT_LEAF)
                     : part == PART_LEAF   ? plain(LIT_LEAF)
                                           : bold(GOLD);
    canvas_put(canvas, x, y, (uint32_t)characters[part], pen);
}

void draw_clover(struct canvas *canvas, struct rect area, int lit, struct star star)
{
    double pixel = 2.0 / area.width;
    bool has_blocks = look_has_half_blocks(canvas->look);
    struct clover clover = {.lit = lit, .pixel = pixel, .is_outlined = has_outlines(canvas->look)};
    outline_star(star, clover.is_outlined ? 0.24 : 0.21, clover.star);
    outline_star(star, clover.is_outlined ? 0.24 + 1.8 * pixel : 0.25, clover.star_rim);
    for (int row = 0; row < area.width; row += has_blocks ? 1 : 2) {
        for (int column = 0; column < area.width; column++) {
            double x = (column + 0.5) * pixel - 1;
            double y = (row + (has_blocks ? 0.5 : 1)) * pixel - 1;
            if (has_blocks)
                canvas_pixel(canvas, area.x + column, 2 * area.y + row,
                             colour_at(&clover, x, y, canvas->look.depth == DEPTH_24_BIT));
            else
                draw_in_ascii(canvas, area.x + column, area.y + row / 2, part_at(&clover, x, y));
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
    if (!look_has_pictures(canvas->look))
        return lit ? filled(SOOT, LIT_LEAF) : paper(NIGHT);
    return lit ? (struct pen){SOOT, LIT_LEAF, 0} : paper(DIM_LEAF);
}
