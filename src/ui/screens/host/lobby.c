/* Opening a race room, or finding one. */
#include "ui/screens/host/host.h"

#include "core/modes/modes.h"
#include "play/race/race.h"
#include "store/host/rooms.h"
#include "system/language.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/widgets/buttons.h"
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

static void list_form(const struct lobby *lobby, struct buttons *buttons)
{
    struct rules rules = rules_for_level(lobby->puzzle, lobby->level);
    char level[LINE_BYTES];
    buttons_add(buttons,
                (struct button){ROW_PRIVATE, _("Who can join"),
                                .value = lobby->is_private ? _("only by code") : _("anyone")});
    buttons_add(buttons,
                (struct button){ROW_GAME, _("Game"), .value = puzzle_title(lobby->puzzle)});
    buttons_add(buttons,
                (struct button){ROW_LEVEL, _("Level"), .value = name_level(level, &rules)});
    buttons_add(buttons, (struct button){.id = ROW_CREATE, .label = _("Open a room")});
    buttons_add(buttons, (struct button){ROW_CODE, _("Join by code…"), .gap = 1});
}

static void list_rooms(const struct lobby *lobby, struct buttons *buttons)
{
    char board[LINE_BYTES];
    char text[LINE_BYTES];
    for (int i = 0; i < lobby->room_count; i++) {
        const struct room *room = &lobby->rooms[i];
        /* A room is listed only while somebody is in it. */
        const struct racer *somebody = room->racers;
        while (!somebody->present)
            somebody++;
        text_format(text, sizeof text, " %s · %d/%d · %s",
                    name_board(board, sizeof board, &room->rules), room_count_present(room),
                    ROOM_MOST_RACERS, somebody->name);
        if (room_is_racing(room))
            text_append(text, sizeof text, _(" · racing"));
        buttons_add(buttons, (struct button){FIRST_ROOM_ROW + i, text, .tag = room->code});
    }
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct lobby *lobby = (const struct lobby *)screen;
    struct rect area = rect_centred(body_of(canvas), WIDTH, HEIGHT);
    struct rect frame = {area.x, area.y + FIRST_ROOM_ROW + 3, WIDTH, MOST_ROOMS + 2};
    struct buttons form = {0};
    struct buttons rooms = {0};
    list_form(lobby, &form);
    list_rooms(lobby, &rooms);
    draw_buttons(canvas, rect_centred(area, FORM_WIDTH, HEIGHT), &form, lobby->row);
    const char *caption = _("No room is open. Open one, and tell a friend its code.");
    if (lobby->room_count > 0) {
        caption = _("Open rooms");
        draw_frame(canvas, frame, false, plain(RULE));
    }
    draw_centred(canvas, area, FIRST_ROOM_ROW + 2, caption, plain(QUIET));
    draw_buttons(canvas, rect_centred(frame, WIDTH - 2, MOST_ROOMS), &rooms, lobby->row);
    draw_top_line(canvas, _("Races"), NULL, "");
    draw_bottom_lines(screen->display, menu_hints, _("Two to six players, on the same board."));
}

static bool join_by_code(struct app *app, const char *code)
{
    int64_t id = 0;
    enum guess guess = room_with_code(&app->services.store, code, app_calendar(app), &id);
    if (!check_guess(app, guess, N_("No room has that code.")))
        return false;
    return show_room(app, id);
}

/* 0 if the selection is in the form. */
static int64_t selected_room(const struct lobby *lobby)
{
    return lobby->row >= FIRST_ROOM_ROW ? lobby->rooms[lobby->row - FIRST_ROOM_ROW].id : 0;
}

static void choose(struct lobby *lobby)
{
    struct app *app = lobby->screen.app;
    if (lobby->row >= FIRST_ROOM_ROW) {
        show_room(app, selected_room(lobby));
    } else if (lobby->row == ROW_CODE) {
        show_prompt(app,
                    (struct question){N_("Races"), N_("Type the room's code."), ROOM_CODE_LENGTH,
                                      join_by_code},
                    "");
    } else {
        int64_t id = room_create(&app->services.store, lobby->puzzle, lobby->level,
                                 lobby->is_private, &app->services.seeds, app_calendar(app));
        if (id)
            show_room(app, id);
    }
}

static void act(struct screen *screen, struct command command)
{
    struct lobby *lobby = (struct lobby *)screen;
    struct buttons buttons = {0};
    list_form(lobby, &buttons);
    list_rooms(lobby, &buttons);
    struct choice choice = buttons_act(&buttons, &lobby->row, command);
    if (choice.is_chosen)
        choose(lobby);
    else if (lobby->row == ROW_PRIVATE && choice.step)
        lobby->is_private = !lobby->is_private;
    else if (lobby->row == ROW_GAME)
        lobby->puzzle = (enum puzzle)wrap_int((int)lobby->puzzle + choice.step, PUZZLE_COUNT);
    else if (lobby->row == ROW_LEVEL)
        lobby->level = wrap_int(lobby->level - 1 + choice.step, LEVEL_COUNT) + 1;
}

static void tick(struct screen *screen)
{
    struct lobby *lobby = (struct lobby *)screen;
    struct app *app = screen->app;
    if (!app_is_showing(screen) || is_before(&app->display, lobby->refresh_at))
        return;
    /* The selection stays on its room as others come and go. */
    int64_t selected = selected_room(lobby);
    lobby->room_count = rooms_open(&app->services.store, lobby->rooms, MOST_ROOMS);
    lobby->row = min_int(lobby->row, ROW_CODE);
    for (int i = 0; i < lobby->room_count; i++)
        if (lobby->rooms[i].id == selected)
            lobby->row = FIRST_ROOM_ROW + i;
    lobby->refresh_at = app->display.now + REFRESH_MS;
    wake_at(&app->display, lobby->refresh_at);
}

void show_lobby(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .tick = tick, .least_window = {WIDTH, HEIGHT + 3}};
    struct lobby *lobby = app_open(app, &type, sizeof *lobby);
    if (!lobby)
        return;
    lobby->row = ROW_CREATE;
    lobby->level = 1;
    int64_t own_room = room_of_player(&app->services.store);
    if (own_room)
        show_room(app, own_room);
}
