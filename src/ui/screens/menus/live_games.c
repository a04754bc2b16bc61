/* Who is playing what on a host, to choose a game to watch. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "play/spectator.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/widgets/list.h"
#include "ui/widgets/names.h"

enum {
    WIDTH = 66,
    MOST_GAMES = 200,
    REFRESH_MS = 1000,
};

struct live_games {
    struct screen screen;
    struct live_game games[MOST_GAMES];
    struct list list;
    int64_t refresh_at;
};

static const int columns[] = {0, 19, 42, 50, WIDTH - 5};

static void draw_game(const struct live_games *self, struct canvas *canvas, struct rect row,
                      int index)
{
    const struct live_game *live = &self->games[index];
    char board[LINE_BYTES];
    char moves[TIME_BYTES];
    const char *cells[] = {live->name, name_board(board, sizeof board, &live->game.rules),
                           text_format(moves, sizeof moves, "%d", live->game.moves),
                           live->is_spoiler                ? _("not shown")
                           : live->game.status == GAME_WON ? _("won")
                                                           : ""};
    draw_cells(canvas, row, columns, cells, COUNT_OF(cells),
               list_pen(&self->list, index, live->is_spoiler ? TONE_QUIET : TONE_PLAIN));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("watch")}, {0}};
    struct live_games *self = (struct live_games *)screen;
    if (!canvas_require(canvas, WIDTH, 10))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, canvas->height - 5);
    const char *titles[] = {_("Player"), _("Game"), _("Moves")};
    draw_cells(canvas, (struct rect){area.x + 2, area.y, WIDTH, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    area.y++;
    area.height--;
    list_lay_out(&self->list, canvas, area);
    for (int i = self->list.first; i < list_end(&self->list); i++)
        draw_game(self, canvas, list_draw_row(&self->list, canvas, area, i), i);
    if (self->list.count == 0)
        draw_centred(canvas, area, 2, _("Nobody else is playing just now."), plain(QUIET));
    draw_top_line(canvas, _("Watch a game"), NULL, "");
    draw_bottom_lines(screen->display, self->list.count ? hints : NULL, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct live_games *self = (struct live_games *)screen;
    screen->closed = command.action == ACTION_BACK;
    if (list_act(&self->list, command))
        watch_live(screen->app, self->games[self->list.selected].name);
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct live_games *)screen)->list, input);
}

static void tick(struct screen *screen)
{
    struct live_games *self = (struct live_games *)screen;
    struct list *list = &self->list;
    if (!app_is_showing(screen) || is_before(screen->display, self->refresh_at))
        return;
    /* The selection stays on its player as others come and go. */
    int64_t selected = self->games[list->selected].game.player;
    list->count = list_live_games(&screen->app->services.store, self->games, MOST_GAMES);
    list->selected = max_int(0, min_int(list->selected, list->count - 1));
    for (int i = 0; i < list->count; i++)
        list->selected = self->games[i].game.player == selected ? i : list->selected;
    self->refresh_at = screen->display->now + REFRESH_MS;
    wake_at(screen->display, self->refresh_at);
}

void live_games_open(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .intercept = intercept, .tick = tick};
    app_open(app, &type, sizeof(struct live_games));
}
