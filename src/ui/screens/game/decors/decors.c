/* Which mode has which decor, and the plain one, of free play and the daily board. */
#include "ui/screens/game/decors/decor.h"

#include "base/array.h"
#include "core/link/path.h"
#include "core/modes/modes.h"
#include "core/ranking.h"
#include "system/language.h"
#include "ui/widgets/names.h"

void lay_out_below_a_row(struct shown_game *shown)
{
    shown->board_area.y++;
    shown->board_area.height--;
}

void add_coach_figure(struct lines *figures, const struct play *play)
{
    const struct game *game = &play->game;
    if (aids_has_coach(&play->aids, game) && game->board.link.tiles > 0 && !game_is_over(game))
        add_verdict(figures, advisor_verdict(&play->aids.advisor, game));
}

const char *auto_solve_pace(const struct aids *aids, char buffer[LINE_BYTES])
{
    const struct auto_solver *solver = &aids->auto_solver;
    if (!solver->playback.running || solver->last_step > 0)
        return _("step by step");
    return text_format(buffer, LINE_BYTES, _("%d a second"), solver->playback.speed);
}

static void add_link_figures(struct lines *figures, const struct play *play)
{
    const struct game *game = &play->game;
    if (aids_has_coach(&play->aids, game) && game->status != GAME_WON)
        lines_add(figures, TONE_PLAIN, _("Open pairs %d"), link_count_pairs(&game->board.link));
    add_coach_figure(figures, play);
}

static void add_slide_figures(struct lines *figures, const struct aids *aids)
{
    struct advice advice = slide_advisor_advice(&aids->advisor.slide);
    char pace[LINE_BYTES];
    if (aids->is_auto_solving && aids->advisor.uses_method)
        lines_add(figures, TONE_GOOD, "%s", auto_solve_pace(aids, pace));
    if (aids->advisor.slide.par > 0)
        lines_add(figures, TONE_QUIET, _("Par %d"), aids->advisor.slide.par);
    if (aids->wants_moves_left && advice.type == ADVICE_MOVE)
        lines_add(figures, TONE_GOOD, advice.shortest ? _("Fewest left %d") : _("At most %d left"),
                  advice.count);
    else if (aids->wants_moves_left && advice.type == ADVICE_THINKING)
        lines_add(figures, TONE_QUIET, "%s", _("Counting…"));
}

void draw_top_line_of(const struct shown_game *shown, const struct lines *figures, bool is_exact)
{
    const struct play *play = &shown->play;
    char title[LINE_BYTES];
    char time[TIME_BYTES];
    draw_top_line(&shown->display->canvas, name_board(title, sizeof title, &play->game.rules),
                  figures, format_time(time, play->clock.elapsed, is_exact));
    if (play->clock.runs)
        wake_for_clock(shown->display, play->clock.elapsed);
}

void draw_plain_top_line(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    struct lines figures = {0};
    add_game_figures(&figures, &play->game, shown->display->canvas.width);
    if (game_is_link(&play->game))
        add_link_figures(&figures, play);
    else
        add_slide_figures(&figures, &play->aids);
    draw_top_line_of(shown, &figures, false);
}

void add_heading(struct lines *lines, const struct game *game)
{
    if (game->status == GAME_WON)
        lines_add(lines, TONE_BRIGHT, "★ %s ★", _("Solved"));
    else
        lines_add(lines, TONE_BAD, "%s", _("Game over"));
    lines_add_gap(lines);
}

void add_score(struct lines *lines, const struct game *game)
{
    if (!game_has_score(game))
        return;
    lines_add(lines, TONE_BRIGHT, _("Score %d"), game->score.points);
    lines_add(lines, TONE_PLAIN, _("Longest combo: %d"), game->score.longest_combo);
}

void add_time_and_moves(struct lines *lines, const struct play *play)
{
    const struct game *game = &play->game;
    char time[TIME_BYTES];
    int par = play->aids.advisor.slide.par;
    lines_add(lines, TONE_PLAIN, _("Time %s"), format_time(time, game->time, true));
    if (par == 0)
        lines_add(lines, TONE_PLAIN, _("Moves %d"), game->moves);
    else if (game->moves == par)
        lines_add(lines, TONE_GOOD, _("Moves %d: exactly par"), game->moves);
    else
        lines_add(lines, TONE_PLAIN, _("Moves %d: par %d + %d"), game->moves, par,
                  game->moves - par);
    add_score(lines, game);
    if (game->time > 0 && !game_has_score(game))
        lines_add(lines, TONE_QUIET, _("%.2f moves a second"),
                  1000.0 * game->moves / (double)game->time);
}

void add_standing(struct lines *lines, const struct play *play)
{
    static const char *const praises[] = {
        [RANKED_BY_TIME] = N_("A new best time!"), [RANKED_BY_SCORE] = N_("A new high score!")};
    const struct game *game = &play->game;
    const struct standing *standing = &play->saving.standing;
    const char *reason = unranked_reason(game);
    char best[TIME_BYTES];
    char next[LINE_BYTES];
    lines_add_gap(lines);
    bool is_best =
        standing->results.games > 0 && standing->results.best_game == play->saving.save.id;
    bool is_empty_run = game->rules.mode->ranked_by == RANKED_BY_SCORE && game->moves == 0;
    if (reason) {
        lines_add(lines, TONE_QUIET, "%s", _("Not ranked:"));
        lines_add(lines, TONE_QUIET, "%s", _(reason));
    } else if (is_best && !is_empty_run) {
        lines_add(lines, TONE_GOOD, "%s", _(praises[game->rules.mode->ranked_by]));
    } else if (standing->results.best > 0) {
        lines_add(lines, TONE_PLAIN, _("Your best: %s"),
                  format_result(best, &game->rules, standing->results.best));
    }
    if (standing->streak > 0)
        lines_add(lines, TONE_GOOD, _("Daily streak %d"), standing->streak);
    if (game->rules.mode->has_one_attempt)
        lines_add(
            lines, TONE_QUIET, "%s",
            describe_next_daily(next, services_midnight(play->services, play->clock.read_at)));
}

static void fill_finale(const struct play *play, struct finale *finale)
{
    add_heading(&finale->lines, &play->game);
    add_time_and_moves(&finale->lines, play);
    add_standing(&finale->lines, play);
}

static const struct decor plain_decor = {
    .draw_top_line = draw_plain_top_line,
    .fill_finale = fill_finale,
    .restart_question = RESTART_QUESTION,
    .new_game_question = NEW_GAME_QUESTION,
};

const struct decor *decor_of(const struct mode *mode)
{
    static const struct {
        const struct mode *mode;
        const struct decor *decor;
    } decors[] = {
        {&arcade_mode, &arcade_decor},      {&practice_mode, &practice_decor},
        {&riddle_mode, &riddle_decor},      {&race_mode, &race_decor},
        {&rival_mode, &race_decor},         {&speed_mode, &speed_decor},
        {&link_lesson_mode, &lesson_decor}, {&slide_lesson_mode, &lesson_decor},
    };
    for (int i = 0; i < COUNT_OF(decors); i++)
        if (decors[i].mode == mode)
            return decors[i].decor;
    return &plain_decor;
}
