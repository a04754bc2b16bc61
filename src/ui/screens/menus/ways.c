#include "ui/screens/menus/ways.h"

#include "base/array.h"
#include "base/date.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "system/language.h"
#include "ui/screens/game/game.h"
#include "ui/screens/menus/menus.h"

static void open_daily(struct app *app, struct rules level)
{
    show_daily(app, level.puzzle);
}

static void open_riddles(struct app *app, struct rules level)
{
    (void)level;
    show_riddles(app);
}

static int64_t unfinished_arcade_run(struct app *app)
{
    return history_last_begun(&app->services.store, arcade_mode.game_name);
}

static void open_arcade(struct app *app, struct rules level)
{
    (void)level;
    int64_t run = unfinished_arcade_run(app);
    if (run)
        go_on_with(app, run);
    else
        show_game(app, (struct game_request){FROM_RULES, .rules = arcade_rules()});
}

static void open_stages(struct app *app, struct rules level)
{
    (void)level;
    show_stages(app);
}

static void start_speed_run(struct app *app, struct rules level)
{
    show_game(app, (struct game_request){FROM_RULES, .rules = rules_for_speed(level)});
}

static void start_lesson(struct app *app, struct rules level)
{
    show_game(app, (struct game_request){FROM_LESSON, .rules = level});
}

/* clang-format off */
#define SHARED_WAYS \
    {ACTION_ENTRY_1 + 4, N_("Custom game"), N_("Choose the size, and what is on the board."), show_custom}, \
    {ACTION_ENTRY_1 + 5, N_("Daily board"), NULL, open_daily}, \
    {ACTION_ENTRY_1 + 6, N_("Race the computer"), N_("Five strengths, and the ghost of your best game."), show_rivals}
#define LESSON {ACTION_LESSON, N_("How to play"), N_("A short lesson, in which you make the moves."), start_lesson}

static const struct way link_ways[] = {
    SHARED_WAYS,
    {ACTION_ENTRY_1 + 7, N_("Riddles"), N_("Sixty small boards with no clock, where the obvious pair loses."), open_riddles},
    {ACTION_ENTRY_1 + 8, N_("Arcade"), N_("Eleven stages of Link-Up against the clock."), open_arcade},
    {ACTION_ENTRY_10, N_("Practise a stage"), N_("Any arcade stage that you have reached, unranked."), open_stages},
    LESSON,
};

static const struct way slide_ways[] = {
    SHARED_WAYS,
    {ACTION_ENTRY_1 + 7, N_("Speed run"), NULL, start_speed_run},
    LESSON,
};
/* clang-format on */

int ways_of(enum puzzle puzzle, const struct way **ways)
{
    *ways = puzzle == PUZZLE_LINK ? link_ways : slide_ways;
    return puzzle == PUZZLE_LINK ? COUNT_OF(link_ways) : COUNT_OF(slide_ways);
}

struct ways_news ways_look_up(struct app *app, enum puzzle puzzle)
{
    struct store *store = &app->services.store;
    int today = day_of(app_calendar(app));
    struct ways_news news = {.streak = history_streak(store, today)};
    history_find(store, unfinished_arcade_run(app), &news.arcade_run);
    history_daily_outcomes(store, puzzle, today, &news.today, 1);
    return news;
}

const char *way_explanation(char buffer[LINE_BYTES], const struct way *way, int level,
                            const struct ways_news *news)
{
    if (way->open == open_arcade && news->arcade_run.id)
        return text_format(buffer, LINE_BYTES, _("Go on with your run. Its score is %d."),
                           news->arcade_run.score);
    if (way->open == open_daily && news->today == DAILY_WON)
        return text_format(buffer, LINE_BYTES, _("Today's board is done. Your streak: %d"),
                           news->streak);
    if (way->open == open_daily)
        return text_format(buffer, LINE_BYTES,
                           _("Today's board, the same for everyone. Your streak: %d"),
                           news->streak);
    if (way->open == start_speed_run) {
        struct rules rules = rules_for_level(PUZZLE_SLIDE, level);
        return text_format(buffer, LINE_BYTES,
                           _("One timed scramble after another, at this level's size: %dx%d."),
                           rules.width, rules.height);
    }
    return _(way->explanation);
}
