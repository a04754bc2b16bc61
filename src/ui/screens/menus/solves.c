/* The player's speed solves, a size and a kind of input at a time. */
#include "ui/screens/menus/menus.h"

#include "base/date.h"
#include "store/removal.h"
#include "store/solves.h"
#include "system/language.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/screens/game/game.h"
#include "ui/screens/review/review.h"
#include "ui/widgets/solves.h"
#include "ui/widgets/table.h"

enum {
    WIDTH = 78,
    MOST_CATEGORIES = SLIDE_MAX_SIDE * SLIDE_MAX_SIDE * HANDS_COUNT,
    ROWS_ABOVE_TABLE = AVERAGES_HEIGHT + 5, /* its titles among them */
    CHART_WIDTH = 36
};

struct solves {
    struct screen screen;
    struct table table;
    struct solve_category categories[MOST_CATEGORIES];
    int category_count, shown;
    struct solve_times times;
    struct solve loaded[TABLE_LOADED_ROWS];
};

static const struct column columns[] = {
    {N_("Solve"), 9}, {N_("Played"), 13}, {N_("Time"), 12},    {"ao5", 11},
    {"ao12", 11},     {N_("Moves"), 8},   {N_("A second"), 0}, {0}};

static struct store *store_of(const struct solves *solves)
{
    return &solves->screen.app->services.store;
}

static const struct solve *solve_at(const struct solves *solves, int index)
{
    int place = table_loaded_place(&solves->table, index);
    return place >= 0 ? &solves->loaded[place] : NULL;
}

static void load_near_selection(struct solves *solves)
{
    solves->table.loaded_count =
        solves_list_in(store_of(solves), solves->categories[solves->shown],
                       table_start_loading(&solves->table), solves->loaded, TABLE_LOADED_ROWS);
}

static void load_shown(struct solves *solves)
{
    solves->times = solves_load(store_of(solves), solves->categories[solves->shown], 0);
    solves->table.count = solves->times.mean.count;
    load_near_selection(solves);
}

/* If the wanted one has no solves, the one that now stands in its place shows. */
static void look_up(struct solves *solves, struct solve_category wanted)
{
    solves->category_count =
        solves_categories(store_of(solves), solves->categories, MOST_CATEGORIES);
    solves->shown = clamp_int(solves->shown, 0, solves->category_count - 1);
    for (int i = 0; i < solves->category_count; i++) {
        struct solve_category category = solves->categories[i];
        if (category.width == wanted.width && category.height == wanted.height &&
            category.hands == wanted.hands)
            solves->shown = i;
    }
    load_shown(solves);
}

static void surface(struct screen *screen)
{
    struct solves *solves = (struct solves *)screen;
    look_up(solves, solves->categories[solves->shown]);
}

static void add_time(struct lines *cells, const struct solves *solves, int index, enum span span)
{
    int64_t time = solve_at(solves, index)->times[span];
    char text[TIME_BYTES];
    if (time == DID_NOT_FINISH && solves->table.count - index < span_lengths[span])
        lines_add(cells, TONE_QUIET, "-");
    else if (time == DID_NOT_FINISH)
        lines_add(cells, TONE_BAD, "DNF");
    else if (time == solves->times.best[span])
        lines_add(cells, TONE_GOOD, "%s★", format_seconds(text, time));
    else
        lines_add(cells, TONE_PLAIN, "%s", format_seconds(text, time));
}

static void fill_row(const void *owner, int index, struct lines *cells)
{
    const struct solves *solves = owner;
    const struct solve *solve = solve_at(solves, index);
    char date[DATE_BYTES];
    if (!solve)
        return;
    int day = services_day_of(&solves->screen.app->services, solve->made);
    lines_add(cells, TONE_QUIET, "%d", solves->table.count - index);
    lines_add(cells, TONE_PLAIN, "%s", date_format(date, day));
    for (enum span span = SPAN_SINGLE; span <= SPAN_12; span++)
        add_time(cells, solves, index, span);
    if (!solve->game) {
        lines_add(cells, TONE_QUIET, "-");
        return;
    }
    lines_add(cells, TONE_PLAIN, "%d", solve->moves);
    int64_t time = solve->times[SPAN_SINGLE];
    if (time > 0 && time != DID_NOT_FINISH)
        lines_add(cells, TONE_PLAIN, "%.2f", 1000.0 * solve->moves / (double)time);
}

