#include "tools/riddle_judge.h"

#include "base/numbers.h"
#include "core/link/cuts.h"
#include "core/link/odds.h"
#include "core/link/path.h"
#include "core/modes/riddle.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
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
    struct link_tree *tree;                     /* holds every position of the riddle */
    double careful_odds[RIDDLE_MOST_POSITIONS]; /* 0 until they are known */
};

static struct link_tree *new_tree(enum link_shift shift)
{
    struct link_tree *tree = link_tree_new(shift, RIDDLE_MOST_POSITIONS);
    if (!tree) {
        fputs("make-riddles: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return tree;
}

static struct link_board after(struct link_board board, struct link_pair pair,
                               enum link_shift shift)
{
    link_take(&board, pair, shift, NULL);
    return board;
}

static int count_kinds_with_over(const struct link_board *board, int tiles)
{
    int counts[LINK_LETTERS + 1] = {0};
    int kinds = 0;
    link_count_kinds(board, counts);
    for (int kind = 1; kind <= LINK_LETTERS; kind++)
        if (counts[kind] > tiles)
            kinds++;
    return kinds;
}

/* Returns how many kinds it takes to show that the board is lost, or INT_MAX if no knot does. */
static int kinds_in_knot(struct link_board board)
{
    static const struct link_bans no_bans;
    struct cell tiles[LINK_MAX_TILES];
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
    return count_kinds_with_over(&board, 0);
}

static bool is_plainly_lost(const struct trial *trial, const struct link_board *board)
{
    const struct link_outlook *outlook = link_tree_look(trial->tree, board);
    const struct brief *brief = trial->brief;
    return outlook->odds == 0 &&
           (outlook->most_pairs <= brief->foresight ||
            (brief->shift == SHIFT_NONE && kinds_in_knot(*board) <= brief->knot_kinds));
}

/* Returns the odds of a player who takes any pair that is not plainly lost. */
static double careful_odds(struct trial *trial, const struct link_board *board)
{
    const struct link_outlook *outlook = link_tree_look(trial->tree, board);
    if (outlook->odds == 0 || board->tiles == 0)
        return outlook->odds;
    if (trial->careful_odds[outlook->number] > 0)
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
    trial->careful_odds[outlook->number] = sum / choices;
    return sum / choices;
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
        if (at.row == 0 || at.row > board->height || at.column == 0 || at.column > board->width)
            opening.goes_outside = true;
    }
    opening.crosses_hole = !opening.goes_outside && length > 1;
    opening.effort = path.count * LINK_COLUMNS + length;
    return opening;
}

/* Whether some first pair that loses with the shift would win without it, or the reverse. */
static bool shift_matters(const struct link_board *board, const struct opening *openings, int count)
{
    struct link_tree *still = new_tree(SHIFT_NONE);
    bool matters = false;
    for (int i = 0; i < count && !matters; i++) {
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
    unsigned ideas = obvious->goes_outside ? IDEA_DETOUR : IDEA_DETOUR | IDEA_OUTSIDE;
    for (const struct opening *opening = openings; opening < openings + count; opening++) {
        if (!opening->wins)
            continue;
        if (!opening->goes_outside)
            ideas &= ~(unsigned)IDEA_OUTSIDE;
        if (opening->crosses_hole)
            ideas |= IDEA_HOLE;
        else if (!opening->goes_outside)
            ideas &= ~(unsigned)IDEA_DETOUR;
        if (link_pair_has(obvious->pair, opening->pair.from) ||
            link_pair_has(obvious->pair, opening->pair.to))
            ideas |= IDEA_OTHER_PARTNER;
    }
    return ideas;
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
        if (openings[i].wins)
            winners++;
        /* Of two that are as easy to see, both have to lose. */
        bool wins_a_tie =
            openings[i].effort == obvious->effort && openings[i].wins && !obvious->wins;
        if (openings[i].effort < obvious->effort || wins_a_tie)
            obvious = &openings[i];
    }
    unsigned missing = brief->ideas & ~ideas_shown(openings, count, obvious);
    if (missing == IDEA_SHIFT && shift_matters(board, openings, count))
        missing = 0;
    int faults = max_int(0, LEAST_OPEN_PAIRS - count) + count_bits(missing);
    if (obvious->wins)
        faults++;
    if (winners > 2)
        faults++;
    if (obvious->pairs_after < brief->least_bait)
        faults++;
    return faults;
}

static struct judgement judge_exactly(struct trial *trial, const struct link_board *board)
{
    const struct brief *brief = trial->brief;
    const struct link_outlook *outlook = link_tree_look(trial->tree, board);
    if (!outlook)
        return (struct judgement){.faults = FAR_TOO_EASY};
    if (outlook->odds == 0)
        return (struct judgement){.faults = UNWINNABLE};
    int flaws = count_opening_faults(trial, board) + count_kinds_with_over(board, MOST_OF_A_KIND);
    double faults = fmax(0, log(outlook->odds / brief->most_odds)) +
                    fmax(0, log(brief->least_odds / outlook->odds)) +
                    1.5 * fmax(0, log(LEAST_CAREFUL_ODDS / careful_odds(trial, board))) +
                    0.5 * flaws;
    return (struct judgement){faults, outlook->odds};
}

struct judgement riddle_judge(const struct link_board *board, const struct brief *brief)
{
    /* Most boards are far too easy, which a few games show for much less than the whole tree. */
    struct rng rng = rng_seeded(0);
    double won = (double)link_random_wins(board, brief->shift, TRIAL_GAMES, &rng) / TRIAL_GAMES;
    if (won > brief->most_odds + 0.4)
        return (struct judgement){.faults = FAR_TOO_EASY + 3 * won};
    struct trial trial = {.brief = brief, .tree = new_tree(brief->shift)};
    struct judgement judgement = judge_exactly(&trial, board);
    link_tree_free(trial.tree);
    return judgement;
}
