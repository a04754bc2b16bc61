/* Who is using what right now. A claim is a lock on one byte of a file, so the system drops it
 * however the process ends. A process never sees its own claims. */
#ifndef STORE_CLAIMS_H
#define STORE_CLAIMS_H

#include "store/store.h"

#include <signal.h>

/* Tells another window to look whether its game has been taken over, and who is watching. By
 * default it is ignored. */
#define CLAIM_NUDGE SIGURG

/* Version 1.0 may be running beside us, so these keep their numbers, and there can be no more. */
enum claim {
    CLAIM_OPENING,
    CLAIM_GAME,     /* several windows may hold it; the database says which of them writes */
    CLAIM_SEAT,     /* one of a host's places */
    CLAIM_PRESENCE, /* of a player in a race room; several windows may hold it */
    CLAIM_TABLES,
    CLAIM_KINDS,
};

/* False only if another process has it for itself. */
bool claim_take(const struct store *store, enum claim claim, int64_t id);

/* Waits for it, but not for long: the holder may have been stopped. */
void claim_in_turn(const struct store *store, enum claim claim, int64_t id);

void claim_release(const struct store *store, enum claim claim, int64_t id);
bool claim_is_held(const struct store *store, enum claim claim, int64_t id);

/* The process that holds it; 0 if none does, or it cannot be named. */
pid_t claim_holder(const struct store *store, enum claim claim, int64_t id);

/* Sends a signal to that process, if there is one. */
void claim_signal(const struct store *store, enum claim claim, int64_t id, int number);

/* A process that has any lock on this file: 0 if none has, and -1 if it cannot be named. */
pid_t claim_any_holder(int file);

/* All who write or checkpoint take this lock, because SQLite up to 3.51.2 can lose commits when one
 * process checkpoints while another writes. It has a file of its own, because every lock on a file
 * makes the others slower to take. */
bool claim_writing(const struct store *store);
/* Takes it with less patience. A claim_writing that follows has nothing to wait for. */
bool claim_writing_within(const struct store *store, int patience_ms);
void claim_end_writing(const struct store *store);

#endif
