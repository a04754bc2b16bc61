#include "ui/widgets/buttons.h"

#include "base/numbers.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum {
    VALUE_WIDTH = 15,
    ARROW_WIDTH = 3
};

static void copy_text(char *buffer, size_t size, const char *text)
{
    text_format(buffer, size, "%s", text ? text : "");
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
    canvas_fill(canvas, rect, ' ', is_selected ? filled(SOOT, GOLD) : paper(NIGHT));
    if (is_selected)
        canvas_put(canvas, rect.x, rect.y, L'▸', plain(SOOT));
    if (tag[0])
        x += canvas_text(canvas, x, rect.y, tag, bold(ink_on_button(GOLD, is_selected))) + 1;
    canvas_text_within(canvas, x, rect.y, rect.x + rect.width - x, label,
                       plain(ink_on_button(CHALK, is_selected)));
    canvas_add_hotspot(canvas, rect, ACTION_CLICK, id);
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

/* -1 if no button has that id. */
static int find_row(const struct buttons *buttons, int id)
{
    for (int i = 0; i < buttons->count; i++)
        if (buttons->rows[i].id == id)
            return i;
    return -1;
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
    int index = max_int(0, find_row(buttons, command.index >= 0 ? command.index : *selected));
    if (action == ACTION_DOWN || action == ACTION_NEXT)
        index = wrap_int(index + 1, buttons->count);
    else if (action == ACTION_UP || action == ACTION_PREVIOUS)
        index = wrap_int(index - 1, buttons->count);
    const struct button_row *row = &buttons->rows[index];
    *selected = row->id;
    if (row->value[0])
        return (struct choice){action == ACTION_PICK, direction_of(action).across};
    return (struct choice){.is_chosen = action == ACTION_PICK || action == ACTION_CLICK};
}

/* How far `to` is from `from` in the arrow's direction, with a detour counting for more; INT_MAX if
 * it is not that way. */
static int distance_towards(struct rect from, struct rect to, enum action arrow)
{
    int above = from.y - to.y - to.height;
    int below = to.y - from.y - from.height;
    if (arrow == ACTION_UP || arrow == ACTION_DOWN) {
        int gap = arrow == ACTION_DOWN ? below : above;
        int detour = abs(2 * to.x + to.width - 2 * from.x - from.width);
        return gap < 0 ? INT_MAX : 100 * gap + detour;
    }
    int gap = arrow == ACTION_RIGHT ? to.x - from.x - from.width : from.x - to.x - to.width;
    bool is_level = above < 0 && below < 0;
    return gap >= 0 && is_level ? gap : INT_MAX;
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
