/* The level picker. */
#include "ui/screens/menus/menus.h"

#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/open.h"
#include "ui/screens/menus/clover.h"
#include "ui/screens/menus/preview.h"
#include "ui/widgets/names.h"
#include "ui/widgets/widgets.h"

enum {
    /* The leaves are 0 to 3. */
    ITEM_CUSTOM = LEVEL_COUNT,
    ITEM_PLAY,
    STAR_MS = 200,
    STAR_FRAMES = 6,
    SIDE_WIDTH = 26,
    LEAST_HEIGHT = 16,
    MOST_HEIGHT = 34,
};

static const enum action level_keys[LEVEL_COUNT] = {ACTION_LEVEL_1, ACTION_LEVEL_2, ACTION_LEVEL_3,
                                                    ACTION_LEVEL_4};

struct levels {
    struct screen screen;
    enum puzzle puzzle;
    int leaf;
    bool on_custom;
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
    struct pen pen = clover_paper(canvas, leaf == levels->leaf && !levels->on_custom);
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

static void draw_side(struct levels *levels, struct canvas *canvas, struct rect side)
{
    struct app *app = levels->screen.app;
    struct rules rules = rules_for_level(levels->puzzle, levels->leaf + 1);
    const char *picture = picture_name_for(app, levels->leaf + 1);
    char text[LINE_BYTES];
    struct rect preview = {side.x, side.y + 2, side.width,
                           min_int(side.height - 6, side.width / 2)};
    preview.y = side.y + (side.height - preview.height - 5) / 2 + 2;
    if (levels->puzzle == PUZZLE_LINK)
        text_format(text, sizeof text, _("%d tiles of %d kinds"), rules.width * rules.height,
                    rules_default_kinds(&rules));
    else
        text_format(text, sizeof text, "%s",
                    picture_title(look_has_pictures(canvas->look) ? picture : PICTURE_NUMBERS));
    draw_centred(canvas, preview, -2, text, plain(QUIET));
    struct rect upper = preview;
    if (levels->puzzle == PUZZLE_LINK) {
        upper.height -= 3;
        draw_tile_samples(
            canvas,
            rect_centred((struct rect){upper.x, upper.y + upper.height, upper.width, 2}, 24, 2),
            (enum tile_set)display_setting(&app->display, SETTING_TILES));
    }
    draw_preview(canvas, upper, &rules, artwork_for(app, levels->leaf + 1));
    struct rect button = {side.x + (side.width - 20) / 2, preview.y + preview.height + 1, 20, 1};
    draw_button(canvas, button, NULL,
                text_format(text, sizeof text, _("Play level %d"), levels->leaf + 1),
                !levels->on_custom, ITEM_PLAY);
    button.y++;
    draw_button(canvas, button, key_name(text, ACTION_CUSTOM_GAME), _("Custom game"),
                levels->on_custom, ITEM_CUSTOM);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("play")}, {0}};
    struct levels *levels = (struct levels *)screen;
    if (!canvas_require(canvas, 2 * LEAST_HEIGHT + SIDE_WIDTH + 4, LEAST_HEIGHT + 3))
        return;
    struct rect body = body_of(canvas);
    int height =
        min_int(min_int(body.height, MOST_HEIGHT), (body.width - SIDE_WIDTH - 4) / 2) / 2 * 2;
    int side_width = clamp_int(body.width - 2 * height - 16, SIDE_WIDTH, 50);
    int gap = min_int(6, body.width - 2 * height - side_width - 2);
    struct rect all = rect_centred((struct rect){0, 1, body.width, body.height + 1},
                                   2 * height + gap + side_width, height);
    struct rect clover = {all.x, all.y, 2 * height, height};
    draw_clover(canvas, clover, levels->on_custom ? -1 : levels->leaf, star_now(levels));
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++)
        draw_leaf_label(levels, canvas, clover, leaf);
    draw_side(levels, canvas, (struct rect){all.x + clover.width + gap, all.y, side_width, height});
    draw_top_line(canvas, puzzle_title(levels->puzzle), NULL, _("Choose a level"));
    draw_bottom_lines(screen->display, hints, NULL);
}

static void choose_leaf(struct levels *levels, int leaf)
{
    if (leaf != levels->leaf) {
        levels->star_was = star_now(levels);
        levels->star_motion = motion_start(levels->screen.display, STAR_MS);
    }
    levels->leaf = leaf;
    levels->on_custom = false;
}

static void start(const struct levels *levels, bool custom)
{
    struct rules rules = rules_for_level(levels->puzzle, levels->leaf + 1);
    if (custom)
        custom_open(levels->screen.app, rules);
    else
        play_new(levels->screen.app, rules);
}

/* Going on past the clover, right or down, leads to the custom game. */
static void move(struct levels *levels, enum action arrow)
{
    int bit = arrow == ACTION_LEFT || arrow == ACTION_RIGHT ? 1 : 2;
    bool onward = arrow == ACTION_RIGHT || arrow == ACTION_DOWN;
    if (levels->on_custom || (onward && levels->leaf & bit))
        levels->on_custom = onward;
    else
        choose_leaf(levels, onward ? levels->leaf | bit : levels->leaf & ~bit);
}

static void act(struct screen *screen, struct command command)
{
    struct levels *levels = (struct levels *)screen;
    bool is_click = command.action == ACTION_CLICK;
    screen->closed = command.action == ACTION_BACK;
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        if (command.action == level_keys[leaf]) {
            choose_leaf(levels, leaf);
            start(levels, false);
        }
    }
    if (command.action == ACTION_HELP)
        help_open_for_game(screen->app, &free_play_mode, levels->puzzle);
    else if (command.action == ACTION_CUSTOM_GAME)
        start(levels, true);
    else if (is_arrow(command.action))
        move(levels, command.action);
    else if (is_click && command.index < LEVEL_COUNT &&
             (command.index != levels->leaf || levels->on_custom))
        choose_leaf(levels, command.index);
    else if (is_click || command.action == ACTION_PICK)
        start(levels, is_click ? command.index == ITEM_CUSTOM : levels->on_custom);
}

static void paste(struct screen *screen, const char *text)
{
    const struct levels *levels = (struct levels *)screen;
    play_pasted(screen->app, rules_for_level(levels->puzzle, levels->leaf + 1), text);
}

static void look_up_best_times(struct screen *screen)
{
    struct levels *levels = (struct levels *)screen;
    for (int leaf = 0; leaf < LEVEL_COUNT; leaf++) {
        struct rules rules = rules_for_level(levels->puzzle, leaf + 1);
        levels->best_times[leaf] = results_for(&screen->app->services.store, &rules).best;
    }
}

void levels_open(struct app *app, enum puzzle puzzle)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .paste = paste,
                                            .surface = look_up_best_times,
                                            .keys = KEYS_OF_LEVELS};
    struct levels *levels = app_open(app, &type, sizeof *levels);
    if (levels) {
        levels->puzzle = puzzle;
        levels->leaf = DEFAULT_LEVEL - 1;
    }
}
