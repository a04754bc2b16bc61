#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

struct step {
    int rows, columns;
};

static const struct step still = {0, 0}, up = {-1, 0}, down = {1, 0}, left = {0, -1},
                         right = {0, 1};

static int length_of(const struct link_path *path)
{
    int length = 0;
    for (int i = 1; i < path->count; i++)
        length += abs(path->points[i].row - path->points[i - 1].row) +
                  abs(path->points[i].column - path->points[i - 1].column);
    return length;
}

static bool is_better(const struct link_path *path, const struct link_path *best)
{
    if (path->count != best->count)
        return best->count == 0 || path->count < best->count;
    if (length_of(path) != length_of(best))
        return length_of(path) < length_of(best);
    for (int i = 0; i < path->count; i++)
        if (!cell_equal(path->points[i], best->points[i]))
            return cell_number(path->points[i]) < cell_number(best->points[i]);
    return false;
}

static void walk(const struct link_board *board, struct link_path path, struct step step,
                 struct cell to, struct link_path *best)
{
    int row = path.points[path.count - 1].row + step.rows;
    int column = path.points[path.count - 1].column + step.columns;
    path.count++;
    for (; row >= 0 && row <= board->height + 1 && column >= 0 && column <= board->width + 1;
         row += step.rows, column += step.columns) {
        path.points[path.count - 1] = cell_at(row, column);
        if (row == to.row && column == to.column && is_better(&path, best))
            *best = path;
        if (board->kinds[row][column])
            return;
        if (path.count < 4) {
            walk(board, path, step.rows ? left : up, to, best);
            walk(board, path, step.rows ? right : down, to, best);
        }
    }
}

bool reference_path(const struct link_board *board, struct cell from, struct cell to,
                    struct link_path *best)
{
    const struct step steps[] = {up, down, left, right};
    *best = (struct link_path){0};
    for (int i = 0; i < 4; i++)
        walk(board, (struct link_path){{from}, 1}, steps[i], to, best);
    return best->count > 0;
}

/* A rule is the way that tiles go in each quarter of the board, and whether they stay in it. */
struct rule {
    struct step top_left, top_right, bottom_left, bottom_right;
    bool stays_in_half;
};

static struct rule rule_of(enum link_shift shift)
{
    const struct rule rules[SHIFT_COUNT] = {
        [SHIFT_NONE] = {still, still, still, still, false},
        [SHIFT_DOWN] = {down, down, down, down, false},
        [SHIFT_UP] = {up, up, up, up, false},
        [SHIFT_LEFT] = {left, left, left, left, false},
        [SHIFT_RIGHT] = {right, right, right, right, false},
        [SHIFT_APART_ROWS] = {up, up, down, down, true},
        [SHIFT_MIDDLE_ROW] = {down, down, up, up, true},
        [SHIFT_APART_COLUMNS] = {left, right, left, right, true},
        [SHIFT_MIDDLE_COLUMN] = {right, left, right, left, true},
        [SHIFT_SHEAR_ROWS] = {left, left, right, right, false},
        [SHIFT_SHEAR_COLUMNS] = {up, down, up, down, false},
    };
    return rules[shift];
}

static int quarter_of(const struct link_board *board, int row, int column)
{
    return 2 * (row > board->height / 2) + (column > board->width / 2);
}

static bool creep(struct link_board *board, const struct rule *rule, int row, int column)
{
    const struct step steps[] = {rule->top_left, rule->top_right, rule->bottom_left,
                                 rule->bottom_right};
    int quarter = quarter_of(board, row, column);
    int kind = board->kinds[row][column];
    int next_row = row + steps[quarter].rows;
    int next_column = column + steps[quarter].columns;
    if (!kind || next_row < 1 || next_row > board->height || next_column < 1 ||
        next_column > board->width || board->kinds[next_row][next_column] ||
        (rule->stays_in_half && quarter_of(board, next_row, next_column) != quarter))
        return false;
    link_lift(board, cell_at(row, column));
    link_put(board, cell_at(next_row, next_column), kind);
    return true;
}

static void settle(struct link_board *board, enum link_shift shift)
{
    struct rule rule = rule_of(shift);
    for (bool moved = true; moved;) {
        moved = false;
        for (int row = 1; row <= board->height; row++)
            for (int column = 1; column <= board->width; column++)
                moved |= creep(board, &rule, row, column);
    }
}

struct link_board reference_take(const struct link_board *board, struct link_pair pair,
                                 enum link_shift shift)
{
    struct link_board after = *board;
    link_lift(&after, pair.from);
    link_lift(&after, pair.to);
    if (shift == SHIFT_OUTWARD || shift == SHIFT_INWARD) {
        settle(&after, shift == SHIFT_OUTWARD ? SHIFT_APART_COLUMNS : SHIFT_MIDDLE_COLUMN);
        settle(&after, shift == SHIFT_OUTWARD ? SHIFT_APART_ROWS : SHIFT_MIDDLE_ROW);
    } else {
        settle(&after, shift);
    }
    return after;
}

bool reference_clears(const struct link_board *board, enum link_shift shift,
                      const struct link_plan *plan)
{
    struct link_board now = *board;
    for (int i = 0; i < plan->count; i++) {
        struct link_pair pair = plan->moves[i];
        struct link_path path;
        if (!link_has_tile(&now, pair.from) || !link_has_tile(&now, pair.to) ||
            link_kind_at(&now, pair.from) != link_kind_at(&now, pair.to) ||
            !reference_path(&now, pair.from, pair.to, &path))
            return false;
        now = reference_take(&now, pair, shift);
    }
    return now.tiles == 0;
}

static int blank_of(const struct slide_board *board)
{
    int blank = 0;
    while (board->tiles[blank])
        blank++;
    return blank;
}

bool reference_solves(const struct slide_board *board, const char *moves)
{
    struct slide_board now = *board;
    int blank = blank_of(board);
    for (; *moves; moves++) {
        int row = blank / now.width + (*moves == 'U') - (*moves == 'D');
        int column = blank % now.width + (*moves == 'L') - (*moves == 'R');
        if (!strchr("UDLR", *moves) || row < 0 || row >= now.height || column < 0 ||
            column >= now.width)
            return false;
        now.tiles[blank] = now.tiles[row * now.width + column];
        blank = row * now.width + column;
        now.tiles[blank] = 0;
    }
    for (int cell = 0; cell < slide_cells(&now) - 1; cell++)
        if (now.tiles[cell] != cell + 1)
            return false;
    return true;
}

bool reference_is_solvable(const struct slide_board *board)
{
    int inversions = 0;
    for (int i = 0; i < slide_cells(board); i++)
        for (int j = i + 1; j < slide_cells(board); j++)
            inversions += board->tiles[j] && board->tiles[i] > board->tiles[j];
    int rows_from_home = board->height - 1 - blank_of(board) / board->width;
    return (inversions + (board->width % 2 ? 0 : rows_from_home)) % 2 == 0;
}
