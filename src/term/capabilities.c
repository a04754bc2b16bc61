#include "term/capabilities.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <term.h>

#define RGB_PARAMETERS "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"

enum {
    ALL_24_BIT_COLOURS = 1 << 24,
    RGB_PAIRS = 1 << 15,
    MAGIC_FOR_LONG_NUMBERS = 01036,
    ABSENT = -1,
};

/* Loads the entry, or that of a terminal which nearly every new one imitates. */
static const char *load_entry(void)
{
    const char *const names[] = {text_or(getenv("TERM"), ""), "xterm-256color", "xterm", "vt100"};
    for (int i = 0, error; i < COUNT_OF(names); i++)
        if (*names[i] && setupterm(names[i], STDOUT_FILENO, &error) == 0)
            return names[i];
    return NULL;
}

static enum depth listed_depth(void)
{
    int colours = tigetnum("colors");
    if (colours >= 256)
        return DEPTH_256;
    if (colours >= 16)
        return DEPTH_16;
    return colours >= 8 ? DEPTH_8 : DEPTH_NONE;
}

static enum depth depth_of(bool may_have_rgb)
{
    if (*text_or(getenv("NO_COLOR"), ""))
        return DEPTH_NONE;
    const char *claim = text_or(getenv("COLORTERM"), "");
    bool is_claimed = strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0 ||
                      tigetnum("colors") >= ALL_24_BIT_COLOURS;
    return is_claimed && may_have_rgb ? DEPTH_24_BIT : listed_depth();
}

static void read_keys(struct key_spelling keys[KEY_SPELLINGS])
{
    static const struct {
        const char *name;
        uint32_t key;
    } wanted[KEY_SPELLINGS] = {
        {"kcuu1", KEY_ARROW_UP},    {"kcud1", KEY_ARROW_DOWN}, {"kcub1", KEY_ARROW_LEFT},
        {"kcuf1", KEY_ARROW_RIGHT}, {"khome", KEY_FIRST},      {"kend", KEY_LAST},
        {"kpp", KEY_PAGE_UP},       {"knp", KEY_PAGE_DOWN},    {"kcbt", KEY_BACK_TAB},
        {"kent", KEY_RETURN},       {"kdch1", KEY_DELETE},
    };
    for (int i = 0; i < KEY_SPELLINGS; i++) {
        const char *bytes = tigetstr(wanted[i].name);
        keys[i].key = wanted[i].key;
        if (bytes && bytes[0] == KEY_ESCAPE && strlen(bytes) <= sizeof keys[i].bytes)
            memcpy(keys[i].bytes, bytes + 1, strlen(bytes));
    }
}

