#include "term/probe.h"

#include <string.h>

#define ASK_FOR_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
/* Sets a colour and reads it back. Saving the cursor keeps the pen that curses believes in. */
#define ASK_FOR_RGB "\0337\033[38;2;1;2;3m\033P$qm\033\\\0338"
#define ASK_LAST "\033[c"

enum {
    MOST_NUMBERS = 24,
    SIXEL_FEATURE = 4,
    FIRST_VT200_CLASS = 61,
    VTE_MODEL = 65,
    FIRST_VTE_WITH_RGB = 3600,
};

/* Reads a report such as [6;19;10t. Returns how many numbers it has; 0 if it is another report. */
static int read_numbers(const char *report, const char *start, char end, int numbers[MOST_NUMBERS])
{
    if (!text_starts_with(report, start))
        return 0;
    report += strlen(start);
    int count = text_read_numbers(&report, 999999, numbers, MOST_NUMBERS);
    return report[strspn(report, "0123456789;")] == end ? count : 0;
}

/* Only a terminal that has shown itself to be modern is asked more. The others may print such
 * questions, make a title of them, or pass them on to another terminal. */
static const char *ask_again(const struct probe *probe, int class)
{
    if (probe->stage != PROBE_ASKED || probe->is_multiplexer)
        return "";
    if (probe->has_name)
        return ASK_FOR_KITTY ASK_FOR_RGB ASK_LAST;
    return class >= FIRST_VT200_CLASS ? ASK_FOR_RGB ASK_LAST : "";
}

static const char *hear_features(struct probe *probe, const int *numbers, int count)
{
    for (int i = 1; i < count; i++)
        probe->has_sixel |= numbers[i] == SIXEL_FEATURE;
    const char *questions = ask_again(probe, numbers[0]);
    probe->stage = *questions ? PROBE_ASKED_AGAIN : PROBE_FINISHED;
    return questions;
}

const char *probe_hear(struct probe *probe, const char *report)
{
    int numbers[MOST_NUMBERS];
    int count = read_numbers(report, "[?", 'c', numbers);
    if (count > 0)
        return hear_features(probe, numbers, count);
    if (read_numbers(report, "[6;", 't', numbers) == 2) {
        probe->cell_height = numbers[0];
        probe->cell_width = numbers[1];
    } else if (read_numbers(report, "[>", 'c', numbers) >= 2) {
        /* VTE does not tell its colours back. */
        probe->has_rgb |= numbers[0] == VTE_MODEL && numbers[1] >= FIRST_VTE_WITH_RGB;
    } else if (text_starts_with(report, "P>|")) {
        probe->has_name = true;
        probe->is_multiplexer |= strstr(report, "tmux") || strstr(report, "screen");
        probe->is_konsole = strstr(report, "Konsole") != NULL;
    } else if (text_starts_with(report, "P1$r")) {
        probe->has_rgb |= strstr(report, ":1:2:3") || strstr(report, ";1;2;3");
    } else if (text_starts_with(report, "_Gi=31;OK")) {
        probe->has_kitty_graphics = probe->has_rgb = true;
    }
    return "";
}

enum protocol probe_protocol(const struct probe *probe)
{
    if (probe->stage != PROBE_FINISHED || probe->is_multiplexer)
        return PROTOCOL_NONE;
    if (probe->has_kitty_graphics)
        return PROTOCOL_KITTY;
    /* Konsole offers sixel too, but only its kitty protocol works beside curses. */
    return probe->has_sixel && !probe->is_konsole ? PROTOCOL_SIXEL : PROTOCOL_NONE;
}
