/* Checks a database, copies it, and puts a copy back. A copy gets its name only once it is whole,
 * checked and on the disk. */
#ifndef STORE_HOST_BACKUPS_H
#define STORE_HOST_BACKUPS_H

#include "store/store.h"

/* These two take a store from store_open_as_is. The first reads every page. */
bool backup_check(struct store *store);
bool backup_write(struct store *store, const char *path);

/* Replaces the database of a host from store_open_folder, unless somebody has it open. The old one
 * gets the name in `set_aside`. A failure is noted in `host`. */
bool backup_restore(struct store *host, struct store *backup);

#endif
