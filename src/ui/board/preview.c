#include "ui/board/preview.h"

#include "base/numbers.h"
#include "ui/board/link_tile.h"
#include "ui/board/link_view.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets/widgets.h"

enum {
    MOST_DOT_WIDTH = 3,
    LEAST_ROWS_OF_KINDS = 3,
    MOST_KINDS_A_ROW = 10
};

static void draw_outline(struct canvas *canvas, struct rect area, const struct link_board *board)
{
    int step = clamp_int(min_int(area.width / board->width, 2 * area.height / board->height), 1,
                         MOST_DOT_WIDTH);
    struct rect map = rect_centred(area, step * board->width, (step * board->height + 1) / 2);
    struct cell tiles[LINK_MAX_TILES];
    for (int i = link_list_tiles(board, tiles) - 1; i >= 0; i--) {
        int x = map.x + step * (tiles[i].column - 1);
        int y = 2 * map.y + step * (tiles[i].row - 1);
        /* Neighbours differ in colour, as tiles do. */
        int kind = 1 + (tiles[i].column + 5 * tiles[i].row) % 12;
        for (int part = 0; part < step * step; part++) {
            if (look_has_blocks(canvas->look))
                canvas_pixel(canvas, x + part % step, y + part / step,
                             tile_colour(TILES_LETTERS, kind));
            else
                canvas_put(canvas, x + part % step, (y + part / step) / 2, '#', plain(IVORY));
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

void draw_kinds(struct display *display, struct rect area, const struct rules *rules)
{
    int kinds = rules_kinds(rules);
    int rows = max_int(LEAST_ROWS_OF_KINDS, (kinds + MOST_KINDS_A_ROW - 1) / MOST_KINDS_A_ROW);
    struct link_board board = link_empty_board((kinds + rows - 1) / rows, rows);
    link_put(&board, cell_at(1, 1), kinds); /* the set has to reach so far */
    /* No link runs round these tiles, so the ring may lie outside the area. */
    area = rect_centred(area, area.width + 2 * RING_WIDTH, area.height + 2 * RING_HEIGHT);
    struct link_layout layout = link_view_layout(display, &board, area);
    for (int i = 0; i < board.width * rows; i++) {
        struct cell cell = cell_at(1 + i / board.width, 1 + i % board.width);
        draw_link_tile(&display->canvas, layout.set, link_cell_rect(&layout, cell),
                       (struct link_tile){.kind = 1 + i % kinds});
    }
}

void draw_tile_samples(struct canvas *canvas, struct rect area, enum tile_set set)
{
    set = tile_set_for(set, canvas->look, area.height);
    int height = tile_set_is_painted(set) ? area.height : 2;
    struct rect cell = {area.x, area.y, 2 * height, height};
    for (int kind = 1; kind <= area.width / cell.width; kind++, cell.x += cell.width)
        draw_link_tile(canvas, set, cell, (struct link_tile){.kind = kind});
}
