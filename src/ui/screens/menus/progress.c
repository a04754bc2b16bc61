/* The player's wins, best results, averages and recent games. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/history.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/screens/menus/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/names.h"

#include <math.h>
#include <stdlib.h>

enum {
    WIDTH = 78,
    MOST_CATEGORIES = 512,
    CHART_HEIGHT = 6,
    HIGH_SCORES = 5
};

struct category {
    struct rules rules;
    struct tally tally;
    struct results results; /* of its ranked games */
};

struct progress {
    struct screen screen;
    struct list list;
    struct category *categories;
    int high_scores[HIGH_SCORES], high_score_count;
    int streak, stars;
    struct rival_score rivals[PUZZLE_COUNT][RIVAL_STRENGTHS];
};

static const int columns[] = {0, 29, 39, 45, 56, 64, WIDTH - 5};

static bool has_score(const struct category *category)
{
    return category->rules.mode->ranked_by == RANKED_BY_SCORE;
}

static char *format_average(char buffer[TIME_BYTES], const struct category *category, int count)
{
    int64_t average =
        trimmed_average(category->results.recent, category->results.recent_count, count);
    if (average == 0 || has_score(category))
        return average ? format_result(buffer, &category->rules, average)
                       : text_format(buffer, TIME_BYTES, "-");
    char time[TIME_BYTES];
    return text_format(buffer, TIME_BYTES, "%s.%d", format_time(time, average, false),
                       (int)(average % 1000 / 100));
}

/* An outline stands for the name of the game, so that there is room for a shift too. */
static char *name_category(char buffer[LINE_BYTES], const struct rules *rules)
{
    char board[LINE_BYTES];
    if (rules->shape == SHAPE_FULL)
        name_board(board, sizeof board, rules);
    else
        text_format(board, sizeof board, "%s %dx%d", _(link_shape_names[rules->shape]),
                    rules->width, rules->height);
    return text_format(buffer, LINE_BYTES, "%s %s", board,
                       rules->shift && !rules->mode->game_name ? shift_title(rules->shift) : "");
}

static void draw_category(const struct progress *progress, struct canvas *canvas, struct rect row,
                          int index)
{
    const struct category *category = &progress->categories[index];
    struct tally tally = category->tally;
    char name[LINE_BYTES];
    char figures[5][TIME_BYTES];
    const char *cells[] = {
        name_category(name, &category->rules),
        tally.played < 10000 ? text_format(figures[0], TIME_BYTES, "%d/%d", tally.won, tally.played)
                             : text_format(figures[0], TIME_BYTES, "%d", tally.won),
        text_format(figures[1], TIME_BYTES, "%d%%", (int)(100LL * tally.won / tally.played)),
        category->results.games
            ? format_result(figures[2], &category->rules, category->results.best)
            : "-",
        format_average(figures[3], category, 5),
        format_average(figures[4], category, 12),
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
    const struct category *category = &progress->categories[progress->list.selected];
    const struct results *results = &category->results;
    char text[LINE_BYTES];
    char figure[TIME_BYTES];
    int64_t highest = 1;
    for (int i = 0; i < results->recent_count; i++)
        highest = results->recent[i] > highest ? results->recent[i] : highest;
    text_format(text, sizeof text, _("Recent games, oldest first. The tallest bar is %s."),
                format_result(figure, &category->rules, highest));
    canvas_text(canvas, area.x, area.y, text, plain(QUIET));
    for (int i = 0; i < results->recent_count; i++) {
        int64_t result = results->recent[results->recent_count - 1 - i];
        draw_bar(canvas, area.x + 2 * i, area.y + CHART_HEIGHT,
                 CHART_HEIGHT * (double)result / (double)highest,
                 result == results->best ? GOLD : SKY);
    }
    if (category->rules.puzzle == PUZZLE_SLIDE)
        canvas_text(canvas, area.x, area.y - 1,
                    text_format(text, sizeof text, _("Fewest moves: %d"), results->fewest_moves),
                    plain(QUIET));
    int count = has_score(category) ? progress->high_score_count : 0;
    int x = area.x +
            (count ? canvas_text(canvas, area.x, area.y - 1, _("High scores:"), plain(QUIET)) : 0);
    for (int i = 0; i < count; i++)
        x += canvas_text(canvas, x, area.y - 1,
                         text_format(text, sizeof text, "  %d", progress->high_scores[i]),
                         bold(GOLD));
}

/* In place of a chart. */
static void draw_lack_of_times(const struct progress *progress, struct canvas *canvas,
                               struct rect area)
{
    const struct mode *mode = progress->categories[progress->list.selected].rules.mode;
    char text[LINE_BYTES];
    if (mode->stars)
        text_format(text, sizeof text, _("Stars: %d of %d"), progress->stars,
                    RIDDLE_COUNT * RIDDLE_MOST_STARS);
    else if (mode->never_ranked)
        text_format(text, sizeof text, "%s %s", _("Not ranked:"), _(mode->never_ranked));
    else
        text_format(
            text, sizeof text, "%s",
            mode->ranked_by == RANKED_BY_SCORE
                ? _("A run counts for the high scores once it is over.")
                : _("A best time needs a fresh board, won without tips, undo or other aids."));
    canvas_text_within(canvas, area.x, area.y, area.width, text, plain(QUIET));
}

static bool has_raced(const struct progress *progress)
{
    int races = 0;
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        for (int i = 0; i < RIVAL_STRENGTHS; i++)
            races += progress->rivals[puzzle][i].won + progress->rivals[puzzle][i].lost;
    return races > 0;
}

static void draw_rival_scores(const struct progress *progress, struct canvas *canvas,
                              struct rect row)
{
    static const int places[] = {0, 22, 32, 42, 53, 63, WIDTH - 5};
    char scores[RIVAL_STRENGTHS][TIME_BYTES];
    const char *cells[1 + RIVAL_STRENGTHS] = {_("Races won:lost")};
    for (int i = 1; i <= RIVAL_STRENGTHS; i++)
        cells[i] = strength_title(i);
    draw_cells(canvas, row, places, cells, COUNT_OF(cells), plain(QUIET));
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        cells[0] = puzzle_title(puzzle);
        for (int i = 0; i < RIVAL_STRENGTHS; i++)
            cells[i + 1] =
                text_format(scores[i], TIME_BYTES, "%d:%d", progress->rivals[puzzle][i].won,
                            progress->rivals[puzzle][i].lost);
        row.y++;
        draw_cells(canvas, row, places, cells, COUNT_OF(cells), plain(CHALK));
    }
}

