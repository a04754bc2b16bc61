/* The home screen: a card for each game, and a menu below them. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "play/opening.h"
#include "play/player_names.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/screens/menus/cards.h"
#include "ui/widgets/names.h"
#include "ui/widgets/widgets.h"

enum item {
    ITEM_LINK,
    ITEM_SLIDE,
    ITEM_CONTINUE,
    ITEM_ARCADE,
    ITEM_PRACTICE,
    ITEM_RIDDLES,
    ITEM_DAILY_LINK,
    ITEM_DAILY_SLIDE,
    ITEM_PROGRESS,
    ITEM_GAMES,
    ITEM_SETTINGS,
    ITEM_LEARN_LINK,
    ITEM_LEARN_SLIDE,
    ITEM_SPEED_RUN,
    /* On a host */
    ITEM_RACES,
    ITEM_LEADERS,
    ITEM_NAME,
    ITEM_SSH_KEYS,
    ITEM_LANGUAGE,
    ITEM_COUNT,
};

enum {
    MENU_COLUMNS = 3,
    MENU_WIDTH = 24,
    LEAST_CARD_HEIGHT = 10
};

static const struct {
    enum action action;
    const char *label;
} items[ITEM_COUNT] = {
    [ITEM_LINK] = {ACTION_OPEN_LINK, N_("Link-Up")},
    [ITEM_SLIDE] = {ACTION_OPEN_SLIDE, N_("Sliding puzzle")},
    [ITEM_CONTINUE] = {ACTION_CONTINUE, N_("Continue")},
    [ITEM_ARCADE] = {ACTION_OPEN_ARCADE, N_("Arcade")},
    [ITEM_PRACTICE] = {ACTION_OPEN_PRACTICE, N_("Practise a stage")},
    [ITEM_RIDDLES] = {ACTION_OPEN_RIDDLES, N_("Riddles")},
    [ITEM_DAILY_LINK] = {ACTION_DAILY_LINK, N_("Daily Link-Up")},
    [ITEM_DAILY_SLIDE] = {ACTION_DAILY_SLIDE, N_("Daily sliding")},
    [ITEM_PROGRESS] = {ACTION_OPEN_PROGRESS, N_("Progress")},
    [ITEM_GAMES] = {ACTION_OPEN_GAMES, N_("Your games")},
    [ITEM_SETTINGS] = {ACTION_OPEN_SETTINGS, N_("Settings")},
    [ITEM_LEARN_LINK] = {ACTION_LEARN_LINK, N_("How to play Link-Up")},
    [ITEM_LEARN_SLIDE] = {ACTION_LEARN_SLIDE, N_("How to play sliding")},
    [ITEM_SPEED_RUN] = {ACTION_OPEN_SPEED_RUN, N_("Speed run")},
    [ITEM_RACES] = {ACTION_OPEN_RACES, N_("Races")},
    [ITEM_LEADERS] = {ACTION_OPEN_LEADERS, N_("Leaderboards")},
    [ITEM_NAME] = {ACTION_RENAME, N_("Your name")},
    [ITEM_SSH_KEYS] = {ACTION_ADD_SSH_KEY, N_("Add an SSH key")},
    /* Each catalogue has the name of the other language here. */
    [ITEM_LANGUAGE] = {ACTION_OTHER_LANGUAGE, N_("中文")},
};

struct home {
    struct screen screen;
    enum item selected;
    /* An id of 0 means that there is none. */
    struct game_summary unfinished, arcade_run;
    int streak;
    struct player_summary player; /* on a host */
};

static bool is_offered(const struct home *home, enum item item)
{
    if (item == ITEM_LANGUAGE && !look_has_hanzi(home->screen.display->canvas.look))
        return false;
    return item == ITEM_CONTINUE ? home->unfinished.id != 0
                                 : item < ITEM_RACES || app_is_hosted(home->screen.app);
}