static void draw_heading(const struct solves *solves, struct canvas *canvas, struct rect row)
{
    struct solve_category category = solves->categories[solves->shown];
    struct mean mean = solves->times.mean;
    char text[LINE_BYTES];
    char time[TIME_BYTES];
    int x = row.x;
    if (solves->shown > 0) {
        canvas_put(canvas, x - 2, row.y, L'◂', bold(CHALK));
        canvas_add_hotspot(canvas, (struct rect){x - 2, row.y, 2, 1}, ACTION_LEFT, -1);
    }
    text_format(text, sizeof text, "%dx%d · %s", category.width, category.height,
                hands_title(category.hands));
    x += canvas_text(canvas, x, row.y, text, bold(GOLD));
    if (solves->shown + 1 < solves->category_count) {
        canvas_put(canvas, x + 1, row.y, L'▸', bold(CHALK));
        canvas_add_hotspot(canvas, (struct rect){x, row.y, 3, 1}, ACTION_RIGHT, -1);
    }
    text_format(text, sizeof text, _("Finished %d/%d"), mean.finished, mean.count);
    x = row.x + row.width - CHART_WIDTH;
    canvas_text(canvas, x, row.y, text, plain(CHALK));
    text_format(text, sizeof text, _("Mean %s"), format_mean(time, mean));
    draw_flush_right(canvas, row.x + row.width, row.y, text, bold(CHALK));
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct rect area =
        rect_centred(body_of(canvas), WIDTH, min_int(canvas->height - 4, TABLE_MOST_ROWS));
    table_place(&((struct solves *)screen)->table,
                (struct rect){area.x, area.y + ROWS_ABOVE_TABLE, WIDTH,
                              area.height + 1 - ROWS_ABOVE_TABLE});
}

static void draw_summary(const struct solves *solves, struct canvas *canvas)
{
    const struct solve_times *times = &solves->times;
    struct rect table = solves->table.area;
    struct rect area = {table.x + 2, table.y - ROWS_ABOVE_TABLE + 1, WIDTH - 4, AVERAGES_HEIGHT};
    draw_heading(solves, canvas, area);
    area.y += 2;
    draw_averages(canvas, area, "", times, 0);
    draw_chart(canvas,
               (struct rect){area.x + area.width - CHART_WIDTH, area.y, CHART_WIDTH, area.height},
               (struct chart){
                   times->recent,
                   min_int(times->count, CHART_WIDTH / 2),
                   times->best[SPAN_SINGLE],
               });
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint with_moves[] = {{ACTION_PICK, N_("watch")},
                                             HINT(REVIEW),
                                             HINT(COPY),
                                             HINT(DELETE_SOLVE),
                                             HINT(BEST),
                                             HINT(HELP),
                                             {0}};
    static const struct hint without_moves[] = {HINT(DELETE_SOLVE), HINT(BEST), HINT(HELP), {0}};
    static const struct hint none[] = {{ACTION_NEXT, N_("progress")}, {0}};
    const struct solves *solves = (const struct solves *)screen;
    const struct solve *selected = solve_at(solves, solves->table.selected);
    struct rect body = body_of(canvas);
    draw_page_tabs(canvas, PAGE_SOLVES, "");
    if (!selected) {
        draw_centred(canvas, body, body.height / 2 - 1,
                     _("No speed solves yet. Speed run is in the sliding puzzle's menu."),
                     plain(QUIET));
        draw_bottom_lines(screen->display, none, NULL);
        return;
    }
    draw_summary(solves, canvas);
    draw_table(canvas, &solves->table, solves, fill_row);
    draw_bottom_lines(screen->display, selected->game ? with_moves : without_moves, NULL);
}

