#include "store/store.h"

#include "base/array.h"
#include "base/text.h"
#include "store/claims.h"
#include "store/query.h"
#include "store/schema.h"
#include "system/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_NAME "lianpin.lock"
#define WRITE_LOCK_NAME "lianpin.write-lock"

enum {
    LOG_PAGES = 1000, /* of 4 KiB */
    PAGES_BETWEEN_TRIES = 100,
    TRIES_BETWEEN_OPENINGS = 32,
    MOST_SET_ASIDE = 10000
};

/* Closing folds the log into the file, unless the file is not ours to change. */
static void disconnect(struct store *store, bool leave_untouched)
{
    if (!store->database)
        return;
    if (leave_untouched || !claim_writing(store))
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    while (sqlite3_next_stmt(store->database, NULL))
        sqlite3_finalize(sqlite3_next_stmt(store->database, NULL));
    sqlite3_close(store->database);
    claim_end_writing(store);
    store->database = NULL;
}

static bool run_missing_steps(struct store *store)
{
    /* The version is read again, now that no other window can be upgrading too. */
    int version = (int)query_one(store, "PRAGMA user_version", NULL, -1);
    if (version < 0)
        return false;
    if (schema_add_functions(store->database) != SQLITE_OK)
        return query_fail(store);
    for (; version < SCHEMA_VERSION; version++)
        if (sqlite3_exec(store->database, schema_steps[version], NULL, NULL, NULL) != SQLITE_OK)
            return query_fail(store);
    return true;
}

static bool upgrade(struct store *store)
{
    if (!transaction_begin(store))
        return false;
    return transaction_end(store, run_missing_steps(store));
}

static bool call_damaged(struct store *store, const char *reason)
{
    store->is_damaged = true;
    return store_fail(store, reason);
}

/* Finds the version of the database, and whether it can be used. It writes nothing. */
static bool examine(struct store *store)
{
    struct query query = query_start(
        store, "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version",
        NULL);
    int tables = 0;
    while (query_step(&query)) {
        store->version = query_int(&query, 0);
        tables = query_int(&query, 1);
    }
    if (query.failed)
        return false;
    if (store->version > SCHEMA_VERSION)
        return store_fail(store, N_("the database is from a newer version"));
    bool is_foreign = store->version < 0 || (store->version == 0 && tables > 0);
    for (int i = 0; i < store->version && !is_foreign; i++) {
        is_foreign = !query_run(store, schema_probes[i], NULL);
        if (is_foreign && !text_starts_with(store->error, "no such"))
            return false;
    }
    if (is_foreign)
        return call_damaged(store, "it is not a lianpin database");
    return true;
}

static int wait_while_busy(void *store, int tries)
{
    return query_wait(((const struct store *)store)->patience_ms, tries);
}

/* SQLite calls this after each commit, so the lock for writing is held. Its own checkpoint waits
 * for no reader, and so would never get to start the log again on a busy host. */
static int fold_log_in(void *context, sqlite3 *database, const char *name, int pages)
{
    struct store *store = context;
    bool has_just_tried =
        pages > store->log_pages_tried && pages < store->log_pages_tried + PAGES_BETWEEN_TRIES;
    if (pages >= LOG_PAGES && !has_just_tried) {
        store->patience_ms = READERS_WAIT_MS;
        bool is_folded = sqlite3_wal_checkpoint_v2(database, name, SQLITE_CHECKPOINT_RESTART, NULL,
                                                   NULL) == SQLITE_OK;
        store->log_pages_tried = is_folded ? 0 : pages;
        store->patience_ms = USUAL_WAIT_MS;
    }
    return SQLITE_OK;
}

static bool connect_to(struct store *store, const char *path, int flags, const char *system)
{
    int result = sqlite3_open_v2(path, &store->database, flags, system);
    if (!store->database)
        return store_fail(store, strerror(ENOMEM));
    if (result != SQLITE_OK)
        return query_fail(store);
    store->patience_ms = USUAL_WAIT_MS;
    sqlite3_busy_handler(store->database, wait_while_busy, store);
    sqlite3_wal_hook(store->database, fold_log_in, store);
    return true;
}

