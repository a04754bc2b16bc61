/* Bad usage and bad input: exit status 2, and one line that names the cause. */
#include <string.h>

#include "base/array.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"

static const struct {
    const char *arguments, *input, *cause;
} refusals[] = {
    {"frobnicate", "", "frobnicate"},
    {"--frobnicate", "", "--frobnicate"},
    {"deal link --see 1", "", "--see"},
    {"deal link --line\nbreak", "", "--line"},
    {"deal", "", "link or slide"},
    {"deal chess", "", "chess"},
    {"moves slide", "", "slide"},
    {"deal link surplus", "", "surplus"},
    {"deal link --seed", "", "--seed"},
    {"deal link --seed -1", "", "--seed"},
    {"deal link --seed 18446744073709551616", "", "--seed"},
    {"deal link --solution=yes", "", "--solution"},
    {"deal link --count 0", "", "--count"},
    {"link --level 0", "", "--level"},
    {"link --rival 6", "", "1 to 5, or best"},
    {"slide --rival best --seed 1", "", "--seed does not go with --rival best"},
    {"slide --rival 1 --auto", "", "--auto does not go with --rival"},
    {"watch Ann", "", "needs a host"},
    {"speed --size 17x2", "", "17x2"},
    {"speed --walk 1", "", "--walk does not go with 'speed'"},
    {"link --method", "", "--method"},
    {"solve slide --method --optimal", "", "--optimal does not go with --method"},
    {"slide --level 5", "", "--level"},
    {"link --size 8", "", "--size"},
    {"link --size 8x6x2", "", "--size"},
    {"link --size 3x3", "", "odd"},
    {"link --size 32x2", "", "32x2"},
    {"link --size 2x17", "", "2x17"},
    {"slide --size 1x5", "", "1x5"},
    {"slide --size 17x2", "", "17x2"},
    {"link --kinds 0", "", "--kinds"},
    {"link --kinds 49", "", "--kinds"},
    {"link --size 2x2 --kinds 3", "", "kinds"},
    {"link --shift sideways", "", "sideways"},
    {"link --shape blob", "", "blob"},
    {"link --shape heart --size 6x6", "", "8x6"},
    {"link --tiles runes", "", "runes"},
    {"link --walk 5", "", "--walk"},
    {"slide --shift down", "", "--shift"},
    {"slide --speed 1001", "", "--speed"},
    {"link --lang fr", "", "--lang"},
    {"deal slide --solution", "", "--solution"},
    {"solve link --time 0", "AA/", "--time"},
    {"solve link --time nan", "AA/", "--time"},
    {"solve link --optimal", "AA/", "--optimal"},
    {"solve link absent.txt", "", "absent.txt"},
    {"solve link .", "", "directory"},
    {"link --board absent.txt", "", "absent.txt"},
    {"link --board boards/absent.txt", "", "no such file"},
    {"slide --board 2,1/3,0", "", "unsolvable"},
    {"slide --board 1,2/2,0", "", "2 is repeated"},
    {"link --board ../..", "", "directory"},
    {"solve link", "", "empty"},
    {"moves link", "ABA\nAB\n", "ragged"},
    {"solve slide", "1 2/2 0\n", "repeated"},
    {"slide --board -", "2 1/3 0\n", "unsolvable"},
    {"link --board -", "../..\n", "no tiles"},
    {"link", "", "terminal"},
};

START_TEST(the_cause_is_named)
{
    assert_refused(refusals[_i].arguments, refusals[_i].input, refusals[_i].cause);
}
END_TEST

START_TEST(a_bad_board_is_placed_and_earlier_answers_stand)
{
    static const char boards[] = "AA/\n\n# next\nAB/B\nAA/\n";
    sandbox_write("boards.txt", boards, strlen(boards));
    assert_refused("solve link boards.txt", "", "boards.txt");
    assert_refused("solve link boards.txt", "", "4");
    ck_assert_str_eq(run_lianpin("solve link boards.txt", "").out, "solved\t1\t1,1-1,2\n");
}
END_TEST

Suite *cli_refusals_suite(void)
{
    Suite *suite = suite_create("cli/refusals");
    TCase *tests = suite_add_case(suite, "refusals");
    tcase_add_loop_test(tests, the_cause_is_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_bad_board_is_placed_and_earlier_answers_stand);
    return suite;
}
