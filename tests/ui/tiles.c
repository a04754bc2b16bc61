/* How Link-Up looks: the size of its tiles, the link, the cursor and the end. */
#include "base/array.h"
#include "base/rng.h"
#include "suites.h"
#include "ui/driver.h"

static struct rect tile_place(int row, int column)
{
    return place_of(cell_number(cell_at(row, column)));
}

static struct rect spanning(struct rect first, struct rect last)
{
    return (struct rect){first.x, first.y, last.x + last.width - first.x,
                         last.y + last.height - first.y};
}

static const struct {
    const char *command_line;
    int width, height, tile_width, tile_height;
    bool is_drawn;
} sizes[] = {
    {"link --level 1", 80, 24, 5, 3, false},
    {"link --level 3", 80, 24, 4, 2, false},
    {"link --level 3 --tiles drawn", 80, 24, 4, 2, true},
    {"link --level 4 --tiles drawn", 80, 24, 3, 1, false},
    {"link --level 2", 200, 55, 14, 7, true},
    {"link --level 4", 200, 55, 8, 4, true},
    {"link --size 30x16", 200, 55, 5, 3, false},
    {"link --level 1 --tiles hanzi", 200, 55, 5, 3, false},
    {"link --level 2 --tiles mahjong", 200, 55, 14, 7, true},
    {"link --level 3 --tiles mahjong", 200, 55, 5, 3, false},
};

START_TEST(only_drawn_faces_grow_with_the_window)
{
    drive(sizes[_i].command_line, NULL);
    resize_to(sizes[_i].width, sizes[_i].height);
    ck_assert_int_eq(tile_place(1, 1).width, sizes[_i].tile_width);
    ck_assert_int_eq(tile_place(1, 1).height, sizes[_i].tile_height);
    ck_assert_int_eq(driven.display.canvas.placement_count,
                     sizes[_i].is_drawn ? in_play()->game.board.link.tiles : 0);
}
END_TEST

static int count_sprites_of(const struct scene *scene)
{
    const struct canvas *canvas = &driven.display.canvas;
    int count = 0;
    for (int i = 0; i < canvas->placement_count; i++)
        count += canvas->placements[i].sprite.artwork.scene == scene;
    return count;
}

START_TEST(level_3_is_a_full_set_of_mahjong_tiles)
{
    drive("link --level 3 --tiles mahjong", NULL);
    assert_shows("9●");
    driven.display.canvas.look.cell_width = 10;
    driven.display.canvas.look.cell_height = 20;
    resize_to(80, 25);
    for (int kind = 1; kind <= 36; kind++)
        ck_assert_int_eq(count_sprites_of(mahjong_scene(kind)), 4);
}
END_TEST

/* The 42nd kind is p. */
START_TEST(too_many_kinds_have_drawn_faces_to_the_end_of_the_game)
{
    drive("link --tiles mahjong", _i ? "qqAA/" : "ppAA/");
    take("1,1-1,2");
    pass_time(1000);
    ck_assert_int_eq(count_sprites_of(_i ? face_scene(1) : mahjong_scene(1)), 2);
    take("1,3-1,4");
    pass_time(3000);
    ck_assert(_i ? count_sprites_of(face_scene(43)) > 0 : screen_shows("冬"));
}
END_TEST

START_TEST(the_menu_shows_the_tiles_that_each_level_will_have)
{
    drive("--tiles mahjong", NULL);
    press("1" DOWN);
    assert_shows("中");
    press(RIGHT);
    assert_hides("中");
    ck_assert_int_gt(count_sprites_of(face_scene(48)), 0);
}
END_TEST

/* Each gives another size of tile to a board of 30x4. */
static const struct rect windows[] = {
    {0, 0, 64, 24}, {0, 0, 94, 24}, {0, 0, 124, 14}, {0, 0, 154, 24}, {0, 0, 250, 24}};
static const char wide_board[] = "BCDEFGHIJKLMNOPQRSTUVWXYZbcdef/BCDAAGHIJKLMNOPQRSTUVWXYZbcdef/"
                                 "BCDAFGHIJKLMNOPQRSTUVWXYZbcdef/BCDEAGHIJKLMNOPQRSTUVWXYZbcdef";

