#include "play/play.h"

#include "base/numbers.h"
#include "core/ranking.h"
#include "core/recipe.h"

#include <assert.h>

enum {
    /* These lie far above honest play, and keep one player from wearing a host out. */
    HOSTED_MOST_EVENTS = 200000,
    HOSTED_SHUFFLE_GAP_MS = 500,

    IDLE_MS = 60000,
    /* Where time can run out. */
    URGENT_IDLE_MS = 30000,
    LEAST_IDLE_MS = 3000,

    RIVAL_FRAME_MS = 60 /* a quick rival's moves are shown a few at a time */
};

static bool is_attended(const struct play *play)
{
    return !play->is_paused && !play->is_hidden && !play->services->line.is_silent;
}

static void update_clock(struct play *play, int64_t now)
{
    game_clock_update(&play->clock, &play->game, is_attended(play),
                      race_time(&play->race, play->services, now), now);
}

static void save(struct play *play, int64_t now)
{
    bool is_stored = saving_store(&play->saving, &play->game, &play->clock, now);
    if (is_stored)
        race_enter_game(&play->race, &play->services->store, play->saving.save.id);
}

static void point_out_move(const struct play *play)
{
    struct news news = {.type = NEWS_TIP};
    if (aids_find_pointed_move(&play->aids, &play->game, &news.move))
        tell(play->listener, news);
}

static void begin(struct play *play, struct services *services, const struct opened_game *opened,
                  const struct race *race, struct listener listener)
{
    const struct rules *rules = &opened->game.rules;
    *play = (struct play){.game = opened->game,
                          .services = services,
                          .listener = listener,
                          .clock.elapsed = opened->save.clock};
    play->game.is_hosted = services->store.is_hosted;
    saving_begin(&play->saving, services, opened);
    aids_begin(&play->aids, &play->game, services, listener);
    if (rules->against.room) {
        assert(race);
        play->race = (struct race){race->room, race->player, race->holder, .is_in_game = true};
    } else if (rules->against.rival || rules->against.ghost) {
        race_start_own(&play->race, &services->store, rules);
    }
    point_out_move(play);
}

void play_begin(struct play *play, struct services *services, const struct opened_game *opened,
                const struct race *race, struct listener listener)
{
    begin(play, services, opened, race, listener);
    if (play->game.rules.mode->is_timed_solve)
        speed_run_begin(&play->speed_run, &services->store, &play->game.rules);
}

bool play_is_in_solve(const struct play *play)
{
    const struct game *game = &play->game;
    return game->rules.mode->is_timed_solve && game->step_count > 0 && !game_is_over(game);
}

bool play_solve_is_void(const struct play *play)
{
    const struct line *line = &play->services->line;
    return play_is_in_solve(play) && (line->is_silent || line->is_cut);
}

const struct game *play_latest_solve(const struct play *play)
{
    if (play->game.step_count == 0 && play->speed_run.last.step_count > 0)
        return &play->speed_run.last;
    return &play->game;
}

/* Counts a solve that has been won or left, and lets it be stored. */
static void end_solve(struct play *play)
{
    speed_run_enter(&play->speed_run, &play->game);
    play->saving.save.hands = play->speed_run.category.hands;
    play->saving.is_withheld = solve_is_practice(&play->game);
}

/* Stores the game for the last time. Returns its id, or 0. */
static int64_t finish(struct play *play, int64_t now)
{
    update_clock(play, now);
    game_clock_stop(&play->clock, &play->game, &play->services->line);
    if (play_is_in_solve(play) && !play_solve_is_void(play))
        end_solve(play);
    return saving_finish(&play->saving, &play->game, &play->clock, now);
}

static void free_parts(struct play *play)
{
    aids_free(&play->aids);
    race_free(&play->race);
    speed_run_free(&play->speed_run);
    game_free(&play->game);
    play->services = NULL;
}

void play_end(struct play *play, int64_t now)
{
    if (!play->services)
        return;
    finish(play, now);
    free_parts(play);
}

