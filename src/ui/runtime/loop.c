#include "ui/runtime/loop.h"

#include "base/numbers.h"
#include "system/allowance.h"
#include "system/clock.h"
#include "system/language.h"
#include "system/report.h"
#include "term/frames.h"
#include "term/pacer.h"
#include "term/term.h"
#include "ui/runtime/signals.h"
#include "ui/runtime/survey.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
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
    SIGNALLED_WAIT_MS = 1500, /* for answers; a signal allows two seconds for the whole way out */
    BYTES_BETWEEN_RESTS = 16,
    QUIET_MS = 40, /* longer than the gap between the repeats of a held key */
};

struct loop {
    struct app app;
    struct input_parser parser;
    struct pacer pacer;
    struct allowance allowance;
    double seconds_worked;
    int64_t still_until; /* the screen needs no new frame before then, unless something happens */
    int signal_pipe[2];
    struct survey survey;
    bool has_shown_a_frame;
    bool suspend_wanted, leaving, line_gone, out_of_memory;
};

/* On a host, rests after much work to leave the processor to the others. Keys wait meanwhile. */
static void keep_to_allowance(struct loop *loop)
{
    if (!app_is_hosted(&loop->app) || signals_ask_to_quit())
        return;
    double worked = clock_thread_seconds();
    double now = clock_seconds();
    double rest = allowance_spend(&loop->allowance, worked - loop->seconds_worked, now) - now;
    loop->seconds_worked = worked;
    if (rest > 0)
        poll(NULL, 0, (int)(1000 * rest) + 1);
}

static void deliver(void *context, struct input input)
{
    struct loop *loop = context;
    int64_t now = clock_milliseconds();
    const struct line *line = &loop->app.services.line;
    if (input.type != INPUT_POSITION_REPORT || line->wants_proof || line->is_silent ||
        loop->survey.samples_measured < loop->survey.samples_printed)
        loop->still_until = 0;
    survey_hear(&loop->survey, input);
    if (input.type == INPUT_POSITION_REPORT) {
        pacer_answered(&loop->pacer, now);
        return;
    }
    if (input.type == INPUT_REPORT && strcmp(input.report, PACER_ROLL_CALL_ANSWER) == 0) {
        pacer_roll_call_answered(&loop->pacer, now);
        return;
    }
    /* What was typed into a dead line was meant for a game that has paused since, and what was on
     * its way when a screen closed by itself was meant for that screen. */
    bool is_fresh = pacer_heard(&loop->pacer, now) && !loop->app.has_lost_screen;
    uint32_t key = input.type == INPUT_KEY ? input.key : 0;
    if (loop->leaving || input.type == INPUT_REPORT || (!is_fresh && key != KEY_CTRL_C))
        return;
    if (key == KEY_CTRL_Z)
        loop->suspend_wanted = true;
    else if (key == KEY_CTRL_L)
        frames_forget_screen();
    else
        app_input(&loop->app, input, now);
    if (loop->app.wants_pixels_switched)
        survey_switch_pixels(&loop->survey);
    loop->app.wants_pixels_switched = false;
}

static void read_input(struct loop *loop)
{
    unsigned char bytes[4096];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    loop->line_gone |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t i = 0; i < count && (loop->leaving || !signals_ask_to_quit()); i++) {
        input_feed(&loop->parser, bytes[i], clock_milliseconds());
        if (i % BYTES_BETWEEN_RESTS == BYTES_BETWEEN_RESTS - 1)
            keep_to_allowance(loop);
    }
}

static int milliseconds_until(int64_t time)
{
    if (time == NEVER)
        return -1;
    return (int)max_int64(0, min_int64(time - clock_milliseconds(), INT_MAX));
}

static bool owes_answers(const struct loop *loop)
{
    return loop->pacer.queries > 0 || loop->pacer.roll_called_at || loop->survey.awaits_answers;
}

