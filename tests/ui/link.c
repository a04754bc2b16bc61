/* Link-Up on screen: picking, refusals, being stuck, and getting about without a mouse. */
#include "base/array.h"
#include "suites.h"
#include "ui/driver.h"

#define LETTERS "link --tiles letters"

static void assert_cell(struct cell cell, int row, int column)
{
    ck_assert_msg(cell_equal(cell, cell_at(row, column)), "%d,%d is not %d,%d", cell.row,
                  cell.column, row, column);
}

static struct link_view *view(void)
{
    return &in_view()->link;
}

static bool tile_shows(int row, int column, const char *text)
{
    return place_shows(place_of(cell_number(cell_at(row, column))), text);
}

START_TEST(the_top_line_counts_moves_tiles_and_pairs)
{
    drive(LETTERS, "ABA/CBC");
    assert_shows("Tiles 6");
    assert_shows("Pairs 3");
    take("1,2-2,2");
    assert_shows("Moves 1");
    assert_shows("Tiles 4");
    assert_shows("Pairs 2");
    press("u");
    assert_shows("Moves 0");
    press("y");
    ck_assert_str_eq(link_board_text(), "A.A/C.C");
}
END_TEST

START_TEST(the_link_shows_its_corners_and_then_goes)
{
    drive(LETTERS, "ABA/CBC");
    take("1,1-1,3");
    assert_shows("┏━");
    assert_shows("━┓");
    pass_time(1000);
    assert_hides("┏━");
    ck_assert(!tile_shows(1, 1, "A"));
}
END_TEST

START_TEST(a_refused_pair_says_why_and_its_second_tile_is_the_pick)
{
    drive(LETTERS, "ABA/BAA");
    click_tile(1, 2);
    click_tile(1, 1);
    assert_shows("different kinds");
    ck_assert(tile_shows(1, 1, "×") && tile_shows(1, 2, "×"));
    assert_cell(view()->pick, 1, 1);
    click_tile(2, 2);
    assert_shows("No path");
    assert_shows("Moves 0");
    click_tile(2, 3);
    ck_assert_str_eq(link_board_text(), "ABA/B..");
    assert_hides("No path");
}
END_TEST

START_TEST(a_pick_is_dropped_by_escape_or_by_picking_it_again)
{
    drive(LETTERS, "AABB/");
    press(" ");
    ck_assert(tile_shows(1, 1, "*"));
    press(_i ? ESCAPE : " ");
    ck_assert(!tile_shows(1, 1, "*"));
    press("l ");
    assert_shows("Moves 0");
}
END_TEST

START_TEST(a_crossed_square_is_stuck_and_a_shuffle_mends_it)
{
    drive(LETTERS, "AB/BA");
    assert_shows("No pair is left");
    assert_shows("Pairs 0");
    assert_hides("Solved");
    press("x");
    assert_hides("No pair is left");
    assert_shows("Pairs 2");
}
END_TEST

START_TEST(undo_and_redo_cover_a_shuffle)
{
    drive("link --level 1 --seed 1", NULL);
    const struct game *game = &in_play()->game;
    press("x");
    struct link_board shuffled = game->board.link;
    ck_assert(!link_boards_equal(&shuffled, &game->dealt.link));
    press("u");
    ck_assert(link_boards_equal(&game->board.link, &game->dealt.link));
    press("y");
    ck_assert(link_boards_equal(&game->board.link, &shuffled));
}
END_TEST

START_TEST(clicks_during_a_slide_land_where_the_tiles_end_up)
{
    drive(LETTERS " --shift left", "AABBCC/");
    take("1,1-1,2");
    pass_time(_i * 100);
    take("1,1-1,2");
    ck_assert_str_eq(link_board_text(), "CC..../");
}
END_TEST

START_TEST(tiles_are_seen_to_slide)
{
    drive(LETTERS " --shift left", "AA..BB/");
    take("1,1-1,2");
    ck_assert(tile_shows(1, 6, "B"));
    bool was_between = false;
    for (int i = 0; i < 100; i++) {
        pass_time(10);
        was_between |= tile_shows(1, 3, "B") || tile_shows(1, 4, "B");
    }
    ck_assert(was_between);
    ck_assert(tile_shows(1, 1, "B") && tile_shows(1, 2, "B"));
}
END_TEST

START_TEST(tab_goes_round_the_picked_kind)
{
    drive(LETTERS, "ABAB/BABA");
    press(" \t");
    assert_cell(view()->cursor, 1, 3);
    press("\t\t");
    assert_cell(view()->cursor, 2, 4);
    press("\t");
    assert_cell(view()->cursor, 1, 3);
    press("\033[Z\033[Z\033[Z ");
    ck_assert_str_eq(link_board_text(), ".B.B/BABA");
}
END_TEST

