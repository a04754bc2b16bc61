/* The settings screen. */
#include "ui/screens/menus/menus.h"

#include "base/numbers.h"
#include "system/language.h"
#include "ui/board/tilesets.h"
#include "ui/screens/menus/preview.h"
#include "ui/widgets/form.h"
#include "ui/widgets/names.h"

enum {
    GROUPS = 3,
    SAMPLES_WIDTH = 28,
    SAMPLES_HEIGHT = 18,
    FIRST_SAMPLE = SETTING_COUNT /* hotspots before it are rows */
};

struct preferences {
    struct screen screen;
    int row;
    int mouse; /* takes effect on leaving, or a player with only a mouse could not leave */
};

static int value_of(const struct preferences *preferences, enum setting setting)
{
    return setting == SETTING_MOUSE ? preferences->mouse
                                    : display_setting(preferences->screen.display, setting);
}

/* Auto has only its name: its samples are the next two. */
static int sample_rows(enum tile_set set)
{
    return set == TILES_AUTO ? 0 : set == TILES_DRAWN ? 4 : 2;
}

static void draw_samples(struct app *app, struct rect area)
{
    struct canvas *canvas = &app->display.canvas;
    for (enum tile_set set = 0; set < TILE_SET_COUNT; set++) {
        struct rect place = {area.x, area.y, area.width, 1 + sample_rows(set)};
        area.y += place.height;
        bool is_chosen = (int)set == display_setting(&app->display, SETTING_TILES);
        canvas_put(canvas, place.x - 2, place.y, is_chosen ? L'▸' : ' ', bold(GOLD));
        canvas_text(canvas, place.x, place.y, _(setting_table[SETTING_TILES].choices[set]),
                    is_chosen ? bold(GOLD) : plain(QUIET));
        canvas_add_hotspot(canvas, place, ACTION_CLICK, FIRST_SAMPLE + (int)set);
        place.y++;
        if (--place.height == 0)
            continue;
        if (tile_set_for(set, canvas->look) == set)
            draw_tile_samples(canvas, place, set);
        else
            canvas_text(canvas, place.x, place.y, _("(not on this terminal)"), plain(RULE));
    }
}

static int row_count(const struct app *app)
{
    return app_is_hosted(app) ? SETTING_COUNT : FIRST_HOST_SETTING;
}

/* NULL unless the row begins a group. */
static const char *heading_of(int row)
{
    return row == FIRST_LINK_SETTING     ? puzzle_title(PUZZLE_LINK)
           : row == FIRST_SLIDE_SETTING  ? puzzle_title(PUZZLE_SLIDE)
           : row == FIRST_COMMON_SETTING ? _("Both games")
                                         : NULL;
}

/* A language goes by its own name. */
static const char *name_of_value(struct look look, enum setting setting, int value)
{
    if (setting == SETTING_LANGUAGE && value != LANGUAGE_AUTO)
        return value == LANGUAGE_ENGLISH ? "English" : look_has_hanzi(look) ? "中文" : "Chinese";
    return _(setting_table[setting].choices[value]);
}

static void draw_form(const struct preferences *preferences, struct canvas *canvas,
                      struct rect area, bool has_gaps)
{
    for (int row = 0; row < row_count(preferences->screen.app); row++) {
        enum setting setting = (enum setting)row;
        if (heading_of(row)) {
            area.y += has_gaps && row > 0;
            canvas_text(canvas, area.x, area.y++ + row, heading_of(row), bold(GOLD));
        }
        draw_form_row(canvas, area, row, preferences->row, _(setting_table[setting].label),
                      name_of_value(canvas->look, setting, value_of(preferences, setting)));
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_MOVE, N_("choose and change")}, {0}};
    const struct preferences *preferences = (struct preferences *)screen;
    int rows = row_count(screen->app) + GROUPS;
    if (!canvas_require(canvas, FORM_WIDTH + 2, rows + 3))
        return;
    bool has_samples =
        canvas->width >= FORM_WIDTH + SAMPLES_WIDTH + 6 && body_of(canvas).height >= SAMPLES_HEIGHT;
    bool has_gaps = body_of(canvas).height >= rows + GROUPS - 1;
    int height = max_int(rows + has_gaps * (GROUPS - 1), has_samples ? SAMPLES_HEIGHT : 0);
    struct rect area =
        rect_centred(body_of(canvas), FORM_WIDTH + (has_samples ? SAMPLES_WIDTH + 4 : 0), height);
    draw_form(preferences, canvas, area, has_gaps);
    if (has_samples)
        draw_samples(screen->app,
                     (struct rect){area.x + FORM_WIDTH + 4, area.y, SAMPLES_WIDTH, height});
    draw_top_line(canvas, _("Settings"), NULL, "");
    draw_bottom_lines(screen->display, hints, _(setting_table[preferences->row].explanation));
}

static void act(struct screen *screen, struct command command)
{
    struct preferences *preferences = (struct preferences *)screen;
    struct app *app = screen->app;
    if (command.index >= FIRST_SAMPLE) {
        app_change_setting(app, SETTING_TILES, command.index - FIRST_SAMPLE);
        return;
    }
    int step =
        form_act(&preferences->row, row_count(app), command) + (command.action == ACTION_PICK);
    enum setting setting = (enum setting)preferences->row;
    screen->closed = command.action == ACTION_BACK;
    if (step && setting == SETTING_MOUSE)
        preferences->mouse = !preferences->mouse;
    else if (step)
        app_change_setting(app, setting,
                           wrap_int(display_setting(&app->display, setting) + step,
                                    setting_table[setting].choice_count));
}

static void leave(struct screen *screen)
{
    int mouse = ((struct preferences *)screen)->mouse;
    if (mouse == display_setting(screen->display, SETTING_MOUSE))
        return;
    app_change_setting(screen->app, SETTING_MOUSE, mouse);
    if (!mouse)
        say(screen->display, TONE_BRIGHT, "%s",
            _("The mouse is off. To turn it on again, open Settings with the keys."));
}

void preferences_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .free = leave};
    struct preferences *preferences = app_open(app, &type, sizeof *preferences);
    if (preferences)
        preferences->mouse = display_setting(&app->display, SETTING_MOUSE);
}