/* Answers that came after the way out would be typed into the shell. */
static void await_answers(struct loop *loop)
{
    int64_t start = clock_milliseconds();
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    loop->leaving = true;
    loop->survey.asks_no_more = true;
    while (owes_answers(loop) && !loop->line_gone && !term_is_in_background()) {
        int64_t limit = pacer_gives_up_at(&loop->pacer, start, loop->parser.is_remote);
        if (signals_ask_to_quit())
            limit = min_int64(limit, start + SIGNALLED_WAIT_MS);
        if (clock_milliseconds() >= limit || poll(&input, 1, milliseconds_until(limit)) <= 0)
            break;
        read_input(loop);
    }
    loop->leaving = false;
    loop->pacer = (struct pacer){.speed = loop->pacer.speed};
    loop->survey.samples_measured = loop->survey.samples_printed;
}

static void fit_window(struct loop *loop)
{
    const struct window_size *window = &loop->survey.window;
    bool is_hosted = app_is_hosted(&loop->app);
    survey_measure_window(&loop->survey);
    int width = min_int(window->width, is_hosted ? HOSTED_MAX_WIDTH : MAX_WIDTH);
    int height = min_int(window->height, is_hosted ? HOSTED_MAX_HEIGHT : MAX_HEIGHT);
    if (!app_resize(&loop->app, width, height))
        loop->out_of_memory = true;
    frames_forget_screen();
}

static void suspend(struct loop *loop)
{
    loop->app.suspended = true;
    app_tick(&loop->app, clock_milliseconds());
    await_answers(loop);
    term_leave();
    do
        signals_stop_self();
    while (term_is_in_background() && !signals_ask_to_quit());
    loop->app.quitting = signals_ask_to_quit();
    if (loop->app.quitting)
        return;
    term_enter();
    fit_window(loop);
    loop->app.suspended = false;
}

static void take_signals(struct loop *loop)
{
    struct signals signals = signals_take(loop->signal_pipe[0]);
    loop->still_until = 0;
    loop->app.quitting |= signals.quit;
    if (signals.quit)
        return;
    loop->app.services.was_nudged |= signals.nudged;
    loop->suspend_wanted |= signals.suspend;
    if (signals.continued)
        term_enter();
    if (signals.resized || signals.continued)
        fit_window(loop);
}

/* Returns when it has more to send. */
static int64_t show(struct loop *loop, struct graphics graphics, int64_t now)
{
    struct display *display = &loop->app.display;
    if (display_setting(display, SETTING_MOUSE))
        term_set_mouse(app_wants_hover(&loop->app) ? MOUSE_MOTION : MOUSE_CLICKS);
    else
        term_set_mouse(MOUSE_OFF);
    if (!loop->has_shown_a_frame)
        survey_begin(&loop->survey, now);
    bool wants_proof = loop->app.services.line.wants_proof && loop->pacer.queries == 0;
    if ((wants_proof || pacer_wants_marker(&loop->pacer)) && pacer_ask(&loop->pacer, now))
        term_send(PACER_QUERY);
    int64_t quiet_from = loop->app.services.last_input + QUIET_MS;
    struct pixel_frame frame = {.canvas = &display->canvas,
                                .graphics = graphics,
                                .room = pacer_room(&loop->pacer),
                                .is_line_fast = pacer_is_fast(&loop->pacer),
                                .is_hurried = display->is_hurried,
                                .is_quiet = now >= quiet_from && loop->has_shown_a_frame};
    if (!frames_show(&frame, &loop->pacer, now))
        loop->out_of_memory = true;
    loop->has_shown_a_frame = true;
    if (display->bell)
        term_send("\a");
    display->bell = false;
    if (display->sends_copy)
        term_copy(text_string(&display->copied));
    display->sends_copy = false;
    if (frame.has_sent_pixels && survey_offer_key(&loop->survey))
        return now;
    return frame.is_unfinished || frame.has_more_colours ? quiet_from : NEVER;
}

