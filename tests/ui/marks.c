/* How marks, labels and numerals look on the tiles of both games, in pixels and in characters. */
#include "term/graphics/marks.h"
#include "picture/image/colour.h"
#include "suites.h"
#include "ui/board/link_tile.h"
#include "ui/driver.h"
#include "ui/widgets/theme.h"

#include <wchar.h>

#define AT_THE_PAIR "1 2 0 6/8 13 4 9/5 12 11 15/7 14 10 3"

static int link_cell(int row, int column)
{
    return cell_number(cell_at(row, column));
}

static int placement_on(int index)
{
    const struct canvas *canvas = &driven.display.canvas;
    struct rect place = place_of(index);
    for (int i = 0; i < canvas->placement_count; i++)
        if (canvas->placements[i].cells.x == place.x && canvas->placements[i].cells.y == place.y)
            return i;
    ck_abort_msg("no sprite on cell %d", index);
    return 0;
}

static const struct sprite *sprite_on(int index)
{
    return &driven.display.canvas.placements[placement_on(index)].sprite;
}

/* As it is at level 3 in a window of 80x24. */
static struct image paint_link_tile(struct link_tile tile)
{
    struct canvas canvas = {0};
    struct image image;
    ck_assert(canvas_resize(&canvas, 4, 2));
    draw_link_tile(&canvas, TILES_DRAWN, (struct rect){0, 0, 4, 2}, tile);
    const struct sprite *sprite = &canvas.placements[0].sprite;
    ck_assert(artwork_render(&sprite->artwork, 40, 38, &image) && marks_paint(sprite, 5, &image));
    canvas_free(&canvas);
    return image;
}

static int percent_unlike(struct link_tile a, struct link_tile b)
{
    const float plainly = 0.25F;
    struct image images[] = {paint_link_tile(a), paint_link_tile(b)};
    int size = images[0].width * images[0].height;
    int count = 0;
    for (int i = 0; i < size; i++)
        count += rgb_difference(images[0].pixels[i], images[1].pixels[i]) > plainly;
    image_free(&images[0]);
    image_free(&images[1]);
    return 100 * count / size;
}

START_TEST(the_pick_and_the_cursor_stand_out_on_every_painted_face)
{
    for (int kind = 1; kind <= LINK_LETTERS; kind++) {
        const struct link_tile bare = {.kind = kind};
        const struct link_tile picked = {.kind = kind, .mark = MARK_PICKED};
        const struct link_tile both = {.kind = kind, .mark = MARK_PICKED, .has_cursor = true};
        ck_assert_int_ge(percent_unlike(bare, picked), 45);
        ck_assert_int_ge(percent_unlike(bare, (struct link_tile){kind, .has_cursor = true}), 40);
        ck_assert_int_ge(percent_unlike(picked, both), 10);
    }
}
END_TEST

START_TEST(with_pixels_the_first_levels_and_the_arcade_are_painted)
{
    static const char *const games[] = {"link --level 1", "link --level 2", "link --level 3",
                                        "arcade"};
    drive(games[_i], NULL);
    ck_assert_int_eq(driven.display.canvas.placement_count, 0);
    use_pixels();
    ck_assert_int_ge(driven.display.canvas.placement_count, in_play()->game.board.link.tiles);
}
END_TEST

static void assert_no_character_lies_on_a_tile(void)
{
    const struct canvas *canvas = &driven.display.canvas;
    for (int i = 0; i < canvas->placement_count; i++) {
        struct rect cells = canvas->placements[i].cells;
        for (int y = cells.y; y < cells.y + cells.height; y++)
            for (int x = cells.x; x < cells.x + cells.width; x++)
                ck_assert_msg(!canvas_covers(canvas, x, y, i), "at %d,%d of\n%.3500s", x, y,
                              screen_text());
    }
}

START_TEST(on_painted_faces_every_mark_is_in_the_sprite)
{
    drive("link", "ABA.CD/BAA.CD");
    use_pixels();
    ck_assert(sprite_on(link_cell(1, 1))->has_cursor);
    press(" l ");
    ck_assert(wcscmp(sprite_on(link_cell(1, 2))->sign.text, L"×") == 0);
    assert_no_character_lies_on_a_tile();
    pass_time(1000);
    press("t");
    ck_assert(wcscmp(sprite_on(link_cell(1, 2))->sign.text, L"◆") == 0);
    assert_no_character_lies_on_a_tile();
    take("1,6-2,6");
    take("1,3-2,3");
    take("1,5-2,5");
    press("e");
    pass_time(100);
    press("\t");
    ck_assert(wcschr(sprite_on(link_cell(1, 3))->sign.text, L'×'));
    assert_no_character_lies_on_a_tile();
}
END_TEST

