#include "ui/screens/photo/folder.h"

#include "base/array.h"
#include "picture/photo/decode.h"
#include "system/paths.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wctype.h>

static bool add_entry(struct folder *folder, enum entry_type type, const char *name)
{
    struct folder_entry *entries =
        array_reserve(folder->entries, &folder->capacity, folder->count + 1, sizeof *entries);
    if (!entries)
        return false;
    folder->entries = entries;
    char *copy = strdup(name);
    if (!copy)
        return false;
    entries[folder->count++] = (struct folder_entry){type, copy, false};
    return true;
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
    if (!S_ISREG(status.st_mode) || promise == PROMISES_NOTHING)
        return true;
    if (promise == PROMISES_READABLE)
        return add_entry(folder, ENTRY_PICTURE, name);
    return add_entry(folder, ENTRY_CONVERTIBLE, name);
}

/* False only when out of memory. */
static bool add_entries(struct folder *folder, DIR *stream)
{
    bool is_whole = true;
    if (strcmp(folder->path, "/") != 0)
        is_whole = add_entry(folder, ENTRY_PARENT, "..");
    for (const struct dirent *entry = readdir(stream); is_whole && entry; entry = readdir(stream))
        is_whole = add_if_wanted(folder, dirfd(stream), entry->d_name);
    return is_whole;
}

bool folder_enter(struct folder *folder, const char *path)
{
    struct folder next = {0};
    if (!realpath(path, next.path))
        return false;
    DIR *stream = opendir(next.path);
    if (!stream)
        return false;
    bool is_whole = add_entries(&next, stream);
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
    while (*text && *name) {
        wint_t have = towlower((wint_t)utf8_next(&name));
        wint_t want = towlower((wint_t)utf8_next(&text));
        if (have != want)
            return false;
    }
    return !*text;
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

/* Numbers go by their value, so that IMG_2 comes before IMG_10. */
static int compare_names(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    while (*a && *b) {
        size_t length = 1;
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, digits);
            if (length != strspn(b, digits))
                return (int)length - (int)strspn(b, digits);
        }
        int order = strncasecmp(a, b, length);
        if (order != 0)
            return order;
        a += length;
        b += length;
    }
    return strcmp(a, b);
}

static int compare_entries(const void *first, const void *second)
{
    const struct folder_entry *a = first;
    const struct folder_entry *b = second;
    if (a->is_found != b->is_found)
        return a->is_found ? -1 : 1;
    if (a->type != b->type)
        return (int)a->type - (int)b->type;
    int order = compare_names(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

int folder_search(struct folder *folder, const char *text)
{
    folder->found = 0;
    for (int i = 0; i < folder->count; i++) {
        folder->entries[i].is_found = is_match(&folder->entries[i], text);
        if (folder->entries[i].is_found)
            folder->found++;
    }
    if (folder->count > 0)
        qsort(folder->entries, (size_t)folder->count, sizeof *folder->entries, compare_entries);
    int exact = folder_index_of(folder, text);
    if (exact >= 0)
        return exact;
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

#define SCHEME "file:"

static bool is_url(const char *text)
{
    return strncmp(text, SCHEME "/", strlen(SCHEME "/")) == 0;
}

/* Works in place. A terminal puts spaces between several files; any other space is part of a name.
 */
static void unquote(char *text)
{
    char *out = text;
    char quote = '\0';
    for (const char *in = text; *in; in++) {
        bool is_escape =
            *in == '\\' && in[1] && (!quote || (quote == '"' && strchr("\"\\$`", in[1])));
        if (is_escape)
            *out++ = *++in;
        else if (*in == quote)
            quote = '\0';
        else if (!quote && (*in == '\'' || *in == '"'))
            quote = *in;
        else if (!quote && *in == ' ' && (strchr("/'\"", in[1]) || is_url(in + 1)))
            break;
        else
            *out++ = *in;
    }
    *out = '\0';
}

static void path_of_url(char path[PATH_MAX], const char *url)
{
    const char *in = url + strlen(SCHEME);
    if (in[1] == '/')
        in += 2 + strcspn(in + 2, "/");
    for (; *in; in++) {
        if (*in == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *path++ = (char)strtol((char[]){in[1], in[2], '\0'}, NULL, 16);
            in += 2;
        } else {
            *path++ = *in;
        }
    }
    *path = '\0';
}

static bool find(char path[PATH_MAX], const char *word, const char *folder)
{
    const char *home = getenv("HOME");
    bool is_at_home = home && word[0] == '~' && (word[1] == '/' || !word[1]);
    bool fits = true;
    if (is_url(word))
        path_of_url(path, word);
    else if (word[0] == '/')
        text_format(path, PATH_MAX, "%s", word);
    else if (is_at_home)
        fits = join_path(path, home, word + 1);
    else
        fits = join_path(path, folder, word);
    return fits && access(path, F_OK) == 0;
}

bool find_pasted_path(char path[PATH_MAX], const char *text, const char *folder)
{
    char line[PATH_MAX];
    text += strspn(text, " \t\n");
    size_t length = strcspn(text, "\n");
    if (length == 0 || length >= sizeof line) {
        errno = length == 0 ? ENOENT : ENAMETOOLONG;
        return false;
    }
    while (text[length - 1] == '\t' || (text[length - 1] == ' ' && text[length - 2] != '\\'))
        length--;
    memcpy(line, text, length);
    line[length] = '\0';
    /* A file manager copies a name as it is, whatever is in it. */
    if (find(path, line, folder))
        return true;
    unquote(line);
    return find(path, line, folder);
}
