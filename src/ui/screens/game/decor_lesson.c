/* A lesson's words above its board. */
#include "ui/screens/game/decor.h"

#include "core/modes/lesson.h"
#include "core/modes/modes.h"
#include "system/language.h"
#include "ui/screens/game/open.h"
#include "ui/widgets/names.h"

enum {
    TEXT_WIDTH = 74,
    TEXT_ROWS = 3,
    LEAST_HEIGHT = 16,
    MOST_HEIGHT = 27,
};

static void draw_top(const struct play *play, struct display *display)
{
    const struct run *run = &play->game.run;
    struct lines figures = {0};
    char text[LINE_BYTES];
    lines_add(&figures, TONE_PLAIN, "%s", _("How to play"));
    draw_top_line(
        &display->canvas, puzzle_title(play->game.rules.puzzle), &figures,
        text_format(text, sizeof text, _("Step %d of %d"), run->stage + 1, run->stage_count));
}

static struct rect draw_text(const struct play *play, struct display *display, struct rect area)
{
    char text[3 * LINE_BYTES];
    if (!canvas_require(&display->canvas, TEXT_WIDTH + 2, LEAST_HEIGHT) ||
        game_is_over(&play->game))
        return area;
    area = rect_centred(area, area.width, min_int(area.height, MOST_HEIGHT));
    draw_wrapped(&display->canvas,
                 (struct rect){(area.width - TEXT_WIDTH) / 2, area.y + 1, TEXT_WIDTH, TEXT_ROWS},
                 with_keys(text, sizeof text, _(lesson_text(&play->game))), plain(SKY));
    area.y += TEXT_ROWS + 1;
    area.height -= TEXT_ROWS + 1;
    return area;
}

static void add_panel(const struct play *play, struct lines *lines)
{
    char text[LINE_BYTES];
    lines_add(lines, TONE_BRIGHT, "%s", _("That is all there is to it"));
    lines_add_gap(lines);
    lines_add(
        lines, TONE_PLAIN, "%s",
        with_keys(text, sizeof text, _("In a game, {tip} gives a tip, {undo} undoes a move,")));
    lines_add(lines, TONE_PLAIN, "%s",
              with_keys(text, sizeof text, _("and {auto} lets you watch the solver.")));
    if (!game_is_link(&play->game))
        lines_add(
            lines, TONE_PLAIN, "%s",
            with_keys(text, sizeof text, _("With {method}, tips and solver use this method.")));
}

static void adorn(const struct play *play, struct finale *finale)
{
    (void)play;
    finale->emblem = EMBLEM_STAR;
    finale->figure[0] = '\0';
}

static const char *status(const struct play *play, struct display *display, char buffer[LINE_BYTES])
{
    (void)display;
    return text_format(buffer, LINE_BYTES, "%s",
                       game_is_resting(&play->game) ? _("Well done.") : "");
}

static bool play_first_level(struct app *app, const struct play *play)
{
    return play_new(app, rules_for_level(play->game.rules.puzzle, 1));
}

static const struct hint hints[] = {HINT(SKIP), HINT(MOVE), HINT(PICK),    HINT(LABELS),
                                    HINT(TIP),  HINT(UNDO), HINT(RESTART), {0}};

const struct decor lesson_decor = {
    .draw_top_line = draw_top,
    .add_panel = add_panel,
    .adorn = adorn,
    .draw_surroundings = draw_text,
    .status = status,
    .go_on = play_first_level,
    .go_on_word = N_("play level 1"),
    .hints = hints,
    .refusal_tone = TONE_BRIGHT,
    /* The line is what is being taught. */
    .line_slowdown = 2,
    .hides_board_when_over = true,
};
