#include "ui/screens/game/decors/finale.h"

#include "ui/widgets/emblem.h"

enum {
    HEADING_ROWS = 2,
    TRACK_ROWS = 2,
    MOST_EMBLEM_ROWS = 30,
    LEAST_FIGURE_ROWS = 3,
    LARGE_FIGURE_ROWS = 5,
    GAP = 2
};

static int track_width(const struct finale *finale)
{
    return 3 * finale->stage_count - 2;
}

static void draw_track(struct canvas *canvas, struct rect row, const struct finale *finale)
{
    row = rect_centred(row, track_width(finale), 1);
    draw_meter(canvas, row, (3.0 * finale->stages_cleared - 2.5) / row.width, AMBER);
    for (int stage = 0; stage < finale->stages_cleared; stage++)
        canvas_put(canvas, row.x + 3 * stage, row.y, L'●', bold(GOLD));
    for (int stage = finale->stages_cleared; stage < finale->stage_count; stage++)
        canvas_put(canvas, row.x + 3 * stage, row.y, L'○', plain(QUIET));
}

/* The size of the large figure, with a free row beneath it. It is all zero if there is no room. */
static struct rect measure_figure(const struct canvas *canvas, struct rect area, int spare_rows,
                                  const char *figure)
{
    /* A console has no half blocks, and so only the large size. */
    bool is_large =
        area.height >= 6 * LARGE_FIGURE_ROWS || canvas->look.repertoire == REPERTOIRE_CONSOLE;
    area.height = min_int(spare_rows - 1, is_large ? LARGE_FIGURE_ROWS : LEAST_FIGURE_ROWS);
    struct rect place = canvas_figure_place(canvas, area, figure);
    if (!figure[0] || place.height < LEAST_FIGURE_ROWS)
        return (struct rect){0};
    return (struct rect){0, 0, place.width, place.height + 1};
}

static void draw_text(struct canvas *canvas, struct rect text, int figure_rows,
                      const struct finale *finale)
{
    const struct lines *lines = &finale->lines;
    for (int i = 0; i < lines->count; i++)
        draw_centred(canvas, text, i < HEADING_ROWS ? i : i + figure_rows, lines->items[i].text,
                     tone_pen(lines->items[i].tone));
    if (figure_rows > 0)
        canvas_figure(canvas,
                      (struct rect){text.x, text.y + HEADING_ROWS, text.width, figure_rows - 1},
                      finale->figure, CHALK);
    if (finale->stage_count > 0)
        draw_track(canvas, (struct rect){text.x, text.y + text.height - 1, text.width, 1}, finale);
}

/* The emblem stands beside the text or above it, wherever it can be larger. It leaves a margin for
 * what is strewn round them. */
static struct rect draw_with_emblem(struct canvas *canvas, struct rect area, struct rect *text,
                                    enum emblem emblem)
{
    int most = min_int(2 * area.height / 3, MOST_EMBLEM_ROWS);
    int beside = min_int(most, (area.width - text->width - 2 * GAP) / 2);
    int above = min_int(min_int(most, area.width / 2), area.height - text->height - 1);
    int rows = max_int(beside, above);
    if (emblem == EMBLEM_NONE || rows < LEAST_EMBLEM_ROWS)
        return *text;
    struct rect place = rect_centred(area, 2 * rows, rows);
    struct rect both;
    if (beside >= above) {
        both = rect_centred(area, place.width + GAP + text->width, max_int(rows, text->height));
        place.x = both.x;
        text->x = both.x + place.width + GAP;
    } else {
        both = rect_centred(area, max_int(place.width, text->width), rows + 1 + text->height);
        place.y = both.y;
        text->y = both.y + rows + 1;
    }
    draw_emblem(canvas, place, (struct shown_emblem){.emblem = emblem});
    return both;
}

struct rect draw_finale(struct canvas *canvas, struct rect area, const struct finale *finale)
{
    int width = max_int(lines_width(&finale->lines), track_width(finale));
    int rows = finale->lines.count + (finale->stage_count > 0 ? TRACK_ROWS : 0);
    if (width > area.width || rows > area.height) {
        draw_panel(canvas, area, &finale->lines);
        return area;
    }
    struct rect figure = measure_figure(canvas, area, area.height - rows, finale->figure);
    struct rect text = rect_centred(area, max_int(width, figure.width), rows + figure.height);
    struct rect all = draw_with_emblem(canvas, area, &text, finale->emblem);
    draw_text(canvas, text, figure.height, finale);
    return all;
}
