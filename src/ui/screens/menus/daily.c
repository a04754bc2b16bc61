/* A puzzle's daily board: its calendar, how today stands, and when the next board comes. */
#include "ui/screens/menus/menus.h"

#include "base/date.h"
#include "store/history.h"
#include "system/language.h"
#include "term/graphics/slab.h"
#include "ui/screens/game/game.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    WEEK = 7,
    MOST_WEEKS = 6,
    LONGEST_MONTH = 31,
    DAY_WIDTH = 5,
    DAY_HEIGHT = 2,
    CALENDAR_WIDTH = WEEK * DAY_WIDTH + 3,
    HEIGHT = 2 + 1 + MOST_WEEKS * DAY_HEIGHT, /* the frame, the weekdays and the weeks */
    TODAY_WIDTH = 32,
    WIDTH = CALENDAR_WIDTH + 4 + TODAY_WIDTH,
    STREAK_ROWS = 5,
    MINUTE_MS = 60000,
};

static const struct {
    const char *sign, *today, *offer;
    uint32_t face, ink;
} outcomes[] = {
    [DAILY_UNPLAYED] = {" ", N_("Today's board is waiting."), N_("Play today's board"), SLATE,
                        CHALK},
    [DAILY_BEGUN] = {"·", N_("Today's board is begun."), N_("Go on with it"), CREAM, SOOT},
    [DAILY_AUTO_SOLVED] = {"○", N_("Today's was won by auto-solve."), N_("Play it again, unranked"),
                           SKY, SOOT},
    [DAILY_WON] = {"★", N_("Today's board is done."), N_("Play it again, unranked"), LEAF, SOOT},
};

struct daily {
    struct screen screen;
    enum puzzle puzzle;
    int today, streak;
    int month; /* its first day */
    enum daily_outcome in_month[LONGEST_MONTH], of_today;
};

static int month_after(int month)
{
    return month_start(month + LONGEST_MONTH);
}

static void draw_day(const struct daily *daily, struct canvas *canvas, struct rect place, int day,
                     enum daily_outcome outcome)
{
    uint32_t face = outcomes[outcome].face;
    char text[LINE_BYTES];
    if (day <= daily->today && canvas->look.depth > DEPTH_NONE)
        draw_slab(canvas, (struct slab){place, face, colour_mix(face, NIGHT, 0.4), false, false});
    canvas_text(
        canvas, place.x, place.y,
        text_format(text, sizeof text, "%2d%s", day - daily->month + 1, outcomes[outcome].sign),
        plain(day > daily->today ? RULE : outcomes[outcome].ink));
    if (day == daily->today) {
        canvas_put(canvas, place.x - 1, place.y, L'▸', bold(GOLD));
        canvas_put(canvas, place.x + place.width, place.y, L'◂', bold(GOLD));
    }
}

static void draw_calendar(const struct daily *daily, struct canvas *canvas, struct rect card)
{
    static const char *const weekdays[WEEK] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                               N_("Fri"), N_("Sat"), N_("Sun")};
    char date[DATE_BYTES];
    char title[LINE_BYTES];
    draw_card_frame(canvas, card, false);
    text_format(title, sizeof title, " %.7s ", date_format(date, daily->month));
    draw_centred(canvas, card, 0, title, bold(CHALK));
    for (int i = 0; i < WEEK; i++)
        canvas_text(canvas, card.x + 2 + i * DAY_WIDTH, card.y + 1, _(weekdays[i]), plain(QUIET));
    for (int day = daily->month, end = month_after(day); day < end; day++) {
        int week = (day - daily->month + weekday_of(daily->month)) / WEEK;
        draw_day(daily, canvas,
                 (struct rect){card.x + 2 + weekday_of(day) * DAY_WIDTH,
                               card.y + 2 + week * DAY_HEIGHT, DAY_WIDTH - 1, DAY_HEIGHT},
                 day, daily->in_month[day - daily->month]);
    }
    canvas_text(canvas, card.x, card.y + card.height, _("★ won    ○ won by auto-solve    · begun"),
                plain(QUIET));
}

