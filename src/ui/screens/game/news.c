/* Puts what a game has to tell into words and marks. */
#include "ui/screens/game/screen.h"

#include "store/preferences.h"
#include "system/language.h"
#include "ui/board/confetti.h"

enum {
    UNRANKED_NOTICE_MS = 4000
};

static const struct {
    enum tone tone;
    const char *text;
} messages[NEWS_TYPE_COUNT] = {
    [NEWS_TAKEN_OVER] = {TONE_BRIGHT, N_("This game has moved to another window.")},
    [NEWS_OUTRUN] = {TONE_BAD, N_("You lost the race, but your time still counts.")},
    [NEWS_NEW_BEST] = {TONE_BRIGHT, N_("★ A new best! ★")},
    [NEWS_OUT_OF_MEMORY] = {TONE_BAD, N_("Out of memory.")},
    [NEWS_BOARD_LOST] = {TONE_BAD,
                         N_("Pairs are still open, but this board can no longer be won.")},
    [NEWS_UNPROVEN_TIP] = {TONE_BRIGHT, N_("This pair is legal, but unproven: it may not win.")},
    [NEWS_TIP_ON_LOST_BOARD] = {TONE_BRIGHT,
                                N_("This pair is legal, but the board is lost without a shuffle.")},
    [NEWS_LOST_EARLIER] =
        {TONE_BAD,
         N_("No pair can win this board any more: {rewind} goes back, {shuffle} shuffles.")},
    [NEWS_ONLY_UNDO_HELPS] =
        {TONE_BAD, N_("No pair can win from here: {undo} undoes, and {restart} starts again.")},
    [NEWS_NO_WIN_KNOWN] = {TONE_BAD, N_("No way to win this board is known: {shuffle} shuffles.")},
    [NEWS_REWOUND_TO_MISTAKE] = {TONE_BRIGHT,
                                 N_("This board can be won. The marked pair lost the game.")},
    [NEWS_REWOUND_TO_DOUBT] =
        {TONE_BRIGHT, N_("This board can be won. After the marked pair, no win is known.")},
    [NEWS_NOTHING_TO_REWIND_TO] =
        {TONE_BAD, N_("No earlier position is known to be winnable: {shuffle} shuffles.")},
    [NEWS_STILL_WINNABLE] = {TONE_GOOD, N_("This board can still be won.")},
};

/* A lesson opens next where it has got to, and tips go on with the method that it has taught. */
static void remember_lesson(struct app *app, const struct game *game)
{
    preferences_save_bookmark(&app->services.store, BOOKMARK_LESSON_STAGE, game->rules.puzzle,
                              game_is_over(game) ? 0 : game->run.stage);
    if (game->rules.mode->guidance)
        app_change_setting(app, SETTING_METHOD, true);
}

static void show_event(struct game_screen *screen)
{
    struct display *display = screen->screen.display;
    const struct play *play = &screen->shown.play;
    bool is_new_stage = play->game.events[play->game.event_count - 1].type == EVENT_STAGE;
    if (is_new_stage && game_allows(&play->game, CAN_SKIP_STAGE))
        remember_lesson(screen->screen.app, &play->game);
    int beat = play->aids.is_auto_solving ? play->aids.auto_solver.mover.beat : 0;
    view_follow(&screen->shown.view, display, &play->game, beat);
    screen->shown.shows_other_hands = false;
    if (screen->decor->line_slowdown)
        screen->shown.view.link.fade.duration *= screen->decor->line_slowdown;
    screen->celebration.duration = 0;
    if (play->game.status == GAME_WON || play_waits_to_go_on(play)) {
        screen->celebration = motion_start(display, CONFETTI_MS);
        screen->celebration.start =
            max_int64(display->now, link_view_rests_at(&screen->shown.view.link));
        display->message[0] = '\0';
        ring_bell(display);
    }
}

void game_screen_hear(void *context, struct news news)
{
    struct game_screen *screen = context;
    struct display *display = screen->screen.display;
    if (messages[news.type].text)
        say_with_keys(display, messages[news.type].tone, _(messages[news.type].text));
    switch (news.type) {
    case NEWS_EVENT:
        show_event(screen);
        break;
    case NEWS_REFUSED:
        say_reason(display, screen->decor->refuses_gently ? TONE_BRIGHT : TONE_BAD, _(news.text));
        break;
    case NEWS_NOTICE:
        say(display, TONE_BAD, "%s", _(news.text));
        break;
    case NEWS_TAKEN_OVER:
        screen->screen.closed = true;
        break;
    case NEWS_OUTRUN:
        ring_bell(display);
        break;
    case NEWS_UNRANKED:
        screen->shows_unranked_until = display->now + UNRANKED_NOTICE_MS;
        break;
    case NEWS_TIP:
    case NEWS_UNPROVEN_TIP:
    case NEWS_TIP_ON_LOST_BOARD:
        view_show_tip(&screen->shown.view, &screen->shown.play.game, &news.move);
        break;
    case NEWS_REWOUND_TO_MISTAKE:
    case NEWS_REWOUND_TO_DOUBT:
        screen->shown.view.link.blamed = news.move.pair;
        break;
    case NEWS_GOING_BACK_FROM_LOSS:
        say(display, TONE_BRIGHT, _("This board is lost. Moves to take back first: %d"),
            news.count);
        break;
    case NEWS_GOING_BACK_FROM_DOUBT:
        say(display, TONE_BRIGHT, _("No win is known from here. Moves to take back first: %d"),
            news.count);
        break;
    case NEWS_GONE_BACK:
        display->message[0] = '\0';
        break;
    default:
        break;
    }
}
