#include "ui/runtime/signals.h"

#include "base/array.h"
#include "store/claims.h"
#include "term/term.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum {
    SECONDS_TO_QUIT = 2
};

static int write_end = -1;
static volatile sig_atomic_t quit_signal;

static bool asks_to_quit(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

static bool handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    return sigemptyset(&action.sa_mask) == 0 && sigaction(number, &action, NULL) == 0;
}

/* No lock, no job control and no line that has stopped may hold up the way out. */
static void clear_the_way_out(int number)
{
    quit_signal = number;
    store_stop_waiting();
    handle(SIGTTOU, SIG_IGN, 0);
    handle(SIGTTIN, SIG_IGN, 0);
    alarm(SECONDS_TO_QUIT);
}

static void pass_on(int number)
{
    int saved_errno = errno;
    unsigned char byte = (unsigned char)number;
    if (asks_to_quit(number) && !quit_signal)
        clear_the_way_out(number);
    /* If the pipe is full, the loop is due to wake anyway. */
    ssize_t ignored = write(write_end, &byte, 1);
    (void)ignored;
    errno = saved_errno;
}

bool signals_start(int pipe_ends[2])
{
    static const int passed_on[] = {SIGINT,   SIGTERM, SIGHUP,  SIGQUIT,
                                    SIGWINCH, SIGTSTP, SIGCONT, CLAIM_NUDGE};
    if (pipe(pipe_ends) != 0)
        return false;
    write_end = pipe_ends[1];
    /* A file size limit is then a failed write, like a full disk. */
    if (!handle(SIGXFSZ, SIG_IGN, 0))
        return false;
    for (int i = 0; i < 2; i++)
        if (fcntl(pipe_ends[i], F_SETFL, O_NONBLOCK) != 0)
            return false;
    for (int i = 0; i < COUNT_OF(passed_on); i++)
        if (!handle(passed_on[i], pass_on, SA_RESTART))
            return false;
    return true;
}

static void rescue_and_die(int number)
{
    term_rescue();
    if (number == SIGALRM && quit_signal && handle(quit_signal, SIG_DFL, 0))
        number = quit_signal;
    kill(getpid(), number);
}

void signals_guard_terminal(void)
{
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGABRT,
                                SIGUSR1, SIGUSR2, SIGXCPU, SIGALRM};
    for (int i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], rescue_and_die, (int)SA_RESETHAND);
}

struct signals signals_take(int read_end)
{
    struct signals signals = {0};
    unsigned char numbers[64];
    ssize_t count = read(read_end, numbers, sizeof numbers);
    for (ssize_t i = 0; i < count; i++) {
        signals.quit |= asks_to_quit(numbers[i]);
        signals.resized |= numbers[i] == SIGWINCH;
        signals.suspend |= numbers[i] == SIGTSTP;
        signals.nudged |= numbers[i] == CLAIM_NUDGE;
        signals.continued |= numbers[i] == SIGCONT;
    }
    return signals;
}

bool signals_ask_to_quit(void)
{
    return quit_signal != 0;
}

void signals_stop_self(void)
{
    /* Stop the whole group, as the terminal would, because we may be running inside a script. */
    if (handle(SIGTSTP, SIG_DFL, 0))
        kill(0, SIGTSTP);
    handle(SIGTSTP, pass_on, SA_RESTART);
}
