/* Choosing whom to race: the computer at a strength, or the ghost of one's best game. */
#include "ui/screens/menus/menus.h"

#include "core/modes/modes.h"
#include "store/preferences.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/screens/game/game.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/emblem.h"
#include "ui/widgets/names.h"

enum {
    ROW_LEVEL,
    ROW_GHOST = 1 + RIVAL_STRENGTHS, /* the strengths lie between, by their numbers */
    ROW_SHIFT,
    ROW_SHAPE,
    HEIGHT = 2 * ROW_GHOST + 4,
    STARS_COLUMN = 15,
};

struct rivals {
    struct screen screen;
    struct rules rules;
    int row;
    struct rival_score scores[RIVAL_STRENGTHS];
    int64_t best_time; /* 0 if there is no ghost */
};

static void list_buttons(const struct rivals *self, struct buttons *buttons)
{
    char text[LINE_BYTES];
    if (self->rules.puzzle == PUZZLE_LINK) {
        buttons_add(buttons, (struct button){ROW_SHIFT, _("Shift"),
                                             .value = name_shift_choice(&self->rules)});
        buttons_add(buttons, (struct button){ROW_SHAPE, _("Shape"),
                                             .value = name_shape_choice(&self->rules)});
    }
    buttons_add(buttons,
                (struct button){ROW_LEVEL, _("Level"), .value = name_level(text, &self->rules)});
    for (int strength = 1; strength <= RIVAL_STRENGTHS; strength++) {
        struct rival_score score = self->scores[strength - 1];
        char note[LINE_BYTES] = "";
        if (score.won + score.lost > 0)
            text_format(note, sizeof note, _("won %d, lost %d"), score.won, score.lost);
        buttons_add(buttons, (struct button){strength, strength_title(strength),
                                             numbered_action(strength), .note = note, .gap = 1});
    }
    format_time(text, self->best_time, true);
    buttons_add(buttons,
                (struct button){ROW_GHOST, _("The ghost of your best"), numbered_action(ROW_GHOST),
                                .note = self->best_time ? text : NULL, .gap = 2});
}

static void draw_stars(struct canvas *canvas, int x, int y, int strength, bool is_selected)
{
    for (int i = 1; i <= RIVAL_STRENGTHS; i++)
        canvas_put(canvas, x + i, y, i <= strength ? L'★' : L'·',
                   plain(ink_on_button(GOLD, is_selected)));
}

static const char *explanation(const struct rivals *self, char buffer[LINE_BYTES])
{
    static const char *const texts[] = {
        N_("You race the computer on the same board."),
        N_("The computer stops to think, makes slips and gets stuck."),
        N_("The computer plays at an evening's pace."),
        N_("The computer knows what it is doing, and keeps going."),
        N_("The computer seldom hesitates."),
        N_("The computer plays as fast as the best hands do."),
        N_("Your best ranked game at this size, as you played it. Not ranked."),
    };
    if (self->row == ROW_SHIFT)
        return describe_shift(buffer, &self->rules);
    return _(texts[self->row == ROW_SHAPE ? ROW_LEVEL : self->row]);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct rivals *self = (const struct rivals *)screen;
    struct buttons buttons = {0};
    char text[LINE_BYTES];
    struct rect body = body_of(canvas);
    int robot_rows = min_int(2 * body.height / 3, (body.width - FORM_WIDTH - 6) / 2);
    struct rect area = rect_centred(body, FORM_WIDTH, HEIGHT);
    if (robot_rows >= LEAST_EMBLEM_ROWS) {
        struct rect robot = rect_centred(body, 2 * robot_rows, robot_rows);
        robot.x -= FORM_WIDTH / 2 + 1;
        area.x += robot_rows + 1;
        draw_emblem(canvas, robot, (struct shown_emblem){.emblem = EMBLEM_ROBOT});
    }
    list_buttons(self, &buttons);
    draw_buttons(canvas, area, &buttons, self->row);
    for (int i = 0; i < buttons.count; i++) {
        int strength = buttons.rows[i].id;
        if (strength >= 1 && strength <= RIVAL_STRENGTHS)
            draw_stars(canvas, area.x + STARS_COLUMN, area.y + buttons.rows[i].y, strength,
                       self->row == strength);
    }
    draw_top_line(canvas, puzzle_title(self->rules.puzzle), NULL, _("Race the computer"));
    draw_bottom_lines(screen->display, menu_hints, explanation(self, text));
}

static void look_up(struct screen *screen)
{
    struct rivals *self = (struct rivals *)screen;
    struct store *store = &screen->app->services.store;
    results_against_rivals(store, self->rules.puzzle, self->scores);
    self->best_time = results_for(store, &self->rules).best;
}

static void change(struct rivals *self, int step)
{
    struct rules *rules = &self->rules;
    if (self->row == ROW_SHIFT)
        change_shift(rules, step);
    else if (self->row == ROW_SHAPE)
        change_shape(rules, step);
    else
        rules_set_level(rules, wrap_int(rules_level(rules) - 1 + step, LEVEL_COUNT) + 1);
    /* The bottom line shows a failure. */
    preferences_save_form(&self->screen.app->services.store, FORM_RACE, rules, "");
    look_up(&self->screen);
}

static void act(struct screen *screen, struct command command)
{
    struct rivals *self = (struct rivals *)screen;
    struct buttons buttons = {0};
    list_buttons(self, &buttons);
    struct choice choice = buttons_act(&buttons, &self->row, command);
    if (self->row == ROW_LEVEL || self->row > ROW_GHOST) {
        if (step_of(choice))
            change(self, step_of(choice));
    } else if (choice.is_chosen && self->row == ROW_GHOST) {
        show_race_against_best(screen->app, &self->rules);
    } else if (choice.is_chosen) {
        show_game(screen->app, (struct game_request){
                                   FROM_RULES, .rules = rules_with_rival(self->rules, self->row)});
    }
}

void show_rivals(struct app *app, struct rules level)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .surface = look_up,
                                            .keys = KEYS_OF_MENUS,
                                            .least_window = {FORM_WIDTH + 2, HEIGHT + 3}};
    struct rivals *self = app_open(app, &type, sizeof *self);
    char no_picture[PATH_MAX];
    if (!self)
        return;
    self->rules = level;
    preferences_load_form(&app->services.store, FORM_RACE, &self->rules, no_picture);
    rules_set_level(&self->rules, rules_level(&level));
    self->row = 1;
}
