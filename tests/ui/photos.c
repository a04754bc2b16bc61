/* Choosing a photo and its crop, and what the custom game remembers. */
#include "base/array.h"
#include "picture/samples.h"
#include "store/preferences.h"
#include "suites.h"
#include "support/sandbox.h"
#include "system/paths.h"
#include "ui/driver.h"
#include "ui/screens/menus/menus.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ZOOM_TO_200 "+++++"
#define WHEEL_UP "\033[<64;5;5M"

enum {
    AT_REST_MS = 200
};

static void write_photo(const char *path)
{
    write_png(path, (struct png_form){.width = 96, .height = 64}, quarters);
}

static void open_custom(enum puzzle puzzle)
{
    show_custom(&driven, rules_for_level(puzzle, 1));
    press("");
}

static void open_chooser(const char *command_line)
{
    ck_assert_int_eq(mkdir("album", S_IRWXU), 0);
    write_photo("album/holiday.png");
    write_photo("album/it's 50% 猫.PNG");
    write_photo("album/.hidden.png");
    write_photo("album/unnamed");
    sandbox_write("album/broken\033[2J.png", "text", strlen("text"));
    sandbox_write("album/dance.gif", "GIF89a", strlen("GIF89a"));
    sandbox_write("album/notes.txt", "", 0);
    drive(command_line, NULL);
    open_custom(PUZZLE_SLIDE);
    click_text("Use a picture of your own");
    assert_shows("Choose a picture");
}

static void paste(const char *text)
{
    char keys[2 * PATH_MAX];
    press(text_format(keys, sizeof keys, "\033[200~%s\033[201~", text));
}

static void open_cropper(void)
{
    open_chooser("");
    paste("album/holiday.png");
    assert_shows("Zoom 100%");
}

/* The colour in the top left corner. */
static uint32_t corner_of(const struct artwork *artwork)
{
    struct image image;
    ck_assert(artwork_render(artwork, 4, 4, &image));
    uint32_t corner = image.pixels[0];
    image_free(&image);
    return corner;
}

static const struct artwork *last_shown(void)
{
    const struct canvas *canvas = &driven.display.canvas;
    ck_assert_int_gt(canvas->placement_count, 0);
    return &canvas->placements[canvas->placement_count - 1].sprite.artwork;
}

START_TEST(only_pictures_and_folders_are_listed)
{
    open_chooser("");
    press("album\r");
    assert_shows("holiday.png");
    assert_shows("猫.PNG");
    assert_shows("dance.gif");
    assert_hides("notes.txt");
    assert_hides(".hidden");
    assert_hides("\033");
    press(LEFT);
    assert_shows("▸ album/");
}
END_TEST

START_TEST(numbers_in_names_are_sorted_by_value)
{
    static const char *const names[] = {"IMG_.png",
                                        "IMG_0.png",
                                        "IMG_2.png",
                                        "img_003.png",
                                        "IMG_10 (9).png",
                                        "IMG_10 (10).png",
                                        "IMG_20261230023348.png",
                                        "IMG_a.png"};
    open_chooser("");
    for (int i = 0; i < COUNT_OF(names); i++)
        write_photo(names[i]);
    press("album\r" LEFT "img");
    for (int i = 0; i < COUNT_OF(names); i++) {
        char selected[LINE_BYTES];
        assert_shows(text_format(selected, sizeof selected, "▸ %s", names[i]));
        press(DOWN);
    }
}
END_TEST

START_TEST(your_games_names_each_picture)
{
    write_photo("holiday-at-the-seaside.png");
    drive("slide --picture panda", "1 2 3/4 5 6/0 7 8");
    press(LEFT);
    drive("slide --picture holiday-at-the-seaside.png", "1 2/0 3");
    press(LEFT);
    show_games(&driven);
    press("");
    assert_shows("Sliding puzzle 3x3  panda");
    assert_shows("Sliding puzzle 2x2  holiday-at-the-seaside.png");
}
END_TEST

