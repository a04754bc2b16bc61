/* The arcade's stages, to practise one that has been reached. */
#include "ui/screens/menus/menus.h"

#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/screens/game/game.h"
#include "ui/widgets/names.h"
#include "ui/widgets/table.h"

enum {
    WIDTH = 74
};

struct stages {
    struct screen screen;
    struct table table; /* of those that have been reached */
};

static const struct column columns[] = {
    {N_("Stage"), 8}, {N_("After each pair"), 40}, {N_("Kinds"), 10}, {N_("Time limit"), 0}, {0}};

static void fill_row(const void *owner, int index, struct lines *cells)
{
    const struct arcade_stage *stage = &arcade_stages[index];
    char time[TIME_BYTES];
    (void)owner;
    lines_add(cells, TONE_PLAIN, "%2d", index + 1);
    lines_add(cells, TONE_PLAIN, "%s", shift_description(stage->shift));
    lines_add(cells, TONE_PLAIN, "%d", stage->kinds);
    lines_add(cells, TONE_PLAIN, "%s", format_time(time, stage->bar_ms, false));
}

static void draw_unreached_stages(const struct table *table, struct canvas *canvas)
{
    for (int i = table->count; i < ARCADE_STAGES; i++) {
        struct lines cells = {0};
        lines_add(&cells, TONE_FAINT, "%2d", i + 1);
        lines_add(&cells, TONE_FAINT, "%s", _("not reached yet"));
        draw_cells(canvas, (struct rect){table->area.x + 2, table->area.y + i, WIDTH, 1}, columns,
                   &cells);
    }
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct rect area = rect_centred(body_of(canvas), WIDTH, ARCADE_STAGES + 1);
    table_place(&((struct stages *)screen)->table,
                (struct rect){area.x, area.y + 1, WIDTH, ARCADE_STAGES});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("play")}, {0}};
    const struct stages *stages = (const struct stages *)screen;
    draw_table(canvas, &stages->table, stages, fill_row);
    draw_unreached_stages(&stages->table, canvas);
    draw_top_line(canvas, _("Practice"), NULL, _("Choose a stage"));
    draw_bottom_lines(screen->display, hints,
                      _("Any stage that a run has reached, on a fresh board. It is not ranked."));
}

static void act(struct screen *screen, struct command command)
{
    struct stages *stages = (struct stages *)screen;
    bool opens = table_act(&stages->table, command);
    if (opens)
        show_game(screen->app, (struct game_request){FROM_RULES, .rules = arcade_practice_rules(
                                                                     stages->table.selected + 1)});
}

void show_stages(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .lay_out = lay_out, .least_window = {WIDTH, ARCADE_STAGES + 5}};
    struct stages *stages = app_open(app, &type, sizeof *stages);
    if (!stages)
        return;
    stages->table.columns = columns;
    stages->table.count =
        arcade_stages_reached(history_most_moves(&app->services.store, arcade_mode.game_name));
    stages->table.selected = stages->table.count - 1;
}
