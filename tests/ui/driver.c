#include "ui/driver.h"

#include "base/date.h"
#include "core/notation/boards.h"
#include "core/notation/moves.h"
#include "suites.h"
#include "support/sandbox.h"
#include "system/language.h"
#include "term/graphics/blocks.h"
#include "ui/arguments.h"
#include "ui/screens/start.h"

#include <ctype.h>
#include <string.h>

enum {
    /* Not 0, which some of the app's times use for "never". */
    START_MS = 1000000,
    HOUR_MS = 3600000,
    MOST_TICKS_AT_ONCE = 10
};

struct app driven;

static struct {
    struct arguments arguments;
    struct launch launch;
    int64_t wake;
    struct text text;
} driver;

static void tick_at(int64_t now)
{
    for (int ticks = 0; (driver.wake = app_tick(&driven, now)) <= now; ticks++)
        if (ticks == MOST_TICKS_AT_ONCE)
            ck_abort_msg("the app keeps asking to wake at once, so the real loop would spin");
    blocks_finish_frame(&driven.display.canvas);
}

static void drive_on(struct host host, const char *command_line, const char *board)
{
    struct problem problem = {0};
    drive_stop();
    language_start();
    arguments_split(&driver.arguments, command_line, board);
    driver.launch = arguments_launch(&driver.arguments);
    driver.launch.host = host;
    app_init(&driven, &driver.launch, -1, START_MS);
    bool started = app_start(&driven, &problem);
    ck_assert_msg(started, "%s", problem.message);
    app_set_look(&driven, (struct look){.depth = driver.launch.no_color ? DEPTH_NONE : DEPTH_24_BIT,
                                        .repertoire = driver.launch.ascii ? REPERTOIRE_ASCII
                                                                          : REPERTOIRE_FULL});
    resize_to(80, 24);
}

void drive(const char *command_line, const char *board)
{
    drive_on((struct host){0}, command_line, board);
}

void drive_hosted(struct host host, const char *command_line)
{
    drive_on(host, command_line, NULL);
}

void drive_stop(void)
{
    if (driven.launch)
        app_free(&driven);
    driven.launch = NULL;
    text_free(&driver.text);
}

void resize_to(int width, int height)
{
    ck_assert(app_resize(&driven, width, height));
    tick_at(driven.display.now);
}

void use_pixels(void)
{
    driven.display.canvas.look.cell_width = 10;
    driven.display.canvas.look.cell_height = 19;
    tick_at(driven.display.now);
}

void pass_time(int milliseconds)
{
    int64_t end = driven.display.now + milliseconds;
    while (driver.wake <= end)
        tick_at(driver.wake);
    driven.display.now = end;
}

void watch_to_the_end(void)
{
    int64_t end = driven.display.now + HOUR_MS;
    const struct play *play = in_play();
    while (!game_is_over(&play->game) && driver.wake < end)
        tick_at(driver.wake);
    ck_assert_msg(game_is_over(&play->game), "the game goes on:\n%.3500s", screen_text());
}

static void deliver(void *context, struct input input)
{
    (void)context;
    app_input(&driven, input, driven.display.now);
}

void press_in_haste(const char *keys)
{
    struct input_parser parser = {.deliver = deliver};
    for (; *keys; keys++) {
        input_feed(&parser, (unsigned char)*keys, driven.display.now);
        if (keys[0] == KEY_ESCAPE && keys[1] != '[')
            input_expire(&parser);
    }
    input_expire(&parser);
    tick_at(driven.display.now);
}

void press(const char *keys)
{
    press_in_haste(keys);
    if (driven.confirmation.state == ANSWERED)
        pass_time(KEY_REPEAT_MS);
}

void click_at(int x, int y)
{
    deliver(NULL, (struct input){.type = INPUT_CLICK, .x = x, .y = y});
    tick_at(driven.display.now);
}

struct rect place_of(int index)
{
    for (int i = 0; i < driven.display.canvas.hotspot_count; i++) {
        const struct hotspot *hotspot = &driven.display.canvas.hotspots[i];
        if (hotspot->action == ACTION_CLICK && hotspot->index == index)
            return hotspot->rect;
    }
    ck_abort_msg("nothing numbered %d can be clicked in\n%.3500s", index, screen_text());
    return (struct rect){0};
}

void click_on(int index)
{
    struct rect middle = rect_centred(place_of(index), 1, 1);
    click_at(middle.x, middle.y);
}

void click_tile(int row, int column)
{
    click_on(cell_number(cell_at(row, column)));
}

void click_pair(struct link_pair pair)
{
    click_on(cell_number(pair.from));
    click_on(cell_number(pair.to));
}

