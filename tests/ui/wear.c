/* A seeded random player sends keys, clicks, resizes and time jumps to every screen.
 * WEAR_RUNS=FIRST-LAST chooses the runs, each of which is a thousand events. */
#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "core/record/record.h"
#include "store/query.h"
#include "suites.h"
#include "support/require.h"
#include "support/sandbox.h"
#include "system/language.h"
#include "term/graphics/blocks.h"
#include "term/graphics/kitty.h"
#include "term/graphics/sixel.h"
#include "ui/arguments.h"
#include "ui/driver.h"
#include "ui/screens/start.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum {
    EVENTS_A_RUN = 1000,
    USUAL_RUNS = 24,
    HOSTED_EVERY = 5,
    /* The largest boards on which a solver is done in a moment. */
    QUICK_LINK_CELLS = 48,
    QUICK_SLIDE_CELLS = 9,
};

static const char *const starts[] = {
    "",
    "link --size 4x3 --shift down",
    "slide --size 3x2",
    "arcade",
    "link --level 1 --kinds 24 --shift inward",
    "slide --level 1 --walk 6",
    "daily link",
    "slide --walk 12 --picture numbers --speed 1000",
    "link --size 30x16 --shape heart --tiles hanzi",
    "slide --size 9x7 --walk 3",
    "link --size 2x1",
    "slide --size 2x2",
    "speed --size 2x2",
    "riddle 31",
    "link --level 1 --rival 5",
    "slide --size 3x2 --rival 4",
};

struct player {
    struct rng rng;
    struct arguments arguments;
    struct launch launch;
    struct text record, verified;
    int games_verified;
    struct kitty kitty;
    struct sixel sixel;
    int width, height; /* of the last frame in pixels */
};

static int roll(struct player *player, int bound)
{
    return rng_below(&player->rng, bound);
}

static void forget_pixels(struct player *player)
{
    struct text out = {0};
    kitty_clear(&player->kitty, &out);
    sixel_free(&player->sixel);
    text_free(&out);
}

/* The cells are small, so that a run stays quick. */
static void show_pixels(struct player *player, enum protocol protocol)
{
    struct canvas *canvas = &driven.display.canvas;
    struct pixel_frame frame = {.canvas = canvas,
                                .graphics = {protocol, 4, 7, 60000},
                                .room = 2000 + roll(player, 20000),
                                .is_line_fast = true,
                                .is_quiet = roll(player, 2)};
    if (canvas->width != player->width || canvas->height != player->height)
        forget_pixels(player);
    player->width = canvas->width;
    player->height = canvas->height;
    if (protocol == PROTOCOL_KITTY && look_has_pictures(canvas->look))
        kitty_plan(&player->kitty, &frame);
    else if (protocol == PROTOCOL_SIXEL && look_has_pictures(canvas->look))
        sixel_plan(&player->sixel, &frame);
    REQUIRE(!frame.out.failed, "pixels could not be made of\n%.3500s", screen_text());
    text_free(&frame.out);
}

/* A host would draw them from the system's entropy. A run spans some days at most. */
static void fix_daily_seeds(const struct launch *launch)
{
    struct store store;
    ck_assert(store_open_hosted(&store, launch->host.folder));
    ck_assert(query_write(
        &store,
        "WITH RECURSIVE days (day) AS (SELECT ?1 UNION SELECT day + 1 FROM days LIMIT 30)"
        " INSERT OR IGNORE INTO daily_seeds SELECT day, day FROM days",
        WITH(NUMBER(day_of(launch->calendar)))));
    store_close(&store);
}

static void start(struct player *player, const char *command_line, bool hosted, int64_t now)
{
    struct problem problem = {0};
    drive_stop();
    forget_pixels(player);
    arguments_split(&player->arguments, command_line, NULL);
    player->launch = arguments_launch(&player->arguments);
    player->launch.entropy = rng_next(&player->rng);
    player->launch.calendar = 1800000000000 + now;
    if (hosted) {
        player->launch.host = (struct host){"host", "a key", 1, 100000};
        fix_daily_seeds(&player->launch);
    }
    app_init(&driven, &player->launch, -1, now);
    app_set_look(&driven, (struct look){roll(player, DEPTH_24_BIT + 1),
                                        roll(player, 2) ? REPERTOIRE_FULL : roll(player, 2)});
    REQUIRE(app_start(&driven, &problem) && app_resize(&driven, 80, 24), "%s", problem.message);
}

