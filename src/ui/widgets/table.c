#include "ui/widgets/table.h"

#include "system/language.h"
#include "ui/widgets/buttons.h"

#include <assert.h>

enum {
    ROWS_A_NOTCH = 3
};

static int rows_in_view(const struct table *table)
{
    return max_int(1, table->area.height);
}

static void select_row(struct table *table, int index)
{
    int rows = rows_in_view(table);
    table->selected = clamp_int(index, 0, table->count - 1);
    table->first = clamp_int(table->first, table->selected - rows + 1, table->selected);
    table->first = clamp_int(table->first, 0, table->count - rows);
}

void table_place(struct table *table, struct rect area)
{
    table->area = area;
    select_row(table, table->selected);
}

static int row_wanted(const struct table *table, struct command command)
{
    switch (command.action) {
    case ACTION_CLICK:
        return command.index;
    case ACTION_FIRST:
        return 0;
    case ACTION_LAST:
        return table->count - 1;
    case ACTION_PAGE_UP:
        return table->selected - rows_in_view(table);
    case ACTION_PAGE_DOWN:
        return table->selected + rows_in_view(table);
    case ACTION_SCROLL_UP:
        return table->selected - ROWS_A_NOTCH;
    case ACTION_SCROLL_DOWN:
        return table->selected + ROWS_A_NOTCH;
    default:
        return table->selected + direction_of(command.action).down;
    }
}

bool table_act(struct table *table, struct command command)
{
    bool is_second_click = command.action == ACTION_CLICK && command.index == table->selected;
    select_row(table, row_wanted(table, command));
    return table->count > 0 && (command.action == ACTION_PICK || is_second_click);
}

int table_start_loading(struct table *table)
{
    select_row(table, table->selected);
    table->first_loaded = max_int(0, table->selected - TABLE_MOST_ROWS);
    return table->first_loaded;
}

int table_loaded_place(const struct table *table, int index)
{
    int place = index - table->first_loaded;
    return place >= 0 && place < table->loaded_count ? place : -1;
}

static void draw_row(struct canvas *canvas, struct rect row, const struct column *columns,
                     const struct lines *cells, bool is_selected)
{
    int x = row.x;
    for (int i = 0; i < cells->count; i++) {
        int width = columns[i].width ? columns[i].width - 1 : row.x + row.width - x;
        struct pen pen = is_selected ? plain(SOOT) : tone_pen(cells->items[i].tone);
        canvas_text_within(canvas, x, row.y, width, cells->items[i].text, pen);
        x += columns[i].width;
    }
}

void draw_cells(struct canvas *canvas, struct rect row, const struct column *columns,
                const struct lines *cells)
{
    draw_row(canvas, row, columns, cells, false);
}

static void draw_scroll_bar(struct canvas *canvas, const struct table *table)
{
    assert(table->count > 1);
    struct rect area = table->area;
    struct rect bar = {area.x + area.width - 1, area.y, 1, area.height};
    int thumb = (int)((int64_t)table->selected * (bar.height - 1) / (table->count - 1));
    canvas_fill(canvas, bar, L'│', plain(RULE));
    canvas_put(canvas, bar.x, bar.y + thumb, L'█', plain(QUIET));
    canvas_add_hotspot(canvas, (struct rect){bar.x, bar.y, 1, thumb}, ACTION_PAGE_UP, -1);
    canvas_add_hotspot(canvas, (struct rect){bar.x, bar.y + thumb, 1, bar.height - thumb},
                       ACTION_PAGE_DOWN, -1);
}

void draw_table(struct canvas *canvas, const struct table *table, const void *owner,
                void (*fill_row)(const void *owner, int index, struct lines *cells))
{
    struct rect area = table->area;
    struct rect text = {area.x + 2, area.y - 1, area.width - 5, 1};
    struct lines cells = {0};
    for (const struct column *column = table->columns; column->title; column++)
        lines_add(&cells, TONE_QUIET, "%s", _(column->title));
    draw_cells(canvas, text, table->columns, &cells);

    int end = min_int(table->count, table->first + rows_in_view(table));
    for (int i = table->first; i < end; i++) {
        text.y++;
        cells.count = 0;
        fill_row(owner, i, &cells);
        draw_button(canvas, (struct rect){area.x, text.y, area.width - 2, 1}, "", "",
                    i == table->selected, i);
        draw_row(canvas, text, table->columns, &cells, i == table->selected);
    }
    if (table->count > rows_in_view(table))
        draw_scroll_bar(canvas, table);
}
