/* The arcade's score, time bar, combo and tally. */
#include <assert.h>

#include "ui/screens/game/decors/decor.h"

#include "core/modes/arcade.h"
#include "system/language.h"
#include "ui/widgets/names.h"

enum {
    URGENT_MS = 15000,
    POINTS_MS = 1200,
    COMBO_STEPS = 12
};

static void draw_top(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct run *run = &play->game.run;
    struct lines figures = {0};
    char title[LINE_BYTES];
    add_moves_figure(&figures, &play->game);
    lines_add(&figures, TONE_BRIGHT, _("Score %d"), run->score);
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

static void add_tally(const struct run *run, struct finale *finale)
{
    struct lines *lines = &finale->lines;
    assert(run->stage + 1 < ARCADE_STAGES);
    finale->emblem = EMBLEM_STAR;
    lines_add(lines, TONE_BRIGHT, _("Stage %d cleared"), run->stage + 1);
    lines_add_gap(lines);
    lines_add(lines, TONE_PLAIN, _("Pairs        %6d"), run->tally.pairs);
    lines_add(lines, TONE_PLAIN, _("Combos       %6d"), run->tally.combos);
    lines_add(lines, TONE_PLAIN, _("Time left    %6d"), run->tally.time);
    lines_add(lines, TONE_BRIGHT, _("Score        %6d"), run->score);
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
        lines_add(lines, TONE_PLAIN, "%s", _("Time is up."));
    }
    if (run->beaten && play->game.rules.number == 0) {
        finale->emblem = EMBLEM_CROWN;
        lines_add(lines, TONE_BRIGHT, "%s", _("You are the arcade's champion!"));
        lines_add(lines, TONE_GOOD, "%s", _("All eleven stages are cleared."));
        lines_add(lines, TONE_PLAIN, _("Lives %d"), run->lives);
    } else {
        lines_add(lines, TONE_PLAIN, _("Stage %d of %d"), run->stage + 1, run->stage_count);
    }
    lines_add(lines, TONE_BRIGHT, _("Score %d"), run->score);
    add_standing(lines, play);
}

static void fill_finale(const struct play *play, struct finale *finale)
{
    const struct run *run = &play->game.run;
    if (run->over)
        add_result(play, finale);
    else
        add_tally(run, finale);
    text_format(finale->figure, sizeof finale->figure, "%d", run->score);
    if (play->game.rules.number == 0)
        finale->stage_count = run->stage_count;
    finale->stages_cleared = run->stage;
    if (play->game.board.link.tiles == 0)
        finale->stages_cleared++;
}

/* How much of the time for the combo's next pair is left, from 0 to COMBO_STEPS. */
static int combo_steps_left(const struct play *play, struct display *display)
{
    const struct run *run = &play->game.run;
    const int step_ms = ARCADE_COMBO_MS / COMBO_STEPS;
    int64_t left = run->last_pair + ARCADE_COMBO_MS - play->clock.elapsed;
    if (run->combo == 0 || !play->clock.runs || left <= 0)
        return 0;
    wake_for_countdown(display, left, step_ms);
    return (int)((left - 1) / step_ms) + 1;
}

/* A badge lies in the middle of its cell, unless the link or a tile is in its way. */
static void draw_badge(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                       int rows_down, const char *text, struct pen pen)
{
    char padded[LINE_BYTES];
    struct rect rect = link_cell_rect(layout, cell);
    if (text_width(text) + 2 < rect.width)
        text = text_format(padded, sizeof padded, " %s ", text);
    canvas_text(canvas, rect.x + max_int(0, (rect.width - text_width(text)) / 2),
                link_middle_of(layout->set, rect).y + rows_down, text, pen);
}

/* How many rows a badge at one `end` of the link moves down. The link goes on to `next`. */
static int badge_offset(const struct link_board *board, const struct link_layout *layout,
                        bool is_moving, struct cell end, struct cell next)
{
    if (is_moving)
        return next.row > end.row ? -1 : 1;
    return link_has_tile(board, end) ? layout->first.height / 2 : 0;
}

/* The points are where the second tile was, and the combo where the first was. */
static void draw_points(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct link_view *view = &shown->view.link;
    struct display *display = shown->display;
    const struct link_board *board = &play->game.board.link;
    const struct run *run = &play->game.run;
    const struct link_path *path = &view->path;
    struct canvas *canvas = &display->canvas;
    int steps = combo_steps_left(play, display);
    if (steps == 0 || path->count == 0)
        return;
    struct link_layout layout = link_view_layout(display, board, shown->board_area);
    struct link_pair pair = link_view_last_pair(view);
    bool is_fresh =
        is_before(display, display->now + run->last_pair + POINTS_MS - play->clock.elapsed);
    bool is_moving = is_before(display, link_view_rests_at(view));
    bool has_room = !is_moving && !link_has_tile(board, pair.from);
    bool is_low = layout.first.height == 1;
    char text[LINE_BYTES];
    if (has_room || (is_fresh && run->combo > 1 && !is_low))
        draw_badge(canvas, &layout, pair.from,
                   badge_offset(board, &layout, is_moving, pair.from, path->points[1]),
                   text_format(text, sizeof text, "×%d", run->combo),
                   (struct pen){SKY, NIGHT, STYLE_BOLD});
    if (has_room && !is_low) {
        struct rect cell = link_cell_rect(&layout, pair.from);
        int inset = cell.width / 8;
        draw_meter(canvas,
                   (struct rect){cell.x + inset, link_middle_of(layout.set, cell).y + 1,
                                 cell.width - 2 * inset, 1},
                   (double)steps / COMBO_STEPS, SKY);
    }
    if (is_fresh && (!is_low || (!is_moving && !link_has_tile(board, pair.to))))
        draw_badge(canvas, &layout, pair.to,
                   badge_offset(board, &layout, is_moving, pair.to, path->points[path->count - 2]),
                   text_format(text, sizeof text, "+%d", run->last_points),
                   (struct pen){SOOT, GOLD, STYLE_FILLED | STYLE_BOLD});
}

/* The combo has a second meter here, because a tile may have slid over the one on the board. */
static const char *status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    int combo = shown->play.game.run.combo;
    int steps = combo_steps_left(&shown->play, shown->display);
    if (combo < 2 || steps == 0)
        return NULL;
    text_format(buffer, LINE_BYTES, _("Combo ×%d"), combo);
    text_append(buffer, LINE_BYTES, " ");
    for (int step = 0; step < COMBO_STEPS; step++)
        text_append(buffer, LINE_BYTES, step < steps ? "━" : "·");
    return buffer;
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
    .draw_over_board = draw_points, .draw_surroundings = draw_time_bar, .status = status,          \
    .new_game_question = NEW_GAME_QUESTION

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
