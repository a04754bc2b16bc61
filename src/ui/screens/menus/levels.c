/* A game's menu: its four levels on a clover, and beside it the other ways to play. */
#include "ui/screens/menus/menus.h"

#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/board/preview.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/game.h"
#include "ui/screens/menus/clover.h"
#include "ui/screens/menus/ways.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"
#include "ui/widgets/widgets.h"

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

struct levels {
    struct screen screen;
    enum puzzle puzzle;
    int leaf;
    const struct way *ways;
    int way_count, way; /* the selected one, or ON_CLOVER */
    struct ways_news news;
    int64_t best_times[LEVEL_COUNT];
    struct star star_was;
    struct motion star_motion;
};

static struct star star_now(const struct levels *levels)
{
    double way = (double)motion_frame(levels->screen.display, levels->star_motion, STAR_FRAMES) /
                 STAR_FRAMES;
    struct star from = levels->star_was;
    struct star to = star_on_leaf(levels->leaf);
    return (struct star){from.x + (to.x - from.x) * way, from.y + (to.y - from.y) * way, 0.4 * way};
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
    struct rules rules = rules_for_level(levels->puzzle, levels->leaf + 1);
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
    int selected = levels->way == ON_CLOVER ? levels->leaf : FIRST_WAY + levels->way;
    char text[LINE_BYTES];
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        text_format(text, sizeof text, _("Play level %d"), leaf + 1);
        if (!has_clover(canvas))
            buttons_add(&buttons, (struct button){leaf, text, .key = numbered_action(leaf + 1)});
        else if (leaf == levels->leaf)
            buttons_add(&buttons,
                        (struct button){ITEM_PLAY, text, .key = numbered_action(leaf + 1)});
    }
    if (has_clover(canvas) && levels->way == ON_CLOVER)
        selected = ITEM_PLAY;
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

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    (void)canvas;
    screen->least_window =
        (struct extent){LEAST_WIDTH, LEVEL_COUNT + ((struct levels *)screen)->way_count + 3};
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), HINT(PICK), {0}};
    const struct levels *levels = (const struct levels *)screen;
    char text[LINE_BYTES];
    int rows = LEVEL_COUNT + levels->way_count;
    struct rect list = rect_centred(body_of(canvas), BUTTON_WIDTH, rows);
    if (has_clover(canvas))
        draw_clover_and_side(levels, canvas);
    else
        draw_list(levels, canvas, list.x, list.y);
    draw_top_line(canvas, puzzle_title(levels->puzzle), NULL, _("Choose a level"));
    draw_bottom_lines(screen->display, hints,
                      levels->way == ON_CLOVER ? NULL
                                               : way_explanation(text, &levels->ways[levels->way],
                                                                 levels->leaf + 1, &levels->news));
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
    struct rules rules = rules_for_level(levels->puzzle, levels->leaf + 1);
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
    else
        start(levels, item < FIRST_WAY ? ON_CLOVER : item - FIRST_WAY);
}

static void act(struct screen *screen, struct command command)
{
    struct levels *levels = (struct levels *)screen;
    int number = number_of_action(command.action);

    for (int i = 0; i < levels->way_count; i++)
        if (command.action == levels->ways[i].action)
            start(levels, i);
    if (number > 0 && number <= LEVEL_COUNT) {
        choose_leaf(levels, number - 1);
        start(levels, ON_CLOVER);
    } else if (command.action == ACTION_HELP) {
        show_game_help(screen->app, &free_play_mode, levels->puzzle);
    } else if (command.action == ACTION_NEXT || command.action == ACTION_PREVIOUS) {
        int step = command.action == ACTION_NEXT ? 1 : -1;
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
    show_pasted_board(screen->app, rules_for_level(levels->puzzle, levels->leaf + 1), text);
}

static void look_up(struct screen *screen)
{
    struct levels *levels = (struct levels *)screen;
    levels->news = ways_look_up(screen->app, levels->puzzle);
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        struct rules rules = rules_for_level(levels->puzzle, leaf + 1);
        levels->best_times[leaf] = results_for(&screen->app->services.store, &rules).best;
    }
}

void show_levels(struct app *app, enum puzzle puzzle)
{
    static const struct screen_type type = {.draw = draw,
                                            .lay_out = lay_out,
                                            .act = act,
                                            .paste = paste,
                                            .surface = look_up,
                                            .keys = KEYS_OF_MENUS};
    struct levels *levels = app_open(app, &type, sizeof *levels);
    if (levels) {
        levels->puzzle = puzzle;
        levels->leaf = DEFAULT_LEVEL - 1;
        levels->way = ON_CLOVER;
        levels->way_count = ways_of(puzzle, &levels->ways);
    }
}
