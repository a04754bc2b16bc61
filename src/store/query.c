#include "store/query.h"

#include "base/numbers.h"
#include "base/text.h"
#include "store/claims.h"
#include "system/clock.h"

#include <assert.h>
#include <poll.h>
#include <signal.h>
#include <string.h>

enum {
    /* After a failure the lock may be held for good, and no key should wait seconds for it. */
    WAIT_AFTER_FAILURE_MS = 20,
    WAIT_IN_A_HURRY_MS = 250,
    LONGEST_PAUSE_MS = 25,
};

static volatile sig_atomic_t is_in_a_hurry;

void store_stop_waiting(void)
{
    is_in_a_hurry = 1;
}

/* Each pause is a millisecond longer than the last, up to a limit, so that players who wait for a
 * slow disk leave the processors to the one who is writing. */
bool query_wait(int patience_ms, int tries)
{
    int growing = min_int(tries, LONGEST_PAUSE_MS);
    int waited = growing * (growing + 1) / 2 + (tries - growing) * LONGEST_PAUSE_MS;
    if (waited >= patience_ms || (is_in_a_hurry && waited >= WAIT_IN_A_HURRY_MS))
        return false;
    poll(NULL, 0, min_int(tries + 1, LONGEST_PAUSE_MS));
    return true;
}

bool store_fail(struct store *store, const char *reason)
{
    text_format(store->error, sizeof store->error, "%s", reason);
    return false;
}

bool query_fail(struct store *store)
{
    int code = sqlite3_errcode(store->database);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        store->is_damaged = true;
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && sqlite3_system_errno(store->database))
        return store_fail(store, strerror(sqlite3_system_errno(store->database)));
    return store_fail(store, sqlite3_errmsg(store->database));
}

static int bind(sqlite3_stmt *statement, int place, const struct value *value)
{
    if (value->type == VALUE_NUMBER)
        return sqlite3_bind_int64(statement, place, value->number);
    return sqlite3_bind_text(statement, place, value->text, -1, SQLITE_TRANSIENT);
}

/* Compiling a statement costs more than running it, so those that have ended are used again. */
static int prepare(sqlite3 *database, const char *sql, sqlite3_stmt **statement)
{
    for (*statement = sqlite3_next_stmt(database, NULL); *statement;
         *statement = sqlite3_next_stmt(database, *statement))
        if (!sqlite3_stmt_busy(*statement) && strcmp(sqlite3_sql(*statement), sql) == 0)
            return sqlite3_clear_bindings(*statement);
    return sqlite3_prepare_v2(database, sql, -1, statement, NULL);
}

struct query query_start(struct store *store, const char *sql, const struct value *values)
{
    struct query query = {.store = store, .failed = !store->database};
    if (query.failed)
        return query;
    int result = prepare(store->database, sql, &query.statement);
    for (int i = 0; result == SQLITE_OK && values && values[i].type != VALUE_END; i++)
        result = bind(query.statement, i + 1, &values[i]);
    query.failed = result != SQLITE_OK;
    if (query.failed)
        query_fail(store);
    return query;
}

bool query_step(struct query *query)
{
    int result = SQLITE_DONE;
    if (query->statement && !query->failed)
        result = sqlite3_step(query->statement);
    if (result == SQLITE_ROW)
        return true;
    if (result != SQLITE_DONE) {
        query->failed = true;
        query_fail(query->store);
    }
    sqlite3_reset(query->statement);
    query->statement = NULL;
    return false;
}

int64_t query_number(const struct query *query, int column)
{
    assert(query->statement);
    return sqlite3_column_int64(query->statement, column);
}

int query_int(const struct query *query, int column)
{
    assert(query->statement);
    return sqlite3_column_int(query->statement, column);
}

const char *query_text(const struct query *query, int column)
{
    assert(query->statement);
    const unsigned char *text = sqlite3_column_text(query->statement, column);
    return text ? (const char *)text : "";
}

bool query_run(struct store *store, const char *sql, const struct value *values)
{
    struct query query = query_start(store, sql, values);
    while (query_step(&query))
        continue;
    return !query.failed;
}

int64_t query_one(struct store *store, const char *sql, const struct value *values,
                  int64_t otherwise)
{
    int64_t result = otherwise;
    struct query query = query_start(store, sql, values);
    while (query_step(&query))
        result = query_number(&query, 0);
    return query.failed ? otherwise : result;
}

bool transaction_begin(struct store *store)
{
    if (store->is_read_only)
        return store_fail(store, READ_ONLY_REASON);
    store->patience_ms = store->error[0] ? WAIT_AFTER_FAILURE_MS : USUAL_WAIT_MS;
    if (store->database && !claim_writing(store))
        return store_fail(store, sqlite3_errstr(SQLITE_BUSY));
    if (!query_run(store, "BEGIN IMMEDIATE", NULL))
        return transaction_end(store, false);
    return true;
}

bool transaction_end(struct store *store, bool succeeded)
{
    bool committed = succeeded && query_run(store, "COMMIT", NULL);
    if (committed)
        store->error[0] = '\0';
    /* After some errors, SQLite has rolled back by itself. */
    else if (store->database && !sqlite3_get_autocommit(store->database))
        query_run(store, "ROLLBACK", NULL);
    claim_end_writing(store);
    return committed;
}

bool query_write(struct store *store, const char *sql, const struct value *values)
{
    if (!transaction_begin(store))
        return false;
    return transaction_end(store, query_run(store, sql, values));
}

bool transaction_in_steps(struct store *store,
                          bool (*step)(struct store *store, void *context, bool *is_done),
                          void *context)
{
    for (;;) {
        bool is_done = false;
        if (!transaction_begin(store))
            return false;
        int64_t began = clock_milliseconds();
        if (!transaction_end(store, step(store, context, &is_done)))
            return false;
        if (is_done)
            return true;
        /* Whoever waited for this step pauses for less than that between tries (query_wait). */
        poll(NULL, 0, (int)min_int64(clock_milliseconds() - began, LONGEST_PAUSE_MS) + 2);
    }
}
