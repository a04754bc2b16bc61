/* Runs SQL for the files of this folder, always with bound parameters. A failure is noted in the
 * store and ends the query, so a caller steps through the rows and checks once, at the end. */
#ifndef STORE_QUERY_H
#define STORE_QUERY_H

#include "store/store.h"

#include <sqlite3.h>
#include <stddef.h>

enum {
    USUAL_WAIT_MS = 3000, /* for a lock */
    READERS_WAIT_MS = 30  /* before the log is folded in */
};

struct value {
    enum {
        VALUE_END,
        VALUE_NUMBER,
        VALUE_TEXT
    } type;
    int64_t number;
    const char *text;
};

#define NUMBER(value)                                                                              \
    {                                                                                              \
        VALUE_NUMBER, (int64_t)(value), NULL                                                       \
    }
#define TEXT(value)                                                                                \
    {                                                                                              \
        VALUE_TEXT, 0, (value)                                                                     \
    }
#define WITH(...) ((const struct value[]){__VA_ARGS__, {VALUE_END, 0, NULL}})

struct query {
    struct store *store;
    sqlite3_stmt *statement;
    bool failed;
};

/* `values` may be NULL. Step it until that is false, which also ends it. */
struct query query_start(struct store *store, const char *sql, const struct value *values);
bool query_step(struct query *query);

int64_t query_number(const struct query *query, int column);
int query_int(const struct query *query, int column);
/* Never NULL. */
const char *query_text(const struct query *query, int column);

bool query_run(struct store *store, const char *sql, const struct value *values);

/* The first column of the last row; `otherwise` if there is none, or on failure. */
int64_t query_one(struct store *store, const char *sql, const struct value *values,
                  int64_t otherwise);

/* Takes the write lock at once, so that nothing inside can find the database busy. If it fails,
 * there is nothing to end, though ending does no harm. */
bool transaction_begin(struct store *store);
/* Commits if `succeeded`, and else rolls back. Returns whether it committed. */
bool transaction_end(struct store *store, bool succeeded);

/* One statement, as a transaction of its own. */
bool query_write(struct store *store, const char *sql, const struct value *values);

/* Does long work as short transactions, until `step` fails or is done. After each it rests, so that
 * the others have the lock for most of the time. */
bool transaction_in_steps(struct store *store,
                          bool (*step)(struct store *store, void *context, bool *is_done),
                          void *context);

/* Pauses before another try for a lock. False once patience is at an end. */
bool query_wait(int patience_ms, int tries);

/* These note a reason, or SQLite's last error, in the store. They return false. */
bool store_fail(struct store *store, const char *reason);
bool query_fail(struct store *store);

#endif
