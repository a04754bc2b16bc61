#include "core/settings.h"

#include "base/text.h"

static const char *const switches[] = {N_("off"), N_("on")};
static const char *const tile_sets[] = {N_("auto"),  N_("drawn"),   N_("mahjong"), N_("emoji"),
                                        N_("hanzi"), N_("symbols"), N_("letters")};
static const char *const colourings[] = {N_("fringe"), N_("rows")};
static const char *const pointer_habits[] = {N_("one tile"), N_("whole runs"), N_("on hover")};
static const char *const graphics[] = {N_("auto"), "kitty", "sixel", N_("off")};
static const char *const languages[] = {N_("auto"), "en", "zh"};

const struct setting_info setting_table[SETTING_COUNT] = {
    [SETTING_TILES] = {"tiles", tile_sets, TILE_SET_COUNT, TILES_AUTO, N_("Tiles"),
                       N_("Auto is drawn faces with pixels or on large tiles, and else emoji.")},
    [SETTING_COACH] = {"coach", switches, 2, 1, N_("Coach"),
                       N_("Show whether a Link-Up board can still be won.")},
    [SETTING_HIGHLIGHT] = {"highlight", switches, 2, 0, N_("Highlight the kind"),
                           N_("Light up every tile of the kind you picked.")},
    [SETTING_NUMBERS] = {"numbers", switches, 2, 1, N_("Numbers on pictures"),
                         N_("Tiles that look alike keep their numbers.")},
    [SETTING_COLOURS] = {"colours", colourings, COLOURS_COUNT, COLOURS_BY_FRINGE,
                         N_("Number colours"),
                         N_("A colour for each row, or for each outer row and column in turn.")},
    [SETTING_METHOD] = {"method", switches, 2, 0, N_("Slide by the method"),
                        N_("Tips and auto-solve go row by row as a person would, and explain.")},
    [SETTING_POINTER] =
        {"pointer", pointer_habits, POINTER_HABIT_COUNT, POINTER_ONE_TILE, N_("The mouse slides"),
         N_("A tile or a run a click, or on hover: touch the gap to lead it; Ctrl lets go.")},
    [SETTING_REVERSE] = {"reverse", switches, 2, 0, N_("Reverse the arrows"),
                         N_("Arrow keys move the blank instead of a tile.")},
    [SETTING_GRAPHICS] = {"graphics", graphics, GRAPHICS_CHOICE_COUNT, GRAPHICS_AUTO, N_("Pixels"),
                          N_("Sharp pictures, where the terminal can show them.")},
    [SETTING_ANIMATION] = {"animation", switches, 2, 1, N_("Animation"),
                           N_("Tiles glide and fade. Off is lighter on a slow line.")},
    [SETTING_SOUND] = {"sound", switches, 2, 0, N_("Sound"),
                       N_("Ring the terminal's bell on a click and a win.")},
    [SETTING_MOUSE] = {"mouse", switches, 2, 1, N_("Mouse"),
                       N_("Off leaves the mouse to your terminal, for selecting text.")},
    [SETTING_LANGUAGE] = {"language", languages, LANGUAGE_COUNT, LANGUAGE_AUTO, N_("Language"),
                          N_("Auto follows your locale.")},
    [SETTING_WATCHERS] = {"watchers", switches, 2, 1, N_("Let others watch"),
                          N_("Other players of this host can follow your games as you play.")},
};

struct settings settings_initial(void)
{
    struct settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = setting_table[i].initial;
    return settings;
}

struct settings settings_unset(void)
{
    struct settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = -1;
    return settings;
}

void settings_override(struct settings *settings, const struct settings *overrides)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (overrides->values[i] >= 0)
            settings->values[i] = overrides->values[i];
}
