#include "ui/board/slide_tile.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"
#include "term/graphics/digits.h"
#include "ui/board/slab.h"
#include "ui/widgets/theme.h"

enum {
    LARGE_NUMBER_ROWS = 8, /* of a tile */
    STUDIED_SIDE = 6,      /* of a piece, in pixels */
    PATCHES = 3            /* across and down, when comparing pieces */
};

static const double finished_fading = 0.7;
static const wchar_t arrows[] = L"↑↓←→";

static int left_of(struct slide_tile tile)
{
    return tile.cell.x + tile.cell.width * tile.shift_x / 100;
}

/* In half cells. */
static int top_of(struct slide_tile tile)
{
    return 2 * tile.cell.y + 2 * tile.cell.height * tile.shift_y / 100;
}

static void draw_sign(struct canvas *canvas, struct slide_tile tile, int x, int y)
{
    if (tile.refused)
        canvas_put(canvas, x, y, L'×', (struct pen){CHALK, BLOOD, STYLE_BOLD});
    else if (tile.tip != SLIDE_NO_MOVE)
        canvas_put(canvas, x, y, arrows[tile.tip], (struct pen){SOOT, LEAF, STYLE_BOLD});
}

void draw_picture_tile(struct canvas *canvas, const struct pieces *pieces, struct slide_tile tile)
{
    bool is_tipped = tile.tip != SLIDE_NO_MOVE && !tile.refused;
    canvas_place(canvas, tile.cell,
                 (struct sprite){.artwork = pieces->artwork,
                                 .columns = pieces->columns,
                                 .rows = pieces->rows,
                                 .piece = tile.number - 1,
                                 .shift_x = tile.shift_x,
                                 .shift_y = tile.shift_y,
                                 .gap = 1 - tile.gap_closed,
                                 .faded = tile.is_finished ? finished_fading : tile.faded,
                                 .backdrop = colour_mix(SLATE, NIGHT, tile.gap_closed),
                                 .tint = tile.refused ? COLOUR(0xd70000, 1) : 0,
                                 .rim = is_tipped         ? LEAF
                                        : tile.is_carried ? GOLD
                                                          : 0,
                                 .number = tile.numbered ? tile.number : 0,
                                 .sign = tile.refused ? L'×'
                                         : is_tipped  ? (uint32_t)arrows[tile.tip]
                                                      : 0});
    if (tile.is_carried)
        canvas_put(canvas, left_of(tile) + tile.cell.width - 3, top_of(tile) / 2, L'◆',
                   (struct pen){SOOT, GOLD, STYLE_BOLD});
}

/* By fringe: the first row, the rest of the first column, the rest of the second row, and so on. */
static uint32_t number_colour(const struct slide_board *board, struct slide_tile tile)
{
    /* Basic red is kept for a refusal. */
    static const uint32_t colours[] = {
        COLOUR(0xff8787, 6), COLOUR(0xffaf5f, 3), COLOUR(0xffff87, 7), COLOUR(0x87d787, 2),
        COLOUR(0x5fd7d7, 4), COLOUR(0x87afff, 5), COLOUR(0xd7afff, 7), COLOUR(0xffafd7, 2),
    };
    /* Neighbours that differ more, for there are fewer rows than fringes. */
    static const int row_colours[] = {0, 2, 3, 5, 7, 1, 4, 6};
    int row = (tile.number - 1) / board->width;
    int column = (tile.number - 1) % board->width;
    if (tile.is_coloured_by_row)
        return colours[row_colours[row % COUNT_OF(row_colours)]];
    return colours[(row <= column ? 2 * row : 2 * column + 1) % COUNT_OF(colours)];
}

void draw_number_tile(struct canvas *canvas, const struct slide_board *board,
                      struct slide_tile tile)
{
    bool is_tipped = tile.tip != SLIDE_NO_MOVE;
    uint32_t face = tile.refused      ? COLOUR(0xff0000, 1)
                    : is_tipped       ? CHALK
                    : tile.is_carried ? COLOUR(0x5f00d7, 5)
                                      : number_colour(board, tile);
    struct rect rect = {left_of(tile), top_of(tile) / 2, tile.cell.width - 1, tile.cell.height};
    /* Rows of one line have no gap between them. */
    if (rect.height == 1 && rect.y % 2 && canvas->look.depth >= DEPTH_256)
        face = colour_mix(face, TRAY, 0.16);
    face = colour_mix(face, NIGHT, tile.is_finished ? finished_fading : tile.faded);
    uint32_t edge = COLOUR(rgb_mix(face, TRAY, 0.35), colour_basic(face));
    if (!tile.is_finished || canvas->look.depth > DEPTH_NONE)
        draw_slab(canvas, (struct slab){rect, face, edge, false,
                                        tile.refused || is_tipped || tile.is_carried});

    char number[8];
    text_format(number, sizeof number, "%d", tile.number);
    bool is_large = rect.height >= LARGE_NUMBER_ROWS && look_has_blocks(canvas->look);
    int width = is_large ? digits_width(tile.number) : text_width(number);
    int x = rect.x + (rect.width - width + 1) / 2;
    int y = rect.y + slab_text_row(rect.height);
    uint32_t ink = tile.is_finished                                  ? QUIET
                   : tile.refused || (tile.is_carried && !is_tipped) ? CHALK
                                                                     : SOOT;
    for (int i = 0; is_large && i < width * DIGITS_HEIGHT; i++)
        canvas_put(canvas, x + i % width, y - 1 + i / width,
                   digits_character(tile.number, i % width, i / width, true), plain(ink));
    if (!is_large)
        canvas_text(canvas, x, y, number, bold(ink));
    if (tile.is_carried)
        canvas_put(canvas, max_int(x - 2, rect.x - 1), y, L'◆',
                   bold(is_tipped && x - 2 >= rect.x ? SOOT : GOLD));
    draw_sign(canvas, tile, min_int(x + width + 1, rect.x + rect.width), y);
}

/* A tile takes its piece from the cell where it belongs. */
static uint32_t piece_pixel(const struct image *image, int number, int x, int y)
{
    int columns = image->width / STUDIED_SIDE;
    return *image_pixel(image, (number - 1) % columns * STUDIED_SIDE + x,
                        (number - 1) / columns * STUDIED_SIDE + y);
}

static bool pieces_look_alike(const struct image *image, int a, int b)
{
    const float clearly_different = 0.09F;
    for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
        int x = (2 * (patch % PATCHES) + 1) * STUDIED_SIDE / (2 * PATCHES);
        int y = (2 * (patch / PATCHES) + 1) * STUDIED_SIDE / (2 * PATCHES);
        if (rgb_difference(piece_pixel(image, a, x, y), piece_pixel(image, b, x, y)) >
            clearly_different)
            return false;
    }
    return true;
}

void study_pieces(struct pieces *pieces, const struct artwork *artwork,
                  const struct slide_board *board)
{
    struct image image;
    int tiles = slide_cells(board) - 1;
    *pieces = (struct pieces){.artwork = *artwork, .columns = board->width, .rows = board->height};
    if (!artwork_render(artwork, board->width * STUDIED_SIDE, board->height * STUDIED_SIDE, &image))
        return;
    for (int a = 1; a <= tiles; a++)
        for (int b = 1; b <= tiles && !pieces->looks_alike[a]; b++)
            pieces->looks_alike[a] = a != b && pieces_look_alike(&image, a, b);
    image_free(&image);
}
