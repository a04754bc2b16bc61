#include "terminal/pty.h"

#include "base/array.h"
#include "base/numbers.h"
#include "system/clock.h"
#include "terminal/graphics.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    POLL_MS = 10,
    CANNOT_RUN = 127
};

static void set_variable(const char *setting)
{
    char name[100];
    const char *equals = strchr(setting, '=');
    if (equals)
        setenv(text_format(name, sizeof name, "%.*s", (int)(equals - setting), setting), equals + 1,
               1);
    else
        unsetenv(setting);
}

static _Noreturn void become(int slave, const char *const *argv, const char *const *variables)
{
    static const char *const usual[] = {
        "TERM=xterm-256color", "LANG=C.UTF-8", "LANGUAGE", "LC_ALL", "LC_CTYPE",
        "LC_MESSAGES",         "COLORTERM",    "NO_COLOR", "TMUX",   "STY",
        "SSH_CONNECTION",      "LINES",        "COLUMNS",  "ZELLIJ", "TERMINAL_EMULATOR"};
    for (int i = 0; i < COUNT_OF(usual); i++)
        set_variable(usual[i]);
    for (; variables && *variables; variables++)
        set_variable(*variables);
    if (setsid() < 0 || ioctl(slave, TIOCSCTTY, 0) != 0)
        _exit(CANNOT_RUN);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
    execvp(argv[0], (char *const *)argv);
    _exit(CANNOT_RUN);
}

static int count_bell(void *context)
{
    ((struct pty *)context)->bells++;
    return 1;
}

static int note_damage(VTermRect cells, void *context)
{
    struct pty *pty = context;
    if (pty->graphics)
        graphics_erase(pty->graphics, cells);
    return 1;
}

/* libvterm keeps a property, such as the alternate screen, only if someone accepts it. */
static int accept_property(VTermProp property, VTermValue *value, void *context)
{
    (void)property;
    (void)value;
    (void)context;
    return 1;
}

