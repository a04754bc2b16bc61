#include "ui/start.h"

#include "ui/play/open.h"
#include "ui/screens/screens.h"

#include <string.h>

static bool choose_picture(struct app *app, const char *name, struct problem *problem)
{
    struct problem cause;
    if (app_choose_picture(app, name, &cause))
        return true;
    struct text built_in = {0};
    for (int i = 0; i < SCENE_COUNT && !strpbrk(name, "./"); i++)
        text_addf(&built_in, "%s %s", i == 0 ? "; built in are " PICTURE_NUMBERS "," : ",",
                  scenes[i].name);
    problem_describe(problem, 0, "%.200s: %s%s", name, cause.message, text_string(&built_in));
    text_free(&built_in);
    return false;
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
