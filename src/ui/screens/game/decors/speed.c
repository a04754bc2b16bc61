/* A speed run: the times beside the board, and no finale between one scramble and the next. */
#include "ui/screens/game/decors/decor.h"

#include "system/language.h"
#include "ui/widgets/names.h"
#include "ui/widgets/solves.h"

enum {
    PANEL_WIDTH = AVERAGES_WIDTH,
    PANEL_HEIGHT = 21,
    COLUMN_WIDTH = AVERAGES_COLUMN_WIDTH,
    COLUMNS = PANEL_WIDTH / COLUMN_WIDTH,
    TIMES_SHOWN = 12,
    CLOCK_ROWS = 3,
    LARGE_CLOCK_ROWS = 5,
    MOST_SPLIT_ROWS = 5,
    LEAST_GAP = 2,
    MOST_GAP = 10
};

/* The two shorter averages go on the top line when the panel has no room. */
static void add_average_figures(struct lines *figures, const struct solve_times *times)
{
    char text[TIME_BYTES];
    for (enum span span = SPAN_5; span <= SPAN_12; span++)
        lines_add(figures, TONE_PLAIN, "%s %s", span_title(span),
                  format_current(text, times, span));
}

/* The milliseconds show only once it has stopped. */
static void draw_clock(struct canvas *canvas, struct rect area, const struct play *play)
{
    char text[TIME_BYTES];
    int64_t time = play->clock.elapsed;
    if (game_is_over(&play->game))
        format_seconds(text, time);
    else
        format_time(text, time, false);
    canvas_figure(canvas, area, text, game_is_over(&play->game) ? GOLD : CHALK);
}

static void draw_rule(struct canvas *canvas, struct rect row, const char *title)
{
    int width = canvas_text(canvas, row.x, row.y, title, bold(GOLD)) + 1;
    canvas_fill(
        canvas,
        (struct rect){row.x + width, row.y, end_of_column(row, COLUMNS - 1) - row.x - width, 1},
        L'─', plain(RULE));
}

static uint32_t ink_of_time(const struct solve_times *times, int64_t time)
{
    if (time == DID_NOT_FINISH)
        return ROSE;
    return time == times->best[SPAN_SINGLE] ? LEAF : CHALK;
}

/* The newest comes first, and they run down each column. */
static void draw_recent(struct canvas *canvas, struct rect area, const struct solve_times *times)
{
    const int rows = TIMES_SHOWN / COLUMNS;
    char text[TIME_BYTES];
    draw_rule(canvas, area, _("Last twelve"));
    for (int i = 0; i < TIMES_SHOWN; i++) {
        int x = end_of_column(area, i / rows);
        int y = area.y + 1 + i % rows;
        if (i < times->count)
            draw_flush_right(canvas, x, y, format_solve_time(text, times->recent[i]),
                             plain(ink_of_time(times, times->recent[i])));
        else
            draw_flush_right(canvas, x, y, "·", plain(RULE));
    }
    if (times->count > 0)
        canvas_put(canvas, area.x, area.y + 1, L'▸', plain(GOLD));
}

/* Each split has a line while there is room. Beyond that, only rows and times show. */
static void draw_splits(struct canvas *canvas, struct rect area, const struct splits *splits)
{
    char text[LINE_BYTES];
    for (int i = 0; i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        int y = area.y + i % MOST_SPLIT_ROWS;
        if (splits->count > MOST_SPLIT_ROWS) {
            int column = i / MOST_SPLIT_ROWS;
            draw_flush_right(canvas, area.x + column * COLUMN_WIDTH + 2, y,
                             text_format(text, sizeof text, "%d", split->last_row + 1),
                             plain(QUIET));
            canvas_text(canvas, area.x + column * COLUMN_WIDTH + 3, y,
                        format_solve_time(text, split->time), plain(CHALK));
            continue;
        }
        canvas_text(canvas, area.x + 2, y, name_split(text, split), plain(CHALK));
        draw_flush_right(canvas, end_of_column(area, 1), y, format_solve_time(text, split->time),
                         plain(CHALK));
        draw_flush_right(canvas, end_of_column(area, 2), y,
                         text_format(text, sizeof text, _("%d moves"), split->moves), plain(QUIET));
    }
}

