#include "picture/art/emblems.h"

#include "picture/art/paintings.h"

#include <assert.h>

/* The large areas have colours from xterm's palette, so that 256 colours lose little. */
enum {
    SHINE = 0xffffd7,
    GILT = 0xffd75f,
    OCHRE = 0xffaf00,
    BRONZE = 0xd78700,
    WOOD = 0xaf5f00,
    STEEL = 0xafd7ff,
    DARK_STEEL = 0x5f87d7,
    RUBY = 0xff5f5f,
    DARK_RUBY = 0xd7005f,
    AQUA = 0x5fffff
};

/* clang-format off */
/* Layers of sheer paint add up towards the middle. */
static const struct figure rays[] = {
    SHAPE(TINT, "M50 50 44 2 Q50 0 56 2Z", AROUND(12), SHEER(88)),
    SHAPE(TINT, "M50 50 45 10 Q50 9 55 10Z", AROUND(12), SHEER(84)),
    DISC(TINT, 50, 50, 45, SHEER(93)), DISC(TINT, 50, 50, 35, SHEER(86)),
    END,
};

static const struct figure glints[] = {
    GROUP(sparkle, SHINE, 17, 24, 10), GROUP(sparkle, GILT, 85, 66, 8),
    GROUP(sparkle, GILT, 77, 14, 6), GROUP(sparkle, SHINE, 20, 74, 5),
    END,
};

#define STAR_OUTLINE "M50 8 62.5 33 90 37 70 56.5 74.7 84 50 71 25.3 84 30 56.5 10 37 37.5 33Z"

static const struct figure flat_star[] = {SHAPE(GILT, STAR_OUTLINE, SWELL(5)), END};

static const struct figure star[] = {
    SHAPE(GILT, STAR_OUTLINE, SWELL(4)),
    SHAPE(OCHRE, "M50 50 50 0 64.7 30Z", AROUND(5), INSIDE),
    END,
};

static const struct figure cup[] = {
    LINE(BRONZE, 6, "M26 17 12 17 C6 17 6 46 32 50", TWIN),
    SHAPE(BRONZE, "M44 58 56 58 Q54 76 66 80 L34 80 Q46 76 44 58Z"),
    BOX(OCHRE, 42, 66, 16, 2, SWELL(1.5F)),
    SHAPE(GILT, "M23 9 77 9 C78 44 68 63 50 63 C32 63 22 44 23 9Z"),
    SHAPE(OCHRE, "M66 9 C67 40 60 58 40 64 L80 64 80 9Z", INSIDE),
    LINE(SHINE, 4, "M31 19 Q31 33 35 43"),
    BOX(SHINE, 22, 6, 56, 2, SWELL(2)),
    SHAPE(BRONZE, "M50 22 53.4 29 61 30 55.5 35 56.7 42.5 50 39 43.3 42.5 44.5 35 39 30 46.6 29Z", SWELL(1.2F)),
    BOX(WOOD, 30, 81, 40, 12, SWELL(2)), BOX(0x875f00, 25, 94, 50, 2, SWELL(2)),
    BOX(GILT, 41, 84, 18, 4, SWELL(1)),
    END,
};

static const struct figure crown[] = {
    SHAPE(DARK_RUBY, "M18 70 C8 22 92 22 82 70Z"),
    SHAPE(GILT, "M17 76 6 30 31 52 50 14 69 52 94 30 83 76Z", SWELL(1.5F)),
    SHAPE(OCHRE, "M50 10 72 52 66 80 50 80Z M98 26 90 80 76 80Z M31 52 34 80 24 80 6 28Z", INSIDE),
    DISC(SHINE, 50, 11, 6), DISC(SHINE, 6, 27, 5, TWIN),
    BOX(BRONZE, 17, 74, 66, 12, SWELL(3)),
    SHAPE(RUBY, "M50 44 59 56 50 68 41 56Z", RIM(SHINE, 1.5F)),
    DISC(AQUA, 50, 80, 4), DISC(RUBY, 36, 80, 3.2F, TWIN), DISC(0x87ff87, 23, 80, 3.2F, TWIN),
    END,
};

static const struct figure robot[] = {
    LINE(DARK_STEEL, 4, "M50 12 50 26"), DISC(RUBY, 50, 9, 6),
    BOX(DARK_STEEL, 7, 45, 86, 16, SWELL(4)),
    BOX(STEEL, 27, 37, 46, 38, SWELL(14)),
    BOX(0x87afff, 0, 78, 100, 14, INSIDE),
    BOX(0x00005f, 30, 42, 40, 22, SWELL(10)),
    LINE(AQUA, 5, "M30 52 Q36 41 42 52", TWIN), LINE(AQUA, 4, "M41 62 Q50 70 59 62"),
    BOX(DARK_STEEL, 36, 92, 28, 3, SWELL(3)),
    END,
};

static const struct figure flag[] = {
    SHAPE(WHITE, "M20 14 C44 0 66 28 92 14 L92 62 C66 76 44 48 20 62Z"),
    SHAPE(0x444444, "M20 0 38 0 38 26 Q29 25 20 30Z M56 0 74 0 74 34 Q65 33 56 30Z "
                    "M38 26 Q47 27 56 30 L56 46 Q47 43 38 42Z M74 34 Q83 35 92 30 L92 46 Q83 51 74 50Z "
                    "M20 46 Q29 41 38 42 L38 80 20 80Z M56 46 Q65 49 74 50 L74 80 56 80Z", INSIDE),
    LINE(WHITE, 2, "M20 14 C44 0 66 28 92 14 L92 62 C66 76 44 48 20 62"),
    LINE(DARK_STEEL, 6, "M18 10 18 95"), DISC(STEEL, 18, 7, 6),
    END,
};

