#include "ui/play/play.h"

#include "base/numbers.h"
#include "system/language.h"
#include "ui/names.h"

enum {
    STUCK_PAUSE_MS = 1200,
    URGENT_MS = 15000
};

bool stage_is_cleared(const struct play *play)
{
    return play->game.rules.arcade && play->game.board.link.tiles == 0;
}

static void reshuffle_when_stuck(struct play *play)
{
    struct app *app = play->screen.app;
    if (!play->game.arcade.stuck) {
        play->reshuffle_at = 0;
    } else if (play->reshuffle_at == 0) {
        app_say(app, TONE_BAD, "%s",
                _("No pair is left. That costs a life, and the tiles are shuffled."));
        play->reshuffle_at = app->now + STUCK_PAUSE_MS;
    }
    if (play->reshuffle_at && !app_is_before(app, play->reshuffle_at))
        play_shuffle(play);
}

void stage_tick(struct play *play)
{
    struct app *app = play->screen.app;
    const struct arcade *arcade = &play->game.arcade;
    if (arcade->over || stage_is_cleared(play))
        return;
    if (play->clock >= arcade->deadline) {
        play->clock = arcade->deadline;
        play_note(play, EVENT_TIMEOUT);
    } else if (play->clock_runs) {
        app_wake_at(app, app->now + arcade->deadline - play->clock);
    } else {
        reshuffle_when_stuck(play);
    }
}

void stage_advance(struct play *play)
{
    struct rules rules = arcade_stage_rules(play->game.rules.seed, play->game.arcade.stage + 1);
    union board board;
    rules_deal(&rules, &board, NULL);
    play->celebration.duration = 0;
    play_commit(play, (struct event){.type = EVENT_STAGE, .board = &board.link});
}

void stage_add_figures(const struct play *play, struct lines *figures)
{
    const struct arcade *arcade = &play->game.arcade;
    lines_add(figures, TONE_BRIGHT, _("Score %d"), arcade->score);
    lines_add(figures, arcade->lives > 1 ? TONE_PLAIN : TONE_BAD, _("Lives %d"), arcade->lives);
}

void stage_draw_time_bar(const struct play *play, struct rect row)
{
    struct canvas *canvas = &play->screen.app->canvas;
    const struct arcade *arcade = &play->game.arcade;
    int64_t left = arcade->deadline - play->clock;
    char text[LINE_BYTES];
    text_format(text, sizeof text, _("Tips %d  Shuffles %d"), arcade->tips, arcade->shuffles);
    int end = row.x + row.width - text_width(text) - 1;
    canvas_text(canvas, end, row.y, text, plain(QUIET));
    int start = row.x + 1 +
                canvas_text(canvas, row.x + 1, row.y, format_time(text, left + 999, false),
                            bold(left < URGENT_MS ? ROSE : CHALK));
    draw_meter(canvas, (struct rect){start + 1, row.y, max_int(0, end - start - 3), 1},
               (double)left / arcade_stages[arcade->stage].bar_ms, left < URGENT_MS ? ROSE : LEAF);
}

void stage_add_tally(const struct play *play, struct lines *lines)
{
    const struct arcade *arcade = &play->game.arcade;
    lines_add(lines, TONE_BRIGHT, _("Stage %d cleared"), arcade->stage + 1);
    lines_add_gap(lines);
    lines_add(lines, TONE_PLAIN, _("Pairs        %6d"), arcade->tally.pairs);
    lines_add(lines, TONE_PLAIN, _("Combos       %6d"), arcade->tally.combos);
    lines_add(lines, TONE_PLAIN, _("Time left    %6d"), arcade->tally.time);
    lines_add(lines, TONE_BRIGHT, _("Score        %6d"), arcade->score);
    lines_add_gap(lines);
    lines_add(lines, TONE_QUIET, _("Longest combo: %d"), arcade->tally.best_combo);
    lines_add(lines, TONE_GOOD, "%s",
              arcade->stage % 2 ? _("You earn a life, a tip and a shuffle.")
                                : _("You earn a life and a tip."));
    lines_add(lines, TONE_PLAIN, _("Next: %s"),
              shift_description(arcade_stages[arcade->stage + 1].shift));
}
