/* What shows when a game is over. */
#include "base/array.h"
#include "suites.h"
#include "ui/driver.h"

#define ONE_MOVE_LEFT "1 2 3/4 5 6/7 0 8"

START_TEST(a_win_has_a_cup_and_then_comes_to_rest)
{
    drive("link --level 1 --seed 1", NULL);
    win_in(5000);
    ck_assert_int_eq(emblem_shown(), EMBLEM_CUP);
    ck_assert_int_eq(app_tick(&driven, driven.display.now), NEVER);
}
END_TEST

START_TEST(auto_solve_wins_no_cup)
{
    drive(_i ? "link --level 1 --auto" : "slide --level 1 --picture numbers --auto", NULL);
    resize_to(120, 40);
    watch_to_the_end();
    pass_time(3000);
    assert_shows("Solved");
    ck_assert_int_eq(emblem_shown(), EMBLEM_ROBOT);
}
END_TEST

START_TEST(only_the_first_in_a_race_has_the_cup)
{
    drive("link --level 1 --seed 1 --rival 5", NULL);
    win_in(_i ? 300000 : 4000);
    assert_shows(_i ? "You lost by" : "You won by");
    ck_assert_int_eq(emblem_shown(), _i ? EMBLEM_FLAG : EMBLEM_CUP);
}
END_TEST

static const struct extent windows[] = {{80, 24}, {200, 55}, {44, 24}};

START_TEST(nothing_crowds_a_finished_picture)
{
    const struct canvas *canvas = &driven.display.canvas;
    drive("slide", ONE_MOVE_LEFT);
    resize_to(windows[_i].width, windows[_i].height);
    press(LEFT);
    for (int time = 0; time < 2000; time += 100) {
        pass_time(100);
        for (int i = 0; i < canvas->placement_count; i++) {
            struct rect cells = canvas->placements[i].cells;
            for (int cell = 0; cell < cells.width * cells.height; cell++)
                ck_assert(!canvas_covers(canvas, cells.x + cell % cells.width,
                                         cells.y + cell / cells.width, i));
        }
    }
    ck_assert_int_eq(emblem_shown(), EMBLEM_NONE);
    assert_shows("Time 0:00.000");
}
END_TEST

START_TEST(a_message_takes_the_place_of_a_finale_on_its_line)
{
    drive("slide", ONE_MOVE_LEFT);
    resize_to(44, 24);
    press(LEFT);
    pass_time(2000);
    assert_shows("★ Solved ★");
    say(&driven.display, TONE_PLAIN, "Hello");
    resize_to(45, 24);
    assert_shows("Hello");
    assert_hides("★ Solved ★");
}
END_TEST

START_TEST(the_longest_finale_has_room_for_two_more_lines)
{
    struct canvas *canvas = &driven.display.canvas;
    struct finale finale = {.emblem = EMBLEM_CUP, .figure = "0:23"};
    drive("link --level 1 --seed 1 --rival 5", NULL);
    win_in(4000);
    race_decor.fill_finale(in_play(), &finale);
    lines_add(&finale.lines, TONE_PLAIN, "One more line");
    lines_add(&finale.lines, TONE_PLAIN, "And another");
    canvas_clear(canvas, paper(NIGHT));
    struct rect taken = draw_finale(canvas, (struct rect){0, 1, 66, 21}, &finale);
    ck_assert_int_gt(taken.height, finale.lines.count + 3);
    ck_assert_int_eq(emblem_shown(), EMBLEM_CUP);
    assert_shows("And another");
}
END_TEST

START_TEST(every_emblem_can_be_painted)
{
    for (enum emblem emblem = EMBLEM_NONE + 1; emblem < EMBLEM_COUNT; emblem++) {
        struct artwork artwork = {.scene = emblem_scene(emblem, _i), .ground = 1, .tint = 0xff};
        struct image image;
        int painted = 0;
        ck_assert_msg(artwork_render(&artwork, 100, 100, &image), "%s", artwork.scene->name);
        for (int i = 0; i < 100 * 100; i++)
            painted += image.pixels[i] != artwork.ground;
        ck_assert_int_gt(painted, 1500);
        image_free(&image);
    }
}
END_TEST

Suite *ui_endings_suite(void)
{
    Suite *suite = suite_create("ui/endings");
    TCase *tests = suite_add_driven_case(suite, "endings");
    tcase_add_test(tests, a_win_has_a_cup_and_then_comes_to_rest);
    tcase_add_loop_test(tests, auto_solve_wins_no_cup, 0, 2);
    tcase_add_loop_test(tests, only_the_first_in_a_race_has_the_cup, 0, 2);
    tcase_add_loop_test(tests, nothing_crowds_a_finished_picture, 0, COUNT_OF(windows));
    tcase_add_test(tests, a_message_takes_the_place_of_a_finale_on_its_line);
    tcase_add_test(tests, the_longest_finale_has_room_for_two_more_lines);
    tcase_add_loop_test(tests, every_emblem_can_be_painted, 0, 2);
    return suite;
}