static void go_on_to_next_solve(struct play *play, const struct opened_game *opened, int64_t now)
{
    struct services *services = play->services;
    int64_t id = finish(play, now);
    struct speed_run run = play->speed_run;
    play->speed_run = (struct speed_run){0};
    if (play->game.step_count > 0 && !play_solve_is_void(play))
        speed_run_keep(&run, &services->store, &play->game, id);
    free_parts(play);

    begin(play, services, opened, NULL, play->listener);
    speed_run_go_on(&run, &services->store, &play->game.rules);
    play->speed_run = run;
}

void play_replace(struct play *play, const struct opened_game *opened, const struct race *race,
                  int64_t now)
{
    struct services *services = play->services;
    if (play->game.rules.mode->is_timed_solve && opened->game.rules.mode->is_timed_solve) {
        go_on_to_next_solve(play, opened, now);
        return;
    }
    /* A board that allows one attempt has had it, by being seen. */
    if (play->game.event_count > 0 || play->game.rules.mode->has_one_attempt)
        finish(play, now);
    else
        saving_discard(&play->saving);
    free_parts(play);
    play_begin(play, services, opened, race, play->listener);
}

static const char *refuse(const struct play *play, const char *reason)
{
    tell(play->listener, (struct news){NEWS_REFUSED, .text = reason});
    return reason;
}

