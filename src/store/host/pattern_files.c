#include "store/host/pattern_files.h"

#include "base/rng.h"
#include "base/text.h"
#include "store/claims.h"
#include "system/paths.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    WAIT_MS = 10
};

/* A file is the distances and then this sum. It covers the groups too, in case they ever change. */
static uint64_t checksum(const struct patterns *patterns, const uint8_t *distances)
{
    uint64_t sum = 0;
    for (int i = 0; i < PATTERN_COUNT; i++)
        sum = rng_mix(sum + patterns->groups[i].home);
    for (size_t at = 0; at < patterns->size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        if (patterns->size - at >= sizeof word)
            memcpy(&word, distances + at, sizeof word);
        else
            memcpy(&word, distances + at, patterns->size - at);
        sum += rng_mix(word + at * 0x9e3779b97f4a7c15U);
    }
    return sum;
}

void pattern_files_unmap(struct pattern_files *files)
{
    if (files->mapping)
        munmap(files->mapping, files->size);
    files->mapping = NULL;
}

static bool map_file(struct pattern_files *files, const char *path, struct patterns *patterns)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct stat status;
    size_t size = patterns->size + sizeof(uint64_t);
    uint8_t *mapping = MAP_FAILED;
    if (fstat(descriptor, &status) == 0 && (size_t)status.st_size == size)
        mapping = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
    close(descriptor);
    if (mapping == MAP_FAILED)
        return false;
    *files = (struct pattern_files){files->store, mapping, size};
    uint64_t sum = checksum(patterns, mapping);
    if (memcmp(&sum, mapping + patterns->size, sizeof sum) == 0)
        patterns->distances = mapping;
    else
        pattern_files_unmap(files);
    return patterns->distances != NULL;
}

/* The file is written under another name first, so that nobody maps half of it. */
static bool write_file(const char *path, const struct patterns *built)
{
    char draft[PATH_MAX + 8];
    uint64_t sum = checksum(built, built->distances);
    FILE *file = fopen(text_format(draft, sizeof draft, "%s.new", path), "wb");
    if (!file)
        return false;
    bool written = fwrite(built->distances, built->size, 1, file) == 1 &&
                   fwrite(&sum, sizeof sum, 1, file) == 1;
    if (fclose(file) == 0 && written && rename(draft, path) == 0)
        return true;
    unlink(draft);
    return false;
}

/* This ignores the player's budget, because a build that is broken off is lost to everyone. */
static bool build_file(const char *path, int width, int height)
{
    struct budget unlimited = {.node_limit = BUDGET_UNLIMITED};
    struct patterns *built = patterns_new(width, height);
    bool written = false;
    if (built && patterns_build(built, &unlimited, false))
        written = write_file(path, built);
    patterns_free(built);
    return written;
}

bool pattern_files_fetch(void *context, struct patterns *patterns, const struct budget *budget)
{
    struct pattern_files *files = context;
    char name[32];
    char path[PATH_MAX];
    pattern_files_unmap(files);
    text_format(name, sizeof name, "patterns-%dx%d", patterns->width, patterns->height);
    if (!join_path(path, files->store->folder, name))
        return false;
    if (map_file(files, path, patterns))
        return true;
    while (!claim_take(files->store, CLAIM_TABLES, 0))
        if (poll(NULL, 0, WAIT_MS) < 0 || budget_seconds_left(budget) <= 0)
            return false;
    /* Whoever had the claim may have built the file meanwhile. */
    bool mapped = map_file(files, path, patterns);
    if (!mapped && build_file(path, patterns->width, patterns->height))
        mapped = map_file(files, path, patterns);
    claim_release(files->store, CLAIM_TABLES, 0);
    return mapped;
}
