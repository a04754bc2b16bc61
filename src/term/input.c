#include "term/input.h"

#include "base/text.h"

#include <string.h>

enum {
    ESCAPE_WAIT_MS = 40,
    SEQUENCE_WAIT_MS = 500, /* a slow line may split a sequence anywhere */
    PASTE_WAIT_MS = 3000,
    MAX_PARAMETERS = 3,
};

static void deliver_key(struct input_parser *parser, uint32_t key)
{
    if (!parser->pasting)
        parser->deliver(parser->context, (struct input){.type = INPUT_KEY, .key = key});
    else if (text_is_printable(key))
        parser->deliver(parser->context, (struct input){.type = INPUT_PASTED, .key = key});
}

static void deliver_mouse(struct input_parser *parser, int button, int column, int row)
{
    const int modifiers = 4 | 8 | 16;
    struct input input = {.x = column - 1, .y = row - 1};
    switch (button & ~modifiers) {
    case 0:
        input.type = INPUT_CLICK;
        break;
    case 32:
    case 35:
        input.type = INPUT_HOVER;
        break;
    case 64:
    case 65:
        input.type = INPUT_WHEEL;
        input.key = button & 1 ? KEY_ARROW_DOWN : KEY_ARROW_UP;
        break;
    default:
        return;
    }
    if (!parser->pasting)
        parser->deliver(parser->context, input);
}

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
    deliver_key(parser, key == '\n' ? KEY_RETURN : key == '\b' ? KEY_RUB_OUT : key);
}

static void feed_escape(struct input_parser *parser, unsigned char byte)
{
    bool could_be_typed =
        byte <= ' ' || (byte >= 'a' && byte <= 'z') || strchr("?+-.123456789", byte);
    if (byte == '[') {
        enter(parser, PARSE_CONTROL_SEQUENCE);
    } else if (byte == 'O') {
        enter(parser, PARSE_FUNCTION_KEY);
    } else if (could_be_typed) {
        enter(parser, PARSE_TEXT);
        deliver_key(parser, KEY_ESCAPE);
        feed_text(parser, byte);
    } else if (strchr("]PX^_", byte) && !parser->pasting) {
        enter(parser, PARSE_STRING);
    } else {
        enter(parser, byte < '0' || byte == 'N' ? PARSE_SKIP_ONE : PARSE_TEXT);
    }
}

static uint32_t key_of_letter(unsigned char letter)
{
    if (letter >= 'A' && letter <= 'D')
        return KEY_ARROW_UP + (letter - 'A');
    return letter == 'H' ? KEY_FIRST : letter == 'F' ? KEY_LAST : letter == 'Z' ? KEY_BACK_TAB : 0;
}

static uint32_t key_of_number(int number)
{
    static const uint32_t keys[] = {0,           KEY_FIRST,     0,         0,       KEY_LAST,
                                    KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_FIRST, KEY_LAST};
    return number <= 8 ? keys[number] : 0;
}

/* Returns how many numbers there are, or -1 if there is anything else. */
static int read_parameters(const char *text, int parameters[MAX_PARAMETERS])
{
    int count = 0;
    for (uint64_t value; count < MAX_PARAMETERS && text_read_number(&text, 99999, &value);) {
        parameters[count++] = (int)value;
        text += *text == ';';
    }
    return *text ? -1 : count;
}

static void finish_control_sequence(struct input_parser *parser, unsigned char final)
{
    parser->bytes[parser->length] = '\0';
    bool is_mouse = parser->bytes[0] == '<';
    int numbers[MAX_PARAMETERS] = {0};
    int count = read_parameters(parser->bytes + is_mouse, numbers);
    uint32_t key = final == '~'      ? key_of_number(numbers[0])
                   : numbers[0] <= 1 ? key_of_letter(final)
                                     : 0;
    enter(parser, PARSE_TEXT);
    if (is_mouse) {
        if (final == 'M' && count == 3)
            deliver_mouse(parser, numbers[0], numbers[1], numbers[2]);
    } else if (count == 0 && (final == 'M' || final == '[')) {
        /* The Linux console's function keys are ESC [ [ and a letter. */
        enter(parser, final == 'M' ? PARSE_OLD_MOUSE : PARSE_SKIP_ONE);
    } else if (count == 2 && final == 'R') {
        parser->deliver(parser->context, (struct input){.type = INPUT_POSITION_REPORT});
    } else if (final == '~' && (numbers[0] == 200 || numbers[0] == 201)) {
        parser->pasting = numbers[0] == 200;
    } else if (count >= 0 && key) {
        deliver_key(parser, key);
    }
}

static void feed_function_key(struct input_parser *parser, unsigned char byte)
{
    if (byte < '@')
        return;
    enter(parser, PARSE_TEXT);
    if (byte == 'M' || key_of_letter(byte))
        deliver_key(parser, byte == 'M' ? KEY_RETURN : key_of_letter(byte));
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

void input_feed(struct input_parser *parser, unsigned char byte, int64_t now)
{
    parser->last_byte_at = now;
    /* Whatever sequence was under way is broken off, so these two always get through. */
    if ((byte == KEY_ESCAPE || byte == KEY_CTRL_C) && parser->state != PARSE_ESCAPE)
        enter(parser, PARSE_TEXT);
    switch (parser->state) {
    case PARSE_TEXT:
        feed_text(parser, byte);
        break;
    case PARSE_ESCAPE:
        feed_escape(parser, byte);
        break;
    case PARSE_CONTROL_SEQUENCE:
        if (byte >= '@')
            finish_control_sequence(parser, byte);
        else
            collect(parser, byte);
        break;
    case PARSE_FUNCTION_KEY:
        feed_function_key(parser, byte);
        break;
    case PARSE_OLD_MOUSE:
        feed_old_mouse(parser, byte);
        break;
    case PARSE_STRING:
        if (byte == '\a')
            enter(parser, PARSE_TEXT);
        break;
    case PARSE_SKIP_ONE:
        enter(parser, PARSE_TEXT);
        break;
    }
}

int64_t input_deadline(const struct input_parser *parser)
{
    if (parser->pasting)
        return parser->last_byte_at + PASTE_WAIT_MS;
    if (parser->state == PARSE_TEXT)
        return INT64_MAX;
    return parser->last_byte_at +
           (parser->state == PARSE_ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS);
}

void input_expire(struct input_parser *parser)
{
    bool was_escape = parser->state == PARSE_ESCAPE;
    enter(parser, PARSE_TEXT);
    if (was_escape)
        deliver_key(parser, KEY_ESCAPE);
    parser->pasting = false;
}