bool store_path(const struct store *store, const char *suffix, char path[PATH_MAX])
{
    char name[sizeof store->name + sizeof store->set_aside];
    text_format(name, sizeof name, "%s%s", store->name, suffix);
    return join_path(path, store->folder, name);
}

/* Of the database's file with that suffix. Returns -1, with errno set, if there is none. */
static off_t size_of(const struct store *store, const char *suffix)
{
    char path[PATH_MAX];
    struct stat status;
    if (!store_path(store, suffix, path) || stat(path, &status) != 0)
        return -1;
    return status.st_size;
}

/* SQLite would take an emptied file for a new one, and delete its log without a word. */
static bool check_not_emptied(struct store *store)
{
    off_t size = size_of(store, "");
    /* A host's administrator may have put an empty file there. */
    bool is_cut = (size <= 0 && size_of(store, "-wal") > 0) ||
                  (size == 0 && !store->is_hosted && store->lock_file >= 0);
    if (is_cut)
        return call_damaged(store, "the database has been emptied or removed");
    return true;
}

static bool set_up(struct store *store)
{
    /* The cache is small because a host runs hundreds of us. */
    static const char *const pragmas[] = {"PRAGMA journal_mode = WAL", "PRAGMA cache_size = -256",
                                          "PRAGMA journal_size_limit = 8000000"};
    /* An empty database has nothing to lose, so it is made without waiting for the disk. */
    if (store->version == 0 && !query_run(store, "PRAGMA synchronous = OFF", NULL))
        return false;
    /* This lets upkeep give space back in steps. It can only be chosen before the first table. */
    if (store->version == 0 && !query_run(store, "PRAGMA auto_vacuum = INCREMENTAL", NULL))
        return false;
    for (int i = 0; i < COUNT_OF(pragmas); i++)
        if (!query_run(store, pragmas[i], NULL))
            return false;
    if (store->version < SCHEMA_VERSION && !upgrade(store))
        return false;
    return query_run(store, "PRAGMA synchronous = NORMAL", NULL);
}

static bool open_for_play(struct store *store)
{
    char path[PATH_MAX];
    struct stat status;
    bool had_log = size_of(store, "-wal") >= 0;
    if (!store_path(store, "", path))
        return store_fail(store, strerror(errno));
    bool is_new = access(path, F_OK) != 0;
    bool is_usable = false;
    if (check_not_emptied(store) &&
        connect_to(store, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL))
        is_usable = examine(store);
    store->inode = 0;
    if (stat(path, &status) == 0)
        store->inode = status.st_ino;
    if (is_usable && set_up(store))
        return true;
    disconnect(store, had_log);
    /* The empty file that a full disk leaves would be taken for a damaged database next time. */
    if (is_new && size_of(store, "") == 0)
        unlink(path);
    return false;
}

static bool move_file(const struct store *store, const char *suffix)
{
    char name[sizeof store->set_aside + 8];
    char from[PATH_MAX];
    char to[PATH_MAX];
    text_format(name, sizeof name, "%s%s", store->set_aside, suffix);
    if (!store_path(store, suffix, from) || !join_path(to, store->folder, name))
        return false;
    return rename(from, to) == 0 || errno == ENOENT;
}

static bool is_replaced(const struct store *store)
{
    char path[PATH_MAX];
    struct stat status;
    if (!store_path(store, "", path) || stat(path, &status) != 0)
        return errno == ENOENT && store->inode != 0;
    return status.st_ino != store->inode;
}

bool store_set_aside(struct store *store, const char *why)
{
    char path[PATH_MAX];
    struct stat status;
    if (size_of(store, "") < 0 && size_of(store, "-wal") < 0)
        return true;
    for (int number = 1; number < MOST_SET_ASIDE; number++) {
        text_format(store->set_aside, sizeof store->set_aside, "%s.%s-%d", store->name, why,
                    number);
        if (join_path(path, store->folder, store->set_aside) && lstat(path, &status) != 0) {
            if (move_file(store, "-wal") && move_file(store, "-shm") && move_file(store, ""))
                return true;
            break;
        }
    }
    store->set_aside[0] = '\0';
    return false;
}

