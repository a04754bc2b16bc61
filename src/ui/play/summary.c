/* The panel at the end of a game. */
#include "ui/play/play.h"

#include "core/ranking.h"
#include "system/language.h"
#include "ui/names.h"

static void add_arcade_result(const struct play *play, struct lines *lines)
{
    const struct arcade *arcade = &play->game.arcade;
    if (!arcade->beaten)
        lines_add(lines, TONE_PLAIN, "%s",
                  arcade->lives == 0 ? _("No lives are left.") : _("Time is up."));
    lines_add(lines, TONE_PLAIN, _("Stage %d of %d"), arcade->stage + 1, ARCADE_STAGES);
    lines_add(lines, TONE_BRIGHT, _("Score %d"), arcade->score);
}

static void add_result(const struct play *play, struct lines *lines)
{
    const struct game *game = &play->game;
    char time[TIME_BYTES];
    int par = play->guide.par;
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

static void add_standing(const struct play *play, struct lines *lines)
{
    const struct game *game = &play->game;
    const char *reason = unranked_reason(game);
    char best[TIME_BYTES];
    if (reason) {
        lines_add(lines, TONE_QUIET, "%s", _("Not ranked:"));
        lines_add(lines, TONE_QUIET, "%s", _(reason));
    } else if (play->results.games > 0 && play->results.best_game == play->save.id) {
        lines_add(lines, TONE_GOOD, "%s",
                  game->rules.arcade ? _("A new high score!") : _("A new best time!"));
    } else if (play->results.games > 0) {
        lines_add(lines, TONE_PLAIN, _("Your best: %s"),
                  format_result(best, &game->rules, play->results.best));
    }
    if (play->streak > 0)
        lines_add(lines, TONE_GOOD, _("Daily streak %d"), play->streak);
}

void play_add_summary(const struct play *play, struct lines *lines)
{
    const struct game *game = &play->game;
    if (game->status == GAME_WON)
        lines_add(lines, TONE_BRIGHT, "★ %s ★", _("Solved"));
    else
        lines_add(lines, TONE_BAD, "%s", _("Game over"));
    lines_add_gap(lines);
    const struct racer *racer =
        play->race ? room_find_racer(play->race, play->screen.app->store.player) : NULL;
    if (racer && racer->won)
        lines_add(lines, TONE_GOOD, _("Place %d"), (int)(racer - play->race->racers) + 1);
    if (game->rules.arcade)
        add_arcade_result(play, lines);
    else
        add_result(play, lines);
    lines_add_gap(lines);
    add_standing(play, lines);
}
