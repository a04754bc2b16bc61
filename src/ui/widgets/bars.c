/* The top and bottom lines. */
#include "ui/widgets/widgets.h"

#include "system/language.h"

enum {
    FIGURE_GAP = 3,
    HINT_GAP = 2
};

const struct hint menu_hints[] = {HINT(MOVE), HINT(PICK), {0}};

void draw_top_line(struct canvas *canvas, const char *title, const struct lines *figures,
                   const char *right)
{
    int count = figures ? figures->count : 0;
    int end = canvas->width - text_width(right) - 1;
    int needed = 1 + text_width(title) + 1;
    for (int i = 0; i < count; i++)
        needed += text_width(figures->items[i].text);
    int gap = needed + count * FIGURE_GAP <= end ? FIGURE_GAP : FIGURE_GAP - 1;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, ' ', filled(CHALK, BAR));
    canvas_text(canvas, end, 0, right, bold(CHALK));
    int x = 1;
    if (needed + count * gap <= end || count == 0)
        x += canvas_text_within(canvas, x, 0, end - 2, title, bold(GOLD)) + gap;
    else
        canvas->overflows++;
    for (int i = 0; i < count && x + text_width(figures->items[i].text) < end; i++) {
        x += canvas_text(canvas, x, 0, figures->items[i].text, tone_pen(figures->items[i].tone));
        x += gap;
    }
}

static const char *word_of(struct hint hint)
{
    return _(text_or(hint.word, keymap[hint.action].word));
}

static const char *key_of(const struct display *display, struct hint hint, char key[KEY_NAME_BYTES])
{
    if (display->is_typing && hint.action == ACTION_PICK)
        return "Enter";
    if (display->is_typing && hint.action == ACTION_BACK)
        return "Esc";
    return key_name(key, hint.action);
}

static bool has_key(const struct display *display, struct hint hint)
{
    return action_has_key(hint.action) || (display->is_typing && hint.action != ACTION_MOVE);
}

static int hint_width(const struct display *display, struct hint hint)
{
    char key[KEY_NAME_BYTES];
    return text_width(key_of(display, hint, key)) + 1 + text_width(word_of(hint));
}

static void draw_hint(struct display *display, int x, struct hint hint)
{
    struct canvas *canvas = &display->canvas;
    int y = canvas->height - 1;
    char key[KEY_NAME_BYTES];
    int key_width = canvas_text(canvas, x, y, key_of(display, hint, key), bold(GOLD));
    canvas_text(canvas, x + key_width + 1, y, word_of(hint), plain(CHALK));
    if (hint.action != ACTION_MOVE)
        canvas_add_hotspot(canvas, (struct rect){x, y, hint_width(display, hint), 1}, hint.action,
                           -1);
}

/* Returns where the next one to its left is to end. */
static int draw_hint_before(struct display *display, int end, struct hint hint)
{
    if (!has_key(display, hint))
        return end;
    int x = end - hint_width(display, hint) - HINT_GAP;
    draw_hint(display, x, hint);
    return x;
}

static void draw_key_bar(struct display *display, const struct hint *hints)
{
    struct canvas *canvas = &display->canvas;
    int end = canvas->width + 1;
    canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, ' ',
                filled(CHALK, BAR));
    if (!display->is_typing)
        end = draw_hint_before(display, end, (struct hint)HINT(QUIT));
    if (display->can_go_back)
        end = draw_hint_before(display, end, (struct hint)HINT(BACK));
    if (!hints)
        return;
    /* Help leads to every other key, so it is the last to be dropped. */
    for (const struct hint *hint = hints; hint->action; hint++)
        if (hint->action == ACTION_HELP)
            end = draw_hint_before(display, end, *hint);
    for (int x = 1; hints->action; hints++) {
        if (hints->action == ACTION_HELP || !has_key(display, *hints))
            continue;
        int next = x + hint_width(display, *hints) + HINT_GAP;
        if (next > end)
            break;
        draw_hint(display, x, *hints);
        x = next;
    }
}

void draw_bottom_lines(struct display *display, const struct hint *hints, const char *status)
{
    struct canvas *canvas = &display->canvas;
    struct rect line = {1, canvas->height - 2, canvas->width - 2, 1};
    char trouble[LINE_BYTES];
    if (display->message[0]) {
        draw_centred(canvas, line, 0, display->message, tone_pen(display->message_tone));
    } else if (display->saving_trouble[0]) {
        text_format(trouble, sizeof trouble, _("Not saving: %s."), _(display->saving_trouble));
        draw_centred(canvas, line, 0, trouble, tone_pen(TONE_BAD));
    } else if (status) {
        draw_centred(canvas, line, 0, status, plain(QUIET));
    }
    draw_key_bar(display, hints);
}
