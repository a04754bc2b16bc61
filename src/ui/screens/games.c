/* The player's games, to go on with or to watch. */
#include "ui/screens/screens.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/list.h"
#include "ui/names.h"
#include "ui/play/open.h"

enum {
    WIDTH = 78,
    MOST_ROWS = 60
};

struct games {
    struct screen screen;
    struct list list;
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
    const char *cells[] = {date_format(date, day_of(game->touched)),
                           name_board(name, sizeof name, &game->rules),
                           status,
                           text_format(moves, sizeof moves, "%d", game->moves),
                           format_time(time, game->clock, false),
                           game->ranked && game->over ? "★" : ""};
    draw_cells(canvas, row, columns, cells, COUNT_OF(cells),
               list_pen(&games->list, index, game->over ? TONE_PLAIN : TONE_GOOD));
}

static bool find_selected(const struct games *games, struct game_summary *game)
{
    return history_list(&games->screen.app->store, 0, games->list.selected, game, 1) == 1;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint finished[] = {HINT(UP), {ACTION_PICK, N_("watch")}, HINT(REVIEW), {0}};
    static const struct hint unfinished[] = {HINT(UP), {ACTION_PICK, N_("go on")}, {0}};
    struct games *games = (struct games *)screen;
    struct store *store = &screen->app->store;
    if (!canvas_require(canvas, WIDTH, 10))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, min_int(canvas->height - 4, MOST_ROWS));
    const char *titles[] = {_("Played"), _("Game"), _("Result"),
                            _("Moves"),  _("Time"), _("Ranked")};
    draw_cells(canvas, (struct rect){area.x + 2, area.y + 1, area.width, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    area.y += 2;
    area.height -= 2;
    games->list.count = history_count(store);
    list_lay_out(&games->list, canvas, area);
    struct game_summary page[MOST_ROWS];
    int count = history_list(store, 0, games->list.first, page, area.height);
    const struct hint *hints = finished;
    for (int i = 0, index = games->list.first; i < count; i++, index++) {
        draw_game(games, canvas, list_draw_row(&games->list, canvas, area, index), index, &page[i]);
        hints = index == games->list.selected && !page[i].over ? unfinished : hints;
    }
    if (count <= 0)
        draw_centred(canvas, area, area.height / 2 - 1, _("No games yet."), plain(QUIET));
    draw_top_line(canvas, _("Your games"), NULL, "");
    draw_bottom_lines(screen->app, count > 0 ? hints : NULL, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct games *games = (struct games *)screen;
    struct game_summary game;
    bool reviews = command.action == ACTION_REVIEW;
    screen->closed = command.action == ACTION_BACK;
    if ((!list_act(&games->list, command) && !reviews) || !find_selected(games, &game))
        return;
    if (reviews && game.status == GAME_PLAYING)
        app_say(screen->app, TONE_PLAIN, "%s", _("The review comes after the game."));
    else if (game.over || reviews)
        watch_stored(screen->app, game.id, reviews);
    else
        play_stored(screen->app, game.id);
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct games *)screen)->list, input);
}

void games_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .intercept = intercept};
    app_open(app, &type, sizeof(struct games));
}
