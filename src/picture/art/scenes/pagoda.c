#include "picture/art/paintings.h"

/* clang-format off */
/* The roof is in the group's colour. */
static const struct figure storey[] = {
    BOX(0xd70000, 24, 48, 52, 30), BOX(0x870000, 24, 48, 52, 9, FINE),
    BOX(0xffff5f, 44, 59, 12, 17), BOX(0xffaf00, 29, 60, 10, 11, TWIN),
    LINE(0x870000, 1, "M34 60 34 71 M29 65.5 39 65.5 M50 59 50 76", TWIN, FINE),
    SHAPE(TINT, "M30 34 70 34 Q80 48 100 41 Q94 53 80 53 L20 53 Q6 53 0 41 Q20 48 30 34Z"),
    LINE(0x00005f, 1, "M36 34 Q32 46 22 53 M42 34 Q40 46 35 53 M47 34 45 53 M30 37 Q22 48 10 51", TWIN, INSIDE,
         SHEER(65), FINE),
    LINE(0xffd75f, 1.8F, "M0 41 Q6 53 20 53 L50 53", TWIN, FINE),
    LINE(0xffd75f, 0.6F, "M5 48 5 54", TWIN, FINE), DISC(0xffd700, 5, 54, 2, TWIN, FINE),
    END,
};

static const struct figure lantern[] = {
    LINE(0xffd700, 3, "M50 -40 50 90"), SHAPE(0xff5f00, "M46 88 54 88 58 112 42 112Z"),
    BOX(0xffd700, 36, 14, 28, 68, SWELL(1)),
    OVAL(0xff0000, 50, 48, 39, 30), OVAL(0xff5f00, 50, 48, 26, 30), OVAL(0xffaf00, 50, 48, 11, 30),
    END,
};

static const struct figure lotus[] = {
    OVAL(0x00af5f, 50, 76, 50, 14), SHAPE(0x00875f, "M50 76 104 70 104 100 20 100Z", INSIDE, FINE),
    SHAPE(0xff5faf, "M50 76 Q18 80 6 50 Q36 48 50 76Z", TWIN), SHAPE(0xff87d7, "M50 76 Q18 62 23 26 Q50 38 50 76Z", TWIN),
    SHAPE(0xffd7ff, "M50 77 Q22 46 50 14 Q78 46 50 77Z"),
    END,
};

static const struct figure carp[] = {
    SHAPE(0xffafaf, "M26 54 Q14 28 0 30 Q10 48 2 70 Q16 68 26 54Z M72 38 Q66 20 54 22 L62 42Z M72 58 Q68 76 56 76 L62 56Z"),
    SHAPE(WHITE, "M18 54 C44 48 56 30 82 34 C104 40 104 58 82 62 C56 68 42 62 18 54Z"),
    OVAL(0xff5f00, 78, 44, 13, 15, INSIDE), OVAL(0xff5f00, 48, 58, 13, 14, INSIDE),
    DISC(INK, 91, 42, 2, FINE), DISC(INK, 91, 54, 2, FINE),
    END,
};

