#include "term/canvas/canvas.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <wchar.h>

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    struct glyph *glyphs = calloc((size_t)width * (size_t)height, sizeof *glyphs);
    uint16_t *layers = calloc((size_t)width * (size_t)height, sizeof *layers);
    if (!glyphs || !layers) {
        free(glyphs);
        free(layers);
        return false;
    }
    free(canvas->glyphs);
    free(canvas->layers);
    canvas->glyphs = glyphs;
    canvas->layers = layers;
    canvas->width = width;
    canvas->height = height;
    return true;
}

static void free_rendering(struct rendering *rendering)
{
    free(rendering->blocks);
    image_free(&rendering->image);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->glyphs);
    free(canvas->layers);
    free(canvas->placements);
    for (int i = 0; i < canvas->rendering_count; i++)
        free_rendering(&canvas->renderings[i]);
    free(canvas->renderings);
    *canvas = (struct canvas){0};
}

void canvas_clear(struct canvas *canvas, struct pen pen)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        canvas->glyphs[i] = (struct glyph){' ', pen};
        canvas->layers[i] = 0;
    }
    canvas->layer = 0;
    canvas->placement_count = canvas->hotspot_count = canvas->overflows = 0;
}

struct glyph *canvas_glyph(const struct canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? &canvas->glyphs[y * canvas->width + x] : NULL;
}

/* These make up most of a frame, and are known to be one cell wide without asking the C library. */
static bool is_line_or_block(uint32_t character)
{
    return character >= L'─' && character <= L'▟';
}

int character_width(uint32_t character)
{
    if (character < 0x1100 || is_line_or_block(character))
        return 1;
    return wcwidth((wchar_t)character) == 2 ? 2 : 1;
}

/* Each character, what a console shows for it, and what ASCII does. */
static const wchar_t stand_ins[][4] = {
    L"──-", L"││|", L"╭┌+",   L"╮┐+", L"╰└+", L"╯┘+", L"━═=", L"┃║|",   L"┏╔+",   L"┓╗+",
    L"┗╚+", L"┛╝+", L"▀\"\"", L"▄__", L"██#", L"░░.", L"··-", L"••*",   L"●•*",   L"○oo",
    L"◌??", L"★**", L"✦**",   L"▸>>", L"◂<<", L"▴^^", L"▾vv", L"»>>",   L"«<<",   L"×xx",
    L"←←<", L"→→>", L"↑↑^",   L"↓↓v", L"…..", L"♥**", L"◆**", L"“\"\"", L"”\"\"",
};

/* Returns the character itself, or the nearest thing that the terminal has. */
static uint32_t look_substitute(struct look look, uint32_t character)
{
    if (character < 0x80 || look.repertoire == REPERTOIRE_FULL)
        return character;
    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        if ((uint32_t)stand_ins[i][0] == character)
            return (uint32_t)stand_ins[i][look.repertoire == REPERTOIRE_CONSOLE ? 1 : 2];
    return look.keeps_wide_characters && wcwidth((wchar_t)character) == 2 ? character : '?';
}

static bool can_stand_alone(uint32_t character)
{
    return (character >= ' ' && character < 0x7f) || is_line_or_block(character) ||
           (text_is_printable(character) && wcwidth((wchar_t)character) > 0);
}

/* Writing over half of a wide character leaves a space in its other half. */
static void split_wide_character(struct canvas *canvas, int x, int y)
{
    struct glyph *glyph = canvas_glyph(canvas, x, y);
    if (glyph && x > 0 && glyph->character == 0)
        glyph[-1].character = glyph->character = ' ';
}

static void set_glyph(struct canvas *canvas, struct glyph *cell, struct glyph glyph)
{
    *cell = glyph;
    canvas->layers[cell - canvas->glyphs] = canvas->layer;
}

int canvas_put(struct canvas *canvas, int x, int y, uint32_t character, struct pen pen)
{
    character = look_substitute(canvas->look, character);
    if (!can_stand_alone(character))
        character = '?';
    int width = character_width(character);
    struct glyph *glyph = canvas_glyph(canvas, x, y);
    if (canvas_covers(canvas, x, y, canvas->layer) || x + width > canvas->width)
        return width;
    split_wide_character(canvas, x, y);
    split_wide_character(canvas, x + width, y);
    if (pen.paper == COLOUR_KEEP) {
        pen.paper = glyph->pen.paper;
        pen.style |= glyph->pen.style & STYLE_FILLED;
    }
    set_glyph(canvas, glyph, (struct glyph){character, pen});
    if (width == 2)
        set_glyph(canvas, glyph + 1, (struct glyph){0, pen});
    return width;
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct pen pen)
{
    int width = 0;
    while (*text)
        width += canvas_put(canvas, x + width, y, utf8_next(&text), pen);
    if (x < 0 || x + width > canvas->width || y >= canvas->height)
        canvas->overflows++;
    return width;
}

