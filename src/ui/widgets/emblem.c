#include "ui/widgets/emblem.h"

#include "ui/widgets/theme.h"

void draw_emblem(struct canvas *canvas, struct rect cells, struct shown_emblem shown)
{
    /* The ground has to be the very colour that the cells round it show. */
    uint32_t ground = NIGHT & 0xffffff;
    if (canvas->look.depth == DEPTH_256)
        ground = xterm_to_rgb(rgb_to_xterm(ground));
    struct artwork artwork = {.scene = emblem_scene(shown.emblem, look_has_pixels(canvas->look)),
                              .ground = ground,
                              .tint = shown.tint & 0xffffff,
                              .turn = shown.turn};
    struct sprite sprite = sprite_of(artwork);
    if (shown.is_faint && !look_has_pictures(canvas->look))
        sprite.faded = 0.5;
    canvas_fill(canvas, cells, ' ', paper(NIGHT));
    canvas_place(canvas, cells, sprite);
}
