/* A lesson's words above its board. */
#include "ui/screens/game/decors/decor.h"

#include "core/modes/modes.h"
#include "system/language.h"
#include "ui/widgets/names.h"

enum {
    TEXT_WIDTH = 74,
    TEXT_ROWS = 3,
    LEAST_HEIGHT = 16,
    MOST_HEIGHT = 27,
};

static void draw_top(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct run *run = &play->game.run;
    struct lines figures = {0};
    char text[LINE_BYTES];
    lines_add(&figures, TONE_PLAIN, "%s", _("How to play"));
    draw_top_line(
        &shown->display->canvas, puzzle_title(play->game.rules.puzzle), &figures,
        text_format(text, sizeof text, _("Step %d of %d"), run->stage + 1, run->stage_count));
}

static void lay_out(struct shown_game *shown)
{
    struct rect *area = &shown->board_area;
    if (game_is_over(&shown->play.game))
        return;
    *area = rect_centred(*area, area->width, min_int(area->height, MOST_HEIGHT));
    area->y += TEXT_ROWS + 1;
    area->height -= TEXT_ROWS + 1;
}

static void draw_text(const struct shown_game *shown)
{
    const struct game *game = &shown->play.game;
    struct rect area = shown->board_area;
    char text[3 * LINE_BYTES];
    if (game_is_over(game))
        return;
    draw_wrapped(
        &shown->display->canvas,
        (struct rect){(area.width - TEXT_WIDTH) / 2, area.y - TEXT_ROWS, TEXT_WIDTH, TEXT_ROWS},
        with_keys(text, sizeof text, _(lesson_text(game))), plain(SKY));
}

static void fill_finale(const struct play *play, struct finale *finale)
{
    struct lines *lines = &finale->lines;
    finale->emblem = EMBLEM_STAR;
    lines_add(lines, TONE_BRIGHT, "%s", _("That is all there is to it"));
    lines_add_gap(lines);
    lines_add_with_keys(lines, TONE_PLAIN,
                        _("In a game, {tip} gives a tip; {undo} undoes a move."));
    lines_add_with_keys(lines, TONE_PLAIN, _("{auto} lets you watch the solver."));
    if (!game_is_link(&play->game))
        lines_add_with_keys(lines, TONE_PLAIN,
                            _("Both follow this method; {method} turns that off."));
}

/* The lesson's own words take the place of the usual advice. */
static const char *status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    return text_format(buffer, LINE_BYTES, "%s",
                       game_is_resting(&shown->play.game) ? _("Well done.") : "");
}

static bool play_first_level(const struct shown_game *shown, struct game_request *next)
{
    *next = (struct game_request){FROM_RULES,
                                  .rules = rules_for_level(shown->play.game.rules.puzzle, 1)};
    return true;
}

static const struct hint hints[] = {HINT(SKIP), HINT(STEP_BACK), HINT(TIP),
                                    HINT(MOVE), HINT(PICK),      HINT(LABELS),
                                    HINT(UNDO), HINT(RESTART),   {0}};

const struct decor lesson_decor = {
    .draw_top_line = draw_top,
    .fill_finale = fill_finale,
    .lay_out = lay_out,
    .draw_surroundings = draw_text,
    .status = status,
    .go_on = play_first_level,
    .go_on_word = N_("play level 1"),
    .hints = hints,
    .least_window = {TEXT_WIDTH + 2, LEAST_HEIGHT},
    .refuses_gently = true,
    .shows_only_numbers = true,
    /* The line shows for longer, because it is what is being taught. */
    .line_slowdown = 2,
    .hides_board_when_over = true,
};
