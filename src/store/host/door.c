#include "store/host/door.h"

#include "store/query.h"
#include "system/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define DOOR_NAME "lianpin.closed"

bool door_close(struct store *store, const char *message)
{
    int file = store_open_beside(store, DOOR_NAME, O_CREAT | O_TRUNC);
    if (file < 0)
        return store_fail(store, strerror(errno));
    /* On a full disk the host closes all the same, without its message. */
    ssize_t ignored = write(file, message, strlen(message));
    (void)ignored;
    close(file);
    return true;
}

bool door_open(struct store *store)
{
    char path[PATH_MAX];
    if (!join_path(path, store->folder, DOOR_NAME) || (unlink(path) != 0 && errno != ENOENT))
        return store_fail(store, strerror(errno));
    return true;
}

bool door_is_closed(const char *folder, char message[DOOR_MESSAGE_BYTES])
{
    char path[PATH_MAX];
    message[0] = '\0';
    if (!join_path(path, folder, DOOR_NAME) || access(path, F_OK) != 0)
        return false;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (file < 0)
        return true;
    ssize_t length = read(file, message, DOOR_MESSAGE_BYTES - 1);
    if (length > 0)
        message[length] = '\0';
    close(file);
    return true;
}
