/* What a mode shows round the board. It decides no rule: those are the mode's. */
#ifndef UI_SCREENS_GAME_DECOR_H
#define UI_SCREENS_GAME_DECOR_H

#include "play/play.h"
#include "ui/board/link_view.h"
#include "ui/screens/game/finale.h"

struct app;

/* Texts are marked with N_. Only the first two functions are required. */
struct decor {
    void (*draw_top_line)(const struct play *play, struct display *display);
    /* What covers the board when the game is over, or waits to go on. */
    void (*add_panel)(const struct play *play, struct lines *lines);
    /* Changes the ornaments of that panel, which begin as those of a game against the clock. */
    void (*adorn)(const struct play *play, struct finale *finale);
    /* Draws on top of a Link-Up board in play, which has been drawn in `area`. */
    void (*draw_over_board)(const struct play *play, struct display *display,
                            const struct link_view *view, struct rect area);
    /* Draws beside or above the board, and returns the room that is left for it. */
    struct rect (*draw_surroundings)(const struct play *play, struct display *display,
                                     struct rect area);
    /* For the message line, in place of the usual advice. May return NULL. */
    const char *(*status)(const struct play *play, struct display *display,
                          char buffer[LINE_BYTES]);
    /* What Enter does once the game is over. Returns whether to close the game. */
    bool (*go_on)(struct app *app, const struct play *play);
    const char *go_on_word;

    const struct hint *hints;     /* NULL for the usual ones */
    const char *rules_in_brief;   /* for the help; NULL for the puzzle's */
    const char *restart_question; /* NULL to restart at the first press */
    enum tone refusal_tone;
    int line_slowdown; /* how many times longer a link shows; 0 for no longer */
    bool hides_board_when_over;
};

extern const struct decor plain_decor, arcade_decor, race_decor, rival_decor, lesson_decor;

extern const struct decor practice_decor, riddle_decor;

const struct decor *decor_of(const struct mode *mode);

/* The parts of the plain decor that others use too. */
void draw_plain_top_line(const struct play *play, struct display *display);
const char *auto_solve_pace(const struct play *play, char buffer[LINE_BYTES]);
void add_moves_figure(const struct game *game, struct lines *figures);
void add_coach_figure(const struct play *play, const struct display *display,
                      struct lines *figures);

#endif
