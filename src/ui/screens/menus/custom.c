/* A game with rules of the player's own. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "core/modes/modes.h"
#include "store/preferences.h"
#include "system/language.h"
#include "ui/board/preview.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/game.h"
#include "ui/screens/photo/photo.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

#include <string.h>

enum field {
    FIELD_COLUMNS,
    FIELD_ROWS,
    FIELD_KINDS,
    FIELD_SHIFT,
    FIELD_SHAPE,
    FIELD_TILES,
    FIELD_SCRAMBLE,
    FIELD_PICTURE,
    FIELD_FILE,
    FIELD_CROP,
    FIELD_START,
};

enum {
    MOST_WIDTH = FORM_WIDTH + 64,
    AREA_HEIGHT = 14
};

/* In the order of the fields. */
static const char *const labels[] = {
    N_("Columns"),
    N_("Rows"),
    N_("Kinds"),
    N_("Shift"),
    N_("Shape"),
    N_("Tiles"),
    N_("Scramble"),
    N_("Picture"),
    N_("Use a picture of your own…"),
    N_("Move and zoom it…"),
    N_("Start"),
};

static const int walks[] = {0, 10, 20, 50, 100, 200, 500, 1000};

struct custom {
    struct screen screen;
    struct rules rules;
    int selected;         /* a field */
    uint32_t photo_seen;  /* its serial */
    char photo[PATH_MAX]; /* its name, by which it stays among the choices of picture */
    /* The picture came from the store, and not from a choice in this run, so the levels keep their
     * own. */
    bool has_recalled_picture;
};

static bool is_offered(const struct custom *custom, enum field field)
{
    const struct app *app = custom->screen.app;
    if (custom->rules.puzzle == PUZZLE_LINK)
        return field < FIELD_SCRAMBLE;
    if (field == FIELD_CROP)
        return app->chosen_picture.artwork.photo.pixels &&
               look_has_pictures(app->display.canvas.look);
    /* A host's files are not the player's. */
    if (field == FIELD_FILE)
        return !app_is_hosted(app);
    return field < FIELD_KINDS || field >= FIELD_SCRAMBLE;
}

static const char *picture_of(const struct custom *custom)
{
    return picture_name_for(custom->screen.app, rules_level(&custom->rules));
}

static const char *value_of(const struct custom *custom, enum field field, char buffer[LINE_BYTES])
{
    const struct rules *rules = &custom->rules;
    switch (field) {
    case FIELD_COLUMNS:
        return text_format(buffer, LINE_BYTES, "%d", rules->width);
    case FIELD_ROWS:
        return text_format(buffer, LINE_BYTES, "%d", rules->height);
    case FIELD_KINDS:
        return text_format(buffer, LINE_BYTES, "%d", rules_kinds(rules));
    case FIELD_SHIFT:
        return name_shift_choice(rules);
    case FIELD_SHAPE:
        return name_shape_choice(rules);
    case FIELD_TILES:
        return _(setting_table[SETTING_TILES]
                     .choices[display_setting(custom->screen.display, SETTING_TILES)]);
    case FIELD_SCRAMBLE:
        if (!rules->walks)
            return _("thorough");
        return text_format(buffer, LINE_BYTES, _("%d slides"), rules->walk);
    case FIELD_PICTURE:
        return picture_title(picture_of(custom));
    default:
        return NULL;
    }
}

