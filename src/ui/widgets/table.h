/* A table that scrolls. The first click on a row selects it, and the next one opens it. */
#ifndef UI_WIDGETS_TABLE_H
#define UI_WIDGETS_TABLE_H

#include "ui/widgets/widgets.h"

enum {
    /* Of a list that is too long to hold, only the rows round the selection are loaded: enough on
     * both sides for wherever a table of that height has scrolled to. */
    TABLE_MOST_ROWS = 60,
    TABLE_LOADED_ROWS = 2 * TABLE_MOST_ROWS
};

/* A list of columns ends with {0}. */
struct column {
    const char *title; /* marked with N_ */
    int width;         /* 0 for all that is left */
};

/* A screen sets the columns and the count, and places it. */
struct table {
    const struct column *columns;
    int count, selected;
    struct rect area; /* of the rows and the scroll bar; the titles stand above it */
    int first;        /* row in view */
    int first_loaded, loaded_count;
};

/* Also scrolls the selection into view. */
void table_place(struct table *table, struct rect area);
/* True when the selected row is to be opened. */
bool table_act(struct table *table, struct command command);

/* Returns the row from which the screen is to load. It then sets `loaded_count`. */
int table_start_loading(struct table *table);
/* Where a row lies among the loaded ones; -1 if there is none, or it has gone meanwhile. */
int table_loaded_place(const struct table *table, int index);

/* `fill_row` adds the cells of one row. It is asked only for those in view. */
void draw_table(struct canvas *canvas, const struct table *table, const void *owner,
                void (*fill_row)(const void *owner, int index, struct lines *cells));
/* A row that cannot be selected. */
void draw_cells(struct canvas *canvas, struct rect row, const struct column *columns,
                const struct lines *cells);

#endif