START_TEST(neighbours_are_seen_to_be_linked_on_tiles_of_any_size)
{
    bool is_upright = _i % 2;
    bool was_seen = false;
    drive("link", wide_board);
    resize_to(windows[_i / 2].width, windows[_i / 2].height);
    take(is_upright ? "2,4-3,4" : "2,4-2,5");
    assert_shows("Moves 1");
    struct rect both = spanning(tile_place(2, 4), is_upright ? tile_place(3, 4) : tile_place(2, 5));
    ck_assert(place_shows(both, is_upright ? "┃" : "━"));
    for (int i = 0; i < 20; i++) {
        pass_time(25);
        was_seen |= place_shows(both, "★");
    }
    ck_assert_msg(was_seen, "no burst");
    pass_time(COMBO_MS);
    ck_assert(!place_shows(both, "┃") && !place_shows(both, "━") && !place_shows(both, "★"));
}
END_TEST

/* What is left of the screen without colours. */
static uint64_t colourless_hash(void)
{
    const struct canvas *canvas = &driven.display.canvas;
    uint64_t hash = 0;
    for (int i = canvas->width; i < canvas->width * (canvas->height - 2); i++)
        hash = rng_mix(hash ^ canvas->glyphs[i].character);
    return hash;
}

START_TEST(a_pick_differs_in_shape_with_the_cursor_on_it_and_without)
{
    drive("link", wide_board);
    resize_to(windows[_i].width, windows[_i].height);
    press("jll");
    uint64_t cursor = colourless_hash();
    press(" ");
    uint64_t both = colourless_hash();
    press(" ");
    click_tile(2, 3);
    uint64_t pick = colourless_hash();
    ck_assert(cursor != both && both != pick && pick != cursor);
}
END_TEST

START_TEST(the_cursor_hides_from_a_click_until_a_key_moves_it)
{
    drive("link --tiles letters", "AABB/CCDD");
    assert_shows("┏");
    take("1,1-1,2");
    pass_time(1000);
    assert_hides("┏");
    press("u");
    assert_hides("┏");
    press("l");
    ck_assert(place_shows(tile_place(1, 3), "━"));
}
END_TEST

START_TEST(the_cursor_starts_on_a_tile)
{
    drive("link --level 3 --shape heart --seed 1", NULL);
    ck_assert(!link_has_tile(&in_play()->game.board.link, cell_at(1, 1)));
    ck_assert(link_has_tile(&in_play()->game.board.link, in_view()->link.cursor));
}
END_TEST

START_TEST(a_win_strews_the_tiles_round_its_card_and_comes_to_rest)
{
    drive("link --tiles letters", "XXZZ/");
    take("1,1-1,2");
    take("1,3-1,4");
    pass_time(5000);
    assert_shows("★ Solved ★");
    assert_shows("X");
    assert_shows("Z");
    ck_assert(driven.display.wake == NEVER);
}
END_TEST

START_TEST(the_end_fits_any_window_in_which_the_game_did)
{
    drive(_i ? "slide" : "link", _i ? "1 2 3/4 5 6/7 0 8" : "AA/");
    press(_i ? "h" : " l ");
    pass_time(5000);
    for (int height = 14; height <= 60; height += 2) {
        for (int width = 60; width <= 200; width += 20) {
            resize_to(width, height);
            assert_shows("★ Solved ★");
            assert_shows("Not ranked:");
            ck_assert_int_eq(driven.display.canvas.overflows, 0);
        }
    }
}
END_TEST

Suite *ui_tiles_suite(void)
{
    Suite *suite = suite_create("ui/tiles");
    TCase *tests = suite_add_driven_case(suite, "tiles");
    tcase_add_loop_test(tests, only_drawn_faces_grow_with_the_window, 0, COUNT_OF(sizes));
    tcase_add_test(tests, level_3_is_a_full_set_of_mahjong_tiles);
    tcase_add_loop_test(tests, too_many_kinds_have_drawn_faces_to_the_end_of_the_game, 0, 2);
    tcase_add_test(tests, the_menu_shows_the_tiles_that_each_level_will_have);
    tcase_add_loop_test(tests, neighbours_are_seen_to_be_linked_on_tiles_of_any_size, 0,
                        2 * COUNT_OF(windows));
    tcase_add_loop_test(tests, a_pick_differs_in_shape_with_the_cursor_on_it_and_without, 0,
                        COUNT_OF(windows));
    tcase_add_test(tests, the_cursor_hides_from_a_click_until_a_key_moves_it);
    tcase_add_test(tests, the_cursor_starts_on_a_tile);
    tcase_add_test(tests, a_win_strews_the_tiles_round_its_card_and_comes_to_rest);
    tcase_add_loop_test(tests, the_end_fits_any_window_in_which_the_game_did, 0, 2);
    return suite;
}