int canvas_text_within(struct canvas *canvas, int x, int y, int width, const char *text,
                       struct pen pen)
{
    if (text_width(text) <= width)
        return canvas_text(canvas, x, y, text, pen);
    canvas->overflows++;
    if (width <= 0)
        return 0;
    int used = 0;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (used + character_width(character) >= width)
            break;
        used += canvas_put(canvas, x + used, y, character, pen);
    }
    return used + canvas_put(canvas, x + used, y, L'…', pen);
}

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t character, struct pen pen)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, character, pen);
}

void draw_frame(struct canvas *canvas, struct rect rect, bool heavy, struct pen pen)
{
    const wchar_t *parts = heavy ? L"━┃┏┓┗┛" : L"─│╭╮╰╯";
    int right = rect.x + rect.width - 1;
    int bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (struct rect){rect.x, rect.y, rect.width, 1}, parts[0], pen);
    canvas_fill(canvas, (struct rect){rect.x, bottom, rect.width, 1}, parts[0], pen);
    canvas_fill(canvas, (struct rect){rect.x, rect.y, 1, rect.height}, parts[1], pen);
    canvas_fill(canvas, (struct rect){right, rect.y, 1, rect.height}, parts[1], pen);
    canvas_put(canvas, rect.x, rect.y, parts[2], pen);
    canvas_put(canvas, right, rect.y, parts[3], pen);
    canvas_put(canvas, rect.x, bottom, parts[4], pen);
    canvas_put(canvas, right, bottom, parts[5], pen);
}

static uint32_t block_with_half(uint32_t block, int half, bool is_inked)
{
    bool inked[2] = {block == L'▀' || block == L'█', block == L'▄' || block == L'█'};
    inked[half] = is_inked;
    return half_block(inked[0], inked[1]);
}

void canvas_pixel(struct canvas *canvas, int x, int y, uint32_t colour)
{
    struct glyph *glyph = canvas_glyph(canvas, x, y / 2);
    if (!glyph || y < 0)
        return;
    if (canvas->look.depth == DEPTH_NONE) {
        canvas_put(canvas, x, y / 2,
                   block_with_half(glyph->character, y % 2, colour_basic(colour) != 0),
                   (struct pen){colour, COLOUR_KEEP, 0});
        return;
    }
    uint32_t halves[2] = {glyph->pen.paper, glyph->pen.paper};
    if (glyph->character == L'▀')
        halves[0] = glyph->pen.ink;
    else if (glyph->character == L'▄')
        halves[1] = glyph->pen.ink;
    halves[y % 2] = colour;
    struct glyph result = {L'▀', {halves[0], halves[1], 0}};
    if (canvas->look.depth >= DEPTH_256 && halves[0] == halves[1])
        result.character = ' ';
    /* With few colours only ink can be bright, so the dark half is the paper. */
    if (canvas->look.depth < DEPTH_256 && colour_basic(halves[0]) < colour_basic(halves[1]))
        result = (struct glyph){L'▄', {halves[1], halves[0], 0}};
    /* Pictures are most of a host's work, and a pixel over a pixel needs none of the checks. */
    if (canvas->look.repertoire == REPERTOIRE_FULL &&
        (glyph->character == ' ' || is_line_or_block(glyph->character)))
        set_glyph(canvas, glyph, result);
    else
        canvas_put(canvas, x, y / 2, result.character, result.pen);
}

void canvas_place(struct canvas *canvas, struct rect cells, struct sprite sprite)
{
    assert(sprite.piece >= 0 && sprite.piece < sprite.columns * sprite.rows);
    struct placed_sprite *placements =
        array_reserve(canvas->placements, &canvas->placement_capacity, canvas->placement_count + 1,
                      sizeof *placements);
    /* Out of memory, the game goes on without this picture. */
    if (!placements)
        return;
    canvas->placements = placements;
    placements[canvas->placement_count++] = (struct placed_sprite){cells, sprite, false};
    canvas->layer = (uint16_t)canvas->placement_count;
}

/* At that scale a dot of the font is so many cells wide, and so many half cells tall. */
static int columns_at_scale(wchar_t character, int scale)
{
    return (font_dot_columns((wchar_t[]){character, 0}) + 1) * scale;
}

/* Returns 0 if the figure has to be plain text. */
static int figure_scale(const struct canvas *canvas, struct rect area, const char *figure)
{
    int columns = 0;
    while (*figure)
        columns += columns_at_scale((wchar_t)utf8_next(&figure), 1);
    int scale = min_int(area.width / max_int(columns, 1), 2 * area.height / FONT_DOT_ROWS);
    /* Without half blocks, a dot has to be whole cells. */
    return look_has_half_blocks(canvas->look) ? scale : scale - scale % 2;
}

