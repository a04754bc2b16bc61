#include "play/play.h"

#include "base/numbers.h"
#include "core/recipe.h"
#include "play/aids.h"
#include "play/racing.h"
#include "play/saving.h"

#include <string.h>

/* Far above honest play, and so that one player cannot wear a host out. */
enum {
    HOSTED_MOST_EVENTS = 200000,
    HOSTED_SHUFFLE_GAP_MS = 500,
};

static bool is_attended(const struct play *play)
{
    return !play->is_paused && !play->is_hidden &&
           !(play->services && play->services->line.is_silent);
}

static bool clock_should_run(const struct play *play, int64_t now)
{
    const struct game *game = &play->game;
    switch (game->rules.mode->clock) {
    case CLOCK_WHILE_PLAYING:
        /* The sliding clock waits for the first move. In Link-Up, looking is part of the game. */
        return is_attended(play) && game->status == GAME_PLAYING && !game_is_resting(game) &&
               (game_is_link(game) || game->step_count > 0);
    case CLOCK_AFTER_COUNTDOWN:
        return is_attended(play) && !game_is_over(game) && play_countdown(play, now) == 0;
    case CLOCK_FROM_SHARED_START:
        return !game_is_over(game);
    case CLOCK_FROM_FIRST_MOVE:
        return game->step_count > 0 && !game_is_over(game);
    default:
        return false;
    }
}

static void update_clock(struct play *play, int64_t now)
{
    bool runs = clock_should_run(play, now);
    if (runs && play->game.rules.mode->clock == CLOCK_FROM_SHARED_START)
        play->clock.elapsed =
            max_int64(play->clock.elapsed, race_time(&play->race, play->services, now));
    else if (play->clock.runs)
        play->clock.elapsed += now - play->clock.read_at;
    play->clock.read_at = now;
    play->clock.runs = runs;
}

static void stop_clock(struct play *play)
{
    play->clock.elapsed = play_clock_to_keep(play);
    play->clock.runs = false;
}

int64_t play_clock_to_keep(const struct play *play)
{
    struct due due;
    int64_t unheard = play->clock.read_at - play->services->line.heard_at;
    if (play->clock.runs && unheard > 0 && game_next_due(&play->game, &due) &&
        due.when == DUE_ON_THE_CLOCK)
        return max_int64(play->game.time, play->clock.elapsed - unheard);
    return play->clock.elapsed;
}

static void pause_for_silence(struct play *play)
{
    if (!game_allows(&play->game, CAN_PAUSE) || game_is_over(&play->game))
        return;
    stop_clock(play);
    play->is_paused = true;
}

static void follow_method(struct play *play)
{
    const struct game *game = &play->game;
    advisor_use_method(&play->advisor, game,
                       game->rules.mode->guidance ||
                           (play->wants_method && game_allows(game, CAN_TIP)));
    if (aids_is_auto_solving(play))
        play->explained_step = play->advisor.guide.steps_begun;
}

static void update_advisor(struct play *play)
{
    const struct game *game = &play->game;
    /* At a dead end, the way out depends on how far back the board was lost. */
    bool wants_verdict =
        (play->wants_verdict || game->status == GAME_LOST) && game_allows(game, CAN_SEE_ANALYSIS);
    follow_method(play);
    bool wanted = play->mover == &play->auto_solver.mover || play->request.waits ||
                  (game_is_link(game) ? wants_verdict : play->wants_moves_left);
    if (game_allows(game, CAN_SEE_ANALYSIS) || game_allows(game, CAN_TIP) || game_is_over(game))
        advisor_update(&play->advisor, game, wanted && !game_is_over(game));
    if (play->advisor.uses_method && play->wants_moves_left)
        slide_advisor_update(&play->advisor.slide, game, !game_is_over(game));
}

static void tell_of_loss(struct play *play)
{
    const struct game *game = &play->game;
    enum link_verdict verdict = advisor_verdict(&play->advisor, game);
    if (!play->wants_verdict || !game_allows(game, CAN_SEE_ANALYSIS) || verdict == LINK_UNKNOWN)
        return;
    if (verdict == LINK_LOST && !play->is_loss_known && game->status == GAME_PLAYING &&
        game->steps_played > 0 && !play->mover)
        tell(play->listener, (struct news){.type = NEWS_BOARD_LOST});
    play->is_loss_known = verdict == LINK_LOST;
}

struct advice play_advice(struct play *play)
{
    update_advisor(play);
    return advisor_advice(&play->advisor, &play->game);
}

