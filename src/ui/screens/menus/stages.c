/* The arcade's stages, to practise one that has been reached. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/widgets/list.h"
#include "ui/widgets/names.h"

enum {
    WIDTH = 72
};

struct stages {
    struct screen screen;
    struct list list; /* of those that have been reached */
};

static const int columns[] = {0, 8, 48, 58, WIDTH - 5};

static void draw_stage(const struct stages *stages, struct canvas *canvas, struct rect table,
                       int index)
{
    const struct arcade_stage *stage = &arcade_stages[index];
    char figures[3][TIME_BYTES];
    const char *cells[] = {text_format(figures[0], TIME_BYTES, "%2d", index + 1),
                           shift_description(stage->shift),
                           text_format(figures[1], TIME_BYTES, "%d", stage->kinds),
                           format_time(figures[2], stage->bar_ms, false)};
    if (index < stages->list.count) {
        draw_cells(canvas, list_draw_row(&stages->list, canvas, table, index), columns, cells,
                   COUNT_OF(cells), list_pen(&stages->list, index, TONE_PLAIN));
        return;
    }
    cells[1] = _("not reached yet");
    draw_cells(canvas, (struct rect){table.x + 2, table.y + index, table.width, 1}, columns, cells,
               2, plain(RULE));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("play")}, {0}};
    struct stages *stages = (struct stages *)screen;
    if (!canvas_require(canvas, WIDTH, ARCADE_STAGES + 5))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, ARCADE_STAGES + 1);
    struct rect table = {area.x, area.y + 1, area.width, ARCADE_STAGES};
    const char *titles[] = {_("Stage"), _("After each pair"), _("Kinds"), _("Time")};
    draw_cells(canvas, (struct rect){area.x + 2, area.y, area.width, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    list_lay_out(&stages->list, canvas, table);
    for (int i = 0; i < ARCADE_STAGES; i++)
        draw_stage(stages, canvas, table, i);
    draw_top_line(canvas, _("Practice"), NULL, _("Choose a stage"));
    draw_bottom_lines(screen->display, hints,
                      _("Any stage that a run has reached, on a fresh board. It is not ranked."));
}

static void act(struct screen *screen, struct command command)
{
    struct stages *stages = (struct stages *)screen;
    screen->closed = command.action == ACTION_BACK;
    if (list_act(&stages->list, command))
        play_new(screen->app, arcade_practice_rules(stages->list.selected + 1));
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct stages *)screen)->list, input);
}

void stages_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .intercept = intercept};
    struct stages *stages = app_open(app, &type, sizeof *stages);
    if (!stages)
        return;
    stages->list.count =
        arcade_stages_reached(history_most_moves(&app->services.store, arcade_mode.game_name));
    stages->list.selected = stages->list.count - 1;
}
