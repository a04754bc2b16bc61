#include "term/term.h"

#include "base/numbers.h"
#include "term/capabilities.h"
#include "term/kitty.h"
#include "term/palette.h"
#include "term/sixel.h"
#include "term/terminfo.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>

#define MOUSE_AND_PASTE_OFF "\033[?1003l\033[?1000l\033[?1006l\033[?2004l"

enum {
    MOST_PAIRS = 32767,
    FEW_CHANGES = 12
};

static struct {
    struct capabilities capabilities;
    bool has_own_entry;
    SCREEN *screen;
    enum depth depth;
    struct termios shell_modes;
    enum mouse_mode mouse;
    bool cursor_shows;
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
} terminal;

bool term_examine(struct look *look, struct problem *problem)
{
    static const char advice[] = "the commands deal, moves and solve need none (see --help)";
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &terminal.shell_modes) != 0)
        return REFUSE(problem, 0, "playing needs a terminal; %s", advice);
    const struct capabilities *offered = &terminal.capabilities;
    const char *name = getenv("TERM");
    bool is_usable = capabilities_read(&terminal.capabilities);
    look->depth = (enum depth)min_int(look->depth, offered->look.depth);
    look->repertoire = (enum repertoire)min_int(look->repertoire, offered->look.repertoire);
    terminal.capabilities.may_have_rgb &= look->depth != DEPTH_NONE;
    terminal.has_own_entry = is_usable && capabilities_publish(offered->may_have_rgb);
    if (!terminal.has_own_entry)
        look->depth = (enum depth)min_int(look->depth, offered->listed_depth);
    terminal.depth = look->depth;
    capabilities_close();
    return is_usable ||
           REFUSE(problem, 0,
                  "playing needs a terminal that can move its cursor, and TERM=%.30s cannot; %s",
                  name ? name : "", advice);
}

const struct capabilities *term_capabilities(void)
{
    return &terminal.capabilities;
}

bool term_open(struct problem *problem)
{
    const char *name = terminal.capabilities.name;
    if (terminal.has_own_entry)
        terminal.screen = newterm(TERMINFO_NAME, stdout, stdin);
    if (!terminal.screen) {
        terminal.capabilities.may_have_rgb = false;
        terminal.depth = (enum depth)min_int(terminal.depth, terminal.capabilities.listed_depth);
        terminal.screen = newterm(name, stdout, stdin);
    }
    if (!terminal.screen)
        return REFUSE(problem, 0, "curses cannot start on TERM=%.30s", name);
    if (terminal.depth != DEPTH_NONE && (!has_colors() || start_color() != OK))
        terminal.depth = DEPTH_NONE;
    if (terminal.depth != DEPTH_NONE)
        use_default_colors();
    /* Raw, so that Ctrl-C waits its turn behind other keys, and a paste cannot send a signal. */
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* Until it has once been left and entered again, curses flushes after every move of the cursor,
     * and each flush is a packet on a line. */
    endwin();
    term_enter();
    return true;
}

void term_close(void)
{
    if (!isendwin())
        term_leave();
    delscreen(terminal.screen);
    pair_table_free(&terminal.pairs);
    free(terminal.shown);
    free(terminal.row);
}

static void remove_pixels(void)
{
    struct text out = {0};
    kitty_clear(&terminal.kitty, &out);
    sixel_free(&terminal.sixel);
    term_send(out.failed ? KITTY_RESCUE : text_string(&out));
    text_free(&out);
}

void term_leave(void)
{
    remove_pixels();
    /* Where there is no alternate screen to leave, sixels would stay. */
    term_send(terminal.graphics.protocol == PROTOCOL_SIXEL ? "\033[m\033[H\033[2J" : "\033[m");
    term_send(MOUSE_AND_PASTE_OFF);
    terminal.mouse = MOUSE_OFF;
    endwin();
    /* Leaving the alternate screen may bring back a pen that was saved round a picture. */
    term_send("\033[m");
}

void term_enter(void)
{
    /* Resuming makes curses take the size it started with, so that must precede the next frame. */
    if (isendwin())
        doupdate();
    reset_prog_mode();
    terminal.cursor_shows = curs_set(0) == ERR;
    leaveok(stdscr, !terminal.cursor_shows);
    term_send("\033[?2004h");
    term_forget_screen();
}

void term_rescue(void)
{
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.shell_modes);
    /* The line may have stopped. The shell shares these flags, so they are put back. */
    if (flags >= 0 && fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK) == 0) {
        /* The signal may have come in the middle of an image. */
        if (terminal.graphics.protocol != PROTOCOL_NONE)
            term_send(terminal.graphics.protocol == PROTOCOL_KITTY ? KITTY_RESCUE
                                                                   : "\033\\\033[2J");
        term_send(MOUSE_AND_PASTE_OFF "\033[?25h\033[?1049l\033[m");
        fcntl(STDOUT_FILENO, F_SETFL, flags);
    }
}

