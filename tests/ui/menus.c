/* From the home screen to a game: the clover, the custom game, settings and help. */
#include "base/array.h"
#include "suites.h"
#include "ui/driver.h"
#include "ui/widgets/names.h"

#include <string.h>

static void open_clover(enum puzzle puzzle)
{
    drive("", NULL);
    click_text(puzzle == PUZZLE_LINK ? "1 Link-Up" : "2 Sliding puzzle");
    assert_shows("Choose a level");
}

static void open_custom(enum puzzle puzzle)
{
    open_clover(puzzle);
    click_text("Custom game");
    assert_shows("Columns");
}

static void assert_level(enum puzzle puzzle, int level)
{
    ck_assert_int_eq(in_play()->game.rules.puzzle, puzzle);
    ck_assert_int_eq(rules_level(&in_play()->game.rules), level);
}

/* Presses Right on a row of a form until it shows the value. */
static void choose(const char *label, const char *value)
{
    click_text(label);
    for (int presses = 0; presses < 50 && !screen_shows(value); presses++)
        press(RIGHT);
    assert_shows(value);
}

START_TEST(the_leaves_are_the_levels_in_reading_order)
{
    static const char *const ways[LEVEL_COUNT] = {"", RIGHT, DOWN, RIGHT DOWN};
    enum puzzle puzzle = (enum puzzle)(_i / LEVEL_COUNT);
    int leaf = _i % LEVEL_COUNT;
    open_clover(puzzle);
    ck_assert_int_eq(place_of(leaf).x > place_of(0).x, leaf % 2);
    ck_assert_int_eq(place_of(leaf).y > place_of(0).y, leaf / 2);
    press(ways[leaf]);
    press("\r");
    assert_level(puzzle, leaf + 1);
}
END_TEST

START_TEST(a_click_chooses_a_leaf_and_a_second_plays_it)
{
    open_clover(PUZZLE_LINK);
    click_text("18x8");
    assert_shows("Play level 3");
    click_text("18x8");
    assert_level(PUZZLE_LINK, 3);
}
END_TEST

START_TEST(the_star_turns_on_a_new_leaf_and_then_rests)
{
    static struct glyph halfway[80 * 24];
    open_clover(PUZZLE_LINK);
    press(RIGHT);
    pass_time(130);
    memcpy(halfway, driven.display.canvas.glyphs, sizeof halfway);
    pass_time(130);
    ck_assert(memcmp(halfway, driven.display.canvas.glyphs, sizeof halfway) != 0);
    ck_assert_int_eq(app_tick(&driven, driven.display.now), NEVER);
}
END_TEST

static const struct {
    const char *keys;
    int level;
} ways_to_the_list[] = {
    {"\t", 1},
    {RIGHT RIGHT, 1},
    {DOWN DOWN, 1},
    {RIGHT "\t", 2},
    {RIGHT DOWN DOWN, 2},
    {DOWN RIGHT RIGHT, 3},
    {"\t" DOWN RIGHT RIGHT UP, 3},
};

START_TEST(going_to_the_list_keeps_the_level)
{
    open_clover(PUZZLE_SLIDE);
    press(ways_to_the_list[_i].keys);
    press(DOWN "\r");
    assert_shows("Speed run");
    assert_level(PUZZLE_SLIDE, ways_to_the_list[_i].level);
}
END_TEST

START_TEST(each_menu_opens_where_it_was_left_in_the_last_run)
{
    open_clover(PUZZLE_LINK);
    press(DOWN);
    open_clover(PUZZLE_SLIDE);
    assert_shows("Play level 1");
    press("4");
    open_clover(PUZZLE_LINK);
    assert_shows("Play level 3");
    open_clover(PUZZLE_SLIDE);
    assert_shows("Play level 4");
    drive("link", NULL);
    assert_level(PUZZLE_LINK, DEFAULT_LEVEL);
}
END_TEST

START_TEST(the_menu_names_the_window_that_the_largest_level_needs)
{
    open_clover(PUZZLE_LINK);
    press(RIGHT DOWN);
    assert_shows("Level 4 looks best in a window of 100x29");
    resize_to(100, 29);
    assert_hides("looks best");
}
END_TEST

static bool shows_a_painted_face(void)
{
    const struct canvas *canvas = &driven.display.canvas;
    for (int i = 0; i < canvas->placement_count; i++)
        if (canvas->placements[i].sprite.artwork.scene == face_scene(1))
            return true;
    return false;
}

START_TEST(the_home_screen_shows_the_faces_that_the_game_will)
{
    bool has_pixels = _i == 1;
    bool is_large = _i == 2;
    drive("", NULL);
    driven.display.canvas.look.cell_width = has_pixels ? 10 : 0;
    driven.display.canvas.look.cell_height = has_pixels ? 20 : 0;
    resize_to(80, is_large ? 30 : 25);
    ck_assert_int_eq(shows_a_painted_face(), has_pixels || is_large);
    press("11");
    ck_assert_int_eq(shows_a_painted_face(), has_pixels || is_large);
}
END_TEST

START_TEST(escape_goes_back_a_screen_at_a_time)
{
    open_custom(PUZZLE_SLIDE);
    press(ESCAPE);
    assert_shows("Choose a level");
    press(ESCAPE);
    assert_shows("Settings");
    press(ESCAPE);
    ck_assert(!driven.quitting);
}
END_TEST

