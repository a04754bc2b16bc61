#include "support/sandbox.h"

#include <check.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char root[PATH_MAX];
static char binary[PATH_MAX];
static char sources[PATH_MAX];

static bool resolve(const char *variable, char *path)
{
    const char *value = getenv(variable);
    if (value && realpath(value, path))
        return setenv(variable, path, 1) == 0;
    fprintf(stderr, "run-tests: %s must name an existing path; `make check` sets it\n", variable);
    return false;
}

bool sandbox_open(void)
{
    if (!resolve("LIANPIN", binary) || !resolve("TEST_SOURCES", sources))
        return false;
    const char *parent = getenv("TMPDIR");
    snprintf(root, sizeof root, "%s/lianpin-tests-XXXXXX",
             parent && parent[0] == '/' ? parent : "/tmp");
    if (mkdtemp(root))
        return true;
    perror(root);
    return false;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    if (remove(path) != 0)
        perror(path);
    return 0;
}

void sandbox_close(void)
{
    enum {
        OPEN_DIRECTORIES = 16
    };
    nftw(root, remove_entry, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}

static void set_path(const char *variable, const char *home, const char *tail)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s%s", home, tail);
    ck_assert_int_eq(setenv(variable, path, 1), 0);
}

void sandbox_enter(void)
{
    char home[PATH_MAX + sizeof "/XXXXXX"];
    snprintf(home, sizeof home, "%s/XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(home));
    ck_assert_int_eq(chdir(home), 0);
    set_path("HOME", home, "");
    set_path("XDG_DATA_HOME", home, "/data");
    set_path("XDG_CONFIG_HOME", home, "/config");
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("TZ", "UTC0", 1);
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
}

void sandbox_write(const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");
    ck_assert_msg(file, "cannot write %s", name);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

char *sandbox_read(const char *name)
{
    FILE *file = fopen(name, "rb");
    ck_assert_msg(file, "cannot read %s", name);
    struct stat status;
    ck_assert_int_eq(fstat(fileno(file), &status), 0);
    size_t size = (size_t)status.st_size;
    char *text = calloc(size + 1, 1);
    ck_assert_ptr_nonnull(text);
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

const char *lianpin_binary(void)
{
    return binary;
}

const char *source_directory(void)
{
    return sources;
}