/* Returns when to come again. */
static int64_t bring_up_to_date(struct loop *loop, int64_t now)
{
    struct services *services = &loop->app.services;
    struct pacer *pacer = &loop->pacer;
    bool is_silent = now >= pacer_silent_at(pacer);
    if (now < loop->still_until && !is_silent)
        return loop->still_until;
    /* The calendar goes on while a laptop sleeps; the other clock does not. */
    services->calendar_offset = clock_calendar() - now;
    services->line = (struct line){.heard_at = pacer->has_answered ? pacer->last_heard : NEVER,
                                   .is_silent = is_silent,
                                   .is_relayed = loop->survey.terminal->is_relay};
    /* Screens lay themselves out by the size of a cell in pixels. */
    struct graphics graphics = survey_graphics(&loop->survey);
    struct look *look = &loop->app.display.canvas.look;
    look->cell_width = graphics.protocol ? graphics.cell_width : 0;
    look->cell_height = graphics.protocol ? graphics.cell_height : 0;
    int64_t wake = app_tick(&loop->app, now);
    loop->still_until = 0;
    if (is_silent || loop->app.has_lost_screen)
        pacer_note_surprise(pacer, now);
    loop->app.has_lost_screen = false;
    /* A silent line is sent nothing, because sshd only checks a line that is idle. */
    if (loop->app.quitting || is_silent || pacer_holds(pacer))
        return wake;
    loop->still_until = min_int64(wake, show(loop, graphics, now));
    return loop->still_until;
}

/* Returns when to come again. */
static int64_t check_line(struct pacer *pacer, int64_t now)
{
    if (now >= pacer_roll_call_at(pacer)) {
        pacer->roll_called_at = now;
        term_send(PACER_ROLL_CALL);
    }
    return min_int64(pacer_roll_call_at(pacer), pacer_silent_at(pacer));
}

static void turn(struct loop *loop)
{
    int64_t now = clock_milliseconds();
    int64_t wake = bring_up_to_date(loop, now);
    if (loop->app.quitting)
        return;
    if (!loop->app.services.line.is_silent)
        wake = min_int64(wake, check_line(&loop->pacer, now));
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = loop->signal_pipe[0], .events = POLLIN}};
    if (poll(sources, 2, milliseconds_until(min_int64(wake, input_deadline(&loop->parser)))) < 0) {
        loop->line_gone |= errno != EINTR;
        return;
    }
    /* Signals first: a click that follows a resize is meant for the new layout. */
    if (sources[1].revents)
        take_signals(loop);
    if (sources[0].revents && !loop->app.quitting)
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
    memcpy(loop->parser.spellings, term_capabilities()->keys, sizeof loop->parser.spellings);
    loop->survey = (struct survey){
        .app = &loop->app, .pacer = &loop->pacer, .terminal = term_capabilities()->terminal};
    loop->parser.is_remote = app_is_hosted(&loop->app) || getenv("SSH_CONNECTION");
    fit_window(loop);
    while (!loop->app.quitting && !loop->line_gone && !loop->out_of_memory) {
        turn(loop);
        keep_to_allowance(loop);
    }
    loop->app.services.line.is_cut =
        loop->line_gone || loop->out_of_memory || signals_ask_to_quit();
    app_close_all(&loop->app, clock_milliseconds());
    await_answers(loop);
    term_close();
    if (loop->out_of_memory)
        return REFUSE(problem, 0, "out of memory");
    return true;
}

/* The steps come in this order so that no game is stored unless it can be played. */
static bool open_and_run(struct loop *loop, const struct launch *launch, struct opening_steps steps,
                         struct problem *problem)
{
    bool is_ascii = launch->ascii || !language_has_utf8();
    struct look look = {.depth = launch->no_color ? DEPTH_NONE : DEPTH_24_BIT,
                        .repertoire = is_ascii ? REPERTOIRE_ASCII : REPERTOIRE_FULL};
    if (!steps.check_input(&loop->app, problem))
        return false;
    bool has_terminal = term_examine(&look, problem);
    app_set_look(&loop->app, look);
    if (!has_terminal || !steps.open_screens(&loop->app, problem))
        return false;
    return run_on_terminal(loop, problem);
}

int loop_run(const struct launch *launch, struct opening_steps steps)
{
    struct loop loop = {.parser = {.deliver = deliver, .context = &loop},
                        .allowance = {.share = 0.2, .burst_seconds = 2}};
    if (!signals_start(loop.signal_pipe))
        return report("cannot handle signals: %s", strerror(errno));
#ifdef __GLIBC__
    /* Once it has freed a large block, glibc would keep such blocks, and a solver's memory with
     * them. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    struct problem problem;
    app_init(&loop.app, launch, loop.signal_pipe[1], clock_milliseconds());
    bool ran = open_and_run(&loop, launch, steps, &problem);
    int status = ran ? app_say_goodbye(&loop.app) : report_problem(NULL, &problem);
    app_free(&loop.app);
    return status;
}
