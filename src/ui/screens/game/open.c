#include "ui/screens/game/open.h"

#include "import/reader.h"
#include "play/aids.h"
#include "play/opening.h"
#include "store/preferences.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/game/screen.h"
#include "ui/widgets/names.h"

#include <string.h>

enum {
    FEW_GAMES = 3 /* a newcomer may have begun with a race, which cannot wait for a lesson */
};

static bool fail(struct app *app, const struct problem *problem)
{
    say(&app->display, TONE_BAD, "%s", _(problem->message));
    return false;
}

/* A lesson counts as well, so that it is not offered to somebody who has just had one. */
static bool is_newcomers_game(struct store *store, const struct game *game)
{
    bool can_offer = game_allows(game, keymap[ACTION_LESSON].abilities);
    return (can_offer || game->rules.mode->is_never_stored) &&
           history_count_of(store, store->player) < FEW_GAMES &&
           preferences_note_lesson_known(store) && can_offer;
}

/* Takes over the game, and frees it on failure. */
static bool show(struct app *app, struct opened_game *opened, const char *picture_name,
                 const struct race *race)
{
    struct game_screen *screen = app_open(app, &game_screen_type, sizeof *screen);
    struct picture picture = {0};
    if (!screen) {
        game_free(&opened->game);
        return false;
    }
    if (!game_is_link(&opened->game))
        fetch_picture(app, picture_name, &picture);
    game_screen_begin(screen, opened, &picture, race);
    screen->offers_lesson = is_newcomers_game(&app->services.store, &screen->play.game);
    return true;
}

static bool show_dealt(struct app *app, struct rules rules, int level, const struct race *race)
{
    struct opened_game opened;
    struct problem problem;
    return open_dealt(&app->services, rules, &opened, &problem)
               ? show(app, &opened, picture_name_for(app, level), race)
               : fail(app, &problem);
}

bool play_new(struct app *app, struct rules rules)
{
    return show_dealt(app, rules, rules_level(&rules), NULL);
}

bool play_launched(struct app *app)
{
    const struct launch *launch = app->launch;
    int level = launch->level ? launch->level : rules_level(&launch->rules);
    struct opened_game opened;
    struct problem problem;
    if (launch->races_best)
        return play_best_ghost(app, &launch->rules);
    if (launch->rules.origin != ORIGIN_FILE)
        return show_dealt(app, launch->rules, level, NULL);
    return open_on_board(&launch->rules, &launch->board, &opened, &problem)
               ? show(app, &opened, picture_name_for(app, level), NULL)
               : fail(app, &problem);
}

bool play_pasted(struct app *app, struct rules rules, const char *text)
{
    struct bytes bytes = {text, strlen(text)};
    struct read_board found;
    struct opened_game opened;
    struct problem problem;
    if (!board_read_playable(rules.puzzle, source_from_bytes(&bytes), &found, &problem)) {
        say(&app->display, TONE_BAD, _("That is no board to play: %s."), problem.message);
        return false;
    }
    rules_adopt(&rules, &found.board);
    if (!open_on_board(&rules, &found.board, &opened, &problem))
        return fail(app, &problem);
    if (!show(app, &opened, picture_name_for(app, rules_level(&rules)), NULL))
        return false;
    if (found.notes.count > 0)
        say(&app->display, TONE_BRIGHT, _("Line %ld: %s."), found.notes.list[0].line,
            found.notes.list[0].message);
    return true;
}

void paste_with_rules(struct screen *screen, const char *text)
{
    struct rules rules;
    memcpy(&rules, (char *)screen + offsetof(struct screen_with_rules, rules), sizeof rules);
    play_pasted(screen->app, rules, text);
}

bool play_lesson(struct app *app, enum puzzle puzzle)
{
    struct opened_game opened;
    struct problem problem;
    return open_lesson(puzzle, &opened, &problem) ? show(app, &opened, PICTURE_NUMBERS, NULL)
                                                  : fail(app, &problem);
}

bool play_riddle(struct app *app, int number)
{
    struct opened_game opened;
    struct problem problem;
    return open_riddle(&app->services, number, &opened, &problem) ? show(app, &opened, "", NULL)
                                                                  : fail(app, &problem);
}

/* A picture on the command line takes the place of the stored one. */
static const char *picture_of_stored(const struct app *app, const struct opened_game *opened)
{
    return app->launch->picture && app->chosen_picture.name[0] ? app->chosen_picture.name
                                                               : opened->picture;
}

bool play_daily(struct app *app, enum puzzle puzzle)
{
    struct opened_game opened;
    struct problem problem;
    char next[LINE_BYTES];
    if (!open_daily(&app->services, puzzle, app->display.now, &opened, &problem))
        return fail(app, &problem);
    if (opened.game.rules.origin == ORIGIN_CHOSEN)
        say(&app->display, TONE_PLAIN, _("Done for today, so this is not ranked. %s"),
            describe_next_daily(next, app_calendar(app)));
    return show(app, &opened,
                opened.save.id ? picture_of_stored(app, &opened)
                               : picture_name_for(app, DEFAULT_LEVEL),
                NULL);
}

static bool show_stored(struct app *app, int64_t id, const struct race *race)
{
    struct opened_game opened;
    struct problem problem;
    if (!open_stored(&app->services, id, race != NULL, &opened, &problem))
        return fail(app, &problem);
    return show(app, &opened, picture_of_stored(app, &opened), race);
}

bool play_stored(struct app *app, int64_t id)
{
    int64_t room = room_of_game(&app->services.store, id);
    return room ? room_open(app, room) : show_stored(app, id, NULL);
}

void play_race(struct app *app, const struct race *race)
{
    int64_t id = race_own_racer(race)->game;
    if (id)
        show_stored(app, id, race);
    else
        show_dealt(app, race->room.rules, rules_level(&race->room.rules), race);
}

bool play_ghost(struct app *app, int64_t id)
{
    struct opened_game opened;
    struct problem problem;
    return open_against_ghost(&app->services, id, &opened, &problem)
               ? show(app, &opened, picture_name_for(app, rules_level(&opened.game.rules)), NULL)
               : fail(app, &problem);
}

bool play_best_ghost(struct app *app, const struct rules *rules)
{
    char board[LINE_BYTES];
    int64_t best = results_for(&app->services.store, rules).best_game;
    if (!best)
        say(&app->display, TONE_BAD, _("You have no ranked win at %s yet, and so no ghost."),
            name_board(board, sizeof board, rules));
    return best && play_ghost(app, best);
}

bool watch_stored(struct app *app, int64_t id, bool as_review)
{
    struct opened_game opened;
    struct problem problem;
    if (!open_to_watch(&app->services, id, &opened, &problem))
        return fail(app, &problem);
    bool is_open = replay_open(app, &opened.game, picture_of_stored(app, &opened), as_review);
    game_free(&opened.game);
    return is_open;
}

void play_start_solving(struct app *app)
{
    struct screen *top = app_top_screen(app);
    struct play *play = top->type == &game_screen_type ? &((struct game_screen *)top)->play : NULL;
    if (play && !game_is_over(&play->game))
        aids_start_auto_solve(play, app->display.now);
}
