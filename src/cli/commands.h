/* The commands that main.c chooses from. Each reports its own failures and returns the exit status.
 * Those that play are handed the function that runs the screens, since cli/ does not know ui/. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int command_help(const struct options *options);
int command_version(void);
int command_deal(const struct options *options);
int command_moves(const struct options *options);
int command_solve(const struct options *options);

int command_history_or_export(const struct options *options);
int command_verify(const struct options *options);
int command_admin(const struct options *options);

/* `admin` shares these with `history`. One prints the games of the store's player, and the other
 * reports why a store has failed. */
struct store;
int print_history(struct store *store);
int report_store(const struct store *store);

/* Runs any of the commands that open the screens. */
int command_play(struct options *options, int (*run_screens)(const struct launch *));

/* Starts the language itself, once the environment can be trusted. */
int command_host(const struct options *options, int (*run_screens)(const struct launch *));

#endif
