#include "ui/runtime/pictures.h"

#include "system/language.h"

#include <assert.h>
#include <string.h>

static bool is_forbidden(const struct app *app, const char *name)
{
    return app_is_hosted(app) && !picture_is_built_in(name);
}

bool open_for_player(const struct app *app, const char *name, struct picture *picture,
                     struct problem *problem)
{
    if (is_forbidden(app, name))
        return REFUSE(problem, 0, N_("a file cannot be named on this host"));
    return picture_open(picture, name, problem);
}

void adopt_picture(struct app *app, struct picture *picture)
{
    picture_close(&app->chosen_picture);
    app->chosen_picture = *picture;
    *picture = (struct picture){0};
}

bool choose_picture(struct app *app, const char *name, struct problem *problem)
{
    struct picture picture;
    if (!open_for_player(app, name, &picture, problem))
        return false;
    adopt_picture(app, &picture);
    return true;
}

const char *picture_of_level(int level)
{
    assert(level >= 0 && level <= LEVEL_COUNT);
    return scenes[(level ? level : DEFAULT_LEVEL) - 1].name;
}

const char *picture_name_for(const struct app *app, int level)
{
    return text_or(app->chosen_picture.name, picture_of_level(level));
}

const char *picture_name_in_place_of(const struct app *app, const char *stored)
{
    if (!app->launch->picture)
        return stored;
    return text_or(app->chosen_picture.name, stored);
}

struct artwork artwork_for(const struct app *app, int level)
{
    if (app->chosen_picture.name[0])
        return app->chosen_picture.artwork;
    return artwork_built_in(picture_name_for(app, level));
}

void fetch_picture(struct app *app, const char *name, struct picture *picture)
{
    struct problem problem = {.message = N_("out of memory")};
    if (!name[0] || is_forbidden(app, name))
        name = PICTURE_NUMBERS;
    bool is_fetched;
    if (strcmp(app->chosen_picture.name, name) == 0)
        is_fetched = picture_copy(picture, &app->chosen_picture);
    else
        is_fetched = picture_open(picture, name, &problem);
    if (!is_fetched)
        say(&app->display, TONE_BAD, _("Showing numbers. The picture cannot be read: %s"),
            _(problem.message));
}

void start_view_with(struct app *app, struct view *view, const struct game *game,
                     const char *picture_name)
{
    struct picture picture = {0};
    if (!game_is_link(game) && strcmp(picture_name, view->slide.picture.name) == 0) {
        picture = view->slide.picture;
        view->slide.picture = (struct picture){0};
    } else if (!game_is_link(game)) {
        fetch_picture(app, picture_name, &picture);
    }
    view_free(view);
    view_start(view, game, &picture);
}
