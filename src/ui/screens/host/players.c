/* The menu of what a host adds, and what its screens share. */
#include "ui/screens/host/host.h"

#include "base/array.h"
#include "play/player_names.h"
#include "system/language.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/widgets/buttons.h"

struct players_menu {
    struct screen screen;
    int row;
    struct player_summary own;
};

static bool rename_player(struct app *app, const char *name)
{
    const char *refusal = name_change(&app->services.store, name, false);
    if (refusal)
        say(&app->display, TONE_BAD, "%s", _(refusal));
    return !refusal;
}

static void ask_for_name(struct app *app)
{
    struct player_summary own;
    players_find(&app->services.store, app->services.store.player, &own);
    show_prompt(app,
                (struct question){N_("Your name"),
                                  N_("Other players see this name in races and on leaderboards."),
                                  NAME_WIDTH, rename_player},
                own.name);
}

static const struct {
    const char *label, *explanation;
    void (*open)(struct app *app);
} entries[] = {
    {N_("Races"), N_("Two to six players, on the same board."), show_lobby},
    {N_("Watch a game"), N_("Follow somebody who is playing now."), show_live_games},
    {N_("Leaderboards"), N_("The best games here, to watch or to race."), show_leaders},
    {N_("Your name"), N_("Other players see this name in races and on leaderboards."),
     ask_for_name},
    {N_("Add an SSH key"), N_("Have your name and your games on another computer too."),
     show_ssh_keys},
};

enum {
    WIDTH = 28,
    HEIGHT = 2 * COUNT_OF(entries) - 1
};

static void list_buttons(struct buttons *buttons)
{
    for (int i = 0; i < COUNT_OF(entries); i++)
        buttons_add(buttons, (struct button){i, _(entries[i].label), numbered_action(i + 1),
                                             .gap = min_int(i, 1)});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct players_menu *menu = (const struct players_menu *)screen;
    char text[LINE_BYTES];
    struct buttons buttons = {0};
    list_buttons(&buttons);
    draw_buttons(canvas, rect_centred(body_of(canvas), WIDTH, HEIGHT), &buttons, menu->row);
    draw_top_line(canvas, _("Other players"), NULL,
                  text_format(text, sizeof text, _("Playing as %s"), menu->own.name));
    draw_bottom_lines(screen->display, menu_hints, _(entries[menu->row].explanation));
}

static void act(struct screen *screen, struct command command)
{
    struct players_menu *menu = (struct players_menu *)screen;
    struct buttons buttons = {0};
    list_buttons(&buttons);
    struct choice choice = buttons_act(&buttons, &menu->row, command);
    if (choice.is_chosen)
        entries[menu->row].open(screen->app);
}

static void look_up(struct screen *screen)
{
    struct store *store = &screen->app->services.store;
    players_find(store, store->player, &((struct players_menu *)screen)->own);
}

void show_players(struct app *app)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .surface = look_up,
                                            .keys = KEYS_OF_MENUS,
                                            .least_window = {2 * WIDTH, HEIGHT + 3}};
    app_open(app, &type, sizeof(struct players_menu));
}

bool check_guess(struct app *app, enum guess guess, const char *wrong)
{
    if (guess == GUESS_WRONG)
        say(&app->display, TONE_BAD, "%s", _(wrong));
    else if (guess == GUESS_TOO_MANY)
        say(&app->display, TONE_BAD, _("Too many wrong codes. Try again in %d minutes."),
            KEY_CODE_MINUTES);
    return guess == GUESS_RIGHT;
}

void add_player_cell(struct lines *cells, enum tone tone, const char *name, bool is_own)
{
    lines_add(cells, tone, is_own ? _("%s (you)") : "%s", name);
}