START_TEST(typing_finds_and_escape_clears)
{
    open_chooser("");
    press("al/LIDq");
    assert_shows("Nothing here has that name");
    ck_assert(!driven.quitting);
    press("\177");
    assert_shows("▸ holiday.png");
    assert_hides("dance.gif");
    press(ESCAPE);
    assert_shows("dance.gif");
    press("猫");
    assert_shows("▸ it's 50%");
    press("\177.h");
    assert_shows("▸ .hidden.png");
    press(ESCAPE ESCAPE);
    assert_shows("Custom game");
}
END_TEST

START_TEST(a_whole_path_can_be_typed_even_to_a_file_that_is_not_listed)
{
    open_chooser("");
    press("album/../album/~/album/unnamed\r\r");
    ck_assert_ptr_nonnull(strstr(driven.chosen_picture.name, "/album/unnamed"));
}
END_TEST

START_TEST(the_thumbnail_is_read_once_the_cursor_rests)
{
    open_chooser("");
    press("album/hol");
    assert_shows("▸ holiday.png");
    ck_assert_int_eq(driven.display.canvas.placement_count, 0);
    pass_time(AT_REST_MS);
    ck_assert_uint_eq(corner_of(last_shown()), quarter_colours[0]);
    ck_assert_int_eq(app_tick(&driven, driven.display.now), NEVER);
    press(ESCAPE "dance");
    ck_assert_int_eq(driven.display.canvas.placement_count, 0);
    pass_time(AT_REST_MS);
    assert_shows("GIF; with ImageMagick");
}
END_TEST

START_TEST(a_bad_file_or_path_is_explained_and_the_chooser_stays)
{
    open_chooser("");
    press("album/broken\r");
    assert_shows("unsupported format");
    paste("/no/such/photo.jpg");
    assert_shows("No such file");
    paste(" \n");
    assert_shows("No such file");
    assert_shows("Choose a picture");
    ck_assert_str_eq(driven.chosen_picture.name, "");
}
END_TEST

/* The home folder goes between the two parts. */
static const char *const pastes[][2] = {
    {"", "/album/it's 50% 猫.PNG"},
    {" ", "/album/it's 50% 猫.PNG\n/another.png\n"},
    {"", "/album/it\\'s\\ 50%\\ 猫.PNG "},
    {"'", "/album/it'\\''s 50% 猫.PNG' '/another.png' "},
    {"\"", "/album/it's 50% 猫.PNG\""},
    {"file://", "/album/it's%2050%25%20%E7%8C%AB.PNG\r\n"},
    {"'file://localhost", "/album/it%27s%2050%25%20%e7%8c%ab.PNG'"},
    {NULL, "~/album/it\\'s\\ 50%\\ 猫.PNG"},
    {NULL, "album/it's 50% 猫.PNG"},
};

START_TEST(a_path_is_understood_however_it_is_pasted)
{
    char text[PATH_MAX];
    const char *before = pastes[_i][0];
    open_chooser("");
    paste(text_format(text, sizeof text, "%s%s%s", before ? before : "",
                      before ? getenv("HOME") : "", pastes[_i][1]));
    assert_shows("Zoom 100%");
    press("\r");
    ck_assert_ptr_nonnull(strstr(driven.chosen_picture.name, "/album/it's 50% 猫.PNG"));
}
END_TEST

START_TEST(the_crop_is_played_and_survives_resume)
{
    open_cropper();
    press(ZOOM_TO_200);
    for (int i = 0; i < 12; i++)
        press(RIGHT DOWN);
    assert_shows("Zoom 200%");
    ck_assert_uint_eq(corner_of(last_shown()), quarter_colours[3]);
    press("\r");
    assert_shows("▸ Start");
    press("\r" DOWN RIGHT);
    ck_assert_uint_eq(corner_of(&in_view()->slide.picture.artwork), quarter_colours[3]);
    drive("resume", NULL);
    ck_assert_uint_eq(corner_of(&in_view()->slide.picture.artwork), quarter_colours[3]);
}
END_TEST

