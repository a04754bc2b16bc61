#include "ui/widgets/buttons.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum {
    VALUE_WIDTH = 15,
    ARROW_WIDTH = 3
};

static void copy_text(char *buffer, size_t size, const char *text)
{
    text_format(buffer, size, "%s", text_or(text, ""));
}

void buttons_add(struct buttons *buttons, struct button button)
{
    assert(buttons->count < MOST_BUTTONS);
    struct button_row *row = &buttons->rows[buttons->count++];
    *row =
        (struct button_row){.id = button.id, .y = buttons->height + button.gap, .key = button.key};
    buttons->height = row->y + 1;
    if (button.key != ACTION_NONE)
        key_name(row->tag, button.key);
    else
        copy_text(row->tag, sizeof row->tag, button.tag);
    copy_text(row->label, sizeof row->label, button.label);
    copy_text(row->value, sizeof row->value, button.value);
    copy_text(row->note, sizeof row->note, button.note);
}

void draw_button(struct canvas *canvas, struct rect rect, const char *tag, const char *label,
                 bool is_selected, int id)
{
    int x = rect.x + 2;
    canvas_fill(canvas, rect, ' ', pen_if_selected(is_selected, paper(NIGHT)));
    if (is_selected)
        canvas_put(canvas, rect.x, rect.y, L'▸', plain(SOOT));
    if (tag[0])
        x += canvas_text(canvas, x, rect.y, tag, bold(ink_on_button(GOLD, is_selected))) + 1;
    canvas_text_within(canvas, x, rect.y, rect.x + rect.width - x, label,
                       plain(ink_on_button(CHALK, is_selected)));
    canvas_add_hotspot(canvas, rect, ACTION_CLICK, id);
}

void draw_card_frame(struct canvas *canvas, struct rect card, bool is_selected)
{
    draw_frame(canvas, card, is_selected, plain(is_selected ? GOLD : RULE));
}

struct pen draw_marker(struct canvas *canvas, int x, int y, bool is_marked, struct pen otherwise)
{
    canvas_put(canvas, x, y, is_marked ? L'▸' : ' ', bold(GOLD));
    return is_marked ? bold(GOLD) : otherwise;
}

static void draw_value(struct canvas *canvas, struct rect rect, const struct button_row *row,
                       bool is_selected)
{
    struct rect field = {rect.x + rect.width - VALUE_WIDTH - ARROW_WIDTH, rect.y, VALUE_WIDTH, 1};
    struct pen arrow = plain(ink_on_button(QUIET, is_selected));
    draw_centred(canvas, field, 0, row->value, bold(ink_on_button(SKY, is_selected)));
    canvas_put(canvas, field.x - 2, rect.y, L'◂', arrow);
    canvas_put(canvas, field.x + VALUE_WIDTH + 1, rect.y, L'▸', arrow);
    canvas_add_hotspot(canvas, (struct rect){field.x - ARROW_WIDTH, rect.y, ARROW_WIDTH, 1},
                       ACTION_LEFT, row->id);
    canvas_add_hotspot(canvas, (struct rect){field.x, rect.y, VALUE_WIDTH + ARROW_WIDTH, 1},
                       ACTION_RIGHT, row->id);
}

void draw_buttons(struct canvas *canvas, struct rect area, const struct buttons *buttons,
                  int selected)
{
    for (int i = 0; i < buttons->count; i++) {
        const struct button_row *row = &buttons->rows[i];
        struct rect rect = {area.x, area.y + row->y, area.width, 1};
        bool is_selected = row->id == selected;
        draw_button(canvas, rect, row->tag, row->label, is_selected, row->id);
        if (row->value[0])
            draw_value(canvas, rect, row, is_selected);
        draw_flush_right(canvas, rect.x + rect.width - 1, rect.y, row->note,
                         plain(ink_on_button(QUIET, is_selected)));
    }
}

/* The first if no button has that id. */
static int find_row(const struct buttons *buttons, int id)
{
    for (int i = 0; i < buttons->count; i++)
        if (buttons->rows[i].id == id)
            return i;
    return 0;
}

struct choice buttons_act(const struct buttons *buttons, int *selected, struct command command)
{
    enum action action = command.action;
    assert(buttons->count > 0 && action != ACTION_NONE);
    for (int i = 0; i < buttons->count; i++) {
        if (buttons->rows[i].key == action) {
            *selected = buttons->rows[i].id;
            return (struct choice){.is_chosen = true};
        }
    }
    if (command.index >= 0)
        *selected = command.index;
    int index = find_row(buttons, *selected) + direction_of(action).down + tab_step(action);
    const struct button_row *row = &buttons->rows[wrap_int(index, buttons->count)];
    *selected = row->id;
    if (row->value[0])
        return (struct choice){action == ACTION_PICK, direction_of(action).across};
    return (struct choice){.is_chosen = action == ACTION_PICK || action == ACTION_CLICK};
}

/* How far `to` is from `from` in the arrow's direction, or INT_MAX if it is not that way. Sideways
 * it has to be level. Up and down, the nearest row wins, and then the smallest detour. */
static int distance_towards(struct rect from, struct rect to, enum action arrow)
{
    const int gaps[] = {[ACTION_UP] = from.y - to.y - to.height,
                        [ACTION_DOWN] = to.y - from.y - from.height,
                        [ACTION_LEFT] = from.x - to.x - to.width,
                        [ACTION_RIGHT] = to.x - from.x - from.width};
    bool is_level = gaps[ACTION_UP] < 0 && gaps[ACTION_DOWN] < 0;
    if (gaps[arrow] < 0)
        return INT_MAX;
    if (direction_of(arrow).across != 0)
        return is_level ? gaps[arrow] : INT_MAX;
    return 100 * gaps[arrow] + abs(2 * to.x + to.width - 2 * from.x - from.width);
}

static const struct hotspot *find_hotspot(const struct canvas *canvas, int id)
{
    for (int i = 0; i < canvas->hotspot_count; i++)
        if (canvas->hotspots[i].action == ACTION_CLICK && canvas->hotspots[i].index == id)
            return &canvas->hotspots[i];
    return NULL;
}

int neighbour_of(const struct canvas *canvas, int id, enum action arrow)
{
    const struct hotspot *from = find_hotspot(canvas, id);
    int least = INT_MAX;
    assert(is_arrow(arrow));
    for (int i = 0; from && i < canvas->hotspot_count; i++) {
        const struct hotspot *to = &canvas->hotspots[i];
        int distance = distance_towards(from->rect, to->rect, arrow);
        if (to->action == ACTION_CLICK && distance < least) {
            least = distance;
            id = to->index;
        }
    }
    return id;
}
