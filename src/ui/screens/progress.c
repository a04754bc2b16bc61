/* The player's best results, averages and recent games. */
#include "ui/screens/screens.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "store/history.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/list.h"
#include "ui/names.h"
#include "ui/play/open.h"

#include <math.h>

enum {
    WIDTH = 78,
    MOST_CATEGORIES = 512,
    CHART_HEIGHT = 6,
    HIGH_SCORES = 5
};

struct progress {
    struct screen screen;
    struct list list;
    int64_t best_games[MOST_CATEGORIES]; /* each stands for its category */
    int streak;
};

struct category {
    struct rules rules;
    struct results results;
};

static const int columns[] = {0, 29, 36, 47, 55, 64, WIDTH - 5};

static struct category category_at(const struct progress *progress, int index)
{
    struct store *store = &progress->screen.app->store;
    struct game_summary game;
    char name[CATEGORY_BYTES];
    history_find(store, progress->best_games[index], &game);
    game.rules.day = 0;
    return (struct category){game.rules, results_for(store, category_name(name, &game.rules))};
}

static char *format_average(char buffer[TIME_BYTES], const struct category *category, int count)
{
    int64_t average =
        trimmed_average(category->results.recent, category->results.recent_count, count);
    if (average == 0 || category->rules.arcade)
        return average ? format_result(buffer, &category->rules, average)
                       : text_format(buffer, TIME_BYTES, "-");
    char time[TIME_BYTES];
    return text_format(buffer, TIME_BYTES, "%s.%d", format_time(time, average, false),
                       (int)(average % 1000 / 100));
}

static void draw_category(const struct progress *progress, struct canvas *canvas, struct rect row,
                          int index)
{
    struct category category = category_at(progress, index);
    const struct rules *rules = &category.rules;
    char board[LINE_BYTES];
    char name[LINE_BYTES];
    char figures[5][TIME_BYTES];
    const char *cells[] = {
        text_format(name, sizeof name, "%s %s", name_board(board, sizeof board, rules),
                    rules->shift ? shift_title(rules->shift) : ""),
        text_format(figures[0], TIME_BYTES, "%d", category.results.games),
        format_result(figures[1], rules, category.results.best),
        rules->arcade ? "-"
                      : text_format(figures[2], TIME_BYTES, "%d", category.results.fewest_moves),
        format_average(figures[3], &category, 5),
        format_average(figures[4], &category, 12),
    };
    draw_cells(canvas, row, columns, cells, COUNT_OF(cells),
               list_pen(&progress->list, index, TONE_PLAIN));
}

static void draw_bar(struct canvas *canvas, int x, int bottom, double height, uint32_t colour)
{
    bool has_eighths = canvas->look.repertoire == REPERTOIRE_FULL;
    for (int eighths = max_int(1, (int)lround(8 * height)); eighths > 0; eighths -= 8)
        canvas_put(canvas, x, bottom--, has_eighths ? L'▀' + (uint32_t)min_int(eighths, 8) : L'█',
                   plain(colour));
}

static void draw_chart(const struct progress *progress, struct canvas *canvas, struct rect area)
{
    struct category category = category_at(progress, progress->list.selected);
    const struct results *results = &category.results;
    char text[LINE_BYTES];
    char figure[TIME_BYTES];
    int64_t highest = 1;
    for (int i = 0; i < results->recent_count; i++)
        highest = results->recent[i] > highest ? results->recent[i] : highest;
    text_format(text, sizeof text, _("Recent games, oldest first. The tallest bar is %s."),
                format_result(figure, &category.rules, highest));
    canvas_text(canvas, area.x, area.y, text, plain(QUIET));
    for (int i = 0; i < results->recent_count; i++) {
        int64_t result = results->recent[results->recent_count - 1 - i];
        draw_bar(canvas, area.x + 2 * i, area.y + CHART_HEIGHT,
                 CHART_HEIGHT * (double)result / (double)highest,
                 result == results->best ? GOLD : SKY);
    }
    int scores[HIGH_SCORES];
    int count = category.rules.arcade
                    ? results_high_scores(&progress->screen.app->store, scores, HIGH_SCORES)
                    : 0;
    int x = area.x +
            (count ? canvas_text(canvas, area.x, area.y - 1, _("High scores:"), plain(QUIET)) : 0);
    for (int i = 0; i < count; i++)
        x += canvas_text(canvas, x, area.y - 1, text_format(text, sizeof text, "  %d", scores[i]),
                         bold(GOLD));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(UP), {ACTION_PICK, N_("watch the best")}, {0}};
    struct progress *progress = (struct progress *)screen;
    char streak[LINE_BYTES];
    if (!canvas_require(canvas, WIDTH, CHART_HEIGHT + 11))
        return;
    int rows = clamp_int(progress->list.count, 1, canvas->height - CHART_HEIGHT - 9);
    struct rect area = rect_centred(body_of(canvas), WIDTH, rows + CHART_HEIGHT + 4);
    draw_top_line(canvas, _("Progress"), NULL,
                  text_format(streak, sizeof streak, _("Daily streak %d"), progress->streak));
    draw_bottom_lines(screen->app, progress->list.count ? hints : NULL, NULL);
    if (progress->list.count == 0) {
        draw_wrapped(canvas, rect_centred(area, 50, 4),
                     _("Nothing here yet. Win a new board without tips, undo or other aids, and "
                       "your best times show here."),
                     plain(QUIET));
        return;
    }
    const char *titles[] = {_("Game"), _("Games"), _("Best"), _("Fewest"), _("Avg 5"), _("Avg 12")};
    draw_cells(canvas, (struct rect){area.x + 2, area.y, area.width, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    struct rect table = {area.x, area.y + 1, area.width, rows};
    list_lay_out(&progress->list, canvas, table);
    for (int i = progress->list.first; i < list_end(&progress->list); i++)
        draw_category(progress, canvas, list_draw_row(&progress->list, canvas, table, i), i);
    draw_chart(progress, canvas,
               (struct rect){area.x + 2, table.y + rows + 2, area.width - 4, CHART_HEIGHT + 1});
}

static void act(struct screen *screen, struct command command)
{
    struct progress *progress = (struct progress *)screen;
    screen->closed = command.action == ACTION_BACK;
    if (list_act(&progress->list, command))
        watch_stored(screen->app, progress->best_games[progress->list.selected], false);
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct progress *)screen)->list, input);
}

void progress_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .intercept = intercept};
    struct progress *progress = app_open(app, &type, sizeof *progress);
    if (progress) {
        progress->list.count =
            results_best_games(&app->store, progress->best_games, MOST_CATEGORIES);
        progress->streak = history_streak(&app->store, day_of(app_calendar(app)));
    }
}