void take(const char *pair)
{
    struct link_pair cells;
    int moves = in_play()->game.moves;
    ck_assert(link_parse_pair(pair, &cells));
    click_pair(cells);
    ck_assert_msg(in_play()->game.moves == moves + 1, "%s is refused: %s", pair,
                  driven.display.message);
}

void turn(enum setting setting, int value)
{
    app_change_setting(&driven, setting, value);
    tick_at(driven.display.now);
}

bool heard_bell(void)
{
    bool rang = driven.display.bell;
    driven.display.bell = false;
    return rang;
}

static struct game_screen *topmost_game(void)
{
    int i = driven.screen_count - 1;
    while (i > 0 && driven.screens[i]->type != &game_screen_type)
        i--;
    if (i <= 0)
        ck_abort_msg("no game is open in\n%.3500s", screen_text());
    return (struct game_screen *)driven.screens[i];
}

struct play *in_play(void)
{
    return &topmost_game()->shown.play;
}

struct view *in_view(void)
{
    return &topmost_game()->shown.view;
}

const char *link_board_text(void)
{
    const struct link_board *board = &in_play()->game.board.link;
    text_clear(&driver.text);
    link_write_board(&driver.text, board);
    return text_string(&driver.text);
}

static const char *text_in(struct rect place)
{
    text_clear(&driver.text);
    for (int y = place.y; y < place.y + place.height; y++) {
        for (int x = place.x; x < place.x + place.width; x++) {
            const struct glyph *glyph = canvas_glyph(&driven.display.canvas, x, y);
            char bytes[UTF8_MAX_BYTES];
            if (glyph && glyph->character)
                text_add(&driver.text, bytes, (size_t)utf8_encode(glyph->character, bytes));
        }
        text_add_char(&driver.text, '\n');
    }
    return text_string(&driver.text);
}

static struct rect whole_screen(void)
{
    return (struct rect){0, 0, driven.display.canvas.width, driven.display.canvas.height};
}

const char *screen_text(void)
{
    return text_in(whole_screen());
}

bool place_shows(struct rect place, const char *text)
{
    size_t length = strlen(text);
    ck_assert_msg(length > 0, "every screen shows an empty text");
    bool ends_in_digit = isdigit((unsigned char)text[length - 1]);
    for (const char *at = strstr(text_in(place), text); at; at = strstr(at + 1, text))
        if (!ends_in_digit || !isdigit((unsigned char)at[length]))
            return true;
    return false;
}

bool screen_shows(const char *text)
{
    return place_shows(whole_screen(), text);
}

/* The last place, so that a key on the bottom line wins over a mention of it in a message. */
void click_text(const char *text)
{
    int width = text_width(text);
    for (int y = driven.display.canvas.height - 1; y >= 0; y--) {
        for (int x = 0; x + width <= driven.display.canvas.width; x++) {
            if (place_shows((struct rect){x, y, width, 1}, text)) {
                click_at(x + width / 2, y);
                return;
            }
        }
    }
    ck_abort_msg("no \"%s\" to click in\n%.3500s", text, screen_text());
}

TCase *suite_add_driven_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_case(suite, name);
    tcase_add_checked_fixture(tests, NULL, drive_stop);
    return tests;
}

void win_in(int milliseconds)
{
    static struct slide_plan slides;
    static const char *const arrows[] = {
        [SLIDE_UP] = UP, [SLIDE_DOWN] = DOWN, [SLIDE_LEFT] = LEFT, [SLIDE_RIGHT] = RIGHT};
    struct link_plan proof = {0};
    union board board;
    rules_deal(&in_play()->game.rules, &board, &proof);
    slide_plan_clear(&slides);
    if (!game_is_link(&in_play()->game))
        ck_assert(method_solve(&board.slide, slide_cells(&board.slide), &slides));
    pass_time((int)play_countdown(in_play()));
    /* The sliding clock starts with the first move. */
    if (slides.count > 0)
        press(arrows[slides.moves[0]]);
    pass_time(milliseconds);
    for (int i = 1; i < slides.count; i++)
        press(arrows[slides.moves[i]]);
    for (int i = 0; i < proof.count; i++)
        click_pair(proof.moves[i]);
    pass_time(3000);
    assert_shows("Solved");
}

enum emblem emblem_shown(void)
{
    const struct canvas *canvas = &driven.display.canvas;
    for (int i = 0; i < canvas->placement_count; i++)
        for (enum emblem emblem = EMBLEM_NONE + 1; emblem < EMBLEM_COUNT; emblem++)
            if (canvas->placements[i].sprite.artwork.scene ==
                emblem_scene(emblem, look_has_pixels(canvas->look)))
                return emblem;
    return EMBLEM_NONE;
}

void set_calendar(int day, int hour)
{
    driven.services.calendar_offset =
        (int64_t)day * MS_A_DAY + (int64_t)hour * HOUR_MS - driven.display.now;
}
