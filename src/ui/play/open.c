#include "ui/play/open.h"

#include "system/language.h"
#include "ui/play/play.h"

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
    if (!picture_open(&app->picture, name, &problem))
        app_say(app, TONE_BAD, _("Showing numbers. The picture cannot be read: %s"),
                _(problem.message));
}

static bool start_game(struct app *app, const struct rules *rules, const union board *board,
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
static struct play *open_game(struct app *app, struct game *game, const char *picture)
{
    struct play *play = app_open(app, &play_screen, sizeof *play);
    if (!play) {
        game_free(game);
        return NULL;
    }
    if (game->rules.puzzle == PUZZLE_SLIDE)
        use_picture(app, picture);
    play_begin(play, game);
    return play;
}

bool play_new(struct app *app, struct rules rules)
{
    struct game game;
    return deal_game(app, rules, &game) &&
           open_game(app, &game, picture_name_for(app, rules_level(&rules)));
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
    struct play *play = open_game(app, &game, picture_name_for(app, level));
    if (play && launch->auto_solve && !game_is_over(&play->game))
        autoplay_start(play, false);
    return play != NULL;
}
