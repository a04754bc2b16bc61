/* The game behind a real sshd, with a relay that limits the line between it and the client. */
#include "bench/bench.h"
#include "bench/watch.h"
#include "terminal/sshd.h"

#include "system/clock.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    BYTES_A_SECOND = 64000 / 8,
    PACKET_BYTES = 160,
    SLIDES = 20,
    /* Longer than the largest packet of ssh takes, which the client shows only once it is whole. */
    SETTLED_MS = 3000,
};

struct direction {
    int from, to;
    char packet[PACKET_BYTES];
    ssize_t length; /* 0 while the line is free */
    double arrival;
};

/* A packet arrives when its last bit would have. False once either end has closed. */
static bool carry(struct direction *way, bool has_more)
{
    double now = clock_seconds();
    if (way->length == 0 && has_more) {
        way->length = read(way->from, way->packet, sizeof way->packet);
        way->arrival = now + (double)way->length / BYTES_A_SECOND;
        return way->length > 0;
    }
    if (way->length == 0 || now < way->arrival)
        return true;
    ssize_t length = way->length;
    way->length = 0;
    return write(way->to, way->packet, (size_t)length) == length;
}

static _Noreturn void relay(int listener, int server_port)
{
    int client = accept(listener, NULL, NULL);
    int server = loopback_connect(server_port);
    struct direction ways[] = {{.from = client, .to = server}, {.from = server, .to = client}};
    for (int i = 0; i < 2; i++)
        setsockopt(ways[i].to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    for (bool is_open = client >= 0 && server >= 0; is_open;) {
        struct pollfd ends[2];
        for (int i = 0; i < 2; i++)
            ends[i] = (struct pollfd){.fd = ways[i].length ? -1 : ways[i].from, .events = POLLIN};
        poll(ends, 2, ways[0].length || ways[1].length ? 1 : -1);
        is_open = carry(&ways[0], ends[0].revents) && carry(&ways[1], ends[1].revents);
    }
    _exit(EXIT_SUCCESS);
}

static pid_t start_relay(int server_port, int *port)
{
    int listener = loopback_bind(port);
    watch_require(listener >= 0 && listen(listener, 1) == 0, "no port for the relay");
    pid_t child = fork();
    if (child == 0)
        relay(listener, server_port);
    watch_require(child > 0 && close(listener) == 0, "no process for the relay");
    return child;
}

/* Everything under the top line, whose clock never rests. */
static uint64_t board_digest(const struct pty *pty)
{
    uint64_t digest = 0;
    for (int y = 1; y < pty->height; y++) {
        for (int x = 0; x < pty->width; x++) {
            struct pty_cell cell = pty_cell(pty, x, y);
            uint64_t ink = cell.character == ' ' ? 0 : cell.ink;
            digest = rng_mix(digest ^ cell.character) ^ ink << 24 ^ cell.paper;
        }
    }
    return digest;
}

static void read_until(struct pty *pty, double time)
{
    while (clock_seconds() < time)
        pty_read(pty, 1, INT_MAX);
}

/* When the board last changed, once it has stayed the same for long. */
static double time_of_last_change(struct pty *pty)
{
    double changed = clock_seconds();
    for (uint64_t digest = board_digest(pty); clock_seconds() < changed + SETTLED_MS / 1000.0;) {
        if (pty_read(pty, 10, INT_MAX) > 0 && board_digest(pty) != digest) {
            changed = clock_seconds();
            digest = board_digest(pty);
        }
    }
    return changed;
}

static double seconds_to_catch_up(const struct sshd *sshd, const char *arguments, int key_gap_ms)
{
    struct pty pty;
    char port_text[8];
    int port;
    pid_t relay_process = start_relay(sshd->port, &port);
    const char *const argv[] = {"ssh",     "-t",
                                "-F",      sshd->client_configuration,
                                "-i",      sshd->key,
                                "-p",      text_format(port_text, sizeof port_text, "%d", port),
                                SSHD_HOST, watch_shell_command(arguments),
                                NULL};
    bool started = pty_start(&pty, 80, 24, argv, NULL) && pty_wait_for(&pty, "q quit");
    if (!started)
        kill(relay_process, SIGTERM);
    watch_require(started, "the game did not start through ssh");
    read_until(&pty, clock_seconds() + 0.5);
    for (int i = 0; i < SLIDES; i++) {
        read_until(&pty, clock_seconds() + key_gap_ms / 1000.0);
        pty_send(&pty, watch_slide_key(i));
    }
    double last_key = clock_seconds();
    double current = time_of_last_change(&pty);
    watch_moves(&pty, SLIDES);
    watch_quit(&pty);
    waitpid(relay_process, NULL, 0);
    return current - last_key;
}

static struct sshd server;

static void stop_server(void)
{
    sshd_stop(&server);
}

void bench_slow_line(void)
{
    static const int key_gaps_ms[] = {30, 100};
    struct problem problem;
    atexit(stop_server);
    watch_require(sshd_start(&server, "", &problem), problem.message);
    for (int i = 0; i < 2; i++) {
        int gap = key_gaps_ms[i];
        bench_row(seconds_to_catch_up(&server, "slide --seed 1 --picture numbers", gap), "s",
                  AT_MOST, 1, "ssh at 64 kbit/s, numbers, keys %d ms apart", gap);
        bench_row(seconds_to_catch_up(&server, "slide --seed 1", gap), "s", AT_MOST, 2.5,
                  "ssh at 64 kbit/s, picture, keys %d ms apart", gap);
    }
    stop_server();
}
