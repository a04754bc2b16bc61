#include "ui/board/preview.h"

#include "base/numbers.h"
#include "ui/board/link_tile.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets/widgets.h"

static void draw_outline(struct canvas *canvas, struct rect area, const struct link_board *board)
{
    /* The same scale for every level, so that they can be compared. */
    int step =
        2 * max_int(board->width, 24) <= area.width && max_int(board->height, 12) <= area.height
            ? 2
            : 1;
    struct rect map = rect_centred(area, step * board->width, (step * board->height + 1) / 2);
    struct cell tiles[LINK_MAX_TILES];
    for (int i = link_list_tiles(board, tiles) - 1; i >= 0; i--) {
        int x = map.x + step * (tiles[i].column - 1);
        int y = 2 * map.y + step * (tiles[i].row - 1);
        for (int part = 0; part < step * step; part++) {
            if (look_has_blocks(canvas->look))
                canvas_pixel(canvas, x + part % step, y + part / step,
                             (tiles[i].row + tiles[i].column) % 2 ? JADE : IVORY);
            else
                canvas_put(canvas, x, y / 2, '#', plain(IVORY));
        }
    }
}

static void draw_numbers(struct canvas *canvas, struct rect area, const struct rules *rules)
{
    struct slide_board goal = slide_goal(rules->width, rules->height);
    bool is_roomy = 5 * goal.width <= area.width && 2 * goal.height <= area.height;
    int width = is_roomy ? 5 : 3;
    int height = is_roomy ? 2 : 1;
    if (width * goal.width > area.width || goal.height > area.height || slide_cells(&goal) > 100) {
        struct link_board cells = link_outline(SHAPE_FULL, goal.width, goal.height);
        draw_outline(canvas, area, &cells);
        return;
    }
    area = rect_centred(area, width * goal.width - 1, height * goal.height);
    for (int cell = 0; cell < goal.black_index; cell++)
        draw_number_tile(
            canvas, &goal,
            slide_tile_on((struct rect){area.x + cell % goal.width * width,
                                        area.y + cell / goal.width * height, width, height},
                          cell + 1));
}

struct rect place_in_proportion(struct rect area, struct extent shape)
{
    int width = max_int(1, min_int(area.width, 2 * area.height * shape.width / shape.height));
    return rect_centred(area, width,
                        max_int(1, min_int(area.height, width * shape.height / shape.width / 2)));
}

void draw_preview(struct canvas *canvas, struct rect area, const struct rules *rules,
                  struct artwork artwork)
{
    if (rules->puzzle == PUZZLE_LINK) {
        struct link_board outline = link_outline(rules->shape, rules->width, rules->height);
        draw_outline(canvas, area, &outline);
        return;
    }
    struct rect place = place_in_proportion(area, (struct extent){rules->width, rules->height});
    if (look_has_pictures(canvas->look) && !artwork_is_blank(&artwork) && area.height > 0)
        canvas_place(canvas, place, sprite_of(artwork));
    else
        draw_numbers(canvas, area, rules);
}

void draw_tile_samples(struct canvas *canvas, struct rect area, enum tile_set set)
{
    bool is_drawn = tile_set_for(set, canvas->look) == TILES_DRAWN;
    struct rect cell = {area.x, area.y, is_drawn ? 2 * area.height : 4, is_drawn ? area.height : 2};
    set = is_drawn ? TILES_DRAWN : glyph_set_for(set, canvas->look);
    for (int kind = 1; kind <= area.width / cell.width; kind++, cell.x += cell.width)
        draw_link_tile(canvas, set, cell, (struct link_tile){.kind = kind});
}
