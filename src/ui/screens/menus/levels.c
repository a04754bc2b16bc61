/* A game's menu: its four levels on a clover, and beside it the other ways to play. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "store/preferences.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/board/link_layout.h"
#include "ui/board/preview.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/game.h"
#include "ui/screens/menus/clover.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    /* The leaves are 0 to 3. */
    FIRST_WAY = LEVEL_COUNT,
    ON_CLOVER = -1,
    BUTTON_WIDTH = 24,
    LEAST_WIDTH = 40,
    STAR_MS = 180,
    LEAST_SIDE_WIDTH = 28,
    MOST_SIDE_WIDTH = 80,
    MOST_CLOVER_HEIGHT = 34,
};

/* A way to play besides the levels. It opens with the rules of the level that is selected. */
struct way {
    enum action action;
    const char *label, *explanation; /* marked with N_; explain_way has those with figures */
    void (*open)(struct app *app, struct rules level);
};

static void open_daily(struct app *app, struct rules level)
{
    show_daily(app, level.puzzle);
}

static void open_riddles(struct app *app, struct rules level)
{
    (void)level;
    show_riddles(app);
}

static int64_t unfinished_arcade_run(struct app *app)
{
    return history_last_begun(&app->services.store, arcade_mode.game_name);
}

static void open_arcade(struct app *app, struct rules level)
{
    (void)level;
    int64_t run = unfinished_arcade_run(app);
    if (run)
        go_on_with(app, run);
    else
        show_game(app, (struct game_request){FROM_RULES, .rules = arcade_rules()});
}

static void open_stages(struct app *app, struct rules level)
{
    (void)level;
    show_stages(app);
}

static void start_speed_run(struct app *app, struct rules level)
{
    show_game(app, (struct game_request){FROM_RULES, .rules = rules_for_speed(level)});
}

static void start_lesson(struct app *app, struct rules level)
{
    show_game(app, (struct game_request){FROM_LESSON, .rules = level});
}

/* clang-format off */
#define CUSTOM {ACTION_ENTRY_1 + 4, N_("Custom game"), N_("Choose the size, and what is on the board."), show_custom}
#define DAILY {ACTION_ENTRY_1 + 5, N_("Daily board"), NULL, open_daily}
#define RACE {ACTION_ENTRY_1 + 6, N_("Race the computer"), N_("Five strengths, and the ghost of your best game."), show_rivals}
#define LESSON {ACTION_LESSON, N_("How to play"), N_("A short lesson, in which you make the moves."), start_lesson}

/* The most wanted come first, whatever their keys. */
static const struct way link_ways[] = {
    DAILY,
    {ACTION_ENTRY_1 + 8, N_("Arcade"), N_("Eleven stages of Link-Up against the clock."), open_arcade},
    {ACTION_ENTRY_1 + 7, N_("Riddles"), N_("Sixty small boards with no clock, where the obvious pair loses."), open_riddles},
    RACE,
    CUSTOM,
    {ACTION_ENTRY_10, N_("Practise a stage"), N_("Any arcade stage that you have reached, unranked."), open_stages},
    LESSON,
};

static const struct way slide_ways[] = {
    DAILY,
    {ACTION_ENTRY_1 + 7, N_("Speed run"), NULL, start_speed_run},
    RACE,
    CUSTOM,
    LESSON,
};
/* clang-format on */

struct levels {
    struct screen screen;
    enum puzzle puzzle;
    int leaf;
    const struct way *ways;
    int way_count, way;             /* the selected one, or ON_CLOVER */
    struct game_summary arcade_run; /* with an id of 0 there is none */
    enum daily_outcome today;
    int streak;
    int64_t best_times[LEVEL_COUNT];
    struct motion star_spin;
    enum action last_action;
    int leaf_before; /* where the latest run of one arrow key began */
    int stored_level;
};

static struct rules selected_level(const struct levels *levels)
{
    return rules_for_level(levels->puzzle, levels->leaf + 1);
}

static const char *explain_level(const struct levels *levels, char buffer[LINE_BYTES])
{
    const struct canvas *canvas = &levels->screen.display->canvas;
    struct rules rules = selected_level(levels);
    struct extent best = link_best_window(canvas, rules.width, rules.height);
    if (levels->puzzle == PUZZLE_LINK &&
        (canvas->width < best.width || canvas->height < best.height))
        return text_format(buffer, LINE_BYTES,
                           _("Level %d looks best in a window of %dx%d or more."), levels->leaf + 1,
                           best.width, best.height);
    return text_format(buffer, LINE_BYTES, _("Play level %d with Enter, its key or a click."),
                       levels->leaf + 1);
}

