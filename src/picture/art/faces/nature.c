#include "picture/art/paintings.h"

/* clang-format off */
const struct figure sunflower_face[] = {
    SHAPE(0xffaf00, "M50 5 Q68 22 50 44 Q32 22 50 5Z", TURN(18), AROUND(10)),
    SHAPE(0xffff00, "M50 4 Q68 22 50 44 Q32 22 50 4Z", AROUND(10)),
    DISC(0x5f0000, 50, 50, 20),
    DISC(0xaf5f00, 50, 38, 2.2F, AROUND(9)), DISC(0xaf5f00, 50, 45, 2, AROUND(3)),
    END,
};

const struct figure cactus_face[] = {
    LINE(0x008700, 15, "M19 34 19 44 Q19 58 44 58 M81 24 81 34 Q81 48 56 48"),
    LINE(0x008700, 24, "M50 19 50 78"),
    LINE(0x5fd700, 2.8F, "M45 18 45 74 M18 34 18 43 M80 24 80 33"), LINE(0x005f00, 2.8F, "M55 20 55 74"),
    SHAPE(0xd75f00, "M31 78 69 78 65 94 35 94Z"), BOX(0xff8700, 29, 76, 42, 5, SWELL(1.5F)),
    END,
};

const struct figure toadstool_face[] = {
    SHAPE(0xffffd7, "M38 52 62 52 Q70 74 68 86 Q50 99 32 86 Q30 74 38 52Z"),
    OVAL(0xd7af87, 50, 56, 24, 10, INSIDE),
    SHAPE(0xd70000, "M7 50 C10 -5 90 -5 93 50 C93 62 7 62 7 50Z"),
    DISC(WHITE, 50, 27, 10), DISC(WHITE, 24, 41, 8, TWIN),
    END,
};

const struct figure rainbow_face[] = {
    LINE(0xff0000, 11, "M11 72 C8 4 92 4 89 72"),
    LINE(0xffd700, 10, "M20 72 C18 17 82 17 80 72"),
    LINE(0x00af00, 9, "M28.5 72 C27 29 73 29 71.5 72"),
    LINE(0x005fff, 8, "M36 72 C35 40 65 40 64 72"),
    LINE(WHITE, 14, "M11 78 36 78", TWIN), DISC(WHITE, 23, 73, 10, TWIN),
    END,
};

const struct figure fire_face[] = {
    SHAPE(0xd70000, "M48 5 C66 16 70 30 68 42 Q76 38 78 28 C98 62 82 94 50 94 C18 94 6 64 24 36 "
                    "Q25 46 31 48 C28 28 50 24 48 5Z"),
    SHAPE(0xff8700, "M52 29 C62 42 60 52 62 59 Q70 57 74 51 C82 76 68 92 50 92 C32 92 20 78 26 60 "
                    "Q32 66 39 64 C36 48 50 42 52 29Z"),
    SHAPE(0xffff5f, "M51 56 C56 68 66 72 64 81 C61 95 39 95 37 81 C36 70 48 68 51 56Z"),
    END,
};

const struct figure clover_face[] = {
    LINE(0x005f00, 4.5F, "M50 50 Q48 80 53 93"),
    SHAPE(0x008700, "M50 50 C26 26 28 4 41 6 Q48 7 50 14 Q52 7 59 6 C72 4 74 26 50 50Z", TURN(45), AROUND(4)),
    SHAPE(0x00af00, "M50 50 C26 26 28 4 41 6 Q48 7 50 14Z", TURN(45), AROUND(4)),
    LINE(0xafff87, 2, "M50 50 50 27", TURN(45), AROUND(4)),
    END,
};

const struct figure blossom_face[] = {
    SHAPE(0xffd7ff, "M50 52 C22 36 30 12 43 6 L50 13 57 6 C70 12 78 36 50 52Z", AROUND(5)),
    SHAPE(0xff87d7, "M50 52 Q36 38 50 24 Q64 38 50 52Z", AROUND(5)),
    DISC(0xd7005f, 50, 50, 10), DISC(0xffff5f, 50, 50, 4), DISC(0xd7005f, 50, 33, 2.3F, AROUND(5)),
    END,
};

const struct figure moon_face[] = {
    SHAPE(0xffff87, "M54 8 C-8 12 -6 92 52 92 Q76 91 88 69 C48 86 18 38 54 8Z"),
    DISC(0xffd75f, 20, 48, 5), DISC(0xffd75f, 36, 75, 6), DISC(0xffd75f, 55, 83, 3),
    SHAPE(WHITE, "M72 20 Q74 34 87 36 Q74 38 72 52 Q70 38 57 36 Q70 34 72 20Z"),
    END,
};

const struct figure drop_face[] = {
    SHAPE(0x005fd7, "M50 5 C60 28 81 44 81 64 C81 104 19 104 19 64 C19 44 40 28 50 5Z"),
    OVAL(0x0087ff, 42, 48, 30, 38, INSIDE),
    LINE(0xafffff, 5.5F, "M31 61 Q29 76 42 81"),
    END,
};

const struct figure gem_face[] = {
    SHAPE(0x005fd7, "M27 16 73 16 94 41 50 91 6 41Z"),
    SHAPE(0x00afff, "M6 41 68 41 50 91Z"), SHAPE(0x5fd7ff, "M32 41 68 41 50 91Z"),
    SHAPE(0x5fd7ff, "M27 16 73 16 68 41 6 41Z"), SHAPE(0x0087ff, "M73 16 94 41 68 41Z"),
    SHAPE(0xd7ffff, "M50 16 68 41 32 41Z"), SHAPE(WHITE, "M27 16 32 41 6 41Z"),
    LINE(0x0000af, 2.2F, "M27 16 73 16 94 41 50 91 6 41Z"),
    END,
};
