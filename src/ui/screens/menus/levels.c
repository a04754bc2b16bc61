/* A game's menu: its four levels on a clover, and beside it the other ways to play. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/board/preview.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/game.h"
#include "ui/screens/menus/clover.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    /* The leaves are 0 to 3. */
    ITEM_PLAY = LEVEL_COUNT,
    FIRST_WAY,
    ON_CLOVER = -1,
    BUTTON_WIDTH = 24,
    LEAST_WIDTH = 40,
    LEAST_PREVIEW_HEIGHT = 6,
    STAR_MS = 200,
    STAR_FRAMES = 6,
    SIDE_WIDTH = 26,
    LEAST_HEIGHT = 16,
    MOST_HEIGHT = 34,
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
#define SHARED_WAYS \
    {ACTION_ENTRY_1 + 4, N_("Custom game"), N_("Choose the size, and what is on the board."), show_custom}, \
    {ACTION_ENTRY_1 + 5, N_("Daily board"), NULL, open_daily}, \
    {ACTION_ENTRY_1 + 6, N_("Race the computer"), N_("Five strengths, and the ghost of your best game."), show_rivals}
#define LESSON {ACTION_LESSON, N_("How to play"), N_("A short lesson, in which you make the moves."), start_lesson}

static const struct way link_ways[] = {
    SHARED_WAYS,
    {ACTION_ENTRY_1 + 7, N_("Riddles"), N_("Sixty small boards with no clock, where the obvious pair loses."), open_riddles},
    {ACTION_ENTRY_1 + 8, N_("Arcade"), N_("Eleven stages of Link-Up against the clock."), open_arcade},
    {ACTION_ENTRY_10, N_("Practise a stage"), N_("Any arcade stage that you have reached, unranked."), open_stages},
    LESSON,
};

static const struct way slide_ways[] = {
    SHARED_WAYS,
    {ACTION_ENTRY_1 + 7, N_("Speed run"), NULL, start_speed_run},
    LESSON,
};
/* clang-format on */

static const struct {
    const struct way *list;
    int count;
} ways[PUZZLE_COUNT] = {{link_ways, COUNT_OF(link_ways)}, {slide_ways, COUNT_OF(slide_ways)}};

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
    struct star star_was;
    struct motion star_motion;
};

static struct rules selected_level(const struct levels *levels)
{
    return rules_for_level(levels->puzzle, levels->leaf + 1);
}

static const char *explain_way(const struct levels *levels, char buffer[LINE_BYTES])
{
    if (levels->way == ON_CLOVER)
        return NULL;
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
                           _("One timed scramble after another, at this level's size: %dx%d."),
                           rules.width, rules.height);
    return _(way->explanation);
}

static struct star star_now(const struct levels *levels)
{
    double done = (double)motion_frame(levels->screen.display, levels->star_motion, STAR_FRAMES) /
                  STAR_FRAMES;
    struct star from = levels->star_was;
    struct star to = star_on_leaf(levels->leaf);
    return (struct star){from.x + (to.x - from.x) * done, from.y + (to.y - from.y) * done,
                         0.4 * done};
}

static void draw_leaf_label(const struct levels *levels, struct canvas *canvas, struct rect clover,
                            int leaf)
{
    struct rules rules = rules_for_level(levels->puzzle, leaf + 1);
    struct rect label = clover_label(clover, leaf);
    struct pen pen = clover_paper(canvas, leaf == levels->leaf && levels->way == ON_CLOVER);
    char text[LINE_BYTES];
    canvas_fill(canvas, (struct rect){label.x + 1, label.y, label.width - 2, label.height}, ' ',
                pen);
    draw_centred(canvas, label, 0, text_format(text, sizeof text, _("Level %d"), leaf + 1),
                 bold(pen.ink));
    draw_centred(canvas, label, 1,
                 text_format(text, sizeof text, "%dx%d", rules.width, rules.height),
                 plain(pen.ink));
    if (levels->best_times[leaf] > 0) {
        char time[TIME_BYTES];
        draw_centred(canvas, label, 2,
                     text_format(text, sizeof text, _("best %s"),
                                 format_time(time, levels->best_times[leaf], false)),
                     plain(pen.ink));
    }
    int half = clover.width / 2;
    canvas_add_hotspot(
        canvas,
        (struct rect){clover.x + leaf % 2 * half, clover.y + leaf / 2 * (half / 2), half, half / 2},
        ACTION_CLICK, leaf);
}

