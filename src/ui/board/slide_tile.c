#include "ui/board/slide_tile.h"

#include "base/array.h"
#include "base/numbers.h"
#include "ui/widgets/theme.h"

#include <assert.h>

enum {
    STUDIED_SIDE = 6, /* of a piece, in pixels */
    PATCHES = 3       /* across and down, when comparing pieces */
};

/* The tile that is being placed looks like a pick in Link-Up, and its place has the same gold. */
#define CARRIED_FACE COLOUR(0x0000af, 5)
#define REFUSED_FACE COLOUR(0xd70000, 1)
#define FINISHED_FADING 0.75
#define BYSTANDER_GREYING 0.45

/* Returns a sprite with the tile's marks, which are the same on a picture and on a number. */
static struct sprite marked_sprite(struct slide_tile tile)
{
    static const wchar_t arrows[] = L"↑↓←→";
    struct sprite sprite = {.columns = 1,
                            .rows = 1,
                            .shift_x = tile.shift_x,
                            .shift_y = tile.shift_y,
                            .gap = 1,
                            .backdrop = NIGHT,
                            .brackets = tile.is_target ? GOLD : 0};
    if (tile.is_carried) {
        sprite.rim = GOLD;
        sprite.label = (struct badge){L"◆", GOLD};
    }
    if (tile.refused) {
        sprite.rim = ROSE;
        sprite.sign = (struct badge){L"×", CHALK};
    } else if (tile.tip != SLIDE_NO_MOVE) {
        sprite.sign = (struct badge){{arrows[tile.tip]}, CHALK};
        /* Beside the marks of a step, a rim would compete with them. */
        if (!tile.is_in_step)
            sprite.rim = CHALK;
    }
    return sprite;
}

void draw_picture_tile(struct canvas *canvas, const struct pieces *pieces, struct slide_tile tile)
{
    struct sprite sprite = marked_sprite(tile);
    sprite.artwork = pieces->artwork;
    sprite.columns = pieces->columns;
    sprite.rows = pieces->rows;
    sprite.piece = tile.number - 1;
    sprite.gap = 1 - tile.gap_closed;
    sprite.faded = tile.is_finished ? FINISHED_FADING : tile.faded;
    sprite.backdrop = colour_mix(SLATE, NIGHT, tile.gap_closed);
    sprite.tint = tile.refused ? REFUSED_FACE : 0;
    if (tile.numbered) {
        size_t used = wcslen(sprite.label.text);
        swprintf(sprite.label.text + used, COUNT_OF(sprite.label.text) - used, L"%d", tile.number);
    }
    canvas_place(canvas, tile.cell, sprite);
}

void draw_target_in_gap(struct canvas *canvas, struct rect cell, bool is_in_tray)
{
    struct sprite sprite =
        marked_sprite((struct slide_tile){.tip = SLIDE_NO_MOVE, .is_target = true});
    if (is_in_tray)
        sprite.backdrop = SLATE;
    canvas_place(canvas, cell, sprite);
}

uint32_t number_colour(int group)
{
    /* They differ in lightness or in blueness too, which red-green colour blindness leaves. Basic
     * red is kept for a refusal. */
    static const uint32_t colours[NUMBER_COLOURS] = {
        COLOUR(0xff5f5f, 6), COLOUR(0xffaf00, 3), COLOUR(0xffff87, 7), COLOUR(0x87d7af, 2),
        COLOUR(0xafffff, 4), COLOUR(0x8787ff, 5), COLOUR(0xd7afff, 7), COLOUR(0x00afaf, 2),
    };
    return colours[group % NUMBER_COLOURS];
}

/* The first fringe is the first row, the second is the rest of the first column, and so on. */
static int group_of(const struct slide_board *board, struct slide_tile tile)
{
    assert(tile.number > 0);
    int row = (tile.number - 1) / board->width;
    int column = (tile.number - 1) % board->width;
    if (tile.is_coloured_by_row)
        return row;
    return row <= column ? 2 * row : 2 * column + 1;
}

void draw_number_tile(struct canvas *canvas, const struct slide_board *board,
                      struct slide_tile tile)
{
    struct sprite sprite = marked_sprite(tile);
    swprintf(sprite.figure, COUNT_OF(sprite.figure), L"%d", tile.number);
    sprite.figure_room = count_digits(slide_cells(board) - 1);
    sprite.face = number_colour(group_of(board, tile));
    sprite.ink = tile.refused || tile.is_carried ? CHALK : SOOT;
    if (tile.refused) {
        sprite.face = REFUSED_FACE;
    } else if (tile.is_carried) {
        sprite.face = CARRIED_FACE;
    } else if (tile.is_finished) {
        sprite.face = colour_mix(sprite.face, NIGHT, FINISHED_FADING);
        sprite.ink = QUIET;
    } else if (tile.tip != SLIDE_NO_MOVE) {
        sprite.face = CHALK;
    } else if (tile.is_in_step) {
        sprite.face = colour_mix(sprite.face, QUIET, BYSTANDER_GREYING);
    } else {
        sprite.face = colour_mix(sprite.face, NIGHT, tile.faded);
    }
    canvas_place(canvas, tile.cell, sprite);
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
