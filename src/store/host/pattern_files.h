/* Pattern tables in files that all the players of a host map, so that there is one copy in memory.
 * The first player to need one builds it. A damaged file is built again. */
#ifndef STORE_HOST_PATTERN_FILES_H
#define STORE_HOST_PATTERN_FILES_H

#include "core/slide/patterns.h"
#include "store/store.h"

struct pattern_files {
    const struct store *store; /* for its folder and its claims */
    void *mapping;
    size_t size;
};

/* A slide_solver's `fetch_tables`; the context is a struct pattern_files. */
bool pattern_files_fetch(void *context, struct patterns *patterns, const struct budget *budget);
void pattern_files_unmap(struct pattern_files *files);

#endif
