#include "ui/screens/start.h"

#include "core/modes/modes.h"
#include "play/opening.h"
#include "store/history.h"
#include "store/host/players.h"
#include "store/host/rooms.h"
#include "store/host/seats.h"
#include "system/language.h"
#include "system/paths.h"
#include "system/report.h"
#include "ui/keys/key_names.h"
#include "ui/runtime/loop.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/game.h"
#include "ui/screens/host/host.h"
#include "ui/screens/menus/menus.h"
#include "ui/screens/review/review.h"

#include <string.h>

static bool load_picture(struct app *app, struct problem *problem)
{
    const char *name = app->launch->picture;
    struct problem cause;
    if (name && app_is_hosted(app) && !picture_is_built_in(name))
        return REFUSE(problem, 0,
                      "'%.40s' is no built-in picture, and a file cannot be named on this host",
                      name);
    if (!name || app->chosen_picture.name[0])
        return true;
    if (choose_picture(app, name, &cause))
        return true;
    struct text built_in = {0};
    /* A plain word was probably meant as one of ours. */
    if (!strpbrk(name, "./")) {
        text_addf(&built_in, "; built in are %s", PICTURE_NUMBERS);
        for (int i = 0; i < SCENE_COUNT; i++)
            text_addf(&built_in, ", %s", scenes[i].name);
    }
    problem_describe(problem, 0, "%.200s: %s%s", name, cause.message, text_string(&built_in));
    text_free(&built_in);
    return false;
}

static bool refuse_for_database(const struct store *store, struct problem *problem)
{
    return REFUSE(problem, 0, "the host's database cannot be used: %s", store->error);
}

static bool join_host(struct app *app, struct problem *problem)
{
    const struct host *host = &app->launch->host;
    struct store *store = &app->services.store;
    /* The database of a closed host is not even opened, as that could upgrade it. */
    if (!app_check_welcome(app, problem))
        return false;
    if (!store_open_hosted(store, host->folder))
        return refuse_for_database(store, problem);
    if (players_recognise(store, host->key) && !app_check_welcome(app, problem))
        return false;
    /* The seat comes first, so that somebody who is turned away leaves nothing behind. */
    if (!seat_take(store, host->seats, host->seats_each, app_calendar(app)))
        return REFUSE(problem, 0, "%s", _("The host is full. Please try again later."));
    if (!players_sign_in(store, host->key, &app->services.seeds))
        return refuse_for_database(store, problem);
    seat_change_player(store);
    /* The administrator may have gone through the seats just before this one was taken. */
    if (!app_check_welcome(app, problem))
        return false;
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

static bool say_none(struct app *app, const char *what)
{
    const struct store *store = &app->services.store;
    if (store->set_aside[0])
        say(&app->display, TONE_BAD, "%s: the database was damaged, and is kept as %s", what,
            store->set_aside);
    else if (store->error[0] && strcmp(store->error, READ_ONLY_REASON) != 0)
        say(&app->display, TONE_BAD, "the games cannot be read: %s", store->error);
    else
        say(&app->display, TONE_BAD, "%s", what);
    return false;
}

static bool show_launched_replay(struct app *app)
{
    const struct launch *launch = app->launch;
    if (launch->record)
        return show_replay(app, launch->record,
                           picture_name_for(app, rules_level(&launch->record->rules)));
    int64_t id = launch->game_id ? launch->game_id : history_last(&app->services.store);
    if (!id)
        return say_none(app, "there is no game to replay");
    return show_stored(app, id, show_replay);
}

static bool show_launched_game(struct app *app)
{
    const struct launch *launch = app->launch;
    struct game_request request = {FROM_RULES, .rules = launch->rules, .board = &launch->board};
    if (launch->rules.origin == ORIGIN_FILE)
        request.source = FROM_BOARD;
    if (launch->races_best)
        return show_race_against_best(app, &launch->rules);
    /* A level brings its picture, also to a board of another size. */
    if (launch->level)
        request.picture = picture_name_for(app, launch->level);
    return show_game(app, request);
}

static bool resume(struct app *app)
{
    int64_t id = game_to_resume(&app->services.store);
    int64_t room = room_of_player(&app->services.store);
    if (id)
        return go_on_with(app, id);
    if (room)
        return show_room(app, room);
    return say_none(app, "there is no unfinished game to resume");
}

static bool show_launched_screen(struct app *app)
{
    const struct launch *launch = app->launch;
    switch (launch->type) {
    case LAUNCH_GAME:
        return show_launched_game(app);
    case LAUNCH_DAILY:
        return show_game(app, (struct game_request){FROM_DAILY, .rules = launch->rules});
    case LAUNCH_RIDDLE:
        show_riddles(app);
        return show_game(app, (struct game_request){FROM_RIDDLE, .rules = launch->rules});
    case LAUNCH_RESUME:
        return resume(app);
    case LAUNCH_REPLAY:
        return show_launched_replay(app);
    case LAUNCH_WATCH:
        if (launch->watched[0])
            return show_watch(app, launch->watched);
        show_live_games(app);
        return true;
    default:
        return true;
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
    if (trouble->count == 0)
        trouble->first = *problem;
    trouble->count++;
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
    if (!load_picture(app, problem))
        return false;
    if (!open_store(app, problem))
        return false;
    if (!app_is_hosted(app))
        load_keys(&app->display);
    show_home(app);
    if (app->screen_count == 0)
        return REFUSE(problem, 0, "out of memory");
    if (!show_launched_screen(app))
        return REFUSE(problem, 0, "%s", app->display.message);
    if (launch->board_note.line)
        say_board_note(app, &launch->board_note);
    if (launch->auto_solve)
        start_auto_solve(app);
    return true;
}

int ui_run(const struct launch *launch)
{
    return loop_run(launch, (struct opening_steps){load_picture, app_start});
}
