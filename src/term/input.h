/* Turns a terminal's bytes into keys, clicks and answers, by a state machine that is fed one byte
 * at a time. Curses would drop and reorder quick clicks, and misplace those in wide windows. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

/* Any other key is its character. */
enum key {
    KEY_CTRL_C = 0x03,
    KEY_TAB = '\t',
    KEY_CTRL_L = 0x0c,
    KEY_RETURN = '\r',
    KEY_CTRL_Z = 0x1a,
    KEY_ESCAPE = 0x1b,
    KEY_RUB_OUT = 0x7f,
    KEY_ARROW_UP = 0x200000,
    KEY_ARROW_DOWN,
    KEY_ARROW_RIGHT,
    KEY_ARROW_LEFT,
    KEY_BACK_TAB,
    KEY_FIRST,
    KEY_LAST,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_DELETE,
    KEY_WITH_ALT = 0x400000, /* added to another key */
};

enum input_type {
    INPUT_KEY,
    INPUT_PASTED, /* one character of a paste, which may be a tab or a newline */
    INPUT_PASTE_END,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_HOVER,
    INPUT_WHEEL,           /* with the key KEY_ARROW_UP or KEY_ARROW_DOWN */
    INPUT_POSITION_REPORT, /* the terminal's answer to a query of the cursor, in x and y */
    INPUT_REPORT,          /* any other answer of the terminal's */
};

struct input {
    enum input_type type;
    uint32_t key;
    int x, y;           /* from 0 */
    bool is_held;       /* a hover with a button or Ctrl down */
    const char *report; /* the sequence after its Esc, less the terminator of a string */
};

/* How this terminal's own entry says that a key arrives. */
struct key_spelling {
    char bytes[8]; /* after the Esc; empty for none */
    uint32_t key;
};

enum {
    KEY_SPELLINGS = 11
};

struct input_parser {
    void (*deliver)(void *context, struct input input);
    void *context;
    bool is_remote; /* so the bytes of one key may arrive far apart */
    struct key_spelling spellings[KEY_SPELLINGS];

    enum {
        PARSE_TEXT,
        PARSE_ESCAPE,
        PARSE_CONTROL_SEQUENCE,
        PARSE_FUNCTION_KEY,
        PARSE_OLD_MOUSE,
        PARSE_STRING,
        PARSE_STRING_END,
        PARSE_SKIP_ONE,
    } state;
    char bytes[128]; /* of the character, or of the sequence after its Esc */
    int length;
    bool has_alt;       /* one more Esc came first */
    bool is_late_tail;  /* its Esc has been taken for a key already */
    bool may_have_tail; /* the last byte was such an Esc */
    bool pasting, after_return;
    bool holds_ctrl_c; /* it was pasted if the paste ends at once, and else it was pressed */
    int64_t last_byte_at, last_key_at, paste_ends_at;
};

void input_feed(struct input_parser *parser, unsigned char byte, int64_t now);

/* When to call input_expire if no more bytes come; INT64_MAX for never. Only silence tells the
 * Esc key from the start of a sequence. */
int64_t input_deadline(const struct input_parser *parser);
void input_expire(struct input_parser *parser);

#endif
