/* A host's leaderboards. */
#include "ui/screens/host/host.h"

#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "core/ranking.h"
#include "store/host/players.h"
#include "system/language.h"
#include "ui/screens/game/game.h"
#include "ui/screens/review/review.h"
#include "ui/widgets/names.h"
#include "ui/widgets/table.h"

enum {
    WIDTH = 56,
    MOST_ENTRIES = 100,
    /* The levels of both games come first. */
    FIRST_DAILY = PUZZLE_COUNT * LEVEL_COUNT,
    ARCADE_BOARD = FIRST_DAILY + PUZZLE_COUNT,
    BOARD_COUNT,
};

struct leaders {
    struct screen screen;
    int board; /* which of the leaderboards */
    struct rules rules;
    struct leader entries[MOST_ENTRIES];
    struct table table;
};

static const struct column columns[][5] = {
    [RANKED_BY_TIME] = {{"", 5}, {N_("Player"), 24}, {N_("Time"), 13}, {N_("Moves"), 0}},
    [RANKED_BY_SCORE] = {{"", 5}, {N_("Player"), 24}, {N_("Score"), 13}, {N_("Moves"), 0}},
};

static void load_board(struct leaders *leaders, int board)
{
    struct app *app = leaders->screen.app;
    struct rules *rules = &leaders->rules;
    char category[CATEGORY_BYTES];
    board = wrap_int(board, BOARD_COUNT);
    leaders->board = board;
    if (board < FIRST_DAILY)
        *rules = rules_for_level((enum puzzle)(board / LEVEL_COUNT), board % LEVEL_COUNT + 1);
    else if (board < ARCADE_BOARD)
        *rules = rules_for_day((enum puzzle)(board - FIRST_DAILY), app_today(app));
    else
        *rules = arcade_rules();
    leaderboard_name(category, rules);
    leaders->table = (struct table){.columns = columns[rules->mode->ranked_by],
                                    .count = players_leaderboard(&app->services.store, category,
                                                                 leaders->entries, MOST_ENTRIES)};
}

static void draw_board_name(const struct leaders *leaders, struct canvas *canvas, struct rect row)
{
    const struct rules *rules = &leaders->rules;
    char text[LINE_BYTES];
    if (leaders->board == ARCADE_BOARD)
        name_board(text, sizeof text, rules);
    else if (leaders->board >= FIRST_DAILY)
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

static void fill_row(const void *owner, int index, struct lines *cells)
{
    const struct leaders *leaders = owner;
    const struct leader *entry = &leaders->entries[index];
    bool is_own = entry->player == leaders->screen.app->services.store.player;
    enum tone tone = is_own ? TONE_GOOD : TONE_PLAIN;
    char result[TIME_BYTES];
    lines_add(cells, tone, "%d", index + 1);
    add_player_cell(cells, tone, entry->name, is_own);
    lines_add(cells, tone, "%s", format_result(result, &leaders->rules, entry->result));
    lines_add(cells, tone, "%d", entry->moves);
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct rect area = rect_centred(body_of(canvas), WIDTH, canvas->height - 5);
    table_place(&((struct leaders *)screen)->table,
                (struct rect){area.x, area.y + 3, WIDTH, area.height - 3});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct leaders *leaders = (const struct leaders *)screen;
    struct hint hints[5] = {
        {ACTION_LEFT, N_("previous")}, {ACTION_RIGHT, N_("next")}, {ACTION_PICK, N_("watch")}};
    struct rect area = leaders->table.area;
    if (leaders->board != ARCADE_BOARD)
        hints[3].action = ACTION_RACE_GHOST;
    draw_board_name(leaders, canvas, (struct rect){area.x, area.y - 3, WIDTH, 1});
    draw_table(canvas, &leaders->table, leaders, fill_row);
    if (leaders->table.count == 0)
        draw_centred(canvas, area, 2, _("No ranked game yet. Be the first."), plain(QUIET));
    draw_top_line(canvas, _("Leaderboards"), NULL, "");
    draw_bottom_lines(screen->display, hints, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct leaders *leaders = (struct leaders *)screen;
    int across = direction_of(command.action).across;
    bool opens = table_act(&leaders->table, command);
    int64_t game = leaders->entries[leaders->table.selected].game;
    if (across != 0)
        load_board(leaders, leaders->board + across);
    else if (command.action == ACTION_RACE_GHOST && leaders->table.count > 0)
        show_game(screen->app, (struct game_request){FROM_GHOST, .id = game});
    else if (opens)
        show_stored(screen->app, game, show_replay);
}

void show_leaders(struct app *app)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .lay_out = lay_out,
                                            .least_window = {WIDTH, 12},
                                            .keys = KEYS_OF_MENUS};
    struct leaders *leaders = app_open(app, &type, sizeof *leaders);
    if (leaders)
        load_board(leaders, 0);
}
