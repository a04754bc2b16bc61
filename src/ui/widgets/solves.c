#include "ui/widgets/solves.h"

#include "core/record/record.h"
#include "system/language.h"

#include <string.h>

enum {
    MOST_NOTATION_WIDTH = 76
};

const char *hands_title(enum hands hands)
{
    static const char *const titles[HANDS_COUNT] = {N_("Keyboard"), N_("Pointer")};
    return _(titles[hands]);
}

const char *span_title(enum span span)
{
    static const char *const titles[SPAN_COUNT] = {N_("single"), "ao5", "ao12", "ao100"};
    return _(titles[span]);
}

const char *format_solve_time(char buffer[TIME_BYTES], int64_t time)
{
    return time == DID_NOT_FINISH ? "DNF" : format_seconds(buffer, time);
}

const char *format_current(char buffer[TIME_BYTES], const struct solve_times *times, enum span span)
{
    if (times->count < span_lengths[span])
        return "-";
    return format_solve_time(buffer, solve_times_current(times, span));
}

const char *format_mean(char buffer[TIME_BYTES], struct mean mean)
{
    if (mean.finished == 0)
        return "-";
    return format_seconds(buffer, divide_rounding(mean.sum, mean.finished));
}

void draw_averages(struct canvas *canvas, struct rect area, const char *title,
                   const struct solve_times *times, unsigned new_bests)
{
    int current_end = end_of_column(area, 1);
    int best_end = end_of_column(area, 2);
    char text[TIME_BYTES];
    canvas_text(canvas, area.x, area.y, title, bold(GOLD));
    draw_flush_right(canvas, current_end, area.y, _("current"), plain(QUIET));
    draw_flush_right(canvas, best_end, area.y, _("best"), plain(QUIET));
    for (enum span span = 0; span < SPAN_COUNT; span++) {
        int y = area.y + 1 + (int)span;
        int64_t best = times->best[span];
        bool is_new = new_bests & 1U << span;
        canvas_text(canvas, area.x + 2, y, span_title(span), plain(CHALK));
        draw_flush_right(canvas, current_end, y, format_current(text, times, span), bold(CHALK));
        draw_flush_right(canvas, best_end, y,
                         best == DID_NOT_FINISH ? "-" : format_seconds(text, best),
                         is_new ? bold(LEAF) : plain(SKY));
        if (is_new)
            canvas_put(canvas, best_end, y, L'★', bold(GOLD));
    }
}

void copy_solve(struct display *display, const struct game *solve)
{
    text_clear(&display->copied);
    record_write_solution(&display->copied, solve);
    display->sends_copy = display->shows_copy = !display->copied.failed;
    if (display->copied.failed)
        say_out_of_memory(display);
    else
        say(display, TONE_GOOD, "%s", _("Copied, if your terminal allows it."));
}

static int rows_for(const char *line, int width)
{
    return max_int(1, ((int)strcspn(line, "\n") + width - 1) / width);
}

/* The line is ASCII, and is cut at the edge, so that selecting it by hand adds nothing. */
static void draw_block(struct canvas *canvas, struct rect area, const char *title, const char *line)
{
    int room = area.width * area.height;
    int length = (int)strcspn(line, "\n");
    canvas_text(canvas, area.x, area.y, title, bold(GOLD));
    for (int i = 0; i < min_int(length, room); i++)
        canvas_put(canvas, area.x + i % area.width, area.y + 1 + i / area.width, (uint32_t)line[i],
                   plain(CHALK));
    if (length > room)
        canvas_put(canvas, area.x + area.width - 1, area.y + area.height, L'…', plain(CHALK));
}

void draw_copied_solve(struct canvas *canvas, const char *copied)
{
    const char *solution = strchr(copied, '\n') + 1;
    struct rect area = body_of(canvas);
    int width = min_int(MOST_NOTATION_WIDTH, area.width - 4);
    int room = area.height - 5;
    int first = min_int(rows_for(copied, width), room - 1);
    int second = min_int(rows_for(solution, width), room - first);
    struct rect box = rect_centred(area, width + 4, first + second + 5);
    draw_box(canvas, box, false, TONE_BRIGHT);
    canvas_add_hotspot(canvas, area, ACTION_BACK, -1);
    draw_block(canvas, (struct rect){box.x + 2, box.y + 1, width, first}, _("Scramble"), copied);
    draw_block(canvas, (struct rect){box.x + 2, box.y + 3 + first, width, second}, _("Solution"),
               solution);
}
