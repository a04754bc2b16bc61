#include "host/guest.h"

#include "base/array.h"
#include "host/script.h"
#include "store/host/rooms.h"
#include "store/query.h"
#include "store/saves.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/driver.h"

#include <string.h>

static struct pty terminals[24];
static int terminal_count;

static void close_terminals(void)
{
    while (terminal_count > 0)
        pty_close(&terminals[--terminal_count]);
}

TCase *suite_add_hosted_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_driven_case(suite, name);
    tcase_add_checked_fixture(tests, NULL, close_terminals);
    return tests;
}

struct pty *guest_run(int width, int height, const char *const *argv, const char *const *variables)
{
    ck_assert_int_lt(terminal_count, COUNT_OF(terminals));
    struct pty *guest = &terminals[terminal_count++];
    ck_assert(pty_start(guest, width ? width : 80, height ? height : 24, argv, variables));
    return guest;
}

struct condition {
    bool (*holds)(struct pty *guest, const void *context);
    const void *context;
};

static bool holds_after_reading_others(struct pty *guest, const void *context)
{
    const struct condition *condition = context;
    for (int i = 0; i < terminal_count; i++)
        if (&terminals[i] != guest)
            pty_read(&terminals[i], 0, INT_MAX);
    return condition->holds(guest, condition->context);
}

bool guest_waits_until(struct pty *guest, bool (*holds)(struct pty *guest, const void *context),
                       const void *context)
{
    return pty_wait_until(guest, holds_after_reading_others, &(struct condition){holds, context});
}

static bool shows(struct pty *guest, const void *text)
{
    return pty_shows(guest, text);
}

static bool hides(struct pty *guest, const void *text)
{
    return !pty_shows(guest, text);
}

bool guest_waits_for(struct pty *guest, const char *text)
{
    return guest_waits_until(guest, shows, text);
}

bool guest_waits_until_gone(struct pty *guest, const char *text)
{
    return guest_waits_until(guest, hides, text);
}

static bool store_says_yes(struct pty *guest, const void *sql)
{
    (void)guest;
    return database_run(sql);
}

void guest_awaits_store(struct pty *guest, const char *sql)
{
    bool is_stored = guest_waits_until(guest, store_says_yes, sql);
    ck_assert_msg(is_stored, "%s stays 0 in\n%.3500s", sql, pty_screen(guest));
}

struct pty *guest_visit(struct visit visit)
{
    char login[100];
    char path[100];
    char authentication[120];
    char command[1000];
    text_format(login, sizeof login, "%s%s\n", visit.key ? "publickey ssh-ed25519 " : "password",
                visit.key ? visit.key : "");
    sandbox_write(text_format(path, sizeof path, "login-%d", terminal_count), login, strlen(login));
    text_format(authentication, sizeof authentication, "SSH_USER_AUTH=%s", path);
    text_format(command, sizeof command, "SSH_ORIGINAL_COMMAND%s%s", visit.command ? "=" : "",
                visit.command ? visit.command : "");
    return guest_run(visit.width, visit.height,
                     (const char *[]){lianpin_binary(), "host", DATA_FOLDER, visit.option, NULL},
                     (const char *[]){authentication, command, visit.variable, NULL});
}

struct pty *guest_arrive(const char *key, const char *command)
{
    struct pty *guest = guest_visit((struct visit){.key = key, .command = command});
    guest_sees(guest, "q quit");
    return guest;
}

void drive_as(const char *key, const char *command_line)
{
    static char whole_key[100];
    drive_stop();
    text_format(whole_key, sizeof whole_key, "ssh-ed25519 %s", key);
    drive_hosted((struct host){.folder = DATA_FOLDER,
                               .key = whole_key,
                               .seats = COUNT_OF(terminals),
                               .seats_each = COUNT_OF(terminals),
                               .idle_seconds = HOSTED_IDLE_SECONDS},
                 command_line);
}

void guest_is_refused(struct pty *guest, const char *cause)
{
    guest_exits(guest, 2);
    ck_assert_msg(strstr(text_string(&guest->received), cause), "no \"%s\" in %.1000s", cause,
                  text_string(&guest->received));
}

void guest_quits(struct pty *guest)
{
    guest_types(guest, "\003");
    guest_exits(guest, 0);
}

void guest_loses_the_line(struct pty *guest)
{
    pty_hang_up(guest);
    ck_assert_int_ge(pty_wait_for_exit(guest), 0);
}

