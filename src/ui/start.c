#include "ui/start.h"

#include "ui/play/open.h"
#include "ui/screens/screens.h"

static bool choose_picture(struct app *app, const char *name, struct problem *problem)
{
    struct problem cause;
    if (!picture_open(&app->picture, name, &cause))
        return REFUSE(problem, 0, "%.200s: %s", name, cause.message);
    text_format(app->chosen_picture, sizeof app->chosen_picture, "%s", app->picture.name);
    return true;
}

bool app_start(struct app *app, struct problem *problem)
{
    const struct launch *launch = app->launch;
    if (launch->picture && !choose_picture(app, launch->picture, problem))
        return false;
    home_open(app);
    if (launch->type == LAUNCH_GAME)
        play_launched(app);
    return app->screen_count > (launch->type != LAUNCH_HOME) ||
           REFUSE(problem, 0, "%s", app->message);
}
