#include "term/input.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"

#include <string.h>

enum {
    ESCAPE_WAIT_MS = 40,
    REMOTE_ESCAPE_WAIT_MS = 230,
    SEQUENCE_WAIT_MS = 1000, /* a slow line may split a sequence anywhere */
    PASTE_WAIT_MS = 3000,
    PASTED_GAP_MS = 5, /* no hand types so fast, and no key repeats so fast */
    MAX_PARAMETERS = 3,
};

static void send_key(struct input_parser *parser, uint32_t key)
{
    struct input input = {.type = parser->pasting ? INPUT_PASTED : INPUT_KEY, .key = key};
    int64_t now = parser->last_byte_at;
    /* The end of a paste may never come, and keys that are pressed meanwhile do not put it off. */
    if (parser->pasting && key == KEY_CTRL_C) {
        parser->holds_ctrl_c = true;
        parser->paste_ends_at = min_int64(parser->paste_ends_at, now + REMOTE_ESCAPE_WAIT_MS);
    } else if (!parser->holds_ctrl_c && now - parser->last_key_at <= PASTED_GAP_MS) {
        parser->paste_ends_at = now + PASTE_WAIT_MS;
    }
    parser->last_key_at = now;
    if (parser->pasting && key == KEY_RETURN)
        input.key = '\n';
    if (!parser->pasting || text_is_printable(key) || key == KEY_TAB || key == KEY_RETURN)
        parser->deliver(parser->context, input);
}

static void deliver_key(struct input_parser *parser, uint32_t key)
{
    if (parser->has_alt && key != KEY_CTRL_C)
        key |= KEY_WITH_ALT;
    parser->has_alt = false;
    if (!parser->is_late_tail)
        send_key(parser, key);
}

/* An Esc that is being held stands for Alt only if a key follows. Otherwise it was the Esc key. */
static void release_escape(struct input_parser *parser)
{
    if (parser->has_alt)
        send_key(parser, KEY_ESCAPE);
    parser->has_alt = false;
}

static void deliver_other(struct input_parser *parser, struct input input)
{
    release_escape(parser);
    parser->deliver(parser->context, input);
}

static void deliver_report(struct input_parser *parser)
{
    deliver_other(parser, (struct input){.type = INPUT_REPORT, .report = parser->bytes});
}

static void set_pasting(struct input_parser *parser, bool pasting)
{
    release_escape(parser);
    if (parser->pasting && !pasting)
        deliver_other(parser, (struct input){.type = INPUT_PASTE_END});
    parser->pasting = pasting;
    parser->holds_ctrl_c = false;
    parser->paste_ends_at = parser->last_byte_at + PASTE_WAIT_MS;
}

static void deliver_mouse(struct input_parser *parser, int button, int column, int row)
{
    const int control = 16;
    const int modifiers = 4 | 8 | control;
    struct input input = {.x = column - 1, .y = row - 1};
    switch (button & ~modifiers) {
    case 0:
        input.type = INPUT_CLICK;
        break;
    case 2:
        input.type = INPUT_RIGHT_CLICK;
        break;
    case 32: /* a move with one of the three buttons down, or with none */
    case 33:
    case 34:
    case 35:
        input.type = INPUT_HOVER;
        input.is_held = (button & ~modifiers) != 35 || button & control;
        break;
    case 64:
    case 65:
        input.type = INPUT_WHEEL;
        input.key = button & 1 ? KEY_ARROW_DOWN : KEY_ARROW_UP;
        break;
    default:
        release_escape(parser);
        return;
    }
    if (!parser->pasting)
        deliver_other(parser, input);
}

/* The bytes stay readable until the next one is collected. */
static void enter(struct input_parser *parser, int state)
{
    parser->state = state;
    parser->length = 0;
}

static void collect(struct input_parser *parser, unsigned char byte)
{
    if (parser->length < (int)sizeof parser->bytes - 1)
        parser->bytes[parser->length++] = (char)byte;
    parser->bytes[parser->length] = '\0';
}

