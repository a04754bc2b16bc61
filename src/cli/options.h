/* The command line. Its two tables drive parsing and --help, and tests hold the man pages and the
 * shell completions against them. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "core/launch.h"

enum command_id {
    COMMAND_HOME,
    COMMAND_LINK,
    COMMAND_SLIDE,
    COMMAND_ARCADE,
    COMMAND_RIDDLE,
    COMMAND_SPEED,
    COMMAND_DAILY,
    COMMAND_RESUME,
    COMMAND_WATCH,
    COMMAND_REPLAY,
    COMMAND_DEAL,
    COMMAND_MOVES,
    COMMAND_SOLVE,
    COMMAND_HISTORY,
    COMMAND_EXPORT,
    COMMAND_VERIFY,
    COMMAND_HOST,
    COMMAND_ADMIN,
    COMMAND_HELP,
    COMMAND_VERSION,
};

enum {
    COMMAND_COUNT = COMMAND_HELP, /* the last two are options */
    ADMIN_WORDS = 3,
};

static inline bool command_opens_screens(enum command_id command)
{
    return command <= COMMAND_REPLAY;
}

/* Sets of puzzles. */
enum {
    FOR_LINK = 1 << PUZZLE_LINK,
    FOR_SLIDE = 1 << PUZZLE_SLIDE,
    FOR_BOTH = FOR_LINK | FOR_SLIDE
};

struct command_info {
    const char *name;
    unsigned puzzle_words; /* the puzzles of which one must be named after it */
    const char *operand;   /* NULL if it takes none */
    const char *help;
};

enum option {
    OPTION_LEVEL,
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_BOARD,
    OPTION_EMPTY,
    OPTION_KINDS,
    OPTION_SHIFT,
    OPTION_SHAPE,
    OPTION_TILES,
    OPTION_PICTURE,
    OPTION_WALK,
    OPTION_COUNT,
    OPTION_SOLUTION,
    OPTION_TIME,
    OPTION_BLANK_FIRST,
    OPTION_OPTIMAL,
    OPTION_BFS,
    OPTION_METHOD,
    OPTION_SOLVES,
    OPTION_RIVAL,
    OPTION_AUTO,
    OPTION_SPEED,
    OPTION_GRAPHICS,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_ANIMATION,
    OPTION_NO_MOUSE,
    OPTION_SOUND,
    OPTION_LANG,
    OPTION_MAX_PLAYERS,
    OPTION_MAX_SEATS,
    OPTION_IDLE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL,
};

struct options {
    enum command_id command;
    const char *operand;
    const char *admin_words[ADMIN_WORDS + 1]; /* those after its directory, and then NULL */
    struct launch launch;
    const char *board_file;
    char empty[128];
    uint64_t count;
    bool lists_riddles;
    double seconds;           /* 0 unless given */
    bool given[OPTION_TOTAL]; /* which is all that there is to know of a switch */
};

/* What marks an empty cell, as import/reader.h wants it. */
static inline const char *options_empty(const struct options *options)
{
    return options->given[OPTION_EMPTY] ? options->empty : NULL;
}

struct option_info {
    const char *name;
    const char *value; /* NULL for a switch */
    unsigned commands; /* a bit for each that takes it */
    unsigned puzzles;
    const char *help;
};

extern const struct command_info command_table[COMMAND_COUNT];
extern const struct option_info option_table[OPTION_TOTAL];

/* `words` come after the program's name. The options point into them. */
bool options_parse(struct options *options, int count, char *const *words, struct problem *problem);

#endif
