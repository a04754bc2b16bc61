/* The commands. They return the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int command_help(const struct options *options);
int command_version(void);
int command_deal(const struct options *options);
int command_moves(const struct options *options);
int command_solve(const struct options *options);

int command_history(const struct options *options);
int command_export(const struct options *options);
int command_verify(const struct options *options);
int command_admin(const struct options *options);

/* What `history` prints, of the store's player; and the report of a store that has failed. */
struct store;
int print_history(struct store *store);
int report_store(const struct store *store);

/* Every command that opens the screens, which `run_screens` does. */
int command_play(struct options *options, int (*run_screens)(const struct launch *));

/* Starts the language itself, once the environment can be trusted. */
int command_host(const struct options *options, int (*run_screens)(const struct launch *));

#endif