static void draw_today(const struct daily *daily, struct canvas *canvas, struct rect area)
{
    char text[LINE_BYTES];
    canvas_figure(canvas, (struct rect){area.x, area.y + 1, area.width, STREAK_ROWS},
                  text_format(text, sizeof text, "%d", daily->streak),
                  daily->streak > 0 ? GOLD : RULE);
    draw_centred(canvas, area, STREAK_ROWS + 2,
                 text_format(text, sizeof text, _("Daily streak %d"), daily->streak), bold(CHALK));
    draw_centred(canvas, area, area.height - 4, _(outcomes[daily->of_today].today),
                 tone_pen(daily->of_today == DAILY_WON ? TONE_GOOD : TONE_PLAIN));
    draw_button(canvas, (struct rect){area.x, area.y + area.height - 2, area.width, 1}, "",
                _(outcomes[daily->of_today].offer), true, 0);
}

static void draw_bars(const struct daily *daily, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_PICK, N_("play")},
                                        {ACTION_PAGE_UP, N_("earlier month")},
                                        {ACTION_PAGE_DOWN, N_("later month")},
                                        {0}};
    struct display *display = daily->screen.display;
    int64_t calendar = app_calendar(daily->screen.app);
    int64_t midnight = services_midnight(&daily->screen.app->services, display->now);
    int minutes = (int)((midnight - calendar + MINUTE_MS - 1) / MINUTE_MS);
    char next[LINE_BYTES];
    char text[LINE_BYTES];
    draw_top_line(canvas, puzzle_title(daily->puzzle), NULL, _("Daily"));
    draw_bottom_lines(display, hints,
                      text_format(text, sizeof text, _("%s That is in %d h %d min."),
                                  describe_next_daily(next, midnight), minutes / 60, minutes % 60));
    wake_at(display, display->now + MINUTE_MS - calendar % MINUTE_MS);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct daily *daily = (const struct daily *)screen;
    struct rect all = rect_centred(body_of(canvas), WIDTH, HEIGHT + 1);
    draw_calendar(daily, canvas, (struct rect){all.x, all.y, CALENDAR_WIDTH, HEIGHT});
    draw_today(daily, canvas,
               (struct rect){all.x + WIDTH - TODAY_WIDTH, all.y, TODAY_WIDTH, HEIGHT});
    draw_bars(daily, canvas);
}

static void look_up(struct screen *screen)
{
    struct daily *daily = (struct daily *)screen;
    struct store *store = &screen->app->services.store;
    int today = app_today(screen->app);
    if (today != daily->today)
        daily->month = month_start(today);
    daily->today = today;
    daily->streak = services_streak(&screen->app->services, screen->display->now);
    history_daily_outcomes(store, daily->puzzle, daily->month, daily->in_month, LONGEST_MONTH);
    history_daily_outcomes(store, daily->puzzle, today, &daily->of_today, 1);
}

static void tick(struct screen *screen)
{
    if (app_today(screen->app) != ((struct daily *)screen)->today)
        look_up(screen);
}

static void turn_to(struct daily *daily, int month)
{
    if (month > 0 && month <= daily->today)
        daily->month = month;
    look_up(&daily->screen);
}

static void act(struct screen *screen, struct command command)
{
    struct daily *daily = (struct daily *)screen;
    enum action action = command.action;
    if (action == ACTION_LEFT || action == ACTION_UP || action == ACTION_PAGE_UP)
        turn_to(daily, month_start(daily->month - 1));
    else if (action == ACTION_RIGHT || action == ACTION_DOWN || action == ACTION_PAGE_DOWN)
        turn_to(daily, month_after(daily->month));
    else if (action == ACTION_CLICK || action == ACTION_PICK)
        show_game(screen->app, (struct game_request){FROM_DAILY, .rules.puzzle = daily->puzzle});
}

void show_daily(struct app *app, enum puzzle puzzle)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .tick = tick,
                                            .surface = look_up,
                                            .least_window = {WIDTH + 2, HEIGHT + 4}};
    struct daily *daily = app_open(app, &type, sizeof *daily);
    if (daily)
        daily->puzzle = puzzle;
}
