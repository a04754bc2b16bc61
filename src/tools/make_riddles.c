/* Prints the lines of data/riddles.def: all of them, or those of the riddles named by number. Each
 * is found by annealing, from a seed of its own, so one can be made again without the others. */
#include "base/rng.h"
#include "core/link/deal.h"
#include "core/modes/riddle.h"
#include "core/notation/boards.h"
#include "tools/riddle_judge.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SWAPS_A_TRY = 6000,
    RENAMING_ODDS = 5,
    SPARE_KINDS = 2,
    NEW_FACES = 3, /* in each chapter */
    MOST_TRIES = 400,
};

#define TEMPERATURE 0.15

/* Outlines. The letters only stand for tiles. */
#define FULL_4X3 "AAAA/AAAA/AAAA"
#define FULL_4X4 "AAAA/AAAA/AAAA/AAAA"
#define FULL_5X4 "AAAAA/AAAAA/AAAAA/AAAAA"
#define FULL_4X5 "AAAA/AAAA/AAAA/AAAA/AAAA"
#define FULL_6X3 "AAAAAA/AAAAAA/AAAAAA"
#define FULL_6X4 "AAAAAA/AAAAAA/AAAAAA/AAAAAA"

static const struct chapter {
    unsigned ideas;
    double first_odds, last_odds; /* they fall by the same factor from riddle to riddle */
    struct {
        const char *outline;
        enum link_shift shift;
    } riddles[RIDDLES_A_CHAPTER];
} chapters[RIDDLE_CHAPTERS] = {
    {IDEA_OTHER_PARTNER,
     0.5,
     0.03,
     {{FULL_4X3, SHIFT_NONE},
      {FULL_4X4, SHIFT_NONE},
      {FULL_4X4, SHIFT_NONE},
      {FULL_4X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE}}},
    {IDEA_OUTSIDE,
     0.4,
     0.006,
     {{FULL_4X4, SHIFT_NONE},
      {FULL_6X3, SHIFT_NONE},
      {FULL_6X3, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_5X4, SHIFT_NONE},
      {FULL_6X4, SHIFT_NONE},
      {FULL_6X4, SHIFT_NONE},
      {FULL_6X4, SHIFT_NONE},
      {FULL_6X4, SHIFT_NONE}}},
    {IDEA_HOLE,
     0.4,
     0.005,
     {{"AAAAA/AA.AA/AAAAA", SHIFT_NONE},
      {"AAAAAA/AA..AA/AAAAAA", SHIFT_NONE},
      {"AAAAA/A.AAA/AAA.A/AAAAA", SHIFT_NONE},
      {"AAAAA/AA.AA/AA.AA/AAAAA", SHIFT_NONE},
      {".AAA./AAAAA/AA.AA/AAAAA/.AAA.", SHIFT_NONE},
      {"AAAAAA/AA..AA/AA..AA/AAAAAA", SHIFT_NONE},
      {"AAAAAA/A.AAAA/AAAA.A/AAAAAA", SHIFT_NONE},
      {"AAAAA/AAAAA/A...A/AAAAA/AAAAA", SHIFT_NONE},
      {"AAAAA/AAAAA/AA.AA/AAAAA/AAAAA", SHIFT_NONE},
      {"AAAAAA/AAAAAA/AA..AA/AAAAAA/AAAAAA", SHIFT_NONE}}},
    {IDEA_SHIFT,
     0.4,
     0.004,
     {{FULL_4X3, SHIFT_DOWN},
      {FULL_4X3, SHIFT_DOWN},
      {FULL_4X4, SHIFT_DOWN},
      {FULL_4X4, SHIFT_DOWN},
      {FULL_6X3, SHIFT_DOWN},
      {FULL_5X4, SHIFT_DOWN},
      {FULL_4X5, SHIFT_DOWN},
      {FULL_5X4, SHIFT_DOWN},
      {FULL_5X4, SHIFT_DOWN},
      {FULL_6X4, SHIFT_DOWN}}},
    {IDEA_SHIFT,
     0.35,
     0.003,
     {{FULL_4X3, SHIFT_LEFT},
      {FULL_4X4, SHIFT_RIGHT},
      {FULL_4X4, SHIFT_LEFT},
      {FULL_4X4, SHIFT_SHEAR_ROWS},
      {FULL_6X3, SHIFT_MIDDLE_COLUMN},
      {FULL_5X4, SHIFT_RIGHT},
      {FULL_6X3, SHIFT_APART_COLUMNS},
      {FULL_5X4, SHIFT_SHEAR_ROWS},
      {FULL_5X4, SHIFT_LEFT},
      {FULL_6X4, SHIFT_MIDDLE_COLUMN}}},
    /* Each outline is at rest under its shift, so that the first pair moves only its neighbours. */
    {IDEA_SHIFT | IDEA_DETOUR,
     0.06,
     0.0006,
     {{"AA.AA/AA.AA/AAAAA/AAAAA", SHIFT_DOWN},
      {"AA.AA/AAAAA/AAAAA/AA.AA", SHIFT_APART_COLUMNS},
      {".AAAA./AAAAAA/AAAAAA/.AAAA.", SHIFT_MIDDLE_ROW},
      {"AAAA./AAAAA/AAAAA/.AAAA", SHIFT_SHEAR_COLUMNS},
      {".AAAA./AAAAAA/AAAAAA/.AAAA.", SHIFT_INWARD},
      {"AAAAAA/AAAAAA/AAAAAA/AA..AA", SHIFT_UP},
      {"AAAAA./AAAAAA/AAAAAA/.AAAAA", SHIFT_SHEAR_ROWS},
      {FULL_6X4, SHIFT_SHEAR_COLUMNS},
      {"AA.AA/AAAAA/AAAAA/AAAAA/AAAAA", SHIFT_DOWN},
      {".AAAA./AAAAAA/AAAAAA/AAAAAA/.AAAA.", SHIFT_INWARD}}},
};

