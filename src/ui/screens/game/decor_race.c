/* The other racers beside the board, and the place at the end. */
#include "ui/screens/game/decor.h"

#include "system/language.h"
#include "ui/runtime/app.h"
#include "ui/screens/game/open.h"
#include "ui/screens/game/race_table.h"
#include "ui/screens/game/summary.h"
#include "ui/widgets/names.h"

#include <stdlib.h>

static const char rules_in_brief[] =
    N_("Everyone has the same board, and the first to finish wins. There are no tips and no pause. "
       "If you undo or shuffle you keep your place, but your time is not ranked.");

static struct rect draw_table(const struct play *play, struct display *display, struct rect area)
{
    struct canvas *canvas = &display->canvas;
    int width = race_table_for(display, &play->race.room).width;
    area.width -= width;
    if (canvas_require(canvas, 3 * RACE_TABLE_LEAST_WIDTH + 9, RACE_TABLE_HEIGHT + 3))
        draw_race_table(display, (struct rect){area.x + area.width, area.y, width, area.height},
                        &play->race);
    return area;
}

/* NULL unless the race is against a ghost. */
static const struct opponent *ghost_of(const struct play *play)
{
    const struct opponents *opponents = &play->race.opponents;
    return play->game.rules.against.ghost && opponents->count > 0 ? opponents->each[0] : NULL;
}

static const char *status(const struct play *play, struct display *display, char buffer[LINE_BYTES])
{
    const struct opponent *ghost = ghost_of(play);
    int countdown = (int)play_countdown(play, display->now);
    if (countdown > 0)
        return text_format(buffer, LINE_BYTES,
                           _("The race starts in %d s, or with your first move."),
                           (countdown + 999) / 1000);
    if (!ghost)
        return play->save.is_outrun ? _("First place has gone, but your time still counts.") : NULL;
    int lead =
        (int)(opponent_lead_over(ghost, percent_done(&play->game), play->clock.elapsed) / 1000);
    if (lead == 0)
        return _("Level with the ghost");
    return text_format(buffer, LINE_BYTES,
                       lead > 0 ? _("%d s ahead of the ghost") : _("%d s behind the ghost"),
                       abs(lead));
}

static void add_panel(const struct play *play, struct lines *lines)
{
    const struct racer *racer = race_own_racer(&play->race);
    const struct opponent *ghost = ghost_of(play);
    int64_t lead = ghost ? opponent_lead_over(ghost, 100, play->game.time) : 0;
    char time[TIME_BYTES];
    summary_add_heading(&play->game, lines);
    if (ghost)
        lines_add(lines, lead >= 0 ? TONE_GOOD : TONE_PLAIN,
                  lead >= 0 ? _("Ahead by %s") : _("Behind by %s"),
                  format_time(time, llabs(lead), true));
    else if (racer->won)
        lines_add(lines, TONE_GOOD, _("Place %d"), (int)(racer - play->race.room.racers) + 1);
    if (play->game.rules.against.rival)
        lines_add(lines, TONE_PLAIN, _("%s: won %d, lost %d"),
                  strength_title(play->game.rules.against.rival), play->rival_score.won,
                  play->rival_score.lost);
    summary_add_time_and_moves(play, lines);
    summary_add_ranking(play, lines);
}

/* The room's screen lies beneath the game's. */
static bool ask_for_rematch(struct app *app, const struct play *play)
{
    race_set_ready(&play->race, play->services, true, app->display.now);
    return true;
}

static bool race_again(struct app *app, const struct play *play)
{
    struct rules rules = play->game.rules;
    struct problem problem;
    if (rules.against.ghost)
        return play_ghost(app, rules.against.ghost);
    /* A board from a file may have a size that cannot be dealt. */
    if (!rules_check(&rules, &problem))
        rules_set_level(&rules, DEFAULT_LEVEL);
    rules.origin = ORIGIN_FRESH;
    return play_new(app, rules);
}

const struct decor rival_decor = {
    .draw_top_line = draw_plain_top_line,
    .add_panel = add_panel,
    .draw_surroundings = draw_table,
    .status = status,
    .go_on = race_again,
    .go_on_word = N_("rematch"),
    .rules_in_brief = rules_in_brief,
    .refusal_tone = TONE_BAD,
};

const struct decor race_decor = {
    .draw_top_line = draw_plain_top_line,
    .add_panel = add_panel,
    .draw_surroundings = draw_table,
    .go_on = ask_for_rematch,
    .go_on_word = N_("rematch"),
    .rules_in_brief = rules_in_brief,
    .refusal_tone = TONE_BAD,
};