START_TEST(a_custom_link_game_has_the_chosen_rules)
{
    open_custom(PUZZLE_LINK);
    press(RIGHT RIGHT DOWN RIGHT);
    choose("Shift", "shear-rows");
    choose("Shape", "heart");
    choose("Tiles", "letters");
    click_text("Kinds");
    for (int i = 0; i < LINK_MAX_KINDS; i++)
        press(LEFT);
    press(RIGHT RIGHT);
    click_text("Start");
    const struct rules *rules = &in_play()->game.rules;
    assert_shows("10x7");
    ck_assert_int_eq(rules->shift, SHIFT_SHEAR_ROWS);
    ck_assert_str_eq(link_shape_names[rules->shape], "heart");
    ck_assert_int_eq(rules->kinds, 3);
    ck_assert_int_eq(display_setting(&driven.display, SETTING_TILES), TILES_LETTERS);
}
END_TEST

START_TEST(a_custom_sliding_game_has_the_chosen_rules)
{
    open_custom(PUZZLE_SLIDE);
    press(RIGHT DOWN LEFT);
    choose("Scramble", "20 slides");
    choose("Picture", "numbers");
    press("\r");
    assert_shows("4x2");
    ck_assert_int_eq(in_play()->game.rules.walk, 20);
    ck_assert(artwork_is_blank(&in_view()->slide.picture.artwork));
}
END_TEST

START_TEST(whatever_is_chosen_can_be_dealt)
{
    static const char *const keys[] = {UP, DOWN, LEFT LEFT LEFT, LEFT, RIGHT, RIGHT RIGHT};
    struct rng rng = rng_seeded(1);
    struct problem problem = {0};
    open_custom(PUZZLE_LINK);
    turn(SETTING_COACH, false);
    for (int game = 0; game < 20; game++) {
        for (int i = 0; i < 10; i++)
            press(keys[rng_next(&rng) % COUNT_OF(keys)]);
        press("\r");
        /* Rules that cannot be dealt would be replaced, silently, by the default level's. */
        const struct rules *rules = &in_play()->game.rules;
        ck_assert(rules_check(rules, &problem));
        const char *shift = shift_description(rules->shift);
        char width[8];
        text_format(width, sizeof width, " %d", rules->width);
        press(ESCAPE);
        assert_shows(shift);
        ck_assert(place_shows(place_of(0), width));
    }
}
END_TEST

START_TEST(a_setting_holds_in_the_next_game)
{
    drive("", NULL);
    click_text("Settings");
    click_text("Coach");
    press(RIGHT ESCAPE);
    click_text("1 Link-Up");
    click_text("Arcade");
    assert_shows("Stage 1");
    assert_hides("winnable");
}
END_TEST

/* In the key bar of auto-solve, a replay, a lesson, a speed run or a game that is being watched. */
static bool is_shown_elsewhere(enum action action)
{
    return action == ACTION_FASTER || action == ACTION_SLOWER || action == ACTION_WHOLE_STEP ||
           action == ACTION_REAL_TIME || action == ACTION_COPY || action == ACTION_WATCHERS ||
           action == ACTION_SKIP || action == ACTION_STEP_BACK || action == ACTION_HELP;
}

START_TEST(help_lists_the_keys_of_its_game)
{
    drive(_i == PUZZLE_LINK ? "link" : "slide --level 1", NULL);
    press("?");
    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (!is_shown_elsewhere(action) && keymap[action].help && action_suits_puzzle(action, _i))
            assert_shows(keymap[action].help);
    click_text(keymap[ACTION_STEP].help);
    assert_shows("Moves 1");
}
END_TEST

Suite *ui_menus_suite(void)
{
    Suite *suite = suite_create("ui/menus");
    TCase *tests = suite_add_driven_case(suite, "menus");
    tcase_add_loop_test(tests, the_leaves_are_the_levels_in_reading_order, 0,
                        PUZZLE_COUNT * LEVEL_COUNT);
    tcase_add_test(tests, a_click_chooses_a_leaf_and_a_second_plays_it);
    tcase_add_test(tests, the_star_turns_on_a_new_leaf_and_then_rests);
    tcase_add_loop_test(tests, going_to_the_list_keeps_the_level, 0, COUNT_OF(ways_to_the_list));
    tcase_add_test(tests, each_menu_opens_where_it_was_left_in_the_last_run);
    tcase_add_test(tests, the_menu_names_the_window_that_the_largest_level_needs);
    tcase_add_loop_test(tests, the_home_screen_shows_the_faces_that_the_game_will, 0, 3);
    tcase_add_test(tests, escape_goes_back_a_screen_at_a_time);
    tcase_add_test(tests, a_custom_link_game_has_the_chosen_rules);
    tcase_add_test(tests, a_custom_sliding_game_has_the_chosen_rules);
    tcase_add_test(tests, whatever_is_chosen_can_be_dealt);
    tcase_add_test(tests, a_setting_holds_in_the_next_game);
    tcase_add_loop_test(tests, help_lists_the_keys_of_its_game, 0, PUZZLE_COUNT);
    return suite;
}