START_TEST(every_label_leads_to_the_tile_that_shows_it)
{
    static const char *const games[] = {"link --size 6x4 --seed 1", "link --level 3 --seed 1"};
    struct cell tiles[LINK_MAX_TILES];
    drive(games[_i], NULL);
    int count = link_list_tiles(&in_play()->game.board.link, tiles);
    for (int i = 0; i < count; i++) {
        char label[3];
        link_label(i, count, label);
        press("f");
        ck_assert(tile_shows(tiles[i].row, tiles[i].column, label));
        press(label);
        assert_cell(view()->cursor, tiles[i].row, tiles[i].column);
    }
    /* The labels included q, n, x and o, and none of them acted as a key. */
    ck_assert(!driven.quitting);
    ck_assert_int_eq(in_play()->game.event_count, 0);
}
END_TEST

START_TEST(escape_cancels_the_labels)
{
    drive("link --seed 1", NULL);
    press("fs");
    assert_shows("Type a label");
    press(ESCAPE);
    assert_hides("Type a label");
    press("l");
    assert_cell(view()->cursor, 1, 2);
}
END_TEST

START_TEST(the_picked_kind_is_highlighted_only_if_wanted)
{
    drive(LETTERS, "ABAB/");
    press(" ");
    ck_assert(!tile_shows(1, 3, "•"));
    turn(SETTING_HIGHLIGHT, true);
    ck_assert(tile_shows(1, 3, "•"));
    ck_assert(!tile_shows(1, 2, "•"));
}
END_TEST

static const struct {
    const char *key, *board_after;
} drastic[] = {{"r", "AABBCC/"}, {"n", NULL}, {"x", NULL}};

START_TEST(drastic_keys_need_two_presses_in_a_row_once_a_move_is_made)
{
    drive(LETTERS, "AABBCC/");
    take("1,1-1,2");
    const struct game *game = &in_play()->game;
    for (int attempt = 0; attempt < 2; attempt++) {
        press("l");
        press(drastic[_i].key);
        assert_shows("again");
        ck_assert_int_eq(game->event_count, 1);
    }
    press(drastic[_i].key);
    assert_hides("again");
    ck_assert_int_ne(game->event_count, 1);
    if (drastic[_i].board_after)
        ck_assert_str_eq(link_board_text(), drastic[_i].board_after);
}
END_TEST

START_TEST(before_a_move_one_press_deals_anew)
{
    drive("link --seed 1", NULL);
    struct link_board first = in_play()->game.board.link;
    press("n");
    ck_assert(!link_boards_equal(&first, &in_play()->game.board.link));
}
END_TEST

START_TEST(the_keys_on_the_bottom_line_can_be_clicked)
{
    drive(LETTERS, "AABB/");
    take("1,1-1,2");
    click_text("undo");
    assert_shows("Moves 0");
    click_text("quit");
    ck_assert(driven.quitting);
}
END_TEST

START_TEST(a_window_that_is_too_small_takes_no_moves)
{
    drive(LETTERS, "AABB/");
    resize_to(3, 2);
    press(" l ");
    resize_to(80, 24);
    assert_shows("Moves 0");
}
END_TEST

Suite *ui_link_suite(void)
{
    Suite *suite = suite_create("ui/link");
    TCase *tests = suite_add_driven_case(suite, "link");
    tcase_add_test(tests, the_top_line_counts_moves_tiles_and_pairs);
    tcase_add_test(tests, the_link_shows_its_corners_and_then_goes);
    tcase_add_test(tests, a_refused_pair_says_why_and_its_second_tile_is_the_pick);
    tcase_add_loop_test(tests, a_pick_is_dropped_by_escape_or_by_picking_it_again, 0, 2);
    tcase_add_test(tests, a_crossed_square_is_stuck_and_a_shuffle_mends_it);
    tcase_add_test(tests, undo_and_redo_cover_a_shuffle);
    tcase_add_loop_test(tests, clicks_during_a_slide_land_where_the_tiles_end_up, 0, 5);
    tcase_add_test(tests, tiles_are_seen_to_slide);
    tcase_add_test(tests, tab_goes_round_the_picked_kind);
    tcase_add_loop_test(tests, every_label_leads_to_the_tile_that_shows_it, 0, 2);
    tcase_add_test(tests, escape_cancels_the_labels);
    tcase_add_test(tests, the_picked_kind_is_highlighted_only_if_wanted);
    tcase_add_loop_test(tests, drastic_keys_need_two_presses_in_a_row_once_a_move_is_made, 0,
                        COUNT_OF(drastic));
    tcase_add_test(tests, before_a_move_one_press_deals_anew);
    tcase_add_test(tests, the_keys_on_the_bottom_line_can_be_clicked);
    tcase_add_test(tests, a_window_that_is_too_small_takes_no_moves);
    return suite;
}
