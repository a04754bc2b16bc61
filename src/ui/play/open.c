#include "ui/play/open.h"

#include "base/date.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/play/play.h"
#include "ui/screens/screens.h"

#include <string.h>

const char *picture_name_for(const struct app *app, int level)
{
    return app->chosen_picture[0] ? app->chosen_picture
                                  : scenes[(level ? level : DEFAULT_LEVEL) - 1].name;
}

void use_picture(struct app *app, const char *name)
{
    struct problem problem;
    if (strcmp(app->picture.name, name) == 0)
        return;
    picture_close(&app->picture);
    if (!picture_open(&app->picture,
                      app_is_hosted(app) && !picture_is_built_in(name) ? PICTURE_NUMBERS : name,
                      &problem))
        app_say(app, TONE_BAD, _("Showing numbers. The picture cannot be read: %s"),
                _(problem.message));
}

bool start_game(struct app *app, const struct rules *rules, const union board *board,
                struct game *game)
{
    bool started = game_start(game, rules, board);
    if (!started)
        app_say(app, TONE_BAD, "%s", _("Out of memory."));
    return started;
}

bool deal_game(struct app *app, struct rules rules, struct game *game)
{
    struct problem problem;
    union board board;
    /* A board from a file may have a size that cannot be dealt. */
    if (!rules_check(&rules, &problem))
        rules = rules_for_level(rules.puzzle, DEFAULT_LEVEL);
    if (rules.origin == ORIGIN_FRESH)
        rules.seed = rng_next(&app->seeds);
    rules_deal(&rules, &board, NULL);
    return start_game(app, &rules, &board, game);
}

/* Takes over `game`, and frees it on failure. */
static struct play *open_game(struct app *app, struct game *game, const struct save *stored,
                              const char *picture)
{
    struct play *play = app_open(app, &play_screen, sizeof *play);
    if (!play) {
        game_free(game);
        return NULL;
    }
    if (game->rules.puzzle == PUZZLE_SLIDE)
        use_picture(app, picture);
    play_begin(play, game, stored);
    return play;
}

bool play_new(struct app *app, struct rules rules)
{
    struct game game;
    return deal_game(app, rules, &game) &&
           open_game(app, &game, NULL, picture_name_for(app, rules_level(&rules)));
}

bool play_launched(struct app *app)
{
    const struct launch *launch = app->launch;
    struct game game;
    if (launch->rules.origin == ORIGIN_FILE
            ? !start_game(app, &launch->rules, &launch->board, &game)
            : !deal_game(app, launch->rules, &game))
        return false;
    int level = launch->level ? launch->level : rules_level(&launch->rules);
    return open_game(app, &game, NULL, picture_name_for(app, level));
}

bool play_daily(struct app *app, enum puzzle puzzle)
{
    struct rules rules = rules_for_day(puzzle, day_of(app_calendar(app)));
    struct game_summary first;
    if (history_find(&app->store, history_daily(&app->store, puzzle, rules.day), &first)) {
        if (!first.over)
            return play_stored(app, first.id);
        rules.origin = ORIGIN_CHOSEN;
        app_say(app, TONE_PLAIN, "%s",
                _("You have played today's board. This attempt is not ranked."));
    }
    return play_new(app, rules);
}

static const char *picture_of_stored(const struct app *app, const struct loaded_game *loaded)
{
    return app->launch->picture && app->chosen_picture[0] ? app->chosen_picture : loaded->picture;
}

static struct play *resume(struct app *app, int64_t id)
{
    struct loaded_game loaded;
    struct problem problem;
    if (!load_game_to_play(&app->store, id, &loaded, &problem)) {
        app_say(app, TONE_BAD, "%s", problem.message);
        return NULL;
    }
    /* A copy could be auto-solved while the attempt itself waits, paused, for the leaderboard. */
    if (!loaded.save.id && app_is_hosted(app) && loaded.game.rules.day) {
        app_say(app, TONE_BAD, "%s", _("That daily game is still open on another connection."));
        game_free(&loaded.game);
        return NULL;
    }
    if (!loaded.save.id)
        app_say(app, TONE_BRIGHT, "%s",
                _("This game is open in another window, so this is an unranked copy."));
    return open_game(app, &loaded.game, &loaded.save, picture_of_stored(app, &loaded));
}

bool play_stored(struct app *app, int64_t id)
{
    int64_t room = room_of_game(&app->store, id);
    if (room)
        return room_open(app, room);
    /* Outside its room, a race's game can be paused and helped like any other. */
    if (app_is_hosted(app) && !room_forfeit(&app->store, id)) {
        app_say(app, TONE_BAD, "%s", app->store.error);
        return false;
    }
    return resume(app, id) != NULL;
}

void play_race(struct app *app, const struct room *room, int64_t id)
{
    struct game game;
    struct play *play = NULL;
    if (id)
        play = resume(app, id);
    else if (deal_game(app, room->rules, &game))
        play = open_game(app, &game, NULL, picture_name_for(app, rules_level(&room->rules)));
    if (play && play->game.rules.origin == ORIGIN_RACE) {
        play->race = room;
        room_set_game(&app->store, room->id, play->save.id);
    }
}

bool watch_stored(struct app *app, int64_t id, bool as_review)
{
    struct loaded_game loaded;
    struct problem problem;
    if (app_is_hosted(app) && !results_may_watch(&app->store, id)) {
        app_say(app, TONE_BAD, "%s",
                _("Yours and leaders' games can be watched; a daily one after you finish it."));
        return false;
    }
    if (!load_game(&app->store, id, &loaded, &problem)) {
        app_say(app, TONE_BAD, "%s", problem.message);
        return false;
    }
    if (loaded.game.rules.puzzle == PUZZLE_SLIDE)
        use_picture(app, picture_of_stored(app, &loaded));
    bool opened = replay_open(app, &loaded.game, as_review);
    game_free(&loaded.game);
    return opened;
}

void play_start_solving(struct app *app)
{
    struct screen *top = app->screens[app->screen_count - 1];
    if (top->type == &play_screen && !game_is_over(&((struct play *)top)->game))
        autoplay_start((struct play *)top, false);
}
