#include "terminal/graphics.h"

#include "base/numbers.h"
#include "picture/image/colour.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIXEL_SCREEN_SIDE = 2048,
    SIXEL_REGISTERS = 256,
    LONGEST_KITTY_PART = 4096,
};

/* Where a terminal could not be run, answers that decide nothing are made up. */
/* clang-format off */
const struct terminal_kind terminal_kinds[KIND_COUNT] = {
    {"kitty", "62;", "1;4000;26", "kitty(0.26.5)", true, true, true, 800,
     {PROTOCOL_KITTY, .rgb = true}},
    {"Konsole", "62;1;4", "1;115;0", "Konsole 22.12.3", true, true, false, 804,
     {PROTOCOL_KITTY, .rgb = true}},
    {"Ghostty", "62;22", "1;10;0", "ghostty 1.2.0", true, true, true, 800,
     {PROTOCOL_KITTY, .rgb = true, .offer = true}},
    {"iTerm2", "64;1;2;4;6;17;18;21;22", "64;2500;0", "iTerm2 3.6.0", true, false, false, 800,
     {PROTOCOL_KITTY, .rgb = true, .offer = true}},
    {"iTerm2 without kitty", "62;4", "0;95;0", "iTerm2 3.4.0", false, false, false, 800,
     {PROTOCOL_SIXEL, .offer = true}},
    {"xterm", "64;1;2;6;9;15;16;17;18;21;22;28", "41;379;0", "XTerm(379)", false, false, true, 800,
     {PROTOCOL_NONE, .rgb = true}},
    {"xterm -ti vt340", "63;1;2;4;6;9;15;16;22;28", "19;379;0", "XTerm(379)", false, false, true, 800,
     {PROTOCOL_SIXEL, .rgb = true}},
    {"mlterm", "63;1;2;3;4;6;7;15;18;22;29", "24;279;0", NULL, false, true, false, 800,
     {PROTOCOL_SIXEL}},
    {"foot", "62;4;22", "1;011301;0", "foot(1.13.1)", false, true, false, 800,
     {PROTOCOL_SIXEL}},
    {"Windows Terminal", "61;4;6;7;14;21;22;23;24;28;32;42", "0;10;1", NULL, false, true, true, 0,
     {PROTOCOL_SIXEL, .rgb = true, .offer = true}},
    {"xterm.js", "62;4;9;22", "0;276;0", "xterm.js(6.1.0-beta.338)", true, true, false, 0,
     {PROTOCOL_SIXEL, .rgb = true}},
    {"WezTerm", "65;4;6;18;22", "1;277;0", "WezTerm 20240203", true, true, false, 800,
     {PROTOCOL_SIXEL, .rgb = true, .offer = true}},
    {"Warp", "62", "0;0;0", "Warp(v0.2025)", true, false, false, 800,
     {PROTOCOL_NONE, .rgb = true}},
    {"VTE 0.70", "65;1;9", "65;7006;1", NULL, false, false, false, 0,
     {PROTOCOL_NONE, .rgb = true}},
    {"VTE 0.76", "61;1;21;22", "61;7600;1", NULL, false, false, false, 0,
     {PROTOCOL_NONE, .rgb = true}},
    {"VTE 0.80", "61;1;21;22;28", "61;8000;1", "VTE(8000)", false, false, false, 800,
     {PROTOCOL_NONE, .rgb = true}},
    {"Alacritty", "6", "0;1700;1", NULL, false, false, false, 800,
     {PROTOCOL_NONE}},
    {"PuTTY", "6", "0;136;0", NULL, false, false, false, 200,
     {PROTOCOL_NONE}, .variable = "TERM=xterm"},
    {"JetBrains", "6", "0;0;0", NULL, false, false, false, 0,
     {PROTOCOL_NONE}, .variable = "TERMINAL_EMULATOR=JetBrains-JediTerm"},
    {"tmux 3.3", "1;2", "84;0;0", "tmux 3.3a", false, false, false, 800,
     {PROTOCOL_NONE}, .is_relay = true},
    {"tmux 3.6", "1;2;4", "84;0;0", "tmux 3.6a", false, true, false, 800,
     {PROTOCOL_NONE}, .is_relay = true},
    {"GNU screen", "1;2", "83;40900;0", NULL, false, false, false, 800,
     {PROTOCOL_NONE}, .is_relay = true},
    {"zellij", "62;4", "0;4301;1", "Zellij(4301)", false, true, false, 800,
     {PROTOCOL_NONE}, .is_relay = true},
    {"mosh", "62", "1;10;0", NULL, false, false, false, 800,
     {PROTOCOL_NONE}, .is_relay = true},
    {"unknown, with kitty", "62;22", "1;10;0", "Novel 1.0", true, true, false, 800,
     {PROTOCOL_NONE, .rgb = true}},
    {"unknown, with both", "62;4", "1;1;0", "Novel 2.0", true, true, false, 800,
     {PROTOCOL_SIXEL, .rgb = true, .offer = true}},
    {"unknown, of no size", "62;4", "1;1;0", NULL, false, false, false, 0,
     {PROTOCOL_NONE}},
};
/* clang-format on */

