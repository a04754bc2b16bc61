/* Plays the screens inside the test's own process. Time passes only when a test says so, and
 * solvers answer at once. Every function leaves the canvas up to date. */
#ifndef TESTS_UI_DRIVER_H
#define TESTS_UI_DRIVER_H

#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "ui/screens/game/screen.h"

#include <check.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESCAPE "\033"

/* The app that is being driven. */
extern struct app driven;

/* A case whose tests each end with drive_stop. */
TCase *suite_add_driven_case(Suite *suite, const char *name);

/* At 80x24 in 24-bit colour, in place of any app before. `board` may be NULL. */
void drive(const char *command_line, const char *board);
void drive_hosted(struct host host, const char *command_line);
void drive_stop(void);

void resize_to(int width, int height);
/* Screens then lay themselves out for pixels, in cells of 10x19. */
void use_pixels(void);

/* Wakes the app whenever it asks, and at no other time. */
void pass_time(int milliseconds);
/* Time passes until the game is over, which it has to be within the hour. */
void watch_to_the_end(void);

/* Bytes as a terminal sends them, all at one instant. Esc before a letter is the Esc key. */
void press_in_haste(const char *keys);
/* The same; and if the last key confirms something, time passes until that has happened. */
void press(const char *keys);
void click_at(int x, int y);
void click_text(const char *text);

/* A Link-Up cell goes by its cell_number, a sliding cell by its index. */
struct rect place_of(int index);
void click_on(int index);
void click_tile(int row, int column);
void click_pair(struct link_pair pair);
/* As in "1,1-1,3". */
void take(const char *pair);

/* Wins a dealt game from its start, with no aid, and waits for the finale. */
void win_in(int milliseconds);
/* The hour is in UTC. */
void set_calendar(int day, int hour);

/* Changes a setting that the command line cannot. */
void turn(enum setting setting, int value);

/* Whether the bell has rung since the last call. */
bool heard_bell(void);

/* The topmost game. */
struct play *in_play(void);
struct view *in_view(void);
/* The Link-Up board, in the notation. */
const char *link_board_text(void);

/* The first that is placed as a sprite. */
enum emblem emblem_shown(void);

const char *screen_text(void);
/* "Moves 1" is not found in "Moves 12". */
bool screen_shows(const char *text);
bool place_shows(struct rect place, const char *text);

#define assert_shows(text)                                                                         \
    ck_assert_msg(screen_shows(text), "no \"%s\" in\n%.3500s", text, screen_text())
#define assert_hides(text)                                                                         \
    ck_assert_msg(!screen_shows(text), "\"%s\" in\n%.3500s", text, screen_text())

#endif
