#include "play/opening.h"

#include "base/date.h"
#include "core/fair.h"
#include "core/modes/lesson.h"
#include "core/modes/modes.h"
#include "store/history.h"
#include "store/results.h"
#include "store/rooms.h"
#include "system/clock.h"
#include "system/language.h"

static bool lacks_memory(struct problem *problem)
{
    return REFUSE(problem, 0, "%s", _("Out of memory."));
}

bool open_on_board(const struct rules *rules, const union board *board, struct opened_game *opened,
                   struct problem *problem)
{
    *opened = (struct opened_game){0};
    return game_start(&opened->game, rules, board) || lacks_memory(problem);
}

bool open_lesson(enum puzzle puzzle, struct opened_game *opened, struct problem *problem)
{
    *opened = (struct opened_game){0};
    return lesson_start(&opened->game, puzzle) || lacks_memory(problem);
}

bool open_dealt(struct services *services, struct rules rules, struct opened_game *opened,
                struct problem *problem)
{
    union board board;
    if (!rules_check(&rules, problem))
        return false;
    if (rules.origin == ORIGIN_FRESH)
        rules.seed = fair_seed(&rules, &services->seeds);
    rules_deal(&rules, &board, NULL);
    return open_on_board(&rules, &board, opened, problem);
}

bool open_another(struct services *services, const struct game *game, struct opened_game *opened,
                  struct problem *problem)
{
    struct rules rules = game->rules;
    /* A day has only one board, and one from a file may have a size that cannot be dealt. */
    if (rules.mode->has_one_attempt || !rules_check(&rules, problem))
        rules = rules_for_level(rules.puzzle, DEFAULT_LEVEL);
    rules.origin = ORIGIN_FRESH;
    return open_dealt(services, rules, opened, problem);
}

bool open_again(const struct game *game, struct opened_game *opened, struct problem *problem)
{
    struct rules rules = game->rules;
    if (rules.origin != ORIGIN_FILE)
        rules.origin = ORIGIN_CHOSEN;
    return open_on_board(&rules, &game->dealt, opened, problem);
}

bool open_stored(struct services *services, int64_t id, bool for_its_race,
                 struct opened_game *opened, struct problem *problem)
{
    struct store *store = &services->store;
    if (store->is_hosted && !for_its_race && !room_forfeit(store, id))
        return REFUSE(problem, 0, "%s", store->error);
    return load_game_to_play(store, id, opened, problem);
}

bool open_riddle(struct services *services, int number, struct opened_game *opened,
                 struct problem *problem)
{
    int stars[RIDDLE_COUNT + 1];
    struct rules rules;
    union board board;
    if (number == 0) {
        results_stars(&services->store, stars);
        number = riddle_next(stars, 0);
    }
    int64_t id = history_unfinished_riddle(&services->store, number);
    if (id)
        return open_stored(services, id, false, opened, problem);
    return riddle_set_up(number, &rules, &board) ? open_on_board(&rules, &board, opened, problem)
                                                 : lacks_memory(problem);
}

bool would_spoil(struct store *store, const struct game_summary *game)
{
    struct game_summary attempt;
    if (game->rules.mode->has_one_attempt)
        return !history_first_attempt(store, &game->rules, &attempt) ||
               (attempt.ranked && !attempt.over);
    return room_shares_round(store, game->id);
}

static bool may_watch(struct store *store, int64_t id)
{
    struct game_summary game;
    return history_find(store, id, &game) &&
           (game.player == store->player ||
            (!would_spoil(store, &game) && results_is_best(store, game.player, id)));
}

bool open_to_watch(struct services *services, int64_t id, struct opened_game *opened,
                   struct problem *problem)
{
    if (services->store.is_hosted && !may_watch(&services->store, id))
        return REFUSE(
            problem, 0, "%s",
            _("Yours and leaders' games can be watched; a daily one after you finish it."));
    return load_game(&services->store, id, opened, problem);
}

bool open_against_ghost(struct services *services, int64_t id, struct opened_game *opened,
                        struct problem *problem)
{
    struct opened_game ghost;
    if (!open_to_watch(services, id, &ghost, problem))
        return false;
    struct rules rules = rules_with_ghost(ghost.game.rules, id);
    bool is_open = ghost.game.status == GAME_WON && !ghost.game.rules.mode->stage_rules
                       ? open_on_board(&rules, &ghost.game.dealt, opened, problem)
                       : REFUSE(problem, 0, "%s", _("Only a game of one board has a ghost."));
    game_free(&ghost.game);
    return is_open;
}

int64_t game_to_resume(struct store *store)
{
    int64_t last = history_last_unfinished(store);
    int64_t begun = history_last_begun(store, NULL);
    /* A race goes on whether or not its player has moved. */
    struct game_summary game;
    bool is_race = room_of_game(store, last) ||
                   (history_find(store, last, &game) &&
                    (game.rules.against.rival || game.rules.against.ghost) && game.clock > 0);
    return begun == 0 || is_race ? last : begun;
}

bool open_daily(struct services *services, enum puzzle puzzle, int64_t now,
                struct opened_game *opened, struct problem *problem)
{
    struct store *store = &services->store;
    struct rules rules = rules_for_day(puzzle, day_of(services_calendar(services, now)));
    struct game_summary first;
    if (history_first_attempt(store, &rules, &first)) {
        if (!first.over)
            return open_stored(services, first.id, false, opened, problem);
        rules.origin = ORIGIN_CHOSEN;
    }
    /* The usual board of any day can be studied at home. */
    if (store->is_hosted &&
        !history_seed_of_day(store, rules.day, system_entropy(), rules.seed, &rules.seed))
        return REFUSE(problem, 0, "%s", store->error);
    return open_dealt(services, rules, opened, problem);
}
