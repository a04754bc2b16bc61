#include "ui/widgets/list.h"

#include "base/numbers.h"

enum {
    ROWS_A_NOTCH = 3
};

static void move_selection(struct list *list, int rows)
{
    list->selected = clamp_int(list->selected + rows, 0, list->count - 1);
}

void list_lay_out(struct list *list, struct canvas *canvas, struct rect area)
{
    move_selection(list, 0);
    list->rows = max_int(1, area.height);
    list->first = clamp_int(list->first, list->selected - list->rows + 1, list->selected);
    list->first = clamp_int(list->first, 0, list->count - list->rows);
    if (list->count <= list->rows)
        return;
    struct rect bar = {area.x + area.width - 1, area.y, 1, area.height};
    int thumb = (int)((int64_t)list->selected * (bar.height - 1) / (list->count - 1));
    canvas_fill(canvas, bar, L'│', plain(RULE));
    canvas_put(canvas, bar.x, bar.y + thumb, L'█', plain(QUIET));
    canvas_add_hotspot(canvas, (struct rect){bar.x, bar.y, 1, thumb}, ACTION_PAGE_UP, -1);
    canvas_add_hotspot(canvas, (struct rect){bar.x, bar.y + thumb, 1, bar.height - thumb},
                       ACTION_PAGE_DOWN, -1);
}

int list_end(const struct list *list)
{
    return min_int(list->count, list->first + list->rows);
}

struct rect list_draw_row(const struct list *list, struct canvas *canvas, struct rect area,
                          int index)
{
    struct rect row = {area.x, area.y + index - list->first, area.width - 2, 1};
    draw_button(canvas, row, NULL, "", index == list->selected, index);
    return (struct rect){row.x + 2, row.y, row.width - 3, 1};
}

struct pen list_pen(const struct list *list, int index, enum tone tone)
{
    return index == list->selected ? plain(SOOT) : tone_pen(tone);
}

bool list_act(struct list *list, struct command command)
{
    enum action action = command.action;
    bool opens =
        action == ACTION_PICK || (action == ACTION_CLICK && command.index == list->selected);
    if (action == ACTION_CLICK)
        list->selected = command.index;
    move_selection(list,
                   (action == ACTION_DOWN) - (action == ACTION_UP) +
                       list->rows * ((action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP)) +
                       list->count * ((action == ACTION_LAST) - (action == ACTION_FIRST)));
    return opens && list->count > 0;
}

bool list_scroll(struct list *list, struct input input)
{
    if (input.type == INPUT_WHEEL)
        move_selection(list, input.key == KEY_ARROW_DOWN ? ROWS_A_NOTCH : -ROWS_A_NOTCH);
    return input.type == INPUT_WHEEL;
}
