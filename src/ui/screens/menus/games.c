/* The player's games, to go on with, to watch or to delete. */
#include "ui/screens/menus/menus.h"

#include "base/date.h"
#include "play/opening.h"
#include "store/history.h"
#include "store/removal.h"
#include "system/language.h"
#include "ui/screens/review/review.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"
#include "ui/widgets/table.h"

enum {
    WIDTH = 78
};

struct games {
    struct screen screen;
    struct table table;
    struct game_summary loaded[TABLE_LOADED_ROWS];
};

static const struct column columns[] = {{N_("Played"), 11},
                                        {N_("Game"), 31},
                                        {N_("Result"), 11},
                                        {N_("Moves"), 6},
                                        {N_("Time"), 8},
                                        {N_("Ranked"), 0},
                                        {0}};

static const struct game_summary *game_at(const struct games *games, int index)
{
    int place = table_loaded_place(&games->table, index);
    return place >= 0 ? &games->loaded[place] : NULL;
}

static const char *result_of(const struct game_summary *game)
{
    if (game->status == GAME_WON)
        return _("won");
    return game->over ? _("over") : _("unfinished");
}

static char *name_game(char text[LINE_BYTES], const struct game_summary *game)
{
    name_board(text, LINE_BYTES, &game->rules);
    if (game->rules.puzzle == PUZZLE_SLIDE && game->picture[0]) {
        text_append(text, LINE_BYTES, "  ");
        text_append(text, LINE_BYTES, picture_title(game->picture));
    }
    return text;
}

static void fill_row(const void *owner, int index, struct lines *cells)
{
    const struct game_summary *game = game_at(owner, index);
    const struct services *services = &((const struct screen *)owner)->app->services;
    char text[LINE_BYTES];
    if (!game)
        return;
    enum tone tone = game->over ? TONE_PLAIN : TONE_GOOD;
    lines_add(cells, tone, "%s", date_format(text, services_day_of(services, game->touched)));
    lines_add(cells, tone, "%s", name_game(text, game));
    lines_add(cells, tone, "%s", result_of(game));
    lines_add(cells, tone, "%d", game->moves);
    lines_add(cells, tone, "%s",
              text_or(format_clock(text, game->rules.mode, game->clock, false), "-"));
    if (game->ranked && game->over)
        lines_add(cells, tone, "★");
}

static void load_near_selection(struct games *games)
{
    games->table.loaded_count =
        history_list_begun(&games->screen.app->services.store, table_start_loading(&games->table),
                           games->loaded, TABLE_LOADED_ROWS);
}

static void look_up(struct screen *screen)
{
    struct games *games = (struct games *)screen;
    games->table.count = history_count_begun(&screen->app->services.store);
    load_near_selection(games);
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct rect area =
        rect_centred(body_of(canvas), WIDTH, min_int(canvas->height - 4, TABLE_MOST_ROWS));
    table_place(&((struct games *)screen)->table,
                (struct rect){area.x, area.y + 2, WIDTH, area.height - 2});
}

void draw_page_tabs(struct canvas *canvas, enum page shown, const char *right)
{
    static const char *const titles[PAGE_COUNT] = {N_("Progress"), N_("Your games"),
                                                   N_("Speed solves")};
    char text[LINE_BYTES];
    int x = 0;
    draw_top_line(canvas, "", NULL, right);
    for (enum page page = 0; page < PAGE_COUNT; page++) {
        text_format(text, sizeof text, "%s %s ", page == shown ? "▸" : " ", _(titles[page]));
        int width = canvas_text(canvas, x, 0, text, pen_if_selected(page == shown, plain(CHALK)));
        bool is_next = page == (shown + 1) % PAGE_COUNT;
        if (page != shown)
            canvas_add_hotspot(canvas, (struct rect){x, 0, width, 1},
                               is_next ? ACTION_NEXT : ACTION_PREVIOUS, -1);
        x += width + 1;
    }
}

void turn_page(struct screen *screen, enum page shown, int step)
{
    static void (*const shows[PAGE_COUNT])(struct app *) = {show_progress, show_games, show_solves};
    screen->closed = true;
    shows[wrap_int((int)shown + step, PAGE_COUNT)](screen->app);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint finished[] = {{ACTION_NEXT, N_("speed solves")},
                                           {ACTION_PICK, N_("watch")},
                                           HINT(REVIEW),
                                           HINT(DELETE),
                                           {0}};
    static const struct hint unfinished[] = {
        {ACTION_NEXT, N_("speed solves")}, {ACTION_PICK, N_("go on")}, HINT(DELETE), {0}};
    static const struct hint none[] = {{ACTION_NEXT, N_("speed solves")}, {0}};
    const struct games *games = (const struct games *)screen;
    const struct game_summary *selected = game_at(games, games->table.selected);
    struct rect area = games->table.area;
    draw_page_tabs(canvas, PAGE_GAMES, "");
    draw_table(canvas, &games->table, games, fill_row);
    if (selected) {
        /* The name of a photo is often too long for its column. */
        char name[LINE_BYTES];
        draw_bottom_lines(screen->display, selected->over ? finished : unfinished,
                          name_game(name, selected));
    } else {
        draw_centred(canvas, area, area.height / 2 - 1, _("No games yet."), plain(QUIET));
        draw_bottom_lines(screen->display, none, NULL);
    }
}

static void delete_selected(struct games *games)
{
    struct app *app = games->screen.app;
    const struct game_summary *game = game_at(games, games->table.selected);
    if (!game)
        return;

    say_if_deleted(&app->display,
                   removal_delete_own(&app->services.store, game->id, app_today(app)));
    look_up(&games->screen);
}

static void act(struct screen *screen, struct command command)
{
    struct games *games = (struct games *)screen;
    if (command.action == ACTION_DELETE) {
        delete_selected(games);
        return;
    }

    int step = tab_step(command.action) + direction_of(command.action).across;
    if (step != 0) {
        turn_page(screen, PAGE_GAMES, step);
        return;
    }
    bool opens = table_act(&games->table, command);
    load_near_selection(games);
    const struct game_summary *game = game_at(games, games->table.selected);
    if (!game)
        return;
    if (command.action == ACTION_REVIEW && game->status == GAME_PLAYING)
        say(screen->display, TONE_PLAIN, "%s", _("The review comes after the game."));
    else if (command.action == ACTION_REVIEW)
        show_stored(screen->app, game->id, show_review);
    else if (opens && game->over)
        show_stored(screen->app, game->id, show_replay);
    else if (opens)
        go_on_with(screen->app, game->id);
}

static const char *question(const struct screen *screen, struct command command)
{
    if (command.action != ACTION_DELETE || ((const struct games *)screen)->table.count == 0)
        return NULL;
    return N_("Press %s again to delete this game for good.");
}

void show_games(struct app *app)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .lay_out = lay_out,
                                            .question = question,
                                            .least_window = {WIDTH, 10},
                                            .surface = look_up,
                                            .keys = KEYS_OF_MENUS};
    struct games *games = app_open(app, &type, sizeof *games);
    if (games)
        games->table.columns = columns;
}
