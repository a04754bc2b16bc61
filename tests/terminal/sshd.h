/* A private OpenSSH server on 127.0.0.1, with its own port, keys and configuration in a temporary
 * folder. It runs as whoever starts it. It does without Check, so that benchmarks can use it. */
#ifndef TESTS_TERMINAL_SSHD_H
#define TESTS_TERMINAL_SSHD_H

#include "base/problem.h"

#include <limits.h>
#include <sys/types.h>

/* What the client's configuration calls the server. */
#define SSHD_HOST "private-sshd"
/* The key that the server admits from the start. */
#define SSHD_KEY "key"

struct sshd {
    pid_t process;
    int port;
    char folder[PATH_MAX]; /* the server's messages are in "log" */
    /* Log in with `ssh -F client_configuration -i key SSHD_HOST`. No other key is offered. */
    char client_configuration[PATH_MAX];
    char key[PATH_MAX];
};

/* Returns once the server listens. `configuration` is more lines of sshd_config(5), or "". */
bool sshd_start(struct sshd *sshd, const char *configuration, struct problem *problem);

/* Also removes the folder. Harmless after a failed start, or on a zeroed struct. */
void sshd_stop(struct sshd *sshd);

/* Makes another key pair in the folder, which the server is not told of. */
bool sshd_make_key(const struct sshd *sshd, const char *name, char path[PATH_MAX]);

/* A socket bound to a free port of 127.0.0.1, and one connected to a port there; or -1. */
int loopback_bind(int *port);
int loopback_connect(int port);

#endif
