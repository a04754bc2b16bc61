#include "ui/screens/game/summary.h"

#include "system/language.h"
#include "ui/widgets/names.h"

void summary_add_heading(const struct game *game, struct lines *lines)
{
    if (game->status == GAME_WON)
        lines_add(lines, TONE_BRIGHT, "★ %s ★", _("Solved"));
    else
        lines_add(lines, TONE_BAD, "%s", _("Game over"));
    lines_add_gap(lines);
}

void summary_add_time_and_moves(const struct play *play, struct lines *lines)
{
    const struct game *game = &play->game;
    char time[TIME_BYTES];
    int par = play->advisor.slide.par;
    lines_add(lines, TONE_PLAIN, _("Time %s"), format_time(time, game->time, true));
    if (par == 0)
        lines_add(lines, TONE_PLAIN, _("Moves %d"), game->moves);
    else if (game->moves == par)
        lines_add(lines, TONE_GOOD, _("Moves %d: exactly par"), game->moves);
    else
        lines_add(lines, TONE_PLAIN, _("Moves %d: par %d + %d"), game->moves, par,
                  game->moves - par);
    if (game->time > 0)
        lines_add(lines, TONE_QUIET, _("%.2f moves a second"),
                  1000.0 * game->moves / (double)game->time);
}

void summary_add_ranking(const struct play *play, struct lines *lines)
{
    const struct game *game = &play->game;
    const char *reason = unranked_reason(game);
    char best[TIME_BYTES];
    char next[LINE_BYTES];
    lines_add_gap(lines);
    if (reason) {
        lines_add(lines, TONE_QUIET, "%s", _("Not ranked:"));
        lines_add(lines, TONE_QUIET, "%s", _(reason));
    } else if (play->results.games > 0 && play->results.best_game == play->save.id) {
        lines_add(lines, TONE_GOOD, "%s",
                  game->rules.mode->ranked_by == RANKED_BY_SCORE ? _("A new high score!")
                                                                 : _("A new best time!"));
    } else if (play->results.games > 0) {
        lines_add(lines, TONE_PLAIN, _("Your best: %s"),
                  format_result(best, &game->rules, play->results.best));
    }
    if (play->streak > 0)
        lines_add(lines, TONE_GOOD, _("Daily streak %d"), play->streak);
    if (game->rules.mode->has_one_attempt)
        lines_add(
            lines, TONE_QUIET, "%s",
            describe_next_daily(next, services_calendar(play->services, play->clock.read_at)));
}
