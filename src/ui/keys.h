/* What keys do. One table drives input, the bottom line and the help screen. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include <stdint.h>

enum action {
    ACTION_NONE,
    /* In the order of enum slide_move. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PICK,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_LABELS,
    ACTION_SHUFFLE,
    ACTION_REWIND,
    ACTION_VIEW,
    ACTION_MOVES_LEFT,
    ACTION_TIP,
    ACTION_AUTO,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_STEP,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_NEW,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_REVIEW,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    /* The mouse on something that a screen has numbered. */
    ACTION_CLICK,
    ACTION_HOVER,
    ACTION_COUNT,
};

/* The games in whose help a key is listed. */
enum {
    IN_LINK = 1,
    IN_SLIDE = 2,
    IN_ARCADE = 4,
    IN_BOTH = IN_LINK | IN_SLIDE,
    IN_PAIRS = IN_LINK | IN_ARCADE,
    IN_ALL = IN_BOTH | IN_ARCADE,
};

struct binding {
    uint32_t keys[3];
    const char *name; /* of the key, as shown */
    const char *word; /* on the bottom line */
    const char *help;
    unsigned games;
};

extern const struct binding key_table[ACTION_COUNT];

enum action action_of_key(uint32_t key);

#endif
