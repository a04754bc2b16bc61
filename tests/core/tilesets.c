#include <ctype.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

#include "base/array.h"
#include "core/link/board.h"
#include "suites.h"
#include "support/require.h"
#include "term/canvas/canvas.h"
#include "ui/board/tilesets.h"

START_TEST(every_letter_has_its_own_glyph_of_the_stated_width)
{
    static const struct look looks[] = {
        {DEPTH_256, REPERTOIRE_FULL},
        {DEPTH_256, REPERTOIRE_ASCII, .keeps_wide_characters = true},
        {DEPTH_8, REPERTOIRE_CONSOLE}};
    wchar_t buffers[2][3];
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    for (const struct look *look = looks; look < looks + COUNT_OF(looks); look++) {
        enum tile_set set = tile_set_for(_i, *look, 1);
        for (int kind = 1; kind <= (set == TILES_SUITS ? MAHJONG_COUNT : LINK_LETTERS); kind++) {
            const wchar_t *text = tile_text(buffers[0], set, *look, kind);
            REQUIRE(wcswidth(text, 2) == tile_set_width(set), "kind %d, %ls, is %d wide", kind,
                    text, wcswidth(text, 2));
            for (int other = 1; other < kind; other++)
                REQUIRE(wcscmp(tile_text(buffers[1], set, *look, other), text) != 0,
                        "kinds %d and %d are both %ls", other, kind, text);
        }
    }
}
END_TEST

START_TEST(a_mahjong_tile_in_characters_is_the_one_that_is_painted)
{
    static const char *const numbers[] = {"one", "two",   "three", "four", "five",
                                          "six", "seven", "eight", "nine"};
    static const char *const suits[] = {['o'] = "dot", ['b'] = "bamboo", ['c'] = "character"};
    int suited = 0;
    for (int kind = 1; kind <= 36; kind++) {
        const wchar_t *text = tile_text((wchar_t[3]){0}, TILES_SUITS, (struct look){0}, kind);
        const char *name = mahjong_scene(kind)->name;
        if (wcschr(L"obc", text[1])) {
            ck_assert_msg(strstr(name, numbers[text[0] - '1']) && strstr(name, suits[text[1]]),
                          "%s", name);
            suited++;
        } else if (wcschr(L"wd", text[1])) {
            ck_assert_int_eq(name[0], tolower(text[0]));
        }
    }
    ck_assert_int_eq(suited, 27);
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
        {{DEPTH_256, REPERTOIRE_FULL, .cell_width = 10, .cell_height = 20},
         {TILES_DRAWN, TILES_DRAWN, TILES_MAHJONG, TILES_EMOJI, TILES_HANZI, TILES_SYMBOLS,
          TILES_LETTERS}},
        {{DEPTH_256, REPERTOIRE_FULL},
         {TILES_EMOJI, TILES_DRAWN, TILES_SUITS, TILES_EMOJI, TILES_HANZI, TILES_SYMBOLS,
          TILES_LETTERS}},
        {{DEPTH_16, REPERTOIRE_FULL},
         {TILES_EMOJI, TILES_EMOJI, TILES_SUITS, TILES_EMOJI, TILES_HANZI, TILES_SYMBOLS,
          TILES_LETTERS}},
        {{DEPTH_256, REPERTOIRE_FULL, .has_narrow_emoji = true},
         {TILES_LETTERS, TILES_DRAWN, TILES_SUITS, TILES_LETTERS, TILES_HANZI, TILES_SYMBOLS,
          TILES_LETTERS}},
        {{DEPTH_256, REPERTOIRE_ASCII, .keeps_wide_characters = true},
         {TILES_EMOJI, TILES_EMOJI, TILES_SUITS, TILES_EMOJI, TILES_HANZI, TILES_LETTERS,
          TILES_LETTERS}},
        {{DEPTH_8, REPERTOIRE_CONSOLE},
         {TILES_LETTERS, TILES_LETTERS, TILES_SUITS, TILES_LETTERS, TILES_LETTERS, TILES_LETTERS,
          TILES_LETTERS}},
    };
    for (int i = 0; i < COUNT_OF(terminals); i++)
        ck_assert_int_eq(tile_set_for(_i, terminals[i].look, 2), terminals[i].shown[_i]);
}
END_TEST

Suite *core_tilesets_suite(void)
{
    Suite *suite = suite_create("core/tilesets");
    TCase *tests = suite_add_case(suite, "tilesets");
    tcase_add_loop_test(tests, every_letter_has_its_own_glyph_of_the_stated_width, TILES_MAHJONG,
                        TILE_SET_COUNT);
    tcase_add_test(tests, a_mahjong_tile_in_characters_is_the_one_that_is_painted);
    tcase_add_test(tests, the_two_cases_of_a_letter_differ_in_colour);
    tcase_add_loop_test(tests, the_first_twelve_kinds_differ_in_colour_as_far_as_the_terminal_goes,
                        TILES_EMOJI, TILE_SET_COUNT);
    tcase_add_loop_test(tests, a_set_gives_way_to_one_that_the_terminal_has, 0, TILE_SET_COUNT);
    return suite;
}