static const char *explain_way(const struct levels *levels, char buffer[LINE_BYTES])
{
    if (levels->way == ON_CLOVER)
        return explain_level(levels, buffer);
    const struct way *way = &levels->ways[levels->way];
    struct rules rules = selected_level(levels);
    if (way->open == open_arcade && levels->arcade_run.id)
        return text_format(buffer, LINE_BYTES, _("Go on with your run. Its score is %d."),
                           levels->arcade_run.score);
    if (way->open == open_daily && levels->today == DAILY_WON)
        return text_format(buffer, LINE_BYTES, _("Today's board is done. Your streak: %d"),
                           levels->streak);
    if (way->open == open_daily)
        return text_format(buffer, LINE_BYTES,
                           _("Today's board, the same for everyone. Your streak: %d"),
                           levels->streak);
    if (way->open == start_speed_run)
        return text_format(buffer, LINE_BYTES,
                           _("One timed scramble after another, at %dx%d. → changes the size."),
                           rules.width, rules.height);
    return _(way->explanation);
}

static void draw_sample(const struct levels *levels, struct canvas *canvas, struct rect place)
{
    struct app *app = levels->screen.app;
    struct rules rules = selected_level(levels);
    const char *picture = picture_name_for(app, levels->leaf + 1);
    char text[LINE_BYTES];
    char best[LINE_BYTES];
    char time[TIME_BYTES];
    if (levels->puzzle == PUZZLE_LINK)
        text_format(text, sizeof text, _("%d tiles of %d kinds"), rules.width * rules.height,
                    rules_default_kinds(&rules));
    else
        text_format(text, sizeof text, "%s",
                    picture_title(look_has_pictures(canvas->look) ? picture : PICTURE_NUMBERS));
    if (levels->best_times[levels->leaf] > 0) {
        format_time(time, levels->best_times[levels->leaf], false);
        text_append(text, sizeof text, " · ");
        text_append(text, sizeof text, text_format(best, sizeof best, _("best %s"), time));
    }
    place.height--;
    draw_centred(canvas, place, place.height, text, plain(QUIET));
    if (levels->puzzle == PUZZLE_LINK)
        draw_kinds(levels->screen.display, place, &rules);
    else
        draw_preview(canvas, place, &rules, artwork_for(app, levels->leaf + 1));
}

static bool has_clover(const struct canvas *canvas)
{
    return canvas->width >= 2 * CLOVER_LEAST_HEIGHT + LEAST_SIDE_WIDTH + 2 &&
           body_of(canvas).height >= CLOVER_LEAST_HEIGHT;
}

/* Without room for the clover, the levels head the list. */
static void draw_list(const struct levels *levels, struct canvas *canvas, struct rect area)
{
    struct buttons buttons = {0};
    char text[LINE_BYTES];
    for (int leaf = 0; leaf < LEVEL_COUNT && !has_clover(canvas); leaf++)
        buttons_add(&buttons,
                    (struct button){leaf, text_format(text, sizeof text, _("Level %d"), leaf + 1),
                                    .key = numbered_action(leaf + 1)});
    for (int i = 0; i < levels->way_count; i++)
        buttons_add(&buttons, (struct button){FIRST_WAY + i, _(levels->ways[i].label),
                                              .key = levels->ways[i].action});
    draw_buttons(canvas, rect_centred(area, BUTTON_WIDTH, buttons.height), &buttons,
                 levels->way == ON_CLOVER ? levels->leaf : FIRST_WAY + levels->way);
}

static void draw_clover_and_side(const struct levels *levels, struct canvas *canvas)
{
    struct rect body = body_of(canvas);
    int height = min_int(3 * body.height / 4, body.width / 4);
    height = clamp_int(height, CLOVER_LEAST_HEIGHT, MOST_CLOVER_HEIGHT) / 2 * 2;
    int side_width = min_int(body.width - 2 * height - 2, MOST_SIDE_WIDTH);
    struct rect all = rect_centred(body, 2 * height + side_width, min_int(body.height, height + 3));
    draw_clover(
        levels->screen.display,
        rect_centred((struct rect){all.x, all.y, 2 * height, all.height}, 2 * height, height),
        (struct clover){levels->puzzle, levels->leaf, levels->way == ON_CLOVER, levels->star_spin});
    int list_rows = 1 + levels->way_count;
    int sample_rows = all.height - list_rows - 2;
    if (levels->puzzle == PUZZLE_LINK)
        sample_rows = min_int(sample_rows, side_width / 4 + 1);
    struct rect side = rect_centred(all, side_width, sample_rows + list_rows);
    side.x = all.x + 2 * height;
    side.height = sample_rows;
    draw_sample(levels, canvas, side);
    draw_list(levels, canvas,
              (struct rect){side.x, side.y + side.height + 1, side.width, levels->way_count});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct levels *levels = (const struct levels *)screen;
    char text[LINE_BYTES];
    if (has_clover(canvas))
        draw_clover_and_side(levels, canvas);
    else
        draw_list(levels, canvas, body_of(canvas));
    draw_top_line(canvas, puzzle_title(levels->puzzle), NULL, _("Choose a level"));
    draw_bottom_lines(screen->display, menu_hints, explain_way(levels, text));
}

static void set_leaf(struct levels *levels, int leaf)
{
    if (leaf != levels->leaf)
        levels->star_spin = motion_start(levels->screen.display, STAR_MS);
    levels->leaf = leaf;
}

static void choose_leaf(struct levels *levels, int leaf)
{
    set_leaf(levels, leaf);
    levels->way = ON_CLOVER;
}