static void draw_sample(const struct levels *levels, struct canvas *canvas, struct rect place)
{
    struct app *app = levels->screen.app;
    struct rules rules = selected_level(levels);
    const char *picture = picture_name_for(app, levels->leaf + 1);
    char text[LINE_BYTES];
    if (levels->puzzle == PUZZLE_LINK)
        text_format(text, sizeof text, _("%d tiles of %d kinds"), rules.width * rules.height,
                    rules_default_kinds(&rules));
    else
        text_format(text, sizeof text, "%s",
                    picture_title(look_has_pictures(canvas->look) ? picture : PICTURE_NUMBERS));
    draw_centred(canvas, place, 0, text, plain(QUIET));
    place.y++;
    place.height--;
    if (levels->puzzle == PUZZLE_LINK && place.height > LEAST_PREVIEW_HEIGHT) {
        place.height -= 3;
        draw_tile_samples(
            canvas,
            rect_centred((struct rect){place.x, place.y + place.height, place.width, 2}, 24, 2),
            (enum tile_set)display_setting(&app->display, SETTING_TILES));
    }
    draw_preview(canvas, place, &rules, artwork_for(app, levels->leaf + 1));
}

static bool has_clover(const struct canvas *canvas)
{
    return canvas->width >= 2 * LEAST_HEIGHT + SIDE_WIDTH + 4 && canvas->height >= LEAST_HEIGHT + 3;
}

/* Beside the clover, the list has only the level that is chosen there. */
static void draw_list(const struct levels *levels, struct canvas *canvas, int x, int y)
{
    struct buttons buttons = {0};
    int selected = FIRST_WAY + levels->way;
    char text[LINE_BYTES];
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        text_format(text, sizeof text, _("Play level %d"), leaf + 1);
        if (!has_clover(canvas))
            buttons_add(&buttons, (struct button){leaf, text, .key = numbered_action(leaf + 1)});
        else if (leaf == levels->leaf)
            buttons_add(&buttons,
                        (struct button){ITEM_PLAY, text, .key = numbered_action(leaf + 1)});
    }
    if (levels->way == ON_CLOVER)
        selected = has_clover(canvas) ? ITEM_PLAY : levels->leaf;
    for (int i = 0; i < levels->way_count; i++)
        buttons_add(&buttons, (struct button){FIRST_WAY + i, _(levels->ways[i].label),
                                              .key = levels->ways[i].action});
    draw_buttons(canvas, (struct rect){x, y, BUTTON_WIDTH, buttons.height}, &buttons, selected);
}

static void draw_side(const struct levels *levels, struct canvas *canvas, struct rect side)
{
    int list_height = 1 + levels->way_count;
    int sample_height = min_int(side.height - list_height - 1, side.width / 2 + 1);
    side = rect_centred(side, side.width, sample_height + 1 + list_height);
    if (sample_height >= LEAST_PREVIEW_HEIGHT)
        draw_sample(levels, canvas, (struct rect){side.x, side.y, side.width, sample_height});
    draw_list(levels, canvas, side.x + (side.width - BUTTON_WIDTH) / 2, side.y + sample_height + 1);
}

