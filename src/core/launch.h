/* What the command line asks the screens to do. */
#ifndef CORE_LAUNCH_H
#define CORE_LAUNCH_H

#include "core/game.h"
#include "core/settings.h"

enum launch_type {
    LAUNCH_HOME,
    LAUNCH_GAME,
    LAUNCH_DAILY,
    LAUNCH_RIDDLE, /* of the number in the rules; with 0, the first that is unsolved */
    LAUNCH_RESUME,
    LAUNCH_REPLAY,
    LAUNCH_WATCH,
};

/* Only for a player who comes in over SSH. */
struct host {
    const char *folder; /* NULL for a player at home */
    const char *key;
    int seats, idle_seconds;
    int seats_each; /* for one player */
};

struct launch {
    enum launch_type type;
    struct rules rules;
    union board board;         /* when the origin is ORIGIN_FILE */
    struct problem board_note; /* the first doubt in reading it; on line 0 if there was none */
    const char *picture;       /* a name or a file; NULL for the level's */
    int level;                 /* 0 unless given */
    int64_t game_id;           /* 0 for the last */
    const struct game *record; /* to replay, when it came from a file */
    char watched[80];          /* a player's name; empty to choose from a list */
    bool races_best;
    bool auto_solve;
    int speed; /* 0 unless given */
    bool ascii, no_color;
    struct settings overrides;
    struct host host;
    uint64_t entropy;
    int64_t calendar; /* milliseconds since 1970 */
};

#endif
