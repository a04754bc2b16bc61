#include "ui/screens/review/slide_report.h"

#include "core/slide/method.h"
#include "system/language.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

/* Where the columns of figures end. */
enum {
    FIRST_END = 19,
    SECOND_END = 27,
    THIRD_END = REPORT_WIDTH - 1,
    INDENT = 2
};

static void draw_heading(struct canvas *canvas, struct rect row, const char *title,
                         const char *first, const char *second, const char *third)
{
    canvas_text(canvas, row.x, row.y, title, bold(GOLD));
    draw_flush_right(canvas, row.x + FIRST_END, row.y, first, plain(QUIET));
    draw_flush_right(canvas, row.x + SECOND_END, row.y, second, plain(QUIET));
    draw_flush_right(canvas, row.x + THIRD_END, row.y, third, plain(QUIET));
}

static void draw_count(struct canvas *canvas, int end, int y, int64_t count, struct pen pen)
{
    char text[TIME_BYTES];
    draw_flush_right(canvas, end, y, text_format(text, sizeof text, "%lld", (long long)count), pen);
}

static void draw_split(struct canvas *canvas, struct rect row, const char *name,
                       const struct split *split, struct pen pen)
{
    char time[TIME_BYTES];
    canvas_text(canvas, row.x + INDENT, row.y, name, pen);
    draw_count(canvas, row.x + FIRST_END, row.y, split->moves, pen);
    draw_count(canvas, row.x + SECOND_END, row.y, split->method_moves, plain(SKY));
    draw_flush_right(canvas, row.x + THIRD_END, row.y, format_seconds(time, split->time), pen);
}

/* Heavy for the player's moves, and on to a mark at the method's. */
static void draw_bar(struct canvas *canvas, struct rect row, const struct split *split, int longest)
{
    int room = THIRD_END - INDENT - 1;
    int own = (int)((int64_t)room * split->moves / longest);
    int method = (int)((int64_t)room * split->method_moves / longest);
    int left = row.x + INDENT;
    canvas_fill(canvas, (struct rect){left, row.y, method, 1}, L'─', plain(RULE));
    for (int x = 0; x <= own; x++)
        canvas_put(canvas, left + x, row.y, L'━', plain(x > method ? ROSE : JADE));
    canvas_put(canvas, left + method, row.y, L'●', plain(SKY));
}

int split_rows(const struct splits *splits, bool with_bars)
{
    return 2 + splits->count * (with_bars ? 2 : 1);
}

void draw_splits(struct canvas *canvas, struct rect area, const struct splits *splits,
                 bool with_bars)
{
    char name[LINE_BYTES];
    int longest = 1;
    for (int i = 0; i < splits->count; i++)
        longest = max_int(longest, max_int(splits->items[i].moves, splits->items[i].method_moves));
    draw_heading(canvas, area, _("Row by row"), _("moves"), _("method"), _("time"));
    for (int i = 0; i < splits->count; i++) {
        area.y++;
        draw_split(canvas, area, name_split(name, &splits->items[i]), &splits->items[i],
                   plain(CHALK));
        if (with_bars) {
            area.y++;
            draw_bar(canvas, area, &splits->items[i], longest);
        }
    }
    area.y++;
    draw_split(canvas, area, _("In all"), &splits->whole, bold(CHALK));
}

/* The tiles that were due. */
static char *name_work(char buffer[LINE_BYTES], const struct slide_board *board)
{
    struct method_step step = method_step_due(board);
    if (step.action == METHOD_LAST_SQUARE)
        return text_format(buffer, LINE_BYTES, "%s", _("Last three"));
    if (step.partner)
        return text_format(buffer, LINE_BYTES, _("%d and %d"), step.tile, step.partner);
    return text_format(buffer, LINE_BYTES, _("Tile %d"), step.tile);
}

static struct pen draw_choice(struct canvas *canvas, struct rect row, const struct setback *setback,
                              int index, int selected)
{
    char name[LINE_BYTES];
    draw_button(canvas, (struct rect){row.x, row.y, REPORT_WIDTH, 1}, "",
                name_work(name, &setback->board), index == selected, FIRST_SETBACK_HOTSPOT + index);
    return plain(ink_on_button(CHALK, index == selected));
}

void draw_setbacks(struct canvas *canvas, struct rect area, const struct setbacks *setbacks,
                   int selected)
{
    char text[TIME_BYTES];
    int index = 0;
    draw_heading(canvas, area, _("Detours"), _("moves"), _("better"), _("cost"));
    for (int i = 0; i < setbacks->detours.count; i++, index++) {
        const struct setback *detour = &setbacks->detours.items[i];
        area.y++;
        struct pen pen = draw_choice(canvas, area, detour, index, selected);
        draw_count(canvas, area.x + FIRST_END, area.y, detour->moves, pen);
        draw_count(canvas, area.x + SECOND_END, area.y, detour->moves - detour->cost,
                   plain(ink_on_button(SKY, index == selected)));
        draw_flush_right(canvas, area.x + THIRD_END, area.y,
                         text_format(text, sizeof text, "+%d", (int)detour->cost),
                         plain(ink_on_button(ROSE, index == selected)));
    }
    if (setbacks->detours.count == 0) {
        area.y++;
        canvas_text(canvas, area.x + INDENT, area.y, _("None against the method."), plain(LEAF));
    }
    area.y += 2;
    draw_heading(canvas, area, _("Pauses"), "", _("before move"), _("time"));
    for (int i = 0; i < setbacks->pauses.count; i++, index++) {
        const struct setback *pause = &setbacks->pauses.items[i];
        area.y++;
        struct pen pen = draw_choice(canvas, area, pause, index, selected);
        draw_count(canvas, area.x + SECOND_END, area.y, pause->step + 1, pen);
        draw_flush_right(canvas, area.x + THIRD_END, area.y, format_seconds(text, pause->cost),
                         pen);
    }
    if (setbacks->pauses.count == 0)
        canvas_text(canvas, area.x + INDENT, area.y + 1, _("None of half a second or more."),
                    plain(LEAF));
}
