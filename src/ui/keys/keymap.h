/* What keys do on every screen. Input, the key bar, the help and messages all read this table. */
#ifndef UI_KEYS_KEYMAP_H
#define UI_KEYS_KEYMAP_H

#include "core/mode.h"

enum action {
    ACTION_NONE,
    ACTION_MOVE, /* stands for the next four, in the key bar and the help */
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
    ACTION_NUMBERS,
    ACTION_MOVES_LEFT,
    ACTION_TIP,
    ACTION_AUTO,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_STEP,
    ACTION_METHOD,
    ACTION_WHOLE_STEP,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_NEW,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_REVIEW,
    ACTION_REAL_TIME,
    ACTION_COPY,
    ACTION_LESSON,
    ACTION_SKIP,
    ACTION_STEP_BACK,
    ACTION_WATCHERS,
    ACTION_PIXELS,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,

    ACTION_CONTINUE,
    ACTION_OTHER_LANGUAGE,
    ACTION_DELETE,
    ACTION_RACE_GHOST,
    ACTION_ENTRY_1, /* and nine more: a menu's numbered entries */
    ACTION_ENTRY_10 = ACTION_ENTRY_1 + 9,

    ACTION_SCRAMBLE,
    ACTION_COLOURS,
    ACTION_LARGER,
    ACTION_SMALLER,
    ACTION_SWITCH_HOVER,
    ACTION_DELETE_SOLVE,
    ACTION_BEST,
    ACTION_PLAY,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_RESET_CROP,
    /* The wheel. */
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,

    /* The mouse on something that a screen has numbered. */
    ACTION_CLICK,
    ACTION_RIGHT_CLICK,
    ACTION_HOVER, /* with the index -1 while a button or Ctrl is held */
    ACTION_COUNT,
};

struct command {
    enum action action;
    int index;    /* of the hotspot; -1 for a key */
    uint32_t key; /* 0 for the mouse */
};

/* On its own screen, a key comes before one that works everywhere. */
enum key_scope {
    KEYS_EVERYWHERE,
    KEYS_OF_MENUS,
    KEYS_OF_SPEED_RUN, /* and of the page of solves */
    KEYS_OF_REPLAYS,
    KEYS_OF_CROPPING,
};

enum {
    KEYS_AN_ACTION = 6,
    KEY_NAME_BYTES = 32
};

struct binding {
    const char *id; /* as messages write it, between braces */
    uint32_t keys[KEYS_AN_ACTION];
    const char *word; /* in the key bar */
    const char *help;
    unsigned abilities; /* that a mode must have for it */
    enum {
        IN_BOTH,
        IN_LINK = 1 << PUZZLE_LINK,
        IN_SLIDE = 1 << PUZZLE_SLIDE
    } puzzles;
    enum key_scope scope;
    enum action hides; /* has no use on this action's screens, so the two may share a key */
};

/* The keys are the defaults until the player's file has been read. */
extern struct binding keymap[ACTION_COUNT];

enum action action_of_key(enum key_scope scope, uint32_t key);

/* In a text field, Enter and Esc keep their jobs whatever the keymap says. */
enum action action_while_typing(uint32_t key);

/* The key that a Chinese input method has turned into this character; any other key as it is. */
uint32_t key_as_typed_in_ascii(uint32_t key);

/* The player may have taken every key from an action. No hint then mentions it. */
bool action_has_key(enum action action);
/* ACTION_NONE if there is none. */
enum action action_named(const char *id, size_t length);

/* Adds the key to the action, and takes it from those that it would clash with. False if the action
 * has no room for it. */
bool keymap_bind(enum action action, uint32_t key);

bool action_suits_puzzle(enum action action, enum puzzle puzzle);

/* The way that an arrow points; 0 and 0 for any other action. */
struct direction {
    int across, down;
};

struct direction direction_of(enum action action);

/* 1 for Next, -1 for Previous, and 0 for any other action. */
static inline int tab_step(enum action action)
{
    if (action == ACTION_NEXT)
        return 1;
    return action == ACTION_PREVIOUS ? -1 : 0;
}

/* Numbers count from 1. */
static inline enum action numbered_action(int number)
{
    return (enum action)(ACTION_ENTRY_1 + number - 1);
}

static inline bool is_scroll(enum action action)
{
    return action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN;
}

static inline bool is_arrow(enum action action)
{
    return direction_of(action).across != 0 || direction_of(action).down != 0;
}

#endif
