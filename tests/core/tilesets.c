#include <locale.h>
#include <wchar.h>

#include "base/array.h"
#include "core/link/board.h"
#include "suites.h"
#include "support/require.h"
#include "term/canvas/canvas.h"
#include "ui/board/tilesets.h"

START_TEST(every_letter_has_its_own_glyph_of_the_stated_width)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    for (int kind = 1; kind <= LINK_LETTERS; kind++) {
        uint32_t glyph = tile_character(_i, kind);
        REQUIRE(wcwidth((wchar_t)glyph) == tile_set_width(_i), "kind %d, U+%04X, is %d wide", kind,
                glyph, wcwidth((wchar_t)glyph));
        for (int other = 1; other < kind; other++)
            REQUIRE(tile_character(_i, other) != glyph, "kinds %d and %d are both U+%04X", other,
                    kind, glyph);
    }
}
END_TEST

START_TEST(the_two_cases_of_a_letter_differ_in_colour)
{
    for (int kind = 1; kind <= LINK_LETTERS / 2; kind++)
        ck_assert_uint_ne(tile_colour(TILES_LETTERS, kind),
                          tile_colour(TILES_LETTERS, kind + LINK_LETTERS / 2));
}
END_TEST

START_TEST(the_first_twelve_kinds_differ_in_colour_as_far_as_the_terminal_goes)
{
    unsigned basics = 0;
    for (int kind = 1; kind <= 12; kind++) {
        basics |= 1U << colour_basic(tile_colour(_i, kind)) % 8;
        for (int other = 1; other < kind; other++)
            ck_assert_uint_ne(tile_colour(_i, kind), tile_colour(_i, other));
    }
    /* All eight but the black of the background. */
    ck_assert_uint_eq(basics, 0xfe);
}
END_TEST

START_TEST(a_set_gives_way_to_one_that_the_terminal_has)
{
    static const struct {
        struct look look;
        enum tile_set shown[TILE_SET_COUNT];
    } terminals[] = {
        {{DEPTH_256, REPERTOIRE_FULL},
         {TILES_AUTO, TILES_DRAWN, TILES_EMOJI, TILES_HANZI, TILES_SYMBOLS, TILES_LETTERS}},
        {{DEPTH_16, REPERTOIRE_FULL},
         {TILES_EMOJI, TILES_EMOJI, TILES_EMOJI, TILES_HANZI, TILES_SYMBOLS, TILES_LETTERS}},
        {{DEPTH_256, REPERTOIRE_FULL, .has_narrow_emoji = true},
         {TILES_AUTO, TILES_DRAWN, TILES_LETTERS, TILES_HANZI, TILES_SYMBOLS, TILES_LETTERS}},
        {{DEPTH_256, REPERTOIRE_ASCII, .keeps_wide_characters = true},
         {TILES_EMOJI, TILES_EMOJI, TILES_EMOJI, TILES_HANZI, TILES_LETTERS, TILES_LETTERS}},
        {{DEPTH_8, REPERTOIRE_CONSOLE},
         {TILES_LETTERS, TILES_LETTERS, TILES_LETTERS, TILES_LETTERS, TILES_LETTERS,
          TILES_LETTERS}},
    };
    for (int i = 0; i < COUNT_OF(terminals); i++)
        ck_assert_int_eq(tile_set_for(_i, terminals[i].look), terminals[i].shown[_i]);
}
END_TEST

Suite *core_tilesets_suite(void)
{
    Suite *suite = suite_create("core/tilesets");
    TCase *tests = suite_add_case(suite, "tilesets");
    tcase_add_loop_test(tests, every_letter_has_its_own_glyph_of_the_stated_width, TILES_EMOJI,
                        TILE_SET_COUNT);
    tcase_add_test(tests, the_two_cases_of_a_letter_differ_in_colour);
    tcase_add_loop_test(tests, the_first_twelve_kinds_differ_in_colour_as_far_as_the_terminal_goes,
                        0, TILE_SET_COUNT);
    tcase_add_loop_test(tests, a_set_gives_way_to_one_that_the_terminal_has, 0, TILE_SET_COUNT);
    return suite;
}
