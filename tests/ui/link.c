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

START_TEST(the_top_line_counts_moves_points_and_pairs)
{
    drive(LETTERS, "ABA/CBC");
    assert_shows("Score 0");
    assert_shows("Open pairs 3");
    take("1,2-2,2");
    assert_shows("Moves 1");
    assert_shows("Score 10");
    assert_shows("Open pairs 2");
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
    assert_shows("Open pairs 0");
    assert_hides("Solved");
    press("x");
    assert_hides("No pair is left");
    assert_shows("Open pairs 2");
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

static void click_where_drawn(const char *letter)
{
    const struct canvas *canvas = &driven.display.canvas;
    for (int y = 1; y < canvas->height - 2; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (canvas_glyph(canvas, x, y)->character == (uint32_t)letter[0]) {
                click_at(x, y);
                return;
            }
        }
    }
    ck_abort_msg("no %s", letter);
}

START_TEST(a_click_during_a_shift_takes_the_tile_that_is_drawn_there)
{
    drive(LETTERS " --shift left", "AABCDBCD/");
    take("1,1-1,2");
    pass_time(50 + _i * 40);
    click_where_drawn("C");
    assert_cell(view()->pick, 1, 2);
}
END_TEST

START_TEST(tiles_are_seen_to_slide)
{
    drive(LETTERS " --shift left", "AA..BB/");
    struct rect third = place_of(cell_number(cell_at(1, 3)));
    struct rect last = place_of(cell_number(cell_at(1, 6)));
    struct rect between = {third.x, third.y, 2 * third.width, third.height};
    take("1,1-1,2");
    ck_assert(place_shows(last, "B"));
    bool was_between = false;
    for (int i = 0; i < 100; i++) {
        pass_time(10);
        was_between |= place_shows(between, "B");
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

static const char *const label_sizes[] = {"--level 1", "--level 2", "--level 3", "--level 4",
                                          "--size 30x16"};

static void drive_size(int index)
{
    char command[LINE_BYTES];
    drive(
        text_format(command, sizeof command, "link --seed 1 --no-animation %s", label_sizes[index]),
        NULL);
    turn(SETTING_COACH, false);
}

START_TEST(three_keys_a_pair_clear_a_whole_board)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz;,./";
    drive_size(_i);
    const struct game *game = &in_play()->game;
    struct link_plan proof;
    union board board;
    rules_deal(&game->rules, &board, &proof);
    press("f");
    for (int i = 0; i < proof.count; i++) {
        struct link_pair pair = proof.moves[i];
        struct cell tiles[LINK_MAX_TILES];
        char keys[] = {letters[pair.from.row - 1], letters[pair.from.column - 1], '1', '\0'};
        link_list_tiles(&game->board.link, tiles);
        for (const struct cell *tile = tiles; !cell_equal(*tile, pair.to); tile++)
            if (link_kind_at(&game->board.link, *tile) ==
                    link_kind_at(&game->board.link, pair.to) &&
                !cell_equal(*tile, pair.from))
                keys[2]++;
        press(keys);
    }
    ck_assert_int_eq(game->status, GAME_WON);
    ck_assert_int_eq(game->event_count, proof.count);
}
END_TEST

START_TEST(labels_and_digits_hide_no_face)
{
    static const char *const keys[] = {"f", "c", "d"};
    struct cell tiles[LINK_MAX_TILES];
    drive_size(_i);
    const struct link_board *board = &in_play()->game.board.link;
    struct link_layout layout =
        link_view_layout(&driven.display, board, body_of(&driven.display.canvas));
    int count = link_list_tiles(board, tiles);
    for (int key = 0; key < COUNT_OF(keys); key++) {
        press(keys[key]);
        for (int i = 0; i < count; i++) {
            struct point at = link_middle_of(layout.set, link_cell_rect(&layout, tiles[i]));
            ck_assert_uint_eq(canvas_glyph(&driven.display.canvas, at.x, at.y)->character,
                              *tile_text((wchar_t[3]){0}, layout.set, driven.display.canvas.look,
                                         link_kind_at(board, tiles[i])));
        }
    }
    for (char digit[] = "1"; digit[0] <= '3'; digit[0]++)
        ck_assert(place_shows(body_of(&driven.display.canvas), digit));
}
END_TEST

START_TEST(labels_belong_to_cells_and_stay_until_escape)
{
    drive(LETTERS, "AABB/CDCD");
    press("faa1");
    pass_time(1000);
    ck_assert(tile_shows(2, 3, "bc"));
    assert_hides("o auto");
    press("u");
    assert_shows("Moves 0");
    ck_assert(tile_shows(1, 1, "aa"));
    press("b" ESCAPE);
    ck_assert(!tile_shows(2, 3, "bc"));
    press("l");
    assert_cell(view()->cursor, 1, 3);
}
END_TEST

START_TEST(a_slip_in_a_label_does_no_harm)
{
    drive(LETTERS, "ABA/BAA");
    press("fot");
    assert_shows("No tile has that label");
    press("1aa9");
    assert_cell(view()->pick, 1, 1);
    press("2");
    assert_shows("No path");
    assert_cell(view()->pick, 1, 1);
    press("b\177\177");
    assert_cell(view()->pick, 0, 0);
    ck_assert_int_eq(in_play()->game.event_count, 0);
    press("AAAC");
    ck_assert_str_eq(link_board_text(), ".B./BAA");
}
END_TEST

START_TEST(a_right_click_shows_the_kind_and_the_background_drops_the_pick)
{
    char bytes[LINE_BYTES];
    drive(LETTERS, "ABAB/");
    click_tile(1, 1);
    struct rect place = place_of(cell_number(cell_at(1, 2)));
    press(text_format(bytes, sizeof bytes, "\033[<2;%d;%dM", place.x + 2, place.y + 2));
    ck_assert(tile_shows(1, 4, "•") && !tile_shows(1, 3, "•"));
    assert_cell(view()->pick, 1, 1);
    click_at(1, 3);
    ck_assert(!tile_shows(1, 4, "•"));
    assert_cell(view()->pick, 0, 0);
}
END_TEST

START_TEST(a_loss_is_told_once_and_a_dead_end_offers_what_will_do)
{
    drive(LETTERS, "ABA.CD/BAA.CD");
    take("1,3-2,3");
    assert_shows("can no longer be won");
    take("1,5-2,5");
    assert_hides("can no longer be won");
    take("1,6-2,6");
    assert_shows("Rewind with b");
    press("b");
    take("1,5-2,5");
    take("1,6-2,6");
    take("1,3-2,3");
    assert_shows("Undo with u");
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

START_TEST(clicks_that_are_sent_ahead_land_where_the_tiles_end_up)
{
    drive(LETTERS " --shift left", "AABBCC/");
    struct rect first = place_of(cell_number(cell_at(1, 1)));
    for (int i = 0; i < 4; i++)
        click_at(first.x + i % 2 * first.width, first.y);
    ck_assert_str_eq(link_board_text(), "CC..../");
}
END_TEST

Suite *ui_link_suite(void)
{
    Suite *suite = suite_create("ui/link");
    TCase *tests = suite_add_driven_case(suite, "link");
    tcase_add_test(tests, the_top_line_counts_moves_points_and_pairs);
    tcase_add_test(tests, the_link_shows_its_corners_and_then_goes);
    tcase_add_test(tests, a_refused_pair_says_why_and_its_second_tile_is_the_pick);
    tcase_add_loop_test(tests, a_pick_is_dropped_by_escape_or_by_picking_it_again, 0, 2);
    tcase_add_test(tests, a_crossed_square_is_stuck_and_a_shuffle_mends_it);
    tcase_add_test(tests, undo_and_redo_cover_a_shuffle);
    tcase_add_loop_test(tests, a_click_during_a_shift_takes_the_tile_that_is_drawn_there, 0, 11);
    tcase_add_test(tests, tiles_are_seen_to_slide);
    tcase_add_test(tests, tab_goes_round_the_picked_kind);
    tcase_add_loop_test(tests, three_keys_a_pair_clear_a_whole_board, 0, COUNT_OF(label_sizes));
    tcase_add_loop_test(tests, labels_and_digits_hide_no_face, 0, COUNT_OF(label_sizes));
    tcase_add_test(tests, labels_belong_to_cells_and_stay_until_escape);
    tcase_add_test(tests, a_slip_in_a_label_does_no_harm);
    tcase_add_test(tests, a_right_click_shows_the_kind_and_the_background_drops_the_pick);
    tcase_add_test(tests, a_loss_is_told_once_and_a_dead_end_offers_what_will_do);
    tcase_add_test(tests, the_picked_kind_is_highlighted_only_if_wanted);
    tcase_add_loop_test(tests, drastic_keys_need_two_presses_in_a_row_once_a_move_is_made, 0,
                        COUNT_OF(drastic));
    tcase_add_test(tests, before_a_move_one_press_deals_anew);
    tcase_add_test(tests, the_keys_on_the_bottom_line_can_be_clicked);
    tcase_add_test(tests, a_window_that_is_too_small_takes_no_moves);
    tcase_add_test(tests, clicks_that_are_sent_ahead_land_where_the_tiles_end_up);
    return suite;
}