static void find_fault(struct graphics_terminal *terminal, bool is_wrong, const char *what)
{
    if (is_wrong && !terminal->fault)
        terminal->fault = what;
}

static struct rect cursor_place(const struct pty *pty)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->emulator), &cursor);
    return (struct rect){cursor.col * CELL_WIDTH, cursor.row * CELL_HEIGHT, 0, 0};
}

/* The value of a key in a kitty command's list, or "". */
static const char *value_of(const char *keys, char key)
{
    for (; *keys != ';' && *keys != '\033'; keys++)
        if (keys[0] == key && keys[1] == '=')
            return keys + 2;
    return "";
}

static int number_of(const char *keys, char key)
{
    return (int)strtol(value_of(keys, key), NULL, 10);
}

static const struct image *image_of(const struct graphics_terminal *terminal, int id)
{
    for (int i = 0; i < terminal->image_count; i++)
        if (terminal->images[i].id == id)
            return &terminal->images[i].image;
    return NULL;
}

/* A zero stands for all. */
static void delete_placements(struct graphics_terminal *terminal, int image, int id)
{
    for (int i = terminal->placement_count - 1; i >= 0; i--) {
        struct image_placement *placement = &terminal->placements[i];
        if ((!image || placement->image == image) && (!id || placement->id == id))
            *placement = terminal->placements[--terminal->placement_count];
    }
}

static void delete_images(struct graphics_terminal *terminal, int id)
{
    delete_placements(terminal, id, 0);
    for (int i = terminal->image_count - 1; i >= 0; i--) {
        if (!id || terminal->images[i].id == id) {
            image_free(&terminal->images[i].image);
            terminal->images[i] = terminal->images[--terminal->image_count];
        }
    }
}

static void add_from_base64(struct text *out, const char *text, int count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0;
    for (int i = 0, held = 0; i < count && text[i] != '='; i++) {
        bits = bits << 6 | (unsigned)(strchr(digits, text[i]) - digits);
        held += 6;
        if (held >= 8)
            text_add_char(out, (char)(bits >> (held -= 8)));
    }
}

static bool decode_png(const struct text *bytes, struct image *image)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes->data, (size_t)bytes->length))
        return false;
    png.format = PNG_FORMAT_RGBA;
    bool decoded = image_create(image, (int)png.width, (int)png.height) &&
                   png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    for (int i = 0; decoded && i < image->width * image->height; i++) {
        const uint8_t *rgba = (const uint8_t *)&image->pixels[i];
        image->pixels[i] = (255U - rgba[3]) << 24 | rgb_of(rgba[0], rgba[1], rgba[2]);
    }
    png_image_free(&png);
    if (!decoded)
        image_free(image);
    return decoded;
}

static void receive_part(struct graphics_terminal *terminal, const char *keys, const char *end)
{
    const char *payload = (const char *)memchr(keys, ';', (size_t)(end - keys)) + 1;
    find_fault(terminal, end - payload > LONGEST_KITTY_PART, "a part of an image is too long");
    if (*value_of(keys, 'a') == 't')
        terminal->arriving_id = number_of(keys, 'i');
    add_from_base64(&terminal->arriving, payload, (int)(end - payload));
    if (number_of(keys, 'm'))
        return;
    struct image image = {0};
    find_fault(terminal, terminal->image_count == MOST_IMAGES, "images are never deleted");
    /* One that was broken off does not decode, and is no image. */
    if (!terminal->fault && decode_png(&terminal->arriving, &image)) {
        terminal->images[terminal->image_count].id = terminal->arriving_id;
        terminal->images[terminal->image_count++].image = image;
    }
    terminal->arriving_id = 0;
    text_free(&terminal->arriving);
}

