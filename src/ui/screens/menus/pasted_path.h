/* Paths as people type them, and as terminals and file managers paste them. */
#ifndef UI_SCREENS_MENUS_PASTED_PATH_H
#define UI_SCREENS_MENUS_PASTED_PATH_H

#include <limits.h>
#include <stdbool.h>

/* The absolute path of the first file in `text`, which may have a shell's quotes, backslashes and
 * tilde, be a file: URL, or be relative to `folder`. False, with errno set, if there is no such
 * file. */
bool find_pasted_path(char path[PATH_MAX], const char *text, const char *folder);

#endif