static void open_help(struct app *app)
{
    static const struct hint keys[] = {{ACTION_PICK, N_("watch it in real time")},
                                       {ACTION_REVIEW, N_("review it")},
                                       HINT(COPY),
                                       {ACTION_RESTART, N_("practise its scramble")},
                                       {ACTION_DELETE_SOLVE, N_("delete it")},
                                       {ACTION_BEST, N_("go to the best solve")},
                                       {ACTION_LEFT, N_("the size or input before")},
                                       {ACTION_RIGHT, N_("the next size or input")},
                                       {ACTION_NEXT, N_("the next page")},
                                       HINT(BACK),
                                       {ACTION_QUIT, N_("quit")},
                                       {0}};
    show_help(app, (struct help_page){_("Speed solves"),
                                      _("Every solve that counts, the newest first. The mean "
                                        "leaves out DNFs. The chart has the latest solves, the "
                                        "oldest on the left."),
                                      keys, NULL});
}

static bool copy(struct app *app, const struct game *game, const char *picture_name)
{
    (void)picture_name;
    copy_solve(&app->display, game);
    return true;
}

static bool practise(struct app *app, const struct game *game, const char *picture_name)
{
    (void)picture_name;
    return show_game(app, request_again(game));
}

static void use_game(struct solves *solves, bool (*use)(struct app *app, const struct game *game,
                                                        const char *picture_name))
{
    const struct solve *solve = solve_at(solves, solves->table.selected);
    if (solve && solve->game)
        show_stored(solves->screen.app, solve->game, use);
    else if (solve)
        say(solves->screen.display, TONE_PLAIN, "%s", _("Only the time of this solve was kept."));
}

static void delete_selected(struct solves *solves)
{
    const struct solve *solve = solve_at(solves, solves->table.selected);
    if (!solve)
        return;
    say_if_deleted(solves->screen.display, removal_delete_solve(store_of(solves), solve->id));
    surface(&solves->screen);
}

/* The categories lie in a row, to the right of the page before. */
static void go_across(struct solves *solves, int step)
{
    int next = solves->shown + step;
    if (next < 0) {
        turn_page(&solves->screen, PAGE_SOLVES, -1);
    } else if (next < solves->category_count) {
        solves->shown = next;
        solves->table.selected = 0;
        load_shown(solves);
    }
}

static void act_in_table(struct solves *solves, struct command command)
{
    bool opens = table_act(&solves->table, command);
    load_near_selection(solves);
    if (opens || command.action == ACTION_SCRAMBLE)
        use_game(solves, show_replay);
}

static void act(struct screen *screen, struct command command)
{
    struct solves *solves = (struct solves *)screen;
    switch (command.action) {
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        turn_page(screen, PAGE_SOLVES, tab_step(command.action));
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        go_across(solves, direction_of(command.action).across);
        break;
    case ACTION_REVIEW:
        use_game(solves, show_review);
        break;
    case ACTION_COPY:
        use_game(solves, copy);
        break;
    case ACTION_RESTART:
        use_game(solves, practise);
        break;
    case ACTION_DELETE_SOLVE:
        delete_selected(solves);
        break;
    case ACTION_BEST:
        solves->table.selected =
            solves_place_of_best(store_of(solves), solves->categories[solves->shown]);
        load_near_selection(solves);
        break;
    case ACTION_HELP:
        open_help(screen->app);
        break;
    default:
        act_in_table(solves, command);
    }
}

static const char *question(const struct screen *screen, struct command command)
{
    if (command.action != ACTION_DELETE_SOLVE || ((const struct solves *)screen)->table.count == 0)
        return NULL;
    return N_("Press %s again to delete this solve for good.");
}

void show_solves(struct app *app)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .lay_out = lay_out,
                                            .question = question,
                                            .surface = surface,
                                            .least_window = {WIDTH, ROWS_ABOVE_TABLE + 6},
                                            .keys = KEYS_OF_SPEED_RUN};
    struct solves *solves = app_open(app, &type, sizeof *solves);
    if (!solves)
        return;
    struct solve last;
    solves_last(&app->services.store, &last);
    solves->table.columns = columns;
    solves->categories[0] = last.category;
}