static void draw_clover_and_side(const struct levels *levels, struct canvas *canvas)
{
    struct rect body = body_of(canvas);
    int height =
        min_int(min_int(body.height, MOST_HEIGHT), (body.width - SIDE_WIDTH - 4) / 2) / 2 * 2;
    int side_width = clamp_int(body.width - 2 * height - 16, SIDE_WIDTH, 50);
    int gap = min_int(6, body.width - 2 * height - side_width - 2);
    struct rect all = rect_centred((struct rect){0, 1, body.width, body.height + 1},
                                   2 * height + gap + side_width, height);
    struct rect clover = {all.x, all.y, 2 * height, height};
    draw_clover(canvas, clover, levels->way == ON_CLOVER ? levels->leaf : -1, star_now(levels));
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++)
        draw_leaf_label(levels, canvas, clover, leaf);
    draw_side(levels, canvas, (struct rect){all.x + clover.width + gap, all.y, side_width, height});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct levels *levels = (const struct levels *)screen;
    char text[LINE_BYTES];
    int rows = LEVEL_COUNT + levels->way_count;
    struct rect list = rect_centred(body_of(canvas), BUTTON_WIDTH, rows);
    if (has_clover(canvas))
        draw_clover_and_side(levels, canvas);
    else
        draw_list(levels, canvas, list.x, list.y);
    draw_top_line(canvas, puzzle_title(levels->puzzle), NULL, _("Choose a level"));
    draw_bottom_lines(screen->display, menu_hints, explain_way(levels, text));
}

static void choose_leaf(struct levels *levels, int leaf)
{
    if (leaf != levels->leaf) {
        levels->star_was = star_now(levels);
        levels->star_motion = motion_start(levels->screen.display, STAR_MS);
    }
    levels->leaf = leaf;
    levels->way = ON_CLOVER;
}

static void start(struct levels *levels, int way)
{
    struct rules rules = selected_level(levels);
    levels->way = way;
    if (way == ON_CLOVER)
        show_game(levels->screen.app, (struct game_request){FROM_RULES, .rules = rules});
    else
        levels->ways[way].open(levels->screen.app, rules);
}

static void move_in_ways(struct levels *levels, struct direction direction)
{
    if (direction.across < 0)
        levels->way = ON_CLOVER;
    else
        levels->way = min_int(levels->way + direction.down, levels->way_count - 1);
}

/* Going on past the last level, right or down, leads to the other ways. */
static void move_in_levels(struct levels *levels, struct direction direction)
{
    int columns = has_clover(&levels->screen.display->canvas) ? 2 : 1;
    if (columns == 1)
        direction = (struct direction){.down = direction.down + direction.across};
    int column = max_int(0, levels->leaf % columns + direction.across);
    int row = max_int(0, levels->leaf / columns + direction.down);
    if (column == columns || row == LEVEL_COUNT / columns)
        levels->way = 0;
    else
        choose_leaf(levels, row * columns + column);
}

static void click(struct levels *levels, int item)
{
    if (item < LEVEL_COUNT && (item != levels->leaf || levels->way != ON_CLOVER))
        choose_leaf(levels, item);
    else if (item < FIRST_WAY)
        start(levels, ON_CLOVER);
    else
        start(levels, item - FIRST_WAY);
}

static void act(struct screen *screen, struct command command)
{
    struct levels *levels = (struct levels *)screen;
    int number = number_of_action(command.action);
    int step = tab_step(command.action);
    for (int i = 0; i < levels->way_count; i++)
        if (command.action == levels->ways[i].action)
            start(levels, i);
    if (number > 0 && number <= LEVEL_COUNT) {
        choose_leaf(levels, number - 1);
        start(levels, ON_CLOVER);
    } else if (command.action == ACTION_HELP) {
        show_game_help(screen->app, &free_play_mode, levels->puzzle);
    } else if (step != 0) {
        levels->way = ON_CLOVER + wrap_int(levels->way - ON_CLOVER + step, levels->way_count + 1);
    } else if (is_arrow(command.action) && levels->way == ON_CLOVER) {
        move_in_levels(levels, direction_of(command.action));
    } else if (is_arrow(command.action)) {
        move_in_ways(levels, direction_of(command.action));
    } else if (command.action == ACTION_CLICK) {
        click(levels, command.index);
    } else if (command.action == ACTION_PICK) {
        start(levels, levels->way);
    }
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
                                            .keys = KEYS_OF_MENUS};
    struct levels *levels = app_open(app, &type, sizeof *levels);
    if (!levels)
        return;
    levels->puzzle = puzzle;
    levels->leaf = DEFAULT_LEVEL - 1;
    levels->way = ON_CLOVER;
    levels->ways = ways[puzzle].list;
    levels->way_count = ways[puzzle].count;
    levels->screen.least_window = (struct extent){LEAST_WIDTH, LEVEL_COUNT + levels->way_count + 3};
}
