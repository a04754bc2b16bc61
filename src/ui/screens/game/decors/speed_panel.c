#include "ui/screens/game/decors/speed_panel.h"

#include "system/language.h"
#include "ui/screens/game/decors/emblems.h"
#include "ui/widgets/names.h"

enum {
    /* Three columns, each with its figures to the right, and then a place for a star. */
    COLUMNS = 3,
    COLUMN_WIDTH = SPEED_PANEL_WIDTH / COLUMNS,
    TIMES_SHOWN = 12,
    CLOCK_ROWS = 3,
    MOST_SPLIT_ROWS = 5,
};

static const char *const span_names[SPAN_COUNT] = {N_("single"), "ao5", "ao12", "ao100"};

static int end_of(struct rect area, int column)
{
    return area.x + (column + 1) * COLUMN_WIDTH - 1;
}

static const char *time_text(char buffer[TIME_BYTES], int64_t time)
{
    return time == DID_NOT_FINISH ? "DNF" : format_seconds(buffer, time);
}

static const char *current_text(char buffer[TIME_BYTES], const struct solve_times *times,
                                enum span span)
{
    if (times->count < span_lengths[span])
        return "-";
    return time_text(buffer, solve_times_current(times, span));
}

void add_average_figures(struct lines *figures, const struct solve_times *times)
{
    char text[TIME_BYTES];
    for (enum span span = SPAN_5; span <= SPAN_12; span++)
        lines_add(figures, TONE_PLAIN, "%s %s", span_names[span], current_text(text, times, span));
}

/* The milliseconds show only once it has stopped. Returns the rows that it takes. */
static int draw_clock(struct canvas *canvas, struct rect area, const struct play *play, int scale)
{
    char text[TIME_BYTES];
    int64_t time = play->clock.elapsed;
    bool has_stopped = game_is_over(&play->game);
    if (scale % 2 && !look_has_half_blocks(canvas->look)) {
        draw_centred(canvas, area, 1, format_time(text, time, has_stopped), bold(GOLD));
        return CLOCK_ROWS;
    }
    if (time < 60000)
        text_format(text, sizeof text, "%d", (int)time / 1000);
    else
        format_time(text, time, false);
    struct rect place = figure_size(text, scale);
    place.x = area.x + (area.width - place.width - text_width(" .000")) / 2;
    place.y = area.y;
    draw_figure(canvas, place, scale, text);
    if (has_stopped)
        canvas_text(canvas, place.x + place.width + 1, place.y + place.height - 1,
                    text_format(text, sizeof text, ".%03d", (int)(time % 1000)), bold(GOLD));
    return place.height;
}

static void draw_rule(struct canvas *canvas, struct rect row, const char *title)
{
    int width = canvas_text(canvas, row.x, row.y, title, bold(GOLD)) + 1;
    canvas_fill(canvas,
                (struct rect){row.x + width, row.y, end_of(row, COLUMNS - 1) - row.x - width, 1},
                L'─', plain(RULE));
}

static void draw_averages(struct canvas *canvas, struct rect area, const struct solve_times *times,
                          enum hands hands, unsigned new_bests)
{
    char text[TIME_BYTES];
    canvas_text(canvas, area.x, area.y, hands == HANDS_ON_POINTER ? _("Pointer") : _("Keyboard"),
                bold(GOLD));
    canvas_add_hotspot(canvas, (struct rect){area.x, area.y, COLUMN_WIDTH, 1}, ACTION_NEXT, -1);
    draw_flush_right(canvas, end_of(area, 1), area.y, _("current"), plain(QUIET));
    draw_flush_right(canvas, end_of(area, 2), area.y, _("best"), plain(QUIET));
    for (enum span span = 0; span < SPAN_COUNT; span++) {
        int y = area.y + 1 + (int)span;
        bool is_new = new_bests >> span & 1;
        canvas_text(canvas, area.x + 2, y, _(span_names[span]), plain(CHALK));
        draw_flush_right(canvas, end_of(area, 1), y, current_text(text, times, span), bold(CHALK));
        draw_flush_right(canvas, end_of(area, 2), y,
                         times->best[span] == DID_NOT_FINISH ? "-"
                                                             : time_text(text, times->best[span]),
                         is_new ? bold(LEAF) : plain(SKY));
        if (is_new)
            canvas_put(canvas, end_of(area, 2), y, L'★', bold(GOLD));
    }
}

static uint32_t ink_of_time(const struct solve_times *times, int64_t time)
{
    if (time == DID_NOT_FINISH)
        return ROSE;
    return time == times->best[SPAN_SINGLE] ? LEAF : CHALK;
}

/* Newest first, down each column. */
static void draw_recent(struct canvas *canvas, struct rect area, const struct solve_times *times)
{
    const int rows = TIMES_SHOWN / COLUMNS;
    char text[TIME_BYTES];
    draw_rule(canvas, area, _("Last twelve"));
    for (int i = 0; i < TIMES_SHOWN; i++) {
        int x = end_of(area, i / rows);
        int y = area.y + 1 + i % rows;
        if (i < times->count)
            draw_flush_right(canvas, x, y, time_text(text, times->recent[i]),
                             plain(ink_of_time(times, times->recent[i])));
        else
            draw_flush_right(canvas, x, y, "·", plain(RULE));
    }
    if (times->count > 0)
        canvas_put(canvas, area.x, area.y + 1, L'▸', plain(GOLD));
}

/* A line each while there is room, and else only numbers and times. */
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
            canvas_text(canvas, area.x + column * COLUMN_WIDTH + 3, y, time_text(text, split->time),
                        plain(CHALK));
            continue;
        }
        canvas_text(canvas, area.x + 2, y, name_split(text, split), plain(CHALK));
        draw_flush_right(canvas, end_of(area, 1), y, time_text(text, split->time), plain(CHALK));
        draw_flush_right(canvas, end_of(area, 2), y,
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
        draw_flush_right(canvas, end_of(area, 2), area.y, text, bold(SKY));
}

/* Spare rows go in turn to two gaps, a margin above, a third gap, and a larger clock. */
static int gap_if_spare(int spare_rows, int turn)
{
    return spare_rows >= turn ? 1 : 0;
}

void draw_speed_panel(struct canvas *canvas, struct rect area, const struct play *play,
                      enum hands hands)
{
    const struct speed_run *run = &play->speed_run;
    const struct solve_times *times = &run->times[hands];
    int split_rows = min_int(play->game.rules.height - 1, MOST_SPLIT_ROWS);
    int rows = CLOCK_ROWS + 1 + SPAN_COUNT + 1 + TIMES_SHOWN / COLUMNS + 1 + split_rows + 1;
    int spare = area.height - rows;
    int scale = spare > 8 && play->clock.elapsed < 600000 ? 2 : 1;
    area = rect_centred(area, SPEED_PANEL_WIDTH, rows + min_int(spare, 2 + 3 * scale));
    area.y += gap_if_spare(spare, 3);
    area.y += draw_clock(canvas, area, play, scale) + gap_if_spare(spare, 4);
    draw_averages(canvas, area, times, hands, hands == run->hands ? run->new_bests : 0);
    area.y += 1 + SPAN_COUNT + gap_if_spare(spare, 1);
    draw_recent(canvas, area, times);
    area.y += 1 + TIMES_SHOWN / COLUMNS + gap_if_spare(spare, 2);
    if (run->splits.count > 0 && hands == run->hands)
        draw_last_solve(canvas, area, &run->splits);
}
