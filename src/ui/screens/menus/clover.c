#include "ui/screens/menus/clover.h"

#include "core/modes/modes.h"
#include "system/language.h"
#include "ui/widgets/emblem.h"
#include "ui/widgets/widgets.h"

#define LIT_LEAF COLOUR(0x87d75f, 10)
#define DIM_LEAF COLOUR(0x00875f, 2)

enum {
    TEXT_ROWS = 2,
    LARGE_LEAF_ROWS = 12,
    /* Each is an image to send. A star looks the same again after a fifth of a turn, so the step
     * after the last frame brings it to rest. */
    STAR_FRAMES = 2,
    STAR_STEP = 360 / 5 / (STAR_FRAMES + 1)
};

/* Takes a place on the top left leaf of the clover in `area` to the same place on another. */
static struct rect on_leaf(struct rect area, int leaf, struct rect place)
{
    if (leaf % 2)
        place.x = area.width - place.x - place.width;
    if (leaf / 2)
        place.y = area.height - place.y - place.height;
    return (struct rect){area.x + place.x, area.y + place.y, place.width, place.height};
}

/* The key is large, with the level's name and size beneath it. */
static void draw_label(struct canvas *canvas, struct rect place, struct clover clover, int leaf)
{
    struct rules rules = rules_for_level(clover.puzzle, leaf + 1);
    bool is_lit = clover.has_cursor && leaf == clover.leaf;
    struct pen pen = is_lit ? filled(SOOT, LIT_LEAF) : paper(DIM_LEAF);
    struct rect key = {place.x, place.y, place.width, place.height - TEXT_ROWS};
    char text[LINE_BYTES];
    if (!look_has_pictures(canvas->look)) {
        key = (struct rect){place.x, place.y + place.height / 2 - 1, place.width, 1};
        pen.paper = is_lit ? LIT_LEAF : NIGHT;
    }
    struct rect words = {place.x, key.y + key.height, place.width, TEXT_ROWS};
    key_name(text, numbered_action(leaf + 1));
    canvas_fill(canvas, canvas_figure_place(canvas, key, text), ' ', pen);
    canvas_figure(canvas, key, text, is_lit ? SOOT : GOLD);
    draw_centred(canvas, words, 1,
                 text_format(text, sizeof text, "%dx%d", rules.width, rules.height), pen);
    pen.style |= STYLE_BOLD;
    draw_centred(canvas, words, 0, text_format(text, sizeof text, _("Level %d"), leaf + 1), pen);
}

void draw_clover(struct display *display, struct rect area, struct clover clover)
{
    static const int turns[LEVEL_COUNT] = {0, 90, 270, 180};
    struct canvas *canvas = &display->canvas;
    /* These are in rows. The star lies in a leaf's notch, and juts out into the margin. */
    int margin = area.height / 14;
    int side = area.height / 2 - margin;
    int star_side = margin + side / 4;
    int label_side = TEXT_ROWS + (side >= LARGE_LEAF_ROWS ? 5 : 3);
    int label_top = margin + (8 * side / 7 - label_side + 1) / 2;
    struct rect blade = {2 * margin, margin, 2 * side, side};
    struct rect label = {2 * label_top + 1, label_top, 2 * label_side - 1, label_side};
    /* Mere shapes need a wider gap to stay apart. */
    if (!look_has_pictures(canvas->look)) {
        blade.width -= 2;
        blade.height--;
        label.x--;
    }
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        bool is_lit = clover.has_cursor && leaf == clover.leaf;
        draw_emblem(canvas, on_leaf(area, leaf, blade),
                    (struct shown_emblem){EMBLEM_LEAF, is_lit ? LIT_LEAF : DIM_LEAF, turns[leaf],
                                          .is_faint = !is_lit});
        draw_label(canvas, on_leaf(area, leaf, label), clover, leaf);
        canvas_add_hotspot(canvas, on_leaf(area, leaf, blade), ACTION_CLICK, leaf);
    }
    int steps = (motion_frame(display, clover.spin, STAR_FRAMES) + 1) % (STAR_FRAMES + 1);
    draw_emblem(canvas, on_leaf(area, clover.leaf, (struct rect){0, 0, 2 * star_side, star_side}),
                (struct shown_emblem){EMBLEM_SMALL_STAR, .turn = steps * STAR_STEP});
}
