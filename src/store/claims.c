#include "store/claims.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stddef.h>

enum {
    TURN_TRIES = 1500,
    TURN_PAUSE_MS = 2
};

static struct flock lock_for(enum claim claim, int64_t id, int type)
{
    return (struct flock){.l_type = (short)type,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)((uint64_t)id * CLAIM_KINDS + claim),
                          .l_len = 1};
}

bool claim_take(const struct store *store, enum claim claim, int64_t id)
{
    struct flock lock = lock_for(claim, id, claim == CLAIM_PRESENCE ? F_RDLCK : F_WRLCK);
    return fcntl(store->lock_file, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN);
}

void claim_in_turn(const struct store *store, enum claim claim, int64_t id)
{
    for (int tries = 0; tries < TURN_TRIES && !claim_take(store, claim, id); tries++)
        poll(NULL, 0, TURN_PAUSE_MS);
}

void claim_release(const struct store *store, enum claim claim, int64_t id)
{
    struct flock lock = lock_for(claim, id, F_UNLCK);
    fcntl(store->lock_file, F_SETLK, &lock);
}

bool claim_is_held(const struct store *store, enum claim claim, int64_t id)
{
    struct flock lock = lock_for(claim, id, F_WRLCK);
    return fcntl(store->lock_file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
