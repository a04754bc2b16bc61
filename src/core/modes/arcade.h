/* The arcade's stages, clock and score. Records are replayed against these numbers, so changing
 * one needs a new version of the record format. Times are milliseconds on the game's clock. */
#ifndef CORE_MODES_ARCADE_H
#define CORE_MODES_ARCADE_H

#include "core/rules.h"

enum {
    ARCADE_STAGES = 11,
    ARCADE_WIDTH = 16,
    ARCADE_HEIGHT = 9,
    ARCADE_COMBO_MS = 3000, /* the longest gap between two pairs of a combo */
};

struct arcade_stage {
    enum link_shift shift;
    int kinds;
    int bar_ms;    /* what the time bar holds */
    int top_up_ms; /* for each pair */
};

extern const struct arcade_stage arcade_stages[ARCADE_STAGES];

struct arcade_tally {
    int pairs, combos, time, best_combo;
};

struct arcade {
    int stage; /* from 0 */
    int lives, tips, shuffles;
    int score;
    int combo; /* pairs in the current run of quick ones */
    int64_t last_pair, deadline;
    bool stuck, over, beaten;
    struct arcade_tally tally; /* of this stage */
};

struct arcade arcade_start(void);

/* The rules of a whole run, which deal its first stage. */
struct rules arcade_rules(void);
struct rules arcade_stage_rules(uint64_t run_seed, int stage);
bool arcade_is_stage_board(const struct link_board *board);

/* `board` is as the event left it. */
void arcade_pair_taken(struct arcade *arcade, const struct link_board *board, int64_t time);
void arcade_shuffled(struct arcade *arcade, const struct link_board *board);
void arcade_next_stage(struct arcade *arcade, int64_t time);

#endif
