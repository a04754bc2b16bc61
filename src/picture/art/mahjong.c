/* The faces of mahjong tiles. At 40 pixels nobody counts nine sticks, so each tile of a suit has an
 * arrangement and colours of its own, as on carved tiles. */
#include "picture/art/gallery.h"

#include "picture/paint/figures.h"

#include <assert.h>

enum {
    IVORY = 0xfffae1,
    RED = 0xd7141e,
    GREEN = 0x00873c,
    BLUE = 0x0a4bb4,
    NAVY = 0x14235a,
    GOLD = 0xffaf00,
    BARK = 0x6e3c1e
};

/* clang-format off */
#define LIST(...) ((const struct figure[]){__VA_ARGS__, END})
/* The ink lies on a plate, so that it shows on any ground. Without a tint, the plate is ivory. */
#define TILE(name, ...) {name, LIST(BOX(TINT, 8, 8, 84, 84, SWELL(10)), __VA_ARGS__), IVORY}

static const struct figure coin[] = {
    DISC(TINT, 50, 50, 50), DISC(IVORY, 50, 50, 26, HOLLOW(11), FINE),
    END,
};

static const struct figure large_coin[] = {
    DISC(TINT, 50, 50, 50), DISC(IVORY, 50, 50, 37, FINE),
    DISC(TINT, 50, 29, 10, AROUND(6)), DISC(TINT, 50, 50, 9),
    END,
};

static const struct figure great_coin[] = {
    DISC(GREEN, 50, 15, 8, AROUND(16)), DISC(GREEN, 50, 50, 37), DISC(IVORY, 50, 16, 2.6F, AROUND(16), FINE),
    DISC(BLUE, 50, 50, 26, RIM(IVORY, 3)), DISC(IVORY, 50, 50, 20),
    SHAPE(RED, "M50 50 Q40 36 50 32 Q60 36 50 50Z", AROUND(8)), DISC(GOLD, 50, 50, 5),
    END,
};

static const struct figure stick[] = {
    LINE(TINT, 25, "M50 16 50 84"), LINE(TINT, 15, "M38 12 62 12 M38 50 62 50 M38 88 62 88"),
    LINE(IVORY, 5, "M50 22 50 39 M50 61 50 78", FINE),
    END,
};

static const struct figure short_stick[] = {
    LINE(TINT, 38, "M50 26 50 74"), LINE(TINT, 21, "M32 16 68 16 M34 50 66 50 M32 84 68 84"),
    LINE(IVORY, 7, "M50 26 50 74", FINE),
    END,
};

/* The one of bamboos is a bird, by custom. */
static const struct figure plume[] = {
    SHAPE(GREEN, "M50 52 41 16 C38 -3 62 -3 59 16Z", RIM(IVORY, 1)),
    OVAL(GOLD, 50, 13, 5, 6.5F), DISC(BLUE, 50, 14, 3),
    END,
};

#define PLUME(degrees) GROUP(plume, 0, 50, 55, 92, TURN(degrees), TWIN)

static const struct figure bird[] = {
    PLUME(100), PLUME(75), PLUME(50), PLUME(25), PLUME(0),
    LINE(RED, 3, "M46 80 45 91 39 92", TWIN),
    SHAPE(BLUE, "M50 35 C58 35 58 45 55 52 C70 64 64 84 50 84 C36 84 30 64 45 52 C42 45 42 35 50 35Z", RIM(IVORY, 2.5F)),
    SHAPE(RED, "M55 38 66 43 55 46Z"), DISC(IVORY, 51, 41, 1.8F, FINE),
    LINE(0x5fafff, 2, "M44 66 Q50 72 56 66 M45 73 Q50 78 55 73", FINE),
    END,
};

#define COIN(rgb, x, y, ...) GROUP(coin, rgb, x, y, __VA_ARGS__)
#define LARGE_COIN(rgb, x, y, size) GROUP(large_coin, rgb, x, y, size)
#define STICK(rgb, x, y, ...) GROUP(stick, rgb, x, y, __VA_ARGS__)
#define SHORT_STICKS(middle, y) GROUP(short_stick, GREEN, 23, y, 27, TWIN), GROUP(short_stick, middle, 50, y, 27)
#define COINS(rgb, y) COIN(rgb, 21, y, 26, TWIN), COIN(rgb, 50, y, 26)