/* One window at a time: SQLite does not wait for a lock while it changes the journal mode. */
static bool open_in_turn(struct store *store)
{
    claim_in_turn(store, CLAIM_OPENING, 0);
    bool opened = !store->is_damaged && open_for_play(store);
    /* Another window may have set it aside already, and the file there now is a sound one. */
    if (store->is_damaged && !store->is_hosted &&
        (is_replaced(store) || store_set_aside(store, "damaged"))) {
        store->is_damaged = false;
        store->error[0] = '\0';
        store->generation++;
        opened = open_for_play(store);
    }
    store->is_damaged = false;
    claim_release(store, CLAIM_OPENING, 0);
    return opened;
}

static bool start(struct store *store, const char *folder)
{
    *store = NO_STORE;
    text_format(store->folder, sizeof store->folder, "%s", folder);
    if (!folder[0])
        return store_fail(store, N_("there is no home directory"));
    return true;
}

bool store_give_to_owner(const struct store *store, int file)
{
    struct stat folder;
    struct stat status;
    if (geteuid() != 0 || stat(store->folder, &folder) != 0 || fstat(file, &status) != 0)
        return true;
    if (status.st_size != 0 || status.st_nlink != 1)
        return true;
    return fchown(file, folder.st_uid, folder.st_gid) == 0;
}

int store_open_beside(const struct store *store, const char *name, int flags)
{
    char path[PATH_MAX];
    if (!join_path(path, store->folder, name))
        return -1;
    int file = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | flags, S_IRUSR | S_IWUSR);
    if (file >= 0 && (flags & O_CREAT) && !store_give_to_owner(store, file)) {
        close(file);
        return -1;
    }
    return file;
}

static bool open_claims(struct store *store)
{
    store->write_lock_file = store_open_beside(store, WRITE_LOCK_NAME, O_CREAT);
    if (store->write_lock_file >= 0)
        store->lock_file = store_open_beside(store, LOCK_NAME, O_CREAT);
    if (store->lock_file < 0)
        return store_fail(store, strerror(errno));
    return true;
}

static bool open_in_folder(struct store *store, const char *folder, bool is_hosted)
{
    bool has_folder = start(store, folder);
    store->is_hosted = is_hosted;
    if (!has_folder)
        return false;
    if (!make_folders(store->folder))
        return store_fail(store, strerror(errno));
    return open_claims(store) && open_in_turn(store);
}

bool store_open(struct store *store, const char *folder)
{
    if (open_in_folder(store, folder, false))
        return true;
    bool may_write = store->lock_file >= 0 && access(folder, W_OK) == 0;
    if (may_write || !folder[0] || size_of(store, "") < 0)
        return false;
    store_close(store);
    if (!store_open_to_read(store, folder))
        return false;
    /* The player is warned before the first move. */
    return store_fail(store, READ_ONLY_REASON);
}

bool store_open_hosted(struct store *store, const char *folder)
{
    return open_in_folder(store, folder, true);
}

static bool check_exists(struct store *store)
{
    if (size_of(store, "") < 0)
        return store_fail(store, strerror(errno));
    return true;
}

bool store_open_existing(struct store *store, const char *folder)
{
    return start(store, folder) && check_exists(store) && store_open_hosted(store, folder);
}

bool store_open_folder(struct store *store, const char *folder)
{
    return start(store, folder) && open_claims(store);
}

/* SQLite reads a database with a log through an index file beside it. Where that file cannot be
 * made, nobody is writing either, so it is safe to read without locks. */
