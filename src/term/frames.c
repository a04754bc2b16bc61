#include "term/frames.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "picture/image/colour.h"
#include "term/graphics/blocks.h"
#include "term/graphics/kitty.h"
#include "term/graphics/sixel.h"
#include "term/term.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include <curses.h>

#define NO_BREAK_SPACE 0xa0U

/* A hash table of the pairs of colours in use, which curses knows by number. */
struct pair_table {
    struct pair_slot {
        uint32_t ink, paper;
        int number;
    } * slots;
    int slot_count, count;
};

enum {
    BASIC_BLACK = 0,
    BASIC_RED = 1,
    BASIC_BLUE = 4,
    BASIC_MAGENTA = 5,
    BASIC_WHITE = 15,
    BASIC_BRIGHT = 8,
    MOST_PAIRS = 32767,
    FEW_CHANGES = 12,
};

static struct pen reduce_to_basic(struct pen pen, enum depth depth, bool is_block)
{
    uint32_t ink = (uint32_t)colour_basic(pen.ink);
    uint32_t paper = (uint32_t)colour_basic(pen.paper) % (depth == DEPTH_16 ? 16 : BASIC_BRIGHT);
    /* These stand in for light faces, but are too dark for black text. */
    if (!is_block && ink == BASIC_BLACK &&
        (paper == BASIC_RED || paper == BASIC_BLUE || paper == BASIC_MAGENTA))
        ink = BASIC_WHITE;
    /* Bold also brightens here, which washes out dark ink on a light face. */
    if (paper != BASIC_BLACK && paper != BASIC_BLUE && ink < BASIC_BRIGHT)
        pen.style &= ~(uint32_t)STYLE_BOLD;
    if (depth == DEPTH_16)
        return (struct pen){ink, paper, pen.style};
    if (ink >= BASIC_BRIGHT && !is_block)
        pen.style |= STYLE_BOLD;
    return (struct pen){ink % BASIC_BRIGHT, paper, pen.style};
}

/* The lowest numbers mean the palette and ANY_INK, so the purest blues get a trace of green. */
static uint32_t direct_colour(uint32_t colour)
{
    uint32_t rgb = colour & 0xffffff;
    return rgb < 0x200 ? rgb + 0x200 : rgb;
}

/* Gives the glyph the terminal's own colour numbers, and a style that it shows well. Glyphs that
 * look the same come out equal. */
static struct glyph palette_reduce(struct glyph glyph, enum depth depth)
{
    struct pen pen = glyph.pen;
    bool is_block = glyph.character >= L'▀' && glyph.character <= L'▟';
    /* Curses would erase plain spaces in bulk. This glyph is the same at any depth, so that it is
     * never drawn again over the sixel. */
    if (glyph.character == BENEATH_PIXELS)
        return (struct glyph){NO_BREAK_SPACE, {BASIC_BLUE, BASIC_BLACK, 0}};
    if (depth == DEPTH_NONE)
        return (struct glyph){glyph.character, {0, 0, pen.style}};
    pen.style &= ~(uint32_t)STYLE_FILLED;
    if (depth == DEPTH_24_BIT)
        pen = (struct pen){direct_colour(pen.ink), direct_colour(pen.paper), pen.style};
    else if (depth == DEPTH_256)
        pen = (struct pen){(uint32_t)rgb_to_xterm(pen.ink), (uint32_t)rgb_to_xterm(pen.paper),
                           pen.style};
    else
        pen = reduce_to_basic(pen, depth, is_block);
    if (is_block && pen.ink == pen.paper)
        return (struct glyph){' ', pen};
    return (struct glyph){glyph.character, pen};
}

static struct pair_slot *find_slot(const struct pair_table *table, uint32_t ink, uint32_t paper)
{
    for (uint64_t at = rng_mix((uint64_t)ink << 32 | paper);; at++) {
        struct pair_slot *slot = &table->slots[at & (uint64_t)(table->slot_count - 1)];
        if (slot->number == 0 || (slot->ink == ink && slot->paper == paper))
            return slot;
    }
}

