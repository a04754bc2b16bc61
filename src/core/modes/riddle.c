#include "core/modes/riddle.h"

#include "base/array.h"
#include "core/link/odds.h"
#include "core/modes/modes.h"
#include "core/notation/boards.h"

#include <assert.h>

static const struct riddle riddles[] = {
#include "data/riddles.def"
};

_Static_assert(COUNT_OF(riddles) == RIDDLE_COUNT, "every chapter is full");

const struct riddle *riddle_numbered(int number)
{
    assert(number >= 1 && number <= RIDDLE_COUNT);
    return &riddles[number - 1];
}

bool riddle_set_up(int number, struct rules *rules, union board *board)
{
    const struct riddle *riddle = riddle_numbered(number);
    struct problem problem;
    *rules = (struct rules){
        .mode = &riddle_mode,
        .puzzle = PUZZLE_LINK,
        .number = number,
        .shift = (enum link_shift)array_find_name(link_shift_names, SHIFT_COUNT, riddle->shift)};
    if (!board_parse(PUZZLE_LINK, riddle->board, 0, board, &problem))
        return false;
    rules_adopt(rules, board);
    return true;
}

int riddle_next(const int stars[RIDDLE_COUNT + 1], int number)
{
    static const int enough[] = {1, RIDDLE_MOST_STARS};
    for (int i = 0; i < COUNT_OF(enough); i++) {
        for (int step = 0; step < RIDDLE_COUNT; step++) {
            int next = (number + step) % RIDDLE_COUNT + 1;
            if (stars[next] < enough[i])
                return next;
        }
    }
    return number % RIDDLE_COUNT + 1;
}

bool riddle_find_blockers(const struct game *game, const struct link_pair *first,
                          struct link_board *blockers)
{
    struct link_tree *tree = link_tree_new(game->rules.shift, RIDDLE_MOST_POSITIONS);
    if (!tree)
        return false;
    struct link_board board = game->board.link;
    struct link_trail trail;
    link_trail_start(&trail);
    if (first)
        link_take(&board, *first, game->rules.shift, &trail);
    bool is_found = link_tree_find_stranded(tree, &board, &trail, blockers);
    link_tree_free(tree);
    return is_found;
}

static const char *check_deal(const struct rules *rules, const union board *board)
{
    struct rules own_rules;
    union board own;
    if (!riddle_set_up(rules->number, &own_rules, &own))
        return "out of memory";
    bool is_same = rules->origin == own_rules.origin && rules->shift == own_rules.shift &&
                   boards_equal(PUZZLE_LINK, board, &own);
    return refuse_unless(is_same, "this is not the riddle of that number");
}

static const char *check(const struct game *game, const struct event *event)
{
    return refuse_unless(game_allows(game, ability_for_event(event->type)), riddle_mode.refusal);
}

static int stars(const struct game *game)
{
    if (game_has_used(game, EVENT_TIP))
        return 1;
    if (game_has_used(game, EVENT_UNDO) || game->restarted)
        return 2;
    return RIDDLE_MOST_STARS;
}

const struct mode riddle_mode = {
    .game_name = "riddle",
    .title = N_("Riddle"),
    .abilities = CAN_UNDO | CAN_TIP | CAN_RESTART | CAN_REVIEW,
    .refusal = N_("not in a riddle"),
    .clock = CLOCK_NONE,
    .keeps_its_secret = true,
    .never_ranked = N_("a riddle earns stars"),
    .last_number = RIDDLE_COUNT,
    .check_deal = check_deal,
    .check = check,
    .stars = stars,
};
