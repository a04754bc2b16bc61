/* The decor of free play and of the daily board. */
#include "ui/screens/game/decor.h"

#include "core/link/path.h"
#include "core/modes/modes.h"
#include "play/aids.h"
#include "system/language.h"
#include "ui/screens/game/summary.h"
#include "ui/widgets/names.h"

const struct decor *decor_of(const struct mode *mode)
{
    return mode == &arcade_mode                                      ? &arcade_decor
           : mode == &practice_mode                                  ? &practice_decor
           : mode == &riddle_mode                                    ? &riddle_decor
           : mode == &rival_mode                                     ? &rival_decor
           : mode == &race_mode                                      ? &race_decor
           : mode == &link_lesson_mode || mode == &slide_lesson_mode ? &lesson_decor
                                                                     : &plain_decor;
}

void add_moves_figure(const struct game *game, struct lines *figures)
{
    lines_add(figures, TONE_PLAIN, _("Moves %d"), game->moves);
    if (game->status == GAME_WON)
        lines_add(figures, TONE_BRIGHT, "%s", _("Solved"));
}

void add_coach_figure(const struct play *play, const struct display *display, struct lines *figures)
{
    const struct game *game = &play->game;
    if (display_setting(display, SETTING_COACH) && game_allows(game, CAN_SEE_ANALYSIS) &&
        game->board.link.tiles > 0 && !game_is_over(game))
        add_verdict(figures, advisor_verdict(&play->advisor, game));
}

const char *auto_solve_pace(const struct play *play, char buffer[LINE_BYTES])
{
    const struct auto_solver *solver = &play->auto_solver;
    return solver->playback.running && solver->last_step == 0
               ? text_format(buffer, LINE_BYTES, _("%d a second"), solver->playback.speed)
               : _("step by step");
}

static void add_slide_figures(const struct play *play, struct lines *figures)
{
    struct advice advice = slide_advisor_advice(&play->advisor.slide);
    char pace[LINE_BYTES];
    if (aids_is_auto_solving(play) && play->advisor.uses_method)
        lines_add(figures, TONE_GOOD, "%s", auto_solve_pace(play, pace));
    if (play->advisor.slide.par > 0)
        lines_add(figures, TONE_QUIET, _("Par %d"), play->advisor.slide.par);
    if (play->wants_moves_left && advice.type == ADVICE_MOVE)
        lines_add(figures, TONE_GOOD, advice.shortest ? _("Fewest left %d") : _("At most %d left"),
                  advice.count);
    else if (play->wants_moves_left && advice.type == ADVICE_THINKING)
        lines_add(figures, TONE_QUIET, "%s", _("Counting…"));
}

void draw_plain_top_line(const struct play *play, struct display *display)
{
    const struct game *game = &play->game;
    struct lines figures = {0};
    char title[LINE_BYTES];
    char time[TIME_BYTES];
    add_moves_figure(game, &figures);
    if (game_is_link(game)) {
        lines_add(&figures, TONE_PLAIN, _("Tiles %d"), game->board.link.tiles);
        if (game->status != GAME_WON)
            lines_add(&figures, TONE_PLAIN, _("Open pairs %d"),
                      link_count_pairs(&game->board.link));
        add_coach_figure(play, display, &figures);
    } else {
        add_slide_figures(play, &figures);
    }
    draw_top_line(&display->canvas, name_board(title, sizeof title, &game->rules), &figures,
                  format_time(time, play->clock.elapsed, false));
    /* In a hurry, the clock goes with whatever else is drawn within a second. */
    if (play->clock.runs)
        wake_at(display,
                display->now + 1000 - (display->is_hurried ? 0 : play->clock.elapsed % 1000));
}

static void add_panel(const struct play *play, struct lines *lines)
{
    summary_add_heading(&play->game, lines);
    summary_add_time_and_moves(play, lines);
    summary_add_ranking(play, lines);
}

const struct decor plain_decor = {
    .draw_top_line = draw_plain_top_line,
    .add_panel = add_panel,
    .restart_question = N_("Press %s again to restart this board."),
    .refusal_tone = TONE_BAD,
};
