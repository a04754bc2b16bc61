#include "ui/widgets/form.h"

#include "base/numbers.h"

enum {
    VALUE_WIDTH = 15,
    ARROW_WIDTH = 3
};

void draw_form_row(struct canvas *canvas, struct rect area, int index, int selected,
                   const char *label, const char *value)
{
    struct rect row = {area.x, area.y + index, FORM_WIDTH, 1};
    struct rect field = {row.x + FORM_WIDTH - VALUE_WIDTH - ARROW_WIDTH, row.y, VALUE_WIDTH, 1};
    struct pen arrow = plain(index == selected ? SOOT : QUIET);
    draw_button(canvas, row, NULL, label, index == selected, index);
    draw_centred(canvas, field, 0, value, bold(index == selected ? SOOT : SKY));
    canvas_put(canvas, field.x - 2, row.y, L'◂', arrow);
    canvas_put(canvas, field.x + VALUE_WIDTH + 1, row.y, L'▸', arrow);
    canvas_add_hotspot(canvas, (struct rect){field.x - ARROW_WIDTH, row.y, ARROW_WIDTH, 1},
                       ACTION_LEFT, index);
    canvas_add_hotspot(canvas, (struct rect){field.x, row.y, VALUE_WIDTH + ARROW_WIDTH, 1},
                       ACTION_RIGHT, index);
}

int form_act(int *selected, int row_count, struct command command)
{
    enum action action = command.action;
    if (command.index >= 0)
        *selected = command.index;
    int down = (action == ACTION_DOWN || action == ACTION_NEXT) -
               (action == ACTION_UP || action == ACTION_PREVIOUS);
    *selected = wrap_int(*selected + down, row_count);
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}
