#include "ui/screens/game/decors/race_table.h"

#include "system/language.h"
#include "ui/board/miniature.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    ROWS_A_RACER = 3,
    ROOMY_WIDTH = 100,
};

struct widths {
    int least, most, margins;
};

/* The largest miniature for which all the others have room. It has no width if there is none. */
static struct rect fit_miniature(const struct display *display, const struct room *room, int count,
                                 int widest)
{
    int spare_rows = body_of(&display->canvas).height - ROWS_A_RACER * count;
    struct rect size = miniature_size(display, &room->rules, widest);
    for (; size.width > 0; size = miniature_size(display, &room->rules, size.width - 1))
        if ((count - 1) * size.height <= spare_rows)
            return size;
    return (struct rect){0};
}

/* In a small window a long name takes two rows, so that the tiles of level 2 keep their edges. */
struct race_table race_table_for(const struct display *display, const struct room *room)
{
    int window_width = display->canvas.width;
    struct widths widths = {RACE_TABLE_LEAST_WIDTH, RACE_TABLE_LEAST_WIDTH, 1};
    if (window_width >= ROOMY_WIDTH)
        widths = (struct widths){NAME_WIDTH + 5, window_width / 4, 2};
    struct race_table table = {0};
    while (table.count < room->count && room->racers[table.count].in_round)
        table.count++;
    if (table.count > 1)
        table.miniature = fit_miniature(display, room, table.count, widths.most - 1);
    table.width = max_int(widths.least, table.miniature.width + widths.margins);
    return table;
}

/* In a room the computer goes by a name that no person may take. */
char *format_racer_name(char buffer[LINE_BYTES], const struct room *room, const struct racer *racer)
{
    if (racer->type == RACER_COMPUTER && room->id)
        return text_format(buffer, LINE_BYTES, _("Computer %c"), (char)('A' - 1 - racer->player));
    if (racer->type == RACER_COMPUTER)
        return text_format(buffer, LINE_BYTES, "%s", strength_title(room->strength));
    if (racer->type == RACER_GHOST && racer->name[0])
        return text_format(buffer, LINE_BYTES, _("Ghost: %s"), racer->name);
    if (racer->type == RACER_GHOST)
        return text_format(buffer, LINE_BYTES, "%s", _("Your ghost"));
    return text_format(buffer, LINE_BYTES, "%s", text_or(racer->name, _("You")));
}

char *format_racer_figure(char buffer[TIME_BYTES], const struct racer *racer)
{
    if (racer->won)
        return format_time(buffer, racer->clock, true);
    if (!racer->present)
        return text_format(buffer, TIME_BYTES, "%s", racer->gone ? _("gone") : _("away"));
    return text_format(buffer, TIME_BYTES, "%d%%", racer->percent);
}

/* A name that is too long goes on in a second row, if there is one. Returns its last row. */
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

/* Returns the row of its meter. */
static int draw_racer(struct canvas *canvas, struct rect place, const struct race *race, int index)
{
    const struct racer *racer = &race->room.racers[index];
    bool is_own = racer->player == race->player;
    char name[LINE_BYTES];
    char text[LINE_BYTES];
    struct pen pen = draw_marker(canvas, place.x, place.y, is_own, plain(CHALK));
    text_format(text, sizeof text, "%d %s", index + 1, format_racer_name(name, &race->room, racer));
    int y = 1 + draw_name(canvas,
                          (struct rect){place.x + 1, place.y, place.width - 1, place.height - 1},
                          text, pen);
    int figure = place.x + place.width - 1 - text_width(format_racer_figure(text, racer));
    if (racer->won) {
        canvas_text(canvas, figure, y, text, plain(LEAF));
        draw_meter(canvas, (struct rect){place.x + 1, y, figure - place.x - 2, 1}, 1, LEAF);
    } else {
        canvas_text(canvas, figure, y, text, plain(QUIET));
        draw_meter(canvas, (struct rect){place.x + 1, y, place.width - 7, 1},
                   racer->percent / 100.0, is_own ? GOLD : SKY);
    }
    return y;
}

void draw_race_table(struct display *display, struct rect area, const struct race *race)
{
    struct race_table table = race_table_for(display, &race->room);
    struct rect miniature = table.miniature;
    int rows = ROWS_A_RACER;
    if (rows * table.count > area.height)
        rows--;
    area =
        rect_centred(area, area.width, rows * table.count + miniature.height * (table.count - 1));
    area.height = rows;
    for (int i = 0; i < table.count; i++, area.y += rows) {
        int64_t player = race->room.racers[i].player;
        const struct opponent *opponent = opponents_find(&race->opponents, player);
        miniature.x = area.x + 1;
        miniature.y = draw_racer(&display->canvas, area, race, i) + 1;
        if (opponent && miniature.width > 0)
            draw_miniature(display, miniature, &opponent->game);
        if (player != race->player)
            area.y += miniature.height;
    }
}
