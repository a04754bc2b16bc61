/* The settings screen. */
#include "ui/screens/menus/menus.h"

#include "system/language.h"
#include "ui/board/preview.h"
#include "ui/board/tilesets.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    GROUPS = 3,
    SAMPLES_WIDTH = 28,
    SAMPLES_HEIGHT = 20,
    FIRST_SAMPLE = SETTING_COUNT /* hotspots before it are rows */
};

struct settings_screen {
    struct screen screen;
    int row;
    int mouse; /* takes effect on leaving, or a player with only a mouse could not leave */
};

/* Auto has only its name, because its samples are those of drawn and emoji. */
static const int sample_rows[TILE_SET_COUNT] = {
    [TILES_DRAWN] = 3, [TILES_MAHJONG] = 2, [TILES_EMOJI] = 2,
    [TILES_HANZI] = 2, [TILES_SYMBOLS] = 2, [TILES_LETTERS] = 2};

static void draw_samples(struct app *app, struct rect area)
{
    struct canvas *canvas = &app->display.canvas;
    for (enum tile_set set = 0; set < TILE_SET_COUNT; set++) {
        struct rect place = {area.x, area.y, area.width, 1 + sample_rows[set]};
        area.y += place.height;
        bool is_chosen = (int)set == display_setting(&app->display, SETTING_TILES);
        struct pen pen = draw_marker(canvas, place.x - 2, place.y, is_chosen, plain(QUIET));
        canvas_text(canvas, place.x, place.y, _(setting_table[SETTING_TILES].choices[set]), pen);
        canvas_add_hotspot(canvas, place, ACTION_CLICK, FIRST_SAMPLE + (int)set);
        place.y++;
        place.height--;
        if (place.height == 0)
            continue;
        enum tile_set shown = tile_set_for(set, canvas->look, place.height);
        if (shown == set || shown == TILES_SUITS)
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
    switch (row) {
    case FIRST_LINK_SETTING:
        return puzzle_title(PUZZLE_LINK);
    case FIRST_SLIDE_SETTING:
        return puzzle_title(PUZZLE_SLIDE);
    case FIRST_COMMON_SETTING:
        return _("Both games");
    default:
        return NULL;
    }
}

/* A language goes by its own name. */
static const char *name_of_value(struct look look, enum setting setting, int value)
{
    if (setting == SETTING_LANGUAGE && value == LANGUAGE_ENGLISH)
        return "English";
    if (setting == SETTING_LANGUAGE && value == LANGUAGE_CHINESE)
        return look_has_hanzi(look) ? "中文" : "Chinese";
    return _(setting_table[setting].choices[value]);
}

/* A heading takes a row, and where there is room the groups have a row between them. */
static void list_buttons(const struct settings_screen *self, struct buttons *buttons)
{
    const struct canvas *canvas = &self->screen.display->canvas;
    struct settings shown = self->screen.display->settings;
    shown.values[SETTING_MOUSE] = self->mouse;
    int count = row_count(self->screen.app);
    bool is_roomy = body_of(canvas).height >= count + 2 * GROUPS - 1;
    for (int row = 0; row < count; row++) {
        enum setting setting = (enum setting)row;
        struct button button = {row, _(setting_table[setting].label),
                                .value =
                                    name_of_value(canvas->look, setting, shown.values[setting])};
        if (heading_of(row))
            button.gap++;
        if (heading_of(row) && is_roomy && row > 0)
            button.gap++;
        buttons_add(buttons, button);
    }
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_MOVE, N_("choose and change")}, {0}};
    const struct settings_screen *self = (const struct settings_screen *)screen;
    struct buttons buttons = {0};
    list_buttons(self, &buttons);
    bool has_samples =
        canvas->width >= FORM_WIDTH + SAMPLES_WIDTH + 6 && body_of(canvas).height >= SAMPLES_HEIGHT;
    struct extent size = {FORM_WIDTH, buttons.height};
    if (has_samples)
        size =
            (struct extent){FORM_WIDTH + SAMPLES_WIDTH + 4, max_int(size.height, SAMPLES_HEIGHT)};
    struct rect area = rect_centred(body_of(canvas), size.width, size.height);
    draw_buttons(canvas, (struct rect){area.x, area.y, FORM_WIDTH, area.height}, &buttons,
                 self->row);
    for (int row = 0; row < buttons.count; row++)
        if (heading_of(row))
            canvas_text(canvas, area.x, area.y + buttons.rows[row].y - 1, heading_of(row),
                        bold(GOLD));
    if (has_samples)
        draw_samples(screen->app,
                     (struct rect){area.x + FORM_WIDTH + 4, area.y, SAMPLES_WIDTH, area.height});
    draw_top_line(canvas, _("Settings"), NULL, "");
    draw_bottom_lines(screen->display, hints, _(setting_table[self->row].explanation));
}

static void act(struct screen *screen, struct command command)
{
    struct settings_screen *self = (struct settings_screen *)screen;
    struct app *app = screen->app;
    if (command.index >= FIRST_SAMPLE) {
        app_change_setting(app, SETTING_TILES, command.index - FIRST_SAMPLE);
        return;
    }
    struct buttons buttons = {0};
    list_buttons(self, &buttons);
    struct choice choice = buttons_act(&buttons, &self->row, command);
    int step = step_of(choice);
    enum setting setting = (enum setting)self->row;
    if (step && setting == SETTING_MOUSE)
        self->mouse = !self->mouse;
    else if (step)
        app_change_setting(app, setting,
                           wrap_int(display_setting(&app->display, setting) + step,
                                    setting_table[setting].choice_count));
}

static void leave(struct screen *screen)
{
    int mouse = ((struct settings_screen *)screen)->mouse;
    if (mouse == display_setting(screen->display, SETTING_MOUSE))
        return;
    app_change_setting(screen->app, SETTING_MOUSE, mouse);
    if (!mouse)
        say(screen->display, TONE_BRIGHT, "%s",
            _("The mouse is off. To turn it on again, open Settings with the keys."));
}

void show_settings(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .free = leave};
    struct settings_screen *self = app_open(app, &type, sizeof *self);
    if (!self)
        return;
    self->mouse = display_setting(&app->display, SETTING_MOUSE);
    self->screen.least_window = (struct extent){FORM_WIDTH + 2, row_count(app) + GROUPS + 3};
}
