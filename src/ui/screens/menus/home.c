/* The home screen: a card for each game, and a menu below them. */
#include "ui/screens/menus/menus.h"

#include "base/numbers.h"
#include "core/modes/modes.h"
#include "play/opening.h"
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
    ITEM_PROGRESS,
    ITEM_SETTINGS,
    /* On a host */
    ITEM_PLAYERS,
    ITEM_LANGUAGE,
    ITEM_COUNT,
};

enum {
    ROOMY_WIDTH = 72,
    LEAST_PADDING = 4, /* an entry's width beyond its key and its label */
    MOST_PADDING = 7,
    MENU_WIDTH = 24,
    LEAST_CARD_HEIGHT = 10
};

static const struct {
    enum action action;
    const char *label, *explanation;
} items[ITEM_COUNT] = {
    [ITEM_LINK] = {ACTION_ENTRY_1, N_("Link-Up"),
                   N_("Clear pairs: levels, a daily board, riddles, races and an arcade.")},
    [ITEM_SLIDE] = {ACTION_ENTRY_1 + 1, N_("Sliding puzzle"),
                    N_("Restore a picture: levels, a daily board, races and speed runs.")},
    [ITEM_CONTINUE] = {ACTION_CONTINUE, N_("Continue"), NULL},
    [ITEM_PROGRESS] = {ACTION_ENTRY_1 + 2, N_("Progress"),
                       N_("Your wins and best times, and every game that you have played.")},
    [ITEM_SETTINGS] = {ACTION_ENTRY_1 + 3, N_("Settings"), NULL},
    [ITEM_PLAYERS] = {ACTION_ENTRY_1 + 4, N_("Other players"),
                      N_("Races, games to watch, leaderboards, and your name here.")},
    /* Each catalogue has the name of the other language here. */
    [ITEM_LANGUAGE] = {ACTION_OTHER_LANGUAGE, N_("中文"), NULL},
};

struct home {
    struct screen screen;
    enum item selected;
    struct game_summary unfinished; /* with an id of 0 there is none */
    struct player_summary player;   /* on a host */
};

static bool is_offered(const struct home *home, enum item item)
{
    if (item == ITEM_LANGUAGE && !look_has_hanzi(home->screen.display->canvas.look))
        return false;
    return item == ITEM_CONTINUE ? home->unfinished.id != 0
                                 : item < ITEM_PLAYERS || app_is_hosted(home->screen.app);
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
    return items[home->selected].explanation ? _(items[home->selected].explanation) : NULL;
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

static int count_offered(const struct home *home, enum item first)
{
    int count = 0;
    for (enum item item = first; item < ITEM_COUNT; item++)
        count += is_offered(home, item);
    return count;
}

/* In one row, or else in one column. */
static void draw_menu(const struct home *home, struct canvas *canvas, struct rect area,
                      enum item first)
{
    bool is_row = area.height == 1;
    int words = 0;
    char key[KEY_NAME_BYTES];
    for (enum item item = first; item < ITEM_COUNT; item++)
        if (is_offered(home, item))
            words +=
                text_width(key_name(key, items[item].action)) + text_width(_(items[item].label));
    int count = count_offered(home, first);
    int padding = clamp_int((area.width - words) / count, LEAST_PADDING, MOST_PADDING);
    struct rect button = {area.x + is_row * (area.width - words - count * padding) / 2, area.y,
                          area.width, 1};
    for (enum item item = first; item < ITEM_COUNT; item++) {
        if (!is_offered(home, item))
            continue;
        key_name(key, items[item].action);
        if (is_row)
            button.width = text_width(key) + text_width(_(items[item].label)) + padding;
        draw_button(canvas, button, key, _(items[item].label), home->selected == item, (int)item);
        button.x += is_row * button.width;
        button.y += !is_row;
    }
}

static void draw_roomy(const struct home *home, struct canvas *canvas, struct rect area)
{
    bool is_large = area.height >= 38 && area.width >= 104;
    int logo_height = is_large ? 2 * LOGO_HEIGHT : LOGO_HEIGHT;
    int card_width = is_large ? 50 : ROOMY_WIDTH / 2 - 1;
    int card_height = is_large ? 14 : LEAST_CARD_HEIGHT;
    int gap = clamp_int((area.height - logo_height - 1 - card_height - 1) / 3, 0, 2);
    struct rect all =
        rect_centred(area, 2 * card_width + 2, logo_height + 1 + card_height + 1 + 2 * gap);
    draw_logo(canvas, (struct rect){all.x, all.y, all.width, logo_height});
    char line[LINE_BYTES];
    char playing_as[LINE_BYTES];
    text_format(playing_as, sizeof playing_as, _("Playing as %s"), home->player.name);
    text_format(line, sizeof line, "%s%s",
                canvas->look.repertoire == REPERTOIRE_FULL ? "连拼 · " : "",
                home->player.name[0] ? playing_as : _("Two tile puzzles, and a solver to watch"));
    draw_centred(canvas, all, logo_height, line, plain(QUIET));
    int y = all.y + logo_height + 1 + gap;
    draw_card(home, canvas, (struct rect){all.x, y, card_width, card_height}, ITEM_LINK);
    draw_card(home, canvas, (struct rect){all.x + card_width + 2, y, card_width, card_height},
              ITEM_SLIDE);
    draw_menu(home, canvas, (struct rect){all.x, y + card_height + gap, all.width, 1},
              ITEM_CONTINUE);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), HINT(PICK), {0}};
    struct home *home = (struct home *)screen;
    char status[LINE_BYTES];
    int count = count_offered(home, ITEM_LINK);
    struct rect area = {0, 0, canvas->width, canvas->height - 2};
    if (area.width >= ROOMY_WIDTH && area.height >= LOGO_HEIGHT + LEAST_CARD_HEIGHT + 2) {
        draw_roomy(home, canvas, area);
    } else if (canvas_require(canvas, MENU_WIDTH + 6, count + 3)) {
        draw_top_line(canvas, "lianpin", NULL, "");
        draw_menu(home, canvas, rect_centred(body_of(canvas), MENU_WIDTH, count), ITEM_LINK);
    }
    draw_bottom_lines(screen->display, hints, status_of(home, status));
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
    case ITEM_PLAYERS:
        players_open(app);
        break;
    case ITEM_LANGUAGE:
        app_change_setting(app, SETTING_LANGUAGE,
                           language_is_chinese() ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE);
        break;
    case ITEM_PROGRESS:
        progress_open(app);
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
        help_open_for_game(screen->app, &free_play_mode,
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
    players_find(store, store->player, &home->player);
    if (!is_offered(home, home->selected))
        home->selected = ITEM_LINK;
}

void home_open(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .surface = look_up, .keys = KEYS_OF_MENUS};
    app_open(app, &type, sizeof(struct home));
}