struct rect canvas_figure_place(const struct canvas *canvas, struct rect area, const char *figure)
{
    int scale = figure_scale(canvas, area, figure);
    if (scale <= 0)
        return rect_centred(area, text_width(figure), 1);
    int width = 0;
    while (*figure)
        width += columns_at_scale((wchar_t)utf8_next(&figure), scale);
    return rect_centred(area, width, (FONT_DOT_ROWS * scale + 1) / 2);
}

/* Each character is a sprite of its own, so that a running clock sends each digit only once. */
void canvas_figure(struct canvas *canvas, struct rect area, const char *figure, uint32_t ink)
{
    int scale = figure_scale(canvas, area, figure);
    struct rect cells = canvas_figure_place(canvas, area, figure);
    if (scale <= 0) {
        canvas_text(canvas, cells.x, cells.y, figure, (struct pen){ink, COLOUR_KEEP, STYLE_BOLD});
        return;
    }
    for (; *figure; cells.x += cells.width) {
        struct sprite sprite = {.columns = 1, .rows = 1, .ink = ink};
        const struct glyph *beneath = canvas_glyph(canvas, cells.x, cells.y);
        sprite.figure[0] = (wchar_t)utf8_next(&figure);
        cells.width = columns_at_scale(sprite.figure[0], scale);
        if (beneath) {
            sprite.backdrop = beneath->pen.paper;
            canvas_place(canvas, cells, sprite);
        }
    }
}

struct rendering *canvas_rendering(struct canvas *canvas, int index)
{
    assert(index < canvas->placement_count);
    const struct placed_sprite *placed = &canvas->placements[index];
    const struct artwork *artwork = &placed->sprite.artwork;
    int columns = placed->sprite.columns * placed->cells.width;
    int rows = placed->sprite.rows * placed->cells.height;
    for (int i = 0; i < canvas->rendering_count; i++) {
        struct rendering *kept = &canvas->renderings[i];
        if (kept->columns == columns && kept->rows == rows &&
            artworks_equal(&kept->artwork, artwork)) {
            kept->is_in_use = true;
            return kept;
        }
    }
    struct rendering *renderings = array_reserve(canvas->renderings, &canvas->rendering_capacity,
                                                 canvas->rendering_count + 1, sizeof *renderings);
    if (!renderings)
        return NULL;
    canvas->renderings = renderings;
    canvas->renderings_made++;
    struct rendering *added = &renderings[canvas->rendering_count++];
    *added = (struct rendering){.artwork = *artwork,
                                .columns = columns,
                                .rows = rows,
                                .serial = canvas->renderings_made,
                                .is_in_use = true};
    return added;
}

void canvas_sweep_renderings(struct canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas->rendering_count; i++) {
        struct rendering *rendering = &canvas->renderings[i];
        if (rendering->is_in_use) {
            rendering->is_in_use = false;
            canvas->renderings[count++] = *rendering;
        } else {
            free_rendering(rendering);
        }
    }
    canvas->rendering_count = count;
}

bool canvas_covers(const struct canvas *canvas, int x, int y, int index)
{
    const struct glyph *glyph = canvas_glyph(canvas, x, y);
    return !glyph || canvas->layers[glyph - canvas->glyphs] > index;
}

bool canvas_is_bare(const struct canvas *canvas, int x, int y, uint32_t paper)
{
    const struct glyph *glyph = canvas_glyph(canvas, x, y);
    for (int i = 0; i < canvas->placement_count; i++)
        if (rect_contains(canvas->placements[i].cells, x, y))
            return false;
    return glyph && glyph->character == ' ' && glyph->pen.paper == paper;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += character_width(utf8_next(&text));
    return width;
}

void canvas_add_hotspot(struct canvas *canvas, struct rect rect, int action, int index)
{
    if (canvas->hotspot_count < MAX_HOTSPOTS)
        canvas->hotspots[canvas->hotspot_count++] = (struct hotspot){rect, action, index};
}

const struct hotspot *canvas_hotspot_at(const struct canvas *canvas, int x, int y)
{
    for (int i = canvas->hotspot_count - 1; i >= 0; i--)
        if (rect_contains(canvas->hotspots[i].rect, x, y))
            return &canvas->hotspots[i];
    return NULL;
}

struct rect rect_overlap(struct rect a, struct rect b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    int width = min_int(a.x + a.width, b.x + b.width) - x;
    int height = min_int(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (struct rect){x, y, width, height} : (struct rect){0};
}
