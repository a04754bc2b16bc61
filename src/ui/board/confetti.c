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
    STREWING_FRAMES = 14,
    /* Strewn tiles are as large as those of a board of this size. */
    STREWN_COLUMNS = 14,
    STREWN_ROWS = 6
};

void draw_confetti(struct display *display, struct rect area, struct rect card,
                   struct motion motion)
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
        if (rect_contains(area, x, y) && !rect_contains(card, x, y) &&
            canvas_is_bare(&display->canvas, x, y, NIGHT))
            canvas_put(&display->canvas, x, y, shapes[i % (COUNT_OF(shapes) - 1)],
                       plain(colours[i % COUNT_OF(colours)]));
    }
}

static bool comes_near(struct rect a, struct rect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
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
    struct link_layout layout =
        link_lay_out(&measure, tile_set_wanted(display, board), display->canvas.look, area);
    struct rect tile = layout.first;
    int columns = area.width / (2 * tile.width);
    int rows = area.height / (tile.height + 2) + 1;
    double reach = (double)motion_frame(display, motion, FRAMES) / STREWING_FRAMES;
    int kind = 0;
    if (columns < 2 || rows < 2 || board->tiles == 0)
        return;
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns;
        int row = i / columns;
        double across = (double)column / (columns - 1);
        double down = (double)row / (rows - 1);
        bool is_at_side = column == 0 || column == columns - 1;
        tile.x = area.x + 2 + (int)lround(across * (area.width - tile.width - 4));
        tile.y = area.y + (int)lround(down * (area.height - tile.height - 1));
        /* They lie round the edge, in a zigzag. */
        if (is_at_side)
            tile.x += row % 2 ? 1 : -1;
        else if (row > 0 && row < rows - 1)
            continue;
        tile.y += is_at_side ? 1 : (column + 1) % 2;
        if (comes_near(tile, card))
            continue;
        kind = kind_after(board, kind);
        if (hypot(across - 0.5, down - 0.5) <= reach)
            draw_link_tile(&display->canvas, layout.set, tile, (struct link_tile){.kind = kind});
    }
}
