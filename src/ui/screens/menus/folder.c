#include "ui/screens/menus/folder.h"

#include "base/array.h"
#include "picture/photo/decode.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <wctype.h>

static bool add_entry(struct folder *folder, enum entry_type type, const char *name)
{
    struct folder_entry *entries =
        array_reserve(folder->entries, &folder->capacity, folder->count + 1, sizeof *entries);
    if (!entries)
        return false;
    folder->entries = entries;
    char *copy = strdup(name);
    if (copy)
        entries[folder->count++] = (struct folder_entry){type, copy, false};
    return copy != NULL;
}

/* False only when out of memory. */
static bool add_if_wanted(struct folder *folder, int descriptor, const char *name)
{
    struct stat status;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
        fstatat(descriptor, name, &status, 0) != 0)
        return true;
    if (S_ISDIR(status.st_mode))
        return add_entry(folder, ENTRY_FOLDER, name);
    enum name_promise promise = decode_judge_name(name);
    return !S_ISREG(status.st_mode) || promise == PROMISES_NOTHING ||
           add_entry(folder, promise == PROMISES_READABLE ? ENTRY_PICTURE : ENTRY_CONVERTIBLE,
                     name);
}

bool folder_enter(struct folder *folder, const char *path)
{
    struct folder next = {0};
    DIR *stream = realpath(path, next.path) ? opendir(next.path) : NULL;
    if (!stream)
        return false;
    bool is_whole = strcmp(next.path, "/") == 0 || add_entry(&next, ENTRY_PARENT, "..");
    for (const struct dirent *entry; is_whole && (entry = readdir(stream));)
        is_whole = add_if_wanted(&next, dirfd(stream), entry->d_name);
    closedir(stream);
    if (!is_whole) {
        folder_free(&next);
        errno = ENOMEM;
        return false;
    }
    folder_free(folder);
    *folder = next;
    return true;
}

static bool starts_with(const char *name, const char *text)
{
    while (*text)
        if (!*name || towlower((wint_t)utf8_next(&name)) != towlower((wint_t)utf8_next(&text)))
            return false;
    return true;
}

static bool is_match(const struct folder_entry *entry, const char *text)
{
    if (entry->type == ENTRY_PARENT)
        return !text[0] || strcmp(text, "..") == 0;
    if (entry->name[0] == '.' && text[0] != '.')
        return false;
    for (const char *rest = entry->name; *rest; utf8_next(&rest))
        if (starts_with(rest, text))
            return true;
    return false;
}

static int compare_entries(const void *first, const void *second)
{
    const struct folder_entry *a = first;
    const struct folder_entry *b = second;
    if (a->is_found != b->is_found)
        return b->is_found - a->is_found;
    if (a->type != b->type)
        return (int)a->type - (int)b->type;
    int order = strcasecmp(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

int folder_search(struct folder *folder, const char *text)
{
    folder->found = 0;
    for (int i = 0; i < folder->count; i++) {
        folder->entries[i].is_found = is_match(&folder->entries[i], text);
        folder->found += folder->entries[i].is_found;
    }
    if (folder->count > 0)
        qsort(folder->entries, (size_t)folder->count, sizeof *folder->entries, compare_entries);
    if (folder_index_of(folder, text) >= 0)
        return folder_index_of(folder, text);
    for (int i = 0; i < folder->found; i++)
        if (folder->entries[i].type != ENTRY_PARENT && starts_with(folder->entries[i].name, text))
            return i;
    return 0;
}

int folder_index_of(const struct folder *folder, const char *name)
{
    for (int i = 0; i < folder->found; i++)
        if (strcmp(folder->entries[i].name, name) == 0)
            return i;
    return -1;
}

void folder_free(struct folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        free(folder->entries[i].name);
    free(folder->entries);
    *folder = (struct folder){0};
}
