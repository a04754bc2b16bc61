#include "ui/runtime/loop.h"

#include "base/numbers.h"
#include "system/clock.h"
#include "system/language.h"
#include "system/report.h"
#include "term/pacer.h"
#include "term/term.h"
#include "ui/runtime/signals.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    MAX_WIDTH = 2000,
    MAX_HEIGHT = 500,
    /* The client chooses the size, and curses takes some 80 bytes a cell. */
    HOSTED_MAX_WIDTH = 400,
    HOSTED_MAX_HEIGHT = 120,
    /* How long to wait for answers on the way out, or they would be typed into the shell. */
    FIRST_ANSWER_WAIT_MS = 100,
    ANSWER_WAIT_MS = 700,
};

struct loop {
    struct app app;
    struct input_parser parser;
    struct pacer pacer;
    int signal_pipe[2];
    bool suspend_wanted, leaving, line_gone, out_of_memory;
};

static void deliver(void *context, struct input input)
{
    struct loop *loop = context;
    int64_t now = clock_milliseconds();
    if (input.type == INPUT_POSITION_REPORT)
        pacer_answered(&loop->pacer, now);
    else if (input.type == INPUT_KEY && input.key == KEY_CTRL_Z)
        loop->suspend_wanted = true;
    else if (input.type == INPUT_KEY && input.key == KEY_CTRL_L)
        term_forget_screen();
    else if (!loop->leaving)
        app_input(&loop->app, input, now);
}

static void read_input(struct loop *loop)
{
    unsigned char bytes[4096];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    loop->line_gone |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t i = 0; i < count; i++)
        input_feed(&loop->parser, bytes[i], clock_milliseconds());
}

static int milliseconds_until(int64_t time)
{
    int64_t wait = time - clock_milliseconds();
    return time == NEVER ? -1 : wait < 0 ? 0 : (int)min_int64(wait, INT_MAX);
}

static void await_answers(struct loop *loop)
{
    int64_t limit =
        clock_milliseconds() + (loop->pacer.has_answered ? ANSWER_WAIT_MS : FIRST_ANSWER_WAIT_MS);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    loop->leaving = true;
    while (loop->pacer.queries > 0 && !loop->line_gone && clock_milliseconds() < limit &&
           poll(&input, 1, milliseconds_until(limit)) > 0)
        read_input(loop);
    loop->leaving = false;
    loop->pacer.queries = 0;
}

static void fit_window(struct loop *loop)
{
    int width;
    int height;
    bool is_hosted = app_is_hosted(&loop->app);
    term_measure(&width, &height);
    loop->out_of_memory |=
        !app_resize(&loop->app, min_int(width, is_hosted ? HOSTED_MAX_WIDTH : MAX_WIDTH),
                    min_int(height, is_hosted ? HOSTED_MAX_HEIGHT : MAX_HEIGHT));
    term_forget_screen();
}

static void suspend(struct loop *loop)
{
    loop->app.suspended = true;
    app_tick(&loop->app, clock_milliseconds());
    await_answers(loop);
    term_leave();
    signals_stop_self();
    term_enter();
    fit_window(loop);
    loop->app.suspended = false;
}

static void take_signals(struct loop *loop)
{
    struct signals signals = signals_take(loop->signal_pipe[0]);
    loop->app.quitting |= signals.quit;
    loop->suspend_wanted |= signals.suspend;
    if (signals.continued)
        term_enter();
    if (signals.resized || signals.continued)
        fit_window(loop);
}

/* Returns when to try again if the line is too far behind for this frame. */
static int64_t show(struct loop *loop, int64_t now)
{
    struct app *app = &loop->app;
    int64_t held_until = pacer_holds_until(&loop->pacer);
    if (now < held_until)
        return held_until;
    term_set_mouse(!display_setting(&app->display, SETTING_MOUSE) ? MOUSE_OFF
                   : app->display.wants_hover                     ? MOUSE_MOTION
                                                                  : MOUSE_CLICKS);
    int bytes = term_show(&app->display.canvas);
    loop->out_of_memory |= bytes < 0;
    if (pacer_sent(&loop->pacer, bytes, now))
        term_send(PACER_QUERY);
    if (app->display.bell)
        term_send("\a");
    app->display.bell = false;
    return NEVER;
}

static void turn(struct loop *loop)
{
    int64_t now = clock_milliseconds();
    /* The calendar goes on while a laptop sleeps; the other clock does not. */
    loop->app.services.calendar_offset = clock_calendar() - now;
    int64_t wake = app_tick(&loop->app, now);
    if (loop->app.quitting)
        return;
    wake = min_int64(wake, show(loop, now));
    wake = min_int64(wake, input_deadline(&loop->parser));
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = loop->signal_pipe[0], .events = POLLIN}};
    if (poll(sources, 2, milliseconds_until(wake)) < 0) {
        loop->line_gone |= errno != EINTR;
        return;
    }
    /* Signals first: a click that follows a resize is meant for the new layout. */
    if (sources[1].revents)
        take_signals(loop);
    if (sources[0].revents)
        read_input(loop);
    else if (clock_milliseconds() >= input_deadline(&loop->parser))
        input_expire(&loop->parser);
    if (loop->suspend_wanted && !loop->app.quitting && !app_is_hosted(&loop->app))
        suspend(loop);
    loop->suspend_wanted = false;
}

static bool run_on_terminal(struct loop *loop, struct problem *problem)
{
    if (!term_open(problem))
        return false;
    signals_guard_terminal();
    fit_window(loop);
    while (!loop->app.quitting && !loop->line_gone && !loop->out_of_memory)
        turn(loop);
    app_close_all(&loop->app, clock_milliseconds());
    await_answers(loop);
    term_close();
    return !loop->out_of_memory || REFUSE(problem, 0, "out of memory");
}

int loop_run(const struct launch *launch, struct opening_steps steps)
{
    struct loop loop = {.parser = {.deliver = deliver, .context = &loop}};
    if (!signals_start(loop.signal_pipe))
        return report("cannot handle signals: %s", strerror(errno));
#ifdef __GLIBC__
    /* Once it has freed a large block, glibc would keep such blocks, and a solver's memory with
     * them. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    struct problem problem;
    struct look look = {launch->no_color ? DEPTH_NONE : DEPTH_24_BIT,
                        launch->ascii || !language_has_utf8() ? REPERTOIRE_ASCII : REPERTOIRE_FULL};
    app_init(&loop.app, launch, loop.signal_pipe[1], clock_milliseconds());
    /* In this order, so that no game is stored unless it can be played. */
    bool ran = steps.check_input(&loop.app, &problem) && term_examine(&look, &problem);
    app_set_look(&loop.app, look);
    ran = ran && steps.open_screens(&loop.app, &problem) && run_on_terminal(&loop, &problem);
    app_free(&loop.app);
    if (loop.app.timed_out)
        report("%s", _("You were idle for a long time. Your game is saved."));
    return ran ? EXIT_DONE : report_problem(NULL, &problem);
}
