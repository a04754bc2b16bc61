#include "ui/screens/start.h"

#include "play/opening.h"
#include "store/history.h"
#include "store/players.h"
#include "store/rooms.h"
#include "store/seats.h"
#include "system/language.h"
#include "system/paths.h"
#include "system/report.h"
#include "ui/keys/key_names.h"
#include "ui/runtime/loop.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/open.h"
#include "ui/screens/menus/menus.h"

#include <string.h>

static bool load_picture(struct app *app, struct problem *problem)
{
    const char *name = app->launch->picture;
    struct problem cause;
    if (name && app_is_hosted(app) && !picture_is_built_in(name))
        return REFUSE(problem, 0,
                      "'%.40s' is no built-in picture, and a file cannot be named on this host",
                      name);
    if (!name || app->chosen_picture.name[0] || choose_picture(app, name, &cause))
        return true;
    struct text built_in = {0};
    for (int i = 0; i < SCENE_COUNT && !strpbrk(name, "./"); i++)
        text_addf(&built_in, "%s %s", i == 0 ? "; built in are " PICTURE_NUMBERS "," : ",",
                  scenes[i].name);
    problem_describe(problem, 0, "%.200s: %s%s", name, cause.message, text_string(&built_in));
    text_free(&built_in);
    return false;
}

static bool join_host(struct app *app, struct problem *problem)
{
    const struct host *host = &app->launch->host;
    struct store *store = &app->services.store;
    bool is_open = store_open_hosted(store, host->folder);
    if (is_open && players_recognise(store, host->key) && players_is_banned(store))
        return REFUSE(problem, 0, "%s", _("You are banned from this host."));
    /* Before signing in, so that somebody who is turned away leaves nothing behind. */
    if (is_open && !seat_take(store, host->seats, host->seats_each, app_calendar(app)))
        return REFUSE(problem, 0, "%s", _("The host is full. Please try again later."));
    if (!is_open || !players_sign_in(store, host->key, &app->services.seeds))
        return REFUSE(problem, 0, "the host's database cannot be used: %s", store->error);
    seat_change_player(store);
    players_note_seen(store, app_calendar(app));
    services_share_host(&app->services);
    return true;
}

/* At home the game plays on without a store, and says so. */
static bool open_store(struct app *app, struct problem *problem)
{
    char folder[PATH_MAX];
    if (!app_is_hosted(app))
        store_open(&app->services.store, data_folder(folder));
    else if (!join_host(app, problem))
        return false;
    app_load_settings(app);
    return true;
}

static bool lacks(struct app *app, const char *what)
{
    if (app->services.store.set_aside[0])
        say(&app->display, TONE_BAD, "%s: the database was damaged, and is kept as %s", what,
            app->services.store.set_aside);
    else
        say(&app->display, TONE_BAD, "%s%s%s", what, app->services.store.error[0] ? ": " : "",
            app->services.store.error);
    return false;
}

static bool open_replay(struct app *app)
{
    const struct launch *launch = app->launch;
    if (launch->record)
        return replay_open(app, launch->record,
                           picture_name_for(app, rules_level(&launch->record->rules)), false);
    int64_t id = launch->game_id ? launch->game_id : history_last(&app->services.store);
    return id ? watch_stored(app, id, false) : lacks(app, "there is no game to replay");
}

static bool resume(struct app *app)
{
    int64_t id = game_to_resume(&app->services.store);
    int64_t room = room_of_player(&app->services.store);
    if (id)
        return play_stored(app, id);
    return room ? room_open(app, room) : lacks(app, "there is no unfinished game to resume");
}

static bool open_launched_screen(struct app *app)
{
    const struct launch *launch = app->launch;
    switch (launch->type) {
    case LAUNCH_GAME:
        return play_launched(app);
    case LAUNCH_SPEED:
        return speed_run_open(app, launch->rules);
    case LAUNCH_DAILY:
        return play_daily(app, launch->rules.puzzle);
    case LAUNCH_RIDDLE:
        riddles_open(app);
        return play_riddle(app, launch->rules.number);
    case LAUNCH_RESUME:
        return resume(app);
    case LAUNCH_REPLAY:
        return open_replay(app);
    case LAUNCH_WATCH:
        if (launch->watched[0])
            return watch_live(app, launch->watched);
        live_games_open(app);
        return true;
    default:
        return app->screen_count > 0;
    }
}

struct key_file_trouble {
    const char *path;
    int count;
    struct problem first;
};

/* Standard error has room for them all, and shows again once the game has ended. */
static void note_bad_keys(void *context, const struct problem *problem)
{
    struct key_file_trouble *trouble = context;
    if (trouble->count++ == 0)
        trouble->first = *problem;
    report_problem(trouble->path, problem);
}

static void load_keys(struct display *display)
{
    char path[PATH_MAX];
    struct key_file_trouble trouble = {.path = key_file_path(path)};
    const struct problem *first = &trouble.first;
    key_file_read(path, note_bad_keys, &trouble);
    if (trouble.count > 0 && first->line > 0)
        say(display, TONE_BAD, _("Your keys file, line %ld: %s."), first->line, first->message);
    else if (trouble.count > 0)
        say(display, TONE_BAD, _("Your keys file cannot be read: %s."), first->message);
}

bool app_start(struct app *app, struct problem *problem)
{
    const struct launch *launch = app->launch;
    if (!load_picture(app, problem) || !open_store(app, problem))
        return false;
    if (!app_is_hosted(app))
        load_keys(&app->display);
    home_open(app);
    if (!open_launched_screen(app))
        return REFUSE(problem, 0, "%s", app->display.message);
    if (launch->auto_solve)
        play_start_solving(app);
    return true;
}

int ui_run(const struct launch *launch)
{
    return loop_run(launch, (struct opening_steps){load_picture, app_start});
}
