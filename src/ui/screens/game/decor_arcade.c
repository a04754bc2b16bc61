/* The arcade's score, time bar and tally. */
#include "ui/screens/game/decor.h"

#include "core/modes/arcade.h"
#include "system/language.h"
#include "ui/screens/game/summary.h"
#include "ui/widgets/names.h"

enum {
    URGENT_MS = 15000
};

static void draw_top(const struct play *play, struct display *display)
{
    const struct run *run = &play->game.run;
    struct lines figures = {0};
    char title[LINE_BYTES];
    add_moves_figure(&play->game, &figures);
    lines_add(&figures, TONE_BRIGHT, _("Score %d"), run->score);
    lines_add(&figures, run->lives > 1 ? TONE_PLAIN : TONE_BAD, _("Lives %d"), run->lives);
    add_coach_figure(play, display, &figures);
    text_format(title, sizeof title, _("Stage %d/%d"), run->stage + 1, run->stage_count);
    draw_top_line(&display->canvas, title, &figures, "");
}

static struct rect draw_time_bar(const struct play *play, struct display *display, struct rect area)
{
    struct canvas *canvas = &display->canvas;
    const struct run *run = &play->game.run;
    int64_t left = run->deadline - play->clock.elapsed;
    char text[LINE_BYTES];
    text_format(text, sizeof text, _("Tips %d  Shuffles %d"), run->tips, run->shuffles);
    int end = area.x + area.width - text_width(text) - 1;
    canvas_text(canvas, end, area.y, text, plain(QUIET));
    int start = area.x + 1 +
                canvas_text(canvas, area.x + 1, area.y, format_time(text, left + 999, false),
                            bold(left < URGENT_MS ? ROSE : CHALK));
    draw_meter(canvas, (struct rect){start + 1, area.y, max_int(0, end - start - 3), 1},
               (double)left / arcade_stages[run->stage].bar_ms, left < URGENT_MS ? ROSE : LEAF);
    if (play->clock.runs)
        wake_at(display, display->now + (left - 1) % 1000 + 1);
    return (struct rect){area.x, area.y + 1, area.width, area.height - 1};
}

static void add_tally(const struct run *run, struct lines *lines)
{
    lines_add(lines, TONE_BRIGHT, _("Stage %d cleared"), run->stage + 1);
    lines_add_gap(lines);
    lines_add(lines, TONE_PLAIN, _("Pairs        %6d"), run->tally.pairs);
    lines_add(lines, TONE_PLAIN, _("Combos       %6d"), run->tally.combos);
    lines_add(lines, TONE_PLAIN, _("Time left    %6d"), run->tally.time);
    lines_add(lines, TONE_BRIGHT, _("Score        %6d"), run->score);
    lines_add_gap(lines);
    lines_add(lines, TONE_QUIET, _("Longest combo: %d"), run->tally.best_combo);
    lines_add(lines, TONE_GOOD, "%s",
              arcade_reward_for(run->stage).shuffles ? _("You earn a life, a tip and a shuffle.")
                                                     : _("You earn a life and a tip."));
    lines_add(lines, TONE_PLAIN, _("Next: %s"),
              shift_description(arcade_stages[run->stage + 1].shift));
}

static void add_panel(const struct play *play, struct lines *lines)
{
    const struct run *run = &play->game.run;
    if (!run->over) {
        add_tally(run, lines);
        return;
    }
    summary_add_heading(&play->game, lines);
    if (!run->beaten)
        lines_add(lines, TONE_PLAIN, "%s",
                  run->lives == 0 ? _("No lives are left.") : _("Time is up."));
    lines_add(lines, TONE_PLAIN, _("Stage %d of %d"), run->stage + 1, run->stage_count);
    lines_add(lines, TONE_BRIGHT, _("Score %d"), run->score);
    summary_add_ranking(play, lines);
}

static const char *status(const struct play *play, struct display *display, char buffer[LINE_BYTES])
{
    const struct run *run = &play->game.run;
    int64_t combo_left = run->last_pair + ARCADE_COMBO_MS - play->clock.elapsed;
    if (run->combo > 1 && play->clock.runs && is_before(display, display->now + combo_left))
        return text_format(buffer, LINE_BYTES, _("Combo ×%d"), run->combo);
    return NULL;
}

const struct decor arcade_decor = {
    .draw_top_line = draw_top,
    .add_panel = add_panel,
    .draw_surroundings = draw_time_bar,
    .status = status,
    .rules_in_brief =
        N_("Clear eleven stages of Link-Up before the time bar runs out. Each pair tops it up, "
           "and quick pairs make a combo. Getting stuck costs a life; each stage earns one."),
    .restart_question = N_("Press %s again to start from the first stage."),
    .refusal_tone = TONE_BAD,
};