static void list_buttons(const struct custom *custom, struct buttons *buttons)
{
    char value[LINE_BYTES];
    for (enum field field = 0; field < FIELD_START; field++)
        if (is_offered(custom, field))
            buttons_add(buttons, (struct button){(int)field, _(labels[field]),
                                                 .value = value_of(custom, field, value)});
    buttons_add(buttons, (struct button){FIELD_START, _(labels[FIELD_START]), .gap = 1});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {
        {ACTION_MOVE, N_("choose and change")}, {ACTION_PICK, N_("start")}, {0}};
    const struct custom *custom = (const struct custom *)screen;
    const struct rules *rules = &custom->rules;
    char status[LINE_BYTES] = "";
    struct buttons buttons = {0};
    struct rect body = body_of(canvas);
    int width = FORM_WIDTH;
    if (body.width >= FORM_WIDTH + LINK_MAX_WIDTH + 4)
        width = min_int(body.width - 4, MOST_WIDTH);
    struct rect all = rect_centred(body, width, min_int(body.height - 2, 26));
    list_buttons(custom, &buttons);
    struct rect form = {all.x, all.y + (all.height - buttons.count - 4) / 2, FORM_WIDTH,
                        buttons.count};
    draw_buttons(canvas, form, &buttons, custom->selected);
    if (rules->puzzle == PUZZLE_LINK) {
        draw_tile_samples(canvas,
                          (struct rect){form.x + 2, form.y + form.height + 2, FORM_WIDTH - 4, 2},
                          (enum tile_set)display_setting(screen->display, SETTING_TILES));
        describe_shift(status, rules);
    }
    struct rect preview = {all.x + FORM_WIDTH + 2, all.y, width - FORM_WIDTH - 2, all.height};
    if (preview.width > 0)
        draw_preview(canvas, preview, rules, artwork_for(screen->app, rules_level(rules)));
    draw_top_line(canvas, puzzle_title(rules->puzzle), NULL, _("Custom game"));
    draw_bottom_lines(screen->display, hints, status);
}

/* Steps over sizes that cannot be dealt, and stays put if there is no other. */
static void change_size(struct rules *rules, enum field field, int step)
{
    struct rules changed = *rules;
    struct problem problem;
    changed.kinds = 0;
    int *side = field == FIELD_COLUMNS ? &changed.width : &changed.height;
    for (int tries = 0; tries < 2; tries++) {
        *side += step;
        if (rules_check(&changed, &problem)) {
            *rules = changed;
            return;
        }
    }
}

/* In both, "any" comes after the last choice, and so one step before the first. */
void change_shift(struct rules *rules, int step)
{
    int choice =
        wrap_int((rules->any_shift ? SHIFT_COUNT : (int)rules->shift) + step, SHIFT_COUNT + 1);
    rules->any_shift = choice == SHIFT_COUNT;
    rules->shift = rules->any_shift ? SHIFT_NONE : (enum link_shift)choice;
}

void change_shape(struct rules *rules, int step)
{
    int choice =
        wrap_int((rules->any_shape ? SHAPE_COUNT : (int)rules->shape) + step, SHAPE_COUNT + 1);
    rules->any_shape = choice == SHAPE_COUNT;
    rules->shape = rules->any_shape ? SHAPE_FULL : (enum link_shape)choice;
    rules->width = max_int(rules->width, SHAPE_MIN_WIDTH);
    rules->height = max_int(rules->height, SHAPE_MIN_HEIGHT);
    if (rules->shape == SHAPE_FULL && rules->width * rules->height % 2)
        rules->width++;
    rules->kinds = 0;
}

static void change_walk(struct rules *rules, int step)
{
    int choice = 0;
    while (choice < COUNT_OF(walks) - 1 && walks[choice] < rules->walk)
        choice++;
    rules->walk = walks[wrap_int(choice + step, COUNT_OF(walks))];
    rules->walks = rules->walk > 0;
}

static void say_unreadable(struct app *app, const char *name, const struct problem *problem)
{
    say(&app->display, TONE_BAD, "%.30s: %s", picture_title(name), _(problem->message));
}

static void note_photo(struct custom *custom)
{
    const struct picture *picture = &custom->screen.app->chosen_picture;
    custom->photo_seen = picture->artwork.serial;
    if (picture->artwork.photo.pixels)
        memcpy(custom->photo, picture->name, sizeof custom->photo);
}

static const char *picture_choice(const struct custom *custom, int index)
{
    if (index < SCENE_COUNT)
        return scenes[index].name;
    return index == SCENE_COUNT ? PICTURE_NUMBERS : custom->photo;
}

static void change_picture(struct custom *custom, int step)
{
    struct app *app = custom->screen.app;
    int count = SCENE_COUNT + 1;
    int current = 0;
    if (custom->photo[0])
        count++;
    while (current < count - 1 && strcmp(picture_choice(custom, current), picture_of(custom)) != 0)
        current++;
    const char *next = picture_choice(custom, wrap_int(current + step, count));
    struct problem problem;
    custom->has_recalled_picture = false;
    /* Back at this size's own picture, every level has its own again. */
    if (strcmp(next, picture_of_level(rules_level(&custom->rules))) == 0) {
        picture_close(&app->chosen_picture);
    } else if (!choose_picture(app, next, &problem)) {
        say_unreadable(app, next, &problem);
        custom->photo[0] = '\0';
    }
    note_photo(custom);
}