START_TEST(painted_tiles_of_any_size_have_labels_and_digits)
{
    drive(_i % 2 ? "link --level 1 --seed 1" : "link --level 3 --seed 1", NULL);
    use_pixels();
    if (_i / 2)
        resize_to(200, 55);
    const struct link_board *board = &in_play()->game.board.link;
    press("f");
    for (int row = 1; row <= board->height; row++)
        for (int column = 1; column <= board->width; column++)
            ck_assert(wcscmp(sprite_on(link_cell(row, column))->label.text,
                             (wchar_t[]){L'a' + row - 1, L'a' + column - 1, 0}) == 0);
    press("aa");
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    wchar_t digit = L'1';
    for (int i = 1; i < count; i++)
        if (link_kind_at(board, tiles[i]) == link_kind_at(board, tiles[0]))
            ck_assert_int_eq(sprite_on(cell_number(tiles[i]))->label.text[0], digit++);
    ck_assert_int_gt(digit, L'1');
    assert_no_character_lies_on_a_tile();
}
END_TEST

static struct glyph middle_glyph(int row, int column)
{
    struct point at = link_middle_of(TILES_EMOJI, place_of(link_cell(row, column)));
    return *canvas_glyph(&driven.display.canvas, at.x, at.y);
}

START_TEST(a_mark_on_a_glyph_spares_its_neighbours_and_their_labels)
{
    char text[40];
    struct glyph before[3][3];
    drive(text_format(text, sizeof text, "link --seed 1 --level %d", _i), NULL);
    for (int i = 0; i < 9; i++)
        before[i / 3][i % 3] = middle_glyph(2 + i / 3, 2 + i % 3);
    press("jjll ");
    for (int i = 0; i < 9; i++) {
        struct glyph after = middle_glyph(2 + i / 3, 2 + i % 3);
        ck_assert_uint_eq(after.character, before[i / 3][i % 3].character);
        ck_assert_int_eq(after.pen.paper != before[i / 3][i % 3].pen.paper, i == 4);
    }
    press(" ft");
    const struct link_board *board = &in_play()->game.board.link;
    for (int row = 1; row <= board->height && place_of(link_cell(1, 1)).height > 1; row++)
        for (int column = 1; column <= board->width; column++)
            ck_assert(place_shows(place_of(link_cell(row, column)),
                                  (char[]){(char)('a' + row - 1), (char)('a' + column - 1), 0}));
}
END_TEST

START_TEST(on_the_smallest_tiles_only_the_cursor_is_bright)
{
    drive("link --level 4 --seed 1", NULL);
    for (int row = 1; row <= 12; row++)
        for (int column = 1; column <= 24; column++)
            ck_assert_int_eq(rgb_difference(middle_glyph(row, column).pen.paper, 0) > 0.5,
                             row == 1 && column == 1);
}
END_TEST

/* The cells of a tile in which a large numeral has ink. */
static int count_dots(int cell)
{
    struct rect place = place_of(cell);
    int count = 0;
    for (int y = place.y; y < place.y + place.height; y++) {
        for (int x = place.x; x < place.x + place.width; x++) {
            const struct glyph *glyph = canvas_glyph(&driven.display.canvas, x, y);
            count +=
                wcschr(L"▀▄█", (wchar_t)glyph->character) && glyph->pen.ink == sprite_on(cell)->ink;
        }
    }
    return count;
}

START_TEST(numerals_are_large_as_soon_as_there_is_room)
{
    static const char *const games[] = {"slide --picture numbers", "speed", "slide"};
    drive(games[_i], NULL);
    if (_i == 2)
        press("i]]]");
    const struct slide_board *board = &in_play()->game.board.slide;
    ck_assert_int_eq(slide_cells(board), 16);
    for (int tile = 1; tile < 16; tile++)
        ck_assert_int_ge(count_dots(slide_cell_of(board, tile)), 5);
    drive("slide --picture numbers --size 7x7", NULL);
    ck_assert(place_shows(place_of(slide_cell_of(&in_play()->game.board.slide, 48)), "48"));
}
END_TEST

