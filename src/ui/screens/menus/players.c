/* What a host adds: everything that has to do with its other players. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "play/player_names.h"
#include "system/language.h"
#include "ui/widgets/form.h"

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
    prompt_open(app,
                (struct question){N_("Your name"),
                                  N_("Other players see this name in races and on leaderboards."),
                                  NAME_WIDTH, rename_player},
                own.name);
}

static const struct {
    const char *label, *explanation;
    void (*open)(struct app *app);
} entries[] = {
    {N_("Races"), N_("Two to six players, on the same board."), lobby_open},
    {N_("Watch a game"), N_("Follow somebody who is playing now."), live_games_open},
    {N_("Leaderboards"), N_("The best games here, to watch or to race."), leaders_open},
    {N_("Your name"), N_("Other players see this name in races and on leaderboards."),
     ask_for_name},
    {N_("Add an SSH key"), N_("Have your name and your games on another computer too."),
     ssh_keys_open},
};

enum {
    WIDTH = 28,
    HEIGHT = 2 * COUNT_OF(entries) - 1
};

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), HINT(PICK), {0}};
    const struct players_menu *menu = (struct players_menu *)screen;
    char text[LINE_BYTES];
    if (!canvas_require(canvas, 2 * WIDTH, HEIGHT + 3))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, HEIGHT);
    for (int i = 0; i < COUNT_OF(entries); i++)
        draw_button(canvas, (struct rect){area.x, area.y + 2 * i, WIDTH, 1},
                    key_name(text, numbered_action(i + 1)), _(entries[i].label), menu->row == i, i);
    draw_top_line(canvas, _("Other players"), NULL,
                  text_format(text, sizeof text, _("Playing as %s"), menu->own.name));
    draw_bottom_lines(screen->display, hints, _(entries[menu->row].explanation));
}

static void act(struct screen *screen, struct command command)
{
    struct players_menu *menu = (struct players_menu *)screen;
    int number = number_of_action(command.action);
    bool is_by_key = number > 0 && number <= COUNT_OF(entries);
    form_act(&menu->row, COUNT_OF(entries), command);
    menu->row = is_by_key ? number - 1 : menu->row;
    screen->closed = command.action == ACTION_BACK;
    if (is_by_key || command.action == ACTION_PICK || command.action == ACTION_CLICK)
        entries[menu->row].open(screen->app);
}

static void look_up(struct screen *screen)
{
    struct store *store = &screen->app->services.store;
    players_find(store, store->player, &((struct players_menu *)screen)->own);
}

void players_open(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .surface = look_up, .keys = KEYS_OF_MENUS};
    app_open(app, &type, sizeof(struct players_menu));
}