/* It is stored on leaving the menu, so that an arrow key never waits for the disk. */
static void store_level(struct screen *screen)
{
    struct levels *levels = (struct levels *)screen;
    int level = levels->leaf + 1;
    if (level == levels->stored_level)
        return;
    bool is_stored = preferences_save_bookmark(&screen->app->services.store, BOOKMARK_LEVEL,
                                               levels->puzzle, level);
    if (is_stored)
        levels->stored_level = level;
}

static void start(struct levels *levels, int way)
{
    struct rules rules = selected_level(levels);
    levels->way = way;
    store_level(&levels->screen);
    if (way == ON_CLOVER)
        show_game(levels->screen.app, (struct game_request){FROM_RULES, .rules = rules});
    else
        levels->ways[way].open(levels->screen.app, rules);
}

static void move_in_ways(struct levels *levels, struct direction direction)
{
    if (direction.across < 0)
        levels->way = ON_CLOVER;
    else if (direction.across > 0 && levels->ways[levels->way].open == start_speed_run)
        set_leaf(levels, (levels->leaf + 1) % LEVEL_COUNT);
    else
        levels->way = min_int(levels->way + direction.down, levels->way_count - 1);
}

/* Going on past the last level, right or down, leads to the other ways. A leaf that was only
 * crossed on the straight way there is not chosen. */
static void move_in_levels(struct levels *levels, enum action arrow)
{
    struct direction direction = direction_of(arrow);
    int columns = has_clover(&levels->screen.display->canvas) ? 2 : 1;
    if (columns == 1)
        direction = (struct direction){.down = direction.down + direction.across};
    int column = max_int(0, levels->leaf % columns + direction.across);
    int row = max_int(0, levels->leaf / columns + direction.down);
    if (arrow != levels->last_action)
        levels->leaf_before = levels->leaf;
    if (column == columns || row == LEVEL_COUNT / columns) {
        set_leaf(levels, levels->leaf_before);
        levels->way = 0;
    } else {
        choose_leaf(levels, row * columns + column);
    }
}

static void click(struct levels *levels, int item)
{
    if (item >= FIRST_WAY)
        start(levels, item - FIRST_WAY);
    else if (item == levels->leaf && levels->way == ON_CLOVER)
        start(levels, ON_CLOVER);
    else
        choose_leaf(levels, item);
}

static void act(struct screen *screen, struct command command)
{
    struct levels *levels = (struct levels *)screen;
    int leaf = (int)command.action - ACTION_ENTRY_1;
    int step = tab_step(command.action);
    for (int i = 0; i < levels->way_count; i++)
        if (command.action == levels->ways[i].action)
            start(levels, i);
    if (leaf >= 0 && leaf < LEVEL_COUNT) {
        choose_leaf(levels, leaf);
        start(levels, ON_CLOVER);
    } else if (command.action == ACTION_HELP) {
        show_game_help(screen->app, &free_play_mode, levels->puzzle);
    } else if (step != 0) {
        levels->way = ON_CLOVER + wrap_int(levels->way - ON_CLOVER + step, levels->way_count + 1);
    } else if (is_arrow(command.action) && levels->way == ON_CLOVER) {
        move_in_levels(levels, command.action);
    } else if (is_arrow(command.action)) {
        move_in_ways(levels, direction_of(command.action));
    } else if (command.action == ACTION_CLICK) {
        click(levels, command.index);
    } else if (command.action == ACTION_PICK) {
        start(levels, levels->way);
    }
    levels->last_action = command.action;
}

static void paste(struct screen *screen, const char *text)
{
    const struct levels *levels = (struct levels *)screen;
    show_pasted_board(screen->app, selected_level(levels), text);
}

static void look_up(struct screen *screen)
{
    struct levels *levels = (struct levels *)screen;
    struct store *store = &screen->app->services.store;
    levels->streak = services_streak(&screen->app->services, screen->display->now);
    history_find(store, unfinished_arcade_run(screen->app), &levels->arcade_run);
    history_daily_outcomes(store, levels->puzzle, app_today(screen->app), &levels->today, 1);
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        struct rules rules = rules_for_level(levels->puzzle, leaf + 1);
        levels->best_times[leaf] = results_for(store, &rules).best;
    }
}

void show_levels(struct app *app, enum puzzle puzzle)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .paste = paste,
                                            .surface = look_up,
                                            .free = store_level,
                                            .keys = KEYS_OF_MENUS};
    struct levels *levels = app_open(app, &type, sizeof *levels);
    if (!levels)
        return;
    levels->puzzle = puzzle;
    int level = preferences_load_bookmark(&app->services.store, BOOKMARK_LEVEL, puzzle);
    levels->stored_level = level >= 1 && level <= LEVEL_COUNT ? level : 1;
    levels->leaf = levels->stored_level - 1;
    levels->way = ON_CLOVER;
    levels->ways = puzzle == PUZZLE_LINK ? link_ways : slide_ways;
    levels->way_count = puzzle == PUZZLE_LINK ? COUNT_OF(link_ways) : COUNT_OF(slide_ways);
    levels->screen.least_window = (struct extent){LEAST_WIDTH, LEVEL_COUNT + levels->way_count + 3};
}
