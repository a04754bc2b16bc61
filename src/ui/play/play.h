/* The screen on which a game is played. For the files of this folder; others use open.h. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "core/playback.h"
#include "store/results.h"
#include "store/rooms.h"
#include "store/saves.h"
#include "ui/board/view.h"
#include "ui/play/coach.h"
#include "ui/play/guide.h"
#include "ui/widgets.h"

struct autoplay {
    bool on;
    struct playback playback; /* on, but not running, is step by step */
    bool speed_is_chosen;
    int owed, done;
    bool going_back;
    int64_t holds_until;
};

struct play {
    struct screen screen;
    struct game game;
    struct save save;
    bool save_is_due;
    const struct room *race; /* kept by the screen below; NULL unless this is a race */
    struct view view;

    int64_t clock; /* at `clock_read_at` */
    int64_t clock_read_at;
    bool clock_runs, paused;

    struct coach coach;
    struct guide guide;
    struct autoplay autoplay;
    enum action request; /* a tip or a rewind that waits for the solver */
    int64_t requested_at;
    bool shows_moves_left;

    enum action armed; /* pressed once, and waiting for a second press */
    struct motion celebration;
    struct results results; /* of its category, once the game is over */
    int streak;
    int64_t reshuffle_at; /* in the arcade, once stuck */
};

extern const struct screen_type play_screen;

static inline bool play_is_link(const struct play *play)
{
    return play->game.rules.puzzle == PUZZLE_LINK;
}

/* play.c: the game and its clock. */

/* Takes over `game`, in place of any that was in play. `stored` is NULL for a new one. */
void play_begin(struct play *play, struct game *game, const struct save *stored);
/* Makes an event happen now, or tells the player why it cannot. */
bool play_commit(struct play *play, struct event event);
bool play_note(struct play *play, enum event_type type);
bool play_shuffle(struct play *play);
struct advice play_advice(struct play *play);

/* actions.c */
void play_act(struct screen *screen, struct command command);
bool play_intercept(struct screen *screen, struct input input);

/* aids.c: tips and going back. */
void play_request(struct play *play, enum action action);
void play_answer_request(struct play *play);

/* autoplay.c */
void autoplay_start(struct play *play, bool step_by_step);
void autoplay_stop(struct play *play);
void autoplay_step(struct play *play);
void autoplay_change_speed(struct play *play, bool faster);
void autoplay_tick(struct play *play);

/* stages.c: the arcade. */
bool stage_is_cleared(const struct play *play);
void stage_tick(struct play *play);
void stage_advance(struct play *play);
void stage_add_figures(const struct play *play, struct lines *figures);
void stage_draw_time_bar(const struct play *play, struct rect row);
void stage_add_tally(const struct play *play, struct lines *lines);

/* draw.c and summary.c */
void play_draw(struct screen *screen, struct canvas *canvas);
void play_add_summary(const struct play *play, struct lines *lines);

#endif
