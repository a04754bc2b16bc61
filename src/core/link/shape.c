#include "core/link/shape.h"

#include "base/text.h"

#include <stdlib.h>

const char *const link_shape_names[SHAPE_COUNT] = {
    N_("full"),    N_("heart"),     N_("ring"),      N_("diamond"), N_("cross"),
    N_("pyramid"), N_("butterfly"), N_("hourglass"), N_("frame"),   N_("islands"),
};

static int squared(int value)
{
    return value * value;
}

/* x is the distance from the middle, 0 to 100; y runs from -100 at the top to 100. Integers, so
 * that every machine rounds alike. */
static bool covers(enum link_shape shape, int x, int y)
{
    int radius_squared = squared(x) + squared(y);
    switch (shape) {
    case SHAPE_HEART:
        return squared(x - 50) + squared(y + 42) <= squared(55) || (y >= -42 && x + y <= 104);
    case SHAPE_RING:
        return radius_squared <= squared(106) && radius_squared >= squared(48);
    case SHAPE_DIAMOND:
        return x + abs(y) <= 110;
    case SHAPE_CROSS:
        return x <= 40 || abs(y) <= 40;
    case SHAPE_PYRAMID:
        return 2 * x <= y + 116;
    case SHAPE_BUTTERFLY:
        return abs(y) <= x + 24 && !(x > 80 && abs(y) < 22);
    case SHAPE_HOURGLASS:
        return x <= abs(y) + 12;
    case SHAPE_FRAME:
        return x >= 55 || abs(y) >= 45;
    case SHAPE_ISLANDS:
        return x >= 14 && abs(y) >= 18;
    default:
        return true;
    }
}

struct link_board link_outline(enum link_shape shape, int width, int height)
{
    struct link_board board = link_empty_board(width, height);
    struct cell last = {0};
    for (int row = 1; row <= height; row++) {
        for (int column = 1; column <= width; column++) {
            int x = abs(2 * column - 1 - width) * 100 / width;
            int y = (2 * row - 1 - height) * 100 / height;
            if (covers(shape, x, y)) {
                last = cell_at(row, column);
                link_put(&board, last, 1);
            }
        }
    }
    if (board.tiles % 2)
        link_lift(&board, last);
    return board;
}
