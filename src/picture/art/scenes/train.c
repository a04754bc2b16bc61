#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure wheel[] = {
    DISC(0x262626, 50, 50, 50), DISC(TINT, 50, 50, 37),
    SHAPE(0x262626, "M50 40 43 21 Q50 19 57 21Z", AROUND(8), FINE), DISC(0xffd700, 50, 50, 11),
    END,
};

static const struct figure puff[] = {
    DISC(0xd7d7ff, 50, 30, 24, AROUND(6)), DISC(WHITE, 48, 46, 34), DISC(WHITE, 48, 27, 22), DISC(WHITE, 30, 39, 22),
    DISC(WHITE, 66, 38, 22), DISC(WHITE, 31, 57, 20),
    END,
};

const struct figure train_scene[] = {
    BAND(0x00afff, 0xd7ffff, 0, 72),
    DISC(0xffffaf, 7, 8, 17, SHEER(70), FINE), DISC(0xffffaf, 7, 8, 12.5F), DISC(0xffd700, 7, 8, 9.5F),
    /* a rainbow, and hills */
    DISC(0xff5f5f, 102, 54, 49, HOLLOW(4.6F)), DISC(0xffaf00, 102, 54, 45, HOLLOW(4.6F)),
    DISC(0xffff5f, 102, 54, 41, HOLLOW(4.6F)), DISC(0x5fd75f, 102, 54, 37, HOLLOW(4.6F)),
    DISC(0x875fff, 102, 54, 33, HOLLOW(4)),
    GROUP(gull, 0x00005f, 8, 31, 11, TURN(-8)), GROUP(gull, 0x00005f, 14, 25, 6, FINE),
    SHAPE(0x87afd7, "M0 50 8 42 20 54 44 42 62 54 92 38 100 44 100 80 0 80Z"),
    SHAPE(WHITE, "M82 36 100 36 100 46 95 43 92 46 89 43 82 46Z M36 40 52 40 51 47 46 45.5 43 48 37 46Z", INSIDE),
    SHAPE(0x87d75f, "M0 58 Q20 52 44 62 Q76 50 100 54 L100 100 0 100Z"),
    SHAPE(0x5faf00, "M0 72 Q30 64 60 72 Q80 74 100 68 L100 100 0 100Z"),
    GROUP(pine, 0x00875f, 3, 52, 14), GROUP(pine, 0x00875f, 89, 50, 10, FINE),
    /* the line */
    BOX(0xd7af87, 0, 86, 100, 6),
    LINE(0x875f00, 1.8F, "M2 88.7 5 88.7 M11 88.7 14 88.7 M20 88.7 23 88.7 M29 88.7 32 88.7 M38 88.7 41 88.7 "
                         "M47 88.7 50 88.7", TWIN, FINE),
    BOX(0x5f5f87, 0, 85, 100, 2.5F),
    SHAPE(0x008700, "M0 92 Q14 89 28 92 Q44 94 60 91 Q80 89 100 92 L100 100 0 100Z"),
    GROUP(puff, 0, 49, 10, 21, TURN(10)), GROUP(puff, 0, 34, 16, 15), GROUP(puff, 0, 26, 26, 10),
    /* the engine */
    SHAPE(0x262626, "M17.5 35 31.5 35 28 43 28 52 21 52 21 43Z"), BOX(0xffd700, 17.5F, 32.5F, 14, 2, SWELL(0.8F)),
    LINE(0x626262, 0.9F, "M21 37 23 43 23 48", FINE),
    SHAPE(0xffd700, "M37 51 Q39 50 39 47 C39 41 47 41 47 47 Q47 50 49 51Z"), LINE(0xffd700, 1.6F, "M52 50 52 44", FINE),
    OVAL(0xffffd7, 8.2F, 60, 1.6F, 2.8F, FINE), BOX(0xffd700, 9, 57.5F, 5, 5, SWELL(0.8F)),
    SHAPE(0x005fd7, "M19 50 58 50 58 72 19 72 C11 70 11 52 19 50Z"),
    BOX(0x0000af, 10, 66, 50, 6, INSIDE), LINE(0x5fafff, 2, "M18 54 58 54", INSIDE, FINE),
    SHAPE(0x262626, "M10 48 22 48 Q19 61 22 74 L10 74Z", INSIDE),
    LINE(0xffd700, 1.8F, "M34 48 Q31 61 34 74 M48 48 Q45 61 48 74", INSIDE),
    BOX(0xd70000, 55, 37.5F, 27.5F, 35), BOX(0x870000, 55, 37.5F, 27.5F, 2.5F, INSIDE, FINE),
    SHAPE(0x262626, "M51 38 51 35 Q68 29 86 35 L86 38Z"),
    BOX(0x5fd7ff, 61, 42.5F, 15, 12.5F, RIM(0xffd700, 1)), GROUP(panda_face, 0, 68.5F, 49.6F, 12.5F),
    LINE(0xffd700, 0.7F, "M58 69 58 59 79.5 59 79.5 69", FINE),
    /* a wagon of fruit */
    GROUP(apple_face, 0, 91, 57, 9, TURN(-12)), GROUP(pineapple_face, 0, 97.5F, 54, 15),
    BOX(0xff8700, 87, 59, 14, 15), LINE(0xd75f00, 0.7F, "M87 64 100 64 M87 69 100 69", INSIDE, FINE),
    BOX(0x262626, 80, 73, 20, 3),
    SHAPE(0x870000, "M12 71 83 71 83 76.5 18 76.5 18 84 3 84Z"),
    LINE(0xff5f5f, 0.9F, "M13 74 7.5 82.5 M15 74 12 82.5 M16.5 76 16 82.5", FINE),
    GROUP(wheel, WHITE, 27, 78.5F, 13), GROUP(wheel, 0xff5f5f, 44, 77.5F, 15), GROUP(wheel, 0xff5f5f, 67, 73.5F, 23),
    GROUP(wheel, WHITE, 94, 79.5F, 11),
    LINE(0xeeeeee, 1.6F, "M44 80 67 78", RIM(0x626262, 0.4F), FINE),
    GROUP(flower, 0xff5fd7, 10, 95, 8), GROUP(flower, WHITE, 33, 96, 7), GROUP(flower, 0xffff00, 53, 95.5F, 7),
    GROUP(flower, 0xff5f5f, 70, 96, 6), GROUP(flower, 0x87afff, 89, 95, 8),
    GROUP(tuft, 0x5fd700, 21, 97, 6, FINE), GROUP(tuft, 0x5fd700, 43, 98, 5, FINE), GROUP(tuft, 0x5fd700, 79, 97, 6, FINE),
    END,
};
