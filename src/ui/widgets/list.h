/* A list that scrolls. The first click on a row selects it, and the next one opens it. */
#ifndef UI_WIDGETS_LIST_H
#define UI_WIDGETS_LIST_H

#include "term/input.h"
#include "ui/widgets/widgets.h"

struct list {
    int count, selected;
    int first, rows; /* as last drawn */
};

/* Scrolls the selection into view, and draws the scroll bar at the right of `area`. The rows to
 * draw are then `first` up to list_end. */
void list_lay_out(struct list *list, struct canvas *canvas, struct rect area);
int list_end(const struct list *list);

/* Paints a row's background, and returns the place for its text. */
struct rect list_draw_row(const struct list *list, struct canvas *canvas, struct rect area,
                          int index);
struct pen list_pen(const struct list *list, int index, enum tone tone);

/* True when the selected row is to be opened. */
bool list_act(struct list *list, struct command command);

/* True if the input was the wheel. */
bool list_scroll(struct list *list, struct input input);

#endif
