/* Pattern tables in files that all the players of a host map, so that there is one copy in memory.
 * The first player to need one builds it. A damaged file is built again. */
#ifndef STORE_TABLES_H
#define STORE_TABLES_H

#include "core/slide/patterns.h"
#include "store/store.h"

struct shared_tables {
    const struct store *store; /* for its folder and its claims */
    void *mapping;
    size_t size;
};

/* A slide_solver's `fetch_tables`; the context is a struct shared_tables. */
bool tables_fetch(void *context, struct patterns *patterns, const struct budget *budget);
void tables_unmap(struct shared_tables *tables);

#endif
