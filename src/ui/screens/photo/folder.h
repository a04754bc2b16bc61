/* Finding a picture file: by searching a folder, or by a path as people type and paste them. */
#ifndef UI_SCREENS_PHOTO_FOLDER_H
#define UI_SCREENS_PHOTO_FOLDER_H

#include <limits.h>
#include <stdbool.h>

/* In the order in which they are listed. */
enum entry_type {
    ENTRY_PARENT,
    ENTRY_FOLDER,
    ENTRY_PICTURE,
    ENTRY_CONVERTIBLE /* a picture in a format that cannot be read */
};

struct folder_entry {
    enum entry_type type;
    char *name;
    bool is_found;
};

/* Start from {0}. */
struct folder {
    char path[PATH_MAX];
    struct folder_entry *entries; /* those that were found come first */
    int count, capacity;
    int found;
};

/* Reads another folder. On failure errno is set, and nothing changes. */
bool folder_enter(struct folder *folder, const char *path);

/* Finds the names that contain the text, in either case; hidden ones only if it starts with a dot.
 * Returns the index of the best match. */
int folder_search(struct folder *folder, const char *text);

/* Among those found; -1 if it is not there. */
int folder_index_of(const struct folder *folder, const char *name);

void folder_free(struct folder *folder);

/* The absolute path of the first file in `text`, which may have a shell's quotes, backslashes and
 * tilde, be a file: URL, or be relative to `folder`. False, with errno set, if there is no such
 * file. */
bool find_pasted_path(char path[PATH_MAX], const char *text, const char *folder);

#endif
