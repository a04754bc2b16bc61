#include <locale.h>
#include <wchar.h>

#include "core/link/board.h"
#include "suites.h"
#include "support/require.h"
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
        ck_assert_uint_ne(tile_ink(TILES_LETTERS, kind),
                          tile_ink(TILES_LETTERS, kind + LINK_LETTERS / 2));
}
END_TEST

Suite *tilesets_suite(void)
{
    Suite *suite = suite_create("tilesets");
    TCase *tests = suite_add_case(suite, "tilesets");
    tcase_add_loop_test(tests, every_letter_has_its_own_glyph_of_the_stated_width, 0,
                        TILE_SET_COUNT);
    tcase_add_test(tests, the_two_cases_of_a_letter_differ_in_colour);
    return suite;
}