static void send(enum input_type type, uint32_t key, int x, int y)
{
    app_input(&driven, (struct input){type, key, x, y}, driven.display.now);
}

static void click_in(struct rect rect)
{
    send(INPUT_CLICK, 0, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static struct play *top_game(void)
{
    struct screen *top = driven.screen_count ? driven.screens[driven.screen_count - 1] : NULL;
    return top && top->type == &game_screen_type ? &((struct game_screen *)top)->shown.play : NULL;
}

/* Random clicks alone would hardly ever clear a board, or get stuck. */
static void take_any_pair(struct player *player, const struct link_board *board)
{
    struct link_pair pairs[8];
    int count = min_int(link_list_pairs(board, pairs, COUNT_OF(pairs)), COUNT_OF(pairs));
    struct link_pair pair = count ? pairs[roll(player, count)] : (struct link_pair){0};
    for (int i = 0; i < 2 && count > 0; i++)
        app_command(&driven, (struct command){ACTION_CLICK, cell_number(i ? pair.to : pair.from)});
}

static void press_any_key(struct player *player)
{
    static const char characters[] =
        "hjklhjklhjkl \r \r \r\t\033\033fxxbvmtoo+-..>uuynnrrpe?0123456789cgziv#abc\177";
    static const uint32_t others[] = {KEY_FIRST,    KEY_LAST, KEY_PAGE_UP, KEY_PAGE_DOWN,
                                      KEY_BACK_TAB, L'连',    0x202e,      0};
    uint32_t key = roll(player, 12) ? (uint32_t)characters[roll(player, COUNT_OF(characters) - 1)]
                                    : others[roll(player, COUNT_OF(others))];
    send(roll(player, 50) ? INPUT_KEY : INPUT_PASTED, key, 0, 0);
}

/* A rival in the same process always seems to be away, so the round has to be forced. */
static void start_a_race(void)
{
    struct store *store = &driven.services.store;
    int64_t self = store->player;
    int64_t room = room_of_player(store);
    if (room && players_sign_in(store, "a rival's key", &driven.services.seeds))
        room_join(store, room);
    store->player = self;
    struct room state;
    if (room && room_read(store, room, &state) && state.round == 0)
        query_write(store, "UPDATE rooms SET round = 1, starts = ?",
                    WITH(NUMBER(app_calendar(&driven) + RACE_COUNTDOWN_MS)));
    query_write(store, "UPDATE racers SET round = 1", NULL);
}

static void do_anything(struct player *player)
{
    const struct canvas *canvas = &driven.display.canvas;
    int choice = roll(player, 100);
    if (choice < 40) {
        press_any_key(player);
    } else if (choice < 55 && top_game() && game_is_link(&top_game()->game)) {
        take_any_pair(player, &top_game()->game.board.link);
    } else if (choice < 70 && canvas->hotspot_count > 0) {
        struct hotspot hotspot = canvas->hotspots[roll(player, canvas->hotspot_count)];
        if (hotspot.action != ACTION_QUIT || roll(player, 20) == 0)
            click_in(hotspot.rect);
    } else if (choice < 80) {
        static const enum input_type types[] = {INPUT_CLICK, INPUT_RIGHT_CLICK, INPUT_HOVER,
                                                INPUT_WHEEL};
        send(types[roll(player, COUNT_OF(types))], KEY_ARROW_UP + roll(player, 2),
             roll(player, canvas->width + 4) - 2, roll(player, canvas->height + 4) - 2);
    } else if (choice < 82) {
        REQUIRE(app_resize(&driven, 1 + roll(player, 130), 1 + roll(player, 44)), "out of memory");
    } else if (choice < 88) {
        REQUIRE(app_resize(&driven, 80, 24), "out of memory");
    } else if (choice < 89 && app_is_hosted(&driven)) {
        start_a_race();
    } else {
        driven.display.now += roll(player, 40) ? roll(player, 1500) : roll(player, 4000000);
    }
}

/* The file chooser could lead anywhere on the machine, so it is left as soon as it leaves home. */
static void stay_at_home(void)
{
    bool is_choosing =
        place_shows((struct rect){0, 0, driven.display.canvas.width, 1}, "PNG, JPEG");
    const char *home = getenv("HOME");
    if (is_choosing && !(home && screen_shows(strrchr(home, '/'))))
        send(INPUT_KEY, KEY_ESCAPE, 0, 0);
}

static void check_game(struct player *player, const struct play *play)
{
    const struct game *game = &play->game;
    if (app_top_screen(&driven) && app_is_showing(app_top_screen(&driven)) &&
        display_setting(&driven.display, SETTING_LANGUAGE) != LANGUAGE_CHINESE)
        REQUIRE(place_shows((struct rect){0, 0, driven.display.canvas.width, 1}, "Solved") ==
                    (game->status == GAME_WON),
                "%.3500s", screen_text());
    text_clear(&player->record);
    record_write(&player->record, game);
    if (strcmp(text_string(&player->record), text_string(&player->verified)) == 0)
        return;
    struct game read;
    struct problem problem;
    struct bytes bytes = {player->record.data, (size_t)player->record.length};
    /* Dealing the seed again is slow, and once a game is enough. */
    REQUIRE(record_read(source_from_bytes(&bytes),
                        game->event_count < 2 ? NULL : &game->rules.against, &read,
                        &problem) == RECORD_OK,
            "%s in\n%.3500s", problem.message, player->record.data);
    REQUIRE(read.status == game->status && read.moves == game->moves &&
                read.score.points == game->score.points &&
                boards_equal(game->rules.puzzle, &read.board, &game->board),
            "the record leads elsewhere:\n%.3500s", player->record.data);
    REQUIRE(play->saving.save.events == game->event_count, "not saved: %s",
            driven.services.store.error);
    game_free(&read);
    text_clear(&player->verified);
    text_add(&player->verified, player->record.data, (size_t)player->record.length);
    player->games_verified++;
}

/* Solvers are not what is being worn out. Each has either all the time it wants or none, because
 * anything between would make the run depend on the machine. */
static void ration_solvers(struct player *player)
{
    struct worker *worker = &driven.services.solvers.worker;
    const struct play *play = top_game();
    bool is_small = false;
    if (play) {
        int cells = play->game.rules.width * play->game.rules.height;
        is_small = cells <= (game_is_link(&play->game) ? QUICK_LINK_CELLS : QUICK_SLIDE_CELLS);
    }
    bool has_time = is_small && roll(player, 4) > 0;
    worker->time_limit = has_time ? 0 : DBL_MIN;
    worker->allowance = (struct allowance){0};
}

START_TEST(the_record_verifies_after_every_event)
{
    struct player player = {.rng = rng_seeded((uint64_t)_i)};
    bool hosted = _i % HOSTED_EVERY == HOSTED_EVERY - 1;
    language_start();
    start(&player, starts[_i % COUNT_OF(starts)], hosted, 1000000);
    ration_solvers(&player);
    /* A run that has lingered in the menus or a speed run goes on until it has met a game. */
    for (int event = 0; event < EVENTS_A_RUN * (player.games_verified ? 1 : 10); event++) {
        if (driven.quitting)
            start(&player, starts[roll(&player, COUNT_OF(starts))], hosted, driven.display.now);
        else
            do_anything(&player);
        ration_solvers(&player);
        REQUIRE(app_tick(&driven, driven.display.now) > driven.display.now,
                "the loop would spin in\n%.3500s", screen_text());
        show_pixels(&player, (enum protocol)(_i % 3));
        blocks_finish_frame(&driven.display.canvas);
        if (top_game() && !top_game()->saving.is_withheld)
            check_game(&player, top_game());
        stay_at_home();
    }
    ck_assert_int_gt(player.games_verified, 0);
    forget_pixels(&player);
    drive_stop();
    text_free(&player.record);
    text_free(&player.verified);
}
END_TEST

Suite *ui_wear_suite(void)
{
    const char *range = getenv("WEAR_RUNS");
    uint64_t first = 0;
    uint64_t last = USUAL_RUNS - 1;
    if (range && text_read_number(&range, INT32_MAX - 1, &first) && *range++ == '-')
        text_read_number(&range, INT32_MAX - 1, &last);
    Suite *suite = suite_create("ui/wear");
    tcase_add_loop_test(suite_add_driven_case(suite, "wear"), the_record_verifies_after_every_event,
                        (int)first, (int)last + 1);
    return suite;
}