/* Without green cones or red ones, both hues are one yellow. */
static uint32_t as_dichromats_see(uint32_t rgb, bool lacks_red)
{
    struct light light = light_of(light_tables(), rgb);
    float red_share = lacks_red ? 0.1124F : 0.2928F;
    light.red = light.green = red_share * light.red + (1 - red_share) * light.green;
    return light_to_rgb(light_tables(), light);
}

START_TEST(the_fringes_of_4x4_differ_without_red_or_green)
{
    const int fringes = 6;
    for (int a = 0; a < fringes; a++)
        for (int b = 0; b < a; b++)
            ck_assert_msg(rgb_difference(as_dichromats_see(number_colour(a), _i),
                                         as_dichromats_see(number_colour(b), _i)) > 0.09,
                          "fringes %d and %d", b + 1, a + 1);
}
END_TEST

START_TEST(a_step_has_one_tile_to_place_one_place_and_one_tile_to_slide)
{
    drive(_i ? "slide --method" : "slide --method --picture numbers", AT_THE_PAIR);
    press(UP "t");
    pass_time(1000);
    const struct slide_board *board = &in_play()->game.board.slide;
    for (int cell = 0; cell < 16; cell++) {
        if (cell == board->black_index)
            continue;
        const struct sprite *sprite = sprite_on(cell);
        ck_assert_int_eq(sprite->rim != 0, board->tiles[cell] == 3);
        ck_assert_int_eq(sprite->brackets != 0, cell == 3);
        ck_assert_int_eq(sprite->sign.text[0] != 0, board->tiles[cell] == in_view()->slide.tipped);
    }
}
END_TEST

START_TEST(on_a_large_piece_in_blocks_no_mark_is_a_speck)
{
    drive("slide --method", AT_THE_PAIR);
    press("t");
    struct rect tipped =
        place_of(slide_cell_of(&in_play()->game.board.slide, in_view()->slide.tipped));
    ck_assert(place_shows(place_of(15), "◆3") && place_shows(tipped, "↑"));
    resize_to(200, 55);
    assert_shows("  ↑  ");
    assert_hides("◆3");
    struct rect carried = place_of(15);
    ck_assert(place_shows(carried, "◆"));
    ck_assert_uint_eq(canvas_glyph(&driven.display.canvas, carried.x + 6, carried.y + 2)->pen.paper,
                      GOLD);
}
END_TEST

START_TEST(the_lesson_colours_by_rows)
{
    drive("slide", NULL);
    press("i]]]]]]");
    assert_shows("Step 7 of 7");
    const struct slide_board *board = &in_play()->game.board.slide;
    uint32_t faces[16];
    for (int tile = 5; tile < 16; tile++)
        faces[tile] = sprite_on(slide_cell_of(board, tile))->face;
    for (int tile = 6; tile < 16; tile++)
        ck_assert_int_eq(faces[tile] == faces[tile - 1], tile % 4 != 1);
}
END_TEST

Suite *ui_marks_suite(void)
{
    Suite *suite = suite_create("ui/marks");
    TCase *tests = suite_add_driven_case(suite, "marks");
    tcase_add_test(tests, the_pick_and_the_cursor_stand_out_on_every_painted_face);
    tcase_add_loop_test(tests, with_pixels_the_first_levels_and_the_arcade_are_painted, 0, 4);
    tcase_add_test(tests, on_painted_faces_every_mark_is_in_the_sprite);
    tcase_add_loop_test(tests, painted_tiles_of_any_size_have_labels_and_digits, 0, 4);
    tcase_add_loop_test(tests, a_mark_on_a_glyph_spares_its_neighbours_and_their_labels, 1, 5);
    tcase_add_test(tests, on_the_smallest_tiles_only_the_cursor_is_bright);
    tcase_add_loop_test(tests, numerals_are_large_as_soon_as_there_is_room, 0, 3);
    tcase_add_loop_test(tests, the_fringes_of_4x4_differ_without_red_or_green, 0, 2);
    tcase_add_loop_test(tests, a_step_has_one_tile_to_place_one_place_and_one_tile_to_slide, 0, 2);
    tcase_add_test(tests, on_a_large_piece_in_blocks_no_mark_is_a_speck);
    tcase_add_test(tests, the_lesson_colours_by_rows);
    return suite;
}
