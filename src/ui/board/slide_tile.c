#include "ui/board/slide_tile.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"
#include "ui/board/slab.h"
#include "ui/theme.h"

enum {
    PATCHES = 3 /* across and down, when comparing tiles */
};

static const wchar_t arrows[] = L"↑↓←→";

/* A tile takes its piece from the cell where it belongs. */
static uint32_t piece_pixel(const struct image *image, int side, int number, int x, int y)
{
    int columns = image->width / side;
    return *image_pixel(image, (number - 1) % columns * side + x,
                        (number - 1) / columns * side + y);
}

static void draw_sign(struct canvas *canvas, struct slide_tile tile, int x, int y)
{
    if (tile.refused)
        canvas_put(canvas, x, y, L'×', (struct pen){CHALK, BLOOD, STYLE_BOLD});
    else if (tile.tip != SLIDE_NO_MOVE)
        canvas_put(canvas, x, y, arrows[tile.tip], (struct pen){SOOT, LEAF, STYLE_BOLD});
}

void draw_picture_tile(struct canvas *canvas, const struct image *image, struct slide_tile tile)
{
    int side = tile.width;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            bool is_gap = x == side - 1 || y == side - 1;
            bool is_rim = min_int(x, y) == 0 || max_int(x, y) == side - 2;
            uint32_t colour = COLOUR(piece_pixel(image, side, tile.number, x, y), 0);
            if (tile.refused)
                colour = colour_mix(colour, COLOUR(0xff0000, 1), 0.7);
            else if (tile.tip != SLIDE_NO_MOVE && is_rim)
                colour = LEAF;
            double shown = (1 - tile.faded) * (is_gap ? tile.gap_closed : 1);
            if (shown > 0)
                canvas_pixel(canvas, tile.x + x, tile.y + y,
                             shown < 1 ? colour_mix(TRAY, colour, shown) : colour);
        }
    }
    int row = (tile.y + 1) / 2;
    if (tile.numbered) {
        char number[8];
        uint32_t backing =
            colour_mix(COLOUR(piece_pixel(image, side, tile.number, 0, 0), 0), TRAY, 0.6);
        canvas_text(canvas, tile.x, row, text_format(number, sizeof number, "%d", tile.number),
                    (struct pen){CHALK, backing, 0});
    }
    draw_sign(canvas, tile, tile.x + side / 2 - 1, row + slab_text_row(tile.height));
}

/* The first row, the rest of the first column, the rest of the second row, and so on. */
static uint32_t fringe_colour(const struct slide_board *board, int number)
{
    /* Basic red is kept for a refusal. */
    static const uint32_t colours[] = {
        COLOUR(0xff8787, 6), COLOUR(0xffaf5f, 3), COLOUR(0xffff87, 7), COLOUR(0x87d787, 2),
        COLOUR(0x5fd7d7, 4), COLOUR(0x87afff, 5), COLOUR(0xd7afff, 7), COLOUR(0xffafd7, 2),
    };
    int row = (number - 1) / board->width;
    int column = (number - 1) % board->width;
    return colours[(row <= column ? 2 * row : 2 * column + 1) % COUNT_OF(colours)];
}

void draw_number_tile(struct canvas *canvas, const struct slide_board *board,
                      struct slide_tile tile)
{
    bool is_tipped = tile.tip != SLIDE_NO_MOVE;
    uint32_t face = tile.refused ? COLOUR(0xff0000, 1)
                    : is_tipped  ? CHALK
                                 : fringe_colour(board, tile.number);
    struct rect rect = {tile.x, tile.y / 2, tile.width - 1, tile.height};
    /* Rows of one line have no gap between them. */
    if (tile.height == 1 && rect.y % 2 && canvas->look.depth >= DEPTH_256)
        face = colour_mix(face, TRAY, 0.16);
    face = colour_mix(face, NIGHT, tile.faded);
    uint32_t edge = COLOUR(rgb_mix(face, TRAY, 0.35), colour_basic(face));
    draw_slab(canvas, (struct slab){rect, face, edge, false, tile.refused || is_tipped});

    char number[8];
    int width = text_width(text_format(number, sizeof number, "%d", tile.number));
    int x = rect.x + (rect.width - width + 1) / 2;
    int y = rect.y + slab_text_row(rect.height);
    canvas_text(canvas, x, y, number, bold(tile.refused ? CHALK : SOOT));
    draw_sign(canvas, tile, min_int(x + width + 1, rect.x + rect.width), y);
}

static bool pieces_look_alike(const struct image *image, int side, int a, int b)
{
    const float clearly_different = 0.09F;
    for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
        int x = (2 * (patch % PATCHES) + 1) * side / (2 * PATCHES);
        int y = (2 * (patch / PATCHES) + 1) * side / (2 * PATCHES);
        if (rgb_difference(piece_pixel(image, side, a, x, y), piece_pixel(image, side, b, x, y)) >
            clearly_different)
            return false;
    }
    return true;
}

void find_lookalikes(const struct image *image, int side, bool looks_alike[SLIDE_MAX_CELLS])
{
    int tiles = image->width / side * (image->height / side) - 1;
    for (int a = 1; a <= tiles; a++) {
        looks_alike[a] = false;
        for (int b = 1; b <= tiles && !looks_alike[a]; b++)
            looks_alike[a] = a != b && pieces_look_alike(image, side, a, b);
    }
}