static void place_image(struct pty *pty, const char *keys)
{
    struct graphics_terminal *terminal = pty->graphics;
    struct image_placement placement = {
        number_of(keys, 'i'),
        number_of(keys, 'p'),
        number_of(keys, 'z'),
        {number_of(keys, 'x'), number_of(keys, 'y'), number_of(keys, 'w'), number_of(keys, 'h')},
        cursor_place(pty)};
    const struct image *image = image_of(terminal, placement.image);
    struct rect source = placement.source;
    find_fault(terminal, !image, "an image is placed that the terminal does not have");
    find_fault(terminal, placement.layer < 0, "an image is placed behind the text");
    find_fault(terminal, terminal->placement_count == MOST_PLACEMENTS, "placements pile up");
    find_fault(terminal,
               image && (source.x + source.width > image->width ||
                         source.y + source.height > image->height),
               "a crop leaves its image");
    if (terminal->fault)
        return;
    placement.place.x += number_of(keys, 'X');
    placement.place.y += number_of(keys, 'Y');
    placement.place.width = number_of(keys, 'c') ? number_of(keys, 'c') * CELL_WIDTH : source.width;
    placement.place.height =
        number_of(keys, 'r') ? number_of(keys, 'r') * CELL_HEIGHT : source.height;
    delete_placements(terminal, placement.image, placement.id);
    terminal->placements[terminal->placement_count++] = placement;
}

static void take_kitty_command(struct pty *pty, const char *keys, const char *end)
{
    struct graphics_terminal *terminal = pty->graphics;
    char action = *value_of(keys, 'a');
    char deleted = *value_of(keys, 'd');
    terminal->kitty_questions += action == 'q';
    terminal->kitty_commands += action != 'q';
    find_fault(terminal, action && terminal->arriving_id, "a command interrupts an image");
    if (action == 'q' && terminal->kind->answers_kitty)
        text_addf(&pty->answers, "\033_Gi=%d;OK\033\\", number_of(keys, 'i'));
    else if (action == 'p')
        place_image(pty, keys);
    else if (action == 'd' && (deleted == 'I' || deleted == 'A'))
        delete_images(terminal, number_of(keys, 'i'));
    else if (action == 'd')
        delete_placements(terminal, number_of(keys, 'i'), number_of(keys, 'p'));
    else if (action != 'q')
        receive_part(terminal, keys, end);
}

static int next_number(const char **cursor)
{
    char *end;
    int number = (int)strtol(*cursor, &end, 10);
    *cursor = end + (*end == ';');
    return number;
}

static uint32_t next_sixel_colour(const char **cursor)
{
    uint32_t colour = 1;
    next_number(cursor);
    for (int channel = 0; channel < 3; channel++)
        colour = colour << 8 | (uint32_t)(next_number(cursor) * 255 + 50) / 100;
    return colour;
}

static void paint_sixels(struct graphics_terminal *terminal, struct rect run, int bits,
                         uint32_t colour)
{
    for (int row = 0; row < 6; row++)
        for (int x = run.x; bits >> row & 1 && x < min_int(run.x + run.width, SIXEL_SCREEN_SIDE);
             x++)
            *image_pixel(&terminal->sixel_screen, x, min_int(run.y + row, SIXEL_SCREEN_SIDE - 1)) =
                colour;
}

static void take_sixel(struct pty *pty, const char *cursor, const char *end)
{
    struct graphics_terminal *terminal = pty->graphics;
    uint32_t registers[SIXEL_REGISTERS] = {0};
    int chosen = 0;
    const struct rect origin = cursor_place(pty);
    struct rect run = {origin.x, origin.y, 1, 6};
    terminal->sixels++;
    if (!terminal->sixel_screen.pixels &&
        !image_create(&terminal->sixel_screen, SIXEL_SCREEN_SIDE, SIXEL_SCREEN_SIDE))
        abort();
    while (cursor < end) {
        char byte = *cursor++;
        if (byte == '"') {
            int numbers[4];
            for (int i = 0; i < 4; i++)
                numbers[i] = next_number(&cursor);
            find_fault(terminal, origin.y + numbers[3] > (pty->height - 1) * CELL_HEIGHT,
                       "a sixel on the bottom row scrolls the screen");
        } else if (byte == '#') {
            chosen = next_number(&cursor) % SIXEL_REGISTERS;
            if (cursor[-1] == ';')
                registers[chosen] = next_sixel_colour(&cursor);
        } else if (byte == '!') {
            run.width = next_number(&cursor);
        } else if (byte == '$' || byte == '-') {
            run = (struct rect){origin.x, run.y + (byte == '-' ? 6 : 0), 1, 6};
        } else {
            paint_sixels(terminal, run, byte - '?', registers[chosen]);
            run = (struct rect){run.x + run.width, run.y, 1, 6};
        }
    }
}