static const char *status_of(const struct home *home, char buffer[LINE_BYTES])
{
    char board[LINE_BYTES];
    char time[TIME_BYTES];
    const struct game_summary *game = &home->unfinished;
    if (home->selected == ITEM_CONTINUE && game->rules.mode->clock == CLOCK_NONE)
        return name_board(buffer, LINE_BYTES, &game->rules);
    if (home->selected == ITEM_CONTINUE)
        return text_format(buffer, LINE_BYTES, _("%s, at move %d and %s"),
                           name_board(board, sizeof board, &game->rules), game->moves,
                           format_time(time, game->clock, false));
    if (home->selected == ITEM_DAILY_LINK || home->selected == ITEM_DAILY_SLIDE)
        return text_format(buffer, LINE_BYTES,
                           _("Today's board, the same for everyone. Your streak: %d"),
                           home->streak);
    if (home->selected == ITEM_RIDDLES)
        return _("Sixty small boards with no clock, where the obvious pair loses.");
    if (home->selected == ITEM_SSH_KEYS)
        return _("Have your name and your games on another computer too.");
    if (home->selected == ITEM_ARCADE && home->arcade_run.id)
        return text_format(buffer, LINE_BYTES, _("Go on with your run. Its score is %d."),
                           home->arcade_run.score);
    if (home->selected == ITEM_ARCADE)
        return _("Eleven stages of Link-Up against the clock.");
    return home->player.name[0]
               ? text_format(buffer, LINE_BYTES, _("Playing as %s"), home->player.name)
               : NULL;
}

static void draw_card(const struct home *home, struct canvas *canvas, struct rect card,
                      enum item item)
{
    bool selected = home->selected == item;
    struct rect inside = {card.x + 1, card.y + 1, card.width - 2, card.height - 2};
    char title[LINE_BYTES];
    char key[KEY_NAME_BYTES];
    if (item == ITEM_LINK)
        draw_link_artwork(home->screen.display, inside);
    else
        draw_slide_artwork(canvas, inside);
    draw_frame(canvas, card, selected, plain(selected ? GOLD : RULE));
    text_format(title, sizeof title, " %s %s %s ", selected ? "▸" : "",
                key_name(key, items[item].action), _(items[item].label));
    draw_centred(canvas, card, card.height - 1, title + !selected,
                 selected ? filled(SOOT, GOLD) : bold(CHALK));
    canvas_add_hotspot(canvas, card, ACTION_CLICK, (int)item);
}

static void draw_menu(const struct home *home, struct canvas *canvas, struct rect area,
                      enum item first, int columns)
{
    int shown = 0;
    char key[KEY_NAME_BYTES];
    for (enum item item = first; item < ITEM_COUNT; item++) {
        if (!is_offered(home, item))
            continue;
        int width = area.width / columns;
        struct rect button = {area.x + shown % columns * width, area.y + shown / columns, width - 1,
                              1};
        draw_button(canvas, button, key_name(key, items[item].action), _(items[item].label),
                    home->selected == item, (int)item);
        shown++;
    }
}

static void draw_roomy(const struct home *home, struct canvas *canvas, struct rect area,
                       int menu_rows)
{
    bool is_large = area.height >= 38 && area.width >= 104;
    int logo_height = is_large ? 2 * LOGO_HEIGHT : LOGO_HEIGHT;
    int card_width = is_large ? 50 : MENU_COLUMNS * MENU_WIDTH / 2 - 1;
    int card_height = is_large ? 14 : LEAST_CARD_HEIGHT;
    int gap = clamp_int((area.height - logo_height - 1 - card_height - menu_rows) / 3, 0, 2);
    struct rect all =
        rect_centred(area, 2 * card_width + 2, logo_height + 1 + card_height + menu_rows + 2 * gap);
    draw_logo(canvas, (struct rect){all.x, all.y, all.width, logo_height});
    const char *motto = _("Two tile puzzles, and a solver to watch");
    char line[LINE_BYTES];
    text_format(line, sizeof line, "%s%s",
                canvas->look.repertoire == REPERTOIRE_FULL ? "连拼 · " : "", motto);
    draw_centred(canvas, all, logo_height, line, plain(QUIET));
    int y = all.y + logo_height + 1 + gap;
    draw_card(home, canvas, (struct rect){all.x, y, card_width, card_height}, ITEM_LINK);
    draw_card(home, canvas, (struct rect){all.x + card_width + 2, y, card_width, card_height},
              ITEM_SLIDE);
    draw_menu(home, canvas,
              rect_centred((struct rect){all.x, y + card_height + gap, all.width, menu_rows},
                           MENU_COLUMNS * MENU_WIDTH, menu_rows),
              ITEM_SLIDE + 1, MENU_COLUMNS);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), HINT(PICK), {0}};
    struct home *home = (struct home *)screen;
    char status[LINE_BYTES];
    int count = 0;
    for (enum item item = 0; item < ITEM_COUNT; item++)
        count += is_offered(home, item);
    int menu_rows = (count - PUZZLE_COUNT + MENU_COLUMNS - 1) / MENU_COLUMNS;
    struct rect area = {0, 0, canvas->width, canvas->height - 2};
    if (area.width >= MENU_COLUMNS * MENU_WIDTH &&
        area.height >= LOGO_HEIGHT + 1 + LEAST_CARD_HEIGHT + menu_rows) {
        draw_roomy(home, canvas, area, menu_rows);
    } else if (canvas_require(canvas, MENU_WIDTH + 6, count + 3)) {
        draw_top_line(canvas, "lianpin", NULL, "");
        draw_menu(home, canvas, rect_centred(body_of(canvas), MENU_WIDTH, count), ITEM_LINK, 1);
    }
    draw_bottom_lines(screen->display, hints, status_of(home, status));
}

