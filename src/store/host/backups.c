#include "store/host/backups.h"

#include "base/text.h"
#include "store/claims.h"
#include "store/query.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DRAFT_BYTES = PATH_MAX + 32 /* so that a name that is too long is refused, and not cut */
};

bool backup_check(struct store *store)
{
    if (store->version == 0)
        return store_fail(store, "it is empty");
    struct query query = query_start(store, "PRAGMA integrity_check(1)", NULL);
    bool is_sound = false;
    while (query_step(&query)) {
        const char *verdict = query_text(&query, 0);
        const char *last_line = strrchr(verdict, '\n');
        is_sound = strcmp(verdict, "ok") == 0;
        if (!is_sound)
            text_format(store->error, sizeof store->error, "it is damaged (%s)",
                        last_line ? last_line + 1 : verdict);
    }
    return is_sound && !query.failed;
}

static bool fill_draft(struct store *store, const char *draft)
{
    struct store copy;
    if (!query_run(store, "VACUUM INTO ?", WITH(TEXT(draft))))
        return false;
    bool is_sound = store_open_as_is(&copy, draft) && backup_check(&copy);
    if (!is_sound)
        text_format(store->error, sizeof store->error, "the copy failed its check: %s", copy.error);
    store_close(&copy);
    return is_sound;
}

/* Makes a copy under a name of its own beside `path`, or leaves nothing. It holds the players'
 * keys, so only its owner may read it; that is the owner of `host`, if one is given. */
static bool write_draft(struct store *store, const char *path, const struct store *host,
                        char draft[DRAFT_BYTES])
{
    /* SQLite gives some names, such as those that start with file:, a meaning of its own. */
    text_format(draft, DRAFT_BYTES, "%s%s.partial-XXXXXX", path[0] == '/' ? "" : "./", path);
    int file = mkstemp(draft);
    if (file < 0)
        return store_fail(store, strerror(errno));
    bool is_written = false;
    if (host && !store_give_to_owner(host, file))
        store_fail(store, strerror(errno));
    else
        is_written = fill_draft(store, draft);
    if (is_written && fsync(file) != 0)
        is_written = store_fail(store, strerror(errno));
    close(file);
    if (!is_written)
        unlink(draft);
    return is_written;
}

/* Never replaces a file, except where the file system has no links. */
static bool give_name(struct store *store, char draft[DRAFT_BYTES], const char *path)
{
    bool is_named = link(draft, path) == 0 || (errno != EEXIST && rename(draft, path) == 0);
    if (!is_named)
        store_fail(store, strerror(errno));
    unlink(draft);
    /* Not every file system can do this, and the copy is whole either way. */
    int folder = open(dirname(draft), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return is_named;
}

bool backup_write(struct store *store, const char *path)
{
    char draft[DRAFT_BYTES];
    return write_draft(store, path, NULL, draft) && give_name(store, draft, path);
}

/* A player of any release holds a seat, and SQLite a lock for as long as it has the file open. */
static bool check_unused(struct store *host)
{
    int database = store_open_beside(host, host->name, 0);
    pid_t user = claim_any_holder(host->lock_file);
    if (database >= 0) {
        if (!user)
            user = claim_any_holder(database);
        close(database);
    }
    if (user)
        text_format(host->error, sizeof host->error,
                    "process %ld is still connected, or has the database open", (long)user);
    return !user;
}

bool backup_restore(struct store *host, struct store *backup)
{
    char path[PATH_MAX];
    char draft[DRAFT_BYTES];
    if (!store_path(host, "", path))
        return store_fail(host, strerror(errno));
    if (!write_draft(backup, path, host, draft))
        return store_fail(host, backup->error);
    /* Every release opens the database under this claim, so nobody can come in between. */
    claim_in_turn(host, CLAIM_OPENING, 0);
    bool is_restored = check_unused(host);
    if (is_restored && !store_set_aside(host, "replaced"))
        is_restored = store_fail(host, strerror(errno));
    if (is_restored)
        is_restored = give_name(host, draft, path);
    else
        unlink(draft);
    claim_release(host, CLAIM_OPENING, 0);
    return is_restored;
}
