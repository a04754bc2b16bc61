#include "ui/play/play.h"

#include "base/date.h"
#include "core/recipe.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/board/confetti.h"

#include <ctype.h>

enum {
    CLOCK_SAVE_MS = 1000,
    HOSTED_CLOCK_SAVE_MS = 10000
};

/* The sliding clock waits for the first move; in Link-Up, looking is the game. A race waits for
 * nobody. */
static bool clock_should_run(const struct play *play)
{
    const struct game *game = &play->game;
    if (play->race)
        return !game_is_over(game);
    if (!app_is_showing(&play->screen) || play->paused || game->status != GAME_PLAYING)
        return false;
    return play_is_link(play) ? game->board.link.tiles > 0 && !game->arcade.stuck
                              : game->step_count > 0;
}

static void update_clock(struct play *play)
{
    int64_t now = play->screen.app->now;
    int64_t race_time = play->race ? app_calendar(play->screen.app) - play->race->starts : 0;
    if (play->race && !game_is_over(&play->game))
        play->clock = race_time > play->clock ? race_time : play->clock;
    else if (play->clock_runs)
        play->clock += now - play->clock_read_at;
    play->clock_read_at = now;
    play->clock_runs = clock_should_run(play);
}

static void save(struct play *play)
{
    struct app *app = play->screen.app;
    play->save_is_due = false;
    save_game(&app->store, &play->save, &play->game, play_is_link(play) ? "" : app->picture.name,
              play->clock, app_calendar(app));
    /* In case the room could not be told when the race began. */
    const struct racer *racer = play->race ? room_find_racer(play->race, app->store.player) : NULL;
    if (racer && !racer->game)
        room_set_game(&app->store, play->race->id, play->save.id);
}

/* Between moves too, so that even a kill loses no more than a moment of the clock. */
static void save_clock(struct play *play)
{
    int grain = !play->clock_runs                 ? 1
                : app_is_hosted(play->screen.app) ? HOSTED_CLOCK_SAVE_MS
                                                  : CLOCK_SAVE_MS;
    if (play->save_is_due || play->clock / grain != play->save.clock / grain ||
        play->save.events < play->game.event_count)
        save(play);
}

static void update_solvers(struct play *play)
{
    struct app *app = play->screen.app;
    bool wanted = play->autoplay.on || play->request != ACTION_NONE;
    if (play->race && !game_is_over(&play->game))
        return;
    if (play_is_link(play))
        coach_update(&play->coach, app, &play->game,
                     !game_is_over(&play->game) && (wanted || app_setting(app, SETTING_COACH)));
    else
        guide_update(&play->guide, app, &play->game, wanted || play->shows_moves_left);
}

struct advice play_advice(struct play *play)
{
    update_solvers(play);
    return play_is_link(play) ? coach_advice(&play->coach, &play->game)
                              : guide_advice(&play->guide);
}

static void end_game(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    update_clock(play);
    play->clock_runs = false;
    save_clock(play);
    save_release(&screen->app->store, &play->save, false);
    coach_free(&play->coach);
    guide_free(&play->guide);
    view_free(&play->view);
    game_free(&play->game);
}

void play_begin(struct play *play, struct game *game, const struct save *stored)
{
    struct app *app = play->screen.app;
    int speed = app->launch->speed;
    /* A board that was passed over untouched is no game to come back to. */
    if (play->save.id && play->game.event_count == 0 && !play->game.rules.day) {
        save_release(&app->store, &play->save, true);
        play->clock = 0;
        play->clock_runs = false;
    }
    end_game(&play->screen);
    *play = (struct play){
        .screen = play->screen,
        .game = *game,
        .save = stored ? *stored : (struct save){0},
        .clock = stored ? stored->clock : 0,
        .view.link.cursor = cell_at(1, 1),
        .autoplay = {.playback.speed = speed ? speed : 1, .speed_is_chosen = speed != 0}};
    app->canvas_is_stale = true;
    /* The first write of a run waits for the disk, so it comes just after the first frame. */
    play->save_is_due = true;
    if (app->has_drawn || app_is_hosted(app))
        save(play);
}

static void look_up_results(struct play *play)
{
    struct app *app = play->screen.app;
    char category[CATEGORY_BYTES];
    play->results = results_for(&app->store, category_name(category, &play->game.rules));
    play->streak =
        play->game.rules.day ? history_streak(&app->store, day_of(app_calendar(app))) : 0;
}

static void celebrate(struct play *play)
{
    struct app *app = play->screen.app;
    play->autoplay.on = false;
    play->celebration = app_motion(app, CONFETTI_MS);
    app->message[0] = '\0';
    app_ring(app);
}

bool play_commit(struct play *play, struct event event)
{
    struct app *app = play->screen.app;
    update_clock(play);
    event.time = play->clock;
    const char *refusal = game_apply(&play->game, event);
    if (refusal) {
        app_say(app, TONE_BAD, _("%s."), _(refusal));
        app->message[0] = (char)(app->message[0] > 0 ? toupper(app->message[0]) : app->message[0]);
        return false;
    }
    play->clock = play->game.time;
    save(play);
    if (game_is_over(&play->game))
        look_up_results(play);
    play->request = ACTION_NONE;
    const struct playback *playback = &play->autoplay.playback;
    view_follow(&play->view, app, &play->game,
                playback->running ? 1000 / playback->speed : VIEW_AT_LEISURE);
    if (play->game.status == GAME_WON || stage_is_cleared(play))
        celebrate(play);
    update_clock(play);
    update_solvers(play);
    return true;
}

bool play_note(struct play *play, enum event_type type)
{
    return play_commit(play, (struct event){.type = type});
}

bool play_shuffle(struct play *play)
{
    struct link_board shuffled = game_shuffled(&play->game);
    return play_commit(play, (struct event){.type = EVENT_SHUFFLE, .board = &shuffled});
}

static void tick(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    update_clock(play);
    if (play->game.rules.arcade)
        stage_tick(play);
    if (screen->app->has_drawn)
        save_clock(play);
    else
        app_wake_at(screen->app, screen->app->now + 1);
    update_solvers(play);
    if (app_is_showing(screen) && !play->paused) {
        play_answer_request(play);
        autoplay_tick(play);
    }
}

const struct screen_type play_screen = {play_draw, play_act, play_intercept, tick, end_game};