static struct brief brief_for(const struct chapter *chapter, int place)
{
    double fall = pow(chapter->last_odds / chapter->first_odds, 1.0 / RIDDLES_A_CHAPTER);
    double most_odds = chapter->first_odds * pow(fall, place);
    int depth = place < RIDDLES_A_CHAPTER / 2 ? 2 : 3;
    return (struct brief){.shift = chapter->riddles[place].shift,
                          .ideas = chapter->ideas,
                          .least_odds = most_odds * fall,
                          .most_odds = most_odds,
                          .foresight = depth,
                          .knot_kinds = depth,
                          .least_bait = place < 3 ? 1 : 2};
}

/* Mostly two tiles change places. Now and then two of a kind become another kind, since a kind with
 * only two tiles has no spare partner, and makes the tightest knots. */
static struct link_board changed_a_little(struct link_board board, struct rng *rng)
{
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(&board, tiles);
    bool renames = rng_below(rng, RENAMING_ODDS) == 0;
    for (;;) {
        struct cell a = tiles[rng_below(rng, count)];
        struct cell b = tiles[rng_below(rng, count)];
        uint8_t *first = &board.kinds[a.row][a.column];
        uint8_t *second = &board.kinds[b.row][b.column];
        uint8_t kind = *first;
        if (first == second || (kind == *second) != renames)
            continue;
        if (renames)
            kind = (uint8_t)(1 + rng_below(rng, count / 4 + SPARE_KINDS));
        *first = renames ? kind : *second;
        *second = kind;
        return board;
    }
}

static struct judgement anneal(struct link_board *board, const struct brief *brief, struct rng *rng)
{
    struct judgement kept = riddle_judge(board, brief);
    for (int swap = 0; swap < SWAPS_A_TRY && kept.faults > 0; swap++) {
        struct link_board changed = changed_a_little(*board, rng);
        struct judgement judgement = riddle_judge(&changed, brief);
        double luck = (rng_below(rng, 1000) + 1) / 1000.0;
        if (judgement.faults <= kept.faults - TEMPERATURE * log(luck)) {
            *board = changed;
            kept = judgement;
        }
    }
    return kept;
}

/* Names the kinds in reading order, from `first` on, so that each chapter has faces of its own. */
static void rename_kinds(struct link_board *board, int first)
{
    struct cell tiles[LINK_MAX_TILES];
    uint8_t names[LINK_LETTERS + 1] = {0};
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++) {
        uint8_t *kind = &board->kinds[tiles[i].row][tiles[i].column];
        if (!names[*kind])
            names[*kind] = (uint8_t)first++;
        *kind = names[*kind];
    }
}

static bool print_riddle(int number, const struct link_board *board, const struct brief *brief,
                         struct judgement judgement)
{
    struct text text = {0};
    link_write_board(&text, board);
    if (!text.failed)
        printf("{%d, \"%s\", %.12f, \"%s\"},\n", number, link_shift_names[brief->shift],
               judgement.odds, text.data);
    bool is_printed = !text.failed && fflush(stdout) == 0 && !ferror(stdout);
    text_free(&text);
    return is_printed;
}

static bool make_riddle(int number)
{
    const struct chapter *chapter = &chapters[riddle_chapter(number)];
    int place = (number - 1) % RIDDLES_A_CHAPTER;
    struct brief brief = brief_for(chapter, place);
    struct rng rng = rng_seeded((uint64_t)number);
    struct problem problem;
    union board board;
    if (!board_parse(PUZZLE_LINK, chapter->riddles[place].outline, 0, &board, &problem))
        return false;
    for (int try = 0; try < MOST_TRIES; try++) {
        struct link_plan proof;
        link_deal(&board.link, board.link.tiles / 4 + 1, brief.shift, rng_next(&rng), &proof);
        struct judgement judgement = anneal(&board.link, &brief, &rng);
        if (judgement.faults == 0) {
            rename_kinds(&board.link, 1 + NEW_FACES * (int)(chapter - chapters));
            return print_riddle(number, &board.link, &brief, judgement);
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    int count = argc > 1 ? argc - 1 : RIDDLE_COUNT;
    for (int i = 1; i <= count; i++) {
        int number = i;
        if (argc > 1 && !text_to_int(argv[i], 1, RIDDLE_COUNT, &number)) {
            fprintf(stderr, "make-riddles: '%.40s' is no riddle's number\n", argv[i]);
            return EXIT_FAILURE;
        }
        if (!make_riddle(number)) {
            fprintf(stderr, "make-riddles: riddle %d could not be made\n", number);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
