/* Opens the SQLite database, and recovers when it is damaged. A game must go on without it, so when
 * it cannot be used every function of this folder fails harmlessly, and `error` says why. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#define READ_ONLY_REASON N_("the folder is read-only")

enum {
    LOCAL_PLAYER = 0
};

struct store {
    struct sqlite3 *database; /* NULL when there is none to use */
    char folder[PATH_MAX], name[NAME_MAX + 1];
    int version; /* of the file, as it was found */
    ino_t inode;
    int lock_file, write_lock_file;
    int64_t player;
    int seat; /* on a host, from 1; and else 0 */

    char error[200]; /* why the last use failed; empty if it did not */
    bool is_damaged, is_hosted, is_read_only;
    bool keeps_log;      /* a reader that has found a log does not fold it in */
    int log_pages_tried; /* the length of the log when readers last kept it from being folded in */
    int patience_ms;     /* for a lock */
    unsigned recovery_calls; /* calls of store_recover while there is no database */
    char set_aside[64];      /* the name that the last database was given */
    int generation;          /* rises when the database is replaced, which voids every game's id */
};

/* A store that is closed, as every function here can take it. */
#define NO_STORE ((struct store){.name = "lianpin.db", .lock_file = -1, .write_lock_file = -1})

/* Makes the folder and the database if need be, and sets a damaged one aside. A database in a
 * folder that cannot be written is opened to read. */
bool store_open(struct store *store, const char *folder);

/* For a host, which never sets its database aside: every player would lose their name and games,
 * and that is for its administrator to decide. */
bool store_open_hosted(struct store *store, const char *folder);

/* For the host's administrator. The first is the same, but the database has to be there. The second
 * opens only the claims, and the third is store_open_to_read with them. */
bool store_open_existing(struct store *store, const char *folder);
bool store_open_folder(struct store *store, const char *folder);
bool store_open_to_look(struct store *store, const char *folder);

/* Changes nothing, and needs no right to write. No database reads as an empty one. */
bool store_open_to_read(struct store *store, const char *folder);

/* Changes nothing either, but takes any file, and leaves its tables at their own `version`. */
bool store_open_as_is(struct store *store, const char *path);

/* From now on a lock is hardly waited for. Safe in a signal handler. */
void store_stop_waiting(void);

void store_close(struct store *store);

/* If the database has turned out to be damaged, sets it aside and starts a new one; if another
 * window has done so, goes over to that one. Returns whether there is a new one to use. */
bool store_recover(struct store *store);

/* The rest are about the files. They fail with errno set. */

/* The database's path, with a suffix. */
bool store_path(const struct store *store, const char *suffix, char path[PATH_MAX]);
/* Opens a file of the folder to read and write. Returns its descriptor, or -1. */
int store_open_beside(const struct store *store, const char *name, int flags);
/* A file that root has just made, as a host's administrator, must not lock the players out. */
bool store_give_to_owner(const struct store *store, int file);
/* Renames the database and its log to "lianpin.db.WHY-N". `set_aside` is empty if there was none.
 */
bool store_set_aside(struct store *store, const char *why);

#endif
