#include "support/stored.h"

#include "core/record/record.h"
#include "support/sandbox.h"
#include "system/paths.h"

#include <check.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct game game_of(const char *record)
{
    struct bytes bytes = {record, strlen(record)};
    struct problem problem = {0};
    struct game game;
    enum record_result result = record_read(source_from_bytes(&bytes), NULL, &game, &problem);
    ck_assert_msg(result == RECORD_OK, "line %ld: %s in\n%.3000s", problem.line, problem.message,
                  record);
    return game;
}

char *record_of(const struct game *game)
{
    struct text record = {0};
    record_write(&record, game);
    ck_assert(!record.failed);
    return record.data;
}

char *read_format_sample(const char *name)
{
    char path[PATH_MAX];
    return sandbox_read(
        text_format(path, sizeof path, "%s/tests/formats/%s", source_directory(), name));
}

static int keep_number(void *number, int count, char **values, char **names)
{
    (void)names;
    *(int64_t *)number = count > 0 && values[0] ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t database_run(const char *sql)
{
    sqlite3 *database;
    int64_t number = 0;
    ck_assert(make_folders(DATA_FOLDER));
    ck_assert_int_eq(sqlite3_open(DATABASE, &database), SQLITE_OK);
    sqlite3_busy_timeout(database, 15000);
    int result = sqlite3_exec(database, sql, keep_number, &number, NULL);
    ck_assert_msg(result == SQLITE_OK, "%s in %.200s", sqlite3_errmsg(database), sql);
    sqlite3_close(database);
    return number;
}

void database_from_dump(const char *name)
{
    char *dump = read_format_sample(name);
    database_run("PRAGMA journal_mode = WAL");
    database_run(dump);
    free(dump);
}

void database_from_sample(void)
{
    database_from_dump("database-1.sql");
}

void database_damage(const char *table)
{
    char sql[100];
    int64_t page = database_run(text_format(
        sql, sizeof sql, "SELECT rootpage FROM sqlite_master WHERE name = '%s'", table));
    int64_t page_size = database_run("PRAGMA page_size");
    size_t size = file_size(DATABASE);
    char *bytes = sandbox_read(DATABASE);
    ck_assert_int_gt(page, 0);
    memset(bytes + (page - 1) * page_size, 'x', (size_t)page_size);
    sandbox_write(DATABASE, bytes, size);
    free(bytes);
}

size_t file_size(const char *name)
{
    struct stat status;
    ck_assert_msg(stat(name, &status) == 0, "there is no %s", name);
    return (size_t)status.st_size;
}

void assert_file_holds(const char *name, const char *bytes, size_t size)
{
    ck_assert_uint_eq(file_size(name), size);
    char *found = sandbox_read(name);
    ck_assert_msg(memcmp(found, bytes, size) == 0, "%s has changed", name);
    free(found);
}
