/* Records, and the sandbox's database as seen from outside the program. */
#ifndef TESTS_SUPPORT_STORED_H
#define TESTS_SUPPORT_STORED_H

#include "core/game.h"

#define DATA_FOLDER "data/lianpin"
#define DATABASE DATA_FOLDER "/lianpin.db"

/* The caller frees what these three return. A record that is refused fails the test. */
struct game game_of(const char *record);
char *record_of(const struct game *game);
char *read_format_sample(const char *name);

/* Runs SQL on the database, which it makes if need be. Returns the last number selected. */
int64_t database_run(const char *sql);

/* Makes the database from that file of tests/formats. */
void database_from_dump(const char *name);
/* From the sample of version 1: Link-Up won, sliding won, and an unfinished arcade. */
void database_from_sample(void);

/* Overwrites the first page of that table, as a failing disk might. */
void database_damage(const char *table);

size_t file_size(const char *name);
void assert_file_holds(const char *name, const char *bytes, size_t size);

#endif
