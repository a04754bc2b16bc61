/* Who is using what right now. A claim is a lock on one byte of a file, so the system drops it
 * however the process ends. A process never sees its own claims. */
#ifndef STORE_CLAIMS_H
#define STORE_CLAIMS_H

#include "store/store.h"

enum claim {
    CLAIM_OPENING,
    CLAIM_GAME,
    CLAIM_SEAT,     /* one of a host's places */
    CLAIM_PRESENCE, /* of a player in a race room; several windows may hold it */
    CLAIM_TABLES,
    CLAIM_KINDS,
};

/* False only if another process has it. */
bool claim_take(const struct store *store, enum claim claim, int64_t id);

/* Waits for it, but not for long: the holder may have been stopped. */
void claim_in_turn(const struct store *store, enum claim claim, int64_t id);

void claim_release(const struct store *store, enum claim claim, int64_t id);
bool claim_is_held(const struct store *store, enum claim claim, int64_t id);

#endif