/* A numeral stands above the sign for ten thousand. */
#define CHARACTERS(path) \
    LINE(NAVY, 7, path), LINE(RED, 6.5F, "M24 59 76 58 M47 59 Q45 81 27 90 M45 71 68 70 Q68 86 63 90 L55 88")
#define WIND(path) LINE(NAVY, 7, path)

static const struct figure blossom[] = {
    DISC(TINT, 50, 25, 22, AROUND(5)), DISC(TINT, 50, 50, 20),
    DISC(0xffd7e6, 50, 50, 19), DISC(GOLD, 50, 50, 10),
    END,
};

static const struct figure blade[] = {SHAPE(TINT, "M50 50 Q38 28 50 0 Q62 28 50 50Z"), END};

#define BLADE(rgb, x, y, size, degrees) GROUP(blade, rgb, x, y, size, TURN(degrees))
/* A season is a round window. */
#define SEASON(rgb) DISC(rgb, 50, 50, 43)

/* Small boards use the first kinds, so those differ most. The first 36, four times over, are a full
 * set, with one flower and one season. ui/board/tilesets.c follows this order. */
static const struct scene tiles[MAHJONG_COUNT] = {
    TILE("one dot", GROUP(great_coin, 0, 50, 50, 100)),
    TILE("red dragon", LINE(RED, 10, "M19 32 23 62 M19 32 81 30 77 60 M23 60 77 58"),
         SHAPE(RED, "M44 10 55 9 54 70 50 93 46 70Z", SWELL(2))),
    TILE("one bamboo", GROUP(bird, 0, 50, 50, 100)),
    TILE("three characters", CHARACTERS("M30 13 70 12 M35 28 65 27 M20 44 80 43")),
    TILE("east", WIND("M20 21 80 20 M27 35 28 62 M27 35 73 34 72 61 M28 48 72 47 M28 62 72 61 M50 9 50 91 "
                      "M47 63 Q36 79 14 86 M53 63 Q64 79 86 85")),
    TILE("five dots", LARGE_COIN(BLUE, 24, 24, 34), LARGE_COIN(GREEN, 76, 24, 34), LARGE_COIN(RED, 50, 50, 34),
         LARGE_COIN(GREEN, 24, 76, 34), LARGE_COIN(BLUE, 76, 76, 34)),
    TILE("green dragon", LINE(GREEN, 6.5F, "M22 15 44 14 Q35 35 11 45 M21 26 28 31 M53 11 Q65 34 89 42 M72 12 63 21 M83 23 73 31 "
                              "M26 48 43 47 42 60 26 61 24 73 43 72 Q43 87 38 90 L30 88 "
                              "M59 46 Q59 56 53 61 M59 46 73 45 73 57 84 58 M56 69 77 68 Q70 85 53 90 M59 75 Q69 87 85 90")),
    TILE("four bamboos", STICK(BLUE, 31, 28, 41), STICK(GREEN, 69, 28, 41), STICK(GREEN, 31, 72, 41), STICK(BLUE, 69, 72, 41)),
    TILE("white dragon", BOX(BLUE, 21, 14, 58, 72, HOLLOW(8)),
         LINE(BLUE, 3, "M39 25 61 25 68 32 68 68 61 75 39 75 32 68 32 32Z")),
    TILE("three dots", LARGE_COIN(BLUE, 24, 24, 35), LARGE_COIN(RED, 50, 50, 35), LARGE_COIN(GREEN, 76, 76, 35)),
    TILE("eight characters", CHARACTERS("M41 17 Q37 35 20 44 M55 11 Q61 35 81 43")),
    TILE("nine bamboos", SHORT_STICKS(RED, 20), SHORT_STICKS(RED, 50), SHORT_STICKS(RED, 80)),

    TILE("nine dots", COINS(BLUE, 21), COINS(RED, 50), COINS(GREEN, 79)),
    TILE("north", WIND("M39 13 39 87 M15 39 39 38 M13 75 38 63 M61 11 61 76 Q61 86 71 86 L80 86 Q87 86 87 72 M84 30 Q75 41 62 46")),
    TILE("two bamboos", STICK(BLUE, 50, 28, 42), STICK(GREEN, 50, 72, 42)),
    TILE("one character", CHARACTERS("M19 31 Q50 28 81 29")),
    TILE("six dots", COIN(GREEN, 35, 19, 27, TWIN), COIN(RED, 35, 53, 27, TWIN), COIN(RED, 35, 81, 27, TWIN)),
    TILE("eight bamboos", STICK(GREEN, 16, 27, 39, TWIN), STICK(GREEN, 38, 28, 39, TURN(-150), TWIN),
         STICK(BLUE, 16, 73, 39, TWIN), STICK(BLUE, 38, 72, 39, TURN(150), TWIN)),
    TILE("five characters", CHARACTERS("M29 12 72 11 M47 12 41 44 M29 28 64 27 63 44 M19 45 81 44")),
    TILE("two dots", LARGE_COIN(GREEN, 50, 28, 42), LARGE_COIN(BLUE, 50, 72, 42)),
    TILE("west", WIND("M13 18 87 17 M20 40 23 86 M20 40 80 39 77 86 M23 82 77 81 M41 18 41 46 Q41 60 32 66 M59 18 59 58 Q59 63 68 63")),

    TILE("four dots", LARGE_COIN(BLUE, 28, 28, 39), LARGE_COIN(GREEN, 72, 28, 39),
         LARGE_COIN(GREEN, 28, 72, 39), LARGE_COIN(BLUE, 72, 72, 39)),
    TILE("seven dots", COIN(GREEN, 22, 18, 25), COIN(GREEN, 50, 26, 25), COIN(GREEN, 78, 34, 25),
         COIN(RED, 35, 59, 24, TWIN), COIN(RED, 35, 83, 24, TWIN)),
    TILE("eight dots", COIN(NAVY, 36, 16, 22, TWIN), COIN(NAVY, 36, 38.7F, 22, TWIN),
         COIN(NAVY, 36, 61.3F, 22, TWIN), COIN(NAVY, 36, 84, 22, TWIN)),
    TILE("three bamboos", STICK(BLUE, 50, 28, 41), STICK(GREEN, 27, 72, 41, TWIN)),
    TILE("five bamboos", STICK(GREEN, 21, 28, 41), STICK(BLUE, 79, 28, 41), STICK(RED, 50, 50, 41),
         STICK(BLUE, 21, 72, 41), STICK(GREEN, 79, 72, 41)),
    TILE("six bamboos", STICK(GREEN, 23, 28, 41, TWIN), STICK(GREEN, 50, 28, 41),
         STICK(GREEN, 23, 72, 41, TWIN), STICK(GREEN, 50, 72, 41)),
    TILE("seven bamboos", GROUP(short_stick, RED, 50, 20, 27), SHORT_STICKS(BLUE, 50), SHORT_STICKS(BLUE, 80)),
    TILE("two characters", CHARACTERS("M33 18 67 17 M20 41 80 40")),
    TILE("four characters", CHARACTERS("M21 14 24 44 M21 14 79 13 76 43 M24 42 76 41 M42 14 Q42 27 35 32 M58 14 58 28 66 30")),
    TILE("six characters", CHARACTERS("M47 9 52 14 M20 23 80 22 M41 33 Q36 42 27 46 M59 33 Q67 38 72 45")),
    TILE("seven characters", CHARACTERS("M20 29 78 19 M43 10 43 37 Q43 44 52 44 L74 44")),
    TILE("nine characters", CHARACTERS("M43 9 Q42 36 21 45 M23 21 61 19 Q55 45 66 45 L76 45 Q81 45 81 36")),
    TILE("south", WIND("M18 21 82 20 M50 9 50 36 M19 38 19 89 M19 38 81 37 81 84 Q81 90 71 89"),
         LINE(NAVY, 6, "M39 47 43 55 M61 47 57 55 M34 59 66 58 M32 72 68 71 M50 59 50 87")),
    TILE("plum", LINE(BARK, 6, "M12 88 34 70 44 48 72 30"), LINE(BARK, 3.5F, "M34 70 60 76 86 62 M44 48 30 34 26 14 M72 30 88 12"),
         GROUP(blossom, 0xf0468c, 66, 33, 44), GROUP(blossom, 0xf0468c, 27, 40, 34, TURN(30)),
         GROUP(blossom, 0xf0468c, 63, 75, 32, TURN(-20)), DISC(RED, 26, 13, 5), DISC(RED, 87, 61, 5)),
    TILE("spring", SEASON(0xb4e678), OVAL(BARK, 50, 96, 40, 18, INSIDE), LINE(GREEN, 6, "M50 79 Q47 60 52 46"),
         SHAPE(GREEN, "M49 58 C28 64 18 48 19 34 C36 32 50 40 49 58Z M51 48 C48 28 60 19 77 22 C80 40 70 52 51 48Z"),
         LINE(0xb4e678, 1.8F, "M45 54 28 41 M55 44 69 30", FINE)),

    TILE("orchid", SHAPE(GREEN, "M46 92 Q38 44 7 42 Q32 56 40 92Z M48 92 Q62 56 93 66 Q66 64 55 92Z M44 92 Q24 66 9 80 Q26 74 38 92Z"),
         LINE(GREEN, 3.5F, "M47 91 Q46 60 58 40"),
         GROUP(LIST(SHAPE(TINT, "M50 50 Q26 24 50 2 Q74 24 50 50Z", AROUND(5))), 0x8c3cd2, 59, 37, 64, TURN(12)),
         DISC(GOLD, 59, 37, 5, RIM(IVORY, 2))),
    TILE("summer", SEASON(0xffe178), SHAPE(0xff7800, "M50 12 57 26 43 26Z", AROUND(10)), DISC(0xf03c1e, 50, 50, 20)),
    TILE("chrysanthemum", BLADE(GREEN, 50, 88, 80, 72), BLADE(GREEN, 50, 88, 80, -72), LINE(GREEN, 4, "M50 70 50 91"),
         GROUP(LIST(OVAL(0xf08200, 50, 23, 7, 23, AROUND(14)), OVAL(0xffc81e, 50, 34, 5.5F, 16, AROUND(11)), DISC(BARK, 50, 50, 10)),
               0, 50, 42, 72)),
    TILE("autumn", SEASON(0x78371e),
         SHAPE(0xff8c1e, "M50 15 58 35 71 27 68 45 85 47 68 60 72 70 52 66 52 83 48 83 48 66 28 70 32 60 15 47 32 45 29 27 42 35Z", SWELL(1)),
         LINE(0x78371e, 1.8F, "M50 64 50 32 M50 62 70 49 M50 62 30 49", FINE)),
    TILE("bamboo", LINE(0x64aa28, 11, "M26 91 28 10"), LINE(IVORY, 2.5F, "M19 68 35 68 M20 36 36 36"),
         LINE(GREEN, 2.5F, "M32 36 46 24 M32 68 48 58"),
         BLADE(GREEN, 46, 24, 90, 74), BLADE(GREEN, 46, 24, 90, 112), BLADE(GREEN, 48, 58, 88, 92),
         BLADE(GREEN, 48, 58, 88, 128), BLADE(GREEN, 48, 58, 70, 166)),
    TILE("winter", SEASON(0x2882dc), LINE(WHITE, 4.5F, "M50 50 50 17 M40 23 50 32 60 23", AROUND(6))),
};
/* clang-format on */

const struct scene *mahjong_scene(int kind)
{
    assert(kind >= 1 && kind <= MAHJONG_COUNT);
    return &tiles[kind - 1];
}
