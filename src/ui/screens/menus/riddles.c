/* The map of the riddles: a path that winds through the chapters, with the player's stars. */
#include "ui/screens/menus/menus.h"

#include "core/modes/modes.h"
#include "core/modes/riddle.h"
#include "store/history.h"
#include "store/results.h"
#include "system/language.h"
#include "ui/board/link_tile.h"
#include "ui/board/link_view.h"
#include "ui/screens/game/game.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    TITLE_WIDTH = 19,
    CAPTION_ROWS = 2,
    LEAST_PREVIEW_WIDTH = 36,
    MOST_PREVIEW_WIDTH = 76,
};

/* The stops lie on a grid. Each cell has a stop, and the path to its right and below it. */
struct grid {
    struct rect first_cell;
    int path_width, title_row;
};

static const struct grid small_grid = {{0, 0, 6, 3}, 1, 0}, large_grid = {{0, 0, 9, 5}, 2, 1};

static const uint32_t chapter_colours[RIDDLE_CHAPTERS] = {
    LEAF, SKY, LILAC, COLOUR(0xffaf5f, 3), COLOUR(0xffafd7, 13), COLOUR(0x5fd7af, 6)};

struct map {
    struct screen screen;
    int selected; /* a riddle's number; 0 until the stars are known */
    int stars[RIDDLE_COUNT + 1], total;
    int64_t last_game; /* when the stars were looked up */
    union board board; /* of the selected riddle */
};

static struct extent size_of_map(struct grid grid)
{
    return (struct extent){TITLE_WIDTH + RIDDLES_A_CHAPTER * grid.first_cell.width - 1,
                           RIDDLE_CHAPTERS * grid.first_cell.height + CAPTION_ROWS};
}

/* Every second chapter runs from right to left. */
static struct rect place_of(struct grid grid, int number)
{
    struct rect first = grid.first_cell;
    int chapter = riddle_chapter(number);
    int place = (number - 1) % RIDDLES_A_CHAPTER;
    int column = chapter % 2 ? RIDDLES_A_CHAPTER - 1 - place : place;
    return (struct rect){first.x + column * first.width, first.y + chapter * first.height,
                         first.width - grid.path_width, first.height - 1};
}

static void draw_path(const struct map *map, struct canvas *canvas, struct grid grid, int number)
{
    struct rect from = place_of(grid, number);
    struct rect to = place_of(grid, number + 1);
    const wchar_t *strokes = map->stars[number] > 0 ? L"━┃" : L"─│";
    struct pen pen = plain(chapter_colours[riddle_chapter(number)]);
    if (from.y == to.y)
        canvas_fill(canvas,
                    (struct rect){min_int(from.x, to.x) + from.width,
                                  from.y + (from.height - 1) / 2, grid.path_width, 1},
                    strokes[0], pen);
    else
        canvas_put(canvas, from.x + from.width / 2, to.y - 1, strokes[1], pen);
}

static struct pen pen_of_stop(const struct map *map, int number)
{
    uint32_t colour = chapter_colours[riddle_chapter(number)];
    if (number == map->selected)
        return filled(SOOT, GOLD);
    if (map->stars[number] > 0)
        return filled(SOOT, colour);
    return (struct pen){colour, colour_mix(NIGHT, colour, 0.22), 0};
}

static void draw_stop(const struct map *map, struct canvas *canvas, struct rect place, int number)
{
    bool is_selected = number == map->selected;
    int row = (place.height - 1) / 2;
    char text[LINE_BYTES];
    struct pen pen = pen_of_stop(map, number);
    canvas_fill(canvas, place, ' ', pen);
    draw_centred(canvas, place, row, text_format(text, sizeof text, "%2d", number), bold(pen.ink));
    draw_centred(canvas, place, row + 1, stars_text(map->stars[number]), plain(pen.ink));
    if (is_selected) {
        canvas_put(canvas, place.x, place.y + row, L'▸', pen);
        canvas_put(canvas, place.x + place.width - 1, place.y + row, L'◂', pen);
    }
    canvas_add_hotspot(canvas, place, ACTION_CLICK, number);
}

static void draw_chapter_title(const struct map *map, struct canvas *canvas, int x, int y,
                               int chapter)
{
    char text[LINE_BYTES];
    int stars = 0;
    for (int i = 1; i <= RIDDLES_A_CHAPTER; i++)
        stars += map->stars[chapter * RIDDLES_A_CHAPTER + i];
    canvas_text_within(canvas, x, y, TITLE_WIDTH - 1, chapter_title(chapter),
                       bold(chapter_colours[chapter]));
    canvas_text(
        canvas, x, y + 1,
        text_format(text, sizeof text, "★ %d/%d", stars, RIDDLES_A_CHAPTER * RIDDLE_MOST_STARS),
        plain(QUIET));
}

