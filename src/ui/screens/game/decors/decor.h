/* What a mode shows round the board of the game screen. A decor decides no rule, and opens no
 * screen. */
#ifndef UI_SCREENS_GAME_DECORS_DECOR_H
#define UI_SCREENS_GAME_DECORS_DECOR_H

#include "play/opening.h"
#include "play/play.h"
#include "ui/board/view.h"
#include "ui/screens/game/decors/finale.h"

/* A game as it is on screen. */
struct shown_game {
    struct play play;
    struct view view;
    struct display *display;
    struct rect board_area;
    bool shows_other_hands; /* their times, in a speed run, until the next move */
};

/* Texts are marked with N_. Only the top line is required, and either the finale or the body. */
struct decor {
    void (*draw_top_line)(const struct shown_game *shown);
    /* Fills in the card that shows when the game is over, or waits to go on. It begins with a
     * cup, and with the time if the mode has a clock. */
    void (*fill_finale)(const struct play *play, struct finale *finale);
    /* Takes room for the surroundings from `board_area`, which begins as the whole body. */
    void (*lay_out)(struct shown_game *shown);
    void (*draw_surroundings)(const struct shown_game *shown);
    /* In place of the board and the finale. */
    void (*draw_body)(const struct shown_game *shown);
    /* For the message line, in place of the usual advice. May return NULL. */
    const char *(*status)(const struct shown_game *shown, char buffer[LINE_BYTES]);
    /* What Enter does once the game is over: asks for the next game, or with false closes the
     * screen. */
    bool (*go_on)(const struct shown_game *shown, struct game_request *next);
    const char *go_on_word;

    struct extent least_window;
    enum key_scope keys;
    const struct hint *hints;           /* NULL for the usual ones */
    const struct hint *help_keys;       /* likewise */
    const struct hint *hints_when_over; /* for one with no finale */
    const char *rules_in_brief;         /* for the help; NULL for the puzzle's */
    /* These are asked once a move has been made. With NULL, the first press goes ahead. */
    const char *restart_question, *new_game_question;
    bool refuses_gently;
    bool shows_only_numbers;
    bool hides_board_when_over;
    int line_slowdown; /* how many times longer a link shows; 0 for no longer */
};

extern const struct decor arcade_decor, practice_decor, riddle_decor, race_decor, lesson_decor,
    speed_decor;
const struct decor *decor_of(const struct mode *mode);

/* The parts of the plain decor that others use too. */
#define NEW_GAME_QUESTION N_("Press %s again for a new game.")
#define RESTART_QUESTION N_("Press %s again to restart this board.")
/* Keeps the first row of the body free. */
void lay_out_below_a_row(struct shown_game *shown);
/* With the board's name and the clock. */
void draw_top_line_of(const struct shown_game *shown, const struct lines *figures, bool is_exact);
void draw_plain_top_line(const struct shown_game *shown);
void add_coach_figure(struct lines *figures, const struct play *play);
const char *auto_solve_pace(const struct aids *aids, char buffer[LINE_BYTES]);
void add_heading(struct lines *lines, const struct game *game);
void add_score(struct lines *lines, const struct game *game);
void add_time_and_moves(struct lines *lines, const struct play *play);
/* How the game compares with the player's best, or why it is not ranked. */
void add_standing(struct lines *lines, const struct play *play);

#endif
