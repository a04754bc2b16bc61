#include "ui/board/link_tile.h"

#include "term/graphics/slab.h"
#include "ui/widgets/theme.h"

enum {
    MARKED_MARGIN = 30 /* per cent by which a drawn face shrinks to stay inside its rim */
};

/* Every face is light, so a mark turns its tile dark, within a bright rim. Each has signs of its
 * own, for the left and the right of a character, so that none is told by colour alone. */
static const struct {
    uint32_t ground, rim;
    const wchar_t *signs;
    const wchar_t *badge; /* the same, on a drawn face */
} marks[] = {
    [MARK_NONE] = {0, 0, L"  ", L""},
    [MARK_KINDRED] = {COLOUR(0x4e4e4e, 0), GOLD, L"••", L"•"},
    [MARK_TIPPED] = {COLOUR(0x005f5f, 0), COLOUR(0x00ff87, 10), L"»«", L"»"},
    [MARK_PICKED] = {COLOUR(0x0000af, 0), COLOUR(0xffd700, 11), L"**", L"◆"},
    [MARK_REFUSED] = {COLOUR(0x870000, 0), ROSE, L"××", L"×"},
    [MARK_BLOCKED] = {COLOUR(0x4e4e4e, 0), LILAC, L"##", L"#"},
    [MARK_DISPUTED] = {COLOUR(0x870000, 0), COLOUR(0x00ff87, 10), L"»×", L"»×"},
};

void draw_link_character(struct canvas *canvas, enum tile_set set, struct rect cell, int kind,
                         struct pen pen)
{
    struct point at = link_middle_of(set, cell);
    wchar_t buffer[3];
    if (set != TILES_EMOJI && set != TILES_SYMBOLS)
        pen.style |= STYLE_BOLD;
    for (const wchar_t *text = tile_text(buffer, set, canvas->look, kind); *text; text++)
        at.x += canvas_put(canvas, at.x, at.y, (uint32_t)*text, pen);
}

/* Bright faces with no gaps between them would dazzle. So low tiles are a dark chequerboard, on
 * which the cursor and the marks are what is bright. */
static struct pen low_pen(enum tile_set set, struct rect cell, struct link_tile tile)
{
    static const uint32_t squares[] = {COLOUR(0x383c46, 0), COLOUR(0x484c57, 0)};
    if (tile.has_cursor || tile.mark != MARK_NONE)
        return (struct pen){SOOT, tile.mark == MARK_NONE ? CHALK : marks[tile.mark].rim,
                            STYLE_FILLED};
    uint32_t colour = tile_colour(set, tile.kind);
    /* One ink serves all emoji, and so is sent only once. */
    uint32_t ink = set == TILES_EMOJI ? CHALK : COLOUR(colour & 0xffffff, colour_basic(colour) | 8);
    return (struct pen){ink, squares[(cell.x / cell.width + cell.y) % 2 != 0], 0};
}

static void draw_low_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                          struct link_tile tile)
{
    struct pen pen = low_pen(set, cell, tile);
    canvas_fill(canvas, cell, ' ', pen);
    if (tile.kind)
        draw_link_character(canvas, set, cell, tile.kind, pen);
    if (cell.width == tile_set_width(set))
        return;
    int last = cell.x + cell.width - 1;
    if (tile.label.colour)
        canvas_put(canvas, last, cell.y, (uint32_t)tile.label.text[wcslen(tile.label.text) - 1],
                   (struct pen){tile.label.colour, TRAY, STYLE_BOLD});
    else
        canvas_put(canvas, last, cell.y, (uint32_t)marks[tile.mark].signs[1], pen);
}

void point_to_low_tile(struct canvas *canvas, const struct link_layout *layout, struct rect cell,
                       struct link_tile tile)
{
    struct point past = link_corner_past(layout);
    if (tile.has_cursor) {
        canvas_put(canvas, layout->first.x - 1, cell.y, L'▸', bold(CHALK));
        canvas_fill(canvas, (struct rect){cell.x, layout->first.y - 1, 2, 1}, L'▾', bold(CHALK));
    }
    if (tile.mark != MARK_NONE && tile.mark != MARK_KINDRED) {
        uint32_t sign = (uint32_t)marks[tile.mark].signs[1];
        canvas_put(canvas, past.x, cell.y, sign, bold(marks[tile.mark].rim));
        canvas_fill(canvas, (struct rect){cell.x, past.y, 2, 1}, sign, bold(marks[tile.mark].rim));
    }
}

static void draw_slab_of(struct canvas *canvas, enum tile_set set, struct rect cell,
                         struct link_tile tile)
{
    bool is_marked = tile.mark != MARK_NONE;
    struct rect face = link_face_of(set, cell);
    uint32_t colour = is_marked ? marks[tile.mark].ground : tile_colour(set, tile.kind);
    /* With few colours the edge is the same colour, but not bright. */
    uint32_t edge = is_marked ? marks[tile.mark].rim
                              : COLOUR(rgb_mix(colour, 0, 0.3), colour_basic(colour) & 7);
    bool lacks_halves = canvas->look.depth > DEPTH_NONE && !look_has_half_blocks(canvas->look);
    if (lacks_halves && face.height == 3)
        canvas_fill(canvas, (struct rect){face.x, face.y + 1, face.width, 2}, ' ',
                    filled(SOOT, colour));
    else
        draw_slab(canvas, (struct slab){face, colour, edge, face.x > cell.x, is_marked});
    draw_link_character(canvas, set, cell, tile.kind, plain(is_marked ? CHALK : SOOT));
}