static void draw_board(const struct map *map, struct rect area)
{
    const struct link_board *board = &map->board.link;
    struct display *display = map->screen.display;
    struct link_layout layout = link_view_layout(display, board, area);
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++)
        draw_link_tile(&display->canvas, layout.set, link_cell_rect(&layout, tiles[i]),
                       (struct link_tile){.kind = link_kind_at(board, tiles[i])});
}

static void draw_bars(const struct map *map, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("play")}, HINT(HELP), {0}};
    char text[LINE_BYTES];
    char odds[LINE_BYTES];
    draw_top_line(
        canvas, _("Riddles"), NULL,
        text_format(text, sizeof text, "★ %d/%d", map->total, RIDDLE_COUNT * RIDDLE_MOST_STARS));
    draw_bottom_lines(map->screen.display, hints,
                      text_format(text, sizeof text, _("Riddle %d has %d tiles. %s"), map->selected,
                                  map->board.link.tiles, describe_odds(odds, map->selected)));
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct map *map = (const struct map *)screen;
    struct rect body = body_of(canvas);
    bool is_large = body.width >= size_of_map(large_grid).width + LEAST_PREVIEW_WIDTH + 4 &&
                    body.height >= size_of_map(large_grid).height;
    struct grid grid = is_large ? large_grid : small_grid;
    struct extent size = size_of_map(grid);
    int spare = min_int(body.width - size.width - 4, MOST_PREVIEW_WIDTH);
    int preview_width = spare >= LEAST_PREVIEW_WIDTH ? spare : 0;
    struct rect all = rect_centred(body, size.width + preview_width, size.height);
    if (body.height > size.height)
        all.y++;
    grid.first_cell.x = all.x + TITLE_WIDTH;
    grid.first_cell.y = all.y;
    for (int chapter = 0; chapter < RIDDLE_CHAPTERS; chapter++)
        draw_chapter_title(map, canvas, all.x + 1,
                           all.y + chapter * grid.first_cell.height + grid.title_row, chapter);
    for (int number = 1; number <= RIDDLE_COUNT; number++) {
        draw_stop(map, canvas, place_of(grid, number), number);
        if (number < RIDDLE_COUNT)
            draw_path(map, canvas, grid, number);
    }
    if (preview_width > 0)
        draw_board(
            map, (struct rect){all.x + size.width + 2, all.y - 1, preview_width, size.height - 1});
    all.width = size.width;
    draw_centred(canvas, all, size.height - CAPTION_ROWS,
                 chapter_idea(riddle_chapter(map->selected)), plain(SKY));
    draw_bars(map, canvas);
}

static void select_riddle(struct map *map, int number)
{
    struct rules rules;
    map->selected = clamp_int(number, 1, RIDDLE_COUNT);
    if (!riddle_set_up(map->selected, &rules, &map->board))
        say_out_of_memory(map->screen.display);
}

static void act(struct screen *screen, struct command command)
{
    struct map *map = (struct map *)screen;
    enum action action = command.action;
    if (action == ACTION_HELP)
        show_game_help(screen->app, &riddle_mode, PUZZLE_LINK);
    else if (is_arrow(action))
        select_riddle(map, neighbour_of(&screen->display->canvas, map->selected, action));
    else if (tab_step(action) != 0)
        select_riddle(map, map->selected + tab_step(action));
    else if (action == ACTION_FIRST)
        select_riddle(map, 1);
    else if (action == ACTION_LAST)
        select_riddle(map, RIDDLE_COUNT);
    else if (action == ACTION_CLICK)
        select_riddle(map, command.index);
    if (action == ACTION_CLICK || action == ACTION_PICK)
        show_game(screen->app, (struct game_request){FROM_RIDDLE, .rules.number = map->selected});
}

/* The path goes on from the riddle that was played last. */
static void look_up(struct screen *screen)
{
    struct map *map = (struct map *)screen;
    struct store *store = &screen->app->services.store;
    struct game_summary last;
    map->total = results_stars(store, map->stars);
    bool is_found = history_find(store, history_last(store), &last);
    bool has_played_riddle = is_found && last.rules.mode->stars && last.id != map->last_game;
    if (has_played_riddle && last.over)
        select_riddle(map, riddle_next(map->stars, last.rules.number));
    else if (has_played_riddle)
        select_riddle(map, last.rules.number);
    else if (map->selected == 0)
        select_riddle(map, riddle_next(map->stars, 0));
    map->last_game = last.id;
}

void show_riddles(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .surface = look_up};
    struct screen *screen = app_open(app, &type, sizeof(struct map));
    struct extent size = size_of_map(small_grid);
    if (screen)
        screen->least_window = (struct extent){size.width, size.height + 3};
}
