/* A host's leaderboards. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/widgets/list.h"
#include "ui/widgets/names.h"

enum {
    WIDTH = 56,
    MOST_ENTRIES = 100,
    /* The levels of both games come first. */
    FIRST_DAILY = PUZZLE_COUNT * LEVEL_COUNT,
    ARCADE_TABLE = FIRST_DAILY + PUZZLE_COUNT,
    TABLE_COUNT,
};

struct leaders {
    struct screen screen;
    int table;
    struct rules rules;
    struct leader entries[MOST_ENTRIES];
    struct list list;
};

static const int columns[] = {0, 5, 29, 42, WIDTH - 5};

static void load_table(struct leaders *leaders, int table)
{
    struct app *app = leaders->screen.app;
    struct rules *rules = &leaders->rules;
    char category[CATEGORY_BYTES];
    leaders->table = table = wrap_int(table, TABLE_COUNT);
    if (table < FIRST_DAILY)
        *rules = rules_for_level((enum puzzle)(table / LEVEL_COUNT), table % LEVEL_COUNT + 1);
    else if (table < ARCADE_TABLE)
        *rules = rules_for_day((enum puzzle)(table - FIRST_DAILY), day_of(app_calendar(app)));
    else
        *rules = arcade_rules();
    leaderboard_name(category, rules);
    leaders->list = (struct list){.count = results_leaderboard(&app->services.store, category,
                                                               leaders->entries, MOST_ENTRIES)};
}

static void draw_table_name(const struct leaders *leaders, struct canvas *canvas, struct rect row)
{
    const struct rules *rules = &leaders->rules;
    char text[LINE_BYTES];
    if (leaders->table == ARCADE_TABLE)
        name_board(text, sizeof text, rules);
    else if (leaders->table >= FIRST_DAILY)
        text_format(text, sizeof text, _("%s, today's board"), puzzle_title(rules->puzzle));
    else
        text_format(text, sizeof text, _("%s, level %d"), puzzle_title(rules->puzzle),
                    rules_level(rules));
    draw_centred(canvas, row, 0, text, bold(SKY));
    canvas_put(canvas, row.x + 6, row.y, L'◂', bold(GOLD));
    canvas_put(canvas, row.x + row.width - 7, row.y, L'▸', bold(GOLD));
    canvas_add_hotspot(canvas, row, ACTION_RIGHT, -1);
    canvas_add_hotspot(canvas, (struct rect){row.x, row.y, 12, 1}, ACTION_LEFT, -1);
}

static void draw_entry(const struct leaders *leaders, struct canvas *canvas, struct rect row,
                       int index)
{
    const struct leader *entry = &leaders->entries[index];
    bool is_own = entry->player == leaders->screen.app->services.store.player;
    char name[LINE_BYTES];
    char figures[3][TIME_BYTES];
    const char *cells[] = {
        text_format(figures[0], TIME_BYTES, "%d", index + 1),
        text_format(name, sizeof name, is_own ? _("%s (you)") : "%s", entry->name),
        format_result(figures[1], &leaders->rules, entry->result),
        text_format(figures[2], TIME_BYTES, "%d", entry->moves)};
    draw_cells(canvas, row, columns, cells, COUNT_OF(cells),
               list_pen(&leaders->list, index, is_own ? TONE_GOOD : TONE_PLAIN));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct leaders *leaders = (struct leaders *)screen;
    const struct hint hints[] = {
        {ACTION_LEFT, N_("previous")},
        {ACTION_RIGHT, N_("next")},
        {ACTION_PICK, N_("watch")},
        {leaders->table == ARCADE_TABLE ? ACTION_NONE : ACTION_RESTART, N_("race its ghost")},
        {0}};
    if (!canvas_require(canvas, WIDTH, 12))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, canvas->height - 5);
    const char *titles[] = {
        "", _("Player"), leaders->rules.mode->ranked_by == RANKED_BY_SCORE ? _("Score") : _("Time"),
        _("Moves")};
    draw_table_name(leaders, canvas, (struct rect){area.x, area.y, WIDTH, 1});
    draw_cells(canvas, (struct rect){area.x + 2, area.y + 2, WIDTH, 1}, columns, titles,
               COUNT_OF(titles), plain(QUIET));
    area.y += 3;
    area.height -= 3;
    list_lay_out(&leaders->list, canvas, area);
    for (int i = leaders->list.first; i < list_end(&leaders->list); i++)
        draw_entry(leaders, canvas, list_draw_row(&leaders->list, canvas, area, i), i);
    if (leaders->list.count == 0)
        draw_centred(canvas, area, 2, _("No ranked game yet. Be the first."), plain(QUIET));
    draw_top_line(canvas, _("Leaderboards"), NULL, "");
    draw_bottom_lines(screen->display, hints, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct leaders *leaders = (struct leaders *)screen;
    screen->closed = command.action == ACTION_BACK;
    if (command.action == ACTION_LEFT || command.action == ACTION_RIGHT)
        load_table(leaders, leaders->table + (command.action == ACTION_RIGHT ? 1 : -1));
    else if (command.action == ACTION_RESTART && leaders->list.count > 0)
        play_ghost(screen->app, leaders->entries[leaders->list.selected].game);
    else if (list_act(&leaders->list, command))
        watch_stored(screen->app, leaders->entries[leaders->list.selected].game, false);
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct leaders *)screen)->list, input);
}

void leaders_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .intercept = intercept};
    struct leaders *leaders = app_open(app, &type, sizeof *leaders);
    if (leaders)
        load_table(leaders, 0);
}
