/* The player's games, to go on with, to watch or to delete. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "play/deleting.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/screens/menus/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/names.h"

enum {
    WIDTH = 78,
    MOST_ROWS = 60,
};

struct games {
    struct screen screen;
    struct list list;
    /* Enough on both sides of the selection for wherever the list has scrolled to. */
    struct game_summary loaded[2 * MOST_ROWS];
    int first_loaded, loaded_count;
    int64_t doomed; /* the game for which the key to delete has been pressed once */
};

static const int columns[] = {0, 12, 36, 48, 56, 66, WIDTH - 5};

static void draw_game(const struct games *games, struct canvas *canvas, struct rect row, int index,
                      const struct game_summary *game)
{
    char date[DATE_BYTES];
    char name[LINE_BYTES];
    char moves[TIME_BYTES];
    char time[TIME_BYTES];
    const char *status = game->status == GAME_WON ? _("won")
                         : game->over             ? _("over")
                                                  : _("unfinished");
    const char *cells[] = {
        date_format(date, day_of(game->touched)),
        name_board(name, sizeof name, &game->rules),
        status,
        text_format(moves, sizeof moves, "%d", game->moves),
        game->rules.mode->clock == CLOCK_NONE ? "-" : format_time(time, game->clock, false),
        game->ranked && game->over ? "★" : ""};
    draw_cells(canvas, row, columns, cells, COUNT_OF(cells),
               list_pen(&games->list, index, game->over ? TONE_PLAIN : TONE_GOOD));
}

/* NULL if the game has gone meanwhile. */
static const struct game_summary *game_at(const struct games *games, int index)
{
    index -= games->first_loaded;
    return index >= 0 && index < games->loaded_count ? &games->loaded[index] : NULL;
}

static void load_round_selection(struct games *games)
{
    games->first_loaded = max_int(0, games->list.selected - MOST_ROWS);
    games->loaded_count =
        history_list_begun(&games->screen.app->services.store, games->first_loaded, games->loaded,
                           COUNT_OF(games->loaded));
}

static void look_up(struct screen *screen)
{
    struct games *games = (struct games *)screen;
    games->list.count = history_count_begun(&screen->app->services.store);
    games->list.selected = max_int(0, min_int(games->list.selected, games->list.count - 1));
    load_round_selection(games);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint finished[] = {
        {ACTION_NEXT, N_("progress")}, {ACTION_PICK, N_("watch")}, HINT(REVIEW), HINT(DELETE), {0}};
    static const struct hint unfinished[] = {
        {ACTION_NEXT, N_("progress")}, {ACTION_PICK, N_("go on")}, HINT(DELETE), {0}};
    static const struct hint none[] = {{ACTION_NEXT, N_("progress")}, {0}};
    struct games *games = (struct games *)screen;
    if (!canvas_require(canvas, WIDTH, 10))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, min_int(canvas->height - 4, MOST_ROWS));
    const char *titles[] = {_("Played"), _("Game"), _("Result"),
                            _("Moves"),  _("Time"), _("Ranked")};
    draw_cells(canvas, (struct rect){area.x + 2, area.y + 1, area.width, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    area.y += 2;
    area.height -= 2;
    list_lay_out(&games->list, canvas, area);
    for (int i = games->list.first; i < list_end(&games->list) && game_at(games, i); i++)
        draw_game(games, canvas, list_draw_row(&games->list, canvas, area, i), i,
                  game_at(games, i));
    const struct game_summary *selected = game_at(games, games->list.selected);
    if (!selected)
        draw_centred(canvas, area, area.height / 2 - 1, _("No games yet."), plain(QUIET));
    pages_draw_tabs(canvas, PAGE_GAMES, "");
    draw_bottom_lines(screen->display,
                      !selected        ? none
                      : selected->over ? finished
                                       : unfinished,
                      NULL);
}

static void delete_selected(struct games *games)
{
    struct app *app = games->screen.app;
    const struct game_summary *game = game_at(games, games->list.selected);
    if (!game)
        return;
    if (games->doomed != game->id) {
        games->doomed = game->id;
        say_with_keys(&app->display, TONE_BRIGHT,
                      _("Press {delete} again to delete this game for good."));
        return;
    }
    const char *refusal = delete_own_game(&app->services, game, app->display.now);
    say(&app->display, refusal ? TONE_BAD : TONE_PLAIN, "%s", refusal ? _(refusal) : _("Deleted."));
    games->doomed = 0;
    look_up(&games->screen);
}

static void act(struct screen *screen, struct command command)
{
    struct games *games = (struct games *)screen;
    bool reviews = command.action == ACTION_REVIEW;
    if (command.action == ACTION_DELETE) {
        delete_selected(games);
        return;
    }
    bool declines = games->doomed && command.action == ACTION_BACK;
    games->doomed = 0;
    if (declines || pages_turn(screen, PAGE_GAMES, command))
        return;
    screen->closed = command.action == ACTION_BACK;
    bool opens = list_act(&games->list, command) || reviews;
    load_round_selection(games);
    const struct game_summary *game = game_at(games, games->list.selected);
    if (!opens || !game)
        return;
    if (reviews && game->status == GAME_PLAYING)
        say(screen->display, TONE_PLAIN, "%s", _("The review comes after the game."));
    else if (game->over || reviews)
        watch_stored(screen->app, game->id, reviews);
    else
        play_stored(screen->app, game->id);
}

static bool intercept(struct screen *screen, struct input input)
{
    struct games *games = (struct games *)screen;
    bool scrolled = list_scroll(&games->list, input);
    if (scrolled)
        load_round_selection(games);
    return scrolled;
}

void games_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .intercept = intercept,
                                            .surface = look_up,
                                            .keys = KEYS_OF_MENUS};
    app_open(app, &type, sizeof(struct games));
}
