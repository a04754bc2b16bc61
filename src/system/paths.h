/* Where the player's files go, by the XDG specification. A path that is too long is never cut. */
#ifndef SYSTEM_PATHS_H
#define SYSTEM_PATHS_H

#include <limits.h>
#include <stdbool.h>

/* $XDG_DATA_HOME/lianpin, or its default. Empty if there is no home. Returns `path`. */
char *data_folder(char path[PATH_MAX]);

/* The same for $XDG_CONFIG_HOME/lianpin/keys. */
char *key_file_path(char path[PATH_MAX]);

/* False, with errno set, if the result would be too long. */
bool join_path(char path[PATH_MAX], const char *folder, const char *name);

/* Makes the folder and those above it. False with errno set. */
bool make_folders(const char *folder);

#endif
