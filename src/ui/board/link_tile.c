#include "ui/board/link_tile.h"

#include "picture/art/gallery.h"
#include "ui/board/slab.h"
#include "ui/widgets/theme.h"

/* With few colours it is the same colour, but not bright. */
static uint32_t darker(uint32_t colour, double amount)
{
    return COLOUR(rgb_mix(colour, 0, amount), colour_basic(colour) & 7);
}

void draw_link_character(struct canvas *canvas, enum tile_set set, struct rect cell, int kind,
                         struct pen pen)
{
    struct point at = link_middle_of(set, cell);
    if (set == TILES_LETTERS || set == TILES_HANZI)
        pen.style |= STYLE_BOLD;
    canvas_put(canvas, at.x, at.y, tile_character(set, kind), pen);
}

/* There is no row to spare for a gap, so an underline parts it from the tile below. */
static void draw_low_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                          struct link_tile tile)
{
    uint32_t colour = tile_colour(set, tile.kind);
    struct pen pen = {SOOT, tile.is_shaded ? darker(colour, 0.16) : colour,
                      STYLE_FILLED | STYLE_UNDERLINE};
    canvas_fill(canvas, link_face_of(set, cell), ' ', pen);
    if (look_has_blocks(canvas->look) && cell.width > tile_set_width(set))
        canvas_put(canvas, cell.x + cell.width - 1, cell.y, L'▕', pen);
    draw_link_character(canvas, set, cell, tile.kind, pen);
}

static void draw_tall_tile(struct canvas *canvas, enum tile_set set, struct rect cell, int kind)
{
    uint32_t colour = tile_colour(set, kind);
    struct rect face = link_face_of(set, cell);
    bool lacks_halves = canvas->look.depth > DEPTH_NONE && !look_has_half_blocks(canvas->look);
    if (lacks_halves && face.height == 3)
        canvas_fill(canvas, (struct rect){face.x, face.y + 1, face.width, 2}, ' ',
                    filled(SOOT, colour));
    else
        draw_slab(canvas, (struct slab){face, colour, darker(colour, 0.3), face.x > cell.x, false});
    draw_link_character(canvas, set, cell, kind, plain(SOOT));
}

void draw_link_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                    struct link_tile tile)
{
    if (set == TILES_DRAWN) {
        struct sprite sprite = sprite_of(face_artwork(tile.kind));
        sprite.gap = 1;
        sprite.backdrop = NIGHT;
        canvas_place(canvas, cell, sprite);
    } else if (cell.height == 1) {
        draw_low_tile(canvas, set, cell, tile);
    } else {
        draw_tall_tile(canvas, set, cell, tile.kind);
    }
}
