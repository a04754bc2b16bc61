#include "system/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool join_path(char path[PATH_MAX], const char *folder, const char *name)
{
    int length = snprintf(path, PATH_MAX, "%s/%s", folder, name);
    if (length >= 0 && length < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static char *xdg_path(char path[PATH_MAX], const char *variable, const char *name,
                      const char *name_in_home)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    bool is_joined = false;
    /* The XDG specification says to ignore a relative path. */
    if (base && base[0] == '/')
        is_joined = join_path(path, base, name);
    else if (home && home[0])
        is_joined = join_path(path, home, name_in_home);
    if (!is_joined)
        path[0] = '\0';
    return path;
}

char *data_folder(char path[PATH_MAX])
{
    return xdg_path(path, "XDG_DATA_HOME", "lianpin", ".local/share/lianpin");
}

char *key_file_path(char path[PATH_MAX])
{
    return xdg_path(path, "XDG_CONFIG_HOME", "lianpin/keys", ".config/lianpin/keys");
}

bool make_folders(const char *folder)
{
    char path[PATH_MAX];
    if (!join_path(path, folder, ""))
        return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        bool is_missing = stat(path, &status) != 0;
        if (is_missing && mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}
