#include "ui/term/term.h"

#include "core/array.h"
#include "core/numbers.h"
#include "ui/term/palette.h"
#include "ui/term/terminfo.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

#define MOUSE_AND_PASTE_OFF "\033[?1003l\033[?1000l\033[?1006l\033[?2004l"
#define RGB_PARAMETERS "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"

enum {
    ALL_24_BIT_COLOURS = 1 << 24,
    MOST_PAIRS = 32767
};

static struct {
    const char *name;
    SCREEN *screen;
    enum depth depth;
    struct termios shell_modes;
    enum mouse_mode mouse;
    struct pair_table pairs;
    int width, height;
    struct glyph *shown; /* reduced; all zero where unknown */
    cchar_t *row;
} terminal;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* Loads the entry, or that of a terminal which nearly every new one imitates. */
static const char *load_description(void)
{
    const char *const names[] = {variable("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0, error; i < COUNT_OF(names); i++)
        if (*names[i] && setupterm(names[i], STDOUT_FILENO, &error) == OK)
            return names[i];
    return NULL;
}

static enum depth depth_of_description(void)
{
    int colours = tigetnum("colors");
    return colours >= 256  ? DEPTH_256
           : colours >= 16 ? DEPTH_16
           : colours >= 8  ? DEPTH_8
                           : DEPTH_NONE;
}

static enum depth depth_of(const char *name)
{
    const char *claim = variable("COLORTERM");
    /* GNU screen passes COLORTERM on, but not the colours. */
    bool cannot = starts_with(name, "linux") || (starts_with(name, "screen") && !*variable("TMUX"));
    bool claimed = strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0;
    bool is_direct = tigetnum("colors") >= ALL_24_BIT_COLOURS || (claimed && !cannot);
    return is_direct && depth_of_description() != DEPTH_NONE ? DEPTH_24_BIT
                                                             : depth_of_description();
}

static const char *string_for_rgb(const char *name)
{
    if (strcmp(name, "setaf") == 0)
        return "\033[38;" RGB_PARAMETERS;
    if (strcmp(name, "setab") == 0)
        return "\033[48;" RGB_PARAMETERS;
    return strcmp(name, "oc") == 0 ? NULL : tigetstr(name);
}

/* A new terminal under the loaded description with 24-bit colour added, or NULL. */
static SCREEN *open_with_rgb(void)
{
    struct terminfo entry = {0};
    for (int i = 0; i < TERMINFO_ROOM && boolnames[i]; i++)
        entry.flags[entry.flag_count++] =
            strcmp(boolnames[i], "ccc") != 0 && tigetflag(boolnames[i]) > 0;
    for (int i = 0; i < TERMINFO_ROOM && numnames[i]; i++)
        entry.numbers[entry.number_count++] =
            strcmp(numnames[i], "colors") == 0  ? ALL_24_BIT_COLOURS
            : strcmp(numnames[i], "pairs") == 0 ? MOST_PAIRS + 1
                                                : tigetnum(numnames[i]);
    for (int i = 0; i < TERMINFO_ROOM && strnames[i]; i++)
        entry.strings[entry.string_count++] = string_for_rgb(strnames[i]);
    struct text value = {0};
    terminfo_write_with_rgb(&value, &entry);
    bool is_set = !value.failed && setenv("TERMINFO", value.data, 1) == 0;
    text_free(&value);
    return is_set ? newterm(TERMINFO_NAME, stdout, stdin) : NULL;
}

static void start_curses(void)
{
    TERMINAL *description = cur_term;
    if (terminal.depth == DEPTH_24_BIT)
        terminal.screen = open_with_rgb();
    if (!terminal.screen) {
        terminal.depth = (enum depth)min_int(terminal.depth, depth_of_description());
        terminal.screen = newterm(terminal.name, stdout, stdin);
    }
    if (terminal.screen && cur_term != description)
        del_curterm(description);
}

bool term_examine(struct look *look, struct problem *problem)
{
    static const char advice[] = "the commands deal, moves and solve need none (see --help)";
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &terminal.shell_modes) != 0)
        return REFUSE(problem, 0, "playing needs a terminal; %s", advice);
    /* The size is ours to set: a window of any size must not make curses allocate without bound. */
    use_env(FALSE);
    const char *name = load_description();
    if (!name || !cursor_address)
        return REFUSE(
            problem, 0,
            "playing needs a terminal that can move its cursor, and TERM=%.30s cannot; %s",
            variable("TERM"), advice);
    look->depth =
        *variable("NO_COLOR") ? DEPTH_NONE : (enum depth)min_int(look->depth, depth_of(name));
    if (starts_with(name, "linux"))
        look->repertoire = (enum repertoire)min_int(look->repertoire, REPERTOIRE_CONSOLE);
    terminal.name = name;
    terminal.depth = look->depth;
    return true;
}