/* The frame lies in the gaps. On two rows its top is in the gap of the tile above, unless a label
 * has taken that. */
static void draw_cursor_frame(struct canvas *canvas, struct rect face)
{
    const wchar_t *parts = canvas->look.repertoire == REPERTOIRE_ASCII ? L"######" : L"━┃┏┓┗┛";
    const struct pen pen = {CHALK, NIGHT, 0};
    const struct glyph *above = canvas_glyph(canvas, face.x, face.y - 1);
    int bottom = face.y + face.height - 1;
    int top = face.height == 2 && above && above->pen.paper == NIGHT ? face.y - 1 : face.y;
    canvas_fill(canvas, (struct rect){face.x, bottom, face.width, 1}, (uint32_t)parts[0], pen);
    if (bottom - top > 1)
        canvas_fill(canvas, (struct rect){face.x, top, face.width, 1}, (uint32_t)parts[0], pen);
    for (int side = 0; side < 2; side++) {
        int x = side ? face.x + face.width : face.x - 1;
        canvas_fill(canvas, (struct rect){x, top, 1, bottom - top}, (uint32_t)parts[1], pen);
        canvas_put(canvas, x, top, (uint32_t)parts[2 + side], pen);
        canvas_put(canvas, x, bottom, (uint32_t)parts[4 + side], pen);
    }
}

/* A label takes the tile's lowest row. */
static void draw_tall_label(struct canvas *canvas, struct rect face, const struct badge *label)
{
    struct rect strip = {face.x, face.y + face.height - 1, face.width, 1};
    struct pen pen = label->colour ? (struct pen){SOOT, label->colour, STYLE_FILLED | STYLE_BOLD}
                                   : (struct pen){CHALK, SLATE, 0};
    canvas_fill(canvas, strip, ' ', pen);
    int x = strip.x + (strip.width - (int)wcslen(label->text)) / 2;
    for (int i = 0; label->text[i]; i++)
        canvas_put(canvas, x + i, strip.y, (uint32_t)label->text[i], pen);
}

static void draw_tall_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                           struct link_tile tile)
{
    struct rect face = link_face_of(set, cell);
    struct point middle = link_middle_of(set, cell);
    if (tile.kind)
        draw_slab_of(canvas, set, cell, tile);
    if (tile.label.text[0] && face.x > cell.x)
        canvas_fill(canvas, (struct rect){cell.x, cell.y + cell.height - 1, cell.width, 1}, ' ',
                    paper(NIGHT));
    if (tile.has_cursor)
        draw_cursor_frame(canvas, face);
    if (tile.mark != MARK_NONE) {
        struct pen pen = {marks[tile.mark].rim, marks[tile.mark].ground, STYLE_BOLD};
        canvas_put(canvas, middle.x - 1, middle.y, (uint32_t)marks[tile.mark].signs[0], pen);
        canvas_put(canvas, middle.x + tile_set_width(set), middle.y,
                   (uint32_t)marks[tile.mark].signs[1], pen);
    }
    if (tile.label.text[0])
        draw_tall_label(canvas, face, &tile.label);
}

/* All mahjong tiles are ivory, so any other colour is found at a glance. 0 is ivory. */
static uint32_t plate_colour(struct link_tile tile)
{
    if (tile.mark != MARK_NONE)
        return rgb_mix(marks[tile.mark].rim, 0xffffff, 0.15);
    return tile.has_cursor ? 0x87d7ff : 0;
}

static struct sprite sprite_for(enum tile_set set, struct link_tile tile)
{
    struct sprite sprite =
        sprite_of(tile.kind ? tile_artwork(set, tile.kind) : (struct artwork){0});
    sprite.artwork.ground = marks[tile.mark].ground & 0xffffff;
    sprite.gap = 1;
    sprite.backdrop = NIGHT;
    sprite.rim = marks[tile.mark].rim;
    sprite.label = tile.label;
    /* Mahjong tiles differ most at the top. */
    sprite.has_low_label = set == TILES_MAHJONG && tile.label.text[0];
    if (set == TILES_MAHJONG && tile.kind)
        sprite.artwork.tint = plate_colour(tile);
    /* A partner's digit says all that its sign would. */
    if (tile.mark != MARK_KINDRED || !tile.label.colour) {
        wcscpy(sprite.sign.text, marks[tile.mark].badge);
        sprite.sign.colour = sprite.rim;
    }
    sprite.has_cursor = tile.has_cursor;
    if (tile.has_cursor || tile.mark != MARK_NONE)
        sprite.artwork.margin = MARKED_MARGIN;
    return sprite;
}

void draw_link_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                    struct link_tile tile)
{
    if (tile_set_is_painted(set))
        canvas_place(canvas, cell, sprite_for(set, tile));
    else if (cell.height == 1)
        draw_low_tile(canvas, set, cell, tile);
    else
        draw_tall_tile(canvas, set, cell, tile);
}
