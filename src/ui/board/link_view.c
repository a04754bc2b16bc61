#include "ui/board/link_view.h"

#include "base/numbers.h"
#include "system/language.h"
#include "term/input.h"
#include "ui/board/link_labels.h"
#include "ui/widgets/widgets.h"

enum {
    FADE_MS = 390,
    FADE_BEFORE_SLIDE_MS = 250, /* shorter, since the player waits to see where the tiles go */
    SLIDE_MS = 150,
    REFUSAL_MS = 400,
    QUICKEST_CLICK_MS = 50
};

void link_view_home(struct link_view *view, const struct link_board *board)
{
    struct cell tiles[LINK_MAX_TILES];
    view->cursor = link_list_tiles(board, tiles) > 0 ? tiles[0] : cell_at(1, 1);
}

static void move_cursor(struct link_view *view, const struct link_board *board, enum action arrow)
{
    int row = view->cursor.row + direction_of(arrow).down;
    int column = view->cursor.column + direction_of(arrow).across;
    view->cursor = cell_at(clamp_int(row, 1, board->height), clamp_int(column, 1, board->width));
}

/* With no pick it is the kind under the cursor; on an empty cell, any kind. */
static void go_to_next_of_kind(struct link_view *view, const struct link_board *board,
                               int direction)
{
    int kind = link_kind_at(board, view->pick.row ? view->pick : view->cursor);
    int cells = LINK_ROWS * LINK_COLUMNS;
    for (int step = 1; step < cells; step++) {
        int number = wrap_int(cell_number(view->cursor) + direction * step, cells);
        struct cell cell = cell_at(number / LINK_COLUMNS, number % LINK_COLUMNS);
        if (link_kind_at(board, cell) && (!kind || link_kind_at(board, cell) == kind) &&
            !cell_equal(cell, view->pick)) {
            view->cursor = cell;
            return;
        }
    }
}

static bool pick(struct link_view *view, struct display *display, const struct link_board *board,
                 struct link_pair *pair)
{
    if (!link_has_tile(board, view->cursor))
        return false;
    ring_bell(display);
    *pair = (struct link_pair){view->pick, view->cursor};
    view->pick = cell_equal(view->pick, view->cursor) ? cell_at(0, 0) : view->cursor;
    view->refused_until = 0;
    enum link_match match = link_judge(board, *pair);
    if (match == LINK_DIFFERENT_KINDS || match == LINK_NO_PATH) {
        view->refused = *pair;
        view->refused_until = display->now + REFUSAL_MS;
        say(display, TONE_BAD, "%s",
            match == LINK_NO_PATH ? _("No path with at most two corners joins them.")
                                  : _("Those are different kinds."));
    }
    return match == LINK_MATCHES;
}

/* Keys name cells of the real board, so it must be the one on screen. */
static void finish_slide(struct link_view *view)
{
    if (view->slide.duration > 0)
        view->fade.duration = view->slide.duration = 0;
}

bool link_view_is_clicked_ahead(const struct link_view *view, int64_t now)
{
    return now < view->fade.start + QUICKEST_CLICK_MS;
}

static bool click(struct link_view *view, struct display *display, const struct link_board *board,
                  struct command command, struct link_pair *pair)
{
    struct cell cell = cell_at(command.index / LINK_COLUMNS, command.index % LINK_COLUMNS);
    int kind = link_has_tile(board, cell) ? link_kind_at(board, cell) : 0;
    if (link_view_is_clicked_ahead(view, display->now))
        finish_slide(view);
    view->hides_cursor = true;
    if (command.action == ACTION_RIGHT_CLICK) {
        view->shown_kind = kind == view->shown_kind ? 0 : kind;
        return false;
    }
    view->shown_kind = 0;
    if (cell.row)
        view->cursor = cell;
    if (kind)
        return pick(view, display, board, pair);
    view->pick = cell_at(0, 0);
    return false;
}

