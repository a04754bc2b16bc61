#include "terminal/pty.h"

#include "base/array.h"

#include <string.h>

static uint32_t rgb_of(const VTermScreen *screen, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return (uint32_t)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

struct pty_cell pty_cell(const struct pty *pty, int x, int y)
{
    const VTermScreen *screen = vterm_obtain_screen(pty->emulator);
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(screen, (VTermPos){.row = y, .col = x}, &cell);
    uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct pty_cell){.character = character == UINT32_MAX ? 0 : character,
                             .ink = rgb_of(screen, cell.fg),
                             .paper = rgb_of(screen, cell.bg),
                             .has_ink = !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg),
                             .has_paper = !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg),
                             .bold = cell.attrs.bold,
                             .underline = cell.attrs.underline,
                             .reverse = cell.attrs.reverse};
}

static int encode_cell(const struct pty *pty, int x, int y, char bytes[UTF8_MAX_BYTES])
{
    uint32_t character = pty_cell(pty, x, y).character;
    return character ? utf8_encode(character, bytes) : 0;
}

static void add_row(struct pty *pty, int y)
{
    int end = pty->width;
    while (end > 0 && pty_cell(pty, end - 1, y).character == ' ')
        end--;
    for (int x = 0; x < end; x++) {
        char bytes[UTF8_MAX_BYTES];
        text_add(&pty->scratch, bytes, (size_t)encode_cell(pty, x, y, bytes));
    }
}

const char *pty_row(struct pty *pty, int y)
{
    text_clear(&pty->scratch);
    add_row(pty, y);
    return text_string(&pty->scratch);
}

const char *pty_screen(struct pty *pty)
{
    text_clear(&pty->scratch);
    for (int y = 0; y < pty->height; y++) {
        add_row(pty, y);
        text_add_char(&pty->scratch, '\n');
    }
    return text_string(&pty->scratch);
}

static int column_of_byte(const struct pty *pty, int y, ptrdiff_t offset)
{
    char bytes[UTF8_MAX_BYTES];
    int x = 0;
    while ((offset -= encode_cell(pty, x, y, bytes)) >= 0 && x < pty->width - 1)
        x++;
    return x;
}

bool pty_find(struct pty *pty, const char *text, int *x, int *y)
{
    for (int row = 0; row < pty->height; row++) {
        const char *line = pty_row(pty, row);
        const char *found = strstr(line, text);
        if (found && x)
            *x = column_of_byte(pty, row, found - line);
        if (found && y)
            *y = row;
        if (found)
            return true;
    }
    return false;
}

bool pty_shows(struct pty *pty, const char *text)
{
    return pty_find(pty, text, NULL, NULL);
}

static bool is_shown(struct pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

static bool is_gone(struct pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

bool pty_wait_for(struct pty *pty, const char *text)
{
    return pty_wait_until(pty, is_shown, text);
}

bool pty_wait_until_gone(struct pty *pty, const char *text)
{
    return pty_wait_until(pty, is_gone, text);
}

/* From the bytes, because libvterm tells of only some modes. */
bool pty_mode_is_on(const struct pty *pty, enum pty_mode mode)
{
    bool is_on = mode == PTY_CURSOR_SHOWN;
    const char *bytes = text_string(&pty->received);
    for (int i = 0; i < pty->received.length; i++) {
        if (strncmp(bytes + i, "\033[?", 3) != 0)
            continue;
        const char *cursor = bytes + i + 3;
        bool is_named = false;
        for (uint64_t number; text_read_number(&cursor, UINT32_MAX, &number);) {
            is_named |= number == mode;
            cursor += *cursor == ';';
        }
        if (is_named && (*cursor == 'h' || *cursor == 'l'))
            is_on = *cursor == 'h';
    }
    return is_on;
}

static bool has_plain_pen(const struct pty *pty)
{
    const VTermState *state = vterm_obtain_state(pty->emulator);
    VTermValue ink;
    VTermValue paper;
    VTermValue bold;
    VTermValue reverse;
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &ink);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &paper);
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    return VTERM_COLOR_IS_DEFAULT_FG(&ink.color) && VTERM_COLOR_IS_DEFAULT_BG(&paper.color) &&
           !bold.boolean && !reverse.boolean;
}

const char *pty_left_behind(const struct pty *pty)
{
    static const struct {
        enum pty_mode mode;
        const char *name;
    } modes[] = {
        {PTY_APPLICATION_KEYS, "application keys"},     {PTY_MOUSE_CLICKS, "click reports"},
        {PTY_MOUSE_MOTION, "motion reports"},           {PTY_MOUSE_SGR, "the SGR mouse encoding"},
        {PTY_ALTERNATE_SCREEN, "the alternate screen"}, {PTY_BRACKETED_PASTE, "bracketed paste"},
    };
    for (int i = 0; i < COUNT_OF(modes); i++)
        if (pty_mode_is_on(pty, modes[i].mode))
            return modes[i].name;
    if (!pty_mode_is_on(pty, PTY_CURSOR_SHOWN))
        return "a hidden cursor";
    if (!has_plain_pen(pty))
        return "a colour or a style";
    return pty_has_first_modes(pty) ? NULL : "a changed line discipline";
}
