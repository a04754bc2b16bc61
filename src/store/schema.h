/* The tables. A released version is never edited: a change is a new step, and a new version. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

enum {
    SCHEMA_VERSION = 3
};

/* Step n takes a database from version n to n + 1. */
extern const char *const schema_steps[SCHEMA_VERSION];

/* Probe n fails to compile unless the tables that step n makes are there. */
extern const char *const schema_probes[SCHEMA_VERSION];

#endif