START_TEST(the_mouse_alone_crops_a_photo)
{
    open_chooser("");
    click_text("album/");
    click_text("holiday.png");
    click_text("holiday.png");
    for (int i = 0; i < 4; i++)
        click_text("zoom in");
    press(WHEEL_UP);
    assert_shows("Zoom 200%");
    struct rect photo = driven.display.canvas.placements[0].cells;
    click_at(photo.x + photo.width - 1, photo.y);
    pass_time(AT_REST_MS);
    /* Read again, so it holds no more than the crop. */
    ck_assert_int_eq(last_shown()->photo.width, 48);
    click_text("done");
    ck_assert_uint_eq(corner_of(&driven.chosen_picture.artwork), quarter_colours[1]);
}
END_TEST

START_TEST(the_frame_hides_none_of_the_photo)
{
    open_cropper();
    press(ZOOM_TO_200);
    const struct canvas *canvas = &driven.display.canvas;
    struct rect photo = canvas->placements[0].cells;
    for (int y = photo.y; y < photo.y + photo.height; y++)
        for (int x = photo.x; x < photo.x + photo.width; x++)
            ck_assert(!canvas_covers(canvas, x, y, 0));
    uint32_t inside =
        canvas_glyph(canvas, photo.x + photo.width / 2 - 2, photo.y + photo.height / 2 - 2)
            ->pen.paper;
    ck_assert_uint_eq(inside & 0xffffff, quarter_colours[0]);
    ck_assert_uint_ne(canvas_glyph(canvas, photo.x, photo.y)->pen.paper, inside);
}
END_TEST

START_TEST(a_crop_can_be_changed_later_or_given_up)
{
    open_cropper();
    press(ZOOM_TO_200 ESCAPE);
    assert_shows("▸ holiday.png");
    ck_assert_str_eq(driven.chosen_picture.name, "");
    press("\r" ZOOM_TO_200 "\r");
    click_text("Move and zoom it");
    assert_shows("Zoom 200%");
    press("r\r");
    ck_assert_int_eq(driven.chosen_picture.name[0], '/');
}
END_TEST

START_TEST(a_cropped_photo_stays_among_the_choices_until_its_file_goes)
{
    char name[PATH_MAX];
    open_cropper();
    press(ZOOM_TO_200 "\r");
    memcpy(name, driven.chosen_picture.name, sizeof name);
    press(UP UP UP RIGHT);
    assert_hides("holiday.png");
    press(LEFT);
    ck_assert_str_eq(driven.chosen_picture.name, name);
    press(LEFT);
    ck_assert_int_eq(unlink("album/holiday.png"), 0);
    press(RIGHT);
    assert_shows("holiday.png: No such file");
    press(RIGHT);
    assert_shows(scenes[0].name);
}
END_TEST

START_TEST(a_photo_that_goes_while_it_is_cropped_is_not_chosen)
{
    open_cropper();
    ck_assert_int_eq(unlink("album/holiday.png"), 0);
    press(ZOOM_TO_200);
    pass_time(AT_REST_MS);
    press("\r");
    assert_shows("No such file");
    ck_assert_str_eq(driven.chosen_picture.name, "");
}
END_TEST

START_TEST(without_pictures_there_is_no_crop_to_choose)
{
    open_chooser("--no-color");
    press("album/hol\r");
    assert_shows("▸ Start");
    assert_shows("holiday.png");
    assert_hides("Move and zoom");
}
END_TEST

START_TEST(the_custom_game_remembers_its_photo_but_the_levels_keep_theirs)
{
    char name[PATH_MAX];
    open_cropper();
    press(ZOOM_TO_200 LEFT "\r" DOWN RIGHT DOWN DOWN RIGHT RIGHT);
    memcpy(name, driven.chosen_picture.name, sizeof name);
    drive("", NULL);
    open_custom(PUZZLE_SLIDE);
    press("\r");
    assert_shows("4x3");
    ck_assert_int_eq(in_play()->game.rules.walk, 20);
    ck_assert_str_eq(in_play()->saving.picture, name);
    press(ESCAPE ESCAPE);
    ck_assert_str_eq(driven.chosen_picture.name, "");

    ck_assert_int_eq(unlink("album/holiday.png"), 0);
    open_custom(PUZZLE_SLIDE);
    assert_shows("holiday.png: No such file");
    assert_shows("20 slides");
}
END_TEST