const struct figure pagoda_scene[] = {
    BAND(0x00005f, 0xaf5fd7, 0, 82),
    LINE(WHITE, 0.6F, "M38 4 38.1 4 M55 14 55.1 14 M66 3 66.1 3 M97 4 97.1 4 M24 28 24.1 28 M2 26 2.1 26 "
                      "M22 46 22.1 46 M72 46 72.1 46 M96 46 96.1 46 M34 16 34.1 16", FINE),
    DISC(0xd7d7ff, 80, 19, 21, SHEER(88), FINE), DISC(0xd7d7ff, 80, 19, 17.5F, SHEER(80), FINE),
    DISC(0xffffd7, 80, 19, 14.5F), DISC(0xffd787, 75, 14, 3.2F, SHEER(35)), DISC(0xffd787, 86, 22, 3.8F, SHEER(35)),
    DISC(0xffd787, 84, 11, 1.5F, SHEER(35), FINE), DISC(0xffd787, 74, 23, 1.7F, SHEER(35), FINE),
    GROUP(cloud, 0xafafff, 89, 33, 27), GROUP(cloud, 0xffafd7, 90, 47, 19), GROUP(sparkle, WHITE, 58, 7, 6),
    /* mountains and the lake */
    SHAPE(0x5f5faf, "M0 60 C6 48 12 52 16 62 L70 66 C74 44 84 42 88 56 Q94 48 100 54 L100 82 0 82Z"),
    SHAPE(0x005f87, "M0 68 Q8 60 14 70 L30 82 0 82Z M64 82 C76 74 78 58 86 61 Q92 64 94 69 Q97 66 100 67 L100 82Z"),
    GROUP(pine, 0x00af5f, 7, 68, 25), GROUP(pine, 0x00875f, 16, 74, 13),
    BOX(0x00005f, 0, 80, 100, 20), SHAPE(0x005faf, "M0 80 100 80 100 90 Q74 94 50 90 Q24 86 0 90Z"),
    LINE(0xffffd7, 1.6F, "M75 87 91 87"), LINE(0xffffd7, 0.9F, "M79 90 94 90 M77 93 86 93 M82 96 89 96", FINE),
    LINE(0xff5f5f, 0.8F, "M34 86.5 58 86.5", FINE),
    /* a bridge */
    SHAPE(0xff5f5f, "M68 83 Q84 66 102 82 L102 84 95 84 Q85 73 75 84 L68 84Z"),
    LINE(0xffaf87, 0.7F, "M70 77.5 Q84 65 100 76.5 M72 76 72 79 M78 72.6 78 76 M85 71.4 85 74.4 M92 72.6 92 76 "
                         "M98 75.4 98 78.6", FINE),
    /* the pagoda */
    BOX(0xafafd7, 22, 80, 48, 4.5F), BOX(0xd7d7ff, 26, 78, 40, 2.5F),
    SHAPE(WHITE, "M42 78 50 78 53 84.5 39 84.5Z"), LINE(0xafafd7, 0.5F, "M41 80.4 51 80.4 M40 82.5 52 82.5", FINE),
    GROUP(storey, 0x00af87, 46, 62, 58), GROUP(storey, 0xffaf00, 46, 42.5F, 46),
    GROUP(storey, 0x00af87, 46, 26.5F, 35),
    SHAPE(0x00af87, "M38.5 21.5 Q44 17 46 12 Q48 17 53.5 21.5Z"),
    LINE(0xffd700, 1, "M46 3 46 13"), DISC(0xffd700, 46, 12, 1.9F), DISC(0xffd700, 46, 8.4F, 1.4F),
    DISC(0xffd700, 46, 5.6F, 1, FINE),
    /* blossom, a lantern, a lotus and a carp */
    DISC(0xff5f87, 11, 35, 11, SHEER(82), FINE), GROUP(lantern, 0, 11, 35, 19), LINE(0xffd700, 0.57F, "M11 14 11 19"),
    LINE(0x875f5f, 2, "M-1 19 Q10 16 16 11 Q22 6 31 6"), LINE(0x875f5f, 1.2F, "M7 16 Q8 9 5 4 M15 12 Q20 16 25 16"),
    GROUP(blossom_face, 0, 6, 7, 11), GROUP(blossom_face, 0, 18, 9, 12, TURN(30)),
    GROUP(blossom_face, 0, 31, 6, 8, TURN(10)), GROUP(blossom_face, 0, 25, 17, 7, TURN(50)),
    GROUP(blossom_face, 0, 3, 18, 6, FINE),
    OVAL(0xffafd7, 23, 35, 1.2F, 0.7F, TURN(40), FINE), OVAL(0xffafd7, 17, 52, 1.2F, 0.7F, TURN(-30), FINE),
    GROUP(lotus, 0, 12, 89, 21), OVAL(0x00875f, 28, 96, 5, 1.6F), GROUP(carp, 0, 51, 93, 21, TURN(-4)),
    END,
};
