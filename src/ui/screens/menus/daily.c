/* The daily boards: a calendar for each puzzle, how today stands, and when the next ones come. */
#include "ui/screens/menus/menus.h"

#include "base/date.h"
#include "store/history.h"
#include "system/language.h"
#include "ui/board/slab.h"
#include "ui/screens/game/game.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

enum {
    WEEK = 7,
    MOST_WEEKS = 6,
    LONGEST_MONTH = 31,
    DAY_WIDTH = 5,
    DAY_HEIGHT = 2,
    CARD_WIDTH = WEEK * DAY_WIDTH + 3,
    /* The frame, the weekdays, the weeks, today's state and the button. */
    CARD_HEIGHT = 2 + 1 + MOST_WEEKS * DAY_HEIGHT + 1 + 2,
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
    enum puzzle selected;
    int today, streak;
    int month; /* its first day */
    enum daily_outcome in_month[PUZZLE_COUNT][LONGEST_MONTH], of_today[PUZZLE_COUNT];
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

static void draw_card(const struct daily *daily, struct canvas *canvas, struct rect card,
                      enum puzzle puzzle)
{
    static const char *const weekdays[WEEK] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                               N_("Fri"), N_("Sat"), N_("Sun")};
    bool is_selected = puzzle == daily->selected;
    enum daily_outcome today = daily->of_today[puzzle];
    char title[LINE_BYTES];
    draw_card_frame(canvas, card, is_selected);
    draw_centred(canvas, card, 0, text_format(title, sizeof title, " %s ", puzzle_title(puzzle)),
                 bold(is_selected ? GOLD : CHALK));
    for (int i = 0; i < WEEK; i++)
        canvas_text(canvas, card.x + 2 + i * DAY_WIDTH, card.y + 1, _(weekdays[i]), plain(QUIET));
    for (int day = daily->month, end = month_after(day); day < end; day++) {
        int week = (day - daily->month + weekday_of(daily->month)) / WEEK;
        draw_day(daily, canvas,
                 (struct rect){card.x + 2 + weekday_of(day) * DAY_WIDTH,
                               card.y + 2 + week * DAY_HEIGHT, DAY_WIDTH - 1, DAY_HEIGHT},
                 day, daily->in_month[puzzle][day - daily->month]);
    }
    draw_centred(canvas, card, card.height - 4, _(outcomes[today].today),
                 tone_pen(today == DAILY_WON ? TONE_GOOD : TONE_PLAIN));
    draw_button(canvas, (struct rect){card.x + 6, card.y + card.height - 2, card.width - 12, 1}, "",
                _(outcomes[today].offer), is_selected, (int)puzzle);
}

static void draw_bars(const struct daily *daily, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_PICK, N_("play")},
                                        {ACTION_PAGE_UP, N_("earlier month")},
                                        {ACTION_PAGE_DOWN, N_("later month")},
                                        {0}};
    struct display *display = daily->screen.display;
    int64_t calendar = app_calendar(daily->screen.app);
    int minutes = (int)((MS_A_DAY - calendar % MS_A_DAY + MINUTE_MS - 1) / MINUTE_MS);
    struct lines figures = {0};
    char date[DATE_BYTES];
    char next[LINE_BYTES];
    char text[LINE_BYTES];
    lines_add(&figures, TONE_PLAIN, "%.7s", date_format(date, daily->month));
    draw_top_line(canvas, _("Daily"), &figures,
                  text_format(text, sizeof text, _("Daily streak %d"), daily->streak));
    draw_bottom_lines(display, hints,
                      text_format(text, sizeof text, _("%s That is in %d h %d min."),
                                  describe_next_daily(next, calendar), minutes / 60, minutes % 60));
    wake_at(display, display->now + MINUTE_MS - calendar % MINUTE_MS);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct daily *daily = (const struct daily *)screen;
    struct rect all = rect_centred(body_of(canvas), 2 * CARD_WIDTH + 2, CARD_HEIGHT + 1);
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        draw_card(
            daily, canvas,
            (struct rect){all.x + (int)puzzle * (CARD_WIDTH + 2), all.y, CARD_WIDTH, CARD_HEIGHT},
            puzzle);
    draw_centred(canvas, all, CARD_HEIGHT, _("★ won    ○ won by auto-solve    · begun"),
                 plain(QUIET));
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
    daily->streak = history_streak(store, today);
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++) {
        history_daily_outcomes(store, puzzle, daily->month, daily->in_month[puzzle], LONGEST_MONTH);
        history_daily_outcomes(store, puzzle, today, &daily->of_today[puzzle], 1);
    }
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
    if (action == ACTION_LEFT)
        daily->selected = PUZZLE_LINK;
    else if (action == ACTION_RIGHT)
        daily->selected = PUZZLE_SLIDE;
    else if (action == ACTION_UP || action == ACTION_PAGE_UP)
        turn_to(daily, month_start(daily->month - 1));
    else if (action == ACTION_DOWN || action == ACTION_PAGE_DOWN)
        turn_to(daily, month_after(daily->month));
    else if (action == ACTION_CLICK)
        daily->selected = (enum puzzle)command.index;
    if (action == ACTION_CLICK || action == ACTION_PICK)
        show_game(screen->app, (struct game_request){FROM_DAILY, .rules.puzzle = daily->selected});
}

void show_daily(struct app *app, enum puzzle puzzle)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .tick = tick,
                                            .surface = look_up,
                                            .least_window = {2 * CARD_WIDTH + 2, CARD_HEIGHT + 4}};
    struct daily *daily = app_open(app, &type, sizeof *daily);
    if (daily)
        daily->selected = puzzle;
}