static int take_string(struct pty *pty, const char *bytes, int count)
{
    const char *end = memchr(bytes + 1, '\033', (size_t)count - 1);
    if (!end || end + 1 == bytes + count)
        return -1;
    if (text_starts_with(bytes, "\033_G"))
        take_kitty_command(pty, bytes + 3, end);
    else if (text_starts_with(bytes, "\033P0;1q"))
        take_sixel(pty, bytes + 6, end);
    else if (text_starts_with(bytes, "\033P$qm") && pty->graphics->kind->tells_colour)
        text_addf(&pty->answers, "\033P1$r0;38:2::1:2:3m\033\\");
    return (int)(end + 2 - bytes);
}

int graphics_take(struct pty *pty, const char *bytes, int count)
{
    const struct terminal_kind *kind = pty->graphics->kind;
    if (count < 2)
        return -1;
    if (bytes[1] == '_' || bytes[1] == 'P')
        return take_string(pty, bytes, count);
    int length = bytes[1] == '[' ? 3 + (int)strspn(bytes + 2, "0123456789;:<=>? $") : 2;
    if (length > count)
        return -1;
    if (text_starts_with(bytes, "\033[c")) {
        text_addf(&pty->answers, "\033[?%sc", kind->features);
    } else if (text_starts_with(bytes, "\033[>c")) {
        text_addf(&pty->answers, "\033[>%sc", kind->model);
    } else if (text_starts_with(bytes, "\033[>0q")) {
        if (kind->version)
            text_addf(&pty->answers, "\033P>|%s\033\\", kind->version);
    } else if (text_starts_with(bytes, "\033[16t") && kind->tells_cell_size) {
        text_addf(&pty->answers, "\033[6;%d;%dt", CELL_HEIGHT, CELL_WIDTH);
    } else {
        /* Kitty frees its images here, and konsole leaves them showing: neither may be relied on.
         */
        find_fault(pty->graphics,
                   pty->graphics->image_count > 0 && (text_starts_with(bytes, "\033[2J") ||
                                                      text_starts_with(bytes, "\033[?1049l")),
                   "the screen is cleared while it has images");
        return 0;
    }
    return length;
}

void graphics_erase(struct graphics_terminal *terminal, VTermRect cells)
{
    struct image *screen = &terminal->sixel_screen;
    struct rect wiped =
        rect_overlap((struct rect){0, 0, screen->width, screen->height},
                     (struct rect){cells.start_col * CELL_WIDTH, cells.start_row * CELL_HEIGHT,
                                   (cells.end_col - cells.start_col) * CELL_WIDTH,
                                   (cells.end_row - cells.start_row) * CELL_HEIGHT});
    for (int y = wiped.y; y < wiped.y + wiped.height; y++)
        memset(image_pixel(screen, wiped.x, y), 0, (size_t)wiped.width * sizeof *screen->pixels);
}

void graphics_free(struct graphics_terminal *terminal)
{
    if (!terminal)
        return;
    delete_images(terminal, 0);
    text_free(&terminal->arriving);
    image_free(&terminal->sixel_screen);
    free(terminal);
}

bool graphics_pixel(const struct graphics_terminal *terminal, int x, int y, uint32_t *rgb)
{
    *rgb = terminal->sixel_screen.pixels ? *image_pixel(&terminal->sixel_screen, x, y) : 0;
    bool is_shown = *rgb != 0;
    *rgb &= 0xffffff;
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < terminal->placement_count; i++) {
            struct rect source = terminal->placements[i].source;
            struct rect place = terminal->placements[i].place;
            if (terminal->placements[i].layer != layer || !rect_contains(place, x, y))
                continue;
            uint32_t pixel = *image_pixel(image_of(terminal, terminal->placements[i].image),
                                          source.x + (x - place.x) * source.width / place.width,
                                          source.y + (y - place.y) * source.height / place.height);
            *rgb = rgb_mix(pixel & 0xffffff, *rgb, (pixel >> 24) / 255.0) & 0xffffff;
            is_shown = true;
        }
    }
    return is_shown;
}

int graphics_count_cells(const struct graphics_terminal *terminal, struct rect cells)
{
    int count = 0;
    uint32_t rgb;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            count += graphics_pixel(terminal, x * CELL_WIDTH + CELL_WIDTH / 2,
                                    y * CELL_HEIGHT + CELL_HEIGHT / 2, &rgb);
    return count;
}
