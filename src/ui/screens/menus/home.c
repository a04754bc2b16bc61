/* The home screen: a card for each game, and a menu below them. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "core/modes/modes.h"
#include "system/language.h"
#include "ui/board/link_line.h"
#include "ui/board/link_tile.h"
#include "ui/board/link_view.h"
#include "ui/board/slide_tile.h"
#include "ui/screens/game/game.h"
#include "ui/screens/host/host.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/emblem.h"
#include "ui/widgets/names.h"

#include <string.h>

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
    LOGO_HEIGHT = 4,
    PAINTED_LOGO_HEIGHT = 6,
    ROOMY_WIDTH = 74,
    LEAST_PADDING = 4, /* an entry's width beyond its key and its label */
    MOST_PADDING = 7,
    MENU_WIDTH = 24,
    LEAST_CARD_HEIGHT = 10
};

static const struct {
    enum action action;
    const char *label, *explanation; /* the explanation may be NULL */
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
    int selected;
    struct game_summary unfinished; /* with an id of 0 there is none */
    struct player_summary player;   /* on a host */
};

static bool is_offered(const struct home *home, enum item item)
{
    bool is_hosted = app_is_hosted(home->screen.app);
    switch (item) {
    case ITEM_CONTINUE:
        return home->unfinished.id != 0;
    case ITEM_PLAYERS:
        return is_hosted;
    case ITEM_LANGUAGE:
        return is_hosted && look_has_hanzi(home->screen.display->canvas.look);
    default:
        return true;
    }
}

static void list_buttons(const struct home *home, enum item first, struct buttons *buttons)
{
    for (enum item item = first; item < ITEM_COUNT; item++)
        if (is_offered(home, item))
            buttons_add(buttons, (struct button){(int)item, _(items[item].label),
                                                 .key = items[item].action});
}

static const char *status_of(const struct home *home, char buffer[LINE_BYTES])
{
    char board[LINE_BYTES];
    char time[TIME_BYTES];
    const struct game_summary *game = &home->unfinished;
    if (home->selected == ITEM_CONTINUE && !mode_has_clock(game->rules.mode))
        return name_board(buffer, LINE_BYTES, &game->rules);
    if (home->selected == ITEM_CONTINUE)
        return text_format(buffer, LINE_BYTES, _("%s, at move %d and %s"),
                           name_board(board, sizeof board, &game->rules), game->moves,
                           format_time(time, game->clock, false));
    if (!items[home->selected].explanation)
        return NULL;
    return _(items[home->selected].explanation);
}

static const char *const plain_logo[LOGO_HEIGHT] = {
    "|  o   _    _    _   o   _ ",
    "|  |   _|  | |  | |  |  | |",
    "|_ |  |_|  | |  |_|  |  | |",
    "                |          ",
};

static void draw_logo(struct canvas *canvas, struct rect area)
{
    if (look_has_half_blocks(canvas->look) && area.height >= PAINTED_LOGO_HEIGHT) {
        draw_emblem(canvas, rect_centred(area, 2 * LOGO_ASPECT * area.height, area.height),
                    (struct shown_emblem){.emblem = EMBLEM_LOGO});
        return;
    }
    area = rect_centred(area, area.width, LOGO_HEIGHT);
    for (int row = 0; row < LOGO_HEIGHT; row++)
        draw_centred(canvas, area, row, plain_logo[row], bold(GOLD));
}

/* Painted faces need more room than characters, so fewer of them show. */
static const struct link_sample {
    const char *rows[3];
    int height;
    struct link_path path;
} painted_sample = {{"A..D", "FBAE"}, 2, {{{1, 1}, {1, 3}, {2, 3}}, 3}},
  glyph_sample = {{"ABC.DE", "FGD.FB", "ECGAHH"}, 3, {{{1, 1}, {0, 1}, {0, 4}, {3, 4}}, 4}};

