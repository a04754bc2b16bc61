#include "tools/riddle_judge.h"

#include "base/numbers.h"
#include "core/link/cuts.h"
#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/modes/riddle.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    MOST_PAIRS = 128,
    LEAST_OPEN_PAIRS = 3,
    MOST_OF_A_KIND = 6,
    TRIAL_GAMES = 48,
    /* Faults that outweigh all others. */
    FAR_TOO_EASY = 20,
    UNWINNABLE = 100,
};

/* Below this, a riddle is guesswork. */
#define LEAST_CAREFUL_ODDS 0.9

struct trial {
    const struct brief *brief;
    struct link_tree *tree; /* holds every position of the riddle */
    double careful_odds[RIDDLE_MOST_POSITIONS];
    bool has_careful_odds[RIDDLE_MOST_POSITIONS];
};

static struct link_board after(struct link_board board, struct link_pair pair,
                               enum link_shift shift)
{
    link_take(&board, pair, shift, NULL);
    return board;
}

/* How many kinds it takes to show that the board is lost; INT_MAX if no knot shows it. */
static int kinds_in_knot(struct link_board board)
{
    static const struct link_bans no_bans;
    struct cell tiles[LINK_MAX_TILES];
    int kinds = 0;
    if (!link_is_hopeless(&board, &no_bans))
        return INT_MAX;
    int count = link_list_tiles(&board, tiles);
    for (int kind = 1; kind <= count; kind++) {
        struct link_board without = board;
        for (int i = 0; i < count; i++)
            if (link_kind_at(&board, tiles[i]) == kind)
                link_lift(&without, tiles[i]);
        if (without.tiles < board.tiles && link_is_hopeless(&without, &no_bans))
            board = without;
    }
    int counts[LINK_LETTERS + 1] = {0};
    link_count_kinds(&board, counts);
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        kinds += counts[kind] > 0;
    return kinds;
}

static bool is_plainly_lost(const struct trial *trial, const struct link_board *board)
{
    const struct link_outlook *outlook = link_tree_look(trial->tree, board);
    const struct brief *brief = trial->brief;
    return outlook->odds == 0 &&
           (outlook->most_pairs <= brief->foresight ||
            (brief->shift == SHIFT_NONE && kinds_in_knot(*board) <= brief->knot_kinds));
}

static double careful_odds(struct trial *trial, const struct link_board *board)
{
    const struct link_outlook *outlook = link_tree_look(trial->tree, board);
    if (outlook->odds == 0 || board->tiles == 0)
        return outlook->odds;
    if (trial->has_careful_odds[outlook->number])
        return trial->careful_odds[outlook->number];
    struct link_pair pairs[MOST_PAIRS];
    int count = link_list_pairs(board, pairs, MOST_PAIRS);
    int choices = 0;
    double sum = 0;
    for (int i = 0; i < count; i++) {
        struct link_board next = after(*board, pairs[i], trial->brief->shift);
        if (!is_plainly_lost(trial, &next)) {
            sum += careful_odds(trial, &next);
            choices++;
        }
    }
    trial->has_careful_odds[outlook->number] = true;
    return trial->careful_odds[outlook->number] = sum / choices;
}

struct opening {
    struct link_pair pair;
    int effort; /* to see it: corners first, then length */
    bool wins, goes_outside, crosses_hole;
    int pairs_after;
};

static struct opening opening_of(const struct trial *trial, const struct link_board *board,
                                 struct link_pair pair)
{
    struct link_board next = after(*board, pair, trial->brief->shift);
    const struct link_outlook *outlook = link_tree_look(trial->tree, &next);
    struct opening opening = {pair, .wins = outlook->odds > 0, .pairs_after = outlook->most_pairs};
    struct link_path path;
    int length = 0;
    link_find_path(board, pair.from, pair.to, &path);
    for (int i = 1; i < path.count; i++) {
        struct cell at = path.points[i];
        length += abs(at.row - path.points[i - 1].row) + abs(at.column - path.points[i - 1].column);
        opening.goes_outside |=
            at.row == 0 || at.row > board->height || at.column == 0 || at.column > board->width;
    }
    opening.crosses_hole = !opening.goes_outside && length > 1;
    opening.effort = path.count * LINK_COLUMNS + length;
    return opening;
}

