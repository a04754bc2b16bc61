/* The arcade's score, time bar, combo and tally. */
#include "ui/screens/game/decors/decor.h"

#include "core/modes/arcade.h"
#include "system/language.h"
#include "ui/widgets/names.h"

#include <assert.h>

enum {
    URGENT_MS = 15000
};

static void draw_top(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct run *run = &play->game.run;
    struct lines figures = {0};
    char title[LINE_BYTES];
    add_game_figures(&figures, &play->game, shown->display->canvas.width);
    lines_add(&figures, run->lives > 1 ? TONE_PLAIN : TONE_BAD, _("Lives %d"), run->lives);
    add_coach_figure(&figures, play);
    if (play->game.rules.number)
        name_board(title, sizeof title, &play->game.rules);
    else
        text_format(title, sizeof title, _("Stage %d/%d"), run->stage + 1, run->stage_count);
    draw_top_line(&shown->display->canvas, title, &figures, "");
}

static void draw_time_bar(const struct shown_game *shown)
{
    struct display *display = shown->display;
    struct canvas *canvas = &display->canvas;
    const struct play *play = &shown->play;
    const struct run *run = &play->game.run;
    struct rect row = body_of(canvas);
    int64_t left = run->deadline - play->clock.elapsed;
    bool is_urgent = left < URGENT_MS;
    char text[LINE_BYTES];
    text_format(text, sizeof text, _("Tips %d  Shuffles %d"), run->tips, run->shuffles);
    int end = row.width - text_width(text) - 1;
    canvas_text(canvas, end, row.y, text, plain(QUIET));
    format_time(text, left + 999, false);
    int start = 2 + canvas_text(canvas, 1, row.y, text, bold(is_urgent ? ROSE : CHALK));
    draw_meter(canvas, (struct rect){start, row.y, max_int(0, end - start - 2), 1},
               (double)left / arcade_stages[run->stage].bar_ms, is_urgent ? ROSE : LEAF);
    if (play->clock.runs)
        wake_for_countdown(display, left, 1000);
}

static void add_tally(const struct game *game, struct finale *finale)
{
    const struct run *run = &game->run;
    struct lines *lines = &finale->lines;
    assert(run->stage + 1 < ARCADE_STAGES);
    finale->emblem = EMBLEM_STAR;
    lines_add(lines, TONE_BRIGHT, _("Stage %d cleared"), run->stage + 1);
    lines_add_gap(lines);
    lines_add(lines, TONE_PLAIN, _("Pairs        %6d"), run->tally.pairs);
    lines_add(lines, TONE_PLAIN, _("Combos       %6d"), run->tally.combos);
    lines_add(lines, TONE_PLAIN, _("Time left    %6d"), run->tally.time);
    lines_add(lines, TONE_BRIGHT, _("Score        %6d"), game->score.points);
    lines_add_gap(lines);
    lines_add(lines, TONE_QUIET, _("Longest combo: %d"), run->tally.best_combo);
    if (arcade_reward_for(run->stage).shuffles > 0)
        lines_add(lines, TONE_GOOD, "%s", _("You earn a life, a tip and a shuffle."));
    else
        lines_add(lines, TONE_GOOD, "%s", _("You earn a life and a tip."));
    lines_add(lines, TONE_PLAIN, _("Next: %s"),
              shift_description(arcade_stages[run->stage + 1].shift));
}

static void add_result(const struct play *play, struct finale *finale)
{
    const struct run *run = &play->game.run;
    struct lines *lines = &finale->lines;
    add_heading(lines, &play->game);
    if (run->lives == 0) {
        finale->emblem = EMBLEM_BROKEN_HEART;
        lines_add(lines, TONE_PLAIN, "%s", _("No lives are left."));
    } else if (!run->beaten) {
        finale->emblem = EMBLEM_HOURGLASS;
        lines_add(lines, TONE_PLAIN, "%s", _("Time ran out."));
    }
    if (run->beaten && play->game.rules.number == 0) {
        finale->emblem = EMBLEM_CROWN;
        lines_add(lines, TONE_BRIGHT, "%s", _("You are the arcade's champion!"));
        lines_add(lines, TONE_GOOD, "%s", _("All eleven stages are cleared."));
        lines_add(lines, TONE_PLAIN, _("Lives %d"), run->lives);
    } else {
        lines_add(lines, TONE_PLAIN, _("Stage %d of %d"), run->stage + 1, run->stage_count);
    }
    add_score(lines, &play->game);
    add_standing(lines, play);
}

static void fill_finale(const struct play *play, struct finale *finale)
{
    const struct run *run = &play->game.run;
    if (run->over)
        add_result(play, finale);
    else
        add_tally(&play->game, finale);
    text_format(finale->figure, sizeof finale->figure, "%d", play->game.score.points);
    if (play->game.rules.number == 0)
        finale->stage_count = run->stage_count;
    finale->stages_cleared = run->stage;
    if (play->game.board.link.tiles == 0)
        finale->stages_cleared++;
}

static const struct hint help_keys[] = {HINT(MOVE),
                                        HINT(PICK),
                                        HINT(NEXT),
                                        HINT(LABELS),
                                        HINT(SHUFFLE),
                                        HINT(TIP),
                                        {ACTION_NEW, N_("new run")},
                                        {ACTION_RESTART, N_("restart the run")},
                                        HINT(PAUSE),
                                        HINT(REVIEW),
                                        HINT(LESSON),
                                        HINT(BACK),
                                        HINT(QUIT),
                                        {0}};

#define ARCADE_DECOR                                                                               \
    .draw_top_line = draw_top, .fill_finale = fill_finale, .lay_out = lay_out_below_a_row,         \
    .draw_surroundings = draw_time_bar, .new_game_question = NEW_GAME_QUESTION

const struct decor arcade_decor = {
    ARCADE_DECOR,
    .rules_in_brief =
        N_("Clear eleven stages of Link-Up before the time bar runs out. Each pair tops it up, "
           "and quick pairs make a combo. Getting stuck costs a life; each stage earns one."),
    .restart_question = N_("Press %s again to start from the first stage."),
    .help_keys = help_keys,
};

const struct decor practice_decor = {
    ARCADE_DECOR,
    .rules_in_brief =
        N_("Clear one stage of the arcade before the time bar runs out. Each pair tops it up, "
           "and quick pairs make a combo. Practice is never ranked."),
    .restart_question = RESTART_QUESTION,
};