bool link_view_act(struct link_view *view, struct display *display, const struct link_board *board,
                   struct command command, struct link_pair *pair)
{
    if (command.action == ACTION_HOVER)
        return false;
    view->typed_row = 0;
    if (command.action == ACTION_CLICK || command.action == ACTION_RIGHT_CLICK)
        return click(view, display, board, command, pair);
    finish_slide(view);
    view->shown_kind = 0;
    view->labelling |= command.action == ACTION_LABELS;
    view->hides_cursor = command.action == ACTION_LABELS;
    if (is_arrow(command.action))
        move_cursor(view, board, command.action);
    else if (command.action == ACTION_NEXT || command.action == ACTION_PREVIOUS)
        go_to_next_of_kind(view, board, command.action == ACTION_NEXT ? 1 : -1);
    else if (command.action == ACTION_FIRST || command.action == ACTION_LAST)
        view->cursor.column = (uint8_t)(command.action == ACTION_FIRST ? 1 : board->width);
    else if (command.action == ACTION_PAGE_UP || command.action == ACTION_PAGE_DOWN)
        view->cursor.row = (uint8_t)(command.action == ACTION_PAGE_UP ? 1 : board->height);
    else if (command.action == ACTION_PICK)
        return pick(view, display, board, pair);
    return false;
}

static bool is_digit(uint32_t key)
{
    return key >= '1' && key <= '9';
}

bool link_view_wants_key(const struct link_view *view, uint32_t key)
{
    int line = view->typed_row ? link_column_of_key(key) : link_row_of_key(key);
    return view->labelling &&
           (line || is_digit(key) || (key == KEY_RUB_OUT && (view->typed_row || view->pick.row)));
}

/* A refusal leaves the pick, so that the digits stay as they are. */
static bool pick_partner(struct link_view *view, struct display *display,
                         const struct link_board *board, int index, struct link_pair *pair)
{
    struct cell partners[LABELLED_PARTNERS];
    struct cell picked = view->pick;
    if (index >= link_list_partners(board, picked, partners))
        return false;
    view->cursor = partners[index];
    bool is_legal = pick(view, display, board, pair);
    view->pick = picked;
    return is_legal;
}

bool link_view_type(struct link_view *view, struct display *display, const struct link_board *board,
                    uint32_t key, struct link_pair *pair)
{
    struct cell cell = cell_at(view->typed_row, link_column_of_key(key));
    finish_slide(view);
    view->hides_cursor = true;
    view->shown_kind = 0;
    view->typed_row = cell.row ? 0 : link_row_of_key(key);
    /* The row stays typed, because the next key was meant as a column and not as a command. */
    if (view->typed_row > board->height)
        say_with_keys(display, TONE_BAD, _("There is no such row. {back} ends the labels."));
    if (is_digit(key))
        return pick_partner(view, display, board, (int)key - '1', pair);
    if (key == KEY_RUB_OUT && !cell.row)
        view->pick = cell_at(0, 0);
    if (!cell.row || !cell.column)
        return false;
    if (!link_has_tile(board, cell)) {
        say(display, TONE_BAD, "%s", _("No tile has that label."));
        return false;
    }
    view->cursor = cell;
    return pick(view, display, board, pair);
}

void link_view_reset(struct link_view *view)
{
    *view = (struct link_view){
        .cursor = view->cursor, .hides_cursor = view->hides_cursor, .labelling = view->labelling};
}

void link_view_animate(struct link_view *view, const struct display *display,
                       const struct link_board *before, struct link_pair pair,
                       enum link_shift shift, int limit)
{
    struct link_board after = *before;
    view->taken_kind = link_kind_at(before, pair.from);
    link_find_path(before, pair.from, pair.to, &view->path);
    link_trail_start(&view->trail);
    link_take(&after, pair, shift, &view->trail);
    int fade = shift == SHIFT_NONE ? FADE_MS : FADE_BEFORE_SLIDE_MS;
    int whole = shift == SHIFT_NONE ? fade : fade + SLIDE_MS;
    limit = min_int(limit, whole);
    view->fade = motion_start(display, fade * limit / whole);
    view->slide = motion_start(display, limit - fade * limit / whole);
    view->slide.start += view->fade.duration;
}

int64_t link_view_rests_at(const struct link_view *view)
{
    return view->fade.duration ? view->slide.start + view->slide.duration : 0;
}
