/* The player's wins, best results, averages and recent games. */
#include "ui/screens/menus/menus.h"

#include "store/history.h"
#include "store/results.h"
#include "store/solves.h"
#include "system/language.h"
#include "ui/screens/review/review.h"
#include "ui/widgets/emblem.h"
#include "ui/widgets/names.h"
#include "ui/widgets/table.h"

#include <assert.h>
#include <stdlib.h>

enum {
    WIDTH = 78,
    MOST_CATEGORIES = 512,
    CHART_HEIGHT = 6
};

struct category {
    struct tally tally;
    /* Of its ranked games. */
    struct results results;
    int best_score;
};

struct progress {
    struct screen screen;
    struct table table;
    struct category *categories;
    int high_scores[HIGH_SCORES], high_score_count;
    int streak, stars;
    bool has_solves;
    struct rival_score rivals[PUZZLE_COUNT][RIVAL_STRENGTHS];
};

static const struct column columns[] = {{N_("Game"), 29},
                                        {N_("Won"), 10},
                                        {N_("Rate"), 6},
                                        {N_("Best"), 11},
                                        {N_("Avg 5"), 8},
                                        {N_("Avg 12"), 0},
                                        {0}};

static const struct category *selected_category(const struct progress *progress)
{
    assert(progress->table.selected < progress->table.count);
    return &progress->categories[progress->table.selected];
}

static bool has_score(const struct category *category)
{
    return category->tally.rules.mode->ranked_by == RANKED_BY_SCORE;
}

static char *format_average(char buffer[TIME_BYTES], const struct category *category, int count)
{
    int64_t average =
        trimmed_average(category->results.recent, category->results.recent_count, count);
    if (average == 0)
        return text_format(buffer, TIME_BYTES, "-");
    if (has_score(category))
        return format_result(buffer, &category->tally.rules, average);
    char time[TIME_BYTES];
    return text_format(buffer, TIME_BYTES, "%s.%d", format_time(time, average, false),
                       (int)(average % 1000 / 100));
}

/* A shape stands for the name of the game, so that there is room for a shift too. */
static char *name_category(char buffer[LINE_BYTES], const struct rules *rules)
{
    char board[LINE_BYTES];
    if (rules->shape == SHAPE_FULL)
        name_board(board, sizeof board, rules);
    else
        text_format(board, sizeof board, "%s %dx%d", _(link_shape_names[rules->shape]),
                    rules->width, rules->height);
    bool names_shift = rules->shift != SHIFT_NONE && !rules->mode->game_name;
    return text_format(buffer, LINE_BYTES, "%s %s", board,
                       names_shift ? shift_title(rules->shift) : "");
}

static void fill_row(const void *owner, int index, struct lines *cells)
{
    const struct category *category = &((const struct progress *)owner)->categories[index];
    const struct tally *tally = &category->tally;
    char text[LINE_BYTES];
    lines_add(cells, TONE_PLAIN, "%s", name_category(text, &tally->rules));
    if (tally->played < 10000)
        lines_add(cells, TONE_PLAIN, "%d/%d", tally->won, tally->played);
    else
        lines_add(cells, TONE_PLAIN, "%d", tally->won);
    lines_add(cells, TONE_PLAIN, "%d%%", (int)(100LL * tally->won / tally->played));
    if (category->results.games > 0)
        lines_add(cells, TONE_PLAIN, "%s",
                  format_result(text, &tally->rules, category->results.best));
    else
        lines_add(cells, TONE_PLAIN, "-");
    lines_add(cells, TONE_PLAIN, "%s", format_average(text, category, 5));
    lines_add(cells, TONE_PLAIN, "%s", format_average(text, category, 12));
}

static void draw_recent(const struct progress *progress, struct canvas *canvas, struct rect area)
{
    const struct category *category = selected_category(progress);
    const struct results *results = &category->results;
    char text[LINE_BYTES];
    char figure[TIME_BYTES];
    struct chart chart = {results->recent, results->recent_count, results->best};
    text_format(text, sizeof text, _("Recent games, oldest first. The tallest bar is %s."),
                format_result(figure, &category->tally.rules, chart_highest(chart)));
    canvas_text(canvas, area.x, area.y, text, plain(QUIET));
    draw_chart(canvas, (struct rect){area.x, area.y + 1, area.width, CHART_HEIGHT}, chart);
    if (category->tally.rules.puzzle == PUZZLE_SLIDE)
        text_format(text, sizeof text, _("Fewest moves: %d"), results->fewest_moves);
    else if (has_score(category))
        text_format(text, sizeof text, "%s", _("High scores:"));
    else
        text_format(text, sizeof text, _("Best score: %d"), category->best_score);
    int x = area.x + canvas_text(canvas, area.x, area.y - 1, text, plain(QUIET));
    for (int i = 0; has_score(category) && i < progress->high_score_count; i++)
        x += canvas_text(canvas, x, area.y - 1,
                         text_format(text, sizeof text, "  %d", progress->high_scores[i]),
                         bold(GOLD));
}

/* What stands in place of the chart for a category with no ranked game. */
static const char *explain_no_best(const struct progress *progress, char buffer[LINE_BYTES])
{
    const struct mode *mode = selected_category(progress)->tally.rules.mode;
    if (mode->stars)
        return text_format(buffer, LINE_BYTES, _("Stars: %d of %d"), progress->stars,
                           RIDDLE_COUNT * RIDDLE_MOST_STARS);
    if (mode->never_ranked)
        return text_format(buffer, LINE_BYTES, "%s %s", _("Not ranked:"), _(mode->never_ranked));
    if (mode->ranked_by == RANKED_BY_SCORE)
        return _("A run counts for the high scores once it is over.");
    return _("A best time needs a fresh board, won without tips, undo or other aids.");
}