bool capabilities_read(struct capabilities *capabilities)
{
    /* Curses would allocate for a window of any size, and some entries have no size to fall back
     * on. So it starts small, and is told the real size with the first frame. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    const char *name = load_entry();
    if (!name || !cursor_address)
        return false;
    const struct terminal *terminal = terminal_of_environment(name);
    bool may_have_rgb = listed_depth() != DEPTH_NONE && set_a_foreground && set_a_background &&
                        !terminal->lacks_rgb;
    *capabilities = (struct capabilities){
        .name = name,
        .look = {.depth = depth_of(may_have_rgb),
                 .repertoire = terminal->is_console ? REPERTOIRE_CONSOLE : REPERTOIRE_FULL},
        .listed_depth = listed_depth(),
        .may_have_rgb = may_have_rgb,
        .terminal = terminal};
    read_keys(capabilities->keys);
    return true;
}

void capabilities_close(void)
{
    if (cur_term)
        del_curterm(set_curterm(NULL));
}

/* A number under 16 is sent as the terminal's entry has it, one under 256 is of xterm's palette,
 * and any other is RGB. So one entry serves both before and after the terminal has said what it
 * has.
 *
 * Curses sets both colours whenever one of them changes, which would be half of all that is sent.
 * So the string keeps the last colour, plus one, in a variable (F or B), and is empty for the same
 * colour again, and for ANY_INK. The result lasts until the next call. */
static const char *colour_string(const char *name, char kept, int code)
{
    static char string[500];
    return text_format(string, sizeof string,
                       "%%?%%p1%%{1}%%+%%g%c%%=%%p1%%{%d}%%=%%|%%t%%e%%p1%%{1}%%+%%P%c"
                       "%%?%%p1%%{255}%%>%%t\033[%d;%s"
                       "%%e%%p1%%{15}%%>%%t\033[%d;5;%%p1%%dm%%e%s%%;%%;",
                       kept, ANY_INK, kept, code, RGB_PARAMETERS, code, tigetstr(name));
}

void capabilities_forget_colours(void)
{
    tiparm("%{0}%PF%{0}%PB");
}

/* Nothing but the colour strings may change a colour, or their variables would be wrong. */
static const char *string_for_rgb(const char *name)
{
    static const char *const replaced[][2] = {
        {"sgr", "\033[%?%p6%t1%e22%;;%?%p2%t4%e24%;m"},
        {"sgr0", "\033[22;24m"},
        {"op", ""},
        {"oc", NULL},
    };
    if (strcmp(name, "setaf") == 0)
        return colour_string(name, 'F', 38);
    if (strcmp(name, "setab") == 0)
        return colour_string(name, 'B', 48);
    for (int i = 0; i < COUNT_OF(replaced); i++)
        if (strcmp(name, replaced[i][0]) == 0)
            return replaced[i][1];
    return tigetstr(name);
}

static int number_to_publish(const char *name, bool with_rgb)
{
    if (with_rgb && strcmp(name, "colors") == 0)
        return ALL_24_BIT_COLOURS;
    if (with_rgb && strcmp(name, "pairs") == 0)
        return RGB_PAIRS;
    return max_int(tigetnum(name), ABSENT);
}

static const char *string_to_publish(const char *name, bool with_rgb)
{
    /* mosh calls itself xterm, but cannot repeat a character. Scrolling would move pictures. */
    static const char *const untrusted[] = {"rep", "csr", "ind", "indn", "ri", "rin"};
    if (array_find_name(untrusted, COUNT_OF(untrusted), name) >= 0)
        return NULL;
    return with_rgb ? string_for_rgb(name) : tigetstr(name);
}

/* Writes the bytes in hexadecimal, the lowest first. */
static void put_number(struct text *out, int value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        text_addf(out, "%02X", (unsigned)value >> 8 * i & 0xff);
}

static int size_of(const char *string)
{
    return string ? (int)strlen(string) + 1 : 0;
}

static void put_string(struct text *out, const char *string)
{
    for (int i = 0; i < size_of(string); i++)
        put_number(out, string[i], 1);
}

static void put_header(struct text *out, const int fields[5])
{
    for (int i = 0; i < 5; i++)
        put_number(out, fields[i], 2);
}

/* Pads to an even number of bytes. Each is two digits, and the prefix is four characters. */
static void align(struct text *out)
{
    if (out->length % 4)
        put_number(out, 0, 1);
}

/* Writes a compiled entry in the format of term(5), as a value for the TERMINFO variable. */
static void write_entry(struct text *out, bool with_rgb)
{
    int table_size = 0;
    for (int i = 0; i < STRCOUNT; i++)
        table_size += size_of(string_to_publish(strnames[i], with_rgb));

    text_addf(out, "hex:");
    put_number(out, MAGIC_FOR_LONG_NUMBERS, 2);
    put_header(out, (int[]){size_of(TERMINFO_NAME), BOOLCOUNT, NUMCOUNT, STRCOUNT, table_size});
    put_string(out, TERMINFO_NAME);
    for (int i = 0; i < BOOLCOUNT; i++)
        put_number(out, strcmp(boolnames[i], "ccc") != 0 && tigetflag(boolnames[i]) > 0, 1);
    align(out);
    for (int i = 0; i < NUMCOUNT; i++)
        put_number(out, number_to_publish(numnames[i], with_rgb), 4);
    for (int i = 0, offset = 0; i < STRCOUNT; i++) {
        const char *string = string_to_publish(strnames[i], with_rgb);
        put_number(out, string ? offset : ABSENT, 2);
        offset += size_of(string);
    }
    for (int i = 0; i < STRCOUNT; i++)
        put_string(out, string_to_publish(strnames[i], with_rgb));
    align(out);

    /* The extended part has one flag, whose name is at offset 0. */
    put_header(out, (int[]){1, 0, 0, 1, size_of("RGB")});
    put_number(out, with_rgb, 1);
    align(out);
    put_number(out, 0, 2);
    put_string(out, "RGB");
}

bool capabilities_publish(bool with_rgb)
{
    struct text value = {0};
    write_entry(&value, with_rgb);
    bool is_set = !value.failed && setenv("TERMINFO", value.data, 1) == 0;
    text_free(&value);
    return is_set;
}
