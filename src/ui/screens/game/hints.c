/* Which keys a game offers, on its key bar and in its help. */
#include "ui/screens/game/screen.h"

#include "system/language.h"
#include "ui/board/link_labels.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/widgets/names.h"

/* In each list for the key bar, the most useful key comes first. */
static const struct hint usual[] = {HINT(TIP),    HINT(AUTO),    HINT(UNDO), HINT(PAUSE),
                                    HINT(LABELS), HINT(SHUFFLE), HINT(VIEW), HINT(NUMBERS),
                                    HINT(NEW),    HINT(HELP),    {0}};
static const struct hint lost[] = {HINT(REWIND), HINT(UNDO),    HINT(SHUFFLE), HINT(AUTO),
                                   HINT(NEW),    HINT(RESTART), HINT(HELP),    {0}};
static const struct hint stuck[] = {HINT(REVIEW), HINT(UNDO), HINT(RESTART), HINT(HELP), {0}};
static const struct hint automatic[] = {{ACTION_AUTO, N_("take over")},
                                        HINT(METHOD),
                                        HINT(FASTER),
                                        HINT(SLOWER),
                                        HINT(STEP),
                                        HINT(PAUSE),
                                        HINT(HELP),
                                        {0}};
static const struct hint by_method[] = {{ACTION_AUTO, N_("take over")},
                                        HINT(WHOLE_STEP),
                                        HINT(STEP),
                                        HINT(METHOD),
                                        HINT(FASTER),
                                        HINT(SLOWER),
                                        HINT(PAUSE),
                                        HINT(HELP),
                                        {0}};
static const struct hint paused[] = {{ACTION_PAUSE, N_("go on")}, HINT(HELP), {0}};
static const struct hint over[] = {
    HINT(NEW), {ACTION_RESTART, N_("play it again")}, HINT(REVIEW), {0}};
static const struct hint usual_help_keys[] = {
    HINT(MOVE),      HINT(PICK),    HINT(NEXT),       HINT(LABELS), HINT(SHUFFLE), HINT(REWIND),
    HINT(VIEW),      HINT(NUMBERS), HINT(MOVES_LEFT), HINT(TIP),    HINT(AUTO),    HINT(FASTER),
    HINT(SLOWER),    HINT(STEP),    HINT(WHOLE_STEP), HINT(METHOD), HINT(UNDO),    HINT(REDO),
    HINT(NEW),       HINT(RESTART), HINT(PAUSE),      HINT(REVIEW), HINT(LESSON),  HINT(SKIP),
    HINT(STEP_BACK), HINT(BACK),    HINT(QUIT),       {0}};

/* Adds those that do something in such a game, and ends the list. Returns that end. A hint with a
 * word of its own has a meaning of its own, which suits either puzzle. */
static struct hint *add_offered(struct hint *end, const struct hint *hints, unsigned abilities,
                                enum puzzle puzzle)
{
    for (; hints->action != ACTION_NONE; hints++) {
        bool suits = hints->word || action_suits_puzzle(hints->action, puzzle);
        if (suits && (keymap[hints->action].abilities & ~abilities) == 0)
            *end++ = *hints;
    }
    *end = (struct hint){0};
    return end;
}

static bool is_known_to_be_lost(const struct play *play)
{
    if (play->game.status == GAME_LOST)
        return true;
    return aids_has_coach(&play->aids, &play->game) &&
           advisor_verdict(&play->aids.advisor, &play->game) == LINK_LOST;
}

static const struct hint *hints_in_play(const struct game_screen *screen)
{
    const struct play *play = &screen->shown.play;
    const struct game *game = &play->game;
    if (game_is_over(game) && screen->decor->fill_finale)
        return over;
    if (play->is_paused)
        return paused;
    if (play->aids.is_auto_solving)
        return play->aids.advisor.uses_method ? by_method : automatic;
    if (game_is_over(game) && screen->decor->hints_when_over)
        return screen->decor->hints_when_over;
    if (screen->decor->hints)
        return screen->decor->hints;
    if (game->status == GAME_LOST && !game_allows(game, CAN_SHUFFLE))
        return stuck;
    if (is_known_to_be_lost(play) && game_allows(game, CAN_REWIND))
        return lost;
    return usual;
}

