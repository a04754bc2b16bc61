/* Choosing whom to race: the computer at a strength, or the ghost of one's best game. */
#include "ui/screens/menus/menus.h"

#include "core/modes/modes.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/widgets/form.h"
#include "ui/widgets/names.h"

enum {
    ROW_LEVEL,
    ROW_GHOST = 1 + RIVAL_STRENGTHS, /* the strengths lie between, by their numbers */
    ROW_COUNT,
    HEIGHT = 2 * ROW_COUNT,
    STARS_COLUMN = 15,
};

struct rivals {
    struct screen screen;
    struct rules rules;
    int row;
    struct rival_score scores[RIVAL_STRENGTHS];
    int64_t best_time; /* 0 if there is no ghost */
};

static void draw_opponent(const struct rivals *self, struct canvas *canvas, struct rect place,
                          int row)
{
    bool is_selected = self->row == row;
    char key[KEY_NAME_BYTES];
    char label[LINE_BYTES];
    char note[LINE_BYTES] = "";
    if (row == ROW_GHOST) {
        text_format(label, sizeof label, "%s", _("The ghost of your best"));
        if (self->best_time)
            format_time(note, self->best_time, true);
    } else {
        struct rival_score score = self->scores[row - 1];
        text_format(label, sizeof label, "%s", strength_title(row));
        if (score.won + score.lost > 0)
            text_format(note, sizeof note, _("won %d, lost %d"), score.won, score.lost);
    }
    draw_button(canvas, place, key_name(key, numbered_action(row)), label, is_selected, row);
    for (int i = 1; i <= RIVAL_STRENGTHS && row != ROW_GHOST; i++)
        canvas_put(canvas, place.x + STARS_COLUMN + i, place.y, i <= row ? L'★' : L'·',
                   plain(is_selected ? SOOT : GOLD));
    canvas_text(canvas, place.x + place.width - 1 - text_width(note), place.y, note,
                plain(is_selected ? SOOT : QUIET));
}

static const char *explanation(const struct rivals *self)
{
    static const char *const texts[ROW_COUNT] = {
        N_("You race the computer on the same board."),
        N_("The computer stops to think, makes slips and gets stuck."),
        N_("The computer plays at an evening's pace."),
        N_("The computer knows what it is doing, and keeps going."),
        N_("The computer seldom hesitates."),
        N_("The computer plays as fast as the best hands do."),
        N_("Your best ranked game at this size, as you played it. Not ranked."),
    };
    return _(texts[self->row]);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), HINT(PICK), {0}};
    const struct rivals *self = (struct rivals *)screen;
    char text[LINE_BYTES];
    if (!canvas_require(canvas, FORM_WIDTH + 2, HEIGHT + 3))
        return;
    struct rect area = rect_centred(body_of(canvas), FORM_WIDTH, HEIGHT);
    draw_form_row(canvas, area, ROW_LEVEL, self->row, _("Level"),
                  text_format(text, sizeof text, "%d · %dx%d", rules_level(&self->rules),
                              self->rules.width, self->rules.height));
    for (int row = 1; row < ROW_COUNT; row++)
        draw_opponent(self, canvas,
                      (struct rect){area.x, area.y + 2 * row + (row == ROW_GHOST), FORM_WIDTH, 1},
                      row);
    draw_top_line(canvas, puzzle_title(self->rules.puzzle), NULL, _("Race the computer"));
    draw_bottom_lines(screen->display, hints, explanation(self));
}

static void look_up(struct screen *screen)
{
    struct rivals *self = (struct rivals *)screen;
    struct store *store = &screen->app->services.store;
    results_against_rivals(store, self->rules.puzzle, self->scores);
    self->best_time = results_for(store, &self->rules).best;
}

static void act(struct screen *screen, struct command command)
{
    struct rivals *self = (struct rivals *)screen;
    int number = number_of_action(command.action);
    bool is_by_key = number > 0 && number < ROW_COUNT;
    int step = form_act(&self->row, ROW_COUNT, command);
    self->row = is_by_key ? number : self->row;
    screen->closed = command.action == ACTION_BACK;
    bool is_chosen = is_by_key || command.action == ACTION_PICK || command.action == ACTION_CLICK;
    if (self->row == ROW_LEVEL) {
        step += command.action == ACTION_PICK;
        rules_set_level(&self->rules,
                        wrap_int(rules_level(&self->rules) - 1 + step, LEVEL_COUNT) + 1);
        look_up(screen);
    } else if (is_chosen && self->row == ROW_GHOST) {
        play_best_ghost(screen->app, &self->rules);
    } else if (is_chosen) {
        play_new(screen->app, rules_with_rival(self->rules, self->row));
    }
}

void rivals_open(struct app *app, struct rules level)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .surface = look_up, .keys = KEYS_OF_MENUS};
    struct rivals *self = app_open(app, &type, sizeof *self);
    if (self) {
        self->rules = level;
        self->row = 1;
    }
}
