#include "ui/board/confetti.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "ui/board/link_tile.h"
#include "ui/board/link_view.h"
#include "ui/widgets/theme.h"

#include <assert.h>
#include <math.h>

enum {
    FRAMES = 30,
    CELLS_A_PIECE = 22,
    MOST_PIECES = 260,
    RAYS = 12,
    RAY_SHADES = 5,
    STREWING_FRAMES = 14,
    /* Strewn tiles are as large as those of a board of this size. */
    STREWN_COLUMNS = 14,
    STREWN_ROWS = 6
};

/* Mixed with the night, a tint would be grey among 256 colours. */
static uint32_t ray_colour(struct look look, bool is_glad, int shade)
{
    if (look.depth == DEPTH_256)
        return is_glad ? COLOUR(0x00005f, 0) : COLOUR(0x5f0000, 0);
    return colour_mix(NIGHT, is_glad ? COLOUR(0x7060ff, 0) : BLOOD, 0.45 - 0.07 * shade);
}

void draw_rays(struct canvas *canvas, struct rect area, int source_x, bool is_glad)
{
    uint32_t shades[RAY_SHADES];
    if (!look_has_pictures(canvas->look))
        return;
    for (int i = 0; i < RAY_SHADES; i++)
        shades[i] = ray_colour(canvas->look, is_glad, i);
    double radius = hypot(area.width / 2.0, area.height);
    for (int y = 0; y < 2 * area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            double across = x + 0.5 - source_x;
            double down = y + 0.5 - area.height;
            int shade = min_int((int)(RAY_SHADES * hypot(across, down) / radius), RAY_SHADES - 1);
            if (cos(RAYS * atan2(down, across)) < 0)
                canvas_pixel(canvas, x, 2 * area.y + y, shades[shade]);
        }
    }
}

void draw_confetti(struct display *display, struct rect area, struct motion motion)
{
    static const uint32_t colours[] = {GOLD, SKY, LEAF, ROSE, LILAC, CHALK};
    static const wchar_t shapes[] = L"✦•★◆*";
    int frame = motion_frame(display, motion, FRAMES);
    double time = (double)frame / FRAMES;
    struct rng decoration = rng_seeded((uint64_t)motion.start);
    int pieces = min_int(area.width * area.height / CELLS_A_PIECE, MOST_PIECES);
    if (frame == 0 || frame == FRAMES)
        return;
    for (int i = 0; i < pieces; i++) {
        /* A piece is thrown up from the bottom. Its aim and speed are in fractions of the area. */
        double aim = rng_below(&decoration, 1000) / 1000.0;
        double speed = 2.2 + rng_below(&decoration, 1000) / 550.0;
        int x = area.x + (int)(area.width * (0.5 + (aim - 0.5) * 1.2 * sqrt(time)));
        int y = area.y + (int)(area.height * (1 - speed * time + 4 * time * time));
        if (y >= area.y && y < area.y + area.height)
            canvas_put(&display->canvas, x, y, shapes[i % (COUNT_OF(shapes) - 1)],
                       plain(colours[i % COUNT_OF(colours)]));
    }
}

static bool comes_near(struct rect a, struct rect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Finds the next kind on the board after `kind`, going round. */
static int kind_after(const struct link_board *board, int kind)
{
    int counts[LINK_LETTERS + 1] = {0};
    assert(board->tiles > 0);
    link_count_kinds(board, counts);
    do
        kind = kind % LINK_LETTERS + 1;
    while (counts[kind] == 0);
    return kind;
}

void draw_strewn_tiles(struct display *display, struct rect area, struct rect card,
                       const struct link_board *board, struct motion motion)
{
    struct link_board measure = link_empty_board(STREWN_COLUMNS, STREWN_ROWS);
    struct link_layout layout = link_view_layout(display, &measure, area);
    struct rect tile = layout.first;
    int columns = area.width / (2 * tile.width - 1);
    int rows = area.height / (tile.height + 1);
    double reach = (double)motion_frame(display, motion, FRAMES) / STREWING_FRAMES;
    struct rng decoration = rng_seeded((uint64_t)board->tiles);
    int kind = 0;
    if (columns < 2 || rows < 2 || board->tiles == 0)
        return;
    for (int i = 0; i < columns * rows; i++) {
        double across = (double)(i % columns) / (columns - 1);
        double down = (double)(i / columns % rows) / (rows - 1);
        int nudge = rng_below(&decoration, 3) - 1;
        tile.x = area.x + 2 + (int)lround(across * (area.width - tile.width - 3)) + nudge;
        tile.y = area.y + (int)lround(down * (area.height - tile.height - 1)) + i % columns % 2;
        if (comes_near(tile, card))
            continue;
        kind = kind_after(board, kind);
        if (hypot(across - 0.5, down - 0.5) <= reach)
            draw_link_tile(&display->canvas, layout.set, tile, (struct link_tile){.kind = kind});
    }
}