/* The tiles are of the set that the first level has in this window. */
static void draw_link_artwork(struct display *display, struct rect area)
{
    struct canvas *canvas = &display->canvas;
    struct rules level = rules_for_level(PUZZLE_LINK, 1);
    struct link_board board = link_empty_board(level.width, level.height);
    enum tile_set set = tile_set_wanted(display, &board);
    bool is_painted = tile_set_is_painted(link_view_layout(display, &board, body_of(canvas)).set);
    const struct link_sample *sample = is_painted ? &painted_sample : &glyph_sample;
    board = link_empty_board((int)strlen(sample->rows[0]), sample->height);
    for (int row = 0; row < board.height; row++)
        for (int column = 0; column < board.width; column++)
            if (sample->rows[row][column] != '.')
                link_put(&board, cell_at(row + 1, column + 1), sample->rows[row][column] - 'A' + 1);
    /* Only the line round the characters needs the ring, and only at the top. */
    if (is_painted)
        area = rect_centred(area, area.width + 2 * RING_WIDTH, area.height + 2 * RING_HEIGHT);
    else
        area.height += RING_HEIGHT;
    struct link_layout layout = link_lay_out(&board, set, canvas->look, area);
    draw_link_line(canvas, &layout, &sample->path, true);
    struct cell cells[LINK_MAX_TILES];
    for (int i = link_list_tiles(&board, cells) - 1; i >= 0; i--)
        draw_link_tile(canvas, layout.set, link_cell_rect(&layout, cells[i]),
                       (struct link_tile){.kind = link_kind_at(&board, cells[i])});
}

static void draw_slide_artwork(struct canvas *canvas, struct rect area)
{
    static const struct slide_board board = {{1, 2, 3, 4, 5, 6, 7, 0}, 4, 2, 7};
    const struct pieces pieces = {
        .artwork.scene = &scenes[0], .columns = board.width, .rows = board.height};
    int height = min_int(area.height / board.height, area.width / board.width / 2);
    int width = 2 * height;
    area = rect_centred(area, width * board.width - 1, height * board.height);
    for (int cell = 0; cell < board.black_index; cell++) {
        struct slide_tile tile =
            slide_tile_on((struct rect){area.x + cell % board.width * width,
                                        area.y + cell / board.width * height, width, height},
                          cell + 1);
        if (cell == board.black_index - 1)
            tile.shift_x = 50;
        if (look_has_pictures(canvas->look))
            draw_picture_tile(canvas, &pieces, tile);
        else
            draw_number_tile(canvas, &board, tile);
    }
}

static void draw_card(const struct home *home, struct canvas *canvas, struct rect card,
                      enum item item)
{
    bool is_selected = home->selected == (int)item;
    struct rect inside = {card.x + 1, card.y + 1, card.width - 2, card.height - 2};
    char title[LINE_BYTES];
    char key[KEY_NAME_BYTES];
    if (item == ITEM_LINK)
        draw_link_artwork(home->screen.display, inside);
    else
        draw_slide_artwork(canvas, inside);
    draw_card_frame(canvas, card, is_selected);
    text_format(title, sizeof title, "%s %s %s ", is_selected ? " ▸" : "",
                key_name(key, items[item].action), _(items[item].label));
    draw_centred(canvas, card, card.height - 1, title, pen_if_selected(is_selected, bold(CHALK)));
    canvas_add_hotspot(canvas, card, ACTION_CLICK, (int)item);
}

static void draw_row_of_buttons(const struct home *home, struct canvas *canvas, struct rect row)
{
    struct buttons buttons = {0};
    int words = 0;
    list_buttons(home, ITEM_CONTINUE, &buttons);
    for (int i = 0; i < buttons.count; i++)
        words += text_width(buttons.rows[i].tag) + text_width(buttons.rows[i].label);
    int padding = clamp_int((row.width - words) / buttons.count, LEAST_PADDING, MOST_PADDING);
    row = rect_centred(row, words + buttons.count * padding, 1);
    for (int i = 0; i < buttons.count; i++) {
        const struct button_row *button = &buttons.rows[i];
        row.width = text_width(button->tag) + text_width(button->label) + padding;
        draw_button(canvas, row, button->tag, button->label, button->id == home->selected,
                    button->id);
        row.x += row.width;
    }
}

static const char *subtitle_of(const struct home *home, char buffer[LINE_BYTES])
{
    bool has_hanzi = home->screen.display->canvas.look.repertoire == REPERTOIRE_FULL;
    char playing_as[LINE_BYTES] = "";
    if (home->player.name[0])
        text_format(playing_as, sizeof playing_as, _("Playing as %s"), home->player.name);
    return text_format(buffer, LINE_BYTES, "%s%s", has_hanzi ? "连拼 · " : "",
                       text_or(playing_as, _("Two tile puzzles, and a solver to watch")));
}

