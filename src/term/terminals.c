/* What each terminal gets. lianpin(6) has this table in words. */
#include "term/capabilities.h"

#include "base/array.h"

#include <fnmatch.h>
#include <stdlib.h>

/* Many terminals claim the kitty protocol with only a part of it, so it takes a row to get it. */
static const struct terminal any_other = {.protocols = PROTOCOL_SIXEL};

static const struct terminal terminals[] = {
    {.name = "kitty(*", .protocols = PROTOCOL_KITTY, .is_tried = true},
    /* Its sixel does not work beside curses. */
    {.name = "Konsole*", .protocols = PROTOCOL_KITTY, .is_tried = true},
    {.name = "ghostty*", .protocols = PROTOCOL_KITTY},
    {.name = "iTerm2*", .protocols = PROTOCOL_KITTY | PROTOCOL_SIXEL},
    {.name = "XTerm(*", .protocols = PROTOCOL_SIXEL, .is_tried = true},
    {.name = "foot(*", .protocols = PROTOCOL_SIXEL, .is_tried = true},
    {.name = "mlterm*", .model = "24;279;0c", .protocols = PROTOCOL_SIXEL, .is_tried = true},
    /* In its kitty protocol a cell holds one image, and deleting a placement deletes the image. */
    {.name = "xterm.js(*", .protocols = PROTOCOL_SIXEL, .is_tried = true},
    /* In its kitty protocol, each image laid over another doubles the memory of their cells. */
    {.name = "WezTerm*", .protocols = PROTOCOL_SIXEL},
    /* Its kitty protocol cannot crop, so every tile would be the whole picture. */
    {.name = "Warp*"},
    /* VTE does not tell its colours back. */
    {.name = "VTE(*", .model = "6[15];????;*", .protocols = PROTOCOL_SIXEL, .depth = DEPTH_24_BIT},
    /* PuTTY calls itself xterm, which has eight colours. */
    {.model = "0;136;0c", .protocols = PROTOCOL_SIXEL, .depth = DEPTH_256},
    {.term = "linux*", .lacks_rgb = true, .is_console = true, .is_not_asked = true},
    /* GNU screen, tmux, zellij and mosh. Some claim sixel over a terminal that has none. */
    {.model = "83;*", .term = "screen*", .variable = "STY", .is_relay = true, .lacks_rgb = true},
    {.name = "tmux*", .model = "84;*", .term = "tmux*", .variable = "TMUX", .is_relay = true},
    {.name = "Zellij*", .variable = "ZELLIJ", .is_relay = true},
    {.model = "1;10;0c", .is_relay = true},
    /* The terminal of JetBrains takes the question of its name for a shape of the cursor. */
    {.variable = "TERMINAL_EMULATOR", .is_not_asked = true},
};

static bool matches(const char *pattern, const char *text)
{
    return pattern && fnmatch(pattern, text, 0) == 0;
}

/* The variables come first, because tmux may go by the name of screen. */
const struct terminal *terminal_of_environment(const char *term)
{
    for (int i = 0; i < COUNT_OF(terminals); i++)
        if (terminals[i].variable && *text_or(getenv(terminals[i].variable), ""))
            return &terminals[i];
    for (int i = 0; i < COUNT_OF(terminals); i++)
        if (matches(terminals[i].term, term))
            return &terminals[i];
    return &any_other;
}

/* A name decides alone, because models are borrowed: Ghostty has that of mosh. */
const struct terminal *terminal_of_answers(const struct terminal *known, const char *name,
                                           const char *model)
{
    for (int i = 0; i < COUNT_OF(terminals) && known == &any_other; i++)
        if (name[0] ? matches(terminals[i].name, name) : matches(terminals[i].model, model))
            return &terminals[i];
    return known;
}
