/* The list of suites. The file tests/ui/link.c has the entry X(ui_link), the function
 * `Suite *ui_link_suite(void)`, and the name "ui/link". */
#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include <check.h>

/* clang-format off */
#define EACH_SUITE(X) \
    X(cli_examples) \
    X(cli_refusals) \
    X(cli_seeds) \
    X(cli_sliding) \
    X(cli_solutions) \
    X(cli_streaming) \
    X(core_arcade) \
    X(core_dates) \
    X(core_game) \
    X(core_link_deal) \
    X(core_link_odds) \
    X(core_link_path) \
    X(core_link_shift) \
    X(core_link_solve) \
    X(core_notation) \
    X(core_playback) \
    X(core_riddles) \
    X(core_slide_board) \
    X(core_slide_deal) \
    X(core_slide_method) \
    X(core_slide_simple) \
    X(core_tilesets) \
    X(host_admin) \
    X(host_entry) \
    X(host_players) \
    X(host_races) \
    X(host_ssh) \
    X(host_upkeep) \
    X(language_catalogue) \
    X(language_choice) \
    X(language_fit) \
    X(language_manuals) \
    X(picture_crop) \
    X(picture_decode) \
    X(picture_faces) \
    X(picture_font) \
    X(picture_paint) \
    X(picture_palettes) \
    X(picture_scenes) \
    X(play_jobs) \
    X(play_modes) \
    X(play_rivals) \
    X(store_formats) \
    X(store_interruptions) \
    X(store_progress) \
    X(store_records) \
    X(store_removal) \
    X(store_resume) \
    X(store_solves) \
    X(store_rival_moves) \
    X(store_trouble) \
    X(store_version_2) \
    X(terminal_colours) \
    X(terminal_kinds) \
    X(terminal_mishaps) \
    X(terminal_pacing) \
    X(terminal_pixels) \
    X(terminal_redraw) \
    X(terminal_table) \
    X(ui_absence) \
    X(ui_arcade) \
    X(ui_autoplay) \
    X(ui_clock) \
    X(ui_coach) \
    X(ui_endings) \
    X(ui_home) \
    X(ui_input) \
    X(ui_keys) \
    X(ui_link) \
    X(ui_marks) \
    X(ui_menus) \
    X(ui_method) \
    X(ui_modes) \
    X(ui_pasting) \
    X(ui_photos) \
    X(ui_pictures) \
    X(ui_pointer) \
    X(ui_pulse) \
    X(ui_racing) \
    X(ui_replay) \
    X(ui_riddles) \
    X(ui_screens) \
    X(ui_slide) \
    X(ui_slide_review) \
    X(ui_slips) \
    X(ui_speed) \
    X(ui_still) \
    X(ui_tiles) \
    X(ui_wear) \
    X(ui_window) \
    X(ui_winning)
    /* end of the list */
/* clang-format on */

#define DECLARE_SUITE(name) Suite *name##_suite(void);
EACH_SUITE(DECLARE_SUITE)

/* Adds a case to the suite. Each of its tests gets a generous timeout and a sandbox of its own. */
TCase *suite_add_case(Suite *suite, const char *name);

#endif