static void feed_text(struct input_parser *parser, unsigned char byte)
{
    bool completes_return = parser->after_return && byte == '\n';
    parser->after_return = byte == '\r';
    if (byte < 0x80 || byte >= 0xc0 || parser->length == UTF8_MAX_BYTES)
        parser->length = 0;
    if (byte == KEY_ESCAPE) {
        enter(parser, PARSE_ESCAPE);
        return;
    }
    collect(parser, byte);
    const char *cursor = parser->bytes;
    uint32_t key = utf8_next(&cursor);
    if (key == UTF8_INVALID || completes_return)
        return;
    parser->length = 0;
    if (key == '\n')
        key = KEY_RETURN;
    else if (key == '\b')
        key = KEY_RUB_OUT;
    deliver_key(parser, key);
}

static void feed_escape(struct input_parser *parser, unsigned char byte)
{
    if (byte == KEY_ESCAPE) {
        release_escape(parser);
        parser->has_alt = true;
        enter(parser, PARSE_ESCAPE);
    } else if (byte == '[' || byte == 'O') {
        parser->state = byte == '[' ? PARSE_CONTROL_SEQUENCE : PARSE_FUNCTION_KEY;
    } else if ((byte == ']' || byte == 'P' || byte == '_') && !parser->pasting) {
        parser->state = PARSE_STRING;
    } else {
        release_escape(parser);
        enter(parser, PARSE_TEXT);
        parser->has_alt = true;
        feed_text(parser, byte);
    }
}

static uint32_t key_of_letter(unsigned char letter)
{
    static const uint32_t keys[] = {
        ['A'] = KEY_ARROW_UP,   ['B'] = KEY_ARROW_DOWN, ['C'] = KEY_ARROW_RIGHT,
        ['D'] = KEY_ARROW_LEFT, ['F'] = KEY_LAST,       ['H'] = KEY_FIRST,
        ['Z'] = KEY_BACK_TAB};
    return letter < COUNT_OF(keys) ? keys[letter] : 0;
}

static uint32_t key_of_number(int number)
{
    static const uint32_t keys[] = {0,           KEY_FIRST,     0,         KEY_DELETE, KEY_LAST,
                                    KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_FIRST, KEY_LAST};
    return number < COUNT_OF(keys) ? keys[number] : 0;
}

/* Returns how many numbers there are, or -1 if there is anything else. */
static int read_parameters(const char *text, int parameters[MAX_PARAMETERS])
{
    int count = text_read_numbers(&text, 99999, parameters, MAX_PARAMETERS);
    return *text ? -1 : count;
}

/* xterm's modifiers are 1 and a sum of Shift 1, Alt 2, Ctrl 4 and Meta 8. */
static bool modifiers_have_alt(int modifiers)
{
    return modifiers > 0 && (modifiers - 1) & (2 | 8);
}

static void finish_control_sequence(struct input_parser *parser, unsigned char final)
{
    char parameters[sizeof parser->bytes];
    bool is_mouse = parser->bytes[1] == '<';
    int numbers[MAX_PARAMETERS] = {0};
    text_format(parameters, sizeof parameters, "%.*s", parser->length - 2, parser->bytes + 1);
    int count = read_parameters(is_mouse ? parameters + 1 : parameters, numbers);
    uint32_t key = 0;
    if (final == '~')
        key = key_of_number(numbers[0]);
    else if (numbers[0] <= 1)
        key = key_of_letter(final);
    enter(parser, PARSE_TEXT);
    if (is_mouse && final == 'M' && count == 3) {
        deliver_mouse(parser, numbers[0], numbers[1], numbers[2]);
    } else if (is_mouse) {
        release_escape(parser);
    } else if (count == 0 && (final == 'M' || final == '[')) {
        /* The Linux console's function keys are ESC [ [ and a letter. */
        enter(parser, final == 'M' ? PARSE_OLD_MOUSE : PARSE_SKIP_ONE);
    } else if (count == 2 && final == 'R') {
        deliver_other(parser, (struct input){.type = INPUT_POSITION_REPORT,
                                             .x = numbers[1] - 1,
                                             .y = numbers[0] - 1});
    } else if (final == '~' && (numbers[0] == 200 || numbers[0] == 201)) {
        set_pasting(parser, numbers[0] == 200);
    } else if (count >= 0 && key) {
        deliver_key(parser, modifiers_have_alt(numbers[1]) ? key | KEY_WITH_ALT : key);
    } else if (final == '~') {
        parser->has_alt = false;
    } else {
        deliver_report(parser);
    }
}

static void feed_function_key(struct input_parser *parser, unsigned char byte)
{
    if (byte < '@')
        return;
    enter(parser, PARSE_TEXT);
    uint32_t key = byte == 'M' ? KEY_RETURN : key_of_letter(byte);
    if (key)
        deliver_key(parser, key);
    parser->has_alt = false;
}

