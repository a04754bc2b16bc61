#include "play/opening.h"

#include "core/fair.h"
#include "core/modes/modes.h"
#include "core/modes/riddle.h"
#include "store/preferences.h"
#include "store/results.h"
#include "system/clock.h"
#include "system/language.h"

#include <assert.h>

struct game_request request_another(const struct game *game)
{
    struct rules rules = game->rules;
    struct problem problem;
    /* A day has only one board. */
    if (rules.mode->has_one_attempt)
        rules = rules_for_level(rules.puzzle, DEFAULT_LEVEL);
    /* A board from a file may have a size that cannot be dealt. */
    if (!rules_check(&rules, &problem))
        rules = rules_with_rival(rules_for_level(rules.puzzle, DEFAULT_LEVEL), rules.against.rival);
    rules.origin = ORIGIN_FRESH;
    return (struct game_request){FROM_RULES, .rules = rules};
}

struct game_request request_again(const struct game *game)
{
    struct rules rules = game->rules;
    if (rules.origin != ORIGIN_FILE)
        rules.origin = ORIGIN_CHOSEN;
    return (struct game_request){FROM_BOARD, .rules = rules, .board = &game->dealt};
}

bool would_spoil(struct services *services, const struct game_summary *game, int64_t now)
{
    struct store *store = &services->store;
    struct game_summary attempt;
    struct game_summary ghost;
    /* A race against a ghost shows the board of the ghost's game. */
    if (game->rules.against.ghost && history_find(store, game->rules.against.ghost, &ghost))
        game = &ghost;
    if (!game->rules.mode->has_one_attempt)
        return game->player != store->player && room_shares_round(store, game->id);
    /* An earlier day's board can no longer be begun. */
    if (!history_first_attempt(store, &game->rules, &attempt))
        return game->rules.day >= services_today(services, now);
    /* At a dead end, an attempt cannot go on without an aid. */
    return attempt.ranked && attempt.status == GAME_PLAYING;
}

bool open_to_watch(struct services *services, int64_t id, int64_t now, struct opened_game *opened,
                   struct problem *problem)
{
    struct store *store = &services->store;
    struct game_summary game;
    bool is_found = history_find(store, id, &game);
    bool is_own = is_found && game.player == store->player;
    bool spoils = is_found && would_spoil(services, &game, now);
    if (is_own && spoils)
        return REFUSE(problem, 0, "%s", _("A daily game can be replayed once it is finished."));
    if (store->is_hosted && !is_own && (spoils || !players_is_best_game(store, game.player, id)))
        return REFUSE(
            problem, 0, "%s",
            _("Yours and leaders' games can be watched; a daily one after you finish it."));
    return load_game(store, id, opened, problem);
}

/* Returns `had_memory`. */
static bool check_memory(bool had_memory, struct problem *problem)
{
    if (!had_memory)
        return REFUSE(problem, 0, "%s", _("Out of memory."));
    return true;
}

static bool open_board(const struct rules *rules, const union board *board,
                       struct opened_game *opened, struct problem *problem)
{
    return check_memory(game_start(&opened->game, rules, board), problem);
}

static bool open_dealt(struct services *services, struct rules rules, struct opened_game *opened,
                       struct problem *problem)
{
    union board board;
    if (!rules_check(&rules, problem))
        return false;
    if (rules.origin == ORIGIN_FRESH) {
        rules_draw_any(&rules, &services->seeds);
        rules.seed = fair_seed(&rules, &services->seeds);
    }
    rules_deal(&rules, &board, NULL);
    return open_board(&rules, &board, opened, problem);
}

static bool open_stored(struct store *store, int64_t id, const struct race *race,
                        struct opened_game *opened, struct problem *problem)
{
    if (store->is_hosted && !race) {
        if (!room_forfeit(store, id))
            return REFUSE(problem, 0, "%s", store->error);
    }
    return load_game_to_play(store, id, opened, problem);
}

/* Stores a new attempt at once. If another window has begun one since this one looked, that is
 * taken over instead, as if this window had come a moment later. */
static bool keep_as_only_attempt(struct services *services, int64_t now, struct opened_game *opened,
                                 struct problem *problem)
{
    struct store *store = &services->store;
    struct save *save = &opened->save;
    save->is_only_attempt = true;
    save_game(store, save, &opened->game, "", 0, services_calendar(services, now));
    /* If the store has failed, the game is played, and has to be kept whenever it can be. */
    save->is_only_attempt = false;
    if (!save->is_taken_over)
        return true;
    int64_t other = history_attempt_in_hand(store, &opened->game.rules);
    game_free(&opened->game);
    return open_stored(store, other, NULL, opened, problem);
}

