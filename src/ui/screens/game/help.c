#include "ui/screens/game/help.h"

#include "system/language.h"
#include "ui/screens/game/decor.h"
#include "ui/screens/game/open.h"
#include "ui/screens/game/screen.h"
#include "ui/widgets/names.h"

enum {
    COLUMN_WIDTH = 36,
    KEY_WIDTH = 7,
    PARAGRAPH_ROWS = 3
};

struct help {
    struct screen screen;
    const char *title, *paragraph;
    struct hint keys[ACTION_COUNT];
    int count;
    bool is_over_menu; /* where the keys of a game do nothing */
};

/* These two would act on whatever happens to be under the cursor. */
static bool can_be_used_from_help(enum action action)
{
    return action != ACTION_MOVE && action != ACTION_PICK;
}

static void draw_key(struct canvas *canvas, struct rect row, struct hint hint)
{
    char key[KEY_NAME_BYTES];
    char text[LINE_BYTES];
    key_name(key, hint.action);
    canvas_text(canvas, row.x + KEY_WIDTH - text_width(key), row.y, key, bold(GOLD));
    canvas_text_within(canvas, row.x + KEY_WIDTH + 2, row.y, COLUMN_WIDTH - KEY_WIDTH - 2,
                       hint.word ? _(hint.word) : key_help(text, sizeof text, hint.action),
                       plain(CHALK));
    if (can_be_used_from_help(hint.action))
        canvas_add_hotspot(canvas, row, hint.action, -1);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct help *help = (struct help *)screen;
    int rows = (help->count + 1) / 2;
    if (!canvas_require(canvas, 2 * COLUMN_WIDTH, PARAGRAPH_ROWS + rows + 4))
        return;
    struct rect area = rect_centred(body_of(canvas), 2 * COLUMN_WIDTH, PARAGRAPH_ROWS + 1 + rows);
    draw_wrapped(canvas, (struct rect){area.x, area.y, area.width, PARAGRAPH_ROWS}, help->paragraph,
                 plain(SKY));
    for (int i = 0; i < help->count; i++)
        draw_key(canvas,
                 (struct rect){area.x + i / rows * COLUMN_WIDTH,
                               area.y + PARAGRAPH_ROWS + 1 + i % rows, COLUMN_WIDTH, 1},
                 help->keys[i]);
    draw_top_line(canvas, help->title, NULL, _("Help"));
    draw_bottom_lines(screen->display, NULL,
                      help->is_over_menu ? _("These keys work in a game.")
                                         : _("Press or click a key to use it."));
}

static void act(struct screen *screen, struct command command)
{
    const struct help *help = (struct help *)screen;
    screen->closed = true;
    if (command.action == ACTION_HELP || command.action == ACTION_BACK)
        return;
    for (int i = 0; i < help->count; i++)
        if (help->keys[i].action == command.action && can_be_used_from_help(command.action))
            app_command(screen->app, command);
}

static struct help *open_help(struct app *app, const char *title, const char *paragraph,
                              const struct hint *keys)
{
    static const struct screen_type type = {.draw = draw, .act = act};
    struct help *help = app_open(app, &type, sizeof *help);
    if (!help)
        return NULL;
    help->title = title;
    help->paragraph = paragraph;
    for (; keys->action != ACTION_NONE; keys++)
        help->keys[help->count++] = *keys;
    return help;
}

void help_open(struct app *app, const char *title, const char *paragraph, const struct hint *keys)
{
    open_help(app, title, paragraph, keys);
}

void keep_offered(struct hint *kept, const struct hint *hints, const struct mode *mode,
                  enum puzzle puzzle)
{
    for (; hints->action != ACTION_NONE; hints++)
        if (action_suits_puzzle(hints->action, puzzle) &&
            (keymap[hints->action].abilities & ~mode->abilities) == 0)
            *kept++ = *hints;
    *kept = *hints;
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

void help_open_for_game(struct app *app, const struct mode *mode, enum puzzle puzzle)
{
    static const struct hint all[] = {
        HINT(MOVE),   HINT(PICK),   HINT(NEXT),    HINT(LABELS),     HINT(SHUFFLE),
        HINT(REWIND), HINT(VIEW),   HINT(NUMBERS), HINT(MOVES_LEFT), HINT(TIP),
        HINT(AUTO),   HINT(FASTER), HINT(SLOWER),  HINT(STEP),       HINT(WHOLE_STEP),
        HINT(METHOD), HINT(UNDO),   HINT(REDO),    HINT(NEW),        HINT(RESTART),
        HINT(PAUSE),  HINT(REVIEW), HINT(LESSON),  HINT(SKIP),       HINT(BACK),
        HINT(QUIT),   {0}};
    struct hint keys[ACTION_COUNT];
    keep_offered(keys, all, mode, puzzle);
    struct hint *end = keys;
    while (end->action != ACTION_NONE)
        end++;
    end[0].action = app_is_hosted(app) ? ACTION_WATCHERS : ACTION_NONE;
    end[1] = (struct hint){0};
    bool is_over_menu = app_top_screen(app)->type != &game_screen_type;
    struct help *help = open_help(app, mode->title ? _(mode->title) : puzzle_title(puzzle),
                                  rules_in_brief(mode, puzzle), keys);
    if (help)
        help->is_over_menu = is_over_menu;
}
