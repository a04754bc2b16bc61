/* Who is playing what on a host, to choose a game to watch. */
#include "ui/screens/host/host.h"

#include "play/spectator.h"
#include "system/language.h"
#include "ui/widgets/names.h"
#include "ui/widgets/table.h"

enum {
    WIDTH = 66,
    MOST_GAMES = 200,
    REFRESH_MS = 1000,
};

struct live_games {
    struct screen screen;
    struct live_game games[MOST_GAMES];
    struct table table;
    int64_t refresh_at;
};

static const struct column columns[] = {
    {N_("Player"), 19}, {N_("Game"), 23}, {N_("Moves"), 8}, {"", 0}, {0}};

static void fill_row(const void *owner, int index, struct lines *cells)
{
    const struct live_game *live = &((const struct live_games *)owner)->games[index];
    enum tone tone = live->is_spoiler ? TONE_QUIET : TONE_PLAIN;
    char board[LINE_BYTES];
    lines_add(cells, tone, "%s", live->name);
    lines_add(cells, tone, "%s", name_board(board, sizeof board, &live->game.rules));
    lines_add(cells, tone, "%d", live->game.moves);
    if (live->is_spoiler)
        lines_add(cells, tone, "%s", _("not shown"));
    else if (live->game.status == GAME_WON)
        lines_add(cells, tone, "%s", _("won"));
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct rect area = rect_centred(body_of(canvas), WIDTH, canvas->height - 5);
    table_place(&((struct live_games *)screen)->table,
                (struct rect){area.x, area.y + 1, WIDTH, area.height - 1});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("watch")}, {0}};
    const struct live_games *self = (const struct live_games *)screen;
    draw_table(canvas, &self->table, self, fill_row);
    if (self->table.count == 0)
        draw_centred(canvas, self->table.area, 2, _("Nobody else is playing just now."),
                     plain(QUIET));
    draw_top_line(canvas, _("Watch a game"), NULL, "");
    draw_bottom_lines(screen->display, self->table.count ? hints : NULL, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct live_games *self = (struct live_games *)screen;
    bool opens = table_act(&self->table, command);
    if (opens)
        show_watch(screen->app, self->games[self->table.selected].name);
}

static void tick(struct screen *screen)
{
    struct live_games *self = (struct live_games *)screen;
    struct table *table = &self->table;
    if (!app_is_showing(screen) || is_before(screen->display, self->refresh_at))
        return;
    /* The selection stays on its player as others come and go. */
    int64_t selected = self->games[table->selected].game.player;
    table->count =
        list_live_games(&screen->app->services, screen->display->now, self->games, MOST_GAMES);
    for (int i = 0; i < table->count; i++)
        if (self->games[i].game.player == selected)
            table->selected = i;
    self->refresh_at = screen->display->now + REFRESH_MS;
    wake_at(screen->display, self->refresh_at);
}

void show_live_games(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .lay_out = lay_out, .tick = tick, .least_window = {WIDTH, 10}};
    struct live_games *self = app_open(app, &type, sizeof *self);
    if (self)
        self->table.columns = columns;
}
