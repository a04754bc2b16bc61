/* The parts that every screen is made of. */
#ifndef UI_WIDGETS_WIDGETS_H
#define UI_WIDGETS_WIDGETS_H

#include "ui/widgets/display.h"
#include "ui/widgets/theme.h"

enum {
    MAX_LINES = 14,
    LINE_BYTES = 240,
    TIME_BYTES = 32
};

/* A few short texts: the lines of a panel, the figures on the top line, or a table's row. */
struct lines {
    int count;
    struct {
        char text[LINE_BYTES];
        enum tone tone;
    } items[MAX_LINES];
};

void lines_add(struct lines *lines, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* For a message of our own that names keys, as with_keys takes it. */
void lines_add_with_keys(struct lines *lines, enum tone tone, const char *message);
void lines_add_gap(struct lines *lines);
int lines_width(const struct lines *lines);

struct pen tone_pen(enum tone tone);

/* Between the top line, and the message and keys at the bottom. */
struct rect body_of(const struct canvas *canvas);

void draw_centred(struct canvas *canvas, struct rect area, int row, const char *text,
                  struct pen pen);

/* Ends just before `x`. */
void draw_flush_right(struct canvas *canvas, int x, int y, const char *text, struct pen pen);

/* Breaks at spaces and between hanzi. Returns the number of rows. */
int draw_wrapped(struct canvas *canvas, struct rect area, const char *text, struct pen pen);

/* Where room is short it drops the title, then figures from the end. `figures` may be NULL. */
void draw_top_line(struct canvas *canvas, const char *title, const struct lines *figures,
                   const char *right);

/* A key on the bottom line. Without a word of its own it has the keymap's. */
struct hint {
    enum action action;
    const char *word; /* marked with N_ */
};

#define HINT(name)                                                                                 \
    {                                                                                              \
        ACTION_##name, NULL                                                                        \
    }

/* Move and choose. */
extern const struct hint menu_hints[];

/* Draws the hints up to ACTION_NONE that there is room for, then the keys that leave; and above
 * them the message, or else trouble with saving, or else `status`. Both may be NULL. */
void draw_bottom_lines(struct display *display, const struct hint *hints, const char *status);

/* A frame that hides what lies beneath it, from the eye and from the mouse. */
void draw_box(struct canvas *canvas, struct rect rect, bool heavy, enum tone tone);

/* A box round the lines, in the middle of `area`. */
void draw_panel(struct canvas *canvas, struct rect area, const struct lines *lines);

void draw_meter(struct canvas *canvas, struct rect rect, double fraction, uint32_t colour);

/* Bars in every second column, with the best in gold. A DNF is a cross. */
struct chart {
    const int64_t *values; /* the newest, which stands on the right, comes first */
    int count;
    int64_t best;
};

/* The value of the tallest bar, which fills the height. */
int64_t chart_highest(struct chart chart);
void draw_chart(struct canvas *canvas, struct rect area, struct chart chart);

/* The seconds until a race starts, in the middle of `area`. */
void draw_countdown(struct canvas *canvas, struct rect area, int64_t milliseconds);
void draw_size_notice(struct canvas *canvas, struct extent needed);

/* As 1:05 or 1:02:03, or with `exact` 1:05.250. Returns `buffer`. */
char *format_time(char buffer[TIME_BYTES], int64_t milliseconds, bool exact);

/* As 5.250, from a minute on as 1:05.250, and from an hour on as 1:02:03. Returns `buffer`. */
char *format_seconds(char buffer[TIME_BYTES], int64_t milliseconds);

#endif
