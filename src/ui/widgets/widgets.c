#include "ui/widgets/widgets.h"

#include "core/ranking.h"
#include "system/language.h"

#include <assert.h>
#include <math.h>
#include <string.h>
#include <wchar.h>

void lines_add(struct lines *lines, enum tone tone, const char *format, ...)
{
    if (lines->count == MAX_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(lines->items[lines->count].text, LINE_BYTES, format, arguments);
    va_end(arguments);
    lines->items[lines->count++].tone = tone;
}

void lines_add_with_keys(struct lines *lines, enum tone tone, const char *message)
{
    char text[LINE_BYTES];
    with_keys(text, sizeof text, message);
    if (text[0])
        lines_add(lines, tone, "%s", text);
}

void lines_add_gap(struct lines *lines)
{
    lines_add(lines, TONE_PLAIN, "%s", "");
}

int lines_width(const struct lines *lines)
{
    int widest = 0;
    for (int i = 0; i < lines->count; i++)
        widest = max_int(widest, text_width(lines->items[i].text));
    return widest;
}

struct pen tone_pen(enum tone tone)
{
    const struct pen pens[] = {
        [TONE_PLAIN] = plain(CHALK), [TONE_QUIET] = plain(QUIET), [TONE_FAINT] = plain(RULE),
        [TONE_GOOD] = plain(LEAF),   [TONE_BAD] = bold(ROSE),     [TONE_BRIGHT] = bold(GOLD)};
    return pens[tone];
}

struct rect body_of(const struct canvas *canvas)
{
    return (struct rect){0, 1, canvas->width, canvas->height - 3};
}

void draw_centred(struct canvas *canvas, struct rect area, int row, const char *text,
                  struct pen pen)
{
    int indent = max_int(0, (area.width - text_width(text)) / 2);
    canvas_text_within(canvas, area.x + indent, area.y + row, area.width, text, pen);
}

void draw_flush_right(struct canvas *canvas, int x, int y, const char *text, struct pen pen)
{
    canvas_text(canvas, x - text_width(text), y, text, pen);
}

/* Where the first row of `text` ends. Chinese does not mark its words, so it reads best when a row
 * ends with a clause. */
static const char *find_break(const char *text, int width)
{
    const char *last_break = NULL;
    const char *last_clause = NULL;
    const char *cursor = text;
    for (int used = 0; *cursor;) {
        const char *start = cursor;
        uint32_t character = utf8_next(&cursor);
        bool is_hanzi = character >= 0x4e00 && character <= 0x9fff;
        used += character_width(character);
        if (start > text && (character == ' ' || is_hanzi))
            last_break = start;
        if (used > width && start > text)
            return text_or(last_clause, text_or(last_break, start));
        if (used > width / 2 && wcschr(L"，。；：", (wchar_t)character))
            last_clause = cursor;
    }
    return cursor;
}

int draw_wrapped(struct canvas *canvas, struct rect area, const char *text, struct pen pen)
{
    int rows = 0;
    for (; *text && rows < area.height; rows++) {
        char row[2 * LINE_BYTES];
        const char *end = find_break(text, area.width);
        draw_centred(canvas, area, rows,
                     text_format(row, sizeof row, "%.*s", (int)(end - text), text), pen);
        text = end + strspn(end, " ");
    }
    if (*text)
        canvas->overflows++;
    return rows;
}

void draw_box(struct canvas *canvas, struct rect rect, bool heavy, enum tone tone)
{
    canvas_fill(canvas, rect, ' ', paper(NIGHT));
    canvas_add_hotspot(canvas, rect, ACTION_NONE, -1);
    draw_frame(canvas, rect, heavy, plain(tone_pen(tone).ink));
}

/* In the middle of `area`. */
static void draw_lines(struct canvas *canvas, struct rect area, const struct lines *lines)
{
    area = rect_centred(area, area.width, lines->count);
    for (int i = 0; i < lines->count; i++)
        draw_centred(canvas, area, i, lines->items[i].text, tone_pen(lines->items[i].tone));
}

void draw_panel(struct canvas *canvas, struct rect area, const struct lines *lines)
{
    assert(lines->count > 0);
    int padding = clamp_int((area.height - lines->count - 2) / 2, 0, 1);
    struct rect box = rect_centred(area, min_int(lines_width(lines) + 8, area.width),
                                   lines->count + 2 + 2 * padding);
    draw_box(canvas, box, false, lines->items[0].tone);
    draw_lines(canvas, rect_centred(box, box.width - 2, box.height), lines);
}

void draw_meter(struct canvas *canvas, struct rect rect, double fraction, uint32_t colour)
{
    canvas_fill(canvas, rect, L'─', plain(RULE));
    rect.width = clamp_int((int)ceil(fraction * rect.width), 0, rect.width);
    canvas_fill(canvas, rect, L'━', bold(colour));
}

static void draw_bar(struct canvas *canvas, int x, int bottom, double height, uint32_t colour)
{
    bool has_eighths = canvas->look.repertoire == REPERTOIRE_FULL;
    for (int eighths = max_int(1, (int)lround(8 * height)); eighths > 0; eighths -= 8)
        canvas_put(canvas, x, bottom--, has_eighths ? L'▀' + (uint32_t)min_int(eighths, 8) : L'█',
                   plain(colour));
}

int64_t chart_highest(struct chart chart)
{
    int64_t highest = 1;
    for (int i = 0; i < chart.count; i++)
        if (chart.values[i] != DID_NOT_FINISH)
            highest = max_int64(highest, chart.values[i]);
    return highest;
}

void draw_chart(struct canvas *canvas, struct rect area, struct chart chart)
{
    double highest = (double)chart_highest(chart);
    int bottom = area.y + area.height - 1;
    for (int i = 0; i < chart.count; i++) {
        int64_t value = chart.values[chart.count - 1 - i];
        int x = area.x + 2 * i;
        if (value == DID_NOT_FINISH)
            canvas_put(canvas, x, bottom, L'×', plain(ROSE));
        else
            draw_bar(canvas, x, bottom, area.height * (double)value / highest,
                     value == chart.best ? GOLD : SKY);
    }
}

void draw_countdown(struct canvas *canvas, struct rect area, int64_t milliseconds)
{
    const int most_rows = 12;
    char seconds[TIME_BYTES];
    area = rect_centred(area, area.width, min_int(area.height, most_rows));
    draw_centred(canvas, area, 0, _("Get ready"), bold(CHALK));
    text_format(seconds, sizeof seconds, "%d", (int)((milliseconds + 999) / 1000));
    canvas_figure(canvas, (struct rect){area.x, area.y + 2, area.width, area.height - 2}, seconds,
                  GOLD);
}

void draw_size_notice(struct canvas *canvas, struct extent needed)
{
    struct lines lines = {0};
    if (canvas->width >= 20 && canvas->height >= 4) {
        lines_add(&lines, TONE_BRIGHT, "%s", _("Window too small"));
        lines_add(&lines, TONE_PLAIN, _("It needs %dx%d"), needed.width, needed.height);
        lines_add(&lines, TONE_QUIET, _("and is %dx%d"), canvas->width, canvas->height);
        lines_add_with_keys(&lines, TONE_QUIET, _("{quit} quits"));
    } else {
        lines_add(&lines, TONE_BRIGHT, "%dx%d", needed.width, needed.height);
    }
    draw_lines(canvas, (struct rect){0, 0, canvas->width, canvas->height}, &lines);
}

char *format_seconds(char buffer[TIME_BYTES], int64_t milliseconds)
{
    if (milliseconds >= 60000)
        return format_time(buffer, milliseconds, milliseconds < 3600000);
    return text_format(buffer, TIME_BYTES, "%d.%03d", (int)milliseconds / 1000,
                       (int)milliseconds % 1000);
}

char *format_time(char buffer[TIME_BYTES], int64_t milliseconds, bool exact)
{
    char fraction[8] = "";
    long long minutes = milliseconds / 60000;
    int seconds = (int)(milliseconds / 1000 % 60);
    if (exact)
        text_format(fraction, sizeof fraction, ".%03d", (int)(milliseconds % 1000));
    if (minutes < 60)
        return text_format(buffer, TIME_BYTES, "%lld:%02d%s", minutes, seconds, fraction);
    return text_format(buffer, TIME_BYTES, "%lld:%02lld:%02d%s", minutes / 60, minutes % 60,
                       seconds, fraction);
}
