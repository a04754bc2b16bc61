/* A riddle's idea above its board, and its stars in place of a clock. */
#include "ui/screens/game/decor.h"

#include "core/modes/riddle.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/screens/game/summary.h"
#include "ui/widgets/names.h"

static int stars_of(const struct play *play)
{
    return play->game.rules.mode->stars(&play->game);
}

static void draw_top(const struct play *play, struct display *display)
{
    const struct rules *rules = &play->game.rules;
    struct lines figures = {0};
    char title[LINE_BYTES];
    add_moves_figure(&play->game, &figures);
    lines_add(&figures, TONE_PLAIN, _("Tiles %d"), play->game.board.link.tiles);
    lines_add(&figures, TONE_QUIET, "%s", chapter_title(riddle_chapter(rules->number)));
    draw_top_line(&display->canvas, name_board(title, sizeof title, rules), &figures,
                  stars_text(stars_of(play)));
}

static struct rect draw_idea(const struct play *play, struct display *display, struct rect area)
{
    if (game_is_over(&play->game))
        return area;
    draw_centred(&display->canvas, area, 0, chapter_idea(riddle_chapter(play->game.rules.number)),
                 plain(SKY));
    return (struct rect){area.x, area.y + 1, area.width, area.height - 1};
}

static void add_panel(const struct play *play, struct lines *lines)
{
    static const char *const reasons[RIDDLE_MOST_STARS + 1] = {
        [1] = N_("One star: a tip was used."),
        [2] = N_("Two stars: you took a step back."),
        [3] = N_("Three stars: not one step back!"),
    };
    char text[LINE_BYTES];
    summary_add_heading(&play->game, lines);
    lines_add(lines, TONE_PLAIN, "%s", name_board(text, sizeof text, &play->game.rules));
    lines_add(lines, TONE_BRIGHT, "%s", stars_text(stars_of(play)));
    lines_add(lines, TONE_GOOD, "%s", _(reasons[stars_of(play)]));
    lines_add_gap(lines);
    lines_add(lines, TONE_QUIET, "%s", describe_odds(text, play->game.rules.number));
}

static void adorn(const struct play *play, struct finale *finale)
{
    finale->emblem = stars_of(play) == RIDDLE_MOST_STARS ? EMBLEM_TROPHY : EMBLEM_STAR;
    finale->figure[0] = '\0';
}

static const char *status(const struct play *play, struct display *display, char buffer[LINE_BYTES])
{
    const struct game *game = &play->game;
    (void)display;
    if (game->step_count > 0 || game->rules.shift != SHIFT_NONE)
        return NULL;
    return text_format(buffer, LINE_BYTES, "%s",
                       _("There is no clock. The obvious pair loses, so think first."));
}

static bool play_next(struct app *app, const struct play *play)
{
    int stars[RIDDLE_COUNT + 1];
    results_stars(&app->services.store, stars);
    return play_riddle(app, riddle_next(stars, play->game.rules.number));
}

const struct decor riddle_decor = {
    .draw_top_line = draw_top,
    .add_panel = add_panel,
    .adorn = adorn,
    .draw_surroundings = draw_idea,
    .status = status,
    .go_on = play_next,
    .go_on_word = N_("next riddle"),
    .rules_in_brief = N_(
        "Clear the board by thought: the obvious pair loses, and the coach is silent. A win with "
        "no step back earns three stars; with undo or restart, two; with a tip, one."),
    .refusal_tone = TONE_BAD,
};
