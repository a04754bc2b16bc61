/* A column of buttons, some of which have a value that the arrows change. A screen lists its
 * buttons afresh from its state, to draw them or to act on them, and keeps only the id of the
 * selected one. */
#ifndef UI_WIDGETS_BUTTONS_H
#define UI_WIDGETS_BUTTONS_H

#include "ui/widgets/widgets.h"

enum {
    FORM_WIDTH = 44, /* of a column that has values */
    MOST_BUTTONS = 20
};

/* The texts are translated already. Only the id and the label are required. */
struct button {
    int id; /* also the number of its hotspot */
    const char *label;
    enum action key;
    const char *tag; /* stands where the name of a key would */
    const char *value;
    const char *note; /* at its right end */
    int gap;          /* rows left free above it */
};

/* Start from {0}. */
struct buttons {
    int count, height;
    struct button_row {
        int id, y;
        enum action key;
        char tag[KEY_NAME_BYTES], label[LINE_BYTES], value[LINE_BYTES], note[LINE_BYTES];
    } rows[MOST_BUTTONS];
};

/* Copies the texts. */
void buttons_add(struct buttons *buttons, struct button button);
/* From the top left of `area`, and as wide. */
void draw_buttons(struct canvas *canvas, struct rect area, const struct buttons *buttons,
                  int selected);
/* One by itself. `tag` may be empty. */
void draw_button(struct canvas *canvas, struct rect rect, const char *tag, const char *label,
                 bool is_selected, int id);

/* A selected button is gold, and everything on it is dark. */
static inline uint32_t ink_on_button(uint32_t ink, bool is_selected)
{
    return is_selected ? SOOT : ink;
}

static inline struct pen pen_if_selected(bool is_selected, struct pen otherwise)
{
    return is_selected ? filled(SOOT, GOLD) : otherwise;
}

/* Round a card, which is a large button. */
void draw_card_frame(struct canvas *canvas, struct rect card, bool is_selected);
/* Points at one entry of a list if it is marked. Returns the pen for its text. */
struct pen draw_marker(struct canvas *canvas, int x, int y, bool is_marked, struct pen otherwise);

/* What a command asks of the button that is then selected. */
struct choice {
    bool is_chosen;
    int step; /* of its value: -1, 0 or 1 */
};

/* For a value that Enter steps on too, having nothing else to do there. */
static inline int step_of(struct choice choice)
{
    return choice.is_chosen ? 1 : choice.step;
}

struct choice buttons_act(const struct buttons *buttons, int *selected, struct command command);

/* For buttons that stand in no column: the numbered hotspot that an arrow key leads to from `id`,
 * or `id` itself if there is none. */
int neighbour_of(const struct canvas *canvas, int id, enum action arrow);

#endif
