#include "store/claims.h"

#include "store/query.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static struct flock lock_for(enum claim claim, int64_t id, int type)
{
    return (struct flock){.l_type = (short)type,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)((uint64_t)id * CLAIM_KINDS + claim),
                          .l_len = 1};
}

/* On a file system without locks, everyone gets what they ask for. */
static bool set_lock(int file, struct flock lock)
{
    return fcntl(file, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN);
}

bool claim_take(const struct store *store, enum claim claim, int64_t id)
{
    bool has_many_holders = claim == CLAIM_PRESENCE || claim == CLAIM_GAME;
    return set_lock(store->lock_file, lock_for(claim, id, has_many_holders ? F_RDLCK : F_WRLCK));
}

void claim_in_turn(const struct store *store, enum claim claim, int64_t id)
{
    for (int tries = 0; !claim_take(store, claim, id); tries++)
        if (!query_wait(USUAL_WAIT_MS, tries))
            return;
}

void claim_release(const struct store *store, enum claim claim, int64_t id)
{
    set_lock(store->lock_file, lock_for(claim, id, F_UNLCK));
}

static struct flock find_lock(const struct store *store, enum claim claim, int64_t id)
{
    struct flock lock = lock_for(claim, id, F_WRLCK);
    if (fcntl(store->lock_file, F_GETLK, &lock) != 0)
        lock.l_type = F_UNLCK;
    return lock;
}

bool claim_is_held(const struct store *store, enum claim claim, int64_t id)
{
    return find_lock(store, claim, id).l_type != F_UNLCK;
}

pid_t claim_holder(const struct store *store, enum claim claim, int64_t id)
{
    struct flock lock = find_lock(store, claim, id);
    return lock.l_type != F_UNLCK && lock.l_pid > 0 ? lock.l_pid : 0;
}

void claim_signal(const struct store *store, enum claim claim, int64_t id, int number)
{
    pid_t holder = claim_holder(store, claim, id);
    if (holder)
        kill(holder, number);
}

pid_t claim_any_holder(int file)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return 0;
    return lock.l_pid > 0 ? lock.l_pid : -1;
}

bool claim_writing_within(const struct store *store, int patience_ms)
{
    for (int tries = 0; !set_lock(store->write_lock_file, lock_for(0, 0, F_WRLCK)); tries++)
        if (!query_wait(patience_ms, tries))
            return false;
    return true;
}

bool claim_writing(const struct store *store)
{
    return claim_writing_within(store, store->patience_ms);
}

void claim_end_writing(const struct store *store)
{
    set_lock(store->write_lock_file, lock_for(0, 0, F_UNLCK));
}
