/* What libvterm lacks of the terminals that people use: their answers to questions about
 * themselves, and their pictures, decoded into pixels. */
#ifndef TESTS_TERMINAL_GRAPHICS_H
#define TESTS_TERMINAL_GRAPHICS_H

#include "picture/image/image.h"
#include "term/graphics/pixels.h"
#include "terminal/pty.h"

enum {
    CELL_WIDTH = 10,
    CELL_HEIGHT = 19,
    MOST_IMAGES = 1100,
    MOST_PLACEMENTS = 2000,
};

/* A text is an answer, and NULL where the terminal gives none. */
struct terminal_kind {
    const char *name;
    const char *features, *model, *version;
    bool answers_kitty, tells_cell_size, tells_colour;
    int window_pixels; /* across 80 columns, as TIOCGWINSZ has it */
    struct {
        enum protocol protocol;
        bool rgb;
        bool offer; /* of the key that turns pixels off */
    } gets;
    bool is_relay;
    const char *variable; /* that it sets, as NAME=VALUE */
};

enum {
    KIND_KITTY,
    KIND_KONSOLE,
    KIND_GHOSTTY,
    KIND_ITERM,
    KIND_OLD_ITERM,
    KIND_XTERM,
    KIND_XTERM_VT340,
    KIND_MLTERM,
    KIND_FOOT,
    KIND_WINDOWS,
    KIND_XTERM_JS,
    KIND_WEZTERM,
    KIND_WARP,
    KIND_VTE,
    KIND_NEW_VTE,
    KIND_NAMED_VTE,
    KIND_ALACRITTY,
    KIND_PUTTY,
    KIND_JETBRAINS,
    KIND_OLD_TMUX,
    KIND_NEW_TMUX,
    KIND_SCREEN,
    KIND_ZELLIJ,
    KIND_MOSH,
    KIND_UNKNOWN_KITTY,
    KIND_UNKNOWN_BOTH,
    KIND_SIXEL_OF_NO_SIZE,
    KIND_COUNT
};

extern const struct terminal_kind terminal_kinds[KIND_COUNT];

struct graphics_terminal {
    const struct terminal_kind *kind;
    int kitty_questions, kitty_commands, sixels;
    const char *fault; /* the first thing sent that a real terminal would get wrong */

    struct {
        int id;
        struct image image;
    } images[MOST_IMAGES];
    struct image_placement {
        int image, id, layer;
        struct rect source, place;
    } placements[MOST_PLACEMENTS];
    int image_count, placement_count;
    int arriving_id;
    struct text arriving;

    struct image sixel_screen; /* 0 where there is none; otherwise the top byte is 1 */
};

/* Deals with the escape sequence at the start of `bytes`, if it is one of ours. Returns how many
 * bytes libvterm is not to see, or -1 if more have to come first. */
int graphics_take(struct pty *pty, const char *bytes, int count);
/* Printing in a cell, or clearing it, wipes its part of a sixel. */
void graphics_erase(struct graphics_terminal *terminal, VTermRect cells);
void graphics_free(struct graphics_terminal *terminal);

/* False where the window shows its text. */
bool graphics_pixel(const struct graphics_terminal *terminal, int x, int y, uint32_t *rgb);
/* How many of these cells have a picture in their middle. */
int graphics_count_cells(const struct graphics_terminal *terminal, struct rect cells);

#endif
