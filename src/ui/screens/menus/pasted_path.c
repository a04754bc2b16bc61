#include "ui/screens/menus/pasted_path.h"

#include "base/text.h"
#include "system/paths.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SCHEME "file:"

static bool is_url(const char *text)
{
    return strncmp(text, SCHEME "/", strlen(SCHEME "/")) == 0;
}

/* In place. A terminal puts spaces between several files; any other space is part of a name. */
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
    if (is_url(word))
        path_of_url(path, word);
    else if (word[0] == '/')
        text_format(path, PATH_MAX, "%s", word);
    else if (!join_path(path, is_at_home ? home : folder, word + is_at_home))
        return false;
    return access(path, F_OK) == 0;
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
