#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure head[] = {
    SHAPE(0xff5f00, "M14 48 Q8 22 15 0 Q36 8 45 30Z", TWIN),
    SHAPE(0x5f0000, "M0 0 40 0 30 10 Q20 10 10 17Z", TWIN, INSIDE),
    SHAPE(0xffd7af, "M20 40 Q16 26 19 15 Q31 21 35 33Z", TWIN),
    SHAPE(0xff8700, "M50 23 C72 23 84 34 88 50 Q92 58 100 62 L93 65 96 69 Q76 80 62 85 Q50 95 38 85 Q24 80 4 69 "
                    "L7 65 0 62 Q8 58 12 50 C16 34 28 23 50 23Z"),
    SHAPE(0xff5f00, "M50 20 Q42 40 50 52 Q58 40 50 20Z", INSIDE, FINE),
    SHAPE(WHITE, "M-4 60 C22 54 40 62 45 80 L50 80 50 98 -4 80Z", TWIN, INSIDE),
    OVAL(INK, 33, 53, 4.6F, 5.8F, TURN(-10), TWIN), DISC(WHITE, 34.4F, 51, 1.6F, FINE), DISC(WHITE, 68.4F, 51, 1.6F, FINE),
    OVAL(0xffd7af, 34, 42, 3.6F, 1.8F, TURN(-15), TWIN, FINE), OVAL(0xffafaf, 22, 67, 5, 3, TURN(15), TWIN, FINE),
    SHAPE(INK, "M43 76 C43 71 57 71 57 76 Q55 81 50 82 Q45 81 43 76Z"),
    LINE(INK, 1.1F, "M50 81 Q49 88 41 83", TWIN, FINE),
    END,
};

static const struct figure maple_leaf[] = {
    SHAPE(TINT, "M50 0 62 28 78 18 74 44 98 42 82 62 88 74 53 76 53 100 47 100 47 76 12 74 18 62 2 42 26 44 22 18 38 28Z"),
    LINE(0x870000, 2.5F, "M50 76 50 24 M50 70 24 52", TWIN, SHEER(40), FINE),
    END,
};

const struct figure fox_scene[] = {
    BAND(0x87d7ff, 0xffffd7, 0, 70),
    DISC(0xffffd7, 48, 9, 15, SHEER(55), FINE), DISC(0xffff87, 48, 9, 11), DISC(0xffd700, 48, 9, 8),
    GROUP(cloud, WHITE, 84, 6, 19),
    /* the wood */
    SHAPE(0xafd7d7, "M0 56 Q16 44 34 54 Q60 60 76 48 Q88 42 100 48 L100 76 0 76Z"),
    GROUP(leafy_tree, 0xffaf5f, 21, 59, 19),
    SHAPE(0xafd75f, "M0 70 Q24 64 50 69 Q76 70 100 63 L100 100 0 100Z"),
    GROUP(pine, 0x00875f, 96, 39, 58),
    SHAPE(0x87af00, "M0 80 Q30 74 60 80 Q84 82 100 76 L100 100 0 100Z"),
    SHAPE(0x5f8700, "M0 92 Q30 88 60 94 Q84 96 100 88 L100 100 0 100Z"),
    SHAPE(0x875f00, "M1 79 Q6 66 4 20 L11 20 10 38 Q15 34 17 26 L19 27 Q17 38 10.5 44 Q10 68 15 79 Q8 81 1 79Z"),
    LINE(0x5f0000, 0.6F, "M7 48 7 57 M8.5 62 9.5 73 M6 66 5 75", SHEER(40), FINE),
    SHAPE(0xffaf00, "M0 0 20 0 22 18 C26 26 18 32 13 28 C10 36 2 35 0 32Z"),
    SHAPE(0xd70000, "M0 0 25 0 C29 8 23 14 18 13 C17 21 8 22 6 18 Q3 21 0 20Z"),
    GROUP(maple_leaf, 0xff5f00, 7, 7, 7, TURN(20), FINE), GROUP(maple_leaf, 0xff5f00, 18, 5, 5, TURN(-30), FINE),
    GROUP(maple_leaf, 0xffd75f, 6, 27, 5, TURN(160), FINE),
    /* the fox */
    OVAL(0x005f00, 53, 96, 29, 3),
    SHAPE(0xff5f00, "M56 96 C92 102 100 72 84 52 C84 64 70 66 70 78 Q68 86 56 84Z"),
    SHAPE(0xd75f00, "M56 90 C80 94 90 80 88 60 L100 60 100 100 56 100Z", INSIDE, FINE),
    SHAPE(WHITE, "M70 70 78 73 80 68 85 75 87 70 96 75 96 48 70 48Z", INSIDE),
    OVAL(0xd75f00, 35, 86, 8.5F, 10, TURN(-15)), OVAL(0xd75f00, 61, 86, 8.5F, 10, TURN(15)),
    OVAL(0x5f0000, 32, 95, 5.5F, 2.2F), OVAL(0x5f0000, 64, 95, 5.5F, 2.2F),
    SHAPE(0xff5f00, "M37 54 C31 68 36 80 39 95 L57 95 C60 80 65 68 59 54Z"),
    SHAPE(0x5f0000, "M30 87 Q42 84 47 88 L48 80 49 88 Q54 84 66 87 L66 99 30 99Z", INSIDE),
    OVAL(0x5f0000, 42.5F, 95, 4.8F, 2.6F), OVAL(0x5f0000, 53.5F, 95, 4.8F, 2.6F),
    SHAPE(WHITE, "M38 56 58 56 Q60 64 56 71 L54.5 69 Q53 76 48 80 Q43 76 41.5 69 L40 71 Q36 64 38 56Z"),
    OVAL(0xd7d7ff, 48, 59, 11, 7, INSIDE, FINE),
    GROUP(head, 0, 48, 38, 60, TURN(5)),
    /* toadstools, flowers and falling leaves */
    GROUP(toadstool_face, 0, 12, 88, 20, TURN(-6)), GROUP(toadstool_face, 0, 22.5F, 94, 9, TURN(10), FINE),
    GROUP(tuft, 0x005f00, 4, 96, 7, FINE), GROUP(tuft, 0x5f8700, 23, 78, 6, FINE), GROUP(tuft, 0x87af00, 68, 68, 5, FINE),
    GROUP(flower, 0x5f5fff, 94, 93, 9), GROUP(flower, WHITE, 86, 97, 4.5F, FINE),
    GROUP(maple_leaf, 0xd70000, 25, 71, 8, TURN(-35)), GROUP(maple_leaf, 0xff8700, 80, 27, 7, TURN(40)),
    END,
};
/* clang-format on */
