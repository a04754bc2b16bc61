/* Rows of a label and a value that the arrows change. */
#ifndef UI_WIDGETS_FORM_H
#define UI_WIDGETS_FORM_H

#include "ui/widgets/widgets.h"

enum {
    FORM_WIDTH = 44
};

/* Draws row `index` of a form whose first row is at the top left of `area`. */
void draw_form_row(struct canvas *canvas, struct rect area, int index, int selected,
                   const char *label, const char *value);

/* Moves the selection. Returns -1 or 1 if the selected row's value should step, and else 0. */
int form_act(int *selected, int row_count, struct command command);

#endif