static void drop_keys_that_type(const struct game_screen *screen, struct hint *hints)
{
    struct hint *kept = hints;
    for (; hints->action != ACTION_NONE; hints++) {
        uint32_t key = keymap[hints->action].keys[0];
        if (!link_row_of_key(key) || !game_screen_labels_take(screen, key))
            *kept++ = *hints;
    }
    *kept = *hints;
}

void game_screen_choose_hints(const struct game_screen *screen, struct hint hints[ACTION_COUNT])
{
    const struct play *play = &screen->shown.play;
    const struct game *game = &play->game;
    struct hint *end = hints;
    bool offers_more = true;
    enum action in_question = app_action_in_question(screen->screen.app);
    if (in_question != ACTION_NONE && in_question != ACTION_QUIT) {
        /* The question may have come from the help, and the mouse needs a place to answer. */
        *end++ = (struct hint){in_question, NULL};
        offers_more = false;
    } else if (game_is_over(game) && screen->decor->go_on) {
        *end++ = (struct hint){ACTION_PICK, screen->decor->go_on_word};
        offers_more = game_allows(game, CAN_REVIEW);
    } else if (play_waits_to_go_on(play)) {
        *end++ = (struct hint){ACTION_PICK, N_("next stage")};
        offers_more = false;
    } else if (screen->offers_lesson && game->event_count == 0 && !play->is_paused) {
        *end++ = (struct hint)HINT(LESSON);
    }
    *end = (struct hint){0};
    unsigned abilities = game_abilities(game) | (play->is_paused ? CAN_PAUSE : 0);
    if (offers_more)
        add_offered(end, hints_in_play(screen), abilities, game->rules.puzzle);
    drop_keys_that_type(screen, hints);
    for (; hints->action != ACTION_NONE; hints++)
        if (hints->action == ACTION_TIP && play->aids.is_guiding)
            hints->word = N_("stop tips");
}

static const char *rules_in_brief(const struct mode *mode, enum puzzle puzzle)
{
    if (decor_of(mode)->rules_in_brief)
        return _(decor_of(mode)->rules_in_brief);
    if (puzzle == PUZZLE_LINK)
        return _(
            "Clear the board, a pair at a time. Two tiles of a kind go when a line with at most "
            "two corners joins them through empty cells. The line may run round the outside.");
    return _("Put the picture back together by sliding tiles into the gap. An arrow key "
             "slides a tile that way; a click slides the tile that you click. Par is the fewest "
             "moves that solve the deal.");
}

static void show_help_of(struct app *app, const struct mode *mode, enum puzzle puzzle,
                         unsigned abilities, const char *status)
{
    const struct hint *own_keys = decor_of(mode)->help_keys;
    struct hint keys[ACTION_COUNT];
    struct hint *end = add_offered(keys, own_keys ? own_keys : usual_help_keys, abilities, puzzle);
    *end++ = (struct hint)HINT(PIXELS);
    if (app_is_hosted(app))
        *end++ = (struct hint)HINT(WATCHERS);
    *end = (struct hint){0};
    show_help(app, (struct help_page){mode_title(mode, puzzle), rules_in_brief(mode, puzzle), keys,
                                      status});
}

void game_screen_show_help(const struct game_screen *screen)
{
    const struct game *game = &screen->shown.play.game;
    show_help_of(screen->screen.app, game->rules.mode, game->rules.puzzle, game_abilities(game),
                 NULL);
}

void show_game_help(struct app *app, const struct mode *mode, enum puzzle puzzle)
{
    show_help_of(app, mode, puzzle, mode->abilities, _("These keys work in a game."));
}