static const char *check_host_limits(const struct play *play, enum event_type type, int64_t now)
{
    if (!play->services->store.is_hosted)
        return NULL;
    if (play->game.event_count >= HOSTED_MOST_EVENTS)
        return N_("this game is too long for this host");
    if (type == EVENT_SHUFFLE && now < play->shuffled_at + HOSTED_SHUFFLE_GAP_MS)
        return N_("wait a moment before shuffling again");
    return NULL;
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

/* Brings every part up to date with the game's last event, and tells of it once it is stored. */
static void follow_event(struct play *play, enum event_type type, int64_t now)
{
    const struct game *game = &play->game;
    play->clock.elapsed = game->time;
    play->aids.request.waits = false;
    if (type == EVENT_SHUFFLE)
        play->shuffled_at = now;
    if (!event_is_note(type))
        play->rests_until = 0;
    if (game->rules.mode->is_timed_solve && game_is_over(game))
        end_solve(play);
    save(play, now);
    update_clock(play, now);
    tell(play->listener, (struct news){.type = NEWS_EVENT});
    if (game_is_over(game))
        play->aids.is_auto_solving = false;
    aids_update(&play->aids, game);
    point_out_move(play);
}

/* For the player, the mode and auto-solve alike. */
static const char *make_happen(struct play *play, struct event event, int64_t now)
{
    const struct game *game = &play->game;
    bool was_ranked = !game->rules.mode->is_never_stored && !unranked_reason(game);
    update_clock(play, now);
    const char *refusal = check_host_limits(play, event.type, now);
    if (!refusal)
        refusal = apply_now(play, event);
    if (refusal)
        return refuse(play, refusal);

    follow_event(play, event.type, now);
    if (was_ranked && unranked_reason(game))
        tell(play->listener, (struct news){NEWS_UNRANKED, .text = unranked_reason(game)});
    if (play->speed_run.new_bests && game_is_over(game))
        tell(play->listener, (struct news){.type = NEWS_NEW_BEST});
    return NULL;
}

bool play_permits(const struct play *play, unsigned abilities)
{
    if (game_allows(&play->game, abilities))
        return true;
    refuse(play, play->game.rules.mode->refusal);
    return false;
}

const char *play_commit(struct play *play, struct event event, int64_t now)
{
    if (!play_permits(play, ability_for_event(event.type)))
        return play->game.rules.mode->refusal;
    return make_happen(play, event, now);
}

bool play_commit_run(struct play *play, struct event move, int count, enum hands hands, int64_t now)
{
    for (int i = 0; i < count; i++) {
        speed_run_note_hands(&play->speed_run, &play->game, hands);
        const char *refusal = play_commit(play, move, now);
        if (refusal || game_is_over(&play->game) || game_is_resting(&play->game))
            return false;
    }
    return count > 0;
}

bool play_do(struct play *play, enum event_type type, int64_t now)
{
    return play_commit(play, (struct event){.type = type}, now) == NULL;
}

static void answer_request(struct play *play, int64_t now)
{
    struct answer answer;
    if (!aids_answer(&play->aids, &play->game, now, &answer))
        return;
    for (int i = 0; i < answer.times; i++)
        if (!play_do(play, answer.event, now))
            return;
    play->aids.is_guiding = answer.goes_on;
    tell(play->listener, answer.news);
}

void play_ask_for(struct play *play, enum event_type aid, int64_t now)
{
    play->aids.is_auto_solving = false;
    if (!play_permits(play, ability_for_event(aid)))
        return;
    /* The answer to a rewind tells whether the board can be won, so asking is an aid already. */
    if (aid == EVENT_BACK) {
        if (!play_do(play, EVENT_BACK, now))
            return;
    }
    aids_request(&play->aids, aid, now);
    answer_request(play, now);
}

void play_auto_solve(struct play *play, enum auto_pace pace, int64_t now)
{
    if (!play->aids.is_auto_solving) {
        if (!play_do(play, EVENT_AUTO, now))
            return;
    }
    aids_auto_solve(&play->aids, &play->game, pace, now);
}

int64_t play_countdown(const struct play *play)
{
    return game_clock_countdown(&play->clock, &play->game, play->clock.read_at);
}

bool play_waits_to_go_on(const struct play *play)
{
    return game_next_due(&play->game).when == DUE_WHEN_ASKED;
}

void play_go_on(struct play *play, int64_t now)
{
    if (play_waits_to_go_on(play))
        make_happen(play, (struct event){.type = game_next_due(&play->game).type}, now);
}

/* These two return when the mode's own event is to happen, on the scale of `now`. */
static int64_t schedule_on_the_clock(struct play *play, const struct due *due, int64_t now)
{
    struct line *line = &play->services->line;
    int64_t time = now + due->milliseconds - play->clock.elapsed;
    if (time > now)
        return play->clock.runs ? time : NEVER;
    /* Time runs out only once the line has shown that it was alive by then. */
    line->wants_proof = line->heard_at < time;
    if (line->wants_proof)
        return NEVER;
    play->clock.elapsed = due->milliseconds;
    return now;
}

static int64_t schedule_after_pause(struct play *play, const struct due *due, int64_t now)
{
    if (!is_attended(play))
        return NEVER;
    if (play->rests_until == 0) {
        play->rests_until = now + due->milliseconds;
        if (due->notice)
            tell(play->listener, (struct news){NEWS_NOTICE, .text = due->notice});
    }
    return play->rests_until;
}

/* These three return when they have more to do. */
static int64_t run_mode(struct play *play, int64_t now)
{
    for (;;) {
        struct due due = game_next_due(&play->game);
        int64_t time = NEVER;
        if (due.when == DUE_ON_THE_CLOCK)
            time = schedule_on_the_clock(play, &due, now);
        else if (due.when == DUE_AFTER_A_PAUSE)
            time = schedule_after_pause(play, &due, now);
        if (time > now)
            return time;
        const char *refusal = make_happen(play, (struct event){.type = due.type}, now);
        if (refusal)
            return NEVER;
    }
}

static int64_t run_auto_solver(struct play *play, int64_t now)
{
    struct mover *mover = &play->aids.auto_solver.mover;
    struct event event;
    while (play->aids.is_auto_solving && is_attended(play) && !game_is_resting(&play->game)) {
        if (mover->next(mover, &play->game, now, &event)) {
            const char *refusal = make_happen(play, event, now);
            if (refusal)
                play->aids.is_auto_solving = false;
        } else if (mover->has_given_up) {
            play->aids.is_auto_solving = false;
        } else {
            return mover->due;
        }
    }
    return NEVER;
}

static int64_t run_opponents(struct play *play, int64_t now)
{
    struct race *race = &play->race;
    bool is_in_room = play->game.rules.against.room;
    if (race->room.count == 0)
        return NEVER;
    int64_t time = is_in_room ? race_time(race, play->services, now) : play->clock.elapsed;
    /* Once the player has finished, a rival or a ghost plays to the end, which gives the margin. */
    if (!is_in_room && game_is_over(&play->game))
        time = GAME_LONGEST_CLOCK;
    int64_t due = race_advance(race, &play->services->store, &play->game, time);
    if (race_is_lost(race) && !play->saving.save.is_outrun && !game_is_over(&play->game))
        tell(play->listener, (struct news){.type = NEWS_OUTRUN});
    play->saving.save.is_outrun = race_is_lost(race);

    int64_t countdown = play_countdown(play);
    if (countdown > 0)
        return now + (countdown - 1) % 1000 + 1;
    /* A room is read often anyway. */
    if (due == NEVER || !play->clock.runs || is_in_room)
        return NEVER;
    return now + max_int64(due - time, RIVAL_FRAME_MS);
}

static bool is_taken_over(const struct play *play)
{
    return play->saving.save.is_taken_over || race_is_taken_over(&play->race);
}

/* Behind a relay, only the lack of input shows that the player may have gone. They may as well be
 * thinking, so that time is charged. To save a run, the pause comes by half of the time left. */
static int64_t idle_at(const struct play *play)
{
    int64_t last_input = play->services->last_input;
    bool is_watched = play->aids.is_auto_solving && play->aids.auto_solver.playback.running;
    struct due due = game_next_due(&play->game);
    if (!play->services->line.is_relayed || !is_attended(play) || is_watched)
        return NEVER;
    if (due.when != DUE_ON_THE_CLOCK)
        return last_input + IDLE_MS;
    int64_t left = play->clock.read_at + due.milliseconds - play->clock.elapsed - last_input;
    return last_input + max_int64(LEAST_IDLE_MS, min_int64(left / 2, URGENT_IDLE_MS));
}

/* Returns when to look again. */
static int64_t pause_if_left(struct play *play, int64_t now)
{
    const struct game *game = &play->game;
    bool can_pause = game_allows(game, CAN_PAUSE) || game->rules.mode->pauses_when_left;
    if (!can_pause || game_is_over(game))
        return NEVER;
    int64_t pauses_at = idle_at(play);
    if (play->services->line.is_silent)
        game_clock_stop(&play->clock, game, &play->services->line);
    else if (now < pauses_at)
        return pauses_at;
    play->is_paused = true;
    update_clock(play, max_int64(play->clock.read_at, min_int64(pauses_at, now)));
    return NEVER;
}

static void describe_activity(const struct play *play)
{
    struct activity *activity = &play->services->activity;
    text_format(activity->game, sizeof activity->game, "%s", rules_game_name(&play->game.rules));
    /* A speed solve is stored only once there is nothing left to watch. */
    activity->game_id = play->game.rules.mode->is_timed_solve ? 0 : play->saving.save.id;
    /* It is rounded, so that it stays the same from tick to tick. */
    int64_t clock_start = (play->clock.read_at - play->clock.elapsed) / 100 * 100;
    activity->clock_start = play->clock.runs ? clock_start : 0;
    activity->is_paused = !is_attended(play) && !game_is_over(&play->game);
}

int64_t play_tick(struct play *play, int64_t now)
{
    struct services *services = play->services;
    if (services->was_nudged)
        save_check_holder(&services->store, &play->saving.save);
    if (is_taken_over(play)) {
        tell(play->listener, (struct news){.type = NEWS_TAKEN_OVER});
        return NEVER;
    }
    if (!play->clock.first_shown)
        play->clock.first_shown = now;
    int64_t wake = race_refresh_round(&play->race, services, now);
    wake = min_int64(wake, pause_if_left(play, now));
    update_clock(play, now);
    wake = min_int64(wake, run_opponents(play, now));

    /* The mode comes before the aids, so that nothing gets in after a timeout. */
    run_mode(play, now);
    aids_update(&play->aids, &play->game);
    bool is_newly_lost = aids_notice_loss(&play->aids, &play->game);
    if (is_newly_lost)
        tell(play->listener, (struct news){.type = NEWS_BOARD_LOST});
    if (is_attended(play)) {
        answer_request(play, now);
        wake = min_int64(wake, aids_answer_due(&play->aids, now));
    }
    wake = min_int64(wake, run_auto_solver(play, now));
    wake = min_int64(wake, run_mode(play, now));

    if (services->holds_saves)
        return now + 1;
    if (saving_is_behind(&play->saving, &play->game, &play->clock))
        save(play, now);
    describe_activity(play);
    if (play->saving.save.is_taken_over)
        return now + 1;
    return min_int64(wake, saving_retry_at(&play->saving, now));
}