START_TEST(the_custom_game_remembers_link_up_apart)
{
    drive("", NULL);
    open_custom(PUZZLE_LINK);
    press(RIGHT RIGHT DOWN DOWN DOWN RIGHT DOWN RIGHT UP UP LEFT "\r");
    struct rules chosen = in_play()->game.rules;
    drive("", NULL);
    open_custom(PUZZLE_SLIDE);
    press("\r");
    assert_shows("3x3");
    drive("", NULL);
    open_custom(PUZZLE_LINK);
    press("\r");
    const struct rules *rules = &in_play()->game.rules;
    ck_assert(rules->width == 10 && rules->height == 6 && rules->shift == 1 && rules->shape == 1);
    ck_assert_int_eq(rules->kinds, chosen.kinds);
    ck_assert_int_lt(rules->kinds, rules_default_kinds(rules));
}
END_TEST

START_TEST(stored_rules_that_cannot_be_dealt_are_ignored)
{
    struct rules rules = {.puzzle = PUZZLE_SLIDE, .width = 99, .height = 4};
    drive("", NULL);
    ck_assert(preferences_save_form(&driven.services.store, FORM_CUSTOM, &rules, "fox"));
    open_custom(PUZZLE_SLIDE);
    press("\r");
    assert_shows("3x3");
}
END_TEST

START_TEST(a_host_opens_no_file_even_if_one_is_remembered)
{
    char path[PATH_MAX];
    struct rules rules = rules_for_level(PUZZLE_SLIDE, 1);
    write_photo("photo.png");
    ck_assert(join_path(path, getenv("HOME"), "photo.png"));
    ck_assert_int_eq(mkdir("host", S_IRWXU), 0);
    drive_hosted(
        (struct host){
            .folder = "host", .key = "ann", .seats = 1, .seats_each = 1, .idle_seconds = 60},
        "");
    ck_assert(preferences_save_form(&driven.services.store, FORM_CUSTOM, &rules, path));
    open_custom(PUZZLE_SLIDE);
    assert_shows("cannot be named on this host");
    assert_hides("of your own");
    ck_assert_str_eq(driven.chosen_picture.name, "");
}
END_TEST

Suite *ui_photos_suite(void)
{
    Suite *suite = suite_create("ui/photos");
    TCase *tests = suite_add_driven_case(suite, "photos");
    tcase_add_test(tests, only_pictures_and_folders_are_listed);
    tcase_add_test(tests, numbers_in_names_are_sorted_by_value);
    tcase_add_test(tests, your_games_names_each_picture);
    tcase_add_test(tests, typing_finds_and_escape_clears);
    tcase_add_test(tests, a_whole_path_can_be_typed_even_to_a_file_that_is_not_listed);
    tcase_add_test(tests, the_thumbnail_is_read_once_the_cursor_rests);
    tcase_add_test(tests, a_bad_file_or_path_is_explained_and_the_chooser_stays);
    tcase_add_loop_test(tests, a_path_is_understood_however_it_is_pasted, 0, COUNT_OF(pastes));
    tcase_add_test(tests, the_crop_is_played_and_survives_resume);
    tcase_add_test(tests, the_mouse_alone_crops_a_photo);
    tcase_add_test(tests, the_frame_hides_none_of_the_photo);
    tcase_add_test(tests, a_crop_can_be_changed_later_or_given_up);
    tcase_add_test(tests, a_cropped_photo_stays_among_the_choices_until_its_file_goes);
    tcase_add_test(tests, a_photo_that_goes_while_it_is_cropped_is_not_chosen);
    tcase_add_test(tests, without_pictures_there_is_no_crop_to_choose);
    tcase_add_test(tests, the_custom_game_remembers_its_photo_but_the_levels_keep_theirs);
    tcase_add_test(tests, the_custom_game_remembers_link_up_apart);
    tcase_add_test(tests, stored_rules_that_cannot_be_dealt_are_ignored);
    tcase_add_test(tests, a_host_opens_no_file_even_if_one_is_remembered);
    return suite;
}