static void draw_last_solve(struct canvas *canvas, struct rect area, const struct splits *splits)
{
    char text[LINE_BYTES];
    const struct split *whole = &splits->whole;
    draw_rule(canvas, area, _("Last solve"));
    area.y++;
    draw_splits(canvas, area, splits);
    area.y += min_int(splits->count, MOST_SPLIT_ROWS);
    canvas_text(
        canvas, area.x + 2, area.y,
        text_format(text, sizeof text, _("%d moves, %d by runs"), whole->moves, splits->runs),
        bold(CHALK));
    double pace = 1000.0 * whole->moves / (double)max_int64(whole->time, 1);
    text_format(text, sizeof text, _("%.*f/s"), pace < 100 ? 2 : 0, pace);
    if (whole->time > 0)
        draw_flush_right(canvas, end_of_column(area, 2), area.y, text, bold(SKY));
}

/* Spare rows go in turn to two gaps, a margin above, a third gap, and a larger clock. */
static int gap_if_spare(int spare_rows, int turn)
{
    return spare_rows >= turn ? 1 : 0;
}

static void draw_times(struct canvas *canvas, struct rect area, const struct play *play,
                       enum hands hands)
{
    const struct speed_run *run = &play->speed_run;
    bool is_of_last = hands == run->category.hands;
    int split_rows = min_int(play->game.rules.height - 1, MOST_SPLIT_ROWS);
    int rows = CLOCK_ROWS + AVERAGES_HEIGHT + 1 + TIMES_SHOWN / COLUMNS + 1 + split_rows + 1;
    int spare = area.height - rows;
    int clock_rows = spare > 8 ? LARGE_CLOCK_ROWS : CLOCK_ROWS;
    area = rect_centred(area, PANEL_WIDTH, rows + min_int(spare, 2 + clock_rows));
    area.y += gap_if_spare(spare, 3);
    draw_clock(canvas, (struct rect){area.x, area.y, area.width, clock_rows}, play);
    area.y += clock_rows + gap_if_spare(spare, 4);
    draw_averages(canvas, area, hands_title(hands), &run->times[hands],
                  is_of_last ? run->new_bests : 0);
    canvas_add_hotspot(canvas, (struct rect){area.x, area.y, COLUMN_WIDTH, 1}, ACTION_NEXT, -1);
    area.y += AVERAGES_HEIGHT + gap_if_spare(spare, 1);
    draw_recent(canvas, area, &run->times[hands]);
    area.y += 1 + TIMES_SHOWN / COLUMNS + gap_if_spare(spare, 2);
    if (run->splits.count > 0 && is_of_last)
        draw_last_solve(canvas, area, &run->splits);
}

static enum hands hands_shown(const struct shown_game *shown)
{
    enum hands hands = shown->play.speed_run.category.hands;
    if (!shown->shows_other_hands)
        return hands;
    return (hands + 1) % HANDS_COUNT;
}

/* Either has no width if it does not show. */
struct arrangement {
    struct rect board, panel;
};

/* Where both do not fit, the panel takes the place of a solved board. */
static struct arrangement arrange(const struct shown_game *shown)
{
    const struct game *game = &shown->play.game;
    struct rect body = shown->board_area;
    if (body.height < PANEL_HEIGHT)
        return (struct arrangement){.board = body};
    struct rect room = {body.x, body.y, body.width - PANEL_WIDTH - LEAST_GAP - 1, body.height};
    struct rect board = slide_view_place_alone(&shown->view.slide, &shown->display->canvas,
                                               &game->board.slide, room);
    if (board.width <= room.width) {
        int gap = clamp_int((body.width - board.width - PANEL_WIDTH) / 3, LEAST_GAP, MOST_GAP);
        board.x = rect_centred(body, board.width + gap + PANEL_WIDTH, 1).x;
        return (struct arrangement){
            board, {board.x + board.width + gap, body.y, PANEL_WIDTH, body.height}};
    }
    if (game_is_over(game) || shown->shows_other_hands)
        return (struct arrangement){.panel = body};
    return (struct arrangement){.board = body};
}

