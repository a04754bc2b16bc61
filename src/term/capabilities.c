#include "term/capabilities.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <term.h>

#define RGB_PARAMETERS "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"

enum {
    ALL_24_BIT_COLOURS = 1 << 24,
    RGB_PAIRS = 1 << 15
};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* Loads the entry, or that of a terminal which nearly every new one imitates. */
static const char *load_entry(void)
{
    const char *const names[] = {variable("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0, error; i < COUNT_OF(names); i++)
        if (*names[i] && setupterm(names[i], STDOUT_FILENO, &error) == 0)
            return names[i];
    return NULL;
}

static enum depth listed_depth(void)
{
    int colours = tigetnum("colors");
    return colours >= 256  ? DEPTH_256
           : colours >= 16 ? DEPTH_16
           : colours >= 8  ? DEPTH_8
                           : DEPTH_NONE;
}

/* GNU screen passes COLORTERM on, but not the colours. */
static bool may_have_rgb(const char *name)
{
    return listed_depth() != DEPTH_NONE && set_a_foreground && set_a_background &&
           !*variable("NO_COLOR") && !text_starts_with(name, "linux") && !*variable("STY") &&
           (!text_starts_with(name, "screen") || *variable("TMUX"));
}

static enum depth depth_of(const char *name)
{
    const char *claim = variable("COLORTERM");
    bool is_claimed = strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0 ||
                      tigetnum("colors") >= ALL_24_BIT_COLOURS;
    return is_claimed && may_have_rgb(name) ? DEPTH_24_BIT : listed_depth();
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
    *capabilities = (struct capabilities){
        name,
        {.depth = *variable("NO_COLOR") ? DEPTH_NONE : depth_of(name),
         .repertoire = text_starts_with(name, "linux") ? REPERTOIRE_CONSOLE : REPERTOIRE_FULL},
        .listed_depth = listed_depth(),
        .may_have_rgb = may_have_rgb(name),
        .is_multiplexed = *variable("TMUX") || *variable("STY") || text_starts_with(name, "tmux") ||
                          text_starts_with(name, "screen")};
    read_keys(capabilities->keys);
    return true;
}

void capabilities_close(void)
{
    if (cur_term)
        del_curterm(set_curterm(NULL));
}

enum {
    TERMINFO_ROOM = 512
};

/* Capabilities in the standard order. One that is absent is 0, negative or NULL, by its type. */
struct terminfo {
    bool has_rgb;
    int flag_count, number_count, string_count;
    int flags[TERMINFO_ROOM], numbers[TERMINFO_ROOM];
    const char *strings[TERMINFO_ROOM];
};

enum {
    MAGIC_FOR_LONG_NUMBERS = 01036
};

static void put_number(struct text *out, int value, int bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    for (int i = 0; i < bytes; i++) {
        text_add_char(out, digits[(uint32_t)value >> (8 * i + 4) & 15]);
        text_add_char(out, digits[(uint32_t)value >> 8 * i & 15]);
    }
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

/* Each byte is two digits, and the prefix is four characters. */
static void align(struct text *out)
{
    if (out->length % 4)
        put_number(out, 0, 1);
}

/* Writes a compiled entry in the format of term(5), as a value for the TERMINFO variable. */
static void terminfo_write(struct text *out, const struct terminfo *entry)
{
    int table_size = 0;
    for (int i = 0; i < entry->string_count; i++)
        table_size += size_of(entry->strings[i]);

    text_addf(out, "hex:");
    put_number(out, MAGIC_FOR_LONG_NUMBERS, 2);
    put_header(out, (int[]){size_of(TERMINFO_NAME), entry->flag_count, entry->number_count,
                            entry->string_count, table_size});
    put_string(out, TERMINFO_NAME);
    for (int i = 0; i < entry->flag_count; i++)
        put_number(out, entry->flags[i] > 0, 1);
    align(out);
    for (int i = 0; i < entry->number_count; i++)
        put_number(out, entry->numbers[i] < 0 ? -1 : entry->numbers[i], 4);
    for (int i = 0, offset = 0; i < entry->string_count; offset += size_of(entry->strings[i++]))
        put_number(out, entry->strings[i] ? offset : -1, 2);
    for (int i = 0; i < entry->string_count; i++)
        put_string(out, entry->strings[i]);
    align(out);

    /* The extended part: one flag, and its name at offset 0. */
    put_header(out, (int[]){1, 0, 0, 1, size_of("RGB")});
    put_number(out, entry->has_rgb, 1);
    align(out);
    put_number(out, 0, 2);
    put_string(out, "RGB");
}

/* A number under 256 is a colour of the palette as before, and any other is RGB. So one entry
 * serves both before and after the terminal has said that it has 24-bit colour.
 *
 * Curses sets both colours whenever one of them changes, which would be half of all that is sent.
 * So the string keeps the last colour, plus one, in a variable (F or B), and is empty for the same
 * colour again, and for ANY_INK. */
static const char *colour_string(const char *name, bool is_paper)
{
    static char strings[2][500];
    char kept = is_paper ? 'B' : 'F';
    const char *of_256 = is_paper ? "\033[48;5;%p1%dm" : "\033[38;5;%p1%dm";
    const char *palette = tigetnum("colors") == 256 ? of_256 : tigetstr(name);
    return text_format(strings[is_paper], sizeof strings[0],
                       "%%?%%p1%%{1}%%+%%g%c%%=%%p1%%{%d}%%=%%|%%t%%e%%p1%%{1}%%+%%P%c"
                       "%%?%%p1%%{256}%%<%%t%s%%e\033[%d8;%s%%;%%;",
                       kept, ANY_INK, kept, palette, 3 + is_paper, RGB_PARAMETERS);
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
    if (strcmp(name, "setaf") == 0 || strcmp(name, "setab") == 0)
        return colour_string(name, strcmp(name, "setab") == 0);
    for (int i = 0; i < COUNT_OF(replaced); i++)
        if (strcmp(name, replaced[i][0]) == 0)
            return replaced[i][1];
    return tigetstr(name);
}

static int number_for_rgb(const char *name)
{
    return strcmp(name, "colors") == 0  ? ALL_24_BIT_COLOURS
           : strcmp(name, "pairs") == 0 ? RGB_PAIRS
                                        : tigetnum(name);
}

static bool is_trusted(const char *name)
{
    /* mosh calls itself xterm, but cannot repeat a character. Scrolling would move pictures. */
    static const char *const names[] = {"rep", "csr", "ind", "indn", "ri", "rin"};
    return array_find_name(names, COUNT_OF(names), name) < 0;
}

bool capabilities_publish(bool with_rgb)
{
    struct terminfo entry = {.has_rgb = with_rgb};
    for (int i = 0; i < TERMINFO_ROOM && boolnames[i]; i++)
        entry.flags[entry.flag_count++] =
            strcmp(boolnames[i], "ccc") != 0 && tigetflag(boolnames[i]) > 0;
    for (int i = 0; i < TERMINFO_ROOM && numnames[i]; i++)
        entry.numbers[entry.number_count++] =
            with_rgb ? number_for_rgb(numnames[i]) : tigetnum(numnames[i]);
    for (int i = 0; i < TERMINFO_ROOM && strnames[i]; i++)
        entry.strings[entry.string_count++] = !is_trusted(strnames[i]) ? NULL
                                              : with_rgb               ? string_for_rgb(strnames[i])
                                                                       : tigetstr(strnames[i]);
    struct text value = {0};
    terminfo_write(&value, &entry);
    bool is_set = !value.failed && setenv("TERMINFO", value.data, 1) == 0;
    text_free(&value);
    return is_set;
}
