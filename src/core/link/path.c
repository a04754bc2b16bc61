#include "core/link/path.h"

#include "base/numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* A reach is where a line can run from a cell without turning: the cell and the empty ones beside
 * it. */
struct reach {
    uint32_t columns, rows;
    struct cell cell;
};

static inline uint32_t free_run(uint32_t taken, int position, int length)
{
    /* The bits move up by one, to make room for a wall beyond each end of the ring. */
    uint64_t walls = (uint64_t)taken << 1 | 1 | (uint64_t)1 << (length + 3);
    uint64_t self = (uint64_t)2 << position;
    uint64_t above = walls & ~(2 * self - 1);
    uint64_t wall_above = above & -above;
    uint64_t past_wall_below = (uint64_t)2 << highest_bit(walls & (self - 1));
    return (uint32_t)((wall_above - past_wall_below) >> 1);
}

static inline struct reach reach_of(const struct link_board *board, struct cell cell)
{
    return (struct reach){free_run(board->row_bits[cell.row], cell.column, board->width),
                          free_run(board->column_bits[cell.column], cell.row, board->height), cell};
}

static inline uint32_t strictly_between(int a, int b)
{
    return (((1U << a) - 1) ^ ((1U << b) - 1)) & ~(1U << a | 1U << b);
}

/* Whether any of the candidate lines is empty between two places along it. */
static inline bool any_line_clear(const uint32_t *lines, uint32_t candidates, int from, int to)
{
    for (; candidates; candidates &= candidates - 1)
        if (!(lines[lowest_bit(candidates)] & strictly_between(from, to)))
            return true;
    return false;
}

/* Every link is a middle run, in a row or column that both ends reach, and two optional legs. */
static inline bool reaches_join(const struct link_board *board, const struct reach *a,
                                const struct reach *b)
{
    return any_line_clear(board->column_bits, a->columns & b->columns, a->cell.row, b->cell.row) ||
           any_line_clear(board->row_bits, a->rows & b->rows, a->cell.column, b->cell.column);
}

bool link_joins(const struct link_board *board, struct cell from, struct cell to)
{
    struct reach a = reach_of(board, from);
    struct reach b = reach_of(board, to);
    return reaches_join(board, &a, &b);
}

enum link_match link_judge(const struct link_board *board, struct link_pair pair)
{
    if (!link_has_tile(board, pair.from) || !link_has_tile(board, pair.to) ||
        cell_equal(pair.from, pair.to))
        return LINK_NOT_TWO_TILES;
    if (link_kind_at(board, pair.from) != link_kind_at(board, pair.to))
        return LINK_DIFFERENT_KINDS;
    return link_joins(board, pair.from, pair.to) ? LINK_MATCHES : LINK_NO_PATH;
}

/* Lower is better. */
static long path_rank(const struct link_path *path)
{
    if (path->count == 0)
        return LONG_MAX;
    long rank = path->count * 256L;
    for (int i = 1; i < path->count; i++)
        rank += abs(path->points[i].row - path->points[i - 1].row) +
                abs(path->points[i].column - path->points[i - 1].column);
    return rank * LINK_ROWS * LINK_COLUMNS + cell_number(path->points[1]);
}

static void keep_if_better(struct link_path *best, const struct cell route[4])
{
    struct link_path path = {{route[0]}, 1};
    for (int i = 1; i < 4; i++)
        if (!cell_equal(route[i], route[i - 1]))
            path.points[path.count++] = route[i];
    bool straight = route[0].row == route[3].row || route[0].column == route[3].column;
    if (path.count == 3 && straight)
        path = (struct link_path){{route[0], route[3]}, 2};
    if (path_rank(&path) < path_rank(best))
        *best = path;
}

bool link_find_path(const struct link_board *board, struct cell from, struct cell to,
                    struct link_path *path)
{
    *path = (struct link_path){0};
    if (cell_equal(from, to))
        return false;
    struct reach a = reach_of(board, from);
    struct reach b = reach_of(board, to);
    for (uint32_t columns = a.columns & b.columns; columns; columns &= columns - 1) {
        int column = lowest_bit(columns);
        struct cell route[] = {from, cell_at(from.row, column), cell_at(to.row, column), to};
        if (!(board->column_bits[column] & strictly_between(from.row, to.row)))
            keep_if_better(path, route);
    }
    for (uint32_t rows = a.rows & b.rows; rows; rows &= rows - 1) {
        int row = lowest_bit(rows);
        struct cell route[] = {from, cell_at(row, from.column), cell_at(row, to.column), to};
        if (!(board->row_bits[row] & strictly_between(from.column, to.column)))
            keep_if_better(path, route);
    }
    return path->count > 0;
}

struct pair_list {
    struct link_pair *pairs;
    int room, count;
};

static inline void add_pair(struct pair_list *list, struct cell from, struct cell to)
{
    if (list->count < list->room)
        list->pairs[list->count] = (struct link_pair){from, to};
    list->count++;
}

#ifdef __SSE2__
static inline uint32_t equal_sixteen(const uint8_t *a, const uint8_t *b)
{
    return (uint32_t)_mm_movemask_epi8(
        _mm_cmpeq_epi8(_mm_loadu_si128((const __m128i *)a), _mm_loadu_si128((const __m128i *)b)));
}
#else
static inline uint32_t equal_sixteen(const uint8_t *a, const uint8_t *b)
{
    const uint64_t high_bits = 0x8080808080808080U;
    uint32_t equal = 0;
    for (int column = 0; column < 16; column += 8) {
        uint64_t cells_a;
        uint64_t cells_b;
        memcpy(&cells_a, a + column, sizeof cells_a);
        memcpy(&cells_b, b + column, sizeof cells_b);
        /* Kinds are below 128, so a byte keeps its high bit only where the difference is 0. */
        uint64_t same = (high_bits - (cells_a ^ cells_b)) & high_bits;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        same = __builtin_bswap64(same);
#endif
        equal |= (uint32_t)(same * 0x0002040810204081U >> 56) << column;
    }
    return equal;
}
#endif

