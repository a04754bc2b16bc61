/* Opening a race room, or finding one. */
#include "ui/screens/menus/menus.h"

#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/rooms.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/widgets/form.h"
#include "ui/widgets/names.h"

enum {
    ROW_PRIVATE,
    ROW_GAME,
    ROW_LEVEL,
    ROW_CREATE,
    ROW_CODE,
    FIRST_ROOM_ROW,
    MOST_ROOMS = 8,
    WIDTH = 64,
    HEIGHT = FIRST_ROOM_ROW + 5 + MOST_ROOMS,
    REFRESH_MS = 500,
};

struct lobby {
    struct screen screen;
    int row;
    enum puzzle puzzle;
    int level;
    bool is_private;
    struct room rooms[MOST_ROOMS];
    int room_count;
    int64_t refresh_at;
};

static void draw_room(const struct lobby *lobby, struct canvas *canvas, struct rect place,
                      int index)
{
    const struct room *room = &lobby->rooms[index];
    char board[LINE_BYTES];
    char text[LINE_BYTES];
    const struct racer *somebody = room->racers;
    while (!somebody->present)
        somebody++;
    text_format(text, sizeof text, " %s · %d/%d · %s%s",
                name_board(board, sizeof board, &room->rules), room_count_present(room),
                ROOM_MOST_RACERS, somebody->name, room_is_racing(room) ? _(" · racing") : "");
    draw_button(canvas, place, room->code, text, lobby->row == FIRST_ROOM_ROW + index,
                FIRST_ROOM_ROW + index);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), HINT(PICK), {0}};
    const struct lobby *lobby = (struct lobby *)screen;
    struct rules rules = rules_for_level(lobby->puzzle, lobby->level);
    char text[LINE_BYTES];
    if (!canvas_require(canvas, WIDTH, HEIGHT + 3))
        return;
    struct rect area = rect_centred(body_of(canvas), WIDTH, HEIGHT);
    struct rect form = rect_centred(area, FORM_WIDTH, HEIGHT);
    struct rect list = {area.x, area.y + FIRST_ROOM_ROW + 3, WIDTH, MOST_ROOMS + 2};
    draw_form_row(canvas, form, ROW_PRIVATE, lobby->row, _("Who can join"),
                  lobby->is_private ? _("only by code") : _("anyone"));
    draw_form_row(canvas, form, ROW_GAME, lobby->row, _("Game"), puzzle_title(lobby->puzzle));
    draw_form_row(
        canvas, form, ROW_LEVEL, lobby->row, _("Level"),
        text_format(text, sizeof text, "%d · %dx%d", lobby->level, rules.width, rules.height));
    draw_button(canvas, (struct rect){form.x, form.y + ROW_CREATE, FORM_WIDTH, 1}, NULL,
                _("Open a room"), lobby->row == ROW_CREATE, ROW_CREATE);
    draw_button(canvas, (struct rect){form.x, form.y + ROW_CODE + 1, FORM_WIDTH, 1}, NULL,
                _("Join by code…"), lobby->row == ROW_CODE, ROW_CODE);
    draw_centred(canvas, area, FIRST_ROOM_ROW + 2,
                 lobby->room_count ? _("Open rooms")
                                   : _("No room is open. Open one, and tell a friend its code."),
                 plain(QUIET));
    if (lobby->room_count > 0)
        draw_frame(canvas, list, false, plain(RULE));
    for (int i = 0; i < lobby->room_count; i++)
        draw_room(lobby, canvas, (struct rect){list.x + 1, list.y + 1 + i, WIDTH - 2, 1}, i);
    draw_top_line(canvas, _("Races"), NULL, "");
    draw_bottom_lines(screen->display, hints, _("Two to six players, on the same board."));
}

static bool join_by_code(struct app *app, const char *code)
{
    int64_t id = 0;
    enum guess guess = room_with_code(&app->services.store, code, app_calendar(app), &id);
    return prompt_check_guess(app, guess, N_("No room has that code.")) && room_open(app, id);
}

static void choose(struct lobby *lobby)
{
    struct app *app = lobby->screen.app;
    if (lobby->row >= FIRST_ROOM_ROW) {
        room_open(app, lobby->rooms[lobby->row - FIRST_ROOM_ROW].id);
    } else if (lobby->row == ROW_CODE) {
        prompt_open(app,
                    (struct question){N_("Races"), N_("Type the room's code."), ROOM_CODE_LENGTH,
                                      join_by_code},
                    "");
    } else {
        int64_t id = room_create(&app->services.store, lobby->puzzle, lobby->level,
                                 lobby->is_private, &app->services.seeds, app_calendar(app));
        if (id)
            room_open(app, id);
    }
}

static void act(struct screen *screen, struct command command)
{
    struct lobby *lobby = (struct lobby *)screen;
    int step = form_act(&lobby->row, FIRST_ROOM_ROW + lobby->room_count, command);
    screen->closed = command.action == ACTION_BACK;
    if (lobby->row == ROW_PRIVATE && step)
        lobby->is_private = !lobby->is_private;
    else if (lobby->row == ROW_GAME)
        lobby->puzzle = (enum puzzle)wrap_int((int)lobby->puzzle + step, PUZZLE_COUNT);
    else if (lobby->row == ROW_LEVEL)
        lobby->level = wrap_int(lobby->level - 1 + step, LEVEL_COUNT) + 1;
    if (command.action == ACTION_PICK ||
        (command.action == ACTION_CLICK && lobby->row >= ROW_CREATE))
        choose(lobby);
}

static void tick(struct screen *screen)
{
    struct lobby *lobby = (struct lobby *)screen;
    struct app *app = screen->app;
    if (!app_is_showing(screen) || is_before(&app->display, lobby->refresh_at))
        return;
    /* The selection stays on its room as others come and go. */
    int64_t selected =
        lobby->row >= FIRST_ROOM_ROW ? lobby->rooms[lobby->row - FIRST_ROOM_ROW].id : 0;
    lobby->room_count = rooms_open(&app->services.store, lobby->rooms, MOST_ROOMS);
    lobby->row = min_int(lobby->row, ROW_CODE);
    for (int i = 0; i < lobby->room_count; i++)
        lobby->row = lobby->rooms[i].id == selected ? FIRST_ROOM_ROW + i : lobby->row;
    lobby->refresh_at = app->display.now + REFRESH_MS;
    wake_at(&app->display, lobby->refresh_at);
}

void lobby_open(struct app *app)
{
    static const struct screen_type type = {.draw = draw, .act = act, .tick = tick};
    struct lobby *lobby = app_open(app, &type, sizeof *lobby);
    if (!lobby)
        return;
    lobby->row = ROW_CREATE;
    lobby->level = 1;
    int64_t own_room = room_of_player(&app->services.store);
    if (own_room)
        room_open(app, own_room);
}