/* Whether some first pair that loses with the shift would win without it, or the reverse. */
static bool shift_matters(const struct link_board *board, const struct opening *openings, int count)
{
    struct link_tree *still = link_tree_new(SHIFT_NONE, RIDDLE_MOST_POSITIONS);
    bool matters = false;
    for (int i = 0; i < count && still && !matters; i++) {
        struct link_board next = after(*board, openings[i].pair, SHIFT_NONE);
        const struct link_outlook *outlook = link_tree_look(still, &next);
        matters = outlook && (outlook->odds > 0) != openings[i].wins;
    }
    link_tree_free(still);
    return matters;
}

static unsigned ideas_shown(const struct opening *openings, int count,
                            const struct opening *obvious)
{
    unsigned of_all = IDEA_DETOUR | (obvious->goes_outside ? 0 : IDEA_OUTSIDE);
    unsigned of_any = 0;
    for (const struct opening *opening = openings; opening < openings + count; opening++) {
        if (!opening->wins)
            continue;
        of_all &= (opening->goes_outside ? IDEA_OUTSIDE | IDEA_DETOUR : 0) |
                  (opening->crosses_hole ? IDEA_DETOUR : 0);
        of_any |= opening->crosses_hole ? IDEA_HOLE : 0;
        if (link_pair_has(obvious->pair, opening->pair.from) ||
            link_pair_has(obvious->pair, opening->pair.to))
            of_any |= IDEA_OTHER_PARTNER;
    }
    return of_all | of_any;
}

static int count_opening_faults(const struct trial *trial, const struct link_board *board)
{
    const struct brief *brief = trial->brief;
    struct link_pair pairs[MOST_PAIRS];
    struct opening openings[MOST_PAIRS] = {0};
    int count = link_list_pairs(board, pairs, MOST_PAIRS);
    int winners = 0;
    const struct opening *obvious = openings;
    for (int i = 0; i < count; i++) {
        openings[i] = opening_of(trial, board, pairs[i]);
        winners += openings[i].wins;
        /* Of two that are as easy to see, both have to lose. */
        if (2 * openings[i].effort - openings[i].wins < 2 * obvious->effort - obvious->wins)
            obvious = &openings[i];
    }
    unsigned missing = brief->ideas & ~ideas_shown(openings, count, obvious);
    if (missing == IDEA_SHIFT && shift_matters(board, openings, count))
        missing = 0;
    return max_int(0, LEAST_OPEN_PAIRS - count) + obvious->wins + (winners > 2) +
           (obvious->pairs_after < brief->least_bait) + count_bits(missing);
}

static int count_crowded_kinds(const struct link_board *board)
{
    int counts[LINK_LETTERS + 1] = {0};
    int crowded = 0;
    link_count_kinds(board, counts);
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        crowded += counts[kind] > MOST_OF_A_KIND;
    return crowded;
}

static struct judgement judge_exactly(struct trial *trial, const struct link_board *board)
{
    const struct brief *brief = trial->brief;
    const struct link_outlook *outlook = link_tree_look(trial->tree, board);
    if (!outlook)
        return (struct judgement){.faults = FAR_TOO_EASY};
    if (outlook->odds == 0)
        return (struct judgement){.faults = UNWINNABLE};
    struct judgement judgement = {0, outlook->odds, careful_odds(trial, board)};
    judgement.faults = fmax(0, log(judgement.odds / brief->most_odds)) +
                       fmax(0, log(brief->least_odds / judgement.odds)) +
                       1.5 * fmax(0, log(LEAST_CAREFUL_ODDS / judgement.careful_odds)) +
                       0.5 * (count_opening_faults(trial, board) + count_crowded_kinds(board));
    return judgement;
}

bool riddle_judge(const struct link_board *board, const struct brief *brief,
                  struct judgement *judgement)
{
    /* Most boards are far too easy, which a few games show for much less than the whole tree. */
    struct rng rng = rng_seeded(0);
    double won = (double)link_random_wins(board, brief->shift, TRIAL_GAMES, &rng) / TRIAL_GAMES;
    if (won > brief->most_odds + 0.4) {
        *judgement = (struct judgement){.faults = FAR_TOO_EASY + 3 * won};
        return true;
    }
    struct trial *trial = calloc(1, sizeof *trial);
    struct link_tree *tree = link_tree_new(brief->shift, RIDDLE_MOST_POSITIONS);
    bool has_memory = trial && tree;
    if (has_memory) {
        trial->brief = brief;
        trial->tree = tree;
        *judgement = judge_exactly(trial, board);
    }
    link_tree_free(tree);
    free(trial);
    return has_memory;
}