static void remember(const struct custom *custom)
{
    struct app *app = custom->screen.app;
    /* The bottom line shows a failure. */
    preferences_save_form(&app->services.store, FORM_CUSTOM, &custom->rules,
                          app->chosen_picture.name);
}

static void change(struct custom *custom, enum field field, int step)
{
    struct app *app = custom->screen.app;
    struct rules *rules = &custom->rules;
    switch (field) {
    case FIELD_COLUMNS:
    case FIELD_ROWS:
        change_size(rules, field, step);
        break;
    case FIELD_KINDS:
        rules->kinds = clamp_int(rules_kinds(rules) + step, 1, rules_most_kinds(rules));
        break;
    case FIELD_SHIFT:
        change_shift(rules, step);
        break;
    case FIELD_SHAPE:
        change_shape(rules, step);
        break;
    case FIELD_TILES:
        app_change_setting(
            app, SETTING_TILES,
            wrap_int(display_setting(&app->display, SETTING_TILES) + step, TILE_SET_COUNT));
        break;
    case FIELD_SCRAMBLE:
        change_walk(rules, step);
        break;
    case FIELD_PICTURE:
        change_picture(custom, step);
        break;
    default:
        return;
    }
    remember(custom);
}

static void choose(struct custom *custom, enum field field)
{
    struct app *app = custom->screen.app;
    struct problem problem;
    if (field == FIELD_FILE) {
        show_files(app, &custom->rules);
    } else if (field != FIELD_CROP) {
        remember(custom);
        show_game(app, (struct game_request){FROM_RULES, .rules = custom->rules});
    } else if (!show_cropper(app, &custom->rules, app->chosen_picture.name, NULL, &problem)) {
        say_unreadable(app, app->chosen_picture.name, &problem);
    }
}

static void act(struct screen *screen, struct command command)
{
    struct custom *custom = (struct custom *)screen;
    struct buttons buttons = {0};
    list_buttons(custom, &buttons);
    struct choice choice = buttons_act(&buttons, &custom->selected, command);
    enum field field = (enum field)custom->selected;
    if (command.action == ACTION_HELP)
        show_game_help(screen->app, &free_play_mode, custom->rules.puzzle);
    else if (choice.step)
        change(custom, field, choice.step);
    else if (choice.is_chosen)
        choose(custom, field);
}

static void paste(struct screen *screen, const char *text)
{
    show_pasted_board(screen->app, ((struct custom *)screen)->rules, text);
}

/* With a new photo, Start is what the player wants next. */
static void surface(struct screen *screen)
{
    struct custom *custom = (struct custom *)screen;
    uint32_t photo = screen->app->chosen_picture.artwork.serial;
    if (photo == 0 || photo == custom->photo_seen)
        return;
    note_photo(custom);
    custom->has_recalled_picture = false;
    custom->selected = FIELD_START;
    remember(custom);
}

static void free_custom(struct screen *screen)
{
    if (((struct custom *)screen)->has_recalled_picture)
        picture_close(&screen->app->chosen_picture);
}

void show_custom(struct app *app, struct rules rules)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .paste = paste,
                                            .surface = surface,
                                            .free = free_custom,
                                            .least_window = {FORM_WIDTH + 2, AREA_HEIGHT + 3}};
    struct custom *custom = app_open(app, &type, sizeof *custom);
    char picture[PATH_MAX];
    struct problem problem;
    if (!custom)
        return;
    custom->rules = rules;
    preferences_load_form(&app->services.store, FORM_CUSTOM, &custom->rules, picture);
    if (picture[0] && !app->chosen_picture.name[0]) {
        custom->has_recalled_picture = choose_picture(app, picture, &problem);
        if (!custom->has_recalled_picture)
            say_unreadable(app, picture, &problem);
    }
    note_photo(custom);
}
