#include "ui/screens/menus/cards.h"

#include "base/array.h"
#include "base/numbers.h"
#include "ui/board/link_line.h"
#include "ui/board/link_tile.h"
#include "ui/board/link_view.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets/widgets.h"

#include <string.h>

/* Each digit is a pixel in the colour of that number. */
static const char *const logo[2 * LOGO_HEIGHT] = {
    "00  11                          55        ", "00                                        ",
    "00  11   2222   33333   44444   55  66666 ", "00  11      22  33  33  44  44  55  66  66",
    "00  11  222222  33  33  44  44  55  66  66", "00  11  22  22  33  33  44444   55  66  66",
    "000 11  222222  33  33  44      55  66  66", "                        44                ",
};

static const char *const plain_logo[LOGO_HEIGHT] = {
    "|  o   _    _    _   o   _ ",
    "|  |   _|  | |  | |  |  | |",
    "|_ |  |_|  | |  |_|  |  | |",
    "                |          ",
};

void draw_logo(struct canvas *canvas, struct rect area)
{
    static const uint32_t colours[] = {ROSE, COLOUR(0xffaf5f, 3),  GOLD, LEAF,
                                       SKY,  COLOUR(0x87afff, 15), LILAC};
    if (!look_has_half_blocks(canvas->look)) {
        for (int row = 0; row < LOGO_HEIGHT; row++)
            draw_centred(canvas, area, (area.height - LOGO_HEIGHT) / 2 + row, plain_logo[row],
                         bold(GOLD));
        return;
    }
    int scale = area.height / LOGO_HEIGHT;
    area = rect_centred(area, scale * (int)strlen(logo[0]), area.height);
    for (int y = 0; y < 2 * area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (logo[y / scale][x / scale] != ' ')
                canvas_pixel(canvas, area.x + x, 2 * area.y + y,
                             colours[logo[y / scale][x / scale] - '0']);
}

void draw_link_artwork(struct display *display, struct rect area)
{
    static const char *const rows[] = {"ABC.DE", "FGD.FB", "ECGAHH"};
    static const struct link_path path = {{{1, 1}, {0, 1}, {0, 4}, {3, 4}}, 4};
    struct canvas *canvas = &display->canvas;
    struct link_board board = link_empty_board((int)strlen(rows[0]), COUNT_OF(rows));
    for (int row = 0; row < board.height; row++)
        for (int column = 0; column < board.width; column++)
            if (rows[row][column] != '.')
                link_put(&board, cell_at(row + 1, column + 1), rows[row][column] - 'A' + 1);
    /* The line needs the ring only at the top. */
    area.height++;
    struct link_layout layout = link_view_layout(display, &board, area);
    draw_link_line(canvas, &layout, &path, true);
    struct cell cells[LINK_MAX_TILES];
    for (int i = link_list_tiles(&board, cells) - 1; i >= 0; i--)
        draw_link_tile(canvas, layout.set, link_cell_rect(&layout, cells[i]),
                       (struct link_tile){.kind = link_kind_at(&board, cells[i])});
}

void draw_slide_artwork(struct canvas *canvas, struct rect area)
{
    static const struct slide_board board = {{1, 2, 3, 4, 5, 6, 7, 0}, 4, 2, 7};
    const struct pieces pieces = {
        .artwork.scene = &scenes[0], .columns = board.width, .rows = board.height};
    int height = min_int(area.height / board.height, area.width / board.width / 2);
    int width = 2 * height;
    area = rect_centred(area, width * board.width - 1, height * board.height);
    for (int cell = 0; cell < board.black_index; cell++) {
        struct slide_tile tile =
            slide_tile_on((struct rect){area.x + cell % board.width * width,
                                        area.y + cell / board.width * height, width, height},
                          cell + 1);
        tile.shift_x = cell == board.black_index - 1 ? 50 : 0;
        if (look_has_pictures(canvas->look))
            draw_picture_tile(canvas, &pieces, tile);
        else
            draw_number_tile(canvas, &board, tile);
    }
}
