#include "store/store.h"

#include "base/text.h"
#include "store/claims.h"
#include "store/query.h"
#include "store/schema.h"
#include "system/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DATABASE_NAME "lianpin.db"
#define WRITE_LOCK_NAME "lianpin.write-lock"

enum {
    LOG_PAGES = 1000, /* of 4 KiB */
    PAGES_BETWEEN_TRIES = 100,
    READERS_WAIT_MS = 30,
    TRIES_BETWEEN_OPENINGS = 32,
    MOST_SET_ASIDE = 10000
};

static bool fail(struct store *store, const char *reason)
{
    text_format(store->error, sizeof store->error, "%s", reason);
    return false;
}

/* Closing folds the log into the file, unless the file is not ours to change. */
static void disconnect(struct store *store, bool leave_untouched)
{
    if (!store->database)
        return;
    if (leave_untouched || !claim_writing(store))
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    for (sqlite3_stmt *kept; (kept = sqlite3_next_stmt(store->database, NULL));)
        sqlite3_finalize(kept);
    sqlite3_close(store->database);
    claim_end_writing(store);
    store->database = NULL;
}

static int read_version(struct store *store)
{
    return (int)query_one(store, "PRAGMA user_version", NULL, -1);
}

static bool upgrade(struct store *store)
{
    bool succeeded = transaction_begin(store);
    /* Read again, now that no other window can be doing the same. */
    int version = succeeded ? read_version(store) : -1;
    for (; version >= 0 && version < SCHEMA_VERSION && succeeded; version++)
        succeeded =
            sqlite3_exec(store->database, schema_steps[version], NULL, NULL, NULL) == SQLITE_OK ||
            query_fail(store);
    return transaction_end(store, succeeded && version >= 0);
}

static bool call_damaged(struct store *store)
{
    store->is_damaged = true;
    return fail(store, "it is not a lianpin database");
}

/* Reads only. Returns the version, or -1. */
static int examine(struct store *store)
{
    struct query query = query_start(
        store, "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version",
        NULL);
    int version = 0;
    int tables = 0;
    while (query_step(&query)) {
        version = query_int(&query, 0);
        tables = query_int(&query, 1);
    }
    bool usable = !query.failed;
    if (usable && version > SCHEMA_VERSION)
        usable = fail(store, N_("the database is from a newer version"));
    else if (usable && (version < 0 || (version == 0 && tables > 0)))
        usable = call_damaged(store);
    else if (usable && version > 0 && !query_run(store, schema_probe, NULL))
        usable = strncmp(store->error, "no such", strlen("no such")) == 0 && call_damaged(store);
    return usable ? version : -1;
}

static int wait_while_busy(void *store, int tries)
{
    return query_wait(((const struct store *)store)->patience_ms, tries);
}

/* After each commit, so under the lock for writing. On a busy host somebody is always reading, and
 * SQLite's own checkpoint, which waits for nobody, would never get to start the log again. */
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
    if (sqlite3_open_v2(path, &store->database, flags, system) != SQLITE_OK)
        return store->database ? query_fail(store) : fail(store, strerror(ENOMEM));
    store->patience_ms = USUAL_WAIT_MS;
    sqlite3_busy_handler(store->database, wait_while_busy, store);
    sqlite3_wal_hook(store->database, fold_log_in, store);
    return true;
}

static bool file_exists(const struct store *store, const char *name)
{
    char path[PATH_MAX];
    return join_path(path, store->folder, name) && access(path, F_OK) == 0;
}

static bool log_exists(const struct store *store)
{
    return file_exists(store, DATABASE_NAME "-wal");
}

/* -1 if there is no such file. */
static off_t size_of(const struct store *store, const char *name)
{
    char path[PATH_MAX];
    struct stat status;
    return join_path(path, store->folder, name) && stat(path, &status) == 0 ? status.st_size : -1;
}