static bool connect_in_read_only_folder(struct store *store, const char *path)
{
    if (size_of(store, "-wal") >= 0) {
        if (!connect_to(store, path, SQLITE_OPEN_READONLY, "unix-none"))
            return false;
        return query_run(store, "PRAGMA locking_mode = EXCLUSIVE", NULL);
    }
    struct text uri = {0};
    text_addf(&uri, "file:");
    for (const char *at = path; *at; at++)
        text_addf(&uri, "%%%02X", (unsigned char)*at);
    text_addf(&uri, "?immutable=1");
    bool connected = false;
    if (uri.failed)
        store_fail(store, strerror(ENOMEM));
    else
        connected = connect_to(store, uri.data, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    text_free(&uri);
    return connected;
}

static bool connect_to_read(struct store *store, const char *path)
{
    if (access(store->folder, W_OK) != 0 && size_of(store, "-shm") < 0)
        return connect_in_read_only_folder(store, path);
    /* READONLY would leave a log behind. SQLite falls back to it by itself where it has to. */
    return connect_to(store, path, SQLITE_OPEN_READWRITE, NULL);
}

/* An older database is upgraded as a copy in memory, so that the file stays as it is. */
static bool go_over_to_copy(struct store *store)
{
    sqlite3 *copy = NULL;
    bool copied = sqlite3_open(":memory:", &copy) == SQLITE_OK;
    if (copied && store->database) {
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", store->database, "main");
        copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
        if (sqlite3_backup_finish(backup) != SQLITE_OK)
            copied = false;
    }
    disconnect(store, store->keeps_log);
    store->database = copy;
    if (!copied)
        return query_fail(store);
    return upgrade(store);
}

/* Leaves the store without a database if there is no such file. */
static bool open_unchanged(struct store *store)
{
    char path[PATH_MAX];
    bool exists = store_path(store, "", path) &&
                  (access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR));
    store->keeps_log = size_of(store, "-wal") >= 0;
    if (!check_not_emptied(store))
        return false;
    /* Closing may fold a new log in. Without this file, nobody who takes the lock has been here. */
    store->write_lock_file = store_open_beside(store, WRITE_LOCK_NAME, 0);
    if (!exists || (connect_to_read(store, path) && examine(store)))
        return true;
    disconnect(store, store->keeps_log);
    return false;
}

bool store_open_to_read(struct store *store, const char *folder)
{
    if (!start(store, folder) || !open_unchanged(store))
        return false;
    if (store->version < SCHEMA_VERSION && !go_over_to_copy(store))
        return false;
    store->is_read_only = true;
    return true;
}

bool store_open_to_look(struct store *store, const char *folder)
{
    if (!start(store, folder) || !check_exists(store) || !store_open_to_read(store, folder))
        return false;
    store->lock_file = store_open_beside(store, LOCK_NAME, 0);
    return true;
}

bool store_open_as_is(struct store *store, const char *path)
{
    char copy[PATH_MAX];
    start(store, dirname(text_format(copy, sizeof copy, "%s", path)));
    text_format(store->name, sizeof store->name, "%s",
                basename(text_format(copy, sizeof copy, "%s", path)));
    if (access(path, R_OK) != 0)
        return store_fail(store, strerror(errno));
    return open_unchanged(store);
}

void store_close(struct store *store)
{
    disconnect(store, store->is_damaged || store->keeps_log);
    if (store->lock_file >= 0)
        close(store->lock_file);
    if (store->write_lock_file >= 0)
        close(store->write_lock_file);
    store->lock_file = store->write_lock_file = -1;
}

bool store_recover(struct store *store)
{
    if (store->is_hosted || store->is_read_only)
        return false;
    if (!store->database && store->lock_file < 0)
        return false;
    /* A disk that was full at the start may have room now. */
    if (!store->database) {
        store->recovery_calls++;
        return store->recovery_calls % TRIES_BETWEEN_OPENINGS == 0 && open_in_turn(store);
    }
    /* A database is set aside only once in a run, or a failing disk would fill the folder. */
    if (!is_replaced(store) && !(store->is_damaged && store->generation == 0))
        return false;
    store->is_damaged = true;
    disconnect(store, true);
    return open_in_turn(store);
}
