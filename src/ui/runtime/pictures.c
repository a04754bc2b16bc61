#include "ui/runtime/pictures.h"

#include "system/language.h"

#include <string.h>

bool choose_picture(struct app *app, const char *name, struct problem *problem)
{
    struct picture picture;
    if (!picture_open(&picture, name, problem))
        return false;
    picture_close(&app->chosen_picture);
    app->chosen_picture = picture;
    return true;
}

const char *picture_name_for(const struct app *app, int level)
{
    return app->chosen_picture.name[0] ? app->chosen_picture.name
                                       : scenes[(level ? level : DEFAULT_LEVEL) - 1].name;
}

struct artwork artwork_for(const struct app *app, int level)
{
    return app->chosen_picture.name[0] ? app->chosen_picture.artwork
                                       : artwork_built_in(picture_name_for(app, level));
}

void fetch_picture(struct app *app, const char *name, struct picture *picture)
{
    struct problem problem = {.message = N_("out of memory")};
    /* A host's files are not the player's. */
    if (!name[0] || (app_is_hosted(app) && !picture_is_built_in(name)))
        name = PICTURE_NUMBERS;
    if (strcmp(app->chosen_picture.name, name) == 0 ? !picture_copy(picture, &app->chosen_picture)
                                                    : !picture_open(picture, name, &problem))
        say(&app->display, TONE_BAD, _("Showing numbers. The picture cannot be read: %s"),
            _(problem.message));
}
