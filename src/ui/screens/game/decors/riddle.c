/* A riddle's idea above its board, and its stars in place of a clock. */
#include "ui/screens/game/decors/decor.h"

#include "core/modes/riddle.h"
#include "system/language.h"
#include "ui/widgets/names.h"

static int stars_of(const struct play *play)
{
    return play->game.rules.mode->stars(&play->game);
}

static void draw_top(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct rules *rules = &play->game.rules;
    struct lines figures = {0};
    char title[LINE_BYTES];
    add_game_figures(&figures, &play->game, shown->display->canvas.width);
    lines_add(&figures, TONE_PLAIN, _("Tiles %d"), play->game.board.link.tiles);
    lines_add(&figures, TONE_QUIET, "%s", chapter_title(riddle_chapter(rules->number)));
    draw_top_line(&shown->display->canvas, name_board(title, sizeof title, rules), &figures,
                  stars_text(stars_of(play)));
}

static void lay_out(struct shown_game *shown)
{
    if (!game_is_over(&shown->play.game))
        lay_out_below_a_row(shown);
}

static void draw_idea(const struct shown_game *shown)
{
    const struct game *game = &shown->play.game;
    struct canvas *canvas = &shown->display->canvas;
    if (!game_is_over(game))
        draw_centred(canvas, body_of(canvas), 0, chapter_idea(riddle_chapter(game->rules.number)),
                     plain(SKY));
}

static void fill_finale(const struct play *play, struct finale *finale)
{
    static const char *const reasons[RIDDLE_MOST_STARS + 1] = {
        [1] = N_("One star: a tip was used."),
        [2] = N_("Two stars: you took a step back."),
        [3] = N_("Three stars: not one step back!"),
    };
    struct lines *lines = &finale->lines;
    char text[LINE_BYTES];
    if (stars_of(play) < RIDDLE_MOST_STARS)
        finale->emblem = EMBLEM_STAR;
    add_heading(lines, &play->game);
    lines_add(lines, TONE_PLAIN, "%s", name_board(text, sizeof text, &play->game.rules));
    lines_add(lines, TONE_BRIGHT, "%s", stars_text(stars_of(play)));
    lines_add(lines, TONE_GOOD, "%s", _(reasons[stars_of(play)]));
    lines_add_gap(lines);
    lines_add(lines, TONE_QUIET, "%s", describe_odds(text, play->game.rules.number));
}

static const char *status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    const struct game *game = &shown->play.game;
    if (game->step_count > 0 || game->rules.shift != SHIFT_NONE)
        return NULL;
    return text_format(buffer, LINE_BYTES, "%s",
                       _("There is no clock. The obvious pair loses, so think first."));
}

static bool play_next(const struct shown_game *shown, struct game_request *next)
{
    int stars[RIDDLE_COUNT + 1];
    results_stars(&shown->play.services->store, stars);
    *next = (struct game_request){
        FROM_RIDDLE, .rules.number = riddle_next(stars, shown->play.game.rules.number)};
    return true;
}

const struct decor riddle_decor = {
    .draw_top_line = draw_top,
    .fill_finale = fill_finale,
    .lay_out = lay_out,
    .draw_surroundings = draw_idea,
    .status = status,
    .go_on = play_next,
    .go_on_word = N_("next riddle"),
    .rules_in_brief = N_(
        "Clear the board by thought: the obvious pair loses, and the coach is silent. A win with "
        "no step back earns three stars; with undo or restart, two; with a tip, one."),
};