void guest_renames(struct pty *guest, const char *name)
{
    char text[100];
    guest_types(guest, "54");
    for (int i = 0; i < NAME_WIDTH; i++)
        guest_types(guest, "\177");
    guest_types(guest, text_format(text, sizeof text, "%s\r", name));
    guest_sees(guest, text_format(text, sizeof text, "Playing as %s", name));
    guest_types(guest, "\033");
    guest_sees(guest, "Settings");
}

void guest_opens_room(struct pty *guest, bool sliding)
{
    guest_types(guest, sliding ? "51kkljj\r" : "51\r");
    guest_sees(guest, "I am ready");
}

void guest_types_room_code(struct pty *guest, const char *code)
{
    char keys[100];
    guest_types(guest, text_format(keys, sizeof keys, "51j\r%s\r", code));
}

const char *guest_room_code(struct pty *guest)
{
    static char code[ROOM_CODE_LENGTH + 1];
    const char *title = strstr(pty_screen(guest), "Room ");
    ck_assert_ptr_nonnull(title);
    return text_format(code, sizeof code, "%s", title + strlen("Room "));
}

void guests_start_countdown(struct pty *const *guests, int count)
{
    char sql[100];
    int rounds = (int)database_run("SELECT sum(round) FROM rooms");
    for (int i = 0; i < count; i++)
        guest_types(guests[i], "\r");
    /* The screen shows the countdown only for a moment, which a busy machine could miss. */
    guest_awaits_store(guests[0],
                       text_format(sql, sizeof sql, "SELECT sum(round) > %d FROM rooms", rounds));
}

void guests_start_race(struct pty *const *guests, int count)
{
    guests_start_countdown(guests, count);
    database_run("UPDATE rooms SET starts = starts - 3000");
    for (int i = 0; i < count; i++)
        guest_sees(guests[i], "Moves 0 ");
    guest_awaits_store(guests[0],
                       "SELECT NOT EXISTS (SELECT 1 FROM racers JOIN rooms ON id = room"
                       " WHERE racers.round = rooms.round AND racers.game = 0 AND NOT gone)");
}

static struct game newest_game_of(const char *name)
{
    struct store store;
    struct opened_game loaded;
    struct problem problem = {0};
    ck_assert(store_open_to_read(&store, DATA_FOLDER));
    int64_t id = query_one(
        &store,
        "SELECT max(games.id) FROM games JOIN players ON players.id = player WHERE name = ?",
        WITH(TEXT(name)), 0);
    bool is_loaded = load_game(&store, id, &loaded, &problem);
    ck_assert_msg(is_loaded, "%s", problem.message);
    store_close(&store);
    return loaded.game;
}

void guest_plays(struct pty *guest, const char *name, int count)
{
    char figure[32];
    struct text keys = {0};
    char sql[200];
    /* While another player is writing, a game is drawn before it is stored. */
    guest_awaits_store(guest,
                       text_format(sql, sizeof sql,
                                   "SELECT count(*) FROM games JOIN players ON players.id = player"
                                   " WHERE name = '%s' AND NOT over",
                                   name));
    struct game game = newest_game_of(name);
    struct script *script = script_new(&game.rules);
    ck_assert_ptr_nonnull(script);
    while (script->game.moves < game.moves)
        script_next(script, &keys);
    text_clear(&keys);
    struct cell tiles[LINK_MAX_TILES];
    if (game_is_link(&game) && link_list_tiles(&script->game.board.link, tiles) > 0)
        script->cursor = tiles[0];
    for (; count > 0 && script_moves_left(script) > 0; count--)
        script_next(script, &keys);
    guest_types(guest, text_string(&keys));
    guest_sees(guest, text_format(figure, sizeof figure, "Moves %d ", script->game.moves));
    guest_awaits_store(guest,
                       text_format(sql, sizeof sql,
                                   "SELECT count(*) FROM games JOIN players ON players.id = player"
                                   " WHERE name = '%s' AND moves = %d",
                                   name, script->game.moves));
    text_free(&keys);
    script_free(script);
    game_free(&game);
}

void guest_wins(struct pty *guest, const char *name)
{
    guest_plays(guest, name, INT_MAX);
    guest_sees(guest, "★ Solved ★");
}

struct pty *guest_wins_in(const char *name, const char *command, int seconds)
{
    char sql[100];
    guest_quits(guest_arrive(name, command));
    database_run(text_format(sql, sizeof sql,
                             "UPDATE games SET clock = %d WHERE id = (SELECT max(id) FROM games)",
                             1000 * seconds));
    struct pty *guest = guest_arrive(name, "resume");
    guest_wins(guest, name);
    return guest;
}

struct pty *guest_arrives_named(const char *name)
{
    struct pty *guest = guest_arrive(name, NULL);
    guest_renames(guest, name);
    return guest;
}