bool term_is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void term_count_sent(struct pacer *pacer, int bytes, int64_t now)
{
    if (pacer_sent(pacer, bytes, now))
        term_send(PACER_QUERY);
}

struct window_size term_measure(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row)
        return (struct window_size){.width = 80, .height = 24};
    return (struct window_size){size.ws_col, size.ws_row, size.ws_xpixel / size.ws_col,
                                size.ws_ypixel / size.ws_row};
}

void term_set_mouse(enum mouse_mode mode)
{
    static const char *const sequences[] = {
        [MOUSE_OFF] = "\033[?1003l\033[?1000l\033[?1006l",
        [MOUSE_CLICKS] = "\033[?1003l\033[?1000h\033[?1006h",
        [MOUSE_MOTION] = "\033[?1000h\033[?1003h\033[?1006h",
    };
    if (mode != terminal.mouse)
        term_send(sequences[mode]);
    terminal.mouse = mode;
}

/* A terminal that has gone shows up as the end of input, so a failure here needs no report. */
static void send_bytes(const char *bytes, size_t left)
{
    while (left > 0) {
        ssize_t count = write(STDOUT_FILENO, bytes, left);
        if (count < 0 && errno != EINTR)
            return;
        bytes += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
}

void term_send(const char *sequence)
{
    send_bytes(sequence, strlen(sequence));
}

void term_copy(const char *text)
{
    struct text sequence = {0};
    text_addf(&sequence, "\033]52;c;");
    text_add_base64(&sequence, (const uint8_t *)text, (int)strlen(text));
    text_add_char(&sequence, '\a');
    /* The Linux console would print it. */
    if (!sequence.failed && term_capabilities()->look.repertoire != REPERTOIRE_CONSOLE)
        term_send(text_string(&sequence));
    text_free(&sequence);
}

void term_forget_screen(void)
{
    terminal.width = terminal.height = 0;
}

static bool start_afresh(int width, int height)
{
    size_t cells = (size_t)max_int(width * height, 1);
    /* Clearing the screen frees some terminals' images, and leaves those of others in place. */
    remove_pixels();
    free(terminal.shown);
    free(terminal.row);
    terminal.shown = calloc(3 * cells, sizeof *terminal.shown);
    terminal.row = calloc((size_t)max_int(width, 1), sizeof *terminal.row);
    if (!terminal.shown || !terminal.row || resize_term(height, width) != OK)
        return false;
    terminal.wanted = terminal.shown + cells;
    terminal.drawn = terminal.wanted + cells;
    terminal.width = width;
    terminal.height = height;
    pair_table_free(&terminal.pairs);
    capabilities_forget_colours();
    clearok(curscr, TRUE);
    return true;
}

static int pair_limit(void)
{
    return min_int(COLOR_PAIRS - 1, MOST_PAIRS);
}

static int pair_for(struct pen pen)
{
    bool is_new = false;
    int pair = terminal.depth == DEPTH_NONE ? 0 : pair_number(&terminal.pairs, pen, &is_new);
    if (pair > pair_limit() ||
        (is_new && init_extended_pair(pair, (int)pen.ink, (int)pen.paper) != OK))
        return 0;
    return pair;
}

static void copy_to_curses(int y, int first, int end)
{
    const struct glyph *glyphs = &terminal.shown[(size_t)y * (size_t)terminal.width];
    int count = 0;
    first -= first > 0 && !glyphs[first].character;
    for (int x = first; x < end; x++) {
        struct pen pen = glyphs[x].pen;
        wchar_t text[] = {(wchar_t)glyphs[x].character, 0};
        attr_t attributes = (pen.style & STYLE_BOLD ? A_BOLD : 0) |
                            (pen.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                            (pen.style & STYLE_FILLED ? A_REVERSE : 0);
        int pair = pair_for(pen);
        if (text[0])
            setcchar(&terminal.row[count++], text, attributes, (short)pair, &pair);
    }
    mvadd_wchnstr(y, first, terminal.row, count);
}

static bool same_pen(struct pen a, struct pen b)
{
    return a.ink == b.ink && a.paper == b.paper && a.style == b.style;
}

static bool same_glyph(struct glyph a, struct glyph b)
{
    return a.character == b.character && same_pen(a.pen, b.pen);
}

/* Returns the cost of the changes in bytes, roughly. With `one_run`, it leaves those that lie
 * beyond an unchanged glyph in another pen. It always stops at a sixel, lest curses print over it.
 */
static int update_row(int y, bool one_run)
{
    int colour_cost = terminal.depth == DEPTH_24_BIT ? 18 : terminal.depth == DEPTH_256 ? 11 : 5;
    const struct glyph *wanted = &terminal.wanted[(size_t)y * (size_t)terminal.width];
    struct glyph *shown = &terminal.shown[(size_t)y * (size_t)terminal.width];
    struct pen last_pen = {.style = UINT32_MAX};
    int cost = 0;
    int first = 0;
    int end = 0;
    if (memcmp(wanted, shown, (size_t)terminal.width * sizeof *shown) == 0)
        return 0;
    for (int x = 0; x < terminal.width; x++) {
        bool changes_pen = !same_pen(wanted[x].pen, last_pen);
        if (!same_glyph(wanted[x], shown[x])) {
            first = cost > 0 ? first : x;
            end = x + 1;
            cost +=
                (wanted[x].character < 0x80 ? 1 : 3) +
                colour_cost * ((wanted[x].pen.ink != last_pen.ink && wanted[x].pen.ink != ANY_INK) +
                               (wanted[x].pen.paper != last_pen.paper));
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
    glyph = palette_reduce(glyph, terminal.depth);
    if (terminal.capabilities.may_have_rgb && glyph.character == ' ' &&
        !(glyph.pen.style & STYLE_UNDERLINE))
        glyph.pen.ink = ANY_INK;
    return glyph;
}

/* Returns how many glyphs differ from those shown. */
static int reduce_frame(const struct canvas *canvas)
{
    int changes = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (same_glyph(canvas->glyphs[i], terminal.drawn[i]))
            continue;
        terminal.drawn[i] = canvas->glyphs[i];
        bool repeats = i > 0 && same_glyph(canvas->glyphs[i], canvas->glyphs[i - 1]);
        terminal.wanted[i] = repeats ? terminal.wanted[i - 1] : reduce(canvas->glyphs[i]);
        changes += !same_glyph(terminal.wanted[i], terminal.shown[i]);
    }
    return changes;
}

static void show_characters(const struct canvas *canvas, struct pacer *pacer, int64_t now)
{
    /* Curses sends a few unchanged cells again rather than step over them, blind to what their
     * colours cost. That would double a cursor's move, so a few changes go a run at a time. */
    bool is_sparse = reduce_frame(canvas) <= FEW_CHANGES;
    for (int uncounted = 0;;) {
        int cost = 0;
        for (int y = 0; y < canvas->height && cost < PACER_CHUNK_BYTES; y++)
            cost += update_row(y, is_sparse);
        if (cost == 0 || uncounted >= PACER_CHUNK_BYTES) {
            term_count_sent(pacer, uncounted, now);
            uncounted = 0;
        }
        if (cost == 0)
            return;
        /* A cursor that cannot be hidden waits in the corner, where it is not taken for a mark. */
        if (terminal.cursor_shows)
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
        const char *from = out->data + min_int(sent + PACER_CHUNK_BYTES, out->length);
        const char *end = strstr(from, "\033\\");
        int count = (end ? (int)(end - out->data) + 2 : out->length) - sent;
        send_bytes(out->data + sent, (size_t)count);
        term_count_sent(pacer, count, now);
        sent += count;
    }
    term_send("\0338");
}

static bool same_graphics(struct graphics a, struct graphics b)
{
    return a.protocol == b.protocol && a.cell_width == b.cell_width &&
           a.cell_height == b.cell_height;
}

bool term_show(struct pixel_frame *frame, struct pacer *pacer, int64_t now)
{
    struct canvas *canvas = frame->canvas;
    /* A whole frame numbers the colour pairs anew, before this one could run out of them. */
    bool lacks_pairs =
        terminal.depth != DEPTH_NONE && terminal.pairs.count > terminal.pairs_of_whole_frame &&
        terminal.pairs.count + min_int(canvas->width * canvas->height, pair_limit() / 2) >
            pair_limit();
    bool has_old_pixels = terminal.graphics.protocol != PROTOCOL_NONE &&
                          !same_graphics(terminal.graphics, frame->graphics);
    bool is_whole = canvas->width != terminal.width || canvas->height != terminal.height ||
                    lacks_pairs || has_old_pixels;
    if (is_whole && !start_afresh(canvas->width, canvas->height))
        return false;
    terminal.graphics = frame->graphics;
    if (frame->graphics.protocol == PROTOCOL_KITTY)
        kitty_plan(&terminal.kitty, frame);
    else if (frame->graphics.protocol == PROTOCOL_SIXEL)
        sixel_plan(&terminal.sixel, frame);
    canvas_finish(canvas);
    /* More colours wait for the pixels, so that a picture is not sent a third time. */
    if (canvas->look.depth == DEPTH_24_BIT && terminal.depth != DEPTH_24_BIT &&
        terminal.capabilities.may_have_rgb &&
        (!frame->is_unfinished || terminal.depth < DEPTH_256)) {
        terminal.depth = DEPTH_24_BIT;
        memset(terminal.drawn, 0xff,
               (size_t)canvas->width * (size_t)canvas->height * sizeof *terminal.drawn);
    }
    show_characters(canvas, pacer, now);
    if (is_whole)
        terminal.pairs_of_whole_frame = terminal.pairs.count;
    bool is_sound = !frame->out.failed;
    if (is_sound)
        send_pixels(&frame->out, pacer, now);
    text_free(&frame->out);
    return is_sound;
}