/* SQLite would take the file for a new one, and delete the log without a word. */
static bool is_cut_to_nothing(struct store *store)
{
    off_t size = size_of(store, DATABASE_NAME);
    /* A host's administrator may have put an empty file there. */
    bool is_cut = (size <= 0 && size_of(store, DATABASE_NAME "-wal") > 0) ||
                  (size == 0 && !store->is_hosted && store->lock_file >= 0);
    if (is_cut) {
        store->is_damaged = true;
        fail(store, "the database has been emptied or removed");
    }
    return is_cut;
}

static bool open_for_play(struct store *store)
{
    char path[PATH_MAX];
    struct stat status;
    bool had_log = log_exists(store);
    if (!join_path(path, store->folder, DATABASE_NAME))
        return fail(store, strerror(errno));
    bool is_new = access(path, F_OK) != 0;
    bool is_connected = !is_cut_to_nothing(store) &&
                        connect_to(store, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    int version = is_connected ? examine(store) : -1;
    store->inode = stat(path, &status) == 0 ? status.st_ino : 0;
    /* An empty database has nothing to lose, so it is made without waiting for the disk. The cache
     * is small because a host runs hundreds of us. */
    if (version >= 0 && (version > 0 || query_run(store, "PRAGMA synchronous = OFF", NULL)) &&
        query_run(store, "PRAGMA journal_mode = WAL", NULL) &&
        query_run(store, "PRAGMA cache_size = -256", NULL) &&
        query_run(store, "PRAGMA journal_size_limit = 8000000", NULL) &&
        (version == SCHEMA_VERSION || upgrade(store)) &&
        query_run(store, "PRAGMA synchronous = NORMAL", NULL))
        return true;
    disconnect(store, had_log);
    /* What a full disk has left of a new one would be taken for damage. */
    if (is_new && size_of(store, DATABASE_NAME) == 0)
        unlink(path);
    return false;
}

static bool move_file(const struct store *store, const char *suffix)
{
    char name[sizeof store->set_aside + 8];
    char from[PATH_MAX];
    char to[PATH_MAX];
    return join_path(from, store->folder,
                     text_format(name, sizeof name, DATABASE_NAME "%s", suffix)) &&
           join_path(to, store->folder,
                     text_format(name, sizeof name, "%s%s", store->set_aside, suffix)) &&
           (rename(from, to) == 0 || errno == ENOENT);
}

static bool is_replaced(const struct store *store)
{
    char path[PATH_MAX];
    struct stat status;
    return join_path(path, store->folder, DATABASE_NAME) &&
           (stat(path, &status) == 0 ? status.st_ino != store->inode
                                     : errno == ENOENT && store->inode != 0);
}

static bool set_aside(struct store *store)
{
    char path[PATH_MAX];
    struct stat status;
    /* Another window may have done it already, and the file there now is a sound one. */
    if (is_replaced(store))
        return true;
    for (int number = 1; number < MOST_SET_ASIDE; number++) {
        text_format(store->set_aside, sizeof store->set_aside, DATABASE_NAME ".damaged-%d", number);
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
    if (store->is_damaged && !store->is_hosted && set_aside(store)) {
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
    return folder[0] || fail(store, N_("there is no home directory"));
}

static int open_lock_file(const struct store *store, const char *name, int flags)
{
    char path[PATH_MAX];
    struct stat folder;
    if (!join_path(path, store->folder, name))
        return -1;
    int file = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | flags, S_IRUSR | S_IWUSR);
    struct stat status;
    /* A file that root makes, as a host's administrator, must not lock the players out. */
    if (file >= 0 && flags && geteuid() == 0 && stat(store->folder, &folder) == 0 &&
        fstat(file, &status) == 0 && status.st_size == 0 && status.st_nlink == 1 &&
        fchown(file, folder.st_uid, folder.st_gid) != 0) {
        close(file);
        return -1;
    }
    return file;
}

static bool open_in_folder(struct store *store)
{
    if (make_folders(store->folder))
        store->write_lock_file = open_lock_file(store, WRITE_LOCK_NAME, O_CREAT);
    if (store->write_lock_file >= 0)
        store->lock_file = open_lock_file(store, "lianpin.lock", O_CREAT);
    return store->lock_file >= 0 ? open_in_turn(store) : fail(store, strerror(errno));
}

bool store_open(struct store *store, const char *folder)
{
    return start(store, folder) && open_in_folder(store);
}

bool store_open_hosted(struct store *store, const char *folder)
{
    bool started = start(store, folder);
    store->is_hosted = true;
    return started && open_in_folder(store);
}

bool store_open_existing(struct store *store, const char *folder)
{
    if (!start(store, folder))
        return false;
    return file_exists(store, DATABASE_NAME) ? store_open_hosted(store, folder)
                                             : fail(store, strerror(errno));
}

/* SQLite reads a database with a log through an index file beside it. Where that file cannot be
 * made, nobody is writing either, so it is safe to read without locks. */
static bool connect_in_read_only_folder(struct store *store, const char *path)
{
    if (log_exists(store))
        return connect_to(store, path, SQLITE_OPEN_READONLY, "unix-none") &&
               query_run(store, "PRAGMA locking_mode = EXCLUSIVE", NULL);
    struct text uri = {0};
    text_addf(&uri, "file:");
    for (const char *at = path; *at; at++)
        text_addf(&uri, "%%%02X", (unsigned char)*at);
    text_addf(&uri, "?immutable=1");
    bool connected =
        uri.failed ? fail(store, strerror(ENOMEM))
                   : connect_to(store, uri.data, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    text_free(&uri);
    return connected;
}

static bool connect_to_read(struct store *store, const char *path)
{
    if (access(store->folder, W_OK) != 0 && !file_exists(store, DATABASE_NAME "-shm"))
        return connect_in_read_only_folder(store, path);
    /* Not READONLY, which would leave a log behind. SQLite falls back to it where it has to. */
    return connect_to(store, path, SQLITE_OPEN_READWRITE, NULL);
}

/* An older database is upgraded as a copy in memory, so that the file stays as it is. */
static bool go_over_to_copy(struct store *store, bool had_log)
{
    sqlite3 *copy = NULL;
    bool copied = sqlite3_open(":memory:", &copy) == SQLITE_OK;
    if (copied && store->database) {
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", store->database, "main");
        copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
        copied = sqlite3_backup_finish(backup) == SQLITE_OK && copied;
    }
    disconnect(store, had_log);
    store->database = copy;
    return copied ? upgrade(store) : query_fail(store);
}

bool store_open_to_read(struct store *store, const char *folder)
{
    char path[PATH_MAX];
    if (!start(store, folder))
        return false;
    bool exists = join_path(path, folder, DATABASE_NAME) &&
                  (access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR));
    bool had_log = log_exists(store);
    if (is_cut_to_nothing(store))
        return false;
    /* Closing may fold the log in. Without this file, nobody who takes the lock has been here. */
    store->write_lock_file = open_lock_file(store, WRITE_LOCK_NAME, 0);
    int version = !exists ? 0 : connect_to_read(store, path) ? examine(store) : -1;
    if (version < 0)
        disconnect(store, had_log);
    return version == SCHEMA_VERSION || (version >= 0 && go_over_to_copy(store, had_log));
}

void store_close(struct store *store)
{
    disconnect(store, store->is_damaged);
    if (store->lock_file >= 0)
        close(store->lock_file);
    if (store->write_lock_file >= 0)
        close(store->write_lock_file);
    store->lock_file = store->write_lock_file = -1;
}

bool store_recover(struct store *store)
{
    if (store->is_hosted)
        return false;
    /* A disk that was full at the start may have room now. */
    if (!store->database)
        return store->lock_file >= 0 && ++store->tries_passed % TRIES_BETWEEN_OPENINGS == 0 &&
               open_in_turn(store);
    /* Only once in a run, or a failing disk would fill the folder with databases set aside. */
    if (!is_replaced(store) && !(store->is_damaged && store->generation == 0))
        return false;
    store->is_damaged = true;
    disconnect(store, true);
    return open_in_turn(store);
}