/* Returns those of the `wanted` columns in which two rows of cells agree. */
static inline uint32_t equal_columns(const uint8_t *a, const uint8_t *b, uint32_t wanted)
{
    _Static_assert(LINK_COLUMNS == 32, "a row is compared in two halves");
    return (equal_sixteen(a, b) | equal_sixteen(a + 16, b + 16) << 16) & wanted;
}

/* An enclosed tile can only match a neighbour. */
static void list_enclosed_pairs(const struct link_board *board, struct pair_list *list)
{
    uint32_t enclosed_above = 0;
    for (int row = 1; row <= board->height; row++) {
        const uint8_t *kinds = board->kinds[row];
        uint32_t enclosed = link_enclosed_in_row(board, row);
        for (uint32_t bits = equal_columns(kinds, kinds + 1, enclosed | enclosed >> 1); bits;
             bits &= bits - 1)
            add_pair(list, cell_at(row, lowest_bit(bits)), cell_at(row, lowest_bit(bits) + 1));
        for (uint32_t bits = equal_columns(kinds, board->kinds[row - 1], enclosed | enclosed_above);
             bits; bits &= bits - 1)
            add_pair(list, cell_at(row - 1, lowest_bit(bits)), cell_at(row, lowest_bit(bits)));
        enclosed_above = enclosed;
    }
}

/* The empty cells of a line from bit `start` on. It may run past the ring, which is harmless: of
 * the lines out there the ring is tried first, and is always clear. */
static inline uint32_t run_from(uint32_t taken, uint32_t start)
{
    uint32_t ahead = taken & -start;
    return (ahead & -ahead) - start;
}

/* The tiles that are not enclosed, in reading order from 1, chained by kind. Entry 0 reaches
 * nowhere, and ends every chain. */
struct exposed_tiles {
    int count;
    struct reach reaches[LINK_MAX_TILES + 1];
    uint16_t previous[LINK_MAX_TILES + 1];
};

/* In reading order, the run after one exposed tile is the run before the next. */
static void find_exposed(const struct link_board *board, struct exposed_tiles *exposed)
{
    uint16_t latest[LINK_LETTERS + 1] = {0};
    uint32_t runs_above[LINK_COLUMNS];
    uint16_t count = 0;
    exposed->reaches[0] = (struct reach){0};
    exposed->previous[0] = 0;
    for (int column = 0; column < LINK_COLUMNS; column++)
        runs_above[column] = (board->column_bits[column] - 1) & ~board->column_bits[column];
    for (int row = 1; row <= board->height; row++) {
        uint32_t taken = board->row_bits[row];
        uint32_t run_left = (taken - 1) & ~taken;
        for (uint32_t bits = taken & ~link_enclosed_in_row(board, row); bits; bits &= bits - 1) {
            int column = lowest_bit(bits);
            int kind = board->kinds[row][column];
            uint32_t self = bits & -bits;
            uint32_t run_right = run_from(taken, 2 * self);
            uint32_t run_below = run_from(board->column_bits[column], 2U << row);
            exposed->reaches[++count] =
                (struct reach){run_left | self | run_right,
                               runs_above[column] | 1U << row | run_below, cell_at(row, column)};
            exposed->previous[count] = latest[kind];
            latest[kind] = count;
            run_left = run_right;
            runs_above[column] = run_below;
        }
    }
    exposed->count = count;
}

/* Tries each tile with the one before it in its chain, then with the one before that, and so on.
 * Whether two tiles share a line cannot be predicted, so those that do are sifted out without a
 * branch. */
static void list_exposed_pairs(const struct link_board *board, struct pair_list *list)
{
    struct exposed_tiles exposed;
    struct {
        uint16_t earlier, later;
    } trials[LINK_MAX_TILES], hopefuls[LINK_MAX_TILES];
    const struct reach *reaches = exposed.reaches;
    find_exposed(board, &exposed);
    int trial_count = 0;
    for (int tile = 1; tile <= exposed.count; tile++) {
        trials[trial_count].earlier = exposed.previous[tile];
        trials[trial_count].later = (uint16_t)tile;
        trial_count += exposed.previous[tile] != 0;
    }
    while (trial_count > 0) {
        int hopeful_count = 0;
        int next_count = 0;
        for (int i = 0; i < trial_count; i++) {
            const struct reach *a = &reaches[trials[i].earlier];
            const struct reach *b = &reaches[trials[i].later];
            uint16_t next = exposed.previous[trials[i].earlier];
            hopefuls[hopeful_count] = trials[i];
            hopeful_count += ((a->columns & b->columns) | (a->rows & b->rows)) != 0;
            trials[next_count].later = trials[i].later;
            trials[next_count].earlier = next;
            next_count += next != 0;
        }
        trial_count = next_count;
        for (int i = 0; i < hopeful_count; i++) {
            const struct reach *a = &reaches[hopefuls[i].earlier];
            const struct reach *b = &reaches[hopefuls[i].later];
            if (reaches_join(board, a, b))
                add_pair(list, a->cell, b->cell);
        }
    }
}

int link_list_pairs(const struct link_board *board, struct link_pair *pairs, int room)
{
    struct pair_list list = {pairs, room, 0};
    list_enclosed_pairs(board, &list);
    list_exposed_pairs(board, &list);
    return list.count;
}
