/* Many hosted players, each a real process on a pseudo-terminal, brought to the start of races. */
#ifndef TESTS_BENCH_CROWD_H
#define TESTS_BENCH_CROWD_H

#include "host/script.h"
#include "store/host/rooms.h"
#include "terminal/pty.h"

enum {
    CROWD_ROOM_SIZE = 4
};

struct member {
    struct pty pty;
    char name[NAME_BYTES];
    int64_t room;
    struct script *script;
};

struct crowd {
    char folder[32];
    struct store store;
    struct member *members; /* room by room */
    int count;
};

/* Returns once everyone sees their board. `count` is a multiple of CROWD_ROOM_SIZE. */
bool crowd_gather(struct crowd *crowd, int count);

/* Has everyone quit. The store stays open. */
void crowd_dismiss(struct crowd *crowd);

/* Also removes the host's folder. Harmless after a failure. */
void crowd_free(struct crowd *crowd);

#endif