static void draw_body(const struct shown_game *shown)
{
    struct canvas *canvas = &shown->display->canvas;
    const struct game *game = &shown->play.game;
    struct arrangement places = arrange(shown);
    if (places.board.width > 0)
        slide_view_draw_alone(&shown->view.slide, shown->display, &game->board.slide, places.board);
    if (places.panel.width > 0)
        draw_times(canvas, places.panel, &shown->play, hands_shown(shown));
}

static void draw_top(const struct shown_game *shown)
{
    const struct play *play = &shown->play;
    const struct solve_times *times = &play->speed_run.times[hands_shown(shown)];
    struct lines figures = {0};
    char time[TIME_BYTES];
    add_game_figures(&figures, &play->game, shown->display->canvas.width);
    if (solve_is_practice(&play->game))
        lines_add(&figures, TONE_BRIGHT, "%s", _("Practice"));
    else if (times->mean.count > 0)
        lines_add(&figures, TONE_PLAIN, _("Finished %d/%d, mean %s"), times->mean.finished,
                  times->mean.count, format_mean(time, times->mean));
    if (arrange(shown).panel.width == 0)
        add_average_figures(&figures, times);
    draw_top_line_of(shown, &figures, game_is_over(&play->game));
}

static const char *status(const struct shown_game *shown, char buffer[LINE_BYTES])
{
    const struct game *game = &shown->play.game;
    if (solve_is_practice(game))
        return text_format(buffer, LINE_BYTES, "%s",
                           _("Practice does not count. {scramble} deals a scramble that does."));
    if (game->step_count > 0)
        return NULL;
    return _("Look as long as you like. The clock starts with the first move.");
}

static const struct hint hints[] = {{ACTION_SCRAMBLE, N_("next")},
                                    HINT(SMALLER),
                                    HINT(LARGER),
                                    HINT(SWITCH_HOVER),
                                    HINT(COLOURS),
                                    HINT(REVIEW),
                                    HINT(COPY),
                                    HINT(DELETE_SOLVE),
                                    HINT(HELP),
                                    {0}};
static const struct hint hints_when_over[] = {{ACTION_SCRAMBLE, N_("next")},
                                              HINT(REVIEW),
                                              HINT(COPY),
                                              {ACTION_RESTART, N_("again")},
                                              HINT(DELETE_SOLVE),
                                              HINT(SMALLER),
                                              HINT(LARGER),
                                              HINT(HELP),
                                              {0}};
static const struct hint help_keys[] = {HINT(MOVE),
                                        {ACTION_SCRAMBLE, N_("next scramble")},
                                        {ACTION_REVIEW, N_("review the last solve")},
                                        {ACTION_COPY, N_("show and copy it")},
                                        {ACTION_RESTART, N_("practise its scramble")},
                                        {ACTION_DELETE_SOLVE, N_("delete it")},
                                        {ACTION_SMALLER, N_("a smaller board")},
                                        {ACTION_LARGER, N_("a larger board")},
                                        {ACTION_SWITCH_HOVER, N_("hover on or off")},
                                        {ACTION_COLOURS, N_("colour by rows or by fringe")},
                                        {ACTION_NEXT, N_("keyboard or pointer times")},
                                        HINT(HELP),
                                        HINT(BACK),
                                        {ACTION_QUIT, N_("quit")},
                                        {0}};

const struct decor speed_decor = {
    .draw_top_line = draw_top,
    .draw_body = draw_body,
    .status = status,
    .keys = KEYS_OF_SPEED_RUN,
    .hints = hints,
    .hints_when_over = hints_when_over,
    .help_keys = help_keys,
    .rules_in_brief =
        N_("The clock runs from the first move, and does not stop. A solve that you leave is "
           "a DNF. The averages ao5 and ao12 leave out the best and the worst solve, and "
           "ao100 five of each. The mean is of this sitting."),
    .shows_only_numbers = true,
};