static const struct figure hourglass[] = {
    SHAPE(0x005f87, "M27 10 73 10 C75 40 55 42 54 50 C55 58 75 60 73 90 L27 90 C25 60 45 58 46 50 C45 42 25 40 27 10Z", RIM(STEEL, 3)),
    SHAPE(GILT, "M20 84 Q40 76 50 64 Q60 76 80 84 L80 92 20 92Z", INSIDE),
    SHAPE(OCHRE, "M50 64 Q60 76 80 84 L80 92 56 92Z", INSIDE),
    LINE(STEEL, 3, "M34 18 Q34 28 40 34"),
    BOX(BRONZE, 20, 4, 60, 3, SWELL(3)), BOX(BRONZE, 20, 93, 60, 3, SWELL(3)),
    END,
};

static const struct figure broken_heart[] = {
    SHAPE(RUBY, "M48 26 C36 0 0 12 6 42 C10 64 36 76 48 92 L44 70 53 57 40 43Z", TURN(-7)),
    LINE(0xffd7d7, 5, "M16 42 Q12 28 24 24"),
    SHAPE(DARK_RUBY, "M54 26 C66 0 100 12 95 42 C92 64 66 76 54 92 L50 70 59 57 46 43Z", TURN(7)),
    END,
};

/* Its middle is one flat colour, because text is written on it. */
static const struct figure leaf[] = {
    SHAPE(TINT, "M97 97 C70 97 2 101 2 55 C2 37 14 27 27 27 C27 14 37 2 55 2 C101 2 97 70 97 97Z"),
    SHAPE(0x002f1f, "M97 97 C70 97 2 101 2 55 C6 96 70 92 97 97Z M97 97 C92 70 96 6 55 2 C101 2 97 70 97 97Z", SHEER(70)),
    LINE(WHITE, 3, "M9 53 Q10 40 20 36 M53 9 Q40 10 36 20", SHEER(60)),
    END,
};

/* It reaches far beyond the square on either side. Its strokes lie on twelfths of the square, so
 * that at six rows they fill whole blocks. */
#define LETTER(rgb, left, path) GROUP(((const struct figure[]){LINE(rgb, 100 / 6.0F, path), END}), 0, (left) * 100 / 12.0F, 50, 100)

static const struct figure logo[] = {
    LETTER(RUBY, -12, "M50 8.3 50 56 Q50 66.7 58.3 66.7"),
    LETTER(0xffaf5f, -8, "M50 33.3 50 66.7 M50 8.3 50 8.4"),
    LETTER(GILT, -5, "M83.3 33.3 83.3 58 Q83.3 66.7 91.7 66.7 M83.3 50 C83.3 27.8 50 27.8 50 50 C50 72.2 83.3 72.2 83.3 50"),
    LETTER(0x87d787, 3, "M50 33.3 50 66.7 M50 50 C50 27.8 83.3 27.8 83.3 50 L83.3 66.7"),
    LETTER(0x5fd7ff, 10, "M50 33.3 50 91.7 M83.3 50 C83.3 27.8 50 27.8 50 50 C50 72.2 83.3 72.2 83.3 50"),
    LETTER(0x87afff, 17, "M50 33.3 50 66.7 M50 8.3 50 8.4"),
    LETTER(0xd7afff, 20, "M50 33.3 50 66.7 M50 50 C50 27.8 83.3 27.8 83.3 50 L83.3 66.7"),
    END,
};

#define PAINTING(name, ...) {name, (const struct figure[]){__VA_ARGS__, END}, 0}
/* Alone, and in front of rays of that colour. The last figure may be END. */
#define PRIZE(list, rgb, last) \
    {PAINTING(#list, GROUP(list, 0, 50, 50, 86)), \
     PAINTING(#list, GROUP(rays, rgb, 50, 50, 100), GROUP(list, 0, 50, 50, 66), last)}
#define GLINTS GROUP(glints, 0, 50, 50, 100)

static const struct {
    struct scene plain, fine;
} emblems[EMBLEM_COUNT] = {
    [EMBLEM_CUP] = PRIZE(cup, 0x875fff, GLINTS),
    [EMBLEM_CROWN] = PRIZE(crown, 0xff5faf, GLINTS),
    [EMBLEM_STAR] = PRIZE(star, 0x0087ff, GLINTS),
    [EMBLEM_ROBOT] = PRIZE(robot, 0x00af87, END),
    [EMBLEM_FLAG] = PRIZE(flag, 0x5f87af, END),
    [EMBLEM_HOURGLASS] = PRIZE(hourglass, 0xd70000, END),
    [EMBLEM_BROKEN_HEART] = PRIZE(broken_heart, 0x8700af, END),
    [EMBLEM_LEAF] = {.plain = {"leaf", leaf, 0}},
    [EMBLEM_SMALL_STAR] = {{"star", flat_star, 0}, {"star", star, 0}},
    [EMBLEM_LOGO] = {.plain = {"logo", logo, 0}},
};
/* clang-format on */

const struct scene *emblem_scene(enum emblem emblem, bool is_fine)
{
    assert(emblem > EMBLEM_NONE && emblem < EMBLEM_COUNT);
    if (is_fine && emblems[emblem].fine.figures)
        return &emblems[emblem].fine;
    return &emblems[emblem].plain;
}
