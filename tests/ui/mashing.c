/* Seeded streams of keys, clicks, waits and resizes, which also give the sanitizers work. */
#include "core/array.h"
#include "core/numbers.h"
#include "suites.h"
#include "ui/driver.h"

static const char *const starts[] = {"link --size 4x3 --shift down", "link --size 6x2",
                                     "slide --size 3x2", "arcade"};

START_TEST(no_input_makes_a_game_look_won_that_is_not)
{
    /* All but the keys that leave the game. */
    static const char keys[] = "hjkl  \tfxbvmto+-..uynrp";
    struct rng rng = rng_seeded((uint64_t)_i);
    drive(starts[_i], NULL);
    for (int i = 0; i < 1500; i++) {
        int choice = (int)(rng_next(&rng) % 100);
        int x = (int)(rng_next(&rng) % 100);
        int y = (int)(rng_next(&rng) % 30);
        if (choice < 2)
            resize_to(1 + x, 1 + y);
        else if (choice < 10)
            resize_to(80, 24);
        else if (choice < 30)
            pass_time(10 * x);
        else if (choice < 50)
            click_at(x % driven.canvas.width, y % max_int(1, driven.canvas.height - 1));
        else
            press((const char[]){keys[x % (COUNT_OF(keys) - 1)], '\0'});
        if (driven.canvas.width == 80 && driven.canvas.height == 24)
            ck_assert_int_eq(screen_shows("Solved"), in_play()->game.status == GAME_WON);
    }
}
END_TEST

Suite *ui_mashing_suite(void)
{
    Suite *suite = suite_create("ui/mashing");
    TCase *tests = suite_add_driven_case(suite, "mashing");
    tcase_add_loop_test(tests, no_input_makes_a_game_look_won_that_is_not, 0, COUNT_OF(starts));
    return suite;
}
