#include "ui/board/link_view.h"

#include "base/numbers.h"
#include "system/language.h"
#include "term/input.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum {
    FADE_MS = 390,
    FADE_BEFORE_SLIDE_MS = 250, /* shorter, since the player waits to see where the tiles go */
    SLIDE_MS = 150,
    REFUSAL_MS = 400,
    LABEL_LETTERS = 26
};

/* The easiest keys come first. */
static const char label_letters[LABEL_LETTERS + 1] = "asdfghjklwertuiopzxcvbnmyq";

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

bool link_view_act(struct link_view *view, struct display *display, const struct link_board *board,
                   struct command command, struct link_pair *pair)
{
    /* The player is acting on the real board, so it must be the one on screen. */
    if (view->slide.duration > 0)
        view->fade.duration = view->slide.duration = 0;
    view->labelling = command.action == ACTION_LABELS && !view->labelling && board->tiles > 0;
    view->typed = 0;
    if (command.action != ACTION_HOVER)
        view->uses_mouse = command.action == ACTION_CLICK;
    if (is_arrow(command.action))
        move_cursor(view, board, command.action);
    else if (command.action == ACTION_NEXT || command.action == ACTION_PREVIOUS)
        go_to_next_of_kind(view, board, command.action == ACTION_NEXT ? 1 : -1);
    else if (command.action == ACTION_FIRST || command.action == ACTION_LAST)
        view->cursor.column = (uint8_t)(command.action == ACTION_FIRST ? 1 : board->width);
    else if (command.action == ACTION_PAGE_UP || command.action == ACTION_PAGE_DOWN)
        view->cursor.row = (uint8_t)(command.action == ACTION_PAGE_UP ? 1 : board->height);
    else if (command.action == ACTION_CLICK)
        view->cursor = cell_at(command.index / LINK_COLUMNS, command.index % LINK_COLUMNS);
    return (command.action == ACTION_CLICK || command.action == ACTION_PICK) &&
           pick(view, display, board, pair);
}

void link_label(int index, int tile_count, char label[3])
{
    int length = 0;
    if (tile_count > LABEL_LETTERS)
        label[length++] = label_letters[index / LABEL_LETTERS];
    label[length++] = label_letters[index % LABEL_LETTERS];
    label[length] = '\0';
}

bool link_view_type(struct link_view *view, const struct link_board *board, uint32_t key)
{
    key += key >= 'A' && key <= 'Z' ? 'a' - 'A' : 0;
    if (!view->labelling || ((key < 'a' || key > 'z') && key != KEY_RUB_OUT))
        return false;
    char typed[3] = {view->typed};
    typed[view->typed != 0] = (char)key;
    view->typed = 0;
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++) {
        char label[3];
        link_label(i, count, label);
        if (strcmp(label, typed) == 0) {
            view->cursor = tiles[i];
            view->labelling = false;
        } else if (label[0] == typed[0] && !typed[1]) {
            view->typed = typed[0];
        }
    }
    return true;
}

void link_view_reset(struct link_view *view)
{
    *view = (struct link_view){.cursor = view->cursor, .uses_mouse = view->uses_mouse};
}

void link_view_animate(struct link_view *view, const struct display *display,
                       const struct link_board *before, struct link_pair pair,
                       enum link_shift shift, int limit)
{
    struct link_board after = *before;
    view->unshifted = *before;
    view->taken_kind = link_kind_at(before, pair.from);
    link_take(&view->unshifted, pair, SHIFT_NONE, NULL);
    link_find_path(before, pair.from, pair.to, &view->path);
    link_trail_start(&view->trail);
    link_take(&after, pair, shift, &view->trail);
    int fade = shift == SHIFT_NONE ? FADE_MS : FADE_BEFORE_SLIDE_MS;
    int whole = fade + (shift == SHIFT_NONE ? 0 : SLIDE_MS);
    limit = min_int(limit, whole);
    view->fade = motion_start(display, fade * limit / whole);
    view->slide = motion_start(display, limit - fade * limit / whole);
    view->slide.start += view->fade.duration;
}

int64_t link_view_rests_at(const struct link_view *view)
{
    return view->fade.duration ? view->slide.start + view->slide.duration : 0;
}