static void point_out_move(const struct play *play)
{
    const struct mode *mode = play->game.rules.mode;
    struct news news = {.type = NEWS_TIP, .move.slide = play->advisor.guide.step.moves[0]};
    if (mode->guidance ? mode->guidance(&play->game) & GUIDE_WITH_MOVES
                       : mode->points_out && mode->points_out(&play->game, &news.move))
        tell(play->listener, news);
}

void play_begin(struct play *play, struct services *services, const struct opened_game *opened,
                const struct race *race, struct listener listener)
{
    *play = (struct play){.game = opened->game,
                          .services = services,
                          .listener = listener,
                          .clock.elapsed = opened->save.clock,
                          .save = opened->save,
                          .advisor = advisor_using(&services->solvers)};
    if (race && play->game.rules.mode->clock == CLOCK_FROM_SHARED_START)
        play->race = (struct race){race->room, race->player, race->holder, .is_in_game = true};
    if (play->game.rules.mode->clock == CLOCK_AFTER_COUNTDOWN)
        race_start_own(&play->race, &services->store, &play->game.rules);
    play->game.is_hosted = services->store.is_hosted;
    play->auto_solver = auto_solver_using(&play->advisor, listener, services->speed);
    memcpy(play->picture, opened->picture, sizeof play->picture);
    follow_method(play);
    point_out_move(play);
}

void play_watch(struct play *play, const struct game *game, struct mover *mover,
                struct listener listener)
{
    *play = (struct play){.game = *game, .listener = listener, .mover = mover};
}

static void free_play(struct play *play)
{
    advisor_free(&play->advisor);
    race_free(&play->race);
    game_free(&play->game);
    play->services = NULL;
}

void play_end(struct play *play, int64_t now)
{
    if (play->services) {
        update_clock(play, now);
        stop_clock(play);
        saving_finish(play, now);
        save_release(&play->services->store, &play->save, false);
    }
    free_play(play);
}

void play_pass_over(struct play *play, int64_t now)
{
    /* A board that allows one attempt has had it, by being seen. */
    if (!play->services || play->game.event_count > 0 || play->game.rules.mode->has_one_attempt) {
        play_end(play, now);
        return;
    }
    save_release(&play->services->store, &play->save, true);
    free_play(play);
}

static const char *refuse(const struct play *play, const char *reason)
{
    tell(play->listener, (struct news){NEWS_REFUSED, .text = reason});
    return reason;
}

static const char *check_host_limits(const struct play *play, enum event_type type, int64_t now)
{
    if (!play->game.is_hosted)
        return NULL;
    if (play->game.event_count >= HOSTED_MOST_EVENTS)
        return N_("this game is too long for this host");
    bool is_too_soon = type == EVENT_SHUFFLE && now < play->shuffled_at + HOSTED_SHUFFLE_GAP_MS;
    return is_too_soon ? N_("wait a moment before shuffling again") : NULL;
}

static const char *apply_now(struct play *play, struct event event)
{
    const struct game *game = &play->game;
    struct link_board board;
    if (event.type == EVENT_SHUFFLE && game_is_link(game)) {
        board = game_shuffled(game);
        event.board = &board;
    } else if (event.type == EVENT_STAGE && play_waits_to_go_on(play)) {
        board = game_next_stage(game);
        event.board = &board;
    }
    event.time = play->clock.elapsed;
    return game_apply(&play->game, event);
}

/* For the player, the mode and the mover alike. */
static const char *make_happen(struct play *play, struct event event, int64_t now)
{
    const struct game *game = &play->game;
    update_clock(play, now);
    bool was_ranked = !unranked_reason(game);
    const char *refusal = check_host_limits(play, event.type, now);
    refusal = refusal ? refusal : apply_now(play, event);
    if (refusal)
        return refuse(play, refusal);
    play->clock.elapsed = game->time;
    play->request.waits = false;
    if (event.type == EVENT_SHUFFLE)
        play->shuffled_at = now;
    if (!event_is_note(event.type))
        play->rests_until = 0;
    saving_store(play, now);
    update_clock(play, now);
    tell(play->listener, (struct news){.type = NEWS_EVENT});
    if (was_ranked && unranked_reason(game))
        tell(play->listener, (struct news){NEWS_UNRANKED, .text = unranked_reason(game)});
    if (game_is_over(game))
        play->mover = NULL;
    update_advisor(play);
    point_out_move(play);
    return NULL;
}

bool play_permits(const struct play *play, unsigned abilities)
{
    if (!game_allows(&play->game, abilities))
        refuse(play, play->game.rules.mode->refusal);
    return game_allows(&play->game, abilities);
}

const char *play_commit(struct play *play, struct event event, int64_t now)
{
    return play_permits(play, ability_for_event(event.type)) ? make_happen(play, event, now)
                                                             : play->game.rules.mode->refusal;
}

