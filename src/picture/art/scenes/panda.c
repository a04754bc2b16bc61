#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure leaves[] = {
    SHAPE(TINT, "M50 50 Q72 30 102 38 Q78 56 50 50Z M50 50 Q82 52 96 76 Q64 74 50 50Z "
                "M50 50 Q68 70 64 96 Q46 76 50 50Z"),
    LINE(0xd7ff87, 0.8F, "M52 50 Q72 42 92 40 M52 51 Q72 60 88 71 M51 52 Q58 70 62 87", SHEER(40), FINE),
    END,
};

static const struct figure bamboo[] = {
    BOX(TINT, 47.2F, -8, 5.6F, 116), BOX(0xd7ff87, 48, -8, 1, 116, SHEER(45), FINE),
    LINE(0x005f00, 1.1F, "M47 6 Q50 7.5 53 6 M47 26 Q50 27.5 53 26 M47 46 Q50 47.5 53 46 "
                         "M47 66 Q50 67.5 53 66 M47 86 Q50 87.5 53 86"),
    END,
};

static const struct figure head[] = {
    DISC(0x262626, 19, 19, 16, TWIN), DISC(0x4e4e4e, 20, 20, 8.5F, TWIN, FINE),
    SHAPE(WHITE, "M50 12 C78 12 92 36 95 58 C98 82 74 92 50 92 C26 92 2 82 5 58 C8 36 22 12 50 12Z"),
    SHAPE(0xd7d7ff, "M0 66 C14 94 104 96 88 30 L100 30 100 100 0 100Z", INSIDE, SHEER(30), FINE),
    SHAPE(0x262626, "M35 37 C46 37 44 52 38 60 C32 69 17 66 19 55 C20 46 27 37 35 37Z", TWIN),
    DISC(WHITE, 34, 49, 3, TWIN), DISC(INK, 34.6F, 49.2F, 4, RIM(WHITE, 1.2F), TWIN, FINE),
    DISC(WHITE, 36, 47.8F, 1.3F, FINE), DISC(WHITE, 66.4F, 47.8F, 1.3F, FINE),
    OVAL(0xffafaf, 19, 71, 7, 4.2F, TURN(15), TWIN),
    SHAPE(0x870000, "M42 74 50 71 58 74 C58 86 42 86 42 74Z"), OVAL(0xff5f87, 50, 82, 7, 5.5F, INSIDE),
    SHAPE(0x262626, "M42 61 C42 56 58 56 58 61 Q56 66 50 68 Q44 66 42 61Z"),
    LINE(0x262626, 1.7F, "M50 66 50 70 Q44 78 37 71", TWIN, FINE), OVAL(0x8a8a8a, 48, 60, 3, 1.1F, FINE),
    END,
};

const struct figure panda_scene[] = {
    BAND(0x5fd7ff, 0xffffd7, 0, 80),
    DISC(0xffffaf, 83, 15, 19, SHEER(55), FINE), DISC(0xffffaf, 83, 15, 15), DISC(0xffd700, 83, 15, 11.5F),
    GROUP(cloud, WHITE, 51, 6, 19),
    /* peaks in the mist, and a meadow */
    SHAPE(0x87d7d7, "M0 60 C6 30 16 28 22 48 C26 40 32 44 36 62 L70 62 C74 28 86 28 90 50 Q95 40 100 44 "
                    "L100 80 0 80Z"),
    SHAPE(0x5fafaf, "M0 66 Q10 56 14 62 C18 48 26 50 30 68 L74 72 C80 52 88 54 92 63 Q96 57 100 58 L100 85 0 85Z"),
    SHAPE(0x87d75f, "M0 76 Q20 68 50 76 Q80 80 100 72 L100 100 0 100Z"),
    SHAPE(0x5faf00, "M0 86 Q30 80 60 88 Q84 91 100 84 L100 100 0 100Z"),
    OVAL(0x008700, 53, 95, 33, 4),
    GROUP(bamboo, 0x5fd787, 17, 44, 58, TURN(3), FINE),
    GROUP(bamboo, 0x00af00, 7, 50, 100, TURN(2)),
    GROUP(leaves, 0x008700, 9, 6, 40, TURN(-18)), GROUP(leaves, 0x008700, 8, 46, 25, TURN(-35)),
    GROUP(leaves, 0x005f00, 6, 26, 24, TURN(75), FINE),
    /* the panda, with its lunch */
    OVAL(WHITE, 53, 75, 23, 21), SHAPE(0xd7d7ff, "M30 82 Q53 102 76 82 L76 99 30 99Z", INSIDE, FINE),
    SHAPE(0x262626, "M30 64 Q34 50 53 50 Q72 50 76 64 L74 69 Q53 62 32 73Z"),
    LINE(0x262626, 11.5F, "M36 59 Q25 70 40 74"),
    OVAL(0x262626, 32, 87, 11, 9.5F, TURN(50)), OVAL(0x262626, 74, 87, 11, 9.5F, TURN(-50)),
    OVAL(0xffafaf, 32, 89.5F, 4.6F, 3.8F, TURN(-20)), OVAL(0xffafaf, 74, 89.5F, 4.6F, 3.8F, TURN(20)),
    LINE(0xffafaf, 2.8F, "M26 84.6 26.1 85 M29.6 82.2 29.7 82.6 M33.9 82.2 33.9 82.6 "
                         "M80 84.6 79.9 85 M76.4 82.2 76.3 82.6 M72.1 82.2 72.1 82.6", FINE),
    LINE(0x5fd700, 3, "M56 83 85 52"), LINE(0x008700, 0.8F, "M58.5 78 61 80.3 M78.3 57 80.6 59.2", FINE),
    GROUP(leaves, 0x008700, 85, 52, 27, TURN(-62)),
    LINE(0x262626, 11.5F, "M70 59 Q79 68 68 71"),
    SHAPE(0xd70000, "M42 58 50 60 Q50 67 52 72 L44 73 Q42 66 42 58Z"),
    LINE(0xffd700, 0.9F, "M44 70.6 50.7 69.7", FINE),
    LINE(0xff0000, 6, "M38 55 Q53 63 68 55"),
    GROUP(head, 0, 52, 34, 56, TURN(-6)),
    GROUP(butterfly_face, 0, 91, 32, 13, TURN(20)),
    GROUP(tuft, 0x008700, 17, 80, 7, FINE), GROUP(tuft, 0x5faf00, 89, 76, 6, FINE),
    GROUP(tuft, 0x005f00, 12, 96, 10), GROUP(flower, WHITE, 16, 90, 8), GROUP(flower, 0xffff5f, 4, 95, 6),
    GROUP(flower, 0xff5faf, 92, 89, 12), GROUP(flower, WHITE, 86, 97, 5, FINE),
    GROUP(flower, 0xaf5fff, 95, 72, 7),
    END,
};
