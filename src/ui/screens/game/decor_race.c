/* The other racers beside the board, and the place at the end. */
#include "ui/screens/game/decor.h"

#include "system/language.h"
#include "ui/runtime/app.h"
#include "ui/screens/game/summary.h"
#include "ui/widgets/race_table.h"

static struct rect draw_table(const struct play *play, struct display *display, struct rect area)
{
    struct canvas *canvas = &display->canvas;
    int width = race_table_width(canvas);
    area.width -= width;
    if (canvas_require(canvas, 3 * RACE_TABLE_LEAST_WIDTH + 9, RACE_TABLE_HEIGHT + 3))
        draw_race_table(canvas, (struct rect){area.x + area.width, area.y, width, area.height},
                        &play->race.room, play->race.player);
    return area;
}

static void add_panel(const struct play *play, struct lines *lines)
{
    const struct racer *racer = race_own_racer(&play->race);
    summary_add_heading(&play->game, lines);
    if (racer->won)
        lines_add(lines, TONE_GOOD, _("Place %d"), (int)(racer - play->race.room.racers) + 1);
    summary_add_time_and_moves(play, lines);
    summary_add_ranking(play, lines);
}

/* The room's screen lies beneath the game's. */
static bool ask_for_rematch(struct app *app, const struct play *play)
{
    race_set_ready(&play->race, play->services, true, app->display.now);
    return true;
}

const struct decor race_decor = {
    .draw_top_line = draw_plain_top_line,
    .add_panel = add_panel,
    .draw_surroundings = draw_table,
    .go_on = ask_for_rematch,
    .go_on_word = N_("rematch"),
    .refusal_tone = TONE_BAD,
};
