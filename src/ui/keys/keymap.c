#include "ui/keys/keymap.h"

#include "term/input.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* clang-format off */
struct binding keymap[ACTION_COUNT] = {
    [ACTION_MOVE] = {"move", {0}, N_("move"), .help = N_("move")},
    [ACTION_UP] = {"up", .keys = {KEY_ARROW_UP, 'k', 'w'}},
    [ACTION_DOWN] = {"down", .keys = {KEY_ARROW_DOWN, 'j', 's'}},
    [ACTION_LEFT] = {"left", .keys = {KEY_ARROW_LEFT, 'h', 'a'}},
    [ACTION_RIGHT] = {"right", .keys = {KEY_ARROW_RIGHT, 'l', 'd'}},
    [ACTION_PICK] = {"pick", {KEY_RETURN, ' '}, N_("choose"), N_("pick"), .puzzles = IN_LINK},
    [ACTION_NEXT] = {"next", {KEY_TAB}, N_("next"), N_("next tile of the kind"), .puzzles = IN_LINK},
    [ACTION_PREVIOUS] = {"previous", .keys = {KEY_BACK_TAB}},
    [ACTION_LABELS] = {"labels", {'f'}, N_("labels"), N_("labels: type a pair"), .puzzles = IN_LINK},
    [ACTION_SHUFFLE] = {"shuffle", {'x'}, N_("shuffle"), N_("shuffle what remains"), .abilities = CAN_SHUFFLE, .puzzles = IN_LINK},
    [ACTION_REWIND] = {"rewind", {'b'}, N_("rewind"), N_("back to a winnable board"), .abilities = CAN_REWIND, .puzzles = IN_LINK},
    [ACTION_VIEW] = {"view", {'v'}, N_("view"), N_("view the finished picture"), .puzzles = IN_SLIDE},
    [ACTION_NUMBERS] = {"numbers", {'#'}, N_("numbers"), .help = N_("numbers on or off"), .puzzles = IN_SLIDE},
    [ACTION_MOVES_LEFT] = {"moves-left", {'m'}, N_("moves left"), N_("show the fewest moves left"), .abilities = CAN_PEEK, .puzzles = IN_SLIDE},
    [ACTION_TIP] = {"tip", {'t'}, N_("tip"), N_("tip: show the next move"), .abilities = CAN_TIP},
    [ACTION_AUTO] = {"auto", {'o'}, N_("auto"), N_("auto-solve: start or stop"), .abilities = CAN_AUTO_SOLVE},
    [ACTION_FASTER] = {"faster", {'+', '='}, N_("faster"), N_("auto-solve faster"), .abilities = CAN_AUTO_SOLVE},
    [ACTION_SLOWER] = {"slower", {'-'}, N_("slower"), N_("auto-solve slower"), .abilities = CAN_AUTO_SOLVE},
    [ACTION_STEP] = {"step", {'.'}, N_("step"), N_("auto-solve one step"), .abilities = CAN_AUTO_SOLVE},
    [ACTION_METHOD] = {"method", {'g'}, N_("method"), N_("the method: on or off"), .abilities = CAN_AUTO_SOLVE, .puzzles = IN_SLIDE},
    [ACTION_WHOLE_STEP] = {"whole-step", {'>'}, N_("whole step"), N_("a whole step of the method"), .abilities = CAN_AUTO_SOLVE, .puzzles = IN_SLIDE},
    [ACTION_UNDO] = {"undo", {'u'}, N_("undo"), N_("undo"), .abilities = CAN_UNDO},
    [ACTION_REDO] = {"redo", {'y'}, N_("redo"), N_("redo"), .abilities = CAN_UNDO},
    [ACTION_NEW] = {"new", {'n'}, N_("new"), N_("new board"), .abilities = CAN_DEAL_AGAIN},
    [ACTION_RESTART] = {"restart", {'r'}, N_("restart"), N_("restart this board"), .abilities = CAN_RESTART},
    [ACTION_PAUSE] = {"pause", {'p'}, N_("pause"), N_("pause"), .abilities = CAN_PAUSE},
    [ACTION_REVIEW] = {"review", {'e'}, N_("review"), N_("review a finished game"), .abilities = CAN_REVIEW},
    [ACTION_REAL_TIME] = {"real-time", {'z'}, N_("real time"), .help = N_("real time on or off")},
    [ACTION_COPY] = {"copy", {'c'}, N_("copy"), .help = N_("show and copy the solve")},
    [ACTION_LESSON] = {"lesson", {'i'}, N_("lesson"), .help = N_("a lesson in this game"), .abilities = CAN_PAUSE},
    [ACTION_SKIP] = {"skip", {']'}, N_("skip"), .help = N_("skip this step"), .abilities = CAN_SKIP_STAGE},
    [ACTION_STEP_BACK] = {"step-back", {'['}, N_("previous step"), .help = N_("go back a step"), .abilities = CAN_SKIP_STAGE},
    [ACTION_WATCHERS] = {"watchers", {'!'}, .help = N_("let others watch, or not")},
    [ACTION_PIXELS] = {"pixels", {'*'}, .help = N_("pixels off or on")},
    [ACTION_HELP] = {"help", {'?'}, N_("help"), .help = N_("this help")},
    [ACTION_BACK] = {"back", {KEY_ESCAPE}, N_("back"), .help = N_("cancel, or go back")},
    [ACTION_QUIT] = {"quit", {'q'}, N_("quit"), .help = N_("quit; the game is kept")},
    [ACTION_FIRST] = {"first", .keys = {KEY_FIRST}},
    [ACTION_LAST] = {"last", .keys = {KEY_LAST}},
    [ACTION_PAGE_UP] = {"page-up", .keys = {KEY_PAGE_UP}},
    [ACTION_PAGE_DOWN] = {"page-down", .keys = {KEY_PAGE_DOWN}},

