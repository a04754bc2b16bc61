/* The help: a paragraph and a list of keys. */
#include "ui/screens/dialogs/dialogs.h"

#include "system/language.h"

#include <assert.h>

enum {
    COLUMN_WIDTH = 36,
    KEY_WIDTH = 7,
    PARAGRAPH_ROWS = 3
};

struct help {
    struct screen screen;
    struct help_page page;
    struct hint keys[ACTION_COUNT];
    int count;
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

static int key_rows(const struct help *help)
{
    return (help->count + 1) / 2;
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct help *help = (const struct help *)screen;
    int rows = key_rows(help);
    struct rect area = rect_centred(body_of(canvas), 2 * COLUMN_WIDTH, PARAGRAPH_ROWS + 1 + rows);
    draw_wrapped(canvas, (struct rect){area.x, area.y, area.width, PARAGRAPH_ROWS},
                 help->page.paragraph, plain(SKY));
    for (int i = 0; i < help->count; i++)
        draw_key(canvas,
                 (struct rect){area.x + i / rows * COLUMN_WIDTH,
                               area.y + PARAGRAPH_ROWS + 1 + i % rows, COLUMN_WIDTH, 1},
                 help->keys[i]);
    draw_top_line(canvas, help->page.title, NULL, _("Help"));
    draw_bottom_lines(screen->display, NULL,
                      text_or(help->page.status, _("Press or click a key to use it.")));
}

static void act(struct screen *screen, struct command command)
{
    const struct help *help = (struct help *)screen;
    if (is_scroll(command.action))
        return;
    screen->closed = true;
    if (command.action == ACTION_HELP)
        return;
    for (int i = 0; i < help->count; i++)
        if (help->keys[i].action == command.action && can_be_used_from_help(command.action))
            app_command(screen->app, command);
}

void show_help(struct app *app, struct help_page page)
{
    static const struct screen_type type = {.draw = draw, .act = act};
    enum key_scope keys = app_top_screen(app)->keys;
    struct help *help = app_open(app, &type, sizeof *help);
    if (!help)
        return;
    for (const struct hint *key = page.keys; key->action != ACTION_NONE; key++)
        if (action_has_key(key->action))
            help->keys[help->count++] = *key;
    assert(help->count > 0 && help->count < ACTION_COUNT);
    help->page = page;
    help->page.keys = help->keys;
    help->screen.keys = keys;
    help->screen.least_window =
        (struct extent){2 * COLUMN_WIDTH, PARAGRAPH_ROWS + key_rows(help) + 4};
}
