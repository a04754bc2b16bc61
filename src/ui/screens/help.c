/* The rules and the keys of one game. A click on a key presses it. */
#include "ui/screens/screens.h"

#include "system/language.h"
#include "ui/names.h"
#include "ui/widgets.h"

enum {
    COLUMN_WIDTH = 36,
    KEY_WIDTH = 7,
    RULE_ROWS = 3
};

struct help {
    struct screen screen;
    enum puzzle puzzle;
    bool is_arcade;
};

static const char *rule_of(const struct help *help)
{
    if (help->is_arcade)
        return _(
            "Clear eleven stages of Link-Up before the time bar runs out. Each pair tops it up, "
            "and quick pairs make a combo. Getting stuck costs a life; each stage earns one.");
    if (help->puzzle == PUZZLE_LINK)
        return _(
            "Clear the board, a pair at a time. Two tiles of a kind go when a line with at most "
            "two corners joins them through empty cells. The line may run round the outside.");
    return _("Put the picture back together by sliding tiles into the blank cell. An arrow key "
             "slides a tile that way; a click slides the tile that you click. Par is the fewest "
             "moves that solve the deal.");
}

static void draw(struct screen *screen, struct canvas *canvas)
{

    const struct help *help = (struct help *)screen;
    enum action listed[ACTION_COUNT];
    unsigned game = help->is_arcade ? IN_ARCADE : help->puzzle == PUZZLE_LINK ? IN_LINK : IN_SLIDE;
    int count = 0;
    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (key_table[action].games & game)
            listed[count++] = action;
    int rows = (count + 1) / 2;
    if (!canvas_require(canvas, 2 * COLUMN_WIDTH, RULE_ROWS + rows + 4))
        return;
    struct rect area = rect_centred(body_of(canvas), 2 * COLUMN_WIDTH, RULE_ROWS + 1 + rows);
    draw_wrapped(canvas, (struct rect){area.x, area.y, area.width, RULE_ROWS}, rule_of(help),
                 plain(SKY));
    for (int i = 0; i < count; i++) {
        const struct binding *binding = &key_table[listed[i]];
        struct rect row = {area.x + i / rows * COLUMN_WIDTH, area.y + RULE_ROWS + 1 + i % rows,
                           COLUMN_WIDTH, 1};
        canvas_text(canvas, row.x + KEY_WIDTH - text_width(_(binding->name)), row.y,
                    _(binding->name), bold(GOLD));
        canvas_text_within(canvas, row.x + KEY_WIDTH + 2, row.y, COLUMN_WIDTH - KEY_WIDTH - 2,
                           _(binding->help), plain(CHALK));
        if (listed[i] > ACTION_PICK)
            canvas_add_hotspot(canvas, row, listed[i], -1);
    }
    draw_top_line(canvas, help->is_arcade ? _("Arcade") : puzzle_title(help->puzzle), NULL,
                  _("Help"));
    draw_bottom_lines(screen->app, NULL, _("Press or click a key to use it."));
}

static void act(struct screen *screen, struct command command)
{
    screen->closed = true;
    if (command.action > ACTION_PICK && command.action != ACTION_HELP &&
        command.action != ACTION_BACK)
        app_command(screen->app, command);
}

void help_open(struct app *app, enum puzzle puzzle, bool is_arcade)
{
    static const struct screen_type type = {.draw = draw, .act = act};
    struct help *help = app_open(app, &type, sizeof *help);
    if (help) {
        help->puzzle = puzzle;
        help->is_arcade = is_arcade;
    }
}
