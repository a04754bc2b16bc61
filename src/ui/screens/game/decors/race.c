/* The other racers beside the board, and the place at the end. */
#include "ui/screens/game/decors/decor.h"

#include "core/ranking.h"
#include "system/language.h"
#include "ui/screens/game/decors/race_table.h"
#include "ui/widgets/names.h"

#include <stdlib.h>

enum {
    LEAST_WIDTH = 3 * RACE_TABLE_LEAST_WIDTH + 9
};

static void lay_out(struct shown_game *shown)
{
    struct race_table table = race_table_for(shown->display, &shown->play.race.room);
    shown->board_area.width -= table.width;
    shown->play.race.wants_boards = table.miniature.width > 0;
}

static void draw_racers(const struct shown_game *shown)
{
    struct rect area = body_of(&shown->display->canvas);
    area.x += shown->board_area.width;
    area.width -= shown->board_area.width;
    /* The small boards would give a hidden one away. */
    if (!shown->play.is_paused && play_countdown(&shown->play) == 0)
        draw_race_table(shown->display, area, &shown->play.race);
}

/* NULL unless the race is against a ghost. */
static const struct opponent *ghost_of(const struct play *play)
{
    const struct opponents *opponents = &play->race.opponents;
    if (!play->game.rules.against.ghost || opponents->count == 0)
        return NULL;
    return opponents->each[0];
}

static const char *status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    const struct play *play = &shown->play;
    const struct opponent *ghost = ghost_of(play);
    const struct room *room = &play->race.room;
    const struct racer *other = race_best_opponent(&play->race);
    char name[LINE_BYTES];
    char time[TIME_BYTES];
    if (other && play_countdown(play) > 0)
        return text_format(buffer, LINE_BYTES, _("Your opponent: %s"),
                           format_racer_name(name, room, other));
    if (other && race_is_lost(&play->race))
        return text_format(buffer, LINE_BYTES, _("You lost: %s finished in %s."),
                           format_racer_name(name, room, other),
                           format_time(time, other->clock, true));
    if (!ghost)
        return NULL;
    int lead =
        (int)(opponent_lead_over(ghost, percent_done(&play->game), play->clock.elapsed) / 1000);
    if (lead > 0)
        return text_format(buffer, LINE_BYTES, _("%d s ahead of the ghost"), lead);
    if (lead < 0)
        return text_format(buffer, LINE_BYTES, _("%d s behind the ghost"), -lead);
    return _("Level with the ghost");
}

/* A winner in a room learns the margin once the next racer has finished. */
static void add_margin(struct lines *lines, const struct play *play)
{
    const struct racer *other = race_best_opponent(&play->race);
    if (!other || !other->won)
        return;
    double margin = (double)llabs(other->clock - play->game.time) / 1000;
    int decimals = margin < 0.1 ? 3 : 1;
    if (race_is_lost(&play->race))
        lines_add(lines, TONE_BAD, _("You lost by %.*f s"), decimals, margin);
    else
        lines_add(lines, TONE_GOOD, _("You won by %.*f s"), decimals, margin);
}

static void fill_finale(const struct play *play, struct finale *finale)
{
    struct lines *lines = &finale->lines;
    struct rival_score score = play->saving.standing.against_rival;
    const struct racer *racer = race_own_racer(&play->race);
    bool has_lost = race_is_lost(&play->race);
    add_heading(lines, &play->game);
    if (has_lost)
        finale->emblem = EMBLEM_FLAG;
    add_margin(lines, play);
    if (play->game.rules.against.room && racer->won)
        lines_add(lines, has_lost ? TONE_PLAIN : TONE_GOOD, _("Place %d"),
                  (int)(racer - play->race.room.racers) + 1);
    if (play->game.rules.against.rival)
        lines_add(lines, TONE_PLAIN, _("Against %s: %d won, %d lost"),
                  strength_title(play->game.rules.against.rival), score.won, score.lost);
    add_time_and_moves(lines, play);
    add_standing(lines, play);
}

/* A room's screen lies beneath the game's, and starts the next round itself. */
static bool rematch(const struct shown_game *shown, struct game_request *next)
{
    const struct play *play = &shown->play;
    struct opposition against = play->game.rules.against;
    if (against.room)
        race_set_ready(&play->race, play->services, true, shown->display->now);
    else if (against.ghost)
        *next = (struct game_request){FROM_GHOST, .id = against.ghost};
    else
        *next = request_another(&play->game);
    return !against.room;
}

const struct decor race_decor = {
    .draw_top_line = draw_plain_top_line,
    .fill_finale = fill_finale,
    .lay_out = lay_out,
    .draw_surroundings = draw_racers,
    .least_window = {LEAST_WIDTH, RACE_TABLE_HEIGHT + 3},
    .status = status,
    .go_on = rematch,
    .go_on_word = N_("rematch"),
    .rules_in_brief =
        N_("Everyone has the same board, and the first to finish wins. There are no tips and no "
           "pause. "
           "If you undo or shuffle you keep your place, but your time is not ranked."),
};
