#include "ui/screens/game/decors/finale.h"

#include "base/array.h"

enum {
    HEADING_ROWS = 2,
    TRACK_ROWS = 2,
    MARGIN = 3 /* columns at each side, the frame's among them */
};

/* A scale of 0 leaves that part out. */
struct arrangement {
    int emblem_scale, figure_scale;
    bool is_stacked; /* the emblem is above the text, and not beside it */
    int percent;     /* of the area's width and height, at most */
};

/* The first that fits is taken. The large ones leave room for what is round the card. */
static const struct arrangement arrangements[] = {
    {3, 3, false, 50},  {2, 2, false, 70},  {3, 2, true, 100},  {2, 2, true, 100},
    {1, 1, false, 100}, {1, 1, true, 100},  {2, 2, false, 100}, {2, 0, false, 100},
    {1, 0, true, 100},  {0, 1, false, 100}, {0, 2, false, 100},
};

struct card {
    struct arrangement arrangement;
    struct rect box, emblem, text;
};

/* With the row that is left free beneath it. */
static int figure_rows(const struct finale *finale, int scale)
{
    if (scale == 0 || !finale->figure[0])
        return 0;
    return figure_size(finale->figure, scale).height + 1;
}

static int track_width(const struct finale *finale)
{
    return 3 * finale->stage_count - 2;
}

static struct card arrange(struct rect area, const struct finale *finale, struct arrangement way)
{
    struct rect emblem = {0, 0, EMBLEM_WIDTH * way.emblem_scale, EMBLEM_HEIGHT * way.emblem_scale};
    struct rect text = {0, 0, max_int(lines_width(&finale->lines), track_width(finale)),
                        finale->lines.count + figure_rows(finale, way.figure_scale)};
    text.width = max_int(text.width, figure_size(finale->figure, way.figure_scale).width);
    if (finale->stage_count > 0)
        text.height += TRACK_ROWS;
    struct extent both = {emblem.width + MARGIN * way.emblem_scale + text.width,
                          max_int(emblem.height, text.height)};
    if (way.is_stacked)
        both = (struct extent){max_int(emblem.width, text.width), emblem.height + 1 + text.height};

    int padding =
        clamp_int((area.height - both.height - 2) / 2, 0, max_int(1, way.emblem_scale - 1));
    int margin = MARGIN * max_int(1, padding);
    struct rect box = rect_centred(area, both.width + 2 * margin, both.height + 2 + 2 * padding);
    struct rect inside = rect_centred(box, both.width, both.height);
    emblem = rect_centred(inside, emblem.width, emblem.height);
    text = rect_centred(inside, text.width, text.height);
    if (way.is_stacked) {
        emblem.y = inside.y;
        text.y = inside.y + inside.height - text.height;
    } else {
        emblem.x = inside.x;
        text.x = inside.x + inside.width - text.width;
    }
    return (struct card){way, box, emblem, text};
}

/* False if there is room only for the lines. */
static bool lay_out(const struct canvas *canvas, struct rect area, const struct finale *finale,
                    struct card *card)
{
    for (int i = 0; i < COUNT_OF(arrangements); i++) {
        struct arrangement way = arrangements[i];
        bool needs_halves = way.emblem_scale % 2 || way.figure_scale % 2;
        bool is_narrow = area.width < 3 * area.height;
        if ((needs_halves && !look_has_half_blocks(canvas->look)) || (way.is_stacked && !is_narrow))
            continue;
        *card = arrange(area, finale, way);
        if (100 * card->box.width <= way.percent * area.width &&
            100 * card->box.height <= way.percent * area.height)
            return true;
    }
    return false;
}

struct rect finale_place(const struct canvas *canvas, struct rect area, const struct finale *finale)
{
    struct card card;
    if (!lay_out(canvas, area, finale, &card))
        return area;
    return card.box;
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

static void draw_text(struct canvas *canvas, const struct card *card, const struct finale *finale)
{
    const struct lines *lines = &finale->lines;
    struct rect text = card->text;
    int scale = card->arrangement.figure_scale;
    int rows = figure_rows(finale, scale);
    for (int i = 0; i < lines->count; i++)
        draw_centred(canvas, text, i < HEADING_ROWS ? i : i + rows, lines->items[i].text,
                     tone_pen(lines->items[i].tone));
    struct rect row = {text.x, text.y + HEADING_ROWS, text.width, 1};
    if (rows > 0)
        draw_figure(canvas, rect_centred(row, figure_size(finale->figure, scale).width, 1), scale,
                    finale->figure);
    row.y = text.y + text.height - 1;
    if (finale->stage_count > 0)
        draw_track(canvas, row, finale);
}

void draw_finale(struct canvas *canvas, struct rect area, const struct finale *finale)
{
    struct card card;
    if (!lay_out(canvas, area, finale, &card)) {
        draw_panel(canvas, area, &finale->lines);
        return;
    }
    draw_box(canvas, card.box, true, finale->lines.items[0].tone);
    if (card.arrangement.emblem_scale > 0)
        draw_emblem(canvas, card.emblem, card.arrangement.emblem_scale, finale->emblem);
    draw_text(canvas, &card, finale);
}
