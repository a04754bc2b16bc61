#include "ui/board/miniature.h"

#include "ui/board/link_tile.h"
#include "ui/board/tilesets.h"
#include "ui/widgets/theme.h"

static int slide_pitch(int cells)
{
    return count_digits(cells) + 1;
}

/* A Link-Up tile is its character, or failing that half a cell of its colour. */
struct rect miniature_size(const struct display *display, const struct rules *rules, int most_width)
{
    struct rect size = {0, 0, 2 * rules->width, rules->height};
    if (rules->puzzle == PUZZLE_SLIDE)
        size.width = rules->width * slide_pitch(rules->width * rules->height) - 1;
    else if (size.width > most_width && look_has_pictures(display->canvas.look))
        size = (struct rect){0, 0, rules->width, (rules->height + 1) / 2};
    return size.width <= most_width ? size : (struct rect){0};
}

static void draw_link(struct display *display, struct rect place, const struct game *game)
{
    struct canvas *canvas = &display->canvas;
    const struct link_board *board = &game->board.link;
    enum tile_set set =
        tile_set_for(tile_set_wanted(display, &game->positions[0]), canvas->look, 1);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            int kind = link_kind_at(board, cell_at(y + 1, x + 1));
            if (kind && place.width == board->width)
                canvas_pixel(canvas, place.x + x, 2 * place.y + y, tile_colour(set, kind));
            else if (kind)
                draw_link_tile(canvas, set, (struct rect){place.x + 2 * x, place.y + y, 2, 1},
                               (struct link_tile){.kind = kind});
        }
    }
}

/* Tiles that are not home yet are dim, so that progress shows at a glance. */
static void draw_slide(struct canvas *canvas, struct rect place, const struct slide_board *board)
{
    int pitch = slide_pitch(slide_cells(board));
    for (int cell = 0; cell < slide_cells(board); cell++) {
        struct rect rect = {place.x + cell % board->width * pitch, place.y + cell / board->width,
                            pitch - 1, 1};
        char number[8];
        text_format(number, sizeof number, "%*d", rect.width, board->tiles[cell]);
        if (board->tiles[cell])
            canvas_text(canvas, rect.x, rect.y, number,
                        board->tiles[cell] == cell + 1 ? filled(SOOT, LEAF) : plain(QUIET));
    }
}

void draw_miniature(struct display *display, struct rect place, const struct game *game)
{
    canvas_fill(&display->canvas, place, ' ', paper(TRAY));
    if (game_is_link(game))
        draw_link(display, place, game);
    else
        draw_slide(&display->canvas, place, &game->board.slide);
}