static bool has_best(const struct progress *progress)
{
    return progress->list.count > 0 &&
           progress->categories[progress->list.selected].results.games > 0;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct progress *progress = (struct progress *)screen;
    const struct hint hints[] = {
        {ACTION_NEXT, N_("your games")},
        {has_best(progress) ? ACTION_PICK : ACTION_NONE, N_("watch the best")},
        {0}};
    int rival_rows = has_raced(progress) ? PUZZLE_COUNT + 2 : 0;
    char streak[LINE_BYTES];
    if (!canvas_require(canvas, WIDTH, CHART_HEIGHT + 11 + rival_rows))
        return;
    int rows = clamp_int(progress->list.count, 1, canvas->height - CHART_HEIGHT - 9 - rival_rows);
    struct rect area = rect_centred(body_of(canvas), WIDTH, rows + CHART_HEIGHT + 4 + rival_rows);
    pages_draw_tabs(canvas, PAGE_PROGRESS,
                    text_format(streak, sizeof streak, _("Daily streak %d"), progress->streak));
    draw_bottom_lines(screen->display, hints, NULL);
    if (progress->list.count == 0) {
        draw_wrapped(canvas, rect_centred(area, 50, 4),
                     _("Nothing here yet. Play a game, and your wins and best times show here."),
                     plain(QUIET));
        return;
    }
    const char *titles[] = {_("Game"), _("Won"), _("Rate"), _("Best"), _("Avg 5"), _("Avg 12")};
    draw_cells(canvas, (struct rect){area.x + 2, area.y, area.width, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    struct rect table = {area.x, area.y + 1, area.width, rows};
    list_lay_out(&progress->list, canvas, table);
    for (int i = progress->list.first; i < list_end(&progress->list); i++)
        draw_category(progress, canvas, list_draw_row(&progress->list, canvas, table, i), i);
    struct rect below = {area.x + 2, table.y + rows + 2, area.width - 4, CHART_HEIGHT + 1};
    if (has_best(progress))
        draw_chart(progress, canvas, below);
    else
        draw_lack_of_times(progress, canvas, below);
    if (rival_rows > 0)
        draw_rival_scores(progress, canvas,
                          (struct rect){below.x, below.y + below.height + 1, below.width, 1});
}

static void act(struct screen *screen, struct command command)
{
    struct progress *progress = (struct progress *)screen;
    if (pages_turn(screen, PAGE_PROGRESS, command))
        return;
    screen->closed = command.action == ACTION_BACK;
    if (list_act(&progress->list, command) && has_best(progress))
        watch_stored(screen->app, progress->categories[progress->list.selected].results.best_game,
                     false);
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct progress *)screen)->list, input);
}

static void load_categories(struct progress *progress, struct store *store)
{
    struct tally tallies[MOST_CATEGORIES];
    int count = results_tally(store, tallies, MOST_CATEGORIES);
    progress->categories = calloc((size_t)count + 1, sizeof *progress->categories);
    if (!progress->categories)
        say_out_of_memory(progress->screen.display);
    for (int i = 0; i < count && progress->categories; i++)
        progress->categories[progress->list.count++] =
            (struct category){tallies[i].rules, tallies[i], results_for(store, &tallies[i].rules)};
}

static void free_progress(struct screen *screen)
{
    free(((struct progress *)screen)->categories);
}

void progress_open(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .intercept = intercept, .free = free_progress};
    struct store *store = &app->services.store;
    struct progress *progress = app_open(app, &type, sizeof *progress);
    if (!progress)
        return;
    int stars[RIDDLE_COUNT + 1];
    load_categories(progress, store);
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        results_against_rivals(store, puzzle, progress->rivals[puzzle]);
    progress->stars = results_stars(store, stars);
    progress->high_score_count = results_high_scores(store, progress->high_scores, HIGH_SCORES);
    progress->streak = history_streak(store, day_of(app_calendar(app)));
}
