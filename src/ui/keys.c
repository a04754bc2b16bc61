#include "ui/keys.h"

#include "base/array.h"
#include "base/text.h"
#include "term/input.h"

const struct binding key_table[ACTION_COUNT] = {
    [ACTION_UP] =
        {{KEY_ARROW_UP, 'k', 'w'}, N_("Arrows"), N_("move"), N_("move; also hjkl, wasd"), IN_ALL},
    [ACTION_DOWN] = {.keys = {KEY_ARROW_DOWN, 'j', 's'}},
    [ACTION_LEFT] = {.keys = {KEY_ARROW_LEFT, 'h', 'a'}, .name = "←"},
    [ACTION_RIGHT] = {.keys = {KEY_ARROW_RIGHT, 'l', 'd'}, .name = "→"},
    [ACTION_PICK] =
        {{' ', KEY_RETURN}, "Enter", N_("choose"), N_("pick; also Space, click"), IN_PAIRS},
    [ACTION_NEXT] = {{KEY_TAB}, "Tab", N_("next"), N_("next tile of the kind"), IN_PAIRS},
    [ACTION_PREVIOUS] = {.keys = {KEY_BACK_TAB}},
    [ACTION_LABELS] = {{'f'}, "f", N_("jump"), N_("label tiles, to jump"), IN_PAIRS},
    [ACTION_SHUFFLE] = {{'x'}, "x", N_("shuffle"), N_("shuffle the tiles left"), IN_PAIRS},
    [ACTION_REWIND] = {{'b'}, "b", N_("rewind"), N_("back to a winnable board"), IN_LINK},
    [ACTION_VIEW] = {{'v'}, "v", N_("view"), N_("view the finished picture"), IN_SLIDE},
    [ACTION_MOVES_LEFT] =
        {{'m'}, "m", N_("moves left"), N_("show the fewest moves left"), IN_SLIDE},
    [ACTION_TIP] = {{'t'}, "t", N_("tip"), N_("tip: show the next move"), IN_ALL},
    [ACTION_AUTO] = {{'o'}, "o", N_("auto"), N_("auto-solve: start or stop"), IN_BOTH},
    [ACTION_FASTER] = {{'+', '='}, "+", N_("faster"), N_("auto-solve faster"), IN_BOTH},
    [ACTION_SLOWER] = {{'-'}, "-", N_("slower"), N_("auto-solve slower"), IN_BOTH},
    [ACTION_STEP] = {{'.'}, ".", N_("step"), N_("auto-solve one step"), IN_BOTH},
    [ACTION_UNDO] = {{'u'}, "u", N_("undo"), N_("undo"), IN_BOTH},
    [ACTION_REDO] = {{'y'}, "y", N_("redo"), N_("redo"), IN_BOTH},
    [ACTION_NEW] = {{'n'}, "n", N_("new"), N_("new board"), IN_ALL},
    [ACTION_RESTART] = {{'r'}, "r", N_("restart"), N_("restart this board"), IN_BOTH},
    [ACTION_PAUSE] = {{'p'}, "p", N_("pause"), N_("pause"), IN_ALL},
    [ACTION_REVIEW] = {{'e'}, "e", N_("review"), N_("review a finished game"), IN_ALL},
    [ACTION_HELP] = {{'?'}, "?", N_("help"), N_("this help"), IN_ALL},
    [ACTION_BACK] = {{KEY_ESCAPE}, "Esc", N_("back"), N_("cancel, or go back"), IN_ALL},
    [ACTION_QUIT] = {{'q'}, "q", N_("quit"), N_("quit; the game is kept"), IN_ALL},
    [ACTION_FIRST] = {.keys = {KEY_FIRST}},
    [ACTION_LAST] = {.keys = {KEY_LAST}},
    [ACTION_PAGE_UP] = {.keys = {KEY_PAGE_UP}},
    [ACTION_PAGE_DOWN] = {.keys = {KEY_PAGE_DOWN}},
};

enum action action_of_key(uint32_t key)
{
    /* Caps Lock makes no difference. */
    key += key >= 'A' && key <= 'Z' ? 'a' - 'A' : 0;
    for (enum action action = 0; action < ACTION_COUNT && key; action++)
        for (int i = 0; i < COUNT_OF(key_table[action].keys); i++)
            if (key_table[action].keys[i] == key)
                return action;
    return ACTION_NONE;
}