static void feed_old_mouse(struct input_parser *parser, unsigned char byte)
{
    const unsigned char *bytes = (const unsigned char *)parser->bytes;
    collect(parser, byte);
    if (parser->length == 3) {
        enter(parser, PARSE_TEXT);
        deliver_mouse(parser, bytes[0] - ' ', bytes[1] - ' ', bytes[2] - ' ');
    }
}

/* A string ends with a bell, or with Esc and a backslash. */
static void feed_string(struct input_parser *parser, unsigned char byte)
{
    unsigned char last_byte = parser->state == PARSE_STRING ? '\a' : '\\';
    if (byte == last_byte) {
        enter(parser, PARSE_TEXT);
        deliver_report(parser);
    } else if (parser->state == PARSE_STRING_END) {
        enter(parser, PARSE_ESCAPE);
        input_feed(parser, byte, parser->last_byte_at);
    } else if (byte == KEY_ESCAPE) {
        parser->state = PARSE_STRING_END;
    } else {
        collect(parser, byte);
    }
}

static bool deliver_spelled_key(struct input_parser *parser)
{
    for (int i = 0; i < KEY_SPELLINGS; i++) {
        if (parser->spellings[i].bytes[0] &&
            strcmp(parser->spellings[i].bytes, parser->bytes) == 0) {
            enter(parser, PARSE_TEXT);
            deliver_key(parser, parser->spellings[i].key);
            return true;
        }
    }
    return false;
}

static void feed_sequence(struct input_parser *parser, unsigned char byte)
{
    collect(parser, byte);
    if (deliver_spelled_key(parser))
        return;
    if (parser->state == PARSE_ESCAPE)
        feed_escape(parser, byte);
    else if (parser->state == PARSE_FUNCTION_KEY)
        feed_function_key(parser, byte);
    else if (byte >= '@')
        finish_control_sequence(parser, byte);
}

void input_feed(struct input_parser *parser, unsigned char byte, int64_t now)
{
    bool is_late_tail = parser->may_have_tail && now - parser->last_byte_at <= SEQUENCE_WAIT_MS &&
                        (byte == '[' || byte == 'O' || byte == 'P' || byte == '_');
    bool takes_escape = parser->state == PARSE_ESCAPE || parser->state == PARSE_STRING;
    parser->may_have_tail = false;
    parser->last_byte_at = now;
    /* Whatever sequence was under way is broken off, so these two always get through. */
    if (byte == KEY_CTRL_C || (byte == KEY_ESCAPE && !takes_escape)) {
        enter(parser, PARSE_TEXT);
        parser->has_alt = false;
    }
    if (parser->state == PARSE_TEXT)
        parser->is_late_tail = is_late_tail;
    if (is_late_tail)
        enter(parser, PARSE_ESCAPE);
    switch (parser->state) {
    case PARSE_TEXT:
        feed_text(parser, byte);
        break;
    case PARSE_OLD_MOUSE:
        feed_old_mouse(parser, byte);
        break;
    case PARSE_STRING:
    case PARSE_STRING_END:
        feed_string(parser, byte);
        break;
    case PARSE_SKIP_ONE:
        enter(parser, PARSE_TEXT);
        break;
    default:
        feed_sequence(parser, byte);
    }
}

int64_t input_deadline(const struct input_parser *parser)
{
    if (parser->pasting)
        return parser->paste_ends_at;
    if (parser->state == PARSE_TEXT)
        return INT64_MAX;
    int escape_wait = parser->is_remote ? REMOTE_ESCAPE_WAIT_MS : ESCAPE_WAIT_MS;
    return parser->last_byte_at + (parser->state == PARSE_ESCAPE ? escape_wait : SEQUENCE_WAIT_MS);
}

void input_expire(struct input_parser *parser)
{
    bool was_escape = parser->state == PARSE_ESCAPE;
    enter(parser, PARSE_TEXT);
    if (was_escape) {
        release_escape(parser);
        send_key(parser, KEY_ESCAPE);
    }
    parser->has_alt = false;
    parser->may_have_tail = was_escape;
    if (parser->holds_ctrl_c)
        deliver_other(parser, (struct input){.type = INPUT_KEY, .key = KEY_CTRL_C});
    set_pasting(parser, false);
}
