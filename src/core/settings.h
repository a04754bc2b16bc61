/* The player's preferences. Each is an index into a short list of choices. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "base/text.h"

enum setting {
    SETTING_TILES,
    SETTING_COACH,
    SETTING_HIGHLIGHT,
    SETTING_NUMBERS,
    SETTING_COLOURS,
    SETTING_METHOD,
    SETTING_POINTER,
    SETTING_REVERSE,
    SETTING_GRAPHICS,
    SETTING_ANIMATION,
    SETTING_SOUND,
    SETTING_MOUSE,
    SETTING_LANGUAGE,
    SETTING_WATCHERS,
    SETTING_COUNT,
};

/* The settings stand in groups, and these are the first of each. */
enum {
    FIRST_LINK_SETTING = SETTING_TILES,
    FIRST_SLIDE_SETTING = SETTING_NUMBERS,
    FIRST_COMMON_SETTING = SETTING_GRAPHICS,
    FIRST_HOST_SETTING = SETTING_WATCHERS,
};

enum tile_set {
    TILES_AUTO,
    TILES_DRAWN,
    TILES_MAHJONG,
    TILES_EMOJI,
    TILES_HANZI,
    TILES_SYMBOLS,
    TILES_LETTERS,
    TILE_SET_COUNT,
    TILES_SUITS /* no choice: it is mahjong in characters */
};

enum number_colours {
    COLOURS_BY_FRINGE,
    COLOURS_BY_ROWS,
    COLOURS_COUNT
};

/* What the mouse does to sliding tiles. Each does what the one before does, and more. */
enum pointer_habit {
    POINTER_ONE_TILE,
    POINTER_RUNS,
    POINTER_HOVER,
    POINTER_HABIT_COUNT
};

enum graphics_choice {
    GRAPHICS_AUTO,
    GRAPHICS_KITTY,
    GRAPHICS_SIXEL,
    GRAPHICS_OFF,
    GRAPHICS_CHOICE_COUNT
};

struct setting_info {
    const char *name; /* the name and the choices are stored, so they never change */
    const char *const *choices;
    int choice_count;
    int initial;
    const char *label, *explanation;
};

extern const struct setting_info setting_table[SETTING_COUNT];

struct settings {
    int values[SETTING_COUNT];
};

struct settings settings_initial(void);

/* Every value is -1, for "not overridden". */
struct settings settings_unset(void);
void settings_override(struct settings *settings, const struct settings *overrides);

#endif