static void start_emulator(struct pty *pty, int width, int height)
{
    static const VTermScreenCallbacks callbacks = {
        .bell = count_bell, .damage = note_damage, .settermprop = accept_property};
    pty->emulator = vterm_new(height, width);
    vterm_set_utf8(pty->emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(pty->emulator);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

bool pty_start(struct pty *pty, int width, int height, const char *const *argv,
               const char *const *variables)
{
    return pty_start_as(pty, NULL, width, height, argv, variables);
}

bool pty_start_as(struct pty *pty, const struct terminal_kind *kind, int width, int height,
                  const char *const *argv, const char *const *variables)
{
    *pty = (struct pty){.master = posix_openpt(O_RDWR | O_NOCTTY), .answers_queries = true};
    pty->graphics = kind ? calloc(1, sizeof *pty->graphics) : NULL;
    if (pty->graphics)
        pty->graphics->kind = kind;
    start_emulator(pty, width, height);
    bool ready = pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0 &&
                 fcntl(pty->master, F_SETFD, FD_CLOEXEC) == 0 &&
                 fcntl(pty->master, F_SETFL, O_NONBLOCK) == 0;
    const char *name = ready ? ptsname(pty->master) : NULL;
    int slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    ready =
        slave >= 0 && pty_resize(pty, width, height) && tcgetattr(slave, &pty->first_modes) == 0;
    pty->child = ready ? fork() : -1;
    if (pty->child == 0)
        become(slave, argv, variables);
    if (slave >= 0)
        close(slave);
    if (pty->child < 0)
        pty_close(pty);
    return pty->child > 0;
}

void pty_close(struct pty *pty)
{
    if (pty->child > 0 && !pty->exited && kill(pty->child, SIGKILL) == 0)
        waitpid(pty->child, NULL, 0);
    pty_hang_up(pty);
    if (pty->emulator)
        vterm_free(pty->emulator);
    graphics_free(pty->graphics);
    text_free(&pty->answers);
    text_free(&pty->received);
    text_free(&pty->scratch);
    *pty = (struct pty){.master = -1};
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
    pty->output_ended = true;
}

bool pty_resize(struct pty *pty, int width, int height)
{
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    if (pty->graphics && pty->graphics->kind->window_pixels) {
        size.ws_xpixel = (unsigned short)(pty->graphics->kind->window_pixels * width / 80);
        size.ws_ypixel = (unsigned short)(CELL_HEIGHT * height);
    }
    pty->width = width;
    pty->height = height;
    /* libvterm 0.1 writes out of bounds when a wide character meets a screen of one column. */
    vterm_set_size(pty->emulator, height, max_int(width, 2));
    return ioctl(pty->master, TIOCSWINSZ, &size) == 0;
}

/* A character that a read has cut in two waits for its other half; libvterm would garble it. */
static int whole_characters_end(const struct text *bytes)
{
    for (int back = 1; back < UTF8_MAX_BYTES && back <= bytes->length; back++) {
        unsigned char byte = (unsigned char)bytes->data[bytes->length - back];
        int needed = 1 + (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
        if (byte < 0x80 || byte >= 0xc0)
            return bytes->length - (needed > back ? back : 0);
    }
    return bytes->length;
}

static void emulate(struct pty *pty)
{
    for (int end = whole_characters_end(&pty->received); pty->emulated < end;) {
        const char *next = pty->received.data + pty->emulated;
        int count = end - pty->emulated;
        int taken = pty->graphics && *next == '\033' ? graphics_take(pty, next, count) : 0;
        if (taken < 0)
            break;
        if (taken == 0) {
            const char *stop = pty->graphics ? memchr(next + 1, '\033', (size_t)count - 1) : NULL;
            char answers[4096];
            taken = stop ? (int)(stop - next) : count;
            vterm_input_write(pty->emulator, next, (size_t)taken);
            text_add(&pty->answers, answers,
                     vterm_output_read(pty->emulator, answers, sizeof answers));
        }
        pty->emulated += taken;
    }
    if (pty->holds_answers || pty->answers.length == 0)
        return;
    if (pty->answers_queries &&
        write(pty->master, pty->answers.data, (size_t)pty->answers.length) < 0)
        pty->answers_queries = errno == EAGAIN;
    text_free(&pty->answers);
}

void pty_feed(struct pty *pty, const struct text *bytes)
{
    text_add(&pty->received, text_string(bytes), (size_t)bytes->length);
    emulate(pty);
}

int pty_read(struct pty *pty, int milliseconds, int limit)
{
    char bytes[16384];
    struct pollfd line = {.fd = pty->output_ended ? -1 : pty->master, .events = POLLIN};
    if (poll(&line, 1, milliseconds) <= 0)
        return 0;
    ssize_t count = read(pty->master, bytes, (size_t)min_int(limit, sizeof bytes));
    if (count <= 0) {
        pty->output_ended = count == 0 || (errno != EINTR && errno != EAGAIN);
        return 0;
    }
    text_add(&pty->received, bytes, (size_t)count);
    emulate(pty);
    return (int)count;
}

bool pty_send(struct pty *pty, const char *bytes)
{
    int64_t deadline = clock_milliseconds() + PTY_PATIENCE_MS;
    struct pollfd line = {.fd = pty->master, .events = POLLOUT};
    bool answers_queries = pty->answers_queries;
    while (*bytes && clock_milliseconds() < deadline) {
        ssize_t count = write(pty->master, bytes, strlen(bytes));
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            break;
        bytes += count > 0 ? count : 0;
        /* The program may be stuck writing. An answer now could land inside a key's sequence. */
        pty->answers_queries = false;
        if (*bytes && poll(&line, 1, POLL_MS) == 0)
            pty_read(pty, 0, INT_MAX);
    }
    pty->answers_queries = answers_queries;
    return !*bytes;
}

bool pty_send_answers(struct pty *pty, int count)
{
    struct text piece = {0};
    struct text rest = {0};
    const char *answers = text_string(&pty->answers);
    text_add(&piece, answers, (size_t)count);
    text_add(&rest, answers + count, (size_t)(pty->answers.length - count));
    text_free(&pty->answers);
    pty->answers = rest;
    bool sent = pty_send(pty, text_string(&piece));
    text_free(&piece);
    return sent;
}

void pty_add_click(struct text *bytes, int x, int y)
{
    text_addf(bytes, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
}

bool pty_click(struct pty *pty, int x, int y)
{
    struct text bytes = {0};
    pty_add_click(&bytes, x, y);
    bool sent = pty_send(pty, text_string(&bytes));
    text_free(&bytes);
    return sent;
}

bool pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, const void *context),
                    const void *context)
{
    int64_t deadline = clock_milliseconds() + PTY_PATIENCE_MS;
    while (!holds(pty, context)) {
        if (pty->output_ended || clock_milliseconds() > deadline)
            return false;
        pty_read(pty, POLL_MS, INT_MAX);
    }
    return true;
}

void pty_wait_for_silence(struct pty *pty, int milliseconds)
{
    int64_t deadline = clock_milliseconds() + PTY_PATIENCE_MS;
    while (pty_read(pty, milliseconds, INT_MAX) > 0 && clock_milliseconds() < deadline)
        continue;
}

int pty_wait_for_exit(struct pty *pty)
{
    int64_t deadline = clock_milliseconds() + PTY_PATIENCE_MS;
    while (!pty->exited && clock_milliseconds() < deadline) {
        pty_read(pty, 1, INT_MAX);
        pty->exited = waitpid(pty->child, &pty->wait_status, WNOHANG) == pty->child;
    }
    if (!pty->exited)
        return -1;
    pty_wait_for_silence(pty, POLL_MS);
    return WIFEXITED(pty->wait_status) ? WEXITSTATUS(pty->wait_status)
                                       : 128 + WTERMSIG(pty->wait_status);
}

bool pty_has_first_modes(const struct pty *pty)
{
    const struct termios *first = &pty->first_modes;
    struct termios now;
    return tcgetattr(pty->master, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_lflag == first->c_lflag &&
           memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}