static const char *explain_no_games(const struct progress *progress)
{
    if (progress->has_solves)
        return _("Your speed solves have a page of their own. Other games show here.");
    return _("Nothing here yet. Play a game, and your wins and best times show here.");
}

/* The table of races against the computer has no rows until there has been one. */
static int rival_rows(const struct progress *progress)
{
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        for (int i = 0; i < RIVAL_STRENGTHS; i++)
            if (progress->rivals[puzzle][i].won + progress->rivals[puzzle][i].lost > 0)
                return PUZZLE_COUNT + 2;
    return 0;
}

static void draw_rival_scores(const struct progress *progress, struct canvas *canvas,
                              struct rect row)
{
    static const struct column places[] = {{"", 22}, {"", 10}, {"", 10}, {"", 11}, {"", 10}, {0}};
    struct lines cells = {0};
    lines_add(&cells, TONE_QUIET, "%s", _("Races won:lost"));
    for (int strength = 1; strength <= RIVAL_STRENGTHS; strength++)
        lines_add(&cells, TONE_QUIET, "%s", strength_title(strength));
    draw_cells(canvas, row, places, &cells);
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        const struct rival_score *scores = progress->rivals[puzzle];
        cells.count = 0;
        lines_add(&cells, TONE_PLAIN, "%s", puzzle_title(puzzle));
        for (int i = 0; i < RIVAL_STRENGTHS; i++)
            lines_add(&cells, TONE_PLAIN, "%d:%d", scores[i].won, scores[i].lost);
        row.y++;
        draw_cells(canvas, row, places, &cells);
    }
}

static bool has_best(const struct progress *progress)
{
    return progress->table.count > 0 && selected_category(progress)->results.games > 0;
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct progress *progress = (struct progress *)screen;
    int rows_below = CHART_HEIGHT + 3 + rival_rows(progress);
    int rows = clamp_int(progress->table.count, 1, canvas->height - rows_below - 6);
    struct rect area = rect_centred(body_of(canvas), WIDTH, 1 + rows + rows_below);
    table_place(&progress->table, (struct rect){area.x, area.y + 1, WIDTH, rows});
    screen->least_window = (struct extent){WIDTH, rows_below + 8};
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct progress *progress = (const struct progress *)screen;
    struct hint hints[3] = {{ACTION_NEXT, N_("your games")}};
    struct rect table = progress->table.area;
    struct rect below = {table.x + 2, table.y + table.height + 2, WIDTH - 4, CHART_HEIGHT + 1};
    char text[LINE_BYTES];
    draw_page_tabs(canvas, PAGE_PROGRESS,
                   text_format(text, sizeof text, _("Daily streak %d"), progress->streak));
    if (has_best(progress))
        hints[1] = (struct hint){ACTION_PICK, N_("watch the best")};
    draw_bottom_lines(screen->display, hints, NULL);
    if (progress->table.count == 0) {
        struct rect body = body_of(canvas);
        struct rect cup = rect_centred(body, body.height, body.height / 2);
        cup.y -= 2;
        draw_emblem(canvas, cup, (struct shown_emblem){.emblem = EMBLEM_CUP});
        draw_wrapped(canvas, (struct rect){(body.width - 50) / 2, cup.y + cup.height + 1, 50, 2},
                     explain_no_games(progress), plain(QUIET));
        return;
    }
    draw_table(canvas, &progress->table, progress, fill_row);
    if (has_best(progress))
        draw_recent(progress, canvas, below);
    else
        canvas_text_within(canvas, below.x, below.y, below.width, explain_no_best(progress, text),
                           plain(QUIET));
    if (rival_rows(progress) > 0)
        draw_rival_scores(progress, canvas,
                          (struct rect){below.x, below.y + below.height + 1, below.width, 1});
}

static void act(struct screen *screen, struct command command)
{
    struct progress *progress = (struct progress *)screen;
    bool opens = table_act(&progress->table, command);
    int step = command.action == ACTION_RIGHT ? 1 : tab_step(command.action);
    if (step != 0)
        turn_page(screen, PAGE_PROGRESS, step);
    else if (opens && has_best(progress))
        show_stored(screen->app, selected_category(progress)->results.best_game, show_replay);
}

static void load_categories(struct progress *progress, struct store *store)
{
    struct tally tallies[MOST_CATEGORIES];
    int count = results_tally(store, tallies, MOST_CATEGORIES);
    progress->categories = calloc((size_t)count + 1, sizeof *progress->categories);
    if (!progress->categories) {
        say_out_of_memory(progress->screen.display);
        return;
    }
    for (int i = 0; i < count; i++)
        progress->categories[progress->table.count++] =
            (struct category){tallies[i], results_for(store, &tallies[i].rules),
                              results_best_score(store, &tallies[i].rules)};
}

static void free_progress(struct screen *screen)
{
    free(((struct progress *)screen)->categories);
}

void show_progress(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .lay_out = lay_out, .free = free_progress};
    struct store *store = &app->services.store;
    struct progress *progress = app_open(app, &type, sizeof *progress);
    if (!progress)
        return;
    int stars[RIDDLE_COUNT + 1];
    struct solve last;
    progress->table.columns = columns;
    load_categories(progress, store);
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        results_against_rivals(store, puzzle, progress->rivals[puzzle]);
    progress->stars = results_stars(store, stars);
    progress->high_score_count = results_high_scores(store, progress->high_scores, HIGH_SCORES);
    progress->streak = services_streak(&app->services, app->display.now);
    progress->has_solves = solves_last(store, &last);
}

void show_first_page(struct app *app)
{
    struct store *store = &app->services.store;
    struct solve last;
    if (history_last(store) == 0 && solves_last(store, &last))
        show_solves(app);
    else
        show_progress(app);
}