static void draw_roomy(const struct home *home, struct canvas *canvas, struct rect area)
{
    int logo_height =
        clamp_int(area.height - LEAST_CARD_HEIGHT - 2, LOGO_HEIGHT, PAINTED_LOGO_HEIGHT);
    struct rect card = {0, 0, ROOMY_WIDTH / 2 - 1, LEAST_CARD_HEIGHT};
    if (area.height >= 38 && area.width >= 108) {
        logo_height = 2 * PAINTED_LOGO_HEIGHT;
        card = (struct rect){0, 0, 52, 14};
    }
    int gap = clamp_int((area.height - logo_height - 1 - card.height - 1) / 3, 0, 2);
    struct rect all =
        rect_centred(area, 2 * card.width + 2, logo_height + 1 + card.height + 1 + 2 * gap);
    draw_logo(canvas, (struct rect){all.x, all.y, all.width, logo_height});
    char line[LINE_BYTES];
    draw_centred(canvas, all, logo_height, subtitle_of(home, line), plain(QUIET));
    card.x = all.x;
    card.y = all.y + logo_height + 1 + gap;
    draw_card(home, canvas, card, ITEM_LINK);
    card.x += card.width + 2;
    draw_card(home, canvas, card, ITEM_SLIDE);
    draw_row_of_buttons(home, canvas,
                        (struct rect){all.x, card.y + card.height + gap, all.width, 1});
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct buttons buttons = {0};
    (void)canvas;
    list_buttons((struct home *)screen, ITEM_LINK, &buttons);
    screen->least_window = (struct extent){MENU_WIDTH + 6, buttons.height + 3};
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct home *home = (const struct home *)screen;
    char status[LINE_BYTES];
    struct rect area = {0, 0, canvas->width, canvas->height - 2};
    if (area.width >= ROOMY_WIDTH && area.height >= LOGO_HEIGHT + LEAST_CARD_HEIGHT + 2) {
        draw_roomy(home, canvas, area);
    } else {
        struct buttons buttons = {0};
        list_buttons(home, ITEM_LINK, &buttons);
        draw_top_line(canvas, "lianpin", NULL, "");
        draw_buttons(canvas, rect_centred(body_of(canvas), MENU_WIDTH, buttons.height), &buttons,
                     home->selected);
    }
    draw_bottom_lines(screen->display, menu_hints, status_of(home, status));
}

bool go_on_with(struct app *app, int64_t id)
{
    int64_t room = room_of_game(&app->services.store, id);
    if (room)
        return show_room(app, room);
    return show_game(app, (struct game_request){FROM_STORE, .id = id});
}

static void choose(const struct home *home)
{
    struct app *app = home->screen.app;
    switch (home->selected) {
    case ITEM_LINK:
        show_levels(app, PUZZLE_LINK);
        break;
    case ITEM_SLIDE:
        show_levels(app, PUZZLE_SLIDE);
        break;
    case ITEM_CONTINUE:
        go_on_with(app, home->unfinished.id);
        break;
    case ITEM_PLAYERS:
        show_players(app);
        break;
    case ITEM_LANGUAGE:
        app_change_setting(app, SETTING_LANGUAGE,
                           language_is_chinese() ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE);
        break;
    case ITEM_PROGRESS:
        show_first_page(app);
        break;
    default:
        show_settings(app);
    }
}

static void act(struct screen *screen, struct command command)
{
    struct home *home = (struct home *)screen;
    struct buttons buttons = {0};
    if (command.action == ACTION_HELP) {
        show_game_help(screen->app, &free_play_mode,
                       home->selected == ITEM_SLIDE ? PUZZLE_SLIDE : PUZZLE_LINK);
        return;
    }
    if (is_arrow(command.action)) {
        home->selected = neighbour_of(&screen->display->canvas, home->selected, command.action);
        return;
    }
    list_buttons(home, ITEM_LINK, &buttons);
    struct choice choice = buttons_act(&buttons, &home->selected, command);
    if (choice.is_chosen)
        choose(home);
}

static void look_up(struct screen *screen)
{
    struct home *home = (struct home *)screen;
    struct store *store = &screen->app->services.store;
    history_find(store, game_to_resume(store), &home->unfinished);
    players_find(store, store->player, &home->player);
    if (!is_offered(home, (enum item)home->selected))
        home->selected = ITEM_LINK;
}

void show_home(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .lay_out = lay_out, .act = act, .surface = look_up, .keys = KEYS_OF_MENUS};
    app_open(app, &type, sizeof(struct home));
}
