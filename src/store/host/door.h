/* Whether a host is closed. That is a file beside the database, with the message in it, so it holds
 * while the database is damaged or is being replaced. */
#ifndef STORE_HOST_DOOR_H
#define STORE_HOST_DOOR_H

#include "store/store.h"

enum {
    DOOR_MESSAGE_BYTES = 301
};

bool door_close(struct store *store, const char *message);
bool door_open(struct store *store);
bool door_is_closed(const char *folder, char message[DOOR_MESSAGE_BYTES]);

#endif