bool play_commit_run(struct play *play, struct event move, int count, int64_t now)
{
    for (int i = 0; i < count; i++)
        if (play_commit(play, move, now) || game_is_over(&play->game) ||
            game_is_resting(&play->game))
            return false;
    return count > 0;
}

bool play_do(struct play *play, enum event_type type, int64_t now)
{
    return play_commit(play, (struct event){.type = type}, now) == NULL;
}

bool play_waits_to_go_on(const struct play *play)
{
    struct due due;
    return game_next_due(&play->game, &due) && due.when == DUE_WHEN_ASKED;
}

void play_go_on(struct play *play, int64_t now)
{
    struct due due;
    if (game_next_due(&play->game, &due) && due.when == DUE_WHEN_ASKED)
        make_happen(play, (struct event){.type = due.type}, now);
}

/* When the mode's own event is to happen, on the scale of `now`. */
static int64_t schedule(struct play *play, const struct due *due, int64_t now)
{
    if (due->when == DUE_ON_THE_CLOCK) {
        struct line *line = &play->services->line;
        int64_t time = now + due->milliseconds - play->clock.elapsed;
        if (time > now)
            return play->clock.runs ? time : NEVER;
        line->wants_proof = line->heard_at < time;
        if (line->wants_proof)
            return NEVER;
        play->clock.elapsed = due->milliseconds;
        return now;
    }
    if (due->when == DUE_WHEN_ASKED || !is_attended(play))
        return NEVER;
    if (play->rests_until == 0) {
        play->rests_until = now + due->milliseconds;
        if (due->notice)
            tell(play->listener, (struct news){NEWS_NOTICE, .text = due->notice});
    }
    return play->rests_until;
}

/* These two return when they have more to do. */

static int64_t run_mode(struct play *play, int64_t now)
{
    for (struct due due; game_next_due(&play->game, &due);) {
        int64_t time = schedule(play, &due, now);
        if (time > now)
            return time;
        if (make_happen(play, (struct event){.type = due.type}, now))
            break;
    }
    return NEVER;
}

static bool take_from_mover(struct play *play, struct event event, int64_t now)
{
    if (play->services)
        return make_happen(play, event, now) == NULL;
    if (game_apply(&play->game, event))
        return false;
    tell(play->listener, (struct news){.type = NEWS_EVENT});
    return true;
}

static int64_t run_mover(struct play *play, int64_t now)
{
    struct event event;
    while (play->mover && is_attended(play) && !(play->services && game_is_resting(&play->game))) {
        struct mover *mover = play->mover;
        bool has_event = mover->next(mover, &play->game, now, &event);
        if (has_event ? !take_from_mover(play, event, now) : mover->has_given_up)
            play->mover = NULL;
        else if (!has_event)
            return mover->due;
    }
    return NEVER;
}

static void describe_activity(const struct play *play)
{
    struct activity *activity = &play->services->activity;
    text_format(activity->game, sizeof activity->game, "%s", rules_game_name(&play->game.rules));
    activity->game_id = play->save.id;
    /* Rounded, so that it stays the same from tick to tick. */
    activity->clock_start =
        play->clock.runs ? (play->clock.read_at - play->clock.elapsed) / 100 * 100 : 0;
    activity->is_paused = !is_attended(play) && !game_is_over(&play->game);
}

int64_t play_tick(struct play *play, int64_t now)
{
    if (!play->services)
        return run_mover(play, now);
    if (play->services->was_nudged)
        save_check_holder(&play->services->store, &play->save);
    if (play->save.is_taken_over || race_is_taken_over(&play->race)) {
        tell(play->listener, (struct news){.type = NEWS_TAKEN_OVER});
        return NEVER;
    }
    play->first_shown = play->first_shown ? play->first_shown : now;
    int64_t wake = racing_read_room(play, now);
    if (play->services->line.is_silent)
        pause_for_silence(play);
    update_clock(play, now);
    wake = min_int64(wake, racing_run_opponents(play, now));
    /* Before the others, so that nothing gets in after a timeout. */
    run_mode(play, now);
    update_advisor(play);
    tell_of_loss(play);
    if (is_attended(play))
        wake = min_int64(wake, aids_answer(play, now));
    wake = min_int64(wake, run_mover(play, now));
    wake = min_int64(wake, run_mode(play, now));
    if (play->services->holds_saves)
        return now + 1;
    saving_catch_up(play, now);
    wake = min_int64(wake, saving_retry_at(play, now));
    describe_activity(play);
    return play->save.is_taken_over ? now + 1 : wake;
}
