/* Asking for one short line of text. */
#include "ui/screens/menus/menus.h"

#include "base/numbers.h"
#include "play/player_names.h"
#include "system/language.h"
#include "ui/widgets/widgets.h"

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

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_PICK, N_("done")}, {0}};
    const struct prompt *prompt = (struct prompt *)screen;
    if (!canvas_require(canvas, LEAST_WIDTH, 10))
        return;
    struct rect area = rect_centred(body_of(canvas), min_int(canvas->width, MOST_WIDTH), 6);
    struct rect field = rect_centred((struct rect){area.x, area.y + 2, area.width, 3},
                                     prompt->question.width + 5, 3);
    draw_wrapped(canvas, (struct rect){area.x, area.y, area.width, 2}, _(prompt->question.text),
                 plain(CHALK));
    draw_frame(canvas, field, false, plain(GOLD));
    int width = canvas_text(canvas, field.x + 2, field.y + 1, prompt->text, bold(CHALK));
    canvas_put(canvas, field.x + 2 + width, field.y + 1, '_', bold(GOLD));
    screen->display->is_typing = true;
    draw_top_line(canvas, _(prompt->question.title), NULL, "");
    draw_bottom_lines(screen->display, hints, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct prompt *prompt = (struct prompt *)screen;
    size_t length = strlen(prompt->text);
    if (command.action == ACTION_PICK && length > 0 && prompt->text[length - 1] == ' ')
        prompt->text[length - 1] = '\0';
    screen->closed =
        command.action == ACTION_BACK || (command.action == ACTION_PICK && prompt->text[0] &&
                                          prompt->question.accept(screen->app, prompt->text));
}

/* Other players will see it, so only what shows as itself gets in, and no space to hide behind. */
static void type_character(struct prompt *prompt, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    size_t length = strlen(prompt->text);
    bool follows_word = length > 0 && prompt->text[length - 1] != ' ';
    if (character == ' ' ? !follows_word : !name_may_have(character))
        return;
    size_t added = (size_t)utf8_encode(character, bytes);
    if (text_width(prompt->text) + text_width(bytes) <= prompt->question.width &&
        length + added < sizeof prompt->text)
        memcpy(prompt->text + length, bytes, added + 1);
}

static bool intercept(struct screen *screen, struct input input)
{
    struct prompt *prompt = (struct prompt *)screen;
    if (input.key == KEY_RUB_OUT)
        text_rub_out(prompt->text);
    else if (text_is_printable(input.key))
        type_character(prompt, input.key);
    return input.key != KEY_RETURN && input.key != KEY_ESCAPE;
}

static void paste(struct screen *screen, const char *text)
{
    while (*text)
        type_character((struct prompt *)screen, utf8_next(&text));
}

void prompt_open(struct app *app, struct question question, const char *text)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .intercept = intercept, .paste = paste};
    struct prompt *prompt = app_open(app, &type, sizeof *prompt);
    if (prompt) {
        prompt->question = question;
        text_format(prompt->text, sizeof prompt->text, "%s", text);
    }
}

bool prompt_check_guess(struct app *app, enum guess guess, const char *wrong)
{
    if (guess == GUESS_WRONG)
        say(&app->display, TONE_BAD, "%s", _(wrong));
    else if (guess == GUESS_TOO_MANY)
        say(&app->display, TONE_BAD, _("Too many wrong codes. Try again in %d minutes."),
            KEY_CODE_MINUTES);
    return guess == GUESS_RIGHT;
}
