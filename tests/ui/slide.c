/* The sliding puzzle on screen: clicks, the picture, the bell and the win. */
#include "suites.h"
#include "term/graphics/blocks.h"
#include "ui/driver.h"

#include <stdlib.h>

#define NEARLY_SOLVED "1 2 3/4 5 6/0 7 8"

/* Looks at the bottom right quarter, clear of the number, and leaves out the gaps. */
static bool cell_shows_piece(int cell, int goal_cell)
{
    const struct slide_board *board = &in_play()->game.board.slide;
    struct rect place = place_of(cell);
    int columns = board->width * place.width;
    struct block *whole =
        fit_blocks(&in_view()->slide.picture.artwork, columns, board->height * place.height);
    ck_assert_ptr_nonnull(whole);
    const struct block *piece = &whole[goal_cell / board->width * place.height * columns +
                                       goal_cell % board->width * place.width];
    bool same = true;
    for (int y = place.height / 2; y < place.height - 1; y++) {
        for (int x = place.width / 2; x < place.width - 1; x++) {
            const struct glyph *shown =
                canvas_glyph(&driven.display.canvas, place.x + x, place.y + y);
            same &= shown->character == piece[y * columns + x].character &&
                    (shown->pen.paper & 0xffffff) == piece[y * columns + x].paper;
        }
    }
    free(whole);
    return same;
}

static bool cell_is_red(int cell)
{
    struct rect place = place_of(cell);
    uint32_t colour =
        canvas_glyph(&driven.display.canvas, place.x + 1, place.y + place.height / 2)->pen.paper;
    int red = colour >> 16 & 0xff;
    return red > (int)(colour >> 8 & 0xff) + 0x60 && red > (int)(colour & 0xff) + 0x60;
}

START_TEST(tiles_take_their_piece_from_their_goal_cell)
{
    static const char *const games[] = {"slide --level 1 --seed 3", "slide --size 5x3 --seed 3",
                                        "slide --size 2x3 --seed 3", "slide --level 4 --seed 3"};
    drive(games[_i], NULL);
    resize_to(160, 48);
    press(DOWN RIGHT);
    pass_time(1000);
    const struct slide_board *board = &in_play()->game.board.slide;
    for (int cell = 0; cell < slide_cells(board); cell++)
        if (board->tiles[cell])
            ck_assert_msg(cell_shows_piece(cell, board->tiles[cell] - 1), "cell %d", cell);
}
END_TEST

START_TEST(the_missing_tile_appears_on_the_win)
{
    drive("slide", NEARLY_SOLVED);
    press(LEFT LEFT);
    ck_assert(!cell_shows_piece(8, 8));
    pass_time(10000);
    ck_assert(cell_shows_piece(8, 8));
    press(RIGHT);
    assert_shows("Solved");
    ck_assert_int_eq(in_play()->game.moves, 2);
}
END_TEST

START_TEST(a_click_slides_a_neighbour_of_the_blank)
{
    drive("slide", NEARLY_SOLVED);
    click_on(3);
    ck_assert_int_eq(in_play()->game.board.slide.tiles[6], 4);
    ck_assert_int_eq(in_play()->game.board.slide.black_index, 3);
    assert_shows("Moves 1");
}
END_TEST

START_TEST(any_other_tile_flashes_red_for_a_fifth_of_a_second)
{
    drive(_i ? "slide --picture numbers" : "slide", NEARLY_SOLVED);
    ck_assert(!cell_is_red(8));
    click_on(8);
    assert_shows("Moves 0");
    pass_time(199);
    ck_assert(cell_is_red(8));
    ck_assert(place_shows(place_of(8), "×"));
    ck_assert(!cell_is_red(7));
    pass_time(1);
    ck_assert(!cell_is_red(8));
}
END_TEST

START_TEST(keys_and_clicks_during_a_glide_all_count)
{
    drive("slide", NEARLY_SOLVED);
    press(DOWN);
    pass_time(20);
    click_on(6);
    pass_time(20);
    click_on(7);
    press(LEFT);
    assert_shows("Solved");
    assert_shows("Moves 4");
}
END_TEST

START_TEST(v_shows_the_goal_and_leaves_the_board_alone)
{
    drive("slide", NEARLY_SOLVED);
    press("v");
    ck_assert(cell_shows_piece(6, 6));
    assert_hides("Solved");
    press("v");
    ck_assert(cell_shows_piece(7, 6));
    assert_shows("Moves 0");
}
END_TEST

START_TEST(the_bell_rings_on_a_click_and_a_win_only_with_sound)
{
    drive(_i ? "slide --sound" : "slide", NEARLY_SOLVED);
    click_on(7);
    ck_assert_int_eq(heard_bell(), _i);
    press(RIGHT LEFT);
    ck_assert(!heard_bell());
    press(LEFT);
    ck_assert_int_eq(heard_bell(), _i);
}
END_TEST

Suite *ui_slide_suite(void)
{
    Suite *suite = suite_create("ui/slide");
    TCase *tests = suite_add_driven_case(suite, "slide");
    tcase_add_loop_test(tests, tiles_take_their_piece_from_their_goal_cell, 0, 4);
    tcase_add_test(tests, the_missing_tile_appears_on_the_win);
    tcase_add_test(tests, a_click_slides_a_neighbour_of_the_blank);
    tcase_add_loop_test(tests, any_other_tile_flashes_red_for_a_fifth_of_a_second, 0, 2);
    tcase_add_test(tests, keys_and_clicks_during_a_glide_all_count);
    tcase_add_test(tests, v_shows_the_goal_and_leaves_the_board_alone);
    tcase_add_loop_test(tests, the_bell_rings_on_a_click_and_a_win_only_with_sound, 0, 2);
    return suite;
}
