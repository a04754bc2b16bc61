#include "ui/screens/game/decors/emblems.h"

#include "ui/widgets/theme.h"

#include <string.h>

enum {
    DIGIT_HEIGHT = 5
};

/* Each letter is a pixel, in the colour that colour_of gives it. */
/* clang-format off */
static const char *const emblems[][2 * EMBLEM_HEIGHT] = {
    [EMBLEM_TROPHY] = {
        "   gggggggggg   ",
        "aaagwggggggaaaaa",
        "a  gwggggggaa  a",
        "a  gwggggggaa  a",
        "aa gwggggggaa aa",
        " aaggggggggaaaa ",
        "    ggggggaa    ",
        "     ggggaa     ",
        "       ga       ",
        "       ga       ",
        "     ggggaa     ",
        "    bbbbbbbb    ",
        "    bbggggbb    ",
        "   bbbbbbbbbb   ",
    },
    [EMBLEM_STAR] = {
        "       gg       ",
        "       ga       ",
        "      gwga      ",
        "      gwga      ",
        "gggggggwggggggga",
        " ggwwwgggggggaa ",
        "  ggggggggggaa  ",
        "   ggggggggaa   ",
        "    ggggggga    ",
        "    ggggggga    ",
        "   ggggaaggga   ",
        "   ggaa  agga   ",
        "  ggaa    aaga  ",
        "  aa        aa  ",
    },
    [EMBLEM_HOURGLASS] = {
        "  bbbbbbbbbbbb  ",
        "   s        s   ",
        "   s        s   ",
        "   s        s   ",
        "    s      s    ",
        "     s    s     ",
        "      s  s      ",
        "      s  s      ",
        "     s gg s     ",
        "    s ggga s    ",
        "   s ggggga s   ",
        "   sgggggggas   ",
        "   sgggggggas   ",
        "  bbbbbbbbbbbb  ",
    },
    [EMBLEM_BROKEN_HEART] = {
        "                ",
        "  rrrr    rrrr  ",
        " rrrrrr  rrrrrd ",
        "rrwwrrr rrrrrrrd",
        "rrwrrr  rrrrrrrd",
        "rrrrr  rrrrrrrrd",
        "rrrrrr  rrrrrrdd",
        " rrrrrr  rrrrdd ",
        "  rrrrrr  rrdd  ",
        "   rrrr  rrdd   ",
        "    rr  rrdd    ",
        "     rr rdd     ",
        "      r dd      ",
        "        d       ",
    },
};

static const char *const digits[DIGIT_HEIGHT] = {
    "### ##  ### ### # # ### ### ### ### ###  ",
    "# #  #    #   # # # #   #     # # # # # #",
    "# #  #  ###  ## ### ### ###   # ### ###  ",
    "# #  #  #     #   #   # # #   # # #   # #",
    "### ### ### ###   # ### ###   # ### ###  ",
};
/* clang-format on */

static uint32_t colour_of(char letter)
{
    static const char letters[] = "gawbsrd";
    static const uint32_t colours[] = {GOLD, AMBER, CHALK, COLOUR(0xaf5f00, 1), SKY, ROSE, BLOOD};
    return colours[strchr(letters, letter) - letters];
}

static void draw_dot(struct canvas *canvas, struct rect place, int scale, int x, int y,
                     uint32_t colour)
{
    if (scale % 2 == 0) {
        canvas_fill(canvas,
                    (struct rect){place.x + x * scale, place.y + y * scale / 2, scale, scale / 2},
                    ' ', filled(SOOT, colour));
        return;
    }
    for (int part = 0; part < scale * scale; part++)
        canvas_pixel(canvas, place.x + x * scale + part % scale,
                     2 * place.y + y * scale + part / scale, colour);
}

void draw_emblem(struct canvas *canvas, struct rect place, int scale, enum emblem emblem)
{
    for (int y = 0; y < 2 * EMBLEM_HEIGHT; y++)
        for (int x = 0; x < EMBLEM_WIDTH; x++)
            if (emblems[emblem][y][x] != ' ')
                draw_dot(canvas, place, scale, x, y, colour_of(emblems[emblem][y][x]));
}

static int width_of(char character)
{
    return character == ':' ? 1 : 3;
}

struct rect figure_size(const char *figure, int scale)
{
    int width = -1;
    for (; *figure; figure++)
        width += width_of(*figure) + 1;
    return (struct rect){0, 0, width * scale, (DIGIT_HEIGHT * scale + 1) / 2};
}

void draw_figure(struct canvas *canvas, struct rect place, int scale, const char *figure)
{
    /* In ASCII a colon follows the nine, as it does in `digits`. */
    for (int left = 0; *figure >= '0' && *figure <= ':'; left += width_of(*figure++) + 1)
        for (int y = 0; y < DIGIT_HEIGHT; y++)
            for (int x = 0; x < width_of(*figure); x++)
                if (digits[y][4 * (*figure - '0') + x] != ' ')
                    draw_dot(canvas, place, scale, left + x, y, y < 3 ? CHALK : GOLD);
}
