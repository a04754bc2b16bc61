/* Letting another SSH key play as the same player. */
#include "ui/screens/host/host.h"

#include "store/host/players.h"
#include "system/clock.h"
#include "system/language.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/widgets/buttons.h"

enum {
    ROW_SHOW,
    ROW_TYPE,
    WIDTH = 64,
    HEIGHT = 13,
    BUTTON_WIDTH = 52,
};

struct ssh_keys {
    struct screen screen;
    int row;
    int64_t player; /* when the screen opened */
    char code[KEY_CODE_LENGTH + 1];
    int64_t code_ends;
};

static void draw_code(const struct ssh_keys *keys, struct canvas *canvas, struct rect area)
{
    char text[LINE_BYTES];
    draw_frame(canvas, rect_centred((struct rect){area.x, area.y, area.width, 3}, 15, 3), false,
               plain(GOLD));
    draw_centred(canvas, area, 1,
                 text_format(text, sizeof text, "%.4s %s", keys->code, keys->code + 4),
                 bold(CHALK));
    draw_centred(
        canvas, area, 3,
        text_format(text, sizeof text, _("It works once, within %d minutes."), KEY_CODE_MINUTES),
        plain(QUIET));
    draw_centred(canvas, area, 4, _("Whoever types it can play as you, so keep it to yourself."),
                 plain(QUIET));
}

static void list_buttons(struct buttons *buttons)
{
    buttons_add(buttons, (struct button){.id = ROW_SHOW,
                                         .label = _("This is the key with my games: show a code")});
    buttons_add(buttons,
                (struct button){.id = ROW_TYPE, .label = _("This is the new key: type a code…")});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct ssh_keys *keys = (const struct ssh_keys *)screen;
    struct rect area = rect_centred(body_of(canvas), WIDTH, HEIGHT);
    struct rect column = {area.x + (WIDTH - BUTTON_WIDTH) / 2, area.y + 4, BUTTON_WIDTH, 2};
    struct buttons buttons = {0};
    draw_wrapped(canvas, (struct rect){area.x, area.y, WIDTH, 3},
                 _("The host knows you by your SSH key, so another computer starts as a stranger. "
                   "A code joins the two, and the games of both are kept."),
                 plain(SKY));
    list_buttons(&buttons);
    draw_buttons(canvas, column, &buttons, keys->row);
    if (is_before(screen->display, keys->code_ends))
        draw_code(keys, canvas, (struct rect){area.x, area.y + 7, WIDTH, 5});
    draw_top_line(canvas, _("Add an SSH key"), NULL, "");
    draw_bottom_lines(screen->display, menu_hints, NULL);
}

static void show_code(struct ssh_keys *keys)
{
    struct app *app = keys->screen.app;
    /* The code does not come from the seeds, because the boards give something of those away. */
    struct rng secret = rng_seeded(system_entropy());
    code_make(keys->code, KEY_CODE_LENGTH, &secret);
    bool is_offered = key_code_offer(&app->services.store, keys->code, app_calendar(app));
    keys->code_ends = 0;
    if (is_offered)
        keys->code_ends = app->display.now + KEY_CODE_MINUTES * 60000LL;
}

static bool redeem(struct app *app, const char *code)
{
    struct store *store = &app->services.store;
    struct player_summary owner;
    int64_t before = store->player;
    enum guess guess = key_code_redeem(store, code, app_calendar(app));
    if (!check_guess(app, guess, N_("That code is wrong, or has run out.")))
        return false;
    if (store->player == before) {
        say(&app->display, TONE_BAD, "%s", _("That is your own code. Type it with the other key."));
        return false;
    }
    app_load_settings(app);
    players_find(store, store->player, &owner);
    say(&app->display, TONE_GOOD, _("This key now plays as %s."), owner.name);
    if (owner.is_banned)
        app->quitting = true;
    return true;
}

static void act(struct screen *screen, struct command command)
{
    struct ssh_keys *keys = (struct ssh_keys *)screen;
    struct buttons buttons = {0};
    list_buttons(&buttons);
    struct choice choice = buttons_act(&buttons, &keys->row, command);
    if (!choice.is_chosen)
        return;
    if (keys->row == ROW_SHOW)
        show_code(keys);
    else
        show_prompt(screen->app,
                    (struct question){N_("Add an SSH key"),
                                      N_("Type the code that your other key was shown."),
                                      KEY_CODE_LENGTH + 1, redeem},
                    "");
}

static void close_once_joined(struct screen *screen)
{
    screen->closed = screen->app->services.store.player != ((struct ssh_keys *)screen)->player;
}

void show_ssh_keys(struct app *app)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .surface = close_once_joined,
                                            .least_window = {WIDTH + 2, HEIGHT + 3}};
    struct ssh_keys *keys = app_open(app, &type, sizeof *keys);
    if (keys)
        keys->player = app->services.store.player;
}
