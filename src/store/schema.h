/* The tables. A released version is never edited: a change is a new step, and a new version. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include <sqlite3.h>

enum {
    SCHEMA_VERSION = 3
};

/* Step n takes a database from version n to n + 1. */
extern const char *const schema_steps[SCHEMA_VERSION];
/* Defines the functions that the steps call. Returns SQLite's result code. */
int schema_add_functions(sqlite3 *database);

/* Probe n fails to compile unless the tables that step n makes are there. */
extern const char *const schema_probes[SCHEMA_VERSION];

#endif
