#include "ui/board/confetti.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "ui/widgets/theme.h"

#include <math.h>

enum {
    FRAMES = 30,
    CELLS_A_PIECE = 22,
    MOST_PIECES = 260
};

void draw_confetti(struct display *display, struct rect area, struct motion motion)
{
    static const uint32_t colours[] = {GOLD, SKY, LEAF, ROSE, LILAC, CHALK};
    static const wchar_t shapes[] = L"✦•★◆*";
    int frame = motion_frame(display, motion, FRAMES);
    double time = (double)frame / FRAMES;
    struct rng decoration = rng_seeded((uint64_t)motion.start);
    int pieces = frame > 0 && frame < FRAMES
                     ? min_int(area.width * area.height / CELLS_A_PIECE, MOST_PIECES)
                     : 0;
    for (int i = 0; i < pieces; i++) {
        /* Thrown up from the bottom, in fractions of the area. */
        double aim = rng_below(&decoration, 1000) / 1000.0;
        double speed = 2.2 + rng_below(&decoration, 1000) / 550.0;
        int x = area.x + (int)(area.width * (0.5 + (aim - 0.5) * 1.2 * sqrt(time)));
        int y = area.y + (int)(area.height * (1 - speed * time + 4 * time * time));
        if (y >= area.y && y < area.y + area.height &&
            canvas_is_bare(&display->canvas, x, y, NIGHT))
            canvas_put(&display->canvas, x, y, shapes[i % (COUNT_OF(shapes) - 1)],
                       plain(colours[i % COUNT_OF(colours)]));
    }
}