bool term_open(struct problem *problem)
{
    start_curses();
    if (!terminal.screen)
        return REFUSE(problem, 0, "curses cannot start on TERM=%.30s", terminal.name);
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
    leaveok(stdscr, TRUE);
    term_enter();
    return true;
}

void term_close(void)
{
    term_leave();
    delscreen(terminal.screen);
    pair_table_free(&terminal.pairs);
    free(terminal.shown);
    free(terminal.row);
}

void term_leave(void)
{
    term_send(MOUSE_AND_PASTE_OFF);
    terminal.mouse = MOUSE_OFF;
    endwin();
}

void term_enter(void)
{
    reset_prog_mode();
    curs_set(0);
    term_send("\033[?2004h");
    term_forget_screen();
}

void term_rescue(void)
{
    term_send(MOUSE_AND_PASTE_OFF "\033[m\033[?25h\033[?1049l");
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.shell_modes);
}

void term_measure(int *width, int *height)
{
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    *width = known ? size.ws_col : 80;
    *height = known ? size.ws_row : 24;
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
void term_send(const char *sequence)
{
    while (*sequence) {
        ssize_t count = write(STDOUT_FILENO, sequence, strlen(sequence));
        if (count < 0 && errno != EINTR)
            return;
        sequence += count > 0 ? count : 0;
    }
}

void term_forget_screen(void)
{
    terminal.width = terminal.height = 0;
}

static bool start_afresh(int width, int height)
{
    free(terminal.shown);
    free(terminal.row);
    terminal.shown = calloc((size_t)width * (size_t)height, sizeof *terminal.shown);
    terminal.row = calloc((size_t)width, sizeof *terminal.row);
    if (!terminal.shown || !terminal.row || resize_term(height, width) != OK)
        return false;
    terminal.width = width;
    terminal.height = height;
    pair_table_free(&terminal.pairs);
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

static void copy_row_to_curses(int y)
{
    const struct glyph *glyphs = &terminal.shown[(size_t)y * (size_t)terminal.width];
    int count = 0;
    for (int x = 0; x < terminal.width; x++) {
        struct pen pen = glyphs[x].pen;
        wchar_t text[] = {(wchar_t)glyphs[x].character, 0};
        attr_t attributes = (pen.style & STYLE_BOLD ? A_BOLD : 0) |
                            (pen.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                            (pen.style & STYLE_FILLED ? A_REVERSE : 0);
        int pair = pair_for(pen);
        if (text[0])
            setcchar(&terminal.row[count++], text, attributes, (short)pair, &pair);
    }
    mvadd_wchnstr(y, 0, terminal.row, count);
}

/* Returns the cost of the changes in bytes, roughly. */
static int update_row(const struct canvas *canvas, int y)
{
    int pen_cost = terminal.depth == DEPTH_24_BIT ? 36 : terminal.depth == DEPTH_256 ? 22 : 10;
    struct glyph *shown = &terminal.shown[(size_t)y * (size_t)terminal.width];
    struct pen last_pen = {.style = UINT32_MAX};
    int cost = 0;
    for (int x = 0; x < canvas->width; x++) {
        struct glyph glyph = palette_reduce(*canvas_glyph(canvas, x, y), terminal.depth);
        if (memcmp(&glyph, &shown[x], sizeof glyph) == 0)
            continue;
        cost += (glyph.character < 0x80 ? 1 : 3) +
                (memcmp(&glyph.pen, &last_pen, sizeof last_pen) ? pen_cost : 0);
        last_pen = glyph.pen;
        shown[x] = glyph;
    }
    if (cost > 0)
        copy_row_to_curses(y);
    return cost;
}

int term_show(const struct canvas *canvas)
{
    bool is_whole = canvas->width != terminal.width || canvas->height != terminal.height;
    if (is_whole && !start_afresh(canvas->width, canvas->height))
        return -1;
    int cost = 0;
    for (int y = 0; y < canvas->height; y++)
        cost += update_row(canvas, y);
    /* Earlier frames have used up the pairs; a whole frame numbers them anew. */
    if (terminal.depth != DEPTH_NONE && terminal.pairs.count > pair_limit() && !is_whole) {
        term_forget_screen();
        return term_show(canvas);
    }
    if (cost > 0)
        refresh();
    return cost;
}