    [ACTION_CONTINUE] = {"continue", .keys = {'c'}, .scope = KEYS_OF_MENUS, .hides = ACTION_COPY},
    [ACTION_OTHER_LANGUAGE] = {"language", .keys = {'t'}, .scope = KEYS_OF_MENUS, .hides = ACTION_TIP},
    [ACTION_DELETE] = {"delete", {'x', KEY_DELETE}, N_("delete"), .scope = KEYS_OF_MENUS, .hides = ACTION_SHUFFLE},
    [ACTION_RACE_GHOST] = {"race-ghost", {'r'}, N_("race its ghost"), .scope = KEYS_OF_MENUS, .hides = ACTION_RESTART},
    [ACTION_ENTRY_1] = {"entry-1", .keys = {'1'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 1] = {"entry-2", .keys = {'2'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 2] = {"entry-3", .keys = {'3'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 3] = {"entry-4", .keys = {'4'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 4] = {"entry-5", .keys = {'5'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 5] = {"entry-6", .keys = {'6'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 6] = {"entry-7", .keys = {'7'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 7] = {"entry-8", .keys = {'8'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_1 + 8] = {"entry-9", .keys = {'9'}, .scope = KEYS_OF_MENUS},
    [ACTION_ENTRY_10] = {"entry-10", .keys = {'0'}, .scope = KEYS_OF_MENUS},

    [ACTION_SCRAMBLE] = {"scramble", {' '}, N_("next scramble"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_PICK},
    [ACTION_COLOURS] = {"colours", {'#'}, N_("colours"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_NUMBERS},
    [ACTION_LARGER] = {"larger", {'+', '='}, N_("larger"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_FASTER},
    [ACTION_SMALLER] = {"smaller", {'-'}, N_("smaller"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_SLOWER},
    [ACTION_SWITCH_HOVER] = {"hover", {'m'}, N_("hover"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_MOVES_LEFT},
    [ACTION_DELETE_SOLVE] = {"delete-solve", {'x', KEY_DELETE}, N_("delete"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_SHUFFLE},
    [ACTION_BEST] = {"best-solve", {'b'}, N_("best"), .scope = KEYS_OF_SPEED_RUN, .hides = ACTION_REWIND},

    [ACTION_PLAY] = {"play", {'o'}, N_("play"), .scope = KEYS_OF_REPLAYS, .hides = ACTION_AUTO},

    [ACTION_ZOOM_IN] = {"zoom-in", {'+', '='}, N_("zoom in"), .scope = KEYS_OF_CROPPING, .hides = ACTION_FASTER},
    [ACTION_ZOOM_OUT] = {"zoom-out", {'-'}, N_("zoom out"), .scope = KEYS_OF_CROPPING, .hides = ACTION_SLOWER},
    [ACTION_RESET_CROP] = {"reset-crop", {'r'}, N_("reset"), .scope = KEYS_OF_CROPPING, .hides = ACTION_RESTART},
};
/* clang-format on */

/* Caps Lock makes no difference. */
static uint32_t without_case(uint32_t key)
{
    uint32_t character = key & ~(uint32_t)KEY_WITH_ALT;
    if (character >= UTF8_INVALID)
        return key;
    return (key & KEY_WITH_ALT) | towlower((wint_t)character);
}

static enum action find_in_scope(enum key_scope scope, uint32_t key)
{
    for (enum action action = 0; action < ACTION_COUNT && key; action++)
        for (int i = 0; i < KEYS_AN_ACTION; i++)
            if (keymap[action].scope == scope && keymap[action].keys[i] == key)
                return action;
    return ACTION_NONE;
}

enum action action_of_key(enum key_scope scope, uint32_t key)
{
    key = without_case(key);
    enum action action = find_in_scope(scope, key);
    return action != ACTION_NONE ? action : find_in_scope(KEYS_EVERYWHERE, key);
}

enum action action_while_typing(uint32_t key)
{
    if (key == KEY_RETURN)
        return ACTION_PICK;
    if (key == KEY_ESCAPE)
        return ACTION_BACK;
    return action_of_key(KEYS_EVERYWHERE, key);
}

uint32_t key_as_typed_in_ascii(uint32_t key)
{
    static const wchar_t chinese[] = L"\u3000。、《》【】「」‘’“”—…￥·";
    static const char ascii[] = " .\\<>[]{}''\"\"_^$`";
    if (key == 0 || key >= UTF8_INVALID)
        return key;
    if (key >= L'！' && key <= L'～')
        return key - L'！' + '!';
    const wchar_t *found = wcschr(chinese, (wchar_t)key);
    return found ? (uint32_t)ascii[found - chinese] : key;
}

bool action_has_key(enum action action)
{
    if (action != ACTION_MOVE)
        return keymap[action].keys[0] != 0;
    return action_has_key(ACTION_UP) || action_has_key(ACTION_DOWN) ||
           action_has_key(ACTION_LEFT) || action_has_key(ACTION_RIGHT);
}

enum action action_named(const char *id, size_t length)
{
    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (keymap[action].id && strlen(keymap[action].id) == length &&
            strncmp(keymap[action].id, id, length) == 0)
            return action;
    return ACTION_NONE;
}

static void unbind(struct binding *binding, uint32_t key)
{
    int kept = 0;
    for (int i = 0; i < KEYS_AN_ACTION; i++)
        if (binding->keys[i] != key)
            binding->keys[kept++] = binding->keys[i];
    while (kept < KEYS_AN_ACTION)
        binding->keys[kept++] = 0;
}

static bool can_share_keys(enum action a, enum action b)
{
    if (keymap[a].hides == b || keymap[b].hides == a)
        return true;
    return keymap[a].scope != keymap[b].scope && keymap[a].scope != KEYS_EVERYWHERE &&
           keymap[b].scope != KEYS_EVERYWHERE;
}

bool keymap_bind(enum action action, uint32_t key)
{
    struct binding *binding = &keymap[action];
    if (binding->keys[KEYS_AN_ACTION - 1])
        return false;
    key = without_case(key);
    for (enum action other = 0; other < ACTION_COUNT; other++)
        if (!can_share_keys(action, other))
            unbind(&keymap[other], key);
    int count = 0;
    while (binding->keys[count])
        count++;
    binding->keys[count] = key;
    return true;
}

bool action_suits_puzzle(enum action action, enum puzzle puzzle)
{
    return keymap[action].puzzles == IN_BOTH || keymap[action].puzzles & 1U << puzzle;
}

struct direction direction_of(enum action action)
{
    static const struct direction directions[ACTION_COUNT] = {[ACTION_UP] = {0, -1},
                                                              [ACTION_DOWN] = {0, 1},
                                                              [ACTION_LEFT] = {-1, 0},
                                                              [ACTION_RIGHT] = {1, 0}};
    return directions[action];
}