static bool rename_player(struct app *app, const char *name)
{
    const char *refusal = name_change(&app->services.store, name, false);
    if (refusal)
        say(&app->display, TONE_BAD, "%s", _(refusal));
    return !refusal;
}

static void choose(struct home *home, enum item item)
{
    struct app *app = home->screen.app;
    home->selected = item;
    switch (item) {
    case ITEM_LINK:
    case ITEM_SLIDE:
        levels_open(app, item == ITEM_LINK ? PUZZLE_LINK : PUZZLE_SLIDE);
        break;
    case ITEM_CONTINUE:
        play_stored(app, home->unfinished.id);
        break;
    case ITEM_DAILY_LINK:
    case ITEM_DAILY_SLIDE:
        daily_open(app, item == ITEM_DAILY_LINK ? PUZZLE_LINK : PUZZLE_SLIDE);
        break;
    case ITEM_LEARN_LINK:
    case ITEM_LEARN_SLIDE:
        play_lesson(app, item == ITEM_LEARN_LINK ? PUZZLE_LINK : PUZZLE_SLIDE);
        break;
    case ITEM_PRACTICE:
        stages_open(app);
        break;
    case ITEM_RIDDLES:
        riddles_open(app);
        break;
    case ITEM_SPEED_RUN:
        speed_run_open(app, rules_for_level(PUZZLE_SLIDE, DEFAULT_LEVEL));
        break;
    case ITEM_RACES:
        lobby_open(app);
        break;
    case ITEM_LEADERS:
        leaders_open(app);
        break;
    case ITEM_NAME:
        prompt_open(
            app,
            (struct question){N_("Your name"),
                              N_("Other players see this name in races and on leaderboards."),
                              NAME_WIDTH, rename_player},
            home->player.name);
        break;
    case ITEM_SSH_KEYS:
        ssh_keys_open(app);
        break;
    case ITEM_LANGUAGE:
        app_change_setting(app, SETTING_LANGUAGE,
                           language_is_chinese() ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE);
        break;
    case ITEM_PROGRESS:
        progress_open(app);
        break;
    case ITEM_GAMES:
        games_open(app);
        break;
    case ITEM_ARCADE:
        if (home->arcade_run.id)
            play_stored(app, home->arcade_run.id);
        else
            play_new(app, arcade_rules());
        break;
    default:
        preferences_open(app);
    }
}

static void act(struct screen *screen, struct command command)
{
    struct home *home = (struct home *)screen;
    for (enum item item = 0; item < ITEM_COUNT; item++)
        if (command.action == items[item].action && is_offered(home, item))
            choose(home, item);
    if (command.action == ACTION_HELP)
        help_open_for_game(screen->app,
                           home->selected == ITEM_ARCADE ? &arcade_mode : &free_play_mode,
                           home->selected == ITEM_SLIDE ? PUZZLE_SLIDE : PUZZLE_LINK);
    else if (is_arrow(command.action))
        home->selected =
            (enum item)neighbour_of(&screen->display->canvas, (int)home->selected, command.action);
    else if (command.action == ACTION_PICK || command.action == ACTION_CLICK)
        choose(home, command.action == ACTION_CLICK ? (enum item)command.index : home->selected);
}

static void look_up(struct screen *screen)
{
    struct home *home = (struct home *)screen;
    struct store *store = &screen->app->services.store;
    history_find(store, game_to_resume(store), &home->unfinished);
    history_find(store, history_last_begun(store, arcade_mode.game_name), &home->arcade_run);
    players_find(store, store->player, &home->player);
    home->streak = history_streak(store, day_of(app_calendar(screen->app)));
    if (!is_offered(home, home->selected))
        home->selected = ITEM_LINK;
}

void home_open(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .surface = look_up, .keys = KEYS_OF_HOME};
    app_open(app, &type, sizeof(struct home));
}
