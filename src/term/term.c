#include "term/term.h"

#include "base/numbers.h"
#include "term/capabilities.h"
#include "term/frames.h"
#include "term/graphics/kitty.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>

#define MOUSE_AND_PASTE_OFF "\033[?1003l\033[?1000l\033[?1006l\033[?2004l"

static struct {
    struct capabilities capabilities;
    SCREEN *screen;
    enum depth depth;
    struct termios shell_modes;
    enum mouse_mode mouse;
} terminal;

bool term_examine(struct look *look, struct problem *problem)
{
    static const char advice[] = "the commands deal, moves and solve need none (see --help)";
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &terminal.shell_modes) != 0)
        return REFUSE(problem, 0, "playing needs a terminal; %s", advice);
    const struct capabilities *offered = &terminal.capabilities;
    if (!capabilities_read(&terminal.capabilities)) {
        capabilities_close();
        return REFUSE(
            problem, 0,
            "playing needs a terminal that can move its cursor, and TERM=%.30s cannot; %s",
            text_or(getenv("TERM"), ""), advice);
    }
    look->depth = (enum depth)min_int(look->depth, offered->look.depth);
    look->repertoire = (enum repertoire)min_int(look->repertoire, offered->look.repertoire);
    if (look->depth == DEPTH_NONE)
        terminal.capabilities.may_have_rgb = false;
    bool is_published = capabilities_publish(offered->may_have_rgb);
    terminal.depth = look->depth;
    capabilities_close();
    if (!is_published)
        return REFUSE(problem, 0, "out of memory");
    return true;
}

const struct capabilities *term_capabilities(void)
{
    return &terminal.capabilities;
}

bool term_open(struct problem *problem)
{
    const char *name = terminal.capabilities.name;
    assert(name && !terminal.screen);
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
    frames_start(terminal.depth);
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
    frames_free();
}

void term_leave(void)
{
    frames_remove_pixels();
    /* Where there is no alternate screen to leave, sixels would stay. */
    term_send(frames_protocol() == PROTOCOL_SIXEL ? "\033[m\033[H\033[2J" : "\033[m");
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
    leaveok(stdscr, curs_set(0) != ERR);
    term_send("\033[?2004h");
    frames_forget_screen();
}

void term_rescue(void)
{
    const int patience_ms = 300;
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.shell_modes);
    /* A picture may have filled the line for the moment. */
    poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, patience_ms);
    /* The line may have stopped. The shell shares these flags, so they are put back. */
    if (flags >= 0 && fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK) == 0) {
        /* The signal may have come in the middle of an image. */
        if (frames_protocol() != PROTOCOL_NONE)
            term_send(frames_protocol() == PROTOCOL_KITTY ? KITTY_RESCUE : "\033\\\033[2J");
        term_send(MOUSE_AND_PASTE_OFF "\033[?25h\033[?1049l\033[m");
        fcntl(STDOUT_FILENO, F_SETFL, flags);
    }
}

bool term_is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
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
void term_send_bytes(const char *bytes, size_t left)
{
    while (left > 0) {
        ssize_t count = write(STDOUT_FILENO, bytes, left);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return;
        bytes += count;
        left -= (size_t)count;
    }
}

void term_send(const char *sequence)
{
    term_send_bytes(sequence, strlen(sequence));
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
