/* Keeps tests away from the developer's own files and from each other's. */
#ifndef TESTS_SUPPORT_SANDBOX_H
#define TESTS_SUPPORT_SANDBOX_H

#include <stdbool.h>
#include <stddef.h>

/* For the runner. All sandboxes lie in one directory that it removes at the end, because a test
 * that fails never reaches its teardown. */
bool sandbox_open(void);
void sandbox_close(void);

/* Makes an empty directory the working directory and HOME, points XDG_DATA_HOME and
 * XDG_CONFIG_HOME at "data" and "config" inside it, and sets the environment's locale to C.UTF-8.
 */
void sandbox_enter(void);

/* Writes a file; a relative name lands in the sandbox. */
void sandbox_write(const char *name, const void *bytes, size_t size);

/* A whole file with a NUL after it. The caller frees it. */
char *sandbox_read(const char *name);

/* Absolute paths of the real binary (LIANPIN) and the top of the source tree (TEST_SOURCES). */
const char *lianpin_binary(void);
const char *source_directory(void);

#endif