static bool open_daily(struct services *services, enum puzzle puzzle, int64_t now,
                       struct opened_game *opened, struct problem *problem)
{
    struct store *store = &services->store;
    struct rules rules = rules_for_day(puzzle, services_today(services, now));
    struct game_summary first;
    if (history_first_attempt(store, &rules, &first)) {
        if (!first.over)
            return open_stored(store, first.id, NULL, opened, problem);
        rules.origin = ORIGIN_CHOSEN;
    }
    /* A host has seeds of its own, because the usual board of any day can be studied at home. */
    if (store->is_hosted) {
        if (!history_seed_of_day(store, rules.day, system_entropy(), rules.seed, &rules.seed))
            return REFUSE(problem, 0, "%s", store->error);
    }
    if (!open_dealt(services, rules, opened, problem))
        return false;
    if (rules.origin == ORIGIN_CHOSEN)
        return true;
    return keep_as_only_attempt(services, now, opened, problem);
}

static bool open_riddle(struct services *services, int number, int64_t now,
                        struct opened_game *opened, struct problem *problem)
{
    struct store *store = &services->store;
    struct rules rules;
    union board board;
    if (number == 0) {
        int stars[RIDDLE_COUNT + 1];
        results_stars(store, stars);
        number = riddle_next(stars, 0);
    }
    if (!riddle_set_up(number, &rules, &board))
        return check_memory(false, problem);
    int64_t id = history_attempt_in_hand(store, &rules);
    if (id)
        return open_stored(store, id, NULL, opened, problem);
    if (!open_board(&rules, &board, opened, problem))
        return false;
    return keep_as_only_attempt(services, now, opened, problem);
}

static bool open_lesson(struct store *store, enum puzzle puzzle, int step,
                        struct opened_game *opened, struct problem *problem)
{
    int stage = step - 1;
    if (step == 0)
        stage = preferences_load_bookmark(store, BOOKMARK_LESSON_STAGE, puzzle);
    else
        preferences_save_bookmark(store, BOOKMARK_LESSON_STAGE, puzzle, stage);
    return check_memory(lesson_start(&opened->game, puzzle, stage), problem);
}

static bool open_against_ghost(struct services *services, int64_t id, int64_t now,
                               struct opened_game *opened, struct problem *problem)
{
    struct opened_game ghost;
    if (!open_to_watch(services, id, now, &ghost, problem))
        return false;
    struct rules rules = ghost.game.rules;
    union board board = ghost.game.dealt;
    bool is_won = ghost.game.status == GAME_WON;
    game_free(&ghost.game);
    if (!is_won || rules.mode->game_name)
        return REFUSE(problem, 0, "%s", _("Only a game of one board has a ghost."));
    rules = rules_with_ghost(rules, id);
    return open_board(&rules, &board, opened, problem);
}

bool open_game(struct services *services, const struct game_request *request, int64_t now,
               struct opened_game *opened, struct problem *problem)
{
    const struct rules *rules = &request->rules;
    *opened = (struct opened_game){0};
    switch (request->source) {
    case FROM_BOARD:
        assert(request->board);
        return open_board(rules, request->board, opened, problem);
    case FROM_STORE:
        return open_stored(&services->store, request->id, request->race, opened, problem);
    case FROM_DAILY:
        return open_daily(services, rules->puzzle, now, opened, problem);
    case FROM_RIDDLE:
        return open_riddle(services, rules->number, now, opened, problem);
    case FROM_LESSON:
        return open_lesson(&services->store, rules->puzzle, (int)request->id, opened, problem);
    case FROM_GHOST:
        return open_against_ghost(services, request->id, now, opened, problem);
    default:
        return open_dealt(services, *rules, opened, problem);
    }
}

/* A race goes on whether or not its player has moved. */
static bool is_race_under_way(struct store *store, int64_t id)
{
    struct game_summary game;
    if (!history_find(store, id, &game))
        return false;
    struct opposition against = game.rules.against;
    return against.room || ((against.rival || against.ghost) && game.clock > 0);
}

int64_t game_to_resume(struct store *store)
{
    int64_t last = history_last_unfinished(store);
    int64_t begun = history_last_begun(store, NULL);
    if (begun == 0 || is_race_under_way(store, last))
        return last;
    return begun;
}
