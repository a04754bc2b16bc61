#include "ui/board/slide_tile.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"
#include "term/graphics/blocks.h"
#include "ui/board/slab.h"
#include "ui/widgets/theme.h"

#include <assert.h>

enum {
    LARGE_NUMBER_ROWS = 8, /* of a tile */
    STUDIED_SIDE = 6,      /* of a piece, in pixels */
    PATCHES = 3            /* across and down, when comparing pieces */
};

static const wchar_t arrows[] = L"↑↓←→";

/* Finds where the face is just now, without its gap. Its top is worked out in half cells. */
static struct rect face_of(struct slide_tile tile)
{
    struct rect cell = tile.cell;
    return (struct rect){cell.x + cell.width * tile.shift_x / 100,
                         (2 * cell.y + 2 * cell.height * tile.shift_y / 100) / 2, cell.width - 1,
                         cell.height};
}

static double fading_of(struct slide_tile tile)
{
    return tile.is_finished ? 0.7 : tile.faded;
}

void draw_picture_tile(struct canvas *canvas, const struct pieces *pieces, struct slide_tile tile)
{
    struct sprite sprite = {.artwork = pieces->artwork,
                            .columns = pieces->columns,
                            .rows = pieces->rows,
                            .piece = tile.number - 1,
                            .shift_x = tile.shift_x,
                            .shift_y = tile.shift_y,
                            .gap = 1 - tile.gap_closed,
                            .faded = fading_of(tile),
                            .backdrop = colour_mix(SLATE, NIGHT, tile.gap_closed),
                            .rim = tile.is_carried ? GOLD : 0,
                            .number = tile.numbered ? tile.number : 0};
    if (tile.refused) {
        sprite.tint = COLOUR(0xd70000, 1);
        sprite.sign = L'×';
    } else if (tile.tip != SLIDE_NO_MOVE) {
        sprite.rim = LEAF;
        sprite.sign = (uint32_t)arrows[tile.tip];
    }
    canvas_place(canvas, tile.cell, sprite);
    if (tile.is_carried)
        canvas_put(canvas, face_of(tile).x + tile.cell.width - 3, face_of(tile).y, L'◆',
                   (struct pen){SOOT, GOLD, STYLE_BOLD});
}

/* Each fringe has a colour: the first row, the rest of the first column, and so on. */
static uint32_t number_colour(const struct slide_board *board, struct slide_tile tile)
{
    /* Basic red is kept for a refusal. */
    static const uint32_t colours[] = {
        COLOUR(0xff8787, 6), COLOUR(0xffaf5f, 3), COLOUR(0xffff87, 7), COLOUR(0x87d787, 2),
        COLOUR(0x5fd7d7, 4), COLOUR(0x87afff, 5), COLOUR(0xd7afff, 7), COLOUR(0xffafd7, 2),
    };
    /* There are fewer rows than fringes, so neighbouring rows can have colours that differ more. */
    static const int row_colours[] = {0, 2, 3, 5, 7, 1, 4, 6};
    assert(tile.number > 0);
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
    uint32_t face = number_colour(board, tile);
    uint32_t ink = SOOT;
    if (tile.refused) {
        face = COLOUR(0xff0000, 1);
        ink = CHALK;
    } else if (is_tipped) {
        face = CHALK;
    } else if (tile.is_carried) {
        face = COLOUR(0x5f00d7, 5);
        ink = CHALK;
    }
    if (tile.is_finished)
        ink = QUIET;
    struct rect rect = face_of(tile);
    /* Rows of one line have no gap between them. */
    if (rect.height == 1 && rect.y % 2 && canvas->look.depth >= DEPTH_256)
        face = colour_mix(face, TRAY, 0.16);
    face = colour_mix(face, NIGHT, fading_of(tile));
    uint32_t edge = COLOUR(rgb_mix(face, TRAY, 0.35), colour_basic(face));
    if (!tile.is_finished || canvas->look.depth > DEPTH_NONE)
        draw_slab(canvas, (struct slab){rect, face, edge, false,
                                        tile.refused || is_tipped || tile.is_carried});

    char number[8];
    text_format(number, sizeof number, "%d", tile.number);
    bool is_large = rect.height >= LARGE_NUMBER_ROWS && look_has_blocks(canvas->look);
    wchar_t digits[4];
    swprintf(digits, COUNT_OF(digits), L"%d", tile.number);
    int width = is_large ? font_dot_columns(digits) : text_width(number);
    int x = rect.x + (rect.width - width + 1) / 2;
    int y = rect.y + slab_text_row(rect.height);
    if (is_large)
        for (int i = 0; i < width * DIGITS_HEIGHT; i++)
            canvas_put(canvas, x + i % width, y - 1 + i / width,
                       blocks_lettering(digits, 1, i % width, 2 * (i / width) - 1), plain(ink));
    else
        canvas_text(canvas, x, y, number, bold(ink));
    if (tile.is_carried)
        canvas_put(canvas, max_int(x - 2, rect.x - 1), y, L'◆',
                   bold(is_tipped && x - 2 >= rect.x ? SOOT : GOLD));
    int sign_x = min_int(x + width + 1, rect.x + rect.width);
    if (tile.refused)
        canvas_put(canvas, sign_x, y, L'×', (struct pen){CHALK, BLOOD, STYLE_BOLD});
    else if (is_tipped)
        canvas_put(canvas, sign_x, y, arrows[tile.tip], (struct pen){SOOT, LEAF, STYLE_BOLD});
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