static bool grow_pair_table(struct pair_table *table)
{
    struct pair_table grown = {.slot_count = max_int(256, 2 * table->slot_count),
                               .count = table->count};
    grown.slots = calloc((size_t)grown.slot_count, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (int i = 0; i < table->slot_count; i++)
        if (table->slots[i].number)
            *find_slot(&grown, table->slots[i].ink, table->slots[i].paper) = table->slots[i];
    free(table->slots);
    *table = grown;
    return true;
}

static struct {
    enum depth depth;
    struct pair_table pairs;
    int pairs_of_whole_frame;
    int width, height;
    struct glyph *shown;  /* reduced; all zero where unknown */
    struct glyph *wanted; /* these two lie in the same block */
    struct glyph *drawn;  /* the last frame, not reduced */
    cchar_t *row;
    struct graphics graphics;
    struct kitty kitty;
    struct sixel sixel;
} frames;

void frames_start(enum depth depth)
{
    frames.depth = depth;
}

void frames_free(void)
{
    free(frames.pairs.slots);
    free(frames.shown);
    free(frames.row);
}

enum protocol frames_protocol(void)
{
    return frames.graphics.protocol;
}

/* Commands that could not be written for lack of memory give way to those that clear everything. */
static void send_and_free(struct text *commands)
{
    term_send(commands->failed ? KITTY_RESCUE : text_string(commands));
    text_free(commands);
}

void frames_remove_pixels(void)
{
    struct text out = {0};
    kitty_clear(&frames.kitty, &out);
    sixel_free(&frames.sixel);
    send_and_free(&out);
}

void frames_ask(const char *questions)
{
    struct text out = {0};
    kitty_make_way(&frames.kitty, &out);
    send_and_free(&out);
    term_send(questions);
}

static void count_sent(struct pacer *pacer, int bytes, int64_t now)
{
    if (pacer_sent(pacer, bytes, now))
        term_send(PACER_QUERY);
}

void frames_forget_screen(void)
{
    frames.width = frames.height = 0;
}

static bool start_afresh(int width, int height)
{
    size_t cells = (size_t)max_int(width * height, 1);
    /* Clearing the screen frees some terminals' images, and leaves those of others in place. */
    frames_remove_pixels();
    free(frames.shown);
    free(frames.row);
    frames.shown = calloc(3 * cells, sizeof *frames.shown);
    frames.row = calloc((size_t)max_int(width, 1), sizeof *frames.row);
    if (!frames.shown || !frames.row || resize_term(height, width) != OK)
        return false;
    frames.wanted = frames.shown + cells;
    frames.drawn = frames.wanted + cells;
    frames.width = width;
    frames.height = height;
    free(frames.pairs.slots);
    frames.pairs = (struct pair_table){0};
    capabilities_forget_colours();
    clearok(curscr, TRUE);
    return true;
}

static int pair_limit(void)
{
    return min_int(COLOR_PAIRS - 1, MOST_PAIRS);
}

/* Pairs are numbered from 1 as they are first used. When there is none to be had, 0 stands in. */
static int pair_for(struct pen pen)
{
    struct pair_table *table = &frames.pairs;
    if (frames.depth == DEPTH_NONE)
        return 0;
    if (2 * table->count >= table->slot_count && !grow_pair_table(table))
        return 0;
    struct pair_slot *slot = find_slot(table, pen.ink, pen.paper);
    if (slot->number == 0) {
        *slot = (struct pair_slot){pen.ink, pen.paper, ++table->count};
        if (slot->number <= pair_limit() &&
            init_extended_pair(slot->number, (int)pen.ink, (int)pen.paper) != OK)
            return 0;
    }
    return slot->number <= pair_limit() ? slot->number : 0;
}

static void copy_to_curses(int y, int first, int end)
{
    const struct glyph *glyphs = &frames.shown[(size_t)y * (size_t)frames.width];
    int count = 0;
    assert(first < end && end <= frames.width);
    /* The right half of a wide character is written with its left. */
    if (first > 0 && !glyphs[first].character)
        first--;
    for (int x = first; x < end; x++) {
        struct pen pen = glyphs[x].pen;
        wchar_t text[] = {(wchar_t)glyphs[x].character, 0};
        attr_t attributes = (pen.style & STYLE_BOLD ? A_BOLD : 0) |
                            (pen.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                            (pen.style & STYLE_FILLED ? A_REVERSE : 0);
        int pair = pair_for(pen);
        if (text[0])
            setcchar(&frames.row[count++], text, attributes, (short)pair, &pair);
    }
    mvadd_wchnstr(y, first, frames.row, count);
}

static bool same_pen(struct pen a, struct pen b)
{
    return a.ink == b.ink && a.paper == b.paper && a.style == b.style;
}

static bool same_glyph(struct glyph a, struct glyph b)
{
    return a.character == b.character && same_pen(a.pen, b.pen);
}

/* Roughly how many bytes it takes to send the glyph after one in that pen. */
static int cost_of(struct glyph glyph, struct pen last_pen)
{
    static const int colour_costs[] = {
        [DEPTH_NONE] = 5, [DEPTH_8] = 5, [DEPTH_16] = 5, [DEPTH_256] = 11, [DEPTH_24_BIT] = 18};
    int cost = glyph.character < 0x80 ? 1 : 3;
    if (glyph.pen.ink != last_pen.ink && glyph.pen.ink != ANY_INK)
        cost += colour_costs[frames.depth];
    if (glyph.pen.paper != last_pen.paper)
        cost += colour_costs[frames.depth];
    return cost;
}

/* Hands a row's changes to curses, and returns their cost. With `one_run`, it leaves those beyond
 * an unchanged glyph in another pen. It always stops at a sixel, or curses might print over it. */
static int update_row(int y, bool one_run)
{
    const struct glyph *wanted = &frames.wanted[(size_t)y * (size_t)frames.width];
    struct glyph *shown = &frames.shown[(size_t)y * (size_t)frames.width];
    struct pen last_pen = {.style = UINT32_MAX};
    int cost = 0;
    int first = 0;
    int end = 0;
    if (memcmp(wanted, shown, (size_t)frames.width * sizeof *shown) == 0)
        return 0;
    for (int x = 0; x < frames.width; x++) {
        bool changes_pen = !same_pen(wanted[x].pen, last_pen);
        if (!same_glyph(wanted[x], shown[x])) {
            if (cost == 0)
                first = x;
            end = x + 1;
            cost += cost_of(wanted[x], last_pen);
            last_pen = wanted[x].pen;
            shown[x] = wanted[x];
        } else if (cost > 0 && ((one_run && changes_pen) || shown[x].character == NO_BREAK_SPACE)) {
            break;
        }
    }
    if (cost > 0)
        copy_to_curses(y, first, end);
    return cost;
}

static struct glyph reduce(struct glyph glyph)
{
    glyph = palette_reduce(glyph, frames.depth);
    if (term_capabilities()->may_have_rgb && glyph.character == ' ' &&
        !(glyph.pen.style & STYLE_UNDERLINE))
        glyph.pen.ink = ANY_INK;
    return glyph;
}

/* Returns how many glyphs differ from those shown. */
static int reduce_frame(const struct canvas *canvas)
{
    int changes = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (same_glyph(canvas->glyphs[i], frames.drawn[i]))
            continue;
        frames.drawn[i] = canvas->glyphs[i];
        bool repeats = i > 0 && same_glyph(canvas->glyphs[i], canvas->glyphs[i - 1]);
        frames.wanted[i] = repeats ? frames.wanted[i - 1] : reduce(canvas->glyphs[i]);
        if (!same_glyph(frames.wanted[i], frames.shown[i]))
            changes++;
    }
    return changes;
}

static void show_characters(const struct pixel_frame *frame, struct pacer *pacer, int64_t now)
{
    const struct canvas *canvas = frame->canvas;
    /* Curses sends a few unchanged cells again rather than step over them, blind to what their
     * colours cost. That would double a cursor's move, so a few changes go a run at a time. */
    bool is_sparse = reduce_frame(canvas) <= FEW_CHANGES && !frame->is_hurried;
    for (int uncounted = 0;;) {
        int cost = 0;
        for (int y = 0; y < canvas->height && cost < PACER_CHUNK_BYTES; y++)
            cost += update_row(y, is_sparse);
        if (cost == 0 || uncounted >= PACER_CHUNK_BYTES) {
            count_sent(pacer, uncounted, now);
            uncounted = 0;
        }
        if (cost == 0)
            return;
        /* A cursor that cannot be hidden waits in the corner, where it is not taken for a mark. */
        if (!is_leaveok(stdscr))
            move(canvas->height - 1, canvas->width - 1);
        refresh();
        uncounted += cost;
    }
}

/* Saving the cursor keeps it, and the pen, where curses believes them to be. */
static void send_pixels(struct text *out, struct pacer *pacer, int64_t now)
{
    if (out->length == 0)
        return;
    term_send("\0337");
    for (int sent = 0; sent < out->length;) {
        /* A query may only come between sequences, so a chunk goes on to the end of one. */
        const char *from = out->data + min_int(sent + PACER_CHUNK_BYTES, out->length);
        const char *end = strstr(from, "\033\\");
        int count = out->length - sent;
        if (end)
            count = (int)(end + 2 - out->data) - sent;
        term_send_bytes(out->data + sent, (size_t)count);
        count_sent(pacer, count, now);
        sent += count;
    }
    term_send("\0338");
}

bool frames_show(struct pixel_frame *frame, struct pacer *pacer, int64_t now)
{
    struct canvas *canvas = frame->canvas;
    /* A whole frame numbers the colour pairs anew, before this one could run out of them. */
    bool lacks_pairs =
        frames.depth != DEPTH_NONE && frames.pairs.count > frames.pairs_of_whole_frame &&
        frames.pairs.count + min_int(canvas->width * canvas->height, pair_limit() / 2) >
            pair_limit();
    bool has_old_pixels = frames.graphics.protocol != PROTOCOL_NONE &&
                          memcmp(&frames.graphics, &frame->graphics, sizeof frames.graphics) != 0;
    bool is_whole = canvas->width != frames.width || canvas->height != frames.height ||
                    lacks_pairs || has_old_pixels;
    if (is_whole && !start_afresh(canvas->width, canvas->height))
        return false;
    frames.graphics = frame->graphics;
    if (frame->graphics.protocol == PROTOCOL_KITTY)
        kitty_plan(&frames.kitty, frame);
    else if (frame->graphics.protocol == PROTOCOL_SIXEL)
        sixel_plan(&frames.sixel, frame);
    blocks_finish_frame(canvas);
    /* Once the terminal has turned out to have more colours, every glyph is reduced anew. That
     * waits for the pixels, so that a picture is not sent a third time. */
    if (canvas->look.depth > frames.depth && term_capabilities()->may_have_rgb &&
        (!frame->is_unfinished || frames.depth < DEPTH_256)) {
        frames.depth = canvas->look.depth;
        memset(frames.drawn, 0xff,
               (size_t)canvas->width * (size_t)canvas->height * sizeof *frames.drawn);
    }
    show_characters(frame, pacer, now);
    if (is_whole)
        frames.pairs_of_whole_frame = frames.pairs.count;
    bool is_sound = !frame->out.failed;
    frame->has_sent_pixels = frame->out.length > 0;
    if (is_sound)
        send_pixels(&frame->out, pacer, now);
    text_free(&frame->out);
    return is_sound;
}
