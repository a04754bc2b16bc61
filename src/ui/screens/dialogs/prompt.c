/* Asking for one short line of text. */
#include "ui/screens/dialogs/dialogs.h"

#include "play/player_names.h"
#include "system/language.h"

#include <string.h>

enum {
    LEAST_WIDTH = 40,
    MOST_WIDTH = 64
};

struct prompt {
    struct screen screen;
    struct question question;
    char text[NAME_BYTES];
};

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_PICK, N_("done")}, {0}};
    const struct prompt *prompt = (const struct prompt *)screen;

    struct rect area = rect_centred(body_of(canvas), min_int(canvas->width, MOST_WIDTH), 6);
    struct rect field = rect_centred((struct rect){area.x, area.y + 2, area.width, 3},
                                     prompt->question.width + 5, 3);
    draw_wrapped(canvas, (struct rect){area.x, area.y, area.width, 2}, _(prompt->question.text),
                 plain(CHALK));
    draw_frame(canvas, field, false, plain(GOLD));
    int width = canvas_text(canvas, field.x + 2, field.y + 1, prompt->text, bold(CHALK));
    canvas_put(canvas, field.x + 2 + width, field.y + 1, '_', bold(GOLD));

    draw_top_line(canvas, _(prompt->question.title), NULL, "");
    draw_bottom_lines(screen->display, hints, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct prompt *prompt = (struct prompt *)screen;
    size_t length = strlen(prompt->text);
    if (command.action != ACTION_PICK || length == 0)
        return;
    if (prompt->text[length - 1] == ' ')
        prompt->text[length - 1] = '\0';
    screen->closed = prompt->question.accept(screen->app, prompt->text);
}

/* Other players will see it, so only what shows as itself gets in, and no space to hide behind. */
static void type_character(struct prompt *prompt, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    size_t length = strlen(prompt->text);
    uint32_t last = length > 0 ? (unsigned char)prompt->text[length - 1] : ' ';
    if (!name_may_go_on(last, character))
        return;
    size_t added = (size_t)utf8_encode(character, bytes);
    if (text_width(prompt->text) + text_width(bytes) <= prompt->question.width &&
        length + added < sizeof prompt->text)
        memcpy(prompt->text + length, bytes, added + 1);
}

static bool use_key(struct screen *screen, uint32_t key)
{
    struct prompt *prompt = (struct prompt *)screen;
    if (key == KEY_RUB_OUT)
        text_rub_out(prompt->text);
    else if (text_is_printable(key))
        type_character(prompt, key);
    return key != KEY_RETURN && key != KEY_ESCAPE;
}

static void paste(struct screen *screen, const char *text)
{
    while (*text)
        type_character((struct prompt *)screen, utf8_next(&text));
}

void show_prompt(struct app *app, struct question question, const char *text)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .use_key = use_key,
                                            .paste = paste,
                                            .least_window = {LEAST_WIDTH, 10},
                                            .is_for_typing = true};
    struct prompt *prompt = app_open(app, &type, sizeof *prompt);
    if (prompt) {
        prompt->question = question;
        text_format(prompt->text, sizeof prompt->text, "%s", text);
    }
}
