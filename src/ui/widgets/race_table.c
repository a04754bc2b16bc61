#include "ui/widgets/race_table.h"

#include "system/language.h"

/* In a small window a long name takes two rows, so that the tiles of level 2 keep their edges. */
int race_table_width(const struct canvas *canvas)
{
    const int roomy_width = 100;
    return canvas->width < roomy_width ? RACE_TABLE_LEAST_WIDTH : NAME_WIDTH + 5;
}

char *format_racer_figure(char buffer[TIME_BYTES], const struct racer *racer)
{
    if (racer->won)
        return format_time(buffer, racer->clock, true);
    if (!racer->present)
        return text_format(buffer, TIME_BYTES, "%s", racer->gone ? _("gone") : _("away"));
    return text_format(buffer, TIME_BYTES, "%d%%", racer->percent);
}

/* Returns the row of its end. */
static int draw_name(struct canvas *canvas, struct rect place, const char *name, struct pen pen)
{
    char start[LINE_BYTES];
    const char *rest = name;
    for (const char *next = name; *next; rest = next) {
        utf8_next(&next);
        if (text_width(name) - text_width(next) > place.width)
            break;
    }
    if (!*rest || place.height == 1) {
        canvas_text_within(canvas, place.x, place.y, place.width, name, pen);
        return place.y;
    }
    canvas_text(canvas, place.x, place.y,
                text_format(start, sizeof start, "%.*s", (int)(rest - name), name), pen);
    canvas_text(canvas, place.x + 2, place.y + 1, rest, pen);
    return place.y + 1;
}

void draw_race_table(struct canvas *canvas, struct rect area, const struct room *room,
                     int64_t player)
{
    int count = 0;
    while (count < room->count && room->racers[count].in_round)
        count++;
    int rows = 3 * count <= area.height ? 3 : 2;
    area = rect_centred(area, area.width, rows * count);
    for (int i = 0; i < count; i++) {
        const struct racer *racer = &room->racers[i];
        bool is_own = racer->player == player;
        char text[LINE_BYTES];
        int y = area.y + rows * i;
        canvas_put(canvas, area.x, y, is_own ? L'▸' : ' ', bold(GOLD));
        y = draw_name(canvas, (struct rect){area.x + 1, y, area.width - 1, rows - 1},
                      text_format(text, sizeof text, "%d %s", i + 1, racer->name),
                      is_own ? bold(GOLD) : plain(CHALK));
        int figure = area.x + area.width - 1 - text_width(format_racer_figure(text, racer));
        canvas_text(canvas, figure, y + 1, text, plain(racer->won ? LEAF : QUIET));
        draw_meter(
            canvas,
            (struct rect){area.x + 1, y + 1, racer->won ? figure - area.x - 2 : area.width - 7, 1},
            racer->percent / 100.0,
            racer->won ? LEAF
            : is_own   ? GOLD
                       : SKY);
    }
}
